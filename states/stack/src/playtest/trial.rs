//! A battle that can be fought many times over, on any thread.

use glam::Vec2;
use thornwood_components::grid::Cell;
use thornwood_core::Name;

/// Fights the battle once, with all its chance from a seed.
pub type Fighter = Box<dyn Fn(u64) -> Bout + Send>;

/// A battle as it is about to begin.
pub struct Trial {
    /// Its file.
    pub name: Name,
    /// Its cells.
    pub board: Vec<Patch>,
    /// Makes a fighter for one thread.
    pub fighter: Box<dyn Fn() -> Fighter>,
}

/// One cell of a [`Trial`].
#[derive(Clone, Debug)]
pub struct Patch {
    /// Which it is.
    pub cell: Cell,
    /// Its outline, in the world.
    pub corners: Vec<Vec2>,
    /// The name of its terrain.
    pub terrain: Name,
    /// What it costs to enter, or 0 if it cannot be.
    pub cost: u8,
}

/// How one run of a [`Trial`] went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bout {
    /// How it ended for the first side: `Victory`, `Defeat`, `Draw` or `Unfinished`.
    pub verdict: Name,
    /// How many rounds it took.
    pub rounds: u32,
    /// Every unit that took part.
    pub fates: Vec<Fate>,
}

/// What became of one unit in a [`Bout`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fate {
    /// Its name, with a number if an earlier unit has the same.
    pub name: String,
    /// The side that it began on.
    pub side: Name,
    /// Whether that is the first side, or an ally.
    pub is_ours: bool,
    /// Where it began.
    pub start: Cell,
    /// The round and the cell in which it fell.
    pub death: Option<(u32, Cell)>,
    /// How many fell to it.
    pub kills: u32,
    /// How much health it took from others.
    pub dealt: u32,
    /// How much health it lost.
    pub taken: u32,
}
