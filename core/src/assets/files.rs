use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use crate::data::decode_text;
use crate::{Error, Place, Result};

/// The largest file that is read, after unpacking.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// How many names [`Files::names`] lists at most.
const MAX_LISTED: usize = 200_000;

/// Somewhere that a game's files can come from. Names use `/`, and hold no `.` or `..`.
pub trait Source: Send + Sync {
    /// The entries of a folder, which is `""` or ends in `/`. Those that are folders end in `/` too.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Opens a file that `list` gave, and hands it to `read` with its length in bytes.
    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()>;

    /// The folder on disk to watch for changes, if there is one.
    fn folder(&self) -> Option<&Path> {
        None
    }
}

/// A game's files. A name means the same on every platform and in every source, and cannot reach outside.
#[derive(Clone)]
pub struct Files(Arc<Shared>);

struct Shared {
    source: Box<dyn Source>,
    /// For each folder seen so far, its entries by their folded names.
    listings: Mutex<FxHashMap<String, Listing>>,
    /// The wrongly cased names that have been warned about.
    miscased: Mutex<FxHashSet<String>>,
    /// The real name of each file that has been found, by the name that was asked for, once a tool wants to know.
    found: Mutex<Option<BTreeMap<String, String>>>,
}

type Listing = FxHashMap<String, Vec<String>>;

impl Files {
    /// Files from any source.
    pub fn new(source: impl Source + 'static) -> Self {
        Self(Arc::new(Shared {
            source: Box::new(source),
            listings: Mutex::default(),
            miscased: Mutex::default(),
            found: Mutex::default(),
        }))
    }

    /// The real name of the file `name`, if there is one. Letter case and the direction of slashes do not matter.
    pub fn find(&self, name: &str) -> Result<Option<String>> {
        let name = relative_to("", name)?;
        let mut listings = self.listings();
        let mut real = String::new();
        for part in name.split_inclusive('/') {
            let listing = listings.entry(real.clone()).or_insert_with(|| self.listing(&real));
            match listing.get(&fold_name(part)).map(Vec::as_slice) {
                None => return Ok(None),
                Some([only]) => real += only,
                Some(several) if several.iter().any(|entry| entry == part) => real += part,
                Some(several) => {
                    let several = several.join("` or `");
                    return Err(Error::new(format!("`{name}` could be `{several}`")).help("match one's letter case"));
                }
            }
        }
        // How an accent is encoded is no one's mistake, and a warning would show the same name twice.
        let name = if real != name && real.nfc().eq(name.nfc()) { real.clone() } else { name };
        if let Some(found) = &mut *self.0.found.lock().unwrap_or_else(PoisonError::into_inner) {
            found.insert(name, real.clone());
        } else if real != name && self.0.miscased.lock().is_ok_and(|mut warned| warned.insert(name.clone())) {
            log::warn!("`{name}` is really named `{real}`");
        }
        Ok(Some(real).filter(|real| !real.is_empty()))
    }

    /// As [`Files::find`], but a missing file is an error that suggests a near name.
    pub fn locate(&self, name: &str) -> Result<String> {
        self.find(name)?.ok_or_else(|| {
            let names = self.names();
            let file_name = |name: &str| fold_name(name.rsplit(['/', '\\']).next().unwrap_or_default());
            let error = Error::new(format!("there is no file `{name}`"));
            let error = match self.folder() {
                Some(folder) => error.help(format!("names are relative to {}", folder.display())),
                None => error,
            };
            match names.iter().find(|known| file_name(known) == file_name(name)) {
                Some(elsewhere) => error.help(format!("did you mean `{elsewhere}`?")),
                None => error.suggest(name, &names),
            }
        })
    }

    /// Reads a whole file.
    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        self.read_start(name, u64::MAX)
    }

    /// Reads a whole file as text, as [`decode_text`] does.
    pub fn text(&self, name: &str) -> Result<String> {
        decode_text(name, &self.read(name)?)
    }

    /// Reads up to `limit` bytes from the start of a file.
    pub fn read_start(&self, name: &str, limit: u64) -> Result<Vec<u8>> {
        let name = self.locate(name)?;
        let mut bytes = Vec::new();
        let mut read = |file: &mut dyn Read, length: u64| {
            if length > MAX_FILE_BYTES {
                return Err(Error::new(format!("the file is larger than {} MiB", MAX_FILE_BYTES >> 20)));
            }
            bytes.reserve_exact(length.min(limit) as usize);
            // Asking for one byte more reaches the end, where a pack verifies its checksum.
            if file.take(limit.min(length + 1)).read_to_end(&mut bytes)? as u64 > length {
                return Err(Error::new("the file is longer than it claims to be"));
            }
            Ok(())
        };
        self.0.source.open(&name, &mut read).map_err(|error| error.at(Place::file(&name)))?;
        Ok(bytes)
    }

    /// The name of every file, sorted. Those that begin with a dot are left out.
    pub fn names(&self) -> Vec<String> {
        let (mut names, mut folders) = (Vec::new(), vec![String::new()]);
        let mut seen = 0;
        while let Some(folder) = folders.pop().filter(|_| seen < MAX_LISTED) {
            for entry in self.0.source.list(&folder).into_iter().filter(|entry| !entry.starts_with('.')) {
                seen += 1;
                if entry.ends_with('/') { &mut folders } else { &mut names }.push(format!("{folder}{entry}"));
            }
        }
        names.sort_unstable();
        names
    }

    /// Where the files come from.
    pub fn source(&self) -> &dyn Source {
        &*self.0.source
    }

    /// The folder on disk that the files are in, if they are loose.
    pub fn folder(&self) -> Option<&Path> {
        self.0.source.folder()
    }

    /// The real name of each file that has been found since the last call, by the name that was asked for.
    ///
    /// Nothing is noted before the first call. After it, a name in the wrong letter case is the caller's to warn of.
    pub fn take_found(&self) -> BTreeMap<String, String> {
        self.0.found.lock().unwrap_or_else(PoisonError::into_inner).replace(BTreeMap::new()).unwrap_or_default()
    }

    /// Forgets which files there are, since some have come or gone.
    pub fn refresh(&self) {
        self.listings().clear();
    }

    fn listings(&self) -> MutexGuard<'_, FxHashMap<String, Listing>> {
        self.0.listings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn listing(&self, folder: &str) -> Listing {
        let mut entries = self.0.source.list(folder);
        entries.sort_unstable();
        let mut listing = Listing::default();
        entries.into_iter().for_each(|entry| listing.entry(fold_name(&entry)).or_default().push(entry));
        listing
    }
}

/// What names are compared by: in lower case, and with accents composed, since macOS may store them apart.
pub fn fold_name(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

/// The name that `path` has when the file `from` refers to it. Fails if it leads outside the game's files.
pub fn relative_to(from: &str, path: &str) -> Result<String> {
    let outside =
        || Error::new(format!("`{path}` is outside the game's assets")).help("move the file into the assets folder");
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    if path.starts_with(['/', '\\']) || has_drive {
        return Err(outside());
    }
    let folder = from.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder);
    let mut parts = Vec::new();
    for part in folder.split(['/', '\\']).chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().ok_or_else(outside)?,
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
