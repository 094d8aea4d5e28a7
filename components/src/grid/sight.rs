//! Line of sight and field of view, both mutual.
//!
//! The plane around a viewer is cut into sectors, and each sector into rows of cells at a growing depth. An opaque
//! cell is a wall along its row, one cell wide. A cell is seen when the ray to its centre, nudged to one side or the
//! other, meets no wall in an earlier row. The ray back crosses the same rows at the same points: hence the symmetry.

use super::topology::Axial;
use super::{Bounds, Cell, Grid};

/// The farthest that anything sees, in steps. A longer radius counts as this one.
pub const MAX_SIGHT: u32 = 1024;

/// The cell at (`depth`, `column`) lies at `depth * ahead + column * across`,
/// for columns from `depth * first_slope` to `depth`.
#[derive(Clone, Copy)]
struct Sector {
    ahead: Axial,
    across: Axial,
    first_slope: i32,
}

/// Columns over depth, which is positive.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

impl Slope {
    /// The ray that grazes the start of a cell.
    #[inline]
    fn before(column: i32, depth: i32) -> Self {
        Self(2 * column - 1, 2 * depth)
    }

    /// The column that this ray, nudged forward, crosses at `depth`.
    #[inline]
    fn column_after(self, depth: i32) -> i32 {
        self.column(depth, 0)
    }

    /// The column that this ray, nudged back, crosses at `depth`.
    #[inline]
    fn column_before(self, depth: i32) -> i32 {
        self.column(depth, 1)
    }

    /// No slope is below -1, so adding `depth` columns lets the quicker unsigned division round down.
    #[inline]
    fn column(self, depth: i32, nudge_back: i32) -> i32 {
        ((2 * depth * (self.0 + self.1) + self.1 - nudge_back) as u32 / (2 * self.1) as u32) as i32 - depth
    }
}

impl Grid {
    /// Whether `a` and `b` see each other past the `opaque` cells between them. The answer is the same both ways.
    /// Whether `a` and `b` are opaque does not matter. Outside `map` nothing sees, is seen or lets sight through.
    pub fn sees(&self, map: Bounds, a: Cell, b: Cell, opaque: impl Fn(Cell) -> bool) -> bool {
        if !map.contains(a) || !map.contains(b) || self.distance(a, b) > MAX_SIGHT {
            return false;
        }
        if a == b {
            return true;
        }
        let eye = self.axial(a);
        let vector = self.axial(b) - eye;
        self.sectors().any(|Sector { ahead, across, first_slope }| {
            let (depth, column) = (vector.cross(across) as i32, ahead.cross(vector) as i32);
            let clear = |crossed: fn(Slope, i32) -> i32| {
                let cell = |row: i32| eye + ahead * row.into() + across * crossed(Slope(column, depth), row).into();
                (1..depth).map(|row| self.cell(cell(row))).all(|cell| map.contains(cell) && !opaque(cell))
            };
            (depth * first_slope..depth).contains(&column)
                && (clear(Slope::column_after) || clear(Slope::column_before))
        })
    }

    /// Replaces `seen` with the cells of `map` within `radius` steps that `from` [sees](Self::sees), each once, with
    /// `from` first. `opaque` is asked only about cells of the map.
    ///
    /// ```
    /// use thornwood_components::grid::{Bounds, Cell, Grid};
    ///
    /// let corridor = Bounds::new(Cell::new(0, 0), 9, 1);
    /// let mut seen = Vec::new();
    /// Grid::default().field_of_view(corridor, Cell::new(0, 0), 5, |cell| cell.x == 2, &mut seen);
    /// assert_eq!(seen, [Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0)]);
    /// ```
    pub fn field_of_view(
        &self,
        map: Bounds,
        from: Cell,
        radius: u32,
        opaque: impl Fn(Cell) -> bool,
        seen: &mut Vec<Cell>,
    ) {
        seen.clear();
        self.look(map, from, radius, opaque, |cell, whole| {
            if whole {
                seen.push(cell)
            }
        });
    }

    /// Calls `see` with `true` for each cell in view, and with `false` for opaque cells that show at least an edge.
    pub(super) fn look(
        &self,
        map: Bounds,
        from: Cell,
        radius: u32,
        opaque: impl Fn(Cell) -> bool,
        mut see: impl FnMut(Cell, bool),
    ) {
        if !map.contains(from) {
            return;
        }
        see(from, true);
        let (eye, radius) = (self.axial(from), radius.min(MAX_SIGHT) as i32);
        for sector in self.sectors() {
            let mut scan = Scan { grid: *self, map, eye, radius, sector, opaque: &opaque, see: &mut see };
            scan.beam(1, Slope(sector.first_slope, 1), Slope(1, 1));
        }
    }

    /// Four quarters around the sides of a square, or six sixths between the sides of a hexagon.
    #[inline]
    fn sectors(&self) -> impl Iterator<Item = Sector> + use<> {
        let sides = self.sides();
        (0..sides.len()).map(move |side| match (sides[side], sides[(side + 1) % sides.len()]) {
            (ahead, next) if sides.len() == 6 => Sector { ahead, across: next - ahead, first_slope: 0 },
            (ahead, across) => Sector { ahead, across, first_slope: -1 },
        })
    }
}

/// Shadowcasting over one sector.
struct Scan<O, S> {
    grid: Grid,
    map: Bounds,
    eye: Axial,
    radius: i32,
    sector: Sector,
    opaque: O,
    see: S,
}

impl<O: Fn(Cell) -> bool, S: FnMut(Cell, bool)> Scan<O, S> {
    /// Follows the light between two slopes, from `first_depth` outwards.
    fn beam(&mut self, first_depth: i32, mut start: Slope, mut end: Slope) {
        let Sector { ahead, across, .. } = self.sector;
        for depth in first_depth..self.radius + 1 {
            let widest = if self.grid.ways() == 4 { self.radius - depth } else { depth };
            let (first, last) = (start.column_after(depth).max(-widest), end.column_before(depth).min(widest));
            // Only the outermost two cells can have their centres in shadow. Column `depth` is the next sector's.
            let first_seen = first + i32::from(first * start.1 < depth * start.0);
            let last_seen = last - i32::from(last * end.1 > depth * end.0 || last == depth);

            let mut at = self.eye + ahead * depth.into() + across * first.into();
            let mut in_gap = false;
            for column in first..last + 1 {
                let cell = self.grid.cell(at);
                at = at + across;
                let inside = self.map.contains(cell);
                let wall = !inside || (self.opaque)(cell);
                let whole = first_seen <= column && column <= last_seen;
                if inside && (whole || wall) {
                    (self.see)(cell, whole);
                }
                if wall && in_gap {
                    if column == last {
                        end = Slope::before(column, depth);
                        break;
                    }
                    self.beam(depth + 1, start, Slope::before(column, depth));
                }
                if wall {
                    start = Slope::before(column + 1, depth);
                }
                in_gap = !wall;
            }
            if !in_gap {
                return;
            }
        }
    }
}
