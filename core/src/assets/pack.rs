//! A game's files as one ZIP archive, on disk or inside the executable.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::sources::entries_of;
use super::{Files, Source, relative_to};
use crate::{Error, Place, Result};

/// Deflating these again saves nothing, and costs time at every load.
const ALREADY_COMPRESSED: [&str; 6] = [".png", ".jpg", ".jpeg", ".webp", ".ogg", ".mp3"];

impl Files {
    /// The files in a pack on disk. Any ZIP archive will do; `thornwood pack` writes one.
    pub fn in_pack(path: impl AsRef<Path>) -> Result<Self> {
        let open = || Pack::open(BufReader::new(File::open(&path)?));
        open().map_err(|error| error.at(Place::file(path.as_ref().display().to_string())))
    }

    /// The files in a pack within the executable: `Files::embedded(include_bytes!("../assets.pack"))?`.
    pub fn embedded(pack: &'static [u8]) -> Result<Self> {
        Pack::open(Cursor::new(pack))
    }

    /// Writes every file as a pack. The same files always give the same bytes.
    pub fn write_pack(&self, out: impl Write + Seek) -> Result<()> {
        let mut pack = ZipWriter::new(out);
        for name in self.names() {
            let is_compressed = ALREADY_COMPRESSED.iter().any(|ending| name.to_lowercase().ends_with(ending));
            let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            pack.start_file(&name, SimpleFileOptions::default().compression_method(method))?;
            pack.write_all(&self.read(&name)?)?;
        }
        Ok(pack.finish()?.flush()?)
    }
}

struct Pack<R> {
    archive: Mutex<ZipArchive<R>>,
    indices: BTreeMap<String, usize>,
}

impl<R: Read + Seek + Send + 'static> Pack<R> {
    fn open(reader: R) -> Result<Files> {
        let archive =
            ZipArchive::new(reader).map_err(|cause| Error::new(format!("this is not a whole pack: {cause}")))?;
        let mut indices = BTreeMap::new();
        for (index, name) in archive.file_names().enumerate() {
            let name = name?;
            if !name.ends_with(['/', '\\']) && indices.insert(relative_to("", &name)?, index).is_some() {
                return Err(Error::new(format!("the pack holds `{name}` twice")));
            }
        }
        Ok(Files::new(Self { archive: Mutex::new(archive), indices }))
    }
}

impl<R: Read + Seek + Send> Source for Pack<R> {
    fn list(&self, folder: &str) -> Vec<String> {
        entries_of(&self.indices, folder)
    }

    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()> {
        let index = *self.indices.get(name).ok_or_else(|| Error::new("the pack has no such file"))?;
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = archive.by_index(index)?;
        let length = file.size();
        read(&mut file, length)
    }
}
