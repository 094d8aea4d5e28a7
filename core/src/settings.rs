//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Name;
use crate::assets::Handle;
use crate::audio::Volumes;
use crate::input::Button;
use crate::text::Font;

/// What the player has chosen. It is kept in the profile: views read `view.settings`, and rules never see it.
///
/// The runner applies the volumes, language, font, full screen and bindings. The rest are for views to honour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// How loud each kind of sound is.
    pub volumes: Volumes,
    /// Letters revealed in a second. See [`Settings::letters_per_second`].
    pub text_speed: f32,
    /// Seconds to wait on a finished line before auto-advance moves on.
    pub auto_delay: f32,
    /// Whether skipping also passes text that has not been read.
    pub skip_unread: bool,
    /// Whether skipping goes on after a choice.
    pub skip_after_choices: bool,
    /// A tag such as `ja`, or `None` for the game's own. `view.strings.language()` is the one in use.
    pub language: Option<Name>,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The actions whose buttons differ from the game's.
    pub bindings: BTreeMap<Name, Vec<Button>>,
    /// What to multiply the size of text by: from [`Settings::SMALLEST_TEXT`] to [`Settings::LARGEST_TEXT`].
    pub text_size: f32,
    /// Plain, opaque colours that stand well apart.
    pub high_contrast: bool,
    /// The font to try first.
    pub font: FontChoice,
    /// No shaking, flashing or sliding.
    pub reduced_motion: bool,
}

/// Which font a player prefers. Letters that it lacks come from the game's fonts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FontChoice {
    /// The game's own.
    #[default]
    Game,
    /// An installed font with serifs.
    Serif,
    /// An installed font whose letters are all as wide.
    Monospace,
    /// A font among the game's files.
    File(Name),
}

impl FontChoice {
    /// The font, if it is one of the game's files.
    pub fn file(self) -> Option<Handle<Font>> {
        if let Self::File(file) = self { Some(Handle::new(file)) } else { None }
    }
}

impl Settings {
    /// The least `text_size`.
    pub const SMALLEST_TEXT: f32 = 0.8;
    /// The greatest `text_size`.
    pub const LARGEST_TEXT: f32 = 1.5;
    /// The least `text_speed`.
    pub const SLOWEST_TEXT: f32 = 10.0;
    /// The `text_speed` at which a line appears at once.
    pub const INSTANT_TEXT: f32 = 150.0;
    /// The greatest `auto_delay`.
    pub const LONGEST_DELAY: f32 = 8.0;

    /// What a new player starts with.
    pub const DEFAULT: Self = Self {
        volumes: Volumes::FULL,
        text_speed: 50.0,
        auto_delay: 2.0,
        skip_unread: false,
        skip_after_choices: false,
        language: None,
        full_screen: false,
        bindings: BTreeMap::new(),
        text_size: 1.0,
        high_contrast: false,
        font: FontChoice::Game,
        reduced_motion: false,
    };

    /// How fast a typewriter runs, or `None` if lines appear at once.
    pub fn letters_per_second(&self) -> Option<f32> {
        (self.text_speed < Self::INSTANT_TEXT).then_some(self.text_speed)
    }

    /// The same, with every number in its range. A profile is a file that anyone can edit.
    pub fn within_limits(mut self) -> Self {
        let Volumes { master, music, effects, voice } = &mut self.volumes;
        let others = [
            (&mut self.text_speed, Self::SLOWEST_TEXT, Self::INSTANT_TEXT),
            (&mut self.auto_delay, 0.0, Self::LONGEST_DELAY),
            (&mut self.text_size, Self::SMALLEST_TEXT, Self::LARGEST_TEXT),
        ];
        for (number, least, most) in [master, music, effects, voice].map(|v| (v, 0.0, 1.0)).into_iter().chain(others) {
            // Unlike `clamp`, this also replaces NaN.
            *number = number.min(most).max(least);
        }
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}
