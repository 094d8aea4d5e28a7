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

/// A ray from the viewer, followed a row at a time. It is nudged to one side, so it never runs between two cells.
#[derive(Clone, Copy)]
struct Ray {
    /// The cell that it crosses in the current row.
    column: i32,
    /// How far into that cell it is, in units of which the cell has `width`.
    within: i32,
    width: i32,
    /// How far it moves from row to row: at most a cell.
    drift: i32,
}

/// Every exact position is an even number of units, so a nudge of one unit stands for an endlessly small one.
const FORWARD: i32 = 1;
const BACK: i32 = -1;

impl Ray {
    /// The ray that leaves the viewer toward the centre of a cell.
    #[inline(always)]
    fn toward(column: i32, depth: i32, nudge: i32) -> Self {
        Self { column: 0, within: 2 * depth + nudge, width: 4 * depth, drift: 4 * column }
    }

    /// The ray that grazes one side of a wall, as it passes the wall's row.
    #[inline(always)]
    fn past(wall: i32, depth: i32, side: i32) -> Self {
        let width = 4 * depth;
        Self {
            column: wall + side,
            within: if side == FORWARD { 1 } else { width - 1 },
            width,
            drift: 4 * wall + 2 * side,
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let within = self.within + self.drift;
        let crossed = i32::from(within > self.width) - i32::from(within < 0);
        self.column += crossed;
        self.within = within - crossed * self.width;
    }

    /// Whether the ray is more than a nudge to one `side` of its cell's centre.
    #[inline(always)]
    fn is_beyond_center(self, side: i32) -> bool {
        (self.within - self.width / 2) * side > 1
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
            let is_clear = |nudge| {
                let mut ray = Ray::toward(column, depth, nudge);
                (1..depth).all(|row| {
                    ray.advance();
                    let cell = self.cell(eye + ahead * row.into() + across * ray.column.into());
                    map.contains(cell) && !opaque(cell)
                })
            };
            (depth * first_slope..depth).contains(&column) && (is_clear(FORWARD) || is_clear(BACK))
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
        self.look(map, from, radius, opaque, move |cell, whole| {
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
        let mut scan = Scan { grid: *self, map, eye, radius, opaque, see };
        for sector in self.sectors() {
            let (start, end) = (Ray::toward(sector.first_slope, 1, FORWARD), Ray::toward(1, 1, BACK));
            if self.stagger().is_some() {
                scan.beam::<true>(&sector, 1, start, end)
            } else {
                scan.beam::<false>(&sector, 1, start, end)
            }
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

/// Shadowcasting round one viewer.
struct Scan<O, S> {
    grid: Grid,
    map: Bounds,
    eye: Axial,
    radius: i32,
    opaque: O,
    see: S,
}

impl<O: Fn(Cell) -> bool, S: FnMut(Cell, bool)> Scan<O, S> {
    /// Follows the light between two rays, from `first_depth` outwards.
    fn beam<const STAGGERED: bool>(&mut self, sector: &Sector, first_depth: i32, mut start: Ray, mut end: Ray) {
        let (Sector { ahead, across, .. }, map, diamond) = (*sector, self.map, self.grid.ways() == 4);
        for depth in first_depth..self.radius + 1 {
            let widest = if diamond { self.radius - depth } else { depth };
            start.advance();
            end.advance();
            let (first, last) = (start.column.max(-widest), end.column.min(widest));
            // Only the outermost two cells can have their centres in shadow. Column `depth` is the next sector's.
            let first_seen = start.column + i32::from(start.is_beyond_center(FORWARD));
            let last_seen = (end.column - i32::from(end.is_beyond_center(BACK))).min(depth - 1);

            let mut at = self.eye + ahead * depth.into() + across * first.into();
            let mut in_gap = false;
            for column in first..last + 1 {
                let cell = if STAGGERED { self.grid.cell(at) } else { Cell::new(at.0 as i32, at.1 as i32) };
                at = at + across;
                let inside = map.contains(cell);
                let wall = !inside || (self.opaque)(cell);
                let whole = first_seen <= column && column <= last_seen;
                if inside && (whole || wall) {
                    (self.see)(cell, whole);
                }
                if wall && in_gap {
                    if column == last {
                        end = Ray::past(column, depth, BACK);
                        break;
                    }
                    self.beam::<STAGGERED>(sector, depth + 1, start, Ray::past(column, depth, BACK));
                }
                if wall {
                    start = Ray::past(column, depth, FORWARD);
                }
                in_gap = !wall;
            }
            if !in_gap {
                return;
            }
        }
    }
}
