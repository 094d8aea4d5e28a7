use serde::Serialize;
use thornwood_core::assets::Lease;
use thornwood_core::ecs::{GameRng, SceneSnapshot, Values, checksum};
use thornwood_core::{Name, Result};

use crate::Game;
use crate::layer::Layer;
use crate::state::AnyState;

/// A copy of a whole game: every state and world, the shared and kept values, and the generator.
#[derive(Clone, Serialize)]
pub struct Snapshot {
    pub(crate) states: Vec<StateSnapshot>,
    pub(crate) shared: Values,
    pub(crate) kept: Values,
    pub(crate) rng: GameRng,
    pub(crate) ticks: u64,
    pub(crate) entered: u64,
}

#[derive(Clone, Serialize)]
pub(crate) struct StateSnapshot {
    pub name: Name,
    pub serial: u64,
    pub state: Box<dyn AnyState>,
    pub scene: SceneSnapshot,
    pub down: Vec<Name>,
}

impl StateSnapshot {
    pub fn lease(&self) -> Lease {
        Lease { holder: self.name, serial: self.serial }
    }
}

impl Snapshot {
    /// How many ticks the game had run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// A hash of everything in it, the same on every platform.
    pub fn checksum(&self) -> Result<u64> {
        checksum(self)
    }
}

impl Game {
    /// Copies the game. Fails only if an entity has an unregistered component.
    pub fn snapshot(&mut self) -> Result<Snapshot> {
        let mut snapshot = Snapshot {
            states: Vec::new(),
            shared: Values::default(),
            kept: Values::default(),
            rng: self.rng.clone(),
            ticks: 0,
            entered: 0,
        };
        self.snapshot_into(&mut snapshot).map(|()| snapshot)
    }

    /// As [`Game::snapshot`], reusing the memory of an old one.
    pub fn snapshot_into(&mut self, snapshot: &mut Snapshot) -> Result<()> {
        snapshot.states.truncate(self.layers.len());
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let (Lease { holder: name, serial }, state) = (layer.lease, layer.state.clone());
            match snapshot.states.get_mut(index) {
                Some(old) => (old.name, old.serial, old.state) = (name, serial, state),
                None => snapshot.states.push(StateSnapshot {
                    name,
                    serial,
                    state,
                    scene: SceneSnapshot::default(),
                    down: Vec::new(),
                }),
            }
            let copy = &mut snapshot.states[index];
            copy.down.clone_from(&layer.down);
            let saved = layer.scene.save_to(&mut copy.scene, self.assets.registry());
            saved.map_err(|error| error.context(format!("in the state `{name}`")))?;
        }
        snapshot.shared.clone_from(&self.shared);
        snapshot.kept.clone_from(&self.kept);
        (snapshot.rng, snapshot.ticks, snapshot.entered) = (self.rng.clone(), self.ticks, self.entered);
        Ok(())
    }

    /// Makes the game what it was. No hook runs, and going on from here is the same as never having left.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let same_states = self.has_states_of(snapshot);
        self.restore_rules(snapshot);
        self.layers.iter_mut().for_each(|layer| layer.memory.get_mut().clear());
        if same_states { Ok(()) } else { self.renew_leases() }
    }

    /// A hash of the whole game, the same on every platform.
    pub fn checksum(&mut self) -> Result<u64> {
        self.snapshot()?.checksum()
    }

    /// Restores all but the leases and what the views remember.
    pub(crate) fn restore_rules(&mut self, snapshot: &Snapshot) {
        let kept =
            self.layers.iter().zip(&snapshot.states).take_while(|(layer, copy)| layer.lease == copy.lease()).count();
        self.layers.truncate(kept);
        for (index, copy) in snapshot.states.iter().enumerate() {
            match self.layers.get_mut(index) {
                Some(layer) => layer.state = copy.state.clone(),
                None => self.layers.push(Layer::new(copy.state.clone(), copy.lease(), self.assets.registry())),
            }
            let layer = &mut self.layers[index];
            layer.scene.restore(&copy.scene);
            layer.down.clone_from(&copy.down);
            layer.in_motion = false;
        }
        self.shared.clone_from(&snapshot.shared);
        self.kept.clone_from(&snapshot.kept);
        (self.rng, self.ticks, self.entered) = (snapshot.rng.clone(), snapshot.ticks, snapshot.entered);
    }
}
