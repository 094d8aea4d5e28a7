use std::panic::Location;
use std::sync::Arc;

use glam::uvec2;
use thornwood_core::assets::{Assets, Files};
use thornwood_core::audio::Music;
use thornwood_core::draw::{Scaling, Screen};
use thornwood_core::ecs::{Registry, Saved, System};
use thornwood_core::input::{Bindings, Button};
use thornwood_core::{Error, Result};

use crate::driver::StartHook;
#[cfg(not(target_family = "wasm"))]
use crate::locate::default_files;
#[cfg(target_family = "wasm")]
use crate::page::default_files;
use crate::playtest::Tools;
use crate::presenter::default_loading_screen;
use crate::setup::{Setup, names_of};
use crate::{Game, Instrument, LoadingScreen, Marks, Next, Presenter, Runner, State};

/// Describes a game: its types, systems, screen, files and controls. [`App::run`] plays it.
#[derive(Clone)]
#[must_use = "an `App` does nothing until it is run"]
pub struct App {
    pub(crate) title: String,
    pub(crate) plays_itself: bool,
    pub(crate) loading_screen: LoadingScreen,
    hot_reload: bool,
    pub(crate) instrument: Option<fn() -> Box<dyn Instrument>>,
    pub(crate) setup: Setup,
    pub(crate) start_hooks: Vec<StartHook>,
    pub(crate) tools: Option<Tools>,
    registry: Registry,
    bindings: Bindings,
    files: Option<Files>,
    /// The source file that made this, from which its package's assets are found.
    source: &'static str,
    /// The first mistake in the description. It is reported at the start, so that the calls can be chained.
    mistake: Option<Error>,
}

impl App {
    /// A game with the standard components, a smooth 1280x720 screen, and the files in its `assets` folder.
    ///
    /// Games call the prelude's `App::new`, which adds the tools to this.
    #[track_caller]
    pub fn bare(title: &str) -> Self {
        let app = Self {
            title: title.to_owned(),
            plays_itself: false,
            loading_screen: default_loading_screen,
            hot_reload: cfg!(debug_assertions),
            instrument: None,
            setup: Setup::default(),
            start_hooks: Vec::new(),
            tools: None,
            registry: Registry::default(),
            bindings: Bindings::default(),
            files: None,
            source: Location::caller().file(),
            mistake: None,
        };
        app.attempt(|app| thornwood_components::install(&mut app.registry, &mut app.setup.systems))
            .shared("music", Music::default())
            .with_preferences()
            .kept("marks", Marks::default())
            .identity(title)
    }

    /// Registers a state under its stable name. Every state but the first needs this.
    pub fn state<S: State>(self, name: &str) -> Self {
        self.attempt(|app| app.setup.add_state::<S>(name, false))
    }

    /// Registers a kit's state, which gives way to any that the game registers under the same name, before or after.
    pub fn default_state<S: State>(self, name: &str) -> Self {
        self.attempt(|app| app.setup.add_state::<S>(name, true))
    }

    /// The game's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Registers a component under its stable name, which prefabs and maps then know it by.
    pub fn component<T: Saved>(self, name: &str) -> Self {
        self.attempt(|app| app.registry.component::<T>(name))
    }

    /// Registers a value that outlives states, in `cx.shared`, and says what a new game starts with.
    pub fn shared<T: Saved>(self, name: &str, value: T) -> Self {
        self.attempt(|app| app.setup.shared.add(name, value))
    }

    /// As [`App::shared`], for a value in `cx.kept`, which is saved but which a rewind leaves as it is.
    pub fn kept<T: Saved>(self, name: &str, value: T) -> Self {
        self.attempt(|app| app.setup.kept.add(name, value))
    }

    /// Registers a value of which each state has its own, in `cx.locals`.
    pub fn local<T: Saved + Default>(self, name: &str) -> Self {
        self.attempt(|app| app.registry.local::<T>(name))
    }

    /// Changes a config: something fixed and never saved, which rules find with `cx.assets.registry().config()`.
    pub fn configure<T: Clone + Default + Send + Sync + 'static>(mut self, change: impl FnOnce(&mut T)) -> Self {
        self.registry.configure(change);
        self
    }

    /// Adds a system after all the others, or replaces the one of that name.
    ///
    /// The standard ones run in this order: `deaths`, `control`, `movement`, `hierarchy`, `triggers`, `interest`,
    /// `attacks`, `poses`, `animation`, `camera`, `sounds`.
    pub fn system(mut self, name: &str, system: System) -> Self {
        self.setup.systems.add(name, system);
        self
    }

    /// Adds a system just before the one named `next`.
    pub fn system_before(self, next: &str, name: &str, system: System) -> Self {
        self.attempt(|app| app.setup.systems.add_before(next, name, system))
    }

    /// Sets the virtual screen, which is scaled smoothly to fit the window.
    pub fn screen(self, width: u32, height: u32) -> Self {
        self.with_screen(Screen { size: uvec2(width, height), scaling: Scaling::Smooth })
    }

    /// Sets the virtual screen, which is scaled by whole numbers with crisp pixels.
    pub fn pixel_screen(self, width: u32, height: u32) -> Self {
        self.with_screen(Screen { size: uvec2(width, height), scaling: Scaling::PixelPerfect })
    }

    /// Takes the game's files from somewhere other than its `assets` folder.
    pub fn files(mut self, files: Files) -> Self {
        self.files = Some(files);
        self
    }

    /// Adds a font file for all text. Each letter comes from the first font that has it.
    pub fn font(mut self, font: &str) -> Self {
        self.setup.fonts.push(font.into());
        self
    }

    /// Sets the language that the game is written in, such as `ja` or `zh-TW`. It holds until the player picks another.
    pub fn language(mut self, language: &str) -> Self {
        self.setup.language = language.to_owned();
        self
    }

    /// Adds a key or button to an action.
    pub fn bind(mut self, action: &str, button: impl Into<Button>) -> Self {
        self.bindings.bind(action, button);
        self
    }

    /// Replaces all of an action's keys or buttons.
    pub fn rebind(mut self, action: &str, buttons: impl IntoIterator<Item = impl Into<Button>>) -> Self {
        self.bindings.rebind(action, buttons);
        self
    }

    /// Replaces the loading screen.
    pub fn loading_screen(mut self, draw: LoadingScreen) -> Self {
        self.loading_screen = draw;
        self
    }

    /// Whether a window follows changes to the files in the assets folder. By default, debug builds do.
    pub fn hot_reload(mut self, on: bool) -> Self {
        self.hot_reload = on;
        self
    }

    /// Says that the states' `autoplay` can finish the game. It then plays itself under `--headless` or with no
    /// display.
    pub fn plays_itself(mut self) -> Self {
        self.plays_itself = true;
        self
    }

    /// Starts the game in `first` with no window, for a test or a tool to drive.
    pub fn start<S: State>(self, first: S, seed: u64) -> Result<Runner> {
        self.with_first::<S>().start_with(Next::push(first), seed)
    }

    /// Registers the first state under its type's name, unless the game has registered it.
    pub(crate) fn with_first<S: State>(self) -> Self {
        if self.setup.knows::<S>() { self } else { self.state::<S>(&names_of(std::any::type_name::<S>()).1) }
    }

    /// The files that the game was given, or else those in its `assets` folder or pack.
    pub fn find_files(&self) -> Result<Files> {
        self.files.clone().map_or_else(|| default_files(self.source), Ok)
    }

    pub(crate) fn start_with(mut self, first: Next, seed: u64) -> Result<Runner> {
        if let Some(mistake) = self.mistake {
            return Err(mistake);
        }
        self.registry.configure(|kinds| *kinds = self.setup.state_kinds());
        let files = self.find_files()?;
        let game = Game::new(self.setup, Assets::new(files, Arc::new(self.registry)), seed, first)?;
        Runner::new(game, self.bindings)
    }

    /// As [`App::start`], but running in real time, frame by frame, as it does in a window.
    pub fn present(self, first: impl State, seed: u64) -> Result<Presenter> {
        let (loading_screen, hot_reload, instrument) = (self.loading_screen, self.hot_reload, self.instrument);
        let mut presenter = Presenter::new(self.start(first, seed)?, loading_screen, hot_reload);
        presenter.instrument = instrument.map(|make| make());
        Ok(presenter)
    }

    fn with_screen(self, screen: Screen) -> Self {
        self.attempt(|app| {
            app.setup.screen = screen;
            thornwood_core::assets::Picture::check_size(screen.size)
                .map(drop)
                .map_err(|error| error.context("the screen"))
        })
    }

    pub(crate) fn attempt(mut self, change: impl FnOnce(&mut Self) -> Result<()>) -> Self {
        let mistake = change(&mut self).err();
        self.mistake = self.mistake.or(mistake);
        self
    }
}
