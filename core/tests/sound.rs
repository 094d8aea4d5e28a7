//! The mixed samples.

use std::f32::consts::TAU;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use thornwood_core::assets::{Assets, Files};
use thornwood_core::audio::{Ambience, Audio, Effect, Mixer, Music, Output, Voice, Volumes};
use thornwood_core::ecs::Events;

const OGG: &[u8] = include_bytes!("sounds/tone.ogg");
const MP3: &[u8] = include_bytes!("sounds/tone.mp3");
const TICK: usize = 800;

/// A 16-bit WAV file.
fn wav(rate: u32, channels: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> = samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    let (length, frame) = (data.len() as u32, u32::from(channels) * 2);
    let format =
        [16, 1 | u32::from(channels) << 16, rate, rate * frame, frame | 16 << 16].map(u32::to_le_bytes).concat();
    [b"RIFF", &(36 + length).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &length.to_le_bytes(), &data].concat()
}

/// A sine at half amplitude.
fn tone(hertz: u32, seconds: f32, rate: u32) -> Vec<u8> {
    let frames = 0..(rate as f32 * seconds) as u64;
    wav(rate, 1, frames.map(|at| (TAU * (at * u64::from(hertz) % u64::from(rate)) as f32 / rate as f32).sin() / 2.0))
}

/// The left and right amplitudes of one frequency.
fn level(frames: &[[f32; 2]], hertz: u32) -> [f32; 2] {
    [0, 1].map(|side| {
        let phase = |at: usize| TAU * (at * hertz as usize % 48_000) as f32 / 48_000.0;
        let part =
            |wave: fn(f32) -> f32| frames.iter().enumerate().map(|(at, x)| x[side] * wave(phase(at))).sum::<f32>();
        part(f32::sin).hypot(part(f32::cos)) * 2.0 / frames.len() as f32
    })
}

#[track_caller]
fn assert_level(frames: &[[f32; 2]], hertz: u32, wanted: [f32; 2]) {
    let found = level(frames, hertz);
    assert!((0..2).all(|side| (found[side] - wanted[side]).abs() < 0.03), "{hertz} Hz is {found:?}, not {wanted:?}");
}

struct Booth {
    mixer: Mixer,
    output: Output,
    assets: Assets,
    events: Events,
    music: Music,
}

impl Booth {
    fn new() -> Self {
        Self::with(Files::in_memory([
            ("low.wav", tone(400, 1.0, 48_000)),
            ("声音/high note.wav", tone(1000, 1.0, 22_050)),
            ("mid.wav", tone(700, 1.0, 44_100)),
            ("long.wav", tone(400, 6.0, 48_000)),
            ("tone.ogg", OGG.to_vec()),
            ("tone.mp3", MP3.to_vec()),
        ]))
    }

    fn with(files: Files) -> Self {
        let ((mixer, output), assets) = (Mixer::offline(), Assets::new(files, Default::default()));
        Self { mixer, output, assets, events: Events::default(), music: Music::default() }
    }

    fn play_music(&mut self, track: &str, fade: f32) {
        self.music = Music { track: Some(track.into()), fade, ..Music::default() };
    }

    /// Runs one tick's events, then mixes for this many ticks.
    fn run(&mut self, ticks: usize) -> Vec<[f32; 2]> {
        self.mixer.hear(&self.events);
        self.events.clear();
        let mut frames = vec![[0.0; 2]; ticks * TICK];
        for block in frames.chunks_mut(TICK) {
            self.mixer.update(&self.music, &self.assets);
            if self.assets.finish_loading() {
                self.mixer.update(&self.music, &self.assets);
            }
            self.output.render(block.as_flattened_mut(), 2);
        }
        frames
    }

    /// The same, but returns only the last tenth of a second.
    fn settle(&mut self) -> Vec<[f32; 2]> {
        self.run(18).split_off(12 * TICK)
    }
}

const HIGH: &str = "声音/high note.wav";

#[test]
fn every_format_plays_once_at_its_pitch_for_its_length() {
    for (name, hertz, ticks) in
        [(HIGH, 1000, 60), ("long.wav", 400, 360), ("tone.ogg", 400, 360), ("tone.mp3", 400, 30)]
    {
        let mut booth = Booth::new();
        booth.events.send(Effect::new(name));
        let frames = booth.run(ticks + 6);
        assert_level(&frames[..ticks * TICK], hertz, [0.5; 2]);
        assert!(frames[ticks * TICK + 10..].iter().all(|frame| *frame == [0.0; 2]), "{name}");
        assert_eq!(booth.assets.media::<Audio>(name).unwrap().seconds(), ticks as f64 / 60.0, "{name}");
    }
}

#[test]
fn effects_mix_with_their_volume_pan_and_speed_and_twins_play_once() {
    let mut booth = Booth::new();
    (0..100).for_each(|_| booth.events.send(Effect::new("low.wav").pan(-1.0)));
    booth.events.send(Effect::new(HIGH).volume(0.5).speed(2.0));
    booth.events.send(Effect::new("mid.wav").volume(f32::NAN).speed(f32::NAN));
    let frames = booth.settle();
    assert_level(&frames, 400, [0.5, 0.0]);
    assert_level(&frames, 2000, [0.25; 2]);
    booth.mixer.hush();
    assert_level(&booth.settle(), 400, [0.0; 2]);
}

#[test]
fn music_loops_with_no_gap_and_long_music_stays_encoded() {
    for name in ["low.wav", "long.wav", "tone.ogg"] {
        let mut booth = Booth::new();
        booth.play_music(name, 0.0);
        let frames = booth.run(13 * 60);
        let worst =
            frames.iter().enumerate().map(|(at, x)| (x[0] - (TAU * (at % 120) as f32 / 120.0).sin() / 2.0).abs());
        let worst = worst.fold(0.0, f32::max);
        assert!(worst < if name == "tone.ogg" { 0.08 } else { 0.001 }, "{name} strays by {worst}");
        assert!(name != "tone.ogg" || booth.assets.list()[0].bytes == OGG.len());
    }
}

#[test]
fn a_cross_fade_keeps_its_loudness_and_stopping_fades_out() {
    let mut booth = Booth::new();
    booth.play_music("tone.ogg", 0.0);
    booth.run(6);
    booth.play_music(HIGH, 1.0);
    let frames = booth.run(66);
    for tenth in frames.chunks(6 * TICK) {
        assert!((level(tenth, 400)[0].hypot(level(tenth, 1000)[0]) - 0.5).abs() < 0.02);
    }
    assert_level(&frames[27 * TICK..33 * TICK], 400, [0.354; 2]);
    assert_level(&frames[60 * TICK..], 400, [0.0; 2]);
    booth.music = Music { fade: 0.5, ..Music::default() };
    let frames = booth.run(40);
    assert_level(&frames[12 * TICK..18 * TICK], 1000, [0.354; 2]);
    assert!(frames[31 * TICK..].iter().all(|frame| *frame == [0.0; 2]));
}

#[test]
fn volume_groups_act_apart_and_under_the_master() {
    let mut booth = Booth::new();
    booth.play_music("low.wav", 0.0);
    booth.events.send(Effect::new("mid.wav").volume(0.5));
    booth.events.send(Voice(Some(HIGH.into())));
    booth.mixer.set_volumes(Volumes { music: 0.5, voice: 0.0, ..Volumes::default() });
    let frames = booth.settle();
    [(400, 0.125), (700, 0.25), (1000, 0.0)].into_iter().for_each(|(hertz, x)| assert_level(&frames, hertz, [x; 2]));
    booth.mixer.set_volumes(Volumes { master: 0.5, effects: 0.0, ..Volumes::default() });
    let frames = booth.settle();
    [(400, 0.125), (700, 0.0), (1000, 0.125)].into_iter().for_each(|(hertz, x)| assert_level(&frames, hertz, [x; 2]));
}

#[test]
fn a_line_cuts_off_the_one_before() {
    let mut booth = Booth::new();
    booth.events.send(Voice(Some("long.wav".into())));
    assert_level(&booth.settle(), 400, [0.5; 2]);
    booth.events.send(Voice(Some(HIGH.into())));
    let frames = booth.settle();
    assert_level(&frames, 400, [0.0; 2]);
    assert_level(&frames, 1000, [0.5; 2]);
    assert!(booth.mixer.is_speaking());
    booth.run(45);
    assert!(!booth.mixer.is_speaking());
    booth.events.send(Voice(Some("absent.ogg".into())));
    booth.run(1);
    assert!(!booth.mixer.is_speaking() && booth.assets.take_errors()[0].to_string().contains("absent.ogg"));
}

#[test]
fn a_line_and_a_piece_of_music_are_freed_once_they_have_played() {
    let mut booth = Booth::new();
    let load = |name: &str| booth.assets.media::<Audio>(name).map(|audio| Arc::downgrade(&audio));
    _ = ["tone.ogg", HIGH].map(load);
    booth.assets.finish_loading();
    let sounds = ["tone.ogg", HIGH].map(|name| load(name).unwrap());
    booth.events.send(Voice(Some("tone.ogg".into())));
    booth.play_music(HIGH, 0.0);
    booth.run(1);
    assert!(sounds.iter().all(|sound| sound.strong_count() > 0));
    booth.music = Music::default();
    booth.run(366);
    assert_eq!(sounds.map(|sound| sound.strong_count()), [0, 0]);
}

#[test]
fn ambience_lasts_while_it_is_named_and_a_crowd_is_capped() {
    let mut booth = Booth::new();
    for (sources, wanted) in [(1, 0.125), (2, 0.177), (500, 0.25), (0, 0.0)] {
        (0..sources).for_each(|_| booth.events.send(Ambience(Effect::new("low.wav").volume(0.25))));
        assert_level(&booth.settle(), 400, [wanted; 2]);
    }
}

#[test]
fn music_follows_its_file_but_not_a_broken_one_nor_a_change_of_lease() {
    let folder = tempfile::tempdir().unwrap();
    let write = |bytes: &[u8]| std::fs::write(folder.path().join("theme.wav"), bytes).unwrap();
    write(&wav(48_000, 1, (0..480_000).map(|at| at as f32 / 480_000.0)));
    let mut booth = Booth::with(Files::in_folder(folder.path()));
    booth.play_music("theme.wav", 0.0);
    booth.run(60);
    assert_eq!(booth.assets.end_leases(|_| false).len(), 1);
    assert!((booth.run(61)[60 * TICK][0] - 0.2).abs() < 0.001, "the ramp started again");
    for (bytes, errors) in [(&tone(700, 1.0, 48_000)[..], 0), (&tone(400, 1.0, 48_000)[..30_000], 1)] {
        write(bytes);
        booth.assets.reload(&["theme.wav".into()]);
        assert_level(&booth.settle(), 700, [0.5; 2]);
        assert_eq!(booth.assets.take_errors().len(), errors);
    }
}

#[test]
fn bad_files_get_a_named_error() {
    let long = tone(400, 7.0, 48_000);
    let mut endless = tone(400, 0.1, 48_000);
    endless[4..8].copy_from_slice(&0xf000_0024_u32.to_le_bytes());
    endless[40..44].copy_from_slice(&0xf000_0000_u32.to_le_bytes());
    for (index, (bytes, message)) in [
        (&OGG[..OGG.len() - 500], "cut short"),
        (&OGG[..100], "cut short"),
        (&long[..long.len() - 2000], "cut short"),
        (&MP3[..MP3.len() / 2], "cut short"),
        (&endless, "cut short"),
        (b"version https://git-lfs.github.com/spec/v1", "not a sound"),
        (&wav(48_000, 1, [].into_iter()), "empty"),
        (&wav(48_000, 6, [0.0; 60].into_iter()), "neither mono nor stereo"),
        (&wav(1, 1, [0.0; 60].into_iter()), "sample rate"),
    ]
    .into_iter()
    .enumerate()
    {
        let mut booth = Booth::with(Files::in_memory([("bad.ogg", bytes.to_vec())]));
        booth.play_music("bad.ogg", 0.0);
        booth.run(1);
        let error = format!("{:?}", booth.assets.take_errors());
        assert!(error.starts_with("[bad.ogg: ") && error.contains(message), "{index}: {error}");
    }
}

#[test]
fn a_wav_written_to_a_pipe_has_no_length_and_still_loads() {
    let mut piped = tone(400, 0.5, 48_000);
    [4, 40].into_iter().for_each(|at| piped[at..at + 4].fill(0xff));
    assert_eq!(Audio::decode(piped).unwrap().seconds(), 0.5);
}

#[test]
fn an_mp3_that_states_no_length_is_whole_however_its_bit_rate_varies() {
    // Frames of silence, each 24 ms of mono at 48 kHz.
    let frame = |rate_index: u8, kilobits: usize| {
        [&[0xff, 0xfb, rate_index << 4 | 4, 0xc0][..], &vec![0; 3 * kilobits - 4]].concat()
    };
    let (lean, rich) = (frame(1, 32), frame(14, 320));
    for (opening, rest) in [(&lean, &rich), (&rich, &lean)] {
        let file = [opening.repeat(25), rest.repeat(100)].concat();
        assert_eq!(Audio::decode(file).unwrap().seconds(), 3.0);
    }
}

#[test]
fn damage_anywhere_in_a_header_is_refused_or_played() {
    for file in [&tone(400, 0.05, 8000)[..], MP3] {
        for (at, byte) in (0..200).flat_map(|at| [(at, 0), (at, 0xff)]) {
            let mut damaged = file.to_vec();
            damaged[at] = byte;
            assert!(Audio::decode(damaged).ok().is_none_or(|audio| audio.seconds() > 0.0));
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_sound_in_the_corpus_is_heard() {
    let files = Files::in_folder(Path::new(&std::env::var("THORNWOOD_CORPUS").unwrap()).join("art"));
    let names: Vec<String> =
        files.names().into_iter().filter(|name| name.ends_with(".ogg") || name.ends_with(".wav")).collect();
    assert!(names.len() > 30);
    for name in names {
        let mut booth = Booth::with(files.clone());
        booth.events.send(Effect::new(name.as_str()));
        assert!(booth.run(120).iter().any(|frame| frame[0].abs() > 0.01), "{name}: {:?}", booth.assets.take_errors());
    }
}

/// ALSA is set up through the environment, so this runs itself again in a process of its own.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs libasound"]
fn the_device_gets_the_mix_and_a_missing_one_is_quiet() {
    if std::env::var_os("THORNWOOD_TEST_SPEAKS").is_some() {
        let (mut mixer, mut booth, start) = (Mixer::open(), Booth::new(), Instant::now());
        mixer.set_volumes(Volumes { music: 0.0, ..Volumes::default() });
        booth.play_music("low.wav", 0.0);
        booth.events.send(Voice(Some(HIGH.into())));
        mixer.hear(&booth.events);
        while mixer.is_speaking() {
            assert!(start.elapsed() < Duration::from_secs(60), "the line never ended");
            booth.assets.poll();
            mixer.update(&booth.music, &booth.assets);
            std::thread::sleep(Duration::from_millis(5));
        }
        return std::thread::sleep(Duration::from_millis(100));
    }
    let folder = tempfile::tempdir().unwrap();
    let (config, capture) = (folder.path().join("alsa.conf"), folder.path().join("out.raw"));
    let to_file = format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {capture:?}; format raw }}");
    for text in [to_file.as_str(), "# no device"] {
        std::fs::write(&config, text).unwrap();
        let child = Command::new(std::env::current_exe().unwrap())
            .args(["--ignored", "the_device_gets_the_mix"])
            .env("THORNWOOD_TEST_SPEAKS", "1")
            .env("ALSA_CONFIG_PATH", &config)
            .output()
            .unwrap();
        assert!(child.status.success() && child.stderr.is_empty(), "{child:?}");
    }
    let bytes = std::fs::read(capture).unwrap();
    let samples: Vec<f32> =
        bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32767.0).collect();
    let start = samples.iter().position(|&sample| sample != 0.0).unwrap() / 2;
    let line = &samples.as_chunks().0[start..start + 43_200];
    assert_level(line, 1000, [0.5; 2]);
    assert_level(line, 400, [0.0; 2]);
}
