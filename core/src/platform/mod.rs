//! The edge of the program: the window and the GPU. Nothing else names miniquad.

mod fonts;
mod gpu;
#[cfg(target_os = "linux")]
mod linux;
mod shader;
mod window;

pub(crate) use fonts::system_font_files;
pub use gpu::Gpu;
pub use window::{WindowApp, check_display, run_window};
