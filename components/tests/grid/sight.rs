//! Sight and fog.

use thornwood_components::grid::Fog;

use super::*;

#[test]
fn sight_is_mutual_and_the_field_of_view_is_all_that_is_seen() {
    let mut seen = Vec::new();
    for_each_grid(40, |grid, rng| {
        let costs = random_costs(rng);
        let (map, opaque) = (costs.bounds(), |cell| costs.get(cell) == Some(&0));
        for _ in 0..8 {
            let (from, radius) = (random_cell(rng, map), rng.random_range(0..22));
            for cell in map.cells() {
                assert_eq!(
                    grid.sees(map, from, cell, opaque),
                    grid.sees(map, cell, from, opaque),
                    "{grid:?} {from} {cell}"
                );
            }
            grid.field_of_view(map, from, radius, |cell| *costs.get(cell).unwrap() == 0, &mut seen);
            let expected =
                map.cells().filter(|&to| grid.distance(from, to) <= radius && grid.sees(map, from, to, opaque));
            assert_eq!(seen[0], from);
            assert_eq!(sorted(seen.drain(..)), sorted(expected), "{grid:?} {from} {radius}");
        }
    });
}

/// Whatever the shape that a wall is given, it must lie inside its cell and cover the middle of it.
#[test]
fn a_wall_hides_what_is_behind_it_and_nothing_else() {
    for_each_grid(40, |grid, rng| {
        let from = random_cell(rng, box_around(Cell::default(), 9));
        let wall = random_cell(rng, box_around(from, 4));
        let (eye, middle) = (grid.center(from), grid.center(wall));
        let pitch = grid.center(grid.neighbors(wall).next().unwrap()).distance(middle);
        for to in box_around(from, 9).cells().filter(|&to| to != wall && to != from && wall != from) {
            let ray = grid.center(to) - eye;
            let nearest = eye + ray * ((middle - eye).dot(ray) / ray.length_squared()).clamp(0.0, 1.0);
            let (miss, sees) =
                (nearest.distance(middle) / pitch, grid.sees(box_around(from, 12), from, to, |cell| cell == wall));
            assert!(if sees { miss > 0.35 } else { miss < 0.501 }, "{grid:?} {from} {wall} {to}");
        }
    });
}

#[test]
fn a_closed_room_keeps_sight_in_and_is_remembered_whole() {
    for_each_grid(10, |grid, rng| {
        // With four ways the ring would have gaps at its corners.
        let (grid, middle) = (grid.with_diagonals(true), Cell::default());
        let depth = |cell| grid.distance(middle, cell);
        let from = grid.reach(middle, 0..=3).nth(rng.random_range(0..37)).unwrap();
        let mut fog = Fog::over(&CellMap::new(Cell::new(-15, -15), 31, 31, ()));
        fog.look(&grid, from, 20, |cell| depth(cell) == 5);
        for cell in fog.bounds().cells() {
            assert_eq!(fog.is_remembered(cell), depth(cell) <= 5, "{grid:?} {from} {cell}");
            assert_eq!(fog.is_visible(cell), grid.sees(fog.bounds(), from, cell, |cell| depth(cell) == 5));
        }
    });
}

#[test]
fn fog_remembers_what_it_no_longer_sees() {
    let (grid, mut fog) = (Grid::default(), Fog::over(&CellMap::new(Cell::default(), 9, 1, ())));
    fog.look(&grid, Cell::new(0, 0), 2, |_| false);
    fog.conceal();
    fog.look(&grid, Cell::new(5, 0), 1, |_| false);
    fog.remember(Cell::new(5, 0));
    fog.remember(Cell::new(8, 0));
    let sign = |cell| match (fog.is_visible(cell), fog.is_remembered(cell)) {
        (true, true) => 'O',
        (false, true) => 'o',
        _ => '.',
    };
    assert_eq!(fog.bounds().cells().map(sign).collect::<String>(), "ooo.OOO.o");
}
