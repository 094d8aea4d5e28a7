//! What has happened to the hero, kept from map to map.

use std::collections::BTreeSet;

use thornwood::prelude::*;

use crate::things::{Haven, Spore, Trap, arrivals};

/// Something worth telling, the first time that it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    /// She pushed the crate.
    Pushed,
    /// She stepped on the trap.
    Trapped,
    /// A tree struck her.
    Lashed,
    /// She reached a shrine.
    Sheltered,
    /// She breathed the spores.
    Confused,
    /// She came to her senses.
    Recovered,
    /// A boar saw her.
    Chased,
    /// She beat a foe.
    Won,
    /// She left the forest for the glade.
    Crossed,
}

impl Deed {
    /// The name of the string that tells of it.
    pub(crate) fn telling(self) -> String {
        format!("deed-{self:?}").to_lowercase()
    }
}

/// The shared value that outlives each map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal {
    /// All that has happened.
    pub deeds: BTreeSet<Deed>,
    /// The health that the hero had lost when she left the last map.
    pub wounds: u32,
    /// How many of her mother's things she has found. The story keeps the count.
    pub keepsakes: u32,
    /// The name of the string that names this chapter, and its saves.
    pub chapter: String,
}

/// Notes a deed and, if it is new, sends it as an event for the view to tell.
pub fn note(cx: &mut Cx, deed: Deed) -> Result<()> {
    if cx.shared.get_mut::<Journal>()?.deeds.insert(deed) {
        cx.events.send(deed);
    }
    Ok(())
}

pub fn record(cx: &mut Cx) -> Result<()> {
    let Some(hero) = cx.world.try_find("hero") else { return Ok(()) };
    let is_rooted = |entity: Entity| cx.world.satisfies::<&Attack>(entity) && !cx.world.satisfies::<&Movable>(entity);
    let crate_at =
        cx.world.try_find("crate").and_then(|it| cx.world.get::<&Position>(it).ok().map(|position| *position));
    let was_confused = cx.shared.get::<Journal>()?.deeds.contains(&Deed::Confused);
    let sighted = |seen: &InterestEvent| seen.visitor == hero && seen.area == "sight" && seen.phase == Phase::Enter;
    let happenings = [
        (Deed::Pushed, crate_at.is_some_and(|position| *position != position.start())),
        (Deed::Trapped, arrivals::<Trap>(cx).next().is_some()),
        (Deed::Lashed, cx.events.read::<Hurt>().iter().any(|hurt| hurt.by.is_some_and(is_rooted))),
        (Deed::Sheltered, arrivals::<Haven>(cx).next().is_some()),
        (Deed::Confused, arrivals::<Spore>(cx).next().is_some()),
        (Deed::Recovered, was_confused && *cx.world.get::<&Controller>(hero)? == Controller::Player),
        (Deed::Chased, cx.events.read::<InterestEvent>().iter().any(sighted)),
        (Deed::Won, cx.events.read::<Died>().iter().any(|died| died.by == Some(hero))),
    ];
    happenings.into_iter().filter(|(_, happened)| *happened).try_for_each(|(deed, _)| note(cx, deed))
}
