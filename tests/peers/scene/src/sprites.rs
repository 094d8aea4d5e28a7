//! Move, query, cull, sort and submit, against macroquad with hecs. Each side runs in a window and a process of its
//! own.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use macroquad::prelude as mq;
use thornwood::input::DeviceEvent;
use thornwood::platform::{Gpu, WindowApp, run_window};
use thornwood::prelude::*;

use crate::{SIZES, Stage, scatter, turn_round, turns_at};

const SIDE: u32 = 16;
const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// About two thirds of it can be seen.
const WORLD: Rect = Rect::new(-160.0, -90.0, 1600.0, 900.0);

pub fn compare(row: &str) {
    let folder = tempfile::tempdir().unwrap();
    for (count, textures) in SIZES.into_iter().flat_map(|count| [(count, 1), (count, 8)]) {
        let run = |side: &str| {
            let mut child = Command::new(std::env::current_exe().unwrap());
            child
                .args(["--sprites", side, &count.to_string(), &textures.to_string()])
                .arg(folder.path().join(format!("{side}.png")));
            child.envs([
                ("MALLOC_TRIM_THRESHOLD_", "1000000000"),
                ("MALLOC_MMAP_THRESHOLD_", "33000000"),
                ("vblank_mode", "0"),
            ]);
            if row == "sprites" {
                child.envs([("GALLIUM_NOOP", "1"), ("GALLIUM_THREAD", "0")]);
            }
            let output = child.output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let numbers: Vec<u64> =
                String::from_utf8_lossy(&output.stdout).split_whitespace().map(|word| word.parse().unwrap()).collect();
            (Duration::from_nanos(numbers[usize::from(row != "sprites")]), numbers[2])
        };
        let rounds = [(); 3].map(|()| (run("ours"), run("peer")));
        assert!(rounds.iter().all(|(ours, peer)| ours.1 == peer.1), "the two sides drew different numbers of sprites");
        if row != "sprites" {
            let [ours, peer] = ["ours.png", "peer.png"].map(|file| Bitmap::open(folder.path().join(file)).unwrap());
            let colors = |picture: Bitmap| Vec::from_iter(picture.pixels().iter().map(|it| [it.r, it.g, it.b]));
            assert!(colors(ours) == colors(peer), "the two sides drew different pictures");
        }
        let (ours, peer) = (rounds.iter().map(|round| round.0.0).min(), rounds.iter().map(|round| round.1.0).min());
        harness::row(&format!("{row}/{count}-{textures}tex"), ours.unwrap(), peer.unwrap());
    }
}

/// A disc with a dark rim.
fn texture(index: u32) -> Bitmap {
    Bitmap::from_fn(SIDE, SIDE, |x, y| match vec2(x as f32 - 7.5, y as f32 - 7.5).length() {
        ..6.5 => Color::rgba(255 - 30 * index as u8, 60 + 25 * index as u8, 16 * y as u8, 255),
        ..8.0 => Color::rgba(20, 20, 40, 255),
        _ => Color::TRANSPARENT,
    })
}

/// Times whole frames, swap included, and prints the quickest tenth's CPU and wall time and the first frame's sprites.
#[derive(Default)]
struct Stopwatch {
    laps: Vec<(cpu_time::ThreadTime, Instant)>,
    first_count: usize,
}

impl Stopwatch {
    fn lap(&mut self) -> bool {
        self.laps.push((cpu_time::ThreadTime::now(), Instant::now()));
        if self.laps.len() < 20 || self.laps[1].1.elapsed() < Duration::from_secs(1) {
            return true;
        }
        let decile = |mut times: Vec<Duration>| *{
            let index = times.len() / 10;
            times.select_nth_unstable(index).1
        };
        let cpu = decile(self.laps.windows(2).map(|pair| pair[1].0.duration_since(pair[0].0)).collect());
        let wall = decile(self.laps.windows(2).map(|pair| pair[1].1 - pair[0].1).collect());
        println!("{} {} {}", cpu.as_nanos(), wall.as_nanos(), self.first_count);
        false
    }
}

pub fn child(side: &str, count: usize, textures: u32, picture: PathBuf) {
    let crowd = scatter(count, WORLD);
    if side == "ours" {
        return ours(&crowd, textures, picture);
    }
    let miniquad_conf = mq::Conf { window_width: 1280, window_height: 720, ..Default::default() };
    let conf = macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, peer(crowd, textures, picture));
}

struct Ours {
    runner: Runner,
    stopwatch: Stopwatch,
    picture: Option<PathBuf>,
}

fn ours(crowd: &[(Vec2, Vec2)], textures: u32, picture: PathBuf) {
    let files = Files::in_memory((0..textures).map(|index| (format!("{index}.png"), texture(index).to_png().unwrap())));
    let app = App::new("Sprites").pixel_screen(1280, 720).files(files).system_before("movement", "turn", turn_round);
    let mut runner = app.start(Stage, 0).unwrap();
    let unit = |(&(at, velocity), index): (&(Vec2, Vec2), u32)| {
        (
            Position::from(at),
            Movable::with_velocity(velocity),
            Render::new(format!("{}.png", index % textures).as_str()),
        )
    };
    runner.game.edit(|cx| Ok(cx.world.spawn_batch(crowd.iter().zip(0..).map(unit)).count())).unwrap();
    let screen = runner.game.screen();
    run_window(
        "Sprites",
        screen,
        Rc::new(RefCell::new(Ours { runner, stopwatch: Stopwatch::default(), picture: Some(picture) })),
    )
    .unwrap();
}

impl WindowApp for Ours {
    fn event(&mut self, _: DeviceEvent) {}

    fn frame(&mut self, gpu: &mut Gpu, size: UVec2, _: f64) -> bool {
        if let Some(path) = self.picture.take() {
            self.runner.draw_complete(size);
            self.stopwatch.first_count = self.runner.painter.quad_count();
            gpu.capture(&mut self.runner.painter).unwrap().save(path).unwrap();
        }
        self.runner.step().unwrap();
        self.runner.draw(size);
        gpu.present(&mut self.runner.painter);
        self.stopwatch.lap()
    }

    fn is_paced(&self) -> bool {
        false
    }

    fn close(&mut self, _: &mut Gpu) {}
}

/// One atlas packed by hand, which beats macroquad's own by a hash lookup for each sprite, and a radix sort on 16 bits.
async fn peer(crowd: Vec<(Vec2, Vec2)>, textures: u32, picture: PathBuf) {
    struct Place(Vec2);
    struct Velocity(Vec2);
    struct Look(u16);

    let mut sheet = Bitmap::new(SIDE * textures, SIDE, Color::TRANSPARENT);
    (0..textures).for_each(|index| sheet.paste(&texture(index), uvec2(SIDE * index, 0)));
    let atlas = mq::Texture2D::from_rgba8(sheet.size().x as u16, SIDE as u16, sheet.bytes());
    atlas.set_filter(mq::FilterMode::Nearest);
    let mut world = World::new();
    world.spawn_batch(
        crowd
            .iter()
            .zip(0..)
            .map(|(&(at, velocity), index)| (Place(at), Velocity(velocity), Look((index % textures) as u16))),
    );

    let (side, mut visible, mut stopwatch) = (SIDE as f32, Vec::new(), Stopwatch::default());
    for tick in 0.. {
        visible.clear();
        world.query_mut::<(&Place, &Look)>().into_iter().for_each(|(place, look)| {
            if Rect::around(place.0, Vec2::splat(side)).overlaps(SCREEN) {
                visible.push((((place.0.y + side) * 8.0) as u16, look.0, place.0 - side * 0.5));
            }
        });
        radsort::sort_by_key(&mut visible, |sprite| sprite.0);
        mq::clear_background(mq::BLACK);
        for &(_, look, corner) in &visible {
            let source = Some(mq::Rect::new(f32::from(look) * side, 0.0, side, side));
            mq::draw_texture_ex(
                &atlas,
                corner.x,
                corner.y,
                mq::WHITE,
                mq::DrawTextureParams { source, ..Default::default() },
            );
        }
        if tick == 0 {
            stopwatch.first_count = visible.len();
            let screen = Bitmap::from_bytes(1280, 720, mq::get_screen_data().bytes).unwrap();
            Bitmap::from_fn(1280, 720, |x, y| screen[(x, 719 - y)]).save(&picture).unwrap();
        }
        if turns_at(tick) {
            world.query_mut::<&mut Velocity>().into_iter().for_each(|velocity| velocity.0 *= -1.0);
        }
        world
            .query_mut::<(&mut Place, &Velocity)>()
            .into_iter()
            .for_each(|(place, velocity)| place.0 += velocity.0 * TICK_SECONDS);
        if !stopwatch.lap() {
            return;
        }
        mq::next_frame().await;
    }
}
