//! Inventories: what is wielded and worn, and how far it reaches.

use thornwood_components::grid::Cell;
use thornwood_components::{BlowCheck, Refusal, reaches};

use super::{Field, require};
use crate::{Event, Item, Refused, UnitId, Weapon};

impl Field {
    /// The item at a place in a unit's inventory.
    pub fn item(&self, unit: UnitId, slot: usize) -> Option<&Item> {
        self.book().items.get(&self[unit].unit.items.get(slot)?.item)
    }

    /// The places in a unit's inventory that hold weapons.
    pub fn weapons(&self, unit: UnitId) -> impl Iterator<Item = usize> {
        (0..self[unit].unit.items.len()).filter(move |&slot| self.weapon_in(unit, Some(slot)).is_some())
    }

    /// The place in its inventory of the weapon that a unit wields.
    pub fn wielded(&self, unit: UnitId) -> Option<usize> {
        self.weapons(unit).next()
    }

    /// The weapon that a unit wields.
    pub fn weapon(&self, unit: UnitId) -> Option<&Weapon> {
        self[unit].unit.items.iter().find_map(|carried| self.book().items.get(&carried.item)?.weapon.as_ref())
    }

    /// What a unit wields and wears.
    pub fn equipment(&self, unit: UnitId) -> impl Iterator<Item = &Item> {
        let items = move || (0..self[unit].unit.items.len()).filter_map(move |slot| self.item(unit, slot));
        let rivals =
            |a: &Item, b: &Item| a.weapon.is_some() && b.weapon.is_some() || a.slot.is_some() && a.slot == b.slot;
        let in_use = move |(place, item): &(usize, &Item)| {
            rivals(item, item) && !items().take(*place).any(|earlier| rivals(earlier, item))
        };
        items().enumerate().filter(in_use).map(|(_, item)| item)
    }

    /// Whether a unit may strike another, as they stand, with what it wields.
    pub fn check_blow(&self, attacker: UnitId, target: UnitId) -> Result<(), Refusal> {
        self.check_blow_with(attacker, self.wielded(attacker), target)
    }

    pub(super) fn check_blow_with(&self, attacker: UnitId, slot: Option<usize>, target: UnitId) -> Result<(), Refusal> {
        let check = BlowCheck {
            attack: self[attacker].attack,
            attacker: Some(self[attacker].health),
            target: Some(self[target].health),
            are_foes: self.are_foes(attacker, target),
            in_reach: self.reaches(attacker, slot, self[attacker].cell(), self[target].cell()),
        };
        check.verdict().map(drop)
    }

    /// Whether a unit on `from` could strike `to`, with the weapon in `slot` or else with none.
    pub fn reaches(&self, unit: UnitId, slot: Option<usize>, from: Cell, to: Cell) -> bool {
        let grid = self.grid();
        match self.weapon_in(unit, slot) {
            Some(weapon) => (weapon.reach.0.into()..=weapon.reach.1.into()).contains(&grid.distance(from, to)),
            None => reaches(self[unit].reach.as_ref(), grid, grid.center(from), grid.center(to)),
        }
    }

    /// The ways in which a unit can attack: each weapon or, with none, bare. Each has bounds on its distance.
    pub fn arms(&self, unit: UnitId) -> impl Iterator<Item = (Option<usize>, u32, u32)> {
        let slots = self.weapons(unit).map(Some).chain(self.wielded(unit).is_none().then_some(None));
        slots.filter(move |_| self[unit].attack.is_some()).map(move |slot| match self.weapon_in(unit, slot) {
            Some(weapon) => (slot, weapon.reach.0.into(), weapon.reach.1.into()),
            None => {
                let cells = self[unit]
                    .reach
                    .map(|area| (area.size.pixels(self.grid()) + area.offset.abs() * 2.0) / self.grid().cell_size());
                (None, 1, cells.map_or(1, |cells| (cells.element_sum().ceil() as u32).min(u8::MAX.into())))
            }
        })
    }

    /// Uses an item up a little, and drops it if that was its last use.
    pub fn wear(&mut self, unit: UnitId, slot: usize) {
        let Some(uses) = self.item(unit, slot).and_then(|item| item.uses) else { return };
        let items = &mut self.edit(unit).unit.items;
        items[slot].used = items[slot].used.saturating_add(1);
        if items[slot].used >= uses {
            let spent = items.remove(slot).item;
            self.tell(Event::Spent(unit, spent));
        }
    }

    pub(super) fn weapon_in(&self, unit: UnitId, slot: Option<usize>) -> Option<&Weapon> {
        self.item(unit, slot?)?.weapon.as_ref()
    }

    pub(super) fn check_equip(&self, unit: UnitId, slot: u8) -> Result<(), Refused> {
        let item = self.item(unit, slot.into());
        require(item.is_some_and(|item| item.weapon.is_some() || item.slot.is_some()), Refused::NoSuchItem)
    }

    pub(super) fn equip(&mut self, unit: UnitId, slot: usize) {
        if slot > 0 {
            self.edit(unit).unit.items[..=slot].rotate_right(1);
        }
    }

    pub(super) fn check_give(&self, unit: UnitId, slot: u8, to: UnitId) -> Result<(), Refused> {
        self.item(unit, slot.into()).ok_or(Refused::NoSuchItem)?;
        self.check_neighbour(unit, to)?;
        require(self[to].side == self[unit].side, Refused::NoTarget)?;
        require(self[to].unit.items.len() < self.book().inventory.into(), Refused::InventoryFull)
    }

    pub(super) fn give(&mut self, unit: UnitId, slot: usize, to: UnitId) {
        let giver = self.edit(unit);
        giver.standing.moved = true;
        let carried = giver.unit.items.remove(slot);
        self.edit(to).unit.items.push(carried);
        self.tell(Event::Received(to, carried.item));
    }
}
