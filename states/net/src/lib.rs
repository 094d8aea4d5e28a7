//! Rollback netplay for two to four players and spectators, over UDP.
//!
//! A game needs only [`NetApp::run_with_netplay`] in place of `App::run`, and `input.seat(n)` to tell players apart.
//! Games depend on the `thornwood` crate with the feature `net`, which re-exports this one.

mod buttons;
mod departures;
mod launch;
mod link;
mod lobby;
mod netplay;
mod session;
mod simulation;
mod socket;
mod sounds;
mod timeline;
mod vet;

pub use launch::{DEFAULT_PORT, NetApp, NetOptions};
pub use lobby::{MAX_PLAYERS, MAX_SPECTATORS, Role};
pub use netplay::{Match, Netplay, Status};
pub use simulation::{Conditions, SimulatedNetwork};
pub use socket::{Socket, udp};
