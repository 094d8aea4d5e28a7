//! One sound as it plays, on the mixer's thread.
//!
//! kira's own streaming needs a thread per sound and never returns from a file that is shorter than it claims, and
//! its fades are even in decibels, which leaves a hole in the middle of a cross-fade.

use std::convert::Infallible;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::Vec2;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::Audio;
use super::asset::Samples;
use super::decode::Decoder;

/// A change of volume is spread over about this many seconds, so that it does not click.
const GLIDE_SECONDS: f32 = 0.02;

/// How to play a sound.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    /// Factors on the left and right amplitudes.
    pub gains: Vec2,
    pub speed: f32,
    pub looping: bool,
    pub fade_in: f32,
}

impl Settings {
    pub fn once(gains: Vec2, speed: f32) -> Self {
        Self { gains, speed, looping: false, fade_in: 0.0 }
    }
}

/// The game's end of a playing sound.
pub(super) struct Playing {
    pub checksum: u64,
    gains: CommandWriter<Vec2>,
    fade_out: CommandWriter<f32>,
    /// The sound holds the other reference until it ends.
    alive: Arc<()>,
}

impl Playing {
    pub fn set_gains(&mut self, gains: Vec2) {
        self.gains.write(gains);
    }

    pub fn stop(mut self, fade: f32) {
        self.fade_out.write(fade.max(GLIDE_SECONDS));
    }

    pub fn has_ended(&self) -> bool {
        Arc::strong_count(&self.alive) == 1
    }
}

pub(super) struct Request(pub Arc<Audio>, pub Settings);

impl SoundData for Request {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let Self(audio, Settings { gains, speed, looping, fade_in }) = self;
        let ((gains_writer, new_gains), (fade_out_writer, fade_out)) =
            (command_writer_and_reader(), command_writer_and_reader());
        let alive = Arc::new(());
        let playing =
            Playing { checksum: audio.checksum, gains: gains_writer, fade_out: fade_out_writer, alive: alive.clone() };
        let playback = Playback {
            rate: f64::from(audio.rate) * f64::from(if speed.is_nan() { 1.0 } else { speed.clamp(0.125, 8.0) }),
            source: Some(Source { audio, looping, position: 0, decoder: None, packet: Vec::new(), _alive: alive }),
            window: [Frame::ZERO; 4],
            // Three steps bring the first frame to the window's second place.
            fraction: 3.0,
            frames_past_end: 0,
            gains,
            wanted_gains: gains,
            fade: if fade_in > 0.0 { 0.0 } else { 1.0 },
            fade_per_second: if fade_in > 0.0 { fade_in.recip() } else { 0.0 },
            new_gains,
            fade_out,
        };
        Ok((Box::new(playback), playing))
    }
}

struct Playback {
    /// Dropped as the sound ends, since kira keeps a finished sound until another starts on its track.
    source: Option<Source>,
    /// Frames of the source to a second.
    rate: f64,
    /// The play head lies `fraction` of the way from the second of these frames to the third.
    window: [Frame; 4],
    fraction: f64,
    frames_past_end: usize,
    gains: Vec2,
    wanted_gains: Vec2,
    /// From 0 to 1.
    fade: f32,
    fade_per_second: f32,
    new_gains: CommandReader<Vec2>,
    fade_out: CommandReader<f32>,
}

impl Playback {
    /// A quarter sine, so that two sounds in a cross-fade add up to a steady loudness.
    fn amplitudes(&self) -> Vec2 {
        self.gains * (self.fade * FRAC_PI_2).sin()
    }

    fn next_frame(&mut self, step: f64) -> Frame {
        while self.fraction >= 1.0 {
            let next = self.source.as_mut().and_then(Source::next);
            self.frames_past_end += usize::from(next.is_none());
            self.window = [self.window[1], self.window[2], self.window[3], next.unwrap_or(Frame::ZERO)];
            self.fraction -= 1.0;
        }
        let [before, current, next, after] = self.window;
        let frame = interpolate_frame(before, current, next, after, self.fraction as f32);
        self.fraction += step;
        frame
    }
}

impl Sound for Playback {
    fn on_start_processing(&mut self) {
        self.wanted_gains = self.new_gains.read().unwrap_or(self.wanted_gains);
        self.fade_per_second = self.fade_out.read().map_or(self.fade_per_second, |seconds| -seconds.recip());
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let (mut amplitudes, seconds) = (self.amplitudes(), dt as f32 * out.len() as f32);
        self.gains = self.gains.lerp(self.wanted_gains, (seconds / GLIDE_SECONDS).min(1.0));
        self.fade = (self.fade + self.fade_per_second * seconds).clamp(0.0, 1.0);
        let change = (self.amplitudes() - amplitudes) / out.len() as f32;
        for slot in out {
            let frame = self.next_frame(self.rate * dt);
            *slot = Frame::new(frame.left * amplitudes.x, frame.right * amplitudes.y);
            amplitudes += change;
        }
        if self.frames_past_end >= self.window.len() || (self.fade == 0.0 && self.fade_per_second < 0.0) {
            self.source = None;
        }
    }

    fn finished(&self) -> bool {
        self.source.is_none()
    }
}

/// The frames of a sound, in order.
struct Source {
    audio: Arc<Audio>,
    looping: bool,
    /// Within the decoded sound, or within `packet`.
    position: usize,
    decoder: Option<Decoder>,
    packet: Vec<Frame>,
    /// See [`Playing::has_ended`].
    _alive: Arc<()>,
}

impl Source {
    #[inline]
    fn next(&mut self) -> Option<Frame> {
        if self.position >= self.frames().len() && !self.refill() {
            return None;
        }
        self.position += 1;
        self.frames().get(self.position - 1).copied()
    }

    fn frames(&self) -> &[Frame] {
        match &self.audio.samples {
            Samples::Decoded(frames) => frames,
            Samples::Encoded(_) => &self.packet,
        }
    }

    /// Moves on to the next packet, or back to the start. Returns false at the end.
    #[cold]
    fn refill(&mut self) -> bool {
        if let Samples::Encoded(file) = &self.audio.samples {
            self.packet.clear();
            let mut read = |decoder: &mut Decoder| {
                while self.packet.is_empty() {
                    // Loading walked every packet, so only a codec can fail now. That costs one packet.
                    match decoder.read(&mut self.packet) {
                        Ok(true) => {}
                        Ok(false) => return false,
                        Err(_) => self.packet.push(Frame::ZERO),
                    }
                }
                true
            };
            if !self.decoder.as_mut().is_some_and(&mut read) && (self.looping || self.decoder.is_none()) {
                // Unlike a seek, a fresh start trims the codec's lead-in exactly, so the loop has no gap.
                self.decoder = Decoder::open(file.clone()).ok();
                self.decoder.as_mut().map(read);
            }
        } else if !self.looping {
            return false;
        }
        self.position = 0;
        !self.frames().is_empty()
    }
}
