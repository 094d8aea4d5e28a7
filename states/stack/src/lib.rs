//! States, the stack that runs them, and the [`App`] that gives it a window and a command line.
//!
//! Games depend on the `thornwood` crate, which re-exports this one.

mod app;
mod clock;
mod determinism;
mod driver;
mod game;
mod instrument;
mod launch;
mod layer;
mod local;
#[cfg(not(target_family = "wasm"))]
mod locate;
mod next;
mod order;
#[cfg(target_family = "wasm")]
mod page;
pub mod playtest;
mod preferences;
mod presenter;
mod reload;
mod replay;
mod rewind;
mod runner;
mod saves;
mod sensing;
mod setup;
mod snapshot;
mod state;
mod testing;
mod transition;
mod widgets;

pub use app::App;
pub use clock::MAX_CATCH_UP;
pub use driver::Driver;
pub use game::Game;
pub use instrument::{Instrument, Timings};
pub use launch::Options;
pub use next::{Next, Popped};
pub use order::{Answer, Order};
pub use presenter::{LoadingScreen, Presenter};
pub use rewind::{Mark, Marks, RewindExt, RewindLimits};
pub use runner::Runner;
pub use saves::{
    AUTOSAVES, Errand, Errands, MAX_SAVE_BYTES, Migration, Outcome, Part, Profile, QUICK_SLOT, Restored, SaveExt,
    SaveInfo, SaveNotice, Slot, Storage, ViewStorage,
};
pub use setup::StatesExt;
pub use snapshot::Snapshot;
pub use state::State;
pub use testing::expect_picture;
pub use transition::MAX_DEPTH;
