use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::draw::Canvas;
/// Has a picture (`"render"`). It is drawn at the entity's [`Position`].
pub use thornwood_core::draw::Sprite as Render;
use thornwood_core::ecs::View;
use thornwood_core::hecs::Entity;

use crate::{Camera, DrawMap, Position};

/// Keeps an entity from being drawn (`"hidden"`).
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hidden;

/// Draws a state's world on a `Canvas`.
pub trait DrawWorld {
    /// Draws the map and every [`Render`], through the camera.
    fn draw_world(&mut self, view: &View);

    /// Runs `draw` with positions in the world, through the camera.
    fn in_world(&mut self, view: &View, draw: impl FnOnce(&mut Self));

    /// Draws every [`Render`], and the map's standing scenery, through the current lens.
    fn draw_entities(&mut self, view: &View);
}

impl DrawWorld for Canvas<'_> {
    fn draw_world(&mut self, view: &View) {
        self.in_world(view, |canvas| {
            canvas.draw_map_below(view);
            canvas.draw_entities(view);
            canvas.draw_map_above(view);
        });
    }

    fn in_world(&mut self, view: &View, draw: impl FnOnce(&mut Self)) {
        let lens: Result<_> = view.locals.get::<Camera>().map(|camera| camera.lens(self.size(), view.blend));
        match lens {
            Ok(lens) => self.through(lens, draw),
            Err(error) => view.assets.report(error),
        }
    }

    fn draw_entities(&mut self, view: &View) {
        let mut query = view.world.query::<(Entity, &Position, &Render)>().without::<&Hidden>();
        let blend = view.blend;
        // Ties go by id and not by query order, which changes whenever an entity gains a component.
        self.draw_among_scenery(
            view,
            query.iter().map(move |(entity, position, render)| (render, position.blended(blend), entity.id())),
        );
    }
}
