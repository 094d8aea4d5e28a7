//! Drawing. A [`Canvas`] turns calls into batches of quads with no GPU at all; `platform::Gpu` then submits them.

mod atlas;
mod canvas;
mod color;
mod order;
mod painter;
mod quad;
mod rounded;
mod screen;
mod shapes;
mod sprites;

pub(crate) use atlas::{Atlas, AtlasChange};
pub use atlas::{PageId, Texture};
pub use canvas::Canvas;
pub use color::Color;
pub(crate) use painter::{Batch, QUADS_PER_BUFFER};
pub use painter::{Filter, Painter};
pub use quad::{Quad, TexRect};
pub use screen::{Lens, Scaling, Screen, Viewport};
pub use sprites::{Placed, Sprite};
