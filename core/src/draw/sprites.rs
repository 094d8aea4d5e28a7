//! Culls, sorts and batches sprites.

use glam::Vec2;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::atlas::Atlas;
use super::{Canvas, Color, PageId, Quad, TexRect};
use crate::Rect;
use crate::assets::{Assets, Handle, Picture, Sheet};

/// Sprites whose `y` differs by less than one part in this many of a pixel may count as level.
const DEPTH_STEPS: f32 = 8.0;
const DEPTH_BITS: u32 = 24;

/// One frame of a picture, and how to show it. As a component it is called `Render`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprite {
    /// The picture.
    pub image: Handle<Picture>,
    /// Which frame of its [`Sheet`].
    #[serde(default)]
    pub frame: u16,
    /// The point of the frame that lies on the position: `(0, 0)` is its top left, and `(0.5, 0.5)` the default.
    #[serde(default = "middle")]
    pub anchor: Vec2,
    /// A colour to multiply by.
    #[serde(default)]
    pub tint: Color,
    /// Mirrors it left to right, about the anchor.
    #[serde(default)]
    pub flip_x: bool,
    /// Mirrors it top to bottom, about the anchor.
    #[serde(default)]
    pub flip_y: bool,
    /// Higher layers cover lower ones. Within a layer, whatever stands lower on the screen is in front.
    #[serde(default)]
    pub layer: i8,
    /// How many times its natural size it is.
    #[serde(default = "one")]
    pub scale: f32,
}

fn middle() -> Vec2 {
    Vec2::splat(0.5)
}

fn one() -> f32 {
    1.0
}

impl Sprite {
    /// The first frame of `image`, centred, in layer 0.
    pub fn new(image: impl Into<Handle<Picture>>) -> Self {
        let image = image.into();
        Self {
            image,
            frame: 0,
            anchor: middle(),
            tint: Color::WHITE,
            flip_x: false,
            flip_y: false,
            layer: 0,
            scale: 1.0,
        }
    }

    /// The same sprite on another frame.
    pub fn frame(self, frame: u16) -> Self {
        Self { frame, ..self }
    }
}

/// Takes sprites in any order. See [`Canvas::sprites`].
pub struct Sprites<'a> {
    buffers: &'a mut SpriteBuffers,
    atlas: &'a mut Atlas,
    assets: &'a Assets,
    visible: Rect,
    /// The `y` that has depth 0: a whole number, so that moving the camera never reorders sprites.
    depth_origin: f32,
}

#[derive(Default)]
pub(super) struct SpriteBuffers {
    /// For each picture seen in this pass, its span of `frames`.
    pictures: FxHashMap<Handle<Picture>, (u32, u32)>,
    frames: Vec<Frame>,
    queued: Vec<Queued>,
    /// A sort key in the high half and an index into `queued` in the low half.
    order: Vec<u64>,
    ties: Vec<u32>,
    spare: Vec<u64>,
    counts: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Frame {
    size: Vec2,
    region: TexRect,
    page: PageId,
}

#[derive(Clone, Copy)]
struct Queued {
    rect: Rect,
    region: TexRect,
    tint: Color,
    page: PageId,
}

impl Canvas<'_> {
    /// Draws one sprite now.
    pub fn sprite(&mut self, sprite: &Sprite, at: Vec2) {
        self.sprites(|sprites| sprites.add(sprite, at, 0));
    }

    /// Draws the sprites that `add` gives and that can be seen: by layer, then by `y`, then by tie-break.
    pub fn sprites(&mut self, add: impl FnOnce(&mut Sprites)) {
        let visible = self.visible();
        let mut buffers = std::mem::take(&mut self.painter.sprites);
        buffers.pictures.clear();
        buffers.frames.clear();
        buffers.queued.clear();
        buffers.order.clear();
        buffers.ties.clear();
        let depth_origin = visible.center().y.floor() - (1 << (DEPTH_BITS - 1)) as f32 / DEPTH_STEPS;
        add(&mut Sprites {
            buffers: &mut buffers,
            atlas: &mut self.painter.atlas,
            assets: self.assets,
            visible,
            depth_origin,
        });
        buffers.sort();

        let queued = |entry: &u64| &buffers.queued[*entry as u32 as usize];
        let quad = |entry: &u64| Quad::new(queued(entry).rect, queued(entry).region, queued(entry).tint);
        match buffers.frames.first().filter(|first| buffers.frames.iter().all(|frame| frame.page == first.page)) {
            Some(only) => self.quads(only.page, self.filter(), buffers.order.iter().map(quad)),
            None => {
                for run in buffers.order.chunk_by(|a, b| queued(a).page == queued(b).page) {
                    self.quads(queued(&run[0]).page, self.filter(), run.iter().map(quad));
                }
            }
        }
        self.painter.sprites = buffers;
    }
}

impl Sprites<'_> {
    /// Adds a sprite. Of two that are level, the one with the higher `tie_break` is in front.
    #[inline]
    pub fn add(&mut self, sprite: &Sprite, at: Vec2, tie_break: u32) {
        let (first, count) = match self.buffers.pictures.get(&sprite.image) {
            Some(&span) => span,
            None => self.look_up(sprite.image),
        };
        if u32::from(sprite.frame) >= count {
            return self.report_missing_frame(sprite, count);
        }
        let frame = self.buffers.frames[(first + u32::from(sprite.frame)) as usize];
        let (mut anchor, mut region) = (sprite.anchor, frame.region);
        if sprite.flip_x | sprite.flip_y {
            anchor = Vec2::select(glam::bvec2(sprite.flip_x, sprite.flip_y), 1.0 - anchor, anchor);
            region = region.flipped(sprite.flip_x, sprite.flip_y);
        }
        let size = frame.size * sprite.scale;
        let rect = Rect::at(at - anchor * size, size);
        if rect.overlaps(self.visible) {
            let depth = (((at.y - self.depth_origin) * DEPTH_STEPS) as u32).min((1 << DEPTH_BITS) - 1);
            let key = u32::from(sprite.layer as u8 ^ 0x80) << DEPTH_BITS | depth;
            self.buffers.order.push(u64::from(key) << 32 | self.buffers.queued.len() as u64);
            self.buffers.queued.push(Queued { rect, region, tint: sprite.tint, page: frame.page });
            self.buffers.ties.push(tie_break);
        }
    }

    #[cold]
    fn look_up(&mut self, image: Handle<Picture>) -> (u32, u32) {
        let frames = &mut self.buffers.frames;
        let first = frames.len();
        match self.assets.get::<Sheet>(image.cast()).map(|sheet| (sheet, self.atlas.picture(image, self.assets))) {
            Ok((sheet, Some(texture))) => {
                let frame =
                    |rect: &Rect| Frame { size: rect.size(), region: texture.region(*rect), page: texture.page };
                frames.extend(sheet.frames.iter().map(frame));
            }
            Ok((_, None)) => {}
            Err(error) => self.assets.report(error),
        }
        let span = (first as u32, (frames.len() - first) as u32);
        self.buffers.pictures.insert(image, span);
        span
    }

    #[cold]
    fn report_missing_frame(&self, sprite: &Sprite, count: u32) {
        if count > 0 {
            let (image, frame) = (sprite.image.name(), sprite.frame);
            self.assets.report(crate::Error::new(format!("`{image}` has frames 0 to {}, not {frame}", count - 1)));
        }
    }
}

impl SpriteBuffers {
    fn sort(&mut self) {
        if !self.ties.is_sorted() {
            // Sort by tie-break first, then put the real keys back: the second sort keeps that order among equals.
            for (entry, tie) in self.order.iter_mut().zip(&mut self.ties) {
                *entry = u64::from(std::mem::replace(tie, (*entry >> 32) as u32)) << 32 | u64::from(*entry as u32);
            }
            self.radix_sort();
            for entry in &mut self.order {
                *entry = u64::from(self.ties[*entry as u32 as usize]) << 32 | u64::from(*entry as u32);
            }
        }
        self.radix_sort();
    }

    /// A stable sort of `order` by its high half. It spends passes only on the range of keys that is in use.
    fn radix_sort(&mut self) {
        if self.order.len() < 256 {
            return self.order.sort_by_key(|entry| entry >> 32);
        }
        let keys = self.order.iter().map(|entry| (entry >> 32) as u32);
        let (least, most) = keys.fold((u32::MAX, 0), |(least, most), key| (key.min(least), key.max(most)));
        let bits = u32::BITS - (most - least).leading_zeros();
        let passes = bits.div_ceil((self.order.len().ilog2() + 1).min(14));
        self.spare.resize(self.order.len(), 0);
        for pass in 0..passes {
            let width = bits.div_ceil(passes);
            let digit = |entry: u64| (((entry >> 32) as u32 - least) >> (pass * width) & ((1 << width) - 1)) as usize;
            self.counts.clear();
            self.counts.resize(1 << width, 0);
            self.order.iter().for_each(|&entry| self.counts[digit(entry)] += 1);
            self.counts.iter_mut().fold(0, |before, count| before + std::mem::replace(count, before));
            for &entry in &self.order {
                let slot = &mut self.counts[digit(entry)];
                self.spare[*slot as usize] = entry;
                *slot += 1;
            }
            std::mem::swap(&mut self.order, &mut self.spare);
        }
    }
}
