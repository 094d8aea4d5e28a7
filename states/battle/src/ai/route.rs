//! Where a unit goes when it has nothing to do this turn.

use thornwood_components::grid::{Cell, MoveRange, Passage};

use super::danger::Danger;
use crate::{Behaviour, Field, Goal, Piece, UnitId};

/// How many cells a search for a far goal may visit.
const MAX_VISITS: u32 = 1 << 14;
/// How many rounds a search in fog keeps to one part of the map.
const SEARCH_ROUNDS: u32 = 5;

pub(super) fn best_stop(
    field: &Field,
    unit: UnitId,
    behaviour: &Behaviour,
    range: &MoveRange,
    danger: &Danger,
) -> Cell {
    let (piece, stops) = (&field[unit], range.stops().map(|(cell, _)| cell));
    if stops.clone().nth(1).is_none() {
        return piece.cell();
    }
    let is_foe = |other: &Piece| field.scenario().are_foes(piece.side, other.side);
    let nearest = |wanted: &dyn Fn(&Piece) -> bool| {
        let others = field.units().filter(|other| other.id() != unit && wanted(other));
        others.map(Piece::cell).min_by_key(|&cell| field.grid().distance(piece.cell(), cell))
    };
    let hunt = || nearest(&is_foe).or_else(|| objective(field, piece)).or_else(|| unexplored(field, unit));
    let (goal, fear) = match behaviour {
        Behaviour::Attack | Behaviour::Nearest | Behaviour::Hold => (hunt(), if danger.is_engaged { 0.1 } else { 0.6 }),
        Behaviour::Seek => (objective(field, piece).or_else(hunt), 0.1),
        Behaviour::Guard(post, _) => (Some(*post), 0.0),
        Behaviour::Patrol(route) => (route.get(piece.standing.waypoint as usize % route.len().max(1)).copied(), 0.0),
        Behaviour::Heal => {
            let wounded = nearest(&|other| !is_foe(other) && other.health.lost > 0);
            let fighter = || nearest(&|other| !is_foe(other) && other.unit.behaviour != Behaviour::Heal);
            (wounded.or_else(fighter).or_else(hunt), 2.0)
        }
        Behaviour::Flee => {
            let foe = nearest(&is_foe);
            let gap = |cell| foe.map_or(0.0, |foe| f64::from(field.grid().distance(cell, foe)));
            return least(stops, |cell| danger.of_standing(field, unit, cell) - gap(cell)).unwrap_or(piece.cell());
        }
    };
    let way = Way::to(field, unit, goal);
    least(stops, |cell| way.left(cell) + fear * danger.of_standing(field, unit, cell)).unwrap_or(piece.cell())
}

pub(super) fn nearest_stop(field: &Field, unit: UnitId, goal: Option<Cell>, stops: &[Cell]) -> Cell {
    let way = Way::to(field, unit, goal.filter(|_| stops.len() > 1));
    least(stops.iter().copied(), |cell| way.left(cell)).unwrap_or(field[unit].cell())
}

fn least(cells: impl Iterator<Item = Cell>, cost: impl Fn(Cell) -> f64) -> Option<Cell> {
    cells.map(|cell| (cost(cell), cell)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}

pub(super) fn objective(field: &Field, piece: &Piece) -> Option<Cell> {
    field.scenario().plan.sides[piece.side].goals.iter().find_map(|goal| match *goal {
        Goal::Seize(cell) => Some(cell),
        Goal::Escort(name, cell) if name == piece.name => Some(cell),
        Goal::Escort(name, _) | Goal::Boss(name) => Some(field[field.named(name)?].cell()),
        Goal::Rout | Goal::Survive(_) => None,
    })
}

/// In fog, a cell to look at: the nearest that the side has never seen or, now and then, any that it does not see.
pub(super) fn unexplored(field: &Field, unit: UnitId) -> Option<Cell> {
    let piece = &field[unit];
    let (fog, costs) = (field.fog(piece.side)?, field.scenario().costs(piece.unit.movement));
    let unseen = || costs.iter().filter(|&(cell, &cost)| cost > 0 && !fog.is_visible(cell)).map(|(cell, _)| cell);
    let spell = field.round() / SEARCH_ROUNDS;
    // What has never been seen may be out of reach, so it gets only every other spell.
    let fresh = unseen().filter(|&cell| spell.is_multiple_of(2) && !fog.is_remembered(cell));
    fresh.min_by_key(|&cell| field.grid().distance(piece.cell(), cell)).or_else(|| {
        let scattered = (spell + u32::from(unit.0) * 7).wrapping_mul(0x9e37_79b9) >> 8;
        let cells = costs.values().len();
        let mut from_there = costs.bounds().cells().cycle().skip(scattered as usize % cells.max(1)).take(cells);
        from_there.find(|&cell| costs.get(cell).is_some_and(|&cost| cost > 0))
    })
}

/// How far the cells near a unit are from a goal, by the real cost of the ground.
struct Way<'a> {
    field: &'a Field,
    unit: UnitId,
    /// A flood back from a point on the best path, two moves ahead.
    flood: Option<MoveRange>,
}

impl<'a> Way<'a> {
    fn to(field: &'a Field, unit: UnitId, goal: Option<Cell>) -> Self {
        let (piece, grid) = (&field[unit], field.grid());
        let (costs, steps) = (field.scenario().costs(piece.unit.movement), (field.rules().steps)(field, unit));
        let flood = goal.map(|goal| {
            let (mut search, mut path, mut flood) = (field.search.borrow_mut(), Vec::new(), MoveRange::default());
            search.path_toward(grid, costs, piece.cell(), goal, |_| false, MAX_VISITS, &mut path);
            path.truncate(steps as usize * 2);
            let cost: u32 = path.iter().filter_map(|&cell| costs.get(cell)).map(|&cost| u32::from(cost)).sum();
            let points = cost * 3 / 2 + steps + u32::from(costs.get(piece.cell()).copied().unwrap_or(0));
            search.range(
                grid,
                costs,
                path.last().copied().unwrap_or(piece.cell()),
                points,
                |_| Passage::Open,
                &mut flood,
            );
            flood
        });
        Self { field, unit, flood }
    }

    fn left(&self, cell: Cell) -> f64 {
        let Some(flood) = &self.flood else { return 0.0 };
        // The flood paid to enter this cell, where the unit will pay to enter the next.
        let own = self.field.scenario().costs(self.field[self.unit].unit.movement).get(cell).copied().unwrap_or(0);
        flood.cost(cell).map_or(1000.0, |cost| if cost.points() == 0 { -1.0 } else { cost.as_f64() - f64::from(own) })
    }
}
