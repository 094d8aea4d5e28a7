//! The plan's events: what sets them off, and what they do.

use thornwood_components::grid::Cell;
use thornwood_components::{Only, Trigger};
use thornwood_core::Name;

use super::Field;
use crate::{Carried, Deed, Event, UnitId, When};

/// What a step sets off, and the place among the field's triggers of the one that it entered.
pub(super) type Cause = (When, Option<usize>);

impl Field {
    fn due<'a>(&'a self, when: &'a When) -> impl Iterator<Item = usize> + 'a {
        let events = self.scenario.plan.events.iter().enumerate();
        events
            .filter(move |(index, event)| event.when == *when && !self.progress.happened.contains(index))
            .map(|due| due.0)
    }

    /// Whether anything is still to happen `when`.
    pub(crate) fn awaits(&self, when: &When) -> bool {
        self.due(when).next().is_some()
    }

    /// The cell at the middle of the trigger with this name.
    pub(crate) fn trigger_cell(&self, name: Name) -> Option<Cell> {
        self.triggers.iter().find(|(_, trigger, _)| trigger.name == name).map(|(.., at)| self.grid().cell_at(*at))
    }

    /// What a unit sets off by one step.
    pub(super) fn causes(&self, unit: UnitId, from: Cell, to: Cell) -> impl Iterator<Item = Cause> {
        let (piece, grid) = (&self[unit], self.grid());
        let admits = move |owner, trigger: &Trigger| match trigger.only {
            Only::Anyone => true,
            Only::Faction(faction) => piece.faction == faction,
            Only::Tag(tag) => piece.tags.contains(&tag),
            Only::Foes => self
                .units()
                .find(|other| other.entity == Some(owner))
                .is_none_or(|owner| self.are_foes(owner.id(), unit)),
        };
        let entered = self.triggers.iter().enumerate().filter(move |(_, (owner, trigger, at))| {
            let covers = |cell| trigger.covers(*at, grid.center(cell), grid);
            !trigger.spent && piece.entity != Some(*owner) && covers(to) && !covers(from) && admits(*owner, trigger)
        });
        let triggers = entered.map(|(index, (_, trigger, _))| (When::Trigger(trigger.name), Some(index)));
        triggers.chain([(When::Step(piece.faction, to), None)]).filter(|(when, _)| self.awaits(when))
    }

    pub(super) fn set_off(&mut self, (when, trigger): Cause, unit: UnitId) {
        if let Some((_, trigger, _)) = trigger.map(|index| &mut self.triggers[index]) {
            trigger.spent = trigger.once;
        }
        self.happen(&when, Some(unit));
    }

    /// Does all that is to happen `when`. `cause` is the unit that set it off.
    pub(super) fn happen(&mut self, when: &When, cause: Option<UnitId>) {
        let (due, scenario): (Vec<usize>, _) = (self.due(when).collect(), self.scenario.clone());
        for index in due {
            let event = &scenario.plan.events[index];
            self.progress.happened.extend((!event.repeats).then_some(index));
            event.then.iter().for_each(|deed| _ = self.carry_out(deed, cause));
        }
    }

    /// Gives `None`, and does nothing, if the unit that the deed needs is not on the field.
    fn carry_out(&mut self, deed: &Deed, cause: Option<UnitId>) -> Option<()> {
        let cause = cause.filter(|&unit| self.unit(unit).is_some());
        match deed {
            Deed::Push(state, fields) => self.tell(Event::Push(state.clone(), fields.clone())),
            Deed::Spawn(placements) => {
                for placement in placements {
                    let arrival = self.recruit(placement).and_then(|piece| self.enlist(piece));
                    arrival.into_iter().for_each(|unit| self.tell(Event::Appeared(unit)));
                }
            }
            Deed::Join(name, side) => {
                let (unit, scenario) = (self.named(*name)?, self.scenario.clone());
                self.edit(unit).join(*side, &scenario);
                self.look_from(unit);
                self.tell(Event::Joined(unit, *side));
            }
            Deed::Behave(name, behaviour) => self.edit(self.named(*name)?).unit.behaviour = behaviour.clone(),
            Deed::Give(item) => {
                self.edit(cause?).unit.items.push(Carried { item: *item, used: 0 });
                self.tell(Event::Received(cause?, *item));
            }
            Deed::Affect(effect) => self.affect(effect, cause?, cause?),
            Deed::Win(side) => self.end(self.verdict_if_won_by(self.scenario.side_of(*side)?)),
        }
        Some(())
    }
}
