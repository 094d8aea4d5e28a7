//! How the units of a side work together: who goes first, and when to open a fight.

use std::cmp::Reverse;

use crate::{Behaviour, Field, Piece, UnitId};

/// How many units are weighed against each other for who goes next, so that a large army costs no more for each.
const WEIGHED: usize = 8;
/// Within so many steps, units count as part of one fight.
const NEAR: u32 = 14;

/// How far the nearest of `foes` is, and whether the unit could strike that far this turn over open ground.
fn gap<'a>(field: &Field, piece: &Piece, foes: impl Iterator<Item = &'a Piece>) -> (u32, bool) {
    let gap = foes.map(|foe| field.distance(piece.id(), foe.id())).min().unwrap_or(u32::MAX);
    let reach = field.arms(piece.id()).map(|arm| arm.2).max();
    (gap, reach.is_some_and(|reach| gap <= reach.saturating_add((field.rules().steps)(field, piece.id()))))
}

/// Which of the `ready` units acts next.
///
/// Those who can strike go first, and of them the farthest, who have the fewest cells to do it from. The rest then know
/// whether there is a fight to join, and healers whom to heal.
pub(crate) fn next_to_act<'a>(field: &Field, ready: impl Iterator<Item = &'a Piece>) -> Option<UnitId> {
    let mut ready: Vec<&Piece> = ready.collect();
    if let Some(moved) = ready.iter().find(|piece| piece.standing.moved) {
        return Some(moved.id());
    }
    ready.sort_by_key(|piece| piece.unit.behaviour == Behaviour::Heal);
    let side = ready.first()?.side;
    let is_foe = |other: &&Piece| field.scenario().are_foes(side, other.side) && field.sees(side, other.id());
    let foes: Vec<&Piece> = field.units().filter(is_foe).collect();
    let rank = |piece: &&Piece| match (&piece.unit.behaviour, gap(field, piece, foes.iter().copied())) {
        (Behaviour::Nearest, _) => (0, Reverse(0)),
        (Behaviour::Heal, _) => (2, Reverse(0)),
        (_, (gap, can_strike)) => (u8::from(!can_strike), Reverse(gap)),
    };
    ready.into_iter().take(WEIGHED).min_by_key(rank).map(Piece::id)
}

/// Whether a unit would draw first blood while over a fifth of the hunters near it are too far off to join in.
pub(super) fn is_early(field: &Field, unit: UnitId) -> bool {
    let near: Vec<&Piece> = field.units().filter(|other| field.distance(unit, other.id()) <= NEAR).collect();
    if field[unit].standing.moved || near.iter().any(|other| other.health.lost > 0) {
        return false;
    }
    let side = field[unit].side;
    let foes = near.iter().copied().filter(|other| field.scenario().are_foes(side, other.side));
    let hunts = |other: &&&Piece| other.side == side && other.movable && other.unit.behaviour == Behaviour::Attack;
    let hunters = near.iter().filter(hunts).filter(|other| other.attack.is_some());
    let late = hunters.clone().filter(|other| !other.standing.acted && !gap(field, other, foes.clone()).1);
    late.count() * 5 > hunters.count()
}
