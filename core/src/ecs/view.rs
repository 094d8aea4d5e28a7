use std::any::Any;
use std::cell::Ref;

use hecs::{Component, Entity, Query, QueryBorrow, QueryShared, World};

use super::{Events, Registry, Saved, Values};
use crate::assets::Assets;
use crate::settings::Settings;
use crate::strings::Strings;
use crate::time::TICK_SECONDS;
use crate::{Name, Result};

/// A state as drawing sees it: everything can be read, and nothing changed.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct View<'a> {
    /// This state's entities.
    pub world: ReadWorld<'a>,
    /// Saved values that outlive states.
    pub shared: ReadValues<'a>,
    /// Saved values that a rewind leaves as they are.
    pub kept: ReadValues<'a>,
    /// Saved values of this state.
    pub locals: ReadValues<'a>,
    /// Prefabs, maps and other data.
    pub assets: &'a Assets,
    /// What the player has chosen.
    pub settings: &'a Settings,
    /// The words of the interface, in the player's language.
    pub strings: &'a Strings,
    /// What happened in the tick that just ended. Only `State::react` sees any.
    pub events: &'a Events,
    /// How many ticks this state has finished.
    pub tick: u64,
    /// How far to draw between the tick before last (0) and the last (1).
    pub blend: f32,
    /// The seat of the player who is looking: 0 unless a match says otherwise, and `None` for a spectator.
    pub seat: Option<usize>,
    /// What is no part of the game, such as the profile and the saves. The stack's `ViewStorage` trait reads it.
    pub outside: &'a dyn Any,
}

impl View<'_> {
    /// How long this state has run, in seconds. It moves smoothly between ticks, and stands still under a pause.
    pub fn seconds(&self) -> f64 {
        (self.tick as f64 + f64::from(self.blend) - 1.0).max(0.0) * f64::from(TICK_SECONDS)
    }
}

/// A world that can only be read. (A plain `&World` still lends out `&mut` components.)
#[derive(Clone, Copy)]
pub struct ReadWorld<'a>(&'a World);

impl<'a> ReadWorld<'a> {
    /// Wraps a world.
    pub fn new(world: &'a World) -> Self {
        Self(world)
    }

    /// Iterates over the entities that match `Q`.
    pub fn query<Q: Query + QueryShared>(self) -> QueryBorrow<'a, Q> {
        self.0.query()
    }

    /// One component of one entity.
    pub fn get<T: Component>(self, entity: Entity) -> Option<hecs::Ref<'a, T>> {
        self.0.get::<&T>(entity).ok()
    }

    /// The name of each of an entity's components, and its value as RON.
    pub fn describe(self, entity: Entity, registry: &Registry) -> Result<Vec<(Name, String)>> {
        registry.describe(self.0.entity(entity)?)
    }

    /// Whether the entity is alive.
    pub fn contains(self, entity: Entity) -> bool {
        self.0.contains(entity)
    }

    /// How many entities there are.
    pub fn len(self) -> u32 {
        self.0.len()
    }

    /// Whether there are no entities.
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

/// Values that can only be read.
#[derive(Clone, Copy)]
pub struct ReadValues<'a>(&'a Values);

impl<'a> ReadValues<'a> {
    /// Wraps values.
    pub fn new(values: &'a Values) -> Self {
        Self(values)
    }

    /// Borrows the value of type `T`.
    pub fn get<T: Saved>(self) -> Result<Ref<'a, T>> {
        self.0.get()
    }

    /// The name of each value, and the value as RON.
    pub fn describe(self) -> Result<Vec<(Name, String)>> {
        self.0.names().map(|name| Ok((name, self.0.field(&name)?))).collect()
    }
}
