//! A state's life: leases, background loading and the loading screen.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex};

use thornwood::assets::{Asset, AssetStatus, Data, Loading, Media};
use thornwood::platform::Gpu;
use thornwood::prelude::*;
use thornwood::stack::Presenter;

use crate::support::*;

const WINDOW: UVec2 = uvec2(64, 36);

/// Spawns a sprite for each picture. Nothing else tells the store about them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gallery(pub Vec<String>);

impl Gallery {
    pub fn of(pictures: &[&str]) -> Self {
        Self(pictures.iter().map(|name| name.to_string()).collect())
    }
}

impl State for Gallery {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for (name, x) in self.0.iter().zip(0..) {
            cx.world.spawn((Position::new(4.0 + 8.0 * x as f32, 4.0), Render::new(name.as_str())));
        }
        Ok(())
    }
}

/// Runs frames, 1/60 s apart on the game's clock, until `is_so`.
pub fn frames_until(game: &mut Presenter, now: &mut f64, mut is_so: impl FnMut(&mut Presenter) -> bool) {
    for _ in 0..20_000 {
        *now += 1.0 / 60.0;
        game.prepare_frame(WINDOW, *now);
        if is_so(game) {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    panic!("it never came to pass");
}

/// Each picture with its holders and version.
fn pictures(game: &Presenter) -> Vec<(&'static str, usize, u64)> {
    let list = game.runner.game.assets().list().into_iter().filter(|info| info.handle.kind() == "picture");
    list.map(|info| (info.handle.name().as_str(), info.holders.len(), info.version)).collect()
}

#[test]
fn what_two_states_in_a_row_use_loads_once_and_the_rest_is_freed() {
    let (mut game, mut now) = (app(&[]).present(Gallery::of(&["red.png", "green.png"]), 0).unwrap(), 0.0);
    let mut go = |game: &mut Presenter, next| {
        game.runner.game.go(next).unwrap();
        frames_until(game, &mut now, |game| !game.is_loading());
        pictures(game)
    };
    let first = go(&mut game, Next::stay());
    let info = game.runner.game.assets().list().into_iter().find(|info| info.handle.kind() == "picture").unwrap();
    assert_eq!((info.status, info.bytes, info.holders[0].holder.as_str()), (AssetStatus::Ready, 8 * 8 * 4, "gallery"));

    let second = go(&mut game, Next::change(Gallery::of(&["green.png", "blue.png"])));
    assert_eq!(second.iter().map(|picture| picture.0).collect::<Vec<_>>(), ["blue.png", "green.png"]);
    assert_eq!(second[1], first[0]);
    let pushed = go(&mut game, Next::push(Gallery::of(&["green.png", "red.png"])));
    assert_eq!(pushed.iter().map(|picture| picture.1).collect::<Vec<_>>(), [1, 2, 1]);
    assert_eq!(go(&mut game, Next::pop()), second);
    go(&mut game, Next::quit());
    assert!(game.runner.game.assets().list().is_empty());
}

#[test]
fn a_prefab_brings_what_it_names_and_a_late_name_joins_the_lease() {
    let (mut game, mut now) =
        (app(&[("imp.ron", r#"{"render": (image: "blue.png")}"#)]).present(Stage, 0).unwrap(), 0.0);
    frames_until(&mut game, &mut now, |game| !game.is_loading());
    edit(&mut game.runner, |cx| cx.spawn("imp")).unwrap();
    frames_until(&mut game, &mut now, |game| {
        assert!(!game.is_loading(), "ticks wait only when a state begins");
        game.runner.painter.quad_count() == 1
    });
    game.runner.game.go(Next::change(Stage)).unwrap();
    assert!(game.runner.game.assets().list().is_empty());
}

#[test]
#[ignore = "needs GL"]
fn a_large_load_reaches_the_gpu_over_several_frames() {
    let (names, picture) = ((0..6).map(|index| format!("{index}.png")), png(2048, 1024, |_, _| Color::RED));
    let files = Files::in_memory(names.clone().map(|name| (name, picture.clone())));
    let mut game = App::new("Test").files(files).present(Gallery(names.collect()), 0).unwrap();
    game.runner.game.assets().load_held_media();
    game.runner.game.assets().finish_loading();
    let (mut gpu, mut sizes) = (Gpu::offscreen().unwrap(), Vec::new());
    frames_until(&mut game, &mut 0.0, |game| {
        gpu.draw_offscreen(&mut game.runner.painter).unwrap();
        sizes.push(gpu.texture_bytes() >> 20);
        !game.is_loading()
    });
    assert_eq!(sizes, [8, 16, 24, 32, 40, 48]);
}

#[test]
fn a_run_with_no_window_decodes_no_media() {
    let mut runner = app(&[]).start(Gallery::of(&["red.png"]), 0).unwrap();
    runner.run(3).unwrap();
    assert_eq!(
        runner.game.assets().list().into_iter().map(|info| info.status).collect::<Vec<_>>(),
        [AssetStatus::Named]
    );
}

#[test]
fn a_missing_or_broken_picture_is_shown_as_an_error_and_the_state_carries_on() {
    let files = [
        ("cut.png", png(64, 64, |x, y| Color::hex(x * y * 997))[..200].to_vec()),
        ("red.png", png(8, 8, |_, _| Color::RED)),
    ];
    let mut game = App::new("Test")
        .files(Files::in_memory(files))
        .present(Gallery::of(&["red.png", "rde.png", "cut.png"]), 0)
        .unwrap();
    frames_until(&mut game, &mut 0.0, |game| game.runner.game.ticks() > 2);
    let mut errors: Vec<String> = game.errors().map(Error::to_string).collect();
    errors.sort();
    assert!(errors[0].starts_with("cut.png: "), "{errors:?}");
    assert_eq!(errors[1..], ["there is no file `rde.png`\n  help: did you mean `red.png`?"]);
}

#[test]
fn a_game_adds_a_type_of_asset_with_one_trait_and_sees_it_unloaded() {
    static ALIVE: AtomicUsize = AtomicUsize::new(0);
    struct Rumours(Vec<String>);
    impl Asset for Rumours {
        type Role = Data;
        const KIND: &'static str = "rumours";

        fn load(loading: &mut Loading) -> Result<Self> {
            ALIVE.fetch_add(1, Ordering::Relaxed);
            Ok(Self(loading.text(&loading.name())?.lines().map(String::from).collect()))
        }
    }
    impl Drop for Rumours {
        fn drop(&mut self) {
            ALIVE.fetch_sub(1, Ordering::Relaxed);
        }
    }
    let files = [("inn.txt", "\u{feff}wolves\r\nwitches"), ("host.ron", r#"{"gossip": "inn.txt"}"#)];
    let mut runner = app(&files).component::<Handle<Rumours>>("gossip").start(Stage, 0).unwrap();
    let host = edit(&mut runner, |cx| cx.spawn("host")).unwrap();
    assert_eq!(runner.game.assets().get(get::<Handle<Rumours>>(&runner, host)).unwrap().0, ["wolves", "witches"]);
    assert_eq!(ALIVE.load(Ordering::Relaxed), 1);
    runner.game.go(Next::change(Stage)).unwrap();
    assert_eq!(ALIVE.load(Ordering::Relaxed), 0);
}

#[test]
fn a_long_load_shows_true_progress_and_a_short_one_shows_nothing() {
    static PERMITS: (Mutex<usize>, Condvar) = (Mutex::new(0), Condvar::new());
    static SHOWN: Mutex<Vec<(f32, f32)>> = Mutex::new(Vec::new());
    fn permit(loads: usize) {
        *PERMITS.0.lock().unwrap() += loads;
        PERMITS.1.notify_all();
    }
    /// Loads only when the test lets it, and so cannot be loading on the test's thread.
    struct Slow;
    impl Asset for Slow {
        type Role = Media;
        const KIND: &'static str = "slow";

        fn load(_: &mut Loading) -> Result<Self> {
            *PERMITS.1.wait_while(PERMITS.0.lock().unwrap(), |permits| *permits == 0).unwrap() -= 1;
            Ok(Self)
        }
    }
    #[derive(Clone, Serialize, Deserialize)]
    struct Needy(Vec<Handle<Slow>>);
    impl State for Needy {}

    let app = app(&[])
        .state::<Needy>("needy")
        .loading_screen(|_, progress, seconds| SHOWN.lock().unwrap().push((progress, seconds)));
    let (mut game, mut now) = (app.present(Gallery::of(&["red.png"]), 0).unwrap(), 0.0);
    game.runner.draw_complete(WINDOW);
    frames_until(&mut game, &mut now, |game| !game.is_loading());

    game.runner.game.go(Next::change(Needy(vec!["a".into()]))).unwrap();
    let began = now;
    frames_until(&mut game, &mut now, |game| game.is_loading());
    game.prepare_frame(WINDOW, began + 0.15);
    assert_eq!(game.runner.painter.quad_count(), 1, "the last frame stays up");
    permit(1);
    game.runner.game.assets().finish_loading();
    game.prepare_frame(WINDOW, began + 0.17);
    assert!(!game.is_loading() && SHOWN.lock().unwrap().is_empty());

    game.runner.game.go(Next::change(Needy(["b", "c", "d", "e"].map(Handle::from).to_vec()))).unwrap();
    let ticks = game.runner.game.ticks();
    for (loads, progress) in [(0, 0.0), (1, 0.25), (2, 0.75)] {
        permit(loads);
        frames_until(&mut game, &mut now, |_| SHOWN.lock().unwrap().last().is_some_and(|shown| shown.0 == progress));
    }
    assert_eq!(game.runner.game.ticks(), ticks, "ticks wait");
    permit(1);
    frames_until(&mut game, &mut now, |game| !game.is_loading());
    assert!(SHOWN.lock().unwrap().is_sorted() && SHOWN.lock().unwrap().last().unwrap().1 > 0.25);
}

#[test]
#[ignore = "needs GL"]
fn after_every_gpu_object_is_destroyed_the_picture_is_the_same() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Everything;
    impl State for Everything {
        fn draw(&self, _: &View, canvas: &mut Canvas) {
            canvas.picture_in("large.png", Rect::new(0.0, 0.0, 64.0, 36.0), Color::WHITE);
            canvas.picture("red.png", vec2(2.0, 2.0));
            canvas.rect(Rect::new(20.0, 2.0, 5.0, 5.0), Color::GREEN);
            canvas.text("Oak", vec2(4.0, 14.0), &TextStyle::new(16.0));
        }
    }
    let files = [("large.png", png(2500, 40, |_, _| Color::BLUE)), ("red.png", png(8, 8, |_, _| Color::RED))];
    let mut runner = App::new("Test").screen(64, 36).files(Files::in_memory(files)).start(Everything, 0).unwrap();
    let mut gpu = Gpu::offscreen().unwrap();
    runner.draw_complete(WINDOW);
    let before = gpu.capture(&mut runner.painter).unwrap();
    assert_eq!([(60, 30), (4, 4), (22, 4)].map(|(x, y)| before[(x, y)]), [Color::BLUE, Color::RED, Color::GREEN]);
    gpu.rebuild(&mut runner.painter).unwrap();
    assert_eq!(gpu.texture_bytes(), 0);
    runner.draw(WINDOW);
    assert!(gpu.capture(&mut runner.painter).unwrap() == before);
}
