//! The one best-first search behind paths and movement ranges.

use serde::{Deserialize, Serialize};

use super::queue::{BUCKETS, Queue};
use super::topology::Axial;
use super::{Bounds, Cell, CellMap, Grid, MAX_CELLS};

/// A straight and a diagonal step onto a cell of cost 1. Their ratio is within 4e-7 of the square root of 2.
pub(super) const STRAIGHT: u64 = 985;
pub(super) const DIAGONAL: u64 = 1393;

/// With diagonals, totals this close share a bucket. Without them, each total has its own.
const BUCKET_WIDTH: u64 = 64;

/// A cell's mark holds, from the top: the search that wrote it, its cost counted down, and the direction that led to
/// it. So a greater mark is a better one, and those of earlier searches lose without being cleared.
const DIRECTION_BITS: u32 = 3;
const COST_BITS: u32 = 45;
const DIRECTION_MASK: u64 = (1 << DIRECTION_BITS) - 1;

const _: () = assert!(MAX_CELLS as u64 * 255 * DIAGONAL < 1 << COST_BITS);
const _: () = assert!(256 * DIAGONAL / BUCKET_WIDTH + 1 < BUCKETS as u64);

/// The cost of a path, in the points of the cost map. It is an integer inside, and so the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cost(pub(super) u64);

impl Cost {
    /// The whole points needed to pay for the path. Only diagonals make fractions, and those round up.
    pub fn points(self) -> u32 {
        u32::try_from(self.0.div_ceil(STRAIGHT)).unwrap_or(u32::MAX)
    }

    /// The points with their fraction.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
    }
}

/// Buffers for finding paths and ranges. Keep one: once warm it allocates nothing, and a search takes time in
/// proportion to the cells that it visits. It holds no game state, and no result depends on an earlier search.
///
/// Every search reads a map of the cost of *entering* each cell, where 0 is impassable, as is all outside the map.
/// A diagonal step costs √2 times as much, and needs both cells beside it to be open.
#[derive(Clone, Default)]
pub struct Search {
    marks: Vec<u64>,
    generation: u16,
    queue: Queue,
}

/// What a search is for.
pub(super) trait Quest {
    /// A lower bound on the cost that remains from `cell`, which one step changes by no more than its least cost.
    fn estimate<const WAYS: usize>(&self, cell: Cell) -> u64;

    fn blocked(&self, cell: Cell) -> bool;

    /// Called for cells in order of cost plus estimate. `direction` led to the cell, unless it is the start.
    fn visit<const WAYS: usize>(&mut self, cell: Cell, cost: u64, direction: u8) -> Visit;
}

pub(super) enum Visit {
    /// Go on to the cell's neighbours.
    Expand,
    /// Go no farther this way.
    DeadEnd,
    /// End the search once nothing cheaper is left.
    Finish,
    /// End the search now.
    Abandon,
}

/// A step to a neighbour, in columns, rows and places in the cost map.
#[derive(Clone, Copy)]
struct Step {
    x: i32,
    y: i32,
    index: isize,
}

impl Search {
    /// Visits cells from `from` outwards, up to a cost of `budget`. Visits none if `from` is outside the map.
    pub(super) fn run(&mut self, grid: &Grid, costs: &CellMap<u8>, from: Cell, budget: u64, quest: &mut impl Quest) {
        self.begin(costs.bounds());
        match grid.ways() {
            4 => self.explore::<4>(grid, costs, from, budget, quest),
            6 => self.explore::<6>(grid, costs, from, budget, quest),
            _ => self.explore::<8>(grid, costs, from, budget, quest),
        }
    }

    /// Borrows the marks as a set. The closure is true for each cell of `map` the first time that it is asked.
    pub(super) fn first_visits(&mut self, map: Bounds) -> impl FnMut(Cell) -> bool {
        self.begin(map);
        let mark = u64::from(self.generation) << (COST_BITS + DIRECTION_BITS);
        move |cell| map.index(cell).is_some_and(|index| std::mem::replace(&mut self.marks[index], mark) != mark)
    }

    /// Makes room for `map`, and outdates every mark.
    fn begin(&mut self, map: Bounds) {
        if self.generation == u16::MAX || self.marks.len() < map.area() {
            self.marks = vec![0; map.area().max(self.marks.len())];
            self.generation = 0;
        }
        self.generation += 1;
    }

    /// The direction in which the last search entered `cell`.
    pub(super) fn direction_into(&self, costs: &CellMap<u8>, cell: Cell) -> Option<usize> {
        Some((self.marks[costs.bounds().index(cell)?] & DIRECTION_MASK) as usize)
    }

    fn explore<const WAYS: usize>(
        &mut self,
        grid: &Grid,
        costs: &CellMap<u8>,
        from: Cell,
        budget: u64,
        quest: &mut impl Quest,
    ) {
        let (bounds, costs) = (costs.bounds(), costs.values());
        let Some(start) = bounds.index(from) else { return };
        let (marks, queue) = (&mut self.marks[..costs.len()], &mut self.queue);
        let bucket = |total: u64| total / if WAYS == 8 { BUCKET_WIDTH } else { STRAIGHT };
        let steps = [Cell::new(0, 0), Cell::new(1, 1)].map(|cell| steps_from::<WAYS>(grid, cell, bounds.width));
        let stagger = grid.stagger().unwrap_or_default();
        // The rank of a cost is a mark without its direction.
        let free = (u64::from(self.generation) << COST_BITS) | ((1 << COST_BITS) - 1);
        let least_rank = free - budget.min((1 << COST_BITS) - 1);

        marks[start] = free << DIRECTION_BITS;
        let first = bucket(quest.estimate::<WAYS>(from));
        queue.restart(first);
        queue.push(first, from, start as u32, marks[start]);

        let mut best_total = None;
        while best_total.is_none() && queue.advance() {
            while let Some(entry) = queue.pop() {
                let (cell, index, rank) = (entry.cell, entry.index as usize, entry.mark >> DIRECTION_BITS);
                let total = |quest: &_| free - rank + Quest::estimate::<WAYS>(quest, cell);
                if marks[index] != entry.mark || best_total.is_some_and(|best| total(quest) >= best) {
                    continue;
                }
                match quest.visit::<WAYS>(cell, free - rank, (entry.mark & DIRECTION_MASK) as u8) {
                    Visit::Expand => {}
                    Visit::DeadEnd => continue,
                    Visit::Abandon => return,
                    Visit::Finish => {
                        best_total = Some(total(quest));
                        continue;
                    }
                }

                // Which neighbours improve is close to random, so gather them as bits instead of branching on each.
                let steps = &steps[(stagger.swap_cell(cell).y & 1) as usize];
                let (mut open, mut better, mut ranks) = (0_u32, 0_u32, [0; WAYS]);
                let mut way = 0;
                while way < WAYS {
                    let step = steps[way];
                    let inside = bounds.contains(cell.offset(step.x, step.y));
                    let next = if inside { index.wrapping_add_signed(step.index) } else { index };
                    ranks[way] = rank - u64::from(costs[next]) * step_cost(WAYS, way);
                    open |= u32::from(inside & (costs[next] != 0)) << way;
                    better |=
                        u32::from((ranks[way] > marks[next] >> DIRECTION_BITS) & (ranks[way] >= least_rank)) << way;
                    way += 1;
                }
                if WAYS == 8 {
                    for (way, step) in steps[..4].iter().enumerate() {
                        if open >> way & 1 == 1 && quest.blocked(cell.offset(step.x, step.y)) {
                            open &= !(1 << way);
                        }
                    }
                    let sides = open & 0b1111;
                    open &= sides | (sides & (sides >> 1 | sides << 3)) << 4;
                }

                better &= open;
                while better != 0 {
                    let way = better.trailing_zeros() as usize % WAYS;
                    better &= better - 1;
                    let (step, rank) = (steps[way], ranks[way]);
                    let (next_cell, next) = (cell.offset(step.x, step.y), index.wrapping_add_signed(step.index));
                    if !quest.blocked(next_cell) {
                        marks[next] = rank << DIRECTION_BITS | way as u64;
                        let total = free - rank + quest.estimate::<WAYS>(next_cell);
                        queue.push(bucket(total), next_cell, next as u32, marks[next]);
                    }
                }
            }
        }
    }
}

/// The cost of a step in direction `way` onto a cell of cost 1.
#[inline]
pub(super) fn step_cost(ways: usize, way: usize) -> u64 {
    if ways == 8 && way >= 4 { DIAGONAL } else { STRAIGHT }
}

/// The cost of going along `vector` over cells of cost 1.
#[inline]
pub(super) fn least_cost(ways: usize, vector: Axial) -> u64 {
    let diagonals = if ways == 8 { vector.0.unsigned_abs().min(vector.1.unsigned_abs()) } else { 0 };
    vector.steps(ways) * STRAIGHT + diagonals * (DIAGONAL - STRAIGHT)
}

/// The steps from `cell`, which hold for every cell whose line is staggered the same way.
#[inline]
fn steps_from<const WAYS: usize>(grid: &Grid, cell: Cell, width: u32) -> [Step; WAYS] {
    let (at, directions) = (grid.axial(cell), grid.directions());
    std::array::from_fn(|way| {
        let Cell { x, y } = grid.cell(at + directions[way]).offset(-cell.x, -cell.y);
        Step { x, y, index: y as isize * width as isize + x as isize }
    })
}
