use std::any::type_name;

use thornwood_core::ecs::ReadWorld;
use thornwood_core::hecs::{Component, Entity, Ref, RefMut, World};
use thornwood_core::{Error, Name, Result};

use crate::FromPrefab;

/// Finds entities by [`Name`] and by prefab, in `cx.world` or `view.world`.
pub trait Lookup {
    /// The world, to read.
    fn read(&self) -> ReadWorld<'_>;

    /// The entity called `name`, if any. Of several, the one with the lowest id.
    fn try_find(&self, name: &str) -> Option<Entity> {
        let mut names = self.read().query::<(Entity, &Name)>();
        names.iter().filter(|(_, known)| **known == name).map(|(entity, _)| entity).min_by_key(|entity| entity.id())
    }

    /// The entity called `name`.
    fn find(&self, name: &str) -> Result<Entity> {
        self.try_find(name).ok_or_else(|| Error::unknown("entity", name, self.read().query::<&Name>().iter()))
    }

    /// The `T` of the entity called `name`.
    fn named<T: Component>(&self, name: &str) -> Result<Ref<'_, T>> {
        self.read().get(self.find(name)?).ok_or_else(|| lacks::<T>(name))
    }

    /// The entities that were spawned from `prefab` and have a `T`, in order of id.
    fn of_prefab<T: Component>(&self, prefab: &str) -> Vec<(Entity, Ref<'_, T>)> {
        let mut origins = self.read().query::<(Entity, &FromPrefab)>();
        let spawned = origins.iter().filter(|(_, origin)| origin.0.name() == prefab);
        let mut found: Vec<_> = spawned.filter_map(|(entity, _)| Some((entity, self.read().get(entity)?))).collect();
        found.sort_unstable_by_key(|(entity, _)| entity.id());
        found
    }
}

/// The half of [`Lookup`] that drawing may not use.
pub trait LookupMut {
    /// The `T` of the entity called `name`, to change it.
    fn named_mut<T: Component>(&self, name: &str) -> Result<RefMut<'_, T>>;
}

impl Lookup for World {
    fn read(&self) -> ReadWorld<'_> {
        ReadWorld::new(self)
    }
}

impl Lookup for ReadWorld<'_> {
    fn read(&self) -> ReadWorld<'_> {
        *self
    }
}

impl LookupMut for World {
    fn named_mut<T: Component>(&self, name: &str) -> Result<RefMut<'_, T>> {
        self.get::<&mut T>(self.find(name)?).map_err(|_| lacks::<T>(name))
    }
}

fn lacks<T>(name: &str) -> Error {
    Error::new(format!("the entity `{name}` has no `{}`", type_name::<T>()))
}

/// Ids, unlike the order of a query, do not change when an entity gains a component.
pub(crate) fn sort_by_id(entities: &mut [Entity]) {
    entities.sort_unstable_by_key(|entity| entity.id());
}
