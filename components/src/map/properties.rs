use thornwood_core::draw::Color;
use thornwood_core::{Name, Place};

use super::read::parse_flag;

/// The custom properties of a map, a layer, a tile or an object, in order of name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<Entry>);

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i64),
    /// A `float`.
    Float(f64),
    /// A `string`, or a custom enum saved as one.
    Text(String),
    /// A `color`, unless it is unset.
    Color(Option<Color>),
    /// A `file`, as the name of an asset: relative to the game's assets, and no longer to the map.
    File(String),
    /// The [`id`](super::Object::id) of an object, or 0 for none.
    Object(u32),
    /// The members of a custom class that differ from their defaults.
    Class(Properties),
    /// A `list`.
    List(Vec<Property>),
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub name: String,
    pub value: Property,
    pub file: Name,
    pub line: usize,
}

impl Entry {
    pub fn place(&self) -> Place {
        Place::line(self.file.as_str(), self.line)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.value == other.value
    }
}

impl Properties {
    /// The property called `name`.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.entry(name).map(|entry| &entry.value)
    }

    /// Where the property called `name` is written.
    pub fn place(&self, name: &str) -> Option<Place> {
        self.entry(name).map(Entry::place)
    }

    /// Every property, with its name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.0.iter().map(|entry| (entry.name.as_str(), &entry.value))
    }

    pub(super) fn entry(&self, name: &str) -> Option<&Entry> {
        self.0.binary_search_by(|entry| entry.name.as_str().cmp(name)).ok().map(|index| &self.0[index])
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// Adds `upper`, whose entries replace any of the same name. As in Tiled, a class is replaced whole.
    pub(super) fn lay(&mut self, upper: Vec<Entry>) {
        self.0.extend(upper);
        self.0.sort_by(|a, b| a.name.cmp(&b.name));
        self.0.dedup_by(|later, kept| {
            let same = later.name == kept.name;
            if same {
                std::mem::swap(later, kept);
            }
            same
        });
    }
}

/// Old maps have only text properties, so text that spells a value counts as one.
impl Property {
    /// The value, if it is true or false.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            _ => parse_flag(self.as_str()?.trim()),
        }
    }

    /// The value, if it is a whole number.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(*value),
            _ => self.as_float().filter(|value| value.fract() == 0.0).map(|value| value as i64),
        }
    }

    /// The value, if it is any number.
    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(value) => Some(*value as f64),
            Self::Float(value) => Some(*value),
            _ => self.as_str()?.trim().parse().ok(),
        }
    }

    /// The value, if it is text or the name of a file.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::File(text) => Some(text),
            _ => None,
        }
    }
}
