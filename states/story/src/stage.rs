use serde::{Deserialize, Serialize};
use thornwood_core::Name;
use thornwood_core::assets::{Handle, Picture};

/// What stands behind the words. It says only how things should end up; the view animates the way there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stage {
    /// The picture that fills the screen.
    pub background: Option<Handle<Picture>>,
    /// How the background came in.
    pub background_change: Change,
    /// Those who stand in front of it, the farthest first.
    pub figures: Vec<Figure>,
    /// How the last figure to leave went.
    pub exit_change: Change,
    /// Whether all this is faded to black.
    pub dark: bool,
    /// How many seconds the last fade to or from black takes.
    pub dark_seconds: f32,
    /// Whether lines gather on a full page rather than replace each other in a box.
    pub full_page: bool,
}

/// A speaker on the stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// Their name in the cast.
    pub who: Name,
    /// Their picture, for the expression that they wear.
    pub picture: Handle<Picture>,
    /// Where they stand, from 0 at the left edge to 1 at the right.
    pub x: f32,
    /// How they came to look so.
    pub change: Change,
}

/// How one picture gives way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The kind.
    pub transition: Transition,
    /// How long it takes.
    pub seconds: f32,
}

/// A kind of [`Change`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transition {
    /// At once.
    Cut,
    /// The new one shows through the old.
    Dissolve,
    /// Through black.
    Fade,
    /// From the side.
    Slide,
}

impl Default for Change {
    fn default() -> Self {
        Self { transition: Transition::Dissolve, seconds: 0.4 }
    }
}

/// A jolt that leaves no mark on the stage, sent as an event with its length in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Jolt {
    Shake(f32),
    Flash(f32),
}
