//! `check --saves-from`.

use crate::support::Desk;

const CHECK: &str = "check game --saves-from old --seconds 3000";
const STORY: &str = "-> inn\n=== inn ===\nOne.\nTwo.\nThree.\n* [Stay] -> cellar\n* [Go] -> road\n\
                     === cellar ===\n@bg dark.png\nDark.\n-> END\n=== road ===\nMud.\nRain.\n-> END\n";

/// Copies the game to `old`.
fn release(desk: &Desk) {
    for file in thornwood::prelude::Files::in_folder(desk.path("")).names() {
        desk.write(&format!("../old/{file}"), std::fs::read(desk.path(&file)).unwrap());
    }
}

fn released() -> Desk {
    let desk = Desk::with_story(STORY);
    desk.write("dark.png", include_bytes!("../../template/game/art/dawn.png"));
    release(&desk);
    desk
}

#[test]
fn lines_that_are_added_move_no_save() {
    let desk = released();
    desk.edit("story.ink", "One.", "Nought.\nOne.\nOne and a half.");
    desk.run(CHECK).ends_with(0).says("Of 7 saves from the release: 7 exact, 0 moved, 0 broken.");
    desk.run("pack old old.pack").ends_with(0);
    desk.run("check game --saves-from old.pack").ends_with(0).says("7 exact");
}

#[test]
fn a_line_that_is_cut_moves_its_save() {
    let desk = released();
    desk.edit("story.ink", "Two.\n", "");
    let checked = desk.run(CHECK);
    checked.ends_with(0).says("6 exact, 1 moved, 0 broken");
    checked.says(
        "moved: 1 save: its line is gone, so it goes on from story.ink:3:1\n      made at story.ink:4:1 \"Two.\"",
    );
}

#[test]
fn a_lost_knot_or_picture_breaks_its_saves() {
    let desk = released();
    desk.edit("story.ink", "=== road ===\nMud.\nRain.\n-> END\n", "");
    desk.edit("story.ink", "-> road", "-> END");
    desk.edit("story.ink", "dark.png", "black.png");
    std::fs::rename(desk.path("dark.png"), desk.path("black.png")).unwrap();
    let checked = desk.run(CHECK);
    checked.ends_with(1).says("0 errors").says("4 exact, 0 moved, 3 broken");
    checked.says("broken: 2 saves: nothing that led to its line is left").says("there is no file `dark.png`");
    let report: serde_json::Value = serde_json::from_str(&desk.run(&format!("{CHECK} --json")).text).unwrap();
    assert_eq!(report["saves"]["broken"].as_array().unwrap().len(), 3);
}

#[test]
fn a_new_title_breaks_every_save_unless_the_identity_stays() {
    let desk = released();
    desk.edit("game.ron", "\"Tale\"", "\"Saga\"");
    desk.run(CHECK).ends_with(1).says("0 exact, 0 moved, 7 broken");
    desk.edit("game.ron", "\"Saga\"", "\"Saga\", identity: \"Tale\"");
    desk.run(CHECK).ends_with(0).says("7 exact");
    desk.run("check game --saves-from nowhere").ends_with(1).says("nowhere");
}

#[test]
fn a_renamed_battle_breaks_the_saves_made_in_it() {
    let desk = Desk::new();
    desk.edit("story.ink", "-> road\n", "@push battle (plan: \"battles/ford.ron\")\n-> END\n");
    desk.edit("battles/ford.ron", "Boss(\"blackthorn\")", "Survive(1)");
    release(&desk);
    desk.run(CHECK).ends_with(0).says("0 moved, 0 broken");
    std::fs::rename(desk.path("battles/ford.ron"), desk.path("battles/toll.ron")).unwrap();
    desk.write("story.ink", desk.read("story.ink").replace("ford.ron", "toll.ron"));
    desk.run(CHECK).ends_with(1).says("there is no file `battles/ford.ron`").says("made at battles/ford.ron");
}
