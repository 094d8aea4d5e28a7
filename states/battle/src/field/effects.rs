//! What can be done to a unit: the verbs of rules and skills.

use thornwood_components::Controller;
use thornwood_components::grid::Cell;
use thornwood_core::Name;

use super::Field;
use crate::{Affliction, Effect, Event, Stacking, Status, UnitId};

impl Field {
    /// Takes up to `amount` of a unit's health, and returns how much it took. With none left, the unit falls.
    pub fn hurt(&mut self, unit: UnitId, amount: u32, by: Option<UnitId>) -> u32 {
        if amount == 0 || self.unit(unit).is_none() {
            return 0;
        }
        let before = self[unit].health.current();
        let taken = self.edit(unit).health.take(amount);
        self.note_health(unit, before, by);
        if !self[unit].health.is_alive() {
            self.fell(unit);
        }
        taken
    }

    /// Gives back up to `amount` of a unit's health, and returns how much it gave.
    pub fn heal(&mut self, unit: UnitId, amount: u32, by: Option<UnitId>) -> u32 {
        let Some(before) = self.unit(unit).map(|piece| piece.health.current()) else { return 0 };
        self.edit(unit).health.heal(amount);
        self.note_health(unit, before, by);
        self[unit].health.current() - before
    }

    pub(super) fn fell(&mut self, unit: UnitId) {
        self.remove(unit);
        self.tell(Event::Died(unit));
        self.dying.extend((!self.fork.is_open).then_some(unit));
    }

    fn note_health(&mut self, unit: UnitId, before: u32, by: Option<UnitId>) {
        let after = self[unit].health.current();
        if after != before && !self.fork.is_open {
            self.tell(Event::Health(unit, before, after));
            let dealing = by.filter(|&by| by != unit).map(|by| (by, unit));
            self.dealings.extend(dealing.filter(|dealing| !self.dealings.contains(dealing)));
        }
    }

    /// A unit's statuses, each with the number of times that it counts.
    pub fn statuses(&self, unit: UnitId) -> impl Iterator<Item = (&Status, i16)> {
        let statuses = self[unit].unit.statuses.iter();
        statuses.filter_map(|held| Some((self.book().statuses.get(&held.status)?, held.stacks.into())))
    }

    /// Whether a status keeps a unit from acting.
    pub fn is_stunned(&self, unit: UnitId) -> bool {
        self.statuses(unit).any(|(status, _)| status.stuns)
    }

    /// Gives a unit a status of the rulebook.
    pub fn inflict(&mut self, unit: UnitId, status: Name) {
        let Some(&Status { turns, stacking, .. }) = self.unit(unit).and(self.book().statuses.get(&status)) else {
            return;
        };
        let statuses = &mut self.edit(unit).unit.statuses;
        match (statuses.iter_mut().find(|held| held.status == status), stacking) {
            (None, _) => statuses.push(Affliction { status, turns, stacks: 1 }),
            (Some(_), Stacking::Ignore) => return,
            (Some(held), Stacking::Renew) => held.turns = turns,
            (Some(held), Stacking::Extend) => held.turns = held.turns.saturating_add(turns),
            (Some(held), Stacking::Stack(most)) => {
                (held.turns, held.stacks) = (turns, held.stacks.saturating_add(1).min(most.max(1)));
            }
        }
        self.tell(Event::Afflicted(unit, status));
        self.follow_confusion(unit);
    }

    /// Takes a status away, if the unit has it.
    pub fn cure(&mut self, unit: UnitId, status: Name) {
        if self[unit].unit.statuses.iter().any(|held| held.status == status) {
            self.edit(unit).unit.statuses.retain(|held| held.status != status);
            self.tell(Event::Recovered(unit, status));
            self.follow_confusion(unit);
        }
    }

    /// Hands a confused unit to the AI, and one that has come to its senses back.
    pub(super) fn follow_confusion(&mut self, unit: UnitId) {
        let is_confused = self.statuses(unit).any(|(status, _)| status.confuses);
        let piece = self.edit(unit);
        if is_confused {
            piece.standing.sane.get_or_insert(std::mem::replace(&mut piece.controller, Controller::Ai));
        } else if let Some(controller) = piece.standing.sane.take() {
            piece.controller = controller;
        }
    }

    /// Pushes a unit up to so many cells away from a cell. Anything in the way stops it.
    pub fn push(&mut self, unit: UnitId, from: Cell, cells: u8) {
        let start = self[unit].cell();
        for _ in 0..cells {
            let Some(to) = self.behind(unit, from).filter(|&to| self.at(to).is_none()) else { break };
            self.place(unit, to);
        }
        if self[unit].cell() != start {
            self.tell(Event::Slid(unit, start, self[unit].cell()));
            self.look_from(unit);
        }
    }

    /// The next cell on the way from `from` through a unit, if the unit can be moved onto such ground.
    pub(super) fn behind(&self, unit: UnitId, from: Cell) -> Option<Cell> {
        let (piece, grid) = (self.unit(unit).filter(|piece| piece.movable && piece.cell() != from)?, self.grid());
        let here = grid.center(piece.cell());
        let way = (here - grid.center(from)).normalize_or_zero();
        let along = |cell: Cell| (grid.center(cell) - here).normalize_or_zero().dot(way);
        let to = grid.neighbors(piece.cell()).max_by(|&a, &b| along(a).total_cmp(&along(b)))?;
        self.scenario.is_passable(piece.unit.movement, to).then_some(to)
    }

    /// Has `user` do something to `target`, unless the target has fallen.
    pub fn affect(&mut self, effect: &Effect, user: UnitId, target: UnitId) {
        if self.unit(target).is_none() {
            return;
        }
        match *effect {
            Effect::Heal(amount) => _ = self.heal(target, amount.into(), Some(user)),
            Effect::Mend(amount) => {
                self.heal(target, amount.saturating_add_signed(self.stats(user).magic).into(), Some(user));
            }
            Effect::Damage(amount) => _ = self.hurt(target, amount.into(), Some(user)),
            Effect::Strike => (self.rules().strike)(self, user, target),
            Effect::Inflict(status) => self.inflict(target, status),
            Effect::Cure(status) => self.cure(target, status),
            Effect::Push(cells) => self.push(target, self[user].cell(), cells),
            // Refreshing oneself would make a turn without end.
            Effect::Refresh if target == user => {}
            Effect::Refresh => {
                let standing = &mut self.edit(target).standing;
                (standing.moved, standing.acted) = (false, false);
            }
            Effect::Chance(chance, ref inner) => {
                if self.chance(chance.into()) {
                    self.affect(inner, user, target);
                }
            }
            Effect::Custom(name) => {
                if let Some(&effect) = self.rules().effects.get(&name) {
                    effect(self, user, target);
                }
            }
        }
    }
}
