//! A tile layer's data, in each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use thornwood_core::{Error, Place, Result};

use super::Reader;
use super::element::Element;
use super::tileset::Numbering;
use crate::grid::{Bounds, Cell, CellMap};
use crate::map::tile::Placed;

/// How many cells a map may span: 4096 by 4096.
const MAX_MAP_CELLS: u64 = 1 << 24;
/// How many cells a map's tile layers may have together.
const MAX_LAYER_CELLS: u64 = 1 << 26;
/// The longest side of a map, in cells.
const MAX_SIDE: u32 = 1 << 16;
/// How far from zero an infinite map's chunk may start.
const MAX_COORDINATE: i32 = 1 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Elements,
    Csv,
    Base64,
}

#[derive(Clone, Copy)]
enum Compression {
    Zlib,
    Gzip,
    Zstd,
}

impl Element<'_> {
    /// The cells that this element's `width` and `height` cover.
    pub fn extent(&self, origin: Cell) -> Result<Bounds> {
        let side = |key| self.required(key, 0..=u32::MAX);
        self.within_limits(Bounds::new(origin, side("width")?, side("height")?))
    }

    pub fn within_limits(&self, bounds: Bounds) -> Result<Bounds> {
        let Bounds { width, height, .. } = bounds;
        if area(bounds) > MAX_MAP_CELLS || width.max(height) > MAX_SIDE {
            let error = self.error(format!("a {} of {width}x{height} cells is too large", self.tag));
            return Err(error.help(format!("the limit is the area of 4096x4096, and {MAX_SIDE} cells a side")));
        }
        Ok(bounds)
    }
}

impl Reader<'_, '_> {
    pub(super) fn cells(&mut self, layer: &Element, numbering: &Numbering) -> Result<CellMap<Placed>> {
        let data = layer.child("data").ok_or_else(|| layer.missing("data"))?;
        let is_blank = data.children.is_empty() && data.text.trim().is_empty();
        if self.infinite && is_blank {
            return Ok(CellMap::default());
        }
        if data.child("chunk").is_none() {
            return decode(data, data, layer.extent(Cell::new(0, 0))?, numbering);
        }
        let coordinate = |chunk: &Element, key| chunk.required(key, -MAX_COORDINATE..=MAX_COORDINATE);
        let extent = |chunk: &Element| chunk.extent(Cell::new(coordinate(chunk, "x")?, coordinate(chunk, "y")?));
        let extents = data.all("chunk").map(extent).collect::<Result<Vec<Bounds>>>()?;
        let whole = layer.within_limits(union(extents.iter().copied()))?;
        self.spend(area(whole).max(extents.iter().copied().map(area).sum()), layer)?;
        let mut cells = CellMap::try_new(whole.origin, whole.width, whole.height, Placed::default())?;
        for (chunk, extent) in data.all("chunk").zip(extents) {
            for (cell, &placed) in decode(data, chunk, extent, numbering)?.iter() {
                cells.get_mut(cell).into_iter().for_each(|slot| *slot = placed);
            }
        }
        Ok(cells)
    }

    /// Counts every plain tile layer under `parent`, so that too many are refused before any is unpacked.
    pub(super) fn count_cells(&mut self, parent: &Element) -> Result<()> {
        for layer in parent.all("layer") {
            if layer.child("data").is_some_and(|data| data.child("chunk").is_none()) {
                self.spend(area(layer.extent(Cell::new(0, 0))?), layer)?;
            }
        }
        parent.all("group").try_for_each(|group| self.count_cells(group))
    }

    fn spend(&mut self, cells: u64, layer: &Element) -> Result<()> {
        self.cells_read += cells;
        if self.cells_read > MAX_LAYER_CELLS {
            let error = layer.error(format!("a map's tile layers may have {MAX_LAYER_CELLS} cells together"));
            return Err(error.help("merge some layers, or split the map"));
        }
        Ok(())
    }
}

fn area(bounds: Bounds) -> u64 {
    u64::from(bounds.width) * u64::from(bounds.height)
}

/// The smallest rectangle round all that are not empty.
pub(super) fn union(all: impl IntoIterator<Item = Bounds>) -> Bounds {
    let ends = |bounds: Bounds| (bounds.origin, bounds.origin.offset(bounds.width as i32, bounds.height as i32));
    let widen = |(a, b): (Cell, Cell), (c, d): (Cell, Cell)| {
        (Cell::new(a.x.min(c.x), a.y.min(c.y)), Cell::new(b.x.max(d.x), b.y.max(d.y)))
    };
    let ends = all.into_iter().filter(|&bounds| area(bounds) > 0).map(ends).reduce(widen);
    ends.map_or_else(Bounds::default, |(min, max)| Bounds::new(min, max.x.abs_diff(min.x), max.y.abs_diff(min.y)))
}

/// Decodes `body`, which is `data` itself or one of its chunks.
fn decode(data: &Element, body: &Element, bounds: Bounds, numbering: &Numbering) -> Result<CellMap<Placed>> {
    let count = area(bounds) as usize;
    let encoding = data.choice("encoding", &[("csv", Encoding::Csv), ("base64", Encoding::Base64)])?;
    let encoding = encoding.unwrap_or(Encoding::Elements);
    let numbers = match encoding {
        Encoding::Elements => {
            body.all("tile").map(|tile| Ok(tile.whole("gid", 0..=u32::MAX)?.unwrap_or(0))).collect::<Result<_>>()?
        }
        Encoding::Csv => csv(body, count)?,
        Encoding::Base64 => base64(data, body, count)?,
    };
    if numbers.len() != count {
        let found = if numbers.len() > count { "more".to_owned() } else { numbers.len().to_string() };
        let message = format!("{}x{} cells need {count} tiles, but there are {found}", bounds.width, bounds.height);
        return Err(body.error(message).help("correct the layer's size, or save the map again from Tiled"));
    }
    let explain = |index: usize, error: Error| {
        let place = match encoding {
            Encoding::Elements => body.all("tile").nth(index).unwrap_or(body).place(),
            Encoding::Csv => place_in_csv(body, index),
            Encoding::Base64 => body.place(),
        };
        let cell = bounds.origin.offset((index as u32 % bounds.width) as i32, (index as u32 / bounds.width) as i32);
        error.context(format!("at cell {cell}")).at(place)
    };
    let place = |(index, number)| numbering.place(number).map_err(|error| explain(index, error));
    Ok(CellMap::from_values(bounds, numbers.into_iter().enumerate().map(place).collect::<Result<_>>()?)?)
}

/// Reads at most one number more than `count`.
fn csv(body: &Element, count: usize) -> Result<Vec<u32>> {
    let text = body.text.trim_ascii_end();
    let text = text.strip_suffix(',').unwrap_or(text).as_bytes();
    let mut numbers = Vec::with_capacity(count.min(text.len()));
    for field in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()).take(count + 1) {
        let digit = |number: u32, &byte: &u8| number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
        let field = field.trim_ascii();
        let Some(number) = field.iter().try_fold(0, digit).filter(|_| !field.is_empty()) else {
            let error = Error::new(format!("`{:.40}` is not a tile number", String::from_utf8_lossy(field)));
            return Err(error.at(place_in_csv(body, numbers.len())).help("put one comma between each two numbers"));
        };
        numbers.push(number);
    }
    Ok(numbers)
}

fn place_in_csv(body: &Element, index: usize) -> Place {
    let start: usize = body.text.split_inclusive(',').take(index).map(str::len).sum();
    let before = &body.text[..body.text.len() - body.text[start..].trim_start().len()];
    Place::line(body.file.as_str(), body.line + before.matches('\n').count())
}

/// Unpacks at most one number more than `count`, however far the data would expand.
fn base64(data: &Element, body: &Element, count: usize) -> Result<Vec<u32>> {
    let choices = [("zlib", Compression::Zlib), ("gzip", Compression::Gzip), ("zstd", Compression::Zstd)];
    let compression = data.choice("compression", &choices)?;
    let unpack = || -> io::Result<Vec<u8>> {
        let letters: String = body.text.split_ascii_whitespace().collect();
        let packed = STANDARD_PAD_INDIFFERENT.decode(letters).map_err(io::Error::other)?;
        let reader: Box<dyn Read> = match compression {
            None => return Ok(packed),
            Some(Compression::Zlib) => Box::new(ZlibDecoder::new(packed.as_slice())),
            Some(Compression::Gzip) => Box::new(GzDecoder::new(packed.as_slice())),
            Some(Compression::Zstd) => Box::new(StreamingDecoder::new(packed.as_slice()).map_err(io::Error::other)?),
        };
        let mut bytes = Vec::new();
        reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = unpack().map_err(|cause| {
        body.error(format!("the tile data is damaged: {cause}")).help("save the map again from Tiled")
    })?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
