use std::cell::RefMut;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::draw::Lens;
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::Entity;
use thornwood_core::time::TICK_SECONDS;
use thornwood_core::{Rect, Result};

use crate::Position;

/// What part of its world a state shows. Every state has one: `cx.camera()?`.
///
/// Until it is moved, the world's origin is at the top left of the screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Camera {
    /// Virtual pixels to a world pixel.
    pub zoom: f32,
    /// An entity to keep in the middle.
    pub follow: Option<Entity>,
    /// About how many seconds it trails behind what it follows. 0 is rigid.
    pub lag: f32,
    /// The part of the world that it stays within. A map sets this.
    pub bounds: Option<Rect>,
    /// The size of the virtual screen, which the stack sets.
    pub screen: Vec2,
    center: Option<Position>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, follow: None, lag: 0.0, bounds: None, screen: Vec2::ZERO, center: None }
    }
}

impl Camera {
    /// The point of the world in the middle of the screen.
    pub fn center(&self) -> Vec2 {
        self.lens(self.screen, 1.0).to_world(self.screen * 0.5)
    }

    /// Cuts straight to a point.
    pub fn look_at(&mut self, point: Vec2) {
        self.center = Some(self.confined(point, self.screen).into());
    }

    /// Glides by `offset` in this tick.
    pub fn pan(&mut self, offset: Vec2) {
        let from = self.center();
        let to = self.confined(from + offset, self.screen);
        **self.center.get_or_insert(from.into()) = to;
    }

    /// The lens for a screen of this size, given `View::blend`.
    pub fn lens(&self, screen: Vec2, blend: f32) -> Lens {
        let half_view = self.half_view(screen);
        let center = self.center.map_or(half_view, |center| center.blended(blend));
        Lens { origin: self.confined(center, screen) - half_view, zoom: self.safe_zoom() }
    }

    pub(crate) fn settle(&mut self) {
        self.center.iter_mut().for_each(Position::settle);
    }

    fn safe_zoom(&self) -> f32 {
        if self.zoom.is_nan() { 1.0 } else { self.zoom.clamp(1.0 / 64.0, 256.0) }
    }

    fn half_view(&self, screen: Vec2) -> Vec2 {
        screen * 0.5 / self.safe_zoom()
    }

    /// The centre nearest to `center` that keeps the view in bounds. Bounds smaller than the view are centred.
    fn confined(&self, center: Vec2, screen: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let play = (bounds.size() * 0.5 - self.half_view(screen)).max(Vec2::ZERO);
        center.max(bounds.center() - play).min(bounds.center() + play)
    }
}

/// Reaches a state's camera.
pub trait CameraExt<'a> {
    /// The camera.
    fn camera(&self) -> Result<RefMut<'a, Camera>>;

    /// Cuts to an entity, and follows it from now on.
    fn follow(&self, entity: Entity) -> Result<()>;
}

impl<'a> CameraExt<'a> for Cx<'a> {
    fn camera(&self) -> Result<RefMut<'a, Camera>> {
        self.locals.get_mut()
    }

    fn follow(&self, entity: Entity) -> Result<()> {
        let mut camera = self.camera()?;
        camera.look_at(**self.world.get::<&Position>(entity)?);
        camera.follow = Some(entity);
        Ok(())
    }
}

pub(crate) fn follow(cx: &mut Cx) -> Result<()> {
    let mut camera = cx.camera()?;
    let Some(target) = camera.follow.and_then(|entity| cx.world.get::<&Position>(entity).ok()) else { return Ok(()) };
    if camera.lag <= 0.0 || camera.center.is_none() {
        camera.center = Some(*target);
    } else {
        let gap = camera.confined(**target, camera.screen) - camera.center();
        let share = TICK_SECONDS / (camera.lag + TICK_SECONDS);
        camera.pan(gap * share);
    }
    Ok(())
}
