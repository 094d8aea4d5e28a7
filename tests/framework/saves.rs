//! Slots, and what a save holds.

use proptest::prelude::*;
use thornwood::prelude::*;

use crate::restore::{ARENA, arena_app, play};
use crate::rewind::{Novel, line, novel, novel_app, order};
use crate::support::*;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn loading_and_going_on_is_never_having_stopped(seed: u64, before in "[a-g.]{0,25}[a-i]{0,9}", after in "[a-j.]{0,30}") {
        let app = arena_app().storage(Storage::in_memory());
        let (mut straight, mut loaded) = (app.clone().start(ARENA, seed).unwrap(), app.start(ARENA, !seed).unwrap());
        play(&mut straight.game, &before);
        straight.save("here").unwrap();
        loaded.load("here").unwrap();
        play(&mut straight.game, &after);
        play(&mut loaded.game, &after);
        prop_assert_eq!(loaded.game.checksum().unwrap(), straight.game.checksum().unwrap());
    }
}

#[test]
fn a_menu_is_left_out_and_marks_are_not() {
    let mut runner = novel();
    order(&mut runner, "n n m s p n l").unwrap();
    assert!(runner.game.states().eq(["novel"]));
    assert_eq!((line(&runner), runner.game.state::<Novel>().unwrap().paused), (2, false));
    order(&mut runner, "1").unwrap();
    assert_eq!((line(&runner), runner.game.kept().get::<String>().unwrap().as_str()), (1, "LR"));
}

#[test]
fn saving_while_leaving_saves_the_game_that_is_left() {
    for leave in ["sq", "sr", "sp", "m sr"] {
        let mut runner = novel();
        order(&mut runner, &format!("n n {leave}")).unwrap();
        runner.load("quick").unwrap();
        assert_eq!(line(&runner), 2, "{leave}");
    }
}

#[test]
fn the_previous_save_is_kept_until_the_slot_is_deleted() {
    let mut runner = novel();
    order(&mut runner, "n s n s n o").unwrap();
    assert_eq!(line(&runner), 1);
    order(&mut runner, "d").unwrap();
    assert!(runner.game.storage().names().is_empty());
    assert_eq!(order(&mut runner, "l").unwrap_err().message(), "cannot load `quick`: there is no such save");
    assert!(runner.game.view().unwrap().save_outcome().unwrap().result.is_err());
}

#[test]
fn autosaves_take_turns_and_the_list_is_newest_first() {
    let mut runner = novel();
    runner.run(120).unwrap();
    order(&mut runner, "a a a a s").unwrap();
    let slots = runner.game.view().unwrap().slots();
    assert!(slots.iter().map(|slot| &slot.name).eq(["quick", "auto-1", "auto-3", "auto-2"]));
    let info = slots[0].info.clone().unwrap();
    assert_eq!((info.label.as_str(), info.play_time().as_secs()), ("Chapter 1", 2));
    assert!(info.time().elapsed().unwrap_or_default().as_secs() < 600);
}

#[test]
fn any_text_names_a_slot_inside_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut runner =
        novel_app().storage(Storage::in_folder(home.path().join("saves"))).start(Novel::default(), 0).unwrap();
    let names = ["../out", "CON", "con", "森の奥", "a.old", "%41", "A"];
    names.iter().for_each(|name| runner.save(name).unwrap());
    assert!(runner.game.slots().iter().rev().map(|slot| &slot.name).eq(names));
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
    assert!(runner.save("").is_err() && runner.save(&"x".repeat(81)).is_err());
    runner.save(&"森".repeat(26)).unwrap();
}

#[test]
fn a_test_has_no_folder_unless_it_names_one() {
    assert_eq!(novel().game.storage().folder(), None);
}

#[test]
#[ignore = "needs EGL"]
fn a_thumbnail_shows_the_game_under_the_menu() {
    for orders in ["m s", "m sr m"] {
        let mut runner = novel();
        runner.picture(uvec2(128, 72)).unwrap();
        order(&mut runner, orders).unwrap();
        let picture = runner.picture(uvec2(128, 72)).unwrap();
        assert_eq!(
            [picture[(30, 20)].to_array(), picture[(100, 60)].to_array()],
            [Color::GREEN.to_array(), Color::RED.to_array()]
        );
    }
}
