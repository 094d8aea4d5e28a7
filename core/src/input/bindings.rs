use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Button, Key, MouseButton, Pad};
use crate::Name;

/// Which buttons drive which named actions. A button may drive several.
///
/// | Action | Default buttons |
/// |---|---|
/// | `up`, `down`, `left`, `right` | the arrows, W, S, A, D, the d-pad and the left stick |
/// | `confirm` | Space, Enter, the pad's south button |
/// | `cancel` | Escape, the pad's east button |
/// | `pause` | P, the pad's Start |
/// | `previous_tab`, `next_tab` | Q, E, the pad's bumpers |
/// | `full_screen`, `screenshot` | F11; F10, Print Screen |
/// | `click`, `right_click` | the mouse's buttons |
/// | `scroll_up`, `scroll_down` | the wheel |
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Name, Vec<Button>>);

impl Bindings {
    /// Adds a button to an action.
    pub fn bind(&mut self, action: &str, button: impl Into<Button>) {
        let (buttons, button) = (self.0.entry(Name::new(action)).or_default(), button.into());
        if !buttons.contains(&button) {
            buttons.push(button);
        }
    }

    /// Replaces all of an action's buttons.
    pub fn rebind(&mut self, action: &str, buttons: impl IntoIterator<Item = impl Into<Button>>) {
        self.0.insert(Name::new(action), buttons.into_iter().map(Into::into).collect());
    }

    /// The buttons of an action.
    pub fn buttons(&self, action: &str) -> &[Button] {
        self.0.get(&Name::new(action)).map_or(&[], Vec::as_slice)
    }

    /// The actions that a button drives, in order of name.
    pub fn actions(&self, button: Button) -> impl Iterator<Item = Name> {
        self.iter().filter(move |(_, buttons)| buttons.contains(&button)).map(|(action, _)| action)
    }

    /// Every action with its buttons, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (Name, &[Button])> {
        self.0.iter().map(|(action, buttons)| (*action, buttons.as_slice()))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let mut bindings = Self(BTreeMap::new());
        bindings.rebind("up", [Key::Up, Key::W]);
        bindings.rebind("down", [Key::Down, Key::S]);
        bindings.rebind("left", [Key::Left, Key::A]);
        bindings.rebind("right", [Key::Right, Key::D]);
        bindings.rebind("confirm", [Key::Space, Key::Enter, Key::KpEnter]);
        bindings.bind("cancel", Key::Escape);
        bindings.bind("pause", Key::P);
        bindings.bind("previous_tab", Key::Q);
        bindings.bind("next_tab", Key::E);
        bindings.bind("full_screen", Key::F11);
        bindings.bind("screenshot", Key::F10);
        bindings.bind("screenshot", Key::PrintScreen);
        bindings.bind("click", MouseButton::Left);
        bindings.bind("right_click", MouseButton::Right);
        bindings.bind("scroll_up", MouseButton::WheelUp);
        bindings.bind("scroll_down", MouseButton::WheelDown);
        let pad: [(&str, &[Pad]); 9] = [
            ("up", &[Pad::Up, Pad::LeftStickUp]),
            ("down", &[Pad::Down, Pad::LeftStickDown]),
            ("left", &[Pad::Left, Pad::LeftStickLeft]),
            ("right", &[Pad::Right, Pad::LeftStickRight]),
            ("confirm", &[Pad::South]),
            ("cancel", &[Pad::East]),
            ("pause", &[Pad::Start]),
            ("previous_tab", &[Pad::LeftBumper]),
            ("next_tab", &[Pad::RightBumper]),
        ];
        for (action, buttons) in pad {
            buttons.iter().for_each(|&button| bindings.bind(action, button));
        }
        bindings
    }
}
