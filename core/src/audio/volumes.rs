use serde::{Deserialize, Serialize};

/// The player's volume settings, as positions of sliders from 0 to 1. Half way is a quarter of the amplitude.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    /// Everything.
    pub master: f32,
    /// Music.
    pub music: f32,
    /// Effects, and the sounds of entities.
    pub effects: f32,
    /// Spoken lines.
    pub voice: f32,
}

impl Volumes {
    /// Every slider at its top.
    pub const FULL: Self = Self { master: 1.0, music: 1.0, effects: 1.0, voice: 1.0 };
}

impl Default for Volumes {
    fn default() -> Self {
        Self::FULL
    }
}
