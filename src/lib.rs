//! A framework for 2D tactics games, visual novels and games that are both.

#[cfg(feature = "ink")]
pub use thornwood_ink as ink;
