//! What a story says: lines and choices, with the writer's words told apart from values.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::program::Mark;
use crate::source::BLANKS;

/// The lasting name of a line or choice, for read-marks, voice and translation.
///
/// It is what the line's `# id: name` tag says, or else is made from the knot's name and the line's words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub(crate) Arc<str>);

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl std::borrow::Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

/// A played line, or a choice on offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// Its id, unless it has only tags. Where glue joins several lines of the source, that of the first.
    pub id: Option<Id>,
    /// What it says.
    pub text: Text,
    /// Its tags, in order, without the `#`.
    pub tags: Vec<Text>,
    /// How it was put together, so that it can be put together again in another language.
    pub(crate) trace: Vec<Trace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Trace {
    Mark { id: Id, mark: Mark },
    Value(String),
    Space,
}

impl Line {
    /// The ids of all the source's lines that went into this one, through glue, diverts and functions.
    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.trace.iter().filter_map(|trace| match trace {
            Trace::Mark { id, mark: Mark::Begin } => Some(id),
            _ => None,
        })
    }
}

/// A string that knows which parts of it were printed from values.
///
/// Look for markup and commands only in its [`Span::Written`] parts: a value may be anything that a player typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    pub(crate) string: String,
    values: Vec<Range<usize>>,
}

/// A stretch of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    /// Words from the story's source, or from a translation.
    Written(&'a str),
    /// A value that was printed with `{...}`.
    Value(&'a str),
}

impl Text {
    /// The whole text.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Its stretches, in order. None is empty.
    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let (mut at, mut values) = (0, self.values.iter().peekable());
        std::iter::from_fn(move || {
            let value = values.next_if(|value| value.start <= at);
            let end = value.map(|value| value.end).or(values.peek().map(|next| next.start));
            let rest = self.string.get(at..).filter(|rest| !rest.is_empty())?;
            // Ranges from a damaged save make the rest a value, which is the safe reading.
            let span = self.string.get(at..end.unwrap_or(self.string.len())).filter(|span| !span.is_empty());
            at += span.unwrap_or(rest).len();
            Some(span.filter(|_| value.is_none()).map_or(Span::Value(span.unwrap_or(rest)), Span::Written))
        })
    }

    /// Appends `text` as it is.
    pub(crate) fn push(&mut self, text: &str, is_value: bool) {
        let start = self.string.len();
        self.string.push_str(text);
        match self.values.last_mut() {
            _ if !is_value || text.is_empty() => {}
            Some(last) if last.end == start => last.end = self.string.len(),
            _ => self.values.push(start..self.string.len()),
        }
    }

    /// Appends `text`, with each run of blanks made one space and none at either end of a line.
    pub(crate) fn push_tidy(&mut self, mut text: &str, is_value: bool) {
        if text.is_empty() {
            return;
        }
        if self.string.is_empty() || self.string.ends_with([' ', '\n']) {
            text = text.trim_start_matches(BLANKS);
        }
        if !text.bytes().fold(false, |found, byte| found | (byte < b' ')) && !text.contains("  ") {
            return self.push(text, is_value);
        }
        for c in text.chars() {
            match c {
                ' ' | '\t' if self.string.is_empty() || self.string.ends_with([' ', '\n']) => continue,
                '\n' => self.trim_end(&BLANKS),
                _ => {}
            }
            self.push(if c == '\t' { ' ' } else { c }.encode_utf8(&mut [0; 4]), is_value);
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        for span in other.spans() {
            let (Span::Written(text) | Span::Value(text)) = span;
            self.push(text, matches!(span, Span::Value(_)));
        }
    }

    pub(crate) fn trim_end(&mut self, unwanted: &[char]) {
        let length = self.string.trim_end_matches(unwanted).len();
        self.string.truncate(length);
        while self.values.pop_if(|value| value.start >= length).is_some() {}
        if let Some(last) = self.values.last_mut() {
            last.end = last.end.min(length);
        }
    }
}

impl<'a> FromIterator<Span<'a>> for Text {
    fn from_iter<I: IntoIterator<Item = Span<'a>>>(spans: I) -> Self {
        let mut text = Self::default();
        for span in spans {
            let (Span::Written(words) | Span::Value(words)) = span;
            text.push_tidy(words, matches!(span, Span::Value(_)));
        }
        text.trim_end(&BLANKS);
        text
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.string == *other
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}
