//! Moves boxes among terrain and other boxes, one axis at a time, so that they slide along what they meet.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::Rect;
use thornwood_core::hecs::{Entity, World};

use crate::grid::{Cell, Grid};
use crate::spatial::BoxIndex;
use crate::{Movable, Position, Size, Terrain};

/// Boxes that overlap by less than this many pixels only touch. It absorbs rounding.
const SKIN: f32 = 1.0 / 32.0;
/// How many things in a row can be pushed.
const MAX_PUSH_CHAIN: u32 = 4;
/// How many cells something that terrain blocks can cross in one tick.
const MAX_CELLS_PER_TICK: f32 = 256.0;

/// Takes up room (`"solid"`): a box round its position that other movers cannot enter.
///
/// A mover without one is a point: it is blocked, but blocks and pushes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solid {
    /// The size of the box. On a hexagonal or isometric grid, one cell means a box that fits inside a cell.
    pub size: Size,
}

#[derive(Clone, Copy)]
struct Body {
    entity: Entity,
    at: Vec2,
    half: Vec2,
    pushable: bool,
    moved: bool,
}

impl Body {
    fn rect(&self) -> Rect {
        Rect { min: self.at - self.half, max: self.at + self.half }
    }
}

/// Every solid, for one tick.
#[derive(Default)]
pub(crate) struct Obstacles {
    /// In order of id.
    bodies: Vec<Body>,
    index: BoxIndex,
    /// The farthest that any body now lies from where it was indexed, along either axis.
    drift: f32,
    indexed_at: Vec<Vec2>,
}

impl Obstacles {
    pub fn gather(&mut self, world: &mut World, grid: &Grid) {
        let is_square = grid.corners(Cell::new(0, 0)).any(|corner| corner == Vec2::ZERO);
        let body = |(entity, position, solid, movable): (Entity, &Position, &Solid, Option<&Movable>)| {
            let share = if is_square || matches!(solid.size, Size::Pixels(..)) { 0.5 } else { 0.25 };
            let (half, pushable) =
                (solid.size.pixels(grid).abs() * share, movable.is_some_and(|movable| movable.pushable));
            Body { entity, at: **position, half, pushable, moved: false }
        };
        self.bodies.clear();
        self.bodies.extend(world.query_mut::<(Entity, &Position, &Solid, Option<&Movable>)>().into_iter().map(body));
        self.bodies.sort_unstable_by_key(|body| body.entity.id());
        self.indexed_at.clear();
        self.indexed_at.extend(self.bodies.iter().map(|body| body.at));
        self.index.rebuild(self.bodies.iter().map(Body::rect), grid.cell_size());
        self.drift = 0.0;
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    pub fn mover<'a>(&'a mut self, entity: Entity, at: Vec2, ghost: bool, terrain: &'a Terrain) -> Mover<'a> {
        let slot = self.bodies.binary_search_by_key(&entity.id(), |body| body.entity.id()).ok();
        let body =
            slot.map_or(Body { entity, at, half: Vec2::ZERO, pushable: false, moved: false }, |slot| self.bodies[slot]);
        Mover { obstacles: self, terrain, body, slot, ghost }
    }

    /// Gives pushed bodies their new positions.
    pub fn write_back(&self, world: &mut World) {
        for body in self.bodies.iter().filter(|body| body.moved && body.pushable) {
            if let Ok(position) = world.query_one_mut::<&mut Position>(body.entity) {
                **position = body.at;
            }
        }
    }

    /// Visits the slots of the bodies that reach into `area` by more than the skin.
    fn each_in(&self, area: Rect, mut visit: impl FnMut(usize)) {
        self.index.near(area.grown(Vec2::splat(self.drift)), |slot| {
            if self.bodies[slot].rect().grown(Vec2::splat(-SKIN)).overlaps(area) {
                visit(slot);
            }
        });
    }
}

/// One thing being moved.
pub(crate) struct Mover<'a> {
    obstacles: &'a mut Obstacles,
    terrain: &'a Terrain,
    body: Body,
    /// Its place among the obstacles, if it is solid.
    slot: Option<usize>,
    ghost: bool,
}

impl Mover<'_> {
    pub fn at(&self) -> Vec2 {
        self.body.at
    }

    pub fn is_ghost(&self) -> bool {
        self.ghost
    }

    /// Whether a solid would be in the way of standing at the centre of `cell`.
    pub fn is_barred_from(&self, cell: Cell) -> bool {
        let mut barred = false;
        let there = Body { at: self.terrain.grid.center(cell), ..self.body };
        self.obstacles.each_in(there.rect(), |slot| barred |= Some(slot) != self.slot);
        barred
    }

    pub fn slide(&mut self, offset: Vec2) {
        self.slide_to(self.body.at + offset);
    }

    /// Moves as far towards `target` as it can. Returns whether it got there.
    pub fn slide_to(&mut self, target: Vec2) -> bool {
        let (start, way) = (self.body.at, target - self.body.at);
        if way == Vec2::ZERO || !way.is_finite() {
            return way == Vec2::ZERO;
        }
        // Short steps keep a slanting move close to its line, and keep it from jumping over a cell.
        let steps = ((way.abs() / self.terrain.grid.cell_size()).max_element() * 8.0).ceil().max(1.0);
        let mut reached = [true; 2];
        let steps = if self.ghost { 1.0 } else { steps };
        for step in 1..=steps.min(MAX_CELLS_PER_TICK * 8.0) as u32 {
            let aim = if step as f32 == steps { target } else { start + way * (step as f32 / steps) };
            for axis in 0..2 {
                reached[axis] = reached[axis] && self.shove(axis, aim[axis], 0);
            }
        }
        self.body.at == target
    }

    /// Moves along one axis to `goal`, pushing what can be pushed. Returns whether it got there.
    fn shove(&mut self, axis: usize, goal: f32, chain: u32) -> bool {
        if goal == self.body.at[axis] {
            return true;
        }
        let mut end = if self.ghost { goal } else { self.stop_at_terrain(axis, goal) };
        let forward = (end - self.body.at[axis]).signum();
        while !self.ghost
            && let Some((slot, contact)) = self.first_in_the_way(axis, end)
        {
            let (other, before) = (self.obstacles.bodies[slot], self.obstacles.bodies[slot].at[axis]);
            if other.pushable && self.slot.is_some() && chain < MAX_PUSH_CHAIN {
                let mut pushed = Mover {
                    obstacles: self.obstacles,
                    terrain: self.terrain,
                    body: other,
                    slot: Some(slot),
                    ghost: false,
                };
                pushed.shove(axis, before + (end - contact), chain + 1);
                if (pushed.body.at[axis] - before) * forward > 0.0 {
                    continue;
                }
            }
            end = if (contact - self.body.at[axis]) * forward > 0.0 { contact } else { self.body.at[axis] };
            break;
        }
        self.body.at[axis] = end;
        if let Some(slot) = self.slot {
            self.obstacles.bodies[slot] = Body { moved: true, ..self.body };
            self.obstacles.drift = self.obstacles.drift.max((end - self.obstacles.indexed_at[slot][axis]).abs());
        }
        end == goal
    }

    /// The nearest solid that moving to `end` would run into, and where the mover stands when it touches it.
    fn first_in_the_way(&self, axis: usize, end: f32) -> Option<(usize, f32)> {
        let (mut there, forward) = (self.body, (end - self.body.at[axis]).signum());
        there.at[axis] = end;
        let mut first: Option<(usize, f32)> = None;
        self.obstacles.each_in(self.body.rect().union(there.rect()), |slot| {
            let other = &self.obstacles.bodies[slot];
            let contact = other.at[axis] - (other.half[axis] + self.body.half[axis]) * forward;
            // One that it is already inside does not hold it, or things that spawn together could never part.
            let is_ahead = Some(slot) != self.slot && (contact - self.body.at[axis]) * forward >= -2.0 * SKIN;
            if is_ahead && first.is_none_or(|(known, nearest)| (contact * forward, slot) < (nearest * forward, known)) {
                first = Some((slot, contact));
            }
        });
        first
    }

    fn stop_at_terrain(&self, axis: usize, goal: f32) -> f32 {
        let fits = |coordinate: f32, half: Vec2| {
            let mut at = self.body.at;
            at[axis] = coordinate;
            self.terrain_admits(at, half)
        };
        let (mut free, mut blocked) = (self.body.at[axis], goal);
        if self.terrain.costs.is_none() || fits(goal, self.body.half) {
            return goal;
        }
        // Something placed half inside a wall moves as a point until it is clear, and one wholly inside walks out.
        let Some(half) = [self.body.half, Vec2::ZERO].into_iter().find(|&half| fits(free, half)) else { return goal };
        if fits(goal, half) {
            return goal;
        }
        for _ in 0..8 {
            let middle = free.midpoint(blocked);
            *(if fits(middle, half) { &mut free } else { &mut blocked }) = middle;
        }
        free
    }

    /// Whether a box lies wholly on passable cells, judged by points no more than a cell apart.
    fn terrain_admits(&self, at: Vec2, half: Vec2) -> bool {
        let half = (half - SKIN).max(Vec2::ZERO);
        let gaps = (half * 2.0 / self.terrain.grid.cell_size()).ceil().min(Vec2::splat(16.0));
        let (corner, spacing) = (at - half, half * 2.0 / gaps.max(Vec2::ONE));
        let passable = |x: u32, y: u32| self.terrain.cost_at(corner + Vec2::new(x as f32, y as f32) * spacing) > 0;
        (0..=gaps.y as u32).all(|y| (0..=gaps.x as u32).all(|x| passable(x, y)))
    }
}
