//! The default device on Windows and macOS, through cpal.

use std::sync::mpsc::sync_channel;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::BLOCK;
use crate::audio::Output;
use crate::{Error, Result};

/// How many mixed blocks wait for the device. Mixing stays off its thread, since a stream may decode.
const BLOCKS_AHEAD: usize = 4;
/// A device that asks for nothing in this long is gone.
const PATIENCE: Duration = Duration::from_secs(2);

/// Plays until `running` says no or the device fails.
pub(super) fn play(output: &mut Output, running: &dyn Fn() -> bool) -> Result<()> {
    let device = cpal::default_host().default_output_device().ok_or_else(|| Error::new("none is connected"))?;
    let config = device.default_output_config()?.config();
    let channels = config.channels;
    output.set_rate(config.sample_rate);

    // The same few buffers go round between the two threads.
    let ((to_device, mixed), (to_mixer, spent)) = (sync_channel::<Vec<f32>>(BLOCKS_AHEAD), sync_channel(BLOCKS_AHEAD));
    // A device asks for about 10 ms at a time whatever its rate, so a block must last no less at a high one.
    let frames = BLOCK * config.sample_rate.div_ceil(Output::RATE) as usize;
    for _ in 0..BLOCKS_AHEAD {
        to_mixer.send(vec![0.0; frames * usize::from(channels)])?;
    }
    let (mut block, mut position) = (None::<Vec<f32>>, 0);
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for frame in samples.chunks_mut(channels.into()) {
            if let Some(done) = block.take_if(|block| position >= block.len()) {
                _ = to_mixer.try_send(done);
            }
            if block.is_none() {
                (block, position) = (mixed.try_recv().ok(), 0);
            }
            match block.as_ref().and_then(|block| block.get(position..position + frame.len())) {
                Some(next) => frame.copy_from_slice(next),
                None => frame.fill(0.0),
            }
            position += frame.len();
        }
    };
    let stream = device.build_output_stream(config, fill, |error| log::debug!("sound device: {error}"), None)?;
    stream.play()?;
    while running() {
        let mut block = spent.recv_timeout(PATIENCE).map_err(|_| Error::new("it has stopped"))?;
        output.render(&mut block, channels);
        to_device.send(block)?;
    }
    Ok(())
}
