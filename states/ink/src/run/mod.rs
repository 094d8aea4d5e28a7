//! Playing a compiled story.

mod control;
mod evaluate;
pub mod list;
mod machine;
pub mod operators;
mod output;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::line::Line;
use crate::program::{Address, Program, TOP};
use crate::value::Val;
pub use machine::Machine;

/// One play-through. It holds only what has changed since the start, so it stays small in a long story.
#[derive(Clone, Default)]
pub struct Run {
    pub flow: Flow,
    pub globals: BTreeMap<u32, Val>,
    pub visits: BTreeMap<u32, Visits>,
}

#[derive(Clone, Copy, Default)]
pub struct Visits {
    pub count: u32,
    /// The turn of the last one.
    pub turn: u32,
}

/// Where a play-through stands.
#[derive(Clone, Default)]
pub struct Flow {
    /// The running thread's calls, outermost first. Empty while the story waits for a choice, or has ended.
    pub frames: Vec<Frame>,
    /// The threads that wait for it to be done.
    pub waiting: Vec<Arc<[Frame]>>,
    pub stack: Vec<Val>,
    pub offers: Vec<Arc<Offer>>,
    pub clock: Clock,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub turn: u32,
    pub lines_this_turn: u32,
    pub seed: u64,
    /// How many random numbers have been drawn from the seed.
    pub draws: u64,
}

#[derive(Clone)]
pub struct Frame {
    pub kind: FrameKind,
    pub address: Address,
    /// How much of the stack belongs to its callers.
    pub base: usize,
    pub temps: Vec<(u32, Val)>,
    /// For a function that has printed nothing yet, the length of the output when it was called.
    pub silent_since: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameKind {
    Story,
    Tunnel,
    Function,
}

/// A choice on offer.
pub struct Offer {
    /// Missing for a fallback.
    pub line: Option<Line>,
    /// The thread that carries on if it is taken.
    pub frames: Vec<Frame>,
}

impl Frame {
    pub fn new(kind: FrameKind, address: Address, base: usize) -> Self {
        Self { kind, address, base, temps: Vec::new(), silent_since: None }
    }

    pub fn temp(&self, name: u32) -> Option<&Val> {
        self.temps.iter().find(|temp| temp.0 == name).map(|temp| &temp.1)
    }

    pub fn set_temp(&mut self, name: u32, value: Val) {
        match self.temps.iter_mut().find(|temp| temp.0 == name) {
            Some(temp) => temp.1 = value,
            None => self.temps.push((name, value)),
        }
    }
}

impl Flow {
    /// Drops every thread and choice, and carries on with `frames`.
    pub fn switch_to(&mut self, frames: Vec<Frame>) {
        self.frames = frames;
        self.waiting.clear();
        self.offers.clear();
    }

    pub fn end(&mut self) {
        self.switch_to(Vec::new());
        self.stack.clear();
    }

    /// Carries on with `frames` because the player or the game said so.
    pub fn next_turn(&mut self, frames: Vec<Frame>) {
        self.switch_to(frames);
        self.clock.turn = self.clock.turn.saturating_add(1);
        self.clock.lines_this_turn = 0;
    }

    /// The choices that wait for the player.
    pub fn choices(&self) -> &[Arc<Offer>] {
        if self.frames.is_empty() { &self.offers } else { &[] }
    }
}

impl Run {
    pub fn global<'a>(&'a self, program: &'a Program, global: u32) -> &'a Val {
        self.globals.get(&global).unwrap_or(&program.globals[global])
    }

    pub fn count(&self, counter: u32) -> u32 {
        self.visits.get(&counter).map_or(0, |visits| visits.count)
    }

    /// Counts a visit, and returns what was known before.
    pub fn visit(&mut self, counter: u32) -> Visits {
        let visits = self.visits.entry(counter).or_default();
        let count = visits.count.saturating_add(1);
        std::mem::replace(visits, Visits { count, turn: self.flow.clock.turn })
    }
}

/// The knot and stitch that a divert from the scope `from` enters on its way to `target`.
pub fn entered(program: &Program, from: u32, target: u32) -> impl Iterator<Item = u32> + use<> {
    let (from, to) = (&program.targets[from], &program.targets[target]);
    let knot = (to.knot != from.knot && to.knot != TOP).then_some(to.knot);
    let stitch = (to.scope != from.scope && to.scope != to.knot).then_some(to.scope);
    knot.into_iter().chain(stitch)
}
