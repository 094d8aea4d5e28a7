//! A display of a test's own, on which games open real windows and get real input.

mod game;
mod menus;
mod novel;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use thornwood::assets::Bitmap;

/// Kills its process, even if the test fails.
pub struct Running(pub Child);

impl Running {
    /// Waits for it to end well.
    pub fn quits(&mut self) {
        eventually("the game to quit", || self.0.try_wait().unwrap().is_some());
        assert!(self.0.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// Builds an example, which `cargo test --test demo` does not, and returns the command that runs it.
pub fn example(name: &str) -> Command {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut cargo = Command::new(env!("CARGO"));
    // Build scripts watch what cargo told this test, and would all run again.
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        cargo.env_remove(name);
    }
    assert!(cargo.current_dir(root).args(["build", "--quiet", "--example", name]).status().unwrap().success());
    Command::new(Path::new(env!("CARGO_BIN_EXE_demo")).with_file_name("examples").join(name))
}

/// Xvfb at 1280x720, with no window manager.
pub struct Desktop {
    _xvfb: Running,
    display: String,
    folder: tempfile::TempDir,
}

impl Desktop {
    pub fn open() -> Self {
        let (folder, mut xvfb) = (tempfile::tempdir().unwrap(), Command::new("Xvfb"));
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-fbdir"])
            .arg(folder.path());
        let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn().unwrap());
        let display = format!(":{}", BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        Self { _xvfb: xvfb, display, folder }
    }

    /// A scratch folder, which is also the player's data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn launch(&self, game: &mut Command) -> Running {
        Running(game.env("DISPLAY", &self.display).env("XDG_DATA_HOME", self.folder()).spawn().unwrap())
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            Command::new("xdotool").env("DISPLAY", &self.display).args(words.split(' ')).status().unwrap().success()
        );
    }

    /// Xvfb keeps its screen in a file: a header, a palette, and then rows of blue, green, red and a spare byte.
    pub fn screen(&self) -> Bitmap {
        let file = std::fs::read(self.folder().join("Xvfb_screen0")).unwrap();
        let pixels =
            file[file.len() - 1280 * 720 * 4..].chunks(4).flat_map(|pixel| [pixel[2], pixel[1], pixel[0], 255]);
        Bitmap::from_bytes(1280, 720, pixels.collect()).unwrap()
    }
}
