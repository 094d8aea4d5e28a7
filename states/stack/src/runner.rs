use glam::UVec2;
use thornwood_core::Result;
use thornwood_core::assets::Bitmap;
use thornwood_core::audio::{Mixer, Music};
use thornwood_core::draw::Painter;
use thornwood_core::input::{Bindings, Controls, DeviceEvent, Input, Script};
use thornwood_core::platform::Gpu;

use crate::clock::Clock;
use crate::preferences::Preferences;
use crate::replay::Recorder;
use crate::saves::Desk;
use crate::sensing::Rest;
use crate::{Driver, Game};

/// A game with its controls, clock and painter, but no window. Tests drive one directly.
pub struct Runner {
    /// The game.
    pub game: Game,
    /// What the player is doing.
    pub controls: Controls,
    /// The last frame drawn.
    pub painter: Painter,
    /// What plays the sound of each step. Only a window sets one.
    pub mixer: Option<Mixer>,
    pub(crate) script: Script,
    pub(crate) plays_itself: bool,
    /// The step at which to stop.
    pub(crate) limit: u64,
    /// How many ticks this has run. Unlike the game's count, it never goes back.
    pub(crate) steps: u64,
    clock: Clock,
    pub(crate) input: Input,
    pub(crate) preferences: Preferences,
    pub(crate) rest: Option<Rest>,
    pub(crate) offscreen: Option<Gpu>,
    pub(crate) desk: Desk,
    pub(crate) driver: Option<Box<dyn Driver>>,
    pub(crate) recorder: Recorder,
}

impl Runner {
    pub(crate) fn new(game: Game, bindings: Bindings) -> Result<Self> {
        let mut painter = Painter::new(game.screen());
        painter.set_fonts(game.setup.fonts.iter().copied());
        let mut runner = Self {
            painter,
            game,
            preferences: Preferences::new(bindings.clone()),
            rest: None,
            controls: Controls::new(bindings),
            mixer: None,
            script: Script::default(),
            plays_itself: false,
            limit: u64::MAX,
            steps: 0,
            clock: Clock::default(),
            input: Input::default(),
            offscreen: None,
            desk: Desk::default(),
            driver: None,
            recorder: Recorder::default(),
        };
        runner.read_strings();
        runner.apply_settings().map(|()| runner)
    }

    /// Runs one tick with all that the controls have gathered.
    pub fn step(&mut self) -> Result<()> {
        let overdue = self.run_errands(None);
        self.script.play(self.steps, &mut self.controls);
        let played = if self.plays_itself { self.game.autoplay(&mut self.controls) } else { Ok(()) };
        self.controls.drain_into(&mut self.input);
        self.input.pointer.world = self.game.to_world(self.input.pointer.screen);
        self.steps += 1;
        self.game.outside.played += 1.0;
        let (wishes, stack) = (self.sense()?, self.game.stack_changes);
        let ticked = self.run_input().inspect_err(|_| self.report_crash(false));
        self.grant(wishes, stack);
        let done = if self.desk.waits_for_window { Ok(()) } else { self.run_errands(None) };
        if let Some(mixer) = &mut self.mixer {
            if self.game.requests.jumped {
                mixer.hush();
            }
            mixer.hear(&self.game.cues);
            mixer.update(&*self.game.shared.get::<Music>()?, &self.game.assets);
        }
        ticked.and(played).and(overdue).and(done)
    }

    /// Runs `ticks` ticks, or up to the first error.
    pub fn run(&mut self, ticks: u64) -> Result<()> {
        (0..ticks).try_for_each(|_| self.step())
    }

    /// Presses and releases an action, and runs one tick.
    pub fn tap(&mut self, action: &str) -> Result<()> {
        self.controls.tap(action);
        self.step()
    }

    /// Types text, and runs one tick.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        text.chars().for_each(|typed| self.controls.feed(DeviceEvent::Typed(typed)));
        self.step()
    }

    /// Holds an action down for `ticks` ticks.
    pub fn hold(&mut self, action: &str, ticks: u64) -> Result<()> {
        self.controls.set(action, true);
        let result = self.run(ticks);
        self.controls.set(action, false);
        result
    }

    /// Makes the game play itself, through each state's `autoplay`, or stop doing so.
    pub fn play_itself(&mut self, on: bool) {
        self.plays_itself = on;
    }

    /// Runs the ticks that are due after `seconds` more of real time, and returns how many that was.
    ///
    /// It stops early at a transition, since the new state's media may need loading. Errors go to
    /// `Assets::take_errors`.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let due = match self.rest {
            Some(_) => u32::from(!self.rest_for(seconds)),
            None => self.clock.advance(seconds),
        };
        let stack = self.game.stack_changes;
        let mut ran = 0;
        while ran < due && !self.is_idle() && !self.is_done() && self.game.stack_changes == stack {
            if self.desk.waits_for_window && self.game.requests.has_errands() {
                break;
            }
            self.step().unwrap_or_else(|error| self.game.assets.report(error));
            ran += 1;
        }
        ran
    }

    /// Whether the game is over, or has run as many ticks as it was told to.
    pub fn is_done(&self) -> bool {
        let is_done = self.game.is_over() || self.plays_itself && self.game.has_ended() || self.steps >= self.limit;
        self.driver.as_ref().map_or(is_done, |driver| driver.is_done(&self.game))
    }

    /// Draws the game into [`Runner::painter`], for a window of this size. Media that has not arrived is left out.
    pub fn draw(&mut self, window: UVec2) {
        self.game.draw(&mut self.painter.begin(&self.game.assets, window), self.clock.blend());
    }

    /// Draws the game as of its last tick, waiting for all the media that this takes.
    pub fn draw_complete(&mut self, window: UVec2) {
        loop {
            self.apply_settings().unwrap_or_else(|error| self.game.assets.report(error));
            self.game.draw(&mut self.painter.begin(&self.game.assets, window), 1.0);
            if !self.game.assets.finish_loading() {
                return;
            }
        }
    }

    /// A picture of the game, drawn by the real renderer with no window. Fails if anything could not be drawn.
    pub fn picture(&mut self, window: UVec2) -> Result<Bitmap> {
        self.draw_complete(window);
        if let Some(error) = self.game.assets.take_errors().into_iter().next() {
            return Err(error);
        }
        let gpu = self.offscreen.take().map_or_else(Gpu::offscreen, Ok)?;
        self.offscreen.insert(gpu).capture(&mut self.painter)
    }

    pub(crate) fn blend(&self) -> f32 {
        if self.rest.is_some() { 1.0 } else { self.clock.blend() }
    }
}
