//! `asefile` blends the layers. It trusts the sizes and indices in a file, and refuses some that Aseprite writes, so
//! it is handed a checked copy with only the chunks that make pixels.

use std::io::{self, Read};

use crate::assets::Bitmap;
use crate::draw::Color;
use flate2::bufread::ZlibDecoder;
use rustc_hash::FxHashMap;

use super::{FRAME_MAGIC, HEADER, Layout, MAX_SLOTS, after, damaged, dword, frames, require, word};
use crate::{Error, Result};

const OLD_PALETTES: [u16; 2] = [0x0004, 0x0011];
const PALETTE: u16 = 0x2019;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TILESET: u16 = 0x2023;
/// How many pixels a file's cels and tilesets may hold together.
const MAX_PIXELS: u64 = 1 << 26;

/// Every frame, with its visible layers blended.
pub fn pixels(bytes: &[u8]) -> Result<Bitmap> {
    let layout = Layout::of(bytes)?;
    let file = asefile::AsepriteFile::read(checked_copy(bytes)?.as_slice())?;
    let mut all = Bitmap::new(layout.size.x, layout.size.y, Color::TRANSPARENT);
    for index in 0..file.num_frames() {
        let frame = Bitmap::from_bytes(layout.frame.x, layout.frame.y, file.frame(index).image().into_raw())?;
        all.paste(&frame, layout.corner(index));
    }
    Ok(all)
}

fn checked_copy(bytes: &[u8]) -> Result<Vec<u8>> {
    let frames = frames(bytes)?;
    let mut checker = Checker { pixel_bytes: u64::from(word(bytes, 12)? / 8), ..Checker::default() };
    let mut copy = bytes[..HEADER].to_vec();
    copy[34..36].fill(1); // Wide pixels are drawn square.
    let mut cels = FxHashMap::default();
    for (index, frame) in frames.iter().enumerate() {
        let (mut body, mut count) = (Vec::new(), 0u32);
        for &(kind, mut chunk) in &frame.chunks {
            match kind {
                LAYER => checker.layer(chunk, frames.len())?,
                TILESET => checker.tileset(chunk)?,
                CEL => {
                    // asefile cannot follow a link to a tile map, so each link becomes a copy.
                    if word(chunk, 7)? == 1 {
                        chunk = *cels.get(&(usize::from(word(chunk, 16)?), word(chunk, 0)?)).ok_or_else(damaged)?;
                    }
                    cels.insert((index, word(chunk, 0)?), chunk);
                    if !checker.cel(chunk)? {
                        continue;
                    }
                }
                PALETTE => require(dword(chunk, 8)? < u32::MAX)?,
                _ if OLD_PALETTES.contains(&kind) => {}
                _ => continue,
            }
            body.extend((chunk.len() as u32 + 6).to_le_bytes().into_iter().chain(kind.to_le_bytes()));
            body.extend(chunk);
            count += 1;
        }
        copy.extend([body.len() as u32 + 16, FRAME_MAGIC.into(), 0, count].map(u32::to_le_bytes).as_flattened());
        copy.extend(body);
    }
    Ok(copy)
}

#[derive(Default)]
struct Checker {
    pixel_bytes: u64,
    pixels: u64,
    /// For each layer, whether it can show, and its tileset.
    layers: Vec<(bool, Option<u32>)>,
    deepest_next: u16,
    /// For each tileset, how many tiles it has and the area of one.
    tilesets: FxHashMap<u32, (u32, u64)>,
}

impl Checker {
    fn layer(&mut self, chunk: &[u8], frames: usize) -> Result<()> {
        const VISIBLE: u16 = 1;
        const REFERENCE: u16 = 64;
        let depth = word(chunk, 4)?;
        require(depth <= self.deepest_next.min(64))?;
        self.deepest_next = depth + 1;
        let tileset = (word(chunk, 2)? == 2).then(|| dword(chunk, 18 + usize::from(word(chunk, 16)?))).transpose()?;
        self.layers.push((word(chunk, 0)? & (VISIBLE | REFERENCE) == VISIBLE, tileset));
        if self.layers.len() * frames > MAX_SLOTS {
            return Err(Error::new(format!("frames times layers may come to {MAX_SLOTS}")).help("split the file"));
        }
        Ok(())
    }

    fn tileset(&mut self, chunk: &[u8]) -> Result<()> {
        if dword(chunk, 4)? & 3 != 2 {
            return Err(Error::new("a tileset is kept in another file").help("embed it in this one"));
        }
        let (count, area) = (dword(chunk, 8)?, u64::from(word(chunk, 12)?) * u64::from(word(chunk, 14)?));
        require(area > 0 && self.tilesets.insert(dword(chunk, 0)?, (count, area)).is_none())?;
        let size = self.spend(u64::from(count) * area)? * self.pixel_bytes;
        unpack(after(chunk, 38 + usize::from(word(chunk, 32)?))?, size, &mut io::sink())
    }

    /// Whether the cel can show.
    fn cel(&mut self, chunk: &[u8]) -> Result<bool> {
        let &(shows, tileset) = self.layers.get(usize::from(word(chunk, 0)?)).ok_or_else(damaged)?;
        if !shows {
            return Ok(false);
        }
        let area = u64::from(word(chunk, 16)?) * u64::from(word(chunk, 18)?);
        // A link is a copy of these bytes, so they count even where the cel is small.
        self.spend(area.max(chunk.len() as u64 / 4))?;
        match word(chunk, 7)? {
            0 => require(after(chunk, 20)?.len() as u64 >= area * self.pixel_bytes)?,
            2 => unpack(after(chunk, 20)?, area * self.pixel_bytes, &mut io::sink())?,
            3 => {
                let &(count, tile_area) = tileset.and_then(|id| self.tilesets.get(&id)).ok_or_else(damaged)?;
                self.spend(area * tile_area)?;
                let (mask, mut tiles) = (dword(chunk, 22)?, Vec::new());
                unpack(after(chunk, 48)?, area * 4, &mut tiles)?;
                require(tiles.as_chunks().0.iter().all(|&tile| u32::from_le_bytes(tile) & mask < count))?;
            }
            _ => return Err(damaged()),
        }
        Ok(true)
    }

    fn spend(&mut self, pixels: u64) -> Result<u64> {
        self.pixels = self.pixels.saturating_add(pixels);
        require(matches!(self.pixel_bytes, 1 | 2 | 4))?;
        if self.pixels > MAX_PIXELS {
            return Err(Error::new("the cels hold more pixels than 8192x8192").help("merge layers, or split the file"));
        }
        Ok(pixels)
    }
}

/// Fails unless `packed` unpacks to exactly `size` bytes.
fn unpack(packed: &[u8], size: u64, into: &mut impl io::Write) -> Result<()> {
    require(io::copy(&mut ZlibDecoder::new(packed).take(size + 1), into).is_ok_and(|found| found == size))
}
