//! Packets on the wire. Every one goes to or from the host, so only the host needs an open port.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::rc::Rc;

use bincode::Options;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Socket;
use crate::departures::Departures;
use crate::lobby::{Content, Refusal, Ticket};
use crate::vet::{Vital, statuses, vet, vital};

/// Seeds each packet's checksum, so that other programs' and other versions' packets fail it.
const PROTOCOL: u64 = u64::from_be_bytes(*b"thornw01");
const LARGEST_DATAGRAM: usize = 65_536;
/// How many datagrams one step reads, so that a flood cannot stop the game.
const MOST_READ: usize = 1024;

#[derive(Serialize, Deserialize)]
pub(crate) enum Packet {
    Hello {
        content: Content,
        watches: bool,
    },
    /// With how many have yet to come.
    Wait(u8),
    Refuse(Refusal),
    Start(Ticket),
    /// All of one step's letters travel together, so that a player who drops out has sent everyone the same.
    Letters(Vec<Letter>),
}

/// A ggrs message from one peer to another.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Letter {
    from: u8,
    to: u8,
    message: Vec<u8>,
}

pub(crate) struct Link {
    socket: Box<dyn Socket>,
    buffer: Vec<u8>,
    ticket: Option<Ticket>,
    /// The host has its guests', in order; a guest has the host's.
    addresses: Vec<SocketAddr>,
    /// The session's current frame.
    pub frame: i32,
    pub departures: Departures,
    /// The peers that have gone, to and from whom no more letters pass.
    gone: BTreeSet<u8>,
    inbox: Vec<(u8, ggrs::Message)>,
    outbox: Vec<Letter>,
    /// The newest of each vital message and its reach, by sender and receiver. ggrs repeats one only after 200 ms.
    newest: BTreeMap<(u8, u8, Vital), (i64, Vec<u8>)>,
}

fn codec() -> impl Options {
    bincode::options().with_limit(LARGEST_DATAGRAM as u64)
}

impl Link {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        let (ticket, addresses, departures, gone, inbox, outbox, newest) = Default::default();
        let buffer = vec![0; LARGEST_DATAGRAM];
        Self { socket, buffer, ticket, addresses, frame: 0, departures, gone, inbox, outbox, newest }
    }

    /// Lets letters through from now on.
    pub fn open(&mut self, ticket: Ticket, addresses: Vec<SocketAddr>) {
        (self.ticket, self.addresses) = (Some(ticket), addresses);
    }

    pub fn send(&mut self, packet: &Packet, to: SocketAddr) {
        if let Ok(body) = codec().serialize(packet) {
            self.socket.send(&[&xxh3_64_with_seed(&body, PROTOCOL).to_le_bytes(), &body[..]].concat(), to);
        }
    }

    /// Sorts the letters that have arrived, and returns the other packets. Whatever is malformed is dropped.
    pub fn receive(&mut self) -> Vec<(SocketAddr, Packet)> {
        let mut others = Vec::new();
        for _ in 0..MOST_READ {
            let Some((length, from)) = self.socket.receive(&mut self.buffer) else { break };
            let Some((checksum, body)) = self.buffer[..length].split_first_chunk() else { continue };
            if u64::from_le_bytes(*checksum) != xxh3_64_with_seed(body, PROTOCOL) {
                continue;
            }
            match codec().deserialize(body) {
                Ok(Packet::Letters(letters)) => letters.into_iter().for_each(|letter| self.sort(letter, from)),
                Ok(packet) => others.push((from, packet)),
                Err(_) => {}
            }
        }
        others
    }

    fn sort(&mut self, letter: Letter, sender: SocketAddr) {
        let Some(Ticket { peer, players, .. }) = self.ticket else { return };
        let among_players = letter.from.max(letter.to) < players;
        if self.gone.contains(&letter.from) || letter.from == peer || self.route(letter.from) != Some(sender) {
            return;
        }
        if letter.to == peer {
            let message = vet(&letter.message, players.into(), among_players.then_some(self.frame));
            // A spectator has no input to give.
            let is_allowed = letter.from < players || !matches!(vital(&letter.message), Some((Vital::Input, _)));
            if let Some(message) = message.filter(|_| is_allowed) {
                self.departures.hear(letter.from, &statuses(&letter.message));
                self.inbox.push((letter.from, message));
            }
        } else if peer == 0 && among_players {
            self.post(letter);
        }
    }

    fn route(&self, peer: u8) -> Option<SocketAddr> {
        let index = if self.ticket?.peer == 0 { usize::from(peer).checked_sub(1)? } else { 0 };
        self.addresses.get(index).copied()
    }

    fn post(&mut self, letter: Letter) {
        if self.gone.contains(&letter.to) {
            return;
        }
        if let Some((kind, reach)) = vital(&letter.message) {
            if kind == Vital::Input {
                self.newest.remove(&(letter.from, letter.to, Vital::SyncRequest));
            }
            let newest = self.newest.entry((letter.from, letter.to, kind)).or_insert((i64::MIN, Vec::new()));
            // A letter that is being passed on may have been overtaken.
            if reach >= newest.0 {
                *newest = (reach, letter.message);
            }
        } else {
            self.outbox.push(letter);
        }
    }

    /// Sends this step's letters, and the newest of each vital kind whether it is new or not.
    pub fn flush(&mut self) {
        let vital =
            self.newest.iter().map(|(&(from, to, _), (_, message))| Letter { from, to, message: message.clone() });
        let mut bundles = BTreeMap::<SocketAddr, Vec<Letter>>::new();
        for letter in std::mem::take(&mut self.outbox).into_iter().chain(vital) {
            self.route(letter.to).into_iter().for_each(|to| bundles.entry(to).or_default().push(letter.clone()));
        }
        bundles.into_iter().for_each(|(to, letters)| self.send(&Packet::Letters(letters), to));
    }

    /// Cuts off a peer that has gone. ggrs would go on writing to it, and one that came back would wait for ever.
    pub fn forget(&mut self, peer: u8) {
        self.gone.insert(peer);
        self.newest.retain(|&(_, to, _), _| to != peer);
    }
}

/// The link as ggrs sees it.
pub(crate) struct Mailbox(pub Rc<RefCell<Link>>);

impl ggrs::NonBlockingSocket<u8> for Mailbox {
    fn send_to(&mut self, message: &ggrs::Message, to: &u8) {
        let mut link = self.0.borrow_mut();
        if let (Some(ticket), Ok(message)) = (link.ticket, bincode::serialize(message)) {
            link.post(Letter { from: ticket.peer, to: *to, message });
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, ggrs::Message)> {
        std::mem::take(&mut self.0.borrow_mut().inbox)
    }
}
