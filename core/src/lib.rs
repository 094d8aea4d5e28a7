//! The base of Thornwood: registry, snapshots, prefabs, assets, input, drawing and the platform.
//!
//! Games depend on the `thornwood` crate, which re-exports this one.

pub mod assets;
pub mod audio;
pub mod data;
pub mod draw;
pub mod ecs;
mod error;
pub mod input;
mod name;
pub mod platform;
mod rect;
pub mod settings;
pub mod strings;
pub mod text;
pub mod time;

pub use error::{Error, Place, Result};
pub use name::Name;
pub use rect::Rect;
pub use {glam, hecs, rand};
