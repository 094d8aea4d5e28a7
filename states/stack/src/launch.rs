//! Every game's command line.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use clap::{Args, FromArgMatches};
use glam::UVec2;
use thornwood_core::audio::Mixer;
use thornwood_core::data::decode_text;
use thornwood_core::input::{DeviceEvent, Script};
use thornwood_core::platform::{self, Gpu, WindowApp, check_display, run_window, set_full_screen};
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Error, Place, Result};

use crate::replay::Recorder;
use crate::{App, Presenter, Runner, State};

/// How long a headless run lasts when nothing else says: ten seconds of play.
const IDLE_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
/// How long a game that plays itself may take to end: ten hours of play.
const MOST_AUTOPLAY_TICKS: u64 = 36_000 * TICKS_PER_SECOND as u64;

/// The flags that every game takes. A game with flags of its own flattens this into its `clap` parser.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Run with no window, as fast as possible, and exit with 1 if anything failed
    #[arg(long)]
    pub headless: bool,
    /// Seed the game's chance [default: 0 with --headless, else different each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop after N ticks; 60 make a second
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Take inputs from a file of lines such as `30 tap confirm`
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Save the last frame as a PNG
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Keep saves and the profile in this folder [default: the player's data folder; with --headless, nowhere]
    #[arg(long, value_name = "FOLDER")]
    pub data: Option<PathBuf>,
    /// Write all that the player does to a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "script", "seed"])]
    pub replay: Option<PathBuf>,
    /// Run each tick again after a rollback and after a load, and report the first difference
    #[arg(long)]
    pub check_determinism: bool,
    /// A tool to run in place of the game, such as `check` or `explore`, and its arguments
    #[arg(trailing_var_arg = true)]
    pub tool: Vec<std::ffi::OsString>,
}

impl App {
    /// Plays the game from `first`, as the command line says: in a window unless told otherwise.
    pub fn run(self, first: impl State) -> ExitCode {
        let command = self.command_line();
        let options = Options::from_arg_matches(&command.get_matches_from(platform::arguments()))
            .unwrap_or_else(|error| error.exit());
        self.run_with(options, first)
    }

    /// As [`App::run`], with the command line already read.
    #[cfg(not(target_family = "wasm"))]
    pub fn run_with(self, options: Options, first: impl State) -> ExitCode {
        let ended = if options.tool.is_empty() {
            _ = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("warn")).try_init();
            self.launch(options, first)
        } else {
            platform::mute_print();
            self.run_tool(options.tool, first)
        };
        ended.unwrap_or_else(|error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        })
    }

    pub(crate) fn launch(mut self, mut options: Options, first: impl State) -> Result<ExitCode> {
        if !options.headless
            && let Err(error) = check_display()
        {
            if !self.plays_itself {
                return Err(Error::new(format!("{error}; use --headless to run without one")));
            }
            eprintln!("{error}, so the game plays itself as it does with --headless");
            options.headless = true;
        }
        self.setup.saves.choose_storage(options.data.as_deref(), options.headless || options.replay.is_some())?;
        let start_hooks = std::mem::take(&mut self.start_hooks);
        let (title, plays_itself) = (self.title.clone(), self.plays_itself);
        let fresh_seed = || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), platform::since_1970());
        let mut presenter =
            self.present(first, options.seed.unwrap_or_else(|| if options.headless { 0 } else { fresh_seed() }))?;
        let runner = &mut presenter.runner;
        if let Some(path) = &options.script {
            let file = path.display().to_string();
            let bytes = std::fs::read(path).map_err(|error| Error::from(error).at(Place::file(&file)))?;
            runner.script = Script::parse(&file, &decode_text(&file, &bytes)?, &runner.controls.bindings)?;
        }
        runner.limit = options.ticks.unwrap_or(u64::MAX);
        if options.headless {
            runner.plays_itself = plays_itself && options.script.is_none() && options.replay.is_none();
            runner.limit = headless_limit(runner, &options);
        }
        start_hooks.iter().try_for_each(|hook| hook(runner))?;
        start_recorders(runner, &options)?;
        if options.headless {
            return Recorder::guard(runner, |runner| runner, |runner| run_headless(runner, &options));
        }
        runner.mixer = Some(Mixer::open());
        runner.desk.waits_for_window = true;
        let screen = runner.game.screen();
        let window = Rc::new(RefCell::new(Window {
            presenter,
            full_screen: false,
            screenshot: options.screenshot,
            result: Ok(()),
        }));
        run_window(&title, screen, window.clone())?;
        window.borrow().result.clone().map(|()| ExitCode::SUCCESS)
    }
}

fn start_recorders(runner: &mut Runner, options: &Options) -> Result<()> {
    if options.check_determinism {
        runner.check_determinism();
    }
    options.record.iter().try_for_each(|path| runner.record(path))?;
    match &options.replay {
        Some(path) => runner.replay(path),
        // A page has nowhere to leave a replay.
        None if cfg!(target_family = "wasm") => Ok(()),
        None => runner.watch_for_crashes(),
    }
}

fn headless_limit(runner: &Runner, options: &Options) -> u64 {
    match options.ticks {
        Some(ticks) => ticks,
        None if options.replay.is_some() => u64::MAX,
        None if options.script.is_some() => runner.script.ticks(),
        None if runner.plays_itself => MOST_AUTOPLAY_TICKS,
        None => IDLE_TICKS,
    }
}

fn run_headless(runner: &mut Runner, options: &Options) -> Result<ExitCode> {
    let (mut seen, mut failures) = (std::collections::HashSet::new(), 0);
    let mut last_alive = options.screenshot.as_ref().map(|_| runner.game.snapshot()).transpose()?;
    while !runner.is_done() {
        if runner.is_live() {
            std::thread::sleep(std::time::Duration::from_secs(1) / TICKS_PER_SECOND);
        }
        if let Some(snapshot) = last_alive.as_mut().filter(|_| !runner.game.is_over()) {
            runner.game.snapshot_into(snapshot)?;
        }
        let stepped = runner.step();
        failures = if stepped.is_err() { failures + 1 } else { 0 };
        for error in stepped.err().into_iter().chain(runner.game.assets().take_errors()) {
            if seen.insert(error.to_string()) {
                platform::print_error(&error);
            }
        }
        if runner.plays_itself && options.ticks.is_none() && failures > IDLE_TICKS {
            return runner.finish().and(Err(Error::new("the game cannot play itself past that error")));
        }
    }
    runner.finish()?;
    platform::print(&format!("checksum {:016x}", runner.game.checksum()?));
    if runner.plays_itself && options.ticks.is_none() && !runner.game.has_ended() && !runner.is_live() {
        return Err(Error::new("the game played itself for ten hours without reaching an end"));
    }
    if let Some((path, last_alive)) = options.screenshot.as_ref().zip(last_alive) {
        if runner.game.is_over() {
            runner.game.restore(&last_alive)?;
        }
        runner.picture(runner.game.screen().window_size())?.save(path)?;
    }
    Ok(if seen.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A presenter that saves its last frame.
struct Window {
    presenter: Presenter,
    full_screen: bool,
    screenshot: Option<PathBuf>,
    result: Result<()>,
}

impl Window {
    fn prepare_frame(&mut self, size: UVec2, now: f64) {
        #[cfg(target_family = "wasm")]
        platform::web::storage_failure().into_iter().for_each(|error| self.presenter.runner.game.assets.report(error));
        Recorder::guard(&mut self.presenter, |it| &mut it.runner, |it| it.prepare_frame(size, now));
    }
}

impl WindowApp for Window {
    fn event(&mut self, event: DeviceEvent) {
        self.presenter.feed(event);
    }

    fn frame(&mut self, gpu: &mut Gpu, size: UVec2, now: f64) -> bool {
        self.prepare_frame(size, now);
        let wanted = self.presenter.runner.game.settings().full_screen;
        if std::mem::replace(&mut self.full_screen, wanted) != wanted {
            set_full_screen(wanted);
        }
        gpu.present(&mut self.presenter.runner.painter);
        // No tick runs while media loads, so a save can wait to have it in its thumbnail.
        if !self.presenter.is_loading() {
            let runner = &mut self.presenter.runner;
            runner.run_errands(Some(gpu)).unwrap_or_else(|error| runner.game.assets.report(error));
            #[cfg(target_family = "wasm")]
            platform::web::name_state(&runner.game.states().next_back().unwrap_or_default());
        }
        self.presenter.is_loading() || !self.presenter.runner.is_done()
    }

    fn idle_for(&mut self, size: UVec2, now: f64) -> Option<f64> {
        if self.presenter.is_idle() {
            self.prepare_frame(size, now);
        }
        self.presenter.is_idle().then(|| self.presenter.runner.rest_left())
    }

    fn close(&mut self, gpu: &mut Gpu) {
        let runner = &mut self.presenter.runner;
        if let Some(path) = &self.screenshot {
            if !runner.game.is_over() {
                runner.draw_complete(runner.painter.viewport().window);
            }
            self.result = gpu.capture(&mut runner.painter).and_then(|picture| picture.save(path));
        }
        self.result = self.result.clone().and(runner.finish());
        // Closing the window is a quit like any other: each state gets its `exit`.
        self.result = self.result.clone().and(runner.game.go(crate::Next::quit()));
        self.result = self.result.clone().and(runner.run_errands(Some(gpu))).and(runner.game.profile().flush());
        #[cfg(target_family = "wasm")]
        platform::web::end(self.result.clone());
    }
}
