//! Undo and saving with no code for either: push the crates about, then Z goes back, F5 saves and F9 loads.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Yard;

impl State for Yard {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for (x, y) in [(4, 2), (6, 3), (5, 4), (7, 2)] {
            cx.spawn_at("crate", Cell::new(x, y))?;
        }
        cx.mark("start");
        cx.spawn_at("hero", Cell::new(2, 3)).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if ["up", "down", "left", "right"].iter().any(|way| cx.input.released(way)) {
            cx.mark("walk");
        } else if cx.input.pressed("save") {
            cx.quick_save("The yard");
        } else if cx.input.pressed("load") {
            cx.quick_load();
        }
        Ok(Next::rewind(1).when(cx.input.pressed("undo")))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x549a47));
        canvas.draw_world(view);
        let style = TextStyle::new(6.0).centered().outline(0.6, Color::BLACK);
        canvas.text("Arrows push, Z undoes, F5 saves, F9 loads", vec2(96.0, 4.0), &style);
    }
}

fn main() -> ExitCode {
    App::new("Rewind").pixel_screen(192, 108).bind("undo", Key::Z).bind("save", Key::F5).bind("load", Key::F9).run(Yard)
}
