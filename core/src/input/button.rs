use serde::{Deserialize, Serialize};

use super::Pad;

/// Calls a macro with the name of every key, so that the enum and the platform's table share one list.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
            Space Enter Escape Tab Backspace Insert Delete Left Right Up Down PageUp PageDown Home End
            Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash RightBracket GraveAccent
            LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper
            CapsLock PrintScreen Pause Menu F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
            Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter
        }
    };
}
pub(crate) use with_keys;

macro_rules! key_enum {
    ($($key:ident)*) => {
        /// A key on the keyboard. `Kp` is the keypad.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Key {
            $(#[doc = concat!("The ", stringify!($key), " key.")] $key,)*
        }
    };
}
with_keys!(key_enum);

/// A button of the mouse. A notch of the wheel is a press and a release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum MouseButton {
    /// The main button, or a touch.
    Left,
    /// The other button.
    Right,
    /// The wheel, pressed.
    Middle,
    /// The wheel, turned away from the player.
    WheelUp,
    /// The wheel, turned towards the player.
    WheelDown,
}

/// Anything that an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Button {
    /// A key.
    Key(Key),
    /// A mouse button.
    Mouse(MouseButton),
    /// A button, or a direction of a stick, on any gamepad.
    Pad(Pad),
}

impl From<Pad> for Button {
    fn from(button: Pad) -> Self {
        Self::Pad(button)
    }
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
