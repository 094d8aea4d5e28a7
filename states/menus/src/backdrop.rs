//! What lies behind the title menu: the game's picture, or else a landscape in the theme's colours.

use glam::{Vec2, vec2};
use thornwood_components::ui::Theme;
use thornwood_core::Rect;
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::{GameRng, View};
use thornwood_core::rand::{RngExt, SeedableRng};

pub(crate) fn draw(view: &View, canvas: &mut Canvas, picture: Option<Handle<Picture>>) {
    let theme = Theme::of(view);
    if let Some((picture, texture)) = picture.and_then(|picture| Some((picture, canvas.texture(picture)?))) {
        let cover = texture.size * (canvas.size() / texture.size).max_element();
        canvas.picture_in(picture, Rect::around(canvas.size() * 0.5, cover), Color::WHITE);
    }
    canvas.through(Theme::lens(canvas.size()), |canvas| {
        let size = canvas.visible().size();
        if view.settings.high_contrast {
            return canvas.fill(theme.veil);
        }
        if picture.is_none() {
            landscape(canvas, size, &theme);
        }
        // A shade behind the words, which fades out to the right.
        let shaded = Rect::new(0.0, 0.0, if picture.is_some() { 300.0 } else { 0.0 }, size.y);
        canvas.rect(shaded, theme.veil);
        canvas.glow(shaded, 0.0, 700.0, theme.veil);
    });
}

fn landscape(canvas: &mut Canvas, size: Vec2, theme: &Theme) {
    let mut rng = GameRng::seed_from_u64(11);
    let (horizon, dusk) = (size.y * 0.72, theme.edge.lerp(theme.accent, 0.55));
    canvas.gradient(Rect::new(0.0, 0.0, size.x, horizon * 0.6), theme.well, theme.control);
    canvas.gradient(Rect::new(0.0, horizon * 0.6, size.x, horizon * 0.45), theme.control, dusk);
    for _ in 0..90 {
        let (at, side) = (vec2(rng.random(), rng.random()), rng.random_range(1.2..3.0));
        let light = theme.text.faded((1.0 - at.y) * rng.random_range(0.3..0.9));
        canvas.rounded(Rect::around(at * vec2(size.x, horizon * 0.7), Vec2::splat(side)), side, light, light);
    }
    let moon = Rect::around(vec2(size.x * 0.79, size.y * 0.34), Vec2::splat(132.0));
    canvas.glow(moon, 66.0, 170.0, theme.accent.faded(0.26));
    canvas.rounded(moon, 66.0, theme.text, theme.text.lerp(theme.accent, 0.75));

    for (depth, nearness) in [0.3_f32, 0.58, 0.8, 1.0].into_iter().enumerate() {
        let color =
            dusk.lerp(theme.control, (nearness * 2.2).min(1.0)).lerp(theme.well, (nearness - 0.4).max(0.0) / 0.6);
        let (level, phase) = (horizon + (size.y - horizon) * (nearness * 1.3 - 0.5), rng.random_range(0.0..6.0));
        let swell = if depth == 0 { 34.0 } else { 20.0 };
        let ground =
            |x: f32| vec2(x, level + swell * (x / 190.0 + phase).sin() + swell * 0.4 * (x / 71.0 + phase * 2.0).sin());
        for step in 0..(size.x / 16.0).ceil() as u32 {
            let [left, right] = [step, step + 1].map(|step| ground(step as f32 * 16.0));
            canvas.smooth_polygon(&[left, right, right.with_y(size.y), left.with_y(size.y)], color);
        }
        for _ in 0..[0, 70, 34, 9][depth] {
            // The nearest trees keep clear of the menu.
            let across = rng.random_range(if depth == 3 { 0.55 } else { 0.0 }..1.0);
            let height = rng.random_range(0.6..1.0) * [0.0, 46.0, 96.0, 270.0][depth];
            pine(canvas, ground(across * size.x) + vec2(0.0, 6.0), height, color);
        }
    }
}

fn pine(canvas: &mut Canvas, foot: Vec2, height: f32, color: Color) {
    let at = |across: f32, up: f32| foot + vec2(across, -up) * height;
    canvas.smooth_polygon(&[at(0.0, 0.9), at(0.025, 0.0), at(-0.025, 0.0)], color);
    for tier in 0..5 {
        let (base, reach) = (0.1 + 0.165 * tier as f32, 0.23 - 0.038 * tier as f32);
        canvas.smooth_polygon(&[at(0.0, (base + 0.36).min(1.0)), at(reach, base), at(-reach, base)], color);
    }
}
