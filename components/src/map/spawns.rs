//! Turns a map's objects into entities. All that can fail is done while the map loads.

use std::sync::Arc;

use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;
use thornwood_core::assets::{Handle, Loading};
use thornwood_core::data::{Blueprint, Override, OverrideValue, Prefab, to_ron};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::EntityBuilder;
use thornwood_core::{Name, Result};

use super::projection::Orientation;
use super::properties::Entry;
use super::{Map, Object, ObjectShape, Property};
use crate::spawn::spawn_blueprint;
use crate::terrain::Ground;
use crate::{CameraExt, Shape, Solid, Trigger};

/// Gives a state its map.
pub trait SpawnMap {
    /// Makes a map the state's own: it is drawn, gives the terrain and bounds the camera, and each of its objects that
    /// has a class spawns the prefab of that name. On an error nothing changes.
    fn spawn_map(&mut self, map: impl Into<Handle<Map>>) -> Result<()>;
}

impl SpawnMap for Cx<'_> {
    fn spawn_map(&mut self, map: impl Into<Handle<Map>>) -> Result<()> {
        let map = self.assets.get(map)?;
        let (mut ground, mut camera) = (self.locals.get_mut::<Ground>()?, self.camera()?);
        ground.use_map(map.handle());
        camera.bounds = Some(map.area());
        for Spawn { class, changed, name, at } in &map.spawns {
            let blueprint = changed.as_ref().unwrap_or(class.prefab.blueprint());
            let entity = spawn_blueprint(self.world, blueprint, Some(class.handle), Some(*at))?;
            if let Some(name) = name {
                self.world.insert_one(entity, *name)?;
            }
        }
        Ok(())
    }
}

pub(super) struct Spawn {
    class: Class,
    /// The prefab with the object's changes, if it has any.
    changed: Option<Blueprint>,
    name: Option<Name>,
    at: Vec2,
}

#[derive(Clone)]
struct Class {
    handle: Handle<Prefab>,
    prefab: Arc<Prefab>,
    has_trigger: bool,
    has_solid: bool,
}

impl Class {
    fn load(name: &str, loading: &mut Loading) -> Result<Self> {
        let handle = Handle::new(name);
        let prefab: Arc<Prefab> = loading.get(handle)?;
        let mut parts = EntityBuilder::new();
        parts.add_bundle(&prefab.blueprint().components);
        Ok(Self { handle, has_trigger: parts.has::<Trigger>(), has_solid: parts.has::<Solid>(), prefab })
    }
}

pub(super) fn of(map: &Map, loading: &mut Loading) -> Result<Vec<Spawn>> {
    let mut classes: FxHashMap<&str, Class> = FxHashMap::default();
    let mut spawns = Vec::new();
    for object in map.objects().filter(|object| !object.class.is_empty()) {
        let here = |error: thornwood_core::Error| error.at(object.place.clone());
        let class = match classes.get(object.class.as_str()) {
            Some(known) => known.clone(),
            None => Class::load(&object.class, loading).map_err(here)?,
        };
        classes.entry(&object.class).or_insert_with(|| class.clone());
        let mut changes = Vec::new();
        if let ObjectShape::Tile(tile) = object.shape {
            // A tile's properties also serve terrain and the game's own rules, so only those for components count.
            let is_change = |entry: &&Entry| {
                let component = entry.name.split('.').next().unwrap_or_default();
                let is_inherited = entry.name != "solid" && object.properties.get(&entry.name).is_none();
                is_inherited && loading.registry().has_component(component)
            };
            flatten(map.tiles[tile].properties.entries().iter().filter(is_change), "", &mut changes)?;
        }
        flatten(object.properties.entries(), "", &mut changes)?;
        changes.splice(..0, sizes(map, object, &class, &changes));
        let changed = (!changes.is_empty()).then(|| class.prefab.overridden(&changes, loading));
        let name = (!object.name.is_empty()).then(|| Name::new(&object.name));
        spawns.push(Spawn { changed: changed.transpose().map_err(here)?, class, name, at: object.bounds.center() });
    }
    Ok(spawns)
}

/// What the shape of `object` says about its trigger and its solid. Its own `changes` go on top.
fn sizes(map: &Map, object: &Object, class: &Class, changes: &[Override]) -> Vec<Override> {
    let size = match (&object.shape, object.outline.as_slice()) {
        (ObjectShape::Rectangle, _) => object.bounds.size(),
        // An ellipse that is turned, or lies on an isometric map, stays clear of the corners of its outline.
        (ObjectShape::Ellipse, &[a, b, _, d]) => ((b - a) * (b - a) + (d - a) * (d - a)).map(f32::sqrt),
        _ => Vec2::ZERO,
    };
    if size.min_element() <= 0.0 {
        return Vec::new();
    }
    let adds = |component: &str| changes.iter().any(|change| change.path.split('.').next() == Some(component));
    let (trigger, solid) = (class.has_trigger || adds("trigger"), class.has_solid || adds("solid"));
    let pixels = format!("Pixels({:?}, {:?})", size.x, size.y);
    let is_along_x = |side: Vec2| side.angle_to(map.grid().cell_size()).abs() < 0.001;
    let shape = match (&object.shape, map.projection.orientation, object.outline.as_slice()) {
        (ObjectShape::Ellipse, ..) => Shape::Circle,
        (_, Orientation::Isometric, &[a, b, _, d]) if is_along_x(b - a) => {
            let sides = vec2(b.x - a.x, d.x - a.x).abs();
            // Times a power of two, so that whole lengths stay exact.
            let finer = (f32::from(u16::MAX) / sides.max_element().ceil()) as u16;
            let Vec2 { x, y } = sides * f32::from(1_u16 << finer.max(1).ilog2());
            if x == y { Shape::Diamond } else { Shape::Isometric(x as u16, y as u16) }
        }
        _ => Shape::Rect,
    };
    let shape = &*format!("{shape:?}");
    let all = [(trigger, "trigger.size", &*pixels), (trigger, "trigger.shape", shape), (solid, "solid.size", &pixels)];
    let change = |(wanted, path, ron): (bool, &str, &str)| {
        wanted.then(|| Override {
            path: path.into(),
            value: OverrideValue::Ron(ron.into()),
            place: object.place.clone(),
        })
    };
    all.into_iter().filter_map(change).collect()
}

fn flatten<'a>(entries: impl IntoIterator<Item = &'a Entry>, prefix: &str, changes: &mut Vec<Override>) -> Result<()> {
    for entry in entries {
        let path = format!("{prefix}{}", entry.name);
        let value = match &entry.value {
            Property::Class(members) if !members.entries().is_empty() => {
                flatten(members.entries(), &format!("{path}."), changes)?;
                continue;
            }
            Property::Color(None) => continue,
            Property::File(name) if name.is_empty() => continue,
            Property::Bool(present) if path == "solid" || path == "hidden" => {
                OverrideValue::Ron(if *present { "()" } else { "None" }.into())
            }
            Property::Text(text) => OverrideValue::Text(text.clone()),
            other => OverrideValue::Ron(ron(other)?),
        };
        changes.push(Override { path, value, place: entry.place() });
    }
    Ok(())
}

fn ron(property: &Property) -> Result<String> {
    Ok(match property {
        Property::Bool(value) => value.to_string(),
        Property::Int(value) => value.to_string(),
        Property::Float(value) => value.to_string(),
        Property::Object(id) => id.to_string(),
        Property::Text(text) | Property::File(text) => to_ron(text)?,
        Property::Color(color) => to_ron(&color.unwrap_or_default())?,
        Property::Class(members) => {
            let member = |(name, value): (&str, &Property)| Ok(format!("r#{name}: {}", ron(value)?));
            format!("({})", members.iter().map(member).collect::<Result<Vec<_>>>()?.join(", "))
        }
        Property::List(items) => format!("[{}]", items.iter().map(ron).collect::<Result<Vec<_>>>()?.join(", ")),
    })
}
