use std::ops::Range;

use glam::{Vec2, vec2};
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::{Name, Rect};

use super::Properties;

/// One tile of a tileset.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The name of its tileset.
    pub tileset: Name,
    /// Its number within the tileset.
    pub id: u32,
    /// Its class, or nothing.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The picture that it is cut from.
    pub picture: Handle<Picture>,
    /// Where it lies in the picture, in pixels.
    pub source: Rect,
    pub(super) style: Style,
    pub(super) animation: Vec<Frame>,
}

/// How a tileset's tiles are placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub offset: Vec2,
    /// The point of a tile object that lies on its position, from (0, 0) at the top left to (1, 1).
    pub anchor: Vec2,
    /// Whether tile layers stretch it to the size of a cell.
    pub fills_cell: bool,
    /// Whether stretching keeps its proportions.
    pub keeps_aspect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    /// An index into the map's tiles.
    pub tile: u32,
    /// When it ends, in milliseconds from the start of the animation.
    pub end: u64,
}

/// A tile as it is placed in a cell or an object: one more than its index in the map's tiles, under Tiled's flip bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Placed(pub u32);

impl Placed {
    pub const FLAGS: u32 = 0xf << 28;
    /// One flip for each outline that a tile can have.
    pub const OUTLINES: [Self; 3] = [Self(0), Self(Self::FLIP_DIAGONAL), Self(Self::TURN_120)];
    const FLIP_X: u32 = 1 << 31;
    const FLIP_Y: u32 = 1 << 30;
    /// On a hexagonal map, a turn of 60 degrees instead.
    const FLIP_DIAGONAL: u32 = 1 << 29;
    const TURN_120: u32 = 1 << 28;

    /// The index in the map's tiles, unless the cell is empty.
    #[inline]
    pub fn index(self) -> Option<usize> {
        ((self.0 & !Self::FLAGS) as usize).checked_sub(1)
    }

    /// Where the corners of `tile`'s picture go, clockwise from its top left, when it is drawn in `area`.
    pub fn corners(self, tile: &Tile, area: Rect, hexagonal: bool) -> [Vec2; 4] {
        let has = |flag: u32| self.0 & flag != 0;
        let (natural, mut size) = (tile.source.size(), area.size());
        if tile.style.keeps_aspect {
            size = area.fit(natural).size();
        }
        let mut center = area.center() + tile.style.offset * (size / natural);
        let mut corners = Rect::around(Vec2::ZERO, size).corners();
        if has(Self::FLIP_DIAGONAL) && !hexagonal {
            corners = corners.map(|corner| vec2(corner.y, corner.x));
            center += (area.size().y - area.size().x) / 2.0; // The bottom left corner stays where it was.
        }
        let mirror = Vec2::from([Self::FLIP_X, Self::FLIP_Y].map(|flag| if has(flag) { -1.0 } else { 1.0 }));
        let sixths = u8::from(has(Self::FLIP_DIAGONAL)) + 2 * u8::from(has(Self::TURN_120));
        let turn = if hexagonal { turn_of(60.0 * f32::from(sixths)) } else { Vec2::X };
        corners.map(|corner| center + turn.rotate(corner * mirror))
    }
}

impl Tile {
    /// What it fills in a tile layer, where its cell's bottom left corner is at `foot`.
    pub(super) fn area(&self, foot: Vec2, cell_size: Vec2) -> Rect {
        let size = if self.style.fills_cell { cell_size } else { self.source.size() };
        Rect::at(foot - vec2(0.0, size.y), size)
    }

    /// The index of the tile that shows at `ms` and the time for which it does, if this one is animated.
    pub(super) fn frame_at(&self, ms: u64) -> Option<(usize, Range<u64>)> {
        let into = ms.checked_rem(self.animation.last()?.end)?;
        let index = self.animation.partition_point(|frame| frame.end <= into);
        let start = index.checked_sub(1).map_or(0, |before| self.animation[before].end);
        let Frame { tile, end } = self.animation[index];
        Some((tile as usize, ms - into + start..(ms - into).saturating_add(end)))
    }
}

/// A clockwise turn, for `Vec2::rotate`. Quarter turns are exact.
pub(super) fn turn_of(degrees: f32) -> Vec2 {
    let turn = Vec2::from_angle(degrees.to_radians());
    if degrees % 90.0 == 0.0 { turn.round() } else { turn }
}

/// The smallest rectangle round some points.
pub(super) fn rect_around(points: impl IntoIterator<Item = Vec2>) -> Rect {
    points.into_iter().map(|point| Rect { min: point, max: point }).reduce(Rect::union).unwrap_or_default()
}
