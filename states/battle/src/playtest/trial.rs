//! Fights a battle many times with the AI on every side, and keeps the score.

use std::collections::BTreeMap;

use thornwood_components::grid::Cell;
use thornwood_core::Name;
use thornwood_stack::playtest::{Bout, Fate, Fighter, Patch, Trial};

use super::MOST_ROUNDS;
use crate::{Event, Field, UnitId};

/// A game's own rules may let a turn go on for ever.
const MOST_COMMANDS: usize = 1_000_000;

pub(super) fn of(name: Name, field: Field) -> Trial {
    let scenario = field.scenario();
    let patch = |cell: Cell| Patch {
        cell,
        corners: scenario.grid.corners(cell).collect(),
        terrain: scenario.ground(cell).0,
        cost: scenario.costs(Name::default()).get(cell).copied().unwrap_or(0),
    };
    let board = scenario.map.bounds().cells().map(patch).collect();
    let fighter = move || -> Fighter {
        let start = field.clone();
        Box::new(move |seed| fight(start.clone().with_seed(seed)))
    };
    Trial { name, board, fighter: Box::new(fighter) }
}

fn fight(mut field: Field) -> Bout {
    let (mut fates, mut namesakes) = (BTreeMap::<UnitId, Fate>::new(), BTreeMap::<Name, u32>::new());
    let mut enrol = |field: &Field, fates: &mut BTreeMap<UnitId, Fate>, unit: UnitId| {
        let (piece, scenario) = (&field[unit], field.scenario());
        let count = namesakes.entry(piece.name).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count == 1 { piece.name.to_string() } else { format!("{} {count}", piece.name) };
        let (side, is_ours) = (scenario.plan.sides[piece.side()].faction, !scenario.are_foes(0, piece.side()));
        fates.insert(unit, Fate { name, side, is_ours, start: piece.cell(), ..Fate::default() });
    };
    field.units().for_each(|piece| enrol(&field, &mut fates, piece.id()));
    for _ in 0..MOST_COMMANDS {
        let round = field.round();
        let Some(command) = field.advice().filter(|_| round <= MOST_ROUNDS) else { break };
        if field.command(command).is_err() {
            break;
        }
        // Whoever last struck or used something answers for the harm that follows.
        let mut cause = None;
        for event in field.take_events() {
            match event {
                Event::Appeared(unit) => enrol(&field, &mut fates, unit),
                Event::Struck(unit, ..) | Event::Used(unit, _) => cause = Some(unit),
                Event::Phase(..) | Event::Turn(_) => cause = None,
                Event::Health(unit, before, after) => {
                    let harm = before.saturating_sub(after);
                    fates.entry(unit).and_modify(|fate| fate.taken += harm);
                    if let Some(fate) = cause.filter(|&cause| cause != unit).and_then(|cause| fates.get_mut(&cause)) {
                        (fate.dealt, fate.kills) = (fate.dealt + harm, fate.kills + u32::from(after == 0));
                    }
                }
                Event::Died(unit) => {
                    _ = fates.entry(unit).and_modify(|fate| fate.death = Some((round, field[unit].cell())))
                }
                _ => {}
            }
        }
    }
    let verdict = field.verdict().map_or("Unfinished".into(), |verdict| format!("{verdict:?}"));
    Bout { verdict: Name::new(&verdict), rounds: field.round().min(MOST_ROUNDS), fates: fates.into_values().collect() }
}
