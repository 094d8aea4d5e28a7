//! What a build without the `audio` feature has instead, so that the same game compiles.

use super::{Music, Volumes};
use crate::Result;
use crate::assets::{Asset, Assets, Loading, Media};
use crate::ecs::Events;

/// The name of a sound. This build never reads it.
pub struct Audio;

impl Asset for Audio {
    type Role = Media;
    const KIND: &'static str = "sound";

    fn load(_: &mut Loading) -> Result<Self> {
        Ok(Self)
    }
}

/// A mixer that plays nothing.
pub struct Mixer;

impl Mixer {
    /// Opens no device.
    pub fn open() -> Self {
        Self
    }

    /// Does nothing.
    pub fn set_volumes(&mut self, _: Volumes) {}

    /// Does nothing.
    pub fn hear(&mut self, _: &Events) {}

    /// Does nothing.
    pub fn update(&mut self, _: &Music, _: &Assets) {}

    /// Does nothing.
    pub fn hush(&mut self) {}

    /// Never.
    pub fn is_speaking(&self) -> bool {
        false
    }
}
