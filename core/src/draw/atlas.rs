//! Packs pictures into shared textures, so that many draw in one call.

use std::sync::Arc;

use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, Vec2, uvec2};
use rustc_hash::FxHashMap;

use super::{Color, TexRect};
use crate::Rect;
use crate::assets::{AssetStatus, Assets, Bitmap, Handle, Picture};
use crate::text::GlyphAtlas;

const PAGE_SIDE: u32 = 2048;
/// A picture with a longer side gets a texture of its own.
const LARGEST_SHARED: u32 = 1024;
/// How much one frame of a load hands to the GPU.
const BYTES_PER_FRAME: usize = 8 << 20;

/// One texture of the atlas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PageId(pub(crate) u32);

/// Where a picture lies in the atlas. It holds until [`Canvas::texture_epoch`](super::Canvas::texture_epoch) changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texture {
    /// The page that holds it.
    pub page: PageId,
    /// Its size in pixels.
    pub size: Vec2,
    origin: Vec2,
    page_size: Vec2,
}

impl Texture {
    pub(crate) fn new(page: PageId, page_size: UVec2, origin: UVec2, size: UVec2) -> Self {
        Self { page, size: size.as_vec2(), origin: origin.as_vec2(), page_size: page_size.as_vec2() }
    }

    /// A part of the picture, given in its pixels.
    pub fn region(&self, part: Rect) -> TexRect {
        let scaled =
            |point: Vec2| ((self.origin + point.max(Vec2::ZERO).min(self.size)) * 65536.0 / self.page_size).round();
        // Drawn in by a fraction of a pixel, so that rounding never samples a neighbour: no seams at any zoom.
        let (min, max) = (scaled(part.min) + 1.0, scaled(part.max) - 1.0);
        TexRect { min: [min.x as u16, min.y as u16], max: [max.x as u16, max.y as u16] }
    }

    /// The whole picture.
    pub fn whole(&self) -> TexRect {
        self.region(Rect::at(Vec2::ZERO, self.size))
    }
}

/// What the GPU must do to match the atlas.
pub(crate) enum AtlasChange {
    Create {
        page: PageId,
        size: UVec2,
    },
    /// Pixels with premultiplied alpha.
    Write {
        page: PageId,
        at: UVec2,
        pixels: Bitmap,
    },
    /// A whole picture, straight from the store's pixels.
    Place {
        page: PageId,
        at: UVec2,
        picture: Arc<Picture>,
    },
    Delete {
        page: PageId,
    },
}

#[derive(Default)]
pub(crate) struct Atlas {
    shared_pages: Vec<(PageId, AtlasAllocator)>,
    pictures: FxHashMap<Handle<Picture>, Placed>,
    white: Option<Texture>,
    pages_made: u32,
    /// The store's revision at the last sweep.
    swept: u64,
    pub glyphs: GlyphAtlas,
    pub epoch: u64,
    pub changes: Vec<AtlasChange>,
}

struct Placed {
    texture: Texture,
    /// `None` on a page of its own.
    slot: Option<AllocId>,
    version: Option<u64>,
}

impl Atlas {
    /// Where the picture lies, once it has loaded.
    pub fn picture(&mut self, handle: Handle<Picture>, assets: &Assets) -> Option<Texture> {
        let picture = assets.media(handle)?;
        if let Some(placed) = self.pictures.get(&handle) {
            return Some(placed.texture);
        }
        let size = picture.dimensions();
        let (texture, slot) = if size.max_element() > LARGEST_SHARED {
            let page = self.create_page(size);
            self.changes.push(AtlasChange::Place { page, at: UVec2::ZERO, picture });
            (Texture::new(page, size, UVec2::ZERO, size), None)
        } else {
            let (texture, slot) = self.pack(picture);
            (texture, Some(slot))
        };
        self.pictures.insert(handle, Placed { texture, slot, version: assets.version(handle.into()) });
        Some(texture)
    }

    /// Places loaded pictures before they are drawn, up to a frame's share of them. Returns whether none is left.
    pub fn place_ahead(&mut self, assets: &Assets) -> bool {
        let mut placed = 0;
        for info in assets.list().iter().filter(|info| info.status == AssetStatus::Ready) {
            let handle = Handle::new(info.handle.name());
            if let Some(&lease) = info.holders.first().filter(|_| info.handle == handle.into())
                && !self.pictures.contains_key(&handle)
            {
                if placed >= BYTES_PER_FRAME {
                    return false;
                }
                assets.use_lease(lease);
                self.picture(handle, assets);
                placed += info.bytes;
            }
        }
        true
    }

    /// One white pixel, for shapes.
    pub fn white(&mut self) -> Texture {
        let pixel = || Arc::new(Picture::new(Bitmap::new(1, 1, Color::WHITE)));
        let white = self.white.unwrap_or_else(|| self.pack(pixel()).0);
        *self.white.insert(white)
    }

    /// Makes an empty page for the caller to manage.
    pub fn create_page(&mut self, size: UVec2) -> PageId {
        self.pages_made += 1;
        let page = PageId(self.pages_made);
        self.changes.push(AtlasChange::Create { page, size });
        page
    }

    /// Frees the pictures that the store has freed or reloaded, and the pages that this empties.
    pub fn sweep(&mut self, assets: &Assets) {
        if std::mem::replace(&mut self.swept, assets.revision()) == self.swept {
            return;
        }
        for (_, gone) in self.pictures.extract_if(|&handle, placed| assets.version(handle.into()) != placed.version) {
            let shared = self.shared_pages.iter_mut().find(|(page, _)| *page == gone.texture.page);
            match shared.zip(gone.slot) {
                Some(((_, space), slot)) => space.deallocate(slot),
                None => self.changes.push(AtlasChange::Delete { page: gone.texture.page }),
            }
            self.epoch += 1;
        }
        let emptied = self.shared_pages.extract_if(.., |(_, space)| space.is_empty());
        self.changes.extend(emptied.map(|(page, _)| AtlasChange::Delete { page }));
    }

    /// Forgets every page, since the GPU has. Pictures return as they are drawn.
    pub fn forget(&mut self) {
        *self = Self { epoch: self.epoch + 1, pages_made: self.pages_made, ..Self::default() };
    }

    fn pack(&mut self, picture: Arc<Picture>) -> (Texture, AllocId) {
        let size = picture.dimensions();
        let wanted = size2(size.x as i32 + 2, size.y as i32 + 2);
        let (page, slot) = loop {
            if let Some(found) =
                self.shared_pages.iter_mut().find_map(|(page, space)| Some((*page, space.allocate(wanted)?)))
            {
                break found;
            }
            let page = self.create_page(UVec2::splat(PAGE_SIDE));
            self.shared_pages.push((page, AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32))));
        };
        let at = uvec2(slot.rectangle.min.x as u32, slot.rectangle.min.y as u32);
        let border = border_of(picture.pixels());
        self.changes.extend(border.map(|(corner, pixels)| AtlasChange::Write { page, at: at + corner, pixels }));
        self.changes.push(AtlasChange::Place { page, at: at + 1, picture });
        (Texture::new(page, UVec2::splat(PAGE_SIDE), at + 1, size), slot.id)
    }
}

/// Four strips that repeat a picture's edge all round it, so that smoothing does not blend in its neighbours.
/// Each comes with its corner, on a grid where the picture begins at (1, 1).
fn border_of(pixels: &Bitmap) -> [(UVec2, Bitmap); 4] {
    let size = pixels.size();
    let (across, down) = (uvec2(size.x + 2, 1), uvec2(1, size.y));
    let strips =
        [(uvec2(0, 0), across), (uvec2(0, size.y + 1), across), (uvec2(0, 1), down), (uvec2(size.x + 1, 1), down)];
    strips.map(|(corner, extent)| {
        let nearest = |x, y| pixels[((corner + uvec2(x, y)).clamp(UVec2::ONE, size) - 1).into()];
        (corner, Bitmap::from_fn(extent.x, extent.y, nearest))
    })
}
