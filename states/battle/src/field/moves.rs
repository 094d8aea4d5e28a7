//! Ranges, threats and walking.

use thornwood_components::grid::{Area, Cell, MoveRange};

use super::{Field, require};
use crate::{Event, Refused, Targets, UnitId};

impl Field {
    /// Where a unit can go in one move, as far as its side knows.
    pub fn range(&self, unit: UnitId) -> MoveRange {
        let mut range = MoveRange::default();
        self.range_into(unit, (self.rules().steps)(self, unit), &mut range);
        range
    }

    pub(crate) fn range_into(&self, unit: UnitId, points: u32, range: &mut MoveRange) {
        let (piece, passage) = (&self[unit], self.rules().passage);
        let costs = self.scenario.costs(piece.unit.movement);
        // Taken rather than borrowed, since a game's `passage` may ask for a range of its own.
        let mut search = self.search.take();
        search.range(self.grid(), costs, piece.cell(), points, |cell| passage(self, unit, cell), range);
        self.search.replace(search);
    }

    /// The cells where a unit could harm a foe from anywhere in `range`: by weapon, item or skill, even one that is
    /// cooling down. A cell comes once for each of those that covers it.
    pub fn threat(&self, unit: UnitId, range: &MoveRange) -> Vec<Cell> {
        let (mut all, mut cells, own) = (self.weapon_threat(unit, range), Vec::new(), &self[unit].unit);
        let items = (0..own.items.len()).filter_map(|slot| self.item(unit, slot)?.ability.as_ref());
        let abilities = own.skills.iter().filter_map(|skill| self.book().skills.get(skill)).chain(items);
        for ability in abilities.filter(|ability| ability.targets != Targets::Friends) {
            let (least, most) = (u32::from(ability.reach.0), u32::from(ability.reach.1));
            let reach = match ability.area.unwrap_or_default() {
                Area::Disc(size) | Area::Ring(size) | Area::Cross(size) => {
                    least.saturating_sub(size.into()).max(1)..=most + u32::from(size)
                }
                Area::Line(length) | Area::Cone(length) => 1..=length.into(),
            };
            self.search.borrow_mut().threat(range, reach, &mut cells);
            all.append(&mut cells);
        }
        all
    }

    pub(crate) fn weapon_threat(&self, unit: UnitId, range: &MoveRange) -> Vec<Cell> {
        let (mut all, mut cells) = (Vec::new(), Vec::new());
        let mut arms: Vec<_> = self.arms(unit).map(|(slot, least, most)| (slot.is_some(), least, most)).collect();
        arms.dedup();
        for (is_weapon, least, most) in arms {
            self.search.borrow_mut().threat(range, least..=most, &mut cells);
            if !is_weapon && self[unit].reach.is_some() {
                cells.retain(|&to| range.stops().any(|(from, _)| from != to && self.reaches(unit, None, from, to)));
            }
            all.append(&mut cells);
        }
        all
    }

    /// Whether a move has been halted, and waits for [`Command::Proceed`](crate::Command::Proceed).
    pub fn is_halted(&self) -> bool {
        self.progress.halted.is_some()
    }

    pub(super) fn move_path(&self, unit: UnitId, to: Cell) -> Result<Vec<Cell>, Refused> {
        require(!self[unit].standing.moved, Refused::AlreadyMoved)?;
        let mut path = Vec::new();
        require(self.occupants.bounds().contains(to), Refused::Unreachable)?;
        self.range(unit).path(to, &mut path).map(|_| path).ok_or(Refused::Unreachable)
    }

    /// Walks a unit along a path that was planned on what its side knows.
    pub(super) fn walk(&mut self, unit: UnitId, path: &[Cell]) {
        self.edit(unit).standing.moved = true;
        let side = self[unit].side;
        let is_foe = |field: &Self, other: UnitId| field.scenario.are_foes(side, field[other].side);
        // The cells since the last event, and how many of them lead up to the last one that was free to stand on.
        let (mut walked, mut stood) = (vec![self[unit].cell()], 1);
        let mut causes = Vec::new();
        for (index, &cell) in path.iter().enumerate() {
            let occupant = self.at(cell);
            if occupant.is_some_and(|other| is_foe(self, other)) {
                walked.truncate(stood);
                self.arrive(unit, walked);
                self.reveal(side, cell);
                self.edit(unit).standing.acted = true;
                return self.tell(Event::Ambushed(unit));
            }
            causes.extend(self.causes(unit, walked[walked.len() - 1], cell));
            walked.push(cell);
            if occupant.is_none() {
                self.place(unit, cell);
                self.look_from(unit);
                stood = walked.len();
                // What is set off on a friend's cell waits for the next free one.
                if !causes.is_empty() {
                    self.arrive(unit, walked);
                    causes.into_iter().for_each(|cause| self.set_off(cause, unit));
                    let rest = &path[index + 1..];
                    self.progress.halted =
                        (!rest.is_empty() && self[unit].cell() == cell).then(|| (unit, rest.to_vec()));
                    return;
                }
            }
        }
        walked.truncate(stood);
        self.arrive(unit, walked);
    }

    fn arrive(&mut self, unit: UnitId, walked: Vec<Cell>) {
        if walked.len() > 1 {
            self.tell(Event::Moved(unit, walked));
        }
    }

    pub(super) fn proceed(&mut self) {
        let halted = self.progress.halted.take();
        if let Some((unit, path)) = halted.filter(|(unit, _)| self.unit(*unit).is_some() && !self.is_stunned(*unit)) {
            self.walk(unit, &path);
        }
    }

    pub(super) fn march_path(&self, unit: UnitId, to: Cell) -> Result<Vec<Cell>, Refused> {
        let piece = self.unit(unit).ok_or(Refused::NoSuchUnit)?;
        require(
            self.occupants.get(to).is_some_and(|other| other.is_none_or(|other| other == unit)),
            Refused::Unreachable,
        )?;
        let (costs, mut path) = (self.scenario.costs(piece.unit.movement), Vec::new());
        let blocked = |cell| self.at(cell).is_some_and(|other| self.scenario.are_foes(piece.side, self[other].side));
        let found = self.search.borrow_mut().path(self.grid(), costs, piece.cell(), to, blocked, &mut path);
        path.insert(0, piece.cell());
        found.map(|_| path).ok_or(Refused::Unreachable)
    }

    pub(super) fn march(&mut self, unit: UnitId, path: Vec<Cell>) {
        // The rest of a halted move no longer starts where the unit stands.
        self.progress.halted.take_if(|(halted, _)| *halted == unit);
        self.place(unit, path[path.len() - 1]);
        self.look_from(unit);
        self.arrive(unit, path);
    }
}
