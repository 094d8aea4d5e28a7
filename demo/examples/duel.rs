//! A duel over the network, with rollback. No line below sends, saves or restores anything.
//!
//! Host with `cargo run -p demo --example duel -- --host`, and join with `-- --join ADDRESS`. Alone, the computer takes
//! the other seat, as it does when a player drops out. The arrows move, Space strikes, and two falls lose.

use thornwood::net::NetApp;
use thornwood::prelude::*;

const INK: Color = Color::hex(0x1d1424);
const CREAM: Color = Color::hex(0xfff6e0);
const GOLD: Color = Color::hex(0xfbbd48);
const CENTER: Vec2 = vec2(208.0, 132.0);
const FALLS_TO_LOSE: u32 = 2;
/// How many ticks the call before a round lasts, and the verdict after it.
const CALL: u64 = 75;

/// Each seat's name, picture and starting point.
const FIGHTERS: [(&str, &str, Vec2); 2] =
    [("Warden", "sprites/hero.png", vec2(160.0, 136.0)), ("Boar", "sprites/monster.png", vec2(256.0, 136.0))];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Round {
    wins: [u32; 2],
    /// Who won this round, and in which tick.
    verdict: Option<(usize, u64)>,
}

impl State for Round {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_map("maps/glade.tmx")?;
        // Only the scenery stays.
        let actors = cx.world.query_mut::<(Entity, Option<&Faction>, Option<&Trigger>, Option<&Controller>)>();
        for (actor, ..) in actors.into_iter().filter(|(_, a, b, c)| a.is_some() || b.is_some() || c.is_some()) {
            cx.later.despawn(actor);
        }
        for (seat, (name, image, start)) in FIGHTERS.into_iter().enumerate() {
            // Both are the same prefab, so the fight is fair.
            let fighter = cx.spawn_at("hero", start)?;
            cx.world.insert(fighter, (Seat(seat), Name::new(name), Faction(name.into())))?;
            let (render, poses) = cx.world.query_one_mut::<(&mut Render, &mut Poses)>(fighter)?;
            (render.image, poses.facing) = (image.into(), [Facing::Right, Facing::Left][seat]);
        }
        cx.camera()?.look_at(CENTER);
        cx.camera()?.follow = None;
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let is_fighting = cx.tick >= CALL && self.verdict.is_none();
        for (fighter, seat, movable) in cx.world.query_mut::<(Entity, &Seat, &mut Movable)>() {
            // A blow knocks back, and the ground brakes.
            movable.velocity *= 0.85;
            if is_fighting {
                cx.later
                    .insert(fighter, (if cx.input.is_seated(seat.0) { Controller::Player } else { Controller::Ai },));
            } else {
                movable.stop();
                cx.later.remove::<Controller>(fighter);
            }
        }
        Ok(match self.verdict {
            Some((winner, at)) if cx.tick > at + 2 * CALL && self.wins[winner] == FALLS_TO_LOSE => Next::quit(),
            Some((_, at)) if cx.tick > at + 2 * CALL => Next::change(Self { wins: self.wins, verdict: None }),
            _ => Next::stay(),
        })
    }

    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        for hurt in cx.events.read::<Hurt>().to_vec() {
            let Some(striker) = hurt.by else { continue };
            let (from, at) = (**cx.world.get::<&Position>(striker)?, **cx.world.get::<&Position>(hurt.entity)?);
            cx.world.get::<&mut Movable>(hurt.entity)?.velocity = (at - from).normalize_or_zero() * 150.0;
        }
        if let Some(died) = cx.events.read::<Died>().first().filter(|_| self.verdict.is_none()) {
            let winner = 1 - cx.world.get::<&Seat>(died.entity)?.0;
            self.wins[winner] += 1;
            self.verdict = Some((winner, cx.tick));
        }
        Ok(Next::stay())
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        let lettering =
            |size: f32| TextStyle::new(size).color(CREAM).bold().centered().middle().outline(size / 9.0, INK);
        for (seat, (name, ..)) in FIGHTERS.into_iter().enumerate() {
            let middle = [44.0, 276.0][seat];
            let title = if view.seat == Some(seat) { &format!("{name} (you)") } else { name };
            canvas.nine_slice(
                "sprites/panel.png",
                8.0,
                Rect::around(vec2(middle, 20.0), vec2(82.0, 34.0)),
                Color::WHITE,
            );
            canvas.text(title, vec2(middle, 13.0), &lettering(8.0));
            let health = view.world.named::<Health>(name).map_or(0, |health| health.current());
            for heart in 0..5 {
                let sprite =
                    Sprite::new("sprites/heart.png").frame((2 * heart + 2_u32).saturating_sub(health).min(2) as u16);
                canvas.sprite(&sprite, vec2(middle - 25.5 + 13.0 * heart as f32, 26.0));
            }
        }
        canvas.text(&format!("{} : {}", self.wins[0], self.wins[1]), vec2(160.0, 16.0), &lettering(14.0).color(GOLD));
        let call = match self.verdict {
            Some((winner, _)) if self.wins[winner] == FALLS_TO_LOSE => format!("{} wins the duel!", FIGHTERS[winner].0),
            Some((winner, _)) => format!("{} takes the round", FIGHTERS[winner].0),
            None if view.tick < CALL => format!("Round {}", self.wins[0] + self.wins[1] + 1),
            None if view.tick < CALL + 30 => "Fight!".to_owned(),
            None => return,
        };
        canvas.text(&call, vec2(160.0, 56.0), &lettering(18.0));
    }

    /// Under `--headless`: closes in, and strikes in bursts.
    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        let Some(seat) = view.seat else { return Ok(()) };
        let at = |seat: usize| view.world.named::<Position>(FIGHTERS[seat].0).map(|position| **position);
        let way = at(1 - seat).and_then(|foe| Ok(foe - at(seat)?)).unwrap_or_default();
        for (action, distance) in [("left", -way.x), ("right", way.x), ("up", -way.y), ("down", way.y)] {
            controls.set(action, distance > 12.0);
        }
        controls.set("confirm", view.tick % (23 + 20 * seat as u64) < 8);
        Ok(())
    }

    fn runs(&self, system: &str) -> bool {
        system != "attacks" || self.verdict.is_none()
    }
}

fn main() -> ExitCode {
    // The demo's own app knows the components that its map and prefabs use.
    demo::app().identity("Thornwood Duel").run_with_netplay(Round::default())
}
