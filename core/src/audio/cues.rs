//! What rules say about sound.

use serde::{Deserialize, Serialize};

use super::Audio;
use crate::Result;
use crate::assets::Handle;
use crate::ecs::{Cx, Events};

/// The music that should be playing. It is a shared value, so loading and rewinding bring it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Music {
    /// The piece, which loops.
    pub track: Option<Handle<Audio>>,
    /// How many seconds the change to it takes.
    pub fade: f32,
    /// A factor on its amplitude.
    pub volume: f32,
}

impl Default for Music {
    fn default() -> Self {
        Self { track: None, fade: 0.0, volume: 1.0 }
    }
}

/// An event: play a sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// The sound.
    pub audio: Handle<Audio>,
    /// A factor on its amplitude.
    pub volume: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// A factor on its speed, and so its pitch.
    pub speed: f32,
    /// The one seat that hears it, or `None` for all. Spectators hear what seat 0 does.
    pub seat: Option<usize>,
}

impl Effect {
    /// The sound as it was recorded.
    pub fn new(audio: impl Into<Handle<Audio>>) -> Self {
        Self { audio: audio.into(), volume: 1.0, pan: 0.0, speed: 1.0, seat: None }
    }

    /// At this volume.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// From this side.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// At this speed.
    pub fn speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    /// For the player in this seat alone.
    pub fn seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }
}

impl<T: Into<Handle<Audio>>> From<T> for Effect {
    fn from(audio: T) -> Self {
        Self::new(audio)
    }
}

/// An event: this sound loops in this tick. It fades out after the first tick that does not say so.
///
/// All that name one sound share one loop, at the speed of the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ambience(pub Effect);

/// An event: cut off the line being spoken, and speak this one if there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice(pub Option<Handle<Audio>>);

/// Adds the events about sound in `from` that `seat` hears to `to`, so that they outlast their state.
pub fn copy_cues(from: &Events, to: &mut Events, seat: Option<usize>) {
    let is_heard = |effect: &Effect| effect.seat.is_none_or(|only| only == seat.unwrap_or(0));
    to.queue::<Effect>().extend(from.read().iter().filter(|effect| is_heard(effect)));
    to.queue::<Ambience>().extend(from.read().iter().filter(|Ambience(effect)| is_heard(effect)));
    to.queue::<Voice>().extend_from_slice(from.read());
}

impl Cx<'_> {
    /// Plays a sound once. Give its name, or an [`Effect`].
    pub fn play_sound(&mut self, sound: impl Into<Effect>) {
        self.events.send(sound.into());
    }

    /// Cross-fades to looping music over `fade` seconds. If it is already playing, it plays on.
    pub fn play_music(&mut self, track: impl Into<Handle<Audio>>, fade: f32) -> Result<()> {
        *self.shared.get_mut()? = Music { track: Some(track.into()), fade, ..Music::default() };
        Ok(())
    }

    /// Fades the music out over `fade` seconds.
    pub fn stop_music(&mut self, fade: f32) -> Result<()> {
        *self.shared.get_mut()? = Music { fade, ..Music::default() };
        Ok(())
    }

    /// Speaks a line, cutting off the one before.
    pub fn play_voice(&mut self, line: impl Into<Handle<Audio>>) {
        self.events.send(Voice(Some(line.into())));
    }

    /// Cuts off the line being spoken.
    pub fn stop_voice(&mut self) {
        self.events.send(Voice(None));
    }
}
