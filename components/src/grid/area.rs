//! The shapes of attacks and spells.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::topology::Axial;
use super::{Cell, Grid};

/// A shape of cells. Sizes are in steps, as [`Grid::distance`] counts them, so a disc is a diamond on a grid of four
/// ways, a hexagon with six and a square with eight. They are `u8` so that no data file can ask for a boundless one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Area {
    /// The target and all within this distance of it.
    Disc(u8),
    /// The cells at exactly this distance from the target.
    Ring(u8),
    /// The target, and arms of this length through each of its four or six sides.
    Cross(u8),
    /// This many steps from the user, straight toward the target and on past it.
    Line(u8),
    /// The cells within this distance of the user, and within 45 degrees of the way to the target; on hexagons, 30.
    Cone(u8),
}

impl Default for Area {
    /// The target alone.
    fn default() -> Self {
        Self::Disc(0)
    }
}

impl Area {
    /// Replaces `cells` with the shape, for a user at `from` who aims at `target`. Each cell comes once, nearest
    /// first, whatever the walls and the edges of the map. A line or a cone aimed at its own user is empty.
    pub fn cells(self, grid: &Grid, from: Cell, target: Cell, cells: &mut Vec<Cell>) {
        cells.clear();
        let start = grid.axial(from);
        let aim = grid.axial(target) - start;
        match self {
            Self::Disc(radius) => cells.extend(grid.reach(target, 0..=radius.into())),
            Self::Ring(radius) => cells.extend(grid.reach(target, radius.into()..=radius.into())),
            Self::Cross(length) => {
                let arms = |step| grid.sides().iter().map(move |&side| grid.cell(start + aim + side * step));
                cells.push(target);
                cells.extend((1..=length.into()).flat_map(arms));
            }
            Self::Line(_) | Self::Cone(_) if from == target => {}
            Self::Line(length) => {
                cells.extend((1..=length.into()).map(|step| grid.cell(start + grid.along(aim, step))))
            }
            Self::Cone(length) => {
                let inside = (1..=length.into()).flat_map(|step| grid.ring(step)).filter(|&to| grid.in_cone(aim, to));
                cells.extend(inside.map(|to| grid.cell(start + to)));
            }
        }
    }
}

impl Grid {
    /// The cells whose distance from `center` is within `reach`, nearest first. A bow's reach might be `2..=3`.
    pub fn reach(&self, center: Cell, reach: RangeInclusive<u32>) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (grid, center) = (*self, self.axial(center));
        reach.flat_map(move |radius| grid.ring(radius)).map(move |vector| grid.cell(center + vector))
    }

    /// The straightest walk from `from` to `to`, a neighbour at a time, leaving out `from`.
    pub fn line(&self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (grid, start) = (*self, self.axial(from));
        let aim = self.axial(to) - start;
        (1..=self.distance(from, to)).map(move |step| grid.cell(start + grid.along(aim, step)))
    }

    /// The vectors of `radius` steps, in order around the centre.
    fn ring(&self, radius: u32) -> impl Iterator<Item = Axial> + Clone + use<> {
        let radius = i64::from(radius);
        let edges = self
            .edges()
            .flat_map(move |(corner, run, length)| (0..radius * length).map(move |step| corner * radius + run * step));
        (radius == 0).then_some(Axial(0, 0)).into_iter().chain(edges)
    }

    /// The vector of `step` steps that lies nearest to the ray along `aim`, which is not zero.
    fn along(&self, aim: Axial, step: u32) -> Axial {
        let steps = i128::from(aim.steps(self.ways()));
        // The ray crosses one edge of each ring, at the same fraction of its length.
        let crossing = self.edges().find_map(|(corner, run, length)| {
            let offset = corner.cross(aim) / corner.cross(run);
            let crosses = corner * steps as i64 + run * offset as i64 == aim;
            (crosses && (0..steps * i128::from(length)).contains(&offset)).then_some((corner, run, offset))
        });
        let Some((corner, run, offset)) = crossing else { return aim };
        corner * step.into() + run * ((2 * offset * i128::from(step) + steps) / (2 * steps)) as i64
    }

    fn in_cone(&self, aim: Axial, to: Axial) -> bool {
        let [a, b, c, d] = [aim.0, aim.1, to.0, to.1].map(i128::from);
        // The tangent of the angle is cross over dot; on hexagons, whose axes are 60 degrees apart, times √3.
        match self.ways() {
            6 => 3 * aim.cross(to).abs() <= 2 * (a * c + b * d) + a * d + b * c,
            _ => aim.cross(to).abs() <= a * c + b * d,
        }
    }
}
