//! The row `sight`.
//!
//! The peer's view is a circle. Ours is the square around that circle, which is more work.

use std::collections::BTreeSet;
use std::hint::black_box;

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point, field_of_view};
use thornwood_components::grid::{Cell, CellMap, Grid};

use crate::{sample, scenarios, weighted_map};

struct PeerMap {
    opaque: Vec<bool>,
    size: Point,
}

impl BaseMap for PeerMap {
    fn is_opaque(&self, index: usize) -> bool {
        self.opaque[index]
    }
}

impl Algorithm2D for PeerMap {
    fn dimensions(&self) -> Point {
        self.size
    }

    /// The default checks its conversions, and panics just outside the map.
    fn point2d_to_index(&self, point: Point) -> usize {
        (point.y * self.size.x + point.x) as usize
    }
}

pub fn fields_of_view() {
    for (side, radius) in [(32, 4), (64, 8), (128, 16), (512, 64)] {
        compare(&format!("sight/{side}x{side}-radius-{radius}"), &weighted_map(side), radius);
    }
    for scenario in scenarios::read_all(&harness::corpus()).iter().step_by(4) {
        compare(&format!("sight/{}-radius-12", scenario.name), &scenario.costs, 12);
    }
}

fn compare(case: &str, costs: &CellMap<u8>, radius: i32) {
    let (grid, map, eyes) = (Grid::default().with_diagonals(true), costs.bounds(), sample(costs, radius as u32));
    let opaque = |cell| costs.get(cell) == Some(&0);
    let peer = PeerMap { opaque: map.cells().map(opaque).collect(), size: Point::new(map.width, map.height) };
    let mut seen = Vec::new();

    // The peer's default view is not mutual, so it cannot equal ours. Its symmetric one must, on open cells.
    for &eye in &eyes {
        grid.field_of_view(map, eye, radius as u32, opaque, &mut seen);
        let theirs = FieldOfViewAlg::SymmetricShadowcasting.field_of_view(Point::new(eye.x, eye.y), radius, &peer);
        let counts = |&cell: &Cell| !opaque(cell) && (cell.x - eye.x).pow(2) + (cell.y - eye.y).pow(2) < radius.pow(2);
        let ours: BTreeSet<Cell> = seen.iter().copied().filter(counts).collect();
        let theirs: BTreeSet<Cell> = theirs.iter().map(|point| Cell::new(point.x, point.y)).filter(counts).collect();
        assert_eq!(ours, theirs, "{case} from {eye}");
    }

    harness::compare(
        case,
        || {
            for &eye in &eyes {
                black_box(&grid).field_of_view(map, eye, radius as u32, opaque, black_box(&mut seen));
            }
        },
        || eyes.iter().for_each(|eye| _ = black_box(field_of_view(Point::new(eye.x, eye.y), radius, &peer))),
    );
}
