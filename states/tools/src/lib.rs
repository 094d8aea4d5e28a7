//! Tools for the author of a game.

mod inspector;

pub use inspector::Inspector;
