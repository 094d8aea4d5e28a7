//! The standard AI. It sends the same commands as a player, and weighs them by running the real rules.

mod danger;
mod route;
pub(crate) mod team;

use thornwood_components::grid::{Cell, MoveRange};

use self::danger::Danger;
use crate::{Action, Behaviour, Command, Field, Goal, Piece, UnitId};

/// How many branches of chance the AI may follow for one command. Counting these keeps it the same on every machine.
pub const FORKS: u32 = 1500;
/// How many of those one action may use.
const FORKS_EACH: u32 = 128;
/// How bad a trade an attack may be. A unit that holds back is usually attacked anyway, on worse terms.
const BOLDNESS: f64 = 60.0;
/// How many cells are tried for each target and weapon.
const CELLS_EACH: usize = 2;

/// The next command for a unit whose turn it is: a move, or once it has moved, an action.
pub fn think(field: &mut Field, unit: UnitId) -> Command {
    let piece = &field[unit];
    let is_confused = piece.standing.sane.is_some();
    let behaviour = if is_confused { Behaviour::Nearest } else { piece.unit.behaviour.clone() };
    let stays = piece.standing.moved || behaviour == Behaviour::Hold;
    let (here, mut range) = (piece.cell(), MoveRange::default());
    field.range_into(unit, if stays { 0 } else { (field.rules().steps)(field, unit) }, &mut range);
    let within_post = |&cell: &Cell| match behaviour {
        Behaviour::Guard(post, steps) => cell == here || field.grid().distance(post, cell) <= steps.into(),
        _ => true,
    };
    let mut stops: Vec<Cell> = range.stops().map(|(cell, _)| cell).filter(within_post).collect();
    if let Some(goal) = route::objective(field, piece).filter(|_| behaviour == Behaviour::Seek) {
        // While the way is open, it fights only what it passes.
        let ahead = route::nearest_stop(field, unit, Some(goal), &stops);
        if ahead != here && field.grid().distance(ahead, goal) > 2 {
            stops = vec![ahead];
        }
    }
    let (to, action) = match winning_move(field, unit, &stops).filter(|_| !is_confused) {
        Some(choice) => choice,
        None if behaviour == Behaviour::Nearest => charge(field, unit, &stops),
        None => Mind::new(field, unit, &behaviour, &stops)
            .choose(field)
            .unwrap_or_else(|danger| (route::best_stop(field, unit, &behaviour, &range, &danger), Action::Wait)),
    };
    if to == here { Command::Act(unit, action) } else { Command::Move(unit, to) }
}

fn winning_move(field: &Field, unit: UnitId, stops: &[Cell]) -> Option<(Cell, Action)> {
    let goals = &field.scenario().plan.sides[field[unit].side].goals;
    goals.iter().find_map(|goal| match *goal {
        Goal::Seize(cell) if stops.contains(&cell) => Some((cell, Action::Seize)),
        Goal::Escort(name, cell) if name == field[unit].name && stops.contains(&cell) => Some((cell, Action::Wait)),
        _ => None,
    })
}

/// Attacks the nearest foe that it can get at, from the nearest cell, or else heads for one.
fn charge(field: &Field, unit: UnitId, stops: &[Cell]) -> (Cell, Action) {
    let mut foes: Vec<&Piece> = field.units().filter(|other| field.are_foes(unit, other.id())).collect();
    foes.sort_by_key(|foe| field.distance(unit, foe.id()));
    let attack = foes.iter().filter(|foe| !foe.health.shielded).find_map(|foe| {
        stops.iter().find_map(|&from| {
            let (slot, ..) = field.arms(unit).find(|&(slot, ..)| field.reaches(unit, slot, from, foe.cell()))?;
            Some((from, Action::Attack(foe.id(), slot.map(|slot| slot as u8))))
        })
    });
    let goal = || foes.first().map(|foe| foe.cell()).or_else(|| route::unexplored(field, unit));
    attack.unwrap_or_else(|| (route::nearest_stop(field, unit, goal(), stops), Action::Wait))
}

/// One unit weighing what to do.
struct Mind<'a> {
    unit: UnitId,
    behaviour: &'a Behaviour,
    /// Where it can stand, safest first.
    stops: Vec<Cell>,
    danger: Danger,
}

impl<'a> Mind<'a> {
    fn new(field: &Field, unit: UnitId, behaviour: &'a Behaviour, stops: &[Cell]) -> Self {
        let danger = Danger::to(field, unit, stops);
        let mut rated: Vec<_> = stops.iter().map(|&cell| (danger.of_standing(field, unit, cell), cell)).collect();
        rated.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self { unit, behaviour, stops: rated.into_iter().map(|(_, cell)| cell).collect(), danger }
    }

    /// The best action and the cell to do it from or, if none is worth doing, what it learned of the danger.
    fn choose(self, field: &mut Field) -> Result<(Cell, Action), Danger> {
        let (unit, side, caution) = (self.unit, field[self.unit].side, self.danger.caution);
        if *self.behaviour == Behaviour::Attack && caution > 0.0 && team::is_early(field, unit) {
            return Err(self.danger);
        }
        let least_risk = self.stops.first().map_or(0.0, |&cell| self.danger.of_standing(field, unit, cell));
        let (mut best, mut best_score, mut forks) = (None, f64::MIN, 0);
        for (from, action) in self.candidates(field) {
            let (mut gain, mut loss, mut risk) = (0.0, 0.0, 0.0);
            let weigh = |after: &Field, before: &[Piece], odds: f64| {
                for old in before {
                    let change = (worth(after, &after[old.id()], unit) - worth(after, old, unit)) * odds;
                    let change = if after.scenario().are_foes(side, old.side) { -change } else { change };
                    *(if change > 0.0 { &mut gain } else { &mut loss }) += change.abs();
                }
                risk += odds * self.danger.of_standing(after, unit, from);
            };
            let Ok(branches) = field.each_branch(unit, from, action, FORKS_EACH, weigh) else { continue };
            // An item is worth keeping for when it does more.
            let price = if matches!(action, Action::Item(..)) { 14.0 } else { 0.0 };
            let score = gain - price - loss * 2.0 * caution - (risk - least_risk) * 0.1;
            let least = if matches!(action, Action::Attack(..)) { -BOLDNESS } else { 0.0 };
            if gain > price && score > least.max(best_score) {
                (best, best_score) = (Some((from, action)), score);
            }
            forks += branches;
            if forks >= FORKS {
                break;
            }
        }
        best.ok_or(self.danger)
    }

    /// Each thing that it could do to each unit near it, from the safest few cells. The weakest targets come first.
    fn candidates(&self, field: &Field) -> Vec<(Cell, Action)> {
        let (unit, grid) = (self.unit, field.grid());
        let span = self.stops.iter().map(|&cell| grid.distance(field[unit].cell(), cell)).max().unwrap_or(0);
        let arms: Vec<_> = field.arms(unit).filter(|_| *self.behaviour != Behaviour::Flee).collect();
        let abilities: Vec<_> = field.abilities(unit).collect();
        let reaches = arms.iter().map(|arm| arm.2).chain(abilities.iter().map(|(_, ability)| ability.reach.1.into()));
        let farthest = span + reaches.max().unwrap_or(0) + 1;
        let mut near: Vec<&Piece> =
            field.units().filter(|other| field.distance(unit, other.id()) <= farthest).collect();
        near.sort_by_key(|other| other.health.current());
        let mut found = Vec::new();
        for other in near {
            let (target, at) = (other.id(), other.cell());
            let is_foe = field.scenario().are_foes(field[unit].side, other.side);
            for &(slot, least, most) in arms.iter().filter(|_| is_foe) {
                // Distance decides the counter, so each gets its own tries.
                for distance in least..=most {
                    let fits =
                        |&&from: &&Cell| grid.distance(from, at) == distance && field.reaches(unit, slot, from, at);
                    let action = Action::Attack(target, slot.map(|slot| slot as u8));
                    found.extend(self.stops.iter().filter(fits).take(CELLS_EACH).map(|&from| (from, action)));
                }
            }
            for &(action, ability) in &abilities {
                let reach = u32::from(ability.reach.0)..=ability.reach.1.into();
                if target == unit && ability.reach.0 == 0 {
                    found.extend(self.stops.iter().take(CELLS_EACH).map(|&from| (from, action.aimed_at(from))));
                } else if target != unit && field.is_for(ability, unit, target) {
                    let cells = self.stops.iter().filter(|&&from| reach.contains(&grid.distance(from, at)));
                    let wanted = !is_foe || *self.behaviour != Behaviour::Flee;
                    found.extend(cells.take(CELLS_EACH * usize::from(wanted)).map(|&from| (from, action.aimed_at(at))));
                }
            }
        }
        found
    }
}

/// What a unit is worth to its side, in points of health. Its last points count most, which focuses fire.
fn worth(field: &Field, piece: &Piece, actor: UnitId) -> f64 {
    if !piece.health.is_alive() {
        return 0.0;
    }
    let statuses = piece.unit.statuses.iter().filter_map(|held| {
        let status = field.book().statuses.get(&held.status)?;
        let weight = if status.stuns || status.confuses { 10.0 } else { 2.5 } * f64::from(held.stacks);
        Some(f64::from(held.turns.min(3)) * if status.is_harmful() { -weight } else { weight })
    });
    let readiness = if piece.id() != actor && !piece.standing.acted { 5.0 } else { 0.0 };
    let is_named = |goal: &Goal| matches!(*goal, Goal::Boss(name) | Goal::Escort(name, _) if name == piece.name);
    let sides = &field.scenario().plan.sides;
    let is_vital = sides.iter().any(|side| side.must_live.contains(&piece.name) || side.goals.iter().any(is_named));
    let life = life(piece.health.current().into(), piece.health.max) + statuses.sum::<f64>().max(-14.0) + readiness;
    if is_vital { life * 2.0 } else { life }
}

fn life(health: f64, max: u32) -> f64 {
    if health <= 0.0 { 0.0 } else { 15.0 + health * 0.4 + 2.0 * (health * f64::from(max)).sqrt() }
}
