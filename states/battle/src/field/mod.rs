//! The battle as the rules see it: its units, whose turn it is, and what each side sees.

mod actions;
mod effects;
mod forecast;
mod gear;
mod happenings;
mod moves;
mod muster;
mod piece;
mod sight;
mod sync;
mod turns;

use std::cell::RefCell;
use std::ops::Index;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thornwood_components::Trigger;
use thornwood_components::grid::{Cell, CellMap, Fog, Grid, Search};
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::ecs::GameRng;
use thornwood_core::glam::Vec2;
use thornwood_core::hecs::Entity;
use thornwood_core::{Name, Result};

use self::forecast::Fork;
pub use self::forecast::{Change, Forecast, MAX_BRANCHES, Outcome};
pub use self::muster::MAX_UNITS;
pub use self::piece::Piece;
use crate::{Command, Event, Member, Refused, Roster, Rulebook, Rules, Scenario, Stats, UnitId, Verdict};

/// All of a battle that belongs to no unit: the local value `battle`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(crate) scenario: Option<Handle<Scenario>>,
    /// 0 during deployment.
    round: u32,
    side: usize,
    /// Under initiative, whose turn it is.
    active: Option<UnitId>,
    /// A halted move, and the cells that are left of it.
    halted: Option<(UnitId, Vec<Cell>)>,
    pub(crate) verdict: Option<Verdict>,
    /// How many ids have been given out.
    enlisted: u16,
    /// The round in which a unit last fell.
    last_death: u32,
    fallen: Vec<Name>,
    /// The roster's units as they were when they fell.
    lost: Vec<(Name, Member)>,
    /// The places in the plan of the happenings that are spent.
    happened: Vec<usize>,
    /// What each side sees, if there is fog.
    pub(crate) fogs: Vec<Fog>,
    /// The roster as it was before the battle.
    pub(crate) roster: Arc<Roster>,
}

impl Progress {
    /// The round, and the place in the plan of the side whose turn it is.
    pub fn turn(&self) -> (u32, usize) {
        (self.round, self.side)
    }
}

/// A battle to read, forecast and command.
///
/// It copies the units' components out of a world, with [`Field::of`] or [`Field::change`], or starts with no world at
/// all, with [`Field::start`]. `field[id]` is a unit that is known to exist; [`Field::unit`] checks.
#[derive(Clone)]
pub struct Field {
    scenario: Arc<Scenario>,
    /// The roster's living units, while they can be deployed.
    bench: Vec<Piece>,
    progress: Progress,
    /// By id. One that has fallen stays until the field is next read.
    pieces: Vec<Option<Piece>>,
    occupants: CellMap<Option<UnitId>>,
    triggers: Vec<(Entity, Trigger, Vec2)>,
    rng: GameRng,
    /// Set while the rules run only to see what would happen.
    fork: Fork,
    /// Set while the units that a side cannot see are left out.
    only_known: bool,
    events: Vec<Event>,
    /// Who has fallen, and who has hurt or healed whom, since the last command was settled.
    dying: Vec<UnitId>,
    dealings: Vec<(UnitId, UnitId)>,
    pub(crate) search: RefCell<Search>,
}

impl Index<UnitId> for Field {
    type Output = Piece;

    fn index(&self, unit: UnitId) -> &Piece {
        self.piece(unit).expect("rules are given only the ids of units that exist")
    }
}

impl Field {
    /// Starts a battle with no world, as a balancing tool does. The map's objects take no part.
    pub fn start(assets: &Assets, plan: impl Into<Handle<Scenario>>, roster: Roster, rng: GameRng) -> Result<Self> {
        let mut field = Self::muster(assets, plan.into(), roster, rng)?;
        field.open();
        Ok(field)
    }

    /// The same battle, with all its chance from now on coming from `seed`.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { rng: thornwood_core::rand::SeedableRng::seed_from_u64(seed), ..self }
    }

    /// Whether a command would be carried out, or why not.
    pub fn check(&self, command: Command) -> Result<(), Refused> {
        if self.progress.verdict.is_some() {
            return Err(Refused::Over);
        }
        let is_deploying = matches!(command, Command::Deploy(..) | Command::Begin);
        let fits = is_deploying == self.is_deploying() && (command == Command::Proceed) == self.is_halted();
        match command {
            Command::March(unit, to) => self.march_path(unit, to).map(drop),
            _ if !fits => Err(Refused::NotNow),
            Command::Deploy(name, cell) => self.check_deploy(name, cell),
            Command::Move(unit, to) => self.check_ready(unit).and_then(|()| self.move_path(unit, to).map(drop)),
            Command::Act(unit, action) => self.check_ready(unit).and_then(|()| self.check_action(unit, action)),
            Command::Equip(unit, slot) => self.check_ready(unit).and_then(|()| self.check_equip(unit, slot)),
            Command::Give(unit, slot, to) => self.check_ready(unit).and_then(|()| self.check_give(unit, slot, to)),
            Command::Begin | Command::Proceed | Command::EndTurn => Ok(()),
        }?;
        (self.rules().permits)(self, command)
    }

    /// Checks a command and carries it out. A refused one changes nothing. See [`Field::take_events`].
    pub fn command(&mut self, command: Command) -> Result<(), Refused> {
        self.check(command)?;
        match command {
            Command::Deploy(name, cell) => self.deploy(name, cell),
            Command::Begin => self.next_turn(),
            Command::Move(unit, to) => self.walk(unit, &self.move_path(unit, to)?),
            Command::Act(unit, action) => self.act(unit, action),
            Command::Equip(unit, slot) => self.equip(unit, slot.into()),
            Command::Give(unit, slot, to) => self.give(unit, slot.into(), to),
            Command::Proceed => self.proceed(),
            Command::EndTurn => self.end_turn(),
            Command::March(unit, to) => self.march(unit, self.march_path(unit, to)?),
        }
        self.settle();
        Ok(())
    }

    /// All that has happened since this was last called, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Whether an event that has yet to be taken pushes a state, which may change the battle.
    pub(crate) fn awaits_a_state(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Push(..)))
    }

    /// Adds an event for the view to show. It changes nothing.
    pub fn tell(&mut self, event: Event) {
        if !self.fork.is_open {
            self.events.push(event);
        }
    }

    /// The battle's data.
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// The rulebook.
    pub fn book(&self) -> &Rulebook {
        &self.scenario.book
    }

    /// The table of rules.
    pub fn rules(&self) -> &Rules {
        &self.scenario.rules
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.scenario.grid
    }

    /// All that belongs to no unit.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The unit with this id, if it is on the field.
    pub fn unit(&self, unit: UnitId) -> Option<&Piece> {
        self.piece(unit).filter(|piece| !piece.standing.gone)
    }

    /// The units on the field, in order of id.
    pub fn units(&self) -> impl Iterator<Item = &Piece> + Clone {
        self.pieces.iter().flatten().filter(|piece| !piece.standing.gone)
    }

    /// The first unit on the field with this name.
    pub fn named(&self, name: impl Into<Name>) -> Option<UnitId> {
        let name = name.into();
        self.units().find(|piece| piece.name == name).map(Piece::id)
    }

    /// Who stands on a cell.
    pub fn at(&self, cell: Cell) -> Option<UnitId> {
        *self.occupants.get(cell)?
    }

    /// A unit, to change it. Use [`Field::hurt`] and [`Field::heal`] for its health, so that the change is shown.
    pub fn edit(&mut self, unit: UnitId) -> &mut Piece {
        let piece = self.pieces.get_mut(usize::from(unit.0)).and_then(Option::as_mut);
        let piece = piece.expect("rules are given only the ids of units that exist");
        self.fork.remember(piece);
        piece.changed = true;
        piece
    }

    /// A unit's stats under the game's rules.
    pub fn stats(&self, unit: UnitId) -> Stats {
        (self.rules().stats)(self, unit)
    }

    /// The number of steps between two units.
    pub fn distance(&self, a: UnitId, b: UnitId) -> u32 {
        self.grid().distance(self[a].cell(), self[b].cell())
    }

    /// Whether two units may fight: their sides are at war, or one of them is confused.
    pub fn are_foes(&self, a: UnitId, b: UnitId) -> bool {
        let is_confused = |unit: UnitId| self[unit].standing.sane.is_some();
        a != b && (self.scenario.are_foes(self[a].side, self[b].side) || is_confused(a) || is_confused(b))
    }

    /// Whether a unit of this name has fallen.
    pub fn has_fallen(&self, name: Name) -> bool {
        self.progress.fallen.contains(&name)
    }

    /// How the battle ended, once it has.
    pub fn verdict(&self) -> Option<Verdict> {
        self.progress.verdict
    }

    /// A unit, even if it has left the field.
    pub(crate) fn piece(&self, unit: UnitId) -> Option<&Piece> {
        self.pieces.get(usize::from(unit.0))?.as_ref()
    }

    pub(crate) fn verdict_if_won_by(&self, side: usize) -> Verdict {
        if self.scenario.are_foes(0, side) { Verdict::Defeat } else { Verdict::Victory }
    }

    fn occupy(&mut self, cell: Cell, unit: Option<UnitId>) {
        if let Some(occupant) = self.occupants.get_mut(cell) {
            *occupant = unit;
        }
    }

    /// Moves a unit to a free cell.
    fn place(&mut self, unit: UnitId, to: Cell) {
        let from = std::mem::replace(&mut self.edit(unit).standing.cell, to);
        self.occupy(from, None);
        self.occupy(to, Some(unit));
    }

    fn remove(&mut self, unit: UnitId) {
        self.edit(unit).standing.gone = true;
        self.occupy(self[unit].cell(), None);
    }
}

fn require(holds: bool, otherwise: Refused) -> Result<(), Refused> {
    if holds { Ok(()) } else { Err(otherwise) }
}
