//! The ggrs session of a player or a spectator.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, PlayerType, SessionBuilder, SessionState};
use thornwood_core::{Error, Result};

use crate::buttons::{Buttons, KeepsHolding, Outbox};
use crate::link::Mailbox;
use crate::lobby::Ticket;

/// How many ticks may run on a guess.
const PREDICTION: usize = 8;
/// How many ticks lie between two comparisons of checksums.
pub(crate) const CHECK_EVERY: i32 = 20;

pub(crate) struct Config;

impl ggrs::Config for Config {
    type Input = Buttons;
    type InputPredictor = KeepsHolding;
    /// The timeline keeps the snapshots, so that it can reuse their memory.
    type State = ();
    type Address = u8;
}

pub(crate) enum Session {
    Player {
        session: Box<ggrs::P2PSession<Config>>,
        seat: usize,
        /// The last frame that was given input. ggrs drops any more for it.
        fed: i32,
        /// As of the last advance. Polling alone brings input whose rollback has not happened yet.
        confirmed: i32,
    },
    Spectator(Box<ggrs::SpectatorSession<Config>>),
}

impl Session {
    pub fn start(ticket: Ticket, mailbox: Mailbox, delay: usize, timeout: Duration) -> Result<Self> {
        let builder = SessionBuilder::<Config>::new().with_num_players(ticket.players.into())?;
        let builder = builder.with_disconnect_timeout(timeout).with_max_prediction_window(PREDICTION);
        let Some(seat) = ticket.seat() else {
            // For a spectator the window only sets how long old inputs are kept, which decoding late packets needs.
            let builder = builder.with_max_prediction_window(64).with_max_frames_behind(6)?.with_catchup_speed(4)?;
            return Ok(Self::Spectator(Box::new(builder.start_spectator_session(0, mailbox))));
        };
        let detection = DesyncDetection::On { interval: CHECK_EVERY as u32 };
        let mut builder = builder.with_input_delay(delay).with_desync_detection_mode(detection);
        for peer in 0..ticket.players + if seat == 0 { ticket.spectators } else { 0 } {
            let kind = match peer {
                _ if peer == ticket.peer => PlayerType::Local,
                _ if peer < ticket.players => PlayerType::Remote(peer),
                _ => PlayerType::Spectator(peer),
            };
            builder = builder.add_player(kind, peer.into())?;
        }
        Ok(Self::Player { session: Box::new(builder.start_p2p_session(mailbox)?), seat, fed: -1, confirmed: -1 })
    }

    /// Exchanges messages and, unless it `yields`, says what to simulate.
    pub fn advance(&mut self, outbox: &mut Outbox, yields: bool) -> Result<Vec<GgrsRequest<Config>>> {
        let is_running = self.is_running();
        let advance = || match self {
            Self::Player { session, .. } if yields || !is_running => {
                session.poll_remote_clients();
                Ok(Vec::new())
            }
            Self::Player { session, seat, fed, confirmed } => {
                let is_new = std::mem::replace(fed, session.current_frame()) != *fed;
                session.add_local_input(*seat, if is_new { outbox.take() } else { Buttons::default() })?;
                session.advance_frame().inspect(|_| *confirmed = session.confirmed_frame())
            }
            Self::Spectator(session) => session.advance_frame(),
        };
        // ggrs asserts that its peers keep to the protocol. One that does not must end the match, and not the program.
        match catch_unwind(AssertUnwindSafe(advance)) {
            Ok(Err(GgrsError::NotSynchronized | GgrsError::PredictionThreshold)) => Ok(Vec::new()),
            Ok(advanced) => Ok(advanced?),
            Err(_) => Err(Error::new("the peers disagree about the course of the match")),
        }
    }

    pub fn is_running(&self) -> bool {
        SessionState::Running
            == match self {
                Self::Player { session, .. } => session.current_state(),
                Self::Spectator(session) => session.current_state(),
            }
    }

    /// The last frame for which every player's input is known.
    pub fn confirmed(&self) -> i32 {
        match self {
            Self::Player { confirmed, .. } => *confirmed,
            Self::Spectator(session) => session.current_frame(),
        }
    }

    pub fn events(&mut self) -> Vec<GgrsEvent<Config>> {
        match self {
            Self::Player { session, .. } => session.events().collect(),
            Self::Spectator(session) => session.events().collect(),
        }
    }
}
