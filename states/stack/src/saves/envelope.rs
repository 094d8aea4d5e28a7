//! The layout that saves and replays share: a fixed start, then three parts with a checksum each.

use thornwood_core::{Error, Result};
use xxhash_rust::xxh3::xxh3_64;

/// The largest save or replay, in bytes, both as a file and unpacked.
pub const MAX_SAVE_BYTES: usize = 512 << 20;

/// The version of the layout, and of all that the framework puts in it.
const FORMAT: u32 = 1;
/// The magic number, the format, and a length and a checksum for each part.
pub(crate) const START: usize = 8 + 4 + 3 * (4 + 8);

/// A kind of file.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    magic: &'static [u8; 8],
    noun: &'static str,
}

/// The parts, in the order in which a file holds them.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    Header,
    Thumbnail,
    Body,
}

impl Envelope {
    pub const SAVE: Self = Self { magic: b"THORNSAV", noun: "save" };
    pub const REPLAY: Self = Self { magic: b"THORNREP", noun: "replay" };

    pub fn seal(self, header: &[u8], thumbnail: &[u8], body: &[u8]) -> Result<Vec<u8>> {
        let parts = [header, thumbnail, &miniz_oxide::deflate::compress_to_vec(body, 1)];
        if START + header.len() + thumbnail.len() + body.len().max(parts[2].len()) > MAX_SAVE_BYTES {
            return Err(self.too_large());
        }
        let mut file = [&self.magic[..], &FORMAT.to_le_bytes()].concat();
        for part in parts {
            file.extend((part.len() as u32).to_le_bytes());
            file.extend(xxh3_64(part).to_le_bytes());
        }
        parts.iter().for_each(|part| file.extend_from_slice(part));
        Ok(file)
    }

    /// How many bytes of a file hold all up to the end of `section`, and that section's length and checksum.
    pub fn extent(self, file: &[u8], section: Section) -> Result<(usize, usize, u64)> {
        if !file.starts_with(&self.magic[..file.len().min(8)]) {
            return Err(Error::new(format!("this is not a {}", self.noun)));
        }
        let start = file.get(..START).ok_or_else(|| self.cut_short())?;
        let number = |at: usize, size: usize| start[at..at + size].iter().rfold(0, |n, &byte| n << 8 | u64::from(byte));
        if number(8, 4) != u64::from(FORMAT) {
            let message = format!("the {} has format {}, and this game reads {FORMAT}", self.noun, number(8, 4));
            return Err(Error::new(message).help("it was made by a newer version of the game"));
        }
        let entry = |index: usize| 12 + index * 12;
        let end = START as u64 + (0..=section as usize).map(|index| number(entry(index), 4)).sum::<u64>();
        if end > MAX_SAVE_BYTES as u64 {
            return Err(self.too_large());
        }
        Ok((end as usize, number(entry(section as usize), 4) as usize, number(entry(section as usize) + 4, 8)))
    }

    /// One part, checked. `file` may end after it.
    pub fn section(self, file: &[u8], section: Section) -> Result<&[u8]> {
        let (end, length, checksum) = self.extent(file, section)?;
        let part = file.get(end - length..end).ok_or_else(|| self.cut_short())?;
        if xxh3_64(part) == checksum { Ok(part) } else { Err(self.altered()) }
    }

    /// Fails unless the file is whole.
    pub fn check(self, file: &[u8]) -> Result<()> {
        for section in [Section::Header, Section::Thumbnail, Section::Body] {
            self.section(file, section)?;
        }
        if self.extent(file, Section::Body)?.0 == file.len() { Ok(()) } else { Err(self.altered()) }
    }

    /// The body of a whole file, unpacked.
    pub fn body(self, file: &[u8]) -> Result<Vec<u8>> {
        self.check(file)?;
        let body =
            miniz_oxide::inflate::decompress_to_vec_with_limit(self.section(file, Section::Body)?, MAX_SAVE_BYTES);
        body.map_err(|error| match error.status {
            miniz_oxide::inflate::TINFLStatus::HasMoreOutput => self.too_large(),
            _ => self.altered(),
        })
    }

    fn cut_short(self) -> Error {
        Error::new(format!("the {} is cut short", self.noun))
    }

    fn altered(self) -> Error {
        Error::new(format!("the {} is damaged or has been altered", self.noun))
    }

    fn too_large(self) -> Error {
        Error::new(format!("the {} is larger than {} MiB", self.noun, MAX_SAVE_BYTES >> 20))
    }
}
