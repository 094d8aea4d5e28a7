//! Times `check` on the demo and on copies of it, and measures how much of The Intercept `explore` sees. No peer does
//! either. Both use several threads or a deadline, so times are by the clock.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use thornwood::ink::{self, Step};
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;
use thornwood::stack::playtest::Project;
use thornwood::tools::{Limits, Report, Subject, check, explore};

const DEMO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../demo");
/// How many random play-throughs find out which lines can be reached.
const WALKS: u64 = 20_000;

fn main() -> Result<()> {
    if harness::wanted("check") {
        for copies in [1, 10, 100] {
            let package = tempfile::tempdir()?;
            (0..copies).try_for_each(|copy| copy_demo(package.path(), copy))?;
            let app = demo::app().files(Files::in_folder(package.path().join("assets")));
            time_check(&format!("check/demo x{copies}"), || {
                Subject::of(Project::new(app.clone(), thornwood::menus::Title))
            })?;
        }
        for copies in [1, 10, 100] {
            let game = tempfile::tempdir()?;
            write_long_story(game.path(), copies)?;
            time_check(&format!("check/one script x{copies}"), || data_only(game.path()))?;
        }
    }
    if harness::wanted("explore") {
        explore_the_intercept()?;
    }
    Ok(())
}

fn data_only(folder: &Path) -> Result<Subject> {
    Subject::in_folder(folder, |files| Ok(Project::new(thornwood::data_game(files)?, thornwood::menus::Title)))
}

fn time_check(case: &str, subject: impl Fn() -> Result<Subject>) -> Result<()> {
    let once = |_| -> Result<(Duration, Report)> {
        let began = Instant::now();
        let report = check(&subject()?);
        Ok((began.elapsed(), report))
    };
    let start = Instant::now();
    let runs =
        (0..3).take_while(|&run| run == 0 || start.elapsed().as_secs() < 10).map(once).collect::<Result<Vec<_>>>()?;
    let (took, report) = runs.into_iter().min_by_key(|(took, _)| *took).expect("there is at least one");
    assert_eq!(report.errors(), 0, "{report}");
    harness::figure(case, format!("{took:>10.2?}  {} files, {} words", report.files, report.words));
    Ok(())
}

/// Copies the demo into a package. Each copy after the first has a folder of its own, and names only the files in it.
fn copy_demo(package: &Path, copy: usize) -> Result<()> {
    let assets = Files::in_folder(Path::new(DEMO).join("assets"));
    let own = if copy == 0 { String::new() } else { format!("copy{copy}/") };
    let tops: BTreeSet<String> =
        assets.names().iter().filter_map(|name| Some(name.split_inclusive('/').next()?.into())).collect();
    let rename = |text: String| {
        let starts = tops.iter().flat_map(|top| ['"', ' '].map(|before| (before, top)));
        starts.fold(text, |text, (before, top)| text.replace(&format!("{before}{top}"), &format!("{before}{own}{top}")))
    };
    for folder in ["assets", "src", "examples"] {
        let files = Files::in_folder(Path::new(DEMO).join(folder));
        for name in files.names() {
            let (path, bytes) = (package.join(folder).join(&own).join(&name), files.read(&name)?);
            let names_files = [".ron", ".ink", ".rs"].iter().any(|ending| name.ends_with(ending));
            fs::create_dir_all(path.parent().expect("it is in the package"))?;
            fs::write(path, if names_files { rename(String::from_utf8(bytes)?).into_bytes() } else { bytes })?;
        }
    }
    Ok(())
}

/// A game of one script, with about as many words in each of its `copies` parts as The Intercept has.
fn write_long_story(folder: &Path, copies: usize) -> Result<()> {
    let knot = |number: usize| {
        let line =
            |line| format!("Ann: Line {line} of part {number} goes on for long enough that it has to be laid out.\n");
        format!(
            "=== part{number} ===\n{}* [Stay]\n* [Go]\n- -> part{}\n",
            (0..18).map(line).collect::<String>(),
            number + 1
        )
    };
    let knots = 50 * copies;
    let story = format!("-> part0\n{}=== part{knots} ===\n-> END\n", (0..knots).map(knot).collect::<String>());
    fs::write(folder.join("story.cast.ron"), r#"(speakers: {"Ann": ()})"#)?;
    write_game(folder, &story)
}

fn write_game(folder: &Path, story: &str) -> Result<()> {
    fs::write(folder.join("game.ron"), r#"(title: "Story", story: "story.ink")"#)?;
    Ok(fs::write(folder.join("story.ink"), story)?)
}

/// A line counts as reachable if `explore` or any random play-through on the bare Ink runtime shows it.
fn explore_the_intercept() -> Result<()> {
    let source = fs::read_to_string(harness::corpus().join("ink/the-intercept/TheIntercept.ink"))?;
    let game = tempfile::tempdir()?;
    write_game(game.path(), &source)?;
    let explore_for = |seconds| {
        let limits = Limits { time: Duration::from_secs(seconds), ..Limits::default() };
        explore(&data_only(game.path())?, limits, None).map(|explored| (seconds, explored))
    };
    let (explored, story) = ([explore_for(1)?, explore_for(10)?], ink::Story::compile("story.ink", &source)?);
    let mut reachable: BTreeSet<String> = explored.iter().flat_map(|(_, it)| it.seen.clone()).collect();
    let mut note = |line: &ink::Line| {
        let has_words =
            |id: &&ink::Id| story.entry(id).is_some_and(|it| !it.template.replace("<>", "").trim().is_empty());
        let fresh: Vec<_> = line.ids().filter(|id| !reachable.contains(&***id)).filter(has_words).collect();
        reachable.extend(fresh.into_iter().map(|id| id.to_string()));
    };
    let mut rng = thornwood::ecs::GameRng::seed_from_u64(1);
    for walk in 0..WALKS {
        let mut state = story.start(walk);
        loop {
            match story.advance(&mut state, &mut ())? {
                Step::Line(line) => note(&line),
                Step::Choices => {
                    let offered = state.choices().inspect(|choice| note(choice)).count();
                    story.choose(&mut state, rng.random_range(0..offered))?;
                }
                Step::End => break,
            }
        }
    }
    for (seconds, explored) in explored {
        let (seen, all) = (explored.lines_seen, explored.lines);
        let share = 100.0 * seen as f64 / reachable.len() as f64;
        let figure = format!("{share:.1}%  {seen} of {} reachable lines, of {all} in all", reachable.len());
        harness::figure(&format!("explore/intercept {seconds} s"), figure);
    }
    Ok(())
}
