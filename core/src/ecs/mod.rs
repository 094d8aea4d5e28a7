//! What rules work on: a state's world and values, the registry of their types, and their snapshots.

mod cx;
mod events;
mod registry;
mod scene;
mod scratch;
mod senses;
mod snapshot;
mod stored;
mod systems;
mod values;
mod view;

pub use cx::{Cx, GameRng, Later};
pub use events::Events;
pub use registry::{Registry, Saved};
pub use scene::{Scene, SceneSnapshot};
pub use scratch::Scratch;
pub use senses::{Senses, Wishes};
pub use snapshot::{WorldSnapshot, checksum};
pub use stored::{MAX_NESTING, Packed, StoredScene, StoredTable, StoredValues, unpack};
pub use systems::{System, Systems};
pub use values::Values;
pub use view::{ReadValues, ReadWorld, View};
