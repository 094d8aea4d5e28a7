//! Where the player's files are kept.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use thornwood_core::{Error, Place, Result};

use super::MAX_SAVE_BYTES;

/// A place for saves and the profile: a flat set of named files. Clones share the files.
#[derive(Clone)]
pub struct Storage(Kind);

#[derive(Clone)]
enum Kind {
    Folder(PathBuf),
    Memory(Arc<Mutex<MemoryFiles>>, Mirror),
}

type MemoryFiles = BTreeMap<String, Vec<u8>>;
/// Is told a file's new bytes, or of its removal, and may refuse.
type Mirror = fn(&str, Option<&[u8]>) -> Result<()>;

impl Storage {
    /// A folder on disk. It is made at the first write.
    pub fn in_folder(path: impl Into<PathBuf>) -> Self {
        Self(Kind::Folder(path.into()))
    }

    /// Files that last as long as any clone of this. Tests and headless runs get this by default.
    pub fn in_memory() -> Self {
        Self::mirrored(MemoryFiles::new(), |_, _| Ok(()))
    }

    /// Files in memory, each change to which is first handed to `mirror` to keep elsewhere.
    pub(crate) fn mirrored(files: MemoryFiles, mirror: Mirror) -> Self {
        Self(Kind::Memory(Arc::new(Mutex::new(files)), mirror))
    }

    /// The folder, if the files are on disk.
    pub fn folder(&self) -> Option<&Path> {
        if let Kind::Folder(folder) = &self.0 { Some(folder) } else { None }
    }

    /// The name of every file.
    pub fn names(&self) -> Vec<String> {
        match &self.0 {
            Kind::Folder(folder) => {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            Kind::Memory(files, _) => lock(files).keys().cloned().collect(),
        }
    }

    /// A whole file, or `None` if there is none.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.read_start(name, MAX_SAVE_BYTES)
    }

    /// Up to `limit` bytes from the start of a file.
    pub fn read_start(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>> {
        match &self.0 {
            Kind::Folder(folder) => match read_start(&folder.join(name), limit) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                read => self.placed(name, read).map(Some),
            },
            Kind::Memory(files, _) => Ok(lock(files).get(name).map(|bytes| bytes[..bytes.len().min(limit)].to_vec())),
        }
    }

    /// Replaces a file. Whatever goes wrong, and whenever, the file is either the old one or the new one.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        match &self.0 {
            Kind::Folder(folder) => self.placed(name, write_atomically(folder, name, bytes)),
            Kind::Memory(files, mirror) => {
                mirror(name, Some(bytes)).map(|()| _ = lock(files).insert(name.to_owned(), bytes.to_vec()))
            }
        }
    }

    /// Removes a file, if it is there.
    pub fn remove(&self, name: &str) -> Result<()> {
        match &self.0 {
            Kind::Folder(folder) => match fs::remove_file(folder.join(name)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                removed => self.placed(name, removed),
            },
            Kind::Memory(files, mirror) => mirror(name, None).map(|()| _ = lock(files).remove(name)),
        }
    }

    pub(crate) fn place(&self, name: &str) -> Place {
        Place::path(self.folder().unwrap_or(Path::new("")).join(name))
    }

    fn placed<T>(&self, name: &str, result: io::Result<T>) -> Result<T> {
        result.map_err(|error| Error::from(error).at(self.place(name)))
    }
}

fn lock(files: &Mutex<MemoryFiles>) -> MutexGuard<'_, MemoryFiles> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn read_start(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > MAX_SAVE_BYTES as u64 {
        return Err(io::Error::other(format!("the file is larger than {} MiB", MAX_SAVE_BYTES >> 20)));
    }
    let mut bytes = Vec::with_capacity(limit.min(length as usize));
    file.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write_atomically(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // One draft serves every write, so that a killed game leaves no litter; the lock keeps two games out of it.
    let turn = File::options().append(true).read(true).create(true).open(folder.join(".lock"))?;
    // Some network drives cannot lock, and must still save.
    _ = turn.lock();
    let draft = folder.join(".draft");
    let written = File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, folder.join(name))).inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This makes the rename outlast a power cut. Windows cannot open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
