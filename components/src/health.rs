use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::Entity;

use crate::LaterExt;

/// Can be hurt (`"health"`). With none left, it is despawned when the next tick's systems begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Health {
    /// How much it has when whole.
    pub max: u32,
    /// How much is missing.
    #[serde(default)]
    pub lost: u32,
    /// While set, nothing hurts it and no one picks a fight with it.
    #[serde(default)]
    pub shielded: bool,
}

/// An entity lost health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hurt {
    /// Who was hurt.
    pub entity: Entity,
    /// What hurt it, if anything in the world.
    pub by: Option<Entity>,
    /// How much it lost.
    pub amount: u32,
}

/// An entity lost the last of its health. It is still in the world for the rest of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Died {
    /// Who died.
    pub entity: Entity,
    /// What dealt the last blow.
    pub by: Option<Entity>,
}

impl Health {
    /// Whole, with `max` points.
    pub const fn new(max: u32) -> Self {
        Self { max, lost: 0, shielded: false }
    }

    /// How much is left.
    pub const fn current(&self) -> u32 {
        self.max.saturating_sub(self.lost)
    }

    /// Whether any is left.
    pub const fn is_alive(&self) -> bool {
        self.current() > 0
    }

    /// Takes up to `amount`, or none while shielded, and returns how much it took. Every blow ends here.
    pub fn take(&mut self, amount: u32) -> u32 {
        let amount = if self.shielded { 0 } else { amount.min(self.current()) };
        self.lost += amount;
        amount
    }

    /// Gives back up to `amount`.
    pub const fn heal(&mut self, amount: u32) {
        self.lost = self.lost.saturating_sub(amount);
    }
}

/// Takes up to `amount` from an entity's [`Health`], sends [`Hurt`] and perhaps [`Died`], and returns how much it took.
pub fn hurt(cx: &mut Cx, entity: Entity, amount: u32, by: Option<Entity>) -> u32 {
    let Ok(health) = cx.world.query_one_mut::<&mut Health>(entity) else { return 0 };
    let amount = health.take(amount);
    if amount > 0 {
        cx.events.send(Hurt { entity, by, amount });
        if !health.is_alive() {
            cx.events.send(Died { entity, by });
        }
    }
    amount
}

pub(crate) fn remove_dead(cx: &mut Cx) -> Result<()> {
    for (entity, health) in cx.world.query_mut::<(Entity, &Health)>() {
        if !health.is_alive() {
            cx.later.despawn(entity);
        }
    }
    Ok(())
}
