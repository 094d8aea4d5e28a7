//! Gamepads as buttons.

use serde::{Deserialize, Serialize};

use super::{Button, DeviceEvent};

/// How far a stick must lean to count as a press, and how far back it must come to count as a release. The gap keeps
/// a trembling thumb from pressing again and again.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.35;

/// A button of a gamepad, or a direction of one of its sticks. Face buttons are named by where they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Pad {
    /// The bottom face button: A on an Xbox pad.
    South,
    /// The right face button: B on an Xbox pad.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// The upper button on the left shoulder.
    LeftBumper,
    /// The upper button on the right shoulder.
    RightBumper,
    /// The lower button on the left shoulder.
    LeftTrigger,
    /// The lower button on the right shoulder.
    RightTrigger,
    /// Start, Menu or Options.
    Start,
    /// Select, Back or View.
    Select,
    /// The left stick, pressed in.
    LeftStick,
    /// The left stick, leant up.
    LeftStickUp,
    /// The left stick, leant down.
    LeftStickDown,
    /// The left stick, leant left.
    LeftStickLeft,
    /// The left stick, leant right.
    LeftStickRight,
    /// The right stick, pressed in.
    RightStick,
    /// The right stick, leant up.
    RightStickUp,
    /// The right stick, leant down.
    RightStickDown,
    /// The right stick, leant left.
    RightStickLeft,
    /// The right stick, leant right.
    RightStickRight,
}

/// Joins any number of gamepads into one: a button is down while any of them holds it.
#[derive(Default)]
pub struct Pads {
    /// Each pad's number, with a button that it holds.
    held: Vec<(usize, Pad)>,
    events: Vec<DeviceEvent>,
}

impl Pads {
    /// A button of pad number `pad` went down or up.
    pub fn button(&mut self, pad: usize, button: Pad, down: bool) {
        let is_down = |held: &[(usize, Pad)]| held.iter().any(|(_, held)| *held == button);
        let was_down = is_down(&self.held);
        self.held.retain(|&held| held != (pad, button));
        self.held.extend(down.then_some((pad, button)));
        if is_down(&self.held) != was_down {
            self.events.push(if down { DeviceEvent::Down } else { DeviceEvent::Up }(Button::Pad(button)));
        }
    }

    /// A stick moved along one axis, to between -1 (`negative`) and 1 (`positive`).
    pub fn axis(&mut self, pad: usize, [negative, positive]: [Pad; 2], value: f32) {
        for (direction, lean) in [(negative, -value), (positive, value)] {
            let needed = if self.held.contains(&(pad, direction)) { RELEASE } else { PRESS };
            self.button(pad, direction, lean >= needed);
        }
    }

    /// A pad is gone, so all that it held comes up.
    pub fn disconnect(&mut self, pad: usize) {
        while let Some(&(_, button)) = self.held.iter().find(|(holder, _)| *holder == pad) {
            self.button(pad, button, false);
        }
    }

    /// Hands out what has changed, for [`Controls::feed`](super::Controls::feed).
    pub fn drain(&mut self) -> impl Iterator<Item = DeviceEvent> {
        self.events.drain(..)
    }
}
