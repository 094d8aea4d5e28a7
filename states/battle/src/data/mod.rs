//! A battle's data, read, checked and made ready to play.

mod book;
mod check;
mod plan;
mod winnable;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use thornwood_components::grid::{Cell, CellMap, Grid};
use thornwood_components::{FromPrefab, Map};
use thornwood_core::assets::{Asset, Data, Handle, Loading};
use thornwood_core::data::Prefab;
use thornwood_core::ecs::ReadWorld;
use thornwood_core::hecs::World;
use thornwood_core::{Error, Name, Place, Result};

pub use self::book::*;
pub use self::plan::*;
pub(crate) use self::winnable::Aim;
use crate::{Piece, Rules};

/// How many sides a battle may have.
pub const MAX_SIDES: usize = 16;

/// A battle's [`Plan`] with all that it names. It is an asset, shared by every snapshot and forecast.
pub struct Scenario {
    /// The battle's own file.
    pub plan: Plan,
    /// The rulebook, with the skills that the game registered in Rust.
    pub book: Rulebook,
    /// The game's rules.
    pub rules: Rules,
    /// The map.
    pub map: Arc<Map>,
    /// The map's grid, with diagonals if the plan asks for them.
    pub grid: Grid,
    /// The kinds of terrain. The first is nameless, for tiles that give none.
    grounds: Vec<(Name, Ground)>,
    ground_at: CellMap<u16>,
    costs: Vec<(Name, CellMap<u8>)>,
    /// For each side, a bit for each side that is its foe.
    foes: Vec<u16>,
    /// What each prefab of the plan makes.
    pub(crate) templates: FxHashMap<Handle<Prefab>, Piece>,
}

impl Scenario {
    /// The name and meaning of a cell's terrain.
    pub fn ground(&self, cell: Cell) -> &(Name, Ground) {
        &self.grounds[self.ground_at.get(cell).map_or(0, |&index| usize::from(index))]
    }

    /// What each cell costs to enter for a movement type.
    pub fn costs(&self, movement: Name) -> &CellMap<u8> {
        &self.costs.iter().find(|(name, _)| *name == movement).unwrap_or(&self.costs[0]).1
    }

    /// Whether a movement type can stand on a cell.
    pub fn is_passable(&self, movement: Name, cell: Cell) -> bool {
        self.costs(movement).get(cell).is_some_and(|&cost| cost > 0)
    }

    /// The place of a faction in the plan's `sides`.
    pub fn side_of(&self, faction: Name) -> Option<usize> {
        self.plan.sides.iter().position(|side| side.faction == faction)
    }

    /// Whether two sides are at war.
    pub fn are_foes(&self, a: usize, b: usize) -> bool {
        b < MAX_SIDES && self.foes.get(a).is_some_and(|foes| foes >> b & 1 == 1)
    }

    /// What a prefab makes, before it has a place in the battle.
    pub(crate) fn template(&self, handle: Handle<Prefab>, prefab: &Prefab) -> Result<Piece> {
        let mut world = World::new();
        let entity = world.spawn(&prefab.blueprint().components);
        world.insert_one(entity, FromPrefab(handle))?;
        let piece = Piece::read(ReadWorld::new(&world), entity, self).ok_or_else(|| {
            Error::new(format!("the prefab `{}` has no `health`, so it cannot be a unit", handle.name()))
        })?;
        Ok(Piece { entity: None, ..piece })
    }
}

impl Asset for Scenario {
    type Role = Data;
    const KIND: &'static str = "battle";

    fn load(loading: &mut Loading) -> Result<Self> {
        let file = loading.name();
        let plan: Plan = loading.ron(&file)?;
        let source = check::Source::read(&file, loading)?;
        let rules = loading.registry().config::<Rules>().cloned().unwrap_or_default();
        let mut book = Rulebook::default();
        if let Some(file) = &plan.rules {
            book = loading.ron(file).map_err(|error| error.at(source.place(&["rules"], "")))?;
        }
        book.skills.extend(rules.skills.iter().cloned());
        if let Some(file) = &plan.rules {
            check::book(&book, &rules, &check::Source::read(file, loading)?)?;
        }
        if !(1..=MAX_SIDES).contains(&plan.sides.len()) {
            return Err(Error::new(format!("a battle has 1 to {MAX_SIDES} sides")).at(source.place(&["sides"], "")));
        }
        let map = loading.get(plan.map)?;
        let mut grounds: Vec<_> = book.terrain.iter().map(|(name, ground)| (*name, ground.clone())).collect();
        grounds.sort_by_key(|(name, _)| *name);
        grounds.insert(0, Default::default());
        let ground_at = read_ground(&map, &grounds)?;
        let costs = book.movements.iter().map(|&name| (name, costs_for(name, &map, &grounds, &ground_at))).collect();
        let foes_of = |side: &Side| {
            let bit = |other: &Side| u16::from(side.allegiance().is_foe_of(other.allegiance()));
            plan.sides.iter().rev().fold(0, |bits, other| bits << 1 | bit(other))
        };
        let (foes, grid) = (plan.sides.iter().map(foes_of).collect(), map.grid().with_diagonals(plan.diagonals));
        let templates = FxHashMap::default();
        let mut scenario = Self { plan, book, rules, map, grid, grounds, ground_at, costs, foes, templates };
        let prefabs: Vec<_> = check::placements(&scenario.plan).map(|(path, unit)| (path, unit.prefab)).collect();
        for (path, handle) in prefabs {
            if !scenario.templates.contains_key(&handle) {
                let here = |error: Error| error.at(source.place(&[path.0, &path.1.to_string()], &handle.name()));
                let template = loading.get(handle).and_then(|prefab| scenario.template(handle, &prefab));
                scenario.templates.insert(handle, template.map_err(here)?);
            }
        }
        check::plan(&scenario, &source, loading.registry())?;
        Ok(scenario)
    }
}

/// For each cell, the place in `grounds` of the `terrain` of its topmost tile that has one.
fn read_ground(map: &Map, grounds: &[(Name, Ground)]) -> Result<CellMap<u16>> {
    let bounds = map.bounds();
    let mut cells = CellMap::try_new(bounds.origin, bounds.width, bounds.height, 0)?;
    for (cell, ground) in cells.iter_mut() {
        let Some(tile) = map.tiles_at(cell).find(|tile| tile.properties.get("terrain").is_some()) else { continue };
        let name = tile.properties.get("terrain").and_then(|name| name.as_str()).unwrap_or_default().trim();
        let index = grounds.iter().position(|(known, _)| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let place = tile.properties.place("terrain").unwrap_or_else(|| Place::file(&*map.handle().name()));
            Error::unknown("terrain", name, grounds[1..].iter().map(|(name, _)| name)).at(place)
        })?;
        *ground = u16::try_from(index)?;
    }
    Ok(cells)
}

fn costs_for(movement: Name, map: &Map, grounds: &[(Name, Ground)], ground_at: &CellMap<u16>) -> CellMap<u8> {
    let own: Vec<_> = grounds.iter().map(|(_, ground)| ground.costs.get(&movement).copied().or(ground.cost)).collect();
    let mut costs = map.terrain().costs.clone().unwrap_or_else(|| ground_at.map(|_| 1));
    for (cost, &ground) in costs.values_mut().iter_mut().zip(ground_at.values()) {
        *cost = own[usize::from(ground)].unwrap_or(*cost);
    }
    costs
}
