//! The language, where the corpus says little. The expected text is what inkjs gives, unless a test says otherwise.

use thornwood_ink::{Story, terminal};

use crate::common::{compile, next_line, turn};

/// The first turn of a story.
fn opening(source: &str) -> Vec<String> {
    let story = compile(source);
    turn(&story, &mut story.start(1))
}

fn transcript(source: &str, input: &str) -> (String, usize) {
    let (story, mut output, mut complaints) = (compile(source), Vec::new(), 0);
    terminal::play(&story, &mut story.start(0), input.as_bytes(), &mut output, |_| complaints += 1).unwrap();
    (String::from_utf8(output).unwrap(), complaints)
}

#[test]
fn names_and_text_may_be_in_any_script() {
    let source = "VAR 名前 = \"さくら\"\n-> начало\n== начало\n{名前}。<>\né\u{3000}\n* (चुनाव) [🌲] -> END";
    assert_eq!(opening(source), ["さくら。é\u{3000}", "* 🌲"]);
}

#[test]
fn glue_reaches_back_over_logic_and_diverts() {
    assert_eq!(opening("VAR x = 0\nOne\n~ x++\n-> on\n== on\n<>, two {x}.\n-> END"), ["One, two 1."]);
}

#[test]
fn operators_bind_as_inkles_do() {
    assert_eq!(opening("{7 * 3 / 2} {true or true and false} {-7 / 2} {-7 % 3} {10 - 2 - 3}"), ["7 false -4 -1 5"]);
}

/// These follow the language's documentation and ink-proof. inkjs has only one kind of number.
#[test]
fn fractions_are_single_precision() {
    assert_eq!(opening("{2 / 3.0} {INT(-4.8)} {FLOOR(-4.8)} {POW(2, 0.5)} {-0.0}"), ["0.6666667 -4 -5 1.4142135 0"]);
}

#[test]
fn a_divert_through_a_variable_counts_only_its_target() {
    assert_eq!(opening("VAR d = -> k.s\n-> d\n== k\n= s\n{k} {s}\n{s < 2: -> d}\n-> END"), ["0 1", "0 2"]);
}

#[test]
fn going_to_a_gather_visits_an_empty_one_above_it() {
    assert_eq!(opening("- (a)\n- (b)\n{a} {b}\n{b < 2: -> b}"), ["1 1", "2 2"]);
}

#[test]
fn a_byte_order_mark_and_line_ends_change_nothing() {
    let source = "VAR x = 1 // note\n-> k\n== k ==\nA {x} # tag\n{x:\n- 1: one\n}\n* go [on]\n-> END\n";
    let (plain, windows) = (compile(source), compile(&format!("\u{feff}{}", source.replace('\n', "\r\n"))));
    assert_eq!(plain.entries().collect::<Vec<_>>(), windows.entries().collect::<Vec<_>>());
    // Even the same version, so a state of one fits the other.
    assert_eq!(turn(&windows, &mut plain.start(0)), ["A 1", "one", "* go on"]);
}

#[test]
fn includes_are_read_through_the_callback() {
    let read = |path: &str| match path {
        "act/one.ink" => Ok("INCLUDE vars.ink\nFirst.\n== one\nOne {x}.\n-> END".to_string()),
        "vars.ink" => Ok("\u{feff}VAR x = 3".to_string()),
        _ => Err("no such file"),
    };
    let story = Story::compile_with("main.ink", "INCLUDE act\\one.ink \nSecond.\n-> one", read).unwrap();
    assert_eq!(turn(&story, &mut story.start(0)), ["First.", "Second.", "One 3."]);
}

#[test]
fn chance_comes_from_the_seed() {
    let story =
        compile("LIST l = (a), (b), (c)\n- (top)\n{RANDOM(-1, 1)} {~x|y|z} {LIST_RANDOM(l)}\n{top < 60: -> top}");
    let play = |seed| turn(&story, &mut story.start(seed));
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
    let lines = play(1);
    let column = |lines: &[String], index| {
        let words: std::collections::BTreeSet<_> = lines.iter().map(|it| it.split(' ').nth(index).unwrap()).collect();
        words.into_iter().collect::<Vec<_>>().join(" ")
    };
    assert_eq!([column(&lines, 0), column(&lines, 2)], ["-1 0 1", "a b c"]);
    assert!(lines.chunks(3).all(|round| column(round, 1) == "x y z"), "a shuffle deals every branch in each round");
}

#[test]
fn seed_random_overrides_the_seed() {
    let story = compile("~ SEED_RANDOM(5)\n{RANDOM(1, 1000000)} {~a|b|c|d|e}");
    assert_eq!(next_line(&story, &mut story.start(1)), next_line(&story, &mut story.start(2)));
}

#[test]
fn shuffles_can_stop_or_run_out() {
    let lines = opening("- (top)\n{shuffle stopping: a|a|end} {shuffle once: b|b}\n{top < 4: -> top}");
    assert_eq!(lines, ["a b", "a b", "end", "end"]);
}

#[test]
fn the_terminal_stops_at_the_end_of_input_and_asks_again_after_a_slip() {
    let source = "Hi # a # b\n* x\n* y\n- * z";
    assert_eq!(transcript(source, ""), ("Hi\n# tags: a, b\n\n1: x\n2: y\n?> \n".into(), 0));
    let (output, complaints) = transcript(source, "0\nthree\n\n 2\r\n");
    assert_eq!((output.as_str(), complaints), ("Hi\n# tags: a, b\n\n1: x\n2: y\n?> y\n\n1: z\n?> \n", 2));
}

#[test]
fn a_deeper_gather_runs_on_into_the_next_choices() {
    assert_eq!(opening("- a\n- - b\n* c\n- d"), ["a", "b", "* c"]);
}
