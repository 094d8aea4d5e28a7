//! The Ink crate's tests. Those that need the corpus or node are ignored by default.

mod common;
mod corpus;
mod errors;
mod game;
mod generate;
mod language;
mod mangle;
mod oracle;
mod resume;
mod translation;
