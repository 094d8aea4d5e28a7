use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::{Deserialize, DeserializeOwned};

use super::bridge::{self, Rules, Seed};
use crate::{Error, Place, Result};

/// An error at a byte offset of the text that was parsed.
pub(crate) struct Fault {
    pub offset: usize,
    pub error: Error,
}

impl Fault {
    /// The error, placed in `text`, which begins at `start`.
    pub fn placed(self, text: &str, start: &Place) -> Error {
        self.error.at(start.after(&text[..text.floor_char_boundary(self.offset)]))
    }
}

/// Turns a file's bytes into text: UTF-8, or UTF-16 with a byte-order mark. Every kind of line ending becomes `\n`.
pub fn decode_text(file: &str, bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let readable = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Error::new("this is not UTF-8 text")
            .at(Place::start(file).after(readable))
            .help("save it as UTF-8"));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

/// Parses RON that begins at `start`. `Some(..)` and newtype brackets are left out, and an unknown field is an error.
pub fn from_ron<T: DeserializeOwned>(text: &str, start: &Place) -> Result<T> {
    deserialize_ron(text).map_err(|fault| fault.placed(text, start))
}

/// As [`from_ron`], but passes over unknown fields.
pub fn from_ron_leniently<T: DeserializeOwned>(text: &str) -> Result<T> {
    deserialize_by(Rules::LENIENT_RON, text).map_err(|fault| fault.error)
}

/// Writes RON that [`from_ron`] reads back.
pub fn to_ron<T: Serialize + ?Sized>(value: &T) -> Result<String> {
    write_ron(&value)
}

/// Compiled once, where ron's writer would be compiled for every type.
fn write_ron(value: &dyn erased_serde::Serialize) -> Result<String> {
    Ok(options().to_string(value)?)
}

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

pub(crate) fn deserialize_ron<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    deserialize_by(Rules::RON, text)
}

/// Parses text whose structure is all that matters, such as a map of raw values.
pub(super) fn deserialize_outline<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    options().from_str(text).map_err(|error| syntax_fault(text, error))
}

fn deserialize_by<T: DeserializeOwned>(rules: Rules, text: &str) -> Result<T, Fault> {
    bridge::read(|seed| parse(rules, text, seed))
}

fn parse<'de>(rules: Rules, text: &'de str, seed: Seed<'_, 'de>) -> Result<(), Fault> {
    let mut parser =
        ron::Deserializer::from_str_with_options(text, &options()).map_err(|error| syntax_fault(text, error))?;
    bridge::lend(&mut parser, rules, seed).map_err(|slip| {
        let read = &text[..text.len() - parser.remainder().len()];
        Fault { offset: slip.offset_in(read), error: slip.into_error() }
    })?;
    parser.end().map_err(|error| syntax_fault(text, parser.span_error(error)))
}

fn syntax_fault(text: &str, error: ron::error::SpannedError) -> Fault {
    let end = error.span.end;
    let line_start: usize = text.split_inclusive('\n').take(end.line.saturating_sub(1)).map(str::len).sum();
    let in_line: usize = text[line_start..].chars().take(end.col.saturating_sub(1)).map(char::len_utf8).sum();
    Fault { offset: line_start + in_line, error: Error::new(error.code) }
}
