//! Checks a script as a whole. A script with errors is read as far as it compiles, so that all its faults show at once.

use std::collections::BTreeMap;
use std::sync::Arc;

use thornwood_core::assets::{Handle, relative_to};
use thornwood_core::data::from_ron;
use thornwood_core::{Error, Name, Place};
use thornwood_ink::{self as ink, Externals, Outline};
use thornwood_stack::playtest::{Checker, Severity};

use super::reach::{self, Reach};
use super::{check_wording, lines};
use crate::externals::SharedValues;
use crate::script::{Cast, Script, companion, error_in};

/// The scripts that have been read, by their real names.
#[derive(Default)]
pub(super) struct Scripts(pub BTreeMap<Name, Reach>);

/// Checks a state that plays `script` from `knot`.
pub(crate) fn check_story(checker: &mut Checker, script: Handle<Script>, knot: Option<&str>, is_overlay: bool) {
    let Some(file) = checker.ok(checker.assets().files().locate(&script.name())) else { return };
    let file = Name::new(&file);
    if !checker.memory.get::<Scripts>().0.contains_key(&file) {
        let Some(reach) = read(checker, file) else { return };
        if checker.memory.get::<Scripts>().0.is_empty() {
            checker.at_last(reach::report);
        }
        checker.memory.get::<Scripts>().0.insert(file, reach);
    }
    // Under another spelling it would be loaded again, and its first error told twice.
    if let Ok(read) = checker.assets().get::<Script>(file) {
        checker.assets().stand_in(script, read);
    }
    let started = checker.memory.get::<Scripts>().0.get_mut(&file).map(|reach| reach.start_at(knot, is_overlay));
    checker.ok(started.transpose());
}

/// Checks a script that only the game's code names.
pub(crate) fn check_file(checker: &mut Checker, file: &str) -> bool {
    let is_script = file.to_lowercase().ends_with(".ink");
    if is_script {
        check_story(checker, file.into(), None, false);
    }
    is_script
}

fn read(checker: &mut Checker, file: Name) -> Option<Reach> {
    let files = checker.assets().files().clone();
    let source = checker.ok(files.text(&file))?;
    let Outline { story, faults, sections } =
        ink::Story::outline(&file, &source, |path| files.text(&relative_to(&file, path)?));
    for fault in &faults {
        let severity = if fault.severity == ink::Severity::Error { Severity::Error } else { Severity::Warning };
        checker.report(severity, error_in(file, fault));
    }
    let cast = read_cast(checker, file, &story);
    let has_cast = cast.is_some();
    let script = Arc::new(Script { story, cast: cast.unwrap_or_default(), name: file, version: 0 });
    checker.assets().stand_in(file.into(), script.clone());
    check_externals(checker, &script, Place::start(file.as_str()), &source);
    let reach = Reach::new(file, sections, &faults, checker.survey.passages.len());
    lines::check(checker, file, &script, &reach, has_cast);
    crate::translation::check(checker, file, &script, |checker, language, id, words, place| {
        if let Some(entry) = script.story.entry(id) {
            check_wording(checker, file, &script, &entry, Some((language, words, place)));
        }
    });
    Some(reach.ending_at(checker.survey.passages.len()))
}

/// The cast, or nothing if its file cannot be read.
fn read_cast(checker: &mut Checker, script: Name, story: &ink::Story) -> Option<Cast> {
    let files = checker.assets().files().clone();
    let Some(file) = checker.ok(files.find(&companion(&script, "cast.ron")))? else { return Some(Cast::default()) };
    let (text, start) = (checker.ok(files.text(&file))?, Place::start(&file));
    let mut cast: Cast = checker.ok(from_ron(&text, &start))?;
    let quoted = |word: &str| start.of(&format!("\"{word}\""), &text);
    for picture in cast.pictures() {
        checker.ok(files.locate(picture).map_err(|fault| fault.at(quoted(picture))));
    }
    for (key, speaker) in &cast.speakers {
        let name = speaker.name.as_deref().unwrap_or(key);
        checker.check_letters(name, checker.language(), || quoted(name));
        if let Some(variable) = speaker.variable.as_ref().filter(|name| story.variables().all(|known| known != *name)) {
            checker
                .report(Severity::Error, Error::unknown("variable", variable, story.variables()).at(quoted(variable)));
        }
    }
    Some(cast)
}

fn check_externals(checker: &mut Checker, script: &Script, start: Place, source: &str) {
    let values = Default::default();
    for (name, _, has_fallback) in script.story.externals() {
        if !has_fallback && !SharedValues(&values).provides(name) {
            let fault = Error::new(format!("the game has no external function `{name}`"));
            let help = format!("it has `get` and `set`; write `=== function {name}() ===` for any other");
            checker.report(Severity::Error, fault.help(help).at(start.of(&format!("EXTERNAL {name}"), source)));
        }
    }
}
