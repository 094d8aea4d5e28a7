use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::draw::Color;

/// Text whose parts differ in colour, size, weight or slant, or carry ruby.
///
/// ```
/// # use thornwood_core::text::{RichText, Span};
/// let built = RichText::from("A ").with("sharp", Span::PLAIN.bold()).with("thorn", Span::PLAIN.ruby("ow"));
/// assert_eq!(built, RichText::parse("A <b>sharp</b><ruby=ow>thorn</ruby>")?);
/// # thornwood_core::Result::<()>::Ok(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RichText {
    text: String,
    /// Each span, with the byte at which it ends.
    spans: Vec<(usize, Span)>,
}

/// How part of a [`RichText`] differs from the style that the whole is drawn in.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Span {
    /// Its colour.
    pub color: Option<Color>,
    /// Its size.
    pub size: Option<SpanSize>,
    /// Heavy letters.
    pub bold: bool,
    /// Slanted letters.
    pub italic: bool,
    /// A reading, set in small letters above it. Neighbours share it if it is one and the same `Arc`.
    pub ruby: Option<Arc<str>>,
}

/// The size of a [`Span`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpanSize {
    /// In virtual pixels.
    Pixels(f32),
    /// As a multiple of the style's size.
    Times(f32),
}

impl Hash for SpanSize {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (Self::Pixels(number) | Self::Times(number)) = self;
        (std::mem::discriminant(self), number.to_bits()).hash(hasher);
    }
}

impl Span {
    /// No different from the style.
    pub const PLAIN: Self = Self { color: None, size: None, bold: false, italic: false, ruby: None };

    /// In this colour.
    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    /// At this size.
    pub fn size(self, size: SpanSize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// In bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// In italics.
    pub fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// With this reading above it.
    pub fn ruby(self, reading: &str) -> Self {
        Self { ruby: Some(reading.into()), ..self }
    }

    /// Whether both lie under one and the same reading.
    pub(super) fn shares_ruby(&self, other: &Self) -> bool {
        self.ruby.as_ref().zip(other.ruby.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
    }
}

impl RichText {
    /// Adds `text` at the end. It is never read as markup.
    pub fn push(&mut self, text: &str, span: Span) {
        self.text.push_str(text);
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some((end, last)) if *last == span && (span.ruby.is_none() || span.shares_ruby(last)) => {
                *end = self.text.len();
            }
            _ => self.spans.push((self.text.len(), span)),
        }
    }

    /// This text with more at the end.
    pub fn with(mut self, text: &str, span: Span) -> Self {
        self.push(text, span);
        self
    }

    /// The letters alone, without readings. Byte offsets in a layout point into this.
    pub fn plain(&self) -> &str {
        &self.text
    }

    /// Each part, with its span.
    pub fn spans(&self) -> impl Iterator<Item = (&str, &Span)> {
        let starts = [0].into_iter().chain(self.spans.iter().map(|(end, _)| *end));
        starts.zip(&self.spans).map(|(start, (end, span))| (&self.text[start..*end], span))
    }
}

impl From<&str> for RichText {
    fn from(text: &str) -> Self {
        Self::default().with(text, Span::PLAIN)
    }
}

/// Borrowed text: made from a `&str`, a `&String` or a [`&RichText`](RichText).
#[derive(Clone, Copy, Debug)]
pub struct TextRef<'a> {
    pub(super) text: &'a str,
    pub(super) spans: &'a [(usize, Span)],
}

impl<'a> TextRef<'a> {
    /// The span that covers this byte.
    pub(super) fn span_at(self, byte: usize) -> &'a Span {
        static PLAIN: Span = Span::PLAIN;
        self.spans.get(self.spans.partition_point(|(end, _)| *end <= byte)).map_or(&PLAIN, |(_, span)| span)
    }
}

impl Hash for TextRef<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.text, self.spans).hash(hasher);
        self.spans.windows(2).for_each(|pair| pair[0].1.shares_ruby(&pair[1].1).hash(hasher));
    }
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for TextRef<'a> {
    fn from(text: &'a T) -> Self {
        Self { text: text.as_ref(), spans: &[] }
    }
}

impl<'a> From<&'a RichText> for TextRef<'a> {
    fn from(rich: &'a RichText) -> Self {
        Self { text: &rich.text, spans: &rich.spans }
    }
}
