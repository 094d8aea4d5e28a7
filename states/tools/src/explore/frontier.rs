//! The ways that are yet to be tried, and which to try next.
//!
//! Each way in the game gets an equal share of the ticks. Of the moments at which it was on offer, the one is taken whose
//! past holds the most that the way has not yet met: an earlier choice, a variable's value, a unit's fall.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};

use super::search::Stop;

/// How many moments are kept for one way.
const MOST_KEPT: usize = 24;

/// A way that has not been taken from a stop.
pub(super) struct Lead {
    pub stop: Rc<Stop>,
    pub way: usize,
    /// Its place among the stop's ways.
    pub pick: usize,
}

#[derive(Default)]
struct Queue {
    /// Each with how new it was when that was last worked out, which it can only have fallen from.
    leads: Vec<(u32, Lead)>,
    effort: u64,
    /// When its last lead came, and that lead's `pick`.
    arrival: (Reverse<u64>, usize),
}

pub(super) struct Frontier {
    queues: Vec<Queue>,
    /// The ways that have leads: the least tried first, and then the deepest.
    order: BTreeSet<(u64, (Reverse<u64>, usize), usize)>,
    /// Each way with each fact that it has been taken under.
    met: FxHashSet<(u32, u64)>,
    rng: GameRng,
    /// How many leads had to be dropped.
    pub dropped: usize,
}

impl Frontier {
    pub fn new() -> Self {
        let rng = GameRng::seed_from_u64(0);
        Self { queues: Vec::new(), order: BTreeSet::new(), met: FxHashSet::default(), rng, dropped: 0 }
    }

    pub fn len(&self) -> usize {
        self.queues.iter().map(|queue| queue.leads.len()).sum()
    }

    /// How many ticks have gone into the way that is next in turn.
    pub fn least_effort(&self) -> Option<u64> {
        self.order.first().map(|(effort, ..)| *effort)
    }

    fn novelty(&self, lead: &Lead) -> u32 {
        let unmet = lead.stop.facts.iter().filter(|(fact, _)| !self.met.contains(&(lead.way as u32, *fact)));
        unmet.map(|(_, weight)| weight).sum()
    }

    fn change<T>(&mut self, way: usize, change: impl FnOnce(&mut Queue) -> T) -> T {
        self.queues.resize_with(self.queues.len().max(way + 1), Queue::default);
        let queue = &mut self.queues[way];
        self.order.remove(&(queue.effort, queue.arrival, way));
        let result = change(queue);
        self.order.extend((!queue.leads.is_empty()).then_some((queue.effort, queue.arrival, way)));
        result
    }

    /// Adds a lead that came up in the leg with this number.
    pub fn push(&mut self, lead: Lead, leg: u64) {
        let (novelty, spot) = (self.novelty(&lead), self.rng.random_range(0..MOST_KEPT));
        let has_dropped = self.change(lead.way, |queue| {
            queue.arrival = (Reverse(leg), lead.pick);
            queue.leads.insert(spot.min(queue.leads.len()), (novelty, lead));
            let dullest = (0..queue.leads.len()).min_by_key(|&index| queue.leads[index].0);
            dullest.filter(|_| queue.leads.len() > MOST_KEPT).map(|index| queue.leads.remove(index)).is_some()
        });
        self.dropped += usize::from(has_dropped);
    }

    /// The lead to follow next, and whether anything about it is new.
    pub fn pop(&mut self) -> Option<(Lead, bool)> {
        let &(.., way) = self.order.first()?;
        let (novelty, lead) = loop {
            let leads = &self.queues[way].leads;
            let best = (0..leads.len()).max_by_key(|&index| leads[index].0)?;
            let novelty = self.novelty(&leads[best].1);
            if std::mem::replace(&mut self.queues[way].leads[best].0, novelty) == novelty {
                break self.change(way, |queue| queue.leads.remove(best));
            }
        };
        self.met.extend(lead.stop.facts.iter().map(|(fact, _)| (way as u32, *fact)));
        Some((lead, novelty > 0))
    }

    /// Counts the ticks that a way has taken.
    pub fn charge(&mut self, way: usize, ticks: u64) {
        self.change(way, |queue| queue.effort += ticks);
    }
}
