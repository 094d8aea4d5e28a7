//! A moving sprite and two states. The arrows walk, P pauses and Esc quits.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Meadow;

impl State for Meadow {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let looks = (Render::new("sprites/fox.png"), Animate::default(), Poses::default());
        let fox = cx.world.spawn((Position::new(80.0, 45.0), Movable::default(), Controller::Player));
        Ok(cx.world.insert(fox, looks)?)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::push(Pause).when(cx.input.pressed("pause")).or(Next::quit().when(cx.input.pressed("cancel"))))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.clear(Color::hex(0x549a47));
        canvas.draw_world(view);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Pause;

impl State for Pause {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::pop().when(cx.input.pressed("pause")))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        canvas.text("Paused", vec2(80.0, 45.0), &TextStyle::new(16.0).centered().middle());
    }
}

fn main() -> ExitCode {
    App::new("Sprite").pixel_screen(160, 90).state::<Pause>("pause").run(Meadow)
}
