//! Which cells touch, and how far apart they are.
//!
//! In Tiled's coordinates a step on a staggered grid depends on the row that it starts from. So the algorithms work
//! in *axial* coordinates, where a direction is the same vector everywhere, and there are only three topologies.

use std::ops::{Add, Mul, Sub};

use super::layout::Layout;
use super::{Cell, Grid, Stagger};

/// A cell, or a vector between two, in axial coordinates. Wide enough for any two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axial(pub i64, pub i64);

/// The four sides in turn, then the diagonals: diagonal `4 + n` lies between side `n` and the next.
const SQUARE: [Axial; 8] =
    [Axial(1, 0), Axial(0, 1), Axial(-1, 0), Axial(0, -1), Axial(1, 1), Axial(-1, 1), Axial(-1, -1), Axial(1, -1)];

const HEXAGON: [Axial; 6] = [Axial(1, 0), Axial(0, 1), Axial(-1, 1), Axial(-1, 0), Axial(0, -1), Axial(1, -1)];

impl Axial {
    /// Positive when `other` is less than half a turn onward, in the order of the directions.
    #[inline]
    pub(super) fn cross(self, other: Self) -> i128 {
        i128::from(self.0) * i128::from(other.1) - i128::from(self.1) * i128::from(other.0)
    }

    /// The fewest steps that add up to this vector on a grid of `ways` ways.
    #[inline]
    pub(super) fn steps(self, ways: usize) -> u64 {
        let (u, v) = (self.0.unsigned_abs(), self.1.unsigned_abs());
        match ways {
            4 => u + v,
            6 => u.max(v).max((self.0 + self.1).unsigned_abs()),
            _ => u.max(v),
        }
    }
}

impl Grid {
    /// How many neighbours a cell has: 4, 6 or 8.
    #[inline]
    pub const fn ways(&self) -> usize {
        match self.layout {
            Layout::Hexagonal { .. } => 6,
            _ if self.diagonals => 8,
            _ => 4,
        }
    }

    /// The cells one step from `cell`, in a fixed order: those that share a side, then any diagonals.
    pub fn neighbors(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        let (grid, at) = (*self, self.axial(cell));
        self.directions().iter().map(move |&direction| grid.cell(at + direction))
    }

    /// The fewest steps from `a` to `b` over open ground. A diagonal counts as one.
    #[inline]
    pub fn distance(&self, a: Cell, b: Cell) -> u32 {
        u32::try_from((self.axial(a) - self.axial(b)).steps(self.ways())).unwrap_or(u32::MAX)
    }

    #[inline]
    pub(super) fn directions(&self) -> &'static [Axial] {
        match self.ways() {
            6 => &HEXAGON,
            ways => &SQUARE[..ways],
        }
    }

    /// The directions through the sides of a cell, in turn.
    #[inline]
    pub(super) fn sides(&self) -> &'static [Axial] {
        if self.ways() == 6 { &HEXAGON } else { &SQUARE[..4] }
    }

    /// The edges of the ring of neighbours, in turn: the corner where each starts, a step along it, and how many such
    /// steps it has. Every other ring is this one scaled.
    pub(super) fn edges(&self) -> impl Iterator<Item = (Axial, Axial, i64)> + Clone + use<> {
        let (sides, diagonals) = (self.sides(), self.ways() == 8);
        (0..sides.len()).map(move |side| match (sides[side], sides[(side + 1) % sides.len()]) {
            (side, next) if diagonals => (side - next, next, 2),
            (side, next) => (side, next - side, 1),
        })
    }

    /// The most columns or rows that one step crosses: two on a staggered grid's diagonals.
    #[inline]
    pub(super) fn lines_per_step(&self) -> u32 {
        if matches!(self.layout, Layout::Staggered(_)) && self.diagonals { 2 } else { 1 }
    }

    /// The cell from which direction `way` leads to `cell`.
    #[inline]
    pub(super) fn step_back(&self, cell: Cell, way: usize) -> Cell {
        self.cell(self.axial(cell) - self.directions()[way])
    }

    #[inline]
    pub(super) fn stagger(&self) -> Option<Stagger> {
        match self.layout {
            Layout::Square | Layout::Isometric { .. } => None,
            Layout::Staggered(stagger) | Layout::Hexagonal { stagger, .. } => Some(stagger),
        }
    }

    #[inline]
    pub(super) fn axial(&self, cell: Cell) -> Axial {
        let Some(stagger) = self.stagger() else { return Axial(cell.x.into(), cell.y.into()) };
        let Cell { x, y } = stagger.swap_cell(cell);
        let (slanted, row) = (i64::from(x) - drift(stagger, y.into()), i64::from(y));
        match self.layout {
            Layout::Staggered(_) => Axial(slanted + row, -slanted),
            _ => Axial(slanted, row),
        }
    }

    /// The inverse of [`axial`](Self::axial). Wraps around at the ends of `i32`.
    #[inline]
    pub(super) fn cell(&self, Axial(u, v): Axial) -> Cell {
        let (stagger, slanted, row) = match self.layout {
            Layout::Square | Layout::Isometric { .. } => return Cell::new(u as i32, v as i32),
            Layout::Staggered(stagger) => (stagger, -v, u + v),
            Layout::Hexagonal { stagger, .. } => (stagger, u, v),
        };
        stagger.swap_cell(Cell::new((slanted + drift(stagger, row)) as i32, row as i32))
    }
}

/// How many columns a walk down and to the right from row 0 has gained by `row`.
#[inline]
fn drift(stagger: Stagger, row: i64) -> i64 {
    (row + i64::from(stagger.is_shifted(0))) >> 1
}

impl Add for Axial {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Axial {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i64> for Axial {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}
