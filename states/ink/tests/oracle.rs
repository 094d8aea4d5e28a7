//! Compares play-throughs with those of inkjs, inkle's reference port.
//!
//! `INK_SEEDS=FROM..TO` picks other generated stories than the usual ones.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use thornwood_ink::{Line, Story};

use crate::common::{Event, reloaded, walk};
use crate::generate::story;
use crate::mangle::{mutated, ragged_weave};

const WALKS: u64 = 4;
const CHOICES: usize = 12;

struct Inkjs {
    node: Child,
    answers: BufReader<ChildStdout>,
}

impl Inkjs {
    fn start() -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/oracle/walk.js");
        let mut node = Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(node.stdout.take().unwrap()), node }
    }

    /// How a story plays differently here, if it does. An error if inkjs cannot play it.
    fn difference(&mut self, source: &str) -> Result<Option<String>, String> {
        let story = Story::compile("story.ink", source);
        let diagnostics = story.as_ref().map_or_else(|errors| &errors.0[..], Story::warnings);
        if diagnostics.iter().any(|it| it.message.starts_with("expected a statement")) {
            return Err("inkjs ignores everything after a stray `}` or `|`".into());
        }
        let job = serde_json::json!({ "source": source, "walks": WALKS, "choices": CHOICES });
        writeln!(self.node.stdin.as_ref().unwrap(), "{job}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        let walks: Result<Vec<_>, _> = serde_json::from_str(&answer).expect("run `npm ci` in tests/oracle");
        walks.map(|walks| story.map_or_else(|errors| Some(errors.to_string()), |story| difference(&story, &walks)))
    }

    /// Cuts lines from a story for as long as it still plays differently.
    fn shrink(&mut self, source: &str) -> String {
        let mut lines: Vec<&str> = source.lines().collect();
        for length in [40, 15, 5, 2, 1, 4, 3, 2, 1] {
            let mut end = lines.len();
            while end > 0 {
                let start = end.saturating_sub(length);
                let shorter = [&lines[..start], &lines[end..]].concat();
                let source = shorter.join("\n");
                if Story::compile("", &source).is_ok() && matches!(self.difference(&source), Ok(Some(_))) {
                    (lines, end) = (shorter, start);
                } else {
                    end -= length.div_ceil(4).min(end);
                }
            }
        }
        lines.join("\n")
    }
}

impl Drop for Inkjs {
    fn drop(&mut self) {
        self.node.wait().unwrap();
    }
}

fn ours(story: &Story, seed: u64) -> Vec<String> {
    let show = |line: &Line| line.tags.iter().fold(line.text.to_string(), |shown, tag| format!("{shown} #{tag}"));
    let mut met = Vec::new();
    walk(story, seed, CHOICES, |event, state| {
        met.push(match event {
            Event::Line(line) => show(line),
            Event::Choice(line) => format!("* {}", show(line)),
            Event::Error => "error".into(),
        });
        if seed == 1 {
            *state = reloaded(state);
        }
    });
    met
}

/// How a story plays differently here, if it does.
fn difference(story: &Story, walks: &[Vec<String>]) -> Option<String> {
    (1..).zip(walks).find_map(|(seed, expected)| {
        // An error may cost the half-made line before it. And some that inkjs stops at are harmless here.
        let sure = if expected.last().is_some_and(|last| last == "error") {
            expected.len().saturating_sub(2)
        } else {
            usize::MAX
        };
        let met = ours(story, seed);
        let at = (0..met.len().max(expected.len()).min(sure)).find(|&at| met.get(at) != expected.get(at))?;
        Some(format!("walk {seed}, event {at}: inkjs gives {:?}, but we give {:?}", expected.get(at), met.get(at)))
    })
}

/// Checks the stories that inkjs can play, which must be at least `share` of them.
fn compare(stories: Vec<String>, share: f64) {
    const MOST_SHOWN: usize = 10;
    let (mut inkjs, mut played, mut wrong) = (Inkjs::start(), 0, 0);
    for (index, source) in stories.iter().enumerate() {
        let Ok(difference) = inkjs.difference(source).inspect_err(|why| println!("{index} skipped: {why}")) else {
            continue;
        };
        played += 1;
        wrong += usize::from(difference.is_some());
        if difference.is_some() && wrong <= MOST_SHOWN {
            let short = inkjs.shrink(source);
            println!("{index} differs: {:?}\n{short}\n", inkjs.difference(&short));
        }
    }
    println!("inkjs played {played} of {}", stories.len());
    assert_eq!(wrong, 0);
    assert!(f64::from(played) >= stories.len() as f64 * share);
}

fn oddities() -> Vec<String> {
    include_str!("oracle/oddities.txt").split("\n----\n").map(String::from).collect()
}

fn seeds() -> std::ops::Range<u64> {
    let range = std::env::var("INK_SEEDS").unwrap_or("0..60".into());
    let (from, to) = range.split_once("..").expect("INK_SEEDS is FROM..TO");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
#[ignore = "needs node"]
fn generated_stories() {
    compare(seeds().map(story).collect(), 0.8);
}

#[test]
#[ignore = "needs node"]
fn stories_with_slips() {
    let originals = oddities();
    let slip = |seed: u64| mutated(&originals[seed as usize % originals.len()], seed);
    compare((seeds().start * 10..seeds().end * 10).map(slip).collect(), 0.2);
}

#[test]
#[ignore = "needs node"]
fn odd_but_legal_syntax() {
    compare(oddities(), 1.0);
}

#[test]
#[ignore = "needs node"]
fn ragged_weaves() {
    compare((seeds().start * 10..seeds().end * 10).map(ragged_weave).collect(), 0.9);
}
