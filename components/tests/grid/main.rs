//! Grid algorithms against brute force, on seeded random maps of every kind of grid.

mod areas;
mod geometry;
mod moving_ai;
mod paths;
mod scenarios;
mod sight;

use glam::vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use thornwood_components::grid::{Bounds, Cell, CellMap, Grid, Stagger, StaggerAxis, StaggerIndex};

type Rng = Xoshiro256PlusPlus;

/// Every layout and topology. Their cells are regular, so that angles and lengths in pixels are true.
fn grids() -> Vec<Grid> {
    let mut four_way = vec![Grid::default(), Grid::isometric(vec2(32.0, 32.0), 7)];
    let mut hexagonal = Vec::new();
    for (axis, size) in [(StaggerAxis::X, vec2(224.0, 194.0)), (StaggerAxis::Y, vec2(194.0, 224.0))] {
        for index in [StaggerIndex::Odd, StaggerIndex::Even] {
            four_way.push(Grid::staggered(vec2(32.0, 32.0), Stagger { axis, index }));
            hexagonal.push(Grid::hexagonal(size, Stagger { axis, index }, 112.0));
        }
    }
    four_way.into_iter().flat_map(|grid| [grid, grid.with_diagonals(true)]).chain(hexagonal).collect()
}

/// Runs `check` with `rounds` different generators on each grid.
fn for_each_grid(rounds: u64, mut check: impl FnMut(Grid, &mut Rng)) {
    for (number, grid) in (0..).zip(grids()) {
        for round in 0..rounds {
            check(grid, &mut Rng::seed_from_u64(number << 32 | round));
        }
    }
}

/// A map of up to 14 by 14 cells, with its own share of walls and its own spread of costs.
fn random_costs(rng: &mut Rng) -> CellMap<u8> {
    let origin = Cell::new(rng.random_range(-9..9), rng.random_range(-9..9));
    let (walls, dearest) = (rng.random_range(0.0..0.4), [1, 3, 255][rng.random_range(0..3)]);
    let blank = CellMap::new(origin, rng.random_range(1..15), rng.random_range(1..15), ());
    blank.map(|()| if rng.random_bool(walls) { 0 } else { rng.random_range(1..=dearest) })
}

fn random_cell(rng: &mut Rng, map: Bounds) -> Cell {
    map.origin.offset(rng.random_range(0..map.width) as i32, rng.random_range(0..map.height) as i32)
}

/// The cells up to `lines` columns and rows from `center`.
fn box_around(center: Cell, lines: i32) -> Bounds {
    Bounds::new(center.offset(-lines, -lines), 2 * lines as u32 + 1, 2 * lines as u32 + 1)
}

fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort();
    cells
}
