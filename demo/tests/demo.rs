//! The demo as its users meet it: through the command line, and in a real window.

mod both;
mod novel;
mod window;

use std::path::Path;
use std::process::{Command, Output};

use demo::{Deed, Journal, Title};
use thornwood::image::RgbImage;
use thornwood::prelude::*;
use window::{Desktop, eventually};

fn demo() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_demo"));
    command.env_remove("DISPLAY").current_dir(std::env::temp_dir());
    command
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn with_script(folder: &Path, script: &str, flags: &[&str]) -> Output {
    std::fs::write(folder.join("moves.txt"), script).unwrap();
    demo().current_dir(folder).args(["--headless", "--script", "moves.txt"]).args(flags).output().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_plays_itself_to_the_end_from_any_folder() {
    let output = demo().output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    assert!(text(&output.stderr).contains("--headless") && text(&output.stderr).lines().count() == 1);
    assert!(text(&output.stdout).contains("The tree lashes out") && text(&output.stdout).contains("The End."));
    assert_eq!(demo().arg("--headless").output().unwrap().stdout, output.stdout);
}

#[test]
fn every_seed_meets_everything_on_the_way_to_the_ending() {
    use Deed::*;
    for seed in 0..8 {
        let mut runner = demo::app().start(Title, seed).unwrap();
        runner.play_itself(true);
        while runner.game.state::<demo::Ending>().is_none() {
            runner.step().unwrap();
            assert!(runner.game.ticks() < 10_000, "seed {seed} is stuck");
        }
        let deeds = runner.game.shared().get::<Journal>().unwrap().deeds.clone();
        assert_eq!(deeds, [Pushed, Trapped, Lashed, Sheltered, Confused, Recovered, Chased, Won, Crossed].into());
    }
}

#[test]
fn pause_holds_the_forest_still_and_escape_returns_to_the_title() {
    let mut runner = demo::app().start(Title, 0).unwrap();
    let hero_x = |runner: &Runner| runner.game.views().next().unwrap().world.named::<Position>("hero").unwrap().x;
    runner.tap("confirm").unwrap();
    runner.tap("pause").unwrap();
    let x = hero_x(&runner);
    runner.hold("right", 20).unwrap();
    assert_eq!(
        (runner.game.states().collect::<Vec<_>>(), hero_x(&runner)),
        (vec!["explore".into(), "pause".into()], x)
    );
    runner.tap("pause").unwrap();
    runner.hold("right", 20).unwrap();
    assert!(hero_x(&runner) > x);
    runner.tap("cancel").unwrap();
    assert!(runner.game.state::<Title>().is_some());
    runner.tap("cancel").unwrap();
    assert!(runner.game.is_over());
}

#[test]
fn a_fallen_hero_starts_the_map_again() {
    let mut runner = demo::app().start(Title, 0).unwrap();
    runner.tap("confirm").unwrap();
    runner.game.edit(|cx| cx.world.named_mut::<Health>("hero").map(|mut health| health.lost = health.max)).unwrap();
    runner.run(60).unwrap();
    assert!(runner.game.view().unwrap().world.try_find("hero").is_none());
    runner.run(90).unwrap();
    assert_eq!(runner.game.view().unwrap().world.named::<Health>("hero").unwrap().lost, 0);
}

#[test]
fn a_steady_tick_in_the_forest_allocates_nothing() {
    let mut runner = demo::app().start(Title, 0).unwrap();
    runner.tap("confirm").unwrap();
    runner.run(3000).unwrap();
    assert_eq!(allocation_counter::measure(|| runner.run(300).unwrap()).count_total, 0);
}

#[test]
fn a_script_plays_and_a_bad_one_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let pushed = with_script(folder.path(), "\u{feff}0 tap confirm\r\n1 press right\r\n", &["--ticks", "200"]);
    assert!(pushed.status.success() && text(&pushed.stdout).contains("The crate gives way."));
    let cut_short = with_script(folder.path(), "0 tap confirm\n1 press right\n", &["--ticks", "20"]);
    assert!(cut_short.status.success() && !text(&cut_short.stdout).contains("crate"));
    let bad = with_script(folder.path(), "0 tap confirm\n1 press rihgt\n", &[]);
    assert_eq!(bad.status.code(), Some(1));
    assert_eq!(text(&bad.stderr), "error: moves.txt:2: unknown action `rihgt`\n  help: did you mean `right`?\n");
}

#[test]
#[ignore = "needs GL"]
fn screenshots_show_the_last_frame_and_a_pause_dims_it() {
    let folder = tempfile::tempdir().unwrap();
    let shot = |script: &str| {
        assert!(with_script(folder.path(), script, &["--ticks", "60", "--screenshot", "shot.png"]).status.success());
        screen_of(&thornwood::image::open(folder.path().join("shot.png")).unwrap().into_rgb8())
    };
    let scripts = ["", "3 tap cancel", "0 tap confirm", "0 tap confirm\n50 tap pause"];
    assert_eq!(scripts.map(shot), [Screen::Title, Screen::Title, Screen::Forest, Screen::Paused]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Blank,
    Title,
    Forest,
    Paused,
}

/// Tells the screens apart by their mean colour: the title is purple, and the forest green.
fn screen_of(picture: &RgbImage) -> Screen {
    let mean = |channel: usize| picture.pixels().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / (1280 * 720);
    match (mean(1), mean(2)) {
        (..30, _) => Screen::Blank,
        (green, blue) if blue > green => Screen::Title,
        (100.., _) => Screen::Forest,
        _ => Screen::Paused,
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_drive_a_real_window() {
    let desktop = Desktop::open();
    let xdotool = |words: &str| desktop.xdotool(words);
    let shows = |screen: Screen| eventually(&format!("{screen:?}"), || screen_of(&desktop.screen()) == screen);
    let story = desktop.folder().join("story.txt");
    let mut game = desktop.launch(demo().stdout(std::fs::File::create(&story).unwrap()));
    shows(Screen::Title);
    xdotool("search --sync --name Thornwood windowfocus --sync");
    xdotool("key space");
    shows(Screen::Forest);
    xdotool("keydown Right");
    eventually("the crate to be pushed", || std::fs::read_to_string(&story).unwrap().contains("The crate gives way."));
    xdotool("keyup Right key p");
    shows(Screen::Paused);
    xdotool("key p");
    shows(Screen::Forest);
    xdotool("key Escape");
    shows(Screen::Title);
    xdotool("key Escape");
    game.quits();
}
