//! Gamepads drive the same actions as keys. These feed `Pads` by hand: no device is involved.

use thornwood_core::input::{Button, Controls, DeviceEvent, Input, Key, Pad, Pads};

const LEFT_X: [Pad; 2] = [Pad::LeftStickLeft, Pad::LeftStickRight];

fn tick(pads: &mut Pads, controls: &mut Controls) -> Input {
    pads.drain().for_each(|event| controls.feed(event));
    let mut input = Input::default();
    controls.drain_into(&mut input);
    input
}

#[test]
fn default_buttons_give_the_same_input_as_their_keys() {
    for (button, key) in [
        (Pad::Up, Key::Up),
        (Pad::Down, Key::Down),
        (Pad::Left, Key::Left),
        (Pad::Right, Key::Right),
        (Pad::LeftStickUp, Key::W),
        (Pad::LeftStickDown, Key::S),
        (Pad::LeftStickLeft, Key::A),
        (Pad::LeftStickRight, Key::D),
        (Pad::South, Key::Enter),
        (Pad::East, Key::Escape),
        (Pad::Start, Key::P),
    ] {
        let (mut pads, mut keyboard) = (Pads::default(), Controls::default());
        pads.button(0, button, true);
        keyboard.feed(DeviceEvent::Down(Button::Key(key)));
        let input = tick(&mut pads, &mut Controls::default());
        assert_ne!(input, Input::default());
        assert_eq!(input, tick(&mut pads, &mut keyboard), "{button:?}");
    }
}

#[test]
fn a_trembling_stick_presses_once_and_a_flick_changes_sides() {
    let (mut pads, right) = (Pads::default(), Button::Pad(Pad::LeftStickRight));
    [0.1, 0.45, 0.52, 0.48, 0.51, 0.4, 0.9].into_iter().for_each(|lean| pads.axis(0, LEFT_X, lean));
    assert_eq!(pads.drain().collect::<Vec<_>>(), [DeviceEvent::Down(right)]);
    pads.axis(0, LEFT_X, -1.0);
    assert_eq!(
        pads.drain().collect::<Vec<_>>(),
        [DeviceEvent::Down(Pad::LeftStickLeft.into()), DeviceEvent::Up(right)]
    );
}

#[test]
fn a_disconnect_releases_only_what_that_pad_held() {
    let (mut pads, mut controls) = (Pads::default(), Controls::default());
    pads.axis(0, LEFT_X, -1.0);
    pads.button(0, Pad::South, true);
    pads.button(1, Pad::South, true);
    assert!(tick(&mut pads, &mut controls).held("left"));
    pads.disconnect(0);
    let input = tick(&mut pads, &mut controls);
    assert!(!input.held("left") && input.held("confirm"));
    pads.disconnect(1);
    assert!(!tick(&mut pads, &mut controls).held("confirm"));
}
