//! The ready-made menus round a tiny game: walk about, and press Escape to save, load or change the settings.

use thornwood::menus::Title;
use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Stroll;

impl State for Stroll {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for tree in ["oak", "pine", "birch", "bush"].repeat(8) {
            let cell = Cell::new(cx.rng.random_range(0..20), cx.rng.random_range(0..5) * 2 + 2);
            cx.spawn_at(tree, cell)?;
        }
        cx.spawn_at("hero", Cell::new(10, 5)).map(drop)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x5a9648));
        canvas.draw_world(view);
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let wants_menu = cx.input.pressed("pause") || cx.input.pressed("cancel");
        Ok(Next::push_named("pause", r#"(label: "The glade")"#).when(wants_menu))
    }
}

/// Describes the game.
pub fn app() -> App {
    let menus = Menus::new("stroll").subtitle("A walk before dark").credit("Trees and hero", "The Thornwood demo");
    App::new("The Glade").pixel_screen(320, 180).state::<Stroll>("stroll").menus(menus)
}

fn main() -> ExitCode {
    app().run(Title)
}
