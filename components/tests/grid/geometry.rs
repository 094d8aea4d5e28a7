//! Pixels, neighbours, distances and cell maps.

use std::collections::BTreeMap;

use glam::Vec2;
use thornwood_components::grid::{Area, Fog, MapSizeError, MoveRange, Passage, Search};

use super::*;

#[test]
fn cells_lie_where_tiled_puts_them() {
    let stagger = |axis, index| Stagger { axis, index };
    let (odd_rows, even_columns) = (Stagger::default(), stagger(StaggerAxis::X, StaggerIndex::Even));
    // Each grid with the top left corners of the boxes around (0, 0) and (2, 3).
    for (grid, first, second) in [
        (Grid::square(vec2(16.0, 8.0)), vec2(0.0, 0.0), vec2(32.0, 24.0)),
        (Grid::isometric(vec2(64.0, 32.0), 10), vec2(288.0, 0.0), vec2(256.0, 80.0)),
        (Grid::staggered(vec2(64.0, 32.0), odd_rows), vec2(0.0, 0.0), vec2(160.0, 48.0)),
        (Grid::staggered(vec2(65.0, 33.0), even_columns), vec2(0.0, 16.0), vec2(64.0, 112.0)),
        (Grid::hexagonal(vec2(14.0, 12.0), odd_rows, 6.0), vec2(0.0, 0.0), vec2(35.0, 27.0)),
        (Grid::hexagonal(vec2(60.0, 60.0), even_columns, 31.0), vec2(0.0, 30.0), vec2(90.0, 210.0)),
        (Grid::hexagonal(vec2(15.0, 13.0), odd_rows, 7.0), vec2(0.0, 0.0), vec2(35.0, 30.0)),
    ] {
        let corner = |x, y| grid.center(Cell::new(x, y)) - grid.cell_size() / 2.0;
        assert_eq!((corner(0, 0), corner(2, 3)), (first, second), "{grid:?}");
    }
}

#[test]
fn a_point_is_inside_the_clockwise_outline_of_its_cell() {
    let squat = Grid::hexagonal(vec2(61.0, 21.0), Stagger::default(), 7.0);
    let mut rng = Rng::seed_from_u64(1);
    for grid in grids().into_iter().chain([squat, Grid::isometric(vec2(65.0, 31.0), 3)]) {
        for _ in 0..2000 {
            let point = vec2(rng.random_range(-900.0..900.0), rng.random_range(-900.0..900.0));
            let cell = grid.cell_at(point);
            assert_eq!(grid.cell_at(grid.center(cell)), cell, "{grid:?}");
            for (from, to) in grid.corners(cell).zip(grid.corners(cell).cycle().skip(1)) {
                assert!((to - from).normalize().perp_dot(point - from) > -0.01, "{grid:?} {point}");
            }
        }
    }
}

#[test]
fn neighbors_are_the_cells_that_touch() {
    for_each_grid(8, |grid, rng| {
        let cell = random_cell(rng, box_around(Cell::default(), 9));
        let shared = |other| grid.corners(other).filter(|&a| grid.corners(cell).any(|b| a == b)).count();
        let touch = |&other: &Cell| shared(other) == 2 || shared(other) == 1 && grid.ways() == 8;
        assert_eq!(sorted(grid.neighbors(cell)), sorted(box_around(cell, 3).cells().filter(touch)), "{grid:?}");
        assert_eq!(grid.neighbors(cell).len(), grid.ways());
    });
}

#[test]
fn distance_counts_steps() {
    for_each_grid(4, |grid, rng| {
        let start = random_cell(rng, box_around(Cell::default(), 9));
        let mut steps = BTreeMap::from([(start, 0)]);
        for step in 1..8 {
            for cell in steps.clone().into_keys().flat_map(|cell| grid.neighbors(cell)) {
                steps.entry(cell).or_insert(step);
            }
        }
        for (cell, step) in steps {
            assert_eq!((grid.distance(start, cell), grid.distance(cell, start)), (step, step), "{grid:?}");
        }
    });
}

#[test]
fn extreme_values_give_answers() {
    let ends = [i32::MIN, -1, i32::MAX];
    let cells: Vec<Cell> = ends.iter().flat_map(|&x| ends.map(|y| Cell::new(x, y))).collect();
    let floats = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 0.0];
    let flat = [Grid::square(Vec2::ZERO), Grid::hexagonal(Vec2::NAN, Stagger::default(), -1e30)];
    let costs = CellMap::new(Cell::new(-2, -2), 4, 4, 1);
    let (mut search, mut range, mut out) = (Search::default(), MoveRange::default(), Vec::new());
    for grid in grids().into_iter().chain(flat) {
        for point in floats.iter().flat_map(|&x| floats.map(|y| vec2(x, y))) {
            assert_eq!(grid.neighbors(grid.cell_at(point)).count(), grid.ways());
        }
        for (&a, &b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
            assert_eq!(grid.distance(a, b) == 0, a == b);
            assert_eq!(grid.sees(costs.bounds(), a, b, |_| false), a == b && costs.get(a).is_some());
            assert_eq!(search.path(&grid, &costs, a, b, |_| false, &mut out).is_some(), a == b);
            let end = search.path_toward(&grid, &costs, a, b, |_| false, u32::MAX, &mut out);
            assert_eq!(end, out.last().copied().unwrap_or(a));
            Area::Line(3).cells(&grid, a, b, &mut out);
            assert_eq!(out.len(), if a == b { 0 } else { 3 });
            Area::Cone(3).cells(&grid, a, b, &mut out);
            assert_eq!(out.is_empty(), a == b);
        }
        for &cell in &cells {
            let all = if costs.get(cell).is_some() { 16 } else { 0 };
            search.range(&grid, &costs, cell, u32::MAX, |_| Passage::Open, &mut range);
            search.threat(&range, 0..=u32::MAX, &mut out);
            assert_eq!(out.len(), all);
            grid.field_of_view(costs.bounds(), cell, u32::MAX, |_| false, &mut out);
            assert_eq!(out.len(), all);
        }
    }
}

#[test]
fn a_cell_map_covers_its_rectangle_and_no_more() {
    let mut map = CellMap::new(Cell::new(-1, -2), 2, 3, 0);
    *map.get_mut(Cell::new(0, -1)).unwrap() = 7;
    assert_eq!(map.values(), [0, 0, 0, 7, 0, 0]);
    assert_eq!(map.iter().nth(3), Some((Cell::new(0, -1), &7)));
    let inside = box_around(Cell::default(), 5).cells().filter(|&cell| map.get(cell).is_some());
    assert!(inside.eq(map.bounds().cells()));
    assert!(matches!(CellMap::try_new(Cell::default(), u32::MAX, 2, 0), Err(MapSizeError::TooLarge(_))));
    assert!(matches!(CellMap::try_new(Cell::new(i32::MAX, 0), 2, 2, 0), Err(MapSizeError::TooLarge(_))));
}

#[test]
fn data_round_trips_and_is_checked() {
    assert_eq!(ron::to_string(&Cell::new(4, -2)).unwrap(), "(4,-2)");
    assert_eq!(ron::from_str::<Area>("Cone(3)").unwrap(), Area::Cone(3));
    for grid in grids() {
        assert_eq!(ron::from_str::<Grid>(&ron::to_string(&grid).unwrap()).unwrap(), grid);
    }
    let mut fog = Fog::over(&CellMap::new(Cell::new(-1, 0), 3, 1, ()));
    fog.reveal(Cell::new(0, 0));
    let text = ron::to_string(&fog).unwrap();
    assert_eq!(ron::from_str::<Fog>(&text).unwrap(), fog);
    let error = ron::from_str::<Fog>(&text.replace("width:3", "width:4")).unwrap_err();
    assert!(error.to_string().contains("a map of 4 by 1 cells has 3 values"), "{error}");
}
