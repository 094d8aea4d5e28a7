use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::output::Handover;
use super::playback::{Playing, Request, Settings};
use super::{Ambience, Audio, Effect, Music, Output, Voice, Volumes};
use crate::assets::{Assets, Handle};
use crate::ecs::Events;
use crate::platform::Speaker;

/// How many effects play at once. One more cuts off the oldest.
const MAX_EFFECTS: usize = 48;
/// An effect that takes more ticks than this to load has missed its moment.
const PATIENCE_TICKS: u64 = 30;
/// How many seconds an entity's loop takes to start or stop.
const AMBIENCE_FADE: f32 = 0.15;
const LOUDEST: f32 = 4.0;

/// Plays what the rules ask for. Give it each live tick's events, and call [`Mixer::update`] in each frame.
pub struct Mixer {
    manager: AudioManager<Handover>,
    volumes: Volumes,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    voice_track: TrackHandle,
    ticks: u64,
    /// Effects that have not started, each with the tick that asked for it.
    waiting: Vec<(Effect, u64)>,
    effects: Vec<Playing>,
    ambience: BTreeMap<Handle<Audio>, Loop>,
    music: Option<(Handle<Audio>, Playing)>,
    waiting_line: Option<Handle<Audio>>,
    line: Option<Playing>,
    /// `None` offline.
    speaker: Option<Speaker>,
}

struct Loop {
    /// The sum of its sources' squared gains: two torches are louder than one, but not twice as loud.
    power: Vec2,
    /// The gain of its loudest source.
    peak: f32,
    speed: f32,
    playing: Option<Playing>,
}

impl Mixer {
    /// A mixer for the machine's sound device, which is opened in the background when the first sound plays.
    /// With no device it runs just the same, unheard.
    pub fn open() -> Self {
        let (mixer, output) = Self::offline();
        Self { speaker: Some(Speaker::new(output)), ..mixer }
    }

    /// A mixer whose samples the caller takes, for tests and recordings.
    pub fn offline() -> (Self, Output) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings::default());
        let output = Output(manager.backend_mut().0.take().expect("kira starts its backend at once"));
        let mut track = || manager.add_sub_track(TrackBuilder::new().sound_capacity(256)).expect("room for three");
        let mixer = Self {
            music_track: track(),
            effects_track: track(),
            voice_track: track(),
            manager,
            volumes: Volumes::default(),
            ticks: 0,
            waiting: Vec::new(),
            effects: Vec::new(),
            ambience: BTreeMap::new(),
            music: None,
            waiting_line: None,
            line: None,
            speaker: None,
        };
        (mixer, output)
    }

    /// Applies the player's settings, also to what is playing.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) == volumes {
            return;
        }
        let decibels =
            |slider: f32| if slider > 0.0 { Decibels(40.0 * slider.min(1.0).log10()) } else { Decibels::SILENCE };
        let tween = Tween::default();
        self.manager.main_track().set_volume(decibels(volumes.master), tween);
        self.music_track.set_volume(decibels(volumes.music), tween);
        self.effects_track.set_volume(decibels(volumes.effects), tween);
        self.voice_track.set_volume(decibels(volumes.voice), tween);
        self.speaker.iter_mut().for_each(Speaker::settle);
    }

    /// Takes in one tick's events. Leave out ticks that are being run again.
    pub fn hear(&mut self, events: &Events) {
        self.ticks += 1;
        self.waiting.retain(|(_, asked)| asked + PATIENCE_TICKS >= self.ticks);
        for &effect in events.read::<Effect>() {
            // Copies that start together only add up to a louder one.
            let has_room = self.waiting.len() < MAX_EFFECTS;
            match self.waiting.iter_mut().find(|(other, _)| (other.audio, other.speed) == (effect.audio, effect.speed))
            {
                Some(twin) => *twin = (if effect.volume > twin.0.volume { effect } else { twin.0 }, self.ticks),
                None if has_room => self.waiting.push((effect, self.ticks)),
                None => {}
            }
        }
        self.ambience.values_mut().for_each(|sound| (sound.power, sound.peak) = (Vec2::ZERO, 0.0));
        for Ambience(source) in events.read() {
            let silent = Loop { power: Vec2::ZERO, peak: 0.0, speed: source.speed, playing: None };
            let (sound, gains) =
                (self.ambience.entry(source.audio).or_insert(silent), gains(source.volume, source.pan));
            sound.power += gains * gains;
            sound.peak = sound.peak.max(gains.max_element());
        }
        if let Some(&Voice(line)) = events.read().last() {
            self.line.take().into_iter().for_each(|line| line.stop(0.0));
            self.waiting_line = line;
        }
    }

    /// Starts what has loaded, and moves towards the `music` that should be playing.
    pub fn update(&mut self, music: &Music, assets: &Assets) {
        self.update_music(music, assets);
        self.update_effects(assets);
        self.update_ambience(assets);
        if let Some(line) = self.waiting_line {
            self.line = play(&mut self.voice_track, assets, line, Settings::once(Vec2::ONE, 1.0));
            self.waiting_line.take_if(|_| !assets.is_awaited(line.into()));
            // A story speaks thousands of lines in one state, so each is kept only while it plays.
            if self.line.is_some() {
                assets.release(line);
            }
        }
        if [&self.music_track, &self.effects_track, &self.voice_track].iter().any(|track| track.num_sounds() > 0) {
            self.speaker.iter_mut().for_each(Speaker::start);
        }
    }

    /// Cuts off effects and the voice, as after loading a save.
    pub fn hush(&mut self) {
        self.waiting.clear();
        self.waiting_line = None;
        self.effects.drain(..).chain(self.line.take()).for_each(|sound| sound.stop(0.0));
    }

    /// Whether a line is being spoken, or is about to be.
    pub fn is_speaking(&self) -> bool {
        self.waiting_line.is_some() || self.line.as_ref().is_some_and(|line| !line.has_ended())
    }

    fn update_music(&mut self, music: &Music, assets: &Assets) {
        let stale = |(track, playing): &mut (Handle<Audio>, Playing)| match music.track {
            // The old piece plays on while the new one loads, so that the two fades meet.
            Some(next) if next != *track => assets.media(next).is_some() || !assets.is_awaited(next.into()),
            Some(same) => has_changed(playing, same, assets),
            None => true,
        };
        if let Some((track, old)) = self.music.take_if(stale) {
            old.stop(music.fade);
            if music.track != Some(track) {
                assets.release(track);
            }
        }
        let gains = gains(music.volume, 0.0);
        match (&mut self.music, music.track) {
            (Some((current, playing)), Some(track)) if *current == track => playing.set_gains(gains),
            (None, Some(track)) => {
                let settings = Settings { gains, speed: 1.0, looping: true, fade_in: music.fade };
                self.music = play(&mut self.music_track, assets, track, settings).map(|playing| (track, playing));
            }
            _ => {}
        }
    }

    fn update_effects(&mut self, assets: &Assets) {
        self.effects.retain(|effect| !effect.has_ended());
        self.waiting.retain(|(effect, _)| {
            let settings = Settings::once(gains(effect.volume, effect.pan), effect.speed);
            self.effects.extend(play(&mut self.effects_track, assets, effect.audio, settings));
            assets.is_awaited(effect.audio.into())
        });
        self.effects.drain(..self.effects.len().saturating_sub(MAX_EFFECTS)).for_each(|oldest| oldest.stop(0.0));
    }

    fn update_ambience(&mut self, assets: &Assets) {
        self.ambience.retain(|&audio, sound| {
            let wanted = sound.peak > 0.0;
            let stale = sound.playing.take_if(|playing| !wanted || has_changed(playing, audio, assets));
            stale.into_iter().for_each(|playing| playing.stop(AMBIENCE_FADE));
            // However many there are, a crowd is at most twice its loudest member.
            let gains = sound.power.map(f32::sqrt).min(Vec2::splat(sound.peak * 2.0));
            match &mut sound.playing {
                Some(playing) => playing.set_gains(gains),
                None if wanted => {
                    let settings = Settings { gains, speed: sound.speed, looping: true, fade_in: AMBIENCE_FADE };
                    sound.playing = play(&mut self.effects_track, assets, audio, settings);
                }
                None => {}
            }
            wanted
        });
    }
}

/// `None` if the sound has not loaded, or the track is full.
fn play(track: &mut TrackHandle, assets: &Assets, audio: Handle<Audio>, settings: Settings) -> Option<Playing> {
    track.play(Request(assets.media(audio)?, settings)).ok()
}

/// Whether hot reload has brought another sound under this name.
fn has_changed(playing: &Playing, audio: Handle<Audio>, assets: &Assets) -> bool {
    assets.media(audio).is_some_and(|loaded| loaded.checksum != playing.checksum)
}

/// Left and right. Panning turns the far side down.
fn gains(volume: f32, pan: f32) -> Vec2 {
    let gains = vec2(1.0 - pan, 1.0 + pan).clamp(Vec2::ZERO, Vec2::ONE) * volume.clamp(0.0, LOUDEST);
    if gains.is_finite() { gains } else { Vec2::ZERO }
}
