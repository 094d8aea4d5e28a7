//! The memory that the process holds, early and late in a long run.

use thornwood::platform::Gpu;
use thornwood::prelude::*;

use crate::cases::{WINDOW, Wood, app};

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
}

/// Runs `part` six times, and prints the memory after each.
fn in_six_parts(case: &str, mut part: impl FnMut()) {
    let readings = [(); 6].map(|()| {
        part();
        format!("{:.1}", resident_megabytes())
    });
    harness::figure(case, format!("{} MB", readings.join(", ")));
}

/// The demo plays itself, and starts again whenever it ends.
pub fn over_an_hour() {
    let mut runner = demo::app().start(thornwood::menus::Title, 0).unwrap();
    runner.play_itself(true);
    in_six_parts("memory/each-ten-minutes-of-the-demo", || {
        for _ in 0..ticks(600.0) {
            runner.step().unwrap();
            if runner.game.is_over() {
                runner.game.restart(0, Next::push(thornwood::menus::Title)).unwrap();
            }
        }
    });
}

/// Between a wood and a story, which share no pictures.
pub fn over_state_changes() {
    let (mut runner, mut gpu) = (app().story().start(Wood(300), 0).unwrap(), Gpu::offscreen().unwrap());
    in_six_parts("memory/each-200-state-changes", || {
        for change in 0..200 {
            let next =
                if change % 2 == 0 { Next::change(Story::new("novel/lantern.ink")) } else { Next::change(Wood(300)) };
            runner.game.go(next).and(runner.run(2)).unwrap();
            runner.draw_complete(WINDOW / 4);
            gpu.capture(&mut runner.painter).unwrap();
        }
    });
}
