//! `check`: reads a whole game without playing it.

mod interface;
mod media;
mod mend;
mod mentions;
mod report;
mod saves;
mod sweep;

use std::path::PathBuf;
use std::process::ExitCode;

pub use report::Report;
pub(crate) use report::{Diagnostic, Sources};
pub use saves::{Misfit, SaveReport, check_saves};
use thornwood_core::Result;
use thornwood_stack::playtest::{Finding, Severity, Survey};

use self::mend::Mended;
use self::sweep::Sweep;
use crate::Subject;
use crate::explore::seconds;
use crate::words::print;

/// How often the game is read again, with the faults so far mended in memory, to find those behind them.
const MOST_ROUNDS: usize = 50;

/// The arguments of `check`.
#[derive(clap::Args, Clone, Debug)]
pub struct CheckArgs {
    /// Print the report as JSON, for an editor
    #[arg(long)]
    json: bool,
    /// Also save at every line of the released game in this folder or pack, and load each save in this one
    #[arg(long, value_name = "OLD_DIR")]
    saves_from: Option<PathBuf>,
    /// Play the released game for at most so long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds, requires = "saves_from")]
    seconds: std::time::Duration,
}

impl CheckArgs {
    /// Checks the game and prints the report. The exit status is 1 if there is an error or a broken save.
    pub fn run(self, subject: &Subject) -> Result<ExitCode> {
        let mut report = check(subject);
        if let Some(old) = self.saves_from.filter(|_| subject.project().is_ok()) {
            report.saves = Some(check_saves(subject, &old, self.seconds)?);
        }
        print(if self.json { report.to_json() } else { report.to_string() });
        let is_sound = report.errors() == 0 && report.saves.as_ref().is_none_or(|saves| saves.broken.is_empty());
        Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// Reads the whole game, and reports every fault that shows without playing it.
pub fn check(subject: &Subject) -> Report {
    let (mut mended, mut errors) = (Mended::new(subject), Vec::new());
    for round in 1.. {
        let mut sweep = Sweep::run(subject, mended.files(), &errors);
        let mut found = sweep.as_mut().map_or_else(|fault| vec![error(fault.clone())], Sweep::take_findings);
        let mends = round < MOST_ROUNDS && mended.mend(&found);
        found.retain(|finding| !mended.has_caused(&finding.fault, &errors));
        if !mends {
            let has_errors = errors.iter().chain(&found).any(|finding: &Finding| finding.severity == Severity::Error);
            let (survey, files) = sweep.map(|sweep| sweep.finish(has_errors)).unwrap_or_default();
            let findings = [errors, found, survey.findings].concat();
            return Report::new(subject, Survey { findings, ..survey }, files);
        }
        errors.extend(found.into_iter().filter(|finding| finding.severity == Severity::Error));
    }
    unreachable!("the last round mends nothing")
}

/// The game's lines and battles, as far as they can be read.
pub(crate) fn survey(subject: &Subject) -> Result<Survey> {
    Ok(Sweep::run(subject, subject.files.clone(), &[]).map_err(|fault| subject.placed(fault))?.into_survey())
}

fn error(fault: thornwood_core::Error) -> Finding {
    Finding { severity: Severity::Error, fault }
}
