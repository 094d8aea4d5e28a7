//! A game as the tools see it, and their place on its command line.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command};
use thornwood_core::Result;
use thornwood_core::assets::Files;

use crate::next::{Step, Target, Way};
use crate::state::AnyState;
use crate::{App, Next, Options, Runner, State};

/// The name of [`Options::tool`] among the arguments.
const TOOL: &str = "tool";

/// An [`App`] and its first state: all that it takes to start the game any number of times.
#[derive(Clone)]
pub struct Project {
    app: App,
    first: Box<dyn AnyState>,
}

impl Project {
    /// The game that `app.run(first)` would play, with its saves in memory.
    pub fn new<S: State>(mut app: App, first: S) -> Self {
        app.setup.saves.storage = None;
        Self { app: app.with_first::<S>(), first: Box::new(first) }
    }

    /// The same game over other files.
    pub fn with_files(&self, files: Files) -> Self {
        Self { app: self.app.clone().files(files), first: self.first.clone() }
    }

    /// The game's files.
    pub fn files(&self) -> Result<Files> {
        self.app.find_files()
    }

    /// The game's title.
    pub fn title(&self) -> &str {
        self.app.title()
    }

    /// Whether the game says that its states' `autoplay` can finish it.
    pub fn plays_itself(&self) -> bool {
        self.app.plays_itself
    }

    /// Starts the game with no window.
    pub fn start(&self, seed: u64) -> Result<Runner> {
        self.app.clone().start_with(self.opening(), seed)
    }

    /// The game with no state in it yet.
    pub fn blank(&self) -> Result<Runner> {
        self.app.clone().start_with(Next::stay(), 0)
    }

    /// The transition that begins the game, for [`Game::restart`](crate::Game::restart).
    pub fn opening(&self) -> Next {
        Next(Step::Enter(Way::Push, Target::Value(self.first.clone())))
    }
}

/// Subcommands that run in place of the game.
#[derive(Clone, Copy)]
pub(crate) struct Tools {
    describe: fn(Command) -> Command,
    run: fn(Project, &ArgMatches) -> Result<ExitCode>,
}

impl App {
    /// Gives the game's command line the subcommands that `describe` adds. They `run` in place of the game.
    pub fn subcommands(
        mut self,
        describe: fn(Command) -> Command,
        run: fn(Project, &ArgMatches) -> Result<ExitCode>,
    ) -> Self {
        self.tools = Some(Tools { describe, run });
        self
    }

    /// The command line of [`App::run`], with the subcommands in its help.
    pub fn command_line(&self) -> Command {
        let command = Options::augment_args(Command::new("game")).about(self.title.clone());
        let Some(tools) = self.tools else { return command.mut_arg(TOOL, |tool| tool.hide(true)) };
        let listed = (tools.describe)(Command::new("game"));
        let row = |tool: &Command| format!("\n  {:<9}{}", tool.get_name(), tool.get_about().unwrap_or_default());
        command.after_help(format!("Tools:{}", listed.get_subcommands().map(row).collect::<String>()))
    }

    /// Runs the subcommand that `words` name.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page runs no tools"))]
    pub(crate) fn run_tool(self, words: Vec<OsString>, first: impl State) -> Result<ExitCode> {
        let tools = self.tools.ok_or_else(|| {
            let error = thornwood_core::Error::new(format!("unexpected argument `{}`", words[0].display()));
            error.help("this build of the game has no tools")
        })?;
        let program = std::env::args_os().next().unwrap_or_default();
        let command = (tools.describe)(Command::new("game")).about(self.title.clone());
        (tools.run)(Project::new(self, first), &command.get_matches_from([program].into_iter().chain(words)))
    }
}
