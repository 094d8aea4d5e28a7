//! Two people fight a battle over a bad network.

use thornwood::battle::Field;
use thornwood::net::{Conditions, Match, Role, SimulatedNetwork};
use thornwood::prelude::*;

const PLAN: &str = r#"(
    map: "battle/ford.tmx",
    rules: "battle/rules.ron",
    fog: true,
    sides: [(faction: "wardens", player: Seat(0)), (faction: "briars", player: Seat(1))],
    units: [
        (prefab: "battle/units/captain", at: (4, 7)),
        (prefab: "battle/units/archer", at: (3, 6)),
        (prefab: "battle/units/raider", at: (9, 5)),
    ],
)"#;

#[test]
fn both_seats_give_orders_and_see_the_same_end() {
    let demo = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let wanted = demo
        .names()
        .into_iter()
        .filter(|name| ["battle/", "sprites/", "sounds/"].iter().any(|it| name.starts_with(it)));
    let files = wanted.map(|name| (name.clone(), demo.read(&name).unwrap())).chain([("plan.ron".into(), PLAN.into())]);
    let (app, battle) = (App::new("Match").files(Files::in_memory(files)).battles(), Battle::new("plan.ron"));
    let network = SimulatedNetwork::new(Conditions { delay: 2, jitter: 3, loss: 0.1 }, 7);
    let roles = [Role::Host { players: 2, spectators: 0 }, Role::Player(SimulatedNetwork::address(0))];
    let mut peers = [0, 1].map(|seat| {
        let mut runner = app.clone().start(battle.clone(), 0).unwrap();
        Match::new(roles[seat]).begin(&mut runner, network.socket(seat as u16), battle.clone()).unwrap();
        runner.controls.set("fast_forward", true);
        runner
    });
    let mut orders = [0; 2];
    for step in 0.. {
        assert!(step < 100_000, "the battle does not end");
        network.tick();
        for (seat, peer) in peers.iter_mut().enumerate().filter(|(_, peer)| !peer.is_done()) {
            // A person waits to see one order carried out before giving the next.
            if step % 20 == 0 && peer.game.state::<Battle>().is_some_and(Battle::is_waiting) {
                let mut field = Field::of(&peer.game.view().unwrap()).unwrap();
                if let (true, Some(command)) = (field.side() == seat, field.advice()) {
                    peer.controls.intend(Battle::intent(command));
                    orders[seat] += 1;
                }
            }
            peer.step().unwrap();
        }
        if peers.iter().all(Runner::is_done) {
            break;
        }
    }
    assert!(peers.iter().all(|peer| peer.game.is_over()) && orders.iter().all(|&given| given > 0), "{orders:?}");
    assert_eq!(peers[0].game.checksum(), peers[1].game.checksum());
}
