//! Telling players apart.

use std::sync::LazyLock;

use super::Input;

impl Input {
    /// The input of a tick with several players, given each one's.
    pub fn of_seats(seats: Vec<Option<Self>>) -> Self {
        let pointer = seats.iter().flatten().next().map(|first| first.pointer).unwrap_or_default();
        let mut all = Self { pointer, ..Self::default() };
        for seat in seats.iter().flatten() {
            all.held.extend(seat.held.iter().filter(|action| !all.held.contains(action)).collect::<Vec<_>>());
            all.events.extend(&seat.events);
            all.intents.extend_from_slice(&seat.intents);
        }
        Self { seats, ..all }
    }

    /// What the player in one seat did. A lone player is in seat 0, and an empty seat does nothing.
    pub fn seat(&self, seat: usize) -> &Self {
        static NOTHING: LazyLock<Input> = LazyLock::new(Input::default);
        match self.seats.get(seat) {
            Some(Some(input)) => input,
            None if seat == 0 => self,
            _ => &NOTHING,
        }
    }

    /// Whether there is a player in the seat. It turns false in the same tick for everyone when that player leaves.
    pub fn is_seated(&self, seat: usize) -> bool {
        self.seats.get(seat).map_or(seat == 0, Option::is_some)
    }

    /// How many seats there are, taken or not.
    pub fn seat_count(&self) -> usize {
        self.seats.len().max(1)
    }
}
