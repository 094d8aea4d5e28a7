//! How units come onto the field: from the plan, from the roster, and by deployment.

use std::sync::Arc;

use thornwood_components::Health;
use thornwood_components::grid::Cell;
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::ecs::GameRng;
use thornwood_core::{Name, Result};

use super::{Field, Piece, Progress, require};
use crate::{Event, Member, Placement, Refused, Roster, Scenario, Standing, Unit, UnitId};

/// How many units a battle may have in all. Any more do not arrive.
pub const MAX_UNITS: usize = u16::MAX as usize;
/// How far from its cell a reinforcement looks for a free one.
const SPILL: u32 = 8;

impl Field {
    /// A field with no units.
    pub(super) fn empty(assets: &Assets, plan: Handle<Scenario>, progress: Progress, rng: GameRng) -> Result<Self> {
        let scenario = assets.get(plan)?;
        let mut bench = Vec::new();
        if progress.round == 0 && !scenario.plan.deploy.is_empty() {
            for (&name, member) in progress.roster.units.iter().filter(|(_, member)| member.alive) {
                let mut piece = scenario.template(member.prefab, &*assets.get(member.prefab)?)?;
                piece.join(scenario.plan.sides[0].faction, &scenario);
                let (unit, health) = (member.unit.clone(), Health::new(member.health));
                bench.push(Piece {
                    name,
                    unit,
                    health,
                    standing: Standing { unique: true, ..piece.standing },
                    ..piece
                });
            }
        }
        Ok(Self {
            occupants: scenario.costs(Name::default()).map(|_| None),
            pieces: Vec::with_capacity(progress.enlisted.into()),
            // The plan may have been edited since the game was saved.
            progress: Progress { side: progress.side.min(scenario.plan.sides.len() - 1), ..progress },
            scenario,
            bench,
            triggers: Vec::new(),
            rng,
            fork: Default::default(),
            only_known: false,
            events: Vec::new(),
            dying: Vec::new(),
            dealings: Vec::new(),
            search: Default::default(),
        })
    }

    /// A field with the plan's own units on it.
    pub(super) fn muster(assets: &Assets, plan: Handle<Scenario>, roster: Roster, rng: GameRng) -> Result<Self> {
        let progress = Progress { scenario: Some(plan), roster: Arc::new(roster), ..Progress::default() };
        let mut field = Self::empty(assets, plan, progress, rng)?;
        for placement in &field.scenario.clone().plan.units {
            field.recruit(placement).and_then(|piece| field.enlist(piece));
        }
        Ok(field)
    }

    /// Fills the deployment cells from the roster or, if there are none, starts the first turn.
    pub(super) fn open(&mut self) {
        let scenario = self.scenario.clone();
        for name in self.benched() {
            let is_free = |&&cell: &&Cell| self.at(cell).is_none() && self.check_deploy(name, cell).is_ok();
            if let Some(&cell) = scenario.plan.deploy.iter().find(is_free) {
                self.deploy(name, cell);
            }
        }
        self.events.clear();
        self.look_afresh();
        if scenario.plan.deploy.is_empty() {
            self.next_turn();
            self.settle();
        }
    }

    /// The unit that a placement brings: as the roster has it, if it does, and no one if it is dead.
    pub(super) fn recruit(&self, placement: &Placement) -> Option<Piece> {
        let mut piece = self.scenario.piece_for(placement)?;
        if piece.standing.unique && (self.named(piece.name).is_some() || self.has_fallen(piece.name)) {
            return None;
        }
        if let Some(member) = self.progress.roster.units.get(&piece.name).filter(|_| piece.standing.unique) {
            piece.unit = Unit { behaviour: piece.unit.behaviour, ..member.alive.then(|| member.unit.clone())? };
            piece.health = Health::new(member.health);
        }
        Some(piece)
    }

    /// Gives a unit an id, and puts it on its cell or the nearest free one.
    pub(super) fn enlist(&mut self, mut piece: Piece) -> Option<UnitId> {
        let is_free = |&cell: &Cell| self.at(cell).is_none() && self.scenario.is_passable(piece.unit.movement, cell);
        piece.standing.cell = self.grid().reach(piece.cell(), 0..=SPILL).find(is_free)?;
        let unit = UnitId(self.progress.enlisted);
        self.progress.enlisted = unit.0.checked_add(1)?;
        piece.standing.id = unit;
        self.put(piece);
        self.follow_confusion(unit);
        self.look_from(unit);
        Some(unit)
    }

    pub(super) fn put(&mut self, piece: Piece) {
        let index = usize::from(piece.id().0);
        if !piece.standing.gone {
            self.occupy(piece.cell(), Some(piece.id()));
        }
        if self.pieces.len() <= index {
            self.pieces.resize_with(index + 1, || None);
        }
        self.pieces[index] = Some(piece);
    }

    /// The names of the roster's living units that are not deployed.
    pub fn benched(&self) -> Vec<Name> {
        self.bench.iter().map(|piece| piece.name).filter(|&name| self.named(name).is_none()).collect()
    }

    pub(super) fn check_deploy(&self, name: Name, cell: Cell) -> Result<(), Refused> {
        let cells = &self.scenario.plan.deploy;
        let suits = |piece: &Piece, cell| cells.contains(&cell) && self.scenario.is_passable(piece.unit.movement, cell);
        let is_free_to_move = |piece: &Piece| piece.side == 0 && piece.standing.unique && cells.contains(&piece.cell());
        let is_on_bench = |piece: &Piece| self.bench.iter().any(|benched| benched.name == piece.name);
        let placed = self.named(name).map(|unit| &self[unit]);
        let piece = placed.or(self.bench.iter().find(|piece| piece.name == name)).ok_or(Refused::NoSuchUnit)?;
        require(placed.is_none_or(is_free_to_move), Refused::NoSuchUnit)?;
        // Whoever is there swaps places with it, unless the plan itself asks for them on the field.
        let is_needed = |other: &Piece| self.scenario.plan.units.iter().any(|unit| unit.name == Some(other.name));
        let makes_way = |other: &Piece| match placed {
            Some(piece) => is_free_to_move(other) && suits(other, piece.cell()),
            None => is_free_to_move(other) && is_on_bench(other) && !is_needed(other),
        };
        require(suits(piece, cell) && self.at(cell).is_none_or(|other| makes_way(&self[other])), Refused::Unreachable)
    }

    pub(super) fn deploy(&mut self, name: Name, cell: Cell) {
        let other = self.at(cell);
        if let Some(unit) = self.named(name) {
            let from = self[unit].cell();
            self.place(unit, cell);
            self.tell(Event::Slid(unit, from, cell));
            if let Some(other) = other.filter(|&other| other != unit) {
                self.edit(other).standing.cell = from;
                self.occupy(from, Some(other));
                self.tell(Event::Slid(other, cell, from));
            }
        } else if let Some(mut piece) = self.bench.iter().find(|piece| piece.name == name).cloned() {
            if let Some(other) = other {
                self.remove(other);
                self.tell(Event::Left(other));
            }
            piece.standing.cell = cell;
            self.enlist(piece).into_iter().for_each(|unit| self.tell(Event::Appeared(unit)));
        }
        self.look_afresh();
    }

    /// What the roster keeps of a unit, if it belongs there.
    pub(super) fn member(&self, piece: &Piece) -> Option<Member> {
        let prefab = piece.prefab.filter(|_| piece.side == 0 && piece.standing.unique)?;
        let alive = piece.health.is_alive() || !self.progress.roster.permadeath;
        Some(Member { prefab, alive, health: piece.health.max, unit: Unit { statuses: vec![], ..piece.unit.clone() } })
    }

    /// The roster, with all that the battle has done to it so far.
    pub fn roster(&self) -> Roster {
        let mut roster = Roster::clone(&self.progress.roster);
        roster.units.extend(self.progress.lost.iter().cloned());
        roster.units.extend(self.units().filter_map(|piece| Some((piece.name, self.member(piece)?))));
        roster
    }
}
