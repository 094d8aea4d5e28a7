use hecs::World;
use serde::Serialize;

use super::{
    Cx, Events, GameRng, Later, ReadValues, ReadWorld, Registry, Scratch, StoredScene, Values, View, WorldSnapshot,
};
use crate::Result;
use crate::assets::Assets;
use crate::input::Input;
use crate::settings::Settings;
use crate::strings::Strings;

/// A world and all that goes with it. Each state has one; a forecast can have a spare.
pub struct Scene {
    /// The entities.
    pub world: World,
    /// Saved values that belong to no entity.
    pub locals: Values,
    /// The events of the current tick.
    pub events: Events,
    /// How many ticks have finished.
    pub tick: u64,
    later: Later,
    scratch: Scratch,
    /// How many of the world's archetypes are known to hold only registered components.
    checked_archetypes: usize,
}

/// A copy of all that is saved of a [`Scene`].
#[derive(Clone, Default, Serialize)]
pub struct SceneSnapshot {
    world: WorldSnapshot,
    locals: Values,
    tick: u64,
}

impl SceneSnapshot {
    /// The scene as a file holds it.
    pub fn store(&self) -> Result<StoredScene> {
        let (tables, freelist) = self.world.store()?;
        Ok(StoredScene { tables, freelist, locals: self.locals.store()?, tick: self.tick })
    }

    /// The reverse of [`SceneSnapshot::store`]. Anything that the registry does not know is an error.
    pub fn from_stored(stored: &StoredScene, registry: &Registry) -> Result<Self> {
        let world = WorldSnapshot::from_stored(&stored.tables, &stored.freelist, registry)?;
        Ok(Self { world, locals: registry.fresh_locals().with_stored(&stored.locals)?, tick: stored.tick })
    }
}

impl Scene {
    /// An empty world, with the registry's local values at their defaults.
    pub fn new(registry: &Registry) -> Self {
        Self {
            world: World::new(),
            locals: registry.fresh_locals(),
            events: Events::default(),
            tick: 0,
            later: Later::default(),
            scratch: Scratch::default(),
            checked_archetypes: 0,
        }
    }

    /// Lends the scene to rules.
    pub fn cx<'a>(
        &'a mut self,
        input: &'a Input,
        rng: &'a mut GameRng,
        shared: &'a Values,
        kept: &'a Values,
        assets: &'a Assets,
    ) -> Cx<'a> {
        let Self { world, locals, events, later, scratch, tick, .. } = self;
        Cx { world, input, rng, shared, kept, locals, assets, events, later, scratch, tick: *tick }
    }

    /// Lends the scene to drawing, `blend` of the way from the tick before last to the last.
    pub fn view<'a>(&'a self, shared: &'a Values, kept: &'a Values, assets: &'a Assets, blend: f32) -> View<'a> {
        static SETTINGS: Settings = Settings::DEFAULT;
        static STRINGS: Strings = Strings::EMPTY;
        View {
            world: ReadWorld::new(&self.world),
            shared: ReadValues::new(shared),
            kept: ReadValues::new(kept),
            outside: &(),
            seat: Some(0),
            locals: ReadValues::new(&self.locals),
            assets,
            settings: &SETTINGS,
            strings: &STRINGS,
            events: &self.events,
            tick: self.tick,
            blend,
        }
    }

    /// Fails if any entity has a component that is not registered. Costs next to nothing while there is none.
    pub fn check_registered(&mut self, registry: &Registry) -> Result<()> {
        let unchecked = self.world.archetypes().skip(self.checked_archetypes);
        self.checked_archetypes += unchecked.take_while(|archetype| registry.knows(archetype)).count();
        let mut suspects = self.world.archetypes().skip(self.checked_archetypes);
        match suspects.find(|archetype| !archetype.is_empty() && !registry.knows(archetype)) {
            Some(archetype) => registry.kinds_of(archetype).map(drop),
            None => Ok(()),
        }
    }

    /// Copies the scene into `snapshot`, reusing its memory.
    pub fn save_to(&mut self, snapshot: &mut SceneSnapshot, registry: &Registry) -> Result<()> {
        snapshot.locals.clone_from(&self.locals);
        snapshot.tick = self.tick;
        snapshot.world.take(&mut self.world, registry)
    }

    /// Makes the scene what it was in `snapshot`.
    pub fn restore(&mut self, snapshot: &SceneSnapshot) {
        snapshot.world.restore(&mut self.world);
        self.locals.clone_from(&snapshot.locals);
        self.tick = snapshot.tick;
        self.events.clear();
        self.scratch.clear();
        self.checked_archetypes = self.world.archetypes().len();
    }
}
