//! A match from the lobby to its end.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::GgrsEvent;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::checksum;
use thornwood_core::glam::vec2;
use thornwood_core::input::Input;
use thornwood_core::text::TextStyle;
use thornwood_core::time::ticks;
use thornwood_core::{Error, Name, Rect, Result};
use thornwood_stack::{Driver, Game, Next, Runner, State};

use crate::buttons::{MAX_ACTIONS, Outbox};
use crate::link::{Link, Mailbox};
use crate::lobby::{Content, Lobby, Ticket};
use crate::session::Session;
use crate::timeline::Timeline;
use crate::{MAX_PLAYERS, MAX_SPECTATORS, Role, Socket};

const LONGEST_DELAY: usize = 8;
/// How many steps a peer stays after the end, for the others to get there too or the player to read what went wrong.
const FAREWELL: u32 = 90;
/// After so many steps without a tick, the player is told why.
const INTERRUPTION: u32 = 30;
/// A peer that is ahead yields one step in this many, which is hard to see.
const YIELD_EVERY: u32 = 4;

/// How to play a match. Start from [`Match::new`], and change what differs.
#[derive(Clone, Debug)]
pub struct Match {
    /// This peer's part.
    pub role: Role,
    /// The seed of the match, if this peer is the host.
    pub seed: u64,
    /// How many ticks pass before the player's own input takes effect: 2. More means fewer rollbacks.
    pub delay: usize,
    /// How long a peer may be silent before it counts as gone: 3 seconds. Players count it in steps.
    pub timeout: Duration,
    /// An action, and the registered state that it opens for this player alone while the match goes on.
    pub menu: Option<(Name, Name)>,
    /// Draws the status over the game.
    pub draw_status: fn(&mut Canvas, &Status),
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Looking for the host, or making contact with the others.
    Connecting,
    /// So many have yet to come.
    Waiting(usize),
    /// Under way.
    Playing,
    /// Held up by a player who has gone quiet.
    Interrupted,
    /// It could not start, or cannot go on.
    Failed(Error),
}

/// The driver of a runner in a match: `runner.driver::<Netplay>()`.
pub struct Netplay {
    options: Match,
    first: Box<dyn Fn() -> Next>,
    link: Rc<RefCell<Link>>,
    lobby: Lobby,
    session: Option<(Session, Ticket)>,
    timeline: Timeline,
    outbox: Outbox,
    status: Status,
    /// For how many steps the match has stood still.
    stalled: u32,
    /// How many steps there have been since the session began, and how many it has yet to yield.
    steps: u32,
    to_yield: u32,
    /// How many steps there have been since the end.
    farewell: u32,
}

impl Match {
    /// The defaults.
    pub fn new(role: Role) -> Self {
        Self { role, seed: 0, delay: 2, timeout: Duration::from_secs(3), menu: None, draw_status }
    }

    /// Puts a runner in the match. Once all have come, each peer's game starts afresh in `first`.
    pub fn begin(self, runner: &mut Runner, socket: impl Socket + 'static, first: impl State) -> Result<()> {
        let actions: Vec<Name> = runner.controls.bindings.iter().map(|(action, _)| action).collect();
        let (players, spectators) =
            if let Role::Host { players, spectators } = self.role { (players, spectators) } else { (2, 0) };
        if !(2..=MAX_PLAYERS).contains(&players) || spectators > MAX_SPECTATORS {
            return Err(Error::new(format!(
                "a match has 2 to {MAX_PLAYERS} players and up to {MAX_SPECTATORS} spectators"
            )));
        } else if self.delay > LONGEST_DELAY {
            return Err(Error::new(format!("the input delay is at most {LONGEST_DELAY} ticks")));
        } else if actions.len() > MAX_ACTIONS {
            return Err(Error::new(format!("a game with netplay has at most {MAX_ACTIONS} actions")));
        }
        let game = &mut runner.game;
        game.restart(0, Next::push(first.clone()))?;
        let start = checksum(&(game.checksum()?, &actions))?;
        let content = Content { game: checksum(game.identity())?, data: game.data_hash(), start };
        runner.drive(Netplay {
            first: Box::new(move || Next::push(first.clone())),
            link: Rc::new(RefCell::new(Link::new(Box::new(socket)))),
            lobby: Lobby::new(self.role, content, self.seed),
            session: None,
            timeline: Timeline::new(actions, runner.limit()),
            outbox: Outbox::default(),
            status: Status::Connecting,
            stalled: 0,
            steps: 0,
            to_yield: 0,
            farewell: 0,
            options: self,
        });
        Ok(())
    }
}

impl Netplay {
    /// How the match stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// How many times a guess has been wrong.
    pub fn rollbacks(&self) -> u64 {
        self.timeline.rollbacks
    }

    /// Any error from this ends the match.
    fn exchange(&mut self, game: &mut Game) -> Result<()> {
        let ticket = self.lobby.step(&mut self.link.borrow_mut())?;
        let Some((session, ticket)) = &mut self.session else {
            self.status = self.lobby.missing.filter(|missing| *missing > 0).map_or(Status::Connecting, Status::Waiting);
            return ticket.map_or(Ok(()), |ticket| self.start(ticket, game));
        };
        self.steps += 1;
        let yields = self.to_yield > 0 && self.steps.is_multiple_of(YIELD_EVERY);
        self.to_yield -= u32::from(yields);
        let mut leavers = Vec::new();
        if !yields && session.is_running() && ticket.seat().is_some() {
            leavers = self.link.borrow_mut().departures.step(*ticket, ticks(self.options.timeout.as_secs_f32()));
        }
        for request in session.advance(&mut self.outbox, yields, &leavers)? {
            self.timeline.obey(request, game)?;
        }
        let frame = self.timeline.frame();
        let has_run = std::mem::replace(&mut self.link.borrow_mut().frame, frame) != frame;
        self.stalled = if has_run || self.timeline.has_ended { 0 } else { self.stalled.saturating_add(1) };
        for event in session.events() {
            match event {
                GgrsEvent::WaitRecommendation { skip_frames } => self.to_yield = skip_frames,
                GgrsEvent::Disconnected { .. } if ticket.seat().is_none() && !self.timeline.has_ended => {
                    return Err(Error::new("the host has gone"));
                }
                GgrsEvent::Disconnected { addr } => leavers.push(addr),
                GgrsEvent::DesyncDetected { frame, addr, .. } => {
                    return Err(Error::new(format!("by tick {frame}, the game differs from that of seat {addr}"))
                        .help("run the game with --check-determinism to find the cause"));
                }
                _ => {}
            }
        }
        leavers.into_iter().for_each(|peer| self.link.borrow_mut().forget(peer));
        self.status = match session.is_running() {
            false if self.steps > Lobby::PATIENCE => return Err(Error::new("a player left before the match began")),
            false => Status::Connecting,
            true if self.stalled < INTERRUPTION => Status::Playing,
            true => Status::Interrupted,
        };
        Ok(())
    }

    fn start(&mut self, ticket: Ticket, game: &mut Game) -> Result<()> {
        let session = Session::start(ticket, Mailbox(self.link.clone()), self.options.delay, self.options.timeout)?;
        self.session = Some((session, ticket));
        game.set_seat(ticket.seat());
        game.restart(ticket.seed, (self.first)())?;
        // Before the first tick there is nothing to undo.
        self.timeline.sounds.take(-1, game.cues());
        Ok(())
    }

    /// While the menu is open it takes the input, and the match sees a player who does nothing.
    fn tend_menu(&mut self, game: &mut Game, input: &Input) -> Result<()> {
        match self.options.menu {
            _ if game.has_local() => self.farewell += FAREWELL * u32::from(game.tick_local(input)?),
            Some((action, state)) if input.pressed(&action) => game.open_local(Next::push_named(&state, "()"))?,
            _ => {}
        }
        Ok(())
    }
}

impl Driver for Netplay {
    fn step(&mut self, game: &mut Game, input: &Input, settled: &mut Vec<Input>) -> Result<()> {
        let has_failed = matches!(self.status, Status::Failed(_));
        self.farewell += u32::from(has_failed || self.timeline.has_ended);
        let mut result = Ok(());
        if !has_failed {
            let idle = Input::default();
            let is_in_menu = game.has_local() || self.options.menu.is_some_and(|(action, _)| input.pressed(&action));
            if self.session.as_ref().is_some_and(|(session, ticket)| session.is_running() && ticket.seat().is_some()) {
                result = self.outbox.gather(if is_in_menu { &idle } else { input }, &self.timeline.actions);
            }
            if let Err(error) = self.exchange(game) {
                self.status = Status::Failed(error.clone());
                result = Err(error);
            } else if let Some((session, _)) = &self.session {
                result = result.and(self.timeline.settle(session.confirmed(), game, settled));
            }
        }
        // Even after a failure: the others should get the checksum that shows it.
        self.link.borrow_mut().flush();
        self.timeline.sounds.give(game.cues());
        result.and(self.tend_menu(game, input))
    }

    fn is_done(&self, _: &Game) -> bool {
        self.farewell >= FAREWELL
    }

    fn is_live(&self) -> bool {
        true
    }

    fn finish(&mut self, game: &mut Game) -> Result<()> {
        self.timeline.drop_guesses(game)
    }

    fn draw(&self, canvas: &mut Canvas) {
        (self.options.draw_status)(canvas, &self.status);
    }
}

/// A band across the middle of the screen.
fn draw_status(canvas: &mut Canvas, status: &Status) {
    let text = match status {
        Status::Playing => return,
        Status::Connecting => "Connecting…".to_owned(),
        Status::Waiting(missing) => format!("Waiting for {missing} more…"),
        Status::Interrupted => "The connection is interrupted…".to_owned(),
        Status::Failed(_) => "The match is off".to_owned(),
    };
    let (size, unit) = (canvas.size(), canvas.size().y / 180.0);
    let style = TextStyle::new(9.0 * unit).color(Color::hex(0xf2e3c2));
    let extent = canvas.layout(&text, &style).size();
    canvas.rect(Rect::around(size * 0.5, vec2(size.x, 26.0 * unit)), Color::hex(0x14101c).faded(0.85));
    canvas.text(&text, (size - extent) * 0.5, &style);
}
