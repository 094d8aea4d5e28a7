use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::ecs::{Cx, View};

use crate::Map;
use crate::grid::{CellMap, Grid};

/// The ground that a state's entities stand on. The default is an endless plain of 16-pixel squares.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terrain {
    /// The shape and size of the cells.
    pub grid: Grid,
    /// What it costs to enter each cell: 1 is plain ground, and 0 or anywhere outside is impassable.
    pub costs: Option<CellMap<u8>>,
}

impl Terrain {
    /// The cost of the cell under a point.
    pub fn cost_at(&self, point: Vec2) -> u8 {
        self.costs.as_ref().map_or(1, |costs| costs.get(self.grid.cell_at(point)).copied().unwrap_or(0))
    }
}

/// Where a state's terrain comes from. Snapshots share it rather than copy it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Ground {
    map: Option<Handle<Map>>,
    /// Whether the terrain is the map's, which a save then need not hold.
    follows_map: bool,
    terrain: Arc<Terrain>,
}

impl Ground {
    pub fn use_map(&mut self, map: Handle<Map>) {
        *self = Self { map: Some(map), follows_map: true, ..Self::default() };
    }

    pub fn map(&self, assets: &Assets) -> Result<Option<Arc<Map>>> {
        self.map.map(|map| assets.get(map)).transpose()
    }

    fn terrain(&self, assets: &Assets) -> Result<Arc<Terrain>> {
        match self.map.filter(|_| self.follows_map) {
            Some(map) => Ok(assets.get(map)?.terrain().clone()),
            None => Ok(self.terrain.clone()),
        }
    }
}

/// Reads a state's terrain, from a `Cx` or a `View`.
pub trait TerrainExt {
    /// The terrain.
    fn terrain(&self) -> Result<Arc<Terrain>>;

    /// Its grid.
    fn grid(&self) -> Result<Grid> {
        Ok(self.terrain()?.grid)
    }
}

impl TerrainExt for Cx<'_> {
    fn terrain(&self) -> Result<Arc<Terrain>> {
        self.locals.get::<Ground>()?.terrain(self.assets)
    }
}

impl TerrainExt for View<'_> {
    fn terrain(&self) -> Result<Arc<Terrain>> {
        self.locals.get::<Ground>()?.terrain(self.assets)
    }
}

impl Terrain {
    /// Makes this the terrain of the state, for a game that builds its own or changes its map's.
    pub fn lay(self, cx: &mut Cx) -> Result<()> {
        let mut ground = cx.locals.get_mut::<Ground>()?;
        (ground.terrain, ground.follows_map) = (Arc::new(self), false);
        Ok(())
    }
}
