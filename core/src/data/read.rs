use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::{Deserialize, DeserializeOwned, Deserializer};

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
pub fn from_ron<T: Serialize + DeserializeOwned>(text: &str, start: &Place) -> Result<T> {
    deserialize_ron(text).map_err(|fault| fault.placed(text, start))
}

/// As [`from_ron`], but passes over unknown fields.
pub fn from_ron_leniently<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(options().from_str(text)?)
}

/// Writes RON that [`from_ron`] reads back.
pub fn to_ron<T: Serialize + ?Sized>(value: &T) -> Result<String> {
    write_ron(&value)
}

/// Compiled once, where ron's writer would be compiled for every type.
fn write_ron(value: &dyn erased_serde::Serialize) -> Result<String> {
    Ok(options().to_string(value)?)
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES)
}

pub(crate) fn deserialize_ron<T: Serialize + DeserializeOwned>(text: &str) -> Result<T, Fault> {
    let (result, unknown) = parse_noting_unknown::<T>(text);
    let Some(field) = unknown else { return result.map_err(|error| explain(text, error)) };
    let written = result.map(|value| to_ron(&value).unwrap_or_default());
    Err(explain_unknown(text, &field, written, |text| parse_noting_unknown::<T>(text).1))
}

fn explain_unknown(
    text: &str,
    field: &str,
    written: SpannedResult<String>,
    unknown_in: fn(&str) -> Option<String>,
) -> Fault {
    // serde does not say which fields it wanted, but it names a missing one, and a value names its own.
    let written = written.unwrap_or_else(|error| match error.code {
        ron::Error::MissingStructField { field, .. } => format!("{field}:"),
        _ => String::new(),
    });
    let words = written.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
    let error = Error::unknown("field", field, words.filter_map(|word| word.strip_suffix(':')));
    // The same word may stand earlier in a comment or another struct: the culprit is the one whose renaming shows.
    let is_culprit = |&at: &usize| {
        let renamed = format!("{}_{}", &text[..at], &text[at..]);
        unknown_in(&renamed).is_some_and(|found| found.strip_prefix('_') == Some(field))
    };
    let offset = text.match_indices(field).map(|(at, _)| at).take(64).find(is_culprit).unwrap_or(0);
    Fault { offset, error }
}

/// Parses text whose structure is all that matters, such as a map of raw values.
pub(super) fn deserialize_outline<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    options().from_str(text).map_err(|error| explain(text, error))
}

fn parse_noting_unknown<T: DeserializeOwned>(text: &str) -> (SpannedResult<T>, Option<String>) {
    let mut parser = match ron::Deserializer::from_str_with_options(text, &options()) {
        Ok(parser) => parser,
        Err(error) => return (Err(error), None),
    };
    let (value, unknown) = noting_unknown(&mut parser);
    (value.and_then(|value| parser.end().map(|()| value)).map_err(|error| parser.span_error(error)), unknown)
}

/// Reads a value, and names the first field that it did not want.
pub(crate) fn noting_unknown<'a, T: Deserialize<'a>, D: Deserializer<'a>>(
    from: D,
) -> (Result<T, D::Error>, Option<String>) {
    let mut unknown = None;
    // The closure's own type would differ for each `T`, and so the reader of every field would be compiled again for each.
    let note: &mut dyn FnMut(serde_ignored::Path) = &mut |path| _ = unknown.get_or_insert_with(|| last_step(path));
    let value = serde_ignored::deserialize(from, note);
    (value, unknown)
}

fn last_step(path: serde_ignored::Path) -> String {
    if let serde_ignored::Path::Map { key, .. } = path { key } else { path.to_string() }
}

fn explain(text: &str, error: ron::error::SpannedError) -> Fault {
    let end = error.span.end;
    let line_start: usize = text.split_inclusive('\n').take(end.line.saturating_sub(1)).map(str::len).sum();
    let in_line: usize = text[line_start..].chars().take(end.col.saturating_sub(1)).map(char::len_utf8).sum();
    let offset = line_start + in_line;
    let misspelt = |kind: &str, found: &str, expected: &[&str]| Fault {
        offset: text[..offset].rfind(found).unwrap_or(offset),
        error: Error::unknown(kind, found, expected),
    };
    match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => misspelt("field", &found, expected),
        ron::Error::NoSuchEnumVariant { expected, found, .. } => misspelt("variant", &found, expected),
        code => Fault { offset, error: Error::new(code) },
    }
}
