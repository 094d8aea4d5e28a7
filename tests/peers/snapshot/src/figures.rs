//! Measurements with no peer, on entities with the five standard components.

use std::collections::BTreeMap;

use harness::{figure, time};
use thornwood::input::Input;
use thornwood::prelude::*;

use crate::{SIZES, Stage};

const BEAST: &str = r#"{
    "render": (image: "beast.png"), "animate": (stagger: true), "movable": (),
    "trigger": (size: Cells(1, 1)), "interest_rect": (size: Cells(3, 3)),
}"#;
const SHEET: &str = r#"(frame: (8, 8), clips: { "idle": (frames: [0, 1], ms: 100) })"#;

/// Drifting entities, one to every sixteen cells.
fn herd(count: usize, storage: Storage) -> Runner {
    let png = Bitmap::new(16, 8, Color::TRANSPARENT).to_png().unwrap();
    let files = [("beast.png", png), ("beast.sheet.ron", SHEET.into()), ("beast.ron", BEAST.into())];
    let mut runner = App::new("Herd").files(Files::in_memory(files)).storage(storage).start(Stage, 0).unwrap();
    let spawn = |cx: &mut Cx| {
        for _ in 0..count {
            let at = vec2(cx.rng.random(), cx.rng.random()) * (count as f32).sqrt() * 64.0;
            let beast = cx.spawn_at("beast", at)?;
            cx.world.get::<&mut Movable>(beast)?.velocity = Vec2::from_angle(cx.rng.random_range(0.0..6.0)) * 40.0;
        }
        Ok(())
    };
    runner.game.edit(spawn).and_then(|()| runner.run(3)).unwrap();
    runner
}

fn timed(case: &str, work: impl FnMut()) {
    figure(case, format!("{:>10.2?}", time(work)));
}

pub fn print() {
    let folder = tempfile::tempdir().unwrap();
    for count in SIZES {
        let mut runner = herd(count, Storage::in_folder(folder.path()));
        let mut snapshot = runner.game.snapshot().unwrap();
        timed(&format!("snapshot/standard-{count}"), || {
            runner.game.snapshot_into(&mut snapshot).and_then(|()| runner.game.restore(&snapshot)).unwrap();
        });
        timed(&format!("snapshot/save-{count}"), || runner.save("a").unwrap());
        timed(&format!("snapshot/load-{count}"), || runner.load("a").unwrap());
        figure(
            &format!("snapshot/file-{count}"),
            format!("{} bytes", folder.path().join("save-a.sav").metadata().unwrap().len()),
        );
    }
    let mut game = herd(1_000, Storage::in_memory()).game;
    let start = game.snapshot().unwrap();
    let mut ring = vec![start.clone(); 8];
    timed("snapshot/rollback-8-ticks-1000", || {
        game.roll_back(&start).unwrap();
        ring.iter_mut().try_for_each(|slot| game.snapshot_into(slot).and(game.tick_again(&Input::default()))).unwrap();
    });
    marks();
    slots();
}

/// What a long visual novel holds: 5,000 visit counts, and a log of its last 200 lines.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Story {
    visits: BTreeMap<String, u32>,
    log: Vec<String>,
}

fn marks() {
    let visits = (0..5_000).map(|knot| (format!("chapter_{}.scene_{knot}", knot / 100), 1)).collect();
    let app = App::new("Novel").files(Files::default()).shared("story", Story { visits, log: Vec::new() });
    let mut game = app.start(Stage, 0).unwrap().game;
    let line = |cx: &mut Cx| {
        let text: String = (0..120).map(|_| cx.rng.random_range('a'..='z')).collect();
        cx.mark(&text);
        let story = &mut *cx.shared.get_mut::<Story>()?;
        story.visits.values_mut().nth(cx.rng.random_range(0..5_000)).into_iter().for_each(|visits| *visits += 1);
        story.log.drain(..story.log.len().saturating_sub(199));
        story.log.push(text);
        Ok(())
    };
    (0..1_000).for_each(|_| game.edit(line).unwrap());
    figure("snapshot/1000-marks", format!("{} bytes", game.kept().get::<Marks>().unwrap().bytes()));
    timed("snapshot/mark", || game.edit(line).unwrap());
    timed("snapshot/back-and-forward-1", || game.go(Next::rewind(1)).and(game.go(Next::forward(1))).unwrap());
    timed("snapshot/back-and-forward-999", || game.go(Next::rewind(999)).and(game.go(Next::forward(999))).unwrap());
}

fn slots() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::new("Slots").files(Files::default()).storage(Storage::in_folder(folder.path()));
    let mut runner = app.clone().start(Stage, 0).unwrap();
    (0..200).for_each(|slot| runner.save(&slot.to_string()).unwrap());
    timed("snapshot/start-and-list-200-slots", || {
        assert_eq!(app.clone().start(Stage, 0).unwrap().game.slots().len(), 200)
    });
}
