//! Public stories, against their recorded play-throughs.

use std::fs;

use thornwood_ink::{State, terminal};

use crate::common::{Event, corpus, load, read, reloaded, walk};

#[test]
#[ignore = "needs the corpus"]
fn ink_proof() {
    let (mut cases, mut wrong) = (0, Vec::new());
    for case in fs::read_dir(corpus().join("ink-proof/ink")).unwrap().map(|entry| entry.unwrap().path()) {
        if read(case.join("metadata.json")).contains("\"hide\"") {
            continue;
        }
        let (story, input, mut output) = (load(&case.join("story.ink")), read(case.join("input.txt")), Vec::new());
        let outcome = terminal::play(&story, &mut story.start(0), input.as_bytes(), &mut output, |it| panic!("{it}"));
        let output = String::from_utf8(output).unwrap();
        if outcome.is_err() || output != read(case.join("transcript.txt")) {
            wrong.push(format!("{}: {outcome:?}\n{output}", case.display()));
        }
        cases += 1;
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(cases, 130);
}

fn check_walks(after_each: fn(&mut State)) {
    let files = ["the-intercept", "ink-library"].into_iter().flat_map(|it| fs::read_dir(corpus().join(it)).unwrap());
    let mut stories = 0;
    for path in files.map(|entry| entry.unwrap().path()) {
        let Some(stem) = path.to_str().unwrap().strip_suffix(".walks.jsonl") else { continue };
        let story = load(format!("{stem}.ink").as_ref());
        for (seed, expected) in (1..).zip(read(&path).lines()) {
            let mut met = Vec::new();
            walk(&story, seed, 200, |event, state| {
                match event {
                    Event::Line(line) | Event::Choice(line) if line.text.is_empty() => {}
                    Event::Line(line) => met.push(line.text.trim().to_string()),
                    Event::Choice(line) => met.push(format!("* {}", line.text)),
                    Event::Error => panic!("{stem} failed with seed {seed}"),
                }
                after_each(state);
            });
            assert_eq!(met, serde_json::from_str::<Vec<String>>(expected).unwrap(), "{stem}, seed {seed}");
        }
        stories += 1;
    }
    assert_eq!(stories, 5);
}

#[test]
#[ignore = "needs the corpus"]
fn walks() {
    check_walks(|_| {});
}

#[test]
#[ignore = "needs the corpus"]
fn walks_with_a_save_and_restore_after_each_line() {
    check_walks(|state| *state = reloaded(state));
}

#[test]
#[ignore = "needs the corpus"]
fn the_intercept_is_rebuilt_from_its_templates() {
    let story = load(&corpus().join("the-intercept/TheIntercept.ink"));
    assert!(story.warnings().is_empty(), "{:?}", story.warnings());
    for seed in 1..=100 {
        walk(&story, seed, 200, |event, _| {
            let (Event::Line(line) | Event::Choice(line)) = event else { panic!("seed {seed} failed") };
            assert!(story.entry(line.id.as_ref().unwrap()).is_some());
            let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert_eq!(words(&story.translate(line, |_| None).unwrap()), words(&line.text));
        });
    }
}
