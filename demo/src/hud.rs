//! What is drawn over the forest: hearts, health bars, damage numbers and messages.

use thornwood::prelude::*;

use crate::journal::Deed;
use crate::things::Sign;

pub const INK: Color = Color::hex(0x1d1424);
pub const CREAM: Color = Color::hex(0xfff6e0);
pub const GOLD: Color = Color::hex(0xfbbd48);
const RED: Color = Color::hex(0xd1443c);

const MESSAGE_SECONDS: f64 = 3.5;
const NUMBER_SECONDS: f64 = 0.7;

/// Light text with a dark edge, centred on its point.
pub const fn lettering(size: f32) -> TextStyle {
    TextStyle::new(size).color(CREAM).centered().middle().outline(size / 10.0, INK)
}

pub fn panel(canvas: &mut Canvas, rect: Rect, opacity: f32) {
    canvas.nine_slice("sprites/panel.png", 8.0, rect, Color::WHITE.faded(opacity));
}

/// Prints a line of the story, so that a game that plays itself can be followed.
pub fn narrate(line: &str) {
    println!("{line}");
}

/// What the view remembers. None of it is part of the game.
#[derive(Default)]
pub struct Hud {
    /// The text, and when it was last true.
    message: Option<(String, f64)>,
    /// The amount, where it was dealt, and when.
    numbers: Vec<(u32, Vec2, f64)>,
}

impl Hud {
    pub fn react(&mut self, view: &View) {
        let now = view.seconds();
        for deed in view.events.read::<Deed>() {
            narrate(deed.telling());
            self.message = Some((deed.telling().to_owned(), now));
        }
        for visit in view.events.read::<TriggerEvent>() {
            if let Some(sign) = view.world.get::<Sign>(visit.trigger) {
                self.message = Some((sign.0.clone(), now - MESSAGE_SECONDS + 0.6));
            }
        }
        self.numbers.retain(|&(.., when)| now - when < NUMBER_SECONDS);
        for hurt in view.events.read::<Hurt>() {
            self.numbers.extend(view.world.get::<Position>(hurt.entity).map(|at| (hurt.amount, **at, now)));
        }
    }

    pub fn draw(view: &View, canvas: &mut Canvas, fell: Option<u64>) {
        let hud = std::mem::take(canvas.memory.get::<Self>());
        canvas.in_world(view, |canvas| {
            draw_health_bars(view, canvas);
            for &(amount, at, when) in &hud.numbers {
                let age = ((view.seconds() - when) / NUMBER_SECONDS) as f32;
                let style = lettering(9.0).bold().color(GOLD).faded((3.0 - 3.0 * age).min(1.0));
                canvas.text(&amount.to_string(), at - vec2(0.0, 20.0 + 12.0 * age), &style);
            }
        });
        draw_hearts(view, canvas);
        if let Some((text, when)) = &hud.message {
            let opacity = ((when + MESSAGE_SECONDS - view.seconds()) * 4.0).clamp(0.0, 1.0) as f32;
            let style = TextStyle::new(7.5).color(CREAM.faded(opacity)).centered().middle();
            let size = vec2(canvas.layout(text, &style).size().x.round() + 24.0, 22.0);
            panel(canvas, Rect::around(vec2(160.0, 164.0), size), opacity);
            canvas.text(text, vec2(160.0, 164.0), &style);
        }
        *canvas.memory.get() = hud;

        let fading_out = fell.map_or(0.0, |fell| (view.tick - fell) as f32 * TICK_SECONDS);
        canvas.fill(INK.faded((1.0 - view.seconds() as f32 * 3.0).max(fading_out).clamp(0.0, 1.0)));
        if fell.is_some() {
            canvas.text("The forest sends you back.", canvas.size() * 0.5, &lettering(11.0).faded(fading_out.min(1.0)));
        }
    }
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
