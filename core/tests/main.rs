//! Tests of the core, through its public API.

mod formats;
mod gamepad;
mod reading;
#[cfg(feature = "audio")]
mod sound;
mod text;
mod text_pictures;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
