//! The tactics state: a turn-based battle from a Tiled map and RON data.
//!
//! A battle changes only by a [`Command`], which a [`Field`] checks and turns into [`Event`]s. The [`Battle`] state
//! plays those back and takes the player's orders. [`BattleApp::battles`] registers it all.

pub mod ai;
mod audience;
mod command;
mod data;
mod field;
mod play;
mod playback;
mod playtest;
mod roster;
pub mod rules;
mod sounds;
mod state;
mod unit;
mod view;

pub use command::*;
pub use data::*;
pub use field::*;
pub use roster::{Member, Roster};
pub use rules::{Blow, Rules};
pub use state::{Battle, BattleApp};
pub use unit::*;
