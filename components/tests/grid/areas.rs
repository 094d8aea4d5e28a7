//! Shapes against their definitions in steps and pixels.

use thornwood_components::grid::Area;

use super::*;

#[test]
fn shapes_match_their_definitions() {
    for_each_grid(30, |grid, rng| {
        let from = random_cell(rng, box_around(Cell::default(), 9));
        let (target, size) = (random_cell(rng, box_around(from, 4)), rng.random_range(0..6));
        let check = |area: Area, inside: &dyn Fn(Cell) -> bool| {
            let mut cells = vec![from];
            area.cells(&grid, from, target, &mut cells);
            let expected = box_around(from, 16).cells().filter(|&cell| inside(cell));
            assert_eq!(sorted(cells), sorted(expected), "{area:?} from {from} at {target} on {grid:?}");
        };
        let degrees = |vertex, a, b| {
            (grid.center(a) - grid.center(vertex)).angle_to(grid.center(b) - grid.center(vertex)).abs().to_degrees()
        };
        let within = |center, cell| grid.distance(center, cell) <= size.into();

        check(Area::Disc(size), &|cell| within(target, cell));
        check(Area::Ring(size), &|cell| grid.distance(target, cell) == u32::from(size));
        let on_arm = |cell| grid.with_diagonals(false).neighbors(target).any(|side| degrees(target, side, cell) < 0.1);
        check(Area::Cross(size), &|cell| cell == target || within(target, cell) && on_arm(cell));
        let half = if grid.ways() == 6 { 30.05 } else { 45.05 };
        let in_cone = |cell| cell != from && target != from && degrees(from, target, cell) < half;
        check(Area::Cone(size), &|cell| within(from, cell) && in_cone(cell));
    });
}

#[test]
fn lines_are_straight_walks() {
    for_each_grid(60, |grid, rng| {
        let from = random_cell(rng, box_around(Cell::default(), 9));
        let to = random_cell(rng, box_around(from, 7));
        let mut beam = Vec::new();
        Area::Line(30).cells(&grid, from, to, &mut beam);
        assert_eq!(beam.len(), if from == to { 0 } else { 30 });

        let line: Vec<Cell> = grid.line(from, to).collect();
        assert!(beam.starts_with(&line));
        assert_eq!(line.last().copied().unwrap_or(from), to);
        let aim = (grid.center(to) - grid.center(from)).normalize_or_zero();
        let off_line = |cell| aim.perp_dot(grid.center(cell) - grid.center(from)).abs();
        let mut at = from;
        for (steps, cell) in (1..).zip(beam) {
            assert_eq!((grid.distance(at, cell), grid.distance(from, cell)), (1, steps), "{grid:?}");
            let ahead = |&other: &Cell| aim.dot(grid.center(other) - grid.center(from)) > 0.0;
            assert!(grid.reach(from, steps..=steps).filter(ahead).all(|other| off_line(other) > off_line(cell) - 0.1));
            at = cell;
        }
    });
}
