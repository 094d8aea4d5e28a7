use serde::{Deserialize, Serialize};
use thornwood_core::Name;
use thornwood_core::hecs::{Entity, World};

/// The side that an entity is on (`"faction"`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Faction(pub Name);

/// Labels of a game's own choosing (`"tags"`), which areas can filter by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags(pub Vec<Name>);

/// Who counts for a trigger or an interest area. Its owner never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Only {
    /// Anything with a position.
    #[default]
    Anyone,
    /// Members of this faction.
    Faction(Name),
    /// Entities with this among their [`Tags`].
    Tag(Name),
    /// Members of any faction but the owner's.
    Foes,
}

impl Only {
    #[inline]
    pub(crate) fn admits(self, world: &World, owner: Entity, other: Entity) -> bool {
        match self {
            Self::Anyone => true,
            Self::Faction(name) => faction_of(world, other) == Some(Faction(name)),
            Self::Tag(tag) => world.get::<&Tags>(other).is_ok_and(|tags| tags.0.contains(&tag)),
            Self::Foes => faction_of(world, other).is_some() && are_foes(world, owner, other),
        }
    }
}

fn faction_of(world: &World, entity: Entity) -> Option<Faction> {
    world.get::<&Faction>(entity).ok().map(|faction| *faction)
}

/// Whether two entities may fight: they are different, and do not share a faction.
pub fn are_foes(world: &World, a: Entity, b: Entity) -> bool {
    a != b && faction_of(world, a).is_none_or(|faction| Some(faction) != faction_of(world, b))
}
