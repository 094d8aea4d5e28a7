//! Aseprite files, as a picture that holds every frame and as a sheet whose clips are the tags.
//!
//! `asefile` blends the layers. It trusts the sizes and indices in a file, and refuses some that Aseprite writes, so
//! it is handed a checked copy with only the chunks that make pixels.

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;
use glam::{UVec2, uvec2};
use image::{GenericImage, RgbaImage};
use rustc_hash::FxHashMap;

use super::{Clip, ClipFrame, MAX_PICTURE_SIDE, Picture, Play, Sheet};
use crate::{Error, Name, Rect, Result};

const HEADER: usize = 128;
const FRAME_MAGIC: u16 = 0xF1FA;
const OLD_PALETTES: [u16; 2] = [0x0004, 0x0011];
const PALETTE: u16 = 0x2019;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const TILESET: u16 = 0x2023;
/// How many pixels a file's cels and tilesets may hold together.
const MAX_PIXELS: u64 = 1 << 26;
/// The most that frames times layers may come to, and the most steps in all clips together.
const MAX_SLOTS: usize = 1 << 20;

pub(super) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
}

/// Where the frames lie in the picture: in rows, a pixel apart so that smoothing does not mix them.
pub(super) struct Layout {
    frame: UVec2,
    columns: u32,
    pub size: UVec2,
}

impl Layout {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let count = u32::from(word(bytes, 6)?).max(1);
        let frame = Picture::check_size(uvec2(word(bytes, 8)?.into(), word(bytes, 10)?.into()))?;
        let square = (u64::from(count) * u64::from(frame.y + 1) / u64::from(frame.x + 1)).isqrt() as u32;
        let columns = square.clamp(1, count.min((MAX_PICTURE_SIDE + 1) / (frame.x + 1)));
        let size = Picture::check_size(uvec2(columns, count.div_ceil(columns)) * (frame + 1) - 1);
        Ok(Self { frame, columns, size: size.map_err(|error| error.context("with its frames side by side"))? })
    }

    fn corner(&self, index: u32) -> UVec2 {
        uvec2(index % self.columns, index / self.columns) * (self.frame + 1)
    }
}

struct Frame<'a> {
    ms: u16,
    /// Each with its type.
    chunks: Vec<(u16, &'a [u8])>,
}

fn frames(bytes: &[u8]) -> Result<Vec<Frame<'_>>> {
    /// Takes a record that starts with its own length.
    fn take<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
        rest.split_off(..dword(rest, 0)? as usize).ok_or_else(damaged)
    }
    let mut rest = after(bytes, HEADER)?;
    let frame = |_| {
        let frame = take(&mut rest)?;
        let (mut body, mut chunks) = (after(frame, 16)?, Vec::new());
        require(word(frame, 4)? == FRAME_MAGIC)?;
        while !body.is_empty() {
            let chunk = take(&mut body)?;
            chunks.push((word(chunk, 4)?, after(chunk, 6)?));
        }
        Ok(Frame { ms: word(frame, 8)?, chunks })
    };
    require(is_aseprite(bytes) && word(bytes, 6)? > 0)?;
    (0..word(bytes, 6)?).map(frame).collect()
}

/// Reads the frames and tags without unpacking any pixels. A file with no tags gets one clip, `default`.
pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet> {
    let (frames, layout) = (frames(bytes)?, Layout::of(bytes)?);
    let step = |frame: u16| ClipFrame { frame, ms: frames[usize::from(frame)].ms, event: None };
    let (last, mut clips, mut steps) = (frames.len() as u16 - 1, Vec::new(), 0);
    for (_, tags) in frames[0].chunks.iter().filter(|(kind, _)| *kind == TAGS) {
        let mut tag = after(tags, 10)?;
        for _ in 0..word(tags, 0)? {
            let (name, next) = after(tag, 19)?.split_at_checked(word(tag, 17)?.into()).ok_or_else(damaged)?;
            let (from, to, direction, repeats) = (word(tag, 0)?, word(tag, 2)?, tag[4], word(tag, 5)?);
            let mut pass: Vec<ClipFrame> = (from.min(last)..=to.max(from).min(last)).map(step).collect();
            let (name, ping_pong) = (Name::new(&String::from_utf8_lossy(name)), direction & 2 != 0);
            let length = pass.len() * usize::from(repeats.max(2));
            steps += length;
            if steps > MAX_SLOTS || length > usize::from(u16::MAX) {
                return Err(Error::new(format!("the tag `{name}` is too long")).help("repeat it fewer times"));
            }
            if direction & 1 != 0 {
                pass.reverse();
            }
            let mut whole = pass.clone();
            // Each way of a ping-pong counts as one repeat, and starts after the frame that the last one ended on.
            for _ in 1..repeats {
                if ping_pong {
                    pass.reverse();
                }
                whole.extend(&pass[usize::from(ping_pong && pass.len() > 1)..]);
            }
            let endless = if ping_pong { Play::PingPong } else { Play::Loop };
            clips.push(Clip::new(name, whole, if repeats == 0 { endless } else { Play::Once }));
            tag = next;
        }
    }
    if clips.is_empty() {
        clips.push(Clip::new(Name::new("default"), (0..=last).map(step).collect(), Play::Loop));
    }
    let rect = |index: u16| Rect::at(layout.corner(index.into()).as_vec2(), layout.frame.as_vec2());
    Ok(Sheet { frames: (0..=last).map(rect).collect(), clips })
}

/// Every frame, with its visible layers blended.
pub(super) fn pixels(bytes: &[u8]) -> Result<RgbaImage> {
    let layout = Layout::of(bytes)?;
    let file = asefile::AsepriteFile::read(checked_copy(bytes)?.as_slice())?;
    let mut all = RgbaImage::new(layout.size.x, layout.size.y);
    for index in 0..file.num_frames() {
        let frame = RgbaImage::from_raw(layout.frame.x, layout.frame.y, file.frame(index).image().into_raw());
        all.copy_from(&frame.ok_or_else(damaged)?, layout.corner(index).x, layout.corner(index).y)?;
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

fn after(bytes: &[u8], at: usize) -> Result<&[u8]> {
    bytes.get(at..).ok_or_else(damaged)
}

fn word(bytes: &[u8], at: usize) -> Result<u16> {
    after(bytes, at)?.first_chunk().copied().map(u16::from_le_bytes).ok_or_else(damaged)
}

fn dword(bytes: &[u8], at: usize) -> Result<u32> {
    after(bytes, at)?.first_chunk().copied().map(u32::from_le_bytes).ok_or_else(damaged)
}

fn require(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged()) }
}

fn damaged() -> Error {
    Error::new("this Aseprite file is cut short or damaged").help("save it again from Aseprite")
}
