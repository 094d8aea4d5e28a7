//! Checks each line of a script: its commands by the code that runs them, and its words by the code that lays them out.

use std::collections::HashMap;

use thornwood_core::text::RichText;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_ink::{Entry, EntryKind, Line, Span, Text};
use thornwood_stack::playtest::{Checker, Passage, Severity};

use super::reach::Reach;
use crate::backlog::Said;
use crate::commands::{Kind, kind_of};
use crate::play::{Play, Waiting};
use crate::script::{Cast, Script, place_in};
use crate::stage::Stage;
use crate::textbox::Textbox;
use crate::words::{markup, written_start};

/// Text of fewer bytes than this fits any box, unless it is made larger.
const SURELY_FITS: usize = 60;

/// What stands on the stage at each line that may not fit, by the line's id, if the script is read from top to bottom.
#[derive(Default)]
struct Stages(HashMap<String, Stage>);

/// Checks every line of `script`, and adds those that a player reads to the survey.
pub(super) fn check(checker: &mut Checker, file: Name, script: &Script, reach: &Reach, has_cast: bool) {
    let started = checker.try_rules(|cx| Play::start(cx, file.into(), None));
    let Some(mut play) = checker.ok(started) else { return };
    checker.memory.get::<Stages>().0.clear();
    let (first, mut knot) = (checker.survey.passages.len(), "");
    for entry in script.story.entries() {
        if knot != entry.knot && !reach.leads(std::mem::replace(&mut knot, entry.knot), entry.knot) {
            play.stage = Stage::default();
        }
        let place = place_in(file, &entry.position);
        let samples = entry.samples(entry.template).unwrap_or_default();
        let is_command = |text: &&Text| entry.kind == EntryKind::Line && written_start(text).starts_with('@');
        let tags = entry.tags.iter().filter(|_| entry.kind == EntryKind::Line).map(|tag| (tag_text(tag), true));
        for (text, is_tag) in tags.chain(samples.iter().filter(is_command).map(|text| (text.clone(), false))) {
            // Glue may add words to it, and with no cast no speaker is known.
            let is_whole = has_cast && (is_tag || !entry.template.contains("<>"));
            check_command(checker, &mut play, script, &text, (is_tag, is_whole), &place);
        }
        let Some(words) = samples.iter().filter(|text| !is_command(text)).max_by_key(|text| text.len()) else {
            continue;
        };
        if words.trim().is_empty() {
            continue;
        }
        if entry.kind == EntryKind::Line {
            let speakers = samples.iter().map(|text| check_speaker(&script.cast, written_start(text)));
            if let Some((severity, fault)) = speakers.flatten().next() {
                checker.report(severity, fault.at(place.clone()));
            }
        }
        checker.memory.get::<Stages>().0.insert(entry.id.to_string(), play.stage.clone());
        check_wording(checker, file, script, &entry, None);
        let text = shown(script, words).map_or_else(|_| words.to_string(), |shown| shown.plain().to_owned());
        let (id, section) = (entry.id.to_string(), Name::new(entry.knot));
        checker.survey.passages.push(Passage { script: file, id, place, section, text, is_last: false });
    }
    for section in checker.survey.passages[first..].chunk_by_mut(|a, b| a.section == b.section) {
        for end in reach.section(&section[0].section).into_iter().flat_map(|section| &section.ends) {
            let before = section.iter_mut().take_while(|passage| passage.place.line <= end.line as usize);
            before.last().into_iter().for_each(|passage| passage.is_last = true);
        }
    }
}

/// A tag's source as the story would print it, with whatever is in braces as a value.
fn tag_text(source: &str) -> Text {
    match (source.find('{'), source.rfind('}')) {
        (Some(open), Some(close)) if open < close => {
            let (before, value, after) = (&source[..open], &source[open..=close], &source[close + 1..]);
            [Span::Written(before), Span::Value(value), Span::Written(after)].into_iter().collect()
        }
        _ => [Span::Written(source)].into_iter().collect(),
    }
}

fn check_command(
    checker: &mut Checker,
    play: &mut Play,
    script: &Script,
    text: &Text,
    (is_tag, is_whole): (bool, bool),
    place: &Place,
) {
    let kind = kind_of(checker.assets(), text);
    if is_tag && !matches!(kind, Kind::Staging | Kind::Games) {
        return;
    }
    let has_values = note_patterns(checker, text);
    if kind == Kind::Games {
        // What its words mean is the game's own business, and any of them may name a file.
        return checker.mentions.extend(text.split_whitespace().map(|word| word.trim_matches('"').to_owned()));
    } else if kind != Kind::Unknown && has_values {
        return;
    }
    match checker.try_rules(|cx| play.command(cx, script, text)) {
        Ok(next) => checker.follow(next, Some(place.clone())),
        Err(fault) if is_whole || kind == Kind::Unknown => checker.report(Severity::Error, fault.at(place.clone())),
        Err(_) => {}
    }
}

/// Notes the file names that the values in a command may make. Returns whether it has any values.
fn note_patterns(checker: &mut Checker, text: &Text) -> bool {
    let (spans, parts) = (Vec::from_iter(text.spans()), [' ', '"', '(', ')', ',']);
    let written = |index: Option<usize>| match index.and_then(|index| spans.get(index)) {
        Some(Span::Written(words)) => *words,
        _ => "",
    };
    let values = (0..spans.len()).filter(|&index| matches!(spans[index], Span::Value(_)));
    for index in values.clone() {
        let (start, end) =
            (written(index.checked_sub(1)).rsplit(parts).next(), written(Some(index + 1)).split(parts).next());
        let pattern = (start.unwrap_or_default().to_owned(), end.unwrap_or_default().to_owned());
        // A value alone may be any file, if the command takes one.
        let takes_file =
            ["bg", "music", "sound", "voice"].iter().any(|name| text.trim_start_matches('@').starts_with(name));
        if takes_file || pattern != Default::default() {
            checker.survey.patterns.insert(pattern);
        }
    }
    values.count() > 0
}

/// What is wrong with the `Wren (sad):` at the start of a line. Narration may have a colon too, so it takes a likeness.
fn check_speaker(cast: &Cast, text: &str) -> Option<(Severity, Error)> {
    if let Some(known) = cast.attribution(text) {
        return Some((Severity::Error, cast.speakers.get(&known.speaker)?.expression(known.expression?).err()?));
    }
    let (head, rest) = text.split_once([':', '：'])?;
    let name = head.split(['(', '（']).next()?.trim();
    let is_name = name.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && name.chars().count() <= if name.is_ascii() { 24 } else { 8 };
    let fault = Error::new(format!("unknown speaker `{name}`")).suggest(name, cast.speakers.keys());
    let (is_near, has_expression) = (fault.likely_fix().is_some(), head.trim_end().ends_with([')', '）']));
    let help = "add them to the cast or, if this is narration, reword it so that it does not begin as a speech does";
    match (is_near, is_name && !cast.speakers.is_empty() && !rest.starts_with(char::is_numeric)) {
        (true, _) if name.chars().count() > 2 => Some((Severity::Error, fault)),
        (_, true) => Some((if has_expression { Severity::Error } else { Severity::Warning }, fault.help(help))),
        _ => None,
    }
}

/// A line as the player reads it, without its speaker.
fn shown(script: &Script, text: &Text) -> Result<RichText> {
    let skip = script.cast.attribution(written_start(text)).map_or(0, |attribution| attribution.length);
    RichText::parse(&markup(text, skip))
}

/// Checks the markup, the letters and the length of a line, or of its `translation`: a language, a template and a place.
pub(crate) fn check_wording(
    checker: &mut Checker,
    file: Name,
    script: &Script,
    entry: &Entry,
    translation: Option<(&str, &str, Place)>,
) {
    let original = || (checker.language(), entry.template, place_in(file, &entry.position));
    let (language, template, place) = translation.unwrap_or_else(original);
    let samples = entry.samples(template).map_err(|fault| Error::from(fault).at(place.clone()));
    let Some(samples) = checker.ok(samples) else { return };
    checker.check_letters(template, language, || place.clone());
    let faulty = samples.iter().find_map(|text| shown(script, text).err());
    if let Some(fault) = faulty {
        // A tag may be closed on the far side of the glue.
        if !template.contains("<>") {
            checker.report(Severity::Error, fault.moved(Some(place)));
        }
        return;
    }
    let longest = samples.into_iter().max_by_key(|text| text.len()).unwrap_or_default();
    if entry.kind == EntryKind::Choice || longest.len() < SURELY_FITS && !longest.contains('<') {
        return;
    }
    let stage = checker.memory.get::<Stages>().0.get(&**entry.id).cloned().unwrap_or_default();
    let speaker = script.cast.attribution(entry.template).map(|attribution| attribution.speaker);
    let mut line = Line::default();
    line.text = longest;
    let Ok(mut play) = checker.try_rules(|cx| Play::start(cx, file.into(), None)) else { return };
    let said = Said { script: file, line, speaker, ..Said::default() };
    (play.stage, play.waiting, play.shown) = (stage, Waiting::Line, vec![said]);
    let textbox = checker.try_view(|view, painter| Textbox::new(view, painter, &play));
    if let Some(textbox) = textbox.ok().flatten().filter(|textbox| textbox.pages.len() > 1) {
        let (lines, room) = (textbox.layout.lines().len(), textbox.pages[0].len());
        let fault = Error::new(format!("this text overflows its box: it takes {lines} lines, and {room} fit"));
        let help = "shorten it or split it in two, or the player gets it in pieces that break mid-sentence";
        checker.report(Severity::Warning, fault.help(help).at(place));
    }
}
