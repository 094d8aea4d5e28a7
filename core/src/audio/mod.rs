//! Sound. Rules only say what should be heard, as a saved [`Music`] and as events; a [`Mixer`] makes it so.
//!
//! So a game with no window, or ticks that are run again, make no sound and load none.

mod cues;
mod volumes;

#[cfg(feature = "audio")]
mod asset;
#[cfg(feature = "audio")]
mod decode;
#[cfg(feature = "audio")]
mod mixer;
#[cfg(feature = "audio")]
mod output;
#[cfg(feature = "audio")]
mod playback;
#[cfg(not(feature = "audio"))]
mod silent;

pub use cues::{Ambience, Effect, Music, Voice, copy_cues};
#[cfg(not(feature = "audio"))]
pub use silent::{Audio, Mixer};
pub use volumes::Volumes;
#[cfg(feature = "audio")]
pub use {asset::Audio, mixer::Mixer, output::Output};
