//! What triggers and interest areas share: their geometry, and the phases of a visit.

use std::f32::consts::TAU;

use glam::{Vec2, Vec2Swizzles, vec2};
use serde::{Deserialize, Serialize};
use thornwood_core::Rect;
use thornwood_core::hecs::{Entity, World};

/// The shape that fills an area's size. Its edge counts as inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// The whole rectangle.
    #[default]
    Rect,
    /// The diamond that touches the middle of each side: so many steps on a square grid.
    Diamond,
    /// The circle or ellipse that touches each side.
    Circle,
    /// A rectangle that lies on an isometric grid. Its sides along the grid's x and y are in this proportion.
    Isometric(u16, u16),
}

/// How far a [`Shape::Isometric`] reaches along the grid's axes, where a diamond reaches 1.
fn slanted_reach(x: u16, y: u16) -> Vec2 {
    vec2(x.into(), y.into()) * 2.0 / (f32::from(x) + f32::from(y))
}

/// From the axes of the screen to those of a diamond's sides. Doing it twice doubles the point.
fn turned(point: Vec2) -> Vec2 {
    vec2(point.x + point.y, point.x - point.y)
}

/// A moment in a visit to an area. Every `Enter` is followed by exactly one `Exit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It came in.
    Enter,
    /// It is still there. Only triggers send this.
    Stay,
    /// It is there no longer.
    Exit(ExitReason),
}

/// Why a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitReason {
    /// It moved out or stopped passing the filter, or the area moved or was removed.
    Left,
    /// The visitor or the area's owner was despawned.
    Despawned,
}

impl Phase {
    pub(crate) fn exit(world: &World, owner: Entity, visitor: Entity) -> Self {
        Self::Exit(if world.contains(owner) && world.contains(visitor) {
            ExitReason::Left
        } else {
            ExitReason::Despawned
        })
    }
}

/// An area placed in the world.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    /// Its middle.
    pub center: Vec2,
    /// Half its size.
    pub half: Vec2,
    /// Its shape.
    pub shape: Shape,
}

impl Zone {
    /// A little more than the zone covers, so that rounding loses nothing on its edge.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::around(self.center, self.half * 2.0 + 0.25)
    }

    /// Its outline, to draw.
    pub fn corners(&self) -> Vec<Vec2> {
        let round = |count: u8| (0..count).map(move |at| Vec2::from_angle(f32::from(at) / f32::from(count) * TAU));
        let square = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
        let corners: Vec<Vec2> = match self.shape {
            Shape::Rect => square.into(),
            Shape::Diamond => round(4).collect(),
            Shape::Circle => round(48).collect(),
            Shape::Isometric(x, y) => square.map(|corner| turned(corner * slanted_reach(x, y)) / 2.0).into(),
        };
        corners.into_iter().map(|corner| self.center + corner * self.half).collect()
    }

    /// Whether a point is inside.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        let away = (point - self.center).abs();
        // Both axes are scaled to the same reach by multiplying: dividing would round on the edge.
        let (scaled, reach) = (away * self.half.yx(), self.half.x * self.half.y);
        let in_shape = match self.shape {
            Shape::Rect => true,
            Shape::Diamond => scaled.x + scaled.y <= reach,
            Shape::Circle => scaled.length_squared() <= reach * reach,
            Shape::Isometric(x, y) => {
                let (along, sides) = (turned((point - self.center) * self.half.yx()).abs(), vec2(x.into(), y.into()));
                (along * sides.element_sum()).cmple(sides * 2.0 * reach).all()
            }
        };
        (away.x <= self.half.x) & (away.y <= self.half.y) & in_shape
    }

    /// Whether the line from `from` to `to` passes through the zone. Grazing its edge does not count.
    pub(crate) fn is_crossed_by(&self, from: Vec2, to: Vec2) -> bool {
        const INSIDE: f32 = 0.9999;
        let (from, to) = ((from - self.center) / self.half, (to - self.center) / self.half);
        let (from, way) = match self.shape {
            Shape::Rect | Shape::Circle => (from, to - from),
            Shape::Diamond => (turned(from), turned(to - from)),
            Shape::Isometric(x, y) => (turned(from) / slanted_reach(x, y), turned(to - from) / slanted_reach(x, y)),
        };
        if !(from.is_finite() && way.is_finite()) || way == Vec2::ZERO {
            return false;
        }
        if self.shape == Shape::Circle {
            return (from + way * (-from.dot(way) / way.length_squared()).clamp(0.0, 1.0)).length() < INSIDE;
        }
        let (near, far) = ((-INSIDE - from) / way, (INSIDE - from) / way);
        near.min(far).max_element().max(0.0) < near.max(far).min_element().min(1.0)
    }
}
