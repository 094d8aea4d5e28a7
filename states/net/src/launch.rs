//! The command line of a game with netplay.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::process::ExitCode;

use clap::{Args, FromArgMatches};
use thornwood_core::{Error, Result};
use thornwood_stack::{App, Options, Runner, State};

use crate::{Match, Role, udp};

/// The UDP port of an address that names none.
pub const DEFAULT_PORT: u16 = 7457;

/// The flags that netplay adds. A game with flags of its own flattens this into its `clap` parser.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct NetOptions {
    /// Host a match on this port or local address [default: port 7457 of every IPv4 address]
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    #[arg(conflicts_with_all = ["join", "watch", "replay"])]
    pub host: Option<String>,
    /// Play in the match at this address
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["watch", "replay"])]
    pub join: Option<String>,
    /// Watch the match at this address
    #[arg(long, value_name = "ADDRESS", conflicts_with = "replay")]
    pub watch: Option<String>,
    /// How many players the host waits for, itself included
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub players: usize,
    /// How many spectators the host waits for
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub spectators: usize,
    /// How many ticks pass before your own input takes effect
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub delay: usize,
}

impl NetOptions {
    /// Begins the match that the flags ask for, if they ask for one. `adjust` has the last word on it.
    pub fn begin(&self, runner: &mut Runner, first: impl State, adjust: fn(&mut Match)) -> Result<()> {
        let (role, local) = match (&self.host, &self.join, &self.watch) {
            (Some(local), ..) => {
                let local = if local.parse::<u16>().is_ok() { &format!("0.0.0.0:{local}") } else { local };
                (Role::Host { players: self.players, spectators: self.spectators }, resolve(local)?)
            }
            (_, Some(host), _) => resolve(host).map(|host| (Role::Player(host), facing(host)))?,
            (.., Some(host)) => resolve(host).map(|host| (Role::Spectator(host), facing(host)))?,
            _ => return Ok(()),
        };
        let socket = udp(local)?;
        if self.host.is_some() {
            println!("hosting on {}", socket.local_addr()?);
        }
        // The runner's first game has had the seed of the command line, or a fresh one.
        let mut options = Match { delay: self.delay, seed: runner.game.checksum()?, ..Match::new(role) };
        adjust(&mut options);
        options.begin(runner, socket, first)
    }
}

/// A host listens on IPv4 by default, so a name that has both kinds of address means that one.
fn resolve(address: &str) -> Result<SocketAddr> {
    let found = address.to_socket_addrs().or_else(|_| (address, DEFAULT_PORT).to_socket_addrs());
    let found = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| Error::new(format!("cannot find `{address}`")).help("write NAME, NAME:PORT or 192.0.2.1:7457"))
}

/// A local address from which `host` can be reached.
fn facing(host: SocketAddr) -> SocketAddr {
    match host.ip() {
        ip if ip.is_loopback() => (ip, 0).into(),
        IpAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        IpAddr::V6(_) => (Ipv6Addr::UNSPECIFIED, 0).into(),
    }
}

/// Gives an `App` netplay.
pub trait NetApp: Sized {
    /// As `App::run`, with `--host`, `--join` and `--watch` too. With none of them the game runs alone.
    fn run_with_netplay(self, first: impl State) -> ExitCode {
        self.run_with_match(first, |_| {})
    }

    /// The same, where `adjust` changes the [`Match`], as to give it a menu.
    fn run_with_match(self, first: impl State, adjust: fn(&mut Match)) -> ExitCode;
}

impl NetApp for App {
    fn run_with_match(self, first: impl State, adjust: fn(&mut Match)) -> ExitCode {
        let matches = NetOptions::augment_args(self.command_line()).get_matches();
        let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let net = NetOptions::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let copy = first.clone();
        self.on_start(move |runner| net.begin(runner, copy.clone(), adjust)).run_with(options, first)
    }
}
