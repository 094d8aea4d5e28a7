use thornwood::prelude::*;

use crate::support::*;

const CART: &str = r#"{
    "movable": (velocity: (60, 0)),
    "children": [{ "name": "driver", "position": (0, -8), "children": [{ "name": "hat", "position": (1, -4) }] }],
}"#;

fn cart() -> (Runner, [Entity; 3]) {
    let mut runner = stage(&[("cart.ron", CART)]);
    let family = runner
        .game
        .edit(|cx| Ok([cx.spawn_at("cart", vec2(10.0, 20.0))?, cx.world.find("driver")?, cx.world.find("hat")?]));
    (runner, family.unwrap())
}

#[test]
fn children_ride_along_and_can_move_by_themselves() {
    let (mut runner, [_, driver, hat]) = cart();
    assert_eq!(at(&runner, hat), vec2(11.0, 8.0));
    runner.run(5).unwrap();
    assert_eq!((at(&runner, hat), get::<Position>(&runner, hat).start()), (vec2(16.0, 8.0), vec2(15.0, 8.0)));
    change(&mut runner, driver, |position: &mut Position| position.y -= 2.0);
    runner.run(5).unwrap();
    assert_eq!(at(&runner, hat), vec2(21.0, 6.0));
}

#[test]
fn despawning_a_parent_takes_its_descendants() {
    let (mut runner, [cart, driver, hat]) = cart();
    edit(&mut runner, |cx| cx.despawn(driver));
    assert_eq!([cart, driver, hat].map(|entity| is_alive(&runner, entity)), [true, false, false]);
    assert_eq!(get::<Children>(&runner, cart).entities(), []);
}

#[test]
fn so_does_despawning_it_straight_from_the_world() {
    let (mut runner, [cart, ..]) = cart();
    edit(&mut runner, |cx| cx.world.despawn(cart)).unwrap();
    runner.step().unwrap();
    assert!(runner.game.view().unwrap().world.is_empty());
}

#[test]
fn a_detached_child_stays_behind_and_no_one_is_their_own_ancestor() {
    let (mut runner, [cart, driver, hat]) = cart();
    assert!(edit(&mut runner, |cx| cx.attach(cart, hat)).is_err());
    edit(&mut runner, |cx| cx.detach(driver));
    runner.run(5).unwrap();
    edit(&mut runner, |cx| cx.despawn(cart));
    assert_eq!(at(&runner, hat), vec2(11.0, 8.0));
}
