//! Reads Tiled's files.
//!
//! Both formats become one tree of elements that know their lines, so the rest is written once. The `tiled` crate is
//! not used because it refuses JSON, XML-encoded tile data and old tilesets, and its errors carry no lines.

mod cells;
mod element;
mod json;
mod objects;
mod properties;
mod tileset;
mod xml;

use std::rc::Rc;
use std::sync::Arc;

use glam::{Mat2, Vec2, uvec2, vec2};
use rustc_hash::FxHashMap;
use thornwood_core::assets::{Loading, MAX_PICTURE_SIDE};
use thornwood_core::draw::Color;
use thornwood_core::{Rect, Result};

pub(super) use self::element::parse_flag;
use self::element::{Document, Element};
use self::objects::Draft;
use self::tileset::{Numbering, Tileset};
use super::layer::Content;
use super::projection::{Orientation, Projection};
use super::tile::{Placed, rect_around};
use super::{Layer, Map, Tile};
use crate::Terrain;
use crate::grid::{Bounds, Cell, Grid, Stagger, StaggerAxis, StaggerIndex};

/// Tiled measures an infinite map in blocks of this many cells a side.
const BLOCK: i32 = 16;

struct Reader<'a, 'b> {
    loading: &'a mut Loading<'b>,
    projection: Projection,
    infinite: bool,
    tiles: Vec<Tile>,
    layers: Vec<Layer>,
    tilesets: FxHashMap<String, Rc<Tileset>>,
    /// Each with the size of its file.
    templates: FxHashMap<String, (Draft, usize)>,
    template_bytes: usize,
    cells_read: u64,
}

/// Reads the map that `loading` names, with no terrain costs and nothing to spawn.
pub(super) fn read(loading: &mut Loading) -> Result<Map> {
    let name = loading.name();
    let file = loading.locate(&name)?;
    let text = loading.text(&file)?;
    let root = Document::parse(&file, &text, "map")?;
    let (projection, infinite) = (projection(&root)?, root.flag("infinite")?.unwrap_or(false));
    let fixed_bounds = if infinite { None } else { Some(root.extent(Cell::new(0, 0))?) };
    let mut reader = Reader {
        loading,
        projection,
        infinite,
        tiles: Vec::new(),
        layers: Vec::new(),
        tilesets: FxHashMap::default(),
        templates: FxHashMap::default(),
        template_bytes: 0,
        cells_read: 0,
    };
    reader.count_cells(&root)?;
    let numbering = reader.tilesets(&root)?;
    reader.layers(&root, None, &numbering)?;
    let Reader { tiles, layers, .. } = reader;
    Ok(Map {
        name,
        bounds: fixed_bounds.map_or_else(|| root.within_limits(used_blocks(&layers)), Ok)?,
        class: root.get("class").unwrap_or_default().to_owned(),
        properties: root.properties()?,
        background: root.color("backgroundcolor")?,
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], Vec2::ZERO)?,
        overhang: overhang(&tiles, &projection),
        terrain: Arc::new(Terrain { grid: projection.grid, costs: None }),
        spawns: Vec::new(),
        infinite,
        projection,
        tiles,
        layers,
    })
}

fn projection(map: &Element) -> Result<Projection> {
    let side = |key| map.required(key, 1..=MAX_PICTURE_SIDE);
    let size = uvec2(side("tilewidth")?, side("tileheight")?).as_vec2();
    let stagger = Stagger {
        axis: map.choice("staggeraxis", &[("x", StaggerAxis::X), ("y", StaggerAxis::Y)])?.unwrap_or_default(),
        index: map
            .choice("staggerindex", &[("odd", StaggerIndex::Odd), ("even", StaggerIndex::Even)])?
            .unwrap_or_default(),
    };
    let skew = map.pair(["skewx", "skewy"], Vec2::ZERO)?;
    let orientations = [
        ("orthogonal", Orientation::Orthogonal),
        ("oblique", Orientation::Oblique(Mat2::from_cols(vec2(1.0, skew.y / size.x), vec2(skew.x / size.y, 1.0)))),
        ("isometric", Orientation::Isometric),
        ("staggered", Orientation::Staggered(stagger)),
        ("hexagonal", Orientation::Hexagonal(stagger)),
    ];
    let orientation = map.choice("orientation", &orientations)?.ok_or_else(|| map.missing("orientation"))?;
    let orders = [
        ("right-down", [false, false]),
        ("right-up", [false, true]),
        ("left-down", [true, false]),
        ("left-up", [true, true]),
    ];
    let order = map.choice("renderorder", &orders)?.unwrap_or_default();
    let (grid, reversed) = match orientation {
        Orientation::Orthogonal | Orientation::Oblique(_) => (Grid::square(size), order),
        Orientation::Isometric => (Grid::isometric(size, map.required("height", 0..=u32::MAX)?), [false; 2]),
        Orientation::Staggered(_) => (Grid::staggered(size, stagger), [false; 2]),
        Orientation::Hexagonal(_) => {
            let side = map.whole("hexsidelength", 0..=MAX_PICTURE_SIDE)?.unwrap_or(0);
            (Grid::hexagonal(size, stagger, side as f32), [false; 2])
        }
    };
    Ok(Projection { grid, orientation, reversed })
}

impl Reader<'_, '_> {
    fn layers(&mut self, parent: &Element, group: Option<usize>, numbering: &Numbering) -> Result<()> {
        let inherit = |group: &Layer| (group.visible, group.tint, group.offset, group.parallax);
        let (visible, tint, offset, parallax) =
            group.map_or((true, Color::WHITE, Vec2::ZERO, Vec2::ONE), |group| inherit(&self.layers[group]));
        for element in &parent.children {
            // Before layers had offsets, an image layer had a position.
            let position = if element.tag == "imagelayer" { element.pair(["x", "y"], Vec2::ZERO)? } else { Vec2::ZERO };
            let offset = offset + element.pair(["offsetx", "offsety"], position)?;
            let content = match element.tag {
                "layer" => Content::Tiles(self.cells(element, numbering)?),
                "objectgroup" => self.objects(element, offset, numbering)?,
                "imagelayer" => self.image(element)?,
                "group" => Content::Nothing,
                _ => continue,
            };
            let name = element.get("name").unwrap_or_default().to_owned();
            if let Some(mode) = element.get("mode").filter(|&mode| mode != "normal") {
                log::warn!("{}: the layer `{name}` is blended normally, not by `{mode}`", element.place());
            }
            let opacity = element.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0);
            // Tiled ignores a tint that lacks its `#`.
            let is_tinted = element.get("tintcolor").is_some_and(|text| text.starts_with('#'));
            let own_tint = element.color("tintcolor")?.filter(|_| is_tinted).unwrap_or(Color::WHITE);
            self.layers.push(Layer {
                name,
                class: element.get("class").unwrap_or_default().to_owned(),
                properties: element.properties()?,
                visible: visible && element.flag("visible")?.unwrap_or(true),
                tint: tint.tinted(own_tint).faded(opacity),
                parallax: parallax * element.pair(["parallaxx", "parallaxy"], Vec2::ONE)?,
                group,
                offset,
                content,
            });
            if element.tag == "group" {
                self.layers(element, Some(self.layers.len() - 1), numbering)?;
            }
        }
        Ok(())
    }

    fn image(&mut self, layer: &Element) -> Result<Content> {
        let is_set = |image: &&Element| image.get("source").is_some() || image.child("data").is_some();
        let Some(image) = layer.child("image").filter(is_set) else { return Ok(Content::Nothing) };
        let (picture, _) = self.picture(image)?;
        let repeat = [layer.flag("repeatx")?, layer.flag("repeaty")?].map(|flag| flag == Some(true));
        Ok(Content::Image { picture, repeat })
    }
}

/// The blocks of an infinite map that hold tiles, or one cell if none does.
fn used_blocks(layers: &[Layer]) -> Bounds {
    let block = |cell: Cell| Bounds::new(Cell::new(cell.x & -BLOCK, cell.y & -BLOCK), BLOCK as u32, BLOCK as u32);
    let cells = layers.iter().filter_map(Layer::cells).flat_map(|cells| cells.iter());
    let used = cells::union(cells.filter(|(_, placed)| placed.index().is_some()).map(|(cell, _)| block(cell)));
    Bounds::new(used.origin, used.width.max(1), used.height.max(1))
}

/// What any tile may cover, however it is flipped, when the bottom left corner of its cell is at zero.
fn overhang(tiles: &[Tile], projection: &Projection) -> Rect {
    let corners = |tile: &Tile| {
        let area = tile.area(Vec2::ZERO, projection.grid.cell_size());
        Placed::OUTLINES.map(|placed| placed.corners(tile, area, projection.is_hexagonal()))
    };
    let unlike = tiles.chunk_by(|a, b| a.source.size() == b.source.size() && a.style == b.style);
    rect_around(unlike.flat_map(|alike| corners(&alike[0])).flatten())
}
