//! What the inspector draws on the map, and what a click there picks.

use glam::{Vec2, vec2};
use thornwood_components::{Camera, DrawWorld, Hidden, InterestRect, Position, Render, TerrainExt, Trigger, Zone};
use thornwood_core::assets::Sheet;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::View;
use thornwood_core::hecs::Entity;
use thornwood_core::text::TextStyle;
use thornwood_core::{Name, Rect, Result};

const TRIGGER: Color = Color::hex(0xffb02e);
const INTEREST: Color = Color::hex(0x4fd8ff);
const PICKED: Color = Color::hex(0xff4fd8);

/// What an entity covers: its picture or, with none, its trigger or a cell.
fn bounds(view: &View, entity: Entity) -> Option<Rect> {
    let (at, grid) = (**view.world.get::<Position>(entity)?, view.grid().ok()?);
    let picture = view.world.get::<Render>(entity).and_then(|render| {
        let sheet = view.assets.get::<Sheet>(render.image.cast()).ok()?;
        let size = sheet.frames.get(usize::from(render.frame))?.size() * render.scale;
        Some(Rect::at(at - size * render.anchor, size))
    });
    let trigger = || view.world.get::<Trigger>(entity).map(|trigger| trigger.zone(at, &grid).bounds());
    Some(picture.or_else(trigger).unwrap_or(Rect::around(at, grid.cell_size())))
}

/// The entity under a point of the screen. Of several it is the smallest, which could not be picked otherwise.
pub(super) fn pick(view: &View, screen: Vec2, point: Vec2) -> Result<Option<Entity>> {
    let point = view.locals.get::<Camera>()?.lens(screen, 1.0).to_world(point);
    let mut placed = view.world.query::<Entity>().with::<&Position>().without::<&Hidden>();
    let under = placed.iter().filter_map(|entity| Some((entity, bounds(view, entity)?)));
    let area = |(_, rect): &(Entity, Rect)| rect.size().element_product();
    Ok(under.filter(|(_, rect)| rect.contains(point)).min_by(|a, b| area(a).total_cmp(&area(b))).map(|found| found.0))
}

pub(super) fn draw(view: &View, canvas: &mut Canvas, shows_areas: bool, picked: Option<Entity>) -> Result<()> {
    let grid = view.grid()?;
    canvas.in_world(view, |canvas| {
        if shows_areas {
            for (interest, at) in &mut view.world.query::<(&InterestRect, &Position)>() {
                interest.areas().for_each(|area| draw_zone(canvas, area.zone(**at, &grid), area.name, INTEREST));
            }
            for (trigger, at) in &mut view.world.query::<(&Trigger, &Position)>() {
                let color = TRIGGER.faded(if trigger.spent { 0.4 } else { 1.0 });
                draw_zone(canvas, trigger.zone(**at, &grid), trigger.name, color);
            }
        }
        if let Some(rect) = picked.and_then(|entity| bounds(view, entity)) {
            canvas.outline(rect, 2.0 / canvas.scale(), PICKED);
        }
    });
    Ok(())
}

fn draw_zone(canvas: &mut Canvas, zone: Zone, name: Name, color: Color) {
    if !zone.bounds().overlaps(canvas.visible()) {
        return;
    }
    let (corners, pixel) = (zone.corners(), 1.0 / canvas.scale());
    canvas.polygon(&corners, color.faded(0.1));
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        canvas.stroke(from, to, 1.5 * pixel, color);
    }
    let style = TextStyle::new(13.0 * pixel).centered().color(color).outline(1.5 * pixel, Color::BLACK);
    canvas.text(name.as_str(), zone.center - vec2(0.0, zone.half.y - 10.0 * pixel), &style);
}
