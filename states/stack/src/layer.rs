use std::cell::RefCell;

use thornwood_core::Name;
use thornwood_core::assets::Lease;
use thornwood_core::ecs::{Registry, Scene, Scratch};

use crate::state::AnyState;

/// One state on the stack, with all that it owns.
pub(crate) struct Layer {
    pub state: Box<dyn AnyState>,
    /// Its registered name, and a number that no other state of this game has had.
    pub lease: Lease,
    /// Whether its saved data has been searched for handles.
    pub leased: bool,
    pub scene: Scene,
    /// The actions that it has seen pressed and not yet released.
    pub down: Vec<Name>,
    /// What only its view needs.
    pub memory: RefCell<Scratch>,
    /// Whether the last thing that happened to it was a tick, so that there is a move to blend.
    pub in_motion: bool,
}

impl Layer {
    pub fn new(state: Box<dyn AnyState>, lease: Lease, registry: &Registry) -> Self {
        Self {
            state,
            lease,
            leased: false,
            scene: Scene::new(registry),
            down: Vec::new(),
            memory: RefCell::default(),
            in_motion: false,
        }
    }
}
