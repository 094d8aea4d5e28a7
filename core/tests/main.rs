//! Tests of the core, through its public API.

mod formats;
mod gamepad;
mod reading;
#[cfg(feature = "audio")]
mod sound;
mod text;
mod text_pictures;
