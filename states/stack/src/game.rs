use std::any::Any;

use glam::Vec2;
use thornwood_components::{Camera, begin_tick};
use thornwood_core::assets::Assets;
use thornwood_core::audio::copy_cues;
use thornwood_core::draw::{Canvas, Screen};
use thornwood_core::ecs::{Cx, Events, GameRng, Values, View};
use thornwood_core::input::{Controls, Input};
use thornwood_core::rand::SeedableRng;
use thornwood_core::settings::Settings;
use thornwood_core::strings::Strings;
use thornwood_core::{Error, Name, Result};

use crate::determinism::Mispredictor;
use crate::layer::Layer;
use crate::local::Local;
use crate::saves::{Outside, Requests};
use crate::setup::Setup;
use crate::state::AnyState;
use crate::{Next, State, Timings};

/// A whole game with no window: the stack of states and all that they share. A tick depends on it and an `Input` alone.
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) assets: Assets,
    /// Bottom first.
    pub(crate) layers: Vec<Layer>,
    pub(crate) shared: Values,
    pub(crate) kept: Values,
    /// The profile and the saves, which only views see.
    pub(crate) outside: Outside,
    pub(crate) requests: Requests,
    pub(crate) settings: Settings,
    pub(crate) strings: Strings,
    pub(crate) rng: GameRng,
    pub(crate) ticks: u64,
    /// How many states have been entered.
    pub(crate) entered: u64,
    /// Goes up whenever the leases are worked out again.
    pub(crate) stack_changes: u64,
    /// The sounds that the last tick asked for, in whichever state.
    pub(crate) cues: Events,
    /// This tick's input as the top state sees it. Empty between ticks.
    input: Input,
    errors: Vec<Error>,
    pub(crate) local: Option<Local>,
    pub(crate) seat: Option<usize>,
    /// There while determinism is being checked.
    pub(crate) mispredictor: Option<Mispredictor>,
    /// There while ticks are being timed.
    pub(crate) timings: Option<Timings>,
    /// Whether the views are to hear nothing of this tick.
    pub(crate) is_unseen: bool,
    /// Whether the leases of states that leave go on for now, and whether any has.
    pub(crate) keeps_assets: bool,
    pub(crate) owes_freeing: bool,
    /// Set by a quit or a reset, and by a restart, for whoever needs to know.
    pub(crate) was_emptied: bool,
    pub(crate) has_restarted: bool,
    pub(crate) skips_marks: bool,
    /// The serial number of the first state named `title`.
    pub(crate) first_title: Option<u64>,
}

impl Game {
    pub(crate) fn new(setup: Setup, assets: Assets, seed: u64, first: Next) -> Result<Self> {
        let mut game = Self {
            shared: setup.shared.clone(),
            kept: setup.kept.clone(),
            outside: Outside::open(&setup.saves, &assets),
            requests: Requests::default(),
            setup,
            assets,
            settings: Settings::DEFAULT,
            strings: Strings::EMPTY,
            layers: Vec::new(),
            rng: GameRng::seed_from_u64(seed),
            ticks: 0,
            entered: 0,
            stack_changes: 0,
            cues: Events::default(),
            input: Input::default(),
            errors: Vec::new(),
            local: None,
            seat: Some(0),
            mispredictor: None,
            timings: None,
            is_unseen: false,
            keeps_assets: false,
            owes_freeing: false,
            was_emptied: false,
            has_restarted: false,
            skips_marks: false,
            first_title: None,
        };
        game.go(first)?;
        Ok(game)
    }

    /// Runs one tick of the top state, and then the transition that it asked for.
    ///
    /// An error does not stop the tick. The first is returned, and the game can go on.
    pub fn tick(&mut self, input: &Input) -> Result<()> {
        if let Some(guesses) = self.mispredictor.take() {
            return self.tick_and_check(input, guesses);
        }
        let Some(top) = self.layers.last_mut() else { return Ok(()) };
        // The first tick also carries the sounds of the first `enter`.
        if self.ticks > 0 {
            self.cues.clear();
        }
        self.requests.begin_tick();
        self.input.filter_from(input, &mut top.down);
        let next = self.run_rules();
        self.ticks += 1;
        self.go(next)
    }

    /// Runs the top state's hooks and systems once, and returns the transition that it asks for.
    pub(crate) fn run_rules(&mut self) -> Next {
        self.hook(|_, cx| begin_tick(cx));
        let early = self.timed("update", |game| game.hook(|state, cx| state.update(cx)));
        let systems = std::mem::take(&mut self.setup.systems);
        for (name, system) in systems.iter() {
            self.timed(name, |game| game.hook(|state, cx| if state.runs(&name) { system(cx) } else { Ok(()) }));
        }
        self.setup.systems = systems;
        let late = self.timed("late_update", |game| game.hook(|state, cx| state.late_update(cx)));
        self.timings.iter_mut().for_each(|timings| timings.ticks += 1);
        self.input.held.clear();
        self.input.events.clear();
        self.input.intents.clear();
        self.input.seats.clear();
        if let Some(top) = self.layers.last_mut() {
            top.scene.tick += 1;
        }
        let checked = self.finish_hooks();
        self.note(checked);
        self.layers.last_mut().into_iter().for_each(|top| top.in_motion = true);
        [early, late].into_iter().flatten().fold(Next::stay(), Next::or)
    }

    /// Makes a transition now, as if the top state had asked for it.
    pub fn go(&mut self, next: Next) -> Result<()> {
        let result = self.transition(next);
        self.note(result);
        let served = self.serve_requests();
        self.note(served);
        let mut errors = self.errors.drain(..);
        let first = errors.next();
        errors.for_each(|error| self.assets.report(error));
        first.map_or(Ok(()), Err)
    }

    /// Changes the top state's world between ticks, as a test or a tool does.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let changed = self.try_hook(|_, cx| change(cx));
        let checked = self.finish_hooks().and(self.serve_requests());
        changed.and_then(|value| checked.map(|()| value))
    }

    /// Draws the top state over those that show through it, `blend` of the way from the tick before last to the last.
    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        self.draw_layers(&self.layers, canvas, blend);
        self.local.iter().for_each(|local| self.draw_layers(&local.layers, canvas, blend));
    }

    pub(crate) fn draw_layers(&self, layers: &[Layer], canvas: &mut Canvas, blend: f32) {
        let lowest = layers.iter().rposition(|layer| !layer.state.is_overlay()).unwrap_or(0);
        for layer in &layers[lowest..] {
            self.assets.use_lease(layer.lease);
            canvas.memory = layer.memory.take();
            layer.state.draw(&self.view_of(layer, if layer.in_motion { blend } else { 1.0 }), canvas);
            layer.memory.replace(std::mem::take(&mut canvas.memory));
        }
    }

    /// Lets the top state's [`State::autoplay`] work the controls.
    pub fn autoplay(&self, controls: &mut Controls) -> Result<()> {
        self.layers.last().map_or(Ok(()), |top| top.state.autoplay(&self.view_of(top, 1.0), controls))
    }

    /// Whether the last state has gone.
    pub fn is_over(&self) -> bool {
        self.layers.is_empty()
    }

    /// The registered names of the states, bottom first.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = Name> + ExactSizeIterator {
        self.layers.iter().map(|layer| layer.lease.holder)
    }

    /// The highest state of type `S`.
    pub fn state<S: State>(&self) -> Option<&S> {
        self.layers.iter().rev().find_map(|layer| (&*layer.state as &dyn Any).downcast_ref())
    }

    /// The top state, to read.
    pub fn view(&self) -> Result<View<'_>> {
        self.layers.last().map(|top| self.view_of(top, 1.0)).ok_or_else(game_over)
    }

    /// Every state to read, bottom first.
    pub fn views(&self) -> impl DoubleEndedIterator<Item = View<'_>> {
        self.layers.iter().map(|layer| self.view_of(layer, 1.0))
    }

    /// The values that outlive states.
    pub fn shared(&self) -> &Values {
        &self.shared
    }

    /// The values that a rewind leaves as they are.
    pub fn kept(&self) -> &Values {
        &self.kept
    }

    /// The asset store.
    pub fn assets(&self) -> &Assets {
        &self.assets
    }

    /// The virtual screen.
    pub fn screen(&self) -> Screen {
        self.setup.screen
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The point of the top state's world that lies under a point of the screen.
    pub fn to_world(&self, screen_point: Vec2) -> Vec2 {
        let camera = self.layers.last().and_then(|top| top.scene.locals.get::<Camera>().ok());
        camera.map_or(screen_point, |camera| camera.lens(self.screen().size.as_vec2(), 1.0).to_world(screen_point))
    }

    pub(crate) fn view_of<'a>(&'a self, layer: &'a Layer, blend: f32) -> View<'a> {
        let mut view = layer.scene.view(&self.shared, &self.kept, &self.assets, blend);
        (view.settings, view.strings) = (&self.settings, &self.strings);
        (view.outside, view.seat) = (&self.outside, self.seat);
        view
    }

    /// Runs rules in the top state.
    pub(crate) fn try_hook<T>(&mut self, hook: impl FnOnce(&mut dyn AnyState, &mut Cx) -> Result<T>) -> Result<T> {
        let top = self.layers.last_mut().ok_or_else(game_over)?;
        self.assets.use_lease(top.lease);
        top.scene
            .cx(&self.input, &mut self.rng, &self.shared, &self.kept, &self.assets)
            .run(|cx| hook(&mut *top.state, cx))
    }

    /// Runs rules in the top state, and keeps any error for the end of the tick.
    pub(crate) fn hook<T>(&mut self, hook: impl FnOnce(&mut dyn AnyState, &mut Cx) -> Result<T>) -> Option<T> {
        let result = self.try_hook(hook);
        self.note(result)
    }

    /// Shows the top state's events to its view and forgets them, and checks what the rules spawned.
    pub(crate) fn finish_hooks(&mut self) -> Result<()> {
        if let Some(top) = self.layers.last().filter(|_| !self.is_unseen) {
            top.state.react(&self.view_of(top, 1.0), &mut top.memory.borrow_mut());
        }
        let Some(top) = self.layers.last_mut() else { return Ok(()) };
        self.requests.gather(&mut top.scene.events);
        copy_cues(&top.scene.events, &mut self.cues, self.seat);
        top.scene.events.clear();
        top.in_motion = false;
        let checked = top.scene.check_registered(self.assets.registry());
        checked.map_err(|error| error.context(format!("in the state `{}`", top.lease.holder)))
    }

    pub(crate) fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}

fn game_over() -> Error {
    Error::new("the game is over")
}
