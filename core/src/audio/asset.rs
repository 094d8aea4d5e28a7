use std::sync::Arc;

use kira::Frame;
use xxhash_rust::xxh3::xxh3_64;

use super::decode::{Decoder, cut_short};
use crate::assets::{Asset, Loading, Media};
use crate::{Error, Result};

/// A sound with more frames than this (about 5 seconds, and 2 MiB) is decoded as it plays.
const MOST_DECODED: usize = 1 << 18;

/// An Ogg Vorbis, MP3 or WAV file, mono or stereo. A short one is decoded at once; a long one is streamed.
pub struct Audio {
    pub(super) samples: Samples,
    pub(super) rate: u32,
    /// Tells a changed file from the same one loaded again.
    pub(super) checksum: u64,
    frames: u64,
}

pub(super) enum Samples {
    Decoded(Vec<Frame>),
    Encoded(Arc<[u8]>),
}

impl Audio {
    /// Reads the bytes of a sound file.
    pub fn decode(file: impl Into<Arc<[u8]>>) -> Result<Self> {
        // In a debug build, symphonia's arithmetic overflows on some damaged headers.
        let file = file.into();
        std::panic::catch_unwind(|| Self::read(file)).unwrap_or_else(|_| Err(Error::new("this sound is damaged")))
    }

    fn read(file: Arc<[u8]>) -> Result<Self> {
        let (mut decoder, mut start) = (Decoder::open(file.clone())?, Vec::new());
        while start.len() <= MOST_DECODED && decoder.read(&mut start)? {}
        let streamed = start.len() > MOST_DECODED;
        let frames = if streamed { decoder.count_rest()? } else { 0 }.saturating_add(start.len() as u64);
        // An editor may trim an MP3 and leave the length that it states.
        if decoder.promised.is_some_and(|promised| frames < (promised - promised / 10).saturating_sub(2304)) {
            return Err(cut_short());
        } else if frames == 0 {
            return Err(Error::new("this sound is empty"));
        }
        start.shrink_to_fit();
        let checksum = xxh3_64(&file);
        let samples = if streamed { Samples::Encoded(file) } else { Samples::Decoded(start) };
        Ok(Self { samples, rate: decoder.rate, checksum, frames })
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }
}

impl Asset for Audio {
    type Role = Media;
    const KIND: &'static str = "sound";

    fn load(loading: &mut Loading) -> Result<Self> {
        Self::decode(loading.bytes(&loading.name())?)
    }

    fn size(&self) -> Option<usize> {
        Some(match &self.samples {
            Samples::Decoded(frames) => size_of_val(frames.as_slice()),
            Samples::Encoded(file) => file.len(),
        })
    }
}
