//! Plays the forest with the same actions as a player, taking in every sight on the way.

use thornwood::grid::Search;
use thornwood::prelude::*;

use crate::journal::{Deed, Journal};

/// Each thing to visit, and the deed that shows that it has been. A keepsake is gone once it has been.
const TOUR: [(&str, Option<Deed>); 8] = [
    ("satchel", None),
    ("trap", Some(Deed::Trapped)),
    ("thorn tree", Some(Deed::Lashed)),
    ("scarf", None),
    ("shrine", Some(Deed::Sheltered)),
    ("spore", Some(Deed::Confused)),
    ("boar", Some(Deed::Won)),
    ("sword", None),
];

pub fn play(view: &View, controls: &mut Controls) -> Result<()> {
    let Some(hero) = view.world.try_find("hero") else { return Ok(()) };
    let in_reach = view.locals.get::<Interests>()?.inside(hero, "reach").to_vec();
    let fights = in_reach.iter().any(|&foe| view.world.get::<Movable>(foe).is_some());
    let way = if fights { Vec2::ZERO } else { way_on(view)? };
    let steering = [("left", -way.x), ("right", way.x), ("up", -way.y), ("down", way.y)];
    let presses = steering.into_iter().filter(|&(_, distance)| distance > 1.0).map(|(action, _)| action);
    // A tap lasts one tick, so nothing stays held when a dialogue opens.
    presses.chain(fights.then_some("confirm")).for_each(|action| controls.tap(action));
    Ok(())
}

/// The way to the next cell on the path to the next sight.
fn way_on(view: &View) -> Result<Vec2> {
    let (journal, terrain) = (view.shared.get::<Journal>()?, view.terrain()?);
    let is_done = |deed: &Option<Deed>| deed.is_some_and(|deed| journal.deeds.contains(&deed));
    let mut unseen = TOUR.into_iter().filter(|(name, deed)| !is_done(deed) && view.world.try_find(name).is_some());
    let goal = **view.world.named::<Position>(unseen.next().map_or("exit", |(name, _)| name))?;
    let (hero, grid) = (**view.world.named::<Position>("hero")?, terrain.grid);

    // The crate counts as open ground until it has been pushed out of its gap, so the path leads through it.
    let costs = terrain.costs.as_ref().ok_or_else(|| Error::new("the forest has no map"))?;
    let mut solids = view.world.query::<(&Position, &Solid, Option<&Movable>)>();
    let (mut fixed, mut crates) = (Vec::new(), Vec::new());
    for (position, _, movable) in &mut solids {
        match movable {
            None => fixed.push(grid.cell_at(**position)),
            Some(movable) if movable.pushable => crates.push(grid.cell_at(**position)),
            Some(_) => {}
        }
    }
    let (mut search, mut path, from, to) = (Search::default(), Vec::new(), grid.cell_at(hero), grid.cell_at(goal));
    let blocked = |cell: Cell| fixed.contains(&cell) || crates.contains(&cell);
    if grid.distance(search.path_toward(&grid, costs, from, to, blocked, u32::MAX, &mut path), to) > 1 {
        search.path_toward(&grid, costs, from, to, |cell| fixed.contains(&cell), u32::MAX, &mut path);
    }
    Ok(path.first().map_or(goal, |&next| grid.center(next)) - hero)
}
