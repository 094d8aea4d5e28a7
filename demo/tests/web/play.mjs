// Plays a web bundle of the demo in headless Chromium. `main.rs` prepares and then inspects the files.
// Usage: node play.mjs BUNDLE WORK CHECKSUM
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [bundle, work, checksum] = process.argv.slice(2);
/** Every wait is for a condition. This only ends one that would never be met. */
const PATIENCE = 180_000;
const DATABASE = "thornwood/Thornwood";

/** The second half of the wasm waits for this. */
let restOfWasm = Promise.resolve();
const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.split("/").pop() || "index.html";
  const file = [bundle, work].map((folder) => join(folder, name)).find(existsSync);
  if (!file) return response.writeHead(404).end();
  const bytes = readFileSync(file);
  response.writeHead(200, name.endsWith(".html") ? { "content-type": "text/html" } : {});
  response.write(bytes.subarray(0, bytes.length >> 1));
  if (name.endsWith(".wasm")) await restOfWasm;
  response.end(bytes.subarray(bytes.length >> 1));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const origin = `http://127.0.0.1:${server.address().port}`;
// itch.io serves a game from a subfolder.
const address = `${origin}/html/1/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});

/** A new player's tab. */
class Tab {
  lines = [];
  errors = [];

  static async open(options) {
    const tab = new Tab();
    tab.page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("console", (line) => (line.type() === "error" ? tab.errors : tab.lines).push(line.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    tab.page.on("dialog", (dialog) => dialog.accept());
    return tab;
  }

  state = () => this.page.evaluate(() => document.body.dataset.state);
  shoot = (name) => this.page.screenshot({ path: join(work, `${name}.png`) });

  /** Lets the game draw some frames, which take at least as many ticks' time. */
  frames(count) {
    return this.page.evaluate(async (count) => {
      for (; count > 0; count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(4);
  }

  /** Does `act` again and again until `isMet`. */
  async until(what, isMet, act = () => {}) {
    for (const start = Date.now(); !(await isMet()); await this.frames(4)) {
      if (Date.now() - start > PATIENCE || (await this.page.isVisible("#again"))) {
        if (await isMet()) return;
        await this.shoot("failure");
        assert.fail(`never saw ${what}; the state is "${await this.state()}", with errors: ${this.errors}`);
      }
      await act();
    }
  }

  async reach(state, act) {
    await this.until(`the state "${state}"`, async () => (await this.state()) === state, act);
    await this.frames(4);
  }

  /** Writes a file in the browser's storage, if given its bytes, and returns what is there. */
  stored(name, bytes) {
    const inPage = async ([database, name, bytes]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const files = (await done(indexedDB.open(database))).transaction("files", "readwrite").objectStore("files");
      if (bytes) files.put(new Uint8Array(bytes), name);
      const file = await done(files.get(name));
      await new Promise((resolve) => (files.transaction.oncomplete = resolve));
      return file && [...file];
    };
    return this.page.evaluate(inPage, [DATABASE, name, bytes && [...bytes]]);
  }

  /** Starts the game with a save that was made on the desktop, and takes the title's first entry, Continue. */
  async continueFrom(save) {
    await this.page.goto(address);
    await this.reach("title");
    await this.stored("save-quick.sav", readFileSync(join(work, save)));
    await this.reloadAndContinue();
  }

  async reloadAndContinue() {
    await this.page.reload();
    await this.reach("title");
    await this.press("Enter");
    await this.until("the game", async () => (await this.state()) !== "title");
  }

  /** From the pause menu, saves in the first slot. */
  async save() {
    await this.press("ArrowDown");
    await this.press("Enter");
    await this.reach("save");
    await this.press("Enter");
  }

  async close() {
    assert.deepEqual(this.errors, []);
    await this.page.context().close();
  }
}

const cases = {
  async "a replay made on the desktop gives the same checksum"() {
    const tab = await Tab.open();
    await tab.page.goto(`${address}?headless&replay=whole.replay`);
    await tab.page.waitForSelector("#again");
    assert.deepEqual(tab.lines.filter((line) => line.startsWith("checksum")), [`checksum ${checksum}`]);
    await tab.close();
  },

  async "a bar shows while it loads, sound starts with the first click, and the picture follows the window"() {
    const tab = await Tab.open();
    await tab.page.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.hasSounded ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
        start.call(this, when);
      };
    });
    const wasm = {};
    restOfWasm = new Promise((resolve) => (wasm.finish = resolve));
    await tab.page.goto(address, { waitUntil: "domcontentloaded" });
    const loaded = () => tab.page.$eval("progress", (bar) => bar.position);
    await tab.until("the bar half full", async () => (await loaded()) > 0.49);
    assert((await tab.page.isVisible("progress")) && (await loaded()) < 1);
    await tab.shoot("loading");
    wasm.finish();
    await tab.reach("title");
    const hasSounded = () => tab.page.evaluate(() => window.hasSounded);
    assert(!(await hasSounded()));
    await tab.page.mouse.click(950, 10);
    await tab.until("sound", hasSounded);
    await tab.shoot("title");
    await tab.page.setViewportSize({ width: 700, height: 600 });
    await tab.until("the new size", () => tab.page.$eval("canvas", (it) => it.width === 700 && it.height === 600));
    await tab.frames(4);
    await tab.shoot("resized");
    await tab.close();
  },

  async "taps lead into a battle, and a save made there survives a reload"() {
    const tab = await Tab.open({ hasTouch: true, isMobile: true, viewport: { width: 860, height: 400 } });
    await tab.continueFrom("before-battle.sav");
    assert.notEqual(await tab.state(), "battle");
    await tab.shoot("story");
    await tab.reach("battle", () => tab.page.touchscreen.tap(470, 320));
    await tab.reach("pause", async () => {
      const state = await tab.state();
      if (state === "battle") await tab.page.tap("[aria-label=Pause]");
      else if (state !== "pause") await tab.page.tap("[aria-label=Confirm]");
      await tab.frames(20);
    });
    await tab.save();
    await tab.until("the save", () => tab.stored("save-1.sav"));
    await tab.shoot("saved");
    writeFileSync(join(work, "from-the-web.sav"), Buffer.from(await tab.stored("save-1.sav")));
    await tab.reloadAndContinue();
    assert.equal(await tab.state(), "battle");
    await tab.shoot("continued");
    await tab.close();
  },

  async "the player is told when storage is full"() {
    const tab = await Tab.open();
    await tab.page.addInitScript(() => {
      const put = IDBObjectStore.prototype.put;
      // This is how a browser reports it: the write is taken on, and aborted later.
      IDBObjectStore.prototype.put = function (file, name) {
        const request = put.call(this, file, name);
        if (name === "save-1.sav") request.onsuccess = () => this.transaction.abort();
        return request;
      };
    });
    await tab.continueFrom("before-battle.sav");
    await tab.press("p");
    await tab.reach("pause");
    await tab.save();
    await tab.until("the error", () => tab.errors.length > 0);
    assert.match(tab.errors.shift(), /the browser could not store `save-1.sav`/);
    await tab.frames(4);
    await tab.shoot("storage-full");
    await tab.close();
  },

  async "the player is told when storage is forbidden, and the game still starts"() {
    const tab = await Tab.open();
    await tab.page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    });
    await tab.page.goto(address);
    await tab.reach("title");
    // The story's first line goes into the profile.
    await tab.until("the error", () => tab.errors.length > 0, () => tab.press("Enter"));
    for (const error of tab.errors.splice(0)) assert.match(error, /does not let this page store anything/);
    await tab.close();
  },

  async "a file that is missing is named"() {
    const tab = await Tab.open();
    await tab.page.route("**/assets.pack", (route) => route.fulfill({ status: 404 }));
    await tab.page.goto(address);
    await tab.page.waitForSelector("#again");
    assert.equal(await tab.page.textContent("#message"), "assets.pack could not be loaded (404)");
    await tab.page.context().close();
  },
};

try {
  for (const [name, run] of Object.entries(cases).filter(([name]) => name.includes(process.env.CASE ?? ""))) {
    const start = Date.now();
    await run();
    console.log(`ok, in ${Math.round((Date.now() - start) / 1000)} s: ${name}`);
  }
} finally {
  await browser.close();
  server.closeAllConnections();
  server.close();
}
