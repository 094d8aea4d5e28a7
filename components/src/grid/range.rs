//! Where a unit can move, and what it can strike from there.

use std::ops::RangeInclusive;

use super::cost::STRAIGHT;
use super::frontier::{Quest, Visit};
use super::{Bounds, Cell, CellMap, Cost, Grid, Search};

/// What a cell means to a unit that is moving, apart from its cost. Ordered from least to most hindrance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Passage {
    /// The unit may pass or stop.
    #[default]
    Open,
    /// It may pass but not stop: an ally stands here.
    PassOnly,
    /// It may enter but must stop: an enemy's zone of control.
    StopOnly,
    /// It may not enter: an enemy, or an ally inside a zone of control.
    Blocked,
}

impl Passage {
    /// Both restrictions at once. Where a unit may neither stop nor pass, it is blocked.
    pub fn and(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::PassOnly, Self::StopOnly) => Self::Blocked,
            (_, worse) => worse,
        }
    }
}

/// The cells that a unit can get to, each with its cheapest path. [`Search::range`] fills it; keep one to reuse it.
#[derive(Clone, Debug, Default)]
pub struct MoveRange {
    grid: Grid,
    map: Bounds,
    /// The start comes first.
    reached: Vec<Reached>,
    /// The part of the map that the points could cover.
    window: Bounds,
    /// For each cell of the window, its place in `reached`. Never cleared: a place counts only if it has that cell.
    places: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Reached {
    cell: Cell,
    cost: Cost,
    direction: u8,
    can_stop: bool,
}

impl MoveRange {
    /// The cells where the unit can end its move, with their costs. Its own cell comes first, and the rest in order
    /// of cost, to within a fifteenth of a point where there are diagonals.
    pub fn stops(&self) -> impl Iterator<Item = (Cell, Cost)> + Clone {
        self.reached.iter().filter(|reached| reached.can_stop).map(|reached| (reached.cell, reached.cost))
    }

    /// The cells that the unit can enter, including those that it can only pass.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.reached.iter().map(|reached| reached.cell)
    }

    /// Whether the unit can end its move on `cell`.
    pub fn can_stop(&self, cell: Cell) -> bool {
        self.find(cell).is_some_and(|reached| reached.can_stop)
    }

    /// The cost of getting to `cell`, whether to stop or to pass.
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        self.find(cell).map(|reached| reached.cost)
    }

    /// Replaces `path` with the cheapest way to `to`, leaving out the start, and returns its cost.
    /// If the unit cannot end its move there, returns `None` and leaves `path` empty.
    pub fn path(&self, to: Cell, path: &mut Vec<Cell>) -> Option<Cost> {
        path.clear();
        let end = self.find(to).filter(|end| end.can_stop)?;
        let mut step = end;
        while step.cost != Cost::default() {
            path.push(step.cell);
            step = self.find(self.grid.step_back(step.cell, step.direction.into()))?;
        }
        path.reverse();
        Some(end.cost)
    }

    fn find(&self, cell: Cell) -> Option<&Reached> {
        let place = self.places[self.window.index(cell)?];
        self.reached.get(place as usize).filter(|reached| reached.cell == cell)
    }
}

struct Flood<'a, F> {
    range: &'a mut MoveRange,
    passage: F,
}

impl<F: Fn(Cell) -> Passage> Quest for Flood<'_, F> {
    const FLOODS: bool = true;

    #[inline(always)]
    fn estimate<const WAYS: usize>(&self, _: Cell) -> u64 {
        0
    }

    #[inline(always)]
    fn blocked(&self, cell: Cell) -> bool {
        (self.passage)(cell) == Passage::Blocked
    }

    #[inline(always)]
    fn visit(&mut self, cell: Cell, cost: u64, _: u64, direction: u8) -> Visit {
        let passage = if cost == 0 { Passage::Open } else { (self.passage)(cell) };
        if passage == Passage::Blocked {
            return Visit::DeadEnd;
        }
        let MoveRange { reached, window, places, .. } = self.range;
        if let Some(index) = window.index(cell) {
            places[index] = reached.len() as u32;
        }
        reached.push(Reached { cell, cost: Cost(cost), direction, can_stop: passage != Passage::PassOnly });
        if passage == Passage::StopOnly { Visit::DeadEnd } else { Visit::Expand }
    }
}

impl Search {
    /// Replaces `range` with all that a unit at `from` can get to for `points`.
    /// The unit can always stay on `from` or leave it, whatever `passage` says. Outside the map it has no range.
    ///
    /// ```
    /// use thornwood_components::grid::{Cell, CellMap, Grid, MoveRange, Passage, Search};
    ///
    /// let (grid, corridor) = (Grid::default(), CellMap::new(Cell::new(0, 0), 9, 1, 1));
    /// let (ally, enemy) = (Cell::new(1, 0), Cell::new(4, 0));
    /// let passage = |cell| {
    ///     let held = if cell == ally { Passage::PassOnly } else { Passage::Open };
    ///     held.and(match grid.distance(cell, enemy) {
    ///         0 => Passage::Blocked,
    ///         1 => Passage::StopOnly,
    ///         _ => Passage::Open,
    ///     })
    /// };
    /// let mut range = MoveRange::default();
    /// Search::default().range(&grid, &corridor, Cell::new(0, 0), 6, passage, &mut range);
    /// assert_eq!(range.stops().map(|(cell, _)| cell.x).collect::<Vec<_>>(), [0, 2, 3]);
    /// ```
    pub fn range(
        &mut self,
        grid: &Grid,
        costs: &CellMap<u8>,
        from: Cell,
        points: u32,
        passage: impl Fn(Cell) -> Passage,
        range: &mut MoveRange,
    ) {
        (range.grid, range.map) = (*grid, costs.bounds());
        range.window = range.map.around(from, points.saturating_mul(grid.lines_per_step()));
        if range.places.len() < range.window.area() {
            range.places = vec![0; range.window.area()];
        }
        range.reached.clear();
        self.run(grid, costs, from, u64::from(points) * STRAIGHT, &mut Flood { range, passage });
    }

    /// Replaces `cells` with the threat range: each cell of the map, once, whose distance from some stop of `range`
    /// is within `reach`. Walls do not shorten the reach.
    pub fn threat(&mut self, range: &MoveRange, reach: RangeInclusive<u32>, cells: &mut Vec<Cell>) {
        cells.clear();
        let MoveRange { grid, map, .. } = *range;
        // No two cells of the map are farther apart than its width plus its height.
        let reach = *reach.start()..=(*reach.end()).min(map.width + map.height);
        let mut is_new = self.first_visits(map);
        for (stop, _) in range.stops() {
            grid.reach(stop, reach.clone()).filter(|&cell| is_new(cell)).for_each(|cell| cells.push(cell));
        }
    }
}
