//! Keeps a window from drawing more than anyone can see.

use std::time::Duration;

use crate::time::TICKS_PER_SECOND;

/// Above the rate of nearly every monitor, so that it holds back only a window with no vsync.
const MOST_FRAMES_PER_SECOND: u32 = 250;
/// How often an idle game looks at what cannot wake it: timers, files, loading and gamepads.
const GLANCE: Duration = Duration::from_millis(25);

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

    /// Sleeps for a moment, and returns whether the window may have events to take.
    pub fn doze(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(events) = &self.events {
            return events.wait(GLANCE);
        }
        sleep(GLANCE);
        true
    }
}

fn sleep(time: Duration) {
    // A browser paces its pages itself, and they cannot sleep.
    if !cfg!(target_arch = "wasm32") {
        std::thread::sleep(time);
    }
}
