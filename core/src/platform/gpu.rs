use glam::{UVec2, Vec2};
use miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode, PassAction, Pipeline, RenderPass,
    RenderingBackend, ShaderId, TextureAccess, TextureId, TextureParams, TextureSource, UniformsSource,
};
use rustc_hash::FxHashMap;

use super::shader::{Uniforms, new_pipeline};
use crate::Result;
use crate::assets::{Bitmap, Picture};
use crate::draw::{AtlasChange, Batch, Filter, PageId, Painter, QUADS_PER_BUFFER, Quad, Scaling};

/// Draws the frames of one [`Painter`].
pub struct Gpu {
    gl: Box<dyn RenderingBackend>,
    objects: Objects,
    /// Keeps a windowless context alive.
    #[cfg(target_os = "linux")]
    _context: Option<super::linux::OffscreenContext>,
}

/// Everything that lives in the GL context.
struct Objects {
    shader: ShaderId,
    pipeline: Pipeline,
    indices: BufferId,
    /// One for each [`QUADS_PER_BUFFER`] of a frame: refilling a buffer within a frame would wait for its draw.
    vertices: Vec<BufferId>,
    pages: FxHashMap<PageId, Page>,
    target: Option<(RenderPass, UVec2)>,
}

struct Page {
    texture: TextureId,
    size: UVec2,
    filter: Filter,
}

impl Objects {
    fn new(gl: &mut dyn RenderingBackend) -> Result<Self> {
        let (shader, pipeline) = new_pipeline(gl)?;
        let indices: Vec<u16> =
            (0..QUADS_PER_BUFFER as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|i| quad * 4 + i)).collect();
        let indices = gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices));
        Ok(Self { shader, pipeline, indices, vertices: Vec::new(), pages: FxHashMap::default(), target: None })
    }
}

impl Gpu {
    /// Draws with the GL context that is current on this thread.
    pub(super) fn new(mut gl: Box<dyn RenderingBackend>) -> Result<Self> {
        Ok(Self {
            objects: Objects::new(&mut *gl)?,
            gl,
            #[cfg(target_os = "linux")]
            _context: None,
        })
    }

    /// A GPU with no window, for tests and screenshots. A thread can use one at a time. Needs EGL, on Linux.
    pub fn offscreen() -> Result<Self> {
        #[cfg(target_os = "linux")]
        {
            let context = super::linux::OffscreenContext::new()?;
            Ok(Self { _context: Some(context), ..Self::new(Box::new(miniquad::GlContext::new()))? })
        }
        #[cfg(not(target_os = "linux"))]
        Err(crate::Error::new("drawing without a window works only on Linux"))
    }

    /// Draws the painter's frame in the window.
    pub fn present(&mut self, painter: &mut Painter) {
        self.draw(painter, None);
    }

    /// Draws the painter's frame off screen, without reading it back.
    pub fn draw_offscreen(&mut self, painter: &mut Painter) -> Result<()> {
        let target = self.target(painter.viewport.window)?;
        self.draw(painter, Some(target));
        Ok(())
    }

    /// Draws the painter's frame, and returns it with straight alpha.
    pub fn capture(&mut self, painter: &mut Painter) -> Result<Bitmap> {
        let size = painter.viewport.window;
        let target = self.target(size)?;
        self.draw(painter, Some(target));
        let mut bottom_up = vec![0; size.element_product() as usize * 4];
        self.gl.texture_read_pixels(self.gl.render_pass_texture(target), &mut bottom_up);
        let mut bytes = bottom_up.rchunks(size.x as usize * 4).collect::<Vec<_>>().concat();
        for [red, green, blue, alpha] in bytes.as_chunks_mut().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3]))
        {
            for channel in [red, green, blue] {
                *channel = ((u16::from(*channel) * 255 + u16::from(*alpha) / 2) / u16::from(*alpha)).min(255) as u8;
            }
        }
        Bitmap::from_bytes(size.x, size.y, bytes)
    }

    /// The memory that the atlas holds on the GPU, in bytes.
    pub fn texture_bytes(&self) -> u64 {
        self.objects.pages.values().map(|page| u64::from(page.size.element_product()) * 4).sum()
    }

    /// Destroys every GPU object and starts again, as after a lost context. Pictures return as they are next drawn.
    pub fn rebuild(&mut self, painter: &mut Painter) -> Result<()> {
        let old = &mut self.objects;
        old.pages.values().for_each(|page| self.gl.delete_texture(page.texture));
        old.vertices.iter().chain([&old.indices]).for_each(|&buffer| self.gl.delete_buffer(buffer));
        old.target.iter().for_each(|&(pass, _)| self.gl.delete_render_pass(pass));
        self.gl.delete_pipeline(old.pipeline);
        self.gl.delete_shader(old.shader);
        self.gl.commit_frame();
        self.objects = Objects::new(&mut *self.gl)?;
        painter.atlas.forget();
        painter.batches.clear();
        Ok(())
    }

    fn target(&mut self, size: UVec2) -> Result<RenderPass> {
        if let Some((pass, _)) = self.objects.target.take_if(|(_, old)| *old != size) {
            self.gl.delete_render_pass(pass);
            self.gl.commit_frame();
        }
        Picture::check_size(size)?;
        let make = || {
            let texture =
                self.gl.new_render_texture(TextureParams { width: size.x, height: size.y, ..Default::default() });
            (self.gl.new_render_pass(texture, None), size)
        };
        Ok(self.objects.target.get_or_insert_with(make).0)
    }

    fn draw(&mut self, painter: &mut Painter, target: Option<RenderPass>) {
        painter.atlas.changes.drain(..).for_each(|change| self.apply(change));
        for (index, quads) in painter.quads.chunks(QUADS_PER_BUFFER).enumerate() {
            if index == self.objects.vertices.len() {
                let empty = BufferSource::empty::<Quad>(QUADS_PER_BUFFER);
                self.objects.vertices.push(self.gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, empty));
            }
            self.gl.buffer_update(self.objects.vertices[index], BufferSource::slice(quads));
        }
        let [red, green, blue, alpha] = painter.background.to_array().map(|channel| f32::from(channel) / 255.0);
        let color = Some((red * alpha, green * alpha, blue * alpha, alpha));
        self.gl.begin_pass(target, PassAction::Clear { color, depth: None, stencil: None });
        self.gl.apply_pipeline(&self.objects.pipeline);
        let ends = painter.batches.iter().skip(1).map(|next| next.first).chain([painter.quads.len()]);
        for (batch, end) in painter.batches.iter().zip(ends) {
            self.draw_batch(batch, end, painter.viewport.window.as_vec2(), painter.screen.scaling);
        }
        self.gl.end_render_pass();
        self.gl.commit_frame();
    }

    fn draw_batch(&mut self, batch: &Batch, end: usize, window: Vec2, scaling: Scaling) {
        let Some(page) = self.objects.pages.get_mut(&batch.page) else { return };
        if std::mem::replace(&mut page.filter, batch.filter) != batch.filter {
            let filter = if batch.filter == Filter::Crisp { FilterMode::Nearest } else { FilterMode::Linear };
            self.gl.texture_set_filter(page.texture, filter, MipmapFilterMode::None);
        }
        let (clip, size) = (batch.clip, batch.clip.size());
        self.gl.apply_scissor_rect(clip.min.x as i32, (window.y - clip.max.y) as i32, size.x as i32, size.y as i32);
        self.gl.apply_uniforms(UniformsSource::table(&Uniforms {
            to_window: [batch.offset.x, batch.offset.y, batch.scale, f32::from(scaling == Scaling::PixelPerfect)],
            to_clip: [2.0 / window.x, -2.0 / window.y],
        }));
        let mut next = batch.first;
        while next < end {
            let (buffer, first) = (next / QUADS_PER_BUFFER, next % QUADS_PER_BUFFER);
            let count = (end - next).min(QUADS_PER_BUFFER - first);
            self.gl.apply_bindings_from_slice(&[self.objects.vertices[buffer]], self.objects.indices, &[page.texture]);
            self.gl.draw(first as i32 * 6, count as i32 * 6, 1);
            next += count;
        }
    }

    fn apply(&mut self, change: AtlasChange) {
        match change {
            AtlasChange::Create { page, size } => {
                let params = TextureParams { width: size.x, height: size.y, ..TextureParams::default() };
                let texture = self.gl.new_texture(TextureAccess::Static, TextureSource::Empty, params);
                self.objects.pages.insert(page, Page { texture, size, filter: Filter::Smooth });
            }
            AtlasChange::Place { page, at, picture } => self.write(page, at, picture.pixels()),
            AtlasChange::Write { page, at, pixels } => self.write(page, at, &pixels),
            AtlasChange::Delete { page } => {
                if let Some(page) = self.objects.pages.remove(&page) {
                    self.gl.delete_texture(page.texture);
                    // miniquad caches bindings by GL name, and the next texture may be given this one's.
                    self.gl.commit_frame();
                }
            }
        }
    }

    fn write(&mut self, page: PageId, at: UVec2, pixels: &Bitmap) {
        if let Some(page) = self.objects.pages.get(&page) {
            let (width, height) = (pixels.size().x as i32, pixels.size().y as i32);
            self.gl.texture_update_part(page.texture, at.x as i32, at.y as i32, width, height, pixels.bytes());
        }
    }
}
