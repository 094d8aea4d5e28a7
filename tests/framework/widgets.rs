//! Widgets, worked by mouse, keys and pad.

use thornwood::input::{Button, DeviceEvent, Input};
use thornwood::prelude::*;
use thornwood::ui::{Extent, List, Row, Slider, Stepper, Tabs, TextField, Toggle};

use crate::support::{app, edit};

/// Keeps what the rules were told: widgets pressed, and actions that no widget took.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Form {
    heard: Vec<String>,
    inputs: Vec<Input>,
}

impl State for Form {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        self.heard.extend(cx.activated_key().map(|key| key.to_string()));
        for event in &cx.input.events {
            if let InputEvent::Pressed(action) = event {
                self.heard.push(format!("action {action}"));
            }
        }
        self.inputs.push(cx.input.clone());
        Ok(Next::stay())
    }
}

fn showing_in(app: App, ui: Ui) -> Runner {
    let mut runner = app.start(Form::default(), 0).unwrap();
    edit(&mut runner, |cx| cx.show("form", ui)).unwrap();
    runner.step().unwrap();
    runner
}

fn showing(ui: Ui) -> Runner {
    showing_in(app(&[]), ui)
}

fn form() -> Ui {
    Ui::panel([
        Ui::toggle("music", "Music", false).autofocus(),
        Ui::slider("pace", "Pace", 0.0, 0.0..=10.0, 2.0),
        Ui::button("locked", "Locked").enabled(false),
        Ui::stepper("calling", "Calling", ["Ranger", "Smith", "Cook"], 0),
        Ui::tabs("pages", [("One", Ui::label("First")), ("Two", Ui::list("rows", ["a", "b", "c"]))]),
        Ui::row([Ui::button("back", "Back"), Ui::button("done", "Done")]),
    ])
}

fn values(runner: &Runner) -> (bool, f32, usize, usize, usize) {
    let world = runner.game.view().unwrap().world;
    (
        world.named::<Toggle>("music").unwrap().on,
        world.named::<Slider>("pace").unwrap().value,
        world.named::<Stepper>("calling").unwrap().selected,
        world.named::<Tabs>("pages").unwrap().selected,
        world.named::<List>("rows").unwrap().selected,
    )
}

fn heard(runner: &Runner) -> &[String] {
    &runner.game.state::<Form>().unwrap().heard
}

pub fn press<B: Into<Button> + Copy>(runner: &mut Runner, buttons: &[B]) {
    for &button in buttons {
        feed(runner, &[DeviceEvent::Down(button.into()), DeviceEvent::Up(button.into())]);
    }
}

fn feed(runner: &mut Runner, events: &[DeviceEvent]) {
    events.iter().for_each(|event| runner.controls.feed(*event));
    runner.step().unwrap();
}

fn focus(runner: &mut Runner) -> String {
    edit(runner, |cx| cx.focused()).unwrap_or_default().to_string()
}

/// Where a piece of a widget's text lies.
fn text_at(runner: &mut Runner, key: &str, text: &str) -> Vec2 {
    runner.widget(key).unwrap().texts.iter().find(|(shown, _)| shown == text).unwrap().1.center()
}

fn rows_shown(runner: &mut Runner, key: &str) -> Vec<String> {
    runner.widget(key).unwrap().texts.into_iter().map(|(text, _)| text).collect()
}

fn fill_in_by_mouse(runner: &mut Runner) {
    let left = MouseButton::Left.into();
    runner.click("music").unwrap();
    let number = text_at(runner, "pace", "0");
    let track = number - vec2(runner.widget("pace").unwrap().rect.size().x * 0.3, 0.0);
    feed(runner, &[DeviceEvent::Moved(track), DeviceEvent::Down(left)]);
    feed(runner, &[DeviceEvent::Moved(number + 500.0), DeviceEvent::Up(left)]);
    runner.click("locked").unwrap();
    let option = text_at(runner, "calling", "Ranger");
    runner.click_at(option - vec2(9.0, 0.0)).unwrap();
    for (key, text) in [("pages", "Two"), ("rows", "b"), ("done", "Done")] {
        let at = text_at(runner, key, text);
        runner.click_at(at).unwrap();
    }
}

#[test]
fn mouse_keys_and_pad_fill_in_a_form_alike() {
    let by_buttons = |[down, left, right, confirm]: [Button; 4]| {
        let mut runner = showing(form());
        press(&mut runner, &[confirm, down, right, right, right, right, right, right, down, left, down, right]);
        press(&mut runner, &[down, down, confirm, down, down, right, confirm]);
        runner
    };
    let keys = by_buttons([Key::Down, Key::A, Key::Right, Key::Enter].map(Button::from));
    let pad = by_buttons([Pad::Down, Pad::LeftStickLeft, Pad::Right, Pad::South].map(Button::from));
    let mut mouse = showing(form());
    fill_in_by_mouse(&mut mouse);
    for (runner, row) in [(keys, 2), (pad, 2), (mouse, 1)] {
        assert_eq!(values(&runner), (true, 10.0, 2, 1, row));
        assert_eq!(heard(&runner), ["music", "rows", "done"]);
    }
}

#[test]
fn a_replay_of_clicks_holds_under_another_screen_and_text_size() {
    let mut played = showing(form());
    fill_in_by_mouse(&mut played);
    let mut replayed = showing_in(app(&[]).pixel_screen(320, 180), form());
    replayed.change_settings(|settings| settings.text_size = 1.5).unwrap();
    played.game.state::<Form>().unwrap().inputs.iter().for_each(|input| replayed.game.tick(input).unwrap());
    assert_eq!((values(&replayed), heard(&replayed)), (values(&played), heard(&played)));
}

#[test]
fn a_layout_is_the_same_on_every_screen() {
    let place = |width, height| {
        let rect = showing_in(app(&[]).screen(width, height), form()).widget("done").unwrap().rect;
        [rect.min, rect.max].map(|corner| (corner * 720.0 / height as f32).round())
    };
    assert_eq!([place(320, 180), place(1920, 1080)], [place(1280, 720); 2]);
}

#[test]
fn a_press_counts_only_if_it_ends_where_it_began() {
    let (mut runner, left) = (showing(form()), MouseButton::Left.into());
    let [back, done] = ["back", "done"].map(|key| runner.widget(key).unwrap().rect.center());
    feed(&mut runner, &[DeviceEvent::Moved(back), DeviceEvent::Down(left)]);
    runner.step().unwrap();
    assert!(!runner.game.state::<Form>().unwrap().inputs.last().unwrap().held("click"), "the hold is swallowed too");
    feed(&mut runner, &[DeviceEvent::Moved(done), DeviceEvent::Up(left)]);
    runner.click_at(vec2(3.0, 3.0)).unwrap();
    assert_eq!(heard(&runner), ["action click"]);
}

#[test]
fn with_no_focus_confirm_is_the_games_and_a_hud_leaves_it_every_key() {
    let choices = || Ui::column([Ui::button("one", "One"), Ui::button("two", "Two")]);
    let mut runner = showing(choices());
    press(&mut runner, &[Key::Enter, Key::Up, Key::Enter]);
    edit(&mut runner, |cx| cx.dismiss("form"));
    runner.step().unwrap();
    edit(&mut runner, |cx| cx.show("form", choices())).unwrap();
    press(&mut runner, &[Key::Enter]);
    assert_eq!(heard(&runner), ["action confirm", "two", "action confirm"]);

    let mut runner = showing(choices().pointer_only());
    runner.click("one").unwrap();
    press(&mut runner, &[Key::Down, Key::Enter]);
    assert_eq!(heard(&runner), ["one", "action down", "action confirm"]);
}

#[test]
fn a_modal_widget_takes_all_input() {
    let mut runner = showing(form());
    edit(&mut runner, |cx| cx.show("ask", Ui::button("sure", "Sure?").autofocus().anchor(0.0, 0.0).modal())).unwrap();
    runner.click("done").unwrap();
    press(&mut runner, &[Key::Down, Key::Down, Key::Enter]);
    assert_eq!(heard(&runner), ["sure"]);
}

#[test]
fn intents_are_checked_and_values_kept_in_range() {
    let mut runner = showing(form());
    let wild =
        [Intent::set("pace", 99), Intent::set("pace", f64::NAN), Intent::set("calling", 3), Intent::set("music", "x")];
    wild.into_iter()
        .chain(["locked", "nothing"].map(Intent::activate))
        .for_each(|intent| runner.controls.intend(intent));
    runner.step().unwrap();
    assert_eq!((values(&runner), heard(&runner)), ((false, 10.0, 0, 0, 0), &[][..]));
}

#[test]
fn a_grid_is_walked_in_two_directions_and_a_held_key_repeats() {
    let mut runner = showing(Ui::grid(3, (0..8).map(|cell| Ui::button(&cell.to_string(), "x".repeat(cell + 1)))));
    let widths = ["0", "2", "7"].map(|key| runner.widget(key).unwrap().rect.size().x);
    assert!(widths.iter().all(|width| (width - widths[0]).abs() <= 1.0), "{widths:?}");
    let path = [Key::Down, Key::Right, Key::Down, Key::Right, Key::Right, Key::Down, Key::Down].map(|key| {
        press(&mut runner, &[key]);
        focus(&mut runner)
    });
    assert_eq!(path, ["0", "1", "4", "5", "5", "7", "1"]);
    runner.hold("down", 120).unwrap();
    assert_eq!(focus(&mut runner), "7", "a repeat does not wrap round");
}

#[test]
fn a_long_list_scrolls_every_way_and_shapes_only_what_shows() {
    let rows = (0..100_000).map(|row| Row::from(format!("Row {row}")));
    let mut runner = showing(Ui::list("rows", rows).autofocus());
    let rect = runner.widget("rows").unwrap().rect;
    runner.hold("down", 90).unwrap();
    let selected = runner.game.view().unwrap().world.named::<List>("rows").unwrap().selected;
    assert!(selected > 10 && rows_shown(&mut runner, "rows").last() == Some(&format!("Row {selected}")));
    feed(&mut runner, &[DeviceEvent::Moved(rect.center())]);
    press(&mut runner, &[MouseButton::WheelUp; 20]);
    assert_eq!(rows_shown(&mut runner, "rows")[0], "Row 0");
    runner.click_at(rect.max - 9.0).unwrap();
    assert_eq!(rows_shown(&mut runner, "rows").last().unwrap(), "Row 99999");
    press(&mut runner, &[Key::Up]);
    let selected = runner.game.view().unwrap().world.named::<List>("rows").unwrap().selected;
    assert_eq!(rows_shown(&mut runner, "rows")[0], format!("Row {selected}"));
    assert!(runner.painter.text_stats().shaped < 150 && heard(&runner).is_empty());
}

#[test]
fn a_scrolling_box_follows_the_focus_and_hides_what_is_outside_it() {
    let buttons = (0..30).map(|row| Ui::button(&format!("b{row}"), "Button"));
    let mut runner = showing(Ui::panel([Ui::column(buttons).scroll(), Ui::button("back", "Back")]));
    assert!(runner.click("b29").is_err() && runner.widgets().iter().all(|widget| !widget.overflows));
    for row in 0..30 {
        press(&mut runner, &[Key::Down]);
        let button = runner.widget(&format!("b{row}")).unwrap();
        assert!(button.focused && button.visible == button.rect, "{row}");
    }
    press(&mut runner, &[Key::Down]);
    assert_eq!(focus(&mut runner), "back");
}

#[test]
fn typing_edits_whole_letters_and_presses_no_actions() {
    let field = Ui::text_field("name", "Name", "").autofocus().change(|field: &mut TextField| field.limit = 8);
    let mut runner = showing(Ui::column([field, Ui::button("done", "Done")]));
    let text = |runner: &Runner| runner.game.view().unwrap().world.named::<TextField>("name").unwrap().value.clone();
    for (key, letter) in [(Key::S, 's'), (Key::Space, ' '), (Key::P, 'p')] {
        feed(&mut runner, &[DeviceEvent::Down(key.into()), DeviceEvent::Typed(letter), DeviceEvent::Up(key.into())]);
    }
    feed(&mut runner, &"e\u{301}<b>more".chars().map(DeviceEvent::Typed).collect::<Vec<_>>());
    assert_eq!(text(&runner), "s pe\u{301}<b>");
    press(&mut runner, &[Key::Left, Key::Left, Key::Left, Key::Backspace, Key::Home, Key::Delete, Key::Enter]);
    assert_eq!((text(&runner).as_str(), heard(&runner)), (" p<b>", &["name".to_owned()][..]));

    let mut runner = showing(Ui::text_field("name", "", "").autofocus());
    press(&mut runner, &[Pad::South, Pad::Right, Pad::Down, Pad::Right, Pad::Down, Pad::Right, Pad::Left, Pad::South]);
    assert_eq!((text(&runner).as_str(), heard(&runner)), ("Bb", &["name".to_owned()][..]));
}

#[test]
fn a_prefab_describes_widgets_that_are_saved_and_that_no_trigger_sees() {
    let prefab = r#"{ "panel": (), "children": [
        { "label": (text: (markup: "<b>Inn</b>"), role: Heading), "layout": (width: Em(12)) },
        { "name": "stay", "button": (text: (tr: "stay", args: {"n": 2, "who": "Ivy"})), "tooltip": "Zzz" },
        { "name": "rooms", "list": (rows: [(text: "Attic", detail: "3")]), "disabled": () },
        { "image": (image: "strip.png", frame: 1) },
    ] }"#;
    let files = [("inn.ron", prefab), ("strings/en.ftl", "stay = { $who } stays { $n } nights")];
    let mut runner = app(&files).start(crate::support::Stage, 0).unwrap();
    edit(&mut runner, |cx| cx.spawn("inn")).unwrap();
    crate::support::spawn(
        &mut runner,
        (
            Position::default(),
            thornwood::data::from_ron::<Trigger>("(size: Cells(9, 9))", &Default::default()).unwrap(),
        ),
    );
    assert!(crate::support::step(&mut runner).triggers.is_empty());
    let before = runner.widgets();
    assert_eq!(rows_shown(&mut runner, "stay"), ["Ivy stays 2 nights"]);
    runner.save("inn").and_then(|()| runner.load("inn")).unwrap();
    assert_eq!((runner.widgets(), runner.game.assets().take_errors()), (before, Vec::new()));
}

#[test]
fn mistakes_are_reported_and_overflow_is_noticed() {
    let errors = |files: &[(&str, &str)], ui| {
        let runner = showing_in(app(files), ui);
        runner.game.assets().take_errors().iter().map(Error::to_string).collect::<String>()
    };
    assert!(errors(&[], Ui::label(tr("nowhere"))).contains("unknown string `nowhere`"));
    assert!(errors(&[], Ui::column([Ui::new(Toggle::default())])).contains("has no name"));
    assert!(errors(&[("theme.ron", "(\n acent: \"#ffffff\")")], form()).starts_with("theme.ron:2"));
    assert!(errors(&[("theme.ron", "(text_size: 0)")], form()).contains("from 4 to 400"));
    let cramped = Ui::label("Far too many words for so small a box").width(Extent::Em(4.0)).height(30.0);
    assert!(showing(cramped).widget("form").unwrap().overflows);
}

#[test]
#[ignore = "needs GL"]
fn the_focus_wears_the_themes_accent_and_a_tooltip_follows_it() {
    let theme = r##"(accent: "#ff00ff", panel_skin: (image: "green.png", border: 2))"##;
    let ui = Ui::panel([Ui::button("one", "One").autofocus(), Ui::button("two", "Two").tooltip("The second")]);
    let mut runner = showing_in(app(&[("theme.ron", theme)]), ui);
    let [one, two, panel] = ["one", "two", "form"].map(|key| runner.widget(key).unwrap().rect);
    let look = |runner: &mut Runner| {
        let picture = runner.picture(uvec2(1280, 720)).unwrap();
        let points = [one.min, two.min, panel.min, vec2(0.0, two.max.y + 12.0)];
        points.map(|point| picture[(640, point.y as u32 + 1)].to_array())
    };
    let (accent, green) = ([255, 0, 255, 255], [0, 255, 0, 255]);
    let before = look(&mut runner);
    assert!(before[0] == accent && before[1] != accent && before[2..] == [green; 2], "{before:?}");
    press(&mut runner, &[Key::Down]);
    runner.run(40).unwrap();
    let after = look(&mut runner);
    assert!(after[0] != accent && after[1] == accent && after[3] != green, "{after:?}");
}
