//! Reading a game's data: RON with exact errors, and prefabs.

pub(crate) mod bridge;
mod layers;
mod prefab;
mod read;

pub(crate) use layers::find_part;
pub use layers::{Override, OverrideValue, fields_in, place_in};
pub use prefab::{Blueprint, Prefab};
pub(crate) use read::{Fault, deserialize_ron};
pub use read::{decode_text, from_ron, from_ron_leniently, to_ron};
