//! Marks, and going back and forward between them.

mod delta;
mod marks;

use std::cell::Ref;

pub use marks::{Mark, Marks, RewindLimits};
use thornwood_core::Result;
use thornwood_core::ecs::{Cx, Packed, StoredValues, Values, unpack};

use crate::saves::{Request, StoredGame};
use crate::{App, Game, Restored};

/// What rules say about rewinding. [`Next::rewind`](crate::Next::rewind) does it.
pub trait RewindExt {
    /// Makes a mark of the game as it is once this tick and its transition are over.
    fn mark(&mut self, label: &str);

    /// Forgets every mark so far, so that no rewind can pass this moment.
    fn block_rewind(&mut self);

    /// The marks, as of the start of this tick.
    fn marks(&self) -> Result<Ref<'_, Marks>>;

    /// Allows so many more rewinds or, with `None`, any number.
    fn set_rewind_charges(&mut self, charges: Option<u32>) -> Result<()>;
}

impl RewindExt for Cx<'_> {
    fn mark(&mut self, label: &str) {
        self.events.send(Request::Mark(label.to_owned()));
    }

    fn block_rewind(&mut self) {
        self.events.send(Request::Barrier);
    }

    fn marks(&self) -> Result<Ref<'_, Marks>> {
        self.kept.get()
    }

    fn set_rewind_charges(&mut self, charges: Option<u32>) -> Result<()> {
        self.kept.get_mut::<Marks>().map(|mut marks| marks.charges = charges)
    }
}

impl App {
    /// Sets how many rewind marks are kept.
    pub fn rewind_limits(mut self, limits: RewindLimits) -> Self {
        self.setup.rewind = limits;
        self
    }
}

impl Game {
    pub(crate) fn add_mark(&mut self, label: String) -> Result<()> {
        let mut snapshot = self.snapshot()?;
        snapshot.kept = Values::default();
        let stored = self.store_lasting(snapshot)?;
        self.kept.get_mut::<Marks>()?.add(label, &Packed::new(&stored)?.0, self.setup.rewind)
    }

    pub(crate) fn rewind(&mut self, count: usize) -> Result<()> {
        self.travel(|marks| marks.step_back(count))
    }

    pub(crate) fn forward(&mut self, count: usize) -> Result<()> {
        self.travel(|marks| marks.step_forward(count))
    }

    fn travel(&mut self, step: impl FnOnce(&mut Marks) -> bool) -> Result<()> {
        // What this tick asked for belongs to the time that is being left, and a barrier must hold at once.
        self.serve_requests()?;
        let mut marks = self.kept.get::<Marks>()?.clone();
        if !step(&mut marks) {
            return Ok(());
        }
        let mut stored: StoredGame = unpack(&marks.current()?)?;
        stored.kept = StoredValues::new();
        let covered_by = stored.covered_by;
        let mut snapshot = self.revive(stored).map_err(|error| error.context("cannot rewind"))?;
        (snapshot.kept, snapshot.ticks) = (self.kept.clone(), self.ticks);
        snapshot.entered = snapshot.entered.max(self.entered);
        *snapshot.kept.get_mut()? = marks;
        self.jump_to(&snapshot, covered_by, Restored::Rewind)
    }
}
