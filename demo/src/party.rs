//! The commands with which the story changes the party.

use thornwood::battle::{Carried, Stats};
use thornwood::prelude::*;

/// `@recruit NAME` adds a unit, who then takes a free deployment cell in each battle.
pub fn recruit(cx: &mut Cx, words: &[String]) -> Result<()> {
    let [name] = words else { return Err(Error::new("write `@recruit NAME`")) };
    cx.shared.get_mut::<Roster>()?.enlist(cx.assets, name, format!("campaign/units/{name}").as_str())
}

/// `@give NAME ITEM` puts an item first in a pack, so that it is wielded or worn.
pub fn give(cx: &mut Cx, words: &[String]) -> Result<()> {
    let [name, item] = words else { return Err(Error::new("write `@give NAME ITEM`")) };
    let mut roster = cx.shared.get_mut::<Roster>()?;
    let member =
        roster.units.get_mut(&Name::new(name)).ok_or_else(|| Error::new(format!("`{name}` has not joined")))?;
    member.unit.items.insert(0, Carried { item: Name::new(item), used: 0 });
    Ok(())
}

/// `@strengthen` makes the rest of the game easier, for a player who asks after a defeat.
pub fn strengthen(cx: &mut Cx, _: &[String]) -> Result<()> {
    let gain = Stats { strength: 2, magic: 2, defence: 1, resistance: 1, ..Stats::default() };
    for member in cx.shared.get_mut::<Roster>()?.units.values_mut() {
        (member.health, member.unit.stats) = (member.health + 4, member.unit.stats.plus(gain, 1));
    }
    Ok(())
}
