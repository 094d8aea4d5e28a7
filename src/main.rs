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
enum Command {}

impl Command {
    fn run(self) -> commands::Outcome {
        match self {}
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
