//! What a player sees: the game, the loading screen and errors.

use std::collections::VecDeque;

use glam::{UVec2, Vec2, vec2};
use thornwood_core::assets::Watcher;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::input::DeviceEvent;
use thornwood_core::text::TextStyle;
use thornwood_core::{Error, Rect, Result};

use crate::{Instrument, Runner};

/// A load that ends within this many seconds shows no loading screen: the last frame stays up instead.
const QUIET_LOAD: f64 = 0.2;
/// Once it has appeared, the loading screen stays at least this long, so that it never flashes.
const SHORTEST_SHOWING: f64 = 0.3;
/// How many seconds an error stays on the screen.
const ERROR_SHOWING: f64 = 10.0;
const MOST_ERRORS_KEPT: usize = 32;

/// Draws a loading screen, given the share that has loaded (0 to 1) and the seconds since it appeared.
pub type LoadingScreen = fn(canvas: &mut Canvas, progress: f32, seconds: f32);

/// Runs a game in real time: ticks when they are due, a loading screen while media arrives, and errors over the top.
pub struct Presenter {
    /// The game, with its controls and the frame last drawn.
    pub runner: Runner,
    /// The tool that lies over the game, if there is one.
    pub instrument: Option<Box<dyn Instrument>>,
    loading_screen: LoadingScreen,
    /// Started by the first frame, so that a run with no window watches nothing.
    watcher: Option<Watcher>,
    hot_reload: bool,
    last_frame: Option<f64>,
    /// The change of stack that media was last loaded for.
    loaded_for: u64,
    load: Option<Load>,
    /// Recent errors and when each last happened, newest last.
    errors: VecDeque<(Error, f64)>,
    /// What the painter's frame shows, if it is of an idle game.
    settled: Option<Settled>,
    /// Whether the last frame was left as it was.
    unchanged: bool,
    /// The language for which the player has been told to install a font.
    told_of_font: Option<&'static str>,
}

#[derive(PartialEq)]
struct Settled {
    window: UVec2,
    step: u64,
    error: Option<Error>,
}

struct Load {
    began: f64,
    shown: Option<f64>,
}

impl Presenter {
    pub(crate) fn new(runner: Runner, loading_screen: LoadingScreen, hot_reload: bool) -> Self {
        Self {
            runner,
            instrument: None,
            loading_screen,
            watcher: None,
            hot_reload,
            last_frame: None,
            loaded_for: 0,
            load: None,
            errors: VecDeque::new(),
            settled: None,
            unchanged: false,
            told_of_font: None,
        }
    }

    /// Takes in an event from a device.
    pub fn feed(&mut self, event: DeviceEvent) {
        if !self.instrument.as_mut().is_some_and(|instrument| instrument.takes(event)) {
            self.runner.controls.feed(event);
        }
    }

    /// Advances to `now`, in seconds, and leaves the frame to show in the runner's painter.
    pub fn prepare_frame(&mut self, window: UVec2, now: f64) {
        let elapsed = now - self.last_frame.replace(now).unwrap_or(now);
        self.follow_files(now).unwrap_or_else(|error| self.report(error, now));
        let may_tick = self.instrument.as_mut().map_or(Ok(true), |instrument| instrument.update(&mut self.runner));
        let may_tick = may_tick.map_err(|error| self.report(error, now)).unwrap_or(true) || self.runner.is_live();
        let is_waiting = self.is_waiting(now) || {
            if may_tick {
                self.runner.advance(elapsed);
            }
            self.is_waiting(now)
        };
        self.runner.game.assets.take_errors().into_iter().for_each(|error| self.report(error, now));
        self.tell_of_font(now);
        let error = self.errors.back().filter(|(_, when)| now - when < ERROR_SHOWING).map(|(error, _)| error);
        let instrument = self.instrument.as_mut().filter(|instrument| instrument.is_showing());
        let has_extras = instrument.is_some() || self.runner.desk.shows_notice(&self.runner.game, now);
        let is_still = self.runner.is_idle() && !is_waiting && !has_extras;
        let settled = is_still.then(|| Settled { window, step: self.runner.steps, error: error.cloned() });
        self.unchanged = is_still && settled == self.settled;
        self.settled = settled;
        if self.unchanged {
            // No tick will come to write it.
            return self.runner.game.profile().flush().unwrap_or_else(|error| self.report(error, now));
        }
        let blend = if may_tick { self.runner.blend() } else { 1.0 };
        let Runner { game, painter, desk, driver, .. } = &mut self.runner;
        match &mut self.load {
            Some(load) if is_waiting && now - load.began < QUIET_LOAD && painter.viewport().window == window => {}
            Some(load) if is_waiting && now - load.began < QUIET_LOAD => _ = painter.begin(&game.assets, window),
            Some(load) if is_waiting => {
                let (progress, seconds) = (game.assets.poll().fraction(), now - *load.shown.get_or_insert(now));
                (self.loading_screen)(&mut painter.begin(&game.assets, window), progress, seconds as f32);
            }
            // The last frame stays up while the window closes.
            _ if game.is_over() => {}
            _ => {
                let mut canvas = painter.begin(&game.assets, window);
                game.draw(&mut canvas, blend);
                driver.iter().for_each(|driver| driver.draw(&mut canvas));
                desk.draw_notice(game, &mut canvas, now);
                instrument.into_iter().for_each(|instrument| instrument.draw(game, &mut canvas));
                if let Some(error) = error {
                    draw_error(&mut canvas, error);
                }
            }
        }
    }

    /// Whether the last [`Presenter::prepare_frame`] ran no tick and drew nothing, since the game is idle.
    pub fn is_idle(&self) -> bool {
        self.unchanged
    }

    /// Whether ticks are waiting for media.
    pub fn is_loading(&self) -> bool {
        self.load.is_some()
    }

    /// The most recent errors, oldest first.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.errors.iter().map(|(error, _)| error)
    }

    fn tell_of_font(&mut self, now: f64) {
        let strings = self.runner.game.strings();
        let lacking = strings.missing_font().map(|_| strings.language());
        if std::mem::replace(&mut self.told_of_font, lacking) != lacking
            && let Some(advice) = strings.missing_font()
        {
            self.report(Error::new(advice), now);
        }
    }

    fn follow_files(&mut self, now: f64) -> Result<()> {
        if std::mem::take(&mut self.hot_reload) {
            self.watcher = self
                .runner
                .game
                .assets
                .files()
                .folder()
                .filter(|folder| folder.is_dir())
                .map(Watcher::new)
                .transpose()?;
        }
        let changed = self.watcher.as_mut().map(|watcher| watcher.changed(now)).unwrap_or_default();
        if !changed.is_empty() {
            // Whatever is still wrong will be reported again.
            self.errors.clear();
            self.runner.reload(&changed)?;
        }
        Ok(())
    }

    fn is_waiting(&mut self, now: f64) -> bool {
        let game = &self.runner.game;
        if std::mem::replace(&mut self.loaded_for, game.stack_changes) != game.stack_changes {
            game.assets.load_held_media();
            self.load.get_or_insert(Load { began: now, shown: None });
        }
        let is_complete = game.assets.poll().is_complete();
        let is_uploaded = self.load.is_none() || self.runner.painter.upload_ahead(&game.assets);
        self.load.take_if(|load| {
            is_complete && is_uploaded && load.shown.is_none_or(|shown| now - shown >= SHORTEST_SHOWING)
        });
        self.load.take_if(|_| self.runner.is_live());
        self.load.is_some()
    }

    fn report(&mut self, error: Error, now: f64) {
        let repeat = self.errors.iter().position(|(known, when)| *known == error && now - when < ERROR_SHOWING);
        match repeat {
            Some(index) => self.errors[index].1 = now,
            None => {
                thornwood_core::platform::print_error(&error);
                self.errors.drain(..(self.errors.len() + 1).saturating_sub(MOST_ERRORS_KEPT));
                self.errors.push_back((error, now));
            }
        }
    }
}

/// A bar, with a ring of dots that turns above it.
pub(crate) fn default_loading_screen(canvas: &mut Canvas, progress: f32, seconds: f32) {
    const DOTS: usize = 8;
    let (center, unit) = (canvas.size() * 0.5, canvas.size().y / 180.0);
    let light = Color::hex(0xf2e3c2).faded((seconds * 6.0).min(1.0));
    canvas.clear(Color::hex(0x14101c));
    for dot in 0..DOTS {
        let turn = dot as f32 / DOTS as f32;
        let at = center + (Vec2::from_angle(turn * std::f32::consts::TAU) * 9.0 - vec2(0.0, 12.0)) * unit;
        canvas.circle(at, 1.6 * unit, light.faded(0.15 + 0.85 * (turn - seconds).rem_euclid(1.0)));
    }
    let bar = Rect::around(center + vec2(0.0, 10.0 * unit), vec2(96.0, 2.0) * unit);
    canvas.rect(bar, light.faded(0.2));
    canvas.rect(Rect::at(bar.min, bar.size() * vec2(progress, 1.0)), light);
}

fn draw_error(canvas: &mut Canvas, error: &Error) {
    let unit = canvas.size().y / 180.0;
    let style = TextStyle::new(5.0 * unit).wrap(canvas.size().x - 8.0 * unit);
    let text: String = error.to_string().chars().take(600).collect();
    let height = canvas.layout(&text, &style).size().y + 6.0 * unit;
    canvas.rect(Rect::new(0.0, 0.0, canvas.size().x, height), Color::hex(0x8e2440).faded(0.94));
    canvas.text(&text, vec2(4.0, 3.0) * unit, &style);
}
