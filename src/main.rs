//! The `thornwood` command.

mod commands;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tools for making games with Thornwood.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    fn run(self) -> commands::Outcome {
        match self {
            #[cfg(feature = "ink")]
            Self::Ink(args) => commands::ink::run(args),
            Self::Pack(args) => commands::pack::run(args),
            Self::Render(args) => commands::render::run(args),
            #[cfg(feature = "story")]
            Self::Translate(args) => commands::translate::run(args),
        }
    }
}

fn main() -> ExitCode {
    match Cli::try_parse().map(|cli| cli.command.run()) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        Err(usage) => usage.exit(),
    }
}
