//! Checks what loading a battle lets pass: the states that it pushes, its map's units, and places that no one can reach.

use std::collections::HashSet;

use thornwood_components::grid::Cell;
use thornwood_core::assets::Handle;
use thornwood_core::data::{decode_text, place_in};
use thornwood_core::{Error, Name};
use thornwood_stack::Next;
use thornwood_stack::playtest::{Checker, Severity};

use crate::{Deed, Field, Goal, Piece, Scenario, When};

pub(crate) fn check_battle(checker: &mut Checker, plan: Handle<Scenario>) {
    let files = checker.assets().files().clone();
    let Some(file) = checker.ok(files.locate(&plan.name())) else { return };
    if !checker.survey.battles.insert(Name::new(&file)) {
        return;
    }
    let Some(scenario) = checker.ok(checker.assets().get(plan)) else { return };
    let text = files.read(&file).and_then(|bytes| decode_text(&file, &bytes)).unwrap_or_default();
    let place = |list: &str, index: usize, field: &str, item: usize| {
        place_in(&file, &text, &[list, &index.to_string(), field, &item.to_string()], "")
    };
    for (index, event) in scenario.plan.events.iter().enumerate() {
        for (step, deed) in event.then.iter().enumerate() {
            if let Deed::Push(state, fields) = deed {
                checker.follow(Next::push_named(state, fields), Some(place("events", index, "then", step)));
            }
        }
    }
    let entered =
        checker.try_rules(|cx| Field::enter(cx, plan).and_then(|()| Field::change(cx, |field| field.clone())));
    let Some(field) = checker.ok(entered) else { return };
    let help = "open a way to it on the map, or move it";
    for (index, side) in scenario.plan.sides.iter().enumerate() {
        let Some(ground) = ground_of(&field, index) else { continue };
        let is_out_of_reach = |foe: &&Piece| {
            let near = |piece: &Piece| {
                scenario.grid.reach(piece.cell(), 0..=longest_reach(&field)).any(|cell| ground.contains(&cell))
            };
            !(near(foe) || foe.movable && walkable(&field, foe).iter().any(|cell| ground.contains(cell)))
        };
        for (number, goal) in side.goals.iter().enumerate() {
            let foes = field.units().filter(|piece| scenario.are_foes(index, piece.side()));
            let lost = match *goal {
                Goal::Seize(cell) | Goal::Escort(_, cell) if !ground.contains(&cell) => Some(cell.to_string()),
                Goal::Boss(name) => foes.filter(|foe| foe.name == name).find(is_out_of_reach).map(whereabouts),
                // A side that only stands guard has this goal by default.
                Goal::Rout if index == 0 => foes.clone().find(is_out_of_reach).map(whereabouts),
                _ => None,
            };
            if let Some(lost) = lost {
                let fault =
                    Error::new(format!("this goal cannot be met: no unit of `{}` can get to {lost}", side.faction));
                checker.report(Severity::Warning, fault.help(help).at(place("sides", index, "goals", number)));
            }
        }
        for (number, event) in scenario.plan.events.iter().enumerate() {
            if let When::Step(faction, cell) = event.when
                && faction == side.faction
                && !ground.contains(&cell)
            {
                let fault = Error::new(format!("this cannot happen: no unit of `{faction}` can get to {cell}"));
                checker.report(Severity::Warning, fault.help(help).at(place("events", number, "when", 0)));
            }
        }
    }
}

/// Checks a plan that only the game's code names. Of RON files, only a plan has both these fields.
pub(crate) fn check_file(checker: &mut Checker, file: &str) -> bool {
    let text = || decode_text(file, &checker.assets().files().read(file).ok()?).ok();
    let is_plan =
        file.to_lowercase().ends_with(".ron") && text().is_some_and(|it| it.contains("sides:") && it.contains("map:"));
    if is_plan {
        check_battle(checker, file.into());
    }
    is_plan
}

fn whereabouts(piece: &Piece) -> String {
    format!("`{}` on {}", piece.name, piece.cell())
}

/// The farthest that any weapon or skill of the rulebook reaches.
fn longest_reach(field: &Field) -> u32 {
    let weapons = field.book().items.values().filter_map(|item| Some(item.weapon.as_ref()?.reach.1));
    weapons.chain(field.book().skills.values().map(|skill| skill.reach.1)).max().unwrap_or(1).into()
}

/// The cells that a side's units can ever stand on, or nothing if it is not known who they will be.
fn ground_of(field: &Field, side: usize) -> Option<HashSet<Cell>> {
    let (scenario, mut ground) = (field.scenario(), HashSet::new());
    let faction = scenario.plan.sides[side].faction;
    let deeds = || scenario.plan.events.iter().flat_map(|event| &event.then);
    let joins = |piece: &Piece| {
        deeds().any(|deed| matches!(*deed, Deed::Join(name, to) if name == piece.name && to == faction))
    };
    let later = deeds().flat_map(|deed| if let Deed::Spawn(units) = deed { &units[..] } else { &[] });
    let later: Vec<Piece> = later.filter_map(|placement| scenario.piece_for(placement)).collect();
    let mut flooded = HashSet::new();
    for piece in field.units().chain(&later).filter(|piece| piece.side() == side || joins(piece)) {
        if !piece.movable {
            ground.insert(piece.cell());
        } else if !flooded.contains(&(piece.unit.movement, piece.cell())) {
            flooded.extend(walkable(field, piece).into_iter().map(|cell| (piece.unit.movement, cell)));
        }
    }
    ground.extend(flooded.into_iter().map(|(_, cell)| cell));
    if side == 0 {
        for &movement in &scenario.book.movements {
            ground.extend(flood(scenario, movement, scenario.plan.deploy.clone()));
        }
    }
    Some(ground).filter(|ground| !ground.is_empty())
}

fn walkable(field: &Field, piece: &Piece) -> HashSet<Cell> {
    flood(field.scenario(), piece.unit.movement, vec![piece.cell()])
}

/// The cells that can be walked to from any of `open`, however long it takes.
fn flood(scenario: &Scenario, movement: Name, mut open: Vec<Cell>) -> HashSet<Cell> {
    let mut reached = HashSet::new();
    while let Some(cell) = open.pop() {
        if scenario.is_passable(movement, cell) && reached.insert(cell) {
            open.extend(scenario.grid.neighbors(cell));
        }
    }
    reached
}
