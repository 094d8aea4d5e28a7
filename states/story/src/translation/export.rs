//! Writing a story's lines for a translator, and carrying their work over to an edited story.

use std::collections::HashMap;

use thornwood_core::Result;
use thornwood_ink::{Entry, EntryKind};

use super::po::{Message, parse};
use super::speaker_id;
use crate::Script;

pub(super) const FUZZY: &str = "fuzzy";
/// How alike an old line and a new one must be, from 0 to 1, to count as one line reworded.
const LEAST_LIKENESS: f64 = 0.5;
/// How many lost lines of a knot each new line is compared with.
const MOST_CANDIDATES: usize = 64;

/// A PO file, and what is in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// The file's text.
    pub text: String,
    /// How many entries are translated, and need no review.
    pub translated: usize,
    /// How many keep a translation that was made from other words.
    pub to_review: usize,
    /// How many have no translation.
    pub untranslated: usize,
    /// How many translations belong to lines that are gone. They stay at the end of the file.
    pub obsolete: usize,
}

/// Lists the script's lines for translation into `language`, keeping all the work in `old`, the text of `file` so far.
pub fn export(script: &Script, language: &str, file: &str, old: &str) -> Result<Export> {
    let mut old = parse(file, old)?;
    let header = old.extract_if(.., |message| message.context.is_none() && message.source.is_empty()).next();
    let header = header.unwrap_or_else(|| {
        let translation = format!("Language: {language}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n");
        Message { translation, ..Message::default() }
    });
    old.retain(|message| !message.translation.is_empty() || !message.comments.is_empty());
    let mut messages = messages_of(script);
    let lost = carry_over(old, &mut messages);

    let count = |wanted: &dyn Fn(&Message) -> bool| messages.iter().filter(|message| wanted(message)).count();
    let untranslated = count(&|message| message.translation.is_empty());
    let to_review = count(&|message| !message.translation.is_empty() && message.flags.iter().any(|flag| flag == FUZZY));
    let entries: Vec<String> = [&header].into_iter().chain(&messages).chain(&lost).map(Message::to_string).collect();
    let translated = messages.len() - untranslated - to_review;
    Ok(Export { text: entries.join("\n"), translated, to_review, untranslated, obsolete: lost.len() })
}

pub(super) fn messages_of(script: &Script) -> Vec<Message> {
    let mut messages = Vec::new();
    for (key, speaker) in script.cast.speakers.iter().filter(|(_, speaker)| speaker.variable.is_none()) {
        let (source, notes) =
            (speaker.name.clone().unwrap_or_else(|| key.to_string()), vec!["A speaker's name".into()]);
        messages.push(Message { context: Some(speaker_id(*key)), source, notes, ..Message::default() });
    }
    let mut before = ("", "");
    let is_command = |entry: &Entry| entry.kind == EntryKind::Line && entry.template.starts_with('@');
    for entry in script.story.entries().filter(|entry| !is_command(entry)) {
        let attribution = script.cast.attribution(entry.template).filter(|_| entry.kind == EntryKind::Line);
        let source = &entry.template[attribution.map_or(0, |attribution| attribution.length)..];
        let mut notes = Vec::from_iter(attribution.map(|attribution| format!("Speaker: {}", attribution.speaker)));
        notes.extend((entry.kind == EntryKind::Choice).then(|| "A choice".into()));
        notes.extend((!entry.knot.is_empty()).then(|| format!("In: {}", entry.knot)));
        notes.extend((before.0 == entry.knot && !before.1.is_empty()).then(|| format!("After: {:.120}", before.1)));
        notes.extend(
            entry
                .placeholders
                .iter()
                .enumerate()
                .map(|(index, placeholder)| format!("{{{index}}} is {}", placeholder.source)),
        );
        let references = vec![format!("{}:{}", entry.position.file, entry.position.line)];
        if !source.is_empty() {
            messages.push(Message {
                context: Some(entry.id.to_string()),
                source: source.into(),
                notes,
                references,
                ..Message::default()
            });
        }
        before = (entry.knot, entry.template);
    }
    messages
}

/// Gives each new message the work done on its old self, and returns the old ones that are left over.
fn carry_over(old: Vec<Message>, messages: &mut [Message]) -> Vec<Message> {
    let mut old: Vec<Option<Message>> = old.into_iter().map(Some).collect();
    let mut matched = vec![false; messages.len()];
    // First by id, then by the same words anywhere, then by like words in the same knot.
    let keys: [fn(&Message) -> &str; 3] =
        [id_of, |message| &message.source, |message| id_of(message).split('-').next().unwrap_or_default()];
    for (pass, key) in keys.into_iter().enumerate() {
        let mut groups = HashMap::<String, Vec<usize>>::new();
        for (index, message) in old.iter().enumerate().filter_map(|(index, message)| Some((index, message.as_ref()?))) {
            groups.entry(key(message).to_owned()).or_default().push(index);
        }
        for (message, matched) in messages.iter_mut().zip(&mut matched).filter(|(_, matched)| !**matched) {
            let Some(group) = groups.get_mut(key(message)) else { continue };
            let likeness = |&index: &usize| {
                old[index].as_ref().map_or(0.0, |old| strsim::sorensen_dice(&old.source, &message.source))
            };
            let scored = group.iter().take(MOST_CANDIDATES).map(likeness).enumerate().rev();
            if let Some((best, _)) =
                scored.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, score)| pass < 2 || *score >= LEAST_LIKENESS)
            {
                old[group.remove(best)].take().into_iter().for_each(|old| inherit(message, old));
                *matched = true;
            }
        }
    }
    old.into_iter()
        .flatten()
        .map(|message| Message { obsolete: true, notes: Vec::new(), references: Vec::new(), ..message })
        .collect()
}

fn id_of(message: &Message) -> &str {
    message.context.as_deref().unwrap_or_default()
}

fn inherit(message: &mut Message, old: Message) {
    let was_fuzzy = old.flags.iter().any(|flag| flag == FUZZY);
    (message.comments, message.flags, message.translation) = (old.comments, old.flags, old.translation);
    message.previous = old.previous.filter(|_| was_fuzzy);
    if old.source != message.source && !was_fuzzy {
        message.flags.push(FUZZY.into());
        message.previous = Some(old.source);
    }
}
