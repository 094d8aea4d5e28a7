//! Terrain, from the `solid` and `cost` properties of tiles.

use thornwood_core::{Error, Result};

use super::{Layer, Map, Property, Tile};
use crate::grid::CellMap;

/// What it costs to enter each cell. A cell takes each property from the topmost tile that sets it.
pub(super) fn of(map: &Map) -> Result<CellMap<u8>> {
    let as_cost = |value: &Property| u8::try_from(value.as_int()?).ok();
    let rules = |tile: &Tile| {
        let solid = read(tile, "solid", "true or false", Property::as_bool)?;
        Ok((solid, read(tile, "cost", "a whole number from 0 to 255", as_cost)?))
    };
    let rules = map.tiles.iter().map(rules).collect::<Result<Vec<_>>>()?;
    let mut ground = CellMap::try_new(map.bounds.origin, map.bounds.width, map.bounds.height, (false, 1))?;
    for cells in map.layers.iter().filter_map(Layer::cells) {
        let lay = |below: &mut (bool, u8), tile: usize| {
            let (solid, cost) = rules[tile];
            *below = (solid.unwrap_or(below.0), cost.unwrap_or(below.1));
        };
        cells.iter().for_each(|(cell, placed)| {
            if let (Some(tile), Some(below)) = (placed.index(), ground.get_mut(cell)) {
                lay(below, tile);
            }
        });
    }
    Ok(ground.map(|&(solid, cost)| if solid { 0 } else { cost }))
}

fn read<T>(tile: &Tile, name: &str, wanted: &str, convert: impl Fn(&Property) -> Option<T>) -> Result<Option<T>> {
    let Some(entry) = tile.properties.entry(name) else { return Ok(None) };
    let error = || Error::new(format!("a tile's `{name}` must be {wanted}")).help("change it in the tileset");
    convert(&entry.value).map(Some).ok_or_else(|| error().at(entry.place()))
}
