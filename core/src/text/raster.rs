//! Turns one glyph into pixels.

use glam::{Vec2, vec2};
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::zeno::{Fill, Join, Mask, Stroke, Style, Transform};

use super::font::Face;
use super::shape::THICKENING;
use crate::assets::{Bitmap, Picture};
use crate::draw::Color;

/// Sizes, rims and offsets are counted in this many parts of a pixel.
pub(super) const STEPS: f32 = 4.0;
/// Up to this many pixels, glyphs are fitted to the pixel rows and placed between the columns.
pub(super) const SMALL: f32 = 20.0;
/// A glyph with a longer side, which only a damaged font has, is left out.
const LONGEST_SIDE: f32 = 1000.0;
const SLANT: f32 = 0.21;

/// Everything that a glyph's pixels depend on. Lengths are in [`STEPS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub face: u64,
    pub id: u16,
    pub size: u16,
    /// How far its shape is grown, for an outline.
    pub rim: u16,
    pub shift: u8,
    pub thickened: bool,
    pub slanted: bool,
}

pub(super) struct Raster {
    /// With premultiplied alpha and a clear border.
    pub pixels: Bitmap,
    /// From the pen to the top left corner.
    pub offset: Vec2,
    /// Whether it has colours of its own, as an emoji does.
    pub colored: bool,
}

/// `None` if the glyph has no ink.
pub(super) fn rasterise(context: &mut ScaleContext, face: &Face, key: GlyphKey) -> Option<Raster> {
    let size = f32::from(key.size) / STEPS;
    let weight = face.variable.then_some(("wght", f32::from(face.weight)));
    let mut scaler = context.builder(face.outlines()).size(size).hint(size <= SMALL).variations(weight).build();
    colored(&mut scaler, key).or_else(|| plain(&mut scaler, key, size))
}

fn plain(scaler: &mut Scaler, key: GlyphKey, size: f32) -> Option<Raster> {
    let mut outline = scaler.scale_outline(key.id).filter(|outline| !outline.points().is_empty())?;
    if key.thickened {
        outline.embolden(size * THICKENING / 2.0, size * THICKENING / 8.0);
    }
    let slant = if key.slanted { SLANT } else { 0.0 };
    // Leaning about the middle of a small letter keeps it clear of its upright neighbours.
    outline.transform(&Transform::new(1.0, 0.0, slant, -1.0, f32::from(key.shift) / STEPS - slant * size / 4.0, 0.0));
    let (bounds, rim) = (outline.bounds(), f32::from(key.rim) / STEPS);
    let offset = (vec2(bounds.min.x, bounds.min.y) - rim).floor() - 1.0;
    let extent = (vec2(bounds.max.x, bounds.max.y) + rim).ceil() + 1.0 - offset;
    let (width, height) = extent.cmple(Vec2::splat(LONGEST_SIDE)).all().then_some(extent.as_uvec2())?.into();
    outline.transform(&Transform::translation(-offset.x, -offset.y));

    let cover = |style: Style| Mask::new(outline.path()).style(style).size(width, height).render().0;
    let mut coverage = cover(Fill::NonZero.into());
    if key.rim > 0 {
        let stroke = cover((*Stroke::new(rim * 2.0).join(Join::Round)).into());
        coverage.iter_mut().zip(stroke).for_each(|(inside, edge)| *inside = inside.saturating_add(edge));
    }
    let pixels: Vec<[u8; 4]> = coverage.into_iter().map(|alpha| [alpha; 4]).collect();
    Some(Raster { pixels: Bitmap::from_bytes(width, height, pixels.into_flattened()).ok()?, offset, colored: false })
}

fn colored(scaler: &mut Scaler, key: GlyphKey) -> Option<Raster> {
    let layers = scaler.scale_color_outline(key.id).map(|outline| outline.bounds());
    if layers.is_some_and(|bounds| bounds.width().max(bounds.height()) > LONGEST_SIDE) {
        return None;
    }
    let image =
        Render::new(&[Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit)]).render(scaler, key.id)?;
    let place = Some(image.placement).filter(|place| place.width.max(place.height) <= LONGEST_SIDE as u32)?;
    let picture = Picture::new(Bitmap::from_bytes(place.width, place.height, image.data).ok()?);
    let mut pixels = Bitmap::new(place.width + 2, place.height + 2, Color::TRANSPARENT);
    pixels.paste(picture.pixels(), glam::UVec2::ONE);
    Some(Raster { pixels, offset: vec2(place.left as f32, -(place.top as f32)) - 1.0, colored: true })
}
