//! Reads gamepads through gilrs.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::input::{DeviceEvent, Pad, Pads};

pub(super) struct Gamepads {
    gilrs: Option<Gilrs>,
    pads: Pads,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: Gilrs::new().map_err(|error| log::debug!("no gamepads: {error}")).ok(), pads: Pads::default() }
    }

    /// What the pads have done since the last call.
    pub fn poll(&mut self) -> impl Iterator<Item = DeviceEvent> {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            match event.event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    let down = matches!(event.event, EventType::ButtonPressed(..));
                    button_of(button).into_iter().for_each(|button| self.pads.button(pad, button, down));
                }
                EventType::AxisChanged(axis, value, _) => {
                    ends_of(axis).into_iter().for_each(|ends| self.pads.axis(pad, ends, value));
                }
                EventType::Disconnected => self.pads.disconnect(pad),
                _ => {}
            }
        }
        self.pads.drain()
    }
}

fn button_of(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Start => Pad::Start,
        Button::Select => Pad::Select,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

/// The negative and positive ends. In gilrs up is positive, and its default filters turn d-pad axes into buttons.
fn ends_of(axis: Axis) -> Option<[Pad; 2]> {
    Some(match axis {
        Axis::LeftStickX => [Pad::LeftStickLeft, Pad::LeftStickRight],
        Axis::LeftStickY => [Pad::LeftStickDown, Pad::LeftStickUp],
        Axis::RightStickX => [Pad::RightStickLeft, Pad::RightStickRight],
        Axis::RightStickY => [Pad::RightStickDown, Pad::RightStickUp],
        _ => return None,
    })
}
