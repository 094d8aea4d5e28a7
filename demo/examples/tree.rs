//! Behaviour is composed: the tree attacks because it has an `attack` and an area to watch. Q gives it legs.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Clearing;

impl State for Clearing {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_at("hero", Cell::new(3, 6))?;
        cx.spawn_at("angry_tree", Cell::new(12, 6)).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if let (true, Some(tree)) = (cx.input.pressed("uproot"), cx.world.try_find("thorn tree")) {
            cx.world.insert(tree, (Movable::with_speed(Length::Cells(2.0)), Controller::Follower("hero".into())))?;
        }
        Ok(Next::change(Self).when(cx.world.try_find("hero").is_none()))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x549a47));
        canvas.draw_world(view);
        let health = view.world.named::<Health>("hero").map_or(0, |health| health.current());
        let hint = format!("Health {health}.  Arrows walk, Space strikes, Q uproots the tree.");
        canvas.text(&hint, vec2(160.0, 8.0), &TextStyle::new(8.0).centered().outline(0.8, Color::BLACK));
    }
}

fn main() -> ExitCode {
    App::new("Tree").pixel_screen(320, 180).bind("uproot", Key::Q).run(Clearing)
}
