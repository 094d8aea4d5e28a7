//! One player's input for one tick, in the fixed size that ggrs needs.

use std::collections::VecDeque;

use bincode::Options;
use serde::{Deserialize, Serialize};
use thornwood_core::glam::Vec2;
use thornwood_core::input::{Input, InputEvent, Intent, Pointer};
use thornwood_core::{Error, Name, Result};

/// How many actions fit the masks.
pub(crate) const MAX_ACTIONS: usize = 64;
/// How many bytes of intents and typed text travel in one tick. The rest follows in the next.
const ROOM: usize = 128;
/// The size of encoded [`Buttons`].
pub(crate) const SIZE: usize = 3 * 8 + 4 * 4 + ROOM;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Buttons {
    /// One bit for each action, in order of name.
    held: u64,
    pressed: u64,
    released: u64,
    /// On the screen and in the world, in whole pixels.
    pointer: [[i32; 2]; 2],
    /// Encoded `Option<Extra>`s, up to a `None`. serde stops at arrays of 32.
    extras: [[u8; 32]; ROOM / 32],
}

/// What has no bit of its own.
#[derive(Serialize, Deserialize)]
enum Extra {
    Event(InputEvent),
    Intent(Intent),
}

fn codec() -> impl Options {
    bincode::options().with_limit(ROOM as u64)
}

/// Guesses that a player goes on holding what they held, and does nothing new.
pub(crate) struct KeepsHolding;

impl ggrs::InputPredictor<Buttons> for KeepsHolding {
    fn predict(previous: Buttons) -> Buttons {
        Buttons { held: previous.held, pointer: previous.pointer, ..Buttons::default() }
    }
}

/// Gathers the local player's input, so that nothing is lost while the match waits for the others.
#[derive(Default)]
pub(crate) struct Outbox {
    next: Buttons,
    extras: VecDeque<Vec<u8>>,
}

impl Outbox {
    pub fn gather(&mut self, input: &Input, actions: &[Name]) -> Result<()> {
        let bit = |action: &Name| actions.iter().position(|known| known == action).map(|index| 1_u64 << index);
        self.next.held = input.held.iter().filter_map(bit).fold(0, |held, bit| held | bit);
        self.next.pointer = [input.pointer.screen, input.pointer.world].map(|point| point.floor().as_ivec2().into());
        let mut extras = Vec::new();
        for event in &input.events {
            match event {
                InputEvent::Pressed(action) if let Some(bit) = bit(action) => self.next.pressed |= bit,
                InputEvent::Released(action) if let Some(bit) = bit(action) => self.next.released |= bit,
                _ => extras.push(Extra::Event(*event)),
            }
        }
        let extras = extras.into_iter().chain(input.intents.iter().cloned().map(Extra::Intent));
        let too_large =
            |_| Error::new(format!("an intent of more than {ROOM} bytes cannot be sent to the other players"));
        let queue =
            |extra| codec().serialize(&Some(extra)).map(|bytes| self.extras.push_back(bytes)).map_err(too_large);
        extras.map(queue).fold(Ok(()), Result::and)
    }

    pub fn take(&mut self) -> Buttons {
        let mut buttons = self.next;
        (self.next.pressed, self.next.released) = (0, 0);
        let mut room = buttons.extras.as_flattened_mut();
        while let Some(bytes) = self.extras.pop_front_if(|bytes| bytes.len() <= room.len()) {
            room.split_off_mut(..bytes.len()).into_iter().for_each(|part| part.copy_from_slice(&bytes));
        }
        buttons
    }
}

impl Buttons {
    /// Any bytes make some input, and the same one for every peer.
    pub fn to_input(self, actions: &[Name]) -> Input {
        let [screen, world] = self.pointer.map(|[x, y]| Vec2::new(x as f32, y as f32));
        let mut input = Input { pointer: Pointer { screen, world }, ..Input::default() };
        for (index, &action) in actions.iter().enumerate() {
            let [held, pressed, released] = [self.held, self.pressed, self.released].map(|mask| mask >> index & 1 == 1);
            let mut edges =
                [pressed.then_some(InputEvent::Pressed(action)), released.then_some(InputEvent::Released(action))];
            if held {
                input.held.push(action);
                edges.reverse();
            }
            input.events.extend(edges.into_iter().flatten());
        }
        let mut bytes = self.extras.as_flattened();
        while let Ok(Some(extra)) = codec().deserialize_from(&mut bytes) {
            match extra {
                Extra::Event(event) => input.events.push(event),
                Extra::Intent(intent) => input.intents.push(intent),
            }
        }
        input
    }
}
