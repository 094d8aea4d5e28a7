use std::collections::BTreeMap;

use hecs::{BuiltEntityClone, Entity, EntityBuilderClone, World};

use super::layers::{Layered, Override, Snippet};
use crate::assets::{Asset, Data, Loading, handles_in};
use crate::ecs::Registry;
use crate::{Error, Name, Place, Result};

/// How deeply mix-ins and children may nest.
const MAX_DEPTH: usize = 32;
/// How many mix-ins and children one prefab may expand to.
const MAX_PARTS: usize = 10_000;

/// An entity described in RON: components by registered name, `"mix"` for other prefabs to start from, and
/// `"children"`.
///
/// The prefab `tree` is the file `tree.ron` or `prefabs/tree.ron`.
///
/// ```ron
/// {
///     "mix": ["tree", "hostile"],
///     "attack": (damage: 2),  // merges, field by field, into the mix-ins' attack
///     "movable": None,        // takes a mixed-in component away
///     "children": [{ "mix": ["glow"], "position": (0, -8) }],
/// }
/// ```
pub struct Prefab {
    recipe: Recipe,
    blueprint: Blueprint,
}

/// Components that are parsed and ready to be cloned into a world.
pub struct Blueprint {
    /// The entity's own components.
    pub components: BuiltEntityClone,
    /// Its children.
    pub children: Vec<Blueprint>,
}

impl Prefab {
    /// The entity that this prefab makes.
    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// The entity that this prefab makes with `overrides` laid on top, for an asset (such as a map) that is loading.
    pub fn overridden(&self, overrides: &[Override], loading: &mut Loading) -> Result<Blueprint> {
        let mut recipe = self.recipe.clone();
        for change in overrides {
            let mut path = change.path.splitn(MAX_DEPTH, '.').map(str::trim).collect::<Vec<_>>().into_iter();
            let component = path.next().unwrap_or_default();
            recipe.lay(component, &change.place, Layered::from_override(path, change), loading)?;
        }
        recipe.build(loading)
    }

    /// Gives `entities`, which were spawned from `old`, the fields that differ in this version. The rest of them stays.
    pub fn update(&self, old: &Self, world: &mut World, entities: &[Entity], registry: &Registry) -> Result<()> {
        let mut samples = World::new();
        let versions = [old, self].map(|prefab| samples.spawn(&prefab.blueprint.components));
        let layered = |text: &str| Layered::new(&Snippet { text, place: Place::default() });
        let (had, has) = (&old.recipe.components, &self.recipe.components);
        for name in had.keys().chain(has.keys().filter(|name| !had.contains_key(name))) {
            let kind = registry.component_named(name)?;
            let read = |world: &World, entity: Entity| (kind.to_ron)(world.entity(entity)?).transpose();
            let (before, after) = (read(&samples, versions[0])?, read(&samples, versions[1])?);
            for &entity in entities.iter().filter(|_| before != after) {
                let value = match (read(world, entity)?, &before, &after) {
                    (_, _, None) => {
                        (kind.remove)(world, entity);
                        continue;
                    }
                    (None, Some(_), _) => continue,
                    (_, None, Some(after)) => layered(after),
                    (Some(live), Some(before), Some(after)) => {
                        let mut live = layered(&live);
                        live.follow(&layered(before), &layered(after));
                        live
                    }
                };
                let mut builder = EntityBuilderClone::new();
                value.parse(|text| (kind.add_from_ron)(text, &mut builder))?;
                world.insert(entity, &builder.build())?;
            }
        }
        Ok(())
    }
}

impl Asset for Prefab {
    type Role = Data;
    const KIND: &'static str = "prefab";

    fn load(loading: &mut Loading) -> Result<Self> {
        let mut recipe = Recipe::default();
        let name = loading.name();
        Reader { loading, open: Vec::new(), parts: 0 }.mix(&mut recipe, &name, 0)?;
        Ok(Self { blueprint: recipe.build(loading)?, recipe })
    }
}

/// A prefab's layers, merged but not yet parsed into components.
#[derive(Clone, Default)]
struct Recipe {
    components: BTreeMap<Name, Layered>,
    children: Vec<Recipe>,
}

impl Recipe {
    fn lay(&mut self, component: &str, place: &Place, value: Layered, loading: &Loading) -> Result<()> {
        let name = loading.registry().component_named(component).map_err(|error| error.at(place.clone()))?.name;
        if value.is_none() {
            self.components.remove(&name);
        } else if let Some(lower) = self.components.get_mut(&name) {
            lower.merge(value);
        } else {
            self.components.insert(name, value);
        }
        Ok(())
    }

    fn build(&self, loading: &mut Loading) -> Result<Blueprint> {
        let mut builder = EntityBuilderClone::new();
        for (name, value) in &self.components {
            let parse = loading.registry().component_named(name)?.add_from_ron;
            let in_component = |error: Error| error.context(format!("in `{name}`"));
            let (parsed, handles) = handles_in(|| value.parse(|text| parse(text, &mut builder)));
            parsed.map_err(in_component)?;
            for handle in handles {
                let place = || value.place_of(&handle.name()).unwrap_or_else(|| value.place().clone());
                loading.needs_any(handle).map_err(|error| error.at(place()))?;
            }
        }
        let children = self.children.iter().map(|child| child.build(loading)).collect::<Result<_>>()?;
        Ok(Blueprint { components: builder.build(), children })
    }
}

struct Reader<'a, 'b> {
    loading: &'a mut Loading<'b>,
    /// The files being read, outermost first.
    open: Vec<String>,
    parts: usize,
}

impl Reader<'_, '_> {
    fn mix(&mut self, recipe: &mut Recipe, name: &str, depth: usize) -> Result<()> {
        let file = self.file_of(name)?;
        if let Some(first) = self.open.iter().position(|open| *open == file) {
            let error =
                Error::new(format!("prefabs include each other: {} -> {file}", self.open[first..].join(" -> ")));
            return Err(error.help("move what they share into a prefab of its own"));
        }
        let text = self.loading.text(&file)?;
        self.open.push(file.clone());
        self.read(recipe, &Snippet { text: &text, place: Place::start(file) }, depth)?;
        self.open.pop();
        Ok(())
    }

    fn read(&mut self, recipe: &mut Recipe, body: &Snippet, depth: usize) -> Result<()> {
        self.parts += 1;
        if depth > MAX_DEPTH || self.parts > MAX_PARTS {
            let limit = format!("a prefab may nest {MAX_DEPTH} deep and have {MAX_PARTS} mix-ins and children");
            return Err(Error::new(limit).at(body.place.clone()));
        }
        // Mix-ins lie underneath, wherever they are listed.
        let (mixes, others): (Vec<_>, Vec<_>) = body.entries()?.into_iter().partition(|&(key, ..)| key == "mix");
        for (key, place, value) in mixes.into_iter().chain(others) {
            match key {
                "mix" => {
                    for item in value.items()? {
                        self.mix(recipe, &item.parse::<String>()?, depth + 1).map_err(|error| error.at(item.place))?;
                    }
                }
                "children" => {
                    recipe.children.clear();
                    for item in value.items()? {
                        let mut child = Recipe::default();
                        self.read(&mut child, &item, depth + 1)?;
                        recipe.children.push(child);
                    }
                }
                _ => recipe.lay(key, &place, Layered::new(&value), self.loading)?,
            }
        }
        Ok(())
    }

    fn file_of(&mut self, name: &str) -> Result<String> {
        let stem = name.strip_suffix(".ron").unwrap_or(name);
        for file in [format!("{stem}.ron"), format!("prefabs/{stem}.ron")] {
            if let Some(found) = self.loading.find(&file)? {
                return Ok(found);
            }
        }
        let files = self.loading.files().names();
        let stems = files.iter().filter_map(|file| file.strip_suffix(".ron"));
        let error = Error::new(format!("unknown prefab `{name}`")).help(format!("write `prefabs/{stem}.ron`"));
        Err(error.suggest(stem, stems.map(|stem| stem.strip_prefix("prefabs/").unwrap_or(stem))))
    }
}
