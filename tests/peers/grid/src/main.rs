//! Movement ranges, paths and fields of view against `pathfinding` and `bracket-pathfinding`.

mod movement;
#[path = "../../../../components/tests/grid/scenarios.rs"]
mod scenarios;
mod sight;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use thornwood_components::grid::{Cell, CellMap};

fn main() {
    if harness::wanted("range") {
        movement::ranges();
    }
    if harness::wanted("path") {
        movement::paths();
    }
    if harness::wanted("sight") {
        sight::fields_of_view();
    }
}

/// A square map of plains, forest, hills and a tenth of walls, strewn at random.
fn weighted_map(side: u32) -> CellMap<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(side.into());
    CellMap::new(Cell::default(), side, side, ()).map(|()| [0, 1, 1, 1, 1, 1, 1, 2, 2, 3][rng.random_range(0..10)])
}

/// Starts for queries of `radius`: more for smaller ones, so that the processor cannot learn their branches.
fn sample(costs: &CellMap<u8>, radius: u32) -> Vec<Cell> {
    open_cells(costs, 8000 / radius as usize)
}

/// Open cells at random.
fn open_cells(costs: &CellMap<u8>, count: usize) -> Vec<Cell> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let open: Vec<Cell> = costs.iter().filter(|&(_, &cost)| cost > 0).map(|(cell, _)| cell).collect();
    (0..count).map(|_| *open.choose(&mut rng).unwrap()).collect()
}
