//! The visual-novel state, played as a player and a writer use it.

mod pacing;
mod rewinding;
mod staging;
mod support;
mod translation;
mod with_the_game;
