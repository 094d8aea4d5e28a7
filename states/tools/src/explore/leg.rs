//! One leg of a play-through: from a fork, or the start, to the next fork or an end.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use thornwood_core::input::Controls;
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Error, Name};
use thornwood_stack::Runner;
use thornwood_stack::playtest::{Bot, Sighting};

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// How long a state's `autoplay` may go on with no line and no change of state.
const MOST_TICKS: u64 = 15 * MINUTE;
/// How many lines may go by with none that is new to the leg.
const MOST_REPEATS: u64 = 2000;
/// How many ticks in a row may fail.
const MOST_FAILURES: u64 = 100;
/// A game that cannot play itself is given a press on `confirm` after so many idle ticks.
const NUDGE: u64 = 120;

/// A line or choice, by its script and id.
pub(crate) type LineId = (Name, String);
/// Sees each tick before it runs, and returns whether to go on.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(&mut Runner, &Sighting) -> bool;

pub(super) enum End {
    Fork(Box<Sighting>),
    /// The game is over, or back at its title.
    Ending,
    /// It goes nowhere, and by the game's own account it should.
    Stuck(String),
    /// The bot cannot play on, though a player might.
    Excused(String),
    /// Every tick fails.
    Jammed,
    Panicked,
    /// The time is up, or the watcher has seen enough.
    Halted,
}

pub(super) struct Leg {
    pub end: End,
    pub ticks: u64,
    /// What was on the screen, in order, but for the choices at its end.
    pub lines: Vec<LineId>,
    pub outcomes: Vec<String>,
    pub errors: Vec<Error>,
    /// For each error, how many ticks had shown a line before it.
    pub lines_before: Vec<usize>,
    pub ticks_with_lines: usize,
    /// Whether no line has followed the last error.
    pub ends_in_error: bool,
}

/// Plays a leg. It goes the same way whenever the game and the bot are the same.
pub(super) fn play(
    runner: &mut Runner,
    bot: &mut Bot,
    plays_itself: bool,
    deadline: Option<Instant>,
    watch: Watch,
) -> Leg {
    runner.controls = Controls::new(runner.controls.bindings.clone());
    let mut leg = Leg {
        end: End::Halted,
        ticks: 0,
        lines: Vec::new(),
        outcomes: Vec::new(),
        errors: Vec::new(),
        lines_before: Vec::new(),
        ticks_with_lines: 0,
        ends_in_error: false,
    };
    let played = catch_unwind(AssertUnwindSafe(|| leg.run(runner, bot, plays_itself, deadline, watch)));
    leg.end = played.unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        leg.note([Error::new(format!("the game panicked: {}", message.unwrap_or("with no message")))]);
        End::Panicked
    });
    leg
}

impl Leg {
    fn run(
        &mut self,
        runner: &mut Runner,
        bot: &mut Bot,
        plays_itself: bool,
        deadline: Option<Instant>,
        watch: Watch,
    ) -> End {
        let (mut idle, mut aimless, mut repeats, mut stack) = (0, 0, 0, Vec::new());
        let (mut seen, mut stacks) = (HashSet::new(), HashSet::new());
        let mut failures = 0;
        while !runner.game.has_ended() {
            let mut sighting = Sighting::default();
            self.note(runner.scout(bot, &mut sighting).err());
            if !watch(runner, &sighting) || self.ticks % 16 == 15 && deadline.is_some_and(|end| Instant::now() > end) {
                return End::Halted;
            } else if !sighting.fork.is_empty() {
                return End::Fork(Box::new(sighting));
            } else if let Some(excuse) = sighting.excuse {
                return End::Excused(excuse);
            }
            for outcome in sighting.outcomes.drain(..) {
                self.outcomes.extend((!self.outcomes.contains(&outcome)).then_some(outcome));
            }
            self.ticks_with_lines += usize::from(!sighting.passages.is_empty());
            for line in sighting.passages.drain(..) {
                (repeats, aimless) = (if seen.insert(line.clone()) { 0 } else { repeats + 1 }, 0);
                self.lines.push(line);
                self.ends_in_error = false;
            }
            if !runner.game.states().eq(stack.iter().copied()) {
                stack = runner.game.states().collect();
                (repeats, aimless, idle) = (if stacks.insert(stack.clone()) { 0 } else { repeats + 1 }, 0, 0);
            }
            (idle, aimless) = (if sighting.is_idle { idle + 1 } else { 0 }, aimless + u64::from(sighting.uses_view));
            let state = stack.last().copied().unwrap_or_default();
            if repeats > MOST_REPEATS {
                return End::Stuck("the game goes round for ever, and never offers a choice".into());
            } else if plays_itself && (idle > MINUTE || aimless > MOST_TICKS) {
                return End::Stuck(format!("the game stays in the state `{state}`: its `autoplay` finds no way on"));
            } else if idle > MINUTE || aimless > MOST_TICKS {
                return End::Excused(format!("the bot cannot play the state `{state}`: give it an `autoplay`"));
            } else if !plays_itself && idle % NUDGE == NUDGE - 1 {
                runner.controls.tap("confirm");
            }
            let failure = runner.follow(&sighting).err();
            failures = if failure.is_some() { failures + 1 } else { 0 };
            self.note(failure);
            if failures > MOST_FAILURES {
                return End::Jammed;
            }
            self.note(runner.game.assets().take_errors());
            self.ticks += 1;
        }
        End::Ending
    }

    fn note(&mut self, errors: impl IntoIterator<Item = Error>) {
        for error in errors {
            self.ends_in_error = true;
            if !self.errors.contains(&error) {
                self.errors.push(error);
                self.lines_before.push(self.ticks_with_lines);
            }
        }
    }
}
