//! Decides which players have left a match.
//!
//! ggrs could time them out itself. But of several who leave at once it rolls back only for the one that it handles
//! last, in an order that differs from peer to peer, and the others' guessed input would stand.

use std::cmp::Reverse;

use crate::MAX_PLAYERS;
use crate::lobby::Ticket;

#[derive(Clone, Copy, Default)]
struct Seat {
    /// How many steps ago its player was last heard from.
    silence: u32,
    /// The last frame that its player has sent input for.
    last_input: i32,
    /// Whether another player has said that it is empty.
    is_reported: bool,
    has_left: bool,
}

#[derive(Default)]
pub(crate) struct Departures([Seat; MAX_PLAYERS]);

impl Departures {
    /// Notes a letter from a peer. One with input also says of each seat whether it is empty, and its last frame.
    pub fn hear(&mut self, from: u8, statuses: &[(bool, i32)]) {
        let Some(sender) = self.0.get_mut(usize::from(from)) else { return };
        sender.silence = 0;
        sender.last_input = sender.last_input.max(statuses.get(usize::from(from)).map_or(0, |status| status.1));
        self.0.iter_mut().zip(statuses).for_each(|(seat, (is_empty, _))| seat.is_reported |= is_empty);
    }

    /// Lets a step pass, and returns who has left since the last. The one whose input ends first comes last.
    pub fn step(&mut self, ticket: Ticket, patience: u32) -> Vec<u8> {
        let mut others: Vec<(u8, &mut Seat)> = (0..ticket.players).zip(&mut self.0).collect();
        others.retain(|(peer, seat)| *peer != ticket.peer && !seat.has_left);
        others.iter_mut().for_each(|(_, seat)| seat.silence = seat.silence.saturating_add(1));
        // ggrs ends a leaver's input where any player who is still seated last saw it. One who fell silent at about
        // the same time saw too little, and so must go in the same step.
        let is_due = others.iter().any(|(_, seat)| seat.silence > patience);
        others.retain(|(_, seat)| seat.is_reported || is_due && seat.silence > patience / 2);
        others.iter_mut().for_each(|(_, seat)| seat.has_left = true);
        others.sort_by_key(|(_, seat)| Reverse(seat.last_input));
        others.into_iter().map(|(peer, _)| peer).collect()
    }
}
