//! Finds the lines that a script's PO files lack, or translate from other words.

use std::collections::HashMap;

use thornwood_core::assets::fold_name;
use thornwood_core::{Error, Name, Place};
use thornwood_stack::playtest::{Checker, Severity};

use super::export::{FUZZY, messages_of};
use super::{Translation, po};
use crate::Script;
use crate::script::{companion, place_in};

/// How many missing translations of one file are listed one by one.
const MOST_LISTED: usize = 10;

/// The name of every PO file, folded and as it is, in order.
#[derive(Default)]
struct PoFiles(Option<Vec<(String, String)>>);

/// Checks the translations of `script`, and hands `check_line` each one's language, id, words and place.
pub(crate) fn check(
    checker: &mut Checker,
    name: Name,
    script: &Script,
    mut check_line: impl FnMut(&mut Checker, &str, &str, &str, Place),
) {
    let (files, translations) = (checker.assets().files().clone(), translations_of(checker, name));
    let general = |language: &str| language.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    for language in checker.survey.languages.clone() {
        let is_wanted = |other: &str| general(other) == general(&language);
        if !is_wanted(checker.language()) && !translations.iter().any(|(other, _)| is_wanted(other)) {
            let file = Translation::file_of(&name, &language);
            let fault = Error::new(format!("the game offers the language `{language}`, but there is no `{file}`"));
            let help = format!("write it with `thornwood translate {name} {language}`");
            checker.report(Severity::Warning, fault.help(help).at(Place::start(name.as_str())));
        }
    }
    for (language, file) in translations {
        let parsed = files.text(&file).and_then(|text| po::parse(&file, &text));
        let Some(given) = checker.ok(parsed) else { continue };
        let given: HashMap<_, _> = given.iter().filter(|it| !it.obsolete).map(|it| (&it.context, it)).collect();
        let update = format!("run `thornwood translate {name} {language}`, and translate it");
        let mut missing = Vec::new();
        for wanted in messages_of(script) {
            let (id, words) = (wanted.context.as_deref().unwrap_or_default(), &wanted.source);
            let message = given.get(&wanted.context);
            let in_file = Place { column: 1, ..Place::line(&file, message.map_or(1, |message| message.line)) };
            let unlisted = script.story.entry(id).filter(|_| message.is_none());
            let place = unlisted.map_or(in_file, |entry| place_in(name, &entry.position));
            let Some(message) = message.filter(|message| !message.translation.trim().is_empty()) else {
                let fault = Error::new(format!("no translation into {language} of \"{words:.60}\""));
                missing.push(
                    if message.is_some() { fault.help("fill in its `msgstr`") } else { fault.help(&update) }.at(place),
                );
                continue;
            };
            if message.source != *words || message.flags.iter().any(|flag| flag == FUZZY) {
                let fault = Error::new(format!("the translation of \"{words:.60}\" was made from other words"));
                let help = "review it, and take away its `fuzzy` mark";
                checker.report(
                    Severity::Warning,
                    fault.help(if message.source == *words { help } else { &update }).at(place.clone()),
                );
            }
            check_line(checker, &language, id, &message.translation, place);
        }
        if missing.len() > MOST_LISTED + 1 {
            let fault =
                Error::new(format!("{} more lines have no translation into {language}", missing.len() - MOST_LISTED));
            let place = missing[MOST_LISTED].place().cloned();
            missing.splice(MOST_LISTED.., [fault.help(&update).moved(place)]);
        }
        missing.into_iter().for_each(|fault| checker.report(Severity::Warning, fault));
    }
}

/// The language and the file of each translation of a script.
fn translations_of(checker: &mut Checker, script: Name) -> Vec<(String, String)> {
    let files = checker.assets().files().clone();
    let all = checker.memory.get::<PoFiles>().0.get_or_insert_with(|| {
        let mut names: Vec<_> = files.names().into_iter().map(|name| (fold_name(&name), name)).collect();
        names.retain(|(lower, _)| lower.ends_with(".po"));
        names.sort_unstable();
        names
    });
    let start = fold_name(&companion(&script, ""));
    let own = all[all.partition_point(|(lower, _)| *lower < start)..].iter();
    let languages = own.map_while(|(lower, name)| Some((lower.strip_prefix(&start)?.strip_suffix(".po"), name)));
    languages.filter_map(|(tag, name)| Some((tag.filter(|tag| !tag.contains('.'))?.to_owned(), name.clone()))).collect()
}
