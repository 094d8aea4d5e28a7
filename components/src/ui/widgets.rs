//! The components that make an entity a widget. One that the player works also needs a `Name`, which is its key.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::draw::Color;
use thornwood_core::text::Align;

use super::{Skin, Text};

/// A frame behind a widget and its children (`"panel"`). Clicks do not pass through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    /// A nine-slice picture, in place of the theme's look.
    pub skin: Option<Skin>,
}

/// Text, which wraps (`"label"`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// What it says.
    pub text: Text,
    /// Which of the theme's styles it has.
    pub role: Role,
    /// Its colour, if not the theme's. High contrast overrides it.
    pub color: Option<Color>,
    /// Where its lines lie.
    pub align: Align,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Most text.
    #[default]
    Body,
    /// A small, quiet remark.
    Note,
    /// The name of a panel or a page.
    Heading,
    /// The name of the game.
    Title,
}

/// A picture, as large as fits without changing its shape (`"image"`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Image {
    /// The picture.
    pub image: Handle<Picture>,
    /// Which frame of its sheet.
    #[serde(default)]
    pub frame: u16,
    /// A colour to multiply by.
    #[serde(default)]
    pub tint: Color,
}

/// Something to press (`"button"`). If it has children, they are its face.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Button {
    /// What it says.
    pub text: Text,
    /// More, at its right end, such as a price.
    pub detail: Text,
    /// How much it stands out.
    pub emphasis: Emphasis,
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emphasis {
    /// With a frame.
    #[default]
    Normal,
    /// In the accent colour: the thing to do.
    Primary,
    /// Bare text until it has the focus, as in a title menu.
    Plain,
    /// Bare, small and quiet, as under a dialogue box.
    Small,
}

/// A switch (`"toggle"`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Toggle {
    /// Its caption.
    pub text: Text,
    /// Whether it is on.
    pub on: bool,
}

/// A number to drag (`"slider"`).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slider {
    /// Its caption.
    pub text: Text,
    /// The number.
    pub value: f32,
    /// The least value.
    pub min: f32,
    /// The greatest value.
    pub max: f32,
    /// What values differ by. With 0 the mouse can pick any, and a key moves a twentieth of the way.
    pub step: f32,
    /// What to show in place of the number.
    pub readout: Text,
}

impl Default for Slider {
    fn default() -> Self {
        Self { text: Text::default(), value: 0.0, min: 0.0, max: 1.0, step: 0.0, readout: Text::default() }
    }
}

impl Slider {
    /// The allowed value nearest to `value`.
    pub fn snap(&self, value: f32) -> f32 {
        let steps = ((value - self.min) / self.step).round();
        (if self.step > 0.0 { self.min + steps * self.step } else { value }).min(self.max).max(self.min)
    }
}

/// One of a few options, with arrows to step through them (`"stepper"`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stepper {
    /// Its caption.
    pub text: Text,
    /// The options.
    pub options: Vec<Text>,
    /// The index of the one that is chosen.
    pub selected: usize,
}

/// A gauge, such as of health (`"bar"`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bar {
    /// Its caption. If it has one, it also shows its numbers.
    pub text: Text,
    /// How full it is.
    pub value: f32,
    /// The value at which it is full.
    pub max: f32,
    /// Its colour, if not the theme's.
    pub color: Option<Color>,
}

/// Rows that scroll, one of them selected (`"list"`). Only those that show cost anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct List {
    /// The rows.
    pub rows: Rows,
    /// The index of the selected row. The list scrolls to it when it changes.
    pub selected: usize,
}

/// One row of a [`List`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// What it says. It wraps, so rows can differ in height.
    pub text: Text,
    /// More, at its right end.
    pub detail: Text,
    /// Whether it can be selected but not chosen.
    pub disabled: bool,
}

impl Row {
    /// A row with a detail.
    pub fn new(text: impl Into<Text>, detail: impl Into<Text>) -> Self {
        Self { text: text.into(), detail: detail.into(), disabled: false }
    }
}

impl<T: Into<Text>> From<T> for Row {
    fn from(text: T) -> Self {
        Self::new(text, "")
    }
}

/// A `Vec` of rows that snapshots share until it changes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rows(Arc<Vec<Row>>);

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Deref for Rows {
    type Target = Vec<Row>;

    fn deref(&self) -> &Vec<Row> {
        &self.0
    }
}

impl DerefMut for Rows {
    fn deref_mut(&mut self) -> &mut Vec<Row> {
        Arc::make_mut(&mut self.0)
    }
}

impl<R: Into<Row>> FromIterator<R> for Rows {
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        Self(Arc::new(rows.into_iter().map(Into::into).collect()))
    }
}

/// A strip of tabs (`"tabs"`). If it has children they are its pages, and only the selected one shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tabs {
    /// What each tab says.
    pub tabs: Vec<Text>,
    /// The index of the one that is open.
    pub selected: usize,
}

/// One line to type in (`"text_field"`). Enter activates it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TextField {
    /// Its caption.
    pub text: Text,
    /// What has been typed.
    pub value: String,
    /// What shows while it is empty.
    pub placeholder: Text,
    /// The most characters that it holds.
    pub limit: usize,
}

impl Default for TextField {
    fn default() -> Self {
        Self { text: Text::default(), value: String::new(), placeholder: Text::default(), limit: 32 }
    }
}

/// A hint that appears once the mouse or the focus has rested on a widget (`"tooltip"`).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tooltip(pub Text);

/// A widget and all inside it are greyed, and cannot be worked (`"disabled"`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disabled;
