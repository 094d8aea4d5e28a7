//! The determinism check finds each kind of fault, and finds none in a sound game.

use std::sync::atomic::{AtomicU32, Ordering};

use thornwood::prelude::*;

use crate::restore::{ARENA, arena_app};
use crate::rewind::{novel, order};
use crate::support::*;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Purse {
    coins: Vec<u32>,
    #[serde(skip)]
    luck: u32,
}

/// The error from a system that, from tick 5 on, puts what `earn` gives into the hero's purse.
fn fault(system: fn(&mut Cx) -> Result<()>) -> String {
    let mut runner = app(&[]).component::<Purse>("purse").system("earn", system).start(Stage, 0).unwrap();
    spawn(&mut runner, (Name::new("bystander"), Purse::default()));
    spawn(&mut runner, (Name::new("hero"), Purse { coins: vec![0, 0], luck: 7 }));
    runner.check_determinism();
    runner.run(20).unwrap_err().message().to_owned()
}

fn earn(cx: &mut Cx, coins: u32) -> Result<()> {
    cx.world.named_mut::<Purse>("hero").map(|mut purse| purse.coins[1] = if cx.tick < 5 { 0 } else { coins })
}

#[test]
fn a_static_is_named_by_tick_entity_component_and_field() {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    let message = fault(|cx| earn(cx, CALLS.fetch_add(1, Ordering::Relaxed)));
    let expected = "tick 5 differs after a rollback: in the state `stage`, entity 1v1 (\"hero\"), component `purse`, field `coins.1`:";
    assert!(message.starts_with(expected), "{message}");
}

#[test]
fn what_only_a_wrong_guess_leaves_behind_is_found() {
    static CONFIRMED: AtomicU32 = AtomicU32::new(0);
    let message = fault(|cx| earn(cx, CONFIRMED.fetch_add(cx.input.held.len() as u32, Ordering::Relaxed)));
    assert!(message.starts_with("tick 5 differs after a rollback"), "{message}");
}

#[test]
fn a_cache_that_changes_a_result_is_found() {
    let message = fault(|cx| {
        *cx.scratch.get::<u32>() += 1;
        let count = *cx.scratch.get::<u32>();
        earn(cx, count)
    });
    assert!(message.ends_with("field `coins.1`: 6 against 1"), "{message}");
}

#[test]
fn a_field_that_is_not_saved_is_found() {
    let message = fault(|cx| {
        let luck = cx.world.named::<Purse>("hero")?.luck;
        earn(cx, luck)
    });
    assert!(
        message.starts_with("tick 5 differs after a save and a load") && message.ends_with("7 against 0"),
        "{message}"
    );
}

#[test]
fn the_standard_systems_transitions_and_rewinds_pass_and_play_the_same() {
    let arena = || arena_app().start(ARENA, 3).unwrap();
    let games: [(&dyn Fn() -> Runner, _); 2] =
        [(&arena, "a b c e d f h a a . g j a i a b"), (&novel, "n n m s 1 n l > n | r n")];
    for (start, orders) in games {
        let (mut checked, mut plain) = (start(), start());
        checked.check_determinism();
        for runner in [&mut checked, &mut plain] {
            order(runner, orders).and_then(|()| runner.run(30)).unwrap();
        }
        assert_eq!(checked.game.checksum(), plain.game.checksum());
    }
}
