//! The smallest lesson: three states on a stack.
//!
//! Red: Space plays, Esc quits. Blue: P pauses, Esc goes back. Green: P resumes.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Intro;

impl State for Intro {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::change(Play).when(cx.input.pressed("confirm")).or(Next::quit().when(cx.input.pressed("cancel"))))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        show(canvas, Color::RED, "Intro: Space plays, Esc quits");
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Play;

impl State for Play {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::push(Pause).when(cx.input.pressed("pause")).or(Next::change(Intro).when(cx.input.pressed("cancel"))))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        show(canvas, Color::BLUE, "Play: P pauses, Esc goes back");
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Pause;

impl State for Pause {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::pop().when(cx.input.pressed("pause")))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        show(canvas, Color::GREEN, "Pause: P resumes");
    }
}

fn show(canvas: &mut Canvas, color: Color, hint: &str) {
    canvas.clear(color);
    canvas.text(hint, vec2(640.0, 620.0), &TextStyle::new(40.0).centered().outline(3.0, Color::BLACK));
}

fn main() -> ExitCode {
    App::new("States").state::<Play>("play").state::<Pause>("pause").run(Intro)
}
