//! Recording a game's inputs, and playing them back.

mod data;
mod playback;
mod recorder;

pub(crate) use recorder::Recorder;
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::Packed;
use thornwood_core::input::Input;

use crate::saves::StoredGame;

#[derive(Serialize, Deserialize)]
struct Header {
    game: String,
    /// The game's data hash.
    data: u64,
}

#[derive(Serialize, Deserialize)]
struct Body {
    start: StoredGame,
    entries: Vec<Entry>,
}

/// One thing that came from outside the game.
#[derive(Clone, Serialize, Deserialize)]
enum Entry {
    /// So many ticks with this input.
    Ticks(Box<Input>, u32),
    /// The file of a save that was loaded, since the slot will not hold it for ever.
    Load(Packed),
    /// What the game's checksum was here.
    Checksum(u64),
}
