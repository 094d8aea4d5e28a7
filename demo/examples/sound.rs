//! Music, an effect, and a sound in the world that grows as you walk up to it. Space rings; Q changes the music.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Listening {
    is_dawn: bool,
}

impl State for Listening {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let tree = cx.spawn_at("oak", Cell::new(14, 4))?;
        cx.world.insert_one(tree, Sound::new("sounds/rumble.ogg"))?;
        let hero = cx.spawn_at("hero", Cell::new(8, 5))?;
        cx.follow(hero)?;
        cx.play_music("music/forest.ogg", 0.0)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.input.pressed("confirm") {
            let speed = cx.rng.random_range(0.8..1.25);
            cx.play_sound(Effect::new("sounds/find.ogg").speed(speed));
        }
        if cx.input.pressed("tune") {
            self.is_dawn = !self.is_dawn;
            cx.play_music(if self.is_dawn { "music/dawn.ogg" } else { "music/forest.ogg" }, 2.0)?;
        }
        Ok(Next::stay())
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x549a47));
        canvas.draw_world(view);
    }
}

fn main() -> ExitCode {
    App::new("Sound").pixel_screen(320, 180).bind("tune", Key::Q).run(Listening { is_dawn: false })
}
