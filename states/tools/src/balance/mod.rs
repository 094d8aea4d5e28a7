//! `explore --battle`: fights one battle many times, on every core.

mod page;
mod tally;

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::time::Instant;

use thornwood_core::assets::fold_name;
use thornwood_core::data::to_ron;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_stack::playtest::{Bot, Project, Sighting, Survey, Trial};
use thornwood_stack::{Next, Runner};

use self::tally::Tally;
use crate::explore::{ExploreArgs, Search};
use crate::words::{Progress, count, print};
use crate::{Subject, check};

pub(crate) fn run(subject: &Subject, name: &str, args: &ExploreArgs, out: &Path) -> Result<()> {
    let (project, file) = (subject.project()?, find(subject, &check::survey(subject)?, name)?);
    let arrival =
        if args.fresh { None } else { arrive(&project, file, args).map_err(|fault| subject.placed(fault))? };
    let (trial, army) = match arrival {
        Some(arrival) => arrival,
        None => {
            let why = if args.fresh { "" } else { "The bot did not get as far as this battle. " };
            let trial = fresh(&project, file).map_err(|fault| subject.placed(fault))?;
            (trial, format!("{why}The units are as its plan has them."))
        }
    };
    let (began, threads) = (Instant::now(), std::thread::available_parallelism().map_or(1, usize::from));
    let tally = fight(&trial, args.seed, args.runs, threads)?;
    let took =
        format!("{} on {} in {:.1} s", count(tally.runs, "run"), count(threads, "core"), began.elapsed().as_secs_f64());
    let path = out.join(format!("{}.html", stem(&file).replace(|letter: char| !letter.is_alphanumeric(), "-")));
    let written = std::fs::create_dir_all(out)
        .and_then(|()| std::fs::write(&path, page::write(project.title(), &trial, &tally, &army)));
    print(format!("{}: {took}, with the AI on every side.\n{army}\n\n{tally}", subject.path_of(&file)));
    written.map_err(|cause| Error::from(cause).at(Place::path(&path)))?;
    print(format!("\nCharts and a heat map: {}", path.display()));
    Ok(())
}

fn stem(file: &str) -> &str {
    Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or(file)
}

/// The battle that `name` means: its file's name with or without its folders and its ending.
fn find(subject: &Subject, survey: &Survey, name: &str) -> Result<Name> {
    let wanted = fold_name(&name.replace('\\', "/"));
    let wanted = format!("/{}.ron", wanted.trim_start_matches("./").trim_end_matches(".ron"));
    let matches =
        |file: &&Name| fold_name(&format!("/{}", subject.path_of(file)).replace('\\', "/")).ends_with(&wanted);
    match Vec::from_iter(survey.battles.iter().filter(matches))[..] {
        [only] => Ok(*only),
        [] if survey.battles.is_empty() => Err(Error::new("this game has no battle")),
        [] => Err(Error::unknown("battle", name, survey.battles.iter().map(|file| stem(file)))),
        [a, b, ..] => Err(Error::new(format!("`{name}` could be `{a}` or `{b}`")).help("name its folder too")),
    }
}

fn trial_of(runner: &mut Runner) -> Result<Option<Trial>> {
    let (mut bot, mut sighting) = (Bot::default(), Sighting::default());
    bot.wants_trial = true;
    runner.scout(&mut bot, &mut sighting).map(|()| sighting.trial)
}

/// The battle as the game first comes to it, and a sentence on how that was.
fn arrive(project: &Project, file: Name, args: &ExploreArgs) -> Result<Option<(Trial, String)>> {
    let (mut search, mut progress, mut found) = (Search::new(project, args.seed)?, Progress::new(), None);
    let mut watch = |runner: &mut Runner, sighting: &Sighting| {
        progress.show(|| format!("playing up to {file}"));
        if sighting.is_contest && !sighting.fork.is_empty() {
            found = trial_of(runner).ok().flatten().filter(|trial| fold_name(&trial.name) == fold_name(&file));
        }
        found.is_none()
    };
    let deadline = Instant::now() + args.seconds;
    while search.step(deadline, &mut watch)? {}
    let Some(trial) = found else { return Ok(None) };
    let story = search.route(search.trail()).story;
    let after =
        if story.is_empty() { "with no choice before it".into() } else { format!("after: {}", story.join(" > ")) };
    Ok(Some((trial, format!("The army is as it arrived {after}"))))
}

fn fresh(project: &Project, file: Name) -> Result<Trial> {
    let mut runner = project.blank()?;
    runner.game.go(Next::push_named("battle", &format!("(plan: {})", to_ron(&file)?)))?;
    trial_of(&mut runner)?.ok_or_else(|| Error::new("the game's state `battle` offers no trial"))
}

/// Each run has a seed of its own, and the tally does not depend on their order, so any number of threads agree.
fn fight(trial: &Trial, first_seed: u64, runs: u32, threads: usize) -> Result<Tally> {
    let (next, mut tally, mut progress) = (&AtomicU32::new(0), Tally::default(), Progress::new());
    std::thread::scope(|scope| {
        let (sender, bouts) = mpsc::channel();
        let spawn = |_| {
            let (fighter, sender) = ((trial.fighter)(), sender.clone());
            scope.spawn(move || {
                let numbers =
                    std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&run| run < runs);
                numbers.for_each(|run| _ = sender.send(fighter(first_seed.wrapping_add(run.into()))));
            })
        };
        let workers: Vec<_> = (0..threads).map(spawn).collect();
        drop(sender);
        for bout in bouts {
            tally.add(bout);
            progress.show(|| format!("{} of {runs} runs, {:.0}% won", tally.runs, tally.share_of("Victory")));
        }
        let panics = workers.into_iter().filter_map(|worker| worker.join().err()).count();
        if panics == 0 { Ok(()) } else { Err(Error::new("the game's rules panicked in the middle of the battle")) }
    })?;
    Ok(tally)
}
