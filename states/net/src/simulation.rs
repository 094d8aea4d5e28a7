use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;

use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};

use crate::Socket;

/// How bad a [`SimulatedNetwork`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// How many ticks every datagram takes.
    pub delay: u64,
    /// Up to how many more it may take, so that datagrams overtake one another.
    pub jitter: u64,
    /// The share of datagrams that are lost, from 0 to 1.
    pub loss: f32,
}

/// A seeded network in memory, for a game's tests. Clones share it.
#[derive(Clone)]
pub struct SimulatedNetwork(Rc<RefCell<Wires>>);

struct Wires {
    conditions: Conditions,
    rng: GameRng,
    now: u64,
    in_flight: Vec<Datagram>,
}

struct Datagram {
    due: u64,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

struct Plug(SimulatedNetwork, SocketAddr);

impl SimulatedNetwork {
    /// A network with nothing on it.
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        Self(Rc::new(RefCell::new(Wires {
            conditions,
            rng: GameRng::seed_from_u64(seed),
            now: 0,
            in_flight: Vec::new(),
        })))
    }

    /// The address of the socket with this number.
    pub fn address(number: u16) -> SocketAddr {
        (Ipv4Addr::LOCALHOST, number).into()
    }

    /// The socket with this number.
    pub fn socket(&self, number: u16) -> impl Socket + use<> {
        Plug(self.clone(), Self::address(number))
    }

    /// Lets one tick pass. A datagram that nobody has collected for a second is dropped.
    pub fn tick(&self) {
        let Wires { now, in_flight, .. } = &mut *self.0.borrow_mut();
        *now += 1;
        in_flight.retain(|datagram| datagram.due + 60 > *now);
    }
}

impl Socket for Plug {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        let Wires { conditions, rng, now, in_flight } = &mut *self.0.0.borrow_mut();
        if rng.random::<f32>() >= conditions.loss {
            let due = *now + conditions.delay + rng.random_range(0..=conditions.jitter);
            in_flight.push(Datagram { due, from: self.1, to, bytes: datagram.to_vec() });
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let Wires { now, in_flight, .. } = &mut *self.0.0.borrow_mut();
        let index = in_flight.iter().position(|datagram| datagram.to == self.1 && datagram.due <= *now)?;
        let Datagram { from, bytes, .. } = in_flight.remove(index);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }
}
