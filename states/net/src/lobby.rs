//! Gathers the peers of a match, and checks that they have the same game.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use thornwood_core::{Error, Result};

use crate::link::{Link, Packet};

/// The most players in a match.
pub const MAX_PLAYERS: usize = 4;
/// The most spectators of a match.
pub const MAX_SPECTATORS: usize = 16;

/// A peer's part in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Plays in seat 0, and passes the others' packets on. The match starts when all have come.
    Host {
        /// How many play, the host included.
        players: usize,
        /// How many watch.
        spectators: usize,
    },
    /// Plays in the next free seat of the match at this address.
    Player(SocketAddr),
    /// Watches the match at this address.
    Spectator(SocketAddr),
}

/// Hashes of all that must be the same for every peer.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Content {
    pub game: u64,
    pub data: u64,
    /// The actions, and the game as it starts.
    pub start: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Refusal {
    OtherGame,
    OtherData,
    OtherStart,
    Full,
}

/// What the host tells each peer when the match starts. Players are numbered by seat, and spectators after them.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub peer: u8,
    pub players: u8,
    pub spectators: u8,
    pub seed: u64,
}

struct Guest {
    address: SocketAddr,
    watches: bool,
    /// How many steps ago it was last heard from.
    silence: u32,
}

pub(crate) struct Lobby {
    role: Role,
    content: Content,
    seed: u64,
    guests: Vec<Guest>,
    ticket: Option<Ticket>,
    /// How many have yet to come, once that is known.
    pub missing: Option<usize>,
    /// How many steps ago the host was last heard from.
    silence: u32,
}

impl Lobby {
    /// How many steps of silence mean that the other side is not there: ten seconds.
    pub const PATIENCE: u32 = 600;
    /// A guest greets in every step, so the host gives its place away sooner.
    const GUEST_PATIENCE: u32 = 120;

    pub fn new(role: Role, content: Content, seed: u64) -> Self {
        Self { role, content, seed, guests: Vec::new(), ticket: None, missing: None, silence: 0 }
    }

    /// Runs one step, and returns this peer's ticket once the match is on.
    pub fn step(&mut self, link: &mut Link) -> Result<Option<Ticket>> {
        let packets = link.receive();
        match self.role {
            Role::Host { players, spectators } => self.host(link, packets, players, spectators),
            Role::Player(host) | Role::Spectator(host) if self.ticket.is_none() => self.greet(link, packets, host)?,
            _ => {}
        }
        Ok(self.ticket)
    }

    fn greet(&mut self, link: &mut Link, packets: Vec<(SocketAddr, Packet)>, host: SocketAddr) -> Result<()> {
        self.silence += 1;
        for (_, packet) in packets.into_iter().filter(|(from, _)| *from == host) {
            self.silence = 0;
            match packet {
                Packet::Wait(missing) => self.missing = Some(missing.into()),
                Packet::Refuse(refusal) => return Err(refusal.explain()),
                Packet::Start(ticket) if ticket.suits(self.role) => self.ticket = Some(ticket),
                _ => {}
            }
        }
        if let Some(ticket) = self.ticket {
            link.open(ticket, vec![host]);
        }
        link.send(&Packet::Hello { content: self.content, watches: matches!(self.role, Role::Spectator(_)) }, host);
        if self.silence > Self::PATIENCE { Err(Error::new(format!("no host answers at {host}"))) } else { Ok(()) }
    }

    fn host(&mut self, link: &mut Link, packets: Vec<(SocketAddr, Packet)>, players: usize, spectators: usize) {
        let missing = |guests: &[Guest]| players + spectators - 1 - guests.len();
        for (from, packet) in packets {
            let Packet::Hello { content, watches } = packet else { continue };
            let known = self.guests.iter().position(|guest| guest.address == from);
            let alike = self.guests.iter().filter(|guest| guest.watches == watches).count();
            let answer = match (known, self.ticket) {
                _ if content.game != self.content.game => Packet::Refuse(Refusal::OtherGame),
                _ if content.data != self.content.data => Packet::Refuse(Refusal::OtherData),
                _ if content.start != self.content.start => Packet::Refuse(Refusal::OtherStart),
                (Some(index), Some(ticket)) => Packet::Start(Ticket { peer: index as u8 + 1, ..ticket }),
                (None, _) if alike == if watches { spectators } else { players - 1 } => Packet::Refuse(Refusal::Full),
                (known, _) => {
                    match known {
                        Some(index) => self.guests[index].silence = 0,
                        None => self.guests.push(Guest { address: from, watches, silence: 0 }),
                    }
                    Packet::Wait(missing(&self.guests) as u8)
                }
            };
            link.send(&answer, from);
        }
        if self.ticket.is_some() {
            return;
        }
        self.guests.iter_mut().for_each(|guest| guest.silence += 1);
        self.guests.retain(|guest| guest.silence < Self::GUEST_PATIENCE);
        self.missing = Some(missing(&self.guests));
        if self.missing == Some(0) {
            self.guests.sort_by_key(|guest| guest.watches);
            let ticket = Ticket { peer: 0, players: players as u8, spectators: spectators as u8, seed: self.seed };
            link.open(*self.ticket.insert(ticket), self.guests.iter().map(|guest| guest.address).collect());
        }
    }
}

impl Ticket {
    pub fn seat(self) -> Option<usize> {
        (self.peer < self.players).then_some(self.peer.into())
    }

    fn suits(self, role: Role) -> bool {
        (2..=MAX_PLAYERS).contains(&self.players.into())
            && usize::from(self.spectators) <= MAX_SPECTATORS
            && (1..self.players + self.spectators).contains(&self.peer)
            && self.seat().is_some() == matches!(role, Role::Player(_))
    }
}

impl Refusal {
    fn explain(self) -> Error {
        let same_version = "every player needs the same version of the game";
        match self {
            Self::OtherGame => Error::new("the host is playing another game"),
            Self::OtherData => Error::new("the host has other game data").help(same_version),
            Self::OtherStart => {
                Error::new("the host's game starts differently, or has other actions").help(same_version)
            }
            Self::Full => Error::new("the match is full"),
        }
    }
}
