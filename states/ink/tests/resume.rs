//! Saves that meet an edited story.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use thornwood_ink::{Error, Point, Resumed, State, Step, Story, Value};

use crate::common::{Event, compile, corpus, next_line, read, reloaded, turn, walk};

/// Plays to the line `stop` (to the choices, if it is empty), taking first choices. Then resumes in `edited`.
fn resumed(source: &str, stop: &str, edited: &str) -> (Resumed, Story, State) {
    let story = compile(source);
    let mut state = story.start(0);
    loop {
        match story.advance(&mut state, &mut ()).unwrap() {
            Step::Line(line) if line.text == stop => break,
            Step::Line(_) => {}
            Step::Choices if stop.is_empty() => break,
            Step::Choices => story.choose(&mut state, 0).unwrap(),
            Step::End => panic!("never reached {stop}"),
        }
    }
    let (story, mut state) = (compile(edited), reloaded(&state));
    assert_eq!(story.advance(&mut state, &mut ()), Err(Error::OtherVersion));
    (story.resume(&mut state), story, state)
}

#[track_caller]
fn check(source: &str, stop: &str, edited: &str, point: Point, rest: &[&str]) -> Resumed {
    let (resumed, story, mut state) = resumed(source, stop, edited);
    let rest = rest.iter().map(|line| line.to_string()).collect();
    assert_eq!((resumed.point, turn(&story, &mut state)), (point, rest));
    resumed
}

#[test]
fn a_line_that_still_exists_is_resumed_at() {
    let resumed = check("A\nB\nC", "B", "New\n\n  B # tag\nAlso new\nC", Point::Same, &["Also new", "C"]);
    assert_eq!(resumed.position.unwrap().line, 3);
    check("A\nB #id:b\nC", "B", "A\nReworded #id:b\nC", Point::Same, &["C"]);
    check("* A\n  B", "A", "* A -> k\n  B\n== k\nK\n-> END", Point::Same, &["K"]);
}

#[test]
fn a_lost_line_goes_back_no_further_than_it_must() {
    let source = "VAR gold = 0\nA\n~ gold += 5\nB\n{gold}";
    let resumed = check(source, "B", &source.replace("\nB", "\nReworded"), Point::Earlier, &["Reworded", "5"]);
    assert_eq!(resumed.position.unwrap().line, 3);
    check("* A\n  X\n* B\n  Y\n- Z\nEnd", "Z", "* A\n  X\n* B\n  Y\n- Other\nEnd", Point::Earlier, &["Other", "End"]);
}

#[test]
fn lines_with_the_same_words_are_told_apart() {
    let source = "A\nYes\nB\n* go\n  Yes\n  C";
    check(source, "Yes", &format!("Yes\n{source}"), Point::Same, &["B", "* go"]);
    check(source, "Yes", &source.replacen("Yes\n", "", 1), Point::Earlier, &["B", "* go"]);
}

#[test]
fn knots_may_be_renamed_or_removed() {
    let source = "Top\n-> k ->\nBack\n== k\nA\nB\nC\n->->";
    let resumed = check(source, "B", "Top\n-> k ->\nBack\n== k\nNew\n->->", Point::Earlier, &["New", "Back"]);
    assert_eq!(resumed.knot, "k");
    check(source, "B", "Top\nBack", Point::Earlier, &["Back"]);
    let source = "Top\n-> k\n== k\nA\nB\nC\n-> END";
    check(source, "B", &source.replace('k', "cave"), Point::Moved, &["C"]);
    check(source, "B", "Other", Point::Start, &["Other"]);
}

#[test]
fn tunnels_functions_and_threads_keep_their_callers() {
    let source = "<- t\nBack\n-> DONE\n== t\n-> u(2) ->\n-> DONE\n== u(n)\n{1 + f(n)}\n->->\n\
        == function f(n)\nIn\nStill {n}\n~ return n";
    let edited = source.replace("\n==", "\n// moved\n==").replace("In\n", "Pre\nIn\n").replace("<- t", "New\n<- t");
    check(source, "In", &edited, Point::Same, &["Still 23", "Back"]);
}

#[test]
fn variables_and_counts_carry_over_by_name() {
    let source = "VAR a = 0\nVAR gone = 0\nVAR tuned = 1\nLIST l = x, y\n~ a = 7\n~ gone = 1\n~ l = (x, y)\n\
        - (top) {one|two}\n* First\n* Second\n- Here\n-> top";
    let edited =
        source.replace("VAR gone = 0", "VAR new = 3").replace("~ gone = 1", "").replace("tuned = 1", "tuned = 2");
    let edited = edited.replace("x, y", "w, y").replace("* First", "* Zeroth\n* First");
    let (resumed, story, mut state) = resumed(source, "Here", &edited);
    assert_eq!(resumed.dropped, ["gone", "l.x"]);
    let values = ["a", "new", "tuned"].map(|name| story.variable(&state, name).unwrap());
    assert_eq!(values, [7, 3, 2].map(Value::Int));
    assert_eq!(story.variable(&state, "l"), Ok(Value::List { items: vec!["l.y".into()], origins: vec![] }));
    assert_eq!(turn(&story, &mut state), ["two", "* Zeroth", "* Second"]);
    assert_eq!(story.visits(&state, "top"), Ok(2));
}

#[test]
fn a_new_temporary_variable_gets_its_value() {
    check("VAR v = 2\nA\nB", "A", "VAR v = 2\n~ temp t = v * 3\nA\nB {t}", Point::Same, &["B 6"]);
}

#[test]
fn choices_on_offer_follow_the_edit() {
    let source = "Q\n* {one|two} a\n* b\n* {false} c";
    assert!(!check(source, "", &format!("New\n{source}"), Point::Same, &["* one a", "* b"]).choices_changed);
    let edited = "Q\n* new\n* {one|two} a\n* reworded\n* {false} c";
    assert!(check(source, "", edited, Point::Same, &["* new", "* one a", "* reworded"]).choices_changed);
    check(source, "", "Q\n* x\n* y", Point::Same, &["* x", "* y"]);
    check(source, "", "Q\nNo choices", Point::Earlier, &["No choices"]);
    let (_, story, mut state) = resumed(source, "", edited);
    story.choose(&mut state, 2).unwrap();
    assert_eq!(next_line(&story, &mut state).text, "reworded");
}

#[test]
fn a_running_state_can_be_moved_to_a_reloaded_story() {
    let (old, new) = (compile("A\nB"), compile("A\nC"));
    let mut state = old.start(0);
    next_line(&old, &mut state);
    assert_eq!(new.resume(&mut state).point, Point::Same);
    assert_eq!(turn(&new, &mut state), ["C"]);
}

/// A save in the first format. It must open in every later release.
#[test]
fn a_stored_save_still_opens() {
    let story = compile(include_str!("saves/first.ink"));
    let mut state = story.start(3);
    turn(&story, &mut state);
    story.choose(&mut state, 0).unwrap();
    turn(&story, &mut state);
    let mut stored: State = ron::from_str(include_str!("saves/first.ron")).unwrap();
    assert_eq!(story.resume(&mut stored).point, Point::Same);
    for state in [&mut state, &mut stored] {
        story.choose(state, 0).unwrap();
        assert_eq!(turn(&story, state), ["Take more", "rope, lamp, 7, red.", "* Wait 8"]);
    }
}

#[test]
fn a_damaged_save_never_panics() {
    let story = compile(include_str!("saves/first.ink"));
    let (save, mut rng, mut opened) = (include_str!("saves/first.ron"), Xoshiro256PlusPlus::seed_from_u64(0), 0);
    for _ in 0..3000 {
        let at = rng.random_range(0..save.len());
        let end = (at + rng.random_range(1..200) * usize::from(rng.random_bool(0.5)) + 1).min(save.len());
        let damaged = [&save[..at], ["", "0", "9", "4294967295"][rng.random_range(0..4)], &save[end..]].concat();
        let Ok(mut state) = ron::from_str::<State>(&damaged) else { continue };
        opened += 1;
        for choice in state.choices() {
            _ = (story.translate(choice, |_| None), choice.text.spans().count());
        }
        story.resume(&mut state);
        _ = story.choose(&mut state, 0);
        while let Ok(Step::Line(_)) = story.advance(&mut state, &mut ()) {}
        reloaded(&state);
    }
    assert!(opened > 100);
}

/// The lines of `source` after some edits, each with the number that it had before.
fn edit(source: &str, rng: &mut Xoshiro256PlusPlus) -> Vec<(Option<u32>, String)> {
    let mut lines: Vec<_> = (1..).zip(source.lines()).map(|(number, line)| (Some(number), line.to_string())).collect();
    let is_prose = |line: &str| {
        line.trim_start().starts_with(|c: char| c == '"' || c.is_uppercase())
            && line.contains('.')
            && !line.contains("->")
    };
    let start = lines.iter().position(|line| line.1.starts_with("=== start")).unwrap() + 1;
    for count in 0..rng.random_range(1..150) {
        let at = rng.random_range(start..lines.len());
        let is_choice = lines[at].1.trim_start().starts_with('*') && !lines[at].1.contains('(');
        match rng.random_range(0..5) {
            0 if is_prose(&lines[at].1) => _ = lines.remove(at),
            1 if is_prose(&lines[at].1) => lines[at] = (None, format!("Edit {count}: {}", lines[at].1)),
            2 if is_prose(&lines[at].1) => lines.insert(at, (None, format!("New line {count}."))),
            3 if is_choice => lines[at] = (None, lines[at].1.replacen('[', &format!("[Edit {count} "), 1)),
            4 if is_prose(&lines[at].1) && !lines[at].1.contains('{') => {
                // A copy, a little way off, of a line that a save may stand at.
                let near = (at + 3..lines.len()).find(|&near| is_prose(&lines[near].1)).unwrap_or(at);
                lines.insert(near, (None, lines[at].1.clone()));
            }
            _ => {}
        }
    }
    // The last knot moves to the front.
    let last = lines.iter().rposition(|line| line.1.starts_with("==")).unwrap();
    let length = lines.len() - last;
    lines[start - 1..].rotate_right(length);
    lines
}

#[test]
#[ignore = "needs the corpus"]
fn the_intercept_resumes_at_every_line_after_random_edits() {
    let source = read(corpus().join("the-intercept/TheIntercept.ink"));
    let (old, old_lines) = (compile(&source), source.lines().collect::<Vec<_>>());
    let (mut same, mut earlier, mut cautious) = (0, 0, 0);
    for seed in 1..=100 {
        let lines = edit(&source, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let new = compile(&lines.iter().map(|line| line.1.as_str()).collect::<Vec<_>>().join("\n"));
        walk(&old, seed, 200, |event, state| {
            let (before, mut moved) = (old.resume(state), reloaded(state));
            let after = new.resume(&mut moved);
            assert!(after.dropped.is_empty());
            assert!(old.variables().all(|name| old.variable(state, name) == new.variable(&moved, name)));
            assert!(old.knots().all(|knot| old.visits(state, knot) == new.visits(&moved, knot)));
            if let (Event::Line(_), Some(was), Some(now)) = (event, before.position, after.position) {
                let (origin, text) = &lines[now.line as usize - 1];
                let context = format!("seed {seed}: from line {} to {origin:?}, {text:?}", was.line);
                if after.point == Point::Same {
                    assert!(origin.map_or(text == old_lines[was.line as usize - 1], |it| it == was.line), "{context}");
                    same += 1;
                } else {
                    assert!(after.point == Point::Earlier && after.knot == before.knot, "{context}");
                    assert!(origin.is_none_or(|origin| origin <= was.line), "{context}");
                    earlier += 1;
                    cautious += usize::from(lines.iter().any(|line| line.0 == Some(was.line)));
                }
            }
            // Wherever it stands, the story must play on from there.
            for _ in 0..20 {
                if new.advance(&mut moved, &mut ()).unwrap() == Step::Choices {
                    new.choose(&mut moved, 0).unwrap();
                }
            }
        });
    }
    println!("{same} at the same line and {earlier} earlier, of which {cautious} needlessly");
    assert!(same > 5000 && earlier > 20 && cautious == 0);
}
