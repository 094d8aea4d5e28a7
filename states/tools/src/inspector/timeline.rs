//! The recent past of the game, as snapshots to scrub through.

use std::collections::VecDeque;

use thornwood_core::Result;
use thornwood_stack::{Game, Runner, Snapshot};

const MOST_MOMENTS: usize = 1200;
/// A large world keeps fewer moments: this many entities over all of them, which is some 100 MB.
const MOST_ENTITIES: usize = 500_000;

#[derive(Default)]
pub(super) struct Timeline {
    /// Oldest first, each with how many entities it holds.
    moments: VecDeque<(Snapshot, usize)>,
    entities: usize,
    /// The moment that the game has been taken back to. Those after it last until the game goes on.
    visited: Option<usize>,
}

impl Timeline {
    /// Keeps the game as it is, if it has run at least `every` ticks since the last moment.
    pub fn note(&mut self, game: &mut Game, every: u64) -> Result<()> {
        let last = self.moments.get(self.position()).map(|(snapshot, _)| snapshot.ticks());
        if game.is_over() || last.is_some_and(|last| game.ticks().abs_diff(last) < every) {
            return Ok(());
        }
        if let Some(visited) = self.visited.take() {
            self.entities -= self.moments.drain(visited + 1..).map(|(_, entities)| entities).sum::<usize>();
        }
        let entities = game.views().map(|view| view.world.len() as usize).sum();
        self.moments.push_back((game.snapshot()?, entities));
        self.entities += entities;
        while self.moments.len() > MOST_MOMENTS || self.entities > MOST_ENTITIES && self.moments.len() > 2 {
            self.entities -= self.moments.pop_front().map_or(0, |(_, entities)| entities);
        }
        Ok(())
    }

    pub fn visit(&mut self, runner: &mut Runner, moment: usize) -> Result<()> {
        let Some((snapshot, _)) = self.moments.get(moment) else { return Ok(()) };
        runner.intervene(|game| game.restore(snapshot))?;
        self.visited = Some(moment);
        Ok(())
    }

    /// Which moment the game is at.
    pub fn position(&self) -> usize {
        self.visited.unwrap_or(self.last())
    }

    pub fn last(&self) -> usize {
        self.moments.len().saturating_sub(1)
    }
}
