use std::collections::HashSet;

use thornwood_battle::*;
use thornwood_components::grid::Cell;
use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};

use crate::arena::{Arena, Mirror, Nothing, field_in};
use crate::rules::{SIDES, battle, id};

fn play_out(mut field: Field, seed: u64) -> Verdict {
    while let Some(command) = field.automatic() {
        assert_eq!(field.command(command), Ok(()), "seed {seed}: {command:?}");
        assert!(field.round() < 150, "seed {seed} does not end");
        let mut cells = HashSet::new();
        for piece in field.units() {
            assert!(cells.insert(piece.cell()), "seed {seed}: two units on {}", piece.cell());
            assert_eq!(field.at(piece.cell()), Some(piece.id()));
            assert!(field.scenario().is_passable(piece.unit.movement, piece.cell()));
        }
    }
    field.verdict().unwrap()
}

/// Every mix of grid, fog and turn order.
pub fn varied(seed: u64, units: usize) -> Arena {
    let options = ["fog: true,", "turns: Initiative,", "diagonals: true,"].into_iter().enumerate();
    let more: String = options.filter(|(bit, _)| seed >> (bit + 1) & 1 == 1).map(|(_, option)| option).collect();
    Mirror { size: (10, 6), units, kinds: 5, behaviours: ["Attack"; 2] }.arena(seed, seed % 2 == 1, &more)
}

#[test]
fn a_thousand_battles_end_and_no_two_units_share_a_cell() {
    let mut wins = 0;
    // To save loading, each arena is fought over with five runs of luck.
    for arena in 0..200 {
        let runner = varied(arena, 3).app().start(Nothing, 0).unwrap();
        for seed in arena * 5..arena * 5 + 5 {
            wins += usize::from(play_out(field_in(&runner, seed).unwrap(), seed) == Verdict::Victory);
        }
    }
    assert!((200..800).contains(&wins), "{wins}");
}

#[test]
fn it_beats_charging_the_nearest_foe() {
    let wins = |&seed: &u64| {
        let is_first = seed % 2 == 0;
        let behaviours = if is_first { ["Attack", "Nearest"] } else { ["Nearest", "Attack"] };
        let arena = Mirror { size: (20, 10), units: 6, kinds: 3, behaviours }.arena(seed / 2, false, "");
        (play_out(arena.field(seed).unwrap(), seed) == Verdict::Victory) == is_first
    };
    let wins = (0..200).filter(wins).count();
    println!("won {wins} of 200");
    assert!(wins >= 160, "won {wins} of 200");
}

#[test]
fn hidden_units_change_no_preview_and_no_choice() {
    let mut compared = 0;
    for seed in 0..60 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut world = || {
            let (x, y) = (rng.random_range(5..9), rng.random_range(0..5));
            let prefab = ["brute", "archer"][rng.random_range(0..2)];
            let units = format!(
                r#"units: [(prefab: "mage", side: "a", at: (1, 2)), (prefab: "archer", side: "a", at: (0, 2)),
                (prefab: "brute", side: "b", at: (3, 2)), (prefab: "{prefab}", side: "b", at: ({x}, {y}))]"#
            );
            let rows = "....f.... ".repeat(5);
            let arena = Arena::new(&rows, false, &format!("{SIDES} fog: true, {units}"));
            arena.field(rng.random()).unwrap()
        };
        let previews = |mut field: Field| {
            let (mage, hidden) = (UnitId(0), UnitId(3));
            assert!(!field.sees(0, hidden));
            assert_eq!(field.check(Command::Act(mage, Action::Attack(hidden, None))), Err(Refused::NoSuchUnit));
            let stops: Vec<_> = field.range(mage).stops().collect();
            let blast = Action::Skill("blast".into(), Cell::new(4, 2));
            let forecasts: Vec<_> = stops.iter().map(|&(from, _)| field.forecast(mage, from, blast)).collect();
            let threat = field.as_known_to(0, |known| known.threat(UnitId(2), &known.range(UnitId(2))));
            (stops, field.actions(mage), forecasts, threat, field.advice())
        };
        let (one, other) = (world(), world());
        compared += usize::from(one[UnitId(3)].cell() != other[UnitId(3)].cell());
        assert_eq!(previews(one), previews(other), "seed {seed}");
    }
    assert!(compared > 40);
}

/// Where the unit `x`, which the AI plays, stands after each of its turns.
fn haunts(behaviour: &str, prefab: &str, others: &str, turns: usize) -> (Vec<Cell>, Field) {
    let units = format!(r#"(prefab: "{prefab}", name: "x", side: "b", at: (10, 0), behaviour: {behaviour}), {others}"#);
    let mut field = battle(&".".repeat(30), &units, "");
    let mut turn = || {
        field.command(Command::EndTurn).unwrap();
        while let Some(command) = field.automatic() {
            field.command(command).unwrap();
        }
        field[id(&field, "x")].cell()
    };
    ((0..turns).map(|_| turn()).collect(), field)
}

#[test]
fn each_behaviour_does_what_it_says() {
    let foe = |x: i32| format!(r#"(prefab: "dummy", name: "y", side: "a", at: ({x}, 0))"#);
    let xs = |behaviour, at| haunts(behaviour, "fencer", &foe(at), 4).0.iter().map(|cell| cell.x).collect::<Vec<_>>();
    assert_eq!(xs("Hold", 7), [10; 4]);
    assert_eq!(xs("Flee", 8), [15, 20, 25, 29]);
    assert_eq!(xs("Guard((12, 0), 2)", 7), [12; 4]);
    assert_eq!(xs("Patrol([(15, 0), (20, 0)])", 0), [15, 20, 15, 20]);
    assert_eq!(haunts("Attack", "fencer", &foe(4), 1).0, [Cell::new(5, 0)]);

    let friend = format!(r#"{}, (prefab: "dummy", name: "z", side: "b", at: (14, 0), behaviour: Hold)"#, foe(0));
    let (_, mut field) = haunts("Heal", "mage", &friend, 0);
    field.hurt(id(&field, "z"), 12, None);
    field.command(Command::EndTurn).unwrap();
    while let Some(command) = field.automatic() {
        field.command(command).unwrap();
    }
    assert_eq!(field[id(&field, "z")].health.current(), 16);

    let plan = r#"sides: [(faction: "a", goals: [Seize((19, 0))]), (faction: "b")], units: [
        (prefab: "dummy", side: "a", at: (2, 0), behaviour: Seek),
        (prefab: "dummy", side: "b", at: (0, 0), behaviour: Hold)]"#;
    assert_eq!(play_out(Arena::new(&".".repeat(20), false, plan).field(0).unwrap(), 0), Verdict::Victory);
}
