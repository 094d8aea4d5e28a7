//! What a player waits for: the first picture after launch, and a state with many pictures.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use macroquad::prelude as mq;
use thornwood::ecs::GameRng;
use thornwood::platform::Gpu;
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;
use thornwood::stack::Options;

/// Shows its pictures, small and side by side.
#[derive(Clone, Serialize, Deserialize)]
struct Gallery(u32);

impl State for Gallery {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for index in 0..self.0 {
            let render = Render { scale: 0.125, ..Render::new(format!("{index}.png").as_str()) };
            cx.world
                .spawn((Position::new((index % 36) as f32 * 34.0 + 40.0, (index / 36) as f32 * 34.0 + 40.0), render));
        }
        Ok(())
    }
}

/// Shaded blobs with some grain, which compress about as painted art does.
fn write_pictures(count: u32, side: u32) -> tempfile::TempDir {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), GameRng::seed_from_u64(1));
    for index in 0..count {
        let picture = Bitmap::from_fn(side, side, |x, y| {
            let inside = (uvec2(x, y).as_vec2() / side as f32 - 0.5).length() < 0.55;
            if inside {
                Color::rgba((x + index) as u8, y as u8 ^ rng.random_range(0..8), (x * y / 64) as u8, 255)
            } else {
                Color::TRANSPARENT
            }
        });
        picture.save(folder.path().join(format!("{index}.png"))).unwrap();
    }
    folder
}

/// From starting a process to its end, right after it has shown one picture, or the novel's title, in a window.
pub fn compare_launch() {
    let folder = write_pictures(1, 256);
    let folder = folder.path().to_str().unwrap();
    let launch = |arguments: &[&str]| {
        let start = Instant::now();
        assert!(Command::new(std::env::current_exe().unwrap()).args(arguments).status().unwrap().success());
        start.elapsed()
    };
    let runs: [&[&str]; 3] = [&["--launch", "ours", folder], &["--story", "title"], &["--launch", "peer", folder]];
    let rounds = [(); 15].map(|()| runs.map(launch));
    let [picture, title, peer] = [0, 1, 2].map(|run| rounds.iter().map(|round| round[run]).min().unwrap());
    harness::row("launch/first-picture", picture, peer);
    harness::row("launch/novel-title", title, peer);
}

pub fn launch_child(side: &str, folder: PathBuf) {
    if side == "ours" {
        App::new("Launch")
            .files(Files::in_folder(folder))
            .run_with(Options { ticks: Some(0), ..Options::default() }, Gallery(1));
        return;
    }
    macroquad::Window::from_config(
        mq::Conf { window_width: 1280, window_height: 720, ..Default::default() },
        async move {
            let texture = mq::load_texture(folder.join("0.png").to_str().unwrap()).await.unwrap();
            mq::draw_texture(&texture, 24.0, 24.0, mq::WHITE);
            mq::next_frame().await;
        },
    );
}

/// From entering a state to its first whole frame, at 60 frames a second, against decoding the files one by one.
pub fn compare_pictures() {
    const COUNT: u32 = 500;
    for side in [256, 512] {
        let folder = write_pictures(COUNT, side);
        let one_by_one = || {
            let start = Instant::now();
            let decode = |index| image::open(folder.path().join(format!("{index}.png"))).unwrap().into_rgba8();
            let pictures: Vec<image::RgbaImage> = (0..COUNT).map(decode).collect();
            (start.elapsed(), pictures.len())
        };
        let rounds = [(); 5].map(|()| (load_gallery(Files::in_folder(folder.path()), COUNT), one_by_one().0));
        let (ours, peer) =
            (rounds.iter().map(|round| round.0).min().unwrap(), rounds.iter().map(|round| round.1).min());
        harness::row(&format!("load-pictures/{COUNT}x{side}"), ours.decoded, peer.unwrap());
        let Load { shown, longest_frame, .. } = ours;
        harness::figure("", format!("on screen after {shown:.0?}; longest frame {longest_frame:.1?}"));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Load {
    decoded: Duration,
    shown: Duration,
    longest_frame: Duration,
}

fn load_gallery(files: Files, count: u32) -> Load {
    let (window, mut gpu) = (uvec2(1280, 720), Gpu::offscreen().unwrap());
    let mut game = App::new("Gallery").files(files).present(Gallery(1), 0).unwrap();
    game.runner.draw_complete(window);
    gpu.capture(&mut game.runner.painter).unwrap();

    let start = Instant::now();
    let (mut decoded, mut longest_frame) = (None, Duration::ZERO);
    let mut next = Some(Next::change(Gallery(count)));
    loop {
        let frame = Instant::now();
        next.take().into_iter().for_each(|next| game.runner.game.go(next).unwrap());
        game.prepare_frame(window, start.elapsed().as_secs_f64());
        gpu.draw_offscreen(&mut game.runner.painter).unwrap();
        longest_frame = longest_frame.max(frame.elapsed());
        loop {
            if game.runner.game.assets().poll().is_complete() {
                decoded.get_or_insert(start.elapsed());
            }
            if frame.elapsed().as_secs_f32() >= TICK_SECONDS {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        if !game.is_loading() {
            assert_eq!(game.runner.painter.quad_count(), count as usize);
            return Load { decoded: decoded.unwrap(), shown: start.elapsed(), longest_frame };
        }
    }
}
