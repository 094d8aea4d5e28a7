//! Feeds a desktop's sound device from a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::BLOCK;
#[cfg(target_os = "linux")]
use super::alsa::play;
#[cfg(any(windows, target_os = "macos"))]
use super::desktop::play;
use crate::audio::Output;

/// How long to wait before looking again for a device that is missing or has been unplugged.
const RETRY: Duration = Duration::from_secs(3);
pub(super) const BLOCK_TIME: Duration = Duration::from_millis(1000 * BLOCK as u64 / Output::RATE as u64);

/// Plays `output` until `stop` is set.
pub(super) fn start(mut output: Output, stop: Arc<AtomicBool>) {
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
