//! The side of the bridge that faces a type. It is compiled for each, so it calls only what that type can use.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, Error as _, Expected, Unexpected, Visitor};

use super::{Entries, Found, Items, Names, Seed, Slip, Source, Step, Taker, Variant, Wanted};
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

/// The value that `seed` makes, if `format` runs it.
pub(super) fn grow<'de, S: DeserializeSeed<'de>, E>(
    seed: S,
    format: impl FnOnce(Seed<'_, 'de>) -> Result<(), E>,
) -> Result<Option<S::Value>, E> {
    let (mut seed, mut value) = (Some(seed), None);
    format(&mut |source| {
        value = seed.take().map(|seed| seed.deserialize(Reader(source))).transpose()?;
        Ok(())
    })?;
    Ok(value)
}

#[cold]
fn absent() -> Slip {
    Slip::custom("a value is missing")
}

#[cold]
fn mismatch(found: Found<'_, '_>, expected: &dyn Expected) -> Slip {
    let found = match found {
        Found::Bool(value) => Unexpected::Bool(value),
        Found::I64(value) => Unexpected::Signed(value),
        Found::U64(value) => Unexpected::Unsigned(value),
        Found::I128(_) | Found::U128(_) | Found::F32(_) | Found::F64(_) => Unexpected::Other("a number"),
        Found::Char(value) => Unexpected::Char(value),
        Found::Text(text) | Found::BorrowedText(text) | Found::Ron(text) => Unexpected::Str(text),
        Found::Bytes(bytes) | Found::BorrowedBytes(bytes) => Unexpected::Bytes(bytes),
        Found::None | Found::Some(_) => Unexpected::Option,
        Found::Unit => Unexpected::Unit,
        Found::Newtype(_) => Unexpected::NewtypeStruct,
        Found::List(_) => Unexpected::Seq,
        Found::Map(_) => Unexpected::Map,
        Found::Enum(_) => Unexpected::Enum,
    };
    Slip::invalid_type(found, expected)
}

fn visit_plain<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    match found {
        Found::Bool(value) => visitor.visit_bool(value),
        Found::I64(value) => visitor.visit_i64(value),
        Found::I128(value) => visitor.visit_i128(value),
        Found::U64(value) => visitor.visit_u64(value),
        Found::U128(value) => visitor.visit_u128(value),
        Found::F32(value) => visitor.visit_f32(value),
        Found::F64(value) => visitor.visit_f64(value),
        found => visit_text(visitor, found),
    }
}

fn visit_text<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    match found {
        Found::Char(value) => visitor.visit_char(value),
        Found::Text(text) => visitor.visit_str(text),
        Found::BorrowedText(text) => visitor.visit_borrowed_str(text),
        found => Err(mismatch(found, &visitor)),
    }
}

fn visit_any<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    match found {
        Found::Bytes(bytes) => visitor.visit_bytes(bytes),
        Found::BorrowedBytes(bytes) => visitor.visit_borrowed_bytes(bytes),
        Found::None => visitor.visit_none(),
        Found::Unit => visitor.visit_unit(),
        Found::Some(source) => visitor.visit_some(Reader(source)),
        Found::Newtype(source) => visitor.visit_newtype_struct(Reader(source)),
        Found::List(items) => visitor.visit_seq(items),
        Found::Map(entries) => visitor.visit_map(entries),
        Found::Enum(variant) => visitor.visit_enum(variant),
        found => visit_plain(visitor, found),
    }
}

fn visit_unit<'de, V: Visitor<'de>>(visitor: V, found: Found<'_, 'de>) -> Result<V::Value, Slip> {
    if let Found::Unit = found { visitor.visit_unit() } else { Err(mismatch(found, &visitor)) }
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
        self.0.read(wanted, &mut taker)?;
        taker.value.ok_or_else(absent)
    }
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

    ask! {
        deserialize_ignored_any() Wanted::Nothing, visit_unit;
        deserialize_bool() Wanted::Bool, visit_plain;
        deserialize_i8() Wanted::I8, visit_plain;
        deserialize_i16() Wanted::I16, visit_plain;
        deserialize_i32() Wanted::I32, visit_plain;
        deserialize_i64() Wanted::I64, visit_plain;
        deserialize_i128() Wanted::I128, visit_plain;
        deserialize_u8() Wanted::U8, visit_plain;
        deserialize_u16() Wanted::U16, visit_plain;
        deserialize_u32() Wanted::U32, visit_plain;
        deserialize_u64() Wanted::U64, visit_plain;
        deserialize_u128() Wanted::U128, visit_plain;
        deserialize_f32() Wanted::F32, visit_plain;
        deserialize_f64() Wanted::F64, visit_plain;
        deserialize_char() Wanted::Char, visit_text;
        deserialize_str() Wanted::Text, visit_text;
        deserialize_string() Wanted::Text, visit_text;
        deserialize_bytes() Wanted::Bytes, visit_any;
        deserialize_byte_buf() Wanted::Bytes, visit_any;
        deserialize_unit() Wanted::Unit, visit_unit;
        deserialize_unit_struct(name: &'static str) Wanted::UnitStruct(name), visit_unit;
        deserialize_seq() Wanted::List, visit_list;
        deserialize_tuple(length: usize) Wanted::Tuple(length), visit_list;
        deserialize_tuple_struct(name: &'static str, length: usize) Wanted::TupleStruct(name, length), visit_list;
        deserialize_map() Wanted::Map, visit_map;
        deserialize_struct(name: &'static str, fields: Names) Wanted::Struct(name, fields), visit_map;
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Slip> {
        self.ask(Wanted::Any, visitor, |visitor, found| {
            let Found::Ron(text) = found else { return visit_any(visitor, found) };
            let mut parser = ron::Deserializer::from_str_with_options(text, &options()).map_err(Slip::custom)?;
            parser.deserialize_any(visitor).map_err(Slip::custom)
        })
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Slip> {
        self.ask(Wanted::Identifier, visitor, |visitor, found| match found {
            Found::Text(name) | Found::BorrowedText(name) => visitor.visit_str(name),
            // The keys of a flattened map are asked for as identifiers.
            Found::U64(key) => visitor.visit_u64(key),
            Found::I64(key) => visitor.visit_i64(key),
            found => Err(mismatch(found, &visitor)),
        })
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
            Found::BorrowedText(text) => visitor.visit_borrowed_str(text),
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
