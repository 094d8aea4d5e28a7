//! A Tiled map, a camera that follows, and walking to where the mouse clicks.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Ford;

impl State for Ford {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_map("battle/ford.tmx")?;
        cx.spawn_at("fox", Cell::new(3, 8))?;
        let hero = cx.spawn_at("hero", Cell::new(4, 7))?;
        cx.follow(hero)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.input.pressed("click") {
            let goal = cx.grid()?.cell_at(cx.input.pointer.world);
            cx.world.named_mut::<Movable>("hero")?.walk_to(goal);
        }
        Ok(Next::quit().when(cx.input.pressed("cancel")))
    }
}

fn main() -> ExitCode {
    App::new("Map").pixel_screen(256, 144).run(Ford)
}
