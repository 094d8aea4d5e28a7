//! The buffers of the one best-first search behind paths and movement ranges.

use super::frontier::{Frontier, Mark, Quest, direction_of, start_mark};
use super::queue::Queue;
use super::{Bounds, Cell, CellMap, Grid};

/// Buffers for finding paths and ranges. Keep one: once warm it allocates nothing, and a search takes time in
/// proportion to the cells that it visits. It holds no game state, and no result depends on an earlier search.
///
/// Every search reads a map of the cost of *entering* each cell, where 0 is impassable, as is all outside the map.
/// A diagonal step costs √2 times as much, and needs both cells beside it to be open.
#[derive(Clone, Default)]
pub struct Search {
    marks: Vec<Mark>,
    generation: u16,
    queue: Queue,
}

impl Search {
    /// Visits cells from `from` outwards; none if it is outside the map. A flood stops at a cost of `budget`.
    pub(super) fn run(&mut self, grid: &Grid, costs: &CellMap<u8>, from: Cell, budget: u64, quest: &mut impl Quest) {
        let start = self.begin(costs.bounds());
        let Self { marks, queue, .. } = self;
        match grid.ways() {
            4 => Frontier::<_, 4>::new(quest, queue, marks, costs).explore(grid, from, start, budget),
            6 => Frontier::<_, 6>::new(quest, queue, marks, costs).explore(grid, from, start, budget),
            _ => Frontier::<_, 8>::new(quest, queue, marks, costs).explore(grid, from, start, budget),
        }
    }

    /// Borrows the marks as a set. The closure is true for each cell of `map` the first time that it is asked.
    pub(super) fn first_visits(&mut self, map: Bounds) -> impl FnMut(Cell) -> bool {
        let mark = self.begin(map);
        move |cell| map.index(cell).is_some_and(|index| std::mem::replace(&mut self.marks[index], mark) != mark)
    }

    /// Makes room for `map`, and outdates every mark. Returns the best mark of the new generation.
    fn begin(&mut self, map: Bounds) -> Mark {
        if self.marks.len() < map.area() {
            self.marks = vec![0; map.area()];
        }
        if self.generation == u16::MAX {
            self.marks.fill(0);
            self.generation = 0;
        }
        self.generation += 1;
        start_mark(self.generation)
    }

    /// The direction in which the last search entered `cell`.
    pub(super) fn direction_into(&self, costs: &CellMap<u8>, cell: Cell) -> Option<usize> {
        Some(direction_of(self.marks[costs.bounds().index(cell)?]).into())
    }
}
