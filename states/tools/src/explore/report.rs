//! What `explore` prints, and the replays that go with it.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use thornwood_core::{Error, Place, Result};
use thornwood_stack::playtest::{Passage, Severity, Survey};

use super::leg::LineId;
use super::retrace::write_replay;
use super::search::{Find, Search, Trouble};
use crate::Subject;
use crate::check::{Diagnostic, Sources};
use crate::words::{Progress, count, percent, quote};

/// How many replays of each kind are written.
const MOST_REPLAYS: usize = 40;
/// How many stretches of unseen lines are listed.
const MOST_STRETCHES: usize = 20;
/// How many of a route's last steps are listed.
const MOST_STEPS: usize = 12;
const KINDS: [&str; 4] = ["ending", "error", "dead-end", "gave-up"];

/// All that `explore` has found. It prints as the command prints it.
#[derive(Clone, Debug)]
pub struct Exploration {
    /// How many of the story's lines and choices were on the screen.
    pub lines_seen: usize,
    /// Their ids.
    pub seen: BTreeSet<String>,
    /// How many it has.
    pub lines: usize,
    /// How many different endings were reached.
    pub endings: usize,
    faults: usize,
    text: String,
}

struct Writer<'a> {
    subject: &'a Subject,
    search: &'a Search<'a>,
    passages: HashMap<LineId, &'a Passage>,
    out: Option<&'a Path>,
    progress: &'a mut Progress,
    written: HashMap<&'static str, usize>,
    text: String,
}

impl Exploration {
    pub(super) fn new(
        subject: &Subject,
        search: &Search,
        survey: &Survey,
        took: Duration,
        out: Option<&Path>,
        progress: &mut Progress,
    ) -> Result<Self> {
        out.into_iter().try_for_each(clear)?;
        let passages = survey.passages.iter().map(|it| ((it.script, it.id.clone()), it)).collect();
        let mut writer =
            Writer { subject, search, passages, out, progress, written: HashMap::new(), text: String::new() };
        let is_seen = |passage: &&Passage| search.seen.contains(&(passage.script, passage.id.clone()));
        let (lines, lines_seen) = (survey.passages.len(), survey.passages.iter().filter(is_seen).count());
        writer.endings()?;
        let faults = writer.faults()?;
        writer.battles(survey)?;
        writer.gaps(survey, |passage| is_seen(&passage))?;
        let (share, endings) = ((percent(lines_seen, lines) * 10.0).floor() / 10.0, search.endings.len());
        let mut text = writer.text;
        write!(text, "Saw {lines_seen} of {} ({share}%) and {}", count(lines, "line"), count(endings, "ending"))?;
        let (forks, seeds) = (count(search.legs as usize, "branch"), count(search.seeds as usize, "seed"));
        writeln!(text, ", with {}, in {forks} from {seeds} and {:.1} s.", count(faults, "fault"), took.as_secs_f64())?;
        if !writer.written.is_empty() {
            let game = if subject.is_data_only {
                format!("thornwood run {}", subject.path_of("."))
            } else {
                "cargo run --".into()
            };
            writeln!(text, "To watch a replay: {} --replay FILE", game.trim_end_matches("/."))?;
        }
        let seen = survey.passages.iter().filter(is_seen).map(|passage| passage.id.clone()).collect();
        Ok(Self { lines_seen, seen, lines, endings, faults, text })
    }

    /// How many different errors and dead ends were met.
    pub fn faults(&self) -> usize {
        self.faults
    }
}

impl fmt::Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn replay_path(out: &Path, kind: &str, number: usize) -> PathBuf {
    out.join(format!("{kind}-{number}.replay"))
}

/// Makes the folder, and takes out the replays of the last run, which would be mistaken for this one's.
fn clear(out: &Path) -> Result<()> {
    std::fs::create_dir_all(out).map_err(|cause| Error::from(cause).at(Place::path(out)))?;
    for kind in KINDS {
        (1..=MOST_REPLAYS).for_each(|number| _ = std::fs::remove_file(replay_path(out, kind, number)));
    }
    Ok(())
}

impl Writer<'_> {
    fn place(&self, passage: &Passage) -> String {
        format!("{}:{}", self.subject.path_of(&passage.place.file), passage.place.line)
    }

    fn describe(&self, passage: &Passage) -> String {
        let section = if passage.section.is_empty() { String::new() } else { format!(" in `{}`", passage.section) };
        format!("{}{section} {}", self.place(passage), quote(&passage.text))
    }

    /// Says how something was reached, and writes its replay.
    fn route(&mut self, kind: &'static str, find: Find, error: Option<&Error>) -> Result<()> {
        let route = self.search.route(find.trail);
        let skipped = route.story.len().saturating_sub(MOST_STEPS);
        let start = (skipped > 0).then(|| format!("({} earlier)", count(skipped, "choice")));
        let steps: Vec<String> = start.into_iter().chain(route.story[skipped..].iter().cloned()).collect();
        if !steps.is_empty() {
            writeln!(self.text, "      = route: {}", steps.join(" > "))?;
        }
        let number = self.written.get(kind).map_or(1, |written| written + 1);
        if let Some(out) = self.out.filter(|_| number <= MOST_REPLAYS) {
            let path = replay_path(out, kind, number);
            self.progress.show(|| format!("writing {}", path.display()));
            write_replay(self.search.project, &route, error, &path, kind != "ending")?;
            self.written.insert(kind, number);
            writeln!(self.text, "      = replay: {}", path.display())?;
        }
        Ok(())
    }

    fn endings(&mut self) -> Result<()> {
        let passage = |line: &Option<LineId>| self.passages.get(line.as_ref()?).copied();
        let mut endings: Vec<_> = self.search.endings.iter().map(|(line, find)| (passage(line), *find)).collect();
        endings.sort_by_key(|(passage, _)| passage.map(|it| (&it.place.file, it.place.line)));
        writeln!(self.text, "Endings reached{}", if endings.is_empty() { ": none" } else { "" })?;
        for (passage, find) in endings {
            let ending = passage.map_or("The game's end, with no line before it".into(), |it| self.describe(it));
            writeln!(self.text, "  {ending}, {}", count(find.times, "time"))?;
            self.route("ending", find, None)?;
        }
        Ok(writeln!(self.text)?)
    }

    fn faults(&mut self) -> Result<usize> {
        let (mut sources, mut faults) = (Sources::new(), 0);
        for (trouble, find) in &self.search.troubles {
            let (kind, severity, fault, is_thrown) = match trouble {
                Trouble::Error(fault) => ("error", "error", fault.clone(), true),
                Trouble::DeadEnd(fault, line) => {
                    let place = line.as_ref().and_then(|line| self.passages.get(line)).map(|it| it.place.clone());
                    ("dead-end", "dead end", place.into_iter().fold(fault.clone(), Error::at), line.is_none())
                }
                Trouble::Excuse(_) => continue,
            };
            write!(self.text, "{}", Diagnostic::new(self.subject, &mut sources, severity, &fault))?;
            self.route(kind, *find, Some(&fault).filter(|_| is_thrown))?;
            writeln!(self.text)?;
            faults += 1;
        }
        Ok(faults)
    }

    fn battles(&mut self, survey: &Survey) -> Result<()> {
        if survey.battles.is_empty() {
            return Ok(());
        }
        writeln!(self.text, "Battles, some of them lost on purpose")?;
        for battle in &survey.battles {
            let start = format!("{battle}: ");
            let verdicts = self
                .search
                .outcomes
                .iter()
                .filter_map(|(it, times)| Some(format!("{} {times}", it.strip_prefix(&start)?)));
            let verdicts = Some(Vec::from_iter(verdicts).join(", ")).filter(|verdicts| !verdicts.is_empty());
            writeln!(
                self.text,
                "  {}: {}",
                self.subject.path_of(battle),
                verdicts.as_deref().unwrap_or("never fought to its end")
            )?;
        }
        Ok(writeln!(self.text)?)
    }

    /// Says what the search did not cover.
    fn gaps(&mut self, survey: &Survey, is_seen: impl Fn(&Passage) -> bool) -> Result<()> {
        writeln!(self.text, "Not covered")?;
        for ending in survey.passages.iter().filter(|passage| passage.is_last && !is_seen(passage)) {
            writeln!(self.text, "  An ending that was never reached: {}", self.describe(ending))?;
        }
        let alike = |a: &Passage, b: &Passage| (a.script, a.section, is_seen(a)) == (b.script, b.section, is_seen(b));
        let mut stretches: Vec<_> = survey.passages.chunk_by(alike).filter(|lines| !is_seen(&lines[0])).collect();
        stretches.sort_by_key(|lines| std::cmp::Reverse(lines.len()));
        for lines in stretches.iter().take(MOST_STRETCHES) {
            writeln!(self.text, "  {} never seen, from {}", count(lines.len(), "line"), self.describe(&lines[0]))?;
        }
        if let Some(rest) = stretches.get(MOST_STRETCHES..).filter(|rest| !rest.is_empty()) {
            let lines = count(rest.iter().map(|lines| lines.len()).sum(), "more line");
            writeln!(self.text, "  {lines} never seen, in {}", count(rest.len(), "place"))?;
        }
        for (trouble, find) in &self.search.troubles {
            if let Trouble::Excuse(excuse) = trouble {
                writeln!(self.text, "  What follows where {excuse}")?;
                self.route("gave-up", *find, None)?;
            }
        }
        if survey.findings.iter().any(|finding| finding.severity == Severity::Error) {
            writeln!(self.text, "  Whatever lies behind the errors that `check` reports")?;
        }
        let untried = count(self.search.untried(), "branch");
        match (self.search.was_halted, self.search.untried()) {
            (true, _) => writeln!(
                self.text,
                "  The search was stopped with {untried} untried: --seconds or --branches lets it go on"
            )?,
            (false, 1..) => writeln!(self.text, "  {untried} that only mixed earlier choices in new ways")?,
            (false, 0) => {}
        }
        let battles = if survey.battles.is_empty() { "" } else { ", other ways to fight the battles" };
        Ok(writeln!(self.text, "  Other seeds{battles}, typed names, menus, saving and rewinding\n")?)
    }
}
