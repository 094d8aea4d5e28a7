//! Stands between serde's types and the two formats, so that each type's reader is compiled once.
//!
//! Left to itself, serde compiles every type's reader for every format and for every kind of value that a format might
//! hold. That would be a third of a game's code. `erased-serde` would still compile every kind.
//! Here a type says what it [`Wanted`], and the format answers with what it [`Found`].

mod format;
mod reader;

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize};

pub(crate) use format::{Rules, lend};

use crate::Error;

type Step = Result<(), Slip>;
type Names = &'static [&'static str];
pub(crate) type Seed<'a, 'de> = &'a mut dyn Grow<'de>;

/// Reads a `T` from the format that `format` lends to the seed.
pub(crate) fn read<'de, T: Deserialize<'de>, E>(format: impl FnOnce(Seed<'_, 'de>) -> Result<(), E>) -> Result<T, E> {
    reader::grow(std::marker::PhantomData, format).map(|value| value.expect("a format that succeeds has run its seed"))
}

/// Reads one value of some type, and keeps it.
pub(crate) trait Grow<'de> {
    fn grow(&mut self, source: &mut dyn Source<'de>) -> Step;
}

/// One value in a format.
pub(crate) trait Source<'de> {
    /// If it succeeds, `taker` has been given the value.
    fn read(&mut self, wanted: &Wanted, taker: &mut dyn Taker<'de>) -> Step;
    /// The quicker way to a value that has no parts.
    fn plain(&mut self, wanted: Kind, catch: &mut Catch<'_, 'de>) -> Step;
    fn is_ron(&self) -> bool;
}

pub(crate) trait Taker<'de> {
    fn take(&mut self, found: Found<'_, 'de>) -> Step;
    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

/// Where a plain value is put. To return it would be to copy it at each step.
pub(crate) struct Catch<'a, 'de> {
    expected: &'a dyn de::Expected,
    value: Plain<'de>,
}

/// A list's items, or a map's keys. The seed is not run once they are at an end.
pub(crate) trait Items<'de> {
    fn next(&mut self, seed: Seed<'_, 'de>) -> Step;
    fn size_hint(&self) -> Option<usize>;
}

pub(crate) trait Entries<'de>: Items<'de> {
    fn value(&mut self, seed: Seed<'_, 'de>) -> Step;
}

/// After its name comes either one value or, as a source, a unit, a tuple or a struct.
pub(crate) trait Variant<'de>: Source<'de> {
    fn name(&mut self, seed: Seed<'_, 'de>) -> Step;
    fn value(&mut self, seed: Seed<'_, 'de>) -> Step;
}

/// The methods of serde's `Deserializer` that ask for a [`Plain`] value.
pub(crate) enum Kind {
    Ignored,
    Bool,
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    U128,
    F32,
    F64,
    Char,
    Text,
    Identifier,
    Unit,
    UnitStruct(&'static str),
}

/// Its other methods.
pub(crate) enum Wanted {
    Any,
    Bytes,
    Option,
    Newtype(&'static str),
    List,
    Tuple(usize),
    TupleStruct(&'static str, usize),
    Map,
    Struct(&'static str, Names),
    Enum(&'static str, Names),
}

/// The methods of serde's `Visitor`.
pub(crate) enum Found<'a, 'de> {
    Plain(Plain<'de>),
    Bytes(&'a [u8]),
    BorrowedBytes(&'de [u8]),
    None,
    Some(&'a mut dyn Source<'de>),
    Newtype(&'a mut dyn Source<'de>),
    List(&'a mut dyn Items<'de>),
    Map(&'a mut dyn Entries<'de>),
    Enum(&'a mut dyn Variant<'de>),
    /// RON's answer to [`Wanted::Any`]: the value, unread. How `ron` reads it depends on the visitor's very type.
    Ron(&'de str),
}

/// A value with no parts, which can outlast the format's call. The rare wide numbers are boxed to keep it small.
pub(crate) enum Plain<'de> {
    Unit,
    Bool(bool),
    I64(i64),
    I128(Box<i128>),
    U64(u64),
    U128(Box<u128>),
    F32(f32),
    F64(f64),
    Char(char),
    Text(Cow<'de, str>),
}

/// Why a value could not be read.
#[derive(Debug)]
pub(crate) struct Slip(Box<(Error, Cause)>);

#[derive(Debug)]
enum Cause {
    /// The format could not go on.
    Syntax,
    /// A type refused what it was given.
    Value,
    /// A type has no field or variant of this name.
    Name(String),
}

impl Slip {
    #[cold]
    fn new(error: Error, cause: Cause) -> Self {
        Self(Box::new((error, cause)))
    }

    fn misspelt(kind: &str, name: &str, known: Names) -> Self {
        Self::new(Error::unknown(kind, name, known), Cause::Name(name.to_owned()))
    }

    /// Where it lies in the text that has been `read` so far.
    pub fn offset_in(&self, read: &str) -> usize {
        match &self.0.1 {
            Cause::Syntax => read.len(),
            // The parser may have gone on to the next line.
            Cause::Value => read.trim_end().len(),
            Cause::Name(name) => read.rfind(name).unwrap_or(read.len()),
        }
    }

    pub fn into_error(self) -> Error {
        self.0.0
    }
}

impl de::Error for Slip {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(Error::new(message), Cause::Value)
    }

    fn unknown_field(field: &str, known: Names) -> Self {
        Self::misspelt("field", field, known)
    }

    fn unknown_variant(variant: &str, known: Names) -> Self {
        Self::misspelt("variant", variant, known)
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.fmt(f)
    }
}

impl std::error::Error for Slip {}
