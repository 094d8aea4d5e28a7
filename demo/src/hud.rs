//! What is drawn over the forest: the evening, hearts, health bars, damage numbers and messages.

use thornwood::prelude::*;
use thornwood::ui::{Role, Theme};

use crate::journal::{Deed, Journal};
use crate::things::{Scene, Sign};

pub const INK: Color = Color::hex(0x1d1424);
const CREAM: Color = Color::hex(0xfff6e0);
pub const GOLD: Color = Color::hex(0xfbbd48);
const RED: Color = Color::hex(0xd1443c);

const MESSAGE_SECONDS: f64 = 3.5;
const NUMBER_SECONDS: f64 = 0.7;

/// Light text with a dark edge, centred on its point.
pub const fn lettering(size: f32) -> TextStyle {
    TextStyle::new(size).color(CREAM).centered().middle().outline(size / 10.0, INK)
}

/// Prints a line of the story, so that a game that plays itself can be followed.
pub fn narrate(line: &str) {
    thornwood::platform::print(line);
}

/// What the view remembers. None of it is part of the game.
#[derive(Default)]
pub struct Hud {
    /// The name of a string, and when it was last true.
    message: Option<(String, f64)>,
    /// The amount, where it was dealt, and when.
    numbers: Vec<(u32, Vec2, f64)>,
}

impl Hud {
    pub fn react(&mut self, view: &View) {
        let now = view.seconds();
        for deed in view.events.read::<Deed>() {
            narrate(&view.strings.get(&deed.telling()));
            self.message = Some((deed.telling(), now));
        }
        for visit in view.events.read::<TriggerEvent>() {
            if let Some(sign) = view.world.get::<Sign>(visit.trigger) {
                self.message = Some((sign.0.clone(), now - MESSAGE_SECONDS + 1.5));
            } else if view.world.get::<Scene>(visit.trigger).is_some() {
                // The dialogue box is about to take its place.
                self.message = None;
            }
        }
        self.numbers.retain(|&(.., when)| now - when < NUMBER_SECONDS);
        for hurt in view.events.read::<Hurt>() {
            self.numbers.extend(view.world.get::<Position>(hurt.entity).map(|at| (hurt.amount, **at, now)));
        }
    }

    pub fn draw(view: &View, canvas: &mut Canvas, fell: Option<u64>) {
        let hud = std::mem::take(canvas.memory.get::<Self>());
        draw_evening(view, canvas);
        canvas.in_world(view, |canvas| {
            draw_health_bars(view, canvas);
            for &(amount, at, when) in &hud.numbers {
                let age = ((view.seconds() - when) / NUMBER_SECONDS) as f32;
                let style = lettering(9.0).bold().color(GOLD).faded((3.0 - 3.0 * age).min(1.0));
                canvas.text(&amount.to_string(), at - vec2(0.0, 20.0 + 12.0 * age), &style);
            }
        });
        draw_hearts(view, canvas);
        draw_goals(view, canvas);
        if let Some((text, _)) = hud.message.as_ref().filter(|(_, when)| view.seconds() < when + MESSAGE_SECONDS) {
            draw_message(view, canvas, &view.strings.get(text));
        }
        *canvas.memory.get() = hud;

        let fading_out = fell.map_or(0.0, |fell| (view.tick - fell) as f32 * TICK_SECONDS);
        canvas.fill(INK.faded((1.0 - view.seconds() as f32 * 3.0).max(fading_out).clamp(0.0, 1.0)));
        if fell.is_some() {
            let words = view.strings.get("forest-fallen");
            canvas.text(&words, canvas.size() * 0.5, &lettering(11.0).faded(fading_out.min(1.0)));
        }
    }
}

/// In the theme's panel and points, so that it follows the player's text size and contrast.
fn draw_message(view: &View, canvas: &mut Canvas, text: &str) {
    let theme = Theme::of(view);
    canvas.through(Theme::lens(canvas.size()), |canvas| {
        let (room, style) = (canvas.visible(), theme.style(Role::Body).size(theme.text_size * 1.1).centered().middle());
        let (at, size) = (vec2(room.center().x, room.max.y - 64.0), canvas.layout(text, &style).size());
        theme.draw_panel(canvas, Rect::around(at, (size / 8.0).round() * 8.0 + vec2(64.0, 32.0)));
        canvas.text(text, at, &style);
    });
}

fn draw_goals(view: &View, canvas: &mut Canvas) {
    let (theme, found) = (Theme::of(view), view.shared.get::<Journal>().map_or(0, |journal| journal.keepsakes));
    let (goal, count) =
        (view.strings.get("forest-goal"), view.strings.format("forest-keepsakes", [("found", &found.into())]));
    canvas.through(Theme::lens(canvas.size()), |canvas| {
        let style = theme.style(Role::Note).size(theme.text_size * 0.85).centered().middle();
        let [first, second] = [&goal, &count].map(|text| canvas.layout(text, &style).size().x);
        let size = vec2(first.max(second) + 48.0, style.size * 2.6 + 28.0);
        let panel = Rect::at(vec2(canvas.visible().max.x - size.x - 16.0, 16.0), size);
        theme.draw_panel(canvas, panel);
        canvas.text(&goal, panel.center() - vec2(0.0, style.size * 0.65), &style.color(theme.accent));
        canvas.text(&count, panel.center() + vec2(0.0, style.size * 0.65), &style.color(theme.text));
    });
}

/// The light of a sunset, and fireflies that wander about fixed points of the map.
fn draw_evening(view: &View, canvas: &mut Canvas) {
    canvas.gradient(
        Rect::at(Vec2::ZERO, canvas.size()),
        Color::hex(0xb0407a).faded(0.2),
        Color::hex(0x352460).faded(0.24),
    );
    let time = if view.settings.reduced_motion { 0.0 } else { view.seconds() as f32 };
    canvas.in_world(view, |canvas| {
        for fly in (0..70).map(|fly| fly as f32) {
            let home = vec2(fly * 137.5 % 704.0, fly * 61.8 % 416.0);
            let at = (home + vec2((time * 0.5 + fly).sin() * 14.0, (time * 0.7 + fly * 2.0).cos() * 8.0)).round();
            let light = Color::hex(0xf0ffa0).faded((time * 1.3 + fly * 3.0).sin().max(0.0));
            canvas.circle(at + 0.5, 2.2, light.faded(0.25));
            canvas.rect(Rect::at(at, Vec2::ONE), light);
        }
    });
}

fn draw_hearts(view: &View, canvas: &mut Canvas) {
    let Ok(health) = view.world.named::<Health>("hero") else { return };
    for heart in 0..health.max.div_ceil(2) {
        let missing = (2 * (heart + 1)).saturating_sub(health.current()).min(2);
        canvas.sprite(&Sprite::new("sprites/heart.png").frame(missing as u16), vec2(11.5 + 13.0 * heart as f32, 11.0));
    }
}

fn draw_health_bars(view: &View, canvas: &mut Canvas) {
    for (position, health, faction) in &mut view.world.query::<(&Position, &Health, &Faction)>() {
        if health.lost > 0 && faction.0 == "forest" {
            let bar = Rect::around(position.blended(view.blend) + vec2(0.0, 11.0), vec2(16.0, 2.0));
            canvas.rect(bar.grown(Vec2::ONE), INK);
            canvas.rect(Rect::at(bar.min, bar.size() * vec2(health.current() as f32 / health.max as f32, 1.0)), RED);
        }
    }
}
