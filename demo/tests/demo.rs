//! The demo as its users meet it: through the command line, from end to end, and in a real window.

mod battle;
mod both;
mod game;
mod novel;
mod window;

use std::path::Path;
use std::process::{Command, Output};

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
    assert!(["The tree lashes out", "IV. The Old Thorn", "The End"].iter().all(|it| text(&output.stdout).contains(it)));
    assert_eq!(demo().arg("--headless").output().unwrap().stdout, output.stdout);
}

#[test]
fn the_starter_games_pictures_maps_and_sounds_are_the_demos() {
    let [demo, starter] = ["/assets", "/../template/game"]
        .map(|folder| thornwood::prelude::Files::in_folder(env!("CARGO_MANIFEST_DIR").to_owned() + folder));
    let originals: Vec<_> = demo.names().iter().map(|name| demo.read(name).unwrap()).collect();
    let mut copies = starter.names();
    copies.retain(|name| name.ends_with(".sheet.ron") || !(name.ends_with(".ron") || name.ends_with(".ink")));
    assert!(!copies.is_empty());
    copies.retain(|name| !originals.contains(&starter.read(name).unwrap()));
    assert!(copies.is_empty(), "copy these from demo/assets to template/game again: {copies:?}");
}

/// Presses on through the title, the opening and the first chapter's card.
fn to_the_forest() -> String {
    (0..400).map(|press| format!("{} tap confirm\r\n", press * 2)).collect()
}

#[test]
fn a_script_plays_and_a_bad_one_is_refused_with_its_line() {
    let (folder, script) = (tempfile::tempdir().unwrap(), format!("\u{feff}{}800 press right\r\n", to_the_forest()));
    let pushed = with_script(folder.path(), &script, &["--ticks", "1000"]);
    assert!(pushed.status.success() && text(&pushed.stdout).contains("The crate gives way."));
    let cut_short = with_script(folder.path(), &script, &["--ticks", "820"]);
    assert!(cut_short.status.success() && !text(&cut_short.stdout).contains("crate"));
    let bad = with_script(folder.path(), "0 tap confirm\n1 press rihgt\n", &[]);
    assert_eq!(bad.status.code(), Some(1));
    assert_eq!(text(&bad.stderr), "error: moves.txt:2: unknown action `rihgt`\n  help: did you mean `right`?\n");
}

#[test]
#[ignore = "needs GL"]
fn screenshots_show_the_last_frame_and_a_pause_dims_it() {
    let folder = tempfile::tempdir().unwrap();
    let greenness = |script: &str| {
        assert!(with_script(folder.path(), script, &["--ticks", "820", "--screenshot", "shot.png"]).status.success());
        let picture = thornwood::assets::Bitmap::open(folder.path().join("shot.png")).unwrap();
        picture.pixels().iter().map(|pixel| i32::from(pixel.g) - i32::from(pixel.b)).sum::<i32>() / (1280 * 720)
    };
    // The title is purple, and stays in the picture though the game has quit.
    assert!(greenness("3 tap cancel") < 0);
    let (forest, paused) = (greenness(&to_the_forest()), greenness(&(to_the_forest() + "810 tap pause")));
    assert!(forest > 25 && paused < forest / 2, "{forest} and {paused}");
}
