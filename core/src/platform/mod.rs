//! The edge of the program: the window, the GPU, sound, gamepads and installed fonts. Nothing else names miniquad.

mod fonts;
#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
mod gamepads;
mod gpu;
#[cfg(target_os = "linux")]
mod linux;
mod pace;
mod shader;
#[cfg(feature = "audio")]
mod speaker;
mod window;

pub(crate) use fonts::system_font_files;
pub use gpu::Gpu;
#[cfg(feature = "audio")]
pub(crate) use speaker::Speaker;
pub use window::{WindowApp, check_display, run_window, set_full_screen};
