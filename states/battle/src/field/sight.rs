//! What each side knows. Sight is worked out afresh as a turn starts, and only grows during it.

use thornwood_components::grid::{Cell, Fog};

use super::{Field, Piece};
use crate::UnitId;

impl Field {
    /// What a side sees and remembers, if there is fog.
    pub fn fog(&self, side: usize) -> Option<&Fog> {
        self.progress.fogs.get(side)
    }

    /// Whether a side knows where a unit is.
    pub fn sees(&self, side: usize, unit: UnitId) -> bool {
        self.only_known
            || self
                .fog(side)
                .is_none_or(|fog| !self.scenario.are_foes(side, self[unit].side) || fog.is_visible(self[unit].cell()))
    }

    /// Who stands on a cell, as far as a side knows.
    pub fn seen_at(&self, side: usize, cell: Cell) -> Option<UnitId> {
        self.at(cell).filter(|&unit| self.sees(side, unit))
    }

    /// Runs `work` on a field without the units that `side` cannot see. Previews and the AI go through this.
    pub fn as_known_to<T>(&mut self, side: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut hidden: Vec<Piece> = Vec::new();
        if self.fog(side).is_some() {
            let unseen: Vec<UnitId> = self.units().map(Piece::id).filter(|&unit| !self.sees(side, unit)).collect();
            hidden.extend(unseen.into_iter().filter_map(|unit| self.pieces[usize::from(unit.0)].take()));
            hidden.iter().for_each(|piece| self.occupy(piece.cell(), None));
        }
        let outer = std::mem::replace(&mut self.only_known, true);
        let result = work(self);
        self.only_known = outer;
        hidden.into_iter().for_each(|piece| self.put(piece));
        result
    }

    pub(super) fn reveal(&mut self, side: usize, cell: Cell) {
        self.progress.fogs.get_mut(side).into_iter().for_each(|fog| fog.reveal(cell));
    }

    /// Shows what a unit sees to its side and their allies.
    pub(super) fn look_from(&mut self, unit: UnitId) {
        if self.progress.fogs.is_empty() || self.fork.is_open {
            return;
        }
        let (side, from, radius) = (self[unit].side, self[unit].cell(), self[unit].unit.sight.into());
        let scenario = &self.scenario;
        for (_, fog) in self.progress.fogs.iter_mut().enumerate().filter(|(other, _)| !scenario.are_foes(side, *other))
        {
            fog.look(&scenario.grid, from, radius, |cell| scenario.ground(cell).1.opaque);
        }
    }

    pub(super) fn look_afresh(&mut self) {
        if self.scenario.plan.fog {
            self.progress.fogs.resize_with(self.scenario.plan.sides.len(), || Fog::over(&self.occupants));
            self.progress.fogs.iter_mut().for_each(Fog::conceal);
            self.ids(|_| true).into_iter().for_each(|unit| self.look_from(unit));
        }
    }
}
