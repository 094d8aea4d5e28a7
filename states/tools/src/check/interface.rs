//! Checks the game's interface strings, and whether its first screen holds its text in each language.

use std::collections::BTreeMap;

use thornwood_core::strings::language_of;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_stack::playtest::{Checker, Project, Severity};

/// One string of a Fluent file.
struct Message {
    text: String,
    place: Place,
}

/// The game's own strings, by language and then by name.
type Messages = BTreeMap<String, BTreeMap<String, Message>>;

pub(super) fn check(checker: &mut Checker, project: &Project, described: &BTreeMap<String, Place>, has_errors: bool) {
    let (messages, original) = (read_messages(checker), checker.language().to_lowercase());
    let offered = checker.survey.languages.iter().map(|language| language.to_lowercase());
    let mut languages: Vec<String> = offered.chain(messages.keys().cloned()).chain([original.clone()]).collect();
    languages.sort();
    languages.dedup();
    for language in &languages {
        for message in messages.get(language).into_iter().flat_map(BTreeMap::values) {
            checker.check_letters(&message.text, language, || message.place.clone());
        }
        let general = language.split('-').next().unwrap_or_default();
        for (id, message) in messages.get(&original).into_iter().flatten() {
            let has = |language: &str| checker.try_view(|view, _| view.strings.in_language(language, id)).is_some();
            if ![language, general].into_iter().any(has)
                && !messages.get(language).is_some_and(|it| it.contains_key(id))
            {
                let fault = Error::new(format!("the string `{id}` has no translation into {language}"));
                let help = format!("add a line `{id} = ..` to strings/{language}.ftl");
                checker.report(Severity::Warning, fault.help(help).at(message.place.clone()));
            }
        }
        let place_of = |text: &str| {
            let string = messages.get(language).into_iter().flat_map(BTreeMap::values).find(|it| it.text == text);
            string.map(|message| message.place.clone()).or_else(|| described.get(text).cloned())
        };
        // If the first state fails in a game with errors, one of those has said why.
        let shown = check_first_screen(checker, project, language, place_of);
        if !has_errors {
            checker.ok(shown);
        }
    }
}

fn read_messages(checker: &Checker) -> Messages {
    let (files, mut messages) = (checker.assets().files(), Messages::new());
    for file in files.names() {
        let Some(language) = language_of(&file) else { continue };
        let text = files.text(&file).unwrap_or_default();
        let own = messages.entry(language.replace('_', "-")).or_default();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.starts_with(char::is_alphabetic)) {
            if let Some((id, text)) = line.split_once('=') {
                let place = Place { file: file.clone(), line: number, column: 1 };
                own.insert(id.trim().to_owned(), Message { text: text.trim().to_owned(), place });
            }
        }
    }
    messages
}

fn check_first_screen(
    checker: &mut Checker,
    project: &Project,
    language: &str,
    place_of: impl Fn(&str) -> Option<Place>,
) -> Result<()> {
    let mut runner = project.start(0)?;
    runner.change_settings(|settings| settings.language = Some(Name::new(language)))?;
    // A menu may need a tick to hear of the saves, and another for its fonts.
    for _ in 0..2 {
        runner.step()?;
        runner.game.assets().finish_loading();
    }
    for widget in runner.widgets() {
        for (text, _) in &widget.texts {
            let Some(place) = place_of(text) else { continue };
            // The letters of strings have been checked in their files.
            if language_of(&place.file).is_none() {
                checker.check_letters(text, checker.language(), || place.clone());
            }
            if widget.overflows {
                let fault = Error::new("this text overflows its place on the first screen").help("shorten it");
                checker.report(Severity::Warning, fault.at(place));
            }
        }
    }
    let unplaced = runner.game.assets().take_errors().into_iter().find(|fault| fault.place().is_none());
    unplaced.map_or(Ok(()), Err)
}
