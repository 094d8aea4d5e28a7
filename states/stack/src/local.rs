//! A second stack for one player's menus, over a game that others share and that does not stop.

use thornwood_core::audio::copy_cues;
use thornwood_core::ecs::{Events, GameRng, Values};
use thornwood_core::input::Input;
use thornwood_core::rand::SeedableRng;
use thornwood_core::{Error, Result};

use crate::layer::Layer;
use crate::saves::Requests;
use crate::{Game, Next};

/// Where the serial numbers of local states begin, far from the game's own.
const FIRST_SERIAL: u64 = 1 << 62;

/// The parts of a game that rules can change. Local states work on copies.
pub(crate) struct Local {
    pub layers: Vec<Layer>,
    shared: Values,
    kept: Values,
    rng: GameRng,
    counts: (u64, u64),
    cues: Events,
    requests: Requests,
}

impl Game {
    /// Enters a state on the local stack. It is drawn over the game, and nothing that it does reaches the game.
    pub fn open_local(&mut self, first: Next) -> Result<()> {
        self.local = Some(Local {
            layers: Vec::new(),
            shared: self.shared.clone(),
            kept: self.kept.clone(),
            rng: GameRng::seed_from_u64(self.ticks),
            counts: (1, FIRST_SERIAL),
            cues: Events::default(),
            requests: Requests::default(),
        });
        self.in_local(|game| game.go(first)).map(drop)
    }

    /// Whether the local stack has any state.
    pub fn has_local(&self) -> bool {
        self.local.is_some()
    }

    /// Ticks the local stack. Returns true if it quit or reset, which means that the player wants to leave the game.
    pub fn tick_local(&mut self, input: &Input) -> Result<bool> {
        self.in_local(|game| game.tick(input))
    }

    /// The state that the player is facing.
    pub(crate) fn front(&self) -> Option<&Layer> {
        self.local.as_ref().map_or(&self.layers, |local| &local.layers).last()
    }

    fn in_local(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<bool> {
        self.swap_local();
        self.was_emptied = false;
        let (result, leaves) = (work(self), self.was_emptied);
        let has_errands = self.requests.has_errands();
        self.swap_local();
        self.local.iter().for_each(|local| copy_cues(&local.cues, &mut self.cues, self.seat));
        self.local.take_if(|local| leaves || local.layers.is_empty());
        result?;
        if has_errands { Err(Error::new("a local menu cannot save or load a shared game")) } else { Ok(leaves) }
    }

    fn swap_local(&mut self) {
        use std::mem::swap;
        let Some(local) = &mut self.local else { return };
        swap(&mut self.layers, &mut local.layers);
        swap(&mut self.shared, &mut local.shared);
        swap(&mut self.kept, &mut local.kept);
        swap(&mut self.rng, &mut local.rng);
        swap(&mut self.ticks, &mut local.counts.0);
        swap(&mut self.entered, &mut local.counts.1);
        swap(&mut self.cues, &mut local.cues);
        swap(&mut self.requests, &mut local.requests);
    }
}
