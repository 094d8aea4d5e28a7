//! How a statement is recognised in another version of the story.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::hash;
use crate::program::{Program, Spot};
use crate::translate::EntryKind;

const KEY: u64 = (1 << 48) - 1;
const PART: u32 = (1 << 24) - 1;

/// A statement's name in a save. Where several in a knot have the same words, their surroundings tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Landmark {
    /// A hash of its words.
    key: u64,
    /// A hash of its knot's name.
    knot: u32,
    /// A hash of the statements above it, back to one that is alone of its kind.
    before: u32,
    /// The same for those below it.
    after: u32,
    is_alone: bool,
}

/// How a landmark was found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    InItsKnot(u32),
    /// Its knot is gone, but it stands among the same statements in another.
    Elsewhere(u32),
}

impl Found {
    pub fn spot(self) -> u32 {
        let (Self::InItsKnot(spot) | Self::Elsewhere(spot)) = self;
        spot
    }
}

impl Landmark {
    pub fn new(key: u64, knot: u64) -> Self {
        Self { key: key & KEY, knot: knot as u32 & PART, ..Self::default() }
    }

    /// Keeps a choice apart from a line with the same words.
    pub fn of_kind(self, kind: EntryKind) -> Self {
        Self { key: self.key ^ u64::from(kind == EntryKind::Choice), ..self }
    }

    pub fn or_key(&mut self, key: impl FnOnce() -> u64) {
        if self.key == 0 {
            self.key = key() & KEY;
        }
    }

    /// A number that lasts as long as the statement's words do.
    pub fn salt(self) -> u64 {
        self.key
    }

    /// The statement that this is in `program`. If that is in doubt, none.
    pub fn find(self, program: &Program) -> Option<Found> {
        let landmarks = &program.landmarks;
        let from = &landmarks[landmarks.partition_point(|it| it.0.key < self.key)..];
        if let Some(&(_, spot)) = from.first().filter(|it| it.0 == self) {
            return Some(Found::InItsKnot(spot));
        }
        let same_words = &from[..from.partition_point(|it| it.0.key == self.key)];
        if let Ok(index) = same_words.binary_search_by_key(&self, |it| it.0) {
            return Some(Found::InItsKnot(same_words[index].1));
        }
        let only = |fits: &dyn Fn(Self) -> bool| {
            let mut fitting = same_words.iter().filter(|it| fits(it.0));
            fitting.next().map(|it| it.1).filter(|_| fitting.next().is_none())
        };
        let in_its_knot = only(&|it| it.knot == self.knot && it.is_alone && self.is_alone)
            .or_else(|| only(&|it| it.knot == self.knot && it.before == self.before))
            .or_else(|| only(&|it| it.knot == self.knot && it.after == self.after));
        in_its_knot.map(Found::InItsKnot).or_else(|| {
            let moved = only(&|it| it.before == self.before && it.after == self.after);
            moved.filter(|_| self.knot_is_gone(program)).map(Found::Elsewhere)
        })
    }

    /// Whether no knot of `program` has the name that this one's had.
    fn knot_is_gone(self, program: &Program) -> bool {
        let start = Self::new(hash::text(1, ""), self.knot.into());
        let next = program.landmarks.get(program.landmarks.partition_point(|it| it.0 < start));
        next.is_none_or(|(next, _)| (next.key, next.knot) != (start.key, start.knot))
    }
}

/// Completes the landmarks with their surroundings, and returns them in order, each with its spot.
pub fn survey(spots: &mut [Spot]) -> Vec<(Landmark, u32)> {
    let mut order: Vec<(u64, u32, u32)> =
        spots.iter().zip(0..).map(|(spot, index)| (spot.landmark.key, spot.landmark.knot, index)).collect();
    order.sort_unstable();
    let are_alike = |a: &(u64, u32, u32), b: &(u64, u32, u32)| (a.0, a.1) == (b.0, b.1);
    for alike in order.chunk_by(are_alike) {
        spots[alike[0].2 as usize].landmark.is_alone = alike.len() == 1;
    }
    let pass = |run: &mut u64, landmark: &Landmark| {
        let next = hash::mix(if landmark.is_alone { 0 } else { *run }, landmark.key);
        std::mem::replace(run, next) as u32 & PART
    };
    let (mut above, mut below) = (0, 0);
    spots.iter_mut().for_each(|spot| spot.landmark.before = pass(&mut above, &spot.landmark));
    spots.iter_mut().rev().for_each(|spot| spot.landmark.after = pass(&mut below, &spot.landmark));
    for alike in order.chunk_by_mut(are_alike) {
        alike.sort_unstable_by_key(|entry| spots[entry.2 as usize].landmark);
    }
    order.into_iter().map(|(.., spot)| (spots[spot as usize].landmark, spot)).collect()
}

/// Written as 32 hexadecimal digits, which every format can hold exactly.
impl Serialize for Landmark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let parts = [self.knot, self.before, self.after];
        let bits = parts.into_iter().fold(u128::from(self.key), |bits, part| bits << 24 | u128::from(part));
        let (bits, mut digits) = (bits << 4 | u128::from(self.is_alone), [0; 32]);
        let digits = const_hex::encode_to_str(bits.to_be_bytes(), &mut digits).map_err(ser::Error::custom)?;
        serializer.serialize_str(digits)
    }
}

impl<'de> Deserialize<'de> for Landmark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Digits;

        impl de::Visitor<'_> for Digits {
            type Value = Landmark;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a statement's hexadecimal landmark")
            }

            fn visit_str<E: de::Error>(self, digits: &str) -> Result<Landmark, E> {
                let bits = u128::from_be_bytes(const_hex::decode_to_array(digits).map_err(E::custom)?);
                let [knot, before, after] = [52, 28, 4].map(|shift| (bits >> shift) as u32 & PART);
                Ok(Landmark { key: (bits >> 76) as u64 & KEY, knot, before, after, is_alone: bits & 1 == 1 })
            }
        }

        deserializer.deserialize_str(Digits)
    }
}
