//! Sound in a web page, which asks for samples whenever it runs short.
#![allow(unsafe_code, reason = "is called by the page's script")]

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::audio::Output;

thread_local! {
    static PLAYING: RefCell<Option<(Output, Arc<AtomicBool>)>> = const { RefCell::new(None) };
    static SAMPLES: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Plays `output` until `stop` is set.
pub(super) fn start(output: Output, stop: Arc<AtomicBool>) {
    PLAYING.set(Some((output, stop)));
}

/// The next stereo frames at [`Output::RATE`], which last until the next call, or null if nothing plays.
#[unsafe(no_mangle)]
extern "C" fn thornwood_mix(frames: usize) -> *const f32 {
    PLAYING.with_borrow_mut(|playing| match playing {
        Some((output, stop)) if !stop.load(Ordering::Relaxed) => SAMPLES.with_borrow_mut(|samples| {
            samples.resize(frames * 2, 0.0);
            output.render(samples, 2);
            samples.as_ptr()
        }),
        _ => std::ptr::null(),
    })
}
