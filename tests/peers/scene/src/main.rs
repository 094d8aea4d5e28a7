//! Drawing, systems, interest areas and loading, against macroquad, plain hecs and rstar.

mod interest;
mod loading;
mod sprites;
mod story;
mod systems;

use std::process::Command;

use harness::wanted;
use thornwood::ecs::GameRng;
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;

const SIZES: [usize; 2] = [10_000, 100_000];

#[derive(Clone, Serialize, Deserialize)]
struct Stage;

impl State for Stage {}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--sprites", side, count, textures, picture] => {
            return sprites::child(side, count.parse().unwrap(), textures.parse().unwrap(), picture.into());
        }
        ["--launch", side, folder] => return loading::launch_child(side, folder.into()),
        ["--story", what] => return story::child(what),
        _ => {}
    }
    if wanted("systems") {
        SIZES.into_iter().for_each(systems::compare);
    }
    if wanted("interest") {
        SIZES.into_iter().for_each(interest::compare);
    }
    if wanted("load-pictures") {
        loading::compare_pictures();
    }
    if wanted("backlog") {
        story::compare_backlogs();
    }
    let windowed = ["sprites", "sprites-frame", "launch", "story-idle"].into_iter().filter(|row| wanted(row));
    if std::env::var_os("DISPLAY").is_none() && windowed.clone().next().is_some() {
        let mut xvfb = Command::new("xvfb-run");
        xvfb.args(["-a", "-s", "-screen 0 1280x720x24 -noreset"]).arg(std::env::current_exe().unwrap()).args(windowed);
        return assert!(xvfb.status().expect("these rows need a display, or xvfb-run").success());
    }
    for row in windowed {
        match row {
            "launch" => loading::compare_launch(),
            "story-idle" => story::measure_idling(),
            _ => sprites::compare(row),
        }
    }
}

/// Points and velocities, the same for both sides. Whole numbers, so that both draw the same pixels.
fn scatter(count: usize, area: Rect) -> Vec<(Vec2, Vec2)> {
    let mut rng = GameRng::seed_from_u64(count as u64);
    let mut point = |min: Vec2, max: Vec2| vec2(rng.random_range(min.x..max.x), rng.random_range(min.y..max.y)).floor();
    (0..count).map(|_| (point(area.min, area.max), point(Vec2::splat(-60.0), Vec2::splat(60.0)))).collect()
}

/// Whether everything turns round before this tick, so that a crowd stays as dense as it began.
fn turns_at(tick: u64) -> bool {
    tick % 64 == 63
}

fn turn_round(cx: &mut Cx) -> Result<()> {
    if turns_at(cx.tick) {
        cx.world.query_mut::<&mut Movable>().into_iter().for_each(|movable| movable.velocity *= -1.0);
    }
    Ok(())
}
