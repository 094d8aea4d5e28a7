use std::collections::BTreeMap;

use glam::{UVec2, uvec2};
use serde::{Deserialize, Serialize};

use super::picture::split_key;
use super::{Asset, Data, Loading, Picture, aseprite};
use crate::data::from_ron;
use crate::{Error, Name, Place, Rect, Result};

/// The frames and clips of the [`Picture`] of the same name.
///
/// An Aseprite file has its own frames, and a clip for each tag.
/// `hero.png` is one frame, unless `hero.sheet.ron` beside it cuts it by a grid, numbered row by row from 0:
///
/// ```ron
/// (
///     frame: (16, 24),
///     clips: {
///         "walk": (frames: [0, 1, 2, 3], ms: 120),
///         "attack": (frames: [4, 5, 6], ms: [60, 80, 200], play: Once, events: {1: "hit"}),
///     },
/// )
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    /// Where each frame lies in the picture, in pixels.
    pub frames: Vec<Rect>,
    /// The animations.
    pub clips: Vec<Clip>,
}

/// A named animation.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Its name.
    pub name: Name,
    /// One whole pass: a ping-pong clip is listed there and back. Never empty.
    pub frames: Vec<ClipFrame>,
    /// Whether it starts again at the end.
    pub loops: bool,
}

/// One step of a [`Clip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipFrame {
    /// The index of the frame in the sheet.
    pub frame: u16,
    /// How long it shows, in milliseconds.
    pub ms: u16,
    /// An event to send when it begins.
    pub event: Option<Name>,
}

/// How a clip runs through its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Play {
    /// Round and round.
    #[default]
    Loop,
    /// Once, staying on the last frame.
    Once,
    /// There and back, round and round.
    PingPong,
}

impl Clip {
    /// A clip that plays `frames`, of which there must be at least one.
    pub fn new(name: Name, mut frames: Vec<ClipFrame>, play: Play) -> Self {
        if play == Play::PingPong && frames.len() > 2 {
            let back: Vec<ClipFrame> = frames[1..frames.len() - 1].iter().rev().copied().collect();
            frames.extend(back);
        }
        frames.iter_mut().for_each(|frame| frame.ms = frame.ms.max(1));
        Self { name, frames, loops: play != Play::Once }
    }
}

impl Sheet {
    /// The clip called `name`.
    #[inline]
    pub fn clip(&self, name: Name) -> Option<&Clip> {
        // No early exit: in a crowd that plays many clips, the branch could not be predicted.
        let pick =
            |found, (index, clip): (usize, &Clip)| std::hint::select_unpredictable(clip.name == name, index, found);
        self.clips.get(self.clips.iter().enumerate().rev().fold(usize::MAX, pick))
    }
}

impl Asset for Sheet {
    type Role = Data;
    const KIND: &'static str = "sheet";

    fn load(loading: &mut Loading) -> Result<Self> {
        let (picture, _) = split_key(loading.name().as_str());
        let (stem, extension) = picture.rsplit_once('.').unwrap_or((picture, ""));
        if ["ase", "aseprite"].iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            return aseprite::sheet(&loading.bytes(picture)?);
        }
        let size = Picture::measure(loading, picture)?;
        let Some(file) = loading.find(&format!("{stem}.sheet.ron"))? else {
            return Ok(Self { frames: vec![Rect::at(glam::Vec2::ZERO, size.as_vec2())], clips: Vec::new() });
        };
        let (text, start) = (loading.text(&file)?, Place::start(file));
        let place_of = |word: &str| start.of(word, &text);
        let grid: GridFile = from_ron(&text, &start)?;
        let frames = grid.cut(size).map_err(|error| error.at(place_of("frame:")))?;
        let clip = |(name, clip): (&Name, &ClipFile)| {
            clip.build(*name, frames.len()).map_err(|error| error.at(place_of(&format!("\"{name}\""))))
        };
        Ok(Self { clips: grid.clips.iter().map(clip).collect::<Result<_>>()?, frames })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GridFile {
    frame: UVec2,
    /// Pixels round the whole grid.
    #[serde(default)]
    margin: u16,
    /// Pixels between frames.
    #[serde(default)]
    spacing: u16,
    #[serde(default)]
    clips: BTreeMap<Name, ClipFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClipFile {
    frames: Vec<u16>,
    ms: Durations,
    #[serde(default)]
    play: Play,
    /// By position in `frames`.
    #[serde(default)]
    events: BTreeMap<usize, Name>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`ms` takes milliseconds up to 65535, or a list of them with one for each frame")]
enum Durations {
    Same(u16),
    Each(Vec<u16>),
}

impl GridFile {
    fn cut(&self, size: UVec2) -> Result<Vec<Rect>> {
        let (margin, spacing) = (UVec2::splat(self.margin.into()), UVec2::splat(self.spacing.into()));
        let pitch = self.frame.saturating_add(spacing).max(UVec2::ONE);
        let count = (size + spacing).saturating_sub(margin) / pitch;
        if self.frame.min_element() == 0 || !(1..=u32::from(u16::MAX)).contains(&count.element_product()) {
            let (frame, size) = (self.frame, size);
            let message = format!("frames of {}x{} do not suit a picture of {}x{}", frame.x, frame.y, size.x, size.y);
            return Err(Error::new(message).help("a sheet holds 1 to 65535 frames"));
        }
        let frame = |x: u32, y: u32| Rect::at((margin + uvec2(x, y) * pitch).as_vec2(), self.frame.as_vec2());
        Ok((0..count.y).flat_map(|y| (0..count.x).map(move |x| frame(x, y))).collect())
    }
}

impl ClipFile {
    fn build(&self, name: Name, sheet_frames: usize) -> Result<Clip> {
        let count = self.frames.len();
        let durations = match &self.ms {
            Durations::Same(ms) => vec![*ms; count],
            Durations::Each(each) => each.clone(),
        };
        let fault = if !(1..=usize::from(u16::MAX / 2)).contains(&count) {
            format!("has {count} frames")
        } else if durations.len() != count {
            format!("has {count} frames but {} durations", durations.len())
        } else if let Some(frame) = self.frames.iter().find(|&&frame| usize::from(frame) >= sheet_frames) {
            format!("shows frame {frame}, but the sheet's frames are 0 to {}", sheet_frames - 1)
        } else if let Some(step) = self.events.keys().find(|&&step| step >= count) {
            format!("has an event on step {step}, but its steps are 0 to {}", count - 1)
        } else {
            let step = |(step, (&frame, ms))| ClipFrame { frame, ms, event: self.events.get(&step).copied() };
            return Ok(Clip::new(name, self.frames.iter().zip(durations).enumerate().map(step).collect(), self.play));
        };
        Err(Error::new(format!("the clip `{name}` {fault}")))
    }
}
