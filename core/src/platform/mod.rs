//! The edge of the program: the window and the GPU. Nothing else names miniquad.

mod gpu;
#[cfg(target_os = "linux")]
mod linux;
mod shader;
mod window;

pub use gpu::Gpu;
pub use window::{WindowApp, check_display, run_window};
