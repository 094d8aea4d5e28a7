//! One module for each subcommand, with its `Args` and a `run` that takes them.

#[cfg(feature = "ink")]
pub mod ink;
pub mod pack;
pub mod render;

/// How a subcommand ended. An error is printed as it is, and the exit status is 1.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;
