//! The demo as `bundle --web` makes it, played in headless Chromium by `play.mjs`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use thornwood::menus::Title;
use thornwood::prelude::*;

/// The most that the wasm may weigh after gzip.
const BUDGET: usize = 3_000_000;

fn output(command: &mut Command) -> Vec<u8> {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stdout));
    output.stdout
}

fn demo() -> Command {
    Command::new(env!("CARGO_BIN_EXE_demo"))
}

/// Bundles the demo, with the Rust in the folder `THORNWOOD_CROSS_RUST` if that is set.
fn bundle(out: &Path) -> PathBuf {
    let mut command = demo();
    if let Some(bin) = env::var_os("THORNWOOD_CROSS_RUST").map(PathBuf::from) {
        command.env("CARGO", bin.join("cargo")).env("RUSTC", bin.join("rustc"));
    }
    output(command.args(["bundle", "--web", "--out"]).arg(out));
    out.join("demo-web")
}

/// A save from the start of the last scene before the first battle.
fn save_before_battle() -> Result<Vec<u8>> {
    let storage = Storage::in_memory();
    let mut runner = demo::app().storage(storage.clone()).start(Title, 0)?;
    runner.play_itself(true);
    runner.run_until(100_000, |game| game.states().any(|state| state == "explore"))?;
    runner.run_until(100_000, |game| game.states().all(|state| state != "explore"))?;
    runner.save("quick")?;
    storage.read("save-quick.sav")?.ok_or_else(|| Error::new("nothing was saved"))
}

#[test]
#[ignore = "needs Chromium, Node, `npm ci` in this folder, and a Rust with the wasm target"]
fn the_demo_plays_in_a_browser() -> Result<()> {
    // The screenshots stay here, to be looked at.
    let work = Path::new(env!("CARGO_TARGET_TMPDIR")).join("web");
    _ = fs::remove_dir_all(&work);
    let bundle = bundle(&work);
    let packed = output(Command::new("gzip").arg("--stdout").arg(bundle.join("game.wasm"))).len();
    println!("the wasm is {packed} bytes after gzip");

    let played = output(demo().args(["--headless", "--record"]).arg(work.join("whole.replay")));
    let checksum = str::from_utf8(&played)?.split_whitespace().last().unwrap_or_default();
    fs::write(work.join("before-battle.sav"), save_before_battle()?)?;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/web/play.mjs");
    assert!(Command::new("node").arg(script).args([&bundle, &work]).arg(checksum).status()?.success());

    let mut runner = demo::app().start(Title, 0)?;
    runner.load_file(&fs::read(work.join("from-the-web.sav"))?)?;
    assert!(runner.game.states().any(|state| state == "battle"));
    for name in ["title", "resized", "story", "saved", "continued"] {
        let picture = Bitmap::open(work.join(name).with_extension("png"))?;
        // The page's own buttons lie outside the middle third.
        let middle = picture.points().filter(|(x, _)| x * 3 / picture.size().x == 1);
        let colours: HashSet<Color> = middle.map(|point| picture[point]).collect();
        assert!(colours.len() > 16, "{name}.png is blank");
    }
    assert!(packed < BUDGET, "the wasm is {packed} bytes after gzip");
    Ok(())
}
