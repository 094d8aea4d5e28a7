//! The units that last from one battle to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_core::Name;
use thornwood_core::assets::Handle;
use thornwood_core::data::Prefab;

use crate::Unit;

/// The player's army: the shared value `roster`. Scripts read it by path, as in `roster.units.wren.alive`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    /// Everyone who has served, by name.
    pub units: BTreeMap<Name, Member>,
    /// Whether those who fall stay dead. Otherwise they are back for the next battle.
    pub permadeath: bool,
}

/// One unit of the [`Roster`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// What it is spawned from.
    pub prefab: Handle<Prefab>,
    /// False once it has fallen under permanent death.
    pub alive: bool,
    /// Its greatest health.
    pub health: u32,
    /// Its level, stats and belongings.
    pub unit: Unit,
}
