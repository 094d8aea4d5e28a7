//! A whole game as a file holds it, and the way back.

use serde::{Deserialize, Serialize};
use thornwood_core::ecs::{GameRng, Packed, SceneSnapshot, StoredScene, StoredValues};
use thornwood_core::rand::Rng;
use thornwood_core::{Error, Name, Result};

use crate::snapshot::StateSnapshot;
use crate::{Game, MAX_DEPTH, Popped, Snapshot};

/// No real counter comes near this, and none that starts below it can overflow.
const MAX_COUNTER: u64 = 1 << 60;

/// Why [`State::restored`](crate::State::restored) runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restored {
    /// A save was loaded.
    Load,
    /// The game went back, or forward again, to a mark. The mark may have come out of a save.
    Rewind,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    /// The game's own version: that of its newest migration.
    pub version: u32,
    pub states: Vec<StoredState>,
    /// The lowest of the transient states that were left out.
    pub covered_by: Option<Name>,
    pub shared: StoredValues,
    pub kept: StoredValues,
    pub rng: GameRng,
    pub ticks: u64,
    pub entered: u64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredState {
    pub name: Name,
    pub serial: u64,
    pub state: Packed,
    pub scene: StoredScene,
    pub down: Vec<Name>,
}

impl Game {
    pub(crate) fn store(&self, snapshot: &Snapshot) -> Result<StoredGame> {
        let store = |copy: &StateSnapshot| {
            let (state, scene) = (Packed::new(&copy.state)?, copy.scene.store()?);
            Ok(StoredState { name: copy.name, serial: copy.serial, state, scene, down: copy.down.clone() })
        };
        Ok(StoredGame {
            version: self.setup.saves.version(),
            states: snapshot.states.iter().map(store).collect::<Result<_>>()?,
            covered_by: None,
            shared: snapshot.shared.store()?,
            kept: snapshot.kept.store()?,
            rng: snapshot.rng.clone(),
            ticks: snapshot.ticks,
            entered: snapshot.entered,
        })
    }

    /// As `store`, without the transient states on top.
    pub(crate) fn store_lasting(&self, mut snapshot: Snapshot) -> Result<StoredGame> {
        let last = snapshot.states.iter().rposition(|copy| !copy.state.is_transient());
        let count = last.ok_or_else(|| Error::new("there is no game to keep: every state is transient or gone"))? + 1;
        let covered_by = snapshot.states.get(count).map(|copy| copy.name);
        snapshot.states.truncate(count);
        Ok(StoredGame { covered_by, ..self.store(&snapshot)? })
    }

    /// Migrates and checks a stored game. The running one is not touched.
    pub(crate) fn revive(&self, mut stored: StoredGame) -> Result<Snapshot> {
        self.setup.saves.migrate(&mut stored)?;
        let counters = stored.states.iter().map(|state| state.scene.tick).chain([stored.ticks, stored.entered]);
        let serials = || stored.states.iter().map(|state| state.serial).chain([stored.entered.saturating_add(1)]);
        // A generator of all zeros gives nothing else, and drawing from a range would then never end.
        let is_stuck = {
            let mut rng = stored.rng.clone();
            rng.next_u64();
            rng == stored.rng
        };
        if !(1..=MAX_DEPTH).contains(&stored.states.len())
            || counters.max() > Some(MAX_COUNTER)
            || !serials().is_sorted_by(|a, b| a < b)
            || is_stuck
        {
            return Err(Error::new("it is damaged: no game could have been in this state"));
        }
        let revive = |StoredState { name, serial, state, scene, down }: StoredState| {
            let in_state = |error: Error| error.context(format!("in the state `{name}`"));
            let state = self.setup.unpack_state(name, &state).map_err(in_state)?;
            let scene = SceneSnapshot::from_stored(&scene, self.assets.registry()).map_err(in_state)?;
            Ok(StateSnapshot { name, serial, state, scene, down })
        };
        Ok(Snapshot {
            states: stored.states.into_iter().map(revive).collect::<Result<_>>()?,
            shared: self.setup.shared.clone().with_stored(&stored.shared)?,
            kept: self.setup.kept.clone().with_stored(&stored.kept)?,
            rng: stored.rng,
            ticks: stored.ticks,
            entered: stored.entered,
        })
    }

    /// Becomes `snapshot` and tells each state so. If one of them fails, the game stays as it was.
    pub(crate) fn jump_to(&mut self, snapshot: &Snapshot, covered_by: Option<Name>, by: Restored) -> Result<()> {
        let requests = self.requests.clone();
        let old_layers = std::mem::take(&mut self.layers);
        let old_values = self.snapshot()?;
        let is_same_stack = by == Restored::Rewind && old_layers.iter().map(|layer| layer.lease).eq(snapshot.leases());
        self.restore_rules(snapshot);
        self.cues.clear();
        let mut told = Ok(());
        for layer in std::mem::take(&mut self.layers) {
            self.layers.push(layer);
            told = told.and_then(|()| self.try_hook(|state, cx| state.restored(cx, by))).and(self.finish_hooks());
        }
        // The top state was paused for a menu, which is now gone.
        if let Some(state) = covered_by {
            told = told.and_then(|()| self.try_hook(|top, cx| top.resume(cx, Popped { state, ron: None })));
            told = told.and(self.finish_hooks());
        }
        if told.is_err() {
            self.restore_rules(&old_values);
            (self.layers, self.requests) = (old_layers, requests);
        } else {
            self.requests.jumped = true;
            self.layers.iter_mut().for_each(|layer| layer.leased = is_same_stack);
        }
        told.and(self.renew_leases())
    }
}

impl Snapshot {
    pub(crate) fn leases(&self) -> impl Iterator<Item = thornwood_core::assets::Lease> {
        self.states.iter().map(StateSnapshot::lease)
    }
}
