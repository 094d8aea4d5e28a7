//! All that can be asked of a battle, why it may be refused, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};
use thornwood_components::Refusal;
use thornwood_components::grid::Cell;
use thornwood_core::Name;

use crate::{Stats, UnitId};

/// The only way in which a battle changes. Players, the AI, scripts and peers all send these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Before the first turn, puts the roster's unit of this name on a deployment cell, in place of whoever is there.
    Deploy(Name, Cell),
    /// Ends deployment.
    Begin,
    /// Moves a unit by the cheapest path.
    Move(UnitId, Cell),
    /// Spends a unit's turn.
    Act(UnitId, Action),
    /// Wields or wears the item at this place in the inventory. It costs nothing.
    Equip(UnitId, u8),
    /// Hands the item at this place to a neighbour on the same side. It costs the unit's move.
    Give(UnitId, u8, UnitId),
    /// Goes on with a move that a happening halted.
    Proceed,
    /// Ends the turn of the side, or under initiative of the unit.
    EndTurn,
    /// Walks a unit any distance, out of turn and setting nothing off. It is for scripts: players may not send it.
    March(UnitId, Cell),
}

/// What a unit spends its turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Attacks with the weapon at this place in the inventory or, with `None`, as it is.
    Attack(UnitId, Option<u8>),
    /// Aims a skill at a cell.
    Skill(Name, Cell),
    /// Aims the item at this place in the inventory at a cell.
    Item(u8, Cell),
    /// Shoves a neighbour one cell away.
    Push(UnitId),
    /// Talks to a neighbour.
    Talk(UnitId),
    /// Takes the objective that it stands on.
    Seize,
    /// Does nothing.
    Wait,
}

/// Why a [`Command`] is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refused {
    /// The battle is over.
    Over,
    /// The command does not belong to this stage: deployment, play, or a halted move.
    NotNow,
    /// No such unit is on the field, as far as the side knows.
    NoSuchUnit,
    /// It is not this unit's turn.
    NotItsTurn,
    /// The unit has moved.
    AlreadyMoved,
    /// The unit has acted.
    AlreadyActed,
    /// The unit cannot get to the cell, or stop there.
    Unreachable,
    /// The blow is refused, for the same reasons as in real time.
    Attack(Refusal),
    /// The unit has no such item, or it cannot be used so.
    NoSuchItem,
    /// The unit has no such skill.
    NoSuchSkill,
    /// The skill is cooling down.
    CoolingDown,
    /// The target is too near or too far.
    OutOfReach,
    /// There is no one there for it to affect.
    NoTarget,
    /// The target is rooted, or has no room behind it.
    CannotPush,
    /// The two have nothing to say.
    NothingToSay,
    /// The unit does not stand on its side's objective.
    NothingToSeize,
    /// The receiver can carry no more.
    InventoryFull,
    /// A rule of the game's own forbids it.
    Custom(Name),
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Over => "the battle is over",
            Self::NotNow => "that cannot be done at this stage of the battle",
            Self::NoSuchUnit => "there is no such unit",
            Self::NotItsTurn => "it is not that unit's turn",
            Self::AlreadyMoved => "the unit has already moved",
            Self::AlreadyActed => "the unit has already acted",
            Self::Unreachable => "the unit cannot get there",
            Self::Attack(refusal) => return refusal.fmt(f),
            Self::NoSuchItem => "the unit has no such item",
            Self::NoSuchSkill => "the unit has no such skill",
            Self::CoolingDown => "the skill is not ready",
            Self::OutOfReach => "the target is out of reach",
            Self::NoTarget => "there is no one there for it to affect",
            Self::CannotPush => "the target cannot be pushed",
            Self::NothingToSay => "the two have nothing to say",
            Self::NothingToSeize => "there is nothing to seize here",
            Self::InventoryFull => "the receiver can carry no more",
            Self::Custom(name) => name,
        })
    }
}

impl std::error::Error for Refused {}

/// Something that a command brought about. The view plays these back in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// This round has come to this side. Under initiative it is sent once a round, with no side.
    Phase(u32, Option<Name>),
    /// Under initiative, a unit's turn began.
    Turn(UnitId),
    /// A unit came onto the field.
    Appeared(UnitId),
    /// A unit left the field alive.
    Left(UnitId),
    /// A unit walked along these cells, of which the first is where it stood.
    Moved(UnitId, Vec<Cell>),
    /// A unit ran into a hidden foe, which ends its turn.
    Ambushed(UnitId),
    /// A unit was pushed, or placed, from one cell to another.
    Slid(UnitId, Cell, Cell),
    /// The first unit swung at the second.
    Struck(UnitId, UnitId, Hit),
    /// A unit used the skill or item of this name.
    Used(UnitId, Name),
    /// A unit's health went from the one amount to the other.
    Health(UnitId, u32, u32),
    /// A unit got a status.
    Afflicted(UnitId, Name),
    /// A unit lost a status.
    Recovered(UnitId, Name),
    /// A unit's item was used up.
    Spent(UnitId, Name),
    /// A unit got an item.
    Received(UnitId, Name),
    /// A unit fell.
    Died(UnitId),
    /// A unit earned experience.
    Earned(UnitId, u16),
    /// A unit reached this level, with these gains in stats and in health.
    Levelled(UnitId, u16, Stats, u16),
    /// A unit went over to this side.
    Joined(UnitId, Name),
    /// The state of this name is to be pushed, with these fields.
    Push(String, String),
    /// The battle is over.
    Ended(Verdict),
}

/// How a blow landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hit {
    /// It did not.
    Miss,
    /// As usual.
    Normal,
    /// With its damage multiplied.
    Critical,
}

/// How a battle ended for its first side. The state pops with this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It or an ally met a goal.
    Victory,
    /// A foe met a goal, or it lost a unit that must live, or all of them.
    Defeat,
    /// The last round passed.
    Draw,
}
