use thornwood_core::time::TICKS_PER_SECOND;

/// How many ticks one frame may run. Past this the game slows down rather than falling ever further behind.
pub const MAX_CATCH_UP: u32 = 5;

/// Turns the uneven time between frames into whole ticks.
#[derive(Default)]
pub(crate) struct Clock {
    /// The part of a tick that has passed and not been run.
    owed: f64,
}

impl Clock {
    /// How many ticks are due after `seconds` more.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        // `max` also drops NaN, and the system's clock can be set back.
        self.owed += (seconds * f64::from(TICKS_PER_SECOND)).max(0.0).min(MAX_CATCH_UP.into());
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}
