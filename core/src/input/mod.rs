//! From keys, the mouse and gamepads to named actions.
//!
//! [`DeviceEvent`]s go into [`Controls`], and one [`Input`] comes out per tick.

mod bindings;
mod button;
mod controls;
mod intent;
mod pad;
mod script;
mod seats;
mod tick;

pub use bindings::Bindings;
pub(crate) use button::with_keys;
pub use button::{Button, Key, MouseButton};
pub use controls::{Controls, DeviceEvent};
pub use intent::{Intent, Value, What};
pub use pad::{Pad, Pads};
pub use script::Script;
pub use tick::{Input, InputEvent, Pointer};
