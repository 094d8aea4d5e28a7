//! Whose turn it is, and what follows from each command.

use std::cmp::Reverse;

use thornwood_components::Controller;

use super::{Field, Piece, require};
use crate::{Behaviour, Command, Event, Refused, Turns, UnitId, Verdict, When};

impl Field {
    /// The round, counted from 1. It is 0 during deployment.
    pub fn round(&self) -> u32 {
        self.progress.round
    }

    /// The place in the plan of the side whose turn it is.
    pub fn side(&self) -> usize {
        self.progress.side
    }

    /// Whether the first side is still arranging its units.
    pub fn is_deploying(&self) -> bool {
        self.progress.round == 0
    }

    /// How many rounds have begun since a unit last fell.
    pub fn quiet_rounds(&self) -> u32 {
        self.round().saturating_sub(self.progress.last_death)
    }

    /// The units that can still act in this turn.
    pub fn ready(&self) -> impl Iterator<Item = &Piece> {
        self.units().filter(|piece| self.has_turn(piece) && self.check_ready(piece.id()).is_ok())
    }

    /// The next command that needs no person: the AI's, or the end of a spent turn. `None` if a person must decide.
    pub fn automatic(&mut self) -> Option<Command> {
        self.next_command(|piece| piece.controller != Controller::Player)
    }

    /// As [`Field::automatic`], with the AI standing in for every person. `None` once the battle is over.
    pub fn advice(&mut self) -> Option<Command> {
        self.next_command(|_| true).or((self.is_deploying() && self.verdict().is_none()).then_some(Command::Begin))
    }

    fn next_command(&mut self, is_ours: impl Fn(&Piece) -> bool) -> Option<Command> {
        if self.verdict().is_some() {
            return None;
        } else if self.is_deploying() {
            return (self.scenario.plan.sides[0].player == crate::Player::Ai).then_some(Command::Begin);
        } else if self.is_halted() {
            return Some(Command::Proceed);
        }
        let Some(unit) = crate::ai::team::next_to_act(self, self.ready().filter(|piece| is_ours(piece))) else {
            return self.ready().next().is_none().then_some(Command::EndTurn);
        };
        let think = self.rules().think;
        let choice = self.as_known_to(self[unit].side, |field| think(field, unit));
        // A game's own rule may forbid the choice, and the battle must go on.
        let wait = Command::Act(unit, crate::Action::Wait);
        Some([choice, wait].into_iter().find(|&command| self.check(command).is_ok()).unwrap_or(Command::EndTurn))
    }

    fn has_turn(&self, piece: &Piece) -> bool {
        !self.is_deploying()
            && piece.side == self.progress.side
            && self.progress.active.is_none_or(|active| active == piece.id())
    }

    pub(super) fn check_ready(&self, unit: UnitId) -> Result<(), Refused> {
        // A hidden unit must not be told from one that does not exist.
        let piece = self.unit(unit).filter(|_| self.sees(self.side(), unit)).ok_or(Refused::NoSuchUnit)?;
        require(self.has_turn(piece), Refused::NotItsTurn)?;
        require(!piece.standing.acted && !self.is_stunned(unit), Refused::AlreadyActed)
    }

    pub(super) fn ids(&self, wanted: impl Fn(&Piece) -> bool) -> Vec<UnitId> {
        self.units().filter(|piece| wanted(piece)).map(Piece::id).collect()
    }

    pub(super) fn end_turn(&mut self) {
        let by_sides = self.scenario.plan.turns == Turns::Sides;
        for unit in self.ids(|piece| self.has_turn(piece)) {
            let piece = self.edit(unit);
            // Under initiative it stays spent for the round.
            (piece.standing.moved, piece.standing.acted) = (false, !by_sides);
            piece.unit.statuses.iter_mut().for_each(|held| held.turns = held.turns.saturating_sub(1));
            let ended: Vec<_> = piece.unit.statuses.iter().filter(|held| held.turns == 0).copied().collect();
            ended.into_iter().for_each(|held| self.cure(unit, held.status));
        }
        self.next_turn();
    }

    pub(super) fn next_turn(&mut self) {
        match self.scenario.plan.turns {
            Turns::Sides => self.next_side(),
            Turns::Initiative => self.next_unit(),
        }
        self.look_afresh();
        let upkeep = self.rules().upkeep;
        for unit in self.ids(|piece| self.verdict().is_none() && self.has_turn(piece)) {
            upkeep(self, unit);
            let piece = self.edit(unit);
            if let Behaviour::Patrol(route) = &piece.unit.behaviour {
                let next = piece.standing.waypoint as usize % route.len().max(1);
                let is_there = route.get(next) == Some(&piece.standing.cell);
                piece.standing.waypoint = (next + usize::from(is_there)) as u32;
            }
        }
    }

    fn next_side(&mut self) {
        let sides = self.scenario.plan.sides.len();
        for _ in 0..sides {
            self.progress.side = if self.is_deploying() { 0 } else { (self.side() + 1) % sides };
            if self.side() == 0 {
                self.next_round();
            }
            if self.verdict().is_some() {
                return;
            }
            let (round, faction) = (self.round(), self.scenario.plan.sides[self.side()].faction);
            self.happen(&When::Turn(round, faction), None);
            if self.units().any(|piece| piece.side == self.side()) {
                return self.tell(Event::Phase(round, Some(faction)));
            }
        }
    }

    fn next_unit(&mut self) {
        if self.is_deploying() || self.units().all(|piece| piece.standing.acted) {
            self.ids(|_| true).into_iter().for_each(|unit| self.edit(unit).standing.acted = false);
            self.next_round();
            if self.verdict().is_some() {
                return;
            }
            for side in &self.scenario.clone().plan.sides {
                self.happen(&When::Turn(self.round(), side.faction), None);
            }
            self.tell(Event::Phase(self.round(), None));
        }
        let waiting = self.units().filter(|piece| !piece.standing.acted);
        let first = waiting.min_by_key(|piece| Reverse((self.rules().initiative)(self, piece.id())));
        if let Some((unit, side)) = first.map(|piece| (piece.id(), piece.side)) {
            (self.progress.active, self.progress.side) = (Some(unit), side);
            self.tell(Event::Turn(unit));
        }
    }

    fn next_round(&mut self) {
        self.progress.round = self.round().saturating_add(1);
        self.happen(&When::Round(self.round()), None);
        self.judge();
    }

    /// Gives experience, mourns the dead and looks for a winner.
    pub(super) fn settle(&mut self) {
        for (unit, other) in std::mem::take(&mut self.dealings) {
            self.reward(unit, other);
        }
        while !self.dying.is_empty() {
            for unit in std::mem::take(&mut self.dying) {
                let name = self[unit].name;
                self.progress.last_death = self.round();
                self.progress.fallen.extend((!self.has_fallen(name)).then_some(name));
                self.progress.lost.extend(self.member(&self[unit]).map(|member| (name, member)));
                self.happen(&When::Death(name), Some(unit));
            }
        }
        self.dealings.clear();
        self.judge();
    }

    fn reward(&mut self, unit: UnitId, other: UnitId) {
        let (cost, top) = (self.book().level_cost, self.book().top_level);
        if !self.unit(unit).is_some_and(|piece| piece.unit.grows() && piece.unit.level < top) {
            return;
        }
        let earned = (self.rules().experience)(self, unit, other);
        self.tell(Event::Earned(unit, earned));
        self.edit(unit).unit.experience = self[unit].unit.experience.saturating_add(earned);
        while self[unit].unit.experience >= cost && self[unit].unit.level < top {
            let own = &mut self.edit(unit).unit;
            (own.level, own.experience) = (own.level + 1, own.experience - cost);
            (self.rules().level_up)(self, unit);
        }
    }

    fn judge(&mut self) {
        if let Some(verdict) = (!self.is_deploying()).then(|| (self.rules().verdict)(self)).flatten() {
            self.end(verdict);
        }
    }

    pub(super) fn end(&mut self, verdict: Verdict) {
        if self.progress.verdict.is_none() {
            self.progress.verdict = Some(verdict);
            self.tell(Event::Ended(verdict));
        }
    }
}
