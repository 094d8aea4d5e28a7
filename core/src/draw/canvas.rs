use glam::Vec2;

use super::{Batch, Color, Filter, Lens, PageId, Painter, Quad, Scaling, Texture};
use crate::Rect;
use crate::assets::{Assets, Handle, Picture};
use crate::ecs::Scratch;

/// What a state draws on. Later calls cover earlier ones, and positions are in virtual pixels unless a lens is on.
pub struct Canvas<'a> {
    pub(crate) painter: &'a mut Painter,
    pub(crate) assets: &'a Assets,
    /// What only the view of the state being drawn needs: caches, tweens, particles.
    pub memory: Scratch,
    lens: Lens,
    /// In window pixels.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(painter: &'a mut Painter, assets: &'a Assets) -> Self {
        Self { clip: painter.viewport.area, painter, assets, memory: Scratch::default(), lens: Lens::SCREEN }
    }

    /// The store that pictures come from.
    pub fn assets(&self) -> &'a Assets {
        self.assets
    }

    /// The painter behind the canvas, for code that lays text out both here and in `State::sense`.
    pub fn painter(&mut self) -> &mut Painter {
        self.painter
    }

    /// The size of the virtual screen.
    pub fn size(&self) -> Vec2 {
        self.painter.screen.size.as_vec2()
    }

    /// The lens in use.
    pub fn lens(&self) -> Lens {
        self.lens
    }

    /// Window pixels to one unit of drawing, under the current lens.
    pub fn scale(&self) -> f32 {
        self.painter.viewport.scale * self.lens.zoom
    }

    /// The part of the current space that can be seen.
    pub fn visible(&self) -> Rect {
        let (scale, offset) = (self.scale(), self.offset());
        Rect { min: (self.clip.min - offset) / scale, max: (self.clip.max - offset) / scale }
    }

    /// Wipes the whole window, bars and all, to one colour.
    pub fn clear(&mut self, color: Color) {
        self.painter.background = color;
        self.painter.quads.clear();
        self.painter.batches.clear();
    }

    /// Runs `draw` with positions in a world, seen through `lens`.
    pub fn through(&mut self, lens: Lens, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.lens, lens);
        draw(self);
        self.lens = outer;
    }

    /// Runs `draw`, and keeps only what falls inside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip =
            outer.intersection(Rect { min: self.to_window(rect.min).round(), max: self.to_window(rect.max).round() });
        draw(self);
        self.clip = outer;
    }

    /// Where a picture lies in the atlas. `None` while it loads, or if it cannot.
    pub fn texture(&mut self, picture: impl Into<Handle<Picture>>) -> Option<Texture> {
        self.painter.atlas.picture(picture.into(), self.assets)
    }

    /// A number that changes when any [`Texture`] handed out so far stops being valid.
    pub fn texture_epoch(&self) -> u64 {
        self.painter.atlas.epoch
    }

    /// The filter that suits the game's [`Scaling`].
    pub fn filter(&self) -> Filter {
        match self.painter.screen.scaling {
            Scaling::Smooth => Filter::Smooth,
            Scaling::PixelPerfect => Filter::Crisp,
        }
    }

    /// Draws quads whose regions all lie on `page`.
    pub fn quads(&mut self, page: PageId, filter: Filter, quads: impl IntoIterator<Item = Quad>) {
        let first = self.painter.quads.len();
        self.painter.quads.extend(quads);
        let batch = Batch { first, page, filter, scale: self.scale(), offset: self.offset(), clip: self.clip };
        let continues = self.painter.batches.last().is_some_and(|last| Batch { first, ..*last } == batch);
        if !continues && self.painter.quads.len() > first {
            self.painter.batches.push(batch);
        }
    }

    /// A point of the current space in window pixels.
    pub fn to_window(&self, point: Vec2) -> Vec2 {
        point * self.scale() + self.offset()
    }

    fn offset(&self) -> Vec2 {
        let offset = self.painter.viewport.area.min - self.lens.origin * self.scale();
        // On whole pixels, still things stay still relative to each other while the camera glides.
        if self.filter() == Filter::Crisp { offset.round() } else { offset }
    }
}
