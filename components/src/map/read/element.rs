//! The one tree that both of Tiled's formats are read into. It has the shape of the XML format.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use thornwood_core::draw::Color;
use thornwood_core::{Error, Name, Place, Result};

use super::{json, xml};

/// How deeply elements may nest.
const MAX_DEPTH: usize = 64;
/// How many elements one file may hold.
pub(super) const MAX_ELEMENTS: u32 = 1 << 21;
/// The largest size or position, in pixels.
const MAX_NUMBER: f32 = 1e9;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub tag: &'a str,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
    pub file: Name,
    pub line: usize,
}

/// A file that is being turned into elements.
pub(super) struct Document<'a> {
    pub text: &'a str,
    pub file: Name,
    line_breaks: Vec<usize>,
    elements: u32,
}

impl<'a> Document<'a> {
    /// Parses a file whose outermost element must be a `kind`. Its first character says which format it is in.
    pub fn parse(file: &str, text: &'a str, kind: &'static str) -> Result<Element<'a>> {
        let line_breaks = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut document = Self { text, file: Name::new(file), line_breaks, elements: 0 };
        let root = match text.trim_start().as_bytes().first() {
            Some(b'<') => xml::parse(&mut document)?,
            Some(b'{') => json::parse(&mut document, kind)?,
            _ => {
                let error = Error::new(format!("this is not a Tiled {kind}")).help("save it from Tiled as XML or JSON");
                return Err(error.at(Place::line(file, 1)));
            }
        };
        if root.tag != kind {
            return Err(root.error(format!("this is a Tiled {}, where a {kind} is needed", root.tag)));
        }
        Ok(root)
    }

    /// An empty element that starts at byte `offset`.
    pub fn element(&mut self, tag: &'a str, offset: usize, depth: usize) -> Result<Element<'a>> {
        let element = Element { tag, file: self.file, line: self.line_of(offset), ..Element::default() };
        self.elements += 1;
        if depth > MAX_DEPTH || self.elements > MAX_ELEMENTS {
            return Err(element.error(format!("a file may nest {MAX_DEPTH} deep and hold {MAX_ELEMENTS} elements")));
        }
        Ok(element)
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_breaks.partition_point(|&at| at < offset) + 1
    }
}

impl<'a> Element<'a> {
    pub fn place(&self) -> Place {
        Place::line(self.file.as_str(), self.line)
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::new(message).at(self.place())
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn all(&self, tag: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    /// An attribute. An empty one counts as absent.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, value)| *name == key && !value.is_empty()).map(|(_, value)| &**value)
    }

    /// Tiled 1.9 wrote `class` where every other version writes `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    pub fn missing(&self, key: &str) -> Error {
        self.error(format!("this {} has no `{key}`", self.tag)).help("save the file again from Tiled")
    }

    pub fn number(&self, key: &str) -> Result<Option<f32>> {
        self.parsed(key, "a number within a billion of zero", parse_number)
    }

    pub fn pair(&self, [x, y]: [&str; 2], default: Vec2) -> Result<Vec2> {
        Ok(vec2(self.number(x)?.unwrap_or(default.x), self.number(y)?.unwrap_or(default.y)))
    }

    pub fn whole<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let parse = |text: &str| {
            let number = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?;
            T::try_from(number as i64).ok().filter(|number| range.contains(number))
        };
        self.parsed(key, format_args!("a whole number from {} to {}", range.start(), range.end()), parse)
    }

    pub fn required<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        self.whole(key, range)?.ok_or_else(|| self.missing(key))
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.parsed(key, "true or false", parse_flag)
    }

    pub fn color(&self, key: &str) -> Result<Option<Color>> {
        self.parsed(key, "a colour such as #ff8800", parse_color)
    }

    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(text) = self.get(key) else { return Ok(None) };
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some(&(_, choice)) => Ok(Some(choice)),
            None => Err(Error::unknown(key, text, choices.iter().map(|(name, _)| name)).at(self.place())),
        }
    }

    fn parsed<T>(&self, key: &str, wanted: impl Display, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(text) = self.get(key) else { return Ok(None) };
        parse(text.trim()).map(Some).ok_or_else(|| self.error(format!("`{key}` must be {wanted}, not `{text:.40}`")))
    }
}

pub(super) fn parse_number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.abs() <= MAX_NUMBER)
}

pub(in crate::map) fn parse_flag(text: &str) -> Option<bool> {
    let is = |word: &str| text.eq_ignore_ascii_case(word);
    (is("true") || is("1")).then_some(true).or((is("false") || is("0")).then_some(false))
}

/// Tiled writes `#rrggbb` or `#aarrggbb`, sometimes without the `#`.
pub(super) fn parse_color(text: &str) -> Option<Color> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (alpha, rgb) = digits.split_at_checked(digits.len().checked_sub(6)?)?;
    format!("#{rgb}{alpha}").parse().ok()
}
