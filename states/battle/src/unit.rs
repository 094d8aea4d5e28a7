//! The components that a battle adds to an entity.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_components::Controller;
use thornwood_components::grid::Cell;
use thornwood_core::Name;

/// What commands and events call a unit. Unlike an `Entity`, it does not depend on what else was spawned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub u16);

/// An entity's stats and belongings (`"unit"`). Anything with `Health` and a `Faction` fights, with or without this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unit {
    /// What the panel shows under its name.
    pub class: Name,
    /// Its level.
    pub level: u16,
    /// Experience towards the next level.
    pub experience: u16,
    /// Its stats before equipment and statuses.
    pub stats: Stats,
    /// The chance in 100 that each stat rises at a new level. With no growth at all, it earns no experience.
    pub growth: Stats,
    /// The same for its greatest health.
    pub health_growth: i16,
    /// Its movement type, which terrain costs go by.
    pub movement: Name,
    /// Its movement points, if it is `Movable`.
    pub steps: u8,
    /// How far it sees in fog.
    pub sight: u8,
    /// What it carries. It wields the first weapon, and wears the first item for each slot.
    pub items: Vec<Carried>,
    /// The skills that it can use.
    pub skills: Vec<Name>,
    /// What ails or helps it.
    pub statuses: Vec<Affliction>,
    /// What it does when the AI plays it.
    pub behaviour: Behaviour,
    /// Numbers for a game's own rules. Forecasts and rewinds treat them like the rest.
    pub counters: BTreeMap<Name, i32>,
}

impl Default for Unit {
    fn default() -> Self {
        Self {
            class: Name::default(),
            level: 1,
            experience: 0,
            stats: Stats::default(),
            growth: Stats::default(),
            health_growth: 0,
            movement: Name::new("foot"),
            steps: 5,
            sight: 4,
            items: Vec::new(),
            skills: Vec::new(),
            statuses: Vec::new(),
            behaviour: Behaviour::Attack,
            counters: BTreeMap::new(),
        }
    }
}

impl Unit {
    /// Whether it earns experience.
    pub(crate) fn grows(&self) -> bool {
        self.growth != Stats::default() || self.health_growth != 0
    }
}

/// The numbers that combat goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    /// Adds to the damage of a weapon.
    pub strength: i16,
    /// Adds to the damage of a magic weapon, and to healing by a skill.
    pub magic: i16,
    /// Adds to the chances of a hit and of a critical.
    pub skill: i16,
    /// Avoids blows, earns follow-ups and decides initiative.
    pub speed: i16,
    /// Helps a little to hit and to avoid, and guards against criticals.
    pub luck: i16,
    /// Lessens damage.
    pub defence: i16,
    /// Lessens magic damage.
    pub resistance: i16,
}

impl Stats {
    /// Each stat with its name.
    pub fn each(&mut self) -> [(&'static str, &mut i16); 7] {
        let Self { strength, magic, skill, speed, luck, defence, resistance } = self;
        [
            ("strength", strength),
            ("magic", magic),
            ("skill", skill),
            ("speed", speed),
            ("luck", luck),
            ("defence", defence),
            ("resistance", resistance),
        ]
    }

    /// These stats with `bonus` added so many `times`.
    pub fn plus(mut self, mut bonus: Self, times: i16) -> Self {
        for ((_, stat), (_, more)) in self.each().into_iter().zip(bonus.each()) {
            *stat = stat.saturating_add(more.saturating_mul(times));
        }
        self
    }
}

/// An item in an inventory. Data gives its name, or `("name", 3)` for one that has been used three times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Carried {
    /// Its name in the rulebook.
    pub item: Name,
    /// How often it has been used.
    pub used: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "an item's name in quotes, or (name, times used)")]
enum Written {
    New(Name),
    Used(Name, u16),
}

impl From<Written> for Carried {
    fn from(written: Written) -> Self {
        match written {
            Written::New(item) => Self { item, used: 0 },
            Written::Used(item, used) => Self { item, used },
        }
    }
}

impl From<Carried> for Written {
    fn from(Carried { item, used }: Carried) -> Self {
        if used == 0 { Self::New(item) } else { Self::Used(item, used) }
    }
}

/// A status that a unit has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    /// Its name in the rulebook.
    pub status: Name,
    /// How many more of the unit's turns it lasts.
    pub turns: u16,
    /// How many times over it counts.
    pub stacks: u8,
}

/// What the AI does with a unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Behaviour {
    /// Hunts the foe, minding threats.
    #[default]
    Attack,
    /// Fights whoever it can get at without going more than so many steps from a cell, and returns there.
    Guard(Cell, u8),
    /// Never moves, and strikes what is in reach.
    Hold,
    /// Walks from cell to cell in a loop, and fights whoever it can get at.
    Patrol(Vec<Cell>),
    /// Keeps away from foes, and never starts a fight.
    Flee,
    /// Follows its wounded friends, out of harm's way.
    Heal,
    /// Makes for its side's objective.
    Seek,
    /// Charges the nearest foe, whatever the odds. Confused units do this.
    Nearest,
}

/// Where a unit stands in the battle (`"standing"`). The battle adds it; the entity's `Position` only shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// What commands call it.
    pub id: UnitId,
    /// Its cell.
    pub cell: Cell,
    /// Whether it has left the field. Its entity stays until that has been shown.
    pub gone: bool,
    /// Whether it has moved in this turn.
    pub moved: bool,
    /// Whether its turn is spent.
    pub acted: bool,
    /// Whether its name is its own, so that it can be in the roster.
    pub unique: bool,
    /// The skills that are cooling down, each with the round in which it is ready.
    pub cooling: Vec<(Name, u32)>,
    /// How many points of its patrol it has reached.
    pub waypoint: u32,
    /// Who controlled it before it was confused.
    pub sane: Option<Controller>,
}
