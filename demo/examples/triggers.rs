//! A component and a system of your own: step on a spore, and it sends you to the other.

use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Portal {
    to: Vec2,
}

fn portals(cx: &mut Cx) -> Result<()> {
    for event in cx.events.read::<TriggerEvent>().iter().filter(|event| event.phase == Phase::Enter) {
        let portal = cx.world.get::<&Portal>(event.trigger)?;
        cx.world.get::<&mut Position>(event.visitor)?.teleport(portal.to);
        cx.later.spawn_at("poof", portal.to);
    }
    Ok(())
}

#[derive(Clone, Serialize, Deserialize)]
struct Ring;

impl State for Ring {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for (at, to) in [(vec2(24.0, 24.0), vec2(116.0, 66.0)), (vec2(136.0, 66.0), vec2(44.0, 24.0))] {
            let trigger = Trigger { only: Only::Tag("hero".into()), ..Trigger::default() };
            let looks = (Render::new("sprites/spore.png"), Animate::default());
            let portal = cx.world.spawn((Position::from(at), trigger, Portal { to }));
            cx.world.insert(portal, looks)?;
        }
        cx.spawn_at("hero", vec2(80.0, 45.0)).map(drop)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x549a47));
        canvas.draw_world(view);
    }
}

fn main() -> ExitCode {
    App::new("Triggers").pixel_screen(160, 90).component::<Portal>("portal").system("portals", portals).run(Ring)
}
