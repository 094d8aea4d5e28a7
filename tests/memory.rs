//! A hundred round trips between states leave everything where it began.
#![cfg(target_os = "linux")]

use thornwood::platform::Gpu;
use thornwood::prelude::*;

/// Shows the pictures with these numbers, and some text.
#[derive(Clone, Serialize, Deserialize)]
struct Room(u32, u32);

impl State for Room {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for index in self.0..self.1 {
            cx.world.spawn((
                Position::new(9.0, 9.0),
                Render { scale: 0.01, ..Render::new(format!("{index}.png").as_str()) },
            ));
        }
        Ok(())
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        canvas.text(&format!("Room {}", self.0), Vec2::ZERO, &TextStyle::new(12.0));
    }
}

fn resident_bytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024
}

#[test]
#[ignore = "needs GL"]
fn round_trips_leave_assets_gpu_memory_and_process_memory_flat() {
    // Each room has about 2 MB of its own, on shared pages and on a page of its own.
    let picture = |index: u32| {
        let (width, height) = if index.is_multiple_of(5) { (1100, 200) } else { (300, 300) };
        (format!("{index}.png"), Bitmap::new(width, height, Color::rgba(index as u8, 0, 0, 255)).to_png().unwrap())
    };
    let mut runner =
        App::new("Test").screen(64, 36).files(Files::in_memory((0..9).map(picture))).start(Room(0, 5), 0).unwrap();
    let mut gpu = Gpu::offscreen().unwrap();
    let mut after_trips = |trips: usize| {
        let mut least_resident = u64::MAX;
        for (trip, room) in (0..trips).flat_map(|trip| [(trip, Room(4, 9)), (trip, Room(0, 5))]) {
            runner.game.go(Next::change(room)).unwrap();
            runner.draw_complete(uvec2(64, 36));
            gpu.capture(&mut runner.painter).unwrap();
            // The allocator holds on to freed blocks for a while, so take the lowest of the last few readings.
            if trip + 10 >= trips {
                least_resident = least_resident.min(resident_bytes());
            }
        }
        (runner.game.assets().list().len(), gpu.texture_bytes(), least_resident)
    };
    let (before, after) = (after_trips(20), after_trips(100));
    assert_eq!((before.0, before.1), (after.0, after.1));
    assert!(after.2 < before.2 + (8 << 20), "grew from {} to {} bytes; a leak would add 400 MB", before.2, after.2);
}
