//! The AI stands in for a player who has found nothing in the forest, and who never takes a move back.

use thornwood::battle::{Behaviour, Command, Field};
use thornwood::ecs::GameRng;
use thornwood::menus::Title;
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;

use super::{PLANS, app};

const TRIES: u32 = 10;
const PARTY: [&str; 4] = ["wren", "bram", "moth", "teasel"];

/// How many tries at each battle are won. The party goes on with what it earned in its last victory.
fn wins(party: &[&str], behaviour: &Behaviour) -> [u32; 3] {
    let (runner, mut roster) = (app().start(Title, 0).unwrap(), Roster::default());
    let assets = runner.game.assets();
    for name in party {
        roster.enlist(assets, name, format!("campaign/units/{name}").as_str()).unwrap();
    }
    PLANS.map(|plan| {
        let (start, mut wins, mut orders) = (roster.clone(), 0, 0);
        for seed in 0..TRIES {
            let mut field = Field::start(assets, plan, start.clone(), GameRng::seed_from_u64(seed.into())).unwrap();
            for name in party {
                field.edit(field.named(*name).unwrap()).unit.behaviour = behaviour.clone();
            }
            while let Some(command) = field.advice().filter(|_| field.round() <= 30) {
                orders += u32::from(field.side() == 0 && matches!(command, Command::Act(..)));
                field.command(command).unwrap();
            }
            if field.verdict() == Some(Verdict::Victory) {
                (wins, roster) = (wins + 1, field.roster());
            }
        }
        println!("{plan}, {} who {behaviour:?}: {wins} of {TRIES} won, in {} orders each", party.len(), orders / TRIES);
        wins
    })
}

#[test]
fn care_wins_every_battle_with_or_without_the_recruit() {
    for party in [&PARTY[..], &PARTY[..3]] {
        assert!(wins(party, &Behaviour::Attack).iter().all(|&wins| wins >= TRIES - 2));
    }
}

#[test]
fn a_blind_charge_wins_the_first_battle_but_not_the_last() {
    let [first, _, last] = wins(&PARTY[..3], &Behaviour::Nearest);
    assert!(first > TRIES / 2 && last < TRIES / 2);
}
