//! What a tool needs to watch and change a game while it runs.

use std::any::Any;
use std::time::Duration;

use thornwood_core::data::to_ron;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Scene, View};
use thornwood_core::input::DeviceEvent;
use thornwood_core::platform::since_1970;
use thornwood_core::{Error, Name, Result};

use crate::{App, Game, Runner};

/// A tool that lies over the game in its window, such as the inspector. It is no part of the game.
pub trait Instrument: Any {
    /// Sees each event first, and returns whether to keep it from the game.
    fn takes(&mut self, event: DeviceEvent) -> bool;

    /// Runs before each frame's ticks, and returns whether they may run. Those of a match always do.
    fn update(&mut self, runner: &mut Runner) -> Result<bool>;

    /// Whether it has anything to draw. The window does not idle while it has.
    fn is_showing(&self) -> bool;

    /// Draws over the game.
    fn draw(&mut self, game: &Game, canvas: &mut Canvas);
}

impl App {
    /// Lays a tool over the game's window, in place of any other.
    pub fn instrument(mut self, make: fn() -> Box<dyn Instrument>) -> Self {
        self.instrument = Some(make);
        self
    }
}

impl Runner {
    /// Changes the game in a way that no input could. Any recording ends first, since it could not do the same.
    pub fn intervene<T>(&mut self, change: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
        if self.driver.is_some() {
            return Err(Error::new("a replay or a match cannot be changed"));
        }
        self.end_recording()?;
        let changed = change(&mut self.game);
        self.wake();
        self.recorder.start_again(&mut self.game).and(changed)
    }
}

/// How long each hook and system has taken, in the order in which they run, and over how many ticks.
#[derive(Clone, Debug, Default)]
pub struct Timings {
    /// The name and the total time of each.
    pub parts: Vec<(Name, Duration)>,
    /// How many ticks were timed.
    pub ticks: u32,
}

impl Game {
    /// Starts timing ticks afresh, or stops. Returns what was measured since the last call.
    pub fn time_ticks(&mut self, on: bool) -> Timings {
        std::mem::replace(&mut self.timings, on.then(Timings::default)).unwrap_or_default()
    }

    /// The state so many from the bottom, to read. What is loaded next joins its lease.
    pub fn view_at(&self, index: usize) -> Option<View<'_>> {
        let layer = self.layers.get(index)?;
        self.assets.use_lease(layer.lease);
        Some(self.view_of(layer, 1.0))
    }

    /// The world and the values of the state so many from the bottom, to change.
    pub fn scene_at(&mut self, index: usize) -> Option<&mut Scene> {
        self.layers.get_mut(index).map(|layer| &mut layer.scene)
    }

    /// The fields of the state so many from the bottom, as RON.
    pub fn fields_at(&self, index: usize) -> Option<Result<String>> {
        self.layers.get(index).map(|layer| to_ron(&layer.state))
    }

    pub(crate) fn timed<T>(&mut self, part: impl Into<Name>, work: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.timings.as_ref().map(|_| since_1970());
        let result = work(self);
        if let Some((start, Timings { parts, .. })) = start.zip(self.timings.as_mut()) {
            let (part, time) = (part.into(), since_1970().saturating_sub(start));
            match parts.iter_mut().find(|(name, _)| *name == part) {
                Some((_, total)) => *total += time,
                None => parts.push((part, time)),
            }
        }
        result
    }
}
