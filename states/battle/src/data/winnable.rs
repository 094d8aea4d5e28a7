//! Finds battles that the first side can never win. What cannot be known before play gets the benefit of the doubt.

use rustc_hash::FxHashSet;
use thornwood_components::grid::{Cell, MoveRange, Passage, Search};
use thornwood_core::{Error, Name, Result};

use super::{Deed, Goal, Scenario, When};
use crate::Piece;

/// Fails if no goal of the first side or its allies can ever be met.
pub(super) fn check(scenario: &Scenario, pieces: &[Piece]) -> Result<()> {
    let plan = &scenario.plan;
    let is_ours = |side: usize| !scenario.are_foes(0, side);
    let mut deeds = plan.events.iter().flat_map(|event| &event.then);
    let goals = plan.sides.iter().enumerate().filter(|(index, _)| is_ours(*index)).map(|(_, side)| side.goals.len());
    let mut hopeless = lost_causes(scenario, pieces).into_iter().filter(|(aim, _)| matches!(aim, Aim::Goal(..)));
    if deeds.any(|deed| matches!(deed, Deed::Win(side) if scenario.side_of(*side).is_some_and(is_ours)))
        || hopeless.clone().count() < goals.sum()
    {
        return Ok(());
    }
    let reason = hopeless.next_back().map_or("it has no goals".to_owned(), |(_, reason)| reason);
    Err(Error::new(format!("`{}` has no way to win: {reason}", plan.sides[0].faction)))
}

/// Something for the first side or an ally to do.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    /// A side's goal, by the place of each in its list.
    Goal(usize, usize),
    /// To set off the event with this number.
    Event(usize),
}

impl Scenario {
    /// Every aim that can never be achieved, and why.
    pub(crate) fn lost_causes(&self) -> Vec<(Aim, String)> {
        let pieces = super::check::placements(&self.plan).filter_map(|(_, placement)| self.piece_for(placement));
        lost_causes(self, &Vec::from_iter(pieces))
    }
}

fn lost_causes(scenario: &Scenario, pieces: &[Piece]) -> Vec<(Aim, String)> {
    let plan = &scenario.plan;
    let is_ours = |side: usize| !scenario.are_foes(0, side);
    let deeds = || plan.events.iter().flat_map(|event| &event.then);
    // The roster and the map's objects bring units that are not known yet.
    let objects = scenario.map.objects().filter(|object| !object.class.is_empty());
    let strangers: Vec<Cell> =
        objects.map(|object| scenario.grid.cell_at(object.bounds.center())).chain(plan.deploy.clone()).collect();
    let turns_coat = |name: Name| deeds().any(|deed| matches!(deed, Deed::Join(who, _) if *who == name));
    let friends: Vec<&Piece> = pieces.iter().filter(|piece| is_ours(piece.side) || turns_coat(piece.name)).collect();
    // Such a side can be out while some of its units still stand.
    let can_yield = |side: usize| {
        !plan.sides[side].must_live.is_empty()
            || plan.sides[side].goals.iter().any(|goal| matches!(goal, Goal::Escort(..)))
    };
    let is_armed = |piece: &&Piece| piece.attack.is_some() || !piece.unit.skills.is_empty();
    let mut land = Land { scenario, search: Search::default(), regions: Vec::new() };
    let struck = land.within_reach(&friends, &strangers);
    let arrives = |land: &mut Land, name: Option<Name>, to: Cell| {
        let walkers = friends.iter().filter(|piece| piece.movable && name.is_none_or(|name| name == piece.name));
        let starts = walkers.map(|piece| (piece.unit.movement, piece.cell()));
        let mut starts = starts.chain(every_way(scenario, &strangers));
        starts.any(|(movement, from)| land.region(movement, from).cost(to).is_some())
    };
    let mut lost = Vec::new();
    for (number, event) in plan.events.iter().enumerate() {
        if let When::Step(side, cell) = event.when
            && scenario.side_of(side).is_some_and(is_ours)
            && !arrives(&mut land, None, cell)
        {
            lost.push((Aim::Event(number), format!("no unit can get to {cell}")));
        }
    }
    for (index, side) in plan.sides.iter().enumerate().filter(|(index, _)| is_ours(*index)) {
        for (number, goal) in side.goals.iter().enumerate() {
            let reason = match *goal {
                Goal::Seize(cell) if !arrives(&mut land, None, cell) => format!("no unit can get to {cell}"),
                Goal::Escort(name, cell) if !arrives(&mut land, Some(name), cell) => {
                    format!("`{name}` cannot get to {cell}")
                }
                Goal::Survive(rounds) if plan.last_round.is_some_and(|last| last < rounds) => {
                    format!("the battle ends before round {rounds}")
                }
                Goal::Rout | Goal::Boss(_) if !(0..plan.sides.len()).any(|other| scenario.are_foes(index, other)) => {
                    "it has no foes".into()
                }
                Goal::Rout | Goal::Boss(_) if strangers.is_empty() && !friends.iter().any(is_armed) => {
                    "none of its units can attack".into()
                }
                Goal::Rout | Goal::Boss(_) => {
                    let must_fall = |piece: &&Piece| match *goal {
                        Goal::Boss(name) => piece.name == name,
                        _ => scenario.are_foes(index, piece.side) && !turns_coat(piece.name) && !can_yield(piece.side),
                    };
                    let mut foes = pieces.iter().filter(must_fall);
                    match struck.as_ref().and_then(|struck| foes.find(|foe| !land.comes_into(foe, struck))) {
                        Some(foe) => format!("no unit can get within reach of `{}` on {}", foe.name, foe.cell()),
                        None => continue,
                    }
                }
                _ => continue,
            };
            lost.push((Aim::Goal(index, number), reason));
        }
    }
    lost
}

/// Each cell with each movement type.
fn every_way<'a>(scenario: &'a Scenario, cells: &'a [Cell]) -> impl Iterator<Item = (Name, Cell)> + 'a {
    cells.iter().flat_map(|&cell| scenario.book.movements.iter().map(move |&movement| (movement, cell)))
}

/// The parts of the map that hang together, each flooded once.
struct Land<'a> {
    scenario: &'a Scenario,
    search: Search,
    regions: Vec<(Name, MoveRange)>,
}

impl Land<'_> {
    fn region(&mut self, movement: Name, from: Cell) -> &MoveRange {
        let known = self.regions.iter().position(|(own, range)| *own == movement && range.cost(from).is_some());
        let index = known.unwrap_or_else(|| {
            let (mut range, costs) = (MoveRange::default(), self.scenario.costs(movement));
            self.search.range(&self.scenario.grid, costs, from, u32::MAX, |_| Passage::Open, &mut range);
            self.regions.push((movement, range));
            self.regions.len() - 1
        });
        &self.regions[index].1
    }

    /// The cells that some weapon of `friends` could ever strike, or `None` if they may have other means.
    fn within_reach(&mut self, friends: &[&Piece], strangers: &[Cell]) -> Option<FxHashSet<Cell>> {
        let book = &self.scenario.book;
        let carried = friends.iter().flat_map(|piece| &piece.unit.items).filter_map(|item| book.items.get(&item.item));
        let gives = self.scenario.plan.events.iter().flat_map(|event| &event.then);
        let has_means = friends.iter().any(|piece| !piece.unit.skills.is_empty() || piece.reach.is_some())
            || carried.clone().any(|item| item.ability.is_some())
            || gives.clone().any(|deed| matches!(deed, Deed::Give(_) | Deed::Affect(_)));
        if has_means || !strangers.is_empty() {
            return None;
        }
        let reach = carried.filter_map(|item| Some(item.weapon.as_ref()?.reach.1)).max().unwrap_or(1);
        friends.iter().for_each(|piece| _ = self.region(piece.unit.movement, piece.cell()));
        let (mut all, mut cells) = (FxHashSet::default(), Vec::new());
        for (_, region) in &self.regions {
            self.search.threat(region, 0..=reach.into(), &mut cells);
            all.extend(&cells);
        }
        Some(all)
    }

    fn comes_into(&mut self, foe: &Piece, cells: &FxHashSet<Cell>) -> bool {
        cells.contains(&foe.cell())
            || foe.movable && self.region(foe.unit.movement, foe.cell()).cells().any(|cell| cells.contains(&cell))
    }
}
