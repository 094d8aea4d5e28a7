use glam::Vec2;

use super::{Bindings, Button, Input, InputEvent, Intent};
use crate::Name;

/// Something that a device did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeviceEvent {
    /// A button went down. Repeats while it is held are ignored.
    Down(Button),
    /// A button that is held repeated. [`Controls`] makes this of a second `Down`.
    Repeated(Button),
    /// A button came up.
    Up(Button),
    /// A character was typed.
    Typed(char),
    /// The mouse moved to here, in virtual pixels.
    Moved(Vec2),
    /// The window lost focus, so no release will arrive.
    FocusLost,
}

impl DeviceEvent {
    /// The same, with a repeat counted as a press, as typing wants.
    pub fn as_press(self) -> Self {
        if let Self::Repeated(button) = self { Self::Down(button) } else { self }
    }

    /// The button, if one went down.
    pub fn button_down(self) -> Option<Button> {
        if let Self::Down(button) = self { Some(button) } else { None }
    }
}

/// Gathers what happens between ticks. Each event is handed out exactly once, however frames and ticks line up.
#[derive(Default)]
pub struct Controls {
    /// Which buttons drive which actions. It may be changed at any time.
    pub bindings: Bindings,
    /// What holds each action down. Releases go by this, so rebinding a held button leaves nothing stuck.
    grips: Vec<(Option<Button>, Name)>,
    down: Vec<Button>,
    pending: Input,
    /// What the devices have done since the last tick, and what they did before it.
    fed: Vec<DeviceEvent>,
    drained: Vec<DeviceEvent>,
}

impl Controls {
    /// Controls with nothing held.
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }

    /// Takes in an event from a device.
    pub fn feed(&mut self, event: DeviceEvent) {
        let event = match event {
            DeviceEvent::Down(button) if self.down.contains(&button) => DeviceEvent::Repeated(button),
            other => other,
        };
        self.down.retain(|&button| event != DeviceEvent::Up(button) && event != DeviceEvent::FocusLost);
        self.down.extend(event.button_down());
        // Of a run of moves, only the last matters.
        self.fed.pop_if(|last| matches!((*last, event), (DeviceEvent::Moved(_), DeviceEvent::Moved(_))));
        self.fed.push(event);
        match event {
            DeviceEvent::Down(button) => {
                for action in self.bindings.actions(button).collect::<Vec<_>>() {
                    self.grip(Some(button), action);
                }
            }
            DeviceEvent::Repeated(_) => {}
            DeviceEvent::Up(button) => self.let_go(|(holder, _)| holder == Some(button)),
            DeviceEvent::Typed(typed) if typed.is_control() => {}
            DeviceEvent::Typed(typed) => self.pending.events.push(InputEvent::Typed(typed)),
            DeviceEvent::Moved(at) => self.pending.pointer.screen = at,
            DeviceEvent::FocusLost => self.let_go(|(holder, _)| holder.is_some()),
        }
    }

    /// Holds an action down or lets it go with no button, as a script, a test or a bot does.
    pub fn set(&mut self, action: &str, down: bool) {
        let action = Name::new(action);
        if down { self.grip(None, action) } else { self.let_go(|grip| grip == (None, action)) }
    }

    /// Presses and releases an action.
    pub fn tap(&mut self, action: &str) {
        self.set(action, true);
        self.set(action, false);
    }

    /// Says outright what the player means, as a script, a test or a bot does.
    pub fn intend(&mut self, intent: Intent) {
        self.pending.intents.push(intent);
    }

    /// Whether nothing is held, and nothing has happened since the last tick.
    pub fn is_quiet(&self) -> bool {
        self.pending.is_quiet() && self.fed.is_empty()
    }

    /// What the devices did to make the input that was last drained.
    pub fn devices(&self) -> &[DeviceEvent] {
        &self.drained
    }

    /// Where the mouse is, in virtual pixels.
    pub fn pointer(&self) -> Vec2 {
        self.pending.pointer.screen
    }

    /// Moves all that has happened into `input`, for one tick. The caller works out the pointer's place in the world.
    pub fn drain_into(&mut self, input: &mut Input) {
        input.held.clone_from(&self.pending.held);
        input.pointer = self.pending.pointer;
        input.events.clear();
        input.events.append(&mut self.pending.events);
        input.intents.clear();
        input.intents.append(&mut self.pending.intents);
        self.drained.clear();
        self.drained.append(&mut self.fed);
    }

    fn grip(&mut self, holder: Option<Button>, action: Name) {
        if !self.grips.contains(&(holder, action)) {
            self.grips.push((holder, action));
        }
        if !self.pending.held.contains(&action) {
            self.pending.held.push(action);
            self.pending.events.push(InputEvent::Pressed(action));
        }
    }

    fn let_go(&mut self, released: impl Fn((Option<Button>, Name)) -> bool) {
        self.grips.retain(|&grip| !released(grip));
        let up = self.pending.held.extract_if(.., |action| self.grips.iter().all(|(_, held)| held != action));
        self.pending.events.extend(up.map(InputEvent::Released));
    }
}
