//! Recording and playing back.

use std::path::Path;

use thornwood::prelude::*;

use crate::restore::{ARENA, arena_app};
use crate::rewind::{Novel, line, novel, novel_app, order};
use crate::support::*;

fn play_back(mut runner: Runner, path: &Path) -> Result<Runner> {
    runner.replay(path)?;
    while !runner.is_done() {
        runner.step()?;
    }
    Ok(runner)
}

#[test]
fn loads_and_rewinds_replay_without_the_saves_and_write_none() {
    let (folder, mut runner) = (tempfile::tempdir().unwrap(), novel());
    order(&mut runner, "n n s n").unwrap();
    runner.record(folder.path().join("a")).unwrap();
    order(&mut runner, "n 1 l n n m s p 2 > n l n").unwrap();
    runner.run(700).unwrap();
    runner.end_recording().unwrap();
    let mut replayed = play_back(novel_app().start(Novel::default(), 9).unwrap(), &folder.path().join("a")).unwrap();
    assert_eq!((line(&replayed), replayed.game.checksum()), (5, runner.game.checksum()));
    assert!(replayed.game.storage().names().is_empty() && replayed.game.assets().take_errors().is_empty());
}

#[test]
fn a_replay_says_when_its_data_differs_and_where_the_game_left_it() {
    let folder = tempfile::tempdir().unwrap();
    let start = |beast: &str| app(&[("beast.ron", beast)]).shared("trace", 0_u64).start(ARENA, 0).unwrap();
    let mut runner = start("{\n\"health\": (max: 2) }");
    runner.record(folder.path().join("a")).unwrap();
    runner.run(650).and_then(|()| runner.type_text("a")).and_then(|()| runner.end_recording()).unwrap();

    let copied = play_back(start("\u{feff}{\r\n\"health\": (max: 2) }"), &folder.path().join("a")).unwrap();
    assert!(copied.game.assets().take_errors().is_empty());
    let mut edited = start("{\n\"health\": (max: 3) }");
    edited.replay(folder.path().join("a")).unwrap();
    assert!(edited.game.assets().take_errors()[0].message().contains("other game data"));
    assert_eq!(edited.run(651).unwrap_err().message(), "the game left the recording between ticks 600 and 651");
}

#[test]
fn reloaded_data_ends_a_recording() {
    let (folder, mut runner) = (tempfile::tempdir().unwrap(), arena_app().start(ARENA, 0).unwrap());
    runner.record(folder.path().join("a")).unwrap();
    order(&mut runner, "a a a").unwrap();
    runner.reload(&["beast.ron".into()]).unwrap();
    order(&mut runner, "a a").unwrap();
    runner.end_recording().unwrap();
    assert_eq!(play_back(arena_app().start(ARENA, 0).unwrap(), &folder.path().join("a")).unwrap().game.ticks(), 3);
}

#[test]
fn a_bad_replay_or_path_is_refused_at_once() {
    let (folder, mut runner) = (tempfile::tempdir().unwrap(), novel());
    let path = folder.path().join("a");
    assert!(runner.record(folder.path().join("no/such/folder")).is_err());
    runner.record(&path).and_then(|()| runner.end_recording()).unwrap();
    let other = novel_app().identity("Other").start(Novel::default(), 0).unwrap();
    assert_eq!(play_back(other, &path).err().unwrap().message(), "it is a replay of `Test`");
    std::fs::write(&path, "0 tap confirm").unwrap();
    assert_eq!(play_back(novel(), &path).err().unwrap().message(), "this is not a replay");
}
