//! The side of the bridge that faces a format. It is compiled once for each.

use std::fmt;

use ron::value::RawValue;
use serde::de::{self, Deserialize, Deserializer, EnumAccess, Error as _, MapAccess, SeqAccess, VariantAccess};

use super::{Cause, Entries, Found, Items, Names, Plain, Seed, Slip, Source, Step, Taker, Variant, Wanted};
use crate::Error;

/// How a document is read.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    is_ron: bool,
    /// Whether an unknown field is an error.
    is_strict: bool,
}

impl Rules {
    pub const RON: Self = Self { is_ron: true, is_strict: true };
    pub const LENIENT_RON: Self = Self { is_ron: true, is_strict: false };
    pub const MESSAGE_PACK: Self = Self { is_ron: false, is_strict: true };
}

/// Has `seed` read the one value of `format`.
pub(crate) fn lend<'de>(format: impl Deserializer<'de>, rules: Rules, seed: Seed<'_, 'de>) -> Step {
    seed.grow(&mut Lent::new(format, rules, None))
}

/// Some part of a format.
struct Lent<T> {
    part: T,
    rules: Rules,
    /// For a struct, and for each of its keys: the fields that it may have.
    fields: Option<Names>,
}

/// One value, until it is read.
struct Value<D>(Option<D>);
struct List<A>(A);
struct Map<A>(A);

enum Stage<A, B> {
    Name(A),
    Body(B),
    Read,
}

/// Our visitor or seed, as the format sees it.
struct Relay<'a, T> {
    to: T,
    rules: Rules,
    fields: Option<Names>,
    /// Our own error waits here, since the format would keep only its text.
    slip: &'a mut Option<Slip>,
}

impl<D> Lent<Value<D>> {
    fn new(format: D, rules: Rules, fields: Option<Names>) -> Self {
        Self { part: Value(Some(format)), rules, fields }
    }
}

impl<T> Lent<T> {
    fn relay<U, R, E: fmt::Display>(
        &mut self,
        to: U,
        fields: Option<Names>,
        call: impl FnOnce(&mut T, Relay<'_, U>) -> Result<R, E>,
    ) -> Result<R, Slip> {
        let mut slip = None;
        let result = call(&mut self.part, Relay { to, rules: self.rules, fields, slip: &mut slip });
        result.map_err(|error| slip.unwrap_or_else(|| Slip::new(Error::new(error), Cause::Syntax)))
    }
}

impl<T> Relay<'_, T> {
    fn pass<E: de::Error>(self, work: impl FnOnce(T) -> Step) -> Result<(), E> {
        work(self.to).map_err(|slip| {
            *self.slip = Some(slip);
            E::custom("")
        })
    }
}

fn out_of_turn<E: de::Error>() -> E {
    E::custom("a value was asked for out of turn")
}

fn fields_of(wanted: Wanted, rules: Rules) -> Option<Names> {
    if let Wanted::Struct(_, fields) = wanted { rules.is_strict.then_some(fields) } else { None }
}

impl<'de, D: Deserializer<'de>> Source<'de> for Lent<Value<D>> {
    fn read(&mut self, wanted: Wanted, taker: &mut dyn Taker<'de>) -> Step {
        let (is_key, is_ron) = (self.fields.is_some(), self.rules.is_ron);
        self.relay(taker, self.fields.or(fields_of(wanted, self.rules)), |value, relay| {
            let format = value.0.take().ok_or_else(out_of_turn)?;
            match wanted {
                Wanted::Any if is_ron && !is_key => relay.give(Found::Ron(<&RawValue>::deserialize(format)?.get_ron())),
                Wanted::Any => format.deserialize_any(relay),
                Wanted::Nothing => {
                    de::IgnoredAny::deserialize(format).and_then(|_| relay.give(Found::Plain(Plain::Unit)))
                }
                Wanted::Bool => format.deserialize_bool(relay),
                Wanted::I8 => format.deserialize_i8(relay),
                Wanted::I16 => format.deserialize_i16(relay),
                Wanted::I32 => format.deserialize_i32(relay),
                Wanted::I64 => format.deserialize_i64(relay),
                Wanted::I128 => format.deserialize_i128(relay),
                Wanted::U8 => format.deserialize_u8(relay),
                Wanted::U16 => format.deserialize_u16(relay),
                Wanted::U32 => format.deserialize_u32(relay),
                Wanted::U64 => format.deserialize_u64(relay),
                Wanted::U128 => format.deserialize_u128(relay),
                Wanted::F32 => format.deserialize_f32(relay),
                Wanted::F64 => format.deserialize_f64(relay),
                Wanted::Char => format.deserialize_char(relay),
                Wanted::Text => format.deserialize_str(relay),
                Wanted::Bytes => format.deserialize_bytes(relay),
                Wanted::Identifier => format.deserialize_identifier(relay),
                Wanted::Option => format.deserialize_option(relay),
                Wanted::Unit => format.deserialize_unit(relay),
                Wanted::UnitStruct(name) => format.deserialize_unit_struct(name, relay),
                Wanted::Newtype(name) => format.deserialize_newtype_struct(name, relay),
                Wanted::List => format.deserialize_seq(relay),
                Wanted::Tuple(length) => format.deserialize_tuple(length, relay),
                Wanted::TupleStruct(name, length) => format.deserialize_tuple_struct(name, length, relay),
                Wanted::Map => format.deserialize_map(relay),
                Wanted::Struct(name, fields) => format.deserialize_struct(name, fields, relay),
                Wanted::Enum(name, variants) => format.deserialize_enum(name, variants, relay),
            }
        })
    }

    fn is_ron(&self) -> bool {
        self.rules.is_ron
    }
}

impl<'de, A: SeqAccess<'de>> Items<'de> for Lent<List<A>> {
    fn next(&mut self, seed: Seed<'_, 'de>) -> Step {
        self.relay(seed, None, |list, relay| list.0.next_element_seed(relay).map(drop))
    }

    fn size_hint(&self) -> Option<usize> {
        self.part.0.size_hint()
    }
}

impl<'de, A: MapAccess<'de>> Items<'de> for Lent<Map<A>> {
    fn next(&mut self, seed: Seed<'_, 'de>) -> Step {
        self.relay(seed, self.fields, |map, relay| map.0.next_key_seed(relay).map(drop))
    }

    fn size_hint(&self) -> Option<usize> {
        self.part.0.size_hint()
    }
}

impl<'de, A: MapAccess<'de>> Entries<'de> for Lent<Map<A>> {
    fn value(&mut self, seed: Seed<'_, 'de>) -> Step {
        self.relay(seed, None, |map, relay| map.0.next_value_seed(relay))
    }
}

impl<A, B> Stage<A, B> {
    fn body<E: de::Error>(&mut self) -> Result<B, E> {
        if let Self::Body(body) = std::mem::replace(self, Self::Read) { Ok(body) } else { Err(out_of_turn()) }
    }
}

impl<'de, A: EnumAccess<'de>> Variant<'de> for Lent<Stage<A, A::Variant>> {
    fn name(&mut self, seed: Seed<'_, 'de>) -> Step {
        self.relay(seed, None, |stage, relay| {
            let Stage::Name(access) = std::mem::replace(stage, Stage::Read) else { return Err(out_of_turn()) };
            access.variant_seed(relay).map(|((), body)| *stage = Stage::Body(body))
        })
    }

    fn value(&mut self, seed: Seed<'_, 'de>) -> Step {
        self.relay(seed, None, |stage, relay| stage.body()?.newtype_variant_seed(relay))
    }
}

impl<'de, A: EnumAccess<'de>> Source<'de> for Lent<Stage<A, A::Variant>> {
    fn read(&mut self, wanted: Wanted, taker: &mut dyn Taker<'de>) -> Step {
        self.relay(taker, fields_of(wanted, self.rules), |stage, relay| match wanted {
            Wanted::Tuple(length) => stage.body()?.tuple_variant(length, relay),
            Wanted::Struct(_, fields) => stage.body()?.struct_variant(fields, relay),
            _ => stage.body()?.unit_variant().and_then(|()| relay.give(Found::Plain(Plain::Unit))),
        })
    }

    fn is_ron(&self) -> bool {
        self.rules.is_ron
    }
}

impl<'de> de::DeserializeSeed<'de> for Relay<'_, Seed<'_, 'de>> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        let mut source = Lent::new(format, self.rules, self.fields);
        self.pass(|seed| seed.grow(&mut source))
    }
}

impl<'de> Relay<'_, &mut dyn Taker<'de>> {
    fn give<E: de::Error>(self, found: Found<'_, 'de>) -> Result<(), E> {
        let fields = self.fields;
        self.pass(|taker| match (&found, fields) {
            (Found::Plain(Plain::Text(key)), Some(known)) if !known.contains(&&**key) => {
                Err(Slip::unknown_field(key, known))
            }
            _ => taker.take(found),
        })
    }

    fn lend<T>(&self, part: T) -> Lent<T> {
        Lent { part, rules: self.rules, fields: self.fields }
    }
}

macro_rules! give {
    ($($method:ident($type:ty) $found:ident;)*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<(), E> {
            self.give(Found::Plain(Plain::$found(value.into())))
        }
    )*};
}

impl<'de> de::Visitor<'de> for Relay<'_, &mut dyn Taker<'de>> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to.expecting(f)
    }

    give! {
        visit_bool(bool) Bool;
        visit_i64(i64) I64;
        visit_i128(i128) I128;
        visit_u64(u64) U64;
        visit_u128(u128) U128;
        visit_f32(f32) F32;
        visit_f64(f64) F64;
        visit_char(char) Char;
        visit_string(String) Text;
        visit_borrowed_str(&'de str) Text;
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.visit_string(text.to_owned())
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<(), E> {
        self.give(Found::Bytes(bytes))
    }

    fn visit_borrowed_bytes<E: de::Error>(self, bytes: &'de [u8]) -> Result<(), E> {
        self.give(Found::BorrowedBytes(bytes))
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.give(Found::None)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.give(Found::Plain(Plain::Unit))
    }

    fn visit_some<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        let mut source = Lent::new(format, self.rules, None);
        self.give(Found::Some(&mut source))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        let mut source = Lent::new(format, self.rules, None);
        self.give(Found::Newtype(&mut source))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let mut list = self.lend(List(access));
        self.give(Found::List(&mut list))
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let mut map = self.lend(Map(access));
        self.give(Found::Map(&mut map))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        let mut variant = self.lend(Stage::<A, A::Variant>::Name(access));
        self.give(Found::Enum(&mut variant))
    }
}
