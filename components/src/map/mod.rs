//! Maps made in [Tiled](https://www.mapeditor.org): their tiles, terrain, objects and custom properties.

mod costs;
mod draw;
mod layer;
mod projection;
mod properties;
mod read;
mod spawns;
mod strips;
mod tile;

use std::ops::Deref;
use std::sync::Arc;

use glam::Vec2;
use thornwood_core::assets::{Asset, Data, Handle, Loading};
use thornwood_core::draw::Color;
use thornwood_core::ecs::{Cx, View};
use thornwood_core::{Error, Name, Rect, Result};

pub use self::draw::DrawMap;
pub use self::layer::{Layer, Object, ObjectShape};
use self::projection::{Orientation, Projection};
pub use self::properties::{Properties, Property};
use self::spawns::Spawn;
pub use self::spawns::SpawnMap;
pub use self::tile::Tile;
use crate::Terrain;
use crate::grid::{Bounds, Cell, Grid};
use crate::terrain::Ground;

/// A Tiled map in XML or JSON, with its tilesets, its templates and the prefabs that its objects name.
pub struct Map {
    name: Name,
    bounds: Bounds,
    infinite: bool,
    class: String,
    properties: Properties,
    background: Option<Color>,
    projection: Projection,
    parallax_origin: Vec2,
    tiles: Vec<Tile>,
    /// What any tile may cover, measured from the bottom left corner of its cell.
    overhang: Rect,
    layers: Vec<Layer>,
    terrain: Arc<Terrain>,
    spawns: Vec<Spawn>,
}

impl Map {
    /// Its name as an asset.
    pub fn handle(&self) -> Handle<Self> {
        Handle::new(self.name)
    }

    /// The shape and size of its cells.
    pub fn grid(&self) -> Grid {
        self.projection.grid
    }

    /// Its cells. An infinite map has the blocks of 16 by 16 that hold its tiles.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The rectangle round its cells, in world pixels.
    pub fn area(&self) -> Rect {
        self.projection.cover(self.bounds)
    }

    /// What its tiles' `solid` and `cost` properties make of its cells.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// Its class, or nothing.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its custom properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Every tile of its tilesets.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Every layer, from the bottom up. A group comes just before the layers in it.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The lowest layer called `name`.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.name == name)
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// The first object called `name`.
    pub fn object(&self, name: &str) -> Option<&Object> {
        self.objects().find(|object| object.name == name)
    }

    /// The cells whose centres are inside `object`, row by row. A point gives the cell under it.
    pub fn cells_in<'a>(&self, object: &'a Object) -> impl Iterator<Item = Cell> + use<'a> {
        let (grid, bounds) = (self.grid(), self.bounds);
        let corners = object.bounds.corners().map(|corner| grid.cell_at(corner));
        let span = |axis: fn(Cell) -> i32, count: u32| {
            let (first, [a, b, c, d]) = (axis(bounds.origin), corners.map(axis));
            let (least, most) = (a.min(b).min(c).min(d).saturating_sub(1), a.max(b).max(c).max(d).saturating_add(1));
            least.max(first)..=most.min(first + count as i32 - 1)
        };
        let (columns, rows) = (span(|cell| cell.x, bounds.width), span(|cell| cell.y, bounds.height));
        let is_point = object.bounds.size() == Vec2::ZERO;
        let inside = move |&cell: &Cell| if is_point { cell == corners[0] } else { object.contains(grid.center(cell)) };
        rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y))).filter(inside)
    }

    /// The tile that one of its layers has in `cell`.
    pub fn tile(&self, layer: &Layer, cell: Cell) -> Option<&Tile> {
        self.tiles.get(layer.cells()?.get(cell)?.index()?)
    }

    /// The tiles in `cell`, topmost first.
    pub fn tiles_at(&self, cell: Cell) -> impl Iterator<Item = &Tile> {
        self.layers.iter().rev().filter_map(move |layer| self.tile(layer, cell))
    }

    /// The property `name` of the topmost tile in `cell` that has one.
    pub fn cell_property(&self, cell: Cell, name: &str) -> Option<&Property> {
        self.tiles_at(cell).find_map(|tile| tile.properties.get(name))
    }

    fn bytes(&self) -> usize {
        let cells = self.layers.iter().filter_map(Layer::cells).map(|cells| size_of_val(cells.values()));
        let costs = self.terrain.costs.as_ref().map_or(0, |costs| costs.values().len());
        cells.sum::<usize>() + costs + size_of_val(&*self.tiles) + self.objects().map(size_of_val).sum::<usize>()
    }
}

impl Asset for Map {
    type Role = Data;
    const KIND: &'static str = "map";

    fn load(loading: &mut Loading) -> Result<Self> {
        let mut map = read::read(loading)?;
        if let Orientation::Oblique(_) = map.projection.orientation {
            let help = "make it orthogonal, isometric, staggered or hexagonal";
            return Err(Error::new("an oblique map can be drawn, but not played on").help(help));
        }
        map.terrain = Arc::new(Terrain { grid: map.grid(), costs: Some(costs::of(&map)?) });
        map.spawns = spawns::of(&map, loading)?;
        Ok(map)
    }

    fn size(&self) -> Option<usize> {
        Some(self.bytes())
    }
}

/// A [`Map`] whose classes and properties are given no meaning: it has no terrain costs, and needs no prefabs.
///
/// It is for drawing a map that was made for another game, or for a game that reads the objects itself.
pub struct BareMap(Map);

impl Deref for BareMap {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.0
    }
}

impl Asset for BareMap {
    type Role = Data;
    const KIND: &'static str = "bare map";

    fn load(loading: &mut Loading) -> Result<Self> {
        read::read(loading).map(Self)
    }

    fn size(&self) -> Option<usize> {
        Some(self.bytes())
    }
}

/// Reads a state's map, from a `Cx` or a `View`.
pub trait MapExt {
    /// The map, if the state has one.
    fn try_map(&self) -> Result<Option<Arc<Map>>>;

    /// The map, which the state must have.
    fn map(&self) -> Result<Arc<Map>> {
        self.try_map()?.ok_or_else(|| Error::new("this state has no map").help("call `cx.spawn_map` first"))
    }
}

impl MapExt for Cx<'_> {
    fn try_map(&self) -> Result<Option<Arc<Map>>> {
        self.locals.get::<Ground>()?.map(self.assets)
    }
}

impl MapExt for View<'_> {
    fn try_map(&self) -> Result<Option<Arc<Map>>> {
        self.locals.get::<Ground>()?.map(self.assets)
    }
}
