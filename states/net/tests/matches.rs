use std::time::Duration;

use thornwood_core::assets::Files;
use thornwood_core::audio::Effect;
use thornwood_core::input::Intent;
use thornwood_net::{Conditions, Match, Role, SimulatedNetwork, Status};
use thornwood_stack::Runner;

use crate::support::*;

fn play_seeds(seeds: std::ops::Range<u64>) {
    let mut rollbacks = 0;
    for seed in seeds.clone() {
        println!("seed {seed}");
        let mut table = Table::new([2, 2, 3, 2, 4][seed as usize % 5], usize::from(seed % 3 == 0), 90, BAD, seed);
        table.until(|table| {
            table.fidget();
            table.is_done()
        });
        assert!(table.agree().shouts > 0);
        rollbacks += netplay(&table.peers[0]).rollbacks();
    }
    assert!(rollbacks > 10 * seeds.count() as u64, "{rollbacks}");
}

#[test]
fn matches_on_a_bad_network_end_alike() {
    play_seeds(0..15);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_matches_on_a_bad_network_end_alike() {
    play_seeds(1000..2000);
}

#[test]
fn no_press_or_intent_is_lost_and_each_sound_plays_once() {
    let mut table = Table::new(2, 1, 300, BAD, 1);
    table.begin();
    let orders: Vec<String> = (0..40).map(|order| format!("move the unit number {order}")).collect();
    orders.iter().for_each(|order| table.peers[1].controls.intend(Intent::activate(order.as_str())));
    let (mut steps, mut heard) = (0, [0; 3]);
    table.until(|table| {
        steps += 1;
        if steps % 20 == 0 && steps <= 200 {
            table.peers[..2].iter_mut().for_each(|peer| peer.controls.tap("confirm"));
        }
        for (peer, heard) in table.peers.iter_mut().zip(&mut heard) {
            *heard += peer.game.cues().read::<Effect>().len();
        }
        table.is_done()
    });
    let tally = table.agree();
    assert_eq!((tally.shouts, heard), (20, [20; 3]));
    assert!(tally.orders.into_iter().eq(orders.into_iter().map(|order| (1, order))));
}

#[test]
fn a_save_happens_once_and_a_recording_replays() {
    let (folder, mut table) = (tempfile::tempdir().unwrap(), Table::new(2, 0, 120, BAD, 2));
    table.peers[1].record(folder.path().join("match")).unwrap();
    table.begin();
    table.peers[0].controls.intend(Intent::activate("save"));
    table.until(|table| {
        if table.peers[0].game.ticks() > 4 {
            table.fidget();
        }
        table.is_done()
    });
    table.agree();
    assert!(table.peers.iter().all(|peer| peer.game.slots().len() == 1));
    table.peers[1].finish().unwrap();
    let mut replayed = app().start(Brawl(0), 0).unwrap();
    replayed.replay(folder.path().join("match")).unwrap();
    replayed.run_until(1000, |game| game.is_over()).unwrap();
    assert_eq!(replayed.game.checksum(), table.peers[0].game.checksum());
}

#[test]
fn the_peer_that_is_ahead_yields() {
    let mut table = Table::new(2, 0, 1000, Conditions::default(), 0);
    table.begin();
    table.peers[0].run(7).unwrap();
    let lead = |table: &Table| table.peers[0].game.ticks() as i64 - table.peers[1].game.ticks() as i64;
    assert!(lead(&table) >= 6);
    // ggrs compares the peers' clocks five times a second.
    (0..400).for_each(|_| {
        table.step();
        std::thread::sleep(Duration::from_millis(3));
    });
    assert!(lead(&table).abs() < 5, "{}", lead(&table));
}

#[test]
fn a_desync_ends_the_match_and_says_when() {
    let mut table = Table::with(2, 0, BAD, 3, |peer, _| {
        let cheat =
            app().system("cheat", |cx| cx.shared.get_mut::<Tally>().map(|mut t| t.shouts += u32::from(cx.tick == 30)));
        (if peer == 1 { cheat } else { app() }, Brawl(600))
    });
    table.until(|table| !table.errors.is_empty());
    assert!(table.errors[0].message().contains("the game differs from that of seat"), "{:?}", table.errors);
    assert!(table.peers[0].game.ticks() < 200);
}

#[test]
fn other_content_and_a_full_match_are_refused() {
    let other_data = || app().files(Files::in_memory([("hero.ron", b"{}".as_slice())]));
    let cases = [
        (app().identity("Other"), 9, "another game"),
        (other_data(), 9, "other game data"),
        (app(), 8, "starts differently"),
        (app().bind("jump", thornwood_core::input::Key::J), 9, "other actions"),
    ];
    for (guest, ticks, expected) in cases {
        let mut table =
            Table::with(
                2,
                0,
                BAD,
                0,
                |peer, _| if peer == 1 { (guest.clone(), Brawl(ticks)) } else { (app(), Brawl(9)) },
            );
        table.until(|table| table.peers[1].is_done());
        assert!(table.errors.len() == 1 && table.errors[0].message().contains(expected), "{:?}", table.errors);
        assert_eq!(*netplay(&table.peers[0]).status(), Status::Waiting(1));
    }
    let mut table = Table::new(2, 0, 200, BAD, 0);
    table.begin();
    let mut late = app().start(Brawl(200), 0).unwrap();
    Match::new(Role::Player(SimulatedNetwork::address(0)))
        .begin(&mut late, table.network.socket(9), Brawl(200))
        .unwrap();
    table.peers.push(late);
    table.until(|table| table.is_done());
    assert_eq!(table.errors[0].message(), "the match is full");
}

/// A match of 200 ticks, some way in, whose players give up on one another after a second.
fn impatient(players: usize, spectators: usize, seed: u64) -> Table {
    let mut table = Table::with(players, spectators, BAD, seed, |peer, options| {
        if peer < players {
            options.timeout = Duration::from_secs(1);
        }
        (app(), Brawl(200))
    });
    table.until(|table| {
        table.fidget();
        table.peers[0].game.ticks() > 30 + seed
    });
    table
}

fn seat(peer: &Runner) -> usize {
    peer.game.view().unwrap().seat.unwrap()
}

fn gone(peer: &Runner) -> Vec<usize> {
    let mut seats = peer.game.shared().get::<Tally>().unwrap().gone.clone();
    seats.sort_unstable();
    seats
}

#[test]
fn players_who_drop_out_leave_in_the_same_tick_for_all() {
    for seed in 0..8 {
        let (players, leavers) = [(3, 1), (4, 1), (4, 2), (4, 2)][seed as usize % 4];
        let mut table = impatient(players, 1, seed);
        let mut seats: Vec<usize> = table.peers.drain(1..=leavers).map(|peer| seat(&peer)).collect();
        seats.sort_unstable();
        table.until(|table| {
            table.fidget();
            table.is_done()
        });
        table.agree();
        assert_eq!(gone(&table.peers[0]), seats, "seed {seed}");
    }
}

#[test]
fn everyone_is_told_while_a_guest_is_silent() {
    let mut table = Table::new(3, 1, 600, BAD, 0);
    table.begin();
    let sleeper = table.peers.remove(1);
    (0..90).for_each(|_| table.step());
    assert!(table.peers.iter().all(|peer| *netplay(peer).status() == Status::Interrupted));
    table.peers.push(sleeper);
    table.begin();
    assert_eq!(table.errors, []);
}

#[test]
fn each_guest_plays_on_alone_when_the_host_drops_out() {
    for seed in 0..8 {
        let mut table = impatient(3, 0, seed);
        table.peers.remove(0);
        let seats: Vec<usize> = table.peers.iter().map(seat).collect();
        table.until(|table| table.is_done());
        assert_eq!(table.errors, [], "seed {seed}");
        assert!(table.peers.iter().zip(seats).all(|(peer, seat)| gone(peer) == [0, 3 - seat]), "seed {seed}");
    }
}

#[test]
fn a_guest_who_wakes_too_late_is_not_kept_waiting() {
    let mut table = impatient(2, 0, 0);
    let sleeper = table.peers.remove(1);
    table.until(|table| gone(&table.peers[0]) == [1]);
    table.peers.push(sleeper);
    table.until(|table| gone(&table.peers[1]) == [0]);
    assert!(table.errors.is_empty() && !table.peers[0].game.is_over(), "{:?}", table.errors);
}

#[test]
fn a_menu_is_one_players_own_and_can_leave_the_match() {
    let mut table = Table::with(2, 0, BAD, 4, |_, options| {
        options.menu = Some(("pause".into(), "pause".into()));
        (app(), Brawl(100))
    });
    table.begin();
    table.peers[1].tap("pause").and_then(|()| table.peers[1].tap("confirm")).unwrap();
    assert!(table.peers[1].game.has_local());
    table.until(|table| {
        assert!(table.peers.iter().all(|peer| peer.game.states().len() <= 1));
        table.is_done()
    });
    assert!(table.agree().shouts == 0 && !table.peers[1].game.has_local());

    let mut table = Table::with(2, 0, BAD, 4, |_, options| {
        options.menu = Some(("pause".into(), "pause".into()));
        (app(), Brawl(100))
    });
    table.peers[1].tap("pause").and_then(|()| table.peers[1].tap("cancel")).unwrap();
    assert!(table.peers[1].is_done() && !table.peers[1].game.is_over());
}
