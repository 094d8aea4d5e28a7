//! The page of controls.

use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Alignment, Extent, Text, Ui, tr};
use thornwood_core::Name;
use thornwood_core::ecs::{Senses, View};
use thornwood_core::input::{Bindings, Button, Key, Pad};
use thornwood_core::settings::Settings;

/// These lead the list. The rest follow by name.
const FIRST: [&str; 7] = ["up", "down", "left", "right", "confirm", "cancel", "pause"];
/// These are the mouse itself.
const FIXED: [&str; 4] = ["click", "right_click", "scroll_up", "scroll_down"];

/// Each action is bound on each of these apart. What the mouse does is left alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Device {
    Keyboard,
    Pad,
}

const DEVICES: [Device; 2] = [Device::Keyboard, Device::Pad];

impl Device {
    fn has(self, button: &Button) -> bool {
        matches!((self, button), (Self::Keyboard, Button::Key(_)) | (Self::Pad, Button::Pad(_)))
    }

    /// The key of the widget that rebinds an action on this device.
    pub fn key(self, action: Name) -> String {
        format!("{} {action}", if self == Self::Pad { "pad" } else { "keys" })
    }
}

/// One line of the page.
#[derive(Serialize, Deserialize)]
pub(crate) struct Action {
    name: Name,
    text: Text,
    buttons: Vec<Button>,
}

pub(crate) fn actions(view: &View, bindings: &Bindings) -> Vec<Action> {
    let describe = |(name, buttons): (Name, &[Button])| {
        let (id, mut words) = (format!("action-{name}"), name.replace('_', " "));
        words.get_mut(..1).map(str::make_ascii_uppercase);
        Action { name, text: if view.strings.has(&id) { tr(&id) } else { words.into() }, buttons: buttons.to_vec() }
    };
    let mut actions: Vec<Action> =
        bindings.iter().filter(|(name, _)| !FIXED.contains(&name.as_str())).map(describe).collect();
    actions.sort_by_key(|action| FIRST.iter().position(|first| action.name == *first).unwrap_or(FIRST.len()));
    actions
}

/// What is printed on a key, or on an Xbox pad.
fn name_of(button: Button) -> String {
    let name = match button {
        Button::Key(key) => format!("{key:?}").replace("Key", "").replace("Kp", "Num").replace("Control", "Ctrl"),
        Button::Pad(pad @ (Pad::Up | Pad::Down | Pad::Left | Pad::Right)) => format!("D-pad{pad:?}"),
        Button::Pad(Pad::South) => "A".to_owned(),
        Button::Pad(Pad::East) => "B".to_owned(),
        Button::Pad(Pad::West) => "X".to_owned(),
        Button::Pad(Pad::North) => "Y".to_owned(),
        Button::Pad(pad) => format!("{pad:?}"),
        Button::Mouse(mouse) => format!("{mouse:?}"),
    };
    let spaced =
        |(at, letter): (usize, char)| (at > 0 && letter.is_uppercase()).then_some(' ').into_iter().chain([letter]);
    name.char_indices().flat_map(spaced).collect()
}

pub(crate) fn rows(actions: &[Action]) -> Vec<Ui> {
    let line = |first: Ui, cells: [Ui; 2]| {
        let cells = cells.map(|cell| cell.width(Extent::Percent(30.0)));
        Ui::row([first.padding(18.0, 0.0).grow()]).children(cells).layout(|row| row.align = Alignment::Center)
    };
    let row = |action: &Action| {
        let cell = |device: Device| {
            let bound = action.buttons.iter().filter(|button| device.has(button)).map(|button| name_of(*button));
            let names = bound.take(if device == Device::Pad { 1 } else { 2 }).collect::<Vec<_>>().join(", ");
            Ui::button(&device.key(action.name), if names.is_empty() { "–".to_owned() } else { names })
        };
        line(Ui::label(action.text.clone()), DEVICES.map(cell))
    };
    let head = line(Ui::column([]), ["controls-keyboard", "controls-pad"].map(|id| Ui::note(tr(id)).centered()));
    [head].into_iter().chain(actions.iter().map(row)).collect()
}

/// The action and the device whose widget has this key, and the prompt to show for them.
pub(crate) fn prompt(actions: &[Action], key: &str) -> Option<((Name, Device), Ui)> {
    let mut cells = actions.iter().flat_map(|action| DEVICES.map(|device| (action, device)));
    let (action, device) = cells.find(|(action, device)| device.key(action.name) == key)?;
    let [ask, way_out] = ["", "-cancel"]
        .map(|part| tr(&format!("controls-press-{}{part}", if device == Device::Pad { "pad" } else { "key" })));
    let lines = [Ui::heading(action.text.clone()), Ui::label(ask), Ui::note(way_out)].map(Ui::centered);
    Some(((action.name, device), Ui::panel(lines).width(Extent::Em(22.0)).modal()))
}

/// Binds the first button that goes down, if it is on `device`. Returns whether the wait is over.
pub(crate) fn capture(senses: &mut Senses, action: Name, device: Device) -> bool {
    let Some(button) = senses.devices.iter().find_map(|event| event.button_down()) else { return false };
    let backs_out = button == Key::Escape.into() && action != "cancel";
    if device.has(&button) && !backs_out {
        rebind(senses.settings, senses.bindings, action, device, button);
    }
    true
}

/// Another action gives the button up. One that would be left with none takes this one's old button instead.
fn rebind(settings: &mut Settings, bindings: &Bindings, action: Name, device: Device, button: Button) {
    let (old, mut kept): (Vec<Button>, Vec<Button>) = bindings.buttons(&action).iter().partition(|old| device.has(old));
    for other in bindings.actions(button).filter(|_| !old.contains(&button)) {
        let mut buttons: Vec<Button> = bindings.buttons(&other).iter().copied().filter(|own| *own != button).collect();
        if !buttons.iter().any(|own| device.has(own)) {
            // With nothing to swap it keeps the button, or the player could be locked out of this very menu.
            buttons.push(old.first().copied().unwrap_or(button));
        }
        settings.bindings.insert(other, buttons);
    }
    kept.push(button);
    settings.bindings.insert(action, kept);
}
