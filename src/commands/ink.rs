//! `thornwood ink FILE`: plays an Ink story in the terminal.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};

use thornwood::ink::Story;
use thornwood::ink::terminal::{Failure, play};

use super::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Example: thornwood ink story.ink --knot road")]
pub struct Args {
    /// The story's main file
    file: PathBuf,
    /// Makes chance the same on every run
    #[arg(long)]
    seed: Option<u64>,
    /// Starts from this knot or knot.stitch
    #[arg(long, value_name = "PATH")]
    knot: Option<String>,
}

pub fn run(Args { file, seed, knot }: Args) -> Outcome {
    let name = file.display().to_string();
    let source = read(&file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let story = Story::compile_with(&name, &source, |path| read(&file.with_file_name(path)))?;
    story.warnings().iter().for_each(|warning| eprintln!("{warning}"));

    let mut state = story.start(seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    if let Some(knot) = knot {
        story.jump(&mut state, &knot, &[])?;
    }
    let output = BufWriter::new(io::stdout().lock());
    match play(&story, &mut state, io::stdin().lock(), output, |complaint| eprintln!("{complaint}")) {
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn read(path: &Path) -> io::Result<String> {
    String::from_utf8(fs::read(path)?).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not UTF-8: save the file as UTF-8"))
    })
}
