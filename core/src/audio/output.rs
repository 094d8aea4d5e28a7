use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

/// The far end of a [`Mixer`](super::Mixer), where its samples come out.
pub struct Output(pub(super) Renderer);

impl Output {
    /// The frames in a second, until [`Output::set_rate`].
    pub const RATE: u32 = 48_000;

    /// Mixes for a device with another number of frames in a second.
    pub fn set_rate(&mut self, rate: u32) {
        self.0.on_change_sample_rate(rate);
    }

    /// Fills `samples` with the next frames, each of `channels` samples, left first.
    pub fn render(&mut self, samples: &mut [f32], channels: u16) {
        self.0.on_start_processing();
        self.0.process(samples, channels);
    }
}

/// Takes the renderer from kira, for [`Output`] to drive.
pub(super) struct Handover(pub Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), Output::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
