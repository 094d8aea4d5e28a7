//! Keeps a window from drawing more than anyone can see.

use std::time::Duration;

use crate::time::TICKS_PER_SECOND;

/// Above the rate of nearly every monitor, so that it holds back only a window with no vsync.
const MOST_FRAMES_PER_SECOND: u32 = 250;
/// The seconds between an idle game's looks at input that cannot wake it, such as a gamepad's.
const GLANCE: f64 = 0.025;
/// The same, when only files and voices need looking at.
#[cfg(target_os = "linux")]
const SLOW_GLANCE: f64 = if cfg!(feature = "gamepad") { GLANCE } else { 0.125 };

pub(super) struct Pace {
    shortest_frame: f64,
    next_frame: f64,
    #[cfg(target_os = "linux")]
    events: Option<super::linux::EventQueue>,
}

impl Pace {
    /// For the window whose context is current.
    pub fn new() -> Self {
        #[cfg(target_os = "linux")]
        let in_software = super::linux::draws_in_software();
        #[cfg(not(target_os = "linux"))]
        let in_software = false;
        Self {
            shortest_frame: 1.0 / f64::from(if in_software { TICKS_PER_SECOND } else { MOST_FRAMES_PER_SECOND }),
            next_frame: 0.0,
            #[cfg(target_os = "linux")]
            events: super::linux::EventQueue::of_current_window(),
        }
    }

    /// Sleeps until the next frame is due.
    pub fn wait_for_frame(&mut self, now: f64) {
        // The clock can be set back.
        let early = (self.next_frame - now).clamp(0.0, self.shortest_frame);
        sleep(Duration::from_secs_f64(early));
        self.next_frame = now + early + self.shortest_frame;
    }

    /// Sleeps for a moment of at most `seconds`, and returns whether the window may have events to take.
    pub fn doze(&self, seconds: f64) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(events) = &self.events {
            return events.wait(Duration::from_secs_f64(seconds.clamp(0.001, SLOW_GLANCE)));
        }
        sleep(Duration::from_secs_f64(seconds.clamp(0.0, GLANCE)));
        true
    }
}

fn sleep(time: Duration) {
    // A browser paces its pages itself, and they cannot sleep.
    if !cfg!(target_arch = "wasm32") {
        std::thread::sleep(time);
    }
}
