//! The rulebook's sounds: which moments have one, and which moment an event is.

use thornwood_core::Name;
use thornwood_core::audio::Effect;
use thornwood_core::ecs::{Cx, ReadWorld};

use crate::{Event, Hit, Rulebook, Scenario, Verdict};

/// What the rulebook's `sounds` may name, besides its items, skills and statuses.
pub(crate) const MOMENTS: [&str; 12] =
    ["hit", "miss", "critical", "heal", "fall", "level", "phase", "victory", "defeat", "walk", "select", "cancel"];

impl Rulebook {
    pub(crate) fn play(&self, cx: &mut Cx, moment: impl Into<Name>, seat: usize) {
        self.sounds.get(&moment.into()).into_iter().for_each(|&sound| cx.play_sound(Effect::new(sound).seat(seat)));
    }
}

impl Event {
    /// The entry of the rulebook's `sounds` that a side hears as this begins to be shown.
    pub(crate) fn moment(&self, scenario: &Scenario, world: ReadWorld, side: usize) -> Option<Name> {
        Some(Name::new(match *self {
            Self::Used(_, name) | Self::Afflicted(_, name) => return Some(name),
            Self::Health(_, before, after) if after < before => "hit",
            Self::Health(..) => "heal",
            Self::Struck(.., Hit::Miss) => "miss",
            Self::Struck(.., Hit::Critical) => "critical",
            Self::Died(_) => "fall",
            Self::Levelled(..) => "level",
            Self::Phase(..) => "phase",
            Self::Moved(..) => "walk",
            Self::Ended(verdict) if verdict.for_side(scenario, world, side) == Verdict::Victory => "victory",
            Self::Ended(_) => "defeat",
            _ => return None,
        }))
    }
}
