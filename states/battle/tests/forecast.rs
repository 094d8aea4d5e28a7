use std::collections::BTreeMap;

use thornwood_battle::*;
use thornwood_components::grid::Cell;

use crate::arena::{Arena, field_of};
use crate::rules::{SIDES, battle, dump, units};

const X: UnitId = UnitId(0);
const Y: UnitId = UnitId(1);

type Odds = BTreeMap<[u32; 2], f64>;

fn odds_of(field: &mut Field, action: Action) -> Odds {
    let (before, mut odds) = (dump(field), Odds::new());
    let forecast = field.forecast(X, field[X].cell(), action).unwrap();
    assert!(forecast.is_complete && dump(field) == before);
    for outcome in forecast.outcomes {
        *odds.entry([X, Y].map(|unit| outcome.health(&field[unit]))).or_default() += outcome.odds;
    }
    odds
}

/// A model of combat that shares nothing with the forecast but the numbers of each blow.
fn model(blows: &[(usize, Blow)], healths: [u32; 2], odds: f64, all: &mut Odds) {
    let Some((&(target, blow), rest)) = blows.split_first().filter(|_| !healths.contains(&0)) else {
        return *all.entry(healths).or_default() += odds;
    };
    let (hit, critical) = (f64::from(blow.hit) / 100.0, f64::from(blow.critical) / 100.0);
    for (times, chance) in [(0, 1.0 - hit), (1, hit * (1.0 - critical)), (3, hit * critical)] {
        let mut after = healths;
        after[target] = after[target].saturating_sub(blow.damage * times);
        if chance > 0.0 {
            model(rest, after, odds * chance, all);
        }
    }
}

#[test]
fn it_equals_an_enumeration_of_every_blow() {
    // Who is struck, in order: 1 is the defender.
    let cases: [(&str, &[usize]); 4] = [
        ("fencer a x 0 0, brute b y 1 0", &[1, 0, 1]),
        ("brute a x 0 0, fencer b y 1 0", &[1, 0, 0]),
        ("archer a x 0 0, archer b y 2 0", &[1, 0]),
        ("archer a x 0 0, fencer b y 2 0", &[1]),
    ];
    for ((list, order), wound) in cases.into_iter().flat_map(|case| [0, 8, 15].map(|wound| (case, wound))) {
        let mut field = battle(".ff", &units(list), "");
        field.hurt(Y, wound, None);
        let numbers = [rules::blow(&field, Y, X), rules::blow(&field, X, Y)];
        let mut expected = Odds::new();
        model(
            &order.iter().map(|&target| (target, numbers[target])).collect::<Vec<_>>(),
            [20, 20 - wound],
            1.0,
            &mut expected,
        );
        let odds = odds_of(&mut field, Action::Attack(Y, None));
        assert!(odds.keys().eq(expected.keys()), "{list}: {odds:?} {expected:?}");
        assert!(odds.values().zip(expected.values()).all(|(a, b)| (a - b).abs() < 1e-12), "{list}");
    }
}

#[test]
fn it_matches_real_play_with_a_games_own_skill() {
    let placed =
        r#"(prefab: "fencer", side: "a", at: (0, 0), skills: ["flurry"]),"#.to_owned() + &units("brute b y 1 0");
    let app = Arena::new("..", false, &format!("{SIDES} units: [{placed}]")).app().configure(|rules: &mut Rules| {
        let aim = Ability { reach: (1, 1), targets: Targets::Foes, ..Ability::default() };
        rules.skill("flurry", aim, |field, user, target| {
            while field.unit(target).is_some() && field.chance(60) {
                field.hurt(target, 7, Some(user));
            }
        });
    });
    let mut field = field_of(app, 1).unwrap();
    let flurry = Action::Skill("flurry".into(), Cell::new(1, 0));
    let exact = [0.216, 0.144, 0.24, 0.4];
    assert!(odds_of(&mut field, flurry).values().zip(exact).all(|(a, b)| (a - b).abs() < 1e-12));
    for action in [flurry, Action::Attack(Y, None)] {
        let (odds, mut seen) = (odds_of(&mut field, action), Odds::new());
        for _ in 0..3000 {
            // Each trial starts further along the generator.
            (0..8).for_each(|_| _ = field.chance(50));
            let mut trial = field.clone();
            trial.command(Command::Act(X, action)).unwrap();
            *seen.entry([X, Y].map(|unit| trial[unit].health.current())).or_default() += 1.0 / 3000.0;
        }
        assert!(seen.keys().all(|outcome| odds.contains_key(outcome)));
        assert!(odds.iter().all(|(outcome, odds)| (seen.get(outcome).unwrap_or(&0.0) - odds).abs() < 0.03));
    }
}
