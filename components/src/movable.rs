use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::hecs::Entity;

use crate::Length;
use crate::grid::Cell;

/// Can move (`"movable"`): by velocity, by walking, or by being pushed. Terrain and [`Solid`](crate::Solid)s block it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Movable {
    /// A steady drift, in pixels a second. The cost of terrain does not slow it.
    pub velocity: Vec2,
    /// How far it walks in a second on plain ground. Terrain divides this by its cost.
    pub speed: Length,
    /// Whether a solid mover can push it.
    pub pushable: bool,
    /// Whether it passes through terrain and solids.
    pub ghost: bool,
    /// Boxed, so that things which only drift stay small. Once made it is kept, so that walking does not allocate.
    pub(crate) legs: Option<Box<Legs>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Legs {
    /// The direction asked for in this tick.
    pub steer: Vec2,
    /// The direction that it tried to walk in the last tick.
    pub heading: Vec2,
    /// A goal whose path has yet to be found.
    pub goal: Option<Cell>,
    /// The cells still to visit, the next one last.
    pub path: Vec<Cell>,
    /// Whether the path stops short of its goal.
    pub falls_short: bool,
    /// Whether the walk is its controller's own idea rather than an order.
    pub whim: bool,
}

/// How a walk along a path is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveEvent {
    /// It reached the centre of a cell of its path.
    Stepped(Entity, Cell),
    /// It reached its goal.
    Arrived(Entity),
    /// It gave up, because something was in the way or there was no way.
    Blocked(Entity),
}

impl Default for Movable {
    fn default() -> Self {
        Self { velocity: Vec2::ZERO, speed: Length::Cells(4.0), pushable: false, ghost: false, legs: None }
    }
}

impl Movable {
    /// One that walks this far in a second.
    pub fn with_speed(speed: Length) -> Self {
        Self { speed, ..Self::default() }
    }

    /// One that drifts, in pixels a second.
    pub fn with_velocity(velocity: Vec2) -> Self {
        Self { velocity, ..Self::default() }
    }

    /// Walks in `direction` for this tick, leaving any path. A length under 1 is slower, and zero does nothing.
    pub fn steer(&mut self, direction: Vec2) {
        if direction != Vec2::ZERO {
            self.stop();
            self.legs.get_or_insert_default().steer = direction.clamp_length_max(1.0);
        }
    }

    /// Walks the cheapest way to `goal`, or as near as it can get. A [`MoveEvent`] tells how that ends.
    pub fn walk_to(&mut self, goal: Cell) {
        self.stop();
        self.legs.get_or_insert_default().goal = Some(goal);
    }

    /// Walks through the centres of `cells`, in order.
    pub fn walk_along(&mut self, cells: &[Cell]) {
        self.stop();
        self.legs.get_or_insert_default().path.extend(cells.iter().rev());
    }

    /// Stops walking. The velocity stays.
    pub fn stop(&mut self) {
        if let Some(legs) = &mut self.legs {
            legs.path.clear();
            (legs.steer, legs.goal, legs.falls_short, legs.whim) = (Vec2::ZERO, None, false, false);
        }
    }

    /// Whether it is on its way to a cell.
    pub fn is_walking(&self) -> bool {
        self.legs.as_ref().is_some_and(|legs| legs.goal.is_some() || !legs.path.is_empty())
    }

    /// The direction in which it last tried to walk, if it tried in the last tick.
    pub fn heading(&self) -> Option<Vec2> {
        self.legs.as_ref().map(|legs| legs.heading).filter(|heading| *heading != Vec2::ZERO)
    }

    pub(crate) fn walk_on_whim(&mut self, goal: Cell) {
        self.walk_to(goal);
        self.legs.get_or_insert_default().whim = true;
    }

    pub(crate) fn drop_whim(&mut self) {
        if self.legs.as_ref().is_some_and(|legs| legs.whim) {
            self.stop();
        }
    }

    pub(crate) fn is_under_orders(&self) -> bool {
        self.is_walking() && self.legs.as_ref().is_some_and(|legs| !legs.whim)
    }
}
