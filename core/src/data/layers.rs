//! Merging RON values while remembering where each piece was written.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::read::{Fault, deserialize_outline, to_ron};
use crate::{Error, Place, Result};

/// A change to one component or field of a prefab, such as a property of a map object.
#[derive(Clone, Debug)]
pub struct Override {
    /// A component's name, then any fields within it, joined by dots: `attack.damage`.
    pub path: String,
    /// The new value.
    pub value: OverrideValue,
    /// Where it was written, for errors.
    pub place: Place,
}

/// The value of an [`Override`].
#[derive(Clone, Debug)]
pub enum OverrideValue {
    /// RON, such as `3` or `Cells(2, 2)`.
    Ron(String),
    /// Text from an editor's text box: taken as text where the field is text, and as RON otherwise.
    Text(String),
}

/// A piece of a file.
#[derive(Clone)]
pub(super) struct Snippet<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Snippet<'a> {
    /// The entries of the map or struct that this holds: each key, where it stands, and its value.
    pub fn entries(&self) -> Result<Vec<(&'a str, Place, Snippet<'a>)>> {
        let Entries(entries) = self.parse()?;
        let mut pieces =
            self.pieces(entries.iter().flat_map(|(key, value)| [*key, value.trim().get_ron()])).into_iter();
        let mut found: Vec<(&str, Place, Snippet)> = Vec::new();
        let mut seen = rustc_hash::FxHashSet::default();
        while let (Some(key), Some(value)) = (pieces.next(), pieces.next()) {
            if !seen.insert(key.text) {
                return Err(Error::new(format!("`{}` is given twice", key.text)).at(key.place).help("remove one"));
            }
            found.push((key.text, key.place, value));
        }
        Ok(found)
    }

    /// The items of the list that this holds.
    pub fn items(&self) -> Result<Vec<Snippet<'a>>> {
        Ok(self.pieces(self.parse::<Vec<&RawValue>>()?.into_iter().map(|item| item.trim().get_ron())))
    }

    pub fn parse<T: Deserialize<'a>>(&self) -> Result<T> {
        deserialize_outline(self.text).map_err(|fault| fault.placed(self.text, &self.place))
    }

    /// Where it lies in the `text` that it is a slice of.
    fn range_in(&self, text: &str) -> std::ops::Range<usize> {
        let start = self.text.as_ptr().addr() - text.as_ptr().addr();
        start..start + self.text.len()
    }

    /// Places slices of this snippet, given in order.
    fn pieces(&self, slices: impl Iterator<Item = &'a str>) -> Vec<Snippet<'a>> {
        let (mut read, mut place) = (0, self.place.clone());
        let locate = |text: &'a str| {
            let offset = text.as_ptr().addr() - self.text.as_ptr().addr();
            place = place.after(&self.text[read..offset]);
            read = offset;
            Snippet { text, place: place.clone() }
        };
        slices.map(locate).collect()
    }
}

/// The bytes of some RON that are reached by following fields, keys and positions.
pub(crate) fn find_part<'a>(text: &str, steps: impl Iterator<Item = &'a str>) -> Result<std::ops::Range<usize>> {
    let mut part = Snippet { text, place: Place::default() };
    for step in steps {
        let entries = part.entries().unwrap_or_default();
        let by_key = entries.iter().find(|(key, ..)| *key == step).map(|(.., value)| value.clone());
        let by_position = || part.items().ok()?.into_iter().nth(step.parse().ok()?);
        part = by_key
            .or_else(by_position)
            .ok_or_else(|| Error::unknown("field", step, entries.iter().map(|(key, ..)| key)))?;
    }
    Ok(part.range_in(text))
}

/// The parts of some RON that have no named parts of their own, each with its path from `name`, such as `health.max`.
pub fn fields_in(name: &str, text: &str) -> Vec<(String, std::ops::Range<usize>)> {
    let (mut found, mut waiting) = (Vec::new(), vec![(name.to_owned(), Snippet { text, place: Place::default() })]);
    while let Some((path, part)) = waiting.pop() {
        let entries = part.entries().unwrap_or_default();
        if entries.is_empty() {
            found.push((path.clone(), part.range_in(text)));
        }
        waiting.extend(entries.into_iter().rev().map(|(key, _, value)| (format!("{path}.{key}"), value)));
    }
    found
}

/// Where a value stands in the RON `text` of `file`, for an error found after parsing.
///
/// `path` lists field names, keys and list indices, and is followed as far as it leads. If `name` is then found in
/// quotes, that is the place.
pub fn place_in(file: &str, text: &str, path: &[&str], name: &str) -> Place {
    let mut found = Snippet { text, place: Place::start(file) };
    for step in path {
        let item = || found.items().ok()?.into_iter().nth(step.parse().ok()?);
        let entry = || Some(found.entries().ok()?.into_iter().find(|(key, ..)| key == step)?.2);
        let Some(inner) = item().or_else(entry) else { break };
        found = inner;
    }
    found.place.of(&format!("\"{name}\""), found.text)
}

struct Entries<'a>(Vec<(&'a str, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entries(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"components in braces, such as { "health": (max: 3) }"#)
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(Key(key)) = map.next_key()? {
            self.0.push((key, map.next_value()?));
        }
        Ok(self)
    }
}

/// A map's quoted key or a struct's bare one.
struct Key<'a>(&'a str);

impl<'a> Deserialize<'a> for Key<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Key(""))
    }
}

impl<'a> Visitor<'a> for Key<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name in quotes")
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Self, E> {
        Ok(Key(text))
    }
}

/// A value built from layers. Structs merge by field; anything else is replaced.
#[derive(Clone)]
pub(super) struct Layered {
    place: Place,
    shape: Shape,
}

#[derive(Clone)]
enum Shape {
    Struct(Vec<Field>),
    Ron(String),
    Text(String),
}

#[derive(Clone)]
struct Field {
    name: String,
    place: Place,
    value: Layered,
}

impl Layered {
    pub fn new(snippet: &Snippet) -> Self {
        let fields = match snippet.text.strip_prefix('(') {
            Some(rest) if rest.trim_start() == ")" => Some(Vec::new()),
            Some(_) => snippet.entries().ok(),
            None => None,
        };
        let field = |(name, place, value): (&str, Place, Snippet)| Field {
            name: name.to_owned(),
            place,
            value: Self::new(&value),
        };
        let shape = match fields {
            Some(fields) => Shape::Struct(fields.into_iter().map(field).collect()),
            None => Shape::Ron(snippet.text.to_owned()),
        };
        Self { place: snippet.place.clone(), shape }
    }

    /// The value of `change`, nested inside `fields`.
    pub fn from_override<'a>(fields: impl DoubleEndedIterator<Item = &'a str>, change: &Override) -> Self {
        let place = change.place.clone();
        let value = match &change.value {
            OverrideValue::Ron(text) => Self::new(&Snippet { text, place }),
            OverrideValue::Text(text) => {
                let as_ron = Self::new(&Snippet { text: text.trim(), place: place.clone() });
                if matches!(as_ron.shape, Shape::Struct(_)) {
                    as_ron
                } else {
                    Self { place, shape: Shape::Text(text.clone()) }
                }
            }
        };
        fields.rfold(value, |value, name| Self {
            place: change.place.clone(),
            shape: Shape::Struct(vec![Field { name: name.to_owned(), place: change.place.clone(), value }]),
        })
    }

    /// Whether this is `None`, which takes a component away.
    pub fn is_none(&self) -> bool {
        matches!(&self.shape, Shape::Ron(text) | Shape::Text(text) if text == "None")
    }

    pub fn merge(&mut self, upper: Self) {
        match (&mut self.shape, upper.shape) {
            (Shape::Struct(fields), Shape::Struct(upper_fields)) => {
                for field in upper_fields {
                    match fields.iter_mut().find(|lower| lower.name == field.name) {
                        Some(lower) => lower.value.merge(field.value),
                        None => fields.push(field),
                    }
                }
            }
            (_, shape) => *self = Self { place: upper.place, shape },
        }
    }

    /// Takes on whatever differs between `old` and `new`, and keeps the rest.
    pub fn follow(&mut self, old: &Self, new: &Self) {
        match (&mut self.shape, &old.shape, &new.shape) {
            (Shape::Struct(fields), Shape::Struct(old), Shape::Struct(new))
                if [old.len(), new.len()] == [fields.len(); 2] =>
            {
                fields
                    .iter_mut()
                    .zip(old.iter().zip(new))
                    .for_each(|(field, (old, new))| field.value.follow(&old.value, &new.value));
            }
            (_, Shape::Ron(old), Shape::Ron(new)) if old == new => {}
            _ => *self = new.clone(),
        }
    }

    /// Hands the merged RON to `parse`, and places any fault where its piece was written.
    pub fn parse<T>(&self, mut parse: impl FnMut(&str) -> Result<T, Fault>) -> Result<T> {
        let mut merged = Merged::default();
        loop {
            merged.text.clear();
            merged.pieces.clear();
            merged.write(self)?;
            let fault = match parse(&merged.text) {
                Ok(value) => return Ok(value),
                Err(fault) => fault,
            };
            let index = merged.pieces.partition_point(|piece| piece.start <= fault.offset).saturating_sub(1);
            let Piece { start, place, quoted } = merged.pieces[index];
            if !quoted {
                return Err(Fault { offset: fault.offset - start, ..fault }.placed(&merged.text[start..], place));
            }
            merged.unquoted.push(index);
        }
    }

    /// Where `text` first stands in this value.
    pub fn place_of(&self, text: &str) -> Option<Place> {
        match &self.shape {
            Shape::Struct(fields) => fields.iter().find_map(|field| field.value.place_of(text)),
            Shape::Ron(ron) | Shape::Text(ron) => ron.find(text).map(|offset| self.place.after(&ron[..offset])),
        }
    }

    pub fn place(&self) -> &Place {
        &self.place
    }
}

/// A layered value as one text.
#[derive(Default)]
struct Merged<'a> {
    text: String,
    pieces: Vec<Piece<'a>>,
    /// The pieces of editor text that turned out not to be strings.
    unquoted: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    start: usize,
    place: &'a Place,
    quoted: bool,
}

impl<'a> Merged<'a> {
    fn write(&mut self, value: &'a Layered) -> Result<()> {
        match &value.shape {
            Shape::Text(text) if !self.unquoted.contains(&self.pieces.len()) => {
                self.push(&to_ron(text)?, &value.place, true)
            }
            Shape::Text(ron) | Shape::Ron(ron) => self.push(ron, &value.place, false),
            Shape::Struct(fields) => {
                self.push("(", &value.place, false);
                for field in fields {
                    self.push(&format!("{}: ", field.name), &field.place, false);
                    self.write(&field.value)?;
                    // The parser may stop just past a bad value, which must still count as that piece.
                    self.text += " ,";
                }
                self.push(")", &value.place, false);
            }
        }
        Ok(())
    }

    fn push(&mut self, text: &str, place: &'a Place, quoted: bool) {
        self.pieces.push(Piece { start: self.text.len(), place, quoted });
        self.text += text;
    }
}
