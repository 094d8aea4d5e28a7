use std::cell::RefCell;

use proptest::prelude::*;
use thornwood::input::{Bindings, Button, DeviceEvent, Script};
use thornwood::prelude::*;
use thornwood::stack::MAX_CATCH_UP;

use crate::support::*;

thread_local! {
    static HEARD: RefCell<Vec<(u8, InputEvent)>> = RefCell::default();
}

/// Notes its events with its depth. `pause` pushes another, and `cancel` pops.
#[derive(Clone, Serialize, Deserialize)]
struct Listener(u8);

impl State for Listener {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        assert!(cx.input.events.is_empty(), "a hook outside a tick sees no input");
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        HEARD.with_borrow_mut(|heard| heard.extend(cx.input.events.iter().map(|event| (self.0, *event))));
        *cx.shared.get_mut()? = cx.input.direction();
        let pop = Next::pop().when(cx.input.pressed("cancel") && self.0 > 0);
        Ok(Next::push(Self(self.0 + 1)).when(cx.input.pressed("pause")).or(pop))
    }
}

fn listen() -> Runner {
    HEARD.take();
    app(&[]).shared("direction", Vec2::ZERO).start(Listener(0), 0).unwrap()
}

fn down(key: Key) -> DeviceEvent {
    DeviceEvent::Down(key.into())
}

fn up(key: Key) -> DeviceEvent {
    DeviceEvent::Up(key.into())
}

fn feed(runner: &mut Runner, events: &[DeviceEvent]) -> Vec<(u8, InputEvent)> {
    events.iter().for_each(|event| runner.controls.feed(*event));
    runner.step().unwrap();
    HEARD.take()
}

fn direction(runner: &Runner) -> Vec2 {
    *runner.game.shared().get().unwrap()
}

fn pressed(action: &str) -> InputEvent {
    InputEvent::Pressed(action.into())
}

fn released(action: &str) -> InputEvent {
    InputEvent::Released(action.into())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_press_reaches_one_tick_of_one_state(
        frames in prop::collection::vec(
            (prop::collection::vec(0..3_usize, 0..3), prop::sample::select(vec![0.0, 0.3, 1.0, 5.0, 40.0])),
            0..40,
        ),
    ) {
        let keys = [(Key::Space, "confirm"), (Key::P, "pause"), (Key::Escape, "cancel")];
        let (mut runner, mut expected) = (listen(), Vec::new());
        for (taps, ticks) in frames {
            for (key, action) in taps.into_iter().map(|index| keys[index]) {
                [down(key), down(key), up(key)].into_iter().for_each(|event| runner.controls.feed(event));
                expected.extend([pressed(action), released(action)]);
            }
            prop_assert!(runner.advance(ticks / 60.0) <= MAX_CATCH_UP);
        }
        runner.run(2).unwrap();
        prop_assert_eq!(HEARD.take().into_iter().map(|(_, event)| event).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn no_script_panics(text in "([0-9é-]{0,22} ?(tap|press|point|type|#|[a-z]{0,3}) ?(up|1e99|nan|[0-9 中]{0,5})\r?\n){0,4}") {
        if let Err(error) = Script::parse("moves.txt", &text, &Bindings::default()) {
            prop_assert!((1..=4).contains(&error.place().unwrap().line));
        }
    }
}

#[test]
fn ticks_keep_time_and_catch_up_is_capped() {
    let mut runner = listen();
    assert_eq!((0..1440).map(|_| runner.advance(1.0 / 144.0 + 1e-9)).sum::<u32>(), 600);
    assert_eq!([30.0, 0.0, -5.0, f64::NAN].map(|seconds| runner.advance(seconds)), [MAX_CATCH_UP, 0, 0, 0]);
}

#[test]
fn losing_focus_lets_go_of_everything() {
    let mut runner = listen();
    feed(&mut runner, &[down(Key::Right)]);
    assert_eq!(direction(&runner), Vec2::X);
    assert_eq!(feed(&mut runner, &[DeviceEvent::FocusLost]), [(0, released("right"))]);
    assert_eq!(direction(&runner), Vec2::ZERO);
}

#[test]
fn a_release_under_another_state_reaches_the_state_that_saw_the_press() {
    let mut runner = listen();
    feed(&mut runner, &[down(Key::Right), down(Key::P), up(Key::P)]);
    assert_eq!(feed(&mut runner, &[up(Key::Right)]), []);
    assert_eq!(feed(&mut runner, &[down(Key::Escape)]), [(1, pressed("cancel"))]);
    assert_eq!(feed(&mut runner, &[up(Key::Escape)]), [(0, released("right"))]);
    assert_eq!(direction(&runner), Vec2::ZERO);
}

#[test]
fn an_action_is_held_until_its_last_button_comes_up() {
    let mut runner = listen();
    assert_eq!(feed(&mut runner, &[down(Key::Right), down(Key::D), up(Key::Right)]), [(0, pressed("right"))]);
    assert_eq!(feed(&mut runner, &[up(Key::D)]), [(0, released("right"))]);
}

#[test]
fn rebinding_takes_effect_at_once_and_leaves_nothing_stuck() {
    let mut runner = listen();
    feed(&mut runner, &[down(Key::Right)]);
    runner.controls.bindings.rebind("right", [MouseButton::Middle]);
    assert_eq!(feed(&mut runner, &[up(Key::Right), down(Key::Right)]), [(0, released("right"))]);
    assert_eq!(feed(&mut runner, &[DeviceEvent::Down(Button::Mouse(MouseButton::Middle))]), [(0, pressed("right"))]);
}

#[test]
fn typed_text_keeps_its_order_and_drops_control_characters() {
    let heard = feed(&mut listen(), &['é', '\u{1b}', '林'].map(DeviceEvent::Typed));
    assert_eq!(heard, [(0, InputEvent::Typed('é')), (0, InputEvent::Typed('林'))]);
}

#[test]
fn the_pointer_reaches_rules_as_a_place_in_the_world() {
    fn note(cx: &mut Cx) -> Result<()> {
        *cx.shared.get_mut()? = cx.input.pointer.world;
        Ok(())
    }
    let mut runner =
        app(&[]).screen(200, 100).shared("pointer", Vec2::ZERO).system("note", note).start(Stage, 0).unwrap();
    edit(&mut runner, |cx| {
        let mut camera = cx.camera().unwrap();
        camera.zoom = 2.0;
        camera.look_at(vec2(500.0, 500.0));
    });
    feed(&mut runner, &[DeviceEvent::Moved(vec2(120.0, 40.0))]);
    assert_eq!(direction(&runner), vec2(510.0, 495.0));
}

#[test]
fn a_script_reads_the_same_however_it_is_typed_and_names_its_faults() {
    let parse = |text: &str| Script::parse("moves.txt", text, &Bindings::default());
    assert_eq!(
        parse("\r\n  9\tTAP  Confirm # go\r\n# note\r\n2 point 1 2.5\r\n"),
        parse("2 point 1 2.5\n9 tap confirm")
    );
    assert_eq!(parse("9 tap confirm").unwrap().ticks(), 10);
    assert_eq!(
        parse("\n3 tap confrim").unwrap_err().to_string(),
        "moves.txt:2: unknown action `confrim`\n  help: did you mean `confirm`?"
    );
}
