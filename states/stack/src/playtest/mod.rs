//! What the tools `check` and `explore` ask of a game's states, and how the states answer.
//!
//! The tools know no kit. A state tells [`Checker`] what it names, in [`State::check`](crate::State::check), and plays
//! for a [`Scout`], in [`State::scout`](crate::State::scout).

mod checker;
mod findings;
mod project;
mod scout;
mod trial;

pub use checker::{Checker, FileCheck};
pub use findings::{Finding, Passage, Severity, Survey};
pub use project::Project;
pub(crate) use project::Tools;
pub use scout::{Bot, Fit, Scout, Sighting, Way};
pub use trial::{Bout, Fate, Fighter, Patch, Trial};
