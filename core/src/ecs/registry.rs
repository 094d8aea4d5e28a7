use std::any::{Any, TypeId, type_name};
use std::sync::Arc;

use hecs::{Archetype, Entity, EntityBuilderClone, EntityRef, World};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Packed;
use super::snapshot::Column;
use super::values::{Value, Values};
use crate::data::{Fault, deserialize_ron, to_ron};
use crate::{Error, Name, Result};

/// A type that can be part of the game: `#[derive(Clone, Serialize, Deserialize)]` is all that it takes.
pub trait Saved: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Saved for T {}

/// The stable names of a game's types. One registration makes a type work in prefabs, maps, snapshots and checksums.
#[derive(Clone, Default)]
pub struct Registry {
    components: FxHashMap<TypeId, ComponentKind>,
    locals: Vec<(Name, NewValue)>,
    configs: FxHashMap<TypeId, Arc<dyn Any + Send + Sync>>,
}

type NewValue = fn() -> Box<dyn Value>;

/// What can be done with a component without knowing its type.
#[derive(Clone)]
pub(crate) struct ComponentKind {
    pub name: Name,
    pub type_id: TypeId,
    pub new_column: fn() -> Box<dyn Column>,
    pub unpack_column: fn(&Packed) -> Result<Box<dyn Column>>,
    pub add_from_ron: fn(&str, &mut EntityBuilderClone) -> Result<(), Fault>,
    pub to_ron: fn(EntityRef) -> Option<Result<String>>,
    pub remove: fn(&mut World, Entity),
}

impl Registry {
    /// Registers a component. Fails if the name or the type is taken.
    pub fn component<T: Saved>(&mut self, name: &str) -> Result<()> {
        let kind = ComponentKind {
            name: Name::new(name),
            new_column: || Box::new(Vec::<T>::new()),
            type_id: TypeId::of::<T>(),
            unpack_column: |packed| Ok(Box::new(packed.unpack::<Vec<T>>()?)),
            add_from_ron: |text, builder| deserialize_ron::<T>(text).map(|component| _ = builder.add(component)),
            to_ron: |entity| entity.get::<&T>().map(|component| to_ron(&*component)),
            remove: |world, entity| _ = world.remove_one::<T>(entity),
        };
        self.add_component(kind, type_name::<T>())
    }

    fn add_component(&mut self, kind: ComponentKind, type_name: &str) -> Result<()> {
        let name = kind.name.as_str();
        if let Some(known) = self.components.get(&kind.type_id) {
            return Err(Error::new(format!("`{type_name}` is already registered as `{}`", known.name)));
        }
        if self.has_component(name) || ["mix", "children"].contains(&name) || name.contains('.') {
            return Err(Error::new(format!("`{name}` cannot name `{type_name}`: it is taken or has a dot")));
        }
        self.components.insert(kind.type_id, kind);
        Ok(())
    }

    /// Registers a value of which every state gets its own, starting from the default.
    pub fn local<T: Saved + Default>(&mut self, name: &str) -> Result<()> {
        self.fresh_locals().add(name, T::default())?;
        self.locals.push((Name::new(name), || Box::new(T::default())));
        Ok(())
    }

    /// Changes the config of type `T`, which starts as its default.
    pub fn configure<T: Clone + Default + Send + Sync + 'static>(&mut self, change: impl FnOnce(&mut T)) {
        let mut config = self.config::<T>().cloned().unwrap_or_default();
        change(&mut config);
        self.configs.insert(TypeId::of::<T>(), Arc::new(config));
    }

    /// Something fixed before the game began and never saved, such as a table of functions.
    pub fn config<T: 'static>(&self) -> Option<&T> {
        self.configs.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// Whether `name` is a component's name.
    pub fn has_component(&self, name: &str) -> bool {
        self.components.values().any(|kind| kind.name == name)
    }

    /// Gives an entity the component called `name`, read from RON. On an error nothing changes.
    pub fn set_component(&self, world: &mut World, entity: Entity, name: &str, ron: &str) -> Result<()> {
        let mut builder = EntityBuilderClone::new();
        (self.component_named(name)?.add_from_ron)(ron, &mut builder).map_err(|fault| fault.error)?;
        Ok(world.insert(entity, &builder.build())?)
    }

    pub(crate) fn describe(&self, entity: EntityRef) -> Result<Vec<(Name, String)>> {
        let kinds = self.known_among(&mut entity.component_types());
        kinds.into_iter().filter_map(|kind| Some((kind.to_ron)(entity)?.map(|ron| (kind.name, ron)))).collect()
    }

    pub(crate) fn fresh_locals(&self) -> Values {
        let mut locals = Values::default();
        for (name, new_value) in &self.locals {
            locals.add_boxed(*name, new_value()).expect("`local` refuses duplicates");
        }
        locals
    }

    pub(crate) fn component_named(&self, name: &str) -> Result<&ComponentKind> {
        let kinds = || self.components.values();
        kinds()
            .find(|kind| kind.name == name)
            .ok_or_else(|| Error::unknown("component", name, kinds().map(|kind| kind.name)))
    }

    /// In order of name, since the order of types differs between builds.
    fn known_among(&self, types: &mut dyn Iterator<Item = TypeId>) -> Vec<&ComponentKind> {
        let mut kinds: Vec<_> = types.filter_map(|id| self.components.get(&id)).collect();
        kinds.sort_unstable_by_key(|kind| kind.name);
        kinds
    }

    /// The kinds of an archetype's components, in order of name.
    pub(crate) fn kinds_of(&self, archetype: &Archetype) -> Result<Vec<&ComponentKind>> {
        let kinds = self.known_among(&mut archetype.component_types());
        if kinds.len() == archetype.component_types().len() {
            return Ok(kinds);
        }
        let siblings: Vec<&str> = kinds.iter().map(|kind| kind.name.as_str()).collect();
        let siblings = if siblings.is_empty() { "no others".to_owned() } else { siblings.join(", ") };
        Err(Error::new(format!("an entity has an unregistered component (beside {siblings})"))
            .help(r#"register it with `App::component::<YourType>("its_name")`"#))
    }

    pub(crate) fn knows(&self, archetype: &Archetype) -> bool {
        archetype.component_types().all(|id| self.components.contains_key(&id))
    }
}
