//! The subcommands that work on a game with no Rust in it: `run`, and the tools that a Rust game has in its own program.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thornwood::menus::Title;
use thornwood::stack::Options;
use thornwood::stack::playtest::Project;
use thornwood::tools::{Inspector, Subject};
use thornwood::{Result, data_game};

/// A game's folder, and a subcommand's own arguments.
#[derive(clap::Args)]
pub struct InGame<Args: clap::Args> {
    /// The game's folder, which holds its game.ron
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[command(flatten)]
    args: Args,
}

impl<Args: clap::Args> InGame<Args> {
    /// Runs a tool on the game, and prints any error.
    pub fn with(self, tool: impl FnOnce(Args, &Subject) -> Result<ExitCode>) -> ExitCode {
        subject(&self.dir).and_then(|subject| tool(self.args, &subject)).unwrap_or_else(|error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        })
    }
}

fn subject(dir: &Path) -> Result<Subject> {
    Subject::in_folder(dir, |files| Ok(Project::new(data_game(files)?, Title)))
}

/// Plays the game, with hot reload and the inspector whatever build of this program it is.
pub fn run(options: Options, subject: &Subject) -> Result<ExitCode> {
    let app = data_game(subject.files.clone())?;
    Ok(app.hot_reload(true).instrument(Inspector::boxed).run_with(options, Title))
}
