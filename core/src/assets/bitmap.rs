use std::ops::{Index, IndexMut};
use std::path::Path;
use std::{fmt, fs};

use bytemuck::{cast_slice, cast_slice_mut};
use glam::{UVec2, uvec2};

use super::formats;
use crate::draw::Color;
use crate::{Error, Place, Result};

/// Plain pixels, in rows from the top. `bitmap[(x, y)]` is one of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    size: UVec2,
    bytes: Vec<u8>,
}

impl Bitmap {
    /// A bitmap of one colour.
    pub fn new(width: u32, height: u32, color: Color) -> Self {
        Self { size: uvec2(width, height), bytes: color.to_array().repeat(width as usize * height as usize) }
    }

    /// A bitmap with the colours that `pixel` gives for each `x` and `y`.
    pub fn from_fn(width: u32, height: u32, mut pixel: impl FnMut(u32, u32) -> Color) -> Self {
        let mut bitmap = Self::new(width, height, Color::TRANSPARENT);
        let points = bitmap.points();
        bitmap.pixels_mut().iter_mut().zip(points).for_each(|(color, (x, y))| *color = pixel(x, y));
        bitmap
    }

    /// From red, green, blue and alpha for each pixel. Fails if there are too few bytes, or too many.
    pub fn from_bytes(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() as u128 != u128::from(width) * u128::from(height) * 4 {
            return Err(Error::new(format!("{} bytes are not {width}x{height} pixels", bytes.len())));
        }
        Ok(Self { size: uvec2(width, height), bytes })
    }

    /// Decodes the bytes of a PNG, JPEG, WebP or Aseprite file.
    pub fn decode(file: &[u8]) -> Result<Self> {
        formats::decode(file)
    }

    /// Reads a file from the disk. A game's own pictures are [`Picture`](super::Picture)s.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        at_file(path.as_ref(), |path| Self::decode(&fs::read(path)?))
    }

    /// The bytes of a PNG file. Fails if there are no pixels.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        formats::encode_png(self)
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        at_file(path.as_ref(), |path| Ok(fs::write(path, self.to_png()?)?))
    }

    /// Width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The `x` and `y` of each of its [`pixels`](Self::pixels).
    pub fn points(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| (x, y)))
    }

    /// Every pixel.
    pub fn pixels(&self) -> &[Color] {
        cast_slice(&self.bytes)
    }

    /// Every pixel, to change.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        cast_slice_mut(&mut self.bytes)
    }

    /// Red, green, blue and alpha for each pixel.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// A copy of the part that begins at `corner`, as far as that lies within this.
    pub fn part(&self, corner: UVec2, size: UVec2) -> Self {
        let size = size.min(self.size.saturating_sub(corner));
        Self::from_fn(size.x, size.y, |x, y| self[(corner.x + x, corner.y + y)])
    }

    /// Replaces the pixels from `corner` on with those of `other`, as far as they fit.
    pub fn paste(&mut self, other: &Self, corner: UVec2) {
        let size = other.size.min(self.size.saturating_sub(corner));
        for y in (0..size.y).filter(|_| size.x > 0) {
            let (from, to, length) = (other.offset(0, y), self.offset(corner.x, corner.y + y), size.x as usize);
            self.pixels_mut()[to..][..length].copy_from_slice(&other.pixels()[from..][..length]);
        }
    }

    /// A copy with no side longer than `longest`. Each pixel is the mean of those that it covers.
    pub fn thumbnail(&self, longest: u32) -> Self {
        let old = self.size.max_element().max(1);
        let scaled = |length: u32, by: u32, over: u32| (u64::from(length) * u64::from(by) / u64::from(over)) as u32;
        let size = self.size.map(|side| scaled(side, longest.min(old), old).max(1).min(side));
        let covered = |at: u32, old: u32, new: u32| scaled(at, old, new)..scaled(at + 1, old, new);
        Self::from_fn(size.x, size.y, |x, y| {
            let (columns, rows) = (covered(x, self.size.x, size.x), covered(y, self.size.y, size.y));
            let (count, mut sums) = (columns.len() as u64 * rows.len() as u64, [0; 4]);
            for pixel in rows.flat_map(|y| &self.pixels()[self.offset(columns.start, y)..][..columns.len()]) {
                sums.iter_mut().zip(pixel.to_array()).for_each(|(sum, channel)| *sum += u64::from(channel));
            }
            bytemuck::cast(sums.map(|sum| ((sum + count / 2) / count) as u8))
        })
    }

    #[inline]
    #[track_caller]
    fn offset(&self, x: u32, y: u32) -> usize {
        assert!(x < self.size.x && y < self.size.y, "a bitmap of {} has no pixel at ({x}, {y})", self.size);
        y as usize * self.size.x as usize + x as usize
    }
}

fn at_file<T>(path: &Path, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    work(path).map_err(|error| error.at(Place::path(path)))
}

impl Index<(u32, u32)> for Bitmap {
    type Output = Color;

    #[track_caller]
    fn index(&self, (x, y): (u32, u32)) -> &Color {
        &self.pixels()[self.offset(x, y)]
    }
}

impl IndexMut<(u32, u32)> for Bitmap {
    #[track_caller]
    fn index_mut(&mut self, (x, y): (u32, u32)) -> &mut Color {
        let offset = self.offset(x, y);
        &mut self.pixels_mut()[offset]
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a bitmap of {}x{}", self.size.x, self.size.y)
    }
}
