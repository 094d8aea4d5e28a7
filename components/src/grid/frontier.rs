//! The inner loop of the search: taking the best cell from the frontier, and stepping to its neighbours.

use std::hint::{cold_path, select_unpredictable};

use super::cost::{DIAGONAL, STRAIGHT, step_cost};
use super::queue::{BUCKETS, Entry, Queue};
use super::{Bounds, Cell, CellMap, Grid, MAX_CELLS, Stagger};

/// With diagonals, totals this close share a bucket. Without them, each total has its own.
const BUCKET_WIDTH: u64 = 64;

const DIRECTION_BITS: u32 = 3;
const COST_BITS: u32 = 45;
const MAX_COST: u64 = (1 << COST_BITS) - 1;

const _: () = assert!(MAX_CELLS as u64 * 255 * DIAGONAL < MAX_COST);
const _: () = assert!(256 * DIAGONAL / BUCKET_WIDTH + 1 < BUCKETS as u64);

/// A cell's mark holds, from the top: the search that wrote it, its cost counted down, and the direction that led to
/// it. All but the direction is its *rank*. A greater rank is better, so earlier searches' marks need no clearing.
pub(super) type Mark = u64;

/// The mark of the cell where search number `generation` starts.
#[inline]
pub(super) fn start_mark(generation: u16) -> Mark {
    (u64::from(generation) << COST_BITS | MAX_COST) << DIRECTION_BITS
}

#[inline(always)]
pub(super) fn direction_of(mark: Mark) -> u8 {
    (mark % (1 << DIRECTION_BITS)) as u8
}

#[inline(always)]
fn rank_of(mark: Mark) -> u64 {
    mark >> DIRECTION_BITS
}

#[inline(always)]
fn cost_of(mark: Mark) -> u64 {
    !rank_of(mark) & MAX_COST
}

/// What a search is for.
pub(super) trait Quest {
    /// Whether the search spreads evenly, with no estimate. Then the cells of one bucket are stepped from as a batch,
    /// with no branches for the processor to guess, and `visit` must turn blocked cells away itself.
    const FLOODS: bool;

    /// A lower bound on the cost that remains from `cell`, which one step changes by no more than its least cost.
    fn estimate<const WAYS: usize>(&self, cell: Cell) -> u64;

    fn blocked(&self, cell: Cell) -> bool;

    /// Called for cells in order of cost plus estimate. `direction` led to the cell, unless it is the start.
    fn visit(&mut self, cell: Cell, cost: u64, estimate: u64, direction: u8) -> Visit;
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

/// One search under way, on a grid of `WAYS` ways.
pub(super) struct Frontier<'a, Q, const WAYS: usize> {
    quest: &'a mut Q,
    queue: &'a mut Queue,
    marks: &'a mut [Mark],
    costs: &'a [u8],
    map: Bounds,
    /// Cells dearer than the budget rank below this.
    least_rank: u64,
}

impl<'a, Q: Quest, const WAYS: usize> Frontier<'a, Q, WAYS> {
    #[inline(always)]
    pub fn new(quest: &'a mut Q, queue: &'a mut Queue, marks: &'a mut [Mark], costs: &'a CellMap<u8>) -> Self {
        let (map, costs) = (costs.bounds(), costs.values());
        Self { quest, queue, marks: &mut marks[..costs.len()], costs, map, least_rank: 0 }
    }

    /// Visits cells outwards from `from`, which gets the mark `start`, and in a flood up to a cost of `budget`.
    pub fn explore(mut self, grid: &Grid, from: Cell, start: Mark, budget: u64) {
        let Some(index) = self.map.index(from) else { return };
        let (even, odd) = (self.steps_from(grid, Cell::new(0, 0)), self.steps_from(grid, Cell::new(1, 1)));
        let (stagger, interior) = (grid.stagger(), self.map.inset(grid.lines_per_step()));
        let first = Self::bucket(self.quest.estimate::<WAYS>(from));
        self.least_rank = rank_of(start) - budget.min(MAX_COST);
        self.marks[index] = start;
        self.queue.restart(first);
        self.queue.push(first, from, index as u32, start);

        let mut best_total = u64::MAX;
        while best_total == u64::MAX && self.queue.advance() {
            while let Some(entry @ Entry { cell, index, mark, .. }) = self.queue.pop() {
                let (cost, estimate) = (cost_of(mark), self.quest.estimate::<WAYS>(cell));
                if self.marks[index as usize] != mark || cost + estimate >= best_total {
                    continue;
                }
                match self.quest.visit(cell, cost, estimate, direction_of(mark)) {
                    Visit::Expand => {
                        let steps = if is_odd(stagger, cell) { &odd } else { &even };
                        self.expand(entry, steps, interior.contains(cell));
                    }
                    Visit::DeadEnd => {}
                    Visit::Finish => best_total = cost + estimate,
                    Visit::Abandon => return,
                }
            }
            self.queue.file(|entry| Self::bucket(cost_of(entry.mark)));
        }
    }

    #[inline(always)]
    fn bucket(total: u64) -> u64 {
        total / if WAYS == 8 { BUCKET_WIDTH } else { STRAIGHT }
    }

    /// Written out, so that each way has its own constants and branches even in a debug build.
    #[inline(always)]
    fn expand(&mut self, from: Entry, steps: &[Step; WAYS], interior: bool) {
        let first = self.step::<0>(from, steps, interior);
        let second = self.step::<1>(from, steps, interior);
        let third = self.step::<2>(from, steps, interior);
        let fourth = self.step::<3>(from, steps, interior);
        if WAYS == 6 || WAYS == 8 && first & second {
            self.step::<4>(from, steps, interior);
        }
        if WAYS == 6 || WAYS == 8 && second & third {
            self.step::<5>(from, steps, interior);
        }
        if WAYS == 8 && third & fourth {
            self.step::<6>(from, steps, interior);
        }
        if WAYS == 8 && fourth & first {
            self.step::<7>(from, steps, interior);
        }
    }

    /// Queues the neighbour in direction `WAY`, if this is the best way to it so far.
    /// For a side on a grid with diagonals, returns whether the neighbour is open.
    #[inline(always)]
    fn step<const WAY: usize>(&mut self, from: Entry, steps: &[Step; WAYS], interior: bool) -> bool {
        let step = steps[WAY % WAYS];
        let (cell, index) = (from.cell.offset(step.x, step.y), (from.index as usize).wrapping_add_signed(step.index));
        if !interior && !self.map.contains(cell) {
            return false;
        }
        let (cost, old) = (self.costs[index], self.marks[index]);
        let guards_corners = WAYS == 8 && WAY < 4;
        let open = cost != 0 && !(guards_corners && self.quest.blocked(cell));
        let rank = rank_of(from.mark) - u64::from(cost) * step_cost(WAYS, WAY);
        let mark = rank << DIRECTION_BITS | WAY as u64;
        let better = rank > select_unpredictable(open, rank_of(old), u64::MAX);
        if Q::FLOODS {
            let wanted = better & (rank >= self.least_rank);
            self.marks[index] = select_unpredictable(wanted, mark, old);
            self.queue.stage(wanted, cell, index as u32, mark);
        } else if better && (guards_corners || !self.quest.blocked(cell)) {
            self.marks[index] = mark;
            self.queue.push(Self::bucket(cost_of(mark) + self.quest.estimate::<WAYS>(cell)), cell, index as u32, mark);
        }
        open
    }

    /// The steps from `cell`, which hold for every cell whose line is staggered the same way.
    #[inline(always)]
    fn steps_from(&self, grid: &Grid, cell: Cell) -> [Step; WAYS] {
        let (at, directions, width) = (grid.axial(cell), grid.directions(), self.map.width);
        std::array::from_fn(|way| {
            let Cell { x, y } = grid.cell(at + directions[way]).offset(-cell.x, -cell.y);
            Step { x, y, index: y as isize * width as isize + x as isize }
        })
    }
}

#[inline(always)]
fn is_odd(stagger: Option<Stagger>, cell: Cell) -> bool {
    let Some(stagger) = stagger else { return false };
    cold_path(); // Keeps this a branch, so that on other grids the steps need not wait for the cell to load.
    stagger.swap_cell(cell).y & 1 == 1
}
