//! Where cells lie in pixels. The numbers are Tiled's, so a map looks the same in the game as in the editor.

use glam::{Vec2, Vec2Swizzles, vec2};
use serde::{Deserialize, Serialize};

use super::Cell;

/// The shape of cells, where they lie in pixels (y points down) and which of them touch. It has no edges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub(super) layout: Layout,
    cell_size: Vec2,
    #[serde(default)]
    pub(super) diagonals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Layout {
    Square,
    Isometric { map_height: u32 },
    Staggered(Stagger),
    Hexagonal { stagger: Stagger, side: f32 },
}

/// Which lines of a staggered or hexagonal grid are shifted by half a cell. The default is odd rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stagger {
    /// Columns or rows.
    pub axis: StaggerAxis,
    /// The odd ones or the even ones.
    pub index: StaggerIndex,
}

/// Tiled's `staggeraxis`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StaggerAxis {
    /// Every other column is shifted down. Hexagons have flat tops.
    X,
    /// Every other row is shifted right. Hexagons have pointed tops.
    #[default]
    Y,
}

/// Tiled's `staggerindex`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StaggerIndex {
    /// Odd lines are shifted.
    #[default]
    Odd,
    /// Even lines are shifted.
    Even,
}

/// Staggered columns are staggered rows with x and y swapped, so all the geometry is written for rows.
impl Stagger {
    #[inline]
    pub(super) fn is_shifted(self, row: i32) -> bool {
        (row & 1 == 1) == (self.index == StaggerIndex::Odd)
    }

    #[inline]
    pub(super) fn swap_cell(self, cell: Cell) -> Cell {
        if self.axis == StaggerAxis::X { Cell::new(cell.y, cell.x) } else { cell }
    }

    fn swap_point(self, point: Vec2) -> Vec2 {
        if self.axis == StaggerAxis::X { point.yx() } else { point }
    }
}

/// Interlocking rows of hexagons. A diamond is a hexagon whose upright sides have no length.
struct Rows {
    stagger: Stagger,
    size: Vec2,
    /// The height of a cell's pointed top.
    cap: f32,
    /// From one row to the next.
    pitch: f32,
}

impl Rows {
    fn new(stagger: Stagger, cell_size: Vec2, side: f32) -> Self {
        let size = stagger.swap_point(cell_size);
        let cap = ((size.y - side) / 2.0).trunc();
        Self { stagger, size, cap, pitch: cap + side }
    }

    fn shift(&self, row: i32) -> f32 {
        if self.stagger.is_shifted(row) { 0.5 } else { 0.0 }
    }

    fn center(&self, cell: Cell) -> Vec2 {
        let Cell { x, y } = self.stagger.swap_cell(cell);
        let corner = vec2((x as f32 + self.shift(y)) * self.size.x, y as f32 * self.pitch);
        self.stagger.swap_point(corner + self.size / 2.0)
    }

    fn cell_at(&self, point: Vec2) -> Cell {
        let point = self.stagger.swap_point(point);
        let across = |row| point.x / self.size.x - self.shift(row);
        let mut row = floor(point.y / self.pitch);
        let off_center = (across(row).rem_euclid(1.0) * 2.0 - 1.0).abs();
        if point.y - row as f32 * self.pitch < self.cap * off_center {
            row = row.saturating_sub(1); // Beside this row's caps lie the feet of the row above.
        }
        self.stagger.swap_cell(Cell::new(floor(across(row)), row))
    }

    /// Clockwise from the cell's centre.
    fn hexagon(&self) -> [Vec2; 6] {
        let Self { size: Vec2 { x: width, .. }, cap, pitch, .. } = *self;
        let middle = width / 2.0;
        let mut corners =
            [(middle, 0.0), (width, cap), (width, pitch), (middle, pitch + cap), (0.0, pitch), (0.0, cap)];
        if self.stagger.axis == StaggerAxis::X {
            corners.reverse();
        }
        corners.map(|corner| self.stagger.swap_point(Vec2::from(corner) - self.size / 2.0))
    }
}

impl Grid {
    /// Rectangles of `cell_size` pixels with four neighbours each: Tiled's "orthogonal".
    pub const fn square(cell_size: Vec2) -> Self {
        Self { layout: Layout::Square, cell_size, diagonals: false }
    }

    /// Diamonds, with x running down to the right and y down to the left: Tiled's "isometric".
    /// As in Tiled, the map's height in cells moves it right until its left corner is at x = 0.
    pub const fn isometric(cell_size: Vec2, map_height: u32) -> Self {
        Self { layout: Layout::Isometric { map_height }, cell_size, diagonals: false }
    }

    /// Diamonds in interlocking lines: Tiled's "staggered". As in Tiled, the size is rounded down to even pixels.
    pub fn staggered(cell_size: Vec2, stagger: Stagger) -> Self {
        Self { layout: Layout::Staggered(stagger), cell_size: even(cell_size), diagonals: false }
    }

    /// Hexagons: Tiled's "hexagonal", where `side` is the length in pixels of the two sides parallel to an axis.
    /// As in Tiled, the size is rounded down, so that a cell's points lie on whole pixels.
    pub fn hexagonal(cell_size: Vec2, stagger: Stagger, side: f32) -> Self {
        let sides = stagger.swap_point(vec2(0.0, side));
        let cell_size = (((cell_size - sides) / 2.0).trunc() * 2.0 + sides).max(Vec2::splat(2.0));
        Self { layout: Layout::Hexagonal { stagger, side }, cell_size, diagonals: false }
    }

    /// The same grid with eight ways, where cells that share only a corner are neighbours too, or with four.
    /// Hexagons always have six.
    pub const fn with_diagonals(self, diagonals: bool) -> Self {
        Self { diagonals, ..self }
    }

    /// The size in pixels of the box around one cell.
    pub const fn cell_size(&self) -> Vec2 {
        self.cell_size
    }

    /// The middle of `cell`, in pixels.
    pub fn center(&self, cell: Cell) -> Vec2 {
        let (x, y, size) = (cell.x as f32, cell.y as f32, self.cell_size);
        match self.layout {
            Layout::Square => vec2(x + 0.5, y + 0.5) * size,
            Layout::Isometric { map_height } => self.apex(map_height) + vec2(x - y, x + y + 1.0) * size / 2.0,
            Layout::Staggered(stagger) => Rows::new(stagger, size, 0.0).center(cell),
            Layout::Hexagonal { stagger, side } => Rows::new(stagger, size, side).center(cell),
        }
    }

    /// The cell whose outline holds `point`. A point that is not finite, or is out of range, gives some cell.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let size = self.cell_size;
        match self.layout {
            Layout::Square => Cell::new(floor(point.x / size.x), floor(point.y / size.y)),
            Layout::Isometric { map_height } => {
                let Vec2 { x, y } = (point - self.apex(map_height)) / size;
                Cell::new(floor(y + x), floor(y - x))
            }
            Layout::Staggered(stagger) => Rows::new(stagger, size, 0.0).cell_at(point),
            Layout::Hexagonal { stagger, side } => Rows::new(stagger, size, side).cell_at(point),
        }
    }

    /// The four or six corners of `cell` in pixels, clockwise on the screen.
    pub fn corners(&self, cell: Cell) -> impl ExactSizeIterator<Item = Vec2> + Clone + use<> {
        let (center, Vec2 { x, y }, unused) = (self.center(cell), self.cell_size / 2.0, Vec2::ZERO);
        let (corners, count) = match self.layout {
            Layout::Square => ([vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y), unused, unused], 4),
            Layout::Isometric { .. } | Layout::Staggered(_) => {
                ([vec2(0.0, -y), vec2(x, 0.0), vec2(0.0, y), vec2(-x, 0.0), unused, unused], 4)
            }
            Layout::Hexagonal { stagger, side } => (Rows::new(stagger, self.cell_size, side).hexagon(), 6),
        };
        corners.into_iter().take(count).map(move |corner| center + corner)
    }

    /// The top corner of an isometric map's cell (0, 0).
    fn apex(&self, map_height: u32) -> Vec2 {
        vec2((map_height as f32 * self.cell_size.x / 2.0).floor(), 0.0)
    }
}

impl Default for Grid {
    /// Squares of 16 by 16 pixels, with four ways.
    fn default() -> Self {
        Self::square(Vec2::splat(16.0))
    }
}

fn even(size: Vec2) -> Vec2 {
    ((size / 2.0).floor() * 2.0).max(Vec2::splat(2.0))
}

/// The cast saturates, and turns NaN into 0.
fn floor(value: f32) -> i32 {
    value.floor() as i32
}
