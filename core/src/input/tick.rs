use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Intent;
use crate::Name;

/// All that comes from outside in one tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// In a match, each player's own input, or `None` for one who has left. The other fields then join them all.
    #[serde(default)]
    pub seats: Vec<Option<Input>>,
    /// The actions that are down at the end of the tick.
    pub held: Vec<Name>,
    /// What happened since the last tick, in order.
    pub events: Vec<InputEvent>,
    /// Where the mouse is.
    pub pointer: Pointer,
    /// What the player meant, in order, as the view worked it out.
    #[serde(default)]
    pub intents: Vec<Intent>,
}

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum InputEvent {
    /// An action went down.
    Pressed(Name),
    /// An action came up.
    Released(Name),
    /// A character was typed. Control characters never are.
    Typed(char),
}

/// The position of the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    /// In virtual pixels from the top left of the screen.
    pub screen: Vec2,
    /// In the world, as seen through its camera.
    pub world: Vec2,
}

impl Input {
    /// Whether the action went down in this tick.
    pub fn pressed(&self, action: &str) -> bool {
        self.events.iter().any(|event| matches!(event, InputEvent::Pressed(name) if *name == action))
    }

    /// Whether the action came up in this tick.
    pub fn released(&self, action: &str) -> bool {
        self.events.iter().any(|event| matches!(event, InputEvent::Released(name) if *name == action))
    }

    /// Whether the action was down in this tick. A tap shorter than a tick counts.
    pub fn held(&self, action: &str) -> bool {
        self.held.iter().any(|name| *name == action) || self.pressed(action)
    }

    /// The direction of `left`, `right`, `up` and `down`: of length 1, or zero.
    pub fn direction(&self) -> Vec2 {
        let axis = |less: &str, more: &str| f32::from(self.held(more)) - f32::from(self.held(less));
        vec2(axis("left", "right"), axis("up", "down")).normalize_or_zero()
    }

    /// The characters typed in this tick.
    pub fn typed(&self) -> impl Iterator<Item = char> {
        self.events.iter().filter_map(|event| if let InputEvent::Typed(typed) = event { Some(*typed) } else { None })
    }

    /// Makes it as if the action had not been pressed or held in this tick.
    pub fn swallow(&mut self, action: &str) {
        self.held.retain(|name| *name != action);
        self.events.retain(|event| !matches!(event, InputEvent::Pressed(name) if *name == action));
    }

    /// Whether nothing is held, and nothing happened.
    pub fn is_quiet(&self) -> bool {
        self.held.is_empty() && self.events.is_empty() && self.intents.is_empty()
    }

    /// Becomes `input` as one state should see it, given the actions that the state last saw `down`.
    ///
    /// A state that was covered while an action came up gets its release now, and it gets no release without a press.
    pub fn filter_from(&mut self, input: &Input, down: &mut Vec<Name>) {
        self.seats.clone_from(&input.seats);
        self.held.clone_from(&input.held);
        self.pointer = input.pointer;
        self.intents.clone_from(&input.intents);
        self.events.clear();
        let was_down_before = |action: Name| {
            let first = input.events.iter().find_map(|event| match *event {
                InputEvent::Pressed(name) if name == action => Some(false),
                InputEvent::Released(name) if name == action => Some(true),
                _ => None,
            });
            first.unwrap_or(input.held.contains(&action))
        };
        self.events.extend(down.extract_if(.., |action| !was_down_before(*action)).map(InputEvent::Released));
        for &event in &input.events {
            match event {
                InputEvent::Pressed(action) if !down.contains(&action) => down.push(action),
                InputEvent::Released(action) if down.contains(&action) => down.retain(|name| *name != action),
                InputEvent::Released(_) => continue,
                _ => {}
            }
            self.events.push(event);
        }
    }
}
