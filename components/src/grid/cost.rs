//! What steps and paths cost.

use serde::{Deserialize, Serialize};

use super::topology::Axial;

/// A straight and a diagonal step onto a cell of cost 1. Their ratio is within 4e-7 of the square root of 2.
pub(super) const STRAIGHT: u64 = 985;
pub(super) const DIAGONAL: u64 = 1393;

/// The cost of a path, in the points of the cost map. It is an integer inside, and so the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cost(pub(super) u64);

impl Cost {
    /// The whole points needed to pay for the path. Only diagonals make fractions, and those round up.
    pub fn points(self) -> u32 {
        u32::try_from(self.0.div_ceil(STRAIGHT)).unwrap_or(u32::MAX)
    }

    /// The points with their fraction.
    pub fn as_f64(self) -> f64 {
        self.0 as f64 / STRAIGHT as f64
    }
}

/// The cost of a step in direction `way` onto a cell of cost 1.
#[inline(always)]
pub(super) fn step_cost(ways: usize, way: usize) -> u64 {
    if ways == 8 && way >= 4 { DIAGONAL } else { STRAIGHT }
}

/// The cost of going along `vector` over cells of cost 1.
#[inline(always)]
pub(super) fn least_cost(ways: usize, vector: Axial) -> u64 {
    let diagonals = if ways == 8 { vector.0.unsigned_abs().min(vector.1.unsigned_abs()) } else { 0 };
    vector.steps(ways) * STRAIGHT + diagonals * (DIAGONAL - STRAIGHT)
}
