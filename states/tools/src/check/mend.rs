//! Loading a file stops at its first fault. To find the others, a copy in memory is mended and loaded again: a misspelt
//! name becomes the suggested one, and any other faulty entry of a RON file is blanked out.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use serde::de::IgnoredAny;
use thornwood_core::assets::{Files, Source};
use thornwood_core::data::from_ron_leniently;
use thornwood_core::{Error, Place, Result};
use thornwood_stack::playtest::{Finding, Severity};

use super::sweep::{DATA, ends_in};
use crate::Subject;
use crate::words::quoted_in;

/// How many bytes after its place a misspelt name is looked for.
const NEAR: usize = 400;

pub(super) struct Mended<'a> {
    subject: &'a Subject,
    texts: BTreeMap<String, String>,
    /// All that had been blanked out before the last reading, and what has been since.
    blanked: [String; 2],
}

impl<'a> Mended<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, texts: BTreeMap::new(), blanked: Default::default() }
    }

    /// The game's files with all the mends.
    pub fn files(&mut self) -> Files {
        let fresh = std::mem::take(&mut self.blanked[1]);
        self.blanked[0] += &fresh;
        Files::new(Overlay { below: self.subject.files.clone(), texts: self.texts.clone() })
    }

    /// Mends the first error of each file, if it can. Returns whether it mended any.
    pub fn mend(&mut self, findings: &[Finding]) -> bool {
        let mut firsts = BTreeMap::new();
        for fault in findings.iter().filter(|it| it.severity == Severity::Error).map(|it| &it.fault) {
            if let Some(place) = fault.place().filter(|place| place.line > 0 && ends_in(&place.file, &DATA)) {
                firsts.entry(&place.file).or_insert((fault, place));
            }
        }
        firsts.into_values().filter_map(|(fault, place)| self.mend_one(fault, place)).count() > 0
    }

    /// Whether a fault is only there because something was blanked out. `earlier` has the real ones so far.
    pub fn has_caused(&self, fault: &Error, earlier: &[Finding]) -> bool {
        let (blanked, message) = (&self.blanked[0], fault.message());
        let was_blanked =
            |word: &str| blanked.contains(&format!("\"{word}\"")) || blanked.contains(&format!("{word}:"));
        let is_loss =
            ["missing field", "no way to win", "can get to", "Expected"].iter().any(|words| message.contains(words));
        let is_repeated = earlier.iter().any(|known| known.fault.message() == message);
        !blanked.is_empty() && !is_repeated && (is_loss || quoted_in(message).last().is_some_and(was_blanked))
    }

    fn mend_one(&mut self, fault: &Error, place: &Place) -> Option<()> {
        let file = self.subject.files.find(&place.file).ok()??;
        let mut text = self.texts.get(&file).cloned().or_else(|| self.subject.text_of(&file))?;
        let line: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
        let at = line + text[line..].chars().take(place.column.saturating_sub(1)).map(char::len_utf8).sum::<usize>();
        let meant =
            fault.likely_fix().filter(|fix| fix.starts_with("did you mean")).and_then(|fix| quoted_in(fix).next());
        let misspelt = quoted_in(fault.message()).last().and_then(|wrong| {
            let start = at + text[at..].find(wrong).filter(|&distance| distance < NEAR)?;
            Some(start..start + wrong.len())
        });
        // A suggestion that is far off may be another thing altogether, with faults of its own.
        let is_slip = |(meant, wrong): &(&str, Range<usize>)| {
            strsim::osa_distance(&meant.to_lowercase(), &text[wrong.clone()].to_lowercase()) <= 2
        };
        if let Some((meant, misspelt)) = meant.zip(misspelt).filter(is_slip) {
            text.replace_range(misspelt, meant);
        } else {
            // Where the brackets themselves are wrong, no entry can be told from the next.
            ends_in(&file, &["ron"]).then(|| from_ron_leniently::<IgnoredAny>(&text).ok())??;
            let entry =
                entries_around(&text, at).into_iter().nth(usize::from(fault.message().contains("missing field")))?;
            let blanks: String =
                text[entry.clone()].chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }).collect();
            (blanks != text[entry.clone()]).then_some(())?;
            self.blanked[1] += &text[entry.clone()];
            text.replace_range(entry, &blanks);
        }
        self.texts.insert(file, text);
        Some(())
    }
}

/// The items and fields of well-formed RON that hold the byte `at`, innermost first, each with its comma.
fn entries_around(text: &str, at: usize) -> Vec<Range<usize>> {
    let (mut starts, mut entries, mut next) = (Vec::new(), Vec::new(), 0);
    while let Some(letter) = text[next..].chars().next() {
        let (rest, here) = (&text[next..], next);
        let past =
            |skip: usize, end: &str| here + rest[skip..].find(end).map_or(rest.len(), |it| skip + it + end.len());
        next = match letter {
            '/' if rest.starts_with("//") => past(2, "\n"),
            '/' if rest.starts_with("/*") => past(2, "*/"),
            'r' if rest.starts_with("r#\"") => past(3, "\"#"),
            '"' => {
                let mut is_escaped = true;
                let mut closes = |letter| {
                    letter == '"' && !is_escaped || {
                        is_escaped = !is_escaped && letter == '\\';
                        false
                    }
                };
                here + rest.find(&mut closes).map_or(rest.len(), |end| end + 1)
            }
            _ => here + letter.len_utf8(),
        };
        if matches!(letter, ',' | ')' | ']' | '}') {
            let end = if letter == ',' { next } else { here };
            entries.extend(starts.pop().filter(|&start| start <= at && at < next).map(|start| start..end));
        }
        if matches!(letter, ',' | '(' | '[' | '{') {
            starts.push(next);
        }
    }
    entries
}

struct Overlay {
    below: Files,
    texts: BTreeMap<String, String>,
}

impl Source for Overlay {
    fn list(&self, folder: &str) -> Vec<String> {
        self.below.source().list(folder)
    }

    fn open(&self, name: &str, read: &mut dyn FnMut(&mut dyn Read, u64) -> Result<()>) -> Result<()> {
        match self.texts.get(name) {
            Some(text) => read(&mut text.as_bytes(), text.len() as u64),
            None => self.below.source().open(name, read),
        }
    }

    fn folder(&self) -> Option<&Path> {
        self.below.folder()
    }
}
