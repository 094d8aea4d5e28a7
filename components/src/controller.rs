use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::{Cx, GameRng};
use thornwood_core::hecs::Entity;
use thornwood_core::input::Input;
use thornwood_core::rand::RngExt;
use thornwood_core::time::ticks;
use thornwood_core::{Name, Result};

use crate::attack::{check_attack, nearest_foe};
use crate::grid::{Cell, Grid};
use crate::interest::SIGHT;
use crate::{Interests, Lookup, Movable, Position, TerrainExt};

/// How many ticks pass between one look at a moving goal and the next.
const THINK_EVERY: u64 = 12;

/// Who decides what an entity does (`"controller"`). It can be swapped at any tick.
///
/// A walk ordered with [`Movable::walk_to`] comes first, except that the player can interrupt it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    /// The direction actions steer it, and `confirm` attacks.
    Player,
    /// It chases the nearest foe in its `sight` area. With none in sight it stands, or roams if it has [`Wander`].
    Ai,
    /// It keeps near the entity with this name.
    Follower(Name),
}

/// Says which player steers a [`Controller::Player`] (`"seat"`). Without it, any of them can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

pub(crate) fn input_for<'a>(seat: Option<&Seat>, input: &'a Input) -> &'a Input {
    seat.map_or(input, |seat| input.seat(seat.0))
}

/// Makes an idle [`Controller::Ai`] roam (`"wander"`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wander {
    /// How many cells it strays from home.
    pub range: u16,
    /// About how many seconds it rests between walks.
    pub rest: f32,
    /// The cell that it roams around: where it first stood idle, unless given.
    pub home: Option<Cell>,
}

impl Default for Wander {
    fn default() -> Self {
        Self { range: 3, rest: 1.5, home: None }
    }
}

impl Wander {
    fn next_goal(&mut self, here: Cell, rng: &mut GameRng) -> Option<Cell> {
        let (home, range) = (*self.home.get_or_insert(here), i32::from(self.range));
        let restless = rng.random_range(0..=ticks(self.rest)) == 0;
        restless.then(|| home.offset(rng.random_range(-range..=range), rng.random_range(-range..=range)))
    }
}

pub(crate) fn control(cx: &mut Cx) -> Result<()> {
    let (grid, interests, world) = (cx.grid()?, cx.locals.get::<Interests>()?, &*cx.world);
    for (entity, controller, position, movable, wander, seat) in
        &mut world.query::<(Entity, &Controller, &Position, &mut Movable, Option<&mut Wander>, Option<&Seat>)>()
    {
        // Spread over the ticks, so that a crowd does not search for paths all at once.
        let thinks = (cx.tick + u64::from(entity.id())).is_multiple_of(THINK_EVERY);
        match *controller {
            Controller::Player => {
                movable.drop_whim();
                movable.steer(input_for(seat, cx.input).direction());
            }
            _ if movable.is_under_orders() => {}
            Controller::Ai => match nearest_foe(world, entity, interests.inside(entity, SIGHT)) {
                Some((foe, _)) if check_attack(world, &grid, entity, foe).is_ok() => movable.drop_whim(),
                Some((_, way)) => approach(movable, &grid, **position, way, thinks),
                None if movable.is_walking() => {}
                None => {
                    if let Some(goal) = wander.and_then(|wander| wander.next_goal(grid.cell_at(**position), cx.rng)) {
                        movable.walk_on_whim(goal);
                    }
                }
            },
            Controller::Follower(leader) if thinks => {
                let Some(leader) = world.try_find(&leader).and_then(|leader| world.get::<&Position>(leader).ok())
                else {
                    continue;
                };
                let way = **leader - **position;
                if (way / grid.cell_size()).length() > 1.6 {
                    approach(movable, &grid, **position, way, true);
                } else {
                    movable.drop_whim();
                }
            }
            Controller::Follower(_) => {}
        }
    }
    Ok(())
}

/// Heads for something that lies `way` off: by path from afar, and straight on over the last cell.
fn approach(movable: &mut Movable, grid: &Grid, from: Vec2, way: Vec2, thinks: bool) {
    let goal = grid.cell_at(from + way);
    if grid.distance(grid.cell_at(from), goal) <= 1 {
        movable.steer(way.normalize_or_zero());
    } else if thinks {
        movable.walk_on_whim(goal);
    }
}
