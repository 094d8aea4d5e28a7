//! The authoring tools, used as an author uses them: on the game that `thornwood new` writes, with faults planted in it.

mod check;
mod explore;
mod new;
mod rust_game;
mod saves;
mod support;
