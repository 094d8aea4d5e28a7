//! The sound device, fed from a thread of its own.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod desktop;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use alsa::play;
#[cfg(any(windows, target_os = "macos"))]
use desktop::play;

use crate::audio::Output;

/// How long to wait before looking again for a device that is missing or has been unplugged.
const RETRY: Duration = Duration::from_secs(3);
/// How many frames are mixed at a time.
const BLOCK: usize = 480;
const BLOCK_TIME: Duration = Duration::from_millis(1000 * BLOCK as u64 / Output::RATE as u64);

/// Plays an [`Output`] from [`Speaker::start`] until it is dropped.
pub(crate) struct Speaker {
    /// Until the thread takes it.
    output: Option<Output>,
    stop: Arc<AtomicBool>,
}

impl Speaker {
    pub fn new(output: Output) -> Self {
        Self { output: Some(output), stop: Arc::default() }
    }

    /// Before the start, lets a change of volume run its course. A muted game would leak its first sound otherwise.
    pub fn settle(&mut self) {
        self.output.iter_mut().for_each(|output| output.render(&mut [0.0; BLOCK * 4], 1));
    }

    /// Starts the thread, unless it has been started.
    pub fn start(&mut self) {
        let Some(mut output) = self.output.take() else { return };
        let stop = self.stop.clone();
        let run = move || {
            let running = || !stop.load(Ordering::Relaxed);
            while running() {
                play(&mut output, &running).unwrap_or_else(|error| log::debug!("no sound device: {error}"));
                discard(&mut output, &running);
            }
        };
        if let Err(error) = std::thread::Builder::new().name("sound".into()).spawn(run) {
            log::warn!("no sound: {error}");
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// Mixes in real time for nobody, for a while, so that sounds still end when they should.
fn discard(output: &mut Output, running: &dyn Fn() -> bool) {
    let (start, mut mixed) = (Instant::now(), Duration::ZERO);
    output.set_rate(Output::RATE);
    while running() && mixed < RETRY {
        output.render(&mut [0.0; BLOCK * 2], 2);
        mixed += BLOCK_TIME;
        std::thread::sleep(mixed.saturating_sub(start.elapsed()));
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn play(_: &mut Output, _: &dyn Fn() -> bool) -> crate::Result<()> {
    Err(crate::Error::new("this platform has none that Thornwood can open"))
}
