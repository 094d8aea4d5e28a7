//! Runs the real rules down every branch of chance, and puts everything back after each.

use thornwood_components::grid::Cell;
use thornwood_core::rand::RngExt;

use super::{Field, Piece, require};
use crate::{Action, Affliction, Command, Refused, UnitId};

/// How many branches of chance one forecast follows.
pub const MAX_BRANCHES: u32 = 1 << 16;
/// How many rolls one branch may make. Later ones fail, so that a rule that rolls until it misses still ends.
const MAX_ROLLS: usize = 256;

/// A run of the rules that will be taken back.
#[derive(Clone, Default)]
pub(super) struct Fork {
    pub is_open: bool,
    /// A copy of each unit from before its first change.
    before: Vec<Piece>,
    /// How this branch's rolls come out.
    rolls: Vec<bool>,
    rolled: usize,
    odds: f64,
}

impl Fork {
    pub fn remember(&mut self, piece: &Piece) {
        if self.is_open && self.before.iter().all(|known| known.id() != piece.id()) {
            self.before.push(piece.clone());
        }
    }

    /// Sets up the next branch, depth first. False if there is none.
    fn turn(&mut self) -> bool {
        while self.rolls.pop_if(|roll| !*roll).is_some() {}
        self.rolls.last_mut().map(|last| *last = false).is_some()
    }
}

/// All that an action may come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The different outcomes, likeliest first. Their odds add up to 1 if it is complete.
    pub outcomes: Vec<Outcome>,
    /// False if there were more than [`MAX_BRANCHES`].
    pub is_complete: bool,
}

/// One way for an action to end.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How likely it is, from 0 to 1.
    pub odds: f64,
    /// The units whose health, cell or statuses differ afterwards, in order of id.
    pub changes: Vec<Change>,
}

/// A unit after an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Who it is.
    pub unit: UnitId,
    /// The health that it has left.
    pub health: u32,
    /// Where it stands.
    pub cell: Cell,
    /// Its statuses.
    pub statuses: Vec<Affliction>,
}

impl Change {
    /// A unit as it is.
    pub fn of(piece: &Piece) -> Self {
        let statuses = piece.unit.statuses.clone();
        Self { unit: piece.id(), health: piece.health.current(), cell: piece.cell(), statuses }
    }
}

impl Outcome {
    /// The health that a unit has left in this outcome.
    pub fn health(&self, piece: &Piece) -> u32 {
        let change = self.changes.iter().find(|change| change.unit == piece.id());
        change.map_or(piece.health.current(), |change| change.health)
    }
}

impl Forecast {
    /// How likely a unit is to fall.
    pub fn death(&self, piece: &Piece) -> f64 {
        self.outcomes.iter().filter(|outcome| outcome.health(piece) == 0).fold(0.0, |sum, outcome| sum + outcome.odds)
    }
}

impl Field {
    /// True with a chance of `percent` in 100. In a forecast, both answers are followed.
    pub fn chance(&mut self, percent: i32) -> bool {
        if !(1..100).contains(&percent) {
            return percent > 0;
        } else if !self.fork.is_open {
            return self.rng.random_range(0..100) < percent;
        }
        let fork = &mut self.fork;
        if fork.rolled == MAX_ROLLS {
            return false;
        } else if fork.rolled == fork.rolls.len() {
            fork.rolls.push(true);
        }
        let comes_up = fork.rolls[fork.rolled];
        fork.rolled += 1;
        fork.odds *= f64::from(if comes_up { percent } else { 100 - percent }) / 100.0;
        comes_up
    }

    /// The exact odds of each outcome, if a unit were to act from the cell `from`. It uses only what its side knows.
    pub fn forecast(&mut self, unit: UnitId, from: Cell, action: Action) -> Result<Forecast, Refused> {
        let side = self.unit(unit).ok_or(Refused::NoSuchUnit)?.side;
        let mut outcomes: Vec<Outcome> = Vec::new();
        let mut places = rustc_hash::FxHashMap::default();
        let add = |field: &Self, before: &[Piece], odds: f64| {
            let pairs = before.iter().map(|before| (Change::of(before), Change::of(&field[before.id()])));
            let mut changes: Vec<_> = pairs.filter(|(before, after)| before != after).map(|pair| pair.1).collect();
            changes.sort_by_key(|change| change.unit);
            // Outcomes that differ only in cells or statuses share a key, and are told apart below.
            let key: Vec<_> = changes.iter().map(|change| (change.unit, change.health)).collect();
            let alike: &mut Vec<usize> = places.entry(key).or_default();
            match alike.iter().find(|&&place| outcomes[place].changes == changes) {
                Some(&place) => outcomes[place].odds += odds,
                None => {
                    alike.push(outcomes.len());
                    outcomes.push(Outcome { odds, changes });
                }
            }
        };
        let branches = self.as_known_to(side, |field| field.each_branch(unit, from, action, MAX_BRANCHES + 1, add))?;
        outcomes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        Ok(Forecast { outcomes, is_complete: branches <= MAX_BRANCHES })
    }

    /// Shows `visit` up to `limit` branches of an action, and returns how many there were.
    ///
    /// It gets the field after the action, the changed units as they were before it, and the odds.
    pub fn each_branch(
        &mut self,
        unit: UnitId,
        from: Cell,
        action: Action,
        limit: u32,
        mut visit: impl FnMut(&Self, &[Piece], f64),
    ) -> Result<u32, Refused> {
        require(!self.fork.is_open, Refused::NotNow)?;
        let movement = self.unit(unit).ok_or(Refused::NoSuchUnit)?.unit.movement;
        let is_free = self.at(from).map_or(self.scenario.is_passable(movement, from), |other| other == unit);
        require(is_free, Refused::Unreachable)?;
        self.imagine(|field| {
            field.place(unit, from);
            field.check(Command::Act(unit, action))
        })?;
        self.fork.rolls.clear();
        let mut branches = 0;
        while branches < limit && (branches == 0 || self.fork.turn()) {
            branches += 1;
            self.imagine(|field| {
                field.place(unit, from);
                field.act(unit, action);
                visit(field, &field.fork.before, field.fork.odds);
            });
        }
        Ok(branches)
    }

    /// Runs `work`, and then puts back the copy of every unit that it changed.
    pub(crate) fn imagine<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        (self.fork.is_open, self.fork.rolled, self.fork.odds) = (true, 0, 1.0);
        let result = work(self);
        let mut before = std::mem::take(&mut self.fork.before);
        for piece in &before {
            if let Some(cell) = self.unit(piece.id()).map(Piece::cell) {
                self.occupy(cell, None);
            }
        }
        before.drain(..).for_each(|piece| self.put(piece));
        (self.fork.before, self.fork.is_open) = (before, false);
        result
    }

    /// Runs `work` with a unit wielding another weapon, to read the numbers.
    pub(crate) fn wielding<T>(&mut self, unit: UnitId, slot: Option<u8>, work: impl FnOnce(&Self) -> T) -> T {
        self.imagine(|field| {
            field.equip(unit, slot.map_or(0, usize::from));
            work(field)
        })
    }
}
