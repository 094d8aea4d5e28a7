//! The sprites, and the bars under them.

use thornwood_components::{DrawMap, Hidden, Parent, Position, Render};
use thornwood_core::Rect;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::glam::{Vec2, vec2};
use thornwood_core::hecs::Entity;

use super::{BAD, GOOD, INK, Sight};
use crate::playback::position_of;
use crate::{Event, Field, Hit, Piece, Standing, UnitId};

impl Sight<'_> {
    /// How solid a unit is drawn: not at all in fog or before it arrives, and fading as it comes or falls.
    fn opacity(&self, field: &Field, unit: UnitId, at: Vec2) -> f32 {
        let is_foe = field.piece(unit).is_none_or(|piece| field.scenario().are_foes(self.side, piece.side()));
        match self.playback.queue.front() {
            _ if is_foe && !self.is_seen(field, field.grid().cell_at(at)) => 0.0,
            Some(&Event::Appeared(other)) if other == unit => self.playback.progress(),
            Some(&Event::Died(other)) if other == unit => 1.0 - self.playback.progress(),
            _ if self.playback.queue.contains(&Event::Appeared(unit)) => 0.0,
            _ => 1.0,
        }
    }

    /// The health to show, which lags behind the rules until the blow is seen.
    fn shown_health(&self, piece: &Piece) -> f32 {
        let pending = self.playback.queue.iter().enumerate().find_map(|(place, event)| match *event {
            Event::Health(unit, before, after) if unit == piece.id() => {
                let share = if place == 0 { (self.playback.progress() * 2.0).min(1.0) } else { 0.0 };
                Some(before as f32 + (after as f32 - before as f32) * share)
            }
            _ => None,
        });
        pending.unwrap_or(piece.health.current() as f32)
    }

    /// The tint and the offset that say what is happening to a unit.
    fn look(&self, field: &Field, standing: &Standing, at: Vec2) -> (Color, Vec2) {
        let (unit, share, world) = (standing.id, self.playback.progress(), self.view.world);
        let moves = if self.view.settings.reduced_motion { 0.0 } else { field.grid().cell_size().min_element() };
        let arc = (share * std::f32::consts::PI).sin() * moves;
        let towards = |other| position_of(world, other).map_or(Vec2::ZERO, |there| (there - at).normalize_or_zero());
        let involves =
            |event: &Event| event.unit() == Some(unit) || matches!(*event, Event::Struck(by, ..) if by == unit);
        match self.playback.queue.front() {
            Some(&Event::Struck(by, target, _)) if by == unit => (Color::WHITE, towards(target) * arc * 0.3),
            Some(&Event::Struck(by, target, Hit::Miss)) if target == unit => {
                (Color::WHITE, towards(by).perp() * arc * 0.4)
            }
            Some(&Event::Health(other, before, after)) if other == unit && share < 0.5 => {
                let shake = if after < before { (share * 50.0).sin() * moves * 0.08 } else { 0.0 };
                (if after < before { BAD } else { GOOD }, vec2(shake, 0.0))
            }
            _ if standing.acted && !self.playback.queue.iter().any(involves) => (Color::hex(0x77809a), Vec2::ZERO),
            _ => (Color::WHITE, Vec2::ZERO),
        }
    }

    pub(super) fn draw_sprites(&self, canvas: &mut Canvas, field: &Field) {
        let world = self.view.world;
        let mut all = world.query::<(Entity, &Position, &Render)>().without::<&Hidden>();
        let mut sprites = Vec::new();
        for (entity, position, render) in &mut all {
            // What belongs to a unit hides and fades with it.
            let family = std::iter::successors(Some(entity), |&child| world.get::<Parent>(child).map(|up| up.entity()));
            let owner = family.take(32).find_map(|member| Some((world.get::<Standing>(member)?, member)));
            let (mut render, mut at) = (*render, position.blended(self.view.blend));
            if let Some((standing, member)) = owner {
                let stands = world.get::<Position>(member).map_or(at, |position| **position);
                let (tint, offset) = self.look(field, &standing, stands);
                let opacity = self.opacity(field, standing.id, stands);
                if opacity == 0.0 || world.get::<Hidden>(member).is_some() {
                    continue;
                }
                (render.tint, at) = (render.tint.tinted(tint).faded(opacity), at + offset);
            }
            sprites.push((render, at, entity.id()));
        }
        canvas.draw_among_scenery(self.view, sprites.iter().map(|(render, at, tie)| (render, *at, *tie)));
    }

    pub(super) fn draw_bars(&self, canvas: &mut Canvas, field: &Field) {
        let (cell, window) = (field.grid().cell_size(), canvas.visible());
        let dot = cell.min_element() / 16.0;
        for (standing, position) in &mut self.view.world.query::<(&Standing, &Position)>().without::<&Hidden>() {
            let at = position.blended(self.view.blend);
            let Some(piece) = field.piece(standing.id).filter(|_| window.grown(cell).contains(at)) else { continue };
            if self.opacity(field, standing.id, **position) < 1.0 {
                continue;
            }
            let track = Rect::around(at + vec2(0.0, cell.y * 0.42), vec2(12.0, 1.5) * dot);
            let share = self.shown_health(piece) / piece.health.max.max(1) as f32;
            canvas.rect(track.grown(Vec2::splat(dot * 0.5)), INK);
            let color = self.color(field, piece.side());
            canvas.gradient(
                Rect::at(track.min, track.size() * vec2(share, 1.0)),
                color.lerp(Color::WHITE, 0.45),
                color,
            );
            for (place, (status, _)) in field.statuses(standing.id).enumerate() {
                let center = track.min + vec2(1.0 + place as f32 * 3.5, -2.5) * dot;
                canvas.circle(center, 1.9 * dot, INK);
                canvas.circle(center, 1.3 * dot, if status.is_harmful() { Color::hex(0xd070f0) } else { GOOD });
            }
        }
    }
}
