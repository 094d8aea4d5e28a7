//! A value for each cell of a rectangle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bounds, Cell};

/// The most cells that a [`CellMap`] holds: 8192 by 8192.
pub const MAX_CELLS: u32 = 1 << 26;

/// How far from zero a map's origin may lie. With [`MAX_CELLS`], this keeps its cells clear of the ends of `i32`.
const MAX_ORIGIN: u32 = 1 << 30;

/// A value for each cell of a rectangle, which may start at negative coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct CellMap<T> {
    bounds: Bounds,
    values: Vec<T>,
}

#[derive(Deserialize)]
#[serde(rename = "CellMap")]
struct Unchecked<T> {
    bounds: Bounds,
    values: Vec<T>,
}

/// Why a [`CellMap`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapSizeError {
    /// The rectangle has more than [`MAX_CELLS`] cells, or starts more than 2^30 cells from zero.
    TooLarge(Bounds),
    /// The rectangle has a different number of cells from this number of values.
    WrongCount(Bounds, usize),
}

impl<T: Clone> CellMap<T> {
    /// A map with `fill` in every cell.
    ///
    /// # Panics
    /// If the map is [too large](MapSizeError::TooLarge). For a size from a file, use [`try_new`](Self::try_new).
    pub fn new(origin: Cell, width: u32, height: u32, fill: T) -> Self {
        Self::try_new(origin, width, height, fill).unwrap_or_else(|error| panic!("{error}"))
    }

    /// A map with `fill` in every cell, unless it is too large.
    pub fn try_new(origin: Cell, width: u32, height: u32, fill: T) -> Result<Self, MapSizeError> {
        let bounds = Bounds::new(origin, width, height);
        Ok(Self { bounds, values: vec![fill; checked_area(bounds)?] })
    }
}

impl<T> CellMap<T> {
    /// A map of `values`, which run row by row.
    pub fn from_values(bounds: Bounds, values: Vec<T>) -> Result<Self, MapSizeError> {
        if checked_area(bounds)? != values.len() {
            return Err(MapSizeError::WrongCount(bounds, values.len()));
        }
        Ok(Self { bounds, values })
    }

    /// The rectangle that the map covers.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The value at `cell`, or `None` outside the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.bounds.index(cell)?)
    }

    /// The value at `cell` to change, or `None` outside the map.
    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.values.get_mut(self.bounds.index(cell)?)
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.bounds.cells().zip(&self.values)
    }

    /// Every cell with its value to change, row by row.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Cell, &mut T)> {
        self.bounds.cells().zip(&mut self.values)
    }

    /// The values, row by row.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values to change, row by row.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The same rectangle with each value converted: terrain to its cost for one movement type, say.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> CellMap<U> {
        CellMap { bounds: self.bounds, values: self.values.iter().map(convert).collect() }
    }
}

impl<T> Default for CellMap<T> {
    /// A map with no cells.
    fn default() -> Self {
        Self { bounds: Bounds::default(), values: Vec::new() }
    }
}

impl<T> TryFrom<Unchecked<T>> for CellMap<T> {
    type Error = MapSizeError;

    fn try_from(map: Unchecked<T>) -> Result<Self, MapSizeError> {
        Self::from_values(map.bounds, map.values)
    }
}

fn checked_area(bounds: Bounds) -> Result<usize, MapSizeError> {
    let Bounds { origin, width, height } = bounds;
    let near = origin.x.unsigned_abs().max(origin.y.unsigned_abs()) <= MAX_ORIGIN;
    match width.checked_mul(height) {
        Some(area) if near && area.max(width).max(height) <= MAX_CELLS => Ok(area as usize),
        _ => Err(MapSizeError::TooLarge(bounds)),
    }
}

impl fmt::Display for MapSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLarge(Bounds { origin, width, height }) => write!(
                f,
                "a map of {width} by {height} cells at {origin} is too large: \
                 the limit is {MAX_CELLS} cells, starting within {MAX_ORIGIN} of zero"
            ),
            Self::WrongCount(Bounds { width, height, .. }, count) => {
                write!(f, "a map of {width} by {height} cells has {count} values")
            }
        }
    }
}

impl std::error::Error for MapSizeError {}
