//! The ggrs session of a player or a spectator.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, PlayerType, SessionBuilder, SessionState};
use thornwood_core::{Error, Result};

use crate::buttons::{Buttons, KeepsHolding, Outbox};
use crate::link::Mailbox;
use crate::lobby::Ticket;

/// How many ticks may run on a guess.
const PREDICTION: i32 = 8;
/// ggrs's own limit on guessing, which is never reached. It also keeps twice so many past inputs, and cannot read a
/// packet that goes back further. A player's may go back by both peers' guesses and delays, and a spectator's by 128.
const WINDOW: usize = 64;
/// How many ticks lie between two comparisons of checksums.
pub(crate) const CHECK_EVERY: i32 = 20;
/// ggrs adds a timeout to the clock, which `Duration::MAX` would overflow.
const NEVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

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
        /// As of the last advance. Polling alone brings input whose rollback has not happened yet.
        confirmed: i32,
    },
    Spectator(Box<ggrs::SpectatorSession<Config>>),
}

impl Session {
    pub fn start(ticket: Ticket, mailbox: Mailbox, delay: usize, timeout: Duration) -> Result<Self> {
        let builder = SessionBuilder::<Config>::new().with_num_players(ticket.players.into())?;
        let builder = builder.with_max_prediction_window(WINDOW);
        let Some(seat) = ticket.seat() else {
            let builder = builder.with_max_frames_behind(6)?.with_catchup_speed(4)?;
            let builder = builder.with_disconnect_timeout(timeout.min(NEVER));
            return Ok(Self::Spectator(Box::new(builder.start_spectator_session(0, mailbox))));
        };
        // `Departures` times players out, and ggrs drops a spectator once 128 ticks have gone unanswered.
        let builder = builder.with_disconnect_timeout(NEVER);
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
        Ok(Self::Player { session: Box::new(builder.start_p2p_session(mailbox)?), seat, confirmed: -1 })
    }

    /// Exchanges messages and, unless it `yields`, unseats the `leavers` in order and says what to simulate.
    pub fn advance(&mut self, outbox: &mut Outbox, yields: bool, leavers: &[u8]) -> Result<Vec<GgrsRequest<Config>>> {
        let is_running = self.is_running();
        let advance = || match self {
            Self::Player { session, seat, confirmed } => {
                session.poll_remote_clients();
                // This fails for one whom ggrs has dropped already, for never answering.
                leavers.iter().for_each(|&leaver| _ = session.disconnect_player(leaver.into()));
                // The rollback for those leavers must be made now, or that for a later one would replace it.
                let waits = leavers.is_empty() && session.current_frame() > session.confirmed_frame() + PREDICTION;
                if yields || waits || !is_running {
                    return Ok(Vec::new());
                }
                session.add_local_input(*seat, outbox.take())?;
                session.advance_frame().inspect(|_| *confirmed = session.confirmed_frame())
            }
            Self::Spectator(session) => session.advance_frame(),
        };
        // ggrs asserts that its peers keep to the protocol. One that does not must end the match, and not the program.
        match catch_unwind(AssertUnwindSafe(advance)) {
            Ok(Err(GgrsError::NotSynchronized | GgrsError::PredictionThreshold)) => Ok(Vec::new()),
            Ok(Err(GgrsError::SpectatorTooFarBehind)) => Err(Error::new("the match has run on too far to catch up")),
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
