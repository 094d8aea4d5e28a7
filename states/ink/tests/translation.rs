//! Ids, templates, and lines shown in another language.

use std::collections::HashMap;

use thornwood_ink::{EntryKind, Id, Span, Step, Story};

use crate::common::{Event, compile, next_line, walk};
use crate::generate;

fn ids(story: &Story) -> HashMap<String, Id> {
    story.entries().map(|entry| (entry.template.to_string(), entry.id.clone())).collect()
}

/// The first turn, with each template that is in `pairs` replaced.
fn translated(source: &str, pairs: &[(&str, &str)]) -> Vec<String> {
    let story = compile(source);
    let ids = ids(&story);
    let table: HashMap<&Id, &str> = pairs.iter().map(|&(from, to)| (&ids[from], to)).collect();
    let (mut state, mut lines) = (story.start(0), Vec::new());
    while let Step::Line(line) = story.advance(&mut state, &mut ()).unwrap() {
        lines.push(line);
    }
    let lines = lines.iter().chain(state.choices());
    lines.map(|line| story.translate(line, |id| table.get(id).copied()).unwrap().to_string()).collect()
}

#[test]
fn entries_are_whole_lines_with_placeholders() {
    let story = compile(
        "VAR n = 2\n== inn\n= bar\n  Ann has {n == 1:a coin|{n} coins} \\{ok\\}. # sad\n\
         * Go[.] home -> END\n* Stay -> END",
    );
    let entries: Vec<_> = story.entries().collect();
    let summary: Vec<_> = entries.iter().map(|it| (it.kind, it.template, it.position.line)).collect();
    let first = (EntryKind::Line, "Ann has {0:a coin|{1} coins} \\{ok\\}.", 4);
    let choices = [(EntryKind::Choice, "Go.", 5), (EntryKind::Line, "Go home <>", 5), (EntryKind::Choice, "Stay", 6)];
    assert_eq!(summary[..4], [&[first], &choices[..]].concat());
    let placeholders: Vec<_> = entries[0].placeholders.iter().map(|it| (it.source, it.branches)).collect();
    assert_eq!(placeholders, [("n == 1", 2), ("n", 0)]);
    assert_eq!((entries[0].knot, entries[0].position.column, &entries[0].tags[..]), ("inn.bar", 3, &["sad"][..]));
}

#[test]
fn ids_survive_other_edits_and_moved_files() {
    let before = compile("== a\nOne.\nTwo {1}.\n* Three\n-> END\n== b\nOne.\n-> END");
    let part = "== a\nNew.\n= s\n    Two  {2}. # loud\n+ {true} Three\n-> END";
    let after = Story::compile_with("main.ink", "INCLUDE a.ink\n== b\nOne.\n-> END", |_| Ok::<_, &str>(part.into()));
    let (before, after) = (ids(&before), ids(&after.unwrap()));
    assert!(before.iter().all(|(template, id)| after[template] == *id), "{before:?} {after:?}");
}

#[test]
fn ids_are_unique_and_never_change() {
    let story = compile("Yes.\nYes.\n== k\nYes.\n* Yes.\n-> END");
    let ids: Vec<_> = story.entries().map(|entry| entry.id.to_string()).collect();
    assert_eq!(ids, ["top-5d4195b07c", "top-5d4195b07c-2", "k-92b9532fe3", "k-92b9532fe3-2"]);
}

#[test]
fn an_id_tag_names_the_line_whatever_its_words() {
    let story = compile("Hello. # id: greet\n# ID:above\nThere.\nAgain. #id:greet\n* Go[!] on # id:go");
    let ids: Vec<_> = story.entries().map(|entry| entry.id.to_string()).collect();
    assert_eq!([&ids[0], &ids[1], &ids[3], &ids[4]], ["greet", "above", "go", "go.echo"]);
    assert!(ids[2].starts_with("top-") && story.warnings()[0].message.contains("already taken"));
    assert_eq!(next_line(&story, &mut story.start(0)).id, Some("greet".into()));
}

#[test]
fn translations_reorder_values_and_branches() {
    let source = "VAR n = 2\nVAR who = \"Ann\"\n{who} has {n == 1:a coin|{n} coins}.\n* [Ask {who}]";
    let pairs = [("{0} has {1:a coin|{2} coins}.", "{1:一枚|{2}枚}を{0}が持つ。"), ("Ask {0}", "{0}に聞く")];
    assert_eq!(translated(source, &pairs), ["2枚をAnnが持つ。", "Annに聞く"]);
}

#[test]
fn glued_lines_and_functions_are_translated_each_in_their_place() {
    let source = "We ran -> on\n== on\nto the {place()} <>\nat once.\n-> END\n== function place\nold mill";
    let pairs = [("We ran <>", "Wir liefen <>"), ("to the {0} <>", "zur {0} <>"), ("old mill", "alten Mühle")];
    assert_eq!(translated(source, &pairs), ["Wir liefen zur alten Mühle at once."]);
}

#[test]
fn a_line_that_a_function_splits_is_translated_in_its_parts() {
    let source = "Before {f()} after.\n== function f\none\ntwo";
    let pairs = [("Before {0} after.", "Avant {0} après."), ("one", "un"), ("two", "deux")];
    assert_eq!(translated(source, &pairs), ["Avant un", "deux après."]);
}

#[test]
fn a_typed_name_stays_a_value() {
    let story = compile("VAR name = \"\"\n[b]{name}[/b] waves.");
    let (mut state, name) = (story.start(0), "[i]{0} #x <> ->");
    story.set_variable(&mut state, "name", name).unwrap();
    let line = next_line(&story, &mut state);
    assert!(line.text.spans().eq([Span::Written("[b]"), Span::Value(name), Span::Written("[/b] waves.")]));
    let french = story.translate(&line, |_| Some("Voici {0} !")).unwrap();
    assert!(french.spans().eq([Span::Written("Voici "), Span::Value(name), Span::Written(" !")]));
}

#[test]
fn a_translation_that_does_not_fit_is_refused() {
    let story = compile("{1} {true:a|b}");
    let (entry, line) = (story.entries().next().unwrap(), next_line(&story, &mut story.start(0)));
    for bad in ["{2}", "{0", "a } b", "a | b", "{1}", "{0:a|b}", "{1:a|b|c}", "{x}", &"{1:".repeat(9999)] {
        assert!(entry.check(bad).is_err() && story.translate(&line, |_| Some(bad)).is_err(), "{bad}");
    }
    assert_eq!(story.translate(&line, |_| Some("\\{{1:\\||}\\}")).unwrap(), "{|}");
}

#[test]
fn generated_lines_are_rebuilt_from_their_templates() {
    let (mut lines, mut wrong) = (0, Vec::new());
    for seed in 1..100 {
        let story = compile(&generate::story(seed));
        walk(&story, seed, 10, |event, _| {
            let (Event::Line(line) | Event::Choice(line)) = event else { return };
            let rebuilt = story.translate(line, |_| None).unwrap();
            let letters = |text: &str| text.split_whitespace().collect::<String>();
            lines += 1;
            if letters(&rebuilt) != letters(&line.text) {
                wrong.push(format!("seed {seed}: {:?} became {:?}", line.text.as_str(), rebuilt.as_str()));
            }
        });
    }
    assert!(wrong.is_empty(), "{} of {lines}:\n{}", wrong.len(), wrong.join("\n"));
}
