//! Reads the frames of a sound file, one packet at a time.

use std::io::{Cursor, ErrorKind};
use std::sync::Arc;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error as Fault;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

use crate::{Error, Result};

pub(super) struct Decoder {
    pub rate: u32,
    /// How many frames the file says that it has.
    pub promised: Option<u64>,
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    samples: Vec<f32>,
    /// A WAV that was written to a pipe states no length, and just stops.
    open_ended: bool,
}

impl Decoder {
    pub fn open(file: Arc<[u8]>) -> Result<Self> {
        let (is_wav, is_ogg, file) = (file.starts_with(b"RIFF"), file.starts_with(b"OggS"), Cursor::new(file));
        // An Ogg's length is at its end. But if symphonia can seek in an MP3 that states none, it guesses one from the
        // first bit rates, and drops all that comes after its guess.
        let source: Box<dyn MediaSource> = if is_ogg { Box::new(file) } else { Box::new(ReadOnlySource::new(file)) };
        let stream = MediaSourceStream::new(source, Default::default());
        let format =
            symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
        let format = format.map_err(explain)?;
        let track = format.default_track(TrackType::Audio).ok_or_else(unreadable)?;
        let Some(CodecParameters::Audio(params)) = &track.codec_params else { return Err(unreadable()) };
        let rate = params.sample_rate.filter(|rate| (1_000..=384_000).contains(rate));
        let rate = rate.ok_or_else(|| Error::new("a sound's sample rate must be 1 to 384 kHz"))?;
        if params.channels.as_ref().is_some_and(|channels| !(1..=2).contains(&channels.count())) {
            return Err(Error::new("this sound is neither mono nor stereo").help("export it with 1 or 2 channels"));
        }
        let codec = symphonia::default::get_codecs().make_audio_decoder(params, &Default::default());
        let (promised, track) = (track.num_frames, track.id);
        Ok(Self {
            rate,
            promised,
            codec: codec.map_err(explain)?,
            track,
            format,
            samples: Vec::new(),
            open_ended: is_wav && promised.is_none(),
        })
    }

    /// Adds the next packet's frames to `frames`. Returns whether there was a packet.
    pub fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool> {
        let Some(packet) = self.next_packet()? else { return Ok(false) };
        let decoded = self.codec.decode(&packet).map_err(explain)?;
        decoded.copy_to_vec_interleaved(&mut self.samples);
        // One sample that is not a number would silence the whole mix.
        let sane = |sample: f32| if sample.is_finite() { sample } else { 0.0 };
        let channels = self.samples.chunks_exact(decoded.num_planes().max(1));
        frames.extend(channels.map(|frame| Frame::new(sane(frame[0]), sane(frame[frame.len() - 1]))));
        Ok(true)
    }

    /// Counts the frames that remain, without decoding them.
    pub fn count_rest(&mut self) -> Result<u64> {
        let mut frames = 0_u64;
        while let Some(packet) = self.next_packet()? {
            frames = frames.saturating_add(packet.dur.get());
        }
        Ok(frames)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Err(Fault::IoError(_)) if self.open_ended => return Ok(None),
                other => return other.map_err(explain),
            }
        }
    }
}

pub(super) fn cut_short() -> Error {
    Error::new("this sound is cut short").help("export or copy it again")
}

fn unreadable() -> Error {
    Error::new("this is not a sound that can be read").help("save it as Ogg Vorbis, MP3 or uncompressed WAV")
}

fn explain(fault: Fault) -> Error {
    match fault {
        Fault::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => cut_short(),
        Fault::Unsupported(_) => unreadable(),
        Fault::ResetRequired => Error::new("this sound is several files joined together").help("export it as one"),
        other => Error::new(format!("this sound is damaged: {other}")),
    }
}
