//! The sound device.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
mod thread;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(target_family = "wasm")]
use page::start;
#[cfg(not(target_family = "wasm"))]
use thread::start;

use crate::audio::Output;

/// How many frames are mixed at a time.
const BLOCK: usize = 480;

/// Plays an [`Output`] from [`Speaker::start`] until it is dropped.
pub(crate) struct Speaker {
    /// Until it starts.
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

    /// Starts to play, unless it has started.
    pub fn start(&mut self) {
        let Some(output) = self.output.take() else { return };
        start(output, self.stop.clone());
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
