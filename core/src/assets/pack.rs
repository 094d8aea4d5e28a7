//! A game's files as one ZIP archive, on disk or inside the executable.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive};

use super::sources::entries_of;
use super::{Files, Source, relative_to};
use crate::{Error, Place, Result};

/// Deflating these again saves nothing, and costs time at every load.
const ALREADY_COMPRESSED: [&str; 7] = [".png", ".jpg", ".jpeg", ".webp", ".ogg", ".mp3", ".pack"];

impl Files {
    /// The files in a pack on disk. Any ZIP archive will do; `thornwood pack` writes one.
    pub fn in_pack(path: impl AsRef<Path>) -> Result<Self> {
        let open = || Pack::open(ZipArchive::from_file(File::open(&path)?, &mut buffer()));
        open().map_err(|error| error.at(Place::path(&path)))
    }

    /// The files in a pack within the executable: `Files::embedded(include_bytes!("../assets.pack"))?`.
    pub fn embedded(pack: &'static [u8]) -> Result<Self> {
        Pack::open(ZipArchive::from_slice(pack).map(ZipSliceArchive::into_reader_archive))
    }

    /// Writes every file as a pack. The same files always give the same bytes.
    pub fn write_pack(&self, out: impl Write) -> Result<()> {
        let mut pack = ZipWriter::new(out);
        self.names().iter().try_for_each(|name| pack.add(name, &mut &*self.read(name)?, false))?;
        pack.finish()
    }
}

/// Writes a ZIP archive with no dates in it, deflating what is not compressed already.
pub struct ZipWriter<W>(ZipArchiveWriter<W>);

impl<W: Write> ZipWriter<W> {
    /// An empty archive.
    pub fn new(out: W) -> Self {
        Self(ZipArchiveWriter::new(out))
    }

    /// Adds a file.
    pub fn add(&mut self, name: &str, content: &mut dyn Read, is_executable: bool) -> Result<()> {
        let is_compressed = ALREADY_COMPRESSED.iter().any(|ending| name.to_lowercase().ends_with(ending));
        let method = if is_compressed { CompressionMethod::STORE } else { CompressionMethod::DEFLATE };
        let mode = if is_executable { 0o100_755 } else { 0o100_644 };
        let (mut entry, config) = self.0.new_file(name).compression_method(method).unix_permissions(mode).start()?;
        let copy = move |into: &mut dyn Write| -> Result<_> {
            let mut counted = config.wrap(into);
            std::io::copy(content, &mut counted)?;
            Ok(counted.finish()?.1)
        };
        let summary = if is_compressed {
            copy(&mut entry)?
        } else {
            let mut deflater = DeflateEncoder::new(&mut entry, Compression::default());
            let summary = copy(&mut deflater)?;
            deflater.finish()?;
            summary
        };
        Ok(entry.finish(summary).map(drop)?)
    }

    /// Ends the archive.
    pub fn finish(self) -> Result<()> {
        Ok(self.0.finish()?.flush()?)
    }
}

struct Pack<R> {
    archive: ZipArchive<R>,
    /// No method stands for encryption.
    entries: BTreeMap<String, (ZipArchiveEntryWayfinder, Option<CompressionMethod>)>,
}

fn buffer() -> Vec<u8> {
    vec![0; rawzip::RECOMMENDED_BUFFER_SIZE]
}

impl<R: ReaderAt + Send + Sync + 'static> Pack<R> {
    fn open(archive: Result<ZipArchive<R>, rawzip::Error>) -> Result<Files> {
        let broken = |cause| Error::new(format!("this is not a whole pack: {cause}"));
        let (archive, mut buffer, mut entries) = (archive.map_err(broken)?, buffer(), BTreeMap::new());
        let mut records = archive.entries(&mut buffer);
        while let Some(record) = records.next_entry().map_err(broken)? {
            let name = str::from_utf8(record.file_path().as_bytes()).map_err(|_| {
                Error::new("a name in the pack is not UTF-8").help("make the pack with `thornwood pack`")
            })?;
            let entry = (record.wayfinder(), (!record.flags().is_encrypted()).then(|| record.compression_method()));
            if !name.ends_with(['/', '\\']) && entries.insert(relative_to("", name)?, entry).is_some() {
                return Err(Error::new(format!("the pack holds `{name}` twice")));
            }
        }
        Ok(Files::new(Self { archive, entries }))
    }
}

impl<R: ReaderAt + Send + Sync> Source for Pack<R> {
    fn list(&self, folder: &str) -> Vec<String> {
        entries_of(&self.entries, folder)
    }

    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()> {
        let &(place, method) = self.entries.get(name).ok_or_else(|| Error::new("the pack has no such file"))?;
        let entry = self.archive.get_entry(place)?;
        let unpacked: &mut dyn Read = match method {
            Some(CompressionMethod::STORE) => &mut entry.reader(),
            Some(CompressionMethod::DEFLATE) => &mut DeflateDecoder::new(entry.reader()),
            _ => return Err(Error::new("a pack's files must be stored or deflated, with no password")),
        };
        read(&mut entry.verifying_reader(unpacked), place.uncompressed_size_hint())
    }
}
