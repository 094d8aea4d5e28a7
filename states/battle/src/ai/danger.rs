//! What the foes could do to one unit in their next turn.

use rustc_hash::FxHashMap;
use thornwood_components::grid::{Cell, MoveRange};

use super::life;
use crate::{Field, Piece, UnitId};

/// How many of the nearest foes are minded.
const MINDED: usize = 16;

pub(super) struct Danger {
    /// The foes that can get near, each with the damage that it can be expected to do.
    foes: Vec<(UnitId, f64)>,
    /// For each cell where the unit can stand, a bit for each of those foes that can strike there.
    threats: FxHashMap<Cell, u16>,
    /// From 1 down to 0 as the rounds go by with no one falling, so that two careful sides still meet.
    pub caution: f64,
    /// Whether a friend already stands beside one of the foes near it, so that hanging back would leave it alone.
    pub is_engaged: bool,
}

impl Danger {
    pub fn to(field: &Field, unit: UnitId, stops: &[Cell]) -> Self {
        let caution = (1.0 - f64::from(field.quiet_rounds().saturating_sub(4)) / 4.0).max(0.0);
        let mut danger = Self {
            foes: Vec::new(),
            threats: stops.iter().map(|&cell| (cell, 0)).collect(),
            caution,
            is_engaged: false,
        };
        // With one cell to stand on, there is nothing to weigh.
        if stops.len() < 2 || caution == 0.0 {
            return danger;
        }
        let (rules, here) = (field.rules(), field[unit].cell());
        let span = stops.iter().map(|&cell| field.grid().distance(here, cell)).max().unwrap_or(0);
        let steps =
            |foe: &Piece| if foe.unit.behaviour == crate::Behaviour::Hold { 0 } else { (rules.steps)(field, foe.id()) };
        let foes = field.units().filter(|other| field.scenario().are_foes(field[unit].side, other.side));
        let mut foes: Vec<_> = foes.map(|foe| (field.grid().distance(here, foe.cell()), foe.id())).collect();
        if foes.len() > MINDED {
            foes.select_nth_unstable(MINDED);
            foes.truncate(MINDED);
        }
        foes.sort_unstable();
        let mut range = MoveRange::default();
        for (distance, foe) in foes {
            let mut beside = field.grid().neighbors(field[foe].cell()).filter_map(|cell| field.at(cell));
            danger.is_engaged |= beside.any(|other| field[other].side == field[unit].side);
            let Some(reach) = field.arms(foe).map(|arm| arm.2).max() else { continue };
            if distance > span + steps(&field[foe]) + reach || field.is_stunned(foe) {
                continue;
            }
            field.range_into(foe, steps(&field[foe]), &mut range);
            for cell in field.weapon_threat(foe, &range) {
                danger.threats.get_mut(&cell).into_iter().for_each(|bits| *bits |= 1 << danger.foes.len());
            }
            let (blow, twice) = ((rules.blow)(field, foe, unit), (rules.follows_up)(field, foe, unit));
            danger.foes.push((foe, f64::from(blow.damage) * f64::from(blow.hit) / if twice { 50.0 } else { 100.0 }));
        }
        danger
    }

    /// How much of its worth the unit can expect to lose by ending its turn on `cell`, to the foes that are left.
    pub fn of_standing(&self, field: &Field, unit: UnitId, cell: Cell) -> f64 {
        let (bits, ground) = (self.threats.get(&cell).copied().unwrap_or(0), &field.scenario().ground(cell).1);
        let foes =
            self.foes.iter().enumerate().filter(|(bit, (foe, _))| bits >> bit & 1 == 1 && field.unit(*foe).is_some());
        let share = (1.0 - f64::from(ground.avoid) / 100.0).max(0.0);
        let damage: f64 = foes.map(|(_, (_, damage))| (damage - f64::from(ground.defence)).max(0.0) * share).sum();
        let health = field[unit].health;
        let left = f64::from(health.current());
        // Past the point of death, more foes still make it likelier.
        (life(left, health.max) - life(left - damage, health.max) + damage * 2.0) * self.caution
    }
}
