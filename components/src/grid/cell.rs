//! Cells, and rectangles of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell of a grid, in Tiled's tile coordinates. Written `(x, y)` in data, and ordered by `x`, then `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell `x` columns and `y` rows on. Wraps around at the ends of `i32`.
    #[inline]
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bounds {
    /// The cell with the least `x` and `y`.
    pub origin: Cell,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Bounds {
    /// `width` columns and `height` rows, starting at `origin`.
    pub const fn new(origin: Cell, width: u32, height: u32) -> Self {
        Self { origin, width, height }
    }

    /// Whether `cell` is inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        let (column, row) = self.column_and_row(cell);
        (column < self.width) & (row < self.height)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| self.origin.offset(x as i32, y as i32)))
    }

    /// The number of cells, for a rectangle no larger than a map.
    #[inline]
    pub(super) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The rectangle without `lines` columns or rows at each edge.
    #[inline]
    pub(super) fn inset(self, lines: u32) -> Self {
        let [width, height] = [self.width, self.height].map(|side| side.saturating_sub(2 * lines));
        Self::new(self.origin.offset(lines as i32, lines as i32), width, height)
    }

    /// The part of the rectangle within `lines` columns and rows of `cell`; nothing if `cell` is outside.
    #[inline]
    pub(super) fn around(self, cell: Cell, lines: u32) -> Self {
        if !self.contains(cell) {
            return Self::default();
        }
        let (column, row) = self.column_and_row(cell);
        let (left, above) = (column.min(lines), row.min(lines));
        let (right, below) = ((self.width - 1 - column).min(lines), (self.height - 1 - row).min(lines));
        Self::new(cell.offset(-(left as i32), -(above as i32)), left + 1 + right, above + 1 + below)
    }

    /// The place of `cell` in [`cells`](Self::cells), if it is inside.
    #[inline]
    pub(super) fn index(self, cell: Cell) -> Option<usize> {
        let (column, row) = self.column_and_row(cell);
        self.contains(cell).then(|| row as usize * self.width as usize + column as usize)
    }

    /// Cells before the origin wrap to large numbers, so one comparison tests both sides.
    #[inline]
    fn column_and_row(self, cell: Cell) -> (u32, u32) {
        (cell.x.wrapping_sub(self.origin.x) as u32, cell.y.wrapping_sub(self.origin.y) as u32)
    }
}
