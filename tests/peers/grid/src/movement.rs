//! The rows `range` and `path`.

use std::hint::black_box;

use pathfinding::prelude::{astar, dijkstra_reach};
use thornwood_components::grid::{Bounds, Cell, CellMap, Grid, MoveRange, Passage, Search};

use crate::{open_cells, sample, scenarios, weighted_map};

const STRAIGHT: u32 = 985;
const DIAGONAL: u32 = 1393;

/// The map as the peer likes it best: a node is one `u32`, costs are integers, a border of walls saves testing the
/// edges, and listing successors allocates nothing.
struct PeerMap {
    costs: Vec<u8>,
    /// A row is `1 << shift` long, so that the heuristic needs no division.
    shift: u32,
}

impl PeerMap {
    fn new(costs: &CellMap<u8>) -> Self {
        let Bounds { width, height, .. } = costs.bounds();
        let shift = (width + 2).next_power_of_two().ilog2();
        let padded = Bounds::new(Cell::new(-1, -1), 1 << shift, height + 2);
        Self { costs: padded.cells().map(|cell| costs.get(cell).copied().unwrap_or(0)).collect(), shift }
    }

    fn node(&self, cell: Cell) -> u32 {
        ((cell.y + 1) << self.shift) as u32 + (cell.x + 1) as u32
    }

    fn successors<const WAYS: usize>(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<WAYS> {
        let row = 1 << self.shift;
        let cost = |offset: i32| u32::from(self.costs[node.wrapping_add_signed(offset) as usize]);
        let sides = [1, row, -1, -row];
        let steps: [_; WAYS] = std::array::from_fn(|way| {
            let (side, next) = (sides[way % 4], sides[(way + 1) % 4]);
            if way < 4 {
                return (node.wrapping_add_signed(side), cost(side) * STRAIGHT);
            }
            let open = (cost(side) > 0) & (cost(next) > 0);
            (node.wrapping_add_signed(side + next), cost(side + next) * DIAGONAL * u32::from(open))
        });
        steps.into_iter().filter(|&(_, cost)| cost > 0)
    }

    fn path<const WAYS: usize>(&self, from: Cell, to: Cell) -> Option<(Vec<u32>, u32)> {
        let (goal, mask) = (self.node(to), (1 << self.shift) - 1);
        let estimate = |&node: &u32| {
            let (x, y) = ((node & mask).abs_diff(goal & mask), (node >> self.shift).abs_diff(goal >> self.shift));
            if WAYS == 4 { (x + y) * STRAIGHT } else { x.max(y) * STRAIGHT + x.min(y) * (DIAGONAL - STRAIGHT) }
        };
        astar(&self.node(from), |&node| self.successors::<WAYS>(node), estimate, |&node| node == goal)
    }

    /// Each node within `points`, with its cost and its parent.
    fn range(&self, from: Cell, points: u32, reached: &mut Vec<(u32, u32, Option<u32>)>) {
        let all = dijkstra_reach(&self.node(from), |&node| self.successors::<4>(node));
        let within = all.take_while(|item| item.total_cost <= points * STRAIGHT);
        reached.clear();
        reached.extend(within.map(|item| (item.node, item.total_cost / STRAIGHT, item.parent)));
    }
}

pub fn ranges() {
    for (side, points) in [(32, 3), (32, 5), (64, 8), (128, 16), (512, 64)] {
        compare_ranges(&format!("range/{side}x{side}-move-{points}"), &weighted_map(side), points);
    }
    for scenario in scenarios::read_all(&harness::corpus()).iter().step_by(4) {
        compare_ranges(&format!("range/{}-move-12", scenario.name), &scenario.costs, 12);
    }
}

fn compare_ranges(case: &str, costs: &CellMap<u8>, points: u32) {
    let (grid, peer, starts) = (Grid::default(), PeerMap::new(costs), sample(costs, points));
    let (mut search, mut range, mut reached) = (Search::default(), MoveRange::default(), Vec::new());
    for &from in &starts {
        search.range(&grid, costs, from, points, |_| Passage::Open, &mut range);
        peer.range(from, points, &mut reached);
        let mut ours: Vec<_> = range.stops().map(|(cell, cost)| (peer.node(cell), cost.points())).collect();
        ours.sort_unstable();
        reached.sort_unstable();
        assert!(ours.into_iter().eq(reached.iter().map(|&(node, cost, _)| (node, cost))), "{case} from {from}");
    }
    harness::compare(
        case,
        || {
            for &from in &starts {
                search.range(black_box(&grid), costs, from, points, |_| Passage::Open, black_box(&mut range));
            }
        },
        || starts.iter().for_each(|&from| peer.range(from, points, black_box(&mut reached))),
    );
}

pub fn paths() {
    for (side, count) in [(32, 200), (128, 50), (512, 10)] {
        let costs = weighted_map(side);
        let problems: Vec<_> = open_cells(&costs, 2 * count).chunks(2).map(|pair| (pair[0], pair[1])).collect();
        compare_paths::<4>(&format!("path/{side}x{side}-4-way"), &costs, &problems);
        compare_paths::<8>(&format!("path/{side}x{side}-8-way"), &costs, &problems);
    }
    for scenario in scenarios::read_all(&harness::corpus()) {
        // The problems run from short to long: take twenty at even spaces.
        let sample = scenario.problems.iter().rev().step_by(scenario.problems.len().div_ceil(20));
        let problems: Vec<_> = sample.map(|&(from, to, _)| (from, to)).collect();
        compare_paths::<8>(&format!("path/{}", scenario.name), &scenario.costs, &problems);
    }
}

fn compare_paths<const WAYS: usize>(case: &str, costs: &CellMap<u8>, problems: &[(Cell, Cell)]) {
    let (grid, peer) = (Grid::default().with_diagonals(WAYS == 8), PeerMap::new(costs));
    let (mut search, mut path) = (Search::default(), Vec::new());
    let mut ours = |from, to| search.path(black_box(&grid), costs, from, to, |_| false, black_box(&mut path));
    for &(from, to) in problems {
        let theirs = peer.path::<WAYS>(from, to).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT));
        assert_eq!(ours(from, to).map(|cost| cost.as_f64()), theirs, "{case}: {from} to {to}");
    }
    harness::compare(
        case,
        || problems.iter().for_each(|&(from, to)| _ = black_box(ours(from, to))),
        || problems.iter().for_each(|&(from, to)| _ = black_box(peer.path::<WAYS>(from, to))),
    );
}
