use serde::{Deserialize, Serialize};
use thornwood_components::{Controller, Hidden, Movable, Position, Seat};
use thornwood_core::assets::Files;
use thornwood_core::audio::Effect;
use thornwood_core::ecs::{Cx, GameRng};
use thornwood_core::hecs::Entity;
use thornwood_core::input::Intent;
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_core::{Error, Result};
use thornwood_net::{Conditions, Match, Netplay, Role, SimulatedNetwork, Status};
use thornwood_stack::{App, Next, RewindExt, Runner, SaveExt, State};

pub const BAD: Conditions = Conditions { delay: 2, jitter: 4, loss: 0.2 };

/// What has happened, in a shared value, so that it is there to compare when the game is over.
#[derive(Clone, Default, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub trace: u64,
    pub shouts: u32,
    pub orders: Vec<(usize, String)>,
    pub gone: Vec<usize>,
}

/// Churns entities, archetypes, marks and states as the players say, for so many ticks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Brawl(pub u64);

#[derive(Clone, Serialize, Deserialize)]
pub struct Pause;

impl State for Brawl {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        for seat in 0..4 {
            cx.world.spawn((Position::default(), Movable::default(), Controller::Player, Seat(seat)));
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let (input, shared) = (cx.input, cx.shared);
        let mut tally = shared.get_mut::<Tally>()?;
        *cx.kept.get_mut::<u64>()? += 1;
        for seat in 0..input.seat_count() {
            let own = input.seat(seat);
            if !input.is_seated(seat) && !tally.gone.contains(&seat) {
                tally.gone.push(seat);
            }
            tally.orders.extend(own.intents.iter().map(|intent| (seat, intent.key.to_string())));
            if own.pressed("confirm") {
                tally.shouts += 1;
                cx.events.send(Effect::new(format!("shout{seat}.ogg").as_str()));
                let entity = cx.world.spawn((Position::new(cx.rng.random(), 0.0),));
                if seat % 2 == 1 {
                    cx.world.insert_one(entity, Hidden)?;
                }
            }
            let victim = cx.world.query_mut::<Entity>().without::<&Seat>().into_iter().next();
            victim.filter(|_| own.released("left")).into_iter().try_for_each(|victim| cx.world.despawn(victim))?;
        }
        for (entity, position) in cx.world.query_mut::<(Entity, &Position)>() {
            tally.trace = tally.trace.wrapping_mul(31) ^ entity.to_bits().get() ^ u64::from(position.x.to_bits());
        }
        if input.pressed("scroll_down") {
            cx.mark("");
        }
        if input.activated("save") {
            cx.autosave("");
        }
        let next = Next::quit().when(*cx.kept.get::<u64>()? >= self.0);
        Ok(next.or(Next::push(Pause).when(input.pressed("pause"))).or(Next::rewind(0).when(input.pressed("scroll_up"))))
    }
}

impl State for Pause {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::quit().when(cx.input.pressed("cancel")).or(Next::pop().when(cx.tick == 5)))
    }
}

pub fn app() -> App {
    App::bare("Brawl")
        .files(Files::default())
        .state::<Pause>("pause")
        .shared("tally", Tally::default())
        .kept("played", 0_u64)
}

/// Every peer of one match. Peer 0 hosts, and spectators come last.
pub struct Table {
    pub network: SimulatedNetwork,
    pub peers: Vec<Runner>,
    pub errors: Vec<Error>,
    pub rng: GameRng,
}

impl Table {
    pub fn new(players: usize, spectators: usize, ticks: u64, conditions: Conditions, seed: u64) -> Self {
        Self::with(players, spectators, conditions, seed, |_, _| (app(), Brawl(ticks)))
    }

    pub fn with(
        players: usize,
        spectators: usize,
        conditions: Conditions,
        seed: u64,
        game: impl Fn(usize, &mut Match) -> (App, Brawl),
    ) -> Self {
        let (network, host) = (SimulatedNetwork::new(conditions, seed), SimulatedNetwork::address(0));
        let join = |peer: usize| {
            let role = match peer {
                0 => Role::Host { players, spectators },
                _ if peer < players => Role::Player(host),
                _ => Role::Spectator(host),
            };
            let mut options = Match { seed, delay: (seed as usize + peer) % 4, ..Match::new(role) };
            // A spectator goes by the clock, and a busy machine must not look like a lost host.
            options.timeout *= 100;
            let (app, first) = game(peer, &mut options);
            let mut runner = app.start(first.clone(), peer as u64).unwrap();
            options.begin(&mut runner, network.socket(peer as u16), first).unwrap();
            runner
        };
        let peers = (0..players + spectators).map(join).collect();
        Self { network, peers, errors: Vec::new(), rng: GameRng::seed_from_u64(seed) }
    }

    pub fn step(&mut self) {
        self.network.tick();
        self.errors.extend(self.peers.iter_mut().filter(|peer| !peer.is_done()).filter_map(|peer| peer.step().err()));
    }

    /// Has every peer do something at random.
    pub fn fidget(&mut self) {
        for peer in &mut self.peers {
            match self.rng.random_range(0..100) {
                0..20 => peer.controls.set(["left", "right", "up"][self.rng.random_range(0..3)], self.rng.random()),
                20..30 => peer.controls.tap("confirm"),
                30..33 => peer.controls.intend(Intent::set("cell", self.rng.random_range(0..99))),
                33 => peer.controls.tap(["pause", "scroll_up", "scroll_down"][self.rng.random_range(0..3)]),
                _ => {}
            }
        }
    }

    pub fn until(&mut self, mut is_reached: impl FnMut(&mut Self) -> bool) {
        for _ in 0..100_000 {
            if is_reached(self) {
                return;
            }
            self.step();
        }
        panic!("stuck at {:?}: {:?}", self.peers.iter().map(|peer| peer.game.ticks()).collect::<Vec<_>>(), self.errors);
    }

    pub fn begin(&mut self) {
        self.until(|table| table.peers.iter().all(|peer| *netplay(peer).status() == Status::Playing));
    }

    pub fn is_done(&self) -> bool {
        self.peers.iter().all(Runner::is_done)
    }

    /// Checks that all have ended well and alike, and returns what they saw.
    pub fn agree(&mut self) -> Tally {
        assert_eq!(self.errors, []);
        let checksums: Vec<u64> = self.peers.iter_mut().map(|peer| peer.game.checksum().unwrap()).collect();
        assert!(checksums.iter().all(|checksum| *checksum == checksums[0]), "{checksums:x?}");
        assert!(self.peers[0].game.is_over());
        self.peers[0].game.shared().get::<Tally>().unwrap().clone()
    }
}

pub fn netplay(peer: &Runner) -> &Netplay {
    peer.driver().unwrap()
}
