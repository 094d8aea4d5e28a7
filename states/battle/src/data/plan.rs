//! One battle, as its designer writes it.

use serde::{Deserialize, Serialize};
use thornwood_components::grid::Cell;
use thornwood_components::{Allegiance, Controller, Map};
use thornwood_core::Name;
use thornwood_core::assets::Handle;
use thornwood_core::audio::Audio;
use thornwood_core::data::Prefab;
use thornwood_core::draw::Color;

use crate::{Behaviour, Carried, Effect};

/// A battle's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The Tiled map. Its objects that have `Health` and a `Faction` fight too.
    pub map: Handle<Map>,
    /// The file of the [`Rulebook`](crate::Rulebook), if any.
    #[serde(default)]
    pub rules: Option<String>,
    /// What plays during the battle. The music before it comes back afterwards.
    #[serde(default)]
    pub music: Option<Handle<Audio>>,
    /// Who takes part, in the order of their turns. The result is told from the first side's point of view.
    pub sides: Vec<Side>,
    /// Who is there at the start.
    #[serde(default)]
    pub units: Vec<Placement>,
    /// The cells on which the first side arranges its roster before the first turn.
    #[serde(default)]
    pub deploy: Vec<Cell>,
    /// What happens along the way.
    #[serde(default)]
    pub events: Vec<Happening>,
    /// How turns are taken.
    #[serde(default)]
    pub turns: Turns,
    /// Whether each side knows only what it and its allies see.
    #[serde(default)]
    pub fog: bool,
    /// Whether square cells have eight neighbours.
    #[serde(default)]
    pub diagonals: bool,
    /// The round after which the battle is a draw.
    #[serde(default)]
    pub last_round: Option<u32>,
    /// How often the turnwheel can be used. The default is without limit.
    #[serde(default)]
    pub turnwheel: Option<u32>,
    /// Whether the game can still be rewound into the battle once it is over.
    #[serde(default)]
    pub rewindable: bool,
}

/// How turns are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turns {
    /// Each side moves all its units, in any order.
    #[default]
    Sides,
    /// Each unit moves once a round, the fastest first.
    Initiative,
}

/// A faction in a battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    /// The `Faction` of its units.
    pub faction: Name,
    /// Who plays it.
    #[serde(default)]
    pub player: Player,
    /// The sides that it is at peace with, shares sight with and wins with.
    #[serde(default)]
    pub allies: Vec<Name>,
    /// It wins by any one of these. The default is `[Rout]`.
    #[serde(default = "rout")]
    pub goals: Vec<Goal>,
    /// It loses if any of these units falls.
    #[serde(default)]
    pub must_live: Vec<Name>,
    /// The colour of its bars and banner. The default goes by its place in the list.
    #[serde(default)]
    pub color: Option<Color>,
}

fn rout() -> Vec<Goal> {
    vec![Goal::Rout]
}

impl Side {
    pub(crate) fn allegiance(&self) -> Allegiance<'_> {
        Allegiance { faction: Some(self.faction), allies: &self.allies }
    }
}

/// Who plays a [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    /// The computer.
    #[default]
    Ai,
    /// Whoever is at the controls. Two such sides make a hot-seat game.
    Person,
    /// The person in this seat of a networked game.
    Seat(u8),
}

/// A way for a [`Side`] to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// No foe is left. A side that is at war with no one never meets this.
    Rout,
    /// One of its units seizes this cell.
    Seize(Cell),
    /// So many rounds have passed.
    Survive(u32),
    /// The unit of this name stands on this cell. If it falls, the side loses.
    Escort(Name, Cell),
    /// The unit of this name has fallen.
    Boss(Name),
}

/// A unit to put on the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// What it is.
    pub prefab: Handle<Prefab>,
    /// Where it stands. A reinforcement takes the nearest free cell.
    pub at: Cell,
    /// A name of its own. On the first side, that makes it a member of the roster.
    #[serde(default)]
    pub name: Option<Name>,
    /// Its side, in place of the prefab's `faction`.
    #[serde(default)]
    pub side: Option<Name>,
    /// What the AI does with it, in place of the prefab's.
    #[serde(default)]
    pub behaviour: Option<Behaviour>,
    /// Who controls it, in place of its side's player.
    #[serde(default)]
    pub controller: Option<Controller>,
    /// Items besides the prefab's.
    #[serde(default)]
    pub items: Vec<Carried>,
    /// Skills besides the prefab's.
    #[serde(default)]
    pub skills: Vec<Name>,
}

/// Something that happens in a battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    /// What sets it off.
    pub when: When,
    /// What it does, in order.
    pub then: Vec<Deed>,
    /// Whether it can happen more than once.
    #[serde(default)]
    pub repeats: bool,
}

/// What sets a [`Happening`] off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// This round begins. The first is 1.
    Round(u32),
    /// This side's turn begins in this round.
    Turn(u32, Name),
    /// The unit of this name falls.
    Death(Name),
    /// A unit steps into a `Trigger` of this name, which halts its move until the happening is over.
    Trigger(Name),
    /// A unit of this side steps onto this cell, likewise.
    Step(Name, Cell),
    /// The first of these units talks to the second. This is what allows the command.
    Talk(Name, Name),
}

/// One step of a [`Happening`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Deed {
    /// Pushes the state of this name, with these fields in RON.
    Push(String, String),
    /// Brings reinforcements.
    Spawn(Vec<Placement>),
    /// The unit of this name goes over to this side.
    Join(Name, Name),
    /// The unit of this name changes its behaviour.
    Behave(Name, Behaviour),
    /// The unit that set it off gets this item.
    Give(Name),
    /// The unit that set it off undergoes this effect.
    Affect(Effect),
    /// This side wins.
    Win(Name),
}
