//! Walking in the forest.

use thornwood::menus::Title;
use thornwood::prelude::*;

use super::{KIND, app, new_game, play_to, top};

fn in_the_forest(seed: u64) -> Runner {
    let mut runner = new_game(app(), seed);
    play_to(&mut runner, KIND, "explore");
    runner
}

fn hero(runner: &Runner) -> Vec2 {
    runner.game.views().find_map(|view| view.world.named::<Position>("hero").ok().map(|at| **at)).unwrap()
}

#[test]
fn the_bot_finds_its_way_on_other_seeds() {
    for seed in 1..4 {
        let mut runner = in_the_forest(seed);
        play_to(&mut runner, KIND, "chapter");
        assert_eq!(runner.game.shared().get::<demo::Journal>().unwrap().keepsakes, 3, "seed {seed}");
    }
}

#[test]
fn pause_holds_the_forest_still_and_escape_returns_to_the_title_and_then_quits() {
    let mut runner = in_the_forest(0);
    runner.tap("pause").unwrap();
    let start = hero(&runner);
    runner.hold("right", 20).unwrap();
    assert_eq!((top(&runner.game), hero(&runner)), ("pause".into(), start));
    runner.tap("pause").unwrap();
    runner.hold("right", 20).unwrap();
    assert!(hero(&runner).x > start.x);
    for (answer, state) in [("back", "explore"), ("yes", "title")] {
        runner.tap("cancel").unwrap();
        runner.click(answer).unwrap();
        runner.run(2).unwrap();
        assert_eq!(top(&runner.game), state);
    }
    assert!(runner.game.state::<Title>().is_some());
    runner.tap("cancel").unwrap();
    assert!(runner.game.is_over());
}

#[test]
fn rewinding_retraces_her_steps_but_never_leaves_the_forest() {
    let mut runner = in_the_forest(0);
    let start = hero(&runner);
    runner.hold("right", 90).unwrap();
    let far = hero(&runner);
    runner.tap("rewind").unwrap();
    assert!(start.x < hero(&runner).x && hero(&runner).x < far.x);
    (0..5).for_each(|_| runner.tap("rewind").unwrap());
    assert!(top(&runner.game) == "explore" && hero(&runner).distance(start) < 2.0);
}

#[test]
fn a_fallen_hero_wakes_where_she_began() {
    let mut runner = in_the_forest(0);
    let start = hero(&runner);
    runner.hold("right", 30).unwrap();
    runner.game.edit(|cx| cx.world.named_mut::<Health>("hero").map(|mut health| health.lost = health.max)).unwrap();
    runner.run(60).unwrap();
    assert!(runner.get::<Health>("hero").is_err());
    runner.run(90).unwrap();
    assert_eq!((runner.get::<Health>("hero").unwrap().lost, hero(&runner)), (0, start));
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut runner = in_the_forest(0);
    runner.run(3000).unwrap();
    assert_eq!(allocation_counter::measure(|| runner.run(300).unwrap()).count_total, 0);
}
