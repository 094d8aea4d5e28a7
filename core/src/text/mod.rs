//! Text: styled, shaped and wrapped in virtual pixels, then drawn at the window's own resolution.

mod breaks;
mod draw;
mod fallback;
mod font;
mod glyphs;
mod layout;
mod markup;
mod raster;
mod rich;
mod shape;
mod style;
mod typesetter;

pub use draw::TextPart;
pub use font::Font;
pub use glyphs::GLYPH_ATLAS_BYTES;
pub(crate) use glyphs::GlyphAtlas;
pub use layout::{TextLayout, TextLine};
pub use markup::escape;
pub use rich::{RichText, Span, SpanSize, TextRef};
pub use style::{Align, Outline, Shadow, TextStyle};
pub(crate) use typesetter::Typesetter;
pub use typesetter::{MAX_TEXT_BYTES, TextStats};
