use std::rc::Rc;

use glam::{UVec2, Vec2, uvec2, vec2};
use rustc_hash::FxHashMap;
use thornwood_core::assets::{Handle, MAX_PICTURE_SIDE, Picture, relative_to};
use thornwood_core::{Error, Name, Rect, Result};

use super::Reader;
use super::element::{Document, Element};
use crate::map::tile::{Frame, Placed, Style};
use crate::map::{Properties, Tile};

/// How many tiles a map's tilesets may hold together.
const MAX_TILES: usize = 1 << 18;

const ANCHORS: [(&str, Option<Vec2>); 10] = [
    ("unspecified", None),
    ("topleft", Some(vec2(0.0, 0.0))),
    ("top", Some(vec2(0.5, 0.0))),
    ("topright", Some(vec2(1.0, 0.0))),
    ("left", Some(vec2(0.0, 0.5))),
    ("center", Some(vec2(0.5, 0.5))),
    ("right", Some(vec2(1.0, 0.5))),
    ("bottomleft", Some(vec2(0.0, 1.0))),
    ("bottom", Some(vec2(0.5, 1.0))),
    ("bottomright", Some(vec2(1.0, 1.0))),
];

/// Where a tileset's tiles lie among the map's.
#[derive(Default)]
pub(super) struct Tileset {
    first: u32,
    /// How many are cut from one picture. Their ids count from 0.
    cut: u32,
    /// The index of each tile that has a picture of its own.
    collected: FxHashMap<u32, u32>,
}

impl Tileset {
    #[inline]
    fn index(&self, id: u32) -> Option<u32> {
        if id < self.cut { Some(self.first + id) } else { self.collected.get(&id).copied() }
    }
}

/// What the tile numbers of one map or template mean: each tileset after its first number, in order.
pub(super) struct Numbering(Vec<(u32, Rc<Tileset>)>);

impl Numbering {
    #[inline]
    pub fn place(&self, number: u32) -> Result<Placed> {
        let (flags, gid) = (number & Placed::FLAGS, number & !Placed::FLAGS);
        if gid == 0 {
            return Ok(Placed::default());
        }
        let tileset = self.0[..self.0.partition_point(|(first, _)| *first <= gid)].last();
        let index = tileset.and_then(|(first, tileset)| tileset.index(gid - first));
        index.map(|index| Placed(flags | (index + 1))).ok_or_else(|| {
            Error::new(format!("no tileset has tile {gid}"))
                .help("a tileset may have shrunk: open the map in Tiled, and erase the tiles that it marks in red")
        })
    }
}

impl Reader<'_, '_> {
    /// Reads the tilesets of a map or a template.
    pub(super) fn tilesets(&mut self, parent: &Element) -> Result<Numbering> {
        let mut numbering = Vec::new();
        for element in parent.all("tileset") {
            let tileset = match element.get("source") {
                Some(source) => self.external_tileset(element, source).map_err(|error| error.at(element.place()))?,
                None => self.tileset(element)?,
            };
            numbering.push((element.required("firstgid", 1..=!Placed::FLAGS)?, tileset));
        }
        numbering.sort_by_key(|(first, _)| *first);
        Ok(Numbering(numbering))
    }

    /// The picture that an `image` element names, and its true size, which the element may have wrong.
    pub(super) fn picture(&mut self, image: &Element) -> Result<(Handle<Picture>, UVec2)> {
        let source = image.get("source").ok_or_else(|| {
            image.error("this image names no file").help("a picture cannot be embedded: save it beside the map")
        })?;
        let key = image.color("trans")?;
        let mut find = || -> Result<_> {
            let file = self.loading.locate(&relative_to(&image.file, source)?)?;
            let picture = key.map_or_else(|| Handle::new(file.as_str()), |key| Picture::keyed(&file, key));
            self.loading.needs(picture)?;
            Ok((picture, Picture::measure(self.loading, &file)?))
        };
        find().map_err(|error| error.at(image.place()))
    }

    fn external_tileset(&mut self, from: &Element, source: &str) -> Result<Rc<Tileset>> {
        let file = self.loading.locate(&relative_to(&from.file, source)?)?;
        if let Some(known) = self.tilesets.get(&file) {
            return Ok(known.clone());
        }
        let text = self.loading.text(&file)?;
        let tileset = self.tileset(&Document::parse(&file, &text, "tileset")?)?;
        self.tilesets.insert(file, tileset.clone());
        Ok(tileset)
    }

    fn tileset(&mut self, element: &Element) -> Result<Rc<Tileset>> {
        let style = Style {
            offset: element.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.pair(["x", "y"], Vec2::ZERO))?,
            anchor: element.choice("objectalignment", &ANCHORS)?.flatten().unwrap_or(self.projection.object_anchor()),
            fills_cell: element.choice("tilerendersize", &[("tile", false), ("grid", true)])? == Some(true),
            keeps_aspect: element.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])?
                == Some(true),
        };
        let name = Name::new(element.get("name").unwrap_or_default());
        let new_tile = |id: u32, picture: Handle<Picture>, source: Rect| {
            let (class, properties, animation) = (String::new(), Properties::default(), Vec::new());
            Tile { tileset: name, id, class, properties, picture, source, style, animation }
        };
        let mut tileset = Tileset { first: self.tiles.len() as u32, ..Tileset::default() };
        if let Some(image) = element.child("image") {
            let (picture, picture_size) = self.picture(image)?;
            let side = |key| element.required(key, 1..=MAX_PICTURE_SIDE);
            let gap = |key| element.whole(key, 0..=MAX_PICTURE_SIDE).map(|gap| UVec2::splat(gap.unwrap_or(0)));
            let (size, margin, spacing) =
                (uvec2(side("tilewidth")?, side("tileheight")?), gap("margin")?, gap("spacing")?);
            let count = (picture_size + spacing).saturating_sub(margin) / (size + spacing);
            tileset.cut = count.element_product();
            self.make_room(tileset.cut, element)?;
            let corner = |id: u32| margin + uvec2(id % count.x, id / count.x) * (size + spacing);
            let cut = |id: u32| new_tile(id, picture, Rect::at(corner(id).as_vec2(), size.as_vec2()));
            self.tiles.extend((0..tileset.cut).map(cut));
        }
        for tile in element.all("tile") {
            let Some(image) = tile.child("image") else { continue };
            let (id, (picture, size)) = (tile.required("id", 0..=u32::MAX)?, self.picture(image)?);
            let size = tile.pair(["width", "height"], size.as_vec2())?.max(Vec2::ONE);
            self.make_room(1, tile)?;
            tileset.collected.insert(id, self.tiles.len() as u32);
            self.tiles.push(new_tile(id, picture, Rect::at(tile.pair(["x", "y"], Vec2::ZERO)?, size)));
        }
        element.all("tile").try_for_each(|tile| self.describe(tile, &tileset))?;
        Ok(Rc::new(tileset))
    }

    fn describe(&mut self, element: &Element, tileset: &Tileset) -> Result<()> {
        // Tiled keeps what was said about a tile after its picture has shrunk.
        let Some(index) = tileset.index(element.required("id", 0..=u32::MAX)?) else { return Ok(()) };
        let tile = &mut self.tiles[index as usize];
        tile.properties = element.properties_over(std::mem::take(&mut tile.properties))?;
        tile.class = element.class().unwrap_or(&tile.class).to_owned();
        for frame in element.all("animation").flat_map(|animation| animation.all("frame")) {
            let id = frame.required("tileid", 0..=u32::MAX)?;
            let missing = || frame.error(format!("this tileset has no tile {id}")).help("remove the frame in Tiled");
            let start = tile.animation.last().map_or(0, |last| last.end);
            let end = match frame.required("duration", 0..=u32::MAX)? {
                0 => u64::MAX, // Tiled stays on such a frame for good.
                duration => start.saturating_add(duration.into()),
            };
            tile.animation.push(Frame { tile: tileset.index(id).ok_or_else(missing)?, end });
        }
        Ok(())
    }

    fn make_room(&self, tiles: u32, element: &Element) -> Result<()> {
        if self.tiles.len() + tiles as usize > MAX_TILES {
            let error = element.error(format!("a map's tilesets may hold {MAX_TILES} tiles together"));
            return Err(error.help("check the tileset's tile width and height"));
        }
        Ok(())
    }
}
