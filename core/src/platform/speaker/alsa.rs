//! ALSA, loaded at run time so that building needs no headers. PulseAudio and PipeWire stand behind its `default`.
#![allow(unsafe_code, reason = "calls into libasound")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::time::Instant;

use miniquad::native::module::Module;

use super::BLOCK;
use super::thread::BLOCK_TIME;
use crate::audio::Output;
use crate::{Error, Result};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;

type Pcm = *mut c_void;
/// File, line, function, error, format and a `va_list`, which is passed as a pointer.
type Logger = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

struct Alsa {
    set_logger: unsafe extern "C" fn(Logger) -> Option<Logger>,
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
}

impl Alsa {
    fn load() -> Option<Self> {
        let library: &Module = Box::leak(Box::new(Module::load("libasound.so.2").ok()?));
        Some(Self {
            set_logger: library.get_symbol("snd_lib_error_set_local").ok()?,
            open: library.get_symbol("snd_pcm_open").ok()?,
            set_params: library.get_symbol("snd_pcm_set_params").ok()?,
            write: library.get_symbol("snd_pcm_writei").ok()?,
            recover: library.get_symbol("snd_pcm_recover").ok()?,
            close: library.get_symbol("snd_pcm_close").ok()?,
        })
    }
}

struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    fn open() -> Result<Self> {
        static ALSA: OnceLock<Option<Alsa>> = OnceLock::new();
        let alsa = ALSA.get_or_init(Alsa::load).as_ref().ok_or_else(|| Error::new("libasound is not installed"))?;
        extern "C" fn quiet(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}
        let mut pcm = null_mut();
        // SAFETY: the signatures are those of alsa/pcm.h and alsa/error.h, and `pcm` is used only once it is open.
        unsafe {
            (alsa.set_logger)(quiet);
            check((alsa.open)(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0))?;
            let (device, rate) = (Self { alsa, pcm }, Output::RATE);
            check((alsa.set_params)(pcm, FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, 2, rate, 1, LATENCY_MICROSECONDS))?;
            Ok(device)
        }
    }

    /// Waits until the device has taken every frame.
    fn write(&self, mut frames: &[[i16; 2]]) -> Result<()> {
        while !frames.is_empty() {
            // SAFETY: the device is open, and was set up for frames of this form.
            let written = unsafe { (self.alsa.write)(self.pcm, frames.as_ptr().cast(), frames.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(written) => frames = frames.get(written..).unwrap_or_default(),
                // SAFETY: the device is open.
                Err(_) => check(unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) })?,
            }
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}

fn check(status: c_int) -> Result<()> {
    if status < 0 { Err(std::io::Error::from_raw_os_error(-status).into()) } else { Ok(()) }
}

/// Plays until `running` says no or the device fails.
pub(super) fn play(output: &mut Output, running: &dyn Fn() -> bool) -> Result<()> {
    let device = Device::open()?;
    let mut block = [[0.0; 2]; BLOCK];
    while running() {
        let start = Instant::now();
        output.render(block.as_flattened_mut(), 2);
        device.write(&block.map(|frame| frame.map(|sample| ((sample * 32767.0) as i16).to_le())))?;
        // A real device sets the pace. ALSA's `null` takes all that it is given, and would use a whole core.
        std::thread::sleep((BLOCK_TIME / 4).saturating_sub(start.elapsed()));
    }
    Ok(())
}
