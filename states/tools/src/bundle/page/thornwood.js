// Loads a Thornwood game, and serves the calls in thornwood-core's `platform/web.rs`.
// `canvas`, `importObject`, `wasm_memory` and `wasm_exports` belong to miniquad's gl.js.
"use strict";

const page = (selector) => document.querySelector(selector);

// Memory

/** What the game may take, by name. */
const offers = new Map();
const offerText = (name, text) => offers.set(name, new TextEncoder().encode(text));

/** A copy of the `Bytes` at an address. */
function bytesAt(address) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, address >>> 0, 2);
  return new Uint8Array(wasm_memory.buffer, start, length).slice();
}
const textAt = (address) => new TextDecoder().decode(bytesAt(address));

// The end

let hasEnded = false;

/** Covers the game. Only the first reason shows, since others follow from it. */
function end(error) {
  if (hasEnded) return;
  hasEnded = true;
  if (error) console.error(`error: ${error}`);
  // After a panic the game must not be entered again.
  wasm_exports = new Proxy({}, { get: () => () => 0 });
  document.body.dataset.state = "";
  page("#message").textContent = error ?? "";
  page("progress").hidden = true;
  page("#cover").hidden = page("#again").hidden = false;
}

page("#again").onclick = () => location.reload();
canvas.addEventListener("webglcontextlost", () => end("The browser has reset its graphics."));

// Storage. IndexedDB has room for thumbnails, where localStorage gives all of a site's games 5 MB between them.

let database = null;
let unfinishedWrites = 0;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Offers every stored file. If they cannot be read, nothing may be written over them either. */
async function openDatabase(game) {
  const opening = indexedDB.open(`thornwood/${game}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const opened = await outcome(opening);
  const files = opened.transaction("files").objectStore("files");
  const [names, contents] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
  names.forEach((name, index) => offers.set(`stored/${name}`, contents[index]));
  offerText("stored", names.join("\n"));
  database = opened;
}

async function storeFile(name, content) {
  unfinishedWrites += 1;
  try {
    const writing = database.transaction("files", "readwrite", { durability: "strict" });
    const files = writing.objectStore("files");
    content ? files.put(content, name) : files.delete(name);
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
  } catch (error) {
    offerText("storage failure", `\`${name}\` (${error?.name ?? "AbortError"})`);
  }
  unfinishedWrites -= 1;
}

addEventListener("beforeunload", (event) => {
  if (unfinishedWrites > 0) event.preventDefault();
});

// Sound

const RATE = 48000;
const BLOCK = 960;
/** How many blocks are mixed ahead. A frame that takes longer than these 100 ms leaves a gap. */
const BLOCKS_AHEAD = 5;
let speaker = null;
let mixedUntil = 0;

function mix() {
  // Until the browser allows sound it is mixed for nobody, so that it still ends when it should.
  const isHeard = speaker?.state === "running";
  const now = Math.round((isHeard ? speaker.currentTime : performance.now() / 1000) * RATE);
  if (mixedUntil < now || mixedUntil > now + RATE) mixedUntil = now + BLOCK;
  for (; mixedUntil < now + BLOCK * BLOCKS_AHEAD; mixedUntil += BLOCK) {
    const address = wasm_exports.thornwood_mix(BLOCK) >>> 0;
    if (!address || !isHeard) continue;
    const samples = new Float32Array(wasm_memory.buffer, address, BLOCK * 2);
    const buffer = speaker.createBuffer(2, BLOCK, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < BLOCK; frame++) channel[frame] = samples[frame * 2 + side];
    }
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start(mixedUntil / RATE);
  }
}

// A browser allows sound only in answer to one of these.
for (const kind of ["mousedown", "touchend", "keydown"]) {
  addEventListener(kind, () => (speaker ??= new AudioContext({ sampleRate: RATE })).resume(), { capture: true });
}

// Input

/** Each is twice a touch button's number, plus one for a press. */
const buttonChanges = [];

[...page("#buttons").children].forEach((button, number) => {
  const set = (isHeld) => {
    if (button.classList.contains("held") !== isHeld) buttonChanges.push(number * 2 + Number(isHeld));
    button.classList.toggle("held", isHeld);
  };
  button.onpointerenter = button.onpointerdown = (event) => {
    // Lets a thumb slide from one direction to the next.
    if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
    set(event.buttons > 0);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => set(false);
  button.onfocus = () => canvas.focus();
});

// In another page's frame, keys come only after this.
canvas.addEventListener("pointerdown", () => canvas.focus());
addEventListener("contextmenu", (event) => hasEnded || event.preventDefault());
// gl.js would fill the screen with the canvas alone, and a browser refuses unless the player has just acted.
importObject.env.sapp_set_fullscreen = (on) =>
  (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});

// Starting

importObject.thornwood = {
  offer_length: (name) => offers.get(textAt(name))?.length ?? -1,
  take_offer(name, into) {
    new Uint8Array(wasm_memory.buffer).set(offers.get(textAt(name)), into >>> 0);
    offers.delete(textAt(name));
  },
  write_line: (line, isError) => console[isError ? "error" : "log"](textAt(line)),
  show_end: (error) => end(error ? textAt(error) : null),
  show_state(name) {
    document.body.dataset.state = textAt(name);
  },
  open_database: (game) =>
    openDatabase(textAt(game))
      .catch((error) => console.warn(`no storage: ${error}`))
      .then(() => {
        page("#cover").hidden = true;
        wasm_exports.thornwood_storage_opened();
      })
      .catch(end),
  store_file(name, content) {
    if (database) storeFile(textAt(name), content ? bytesAt(content) : null);
    return database !== null;
  },
  next_button_change: () => buttonChanges.shift() ?? -1,
  utc_offset: (seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset(),
};

/** Fetches a file that lies beside the page, and moves the bar. */
async function download(name) {
  const response = await fetch(encodeURIComponent(name), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  const counter = new TransformStream({
    transform(chunk, onwards) {
      page("progress").value += chunk.length;
      onwards.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

async function start() {
  if (location.protocol === "file:") throw new Error("This page must come from a web server, not from a file.");
  // Hosts add flags of their own to the address.
  const flags = [...new URLSearchParams(location.search)].filter(([flag]) =>
    ["headless", "replay", "seed", "ticks"].includes(flag),
  );
  offerText("arguments", flags.map(([flag, value]) => `--${flag}${value && "="}${value}`).join("\n"));
  // A server that compresses reports other lengths than those that arrive.
  page("progress").max = Number(document.body.dataset.wasmBytes) + Number(document.body.dataset.packBytes);
  const files = ["assets.pack", ...flags.filter(([flag]) => flag === "replay").map(([, file]) => file)];
  const [{ instance }] = await Promise.all([
    download("game.wasm").then((wasm) => WebAssembly.instantiate(wasm, importObject)),
    ...files.map(async (name) => offers.set(`fetched/${name}`, await download(name))),
  ]);
  wasm_exports = instance.exports;
  wasm_memory = instance.exports.memory;
  if (wasm_exports.thornwood_mix) setInterval(mix, 20);
  if (wasm_exports.main() !== 0) throw new Error("The game could not start. The browser's console may say why.");
}

start().catch((error) => end(error.message));
