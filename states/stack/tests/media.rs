//! Sound and fonts in a running game.

use glam::{Vec2, uvec2, vec2};
use serde::{Deserialize, Serialize};
use thornwood_components::{CameraExt, Length, Position, SoundExt, SpawnExt};
use thornwood_core::Result;
use thornwood_core::assets::{AssetStatus, Files};
use thornwood_core::audio::{Mixer, Output};
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::{Input, Key};
use thornwood_core::text::TextStyle;
use thornwood_stack::{App, Next, Runner, State};

/// Six seconds of a sine at half amplitude.
const TONE: &[u8] = include_bytes!("../../../core/tests/sounds/tone.ogg");

#[derive(Clone, Serialize, Deserialize)]
struct Glade {
    chimes: bool,
}

impl State for Glade {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        if self.chimes {
            cx.play_sound("tone.ogg");
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.input.pressed("music") {
            cx.play_music("tone.ogg", 0.0)?;
        } else if cx.input.pressed("speak") {
            cx.play_voice("tone.ogg");
        } else if cx.input.pressed("far") {
            cx.play_sound_at(
                "tone.ogg",
                cx.camera().map(|camera| camera.center())? - vec2(50.0, 0.0),
                Length::Pixels(100.0),
            )?;
        }
        Ok(Next::change(Self { chimes: false }).when(cx.input.pressed("confirm")))
    }

    fn sense(&self, _: &View, senses: &mut Senses) {
        senses.idle();
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        canvas.text("oak", Vec2::ZERO, &TextStyle::default());
    }
}

fn app() -> App {
    let files = Files::in_memory([
        ("tone.ogg", TONE),
        ("bold.ttf", notosans::BOLD_TTF),
        ("river.ron", br#"{ "sound": (audio: "tone.ogg", range: Pixels(100)) }"#),
    ]);
    App::bare("Test").files(files).bind("music", Key::M).bind("speak", Key::V).bind("far", Key::F)
}

fn with_mixer(chimes: bool) -> (Runner, Output) {
    let (mut runner, (mixer, output)) = (app().start(Glade { chimes }, 0).unwrap(), Mixer::offline());
    runner.mixer = Some(mixer);
    (runner, output)
}

/// Runs a third of a second, and checks the left and right peaks of its last tick.
#[track_caller]
fn assert_heard(runner: &mut Runner, output: &mut Output, wanted: [f32; 2]) {
    let mut frames = [[0.0_f32; 2]; 800];
    for _ in 0..20 {
        runner.step().unwrap();
        runner.game.assets().finish_loading();
        output.render(frames.as_flattened_mut(), 2);
    }
    let peaks = frames.iter().fold(Vec2::ZERO, |peaks, &frame| peaks.max(frame.into()));
    assert!(peaks.abs_diff_eq(wanted.into(), 0.02), "{peaks}");
}

#[test]
fn a_game_with_no_window_loads_no_sound() {
    let mut runner = app().start(Glade { chimes: true }, 0).unwrap();
    ["music", "speak", "confirm"].into_iter().for_each(|action| runner.tap(action).unwrap());
    assert_eq!(runner.game.assets().list().iter().map(|info| &info.status).collect::<Vec<_>>(), [&AssetStatus::Named]);
}

#[test]
fn a_sound_from_the_first_enter_plays_and_outlives_its_state() {
    let (mut runner, mut output) = with_mixer(true);
    assert_heard(&mut runner, &mut output, [0.5; 2]);
    runner.tap("confirm").unwrap();
    assert_heard(&mut runner, &mut output, [0.5; 2]);
}

#[test]
fn music_follows_a_restored_game() {
    let (mut runner, mut output) = with_mixer(false);
    let silent = runner.game.snapshot().unwrap();
    runner.tap("music").unwrap();
    let playing = runner.game.snapshot().unwrap();
    for (snapshot, peak) in [(&playing, 0.5), (&silent, 0.0), (&playing, 0.5)] {
        runner.game.restore(snapshot).unwrap();
        assert_heard(&mut runner, &mut output, [peak; 2]);
    }
}

#[test]
fn a_tick_that_is_run_again_is_silent() {
    let ((mut runner, mut output), mut input) = (with_mixer(false), Input::default());
    runner.controls.tap("speak");
    runner.controls.drain_into(&mut input);
    runner.game.tick(&input).unwrap();
    assert_heard(&mut runner, &mut output, [0.0; 2]);
    runner.tap("speak").unwrap();
    assert_heard(&mut runner, &mut output, [0.5; 2]);
    assert!(runner.game.assets().list().is_empty(), "spoken lines would pile up in a long story");
}

#[test]
fn sounds_in_the_world_fade_with_distance() {
    let (mut runner, mut output) = with_mixer(false);
    let hero = runner.game.edit(|cx| {
        cx.spawn_at("river", Vec2::ZERO)?;
        let hero = cx.world.spawn((Position::default(),));
        cx.follow(hero).map(|()| hero)
    });
    let hero = hero.unwrap();
    for (at, peaks) in [([0.0, 0.0], [0.5; 2]), ([-50.0, 0.0], [0.0625, 0.125]), ([0.0, 101.0], [0.0; 2])] {
        runner.game.edit(|cx| Ok(cx.world.insert_one(hero, Position::from(Vec2::from(at)))?)).unwrap();
        assert_heard(&mut runner, &mut output, peaks);
    }
    runner.tap("far").unwrap();
    assert_heard(&mut runner, &mut output, [0.125, 0.0625]);
}

#[test]
fn the_games_font_loads_once_for_all_states() {
    let mut runner = app().font("bold.ttf").start(Glade { chimes: false }, 0).unwrap();
    runner.draw_complete(uvec2(1280, 720));
    let version = runner.game.assets().list()[0].version;
    runner.tap("confirm").unwrap();
    runner.draw(uvec2(1280, 720));
    assert_eq!((runner.painter.quad_count(), runner.game.assets().list()[0].version), (3, version));
}

#[test]
fn music_starts_and_plays_while_the_game_idles_at_the_players_volume() {
    let (mut runner, mut output) = with_mixer(false);
    runner.change_settings(|settings| settings.volumes.music = 0.5).unwrap();
    runner.tap("music").unwrap();
    let mut frames = [0.0_f32; 1600];
    for frame in 0..60 {
        runner.advance(1.0 / 60.0);
        // It arrives only after the game has begun to idle.
        if frame == 10 {
            runner.game.assets().finish_loading();
        }
        output.render(&mut frames, 2);
    }
    let peak = frames.into_iter().fold(0.0, f32::max);
    assert!(runner.is_idle() && runner.game.ticks() < 6 && (peak - 0.125).abs() < 0.02, "{peak}");
}
