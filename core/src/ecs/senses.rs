use glam::Vec2;

use super::{Scratch, View};
use crate::audio::Mixer;
use crate::draw::Painter;
use crate::input::{Bindings, DeviceEvent, Input};
use crate::settings::Settings;
use crate::text::{TextLayout, TextRef, TextStyle};

/// What a state's view has to work with just before a tick, to turn what the player did into what they meant.
///
/// Only `input` reaches the rules, and a replay holds it as it is left here. The profile is `view.profile()`.
pub struct Senses<'a> {
    /// The input of the coming tick. Add intents to it, and [swallow](Senses::swallow) what they replace.
    pub input: &'a mut Input,
    /// What `draw` finds in `canvas.memory`.
    pub memory: &'a mut Scratch,
    /// The player's settings. A change is applied before the tick, and kept in the profile.
    pub settings: &'a mut Settings,
    /// What lays text out.
    pub painter: &'a mut Painter,
    /// What plays the sound, if anything does.
    pub mixer: Option<&'a Mixer>,
    /// What the devices did since the last tick, with a held key's repeats: for editing text and rebinding.
    pub devices: &'a [DeviceEvent],
    /// Which buttons drive which actions.
    pub bindings: &'a Bindings,
    /// Seconds since the last tick: one tick's length, or more after idling.
    pub elapsed: f32,
    /// What has been asked of the runner.
    pub wishes: Wishes,
}

/// What a view asks of the runner through [`Senses`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    /// Ticks and drawing may stop.
    pub idle: bool,
    /// But for no more seconds than this.
    pub wake_in: Option<f32>,
    /// Save a picture of the screen.
    pub screenshot: bool,
}

impl Senses<'_> {
    /// The size of the virtual screen.
    pub fn size(&self) -> Vec2 {
        self.painter.screen().size.as_vec2()
    }

    /// Lays text out exactly as `Canvas::layout` does.
    pub fn layout<'t>(&mut self, view: &View, text: impl Into<TextRef<'t>>, style: &TextStyle) -> TextLayout {
        self.painter.layout(view.assets, text, style)
    }

    /// Whether a line is being spoken.
    pub fn is_speaking(&self) -> bool {
        self.mixer.is_some_and(Mixer::is_speaking)
    }

    /// Hides this tick's press of `action` from the rules, with every other action that the same button pressed.
    pub fn swallow(&mut self, action: &str) {
        self.input.swallow(action);
        let down = self.devices.iter().filter_map(|event| event.button_down());
        for button in down.filter(|button| self.bindings.buttons(action).contains(button)) {
            self.bindings.actions(button).for_each(|twin| self.input.swallow(&twin));
        }
    }

    /// Says that nothing will change until the player acts, so ticks and drawing may stop after this one.
    ///
    /// They start again on input, a reload, a loaded asset, the end of a spoken line, or at [`Senses::wake_in`].
    pub fn idle(&mut self) {
        self.wishes.idle = true;
    }

    /// Ends any idling after this many seconds. The soonest call counts, and 0 prevents idling.
    pub fn wake_in(&mut self, seconds: f32) {
        self.wishes.wake_in = Some(self.wishes.wake_in.map_or(seconds, |sooner| sooner.min(seconds)));
    }

    /// Saves a picture of the screen beside the saves.
    pub fn screenshot(&mut self) {
        self.wishes.screenshot = true;
    }
}
