use std::collections::BTreeMap;
use std::path::Path;

use thornwood_core::ecs::Saved;
use thornwood_core::{Error, Result};

use super::desk::default_notice;
use super::profile::ProfileSetup;
use super::{Migration, SaveNotice, Storage, StoredGame};
use crate::App;

type Migrate = fn(&mut Migration) -> Result<()>;

/// What a game says about its saves and profile.
#[derive(Clone)]
pub(crate) struct SaveSetup {
    pub identity: String,
    pub storage: Option<Storage>,
    pub profile: ProfileSetup,
    pub notice: SaveNotice,
    migrations: BTreeMap<u32, Migrate>,
}

impl Default for SaveSetup {
    fn default() -> Self {
        Self {
            identity: String::new(),
            storage: None,
            profile: ProfileSetup::default(),
            notice: default_notice,
            migrations: BTreeMap::new(),
        }
    }
}

impl SaveSetup {
    pub fn version(&self) -> u32 {
        self.migrations.keys().last().copied().unwrap_or(0)
    }

    pub fn migrate(&self, stored: &mut StoredGame) -> Result<()> {
        let (old, newest) = (stored.version, self.version());
        if old > newest {
            let message = format!("it is of version {old} of the game, and this is version {newest}");
            return Err(Error::new(message).help("update the game"));
        }
        for (version, migrate) in self.migrations.iter().filter(|(version, _)| **version > old) {
            migrate(&mut Migration(stored))
                .map_err(|error| error.context(format!("migrating to version {version}")))?;
        }
        Ok(())
    }

    /// Only a game in a window uses the player's data folder without being told to.
    pub fn choose_storage(&mut self, folder: Option<&Path>, headless: bool) -> Result<()> {
        if let Some(folder) = folder {
            self.storage = Some(Storage::in_folder(folder));
        } else if headless {
            self.storage = None;
        } else if self.storage.is_none() {
            let words: Vec<&str> =
                self.identity.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
            let home = directories::BaseDirs::new().ok_or_else(|| {
                Error::new("there is no home folder to keep saves in").help("name a folder with --data")
            })?;
            // The common folder keeps a game called "Steam" out of that program's files.
            self.storage = Some(Storage::in_folder(home.data_dir().join("thornwood").join(words.join("-"))));
        }
        Ok(())
    }
}

impl App {
    /// Registers a value of the player's profile, such as settings, and says what a new player starts with.
    ///
    /// It has a file of its own, and is no part of the game: views read and change it, and rules never see it.
    pub fn profile<T: Saved>(self, name: &str, value: T) -> Self {
        self.attempt(|app| app.setup.saves.profile.add(name, value))
    }

    /// Sets the name that marks the game's saves and names its data folder. It is the title unless this is called.
    pub fn identity(mut self, identity: &str) -> Self {
        self.setup.saves.identity = identity.to_owned();
        self
    }

    /// Keeps saves and the profile here. A test gives two games one storage, to save in one and load in the other.
    pub fn storage(mut self, storage: Storage) -> Self {
        self.setup.saves.storage = Some(storage);
        self
    }

    /// Says how to bring a save from before `version` up to it. Versions count from 1, and the highest is the game's.
    pub fn migration(self, version: u32, migrate: fn(&mut Migration) -> Result<()>) -> Self {
        self.attempt(|app| match app.setup.saves.migrations.insert(version, migrate) {
            None if version > 0 => Ok(()),
            _ => Err(Error::new(format!("there cannot be a migration to version {version}: it is 0 or taken"))),
        })
    }

    /// Replaces the notice that tells the player of a save, a load or a deletion.
    pub fn save_notice(mut self, draw: SaveNotice) -> Self {
        self.setup.saves.notice = draw;
        self
    }
}
