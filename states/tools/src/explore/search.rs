//! Plays a game by forking snapshots, and keeps what it finds.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;
use std::time::Instant;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use thornwood_core::{Error, Name, Result};
use thornwood_stack::playtest::{Bot, Project, Sighting};
use thornwood_stack::{Runner, Snapshot};

use super::frontier::{Frontier, Lead};
use super::leg::{self, End, Leg, LineId, Watch};
use super::loops::Graph;

/// A way that has been taken this often on one trail makes no new moment by being taken again.
const MOST_LAPS: usize = 4;
/// How many of a trail's last ways count among its facts.
const MEMORY: usize = 128;
/// How much more an outcome of a battle counts than a choice, when it is new to a way.
const OUTCOME_WEIGHT: u32 = 16;
/// A game whose every way has been tried is done after so many more seeds that find nothing new.
const BARREN_SEEDS: u32 = 2;
/// Any other is done when nothing has been new for so many ticks, and for twice as many as came before.
const PATIENCE: u64 = 30_000;

fn hash(value: impl Hash) -> u64 {
    // One round of this hash leaves too much of its input's shape for sums of them to differ.
    FxBuildHasher.hash_one(FxBuildHasher.hash_one(value).swap_bytes())
}

/// How a moment was reached.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    pub seed: u64,
    /// The way taken at each fork.
    pub picks: Vec<usize>,
    /// What those were, and what came of them.
    pub story: Vec<String>,
}

/// A step of a trail.
struct Step {
    /// The step before, and the `pick` and the way that led on from it.
    from: Option<(usize, usize, usize)>,
    seed: u64,
    outcomes: Vec<Name>,
}

/// What a trail has been through.
#[derive(Clone, Default)]
struct Past {
    ways: Vec<u32>,
    /// A hash of how often each was taken, in any order.
    tally: u64,
    outcomes: BTreeSet<Name>,
    last_line: Option<LineId>,
}

/// A game that stands at a fork.
pub(super) struct Stop {
    snapshot: Snapshot,
    bot: Bot,
    trail: usize,
    past: Past,
    /// What it is called in each of the two graphs.
    forks: [u64; 2],
    is_contest: bool,
    /// A hash of each thing that is true of it, and how much that counts.
    pub facts: Vec<(u64, u32)>,
}

/// Something that was found, with the shortest way to it.
#[derive(Clone, Copy)]
pub(crate) struct Find {
    pub trail: usize,
    length: usize,
    pub times: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Error(Error),
    /// The game cannot go on, after this line if there was one.
    DeadEnd(Error, Option<LineId>),
    /// The bot gave up.
    Excuse(String),
}

pub(crate) struct Search<'a> {
    pub(super) project: &'a Project,
    runner: Runner,
    frontier: Frontier,
    steps: Vec<Step>,
    way_numbers: FxHashMap<String, usize>,
    labels: Vec<String>,
    /// The moments that have been met, so that none is forked twice.
    moments: FxHashSet<u64>,
    /// The forks as told apart by their ways alone, and by the game's variables too.
    graphs: [Graph; 2],
    first_seed: u64,
    restart_effort: u64,
    /// The ticks and the seeds that had been used when something was last new.
    last_news: (u64, u64),
    pub seeds: u64,
    pub legs: u64,
    pub ticks: u64,
    pub seen: FxHashSet<LineId>,
    /// By the last line before each.
    pub endings: BTreeMap<Option<LineId>, Find>,
    pub troubles: Vec<(Trouble, Find)>,
    pub outcomes: BTreeMap<Name, usize>,
    /// Whether the time ran out, or the watcher had seen enough.
    pub was_halted: bool,
}

impl<'a> Search<'a> {
    pub fn new(project: &'a Project, first_seed: u64) -> Result<Self> {
        Ok(Self {
            project,
            runner: Self::runner(project)?,
            frontier: Frontier::new(),
            steps: Vec::new(),
            way_numbers: FxHashMap::default(),
            labels: Vec::new(),
            moments: FxHashSet::default(),
            graphs: Default::default(),
            first_seed,
            restart_effort: 0,
            last_news: (0, 0),
            seeds: 0,
            legs: 0,
            ticks: 0,
            seen: FxHashSet::default(),
            endings: BTreeMap::new(),
            troubles: Vec::new(),
            outcomes: BTreeMap::new(),
            was_halted: false,
        })
    }

    fn runner(project: &Project) -> Result<Runner> {
        let mut runner = project.blank()?;
        runner.game.skip_marks();
        runner.game.keep_assets();
        Ok(runner)
    }

    /// How many ways were met at some moment and not tried from it.
    pub fn untried(&self) -> usize {
        self.frontier.len() + self.frontier.dropped
    }

    /// Whether every way that has been on offer has been taken at least once.
    pub fn has_taken_every_way(&self) -> bool {
        self.frontier.least_effort() != Some(0)
    }

    /// The trails that seem to go round for ever, shortest first.
    pub(super) fn traps(&self) -> BTreeSet<usize> {
        self.graphs.iter().flat_map(Graph::traps).collect()
    }

    /// The trail of the leg that is being played, or was last.
    pub fn trail(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    pub fn route(&self, trail: usize) -> Route {
        let mut route = Route { seed: self.steps[trail].seed, ..Route::default() };
        for step in std::iter::successors(Some(&self.steps[trail]), |step| Some(&self.steps[step.from?.0])) {
            // A battle's way has named its file already.
            let outcomes: Vec<_> = step.outcomes.iter().filter_map(|outcome| outcome.rsplit(": ").next()).collect();
            let outcomes = if outcomes.is_empty() { String::new() } else { format!(" ({})", outcomes.join(", ")) };
            route.story.extend(step.from.map(|(.., way)| format!("{}{outcomes}", self.labels[way])));
            route.picks.extend(step.from.map(|(_, pick, _)| pick));
        }
        route.picks.reverse();
        route.story.reverse();
        route
    }

    /// Plays one leg. Returns false once there is nothing more to find, or no more time.
    pub fn step(&mut self, deadline: Instant, watch: Watch) -> Result<bool> {
        let is_spent = self.frontier.least_effort().is_none();
        let is_barren =
            is_spent && self.frontier.dropped == 0 && self.seeds >= self.last_news.1 + u64::from(BARREN_SEEDS);
        if self.seeds > 0 && (is_barren || self.ticks > 3 * self.last_news.0 + PATIENCE) {
            return Ok(false);
        }
        self.was_halted |= Instant::now() > deadline;
        if self.was_halted {
            return Ok(false);
        }
        // Once leads have been dropped, new games keep the early forks supplied.
        let restarts = self.frontier.dropped > 0 && self.frontier.least_effort() > Some(self.restart_effort);
        let lead = if restarts { None } else { self.frontier.pop() };
        let (mut bot, mut past) = self.set_out(lead.as_ref().map(|(lead, _)| lead))?;
        let mut leg = leg::play(&mut self.runner, &mut bot, self.project.plays_itself(), Some(deadline), watch);
        (self.legs, self.ticks) = (self.legs + 1, self.ticks + leg.ticks + 1);
        // A pair of facts is news only for the first seed to meet it, and the same goes for all that `record` counts.
        if self.record(&mut leg, &mut past) | lead.as_ref().is_some_and(|(_, is_new)| *is_new) {
            self.last_news = (self.ticks, self.seeds);
        }
        let arrival = match leg.end {
            End::Fork(sighting) => Some(self.arrive(&sighting, bot, past)?),
            End::Panicked => {
                self.runner = Self::runner(self.project)?;
                None
            }
            _ => None,
        };
        match lead {
            Some((lead, is_new)) => {
                self.frontier.charge(lead.way, (leg.ticks + 8) * if is_new { 1 } else { 3 });
                for (index, graph) in self.graphs.iter_mut().enumerate() {
                    // A player may win where the bot has lost.
                    graph.link(
                        lead.stop.forks[index],
                        lead.pick,
                        arrival.filter(|_| !lead.stop.is_contest).map(|to| to[index]),
                    );
                }
            }
            None => self.restart_effort += leg.ticks + 8,
        }
        Ok(true)
    }

    /// Puts the game where a leg begins: at a lead's fork, or else at the start with a new seed.
    fn set_out(&mut self, lead: Option<&Lead>) -> Result<(Bot, Past)> {
        let Some(Lead { stop, way, pick }) = lead else {
            let seed = self.first_seed.wrapping_add(self.seeds);
            self.seeds += 1;
            self.steps.push(Step { from: None, seed, outcomes: Vec::new() });
            self.runner.game.restart(seed, self.project.opening())?;
            return Ok(Default::default());
        };
        self.steps.push(Step {
            from: Some((stop.trail, *pick, *way)),
            seed: self.steps[stop.trail].seed,
            outcomes: Vec::new(),
        });
        self.runner.game.restore(&stop.snapshot)?;
        let (mut bot, mut past) = (stop.bot.clone(), stop.past.clone());
        let laps = past.ways.iter().filter(|&&taken| taken as usize == *way).count();
        if laps < if stop.is_contest { 1 } else { MOST_LAPS } {
            past.tally = past.tally.wrapping_add(hash((way, laps)));
        }
        past.ways.push(*way as u32);
        bot.pick = Some(*pick);
        Ok((bot, past))
    }

    /// Keeps what a leg has found. Returns whether any of it is new.
    fn record(&mut self, leg: &mut Leg, past: &mut Past) -> bool {
        let known = (self.seen.len(), self.outcomes.len(), self.troubles.len(), self.endings.len());
        let (trail, length) = (self.trail(), past.ways.len());
        let again = |find: &mut Find| {
            *find = Find {
                times: find.times + 1,
                ..if length < find.length { Find { trail, length, times: 0 } } else { *find }
            };
        };
        past.last_line = leg.lines.last().cloned().or(past.last_line.take());
        self.seen.extend(leg.lines.drain(..));
        for outcome in leg.outcomes.iter().map(|outcome| Name::new(outcome)) {
            *self.outcomes.entry(outcome).or_default() += 1;
            past.outcomes.insert(outcome);
            self.steps[trail].outcomes.push(outcome);
        }
        let last = match &leg.end {
            End::Ending | End::Jammed if leg.ends_in_error => {
                leg.errors.pop().map(|error| Trouble::DeadEnd(error, None))
            }
            End::Stuck(why) => Some(Trouble::DeadEnd(Error::new(why), past.last_line.clone())),
            End::Excused(why) => Some(Trouble::Excuse(why.clone())),
            _ => None,
        };
        match &leg.end {
            End::Ending if last.is_none() => {
                again(self.endings.entry(past.last_line.clone()).or_insert(Find { trail, length, times: 0 }))
            }
            End::Fork(sighting) => self.seen.extend(sighting.passages.iter().cloned()),
            End::Halted => self.was_halted = true,
            _ => {}
        }
        for trouble in leg.errors.drain(..).map(Trouble::Error).chain(last) {
            match self.troubles.iter_mut().find(|(known, _)| *known == trouble) {
                Some((_, find)) => again(find),
                None => self.troubles.push((trouble, Find { trail, length, times: 1 })),
            }
        }
        known != (self.seen.len(), self.outcomes.len(), self.troubles.len(), self.endings.len())
    }

    /// Adds the ways of a fork to the frontier, unless the game has stood there before with the same past.
    fn arrive(&mut self, sighting: &Sighting, bot: Bot, past: Past) -> Result<[u64; 2]> {
        let mut number = |way: &thornwood_stack::playtest::Way| {
            *self.way_numbers.entry(way.key.clone()).or_insert_with(|| {
                self.labels.push(way.label.clone());
                self.labels.len() - 1
            })
        };
        let (ways, trail): (Vec<usize>, _) = (sighting.fork.iter().map(&mut number).collect(), self.trail());
        let outcomes: Vec<u64> = past.outcomes.iter().map(|outcome| hash(outcome.as_str())).collect();
        let forks = [hash((&ways, &outcomes)), hash((&ways, &outcomes, &sighting.circumstances))];
        let is_circuit = past.ways.iter().any(|&taken| ways.contains(&(taken as usize)));
        for (graph, fork) in self.graphs.iter_mut().zip(forks) {
            graph.arrive(fork, ways.len(), is_circuit.then_some(trail));
        }
        if !self.moments.insert(hash((forks[1], past.tally, self.steps[trail].seed))) {
            return Ok(forks);
        }
        let recent = past.ways.iter().rev().take(MEMORY).map(|way| u64::from(*way) + 1);
        let light = recent.chain(sighting.circumstances.iter().copied()).chain([0]).map(|fact| (fact, 1));
        let mut facts: Vec<_> = light.chain(outcomes.into_iter().map(|fact| (fact, OUTCOME_WEIGHT))).collect();
        facts.sort_unstable();
        facts.dedup();
        let (snapshot, is_contest) = (self.runner.game.snapshot()?, sighting.is_contest);
        let stop = Rc::new(Stop { snapshot, bot, trail, past, forks, is_contest, facts });
        for (pick, way) in ways.into_iter().enumerate() {
            self.frontier.push(Lead { stop: stop.clone(), way, pick }, self.legs);
        }
        Ok(forks)
    }

    /// Keeps a dead end that was found after the search.
    pub(super) fn add_dead_end(&mut self, trail: usize, why: Error, line: Option<LineId>) {
        self.troubles.push((Trouble::DeadEnd(why, line), Find { trail, length: 0, times: 1 }));
    }
}
