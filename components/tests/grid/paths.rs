//! Paths and movement ranges against relaxing every step until nothing changes.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use thornwood_components::grid::{MoveRange, Passage, Search};

use super::*;

struct Board {
    grid: Grid,
    costs: CellMap<u8>,
    passages: CellMap<Passage>,
    start: Cell,
}

impl Board {
    fn random(grid: Grid, rng: &mut Rng, kinds: &[Passage]) -> Self {
        let costs = random_costs(rng);
        let hindrance = |rng: &mut Rng| kinds[rng.random_range(0..kinds.len())];
        let passages = costs.map(|_| if rng.random_bool(0.15) { hindrance(rng) } else { Passage::Open });
        Self { grid, start: random_cell(rng, costs.bounds()), costs, passages }
    }

    fn passage(&self, cell: Cell) -> Passage {
        *self.passages.get(cell).expect("only cells of the map are asked about")
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.costs.get(cell).is_some_and(|&cost| cost > 0) && self.passage(cell) != Passage::Blocked
    }

    /// The cost of one step, if it is allowed.
    fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let held = from != self.start && self.passage(from) == Passage::StopOnly;
        if held || self.grid.distance(from, to) != 1 || !self.is_open(to) {
            return None;
        }
        let (cost, sides) = (f64::from(*self.costs.get(to)?), self.grid.with_diagonals(false));
        if sides.distance(from, to) == 1 {
            return Some(cost);
        }
        let mut beside = sides.neighbors(from).filter(|&cell| sides.distance(cell, to) == 1);
        beside.all(|cell| self.is_open(cell)).then_some(cost * SQRT_2)
    }

    fn cheapest(&self) -> BTreeMap<Cell, f64> {
        let (mut best, mut changed) =
            (BTreeMap::from([(self.start, 0.0)]), std::collections::VecDeque::from([self.start]));
        while let Some(from) = changed.pop_front() {
            for to in self.grid.neighbors(from) {
                let cost = self.step(from, to).map_or(f64::INFINITY, |step| best[&from] + step);
                if cost < best.get(&to).map_or(f64::INFINITY, |old| old - 1e-9) {
                    best.insert(to, cost);
                    changed.push_back(to);
                }
            }
        }
        best
    }

    /// Checks that `path` is allowed, ends at `end` and costs `cost`.
    fn check(&self, path: &[Cell], end: Cell, cost: f64) {
        let (mut at, mut total) = (self.start, 0.0);
        for &cell in path {
            total += self.step(at, cell).unwrap_or_else(|| panic!("{at} to {cell} on {:?}", self.grid));
            at = cell;
        }
        assert_eq!(at, end);
        assert_close(total, cost);
    }
}

#[track_caller]
fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() <= 1e-6 * b, "{a} is not {b}");
}

#[test]
fn paths_are_the_cheapest_or_end_nearest() {
    let (mut search, mut path, mut fresh) = (Search::default(), Vec::new(), Vec::new());
    for_each_grid(40, |grid, rng| {
        let board = Board::random(grid, rng, &[Passage::Blocked]);
        let (Board { costs, start, .. }, best) = (&board, board.cheapest());
        let blocked = |cell| board.passage(cell) == Passage::Blocked;
        for _ in 0..12 {
            let to = random_cell(rng, costs.bounds()).offset(rng.random_range(-1..2), 0);
            let cost = search.path(&grid, costs, *start, to, blocked, &mut path);
            assert_eq!(cost.is_some(), best.contains_key(&to), "{grid:?}");
            match cost {
                Some(cost) => {
                    board.check(&path, to, best[&to]);
                    assert_close(cost.as_f64(), best[&to]);
                }
                None => assert_eq!(path, []),
            }
            Search::default().path(&grid, costs, *start, to, blocked, &mut fresh);
            assert_eq!(path, fresh, "an earlier search changed a result");

            // Nearness is the cost over open ground.
            let straight = grid.with_diagonals(false);
            let gap = |cell| {
                let steps = f64::from(grid.distance(cell, to));
                steps + (f64::from(straight.distance(cell, to)) - steps) * (SQRT_2 - 1.0)
            };
            let end = search.path_toward(&grid, costs, *start, to, blocked, u32::MAX, &mut path);
            board.check(&path, end, best[&end]);
            assert!(best.iter().all(|(&cell, &cost)| (gap(cell), cost + 1e-3) >= (gap(end), best[&end])));
        }
    });
}

#[test]
fn a_chaser_looks_no_farther_than_it_must() {
    let (grid, costs) = (Grid::default(), CellMap::new(Cell::default(), 500, 500, 1));
    let (from, quarry, asked) = (Cell::new(200, 200), Cell::new(210, 200), std::cell::Cell::new(0));
    let (mut search, mut path) = (Search::default(), Vec::new());
    let within = |radius| {
        let asked = &asked;
        move |cell| {
            asked.set(asked.get() + 1);
            grid.distance(cell, quarry) == radius
        }
    };
    assert_eq!(search.path_toward(&grid, &costs, from, quarry, within(0), u32::MAX, &mut path), Cell::new(209, 200));
    assert!(asked.take() < 50);
    assert_eq!(search.path_toward(&grid, &costs, from, quarry, within(2), 100, &mut path), Cell::new(207, 200));
    assert!(asked.take() <= 401);
    assert_eq!(path.len(), 7);
}

#[test]
fn a_search_outlasts_its_generation_counter() {
    let (grid, costs) = (Grid::default(), CellMap::new(Cell::default(), 3, 1, 1));
    let (mut search, mut path) = (Search::default(), Vec::new());
    for round in 0..140_000 {
        let (from, to) = (Cell::new(round % 3, 0), Cell::new((round + 1) % 3, 0));
        let cost = search.path(&grid, &costs, from, to, |_| false, &mut path);
        assert_eq!(cost.map(|cost| cost.points()), Some(grid.distance(from, to)));
    }
}

#[test]
fn ties_break_the_same_way_everywhere() {
    let (costs, mut path) = (CellMap::new(Cell::default(), 3, 3, 1), Vec::new());
    Search::default().path(&Grid::default(), &costs, Cell::new(0, 0), Cell::new(2, 2), |_| false, &mut path);
    assert_eq!(path, [(0, 1), (0, 2), (1, 2), (2, 2)].map(Cell::from));
}

#[test]
fn ranges_and_threats_match_brute_force() {
    let (mut search, mut range, mut cells) = (Search::default(), MoveRange::default(), Vec::new());
    for_each_grid(60, |grid, rng| {
        let board = Board::random(grid, rng, &[Passage::PassOnly, Passage::StopOnly, Passage::Blocked]);
        let points = [rng.random_range(0..12), rng.random_range(0..900)][rng.random_range(0..2)];
        search.range(&grid, &board.costs, board.start, points, |cell| board.passage(cell), &mut range);

        let mut best = board.cheapest();
        best.retain(|_, cost| *cost <= f64::from(points));
        let can_stop = |&cell: &Cell| cell == board.start || board.passage(cell) != Passage::PassOnly;
        let stops = sorted(best.keys().copied().filter(can_stop));
        assert_eq!(sorted(range.cells()), sorted(best.keys().copied()), "{grid:?}");
        assert_eq!(sorted(range.stops().map(|(cell, _)| cell)), stops);
        assert!(range.stops().is_sorted_by(|a, b| a.1.as_f64() <= b.1.as_f64() + 1.0 / 15.0));
        for cell in box_around(board.start, 15).cells() {
            assert_eq!(range.cost(cell).map(|cost| cost.points()), best.get(&cell).map(|cost| cost.ceil() as u32));
            assert_eq!(range.can_stop(cell), stops.contains(&cell));
            assert_eq!(range.path(cell, &mut cells).is_some(), range.can_stop(cell));
            if range.can_stop(cell) {
                board.check(&cells, cell, best[&cell]);
            }
        }

        let reach = rng.random_range(0..4)..=rng.random_range(0..6);
        search.threat(&range, reach.clone(), &mut cells);
        let threatened = |&cell: &Cell| stops.iter().any(|&stop| reach.contains(&grid.distance(stop, cell)));
        assert_eq!(sorted(cells.drain(..)), sorted(board.costs.bounds().cells().filter(threatened)));
    });
}

#[test]
fn an_ally_in_a_zone_of_control_blocks() {
    assert_eq!(Passage::PassOnly.and(Passage::StopOnly), Passage::Blocked);
    assert_eq!(Passage::StopOnly.and(Passage::PassOnly), Passage::Blocked);
    assert_eq!(Passage::StopOnly.and(Passage::Open), Passage::StopOnly);
}
