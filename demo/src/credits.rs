use thornwood::prelude::*;

use crate::hud::{GOLD, lettering};

/// Each entry has the strings `roll-NAME` and `roll-NAME-note`, and the cast walk beside theirs.
const CAST: [(&str, &str); 6] = [
    ("wren", "sprites/hero.png"),
    ("bram", "campaign/units/bram.png"),
    ("moth", "campaign/units/moth.png"),
    ("teasel", "campaign/units/teasel.png"),
    ("tallow", "campaign/units/tallow.png"),
    ("fox", "sprites/fox.png"),
];
const MAKERS: [&str; 4] = ["makers", "engine", "font", "thanks"];
/// Where the first entry stands, how far apart they are, and how fast they rise in pixels a tick.
const FIRST: f32 = 170.0;
const SPACING: f32 = 42.0;
const SPEED: f32 = 1.0 / 3.0;

/// The roll of credits, in place of the menus' own. It is seen from the title and after either ending.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    risen: f32,
}

fn row(place: usize) -> f32 {
    FIRST + place as f32 * SPACING
}

impl State for Credits {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.world.spawn((Position::new(160.0, 96.0), Render::new("logo.png")));
        for (place, (_, image)) in CAST.into_iter().enumerate() {
            cx.world.spawn((Position::new(108.0, row(place) + 3.0), Render::new(image), Animate::new("walk_right")));
        }
        cx.assets.hold(Handle::<Picture>::new("novel/edge.png").into());
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let end = row(CAST.len() + MAKERS.len() - 1) - 86.0;
        let goes_on = cx.input.pressed("confirm") || cx.input.pressed("click");
        let is_over = goes_on && self.risen >= end;
        let hurries = goes_on || cx.input.held("confirm") || cx.input.held("click");
        self.risen = (self.risen + SPEED * if hurries { 8.0 } else { 1.0 }).min(end);
        cx.camera()?.look_at(vec2(160.0, 90.0 + self.risen));
        Ok(Next::pop().when(is_over || cx.input.pressed("cancel") || cx.input.pressed("right_click")))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.picture_in("novel/edge.png", Rect::at(Vec2::ZERO, canvas.size()), Color::hex(0x5a5470));
        canvas.draw_world(view);
        canvas.in_world(view, |canvas| {
            for (place, name) in CAST.map(|(name, _)| name).into_iter().chain(MAKERS).enumerate() {
                let (x, align) = if place < CAST.len() { (130.0, Align::Left) } else { (160.0, Align::Center) };
                let [title, note] = ["", "-note"].map(|part| view.strings.get(&format!("roll-{name}{part}")));
                canvas.text(&title, vec2(x, row(place) - 3.0), &lettering(11.0).bold().color(GOLD).align(align));
                canvas.text(&note, vec2(x, row(place) + 9.0), &lettering(7.5).align(align));
            }
        });
    }

    fn autoplay(&self, _: &View, controls: &mut Controls) -> Result<()> {
        controls.tap("confirm");
        Ok(())
    }
}
