//! The edge of the program: the window, the GPU, sound, gamepads, installed fonts and the web page.
//! Nothing else names miniquad.

mod fonts;
#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
mod gamepads;
mod gpu;
#[cfg(not(target_family = "wasm"))]
mod host;
#[cfg(target_os = "linux")]
mod linux;
mod pace;
mod shader;
#[cfg(feature = "audio")]
mod speaker;
#[cfg(target_family = "wasm")]
pub mod web;
mod window;

pub(crate) use fonts::system_font_files;
pub use gpu::Gpu;
#[cfg(not(target_family = "wasm"))]
pub use host::{arguments, mute_print, print, print_error, since_1970};
#[cfg(feature = "audio")]
pub(crate) use speaker::Speaker;
#[cfg(target_family = "wasm")]
pub use web::{arguments, print, print_error, since_1970};
pub use window::{WindowApp, check_display, run_window, set_full_screen};
