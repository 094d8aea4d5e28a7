//! Fog of war.

use serde::{Deserialize, Serialize};

use super::{Bounds, Cell, CellMap, Grid};

const UNKNOWN: u8 = 0;
const REMEMBERED: u8 = 1;
const VISIBLE: u8 = 2;

/// What one side sees of a map now, and what it has seen. To update it, call [`conceal`](Self::conceal), then
/// [`look`](Self::look) for each of the side's units.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fog {
    /// Bytes rather than an enum, so that a save spends one digit on a cell.
    cells: CellMap<u8>,
}

impl Fog {
    /// Fog over the whole of `map`, none of it yet seen.
    pub fn over<T>(map: &CellMap<T>) -> Self {
        Self { cells: map.map(|_| UNKNOWN) }
    }

    /// The rectangle that the fog covers.
    pub fn bounds(&self) -> Bounds {
        self.cells.bounds()
    }

    /// Whether `cell` is in sight now, so that units on it show.
    pub fn is_visible(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|&state| state >= VISIBLE)
    }

    /// Whether the terrain of `cell` is known: it is in sight, or once was.
    pub fn is_remembered(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|&state| state >= REMEMBERED)
    }

    /// Puts every cell out of sight. What was seen stays remembered.
    pub fn conceal(&mut self) {
        self.cells.values_mut().iter_mut().for_each(|state| *state = REMEMBERED.min(*state));
    }

    /// Puts `cell` in sight, as a torch or a spell might.
    pub fn reveal(&mut self, cell: Cell) {
        self.raise(cell, VISIBLE);
    }

    /// Makes the terrain of `cell` known without putting it in sight.
    pub fn remember(&mut self, cell: Cell) {
        self.raise(cell, REMEMBERED);
    }

    /// Puts the [field of view](Grid::field_of_view) of a unit at `from` in sight. Opaque cells that show only an
    /// edge become remembered, so that the walls of a room have no holes.
    pub fn look(&mut self, grid: &Grid, from: Cell, radius: u32, opaque: impl Fn(Cell) -> bool) {
        let bounds = self.bounds();
        grid.look(bounds, from, radius, opaque, |cell, whole| {
            self.raise(cell, if whole { VISIBLE } else { REMEMBERED })
        });
    }

    fn raise(&mut self, cell: Cell, to: u8) {
        if let Some(state) = self.cells.get_mut(cell) {
            *state = to.max(*state);
        }
    }
}
