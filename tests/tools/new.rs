//! `new`, `run` and the help.

use thornwood::prelude::Files;

use crate::support::Desk;

#[test]
fn a_new_game_is_the_whole_template_and_has_no_fault() {
    let desk = Desk::new();
    let mut written = Files::in_folder(desk.path("")).names();
    written.retain(|file| file != "README.md");
    assert_eq!(written, Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/template/game")).names());
    assert!(desk.read("game.ron").contains("title: \"Game\""));
    desk.run("check game").ends_with(0).says("0 errors and 0 warnings");
}

#[test]
fn a_new_game_plays_itself_through_its_battle_to_an_end() {
    let desk = Desk::new();
    let played = desk.run("run game --headless --seed 3 --record a.replay --data saves");
    played.ends_with(0).says("checksum");
    assert_eq!(desk.run("run game --headless --replay a.replay").ends_with(0).text, played.text);
    let profile = std::fs::read_to_string(desk.root().join("saves/profile.ron")).unwrap();
    assert!(profile.contains("art/dawn.png"), "it never came to the scene after the victory: {profile}");
}

#[test]
fn a_game_that_cannot_start_does_not_play_itself_for_ever() {
    let desk = Desk::with_story("-> nowhere");
    desk.run("run game --headless").ends_with(1).says("story.ink:1:4").says("cannot play itself past that error");
}

#[test]
fn new_never_overwrites() {
    for (file, flag) in [("story.ink", ""), ("units", ""), ("src/main.rs", " --rust")] {
        let desk = Desk::empty();
        desk.write(file, "mine");
        desk.run(&format!("new game{flag}")).ends_with(1).says(&format!("game/{file}: this is there already"));
        assert_eq!((Files::in_folder(desk.path("")).names(), desk.read(file)), (vec![file.into()], "mine".into()));
    }
    let desk = Desk::empty();
    desk.write("README.md", "mine");
    desk.run("new game").ends_with(0);
    assert_eq!(desk.read("README.md"), "mine");
}

#[test]
fn new_with_rust_writes_a_cargo_project() {
    let desk = Desk::empty();
    desk.run("new game --rust").ends_with(0);
    assert!(desk.read("Cargo.toml").contains("name = \"game\"\n"));
    assert!(desk.read("Cargo.toml").contains(&format!("thornwood = {{ path = {:?} }}", env!("CARGO_MANIFEST_DIR"))));
    assert!(desk.path("assets/story.ink").is_file() && !desk.path("assets/game.ron").exists());
    desk.run("check game").ends_with(1).says("cargo run -- check");
    desk.run("new 7-Seas --rust").ends_with(0);
    assert!(std::fs::read_to_string(desk.root().join("7-Seas/Cargo.toml")).unwrap().contains("\"game-7-seas\""));
}

#[test]
fn every_subcommand_has_help_with_an_example() {
    let desk = Desk::empty();
    let help = desk.run("--help").text;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<&str> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|it| *it != "help").collect();
    assert!(names.len() >= 8, "{help}");
    for name in names {
        let example = desk.run(&format!("{name} --help")).ends_with(0).text.split("Example").nth(1).map(String::from);
        assert!(example.is_some_and(|example| example.contains(&format!("thornwood {name} "))), "{name}");
    }
}

/// The program that `new --rust` writes must compile.
#[allow(dead_code, reason = "it is not run")]
mod rust_template {
    include!("../../template/rust/main.rs.in");
}
