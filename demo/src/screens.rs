//! The states round the game: title, pause and ending.

use thornwood::prelude::*;

use crate::hud::{CREAM, GOLD, INK, lettering, narrate, panel};
use crate::{Explore, Journal};

/// The first screen.
#[derive(Clone, Serialize, Deserialize)]
pub struct Title;

impl State for Title {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        *cx.shared.get_mut()? = Journal::default();
        cx.world.spawn((Position::new(160.0, 90.0), Render::new("title.png")));
        cx.world.spawn((Position::new(160.0, 36.0), Render { layer: 1, ..Render::new("logo.png") }));
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let start = Next::change(Explore::new("maps/forest.tmx")).when(cx.input.pressed("confirm"));
        Ok(start.or(Next::quit().when(cx.input.pressed("cancel"))))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        let glow = (view.seconds() * 3.0).sin() as f32 * 0.5 + 0.5;
        canvas.text("Press Space to begin", vec2(160.0, 160.0), &lettering(10.0).color(CREAM.lerp(GOLD, glow)));
        canvas.text(
            "Arrows walk   ·   Space strikes   ·   P pauses   ·   Esc quits",
            vec2(160.0, 173.0),
            &lettering(6.0).faded(0.7),
        );
    }

    fn autoplay(&self, _: &View, controls: &mut Controls) -> Result<()> {
        narrate("A warden and her fox set out into the Thornwood.");
        controls.tap("confirm");
        Ok(())
    }
}

/// Holds the game still, and shows it dimmed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pause;

impl State for Pause {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.assets.hold(Handle::<Picture>::new("sprites/panel.png").into());
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::pop().when(cx.input.pressed("pause") || cx.input.pressed("cancel")))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        canvas.fill(INK.faded(0.55));
        panel(canvas, Rect::around(vec2(160.0, 90.0), vec2(132.0, 56.0)), 1.0);
        canvas.text("Paused", vec2(160.0, 81.0), &lettering(15.0).bold().color(GOLD));
        canvas.text("P or Esc goes on", vec2(160.0, 101.0), &lettering(7.5));
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

/// The last screen.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ending;

const LAST_WORDS: &str = "The Heartseed wakes, and the forest sleeps at last.";

impl State for Ending {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.world.spawn((
            Position::new(160.0, 90.0),
            Render { tint: Color::hex(0x71759a), layer: -1, ..Render::new("title.png") },
        ));
        cx.world.spawn((
            Position::new(160.0, 62.0),
            Render { scale: 2.0, ..Render::new("sprites/heartseed.png") },
            Animate::default(),
        ));
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        // A player who is still swinging should get to read it.
        let again = cx.tick > ticks(1.0).into() && cx.input.pressed("confirm");
        Ok(Next::change(Title).when(again).or(Next::quit().when(cx.input.pressed("cancel"))))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        canvas.text("The End", vec2(160.0, 118.0), &lettering(18.0).bold().color(GOLD));
        canvas.text(LAST_WORDS, vec2(160.0, 138.0), &lettering(8.0));
        canvas.text("Space returns to the title   ·   Esc quits", vec2(160.0, 171.0), &lettering(6.0).faded(0.7));
        canvas.fill(CREAM.faded((1.0 - view.seconds() as f32 * 1.5).max(0.0)));
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        if view.tick == 60 {
            narrate(&format!("{LAST_WORDS} The End."));
            controls.tap("cancel");
        }
        Ok(())
    }
}
