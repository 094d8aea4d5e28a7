//! How a map's cells and objects lie in pixels, and the order in which its cells are drawn.

use glam::{IVec2, Mat2, Vec2, ivec2, vec2};
use thornwood_core::Rect;

use super::tile::rect_around;
use crate::grid::{Bounds, Cell, Grid, Stagger, StaggerAxis, StaggerIndex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Projection {
    pub grid: Grid,
    pub orientation: Orientation,
    /// Whether cells are drawn from the right, and from the bottom.
    pub reversed: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Orientation {
    Orthogonal,
    /// An orthogonal map whose points are sheared by this.
    Oblique(Mat2),
    Isometric,
    Staggered(Stagger),
    Hexagonal(Stagger),
}

impl Projection {
    pub fn is_hexagonal(&self) -> bool {
        matches!(self.orientation, Orientation::Hexagonal(_))
    }

    /// The point of a tile object that lies on its position, unless its tileset says otherwise.
    pub fn object_anchor(&self) -> Vec2 {
        vec2(if self.orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0)
    }

    /// A point as an object's position is written, in world pixels.
    pub fn object_point(&self, written: Vec2) -> Vec2 {
        match self.orientation {
            Orientation::Oblique(shear) => shear * written,
            Orientation::Isometric => {
                // Both axes run along the sides of cells, and a side counts as the height of a cell.
                let size = self.grid.cell_size();
                let top = self.grid.center(Cell::new(0, 0)) - vec2(0.0, size.y / 2.0);
                top + vec2(written.x - written.y, written.x + written.y) * size / (2.0 * size.y)
            }
            _ => written,
        }
    }

    /// Where the bottom left corner of a tile in `cell` goes.
    pub fn foot(&self, cell: Cell) -> Vec2 {
        let foot = self.grid.center(cell) + self.grid.cell_size() * vec2(-0.5, 0.5);
        if let Orientation::Oblique(shear) = self.orientation { shear * foot } else { foot }
    }

    /// The smallest rectangle round the cells of `bounds`.
    pub fn cover(&self, bounds: Bounds) -> Rect {
        // Staggered lines take turns to stick out, so the second one counts too.
        let lines = |count: u32| [0, 1.min(count.saturating_sub(1)), count.saturating_sub(2), count.saturating_sub(1)];
        let cell = |x: u32, y: u32| bounds.origin.offset(x as i32, y as i32);
        let cells = lines(bounds.width).into_iter().flat_map(|x| lines(bounds.height).map(|y| cell(x, y)));
        let corners = cells.flat_map(|cell| self.grid.corners(cell));
        rect_around(corners.map(|at| if let Orientation::Oblique(shear) = self.orientation { shear * at } else { at }))
    }

    /// The cell in a slot. Slots lie in level lines on the screen: `y` is the line, and `x` counts along it.
    pub fn cell_in(&self, slot: IVec2) -> Cell {
        if self.orientation == Orientation::Isometric {
            let x = slot.x + ((slot.y + 1) >> 1);
            Cell::new(x, slot.y - x)
        } else if let Some(raised) = self.raised_columns() {
            Cell::new(2 * slot.x + ((slot.y ^ raised) & 1), slot.y >> 1)
        } else {
            Cell::new(slot.x, slot.y)
        }
    }

    /// The least and the greatest slot of `bounds` whose cells may touch `view`.
    pub fn slots(&self, bounds: Bounds, view: Rect) -> (IVec2, IVec2) {
        let span = |cells: [Cell; 4]| {
            let slots = cells.map(|cell| self.slot_of(cell));
            (slots.into_iter().fold(IVec2::MAX, IVec2::min) - 1, slots.into_iter().fold(IVec2::MIN, IVec2::max) + 1)
        };
        let (right, bottom) = (bounds.width as i32 - 1, bounds.height as i32 - 1);
        let all = span([(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| bounds.origin.offset(x, y)));
        let unshear = if let Orientation::Oblique(shear) = self.orientation { shear.inverse() } else { Mat2::IDENTITY };
        let seen = span(view.corners().map(|corner| self.grid.cell_at(unshear * corner)));
        (all.0.max(seen.0), all.1.min(seen.1))
    }

    fn slot_of(&self, cell: Cell) -> IVec2 {
        // A camera can look anywhere, but no map reaches this far.
        let [x, y] = [cell.x, cell.y].map(|value| value.clamp(-1 << 28, 1 << 28));
        if self.orientation == Orientation::Isometric {
            ivec2(x - ((x + y + 1) >> 1), x + y)
        } else if let Some(raised) = self.raised_columns() {
            ivec2(x >> 1, 2 * y + ((x ^ raised) & 1))
        } else {
            ivec2(x, y)
        }
    }

    /// Where columns are staggered, a row is two lines. This is 1 if the upper one holds the odd columns, else 0.
    fn raised_columns(&self) -> Option<i32> {
        let (Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger)) = self.orientation else { return None };
        (stagger.axis == StaggerAxis::X).then_some(i32::from(stagger.index == StaggerIndex::Even))
    }
}
