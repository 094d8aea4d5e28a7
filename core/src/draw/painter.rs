use glam::{UVec2, Vec2};

use super::atlas::Atlas;
use super::sprites::SpriteBuffers;
use super::{Canvas, Color, PageId, Quad, Screen, Viewport};
use crate::Rect;
use crate::assets::Assets;
use crate::text::Typesetter;

/// As many quads as 16-bit indices can reach.
pub(crate) const QUADS_PER_BUFFER: usize = 16_384;

/// How a texture is read between its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The nearest pixel.
    Crisp,
    /// A blend of the four nearest.
    Smooth,
}

/// Holds one frame's quads, and what lasts from frame to frame: the atlas and the buffers.
pub struct Painter {
    pub(crate) screen: Screen,
    pub(crate) viewport: Viewport,
    pub(crate) background: Color,
    pub(crate) quads: Vec<Quad>,
    pub(crate) batches: Vec<Batch>,
    pub(crate) atlas: Atlas,
    pub(crate) typesetter: Typesetter,
    pub(super) sprites: SpriteBuffers,
}

/// Quads that can go to the GPU in one call. It runs from `first` to the start of the next batch.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Batch {
    pub first: usize,
    pub page: PageId,
    pub filter: Filter,
    /// A position times `scale`, plus `offset`, is in window pixels.
    pub scale: f32,
    pub offset: Vec2,
    /// In window pixels.
    pub clip: Rect,
}

impl Painter {
    /// A painter for a game with this virtual screen.
    pub fn new(screen: Screen) -> Self {
        Self {
            screen,
            viewport: screen.fit(screen.size),
            background: Color::BLACK,
            quads: Vec::new(),
            batches: Vec::new(),
            atlas: Atlas::default(),
            typesetter: Typesetter::default(),
            sprites: SpriteBuffers::default(),
        }
    }

    /// Starts a frame for a window of this size, in pixels.
    pub fn begin<'a>(&'a mut self, assets: &'a Assets, window: UVec2) -> Canvas<'a> {
        self.viewport = self.screen.fit(window);
        self.atlas.sweep(assets);
        self.atlas.glyphs.begin_frame();
        self.typesetter.begin_frame();
        let mut canvas = Canvas::new(self, assets);
        canvas.clear(Color::BLACK);
        canvas
    }

    /// The virtual screen.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Moves some loaded pictures towards the GPU, so that no one frame takes them all. Returns whether all are there.
    pub fn upload_ahead(&mut self, assets: &Assets) -> bool {
        self.atlas.place_ahead(assets)
    }

    /// Where the virtual screen lay in the last frame.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// How many quads the frame holds.
    pub fn quad_count(&self) -> usize {
        self.quads.len()
    }

    /// How many calls draw the frame: one for each change of texture, lens or clip, and for each full buffer.
    pub fn draw_calls(&self) -> usize {
        let refills = (0..self.quads.len()).step_by(QUADS_PER_BUFFER);
        self.batches.len()
            + refills.filter(|&at| self.batches.binary_search_by_key(&at, |batch| batch.first).is_err()).count()
    }
}
