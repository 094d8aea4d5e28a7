//! Keeps rasterised glyphs on a fixed number of atlas pages.

use etagere::{AllocId, Allocation, AtlasAllocator, size2};
use glam::{UVec2, Vec2, uvec2};
use rustc_hash::FxHashMap;
use swash::scale::ScaleContext;

use super::font::Face;
use super::raster::{GlyphKey, Raster, rasterise};
use crate::draw::{Atlas, AtlasChange, PageId, Quad, TexRect, Texture};
use crate::{Error, Rect, Result};

const PAGE_SIDE: u32 = 1024;
const PAGE_BYTES: u64 = PAGE_SIDE as u64 * PAGE_SIDE as u64 * 4;
/// The most GPU memory that glyphs take. When it is full, those that the frame has not drawn make way.
pub const GLYPH_ATLAS_BYTES: u64 = 8 * PAGE_BYTES;
/// Glyphs with no ink take no room on a page, so their number needs a limit of its own.
const MAX_GLYPHS: usize = 1 << 17;

#[derive(Default)]
pub(crate) struct GlyphAtlas {
    pages: Vec<(PageId, AtlasAllocator)>,
    /// Each glyph, with the frame that last drew it.
    known: FxHashMap<GlyphKey, (Option<PlacedGlyph>, u64)>,
    context: ScaleContext,
    frame: u64,
    /// Whether this frame has already evicted all that it can.
    evicted: bool,
    /// Whether this frame ran out of room even so.
    overflowed: bool,
    pub(super) rasterised: u64,
    /// A buffer that drawing reuses.
    pub(super) quads: Vec<(PageId, Quad)>,
}

#[derive(Clone, Copy)]
pub(super) struct PlacedGlyph {
    pub page: PageId,
    pub region: TexRect,
    /// In pixels from the pen.
    pub rect: Rect,
    pub colored: bool,
    slot: AllocId,
}

impl GlyphAtlas {
    pub fn begin_frame(&mut self) {
        (self.frame, self.evicted, self.overflowed) = (self.frame + 1, false, false);
        if self.known.len() > MAX_GLYPHS {
            self.evict();
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.pages.len() as u64 * PAGE_BYTES
    }

    /// Fails if this frame has left glyphs out.
    pub(super) fn check_room(&self) -> Result<()> {
        if self.overflowed {
            return Err(Error::new("one frame draws more text than the glyph atlas holds").help("use fewer sizes"));
        }
        Ok(())
    }

    /// Pages are written before a frame is drawn, so what it has already used must stay.
    fn evict(&mut self) {
        for (_, (gone, _)) in self.known.extract_if(|_, (_, used)| *used != self.frame) {
            if let Some(gone) = gone
                && let Some((_, space)) = self.pages.iter_mut().find(|(page, _)| *page == gone.page)
            {
                space.deallocate(gone.slot);
            }
        }
    }
}

impl Atlas {
    /// Where a glyph lies. `None` if it has no ink, or there is no room.
    #[inline]
    pub(in crate::text) fn glyph(&mut self, face: &Face, key: GlyphKey) -> Option<PlacedGlyph> {
        match self.glyphs.known.get_mut(&key) {
            Some((placed, used)) => {
                *used = self.glyphs.frame;
                *placed
            }
            None if self.glyphs.overflowed => None,
            None => self.add_glyph(face, key),
        }
    }

    #[cold]
    fn add_glyph(&mut self, face: &Face, key: GlyphKey) -> Option<PlacedGlyph> {
        self.glyphs.rasterised += 1;
        let placed = match rasterise(&mut self.glyphs.context, face, key) {
            Some(raster) => Some(self.place_glyph(raster)?),
            None => None,
        };
        self.glyphs.known.insert(key, (placed, self.glyphs.frame));
        placed
    }

    fn place_glyph(&mut self, Raster { pixels, offset, colored }: Raster) -> Option<PlacedGlyph> {
        let size = pixels.size();
        let (page, slot) = self.room_for_glyph(size)?;
        let at = uvec2(slot.rectangle.min.x as u32, slot.rectangle.min.y as u32);
        self.changes.push(AtlasChange::Write { page, at, pixels });
        // The border is left out of the quad. It is there for smoothing to read.
        let inner = Rect::at(Vec2::ZERO, size.as_vec2()).grown(Vec2::NEG_ONE);
        let region = Texture::new(page, UVec2::splat(PAGE_SIDE), at, size).region(inner);
        Some(PlacedGlyph { page, region, rect: inner.moved(offset), colored, slot: slot.id })
    }

    fn room_for_glyph(&mut self, size: UVec2) -> Option<(PageId, Allocation)> {
        let wanted = size2(size.x as i32, size.y as i32);
        loop {
            let found = self.glyphs.pages.iter_mut().find_map(|(page, space)| Some((*page, space.allocate(wanted)?)));
            if found.is_some() {
                return found;
            } else if self.glyphs.bytes() < GLYPH_ATLAS_BYTES {
                let page = self.create_page(UVec2::splat(PAGE_SIDE));
                self.glyphs.pages.push((page, AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32))));
            } else if !std::mem::replace(&mut self.glyphs.evicted, true) {
                self.glyphs.evict();
            } else {
                self.glyphs.overflowed = true;
                return None;
            }
        }
    }
}
