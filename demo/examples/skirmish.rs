//! A whole battle from a Tiled map and RON data: see `assets/battle/ford.ron`. `--hex` fights on hexagons, in fog.

use clap::Parser;
use thornwood::prelude::*;
use thornwood::stack::Options;

#[derive(Parser)]
struct Arguments {
    /// Fight on a hexagonal map
    #[arg(long)]
    hex: bool,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let Arguments { hex, options } = Arguments::parse();
    let plan = if hex { "battle/heath.ron" } else { "battle/ford.ron" };
    App::new("Skirmish").pixel_screen(320, 180).battles().plays_itself().run_with(options, Battle::new(plan))
}
