//! Culls, sorts and batches sprites.

use glam::Vec2;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::atlas::Atlas;
use super::order::Order;
use super::quad::Upright;
use super::{Canvas, Color, PageId, TexRect};
use crate::Rect;
use crate::assets::{Assets, Handle, Picture, Sheet};

/// Sprites whose `y` differs by less than one part in this many of a pixel may count as level.
const DEPTH_STEPS: f32 = 8.0;
const DEPTH_BITS: u32 = 23;
const DEEPEST: f32 = (1 << DEPTH_BITS) as f32;
const RECENT: usize = 64;
const BLOCK: usize = 64;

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

/// A sprite, where it stands, and its tie-break: of two that are level, the higher is in front.
pub type Placed<'a> = (&'a Sprite, Vec2, u32);

#[derive(Default)]
pub(super) struct SpriteBuffers {
    frames: Frames,
    /// The sprites that can be seen, in the order given, and beside them what they are sorted by.
    shapes: Vec<Upright>,
    keys: Vec<u32>,
    ties: Vec<u32>,
    order: Order,
}

/// The frames of the pictures met in one pass.
#[derive(Default)]
struct Frames {
    all: Vec<Frame>,
    /// For each picture, where its frames begin in `all` and how many they are.
    spans: FxHashMap<Handle<Picture>, (u32, u32)>,
}

/// Aligned so that it never straddles two lines of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Frame {
    image: Option<Handle<Picture>>,
    number: u16,
    size: Vec2,
    region: TexRect,
    page: PageId,
}

impl Canvas<'_> {
    /// Draws one sprite now.
    pub fn sprite(&mut self, sprite: &Sprite, at: Vec2) {
        self.sprites([(sprite, at, 0)].into_iter());
    }

    /// Draws those of the sprites that can be seen: by layer, then by `y`, then by tie-break.
    pub fn sprites<'s>(&mut self, mut sprites: impl ExactSizeIterator<Item = Placed<'s>>) {
        let length = sprites.len();
        let Some(first) = sprites.next() else { return };
        let mut buffers = std::mem::take(&mut self.painter.sprites);
        let mut pass = Pass::new(&mut buffers, length, self.visible(), &mut self.painter.atlas, self.assets);
        // The query and the placing are each quicker as a loop of their own, which keeps its values in registers.
        let mut block = [first; BLOCK];
        let given = sprites.fold(1, |given, placed| {
            block[given % BLOCK] = placed;
            if given % BLOCK == BLOCK - 1 {
                pass.place(&block);
            }
            given + 1
        });
        pass.place(&block[..given % BLOCK]);
        let count = pass.count;
        self.submit(&mut buffers, count);
        self.painter.sprites = buffers;
    }

    fn submit(&mut self, SpriteBuffers { frames, shapes, keys, ties, order }: &mut SpriteBuffers, count: usize) {
        let order = order.by(&keys[..count], &ties[..count]);
        let (shapes, expand) = (&shapes[..], Upright::expander());
        let page = |index: &u32| shapes[*index as usize].page();
        let mut draw = |run: &[u32]| {
            self.quads(page(&run[0]), self.filter(), run.iter().map(move |&index| expand(shapes[index as usize])));
        };
        if count > 0 && frames.all.iter().all(|frame| frame.page == frames.all[0].page) {
            draw(order);
        } else {
            order.chunk_by(|a, b| page(a) == page(b)).for_each(draw);
        }
    }
}

/// One call's filling of the buffers.
struct Pass<'a> {
    buffers: &'a mut SpriteBuffers,
    /// How many sprites so far can be seen.
    count: usize,
    visible: Rect,
    /// The last frame seen in each slot, which spares nearly every sprite the hash map and the checks.
    recent: [Frame; RECENT],
    atlas: &'a mut Atlas,
    assets: &'a Assets,
}

impl<'a> Pass<'a> {
    fn new(
        buffers: &'a mut SpriteBuffers,
        most: usize,
        visible: Rect,
        atlas: &'a mut Atlas,
        assets: &'a Assets,
    ) -> Self {
        let SpriteBuffers { frames, shapes, keys, ties, .. } = buffers;
        let length = shapes.len().max(most);
        shapes.resize(length, Upright::default());
        keys.resize(length, 0);
        ties.resize(length, 0);
        frames.all.clear();
        frames.spans.clear();
        Self { buffers, count: 0, visible, recent: [Frame::default(); RECENT], atlas, assets }
    }

    #[inline(never)]
    fn place(&mut self, sprites: &[Placed]) {
        let Self { buffers, visible, recent, atlas, assets, .. } = self;
        let (SpriteBuffers { frames, shapes, keys, ties, .. }, visible) = (buffers, *visible);
        let (length, mut count) = (shapes.len(), self.count);
        let (shapes, keys, ties) = (&mut shapes[..], &mut keys[..length], &mut ties[..length]);
        // A whole number, so that moving the camera never reorders sprites.
        let depth_at_zero = DEEPEST * 1.5 - visible.center().y.floor() * DEPTH_STEPS;
        for (sprite, at, tie) in sprites {
            let frame = &mut recent[(sprite.image.name().scatter() + usize::from(sprite.frame)) % RECENT];
            if frame.image != Some(sprite.image) || frame.number != sprite.frame {
                let Some(found) = frames.find(sprite, atlas, assets) else { continue };
                *frame = found;
            }
            let (mut anchor, mut region) = (sprite.anchor, frame.region);
            if sprite.flip_x | sprite.flip_y {
                anchor = Vec2::select(glam::bvec2(sprite.flip_x, sprite.flip_y), 1.0 - anchor, anchor);
                region = region.flipped(sprite.flip_x, sprite.flip_y);
            }
            let size = frame.size * sprite.scale;
            let rect = Rect::at(*at - anchor * size, size);
            // Written whether or not it can be seen: a branch here could not be predicted.
            shapes[count] = Upright::new(rect, region, sprite.tint, frame.page);
            keys[count] = key(sprite.layer, at.y * DEPTH_STEPS + depth_at_zero);
            ties[count] = *tie;
            count += usize::from(rect.overlaps(visible));
        }
        self.count = count;
    }
}

/// Orders sprites by layer and then by depth. From 2^23 to 2^24 the bits of an `f32` count whole numbers, which beats
/// a checked cast.
#[inline]
fn key(layer: i8, depth: f32) -> u32 {
    let depth = if depth > DEEPEST { depth } else { DEEPEST };
    let depth = if depth < DEEPEST * 2.0 - 1.0 { depth } else { DEEPEST * 2.0 - 1.0 };
    depth.to_bits().wrapping_add_signed(i32::from(layer) << DEPTH_BITS)
}

impl Frames {
    /// `None` while its picture loads, or if it has no such frame.
    #[cold]
    fn find(&mut self, sprite: &Sprite, atlas: &mut Atlas, assets: &Assets) -> Option<Frame> {
        let (image, all) = (sprite.image, &mut self.all);
        let (first, count) = *self.spans.entry(image).or_insert_with(|| {
            let first = all.len();
            let sheet = assets.get::<Sheet>(image.cast()).map_err(|error| assets.report(error));
            if let Ok(sheet) = sheet
                && let Some(texture) = atlas.picture(image, assets)
            {
                all.extend(sheet.frames.iter().zip(0..=u16::MAX).map(|(rect, number)| Frame {
                    image: Some(image),
                    number,
                    size: rect.size(),
                    region: texture.region(*rect),
                    page: texture.page,
                }));
            }
            (first as u32, (all.len() - first) as u32)
        });
        if (1..=u32::from(sprite.frame)).contains(&count) {
            let (image, frame) = (image.name(), sprite.frame);
            assets.report(crate::Error::new(format!("`{image}` has frames 0 to {}, not {frame}", count - 1)));
        }
        all[first as usize..][..count as usize].get(usize::from(sprite.frame)).copied()
    }
}
