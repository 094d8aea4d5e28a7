//! Tools for the author of a game: the inspector, [`check()`], [`explore()`] and `bundle`.
//!
//! They know no kit. Each state answers for itself, through `thornwood_stack::playtest`.

mod balance;
#[cfg(not(target_family = "wasm"))]
mod bundle;
mod check;
mod command;
mod explore;
mod inspector;
mod subject;
mod words;

#[cfg(not(target_family = "wasm"))]
pub use bundle::BundleArgs;
pub use check::{CheckArgs, Misfit, Report, SaveReport, check, check_saves};
pub use command::ToolsApp;
pub use explore::{Exploration, ExploreArgs, Limits, explore};
pub use inspector::Inspector;
pub use subject::{GAME_FILE, Subject};
