use std::cell::{Cell, Ref, RefCell};
use std::collections::BTreeMap;

use ron::value::RawValue;
use thornwood_core::data::{decode_text, from_ron, from_ron_leniently, to_ron};
use thornwood_core::ecs::{Saved, Values};
use thornwood_core::{Error, Name, Place, Result};

use super::Storage;

const FILE: &str = "profile.ron";

#[derive(Clone, Default)]
pub(crate) struct ProfileSetup {
    values: Values,
    kinds: Vec<Kind>,
}

#[derive(Clone)]
struct Kind {
    name: Name,
    read: fn(&Values, &str, &Place) -> Result<()>,
    write: fn(&Values) -> Result<String>,
}

impl ProfileSetup {
    pub fn add<T: Saved>(&mut self, name: &str, value: T) -> Result<()> {
        self.values.add(name, value)?;
        let read = |values: &Values, text: &str, place: &Place| {
            // A field from a newer version of the game must not cost the player all the others.
            if let Ok(value) = from_ron_leniently::<T>(text) {
                *values.get_mut()? = value;
            }
            from_ron::<T>(text, place).map(drop)
        };
        self.kinds.push(Kind { name: Name::new(name), read, write: |values| to_ron(&*values.get::<T>()?) });
        Ok(())
    }
}

/// What belongs to the player and to no one play-through: settings, bindings, lines read, endings seen.
pub struct Profile {
    setup: ProfileSetup,
    storage: Storage,
    /// The text of each entry in the file, known or not.
    entries: RefCell<BTreeMap<String, String>>,
    /// The text of each value when it was last read or written. Only one that differs replaces its entry.
    clean: RefCell<Vec<String>>,
    revision: Cell<u64>,
    flushed: Cell<u64>,
    /// False if there is a file that could be neither read nor copied, and so must not be replaced.
    may_write: bool,
}

impl Profile {
    /// Reads the profile. What cannot be read keeps its default, and is reported.
    pub(super) fn open(setup: ProfileSetup, storage: Storage) -> (Self, Result<()>) {
        let (entries, clean, revision, flushed) = Default::default();
        let mut profile = Self { setup, storage, entries, clean, revision, flushed, may_write: false };
        let read = profile.read();
        let clean = profile.setup.kinds.iter().map(|kind| (kind.write)(&profile.setup.values).unwrap_or_default());
        profile.clean.replace(clean.collect());
        (profile, read)
    }

    fn read(&mut self) -> Result<()> {
        let parsed = self.storage.read(FILE)?.map_or(Ok(()), |bytes| {
            self.parse(&bytes).or_else(|error| {
                let copy = format!("profile-{:016x}.ron", xxhash_rust::xxh3::xxh3_64(&bytes));
                self.storage.write(&copy, &bytes)?;
                self.may_write = true;
                Err(error.help(format!("what could not be read starts afresh; the file is kept as {copy}")))
            })
        });
        self.may_write |= parsed.is_ok();
        parsed
    }

    fn parse(&self, bytes: &[u8]) -> Result<()> {
        let start = Place::start(self.storage.place(FILE).file);
        let text = decode_text(&start.file, bytes)?;
        let entries: BTreeMap<String, &RawValue> = ron::from_str(&text)
            .map_err(|error| Error::new(&error.code).at(Place::line(&start.file, error.span.end.line)))?;
        let mut result = Ok(());
        for (name, raw) in entries {
            let raw = raw.trim().get_ron();
            if let Some(kind) = self.setup.kinds.iter().find(|kind| kind.name == name.as_str()) {
                result = result.and((kind.read)(&self.setup.values, raw, &start.of(raw, &text)));
            }
            self.entries.borrow_mut().insert(name, raw.to_owned());
        }
        result
    }

    /// Borrows the value of type `T`.
    pub fn get<T: Saved>(&self) -> Result<Ref<'_, T>> {
        self.setup.values.get()
    }

    /// Changes the value of type `T`. The file follows within a second.
    pub fn change<T: Saved, R>(&self, change: impl FnOnce(&mut T) -> R) -> Result<R> {
        self.revision.update(|revision| revision + 1);
        Ok(change(&mut *self.setup.values.get_mut()?))
    }

    /// A number that goes up at each [`Profile::change`].
    pub fn revision(&self) -> u64 {
        self.revision.get()
    }

    /// Whether there may be a change that is not in the file yet.
    pub fn is_pending(&self) -> bool {
        self.flushed != self.revision
    }

    /// Writes the file now, if any value differs from it.
    pub fn flush(&self) -> Result<()> {
        if self.flushed.replace(self.revision()) == self.revision() {
            return Ok(());
        }
        let texts = self.setup.kinds.iter().map(|kind| (kind.write)(&self.setup.values)).collect::<Result<Vec<_>>>()?;
        if texts == *self.clean.borrow() {
            return Ok(());
        }
        let mut entries = self.entries.borrow().clone();
        for ((kind, text), clean) in self.setup.kinds.iter().zip(&texts).zip(&*self.clean.borrow()) {
            if text != clean {
                entries.insert(kind.name.to_string(), text.clone());
            }
        }
        let lines = entries.iter().map(|(name, text)| Ok(format!("    {}: {text},\n", to_ron(name)?)));
        let file = format!("{{\n{}}}\n", lines.collect::<Result<String>>()?);
        let unreadable = || Err(Error::new("the old one could not be read").at(self.storage.place(FILE)));
        let written = if self.may_write { self.storage.write(FILE, file.as_bytes()) } else { unreadable() };
        written.map_err(|error| error.context("cannot save the profile"))?;
        self.entries.replace(entries);
        self.clean.replace(texts);
        Ok(())
    }
}

impl Drop for Profile {
    fn drop(&mut self) {
        // One more try, in case the last write failed.
        self.revision.update(|revision| revision + 1);
        self.flush().unwrap_or_else(|error| log::error!("{error}"));
    }
}
