//! What `check` and `explore` need to know of a battle.

mod check;
mod scout;
mod trial;

pub(crate) use check::{check_battle, check_file};
pub(crate) use scout::scout;

/// A battle that the AI has not ended after so many rounds is given up.
const MOST_ROUNDS: u32 = 100;
