use thornwood::prelude::*;

use crate::support::*;

const TREE: &str = r#"{ "interest_rect": (size: Cells(3, 3)), "attack": (damage: 2, windup: 0.1, cooldown: 0.4), "faction": "forest" }"#;

fn grove() -> (Runner, Entity) {
    let mut runner = stage(&[("angry_tree.ron", TREE)]);
    let tree = edit(&mut runner, |cx| cx.spawn_at("angry_tree", Cell::new(4, 2))).unwrap();
    (runner, tree)
}

#[test]
fn a_rooted_tree_lashes_foes_in_reach_at_its_own_pace_until_they_die() {
    let (mut runner, tree) = grove();
    let [near, far] = [3, 2].map(|x| spawn(&mut runner, (in_cell(x, 2), Health::new(5), faction("wardens"))));
    let friend = spawn(&mut runner, (in_cell(4, 3), Health::new(5), faction("forest")));
    let blows: Vec<(u32, Hurt)> =
        (0..200).flat_map(|tick| step(&mut runner).hurts.into_iter().map(move |hurt| (tick, hurt))).collect();
    assert_eq!(
        blows,
        [(6, 2), (36, 2), (66, 1)].map(|(tick, amount)| (tick, Hurt { entity: near, by: Some(tree), amount }))
    );
    assert_eq!([near, far, friend].map(|entity| is_alive(&runner, entity)), [false, true, true]);
    assert_eq!(at(&runner, tree), *in_cell(4, 2));
}

#[test]
fn a_foe_that_gets_away_during_the_windup_is_missed() {
    let (mut runner, _) = grove();
    let hare = spawn(&mut runner, (in_cell(5, 2), Health::new(5), Movable::with_velocity(vec2(120.0, 0.0))));
    runner.run(30).unwrap();
    assert_eq!(get::<Health>(&runner, hare).lost, 0);
}

#[test]
fn the_player_swings_only_when_told_to() {
    let (mut runner, tree) = grove();
    edit(&mut runner, |cx| cx.world.insert_one(tree, Controller::Player)).unwrap();
    let foe = spawn(&mut runner, (in_cell(3, 2), Health::new(5)));
    runner.run(20).unwrap();
    assert_eq!(get::<Health>(&runner, foe).lost, 0);
    runner.tap("confirm").unwrap();
    runner.run(60).unwrap();
    assert_eq!(get::<Health>(&runner, foe).lost, 2);
}

#[test]
fn a_refused_attack_says_why_and_changes_nothing() {
    let (mut runner, tree) = grove();
    let rock = spawn(&mut runner, (in_cell(3, 2),));
    let friend = spawn(&mut runner, (in_cell(3, 2), Health::new(1), faction("forest")));
    let safe = spawn(&mut runner, (in_cell(3, 2), Health { shielded: true, ..Health::new(1) }));
    let far = spawn(&mut runner, (in_cell(9, 2), Health::new(1)));
    let before = runner.game.checksum().unwrap();
    let refusals = [(rock, far), (tree, rock), (tree, friend), (tree, safe), (tree, far)]
        .map(|(attacker, target)| edit(&mut runner, |cx| attack(cx, &Grid::default(), attacker, target)).unwrap_err());
    assert_eq!(
        refusals,
        [Refusal::CannotAttack, Refusal::CannotBeHurt, Refusal::NotAFoe, Refusal::Shielded, Refusal::OutOfReach]
    );
    assert_eq!(runner.game.checksum().unwrap(), before);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Quiet;
    impl State for Quiet {}
    let beast = r#"{
        "mix": ["tree"], "attack": (damage: 0), "render": (image: "strip.png"), "animate": (), "poses": (), "health": (max: 9),
        "movable": (), "solid": (size: Pixels(8, 8)), "controller": Ai, "wander": (rest: 0.2), "trigger": (),
        "children": [{ "position": (0, -4) }],
    }"#;
    let mut runner = app(&[("tree.ron", TREE), ("beast.ron", beast)]).start(Quiet, 0).unwrap();
    lay(
        &mut runner,
        Grid::default(),
        &["............", "..#...2...#.", "............", "....##......", "............"],
    );
    for x in 0..12 {
        edit(&mut runner, |cx| cx.spawn_at("beast", Cell::new(x, 2))).unwrap();
    }
    spawn(&mut runner, (in_cell(0, 0), Movable::default(), Controller::Player, Health::new(1), Name::new("hero")));
    spawn(&mut runner, (in_cell(0, 4), Movable::default(), Controller::Follower("hero".into())));
    let pace = |runner: &mut Runner, laps| {
        (0..laps).try_for_each(|_| runner.hold("right", 150).and(runner.hold("left", 150))).unwrap()
    };
    pace(&mut runner, 40);
    assert_eq!(allocation_counter::measure(|| pace(&mut runner, 2)).count_total, 0);
}
