use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::grid::Grid;

/// A width and a height, with their unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Size {
    /// In cells of the state's grid.
    Cells(f32, f32),
    /// In world pixels.
    Pixels(f32, f32),
}

impl Size {
    /// The size in world pixels.
    #[inline]
    pub fn pixels(self, grid: &Grid) -> Vec2 {
        match self {
            Self::Cells(width, height) => vec2(width, height) * grid.cell_size(),
            Self::Pixels(width, height) => vec2(width, height),
        }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::Cells(1.0, 1.0)
    }
}

/// A distance, with its unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Length {
    /// In widths of a cell.
    Cells(f32),
    /// In world pixels.
    Pixels(f32),
}

impl Length {
    /// The distance in world pixels.
    pub fn pixels(self, grid: &Grid) -> f32 {
        match self {
            Self::Cells(cells) => cells * grid.cell_size().x,
            Self::Pixels(pixels) => pixels,
        }
    }
}
