//! Plays a route again from the start: to write its replay, or to make sure that a loop has no way out.

use std::collections::BTreeSet;
use std::path::Path;

use thornwood_core::ecs::GameRng;
use thornwood_core::input::Controls;
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_core::{Error, Result};
use thornwood_stack::Runner;
use thornwood_stack::playtest::{Bot, Project, Sighting};

use super::leg::{self, End, Leg, Watch};
use super::search::{Route, Search};

/// How many ticks a replay stays on each of its last lines, so that they can be read.
const DWELL: u64 = 100;
/// How many lines that is.
const LAST_LINES: usize = 4;
/// How many choices a loop must hold the bot for. A counter or a lucky roll has let it out by then.
const LAPS: usize = 500;
/// How many loops are looked into.
const MOST_LOOPS: usize = 30;

/// Plays on from a fork as the search did, which had restored a snapshot of it.
fn take(project: &Project, runner: &mut Runner, bot: &mut Bot, pick: usize, watch: Watch) -> Result<Leg> {
    let snapshot = runner.game.snapshot()?;
    runner.game.restore(&snapshot)?;
    bot.pick = Some(pick);
    Ok(leg::play(runner, bot, project.plays_itself(), None, watch))
}

/// Plays a route, and returns its last leg. Only that one is watched.
fn retrace(project: &Project, runner: &mut Runner, bot: &mut Bot, route: &Route, watch: Watch) -> Result<Leg> {
    let mut left = route.picks.len();
    let mut leg = leg::play(runner, bot, project.plays_itself(), None, &mut |it, sight| left > 0 || watch(it, sight));
    for &pick in &route.picks {
        left -= 1;
        leg = take(project, runner, bot, pick, &mut |it, sight| left > 0 || watch(it, sight))?;
    }
    Ok(leg)
}

fn wait(runner: &mut Runner, ticks: u64) {
    let unpressed = Controls::new(runner.controls.bindings.clone());
    let controls = std::mem::replace(&mut runner.controls, unpressed);
    (0..ticks).for_each(|_| _ = runner.follow(&Sighting::default()));
    runner.controls = controls;
}

/// Writes the replay of a route. It hurries and, if it `slows`, dwells on its last lines or those that lead to `error`.
pub(super) fn write_replay(
    project: &Project,
    route: &Route,
    error: Option<&Error>,
    path: &Path,
    slows: bool,
) -> Result<()> {
    // With `Some`, it dwells on the lines up to that one, and stops soon after.
    let record = |last: Option<usize>| -> Result<Leg> {
        let (mut runner, mut lines) = (project.start(route.seed)?, 0);
        runner.record(path)?;
        let leg = retrace(project, &mut runner, &mut Bot::default(), route, &mut |runner, sighting| {
            let Some(last) = last.filter(|_| !sighting.passages.is_empty() && sighting.fork.is_empty()) else {
                return true;
            };
            lines += 1;
            wait(runner, if lines + LAST_LINES > last { DWELL } else { 0 });
            lines <= last
        })?;
        if matches!(leg.end, End::Panicked) {
            // The game that a panic leaves behind may have no checksum, and the replay is written all the same.
            _ = runner.end_recording();
        } else {
            wait(&mut runner, 2 * DWELL);
            runner.end_recording()?;
        }
        Ok(leg)
    };
    let hurried = record(None)?;
    let thrown = error.and_then(|error| hurried.errors.iter().position(|known| known == error));
    let last = thrown.map_or(hurried.ticks_with_lines, |index| hurried.lines_before[index]);
    if slows && last > 0 {
        let slowed = record(Some(last))?;
        // Time may count for something in the game's own rules.
        if thrown.map_or(slowed.lines != hurried.lines, |index| !slowed.errors.contains(&hurried.errors[index])) {
            record(None)?;
        }
    }
    Ok(())
}

/// Walks at random round each loop that the search found no way out of, and adds those that hold to its dead ends.
pub(super) fn confirm_loops(search: &mut Search) -> Result<()> {
    let (project, mut trapped) = (search.project, BTreeSet::new());
    'traps: for trail in search.traps().into_iter().take(MOST_LOOPS) {
        let route = search.route(trail);
        let (mut runner, mut bot, mut rng) = (project.start(route.seed)?, Bot::default(), GameRng::seed_from_u64(0));
        runner.game.skip_marks();
        let mut leg = retrace(project, &mut runner, &mut bot, &route, &mut |_, _| true)?;
        let (mut start, mut ways) = (None, BTreeSet::new());
        for lap in 0..LAPS {
            let End::Fork(fork) = leg.end else { continue 'traps };
            if fork.is_contest || trapped.contains(&fork.fork[0].key) {
                continue 'traps;
            }
            start.get_or_insert_with(|| (fork.fork[0].key.clone(), fork.passages.first().cloned()));
            ways.extend(fork.fork.iter().filter(|_| lap >= LAPS / 2).map(|way| way.key.clone()));
            leg = take(project, &mut runner, &mut bot, rng.random_range(0..fork.fork.len()), &mut |_, _| true)?;
        }
        // A loop that only leads into the trap is not the trap.
        if let Some((_, line)) = start.filter(|(way, _)| ways.contains(way)) {
            let why = Error::new("the choices here only lead round and round");
            search.add_dead_end(trail, why.help("give the loop a way out that is open on this route"), line);
            trapped.extend(ways);
        }
    }
    Ok(())
}
