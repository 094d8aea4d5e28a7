use std::ops::{Deref, DerefMut};

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Where an entity stands, in world pixels. It derefs to a `Vec2`: `position.x += 1.0`.
///
/// A change within a tick is a move: it is drawn smoothly and crosses triggers on the way. [`Position::teleport`] is
/// not.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec2", into = "Vec2")]
pub struct Position {
    at: Vec2,
    /// Where this tick began. Every tick sets it first, so it need not be saved.
    from: Vec2,
}

impl Position {
    /// A position at rest.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { at: Vec2::new(x, y), from: Vec2::new(x, y) }
    }

    /// Jumps to `to` without passing through anything between.
    pub fn teleport(&mut self, to: Vec2) {
        *self = to.into();
    }

    /// Where it was when this tick began.
    #[inline]
    pub fn start(&self) -> Vec2 {
        self.from
    }

    /// Where to draw it, given `View::blend`.
    #[inline]
    pub fn blended(&self, blend: f32) -> Vec2 {
        self.at + (self.from - self.at) * (1.0 - blend)
    }

    pub(crate) fn moving(from: Vec2, at: Vec2) -> Self {
        Self { at, from }
    }

    #[inline]
    pub(crate) fn settle(&mut self) {
        self.from = self.at;
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl From<Vec2> for Position {
    fn from(at: Vec2) -> Self {
        Self { at, from: at }
    }
}

impl From<Position> for Vec2 {
    fn from(position: Position) -> Self {
        position.at
    }
}

impl Deref for Position {
    type Target = Vec2;

    #[inline]
    fn deref(&self) -> &Vec2 {
        &self.at
    }
}

impl DerefMut for Position {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec2 {
        &mut self.at
    }
}
