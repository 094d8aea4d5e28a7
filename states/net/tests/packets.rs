//! Malformed packets, on the simulated network.

use std::net::SocketAddr;

use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_net::{Match, Role, SimulatedNetwork, Socket};

use crate::support::*;

/// Sends a garbled copy before each datagram. With `reseals`, the copy has a good checksum.
struct Garbler<S> {
    socket: S,
    rng: GameRng,
    reseals: bool,
}

impl<S: Socket> Socket for Garbler<S> {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        let mut copy = datagram.to_vec();
        let at = self.rng.random_range(0..copy.len());
        match self.rng.random_range(0..3) {
            0 => copy.truncate(at),
            1 => copy[at] ^= self.rng.random_range(1..=255),
            _ => self.rng.fill(&mut copy[at..]),
        }
        if let Some((checksum, body)) = copy.split_first_chunk_mut().filter(|_| self.reseals) {
            *checksum = xxhash_rust::xxh3::xxh3_64_with_seed(body, u64::from_be_bytes(*b"thornw01")).to_le_bytes();
        }
        self.socket.send(&copy, to);
        self.socket.send(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.socket.receive(buffer)
    }
}

fn with_garbling_guest(seed: u64, reseals: bool) -> Table {
    let mut table = Table::new(2, 0, 60, BAD, seed);
    let socket = Garbler { socket: table.network.socket(1), rng: GameRng::seed_from_u64(seed), reseals };
    table.peers[1] = app().start(Brawl(60), 0).unwrap();
    Match::new(Role::Player(SimulatedNetwork::address(0))).begin(&mut table.peers[1], socket, Brawl(60)).unwrap();
    table
}

#[test]
fn garbled_packets_are_dropped() {
    for seed in 0..5 {
        let mut table = with_garbling_guest(seed, false);
        table.until(|table| {
            table.fidget();
            table.is_done()
        });
        table.agree();
    }
}

/// Such a packet can be a well-formed lie, which may stall the match or end it.
#[test]
fn nonsense_under_a_good_checksum_never_brings_the_host_down() {
    let mut played = 0;
    for seed in 0..60 {
        let mut table = with_garbling_guest(seed, true);
        for _ in 0..120 {
            table.fidget();
            table.step();
        }
        played += table.peers[0].game.ticks();
    }
    assert!(played > 600, "{played}");
}
