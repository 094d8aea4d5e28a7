//! What writers are told about faults, and that no story can hang or crash the game.

use thornwood_ink::{Diagnostic, Error, Severity, Step, Story};

use crate::common::{Event, compile, next_line, reloaded, walk};
use crate::generate::story;
use crate::mangle::mutated;

fn errors(source: &str) -> Vec<Diagnostic> {
    Story::compile("test.ink", source).expect_err("it should not compile").0
}

/// The error that a story runs into.
fn failure(source: &str) -> Diagnostic {
    let story = compile(source);
    let mut state = story.start(0);
    loop {
        match story.advance(&mut state, &mut ()) {
            Ok(Step::Line(_)) => {}
            Err(Error::Story(diagnostic)) => {
                assert_eq!(story.advance(&mut state, &mut ()), Ok(Step::End));
                return *diagnostic;
            }
            other => panic!("expected an error, but got {other:?}"),
        }
    }
}

#[test]
fn faults_come_together_with_places_and_suggestions() {
    let source = "VAR gold = 1\n-> forset\n== forest\n森 /* é */ {golf}\n~ rase()\n{gold +}\n== forest\n-> END\n\
        == function raise\n~ return";
    assert_eq!(
        Story::compile("test.ink", source).unwrap_err().to_string(),
        "test.ink:2:4: error: unknown divert target `forset`\n  help: did you mean `forest`?\n\
         test.ink:4:12: error: unknown variable `golf`\n  help: did you mean `gold`?\n\
         test.ink:5:1: warning: loose end: the story runs out of content after this\n  \
         help: end with a divert such as `-> END`, `-> DONE` or `->->`, or offer a choice\n\
         test.ink:5:3: error: unknown function `rase`\n  help: did you mean `raise`?\n\
         test.ink:6:8: error: expected a value, but found `}`\n\
         test.ink:7:4: error: duplicate knot `forest`\n  help: rename this or the one at test.ink:3:4"
    );
}

#[test]
fn each_kind_of_fault_is_named() {
    for (source, line, message) in [
        ("-> s\n== k\n= s\n-> END", 1, "did you mean `k.s`?"),
        ("A\n{x:\nB\n== k\n-> END", 2, "never closed"),
        ("-> f\n== function f\n", 1, "is a function"),
        ("~ k()\n== k\n-> END", 1, "is not a function"),
        ("-> k(1)\n== k\n-> END", 1, "takes 0 argument(s)"),
        ("CONST A = 1\n~ A = 2", 2, "cannot change"),
        ("CONST A = B\nCONST B = A", 2, "depends on itself"),
        ("VAR a = 1\nVAR a = 2", 2, "already taken"),
        ("LIST a = x\nLIST b = x\n{x}", 3, "more than one list"),
        ("~ f(1)\n== function f(ref x)\n", 1, "must be given a variable"),
        ("== function f\n* a", 2, "cannot offer choices"),
        ("~ return", 1, "belongs in a function"),
        ("a | b", 1, "write `\\|`"),
        ("{99999999999}", 1, "32 bits"),
    ] {
        let found = errors(source);
        assert!(found.iter().any(|it| it.position.line == line && it.to_string().contains(message)), "{found:?}");
    }
}

#[test]
fn a_loose_end_is_a_warning_and_then_an_error() {
    let source = "-> k\n== k\n* a\n  b\n* c -> END\n== other\nText.";
    let story = compile(source);
    let warnings: Vec<_> = story.warnings().iter().map(|it| (it.severity, it.position.line)).collect();
    assert_eq!(warnings, [(Severity::Warning, 4), (Severity::Warning, 7)]);
    let error = failure("-> k\n== k\nOne.\nTwo.");
    assert_eq!((error.position.line, error.message.as_str()), (4, "the story ran out of content"));
}

#[test]
fn includes_that_cycle_or_are_missing_are_errors() {
    let read = |path: &str| if path == "a.ink" { Ok("\nINCLUDE ./main.ink".to_string()) } else { Err("not found") };
    let errors = Story::compile_with("dir/main.ink", "INCLUDE a.ink\nINCLUDE b.ink", read).unwrap_err().to_string();
    assert!(
        errors.contains("a.ink:2:9: error: the includes form a cycle: main.ink -> a.ink -> ./main.ink"),
        "{errors}"
    );
    assert!(errors.contains("dir/main.ink:2:9: error: cannot include `b.ink`: not found"), "{errors}");
}

#[test]
fn runaway_stories_fail_with_their_line() {
    for (source, line, message) in [
        ("Fine.\n- (a) -> a", 2, "ran on"),
        ("- (a) Again. -> b\n- (b) <> -> a", 1, "1 MiB"),
        ("- (a) {\"\"} <> -> a", 1, "ran on"),
        ("- (a)\nAgain. {true: <- t}\n-> a\n= t\n+ x -> END", 5, "choices"),
        ("- (a) {false: x} {false: y}\n-> a", 2, "ran on"),
        ("{f()}\n== function f\n~ return f()", 3, "nested"),
        ("-> t ->\n== t\n-> t ->", 3, "nested"),
        ("<- t\n== t\n<- t", 3, "nested"),
        ("VAR s = \"ab\"\n- (a)\n~ s = s + s\n-> a", 3, "1 MiB"),
        ("VAR x = 0\nFine.\n{1 / x}", 3, "division by zero"),
        ("{1.5 % 0}", 1, "division by zero"),
        ("LIST l = a\n{l * 2}", 2, "a list and a whole number"),
        ("->->", 1, "not in a tunnel"),
        ("EXTERNAL f()\n~ f()", 2, "no fallback"),
    ] {
        let error = failure(source);
        assert!(error.position.line == line && error.message.contains(message), "{source:?} gave {error}");
    }
}

#[test]
fn a_loop_that_only_prints_fails_too() {
    assert!(failure("- (a) Again.\n-> a").message.contains("a million lines"));
}

#[test]
fn the_line_before_an_error_is_not_lost() {
    let story = compile("Fine.\n~ temp x = 1 / 0");
    assert_eq!(next_line(&story, &mut story.start(0)).text, "Fine.");
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, close: &str| format!("{}x{}", open.repeat(20_000), close.repeat(20_000));
    let weave: String = (1..400).map(|depth| format!("{} a\n", "*".repeat(depth))).collect();
    let constants: String = (0..20_000).map(|n| format!("CONST c{n} = c{}\n", n + 1)).collect();
    let logic = ["(", "-", "not ", "f(", "1 + "].map(|open| format!("~ temp x = {}", nested(open, "")));
    let text =
        [nested("{x:", "}"), nested("{a|", "}"), nested("{x:\n", "\n}"), nested("{\"", "\"|b}"), nested("{", "}")];
    for source in logic.into_iter().chain(text).chain([weave, constants]) {
        assert!(!errors(&source).is_empty());
    }
}

/// `INK_FUZZ=N` runs more than the usual number of rounds.
#[test]
fn mangled_stories_never_panic() {
    let (rounds, mut played) = (std::env::var("INK_FUZZ").map_or(400, |rounds| rounds.parse().unwrap()), 0);
    for seed in 0..rounds {
        let source =
            (0..=seed % 5 / 4 * (seed % 17)).fold(story(seed / 8), |source, pass| mutated(&source, seed * 31 + pass));
        let Ok(story) = Story::compile("fuzz.ink", &source) else { continue };
        played += 1;
        story.entries().for_each(|entry| entry.check(entry.template).unwrap());
        let original = compile(&crate::generate::story(seed / 8));
        let mut saves = 0..if seed % 4 == 0 { 20 } else { 0 };
        walk(&story, seed + 1, 4, |event, state| {
            if let Event::Line(line) | Event::Choice(line) = event {
                story.translate(line, |_| None).unwrap();
            }
            if saves.next().is_some() {
                let mut other = reloaded(state);
                original.resume(&mut other);
                _ = original.advance(&mut other, &mut ());
            }
        });
    }
    assert!(played > rounds / 10);
}
