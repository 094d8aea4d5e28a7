//! Worlds and values as a file holds them: by registered name, and readable with no registry.

use std::collections::BTreeMap;

use hecs::Entity;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::data::bridge::{self, Rules, Seed, Slip};
use crate::{Name, Result};

/// How deeply the lists, maps, structs and enums of a saved value may nest.
pub const MAX_NESTING: usize = 200;

/// One value as MessagePack, with its fields named.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Packed(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Packed {
    /// Packs a value.
    pub fn new(value: &(impl Serialize + ?Sized)) -> Result<Self> {
        Ok(Self(rmp_serde::to_vec_named(value)?))
    }

    /// The value. A field that `T` does not have is an error.
    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T> {
        unpack(&self.0)
    }
}

/// As [`Packed::unpack`], for borrowed bytes.
pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    bridge::read(|seed| decode(bytes, seed))
}

fn decode<'de>(bytes: &'de [u8], seed: Seed<'_, 'de>) -> Result<()> {
    let mut decoder = rmp_serde::Deserializer::from_read_ref(bytes);
    // The bridge counts too, since the decoder leaves out enums.
    decoder.set_max_depth(MAX_NESTING);
    bridge::lend(&mut decoder, Rules::MESSAGE_PACK, seed).map_err(Slip::into_error)
}

/// [`Values`](super::Values) by name.
pub type StoredValues = BTreeMap<Name, Packed>;

/// A [`SceneSnapshot`](super::SceneSnapshot) by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredScene {
    /// Every archetype in order of creation, empty ones too.
    pub tables: Vec<StoredTable>,
    /// The ids that wait to be used again.
    pub freelist: Vec<Entity>,
    /// The state's own values.
    pub locals: StoredValues,
    /// How many ticks the state had finished.
    pub tick: u64,
}

/// The entities that have one set of components.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredTable {
    /// The entities, in query order.
    pub entities: Vec<Entity>,
    /// For each component, a list with one item for each entity.
    pub columns: BTreeMap<Name, Packed>,
}
