//! Finds the mistakes in a battle's data that parsing cannot, and says where they are.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use thornwood_components::grid::Cell;
use thornwood_core::assets::Loading;
use thornwood_core::data::place_in;
use thornwood_core::ecs::Registry;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_stack::StatesExt;

use super::{Deed, Effect, Goal, Placement, Plan, Rulebook, Scenario, When};
use crate::sounds::MOMENTS;
use crate::{Behaviour, Piece, Rules, Unit};

pub(super) struct Source {
    file: String,
    text: String,
}

impl Source {
    pub fn read(file: &str, loading: &mut Loading) -> Result<Self> {
        Ok(Self { file: file.to_owned(), text: loading.text(file)? })
    }

    pub fn place(&self, path: &[&str], name: &str) -> Place {
        place_in(&self.file, &self.text, path, name)
    }

    /// Runs a check of the entry `key` of `field`, and places its error at the name that the message quotes first.
    fn within(&self, field: &str, key: impl ToString, check: impl FnOnce() -> Result<()>) -> Result<()> {
        check().map_err(|error| {
            let place = self.place(&[field, &key.to_string()], error.message().split('`').nth(1).unwrap_or_default());
            error.at(place)
        })
    }
}

fn known(kind: &str, name: Name, names: impl Iterator<Item = Name> + Clone) -> Result<()> {
    if names.clone().any(|known| known == name) {
        return Ok(());
    }
    Err(Error::unknown(kind, &name, names.collect::<BTreeSet<_>>()))
}

fn listed<T>(kind: &str, name: Name, table: &FxHashMap<Name, T>) -> Result<()> {
    if table.contains_key(&name) { Ok(()) } else { known(kind, name, table.keys().copied()) }
}

fn sorted<T>(table: &FxHashMap<Name, T>) -> Vec<(&Name, &T)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(name, _)| **name);
    entries
}

fn ensure(holds: bool, message: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(message())) }
}

fn effect(effect: &Effect, book: &Rulebook, rules: &Rules) -> Result<()> {
    match effect {
        Effect::Inflict(status) | Effect::Cure(status) => listed("status", *status, &book.statuses),
        Effect::Custom(name) => listed("effect", *name, &rules.effects),
        Effect::Chance(_, inner) => self::effect(inner, book, rules),
        _ => Ok(()),
    }
}

pub(super) fn book(book: &Rulebook, rules: &Rules, source: &Source) -> Result<()> {
    let usable = |(least, most): (u8, u8), effects: &[Effect]| {
        ensure(least <= most, || format!("the reach ({least}, {most}) is backwards: the least comes first"))?;
        effects.iter().try_for_each(|each| effect(each, book, rules))
    };
    source.within("movements", 0, || ensure(!book.movements.is_empty(), || "there is no movement type".into()))?;
    source.within("level_cost", 0, || ensure(book.level_cost > 0, || "a level cannot be free".into()))?;
    for (name, ground) in sorted(&book.terrain) {
        let movement = |(name, _): (&Name, _)| known("movement type", *name, book.movements.iter().copied());
        source.within("terrain", name, || sorted(&ground.costs).into_iter().try_for_each(movement))?;
    }
    for (name, item) in sorted(&book.items) {
        source.within("items", name, || {
            item.weapon.iter().try_for_each(|weapon| usable(weapon.reach, &weapon.effects))?;
            item.ability.iter().try_for_each(|ability| usable(ability.reach, &ability.effects))
        })?;
    }
    for (name, skill) in sorted(&book.skills) {
        source.within("skills", name, || usable(skill.reach, &skill.effects))?;
    }
    let named = book.items.keys().chain(book.skills.keys()).chain(book.statuses.keys()).copied();
    for (name, _) in sorted(&book.sounds) {
        source.within("sounds", name, || {
            known("moment", *name, MOMENTS.map(Name::new).into_iter().chain(named.clone()))
        })?;
    }
    let kinds = book.items.values().filter_map(|item| Some(item.weapon.as_ref()?.kind));
    for (index, advantage) in book.advantages.iter().enumerate() {
        source.within("advantages", index, || known("kind of weapon", advantage.of, kinds.clone()))?;
    }
    Ok(())
}

/// Every unit of the plan, with the field and the index of the entry that holds it.
pub(super) fn placements(plan: &Plan) -> impl Iterator<Item = ((&'static str, usize), &Placement)> {
    let later = plan.events.iter().enumerate().flat_map(|(index, event)| {
        let spawns =
            event.then.iter().filter_map(|deed| if let Deed::Spawn(units) = deed { Some(units) } else { None });
        spawns.flatten().map(move |unit| (("events", index), unit))
    });
    plan.units.iter().enumerate().map(|(index, unit)| (("units", index), unit)).chain(later)
}

impl Scenario {
    /// Fails if a unit names what the rulebook lacks, or stands where it cannot.
    pub(crate) fn check_piece(&self, piece: &Piece) -> Result<()> {
        let (Unit { movement, items, skills, statuses, behaviour, .. }, book) = (&piece.unit, &self.book);
        self.check_side(piece.faction)?;
        known("movement type", *movement, book.movements.iter().copied())?;
        items.iter().try_for_each(|carried| listed("item", carried.item, &book.items))?;
        skills.iter().try_for_each(|skill| listed("skill", *skill, &book.skills))?;
        statuses.iter().try_for_each(|affliction| listed("status", affliction.status, &book.statuses))?;
        self.check_behaviour(behaviour)?;
        let cell = piece.cell();
        self.check_cell(cell)?;
        ensure(self.is_passable(*movement, cell), || {
            format!("`{}` cannot stand on {cell}: it is impassable", piece.name)
        })
    }

    fn check_side(&self, faction: Name) -> Result<()> {
        known("side", faction, self.plan.sides.iter().map(|side| side.faction))
    }

    fn check_cell(&self, cell: Cell) -> Result<()> {
        ensure(self.map.bounds().contains(cell), || format!("{cell} is outside the map"))
    }

    fn check_behaviour(&self, behaviour: &Behaviour) -> Result<()> {
        match behaviour {
            Behaviour::Guard(cell, _) => self.check_cell(*cell),
            Behaviour::Patrol(cells) => cells.iter().try_for_each(|cell| self.check_cell(*cell)),
            _ => Ok(()),
        }
    }
}

pub(super) fn plan(scenario: &Scenario, source: &Source, registry: &Registry) -> Result<()> {
    let plan = &scenario.plan;
    let (mut pieces, mut taken, mut named) = (Vec::new(), FxHashSet::default(), FxHashSet::default());
    for ((field, index), placement) in placements(plan) {
        let Some(piece) = scenario.piece_for(placement) else { continue };
        source.within(field, index, || {
            scenario.check_piece(&piece)?;
            ensure(field != "units" || taken.insert(placement.at), || format!("two units stand on {}", placement.at))?;
            ensure(placement.name.is_none_or(|name| named.insert(name)), || format!("two units are `{}`", piece.name))
        })?;
        pieces.push(piece);
    }
    for (index, &cell) in plan.deploy.iter().enumerate() {
        let open = scenario.book.movements.iter().any(|&movement| scenario.is_passable(movement, cell));
        source.within("deploy", index, || ensure(open, || format!("no one can stand on {cell}")))?;
    }
    let on_map = scenario.map.objects().filter(|object| !object.class.is_empty()).map(|object| Name::new(&object.name));
    let names: Vec<Name> = pieces.iter().map(|piece| piece.name).chain(on_map).collect();
    // The roster brings names that no file knows.
    let friend = |name: Name| if plan.deploy.is_empty() { known("unit", name, names.iter().copied()) } else { Ok(()) };
    for (index, side) in plan.sides.iter().enumerate() {
        source.within("sides", index, || {
            ensure(scenario.side_of(side.faction) == Some(index), || format!("two sides are `{}`", side.faction))?;
            side.allies.iter().try_for_each(|ally| scenario.check_side(*ally))?;
            side.must_live.iter().try_for_each(|name| friend(*name))?;
            side.goals.iter().try_for_each(|goal| match goal {
                Goal::Boss(name) => known("unit", *name, names.iter().copied()),
                Goal::Escort(name, cell) => friend(*name).and(scenario.check_cell(*cell)),
                Goal::Seize(cell) => scenario.check_cell(*cell),
                Goal::Rout | Goal::Survive(_) => Ok(()),
            })
        })?;
    }
    for (index, event) in plan.events.iter().enumerate() {
        source.within("events", index, || {
            match &event.when {
                When::Turn(_, side) => scenario.check_side(*side),
                When::Step(side, cell) => scenario.check_side(*side).and(scenario.check_cell(*cell)),
                When::Death(name) => friend(*name),
                When::Talk(a, b) => friend(*a).and(friend(*b)),
                When::Round(_) | When::Trigger(_) => Ok(()),
            }?;
            event.then.iter().try_for_each(|deed| match deed {
                Deed::Join(name, side) => friend(*name).and(scenario.check_side(*side)),
                Deed::Behave(name, behaviour) => friend(*name).and(scenario.check_behaviour(behaviour)),
                Deed::Give(item) => listed("item", *item, &scenario.book.items),
                Deed::Affect(each) => effect(each, &scenario.book, &scenario.rules),
                Deed::Win(side) => scenario.check_side(*side),
                Deed::Push(state, fields) => registry.check_state(state, fields),
                Deed::Spawn(_) => Ok(()),
            })
        })?;
    }
    source.within("sides", 0, || super::winnable::check(scenario, &pieces))
}
