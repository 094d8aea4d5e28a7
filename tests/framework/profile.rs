//! The profile's file.

use thornwood::prelude::*;

use crate::support::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Comfort {
    speed: u32,
    name: String,
}

fn open(storage: &Storage) -> Runner {
    app(&[])
        .profile("comfort", Comfort::default())
        .profile("read", 0_u32)
        .storage(storage.clone())
        .start(Stage, 0)
        .unwrap()
}

fn with_file(text: &str) -> Storage {
    let storage = Storage::in_memory();
    storage.write("profile.ron", text.as_bytes()).unwrap();
    storage
}

fn text_of(storage: &Storage, file: &str) -> String {
    String::from_utf8(storage.read(file).unwrap().unwrap()).unwrap()
}

#[test]
fn a_view_changes_it_and_the_next_run_finds_it() {
    let storage = Storage::in_memory();
    let mut runner = open(&storage);
    let checksum = runner.game.checksum().unwrap();
    runner
        .game
        .view()
        .unwrap()
        .profile()
        .unwrap()
        .change(|comfort: &mut Comfort| comfort.name = "森\"".into())
        .unwrap();
    assert_eq!(runner.game.checksum().unwrap(), checksum);
    assert!(storage.names().is_empty());
    runner.step().unwrap();
    assert_eq!(open(&storage).game.profile().get::<Comfort>().unwrap().name, "森\"");
    runner.game.profile().change(|read: &mut u32| *read = 7).unwrap();
    drop(runner);
    assert_eq!(*open(&storage).game.profile().get::<u32>().unwrap(), 7);
}

#[test]
fn what_the_game_does_not_know_is_kept() {
    let storage = with_file("\u{feff}{\r\n \"mod\": Big(x: [1]),\r\n \"comfort\": (speed: 3, future: true),\r\n}");
    let runner = open(&storage);
    assert_eq!(runner.game.assets().take_errors()[0].place().unwrap().line, 3);
    assert_eq!(runner.game.profile().get::<Comfort>().unwrap().speed, 3);
    runner.game.profile().change(|read: &mut u32| *read = 1).unwrap();
    drop(runner);
    let text = text_of(&storage, "profile.ron");
    assert!(text.contains("\"mod\": Big(x: [1])") && text.contains("future: true") && text.contains("\"read\": 1"));
}

#[test]
fn a_damaged_file_is_reported_and_copied_before_it_is_replaced() {
    let storage = with_file("{ \"read\": 5, \"sett");
    let runner = open(&storage);
    let error = runner.game.assets().take_errors().remove(0);
    runner.game.profile().change(|read: &mut u32| *read = 1).unwrap();
    drop(runner);
    let copy = error.likely_fix().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(text_of(&storage, copy), "{ \"read\": 5, \"sett");
    assert_eq!(*open(&storage).game.profile().get::<u32>().unwrap(), 1);
}
