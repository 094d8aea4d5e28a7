//! `explore`: plays a game every way that it can.

mod frontier;
mod leg;
mod loops;
mod report;
mod retrace;
mod search;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub use report::Exploration;
pub(crate) use search::Search;
use thornwood_core::Result;

use crate::words::{Progress, count, percent, print};
use crate::{Subject, balance};

/// The arguments of `explore`.
#[derive(clap::Args, Clone, Debug)]
pub struct ExploreArgs {
    /// Search for at most so long. A small game is done sooner
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
    pub(crate) seconds: Duration,
    /// Stop after so many branches, for a report that is the same on every machine
    #[arg(long, value_name = "N", conflicts_with_all = ["battle", "seconds"])]
    branches: Option<u64>,
    /// The first seed for the game's chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// Write replays and pages to this folder [default: .reports among the game's files]
    #[arg(long, value_name = "FOLDER")]
    pub(crate) out: Option<PathBuf>,
    /// Fight only this battle, many times, with the army as it arrives there
    #[arg(long, value_name = "NAME")]
    pub(crate) battle: Option<String>,
    /// How many times to fight it
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "battle")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) runs: u32,
    /// Fight it with the units as its plan has them, and no earlier battle behind them
    #[arg(long, requires = "battle")]
    pub(crate) fresh: bool,
}

/// Where a search starts, and when it stops if it is not done by then.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The first seed for the game's chance.
    pub seed: u64,
    /// How long it may take.
    pub time: Duration,
    /// How many branches it may play. Unlike the time, this gives the same report on every machine.
    pub branches: u64,
}

impl Default for Limits {
    /// No limit that a search would meet.
    fn default() -> Self {
        Self { seed: 0, time: Duration::from_secs(u32::MAX.into()), branches: u64::MAX }
    }
}

/// Reads a length of time from the command line.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e7);
    seconds.map(Duration::from_secs_f64).ok_or("it takes a number of seconds above 0")
}

impl ExploreArgs {
    /// Explores the game and prints the report. The exit status is 1 if there is an error or a dead end.
    pub fn run(self, subject: &Subject) -> Result<ExitCode> {
        let out = self.out.clone().unwrap_or_else(|| subject.reports());
        if let Some(battle) = &self.battle {
            return balance::run(subject, battle, &self, &out).map(|()| ExitCode::SUCCESS);
        }
        let limits = match self.branches {
            Some(branches) => Limits { seed: self.seed, branches, ..Limits::default() },
            None => Limits { seed: self.seed, time: self.seconds, ..Limits::default() },
        };
        let exploration = explore(subject, limits, Some(&out))?;
        print(&exploration);
        Ok(if exploration.faults() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Plays the game, with its progress on standard error, and writes replays to the folder `out`.
pub fn explore(subject: &Subject, limits: Limits, out: Option<&Path>) -> Result<Exploration> {
    let (began, project, survey) = (Instant::now(), subject.project()?, crate::check::survey(subject)?);
    let (mut search, mut progress) = (Search::new(&project, limits.seed)?, Progress::new());
    let mut is_going = true;
    while is_going {
        search.was_halted |= search.legs >= limits.branches;
        let (seen, endings, faults) = (search.seen.len(), search.endings.len(), search.troubles.len());
        is_going = search
            .step(began + limits.time, &mut |_, _| {
                progress.show(|| {
                    let (seconds, share) = (began.elapsed().as_secs(), percent(seen, survey.passages.len()).min(100.0));
                    format!(
                        "{seconds} s: {share:.0}% of lines, {}, {}",
                        count(endings, "ending"),
                        count(faults, "fault")
                    )
                });
                true
            })
            .map_err(|fault| subject.placed(fault))?;
    }
    retrace::confirm_loops(&mut search)?;
    Exploration::new(subject, &search, &survey, began.elapsed(), out, &mut progress)
}
