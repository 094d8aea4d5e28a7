use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::assets::Handle;
use thornwood_core::audio::{Ambience, Audio, Effect};
use thornwood_core::ecs::Cx;

use crate::{CameraExt, Length, Position, TerrainExt};

/// Loops a sound that fades with distance: a river, a fire. With no [`Position`] it is heard everywhere.
///
/// The listener is the entity that the camera follows, or else the middle of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// The sound.
    pub audio: Handle<Audio>,
    /// A factor on its amplitude, close up.
    #[serde(default = "full_volume")]
    pub volume: f32,
    /// How far away it falls silent: 12 cells by default.
    #[serde(default = "default_range")]
    pub range: Length,
}

fn full_volume() -> f32 {
    1.0
}

fn default_range() -> Length {
    Length::Cells(12.0)
}

impl Sound {
    /// At full volume, heard up to 12 cells away.
    pub fn new(audio: impl Into<Handle<Audio>>) -> Self {
        Self { audio: audio.into(), volume: full_volume(), range: default_range() }
    }
}

/// Plays sounds at places in the world.
pub trait SoundExt {
    /// Plays a sound once at `at`, fading with distance as a [`Sound`] does.
    fn play_sound_at(&mut self, sound: impl Into<Effect>, at: Vec2, range: Length) -> Result<()>;
}

impl SoundExt for Cx<'_> {
    fn play_sound_at(&mut self, sound: impl Into<Effect>, at: Vec2, range: Length) -> Result<()> {
        let heard = heard_from(sound.into(), at - listener(self)?, range.pixels(&self.grid()?));
        self.events.queue().extend(heard);
        Ok(())
    }
}

pub(crate) fn sounds(cx: &mut Cx) -> Result<()> {
    let (listener, grid) = (listener(cx)?, cx.grid()?);
    for (sound, position) in cx.world.query_mut::<(&Sound, Option<&Position>)>() {
        let effect = Effect::new(sound.audio).volume(sound.volume);
        let heard = position.map_or(Some(effect), |at| heard_from(effect, **at - listener, sound.range.pixels(&grid)));
        cx.events.queue().extend(heard.map(Ambience));
    }
    Ok(())
}

fn listener(cx: &Cx) -> Result<Vec2> {
    let camera = cx.camera()?;
    let followed = camera.follow.and_then(|entity| cx.world.get::<&Position>(entity).ok());
    Ok(followed.map_or_else(|| camera.center(), |position| **position))
}

/// `effect` as it sounds from `offset` away, if it can be heard.
fn heard_from(effect: Effect, offset: Vec2, range: f32) -> Option<Effect> {
    (offset.length() < range).then(|| {
        let nearness = 1.0 - offset.length() / range;
        effect.volume(effect.volume * nearness * nearness).pan(offset.x / range)
    })
}
