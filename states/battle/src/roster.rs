//! The units that last from one battle to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_components::Health;
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::data::Prefab;
use thornwood_core::hecs::World;
use thornwood_core::{Error, Name, Result};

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

impl Roster {
    /// Adds a unit for later battles, as its prefab makes it. One who has served already stays as it is.
    pub fn enlist(&mut self, assets: &Assets, name: &str, prefab: impl Into<Handle<Prefab>>) -> Result<()> {
        let (prefab, mut world) = (prefab.into(), World::new());
        let entity = world.spawn(&assets.get(prefab)?.blueprint().components);
        let (health, unit) = world.query_one_mut::<(&Health, Option<&Unit>)>(entity).map_err(|_| {
            Error::new(format!("the prefab `{}` has no `health`, so it cannot be a unit", prefab.name()))
        })?;
        let member = Member { prefab, alive: true, health: health.max, unit: unit.cloned().unwrap_or_default() };
        self.units.entry(Name::new(name)).or_insert(member);
        Ok(())
    }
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
