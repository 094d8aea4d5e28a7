use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder in which the `thornwood` command is run, with a game in its `game`.
pub struct Desk(TempDir);

/// What a command printed on both streams, and its exit status.
pub struct Ran {
    pub text: String,
    pub status: i32,
}

impl Ran {
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "`{words}` is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "`{words}` is in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn ends_with(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }
}

impl Desk {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the game that `new` writes.
    pub fn new() -> Self {
        let desk = Self::empty();
        desk.run("new game").ends_with(0);
        desk
    }

    /// With a game that is only this story.
    pub fn with_story(story: &str) -> Self {
        let desk = Self::empty();
        desk.write("game.ron", r#"(title: "Tale", story: "story.ink")"#);
        desk.write("story.ink", story);
        desk
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join("game").join(file)
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), bytes).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        assert!(self.read(file).contains(old), "{file} has no `{old}`");
        self.write(file, self.read(file).replacen(old, new, 1));
    }

    /// The `game/file:line:column` at which `words` first stand.
    #[track_caller]
    pub fn place(&self, file: &str, words: &str) -> String {
        assert!(self.read(file).contains(words), "{file} has no `{words}`");
        thornwood::Place::start(format!("game/{file}")).of(words, &self.read(file)).to_string()
    }

    pub fn run(&self, line: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_thornwood"));
        // A replay of a crash goes to the temporary folder.
        let output =
            command.current_dir(self.root()).env("TMPDIR", self.root()).args(line.split(' ')).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Ran { text, status: output.status.code().unwrap() }
    }

    /// Each fault that `check --json` reports, as `file:line:column severity message`.
    pub fn faults(&self) -> Vec<String> {
        let report: Value = serde_json::from_str(&self.run("check game --json").text).unwrap();
        let line = |it: &Value| {
            let text = |field: &str| it[field].as_str().unwrap().to_owned();
            format!("{}:{}:{} {} {}", text("file"), it["line"], it["column"], text("severity"), text("message"))
        };
        report["diagnostics"].as_array().unwrap().iter().map(line).collect()
    }

    /// Fails unless `check` reports these faults and no others: each a file, the words at fault, and part of its line.
    #[track_caller]
    pub fn has_only(&self, expected: &[(&str, &str, &str)]) {
        let faults = self.faults();
        for (file, words, message) in expected {
            let place = if words.is_empty() { format!("game/{file}:1:1") } else { self.place(file, words) };
            let is_it = |fault: &String| fault.starts_with(&format!("{place} ")) && fault.contains(message);
            assert!(faults.iter().any(is_it), "no `{message}` at {place} among {faults:#?}");
        }
        assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    }
}
