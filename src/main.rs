//! The `thornwood` command.

mod commands;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tools for making games with Thornwood.
#[derive(Parser)]
#[command(version, after_help = "Example: thornwood new my-game && thornwood run my-game")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Writes a small working game to start from
    #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
    New(commands::new::Args),
    /// Plays a game, and follows every edit to its files
    #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
    #[command(after_help = "Example: thornwood run my-game --seed 7")]
    #[command(mut_arg("tool", |tool| tool.hide(true)))]
    Run(commands::game::InGame<thornwood::stack::Options>),
    /// Reads a whole game without playing it, and reports every fault
    #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
    #[command(after_help = "Examples:\n  thornwood check my-game\n  thornwood check my-game --saves-from my-game-1.0")]
    Check(commands::game::InGame<thornwood::tools::CheckArgs>),
    /// Plays a game every way that it can, or fights one battle many times
    #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
    #[command(
        after_help = "Examples:\n  thornwood explore my-game\n  thornwood explore my-game --battle ford --runs 1000"
    )]
    Explore(commands::game::InGame<thornwood::tools::ExploreArgs>),
    /// Checks a game, and makes a folder and an archive that a player can start
    #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
    #[command(after_help = "Examples:\n  thornwood bundle my-game\n  thornwood bundle my-game --web")]
    Bundle(commands::game::InGame<thornwood::tools::BundleArgs>),
    /// Plays an Ink story in the terminal
    #[cfg(feature = "ink")]
    Ink(commands::ink::Args),
    /// Packs a folder of assets into one file
    Pack(commands::pack::Args),
    /// Draws a map, or a sprite's first frame, into a PNG file
    Render(commands::render::Args),
    /// Writes or updates the PO file that translates a story
    #[cfg(feature = "story")]
    Translate(commands::translate::Args),
}

impl Command {
    fn run(self) -> ExitCode {
        let outcome = match self {
            #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
            Self::New(args) => commands::new::run(args),
            #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
            Self::Run(game) => return game.with(commands::game::run),
            #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
            Self::Check(game) => return game.with(thornwood::tools::CheckArgs::run),
            #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
            Self::Explore(game) => return game.with(thornwood::tools::ExploreArgs::run),
            #[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
            Self::Bundle(game) => return game.with(|args, game| args.run_on_data(game, &commands::new::dependency())),
            #[cfg(feature = "ink")]
            Self::Ink(args) => commands::ink::run(args),
            Self::Pack(args) => commands::pack::run(args),
            Self::Render(args) => commands::render::run(args),
            #[cfg(feature = "story")]
            Self::Translate(args) => commands::translate::run(args),
        };
        outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    Cli::parse().command.run()
}
