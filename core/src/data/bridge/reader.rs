//! The side of the bridge that faces a type. It is compiled for each, so it calls only what that type can use.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, Error as _, Expected, Unexpected, Visitor};

use super::{Catch, Entries, Found, Grow, Items, Kind, Names, Plain, Seed, Slip, Source, Step, Taker, Variant, Wanted};
use crate::data::read::options;

struct Reader<'a, 'de>(&'a mut dyn Source<'de>);

/// A visitor, what to do with it, and then what came of that.
struct Visit<V, F, T> {
    work: Option<(V, F)>,
    value: Option<T>,
}

impl<'de, V, F> Taker<'de> for Visit<V, F, V::Value>
where
    V: Visitor<'de>,
    F: FnOnce(V, Found<'_, 'de>) -> Result<V::Value, Slip>,
{
    fn take(&mut self, found: Found<'_, 'de>) -> Step {
        if let Some((visitor, visit)) = self.work.take() {
            self.value = Some(visit(visitor, found)?);
        }
        Ok(())
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.work.as_ref().map_or(Ok(()), |(visitor, _)| visitor.expecting(f))
    }
}

/// A seed, and then what came of it.
struct Growth<S, T> {
    seed: Option<S>,
    value: Option<T>,
}

impl<'de, S: DeserializeSeed<'de>> Grow<'de> for Growth<S, S::Value> {
    fn grow(&mut self, source: &mut dyn Source<'de>) -> Step {
        if let Some(seed) = self.seed.take() {
            self.value = Some(seed.deserialize(Reader(source))?);
        }
        Ok(())
    }
}

/// The value that `seed` makes, if `format` runs it.
pub(super) fn grow<'de, S: DeserializeSeed<'de>, E>(
    seed: S,
    format: impl FnOnce(Seed<'_, 'de>) -> Result<(), E>,
) -> Result<Option<S::Value>, E> {
    let mut growth = Growth { seed: Some(seed), value: None };
    format(&mut growth)?;
    Ok(growth.value)
}

#[cold]
fn absent() -> Slip {
    Slip::custom("a value is missing")
}

#[cold]
fn mismatch(found: Found<'_, '_>, expected: &dyn Expected) -> Slip {
    let found = match found {
        Found::Plain(Plain::Unit) => Unexpected::Unit,
        Found::Plain(Plain::Bool(value)) => Unexpected::Bool(value),
        Found::Plain(Plain::Char(value)) => Unexpected::Char(value),
        Found::Plain(Plain::Text(ref text)) => Unexpected::Str(text),
        Found::Plain(_) => Unexpected::Other("a number"),
        Found::Ron(text) => Unexpected::Str(text),
        Found::Bytes(bytes) | Found::BorrowedBytes(bytes) => Unexpected::Bytes(bytes),
        Found::None | Found::Some(_) => Unexpected::Option,
        Found::Newtype(_) => Unexpected::NewtypeStruct,
        Found::List(_) => Unexpected::Seq,
        Found::Map(_) => Unexpected::Map,
        Found::Enum(_) => Unexpected::Enum,
    };
    Slip::invalid_type(found, expected)
}

fn visit_plain<'de, V: Visitor<'de>>(visitor: V, value: Plain<'de>) -> Result<V::Value, Slip> {
    match value {
        Plain::Unit => visitor.visit_unit(),
        Plain::Bool(value) => visitor.visit_bool(value),
        Plain::I64(value) => visitor.visit_i64(value),
        Plain::I128(value) => visitor.visit_i128(*value),
        Plain::U64(value) => visitor.visit_u64(value),
        Plain::U128(value) => visitor.visit_u128(*value),
        Plain::F32(value) => visitor.visit_f32(value),
        Plain::F64(value) => visitor.visit_f64(value),
        value => visit_text(visitor, value),
    }
}

fn visit_text<'de, V: Visitor<'de>>(visitor: V, value: Plain<'de>) -> Result<V::Value, Slip> {
    match value {
        Plain::Char(value) => visitor.visit_char(value),
        Plain::Text(Cow::Owned(text)) => visitor.visit_string(text),
        Plain::Text(Cow::Borrowed(text)) => visitor.visit_borrowed_str(text),
        value => Err(mismatch(Found::Plain(value), &visitor)),
    }
}

fn visit_name<'de, V: Visitor<'de>>(visitor: V, value: Plain<'de>) -> Result<V::Value, Slip> {
    match value {
        Plain::Text(name) => visitor.visit_str(&name),
        // The keys of a flattened map are asked for as names.
        Plain::U64(key) => visitor.visit_u64(key),
        Plain::I64(key) => visitor.visit_i64(key),
        value => Err(mismatch(Found::Plain(value), &visitor)),
    }
}

fn visit_unit<'de, V: Visitor<'de>>(visitor: V, value: Plain<'de>) -> Result<V::Value, Slip> {
    if let Plain::Unit = value { visitor.visit_unit() } else { Err(mismatch(Found::Plain(value), &visitor)) }
}

fn visit_any<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    match found {
        Found::Bytes(_) | Found::BorrowedBytes(_) => visit_bytes(visitor, found),
        Found::None => visitor.visit_none(),
        Found::Some(source) => visitor.visit_some(Reader(source)),
        Found::Newtype(source) => visitor.visit_newtype_struct(Reader(source)),
        Found::List(items) => visitor.visit_seq(items),
        Found::Map(entries) => visitor.visit_map(entries),
        Found::Enum(variant) => visitor.visit_enum(variant),
        Found::Plain(value) => visit_plain(visitor, value),
        Found::Ron(text) => {
            let mut parser = ron::Deserializer::from_str_with_options(text, &options()).map_err(Slip::custom)?;
            parser.deserialize_any(visitor).map_err(Slip::custom)
        }
    }
}

fn visit_bytes<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    match found {
        Found::Bytes(bytes) => visitor.visit_bytes(bytes),
        Found::BorrowedBytes(bytes) => visitor.visit_borrowed_bytes(bytes),
        // What a save holds if the field used to be a `Vec<u8>` or a `String`.
        Found::Plain(value) => visit_text(visitor, value),
        found => visit_list(visitor, found),
    }
}

fn visit_list<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    if let Found::List(items) = found { visitor.visit_seq(items) } else { Err(mismatch(found, &visitor)) }
}

fn visit_map<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    if let Found::Map(entries) = found { visitor.visit_map(entries) } else { Err(mismatch(found, &visitor)) }
}

impl<'de> Reader<'_, 'de> {
    fn ask<V: Visitor<'de>>(
        self,
        wanted: Wanted,
        visitor: V,
        visit: impl FnOnce(V, Found<'_, 'de>) -> Result<V::Value, Slip>,
    ) -> Result<V::Value, Slip> {
        let mut taker = Visit { work: Some((visitor, visit)), value: None };
        self.0.read(&wanted, &mut taker)?;
        taker.value.ok_or_else(absent)
    }
}

macro_rules! ask_plain {
    ($($method:ident($($argument:ident: $type:ty),*) $wanted:expr, $visit:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, Slip> {
            let mut catch = Catch { expected: &visitor, value: Plain::Unit };
            self.0.plain($wanted, &mut catch)?;
            let value = catch.value;
            $visit(visitor, value)
        }
    )*};
}

macro_rules! ask {
    ($($method:ident($($argument:ident: $type:ty),*) $wanted:expr, $visit:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, Slip> {
            self.ask($wanted, visitor, $visit)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_, 'de> {
    type Error = Slip;

    ask_plain! {
        deserialize_ignored_any() Kind::Ignored, visit_unit;
        deserialize_bool() Kind::Bool, visit_plain;
        deserialize_i8() Kind::I8, visit_plain;
        deserialize_i16() Kind::I16, visit_plain;
        deserialize_i32() Kind::I32, visit_plain;
        deserialize_i64() Kind::I64, visit_plain;
        deserialize_i128() Kind::I128, visit_plain;
        deserialize_u8() Kind::U8, visit_plain;
        deserialize_u16() Kind::U16, visit_plain;
        deserialize_u32() Kind::U32, visit_plain;
        deserialize_u64() Kind::U64, visit_plain;
        deserialize_u128() Kind::U128, visit_plain;
        deserialize_f32() Kind::F32, visit_plain;
        deserialize_f64() Kind::F64, visit_plain;
        deserialize_char() Kind::Char, visit_text;
        deserialize_str() Kind::Text, visit_text;
        deserialize_string() Kind::Text, visit_text;
        deserialize_identifier() Kind::Identifier, visit_name;
        deserialize_unit() Kind::Unit, visit_unit;
        deserialize_unit_struct(name: &'static str) Kind::UnitStruct(name), visit_unit;
    }

    ask! {
        deserialize_any() Wanted::Any, visit_any;
        deserialize_bytes() Wanted::Bytes, visit_bytes;
        deserialize_byte_buf() Wanted::Bytes, visit_bytes;
        deserialize_seq() Wanted::List, visit_list;
        deserialize_tuple(length: usize) Wanted::Tuple(length), visit_list;
        deserialize_tuple_struct(name: &'static str, length: usize) Wanted::TupleStruct(name, length), visit_list;
        deserialize_map() Wanted::Map, visit_map;
        deserialize_struct(name: &'static str, fields: Names) Wanted::Struct(name, fields), visit_map;
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Slip> {
        self.ask(Wanted::Option, visitor, |visitor, found| match found {
            Found::None => visitor.visit_none(),
            Found::Some(source) => visitor.visit_some(Reader(source)),
            found => Err(mismatch(found, &visitor)),
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Slip> {
        self.ask(Wanted::Newtype(name), visitor, |visitor, found| match found {
            Found::Newtype(source) => visitor.visit_newtype_struct(Reader(source)),
            // RON's raw values.
            Found::Plain(Plain::Text(Cow::Borrowed(text))) => visitor.visit_borrowed_str(text),
            found => Err(mismatch(found, &visitor)),
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(self, name: &'static str, all: Names, visitor: V) -> Result<V::Value, Slip> {
        self.ask(Wanted::Enum(name, all), visitor, |visitor, found| {
            if let Found::Enum(variant) = found { visitor.visit_enum(variant) } else { Err(mismatch(found, &visitor)) }
        })
    }

    fn is_human_readable(&self) -> bool {
        self.0.is_ron()
    }
}

impl<'de> de::SeqAccess<'de> for &mut dyn Items<'de> {
    type Error = Slip;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Slip> {
        grow(seed, |seed| self.next(seed))
    }

    fn size_hint(&self) -> Option<usize> {
        Items::size_hint(*self)
    }
}

impl<'de> de::MapAccess<'de> for &mut dyn Entries<'de> {
    type Error = Slip;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Slip> {
        grow(seed, |seed| self.next(seed))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Slip> {
        grow(seed, |seed| self.value(seed))?.ok_or_else(absent)
    }

    fn size_hint(&self) -> Option<usize> {
        Items::size_hint(*self)
    }
}

impl<'de> de::EnumAccess<'de> for &mut dyn Variant<'de> {
    type Error = Slip;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Slip> {
        Ok((grow(seed, |seed| self.name(seed))?.ok_or_else(absent)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut dyn Variant<'de> {
    type Error = Slip;

    fn unit_variant(self) -> Step {
        de::Deserialize::deserialize(Reader(self))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Slip> {
        grow(seed, |seed| self.value(seed))?.ok_or_else(absent)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Slip> {
        Reader(self).deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Slip> {
        Reader(self).deserialize_struct("", fields, visitor)
    }
}
