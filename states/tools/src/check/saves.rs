//! `check --saves-from`: saves all through a released game, and loads each save in today's.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use serde::Serialize;
use thornwood_core::assets::Files;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_stack::Runner;
use thornwood_stack::playtest::{Fit, Passage, Sighting};

use crate::Subject;
use crate::explore::Search;
use crate::words::{Progress, count, quote};

/// How many ticks a loaded game runs, to show that it can.
const TICKS_AFTER: u64 = 2;
/// How many saves that fare alike are named.
const MOST_LISTED: usize = 3;

/// How the saves of an earlier release load.
#[derive(Clone, Debug, Default, Serialize)]
pub struct SaveReport {
    /// How many go on from the very place where they were made.
    pub exact: usize,
    /// Those that go on from somewhere near.
    pub moved: Vec<Misfit>,
    /// Those that do not load, fail at once, or lose their place.
    pub broken: Vec<Misfit>,
    /// How many of the release's lines were never reached, and so not saved at.
    pub unreached: usize,
}

/// A save that does not load as it was.
#[derive(Clone, Debug, Serialize)]
pub struct Misfit {
    /// Where in the release it was made.
    pub at: String,
    /// What becomes of it.
    pub why: String,
}

/// The files of a release: its folder, its Rust package's folder, or its pack.
fn files_of(old: &Path) -> Result<Files> {
    let about = |fault: Error| fault.at(Place::path(old));
    if old.is_file() {
        return Files::in_pack(old).map_err(about);
    }
    old.read_dir().map_err(|cause| about(cause.into()))?;
    let has_game = old.join(crate::GAME_FILE).is_file();
    match (old.join("assets"), old.join("assets.pack")) {
        (folder, _) if folder.is_dir() && !has_game => Ok(Files::in_folder(folder)),
        (_, pack) if pack.is_file() && !has_game => Ok(Files::in_pack(pack).map_err(about)?),
        _ => Ok(Files::in_folder(old)),
    }
}

/// Plays the release in `old` for up to `limit`, saves at each line, choice and battle, and loads each save in `subject`.
pub fn check_saves(subject: &Subject, old: &Path, limit: Duration) -> Result<SaveReport> {
    let in_release = |fault: Error| Error::new(format!("the release in {} cannot be played: {fault}", old.display()));
    let project = subject.project_over(files_of(old)?).map_err(in_release)?;
    let mut checker = project.checker().map_err(in_release)?;
    let mut passages = HashMap::<(Name, String), Passage>::new();
    let (mut search, mut new) = (Search::new(&project, 0).map_err(in_release)?, subject.project()?.blank()?);
    new.game.keep_assets();
    let (mut report, mut saved, mut scripts) = (SaveReport::default(), HashSet::new(), HashSet::new());
    let (mut progress, deadline) = (Progress::new(), Instant::now() + limit);
    // The lines of the scripts that have begun, and that have not been on the screen.
    let unseen = RefCell::new(HashSet::new());
    let mut watch = |runner: &mut Runner, sighting: &Sighting| {
        let (line, ways) = (sighting.passages.first(), sighting.fork.iter().map(|way| way.key.clone()));
        if line.is_none() && sighting.fork.is_empty() || !saved.insert((line.cloned(), Vec::from_iter(ways))) {
            return true;
        }
        if let Some((script, _)) = line.filter(|(script, _)| scripts.insert(*script)) {
            checker.check_file(script);
            unseen.borrow_mut().extend(checker.survey.passages.iter().map(|it| (*script, it.id.clone())));
            passages.extend(checker.survey.passages.drain(..).map(|it| ((*script, it.id.clone()), it)));
        }
        sighting.passages.iter().for_each(|line| _ = unseen.borrow_mut().remove(line));
        let at = match line.and_then(|line| passages.get(line)) {
            Some(passage) => format!("{} {}", passage.place, quote(&passage.text)),
            None => sighting
                .fork
                .first()
                .map_or("a line".into(), |way| way.key.split(": ").next().unwrap_or_default().into()),
        };
        match runner.save_file().and_then(|file| load(&mut new, &file)) {
            Ok(None) => report.exact += 1,
            Ok(Some(Fit::Moved(why))) => report.moved.push(Misfit { at, why }),
            Ok(Some(Fit::Broken(why))) => report.broken.push(Misfit { at, why }),
            Err(fault) => report.broken.push(Misfit { at, why: subject.placed(fault).to_string() }),
        }
        progress.show(|| format!("saved and loaded at {}", count(saved.len(), "place")));
        true
    };
    while search.step(deadline, &mut watch).map_err(in_release)? {
        if search.has_taken_every_way() && unseen.borrow().is_empty() {
            break;
        }
    }
    report.unreached = unseen.borrow().iter().filter(|line| !search.seen.contains(line)).count();
    Ok(report)
}

/// Loads a save and plays on for a moment. Returns the worst of how its states stand.
fn load(runner: &mut Runner, file: &[u8]) -> Result<Option<Fit>> {
    runner.game.assets().take_errors();
    runner.load_file(file)?;
    let fit = runner.fits()?.into_iter().max_by_key(|fit| matches!(fit, Fit::Broken(_)));
    runner.game.handles()?.into_iter().try_for_each(|handle| runner.game.assets().check(handle))?;
    (0..TICKS_AFTER).try_for_each(|_| runner.follow(&Sighting::default()))?;
    runner.game.assets().take_errors().into_iter().next().map_or(Ok(fit), Err)
}

impl fmt::Display for SaveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (verdict, misfits) in [("broken", &self.broken), ("moved", &self.moved)] {
            let mut alike = BTreeMap::<&str, Vec<&str>>::new();
            misfits.iter().for_each(|misfit| alike.entry(&misfit.why).or_default().push(&misfit.at));
            for (why, places) in alike {
                writeln!(f, "{verdict}: {}: {why}", count(places.len(), "save"))?;
                places.iter().take(MOST_LISTED).try_for_each(|at| writeln!(f, "      made at {at}"))?;
                if places.len() > MOST_LISTED {
                    writeln!(f, "      and {} more", places.len() - MOST_LISTED)?;
                }
                writeln!(f)?;
            }
        }
        let (exact, moved, broken) = (self.exact, self.moved.len(), self.broken.len());
        let all = count(exact + moved + broken, "save");
        write!(f, "Of {all} from the release: {exact} exact, {moved} moved, {broken} broken.")?;
        if self.unreached > 0 {
            write!(f, " No save was made at {} that the bot did not reach.", count(self.unreached, "line"))?;
        }
        Ok(())
    }
}
