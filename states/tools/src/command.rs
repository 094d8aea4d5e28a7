//! The tools as subcommands of a game's own program.

use std::process::ExitCode;

use clap::{FromArgMatches, Subcommand};
use thornwood_core::Result;
use thornwood_stack::App;

use crate::{CheckArgs, ExploreArgs, Inspector, Subject};

#[derive(Subcommand)]
enum Tool {
    /// Reads the whole game without playing it, and reports every fault
    #[command(after_help = "Example: cargo run -- check --saves-from ../released/assets")]
    Check(CheckArgs),
    /// Plays the game every way that it can, or fights one battle many times
    #[command(after_help = "Example: cargo run -- explore --battle ford --runs 1000")]
    Explore(ExploreArgs),
    /// Checks the game, and makes a folder and an archive that a player can start
    #[cfg(not(target_family = "wasm"))]
    #[command(after_help = "Example: cargo run -- bundle --web")]
    Bundle(crate::BundleArgs),
}

impl Tool {
    fn run(self, subject: &Subject) -> Result<ExitCode> {
        match self {
            Self::Check(args) => args.run(subject),
            Self::Explore(args) => args.run(subject),
            #[cfg(not(target_family = "wasm"))]
            Self::Bundle(args) => args.run(subject),
        }
    }
}

/// Adds the tools to an [`App`]. The prelude's `App::new` does this.
pub trait ToolsApp {
    /// Gives the game's command line the tools' subcommands and, in a debug build, its window the inspector.
    fn tools(self) -> Self;
}

impl ToolsApp for App {
    fn tools(self) -> Self {
        let app = if cfg!(debug_assertions) { self.instrument(Inspector::boxed) } else { self };
        // A page has no command line for them, so they would only lengthen its download.
        if cfg!(target_family = "wasm") {
            return app;
        }
        app.subcommands(
            |command| Tool::augment_subcommands(command).subcommand_required(true),
            |project, matches| Tool::from_arg_matches(matches)?.run(&Subject::of(project)?),
        )
    }
}
