//! Aseprite files, as a picture that holds every frame and as a sheet whose clips are the tags.

#[cfg(feature = "aseprite")]
mod blend;

#[cfg(feature = "aseprite")]
pub(super) use blend::pixels;
use glam::{UVec2, uvec2};

use super::{Clip, ClipFrame, MAX_PICTURE_SIDE, Picture, Play, Sheet};
use crate::{Error, Name, Rect, Result};

const HEADER: usize = 128;
const FRAME_MAGIC: u16 = 0xF1FA;
const TAGS: u16 = 0x2018;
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

#[cfg(not(feature = "aseprite"))]
pub(super) fn pixels(_: &[u8]) -> Result<super::Bitmap> {
    Err(super::formats::needs_feature("aseprite"))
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
