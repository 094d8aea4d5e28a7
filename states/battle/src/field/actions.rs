//! Checks, lists and carries out what a unit spends its turn on.

use thornwood_components::grid::Cell;

use super::{Field, require};
use crate::{Ability, Action, Command, Event, Goal, Refused, Targets, UnitId, When};

impl Field {
    /// Everything that a unit may do from where it stands.
    pub fn actions(&self, unit: UnitId) -> Vec<Action> {
        let Some(piece) = self.unit(unit) else { return Vec::new() };
        let around = |least: u32, most: u32| self.grid().reach(piece.cell(), least..=most);
        let aims = |ability: &Ability| around(ability.reach.0.into(), ability.reach.1.into());
        let neighbours = || around(1, 1).filter_map(|cell| self.at(cell));
        let mut actions = vec![Action::Seize];
        actions.extend(neighbours().map(Action::Talk));
        for (slot, least, most) in self.arms(unit) {
            let targets = around(least, most).filter_map(|cell| self.at(cell));
            actions.extend(targets.map(|target| Action::Attack(target, slot.map(|slot| slot as u8))));
        }
        for (action, ability) in self.abilities(unit) {
            actions.extend(aims(ability).map(|cell| action.aimed_at(cell)));
        }
        actions.extend(neighbours().map(Action::Push).chain([Action::Wait]));
        actions.retain(|&action| self.check(Command::Act(unit, action)).is_ok());
        actions
    }

    /// A unit's skills and usable items, each as an action that is yet to be aimed.
    pub(crate) fn abilities(&self, unit: UnitId) -> impl Iterator<Item = (Action, &Ability)> {
        let (here, own) = (self[unit].cell(), &self[unit].unit);
        let skills = own.skills.iter().map(move |&skill| Action::Skill(skill, here));
        let items = (0..own.items.len()).map(move |slot| Action::Item(slot as u8, here));
        skills.chain(items).filter_map(move |action| Some((action, self.ability(unit, action).ok()?)))
    }

    /// What an action that uses a skill or an item would use.
    pub(crate) fn ability(&self, unit: UnitId, action: Action) -> Result<&Ability, Refused> {
        let piece = &self[unit];
        match action {
            Action::Skill(skill, _) => {
                let is_cooling =
                    piece.standing.cooling.iter().any(|&(name, ready)| name == skill && ready > self.round());
                require(!is_cooling, Refused::CoolingDown)?;
                self.book()
                    .skills
                    .get(&skill)
                    .filter(|_| piece.unit.skills.contains(&skill))
                    .ok_or(Refused::NoSuchSkill)
            }
            Action::Item(slot, _) => {
                self.item(unit, slot.into()).and_then(|item| item.ability.as_ref()).ok_or(Refused::NoSuchItem)
            }
            _ => Err(Refused::NoSuchSkill),
        }
    }

    /// The cells that an ability covers.
    pub fn covered(&self, user: UnitId, ability: &Ability, at: Cell) -> Vec<Cell> {
        let mut cells = vec![at];
        if let Some(area) = ability.area {
            area.cells(self.grid(), self[user].cell(), at, &mut cells);
        }
        cells
    }

    pub(crate) fn is_for(&self, ability: &Ability, user: UnitId, target: UnitId) -> bool {
        match ability.targets {
            Targets::Friends => !self.scenario.are_foes(self[user].side, self[target].side),
            Targets::Foes => self.are_foes(user, target),
            Targets::Anyone => true,
        }
    }

    fn check_seen(&self, unit: UnitId, other: UnitId) -> Result<(), Refused> {
        require(self.unit(other).is_some() && self.sees(self[unit].side, other), Refused::NoSuchUnit)
    }

    pub(super) fn check_neighbour(&self, unit: UnitId, other: UnitId) -> Result<(), Refused> {
        self.check_seen(unit, other)?;
        require(self.distance(unit, other) == 1, Refused::OutOfReach)
    }

    pub(super) fn check_action(&self, unit: UnitId, action: Action) -> Result<(), Refused> {
        let (side, here) = (self[unit].side, self[unit].cell());
        match action {
            Action::Attack(target, slot) => {
                let slot = slot.map(usize::from);
                self.check_seen(unit, target)?;
                require(slot.is_none() || self.weapon_in(unit, slot).is_some(), Refused::NoSuchItem)?;
                self.check_blow_with(unit, slot.or_else(|| self.wielded(unit)), target).map_err(Refused::Attack)
            }
            Action::Skill(_, at) | Action::Item(_, at) => {
                let ability = self.ability(unit, action)?;
                let reach = ability.reach.0.into()..=ability.reach.1.into();
                let on_map = self.occupants.bounds().contains(at);
                require(on_map && reach.contains(&self.grid().distance(here, at)), Refused::OutOfReach)?;
                let mut seen = self.covered(unit, ability, at).into_iter().filter_map(|cell| self.seen_at(side, cell));
                require(seen.any(|target| self.is_for(ability, unit, target)), Refused::NoTarget)
            }
            Action::Push(target) => {
                self.check_neighbour(unit, target)?;
                let has_room = self.behind(target, here).is_some_and(|to| self.seen_at(side, to).is_none());
                require(has_room, Refused::CannotPush)
            }
            Action::Talk(other) => {
                self.check_neighbour(unit, other)?;
                require(self.awaits(&When::Talk(self[unit].name, self[other].name)), Refused::NothingToSay)
            }
            Action::Seize => {
                require(self.scenario.plan.sides[side].goals.contains(&Goal::Seize(here)), Refused::NothingToSeize)
            }
            Action::Wait => Ok(()),
        }
    }

    pub(super) fn act(&mut self, unit: UnitId, action: Action) {
        let standing = &mut self.edit(unit).standing;
        (standing.moved, standing.acted) = (true, true);
        match action {
            Action::Attack(target, slot) => {
                self.equip(unit, slot.map_or(0, usize::from));
                (self.rules().combat)(self, unit, target);
            }
            Action::Skill(_, at) | Action::Item(_, at) => self.use_ability(unit, action, at),
            Action::Push(target) => self.push(target, self[unit].cell(), 1),
            Action::Talk(_) | Action::Seize if self.fork.is_open => {}
            Action::Talk(other) => self.happen(&When::Talk(self[unit].name, self[other].name), Some(unit)),
            Action::Seize => self.end(self.verdict_if_won_by(self[unit].side)),
            Action::Wait => {}
        }
    }

    fn use_ability(&mut self, unit: UnitId, action: Action, at: Cell) {
        let Ok(ability) = self.ability(unit, action).cloned() else { return };
        let covered = self.covered(unit, &ability, at).into_iter().filter_map(|cell| self.at(cell));
        let targets: Vec<UnitId> = covered.filter(|&target| self.is_for(&ability, unit, target)).collect();
        if let Action::Skill(skill, _) = action {
            self.tell(Event::Used(unit, skill));
            let ready = self.round().saturating_add(u32::from(ability.cooldown) + 1);
            let cooling = &mut self.edit(unit).standing.cooling;
            cooling.retain(|(name, _)| *name != skill);
            cooling.extend((ability.cooldown > 0).then_some((skill, ready)));
        } else if let Action::Item(slot, _) = action {
            self.tell(Event::Used(unit, self[unit].unit.items[usize::from(slot)].item));
            self.wear(unit, slot.into());
        }
        for target in targets {
            ability.effects.iter().for_each(|effect| self.affect(effect, unit, target));
        }
    }
}

impl Action {
    /// The same skill or item, aimed at another cell.
    pub(crate) fn aimed_at(self, cell: Cell) -> Self {
        match self {
            Self::Skill(skill, _) => Self::Skill(skill, cell),
            Self::Item(slot, _) => Self::Item(slot, cell),
            other => other,
        }
    }
}
