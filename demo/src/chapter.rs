use thornwood::prelude::*;

use crate::Journal;
use crate::hud::{GOLD, INK, lettering, narrate};

const FADE_SECONDS: f32 = 0.5;

/// A card with a chapter's name and a hint, which stays until the player goes on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chapter {
    /// Its strings are `chapter-NAME` and `chapter-NAME-note`.
    name: String,
    #[serde(default)]
    is_ending: bool,
}

impl Chapter {
    fn title(&self) -> String {
        format!("chapter-{}", self.name)
    }
}

/// A player who is pressing on through the story should still get to see the card.
fn has_faded_in(tick: u64) -> bool {
    tick >= ticks(FADE_SECONDS).into()
}

impl State for Chapter {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.shared.get_mut::<Journal>()?.chapter = self.title();
        let walkers: &[_] = if self.is_ending {
            &[("sprites/fox.png", vec2(160.0, 60.0), "idle")]
        } else {
            &[
                ("sprites/hero.png", vec2(169.0, 58.0), "walk_right"),
                ("sprites/fox.png", vec2(149.0, 59.0), "walk_right"),
            ]
        };
        for &(image, at, clip) in walkers {
            cx.world.spawn((Position::new(at.x, at.y), Render::new(image), Animate::new(clip)));
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        // Any sooner, and the save's thumbnail would be black.
        if !self.is_ending && cx.tick == u64::from(ticks(FADE_SECONDS)) {
            cx.autosave(&self.title());
        }
        let goes_on = cx.input.pressed("confirm") || cx.input.pressed("click") || cx.input.held("skip");
        let menu = Next::push_named("pause", "()").when(cx.input.pressed("pause") || cx.input.pressed("cancel"));
        Ok(menu.or(Next::pop().when(goes_on && has_faded_in(cx.tick))))
    }

    fn react(&self, view: &View, _: &mut Scratch) {
        if view.tick == 1 {
            narrate(&view.strings.get(&self.title()));
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(INK);
        canvas.draw_world(view);
        canvas.text(&view.strings.get(&self.title()), vec2(160.0, 86.0), &lettering(17.0).bold().color(GOLD));
        canvas.picture("sprites/garland.png", vec2(96.0, 100.0));
        let note = view.strings.get(&format!("{}-note", self.title()));
        canvas.text(&note, vec2(160.0, 124.0), &lettering(6.5).wrap(290.0));
        let tip = vec2(160.0, 156.0 + (view.seconds() * 4.0).sin().round() as f32);
        canvas.polygon(&[tip, tip + vec2(-3.0, -4.0), tip + vec2(3.0, -4.0)], GOLD);
        canvas.fill(Color::BLACK.faded((1.0 - view.seconds() as f32 / FADE_SECONDS).max(0.0)));
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        if has_faded_in(view.tick) {
            controls.tap("confirm");
        }
        Ok(())
    }
}
