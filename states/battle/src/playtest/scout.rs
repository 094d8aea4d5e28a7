//! Plays a battle for `explore`: as well as the AI can, and also so as to lose each unit, to lose, and to set off each
//! event that a player has to seek out.

use std::collections::BTreeSet;

use thornwood_components::grid::{Cell, Search};
use thornwood_core::ecs::View;
use thornwood_core::{Name, Result};
use thornwood_stack::playtest::{Scout, Way};

use super::{MOST_ROUNDS, trial};
use crate::{Action, Battle, Command, Field, Piece, Player, Progress, UnitId, When};

/// After so many rounds a style that has not got its way gives in, and the AI plays to win.
const PATIENCE: u32 = 25;

#[derive(Clone, Copy)]
enum Style {
    Win,
    Lose,
    /// This unit walks up to the foe and never strikes, while the others wait.
    Sacrifice(Name),
    /// A unit goes to set off the plan's event with this number.
    Seek(usize),
}

pub(crate) fn scout(battle: &Battle, view: &View, scout: &mut Scout) -> Result<()> {
    let progress = view.locals.get::<Progress>()?;
    let Some(plan) = progress.scenario else { return Ok(()) };
    let scenario = view.assets.get(plan)?;
    if scout.wants_trial() {
        scout.sighting.trial = Some(trial::of(plan.name(), Field::of(view)?));
    }
    let (sides, file) = (&scenario.plan.sides, plan.name());
    // Only a named unit can be asked after later.
    let placed = scenario.plan.units.iter().filter_map(|unit| scenario.piece_for(unit));
    let placed = placed.filter(|piece| piece.side() == 0 && piece.standing().unique).map(|piece| piece.name);
    let members = progress.roster.units.iter().filter(|_| !scenario.plan.deploy.is_empty()).map(|(name, _)| *name);
    let is_alive = |name: &Name| progress.roster.units.get(name).is_none_or(|member| member.alive);
    let named: BTreeSet<Name> = placed.chain(members).filter(is_alive).collect();
    let mut styles = vec![(Style::Win, "fight to win".to_owned())];
    if sides[0].player != Player::Ai {
        let spare = named.iter().filter(|name| !sides[0].must_live.contains(name));
        styles.extend(spare.map(|&name| (Style::Sacrifice(name), format!("let {name} fall"))));
        styles.extend(scenario.plan.events.iter().enumerate().filter_map(|(index, event)| match event.when {
            When::Talk(a, b) => Some((Style::Seek(index), format!("have {a} talk to {b}"))),
            When::Step(side, cell) if side == sides[0].faction => Some((Style::Seek(index), format!("visit {cell}"))),
            When::Trigger(name) => Some((Style::Seek(index), format!("visit {name}"))),
            _ => None,
        }));
        styles.push((Style::Lose, "fight to lose".into()));
    }
    let title = |label: &str| format!("{file}: {label}");
    let ways = || styles.iter().map(|(_, label)| Way { key: title(label), label: title(label) }).collect();
    let Some(key) = scout.adopt(ways) else { return Ok(()) };
    if let Some(verdict) = progress.verdict {
        let field = Field::of(view)?;
        let fallen = named.iter().filter(|&&name| field.has_fallen(name)).map(|name| format!("{name} fell"));
        scout.sighting.outcomes.extend(fallen.chain([title(&format!("{verdict:?}"))]));
    }
    if progress.turn().0 > MOST_ROUNDS {
        scout.sighting.excuse = Some(format!("the AI had not ended the battle {file} after {MOST_ROUNDS} rounds"));
    } else if battle.is_waiting() {
        let style = styles.iter().find(|(_, label)| title(label) == key).map_or(Style::Win, |(style, _)| *style);
        let mut field = Field::of(view)?;
        let own =
            (field.side() == 0 && !field.is_deploying() && field.round() <= PATIENCE).then(|| style.command(&field));
        let command = own.flatten().filter(|&command| field.check(command).is_ok()).or_else(|| field.advice());
        command.into_iter().for_each(|command| scout.controls.intend(Battle::intent(command)));
    } else {
        // This skips the animations.
        scout.controls.tap("cancel");
    }
    Ok(())
}

impl Style {
    /// What to do next, unless the AI should decide.
    fn command(self, field: &Field) -> Option<Command> {
        match self {
            Self::Win => None,
            Self::Lose => field.ready().next().map(|piece| charge(field, piece)),
            Self::Sacrifice(name) => {
                let victim = field.named(name)?;
                Some(field.ready().find(|piece| piece.id() == victim).map_or(Command::EndTurn, |it| charge(field, it)))
            }
            Self::Seek(event) => seek(field, &field.scenario().plan.events.get(event)?.when),
        }
    }
}

/// Walks up to the nearest foe, and waits there.
fn charge(field: &Field, piece: &Piece) -> Command {
    let foes = field.units().filter(|foe| field.are_foes(piece.id(), foe.id()) && foe.attack.is_some());
    let nearest = foes.min_by_key(|foe| field.distance(piece.id(), foe.id()));
    nearest.and_then(|foe| approach(field, piece, foe.cell())).unwrap_or(Command::Act(piece.id(), Action::Wait))
}

fn seek(field: &Field, when: &When) -> Option<Command> {
    let ready = |unit: UnitId| field.ready().find(|piece| piece.id() == unit);
    let nearest = |cell: Cell| {
        let walkers = field.units().filter(|piece| piece.side() == 0 && piece.movable && piece.cell() != cell);
        Some((ready(walkers.min_by_key(|piece| field.grid().distance(piece.cell(), cell))?.id())?, cell))
    };
    let (piece, goal) = match *when {
        _ if !field.awaits(when) => return None,
        When::Talk(a, b) => {
            let (piece, other) = (ready(field.named(a)?)?, field.named(b)?);
            let talk = Command::Act(piece.id(), Action::Talk(other));
            if field.check(talk).is_ok() {
                return Some(talk);
            }
            (piece, field[other].cell())
        }
        When::Step(_, cell) => nearest(cell)?,
        When::Trigger(name) => nearest(field.trigger_cell(name)?)?,
        _ => return None,
    };
    approach(field, piece, goal)
}

/// The move that takes a unit nearest to `goal`, by the way that it would walk.
fn approach(field: &Field, piece: &Piece, goal: Cell) -> Option<Command> {
    let (costs, mut path) = (field.scenario().costs(piece.unit.movement), Vec::new());
    Search::default().path_toward(field.grid(), costs, piece.cell(), goal, |_| false, u32::MAX, &mut path);
    let beside = field
        .grid()
        .neighbors(goal)
        .filter(|_| field.at(goal).is_some() && field.grid().distance(piece.cell(), goal) > 1);
    let mut moves = beside.chain(path.into_iter().rev()).map(|cell| Command::Move(piece.id(), cell));
    moves.find(|&command| field.check(command).is_ok())
}
