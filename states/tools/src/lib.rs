//! Tools for the author of a game: the inspector, [`check`] and [`explore`].
//!
//! They know no kit. Each state answers for itself, through `thornwood_stack::playtest`.

mod balance;
mod check;
mod command;
mod explore;
mod inspector;
mod subject;
mod words;

pub use check::{CheckArgs, Misfit, Report, SaveReport, check, check_saves};
pub use command::ToolsApp;
pub use explore::{Exploration, ExploreArgs, Limits, explore};
pub use inspector::Inspector;
pub use subject::{GAME_FILE, Subject};
