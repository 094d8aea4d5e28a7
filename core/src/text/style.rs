use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Font;
use crate::assets::Handle;
use crate::draw::Color;

/// How text looks. Lengths are in virtual pixels.
///
/// ```
/// # use thornwood_core::{draw::Color, text::TextStyle};
/// const TITLE: TextStyle = TextStyle::new(48.0).bold().centered().outline(2.0, Color::BLACK);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TextStyle {
    /// The font size: about the side of a Chinese character.
    pub size: f32,
    /// The colour. Its opacity also fades spans, outline and shadow.
    pub color: Color,
    /// A font to try before the game's own.
    pub font: Option<Handle<Font>>,
    /// Heavy letters.
    pub bold: bool,
    /// Slanted letters.
    pub italic: bool,
    /// Which point of each line lies on the position's `x`.
    pub align: Align,
    /// Which height of the text lies on the position's `y`: 0 is its top and 1 its bottom.
    pub anchor_y: f32,
    /// The width at which lines break.
    pub wrap: Option<f32>,
    /// The height of a line, as a multiple of the size.
    pub line_height: f32,
    /// A rim round each letter.
    pub outline: Option<Outline>,
    /// A copy behind the text.
    pub shadow: Option<Shadow>,
}

/// Which point of a line lies on the position where text is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Align {
    /// How far across a box the position lies: 0, 0.5 or 1.
    pub const fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// A rim round each letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outline {
    /// How far it reaches outside the letter: at most half the size.
    pub width: f32,
    /// Its colour.
    pub color: Color,
}

/// A copy of the text, behind it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shadow {
    /// How far it is moved.
    pub offset: Vec2,
    /// Its colour.
    pub color: Color,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new(24.0)
    }
}

impl TextStyle {
    /// Plain white text of this size, placed by its top left corner.
    pub const fn new(size: f32) -> Self {
        Self {
            size,
            color: Color::WHITE,
            font: None,
            bold: false,
            italic: false,
            align: Align::Left,
            anchor_y: 0.0,
            wrap: None,
            line_height: 1.3,
            outline: None,
            shadow: None,
        }
    }

    /// At another size.
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// In this colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        self.color(self.color.faded(opacity))
    }

    /// In this font, where it has the letters.
    pub fn font(self, font: impl Into<Handle<Font>>) -> Self {
        Self { font: Some(font.into()), ..self }
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// In italics.
    pub const fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// With this point of each line on the position.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With each line centred on the position, from side to side.
    pub const fn centered(self) -> Self {
        self.align(Align::Center)
    }

    /// With the text centred on the position, from top to bottom.
    pub const fn middle(self) -> Self {
        Self { anchor_y: 0.5, ..self }
    }

    /// With the text standing on the position.
    pub const fn bottom(self) -> Self {
        Self { anchor_y: 1.0, ..self }
    }

    /// Broken into lines no wider than `width`.
    pub const fn wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// With lines this many times the size apart.
    pub const fn line_height(self, line_height: f32) -> Self {
        Self { line_height, ..self }
    }

    /// With a rim.
    pub const fn outline(self, width: f32, color: Color) -> Self {
        Self { outline: Some(Outline { width, color }), ..self }
    }

    /// With a shadow.
    pub const fn shadow(self, offset: Vec2, color: Color) -> Self {
        Self { shadow: Some(Shadow { offset, color }), ..self }
    }
}
