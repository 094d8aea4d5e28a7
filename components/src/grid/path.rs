//! Cheapest paths, by A*.

use super::cost::{STRAIGHT, least_cost, step_cost};
use super::frontier::{Quest, Visit};
use super::topology::Axial;
use super::{Cell, CellMap, Cost, Grid, Search};

struct Approach<F> {
    grid: Grid,
    target: Axial,
    blocked: F,
    /// No cell can have a lower estimate than this.
    near_enough: u64,
    visits_left: u32,
    /// The estimate and cost of the best cell so far, and that cell.
    nearest: (u64, u64, Cell),
}

impl<F: Fn(Cell) -> bool> Quest for Approach<F> {
    const FLOODS: bool = false;

    #[inline(always)]
    fn estimate<const WAYS: usize>(&self, cell: Cell) -> u64 {
        least_cost(WAYS, self.grid.axial(cell) - self.target)
    }

    #[inline(always)]
    fn blocked(&self, cell: Cell) -> bool {
        (self.blocked)(cell)
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell, cost: u64, estimate: u64, _: u8) -> Visit {
        if estimate <= self.nearest.0 && (estimate, cost) < (self.nearest.0, self.nearest.1) {
            self.nearest = (estimate, cost, cell);
        }
        self.visits_left = self.visits_left.saturating_sub(1);
        match self.visits_left {
            _ if estimate <= self.near_enough => Visit::Finish,
            0 => Visit::Abandon,
            _ => Visit::Expand,
        }
    }
}

impl Search {
    /// Replaces `path` with the cheapest way from `from` to `to`, leaving out `from`, and returns its cost.
    /// If there is no way, returns `None` and leaves `path` empty.
    ///
    /// `blocked` names cells that are closed besides the impassable ones. One can always leave `from`.
    ///
    /// ```
    /// use thornwood_components::grid::{Cell, CellMap, Grid, Search};
    ///
    /// let costs = CellMap::new(Cell::new(0, 0), 3, 2, 1);
    /// let (from, rock, to) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0));
    /// let mut path = Vec::new();
    /// let cost = Search::default().path(&Grid::default(), &costs, from, to, |cell| cell == rock, &mut path);
    /// assert_eq!(cost.map(|cost| cost.points()), Some(4));
    /// assert_eq!(path, [Cell::new(0, 1), Cell::new(1, 1), Cell::new(2, 1), to]);
    /// ```
    pub fn path(
        &mut self,
        grid: &Grid,
        costs: &CellMap<u8>,
        from: Cell,
        to: Cell,
        blocked: impl Fn(Cell) -> bool,
        path: &mut Vec<Cell>,
    ) -> Option<Cost> {
        path.clear();
        if from != to && !is_open(costs, &blocked, to) {
            return None;
        }
        let end = self.approach(grid, costs, from, to, blocked, u32::MAX);
        (end == to).then(|| self.trace(grid, costs, from, to, path))
    }

    /// Like [`path`](Self::path), but visits at most `max_visits` cells, and if it does not get to `to`, gives the
    /// way to the nearest cell that it did get to. Returns the cell where the path ends: `from`, if it is empty.
    #[expect(clippy::too_many_arguments, reason = "the arguments of `path`, and a limit")]
    pub fn path_toward(
        &mut self,
        grid: &Grid,
        costs: &CellMap<u8>,
        from: Cell,
        to: Cell,
        blocked: impl Fn(Cell) -> bool,
        max_visits: u32,
        path: &mut Vec<Cell>,
    ) -> Cell {
        path.clear();
        let end = self.approach(grid, costs, from, to, blocked, max_visits);
        self.trace(grid, costs, from, end, path);
        end
    }

    /// Searches toward `to`, and returns the nearest cell visited.
    fn approach(
        &mut self,
        grid: &Grid,
        costs: &CellMap<u8>,
        from: Cell,
        to: Cell,
        blocked: impl Fn(Cell) -> bool,
        max_visits: u32,
    ) -> Cell {
        // A chaser's quarry blocks its own cell: stop beside it instead of flooding the map.
        let near_enough = if is_open(costs, &blocked, to) { 0 } else { STRAIGHT };
        let (target, nearest) = (grid.axial(to), (u64::MAX, 0, from));
        let mut quest = Approach { grid: *grid, target, blocked, near_enough, visits_left: max_visits, nearest };
        self.run(grid, costs, from, u64::MAX, &mut quest);
        quest.nearest.2
    }

    fn trace(&self, grid: &Grid, costs: &CellMap<u8>, from: Cell, end: Cell, path: &mut Vec<Cell>) -> Cost {
        let (mut cell, mut total) = (end, 0);
        while cell != from
            && let (Some(way), Some(&cost)) = (self.direction_into(costs, cell), costs.get(cell))
        {
            path.push(cell);
            total += u64::from(cost) * step_cost(grid.ways(), way);
            cell = grid.step_back(cell, way);
        }
        path.reverse();
        Cost(total)
    }
}

fn is_open(costs: &CellMap<u8>, blocked: &impl Fn(Cell) -> bool, cell: Cell) -> bool {
    costs.get(cell).is_some_and(|&cost| cost != 0) && !blocked(cell)
}
