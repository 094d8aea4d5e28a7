//! The side of the bridge that faces a format. It is compiled once for each.

use std::fmt;

use ron::value::RawValue;
use serde::de::{self, Deserialize, Deserializer, EnumAccess, Error as _, MapAccess, SeqAccess};
use serde::de::{VariantAccess, Visitor};

use super::{
    Catch, Cause, Entries, Found, Items, Kind, Names, Plain, Seed, Slip, Source, Step, Taker, Variant, Wanted,
};
use crate::Error;
use crate::ecs::MAX_NESTING;

/// How a document is read.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    is_ron: bool,
    /// Whether an unknown field is an error.
    is_strict: bool,
    /// How many lists, maps and variants lie round the present value.
    depth: u16,
}

impl Rules {
    pub const RON: Self = Self { is_ron: true, is_strict: true, depth: 0 };
    pub const LENIENT_RON: Self = Self { is_strict: false, ..Self::RON };
    pub const MESSAGE_PACK: Self = Self { is_ron: false, ..Self::RON };

    fn fields_of(self, wanted: &Wanted) -> Option<Names> {
        if let Wanted::Struct(_, fields) = *wanted { self.is_strict.then_some(fields) } else { None }
    }
}

/// Has `seed` read the one value of `format`.
pub(crate) fn lend<'de>(format: impl Deserializer<'de>, rules: Rules, seed: Seed<'_, 'de>) -> Step {
    seed.grow(&mut Lent { part: Value(Some(format)), rules, fields: None })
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
struct Relay<T> {
    to: T,
    rules: Rules,
    fields: Option<Names>,
    /// Our own error waits here, since the format would keep only its text.
    slip: Option<Slip>,
}

impl<T> Lent<T> {
    #[inline]
    fn relay<U, R, E: fmt::Display>(
        &mut self,
        to: U,
        fields: Option<Names>,
        call: impl FnOnce(&mut T, &mut Relay<U>) -> Result<R, E>,
    ) -> Result<R, Slip> {
        let mut relay = Relay { to, rules: self.rules, fields, slip: None };
        let result = call(&mut self.part, &mut relay);
        match relay.slip {
            Some(slip) => Err(slip),
            None => result.map_err(syntax),
        }
    }
}

impl<T> Relay<T> {
    #[inline]
    fn pass<E: de::Error>(&mut self, step: Step) -> Result<(), E> {
        step.map_err(|slip| {
            self.slip = Some(slip);
            E::custom("")
        })
    }

    fn value<D>(&self, format: D, fields: Option<Names>) -> Lent<Value<D>> {
        Lent { part: Value(Some(format)), rules: self.rules, fields }
    }

    fn container<A, E: de::Error>(&self, part: A) -> Result<Lent<A>, E> {
        let depth = self.rules.depth + 1;
        if usize::from(depth) > MAX_NESTING {
            return Err(E::custom("depth limit exceeded"));
        }
        Ok(Lent { part, rules: Rules { depth, ..self.rules }, fields: self.fields })
    }
}

#[cold]
fn syntax(error: impl fmt::Display) -> Slip {
    Slip::new(Error::new(error), Cause::Syntax)
}

fn out_of_turn<E: de::Error>() -> E {
    E::custom("a value was asked for out of turn")
}

impl<'de, D: Deserializer<'de>> Source<'de> for Lent<Value<D>> {
    fn read(&mut self, wanted: &Wanted, taker: &mut dyn Taker<'de>) -> Step {
        let is_raw = self.rules.is_ron && self.fields.is_none();
        self.relay(taker, self.rules.fields_of(wanted), |value, relay| {
            let format = value.0.take().ok_or_else(out_of_turn)?;
            match *wanted {
                Wanted::Bytes => format.deserialize_bytes(relay),
                Wanted::Option => format.deserialize_option(relay),
                Wanted::Newtype(name) => format.deserialize_newtype_struct(name, relay),
                Wanted::List => format.deserialize_seq(relay),
                Wanted::Tuple(length) => format.deserialize_tuple(length, relay),
                Wanted::TupleStruct(name, length) => format.deserialize_tuple_struct(name, length, relay),
                Wanted::Map => format.deserialize_map(relay),
                Wanted::Struct(name, fields) => format.deserialize_struct(name, fields, relay),
                Wanted::Enum(name, variants) => format.deserialize_enum(name, variants, relay),
                Wanted::Any if is_raw => relay.give(Found::Ron(<&RawValue>::deserialize(format)?.get_ron())),
                Wanted::Any => format.deserialize_any(relay),
            }
        })
    }

    fn plain(&mut self, wanted: Kind, catch: &mut Catch<'_, 'de>) -> Step {
        let format = self.part.0.take().ok_or_else(out_of_turn::<Slip>)?;
        let visitor = &mut *catch;
        let caught = match wanted {
            Kind::Ignored => de::IgnoredAny::deserialize(format).map(drop),
            Kind::Bool => format.deserialize_bool(visitor),
            Kind::I8 => format.deserialize_i8(visitor),
            Kind::I16 => format.deserialize_i16(visitor),
            Kind::I32 => format.deserialize_i32(visitor),
            Kind::I64 => format.deserialize_i64(visitor),
            Kind::I128 => format.deserialize_i128(visitor),
            Kind::U8 => format.deserialize_u8(visitor),
            Kind::U16 => format.deserialize_u16(visitor),
            Kind::U32 => format.deserialize_u32(visitor),
            Kind::U64 => format.deserialize_u64(visitor),
            Kind::U128 => format.deserialize_u128(visitor),
            Kind::F32 => format.deserialize_f32(visitor),
            Kind::F64 => format.deserialize_f64(visitor),
            Kind::Char => format.deserialize_char(visitor),
            Kind::Text => format.deserialize_str(visitor),
            Kind::Identifier => format.deserialize_identifier(visitor),
            Kind::Unit => format.deserialize_unit(visitor),
            Kind::UnitStruct(name) => format.deserialize_unit_struct(name, visitor),
        };
        caught.map_err(syntax)?;
        match (&catch.value, self.fields) {
            (Plain::Text(key), Some(known)) if !known.contains(&&**key) => Err(Slip::unknown_field(key, known)),
            _ => Ok(()),
        }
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
    fn read(&mut self, wanted: &Wanted, taker: &mut dyn Taker<'de>) -> Step {
        self.relay(taker, self.rules.fields_of(wanted), |stage, relay| match *wanted {
            Wanted::Tuple(length) => stage.body()?.tuple_variant(length, relay),
            Wanted::Struct(_, fields) => stage.body()?.struct_variant(fields, relay),
            _ => Err(out_of_turn()),
        })
    }

    fn plain(&mut self, _: Kind, _: &mut Catch<'_, 'de>) -> Step {
        self.part.body::<Slip>()?.unit_variant().map_err(syntax)
    }

    fn is_ron(&self) -> bool {
        self.rules.is_ron
    }
}

impl<'de> de::DeserializeSeed<'de> for &mut Relay<Seed<'_, 'de>> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        let grown = self.to.grow(&mut self.value(format, self.fields));
        self.pass(grown)
    }
}

/// The methods of a visitor that hands each plain value to its own `plain`.
macro_rules! visit_plain {
    () => {
        visit_plain! {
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

        fn visit_unit<E: de::Error>(self) -> Result<(), E> {
            self.plain(Plain::Unit)
        }
    };
    ($($method:ident($type:ty) $plain:ident;)+) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<(), E> {
            self.plain(Plain::$plain(value.into()))
        }
    )+};
}

impl<'de> Catch<'_, 'de> {
    fn plain<E>(&mut self, value: Plain<'de>) -> Result<(), E> {
        self.value = value;
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Catch<'_, 'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.expected.fmt(f)
    }

    visit_plain!();
}

impl<'de> Relay<&mut dyn Taker<'de>> {
    fn give<E: de::Error>(&mut self, found: Found<'_, 'de>) -> Result<(), E> {
        let taken = self.to.take(found);
        self.pass(taken)
    }

    fn plain<E: de::Error>(&mut self, value: Plain<'de>) -> Result<(), E> {
        self.give(Found::Plain(value))
    }
}

impl<'de> Visitor<'de> for &mut Relay<&mut dyn Taker<'de>> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to.expecting(f)
    }

    visit_plain!();

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<(), E> {
        self.give(Found::Bytes(bytes))
    }

    fn visit_borrowed_bytes<E: de::Error>(self, bytes: &'de [u8]) -> Result<(), E> {
        self.give(Found::BorrowedBytes(bytes))
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.give(Found::None)
    }

    fn visit_some<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        self.give(Found::Some(&mut self.value(format, None)))
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, format: D) -> Result<(), D::Error> {
        self.give(Found::Newtype(&mut self.value(format, None)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        self.give(Found::List(&mut self.container(List(access))?))
    }

    fn visit_map<A: MapAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        self.give(Found::Map(&mut self.container(Map(access))?))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<(), A::Error> {
        self.give(Found::Enum(&mut self.container(Stage::<A, A::Variant>::Name(access))?))
    }
}
