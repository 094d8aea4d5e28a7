//! The Ink crate's tests. Those that need the corpus or node are ignored by default.
#![allow(dead_code)]

mod common;
mod corpus;
mod generate;
mod oracle;
