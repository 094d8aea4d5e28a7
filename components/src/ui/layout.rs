use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How a widget is sized and placed, and how it arranges its children (`"layout"`). Alone, it is an invisible box.
///
/// Plain numbers are *points*: the screen is 720 points high and at least 960 wide, whatever its size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// Which way its children run.
    pub flow: Flow,
    /// Its width.
    pub width: Extent,
    /// Its height.
    pub height: Extent,
    /// The least width.
    pub min_width: Extent,
    /// The greatest width.
    pub max_width: Extent,
    /// Its share of the room that is left over in its parent.
    pub grow: f32,
    /// The space between its children, if not the theme's.
    pub gap: Option<f32>,
    /// The space inside its edges, across and down, if not the theme's.
    pub padding: Option<Vec2>,
    /// Where its children lie across the flow.
    pub align: Alignment,
    /// Where they lie along it.
    pub justify: Alignment,
    /// Whether children that do not fit scroll up and down. For thousands of rows, use a [`List`](super::List).
    pub scroll: bool,
    /// Whether it has the focus while nothing else does.
    pub autofocus: bool,
    /// Whether it and all inside it leave the keys and the pad to the game, as a HUD does.
    pub pointer_only: bool,
    /// For a widget with no parent, which point of it lies on the same point of the screen: (0, 0) is the top left.
    pub anchor: Vec2,
    /// Puts the anchor at this point in virtual pixels instead, or as near as keeps all of it on the screen.
    pub at: Option<Vec2>,
    /// How far a widget with no parent stays from the edges of the screen.
    pub margin: f32,
    /// Of widgets with no parent, those in higher layers are in front.
    pub layer: i8,
    /// Whether a widget with no parent dims all behind it, and takes all input from it.
    pub modal: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            flow: Flow::Column,
            width: Extent::Auto,
            height: Extent::Auto,
            min_width: Extent::Auto,
            max_width: Extent::Auto,
            grow: 0.0,
            gap: None,
            padding: None,
            align: Alignment::Fill,
            justify: Alignment::Start,
            scroll: false,
            autofocus: false,
            pointer_only: false,
            anchor: Vec2::splat(0.5),
            at: None,
            margin: 20.0,
            layer: 0,
            modal: false,
        }
    }
}

/// Which way a widget's children run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flow {
    /// Downwards.
    Column,
    /// To the right.
    Row,
    /// In rows of this many columns, all as wide.
    Grid(u8),
}

/// A width or a height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extent {
    /// What the contents need.
    Auto,
    /// In points.
    Points(f32),
    /// In multiples of the size of text, so that it grows with the player's setting.
    Em(f32),
    /// In hundredths of the room in the parent.
    Percent(f32),
}

impl From<f32> for Extent {
    fn from(points: f32) -> Self {
        Self::Points(points)
    }
}

/// Where children lie in a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alignment {
    /// At the left or the top.
    Start,
    /// In the middle.
    Center,
    /// At the right or the bottom.
    End,
    /// Stretched across the flow, or spread out along it.
    Fill,
}
