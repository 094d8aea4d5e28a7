use serde::{Deserialize, Serialize};
use thornwood_core::Name;
use thornwood_core::hecs::{Entity, World};

/// The side that an entity is on (`"faction"`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Faction(pub Name);

/// The other factions that an entity is at peace with (`"allies"`). It is enough that one of two says so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allies(pub Vec<Name>);

/// Whose side someone is on. The default is no one's, which makes everyone a foe.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allegiance<'a> {
    /// Its [`Faction`].
    pub faction: Option<Name>,
    /// Its [`Allies`].
    pub allies: &'a [Name],
}

impl Allegiance<'_> {
    /// Whether the two may fight.
    pub fn is_foe_of(self, other: Allegiance) -> bool {
        let spares = |one: Allegiance, other: Allegiance| {
            other.faction.is_some_and(|faction| one.faction == Some(faction) || one.allies.contains(&faction))
        };
        !spares(self, other) && !spares(other, self)
    }
}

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
    /// Members of any faction but the owner's and its allies'.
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

/// Whether two entities may fight: they are different, and neither of one faction nor allied.
pub fn are_foes(world: &World, a: Entity, b: Entity) -> bool {
    let factions = [a, b].map(|entity| faction_of(world, entity));
    // Most pairs that an area tests are of one faction, and need no look at their allies.
    if a == b || factions[0].is_some() && factions[0] == factions[1] {
        return false;
    }
    let allies = [a, b].map(|entity| world.get::<&Allies>(entity).ok());
    let of = |which: usize| Allegiance {
        faction: factions[which].map(|faction| faction.0),
        allies: allies[which].as_ref().map_or(&[], |allies| &allies.0),
    };
    of(0).is_foe_of(of(1))
}
