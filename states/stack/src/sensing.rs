//! The view's turn before each real tick, and the rest that it may ask for.

use thornwood_core::Result;
use thornwood_core::audio::{Mixer, Music};
use thornwood_core::ecs::{Senses, Wishes};
use thornwood_core::time::TICK_SECONDS;

use crate::{Errand, Runner};

/// A stretch of time with no ticks.
#[derive(Clone, Copy)]
pub(crate) struct Rest {
    seconds: f64,
    longest: f64,
    /// It ends when this no longer holds.
    surroundings: Surroundings,
}

#[derive(Clone, Copy, PartialEq)]
struct Surroundings {
    assets: u64,
    stack: u64,
    ticks: u64,
    speaking: bool,
}

impl Runner {
    /// Whether the top state has asked to idle, and nothing has ended that. [`Runner::step`] ticks all the same.
    pub fn is_idle(&self) -> bool {
        self.rest.is_some_and(|rest| rest.seconds < rest.longest && rest.surroundings == self.surroundings())
            && self.controls.is_quiet()
            && !self.has_new_settings()
    }

    /// Ends any idling, as is needed after changing the game from outside.
    pub fn wake(&mut self) {
        self.rest.iter_mut().for_each(|rest| rest.longest = 0.0);
    }

    /// Lets the top state's view rework the input. Returns what it asked for.
    pub(crate) fn sense(&mut self) -> Result<Wishes> {
        let elapsed = self.rest.take().map_or(0.0, |rest| rest.seconds as f32).max(TICK_SECONDS);
        self.apply_settings()?;
        let Some(top) = self.game.front() else { return Ok(Wishes::default()) };
        self.game.assets.use_lease(top.lease);
        let mut memory = top.memory.borrow_mut();
        let mut senses = Senses {
            input: &mut self.input,
            memory: &mut memory,
            settings: &mut self.preferences.draft,
            painter: &mut self.painter,
            mixer: self.mixer.as_ref(),
            devices: self.controls.devices(),
            bindings: &self.controls.bindings,
            elapsed,
            wishes: Wishes::default(),
        };
        top.state.sense(&self.game.view_of(top, 1.0), &mut senses);
        senses.settings.full_screen ^= senses.input.pressed("full_screen");
        let mut wishes = senses.wishes;
        wishes.screenshot |= senses.input.pressed("screenshot");
        drop(memory);
        if self.preferences.draft != self.game.settings {
            let draft = self.preferences.draft.clone();
            self.change_settings(|settings| *settings = draft)?;
            wishes.idle = false;
        }
        // The view judged the game as it was before this tick, so only a tick in which nothing happens proves it right.
        wishes.idle &= self.input.is_quiet() && self.controls.devices().is_empty() && !wishes.screenshot;
        Ok(wishes)
    }

    /// Grants the wishes of the view, after the tick that they came before. `stack` is as it was then.
    pub(crate) fn grant(&mut self, wishes: Wishes, stack: u64) {
        if wishes.screenshot {
            self.game.requests.ask(Errand::Screenshot);
        }
        let is_driven =
            self.plays_itself || self.driver.is_some() || self.limit != u64::MAX || self.steps < self.script.ticks();
        let is_busy = self.game.stack_changes != stack || self.game.requests.jumped || self.game.requests.has_errands();
        let longest = wishes.wake_in.map_or(f64::INFINITY, f64::from);
        if wishes.idle && !is_driven && !is_busy && longest > f64::from(TICK_SECONDS) {
            self.rest = Some(Rest { seconds: 0.0, longest, surroundings: self.surroundings() });
        }
    }

    /// Lets `seconds` of a rest go by, and returns whether it goes on.
    pub(crate) fn rest_for(&mut self, seconds: f64) -> bool {
        self.rest.iter_mut().for_each(|rest| rest.seconds += seconds.max(0.0));
        // A long gap is a machine asleep, not a player reading.
        self.game.outside.played += seconds.clamp(0.0, 60.0) / f64::from(TICK_SECONDS);
        // A piece that was still loading must start.
        if let Some((mixer, music)) = self.mixer.as_mut().zip(self.game.shared.get::<Music>().ok()) {
            mixer.update(&music, &self.game.assets);
        }
        self.is_idle()
    }

    /// The seconds until the rest should be looked at again: when it ends, or soon if media is on its way.
    pub(crate) fn rest_left(&self) -> f64 {
        let left = self.rest.map_or(0.0, |rest| rest.longest - rest.seconds);
        if self.game.assets.poll().is_complete() { left } else { left.min(TICK_SECONDS.into()) }
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            assets: self.game.assets.revision(),
            stack: self.game.stack_changes,
            ticks: self.game.ticks,
            speaking: self.mixer.as_ref().is_some_and(Mixer::is_speaking),
        }
    }
}
