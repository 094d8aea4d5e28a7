//! The system that moves every [`Movable`].

use glam::Vec2;
use thornwood_core::Result;
use thornwood_core::ecs::{Cx, Events};
use thornwood_core::hecs::Entity;
use thornwood_core::time::TICK_SECONDS;

use crate::collision::{Mover, Obstacles};
use crate::grid::{Cell, CellMap, Search};
use crate::lookup::sort_by_id;
use crate::movable::Legs;
use crate::{Movable, MoveEvent, Position, Terrain, TerrainExt};

/// How many cells a controller's own walk may search. An ordered walk searches the whole map.
const WHIM_VISITS: u32 = 1024;
/// On an endless plain, how far round the start and the goal a path may stray, and how far off the goal may be.
const PLAIN_MARGIN: i32 = 16;
const PLAIN_REACH: i32 = 512;

#[derive(Default)]
struct Buffers {
    obstacles: Obstacles,
    search: Search,
    /// Those who walk, or who might meet something.
    careful: Vec<Entity>,
}

pub(crate) fn movement(cx: &mut Cx) -> Result<()> {
    let terrain = cx.terrain()?;
    let Buffers { obstacles, search, careful } = cx.scratch.get();
    obstacles.gather(cx.world, &terrain.grid);
    let is_open = terrain.costs.is_none() && obstacles.is_empty();
    let mut needs_care = !is_open;
    // A loop of its own, which calls nothing and so keeps its values in registers.
    if is_open {
        cx.world.query_mut::<(&mut Position, &Movable)>().into_iter().for_each(|(position, movable)| {
            if movable.legs.is_none() { **position += movable.velocity * TICK_SECONDS } else { needs_care = true }
        });
    }
    if needs_care {
        let movers = cx.world.query_mut::<(Entity, &Movable)>().with::<&Position>().into_iter();
        let is_careful = |movable: &Movable| movable.legs.is_some() || !is_open && movable.velocity != Vec2::ZERO;
        careful.extend(movers.filter(|(_, movable)| is_careful(movable)).map(|(entity, _)| entity));
    }
    // Who gets a gap first goes by id, which a cosmetic component does not change.
    sort_by_id(careful);
    for entity in careful.drain(..) {
        let Ok((position, movable)) = cx.world.query_one_mut::<(&mut Position, &mut Movable)>(entity) else { continue };
        let mut mover = obstacles.mover(entity, **position, movable.ghost, &terrain);
        mover.slide(movable.velocity * TICK_SECONDS);
        if let Some(legs) = &mut movable.legs {
            let stride = movable.speed.pixels(&terrain.grid) * TICK_SECONDS;
            Walk { entity, legs, mover: &mut mover, terrain: &terrain, events: cx.events }.step(stride, search);
        }
        **position = mover.at();
    }
    obstacles.write_back(cx.world);
    Ok(())
}

/// One entity's walking, in one tick.
struct Walk<'a, 'b> {
    entity: Entity,
    legs: &'a mut Legs,
    mover: &'a mut Mover<'b>,
    terrain: &'a Terrain,
    events: &'a mut Events,
}

impl Walk<'_, '_> {
    fn step(&mut self, stride: f32, search: &mut Search) {
        self.legs.heading = std::mem::take(&mut self.legs.steer);
        self.mover.slide(self.legs.heading * stride / self.slowness());
        if let Some(goal) = self.legs.goal.take() {
            self.plan(goal, search);
        }
        if !self.legs.path.is_empty() && stride > 0.0 {
            self.follow_path(stride);
        }
    }

    fn slowness(&self) -> f32 {
        if self.mover.is_ghost() { 1.0 } else { self.terrain.cost_at(self.mover.at()).max(1).into() }
    }

    fn plan(&mut self, goal: Cell, search: &mut Search) {
        let (grid, path) = (&self.terrain.grid, &mut self.legs.path);
        let here = grid.cell_at(self.mover.at());
        if self.mover.is_ghost() || here == goal {
            return path.push(goal);
        }
        let plain;
        let costs = match &self.terrain.costs {
            Some(costs) => costs,
            None => {
                plain = plain_between(here, goal);
                &plain
            }
        };
        let visits = if self.legs.whim { WHIM_VISITS } else { u32::MAX };
        let end = search.path_toward(grid, costs, here, goal, |cell| self.mover.is_barred_from(cell), visits, path);
        path.reverse();
        self.legs.falls_short = end != goal;
        if path.is_empty() {
            self.events.send(MoveEvent::Blocked(self.entity));
        }
    }

    fn follow_path(&mut self, mut stride: f32) {
        while let Some(&cell) = self.legs.path.last() {
            let (start, target, slowness) = (self.mover.at(), self.terrain.grid.center(cell), self.slowness());
            let (distance, reach) = (start.distance(target), stride / slowness);
            if distance > 0.0 {
                self.legs.heading = (target - start) / distance;
            }
            let aim = if distance <= reach { target } else { start + self.legs.heading * reach };
            if !self.mover.slide_to(aim) {
                // Caught on a corner: spend the stride along whichever axis is free.
                let spare = Vec2::splat((reach - start.distance(self.mover.at())).max(0.0));
                self.mover.slide((target - self.mover.at()).max(-spare).min(spare));
                if start.distance(self.mover.at()) < reach.min(distance) * 0.01 {
                    self.legs.path.clear();
                    self.events.send(MoveEvent::Blocked(self.entity));
                }
                return;
            }
            if aim != target {
                return;
            }
            stride = (stride - distance * slowness).max(0.0);
            self.legs.path.pop();
            self.events.send(MoveEvent::Stepped(self.entity, cell));
        }
        self.events.send(if self.legs.falls_short {
            MoveEvent::Blocked(self.entity)
        } else {
            MoveEvent::Arrived(self.entity)
        });
    }
}

/// Enough of an endless plain to find a way across it.
fn plain_between(here: Cell, goal: Cell) -> CellMap<u8> {
    let span = |from: i32, to: i32| {
        let way = to.saturating_sub(from).clamp(-PLAIN_REACH, PLAIN_REACH);
        (from.saturating_add(way.min(0) - PLAIN_MARGIN), way.unsigned_abs() + 2 * PLAIN_MARGIN as u32 + 1)
    };
    let ((left, width), (top, height)) = (span(here.x, goal.x), span(here.y, goal.y));
    CellMap::try_new(Cell::new(left, top), width, height, 1).unwrap_or_else(|_| CellMap::new(Cell::new(0, 0), 1, 1, 0))
}
