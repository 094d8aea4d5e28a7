//! Keeps the visible parts of tile layers as ready quads.
//!
//! A chunk is a strip of cells in one level line. Strips can be drawn in the order of their cells, so tiles that are
//! larger than a cell overlap as they do in Tiled, which square chunks would get wrong along their edges.

use std::ops::{Range, RangeInclusive};

use glam::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashMap;
use thornwood_core::draw::{Canvas, Color, Filter, PageId, Quad, Texture};
use thornwood_core::{Name, Rect};

use super::tile::Placed;
use super::{Map, Tile};
use crate::grid::CellMap;

/// How many cells a strip has.
const STRIP: i32 = 16;
/// A strip goes after its layer has been drawn about this many times without it.
const PATIENCE: u32 = 64;

/// The strips of every layer that a state draws. It lives in the canvas's memory.
#[derive(Default)]
struct Cache {
    /// The atlas's epoch and the store's revision. A change in either may have outdated any strip.
    stamp: (u64, u64),
    layers: FxHashMap<(Name, usize), LayerCache>,
}

#[derive(Default)]
struct LayerCache {
    strips: FxHashMap<IVec2, Strip>,
    draws: u32,
}

#[derive(Default)]
struct Strip {
    quads: Vec<Quad>,
    /// Each run of quads on one page, with its length.
    runs: Vec<(PageId, usize)>,
    /// The milliseconds during which no animated tile in it changes.
    valid: Range<u64>,
    seen: bool,
}

/// Draws the tile layer at `index` as it is at `ms`.
pub(super) fn draw(canvas: &mut Canvas, map: &Map, index: usize, cells: &CellMap<Placed>, ms: u64) {
    let mut cache = std::mem::take(canvas.memory.get::<Cache>());
    let stamp = (canvas.texture_epoch(), canvas.assets().revision());
    if std::mem::replace(&mut cache.stamp, stamp) != stamp {
        cache.layers.clear();
    }
    let layer = cache.layers.entry((map.name, index)).or_default();
    // A tile shows if the corner of its cell lies in here.
    let view = canvas.visible();
    let view = Rect { min: view.min - map.overhang.max, max: view.max - map.overhang.min };
    let (first, last) = map.projection.slots(cells.bounds(), view);
    let [from_right, from_bottom] = map.projection.reversed;
    for line in in_order(first.y..=last.y, from_bottom) {
        for column in in_order(first.x.div_euclid(STRIP)..=last.x.div_euclid(STRIP), from_right) {
            let strip = layer.strips.entry(ivec2(column, line)).or_default();
            if !strip.valid.contains(&ms) {
                strip.build(canvas, map, cells, ivec2(column * STRIP, line), map.layers[index].tint, ms);
            }
            strip.draw(canvas);
        }
    }
    layer.draws = (layer.draws + 1) % PATIENCE;
    if layer.draws == 0 {
        layer.strips.retain(|_, strip| std::mem::take(&mut strip.seen));
    }
    *canvas.memory.get() = cache;
}

impl Strip {
    fn build(&mut self, canvas: &mut Canvas, map: &Map, cells: &CellMap<Placed>, start: IVec2, tint: Color, ms: u64) {
        self.quads.clear();
        self.runs.clear();
        self.valid = 0..u64::MAX;
        let (projection, mut textures) = (&map.projection, Textures::default());
        for step in in_order(0..=STRIP - 1, projection.reversed[0]) {
            let cell = projection.cell_in(start + ivec2(step, 0));
            let Some((placed, index)) = cells.get(cell).and_then(|placed| Some((placed, placed.index()?))) else {
                continue;
            };
            let (shown, during) = map.tiles[index].frame_at(ms).unwrap_or((index, 0..u64::MAX));
            self.valid = self.valid.start.max(during.start)..self.valid.end.min(during.end);
            let tile = &map.tiles[shown];
            // As in Tiled, each frame is stretched to the size of the tile that it animates.
            let area = map.tiles[index].area(projection.foot(cell), projection.grid.cell_size());
            let corners = placed.corners(tile, area, projection.is_hexagonal());
            let Some((page, quad)) = textures.quad(canvas, tile, corners, tint) else { continue };
            self.quads.push(quad);
            match self.runs.last_mut() {
                Some((last, length)) if *last == page => *length += 1,
                _ => self.runs.push((page, 1)),
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.seen = true;
        let mut start = 0;
        for &(page, length) in &self.runs {
            canvas.quads(page, Filter::Crisp, self.quads[start..start + length].iter().copied());
            start += length;
        }
    }
}

/// Remembers the last picture looked up, since neighbouring tiles nearly always share one.
#[derive(Default)]
pub(super) struct Textures(Option<(Name, Option<Texture>)>);

impl Textures {
    /// A quad that shows `tile`, once its picture has loaded.
    pub fn quad(&mut self, canvas: &mut Canvas, tile: &Tile, at: [Vec2; 4], tint: Color) -> Option<(PageId, Quad)> {
        self.0.take_if(|(name, _)| *name != tile.picture.name());
        let texture = self.0.get_or_insert_with(|| (tile.picture.name(), canvas.texture(tile.picture))).1?;
        Some((texture.page, Quad::with_corners(at, texture.region(tile.source), tint)))
    }
}

fn in_order(range: RangeInclusive<i32>, reversed: bool) -> impl Iterator<Item = i32> {
    let (first, last) = range.into_inner();
    (first..last + 1).map(move |value| if reversed { first + last - value } else { value })
}
