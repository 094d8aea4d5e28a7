//! The sources of files that come ready-made.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Files, Source};
use crate::Result;

impl Files {
    /// The files in a folder on disk.
    pub fn in_folder(path: impl AsRef<Path>) -> Self {
        Self::new(Folder(path.as_ref().canonicalize().unwrap_or_else(|_| path.as_ref().to_owned())))
    }

    /// Files held in memory, such as `[("hero.png", include_bytes!("hero.png").as_slice())]`.
    pub fn in_memory<B: Into<Cow<'static, [u8]>>>(files: impl IntoIterator<Item = (impl Into<String>, B)>) -> Self {
        Self::new(Memory(files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect()))
    }
}

impl Default for Files {
    /// No files at all.
    fn default() -> Self {
        Self::new(Memory(BTreeMap::new()))
    }
}

struct Folder(PathBuf);

impl Folder {
    /// The path of `name`, unless a link leads it out of the folder.
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name).canonicalize()?;
        if path.starts_with(&self.0) { Ok(path) } else { Err(io::Error::other("this links outside the game's assets")) }
    }
}

impl Source for Folder {
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        let name = |entry: fs::DirEntry| {
            let is_folder =
                entry.file_type().is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
            Some(entry.file_name().into_string().ok()? + if is_folder { "/" } else { "" })
        };
        entries.filter_map(name).collect()
    }

    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()> {
        let mut file = File::open(self.path(name)?)?;
        let length = file.metadata()?.len();
        read(&mut file, length)
    }

    fn folder(&self) -> Option<&Path> {
        Some(&self.0)
    }
}

struct Memory(BTreeMap<String, Cow<'static, [u8]>>);

impl Source for Memory {
    fn list(&self, folder: &str) -> Vec<String> {
        entries_of(&self.0, folder)
    }

    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()> {
        let bytes = self.0.get(name).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        read(&mut &**bytes, bytes.len() as u64)
    }
}

/// [`Source::list`] for a source that holds whole names.
pub(super) fn entries_of<T>(files: &BTreeMap<String, T>, folder: &str) -> Vec<String> {
    let within = files.range(folder.to_owned()..).map_while(|(name, _)| name.strip_prefix(folder));
    let mut entries: Vec<&str> = within.filter_map(|rest| rest.split_inclusive('/').next()).collect();
    entries.dedup();
    entries.into_iter().map(String::from).collect()
}
