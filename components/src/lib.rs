//! The standard components, each beside its system.

pub mod grid;
