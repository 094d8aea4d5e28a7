use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::{Entity, World};
use thornwood_core::time::ticks;

use crate::controller::{Seat, input_for};
use crate::grid::Grid;
use crate::interest::REACH;
use crate::{Area, Controller, Health, InterestRect, Interests, Position, TerrainExt, are_foes, hurt};

/// Can hurt a foe within its `reach` area (`"attack"`).
///
/// In real time it swings by itself whenever a foe is there, unless the player controls it: then `confirm` swings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// The health that a blow takes.
    pub damage: u32,
    /// Seconds from the start of a swing to its blow, in which a foe can get away.
    pub windup: f32,
    /// Seconds from a blow to the next swing.
    pub cooldown: f32,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Ready,
    /// Ticks until the blow.
    Swinging(u32),
    /// Ticks until it is ready.
    Recovering(u32),
}

impl Attack {
    /// An attack that lands at once, and at most once a second.
    pub const fn new(damage: u32) -> Self {
        Self { damage, windup: 0.0, cooldown: 1.0, stage: Stage::Ready }
    }
}

impl Default for Attack {
    fn default() -> Self {
        Self::new(1)
    }
}

/// An entity began a swing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swung {
    /// Who swings.
    pub attacker: Entity,
    /// The way to its target, or zero if it has none.
    pub direction: Vec2,
}

/// Why an attack cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The attacker is dead or gone, or has no [`Attack`].
    CannotAttack,
    /// The target is dead or gone, or has no [`Health`].
    CannotBeHurt,
    /// The target is the attacker, or on its side.
    NotAFoe,
    /// The target is shielded.
    Shielded,
    /// The target is outside the attacker's `reach` area or, if it has none, more than a cell away.
    OutOfReach,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CannotAttack => "the attacker cannot attack",
            Self::CannotBeHurt => "the target cannot be hurt",
            Self::NotAFoe => "the target is not a foe",
            Self::Shielded => "the target is shielded",
            Self::OutOfReach => "the target is out of reach",
        })
    }
}

impl std::error::Error for Refusal {}

/// All that decides whether a blow may be struck. Real time fills this in from the world, and a battle from its units.
#[derive(Clone, Copy, Debug)]
pub struct BlowCheck {
    /// The attacker's [`Attack`].
    pub attack: Option<Attack>,
    /// The attacker's [`Health`]. One that has none can still strike.
    pub attacker: Option<Health>,
    /// The target's [`Health`].
    pub target: Option<Health>,
    /// Whether the two are foes.
    pub are_foes: bool,
    /// Whether the target is within reach.
    pub in_reach: bool,
}

impl BlowCheck {
    /// The damage of the attacker's [`Attack`], or why the blow is refused.
    pub fn verdict(self) -> Result<u32, Refusal> {
        let attack = self.attack.filter(|_| self.attacker.is_none_or(|health| health.is_alive()));
        let damage = attack.ok_or(Refusal::CannotAttack)?.damage;
        check_target(self.target, self.are_foes)?;
        if self.in_reach { Ok(damage) } else { Err(Refusal::OutOfReach) }
    }
}

/// Whether `attacker` may strike `target` now. If so, the damage that it would do.
pub fn check_attack(world: &World, grid: &Grid, attacker: Entity, target: Entity) -> Result<u32, Refusal> {
    let reach = world.get::<&InterestRect>(attacker).ok().and_then(|areas| areas.area(REACH).copied());
    let ends = position_of(world, attacker).zip(position_of(world, target));
    let check = BlowCheck {
        attack: world.get::<&Attack>(attacker).ok().map(|attack| *attack),
        attacker: health_of(world, attacker),
        target: health_of(world, target),
        are_foes: are_foes(world, attacker, target),
        in_reach: ends.is_some_and(|(from, to)| reaches(reach.as_ref(), grid, from, to)),
    };
    check.verdict()
}

/// Whether an [`Attack`] made at `from` gets to `to`: within its `reach` area or, with none, a cell away.
pub fn reaches(reach: Option<&Area>, grid: &Grid, from: Vec2, to: Vec2) -> bool {
    let adjacent = || grid.distance(grid.cell_at(from), grid.cell_at(to)) <= 1;
    reach.map_or_else(adjacent, |reach| reach.zone(from, grid).contains(to))
}

/// Checks an attack and, if it may be made, makes it. Returns the health that it took.
pub fn attack(cx: &mut Cx, grid: &Grid, attacker: Entity, target: Entity) -> Result<u32, Refusal> {
    let damage = check_attack(cx.world, grid, attacker, target)?;
    Ok(hurt(cx, target, damage, Some(attacker)))
}

/// The part of the check that holds at any distance.
fn check_target(health: Option<Health>, is_foe: bool) -> Result<(), Refusal> {
    let health = health.filter(Health::is_alive).ok_or(Refusal::CannotBeHurt)?;
    if !is_foe {
        return Err(Refusal::NotAFoe);
    }
    if health.shielded { Err(Refusal::Shielded) } else { Ok(()) }
}

fn health_of(world: &World, entity: Entity) -> Option<Health> {
    world.get::<&Health>(entity).ok().map(|health| *health)
}

fn position_of(world: &World, entity: Entity) -> Option<Vec2> {
    world.get::<&Position>(entity).ok().map(|position| **position)
}

/// The nearest of `others` that `seeker` may fight, and the way to it.
pub(crate) fn nearest_foe(world: &World, seeker: Entity, others: &[Entity]) -> Option<(Entity, Vec2)> {
    let from = position_of(world, seeker)?;
    let foes =
        others.iter().filter(|&&other| check_target(health_of(world, other), are_foes(world, seeker, other)).is_ok());
    let ways = foes.filter_map(|&foe| Some((foe, position_of(world, foe)? - from)));
    ways.min_by(|(_, a), (_, b)| a.length_squared().total_cmp(&b.length_squared()))
}

/// The blows that land in this tick, as attacker and target.
#[derive(Default)]
struct Blows(Vec<(Entity, Entity)>);

pub(crate) fn attacks(cx: &mut Cx) -> Result<()> {
    let mut blows = std::mem::take(cx.scratch.get::<Blows>());
    let interests = cx.locals.get::<Interests>()?;
    for (attacker, attack, controller, seat) in
        &mut cx.world.query::<(Entity, &mut Attack, Option<&Controller>, Option<&Seat>)>()
    {
        let foe = || nearest_foe(cx.world, attacker, interests.inside(attacker, REACH));
        attack.stage = match attack.stage {
            Stage::Swinging(left) => Stage::Swinging(left.saturating_sub(1)),
            Stage::Recovering(left) if left > 1 => Stage::Recovering(left - 1),
            Stage::Recovering(_) | Stage::Ready => {
                let foe = foe();
                let is_player = controller == Some(&Controller::Player);
                if if is_player { input_for(seat, cx.input).held("confirm") } else { foe.is_some() } {
                    cx.events.send(Swung { attacker, direction: foe.map_or(Vec2::ZERO, |(_, way)| way) });
                    Stage::Swinging(ticks(attack.windup))
                } else {
                    Stage::Ready
                }
            }
        };
        if attack.stage == Stage::Swinging(0) {
            attack.stage = Stage::Recovering(ticks(attack.cooldown));
            blows.0.extend(foe().map(|(target, _)| (attacker, target)));
        }
    }
    blows.0.sort_unstable_by_key(|(attacker, _)| attacker.id());
    for (attacker, target) in blows.0.drain(..) {
        // A refusal here is a miss: an earlier blow of this tick has settled the matter.
        _ = attack(cx, &cx.grid()?, attacker, target);
    }
    *cx.scratch.get() = blows;
    Ok(())
}
