//! What a reader of a visual novel waits for, and what their machine does while it waits for them.

use std::process::Command;
use std::time::{Duration, Instant};

use thornwood::menus::Title;
use thornwood::prelude::*;
use thornwood::stack::Options;

const SCRIPT: &str = "novel/lantern.ink";
const WINDOW: UVec2 = uvec2(1280, 720);

/// Runs the demo's novel in a window: up to its `title`, or for good on its first line.
pub fn child(what: &str) {
    let files = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../demo/assets"));
    let menus = Menus::default().backdrop("novel/edge.png").music("novel/round.wav");
    let app = App::new("Novel").pixel_screen(320, 180).files(files).storage(Storage::in_memory()).novel(SCRIPT, menus);
    match what {
        // The title's buttons are there from its first tick.
        "title" => app.run_with(Options { ticks: Some(1), ..Options::default() }, Title),
        _ => app.run_with(Options::default(), Story::new(SCRIPT)),
    };
}

/// The CPU time of all the game's threads while a line waits and music plays.
pub fn measure_idling() {
    let mut game = Command::new(std::env::current_exe().unwrap()).args(["--story", "line"]).spawn().unwrap();
    let used = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", game.id())).unwrap();
        let stats = threads.map(|thread| std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum::<Duration>()
    };
    std::thread::sleep(Duration::from_secs(6));
    let (start, before) = (Instant::now(), used());
    std::thread::sleep(Duration::from_secs(6));
    let share = (used() - before).as_secs_f64() / start.elapsed().as_secs_f64();
    assert!(game.try_wait().unwrap().is_none(), "the game ended");
    game.kill().and_then(|()| game.wait()).unwrap();
    harness::figure("story-idle/line", format!("{:.2}% of a core", share * 100.0));
}

/// A tick and a frame's quads after 10,000 lines, against the same after 100.
pub fn compare_backlogs() {
    let ink = "VAR n = 0\n- (again)\n~ n++\nLine {n}: the forest is old, and it remembers everyone who has walked in it.\n-> again";
    let [mut long, mut short] = [10_000, 100].map(|lines| {
        let app = App::new("Backlog").files(Files::in_memory([("tale.ink", ink.as_bytes())])).story();
        let mut runner = app.start(Story::new("tale.ink"), 0).unwrap();
        runner.play_itself(true);
        runner.run(lines).unwrap();
        runner
    });
    let marks = long.game.kept().get::<Marks>().map(|marks| (marks.back().len(), marks.bytes())).unwrap();
    harness::figure("backlog/marks", format!("{} marks in {} kB", marks.0, marks.1 / 1000));
    let frame = |runner: &mut Runner| runner.step().map(|()| runner.draw(WINDOW)).unwrap();
    for (case, action) in [("reading", None), ("open", Some("backlog"))] {
        for runner in [&mut long, &mut short] {
            runner.play_itself(false);
            action.into_iter().try_for_each(|action| runner.tap(action)).unwrap();
            runner.run(200).unwrap();
        }
        harness::compare(&format!("backlog/{case}-10000-vs-100"), || frame(&mut long), || frame(&mut short));
    }
    long.tap("cancel").unwrap();
    let opening = harness::time(|| {
        ["backlog", "cancel"].into_iter().for_each(|action| long.tap(action).map(|()| long.draw(WINDOW)).unwrap())
    });
    harness::figure("backlog/open-and-close-10000", format!("{opening:.2?}"));
    long.play_itself(true);
    harness::figure("backlog/next-line-10000", format!("{:.2?}", harness::time(|| frame(&mut long))));
}
