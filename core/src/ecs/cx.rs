use hecs::{Component, DynamicBundle, Entity, World};

use super::{Events, Scratch, Values};
use crate::Result;
use crate::assets::Assets;
use crate::input::Input;

/// The game's generator. It gives the same numbers on every platform.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;

/// Everything that a state or a system may use in a tick. The fields borrow separately.
#[non_exhaustive]
pub struct Cx<'a> {
    /// This state's entities.
    pub world: &'a mut World,
    /// What the player did in this tick.
    pub input: &'a Input,
    /// The only source of chance that rules may use.
    pub rng: &'a mut GameRng,
    /// Saved values that outlive states.
    pub shared: &'a Values,
    /// Saved values that a rewind leaves as they are.
    pub kept: &'a Values,
    /// Saved values of this state.
    pub locals: &'a Values,
    /// Prefabs, maps and other data.
    pub assets: &'a Assets,
    /// What has happened so far in this tick.
    pub events: &'a mut Events,
    /// Changes to make once the current hook or system returns.
    pub later: &'a mut Later,
    /// Caches and buffers, which are not saved.
    pub scratch: &'a mut Scratch,
    /// How many ticks this state has finished.
    pub tick: u64,
}

type Change = Box<dyn FnOnce(&mut Cx) -> Result<()> + Send>;

/// Changes that cannot be made inside a query. They are made in order when the current hook or system returns.
#[derive(Default)]
pub struct Later {
    changes: Vec<Change>,
}

impl Later {
    /// Runs any change.
    pub fn run(&mut self, change: impl FnOnce(&mut Cx) -> Result<()> + Send + 'static) {
        self.changes.push(Box::new(change));
    }

    /// Adds components to an entity, if it still exists by then.
    pub fn insert(&mut self, entity: Entity, components: impl DynamicBundle + Send + 'static) {
        self.run(move |cx| {
            _ = cx.world.insert(entity, components);
            Ok(())
        });
    }

    /// Takes a component away from an entity, if it still has one by then.
    pub fn remove<T: Component>(&mut self, entity: Entity) {
        self.run(move |cx| {
            _ = cx.world.remove_one::<T>(entity);
            Ok(())
        });
    }
}

impl Cx<'_> {
    /// Runs `work`, then all that it left in [`Cx::later`], and returns the first error.
    pub fn run<T>(&mut self, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let mut result = work(self);
        while !self.later.changes.is_empty() {
            for change in std::mem::take(&mut self.later.changes) {
                let changed = change(self);
                result = result.and_then(|value| changed.map(|()| value));
            }
        }
        result
    }
}
