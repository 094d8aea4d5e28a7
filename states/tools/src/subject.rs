//! The game that a tool works on.

use std::path::{Path, PathBuf};

use thornwood_core::assets::Files;
use thornwood_core::{Error, Result};
use thornwood_stack::playtest::Project;

/// The file that describes a game with no Rust in it.
pub const GAME_FILE: &str = "game.ron";

/// A game to work on: its files, and how to make the game from them or from others like them.
pub struct Subject {
    /// The game's files.
    pub files: Files,
    /// Whether [`GAME_FILE`] describes it. If not, Rust code does, and may name any file.
    pub(crate) is_data_only: bool,
    /// What reports put before a file's name, so that it can be opened from the working directory.
    pub(crate) folder: PathBuf,
    make: Box<dyn Fn(Files) -> Result<Project>>,
}

impl Subject {
    /// A game that is written in Rust.
    pub fn of(project: Project) -> Result<Self> {
        let files = project.files()?;
        let (whole, here) = (files.folder().unwrap_or(Path::new("")), std::env::current_dir()?.canonicalize()?);
        let folder = whole.strip_prefix(here).unwrap_or(whole).to_owned();
        Ok(Self { files, is_data_only: false, folder, make: Box::new(move |files| Ok(project.with_files(files))) })
    }

    /// The data-only game in `folder`, which `make` reads.
    pub fn in_folder(folder: &Path, make: fn(Files) -> Result<Project>) -> Result<Self> {
        // Dropping the file on the command is as good as naming its folder.
        let names_file =
            folder.is_file() && folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(GAME_FILE));
        let folder = folder.parent().filter(|_| names_file).unwrap_or(folder);
        let files = Files::in_folder(Path::new(".").join(folder));
        if files.find(GAME_FILE)?.is_none() {
            let help = if folder.join("Cargo.toml").is_file() {
                "a Rust game has the tools in its own program: `cargo run -- check`, and so for `explore` and `bundle`"
            } else {
                "name a game's folder, or make one with `thornwood new`"
            };
            return Err(Error::new(format!("there is no {}", folder.join(GAME_FILE).display())).help(help));
        }
        let folder = folder.strip_prefix(".").unwrap_or(folder).to_owned();
        Ok(Self { files, is_data_only: true, folder, make: Box::new(make) })
    }

    /// The game.
    pub fn project(&self) -> Result<Project> {
        self.project_over(self.files.clone()).map_err(|fault| self.placed(fault))
    }

    /// The game that other files make, such as those of an earlier release.
    pub(crate) fn project_over(&self, files: Files) -> Result<Project> {
        (self.make)(files)
    }

    /// The path by which the user can open one of the game's files.
    pub(crate) fn path_of(&self, file: &str) -> String {
        match file.strip_prefix("../").zip(self.folder.parent()) {
            Some((file, above)) => above.join(file),
            None => self.folder.join(file),
        }
        .display()
        .to_string()
    }

    /// The same error, with that path in its place.
    pub(crate) fn placed(&self, fault: Error) -> Error {
        let mut place = fault.place().cloned();
        if let Some(place) = place.as_mut().filter(|place| self.text_of(&place.file).is_some()) {
            place.file = self.path_of(&place.file);
        }
        fault.moved(place)
    }

    /// The text of one of the game's files or, after `../`, of a source file in the package that holds them.
    pub(crate) fn text_of(&self, file: &str) -> Option<String> {
        let bytes = match file.strip_prefix("../") {
            Some(source) if !self.is_data_only => std::fs::read(self.files.folder()?.parent()?.join(source)).ok(),
            _ => self.files.find(file).ok()?.and_then(|file| self.files.read(&file).ok()),
        };
        thornwood_core::data::decode_text(file, &bytes?).ok()
    }

    /// Where reports and replays go by default. The dot keeps them out of the game's own files.
    pub(crate) fn reports(&self) -> PathBuf {
        self.folder.join(".reports")
    }
}
