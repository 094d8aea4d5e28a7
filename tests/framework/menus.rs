//! The ready-made menus, as a player goes through them.

use thornwood::input::{Button, DeviceEvent};
use thornwood::menus::{Confirm, Title};
use thornwood::prelude::*;
use thornwood::settings::FontChoice;

use crate::widgets::press;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Coins(u32);

/// `confirm` earns a coin.
#[derive(Clone, Serialize, Deserialize)]
struct Mine;

impl State for Mine {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        cx.shared.get_mut::<Coins>()?.0 += u32::from(cx.input.pressed("confirm"));
        Ok(Next::push_named("pause", "()").when(cx.input.pressed("pause")))
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        canvas.gradient(canvas.visible(), Color::hex(0x5fa8d8), Color::hex(0x3f8f4a));
        canvas.circle(canvas.size() * vec2(0.8, 0.25), canvas.size().y * 0.12, Color::hex(0xffe9a0));
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Gallery;

impl State for Gallery {}

pub fn app(storage: &Storage) -> App {
    let mut menus = Menus::new("mine").subtitle("A tale of picks and lanterns").title_entry("Gallery", "gallery");
    menus.save_label = Some(|cx| format!("{} coins", cx.shared.get::<Coins>().map_or(0, |coins| coins.0)));
    let app =
        App::new("The Deep Seam").files(Files::in_memory::<Vec<u8>>([("none", Vec::new())])).storage(storage.clone());
    let menus = menus.pause_entry("Gallery", "gallery").credit("Digging", "The first shift\nThe second shift");
    app.shared("coins", Coins(0)).state::<Mine>("mine").state::<Gallery>("gallery").menus(menus)
}

pub fn at_title(app: App) -> Runner {
    let mut runner = app.start(Title, 0).unwrap();
    runner.run(2).unwrap();
    runner
}

/// Clicks each widget in turn.
pub fn click(runner: &mut Runner, keys: &[&str]) {
    for key in keys {
        runner.click(key).and_then(|()| runner.run(3)).unwrap();
    }
}

pub fn tap(runner: &mut Runner, actions: &[&str]) {
    for action in actions {
        runner.tap(action).and_then(|()| runner.run(3)).unwrap();
    }
}

/// Presses buttons at the pace of a quick player.
fn play<B: Into<Button> + Copy>(runner: &mut Runner, buttons: &[B]) {
    for &button in buttons {
        press(runner, &[button]);
        runner.run(3).unwrap();
    }
}

fn states(runner: &Runner) -> String {
    runner.game.states().map(Name::as_str).collect::<Vec<_>>().join(" ")
}

fn coins(runner: &Runner) -> u32 {
    runner.game.shared().get::<Coins>().unwrap().0
}

fn saves(runner: &Runner) -> Vec<String> {
    runner.game.slots().iter().map(|slot| format!("{}: {}", slot.name, slot.info.as_ref().unwrap().label)).collect()
}

fn words(runner: &mut Runner) -> String {
    runner.widgets().into_iter().flat_map(|widget| widget.texts).map(|(text, _)| text + "|").collect()
}

#[test]
fn a_game_is_saved_by_keys_or_pad_and_continued_in_the_next_run() {
    let keys = [Key::Enter, Key::P, Key::Down, Key::Up, Key::Right, Key::Escape].map(Button::from);
    let pad = [Pad::South, Pad::Start, Pad::Down, Pad::Up, Pad::Right, Pad::East].map(Button::from);
    for [confirm, pause, down, up, right, cancel] in [keys, pad] {
        let storage = Storage::in_memory();
        let mut runner = at_title(app(&storage));
        play(&mut runner, &[confirm, confirm, confirm, pause, down, confirm, right, confirm, cancel]);
        assert_eq!((states(&runner).as_str(), saves(&runner)), ("mine pause", vec!["2: 2 coins".to_owned()]));
        play(&mut runner, &[up, up, confirm, right, confirm]);
        assert!(runner.game.is_over());

        let mut runner = at_title(app(&storage));
        play(&mut runner, &[confirm]);
        assert_eq!((states(&runner).as_str(), coins(&runner)), ("mine", 2));
    }
}

#[test]
fn nothing_is_overwritten_lost_or_deleted_without_consent() {
    let mut runner = at_title(app(&Storage::in_memory()));
    click(&mut runner, &["load", "new"]);
    tap(&mut runner, &["pause"]);
    click(&mut runner, &["save", "slot 1", "back", "resume"]);
    tap(&mut runner, &["confirm", "pause"]);
    click(&mut runner, &["save", "slot 1"]);
    tap(&mut runner, &["confirm"]);
    click(&mut runner, &["back", "load", "slot 2", "slot 1", "back", "delete", "slot 1", "back", "back"]);
    click(&mut runner, &["title", "back", "quit", "back"]);
    assert_eq!(
        (states(&runner).as_str(), coins(&runner), saves(&runner)),
        ("mine pause", 1, vec!["1: 0 coins".into()])
    );

    click(&mut runner, &["save", "slot 3", "slot 1", "yes"]);
    assert_eq!(saves(&runner), ["1: 1 coins", "3: 1 coins"]);
    click(&mut runner, &["delete", "slot 3", "yes", "back", "resume"]);
    tap(&mut runner, &["confirm", "pause"]);
    click(&mut runner, &["load", "slot 1", "yes"]);
    assert_eq!((states(&runner).as_str(), coins(&runner), saves(&runner).len()), ("mine", 1, 1));
}

#[test]
fn a_new_game_starts_afresh_and_loading_from_the_title_asks_nothing() {
    let mut runner = at_title(app(&Storage::in_memory()));
    tap(&mut runner, &["confirm", "confirm"]);
    runner.save("quick").unwrap();
    for (entries, expected) in [(&["new"][..], 0), (&["load", "slot quick"], 1)] {
        tap(&mut runner, &["confirm", "pause"]);
        click(&mut runner, &["title", "yes"]);
        click(&mut runner, entries);
        assert_eq!((states(&runner).as_str(), coins(&runner)), ("mine", expected));
    }
}

#[test]
fn a_damaged_save_says_so_and_offers_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let start = || at_title(app(&Storage::in_folder(folder.path())));
    let mut runner = start();
    for _ in 0..3 {
        tap(&mut runner, &["confirm"]);
        runner.save("8").unwrap();
    }
    std::fs::write(folder.path().join("save-8.sav"), "oops").unwrap();
    let mut runner = start();
    click(&mut runner, &["load"]);
    assert!(words(&mut runner).contains("Slot 8|Cannot be read"));
    click(&mut runner, &["slot 8", "yes"]);
    assert_eq!((states(&runner).as_str(), coins(&runner)), ("mine", 1));
}

#[test]
fn every_setting_can_be_changed_is_kept_and_can_be_restored() {
    let storage = Storage::in_memory();
    let mut runner = at_title(app(&storage));
    click(&mut runner, &["settings"]);
    let rows = |runner: &mut Runner, actions: &[&str]| {
        actions.iter().for_each(|action| tap(runner, &["down", action]));
        tap(runner, &["next_tab"]);
    };
    rows(&mut runner, &["left", "confirm", "right", "right", "confirm", "confirm"]);
    rows(&mut runner, &["left"; 4]);
    rows(&mut runner, &["right", "left", "confirm", "confirm"]);
    let expected = Settings {
        volumes: thornwood::audio::Volumes { master: 0.95, music: 0.95, effects: 0.95, voice: 0.95 },
        text_speed: 60.0,
        auto_delay: 1.5,
        skip_unread: true,
        skip_after_choices: true,
        language: Some("zh".into()),
        full_screen: true,
        bindings: Default::default(),
        text_size: 1.15,
        high_contrast: true,
        font: FontChoice::Serif,
        reduced_motion: true,
    };
    drop(runner);
    let mut runner = at_title(app(&storage));
    assert_eq!(*runner.game.settings(), expected);
    click(&mut runner, &["settings", "reset", "back"]);
    assert_eq!(*runner.game.settings(), expected);
    click(&mut runner, &["reset", "yes"]);
    assert_eq!(*runner.game.settings(), Settings { language: expected.language, ..Settings::DEFAULT });
}

#[test]
fn rebinding_takes_the_next_button_and_leaves_no_action_without_one() {
    let mut runner = at_title(app(&Storage::in_memory()));
    click(&mut runner, &["settings"]);
    tap(&mut runner, &["previous_tab"]);
    let mut rebind = |widget: &str, button: Button| {
        click(&mut runner, &[widget]);
        play(&mut runner, &[button]);
        assert!(states(&runner) == "title settings" && runner.widget(widget).unwrap().focused, "{widget}");
        runner.game.settings().bindings.len()
    };
    assert_eq!([rebind("keys up", Key::Escape.into()), rebind("keys up", Pad::East.into())], [0, 0]);
    rebind("keys up", Key::S.into());
    rebind("keys left", Key::Down.into());
    rebind("pad confirm", Pad::East.into());
    let bound = |action| format!("{:?}", runner.controls.bindings.buttons(action));
    assert_eq!(bound("up"), "[Pad(Up), Pad(LeftStickUp), Key(S)]");
    assert_eq!(bound("down"), "[Pad(Down), Pad(LeftStickDown), Key(Left)]");
    assert_eq!(bound("cancel"), "[Key(Escape), Pad(South)]");
    assert!(words(&mut runner).contains("Confirm|Space, Enter|B|"));

    // A key that is held repeats. The one that opened the prompt must not answer it, nor the answer open it again.
    tap(&mut runner, &["left"]);
    for key in [Key::Enter, Key::Enter, Key::Z, Key::Z] {
        runner.controls.feed(DeviceEvent::Down(key.into()));
        runner.run(3).unwrap();
    }
    assert!(words(&mut runner).contains("Confirm|Z|B|") && runner.widget("prompt").is_err());
}

#[test]
fn with_no_font_a_language_is_named_in_english_with_the_font_to_install() {
    let mut runner = at_title(app(&Storage::in_memory()));
    runner.painter.use_system_fonts(false);
    click(&mut runner, &["settings"]);
    tap(&mut runner, &["down", "right"]);
    let words = words(&mut runner);
    assert!(words.is_ascii() && words.contains("|Japanese|") && words.contains("Install Noto Sans CJK JP"), "{words}");
}

#[test]
fn a_game_adds_entries_and_replaces_menus() {
    #[derive(Clone, Serialize, Deserialize)]
    struct OwnCredits;
    impl State for OwnCredits {}

    let before = App::new("Before").state::<OwnCredits>("credits").menus(Menus::new("mine"));
    for app in [before, app(&Storage::in_memory()).state::<OwnCredits>("credits")] {
        let mut runner = at_title(app);
        click(&mut runner, &["credits"]);
        assert!(runner.game.state::<OwnCredits>().is_some());
    }
    let mut runner = at_title(app(&Storage::in_memory()));
    click(&mut runner, &["gallery"]);
    assert_eq!(states(&runner), "title gallery");
    runner.game.go(Next::push(Confirm { question: "Dig?".into(), ..Confirm::default() })).unwrap();
    assert_eq!(words(&mut runner), "Dig?|No|Yes|");
}

#[test]
fn every_string_is_in_every_language() {
    let runner = at_title(app(&Storage::in_memory()));
    let english =
        concat!(include_str!("../../states/menus/strings/en.ftl"), include_str!("../../states/stack/strings/en.ftl"));
    // `no-font` is shown only when the language cannot be.
    for (id, _) in english.lines().filter_map(|line| line.split_once(" = ")).filter(|(id, _)| *id != "no-font") {
        assert!(["en", "ja", "zh"].iter().all(|tag| runner.game.strings().in_language(tag, id).is_some()), "{id}");
    }
}

#[test]
fn the_title_idles() {
    let mut presenter = app(&Storage::in_memory()).hot_reload(false).present(Title, 0).unwrap();
    (0..600).for_each(|frame| presenter.prepare_frame(uvec2(1280, 720), f64::from(frame) / 60.0));
    assert!(presenter.is_idle() && presenter.runner.game.ticks() < 20);
}

#[test]
fn any_mashing_of_buttons_and_mouse_breaks_nothing() {
    use thornwood::rand::SeedableRng;
    let keys = [Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Escape, Key::P, Key::E];
    let mut buttons = keys.map(Button::from).to_vec();
    buttons.extend([MouseButton::Left, MouseButton::Left, MouseButton::WheelDown].map(Button::from));
    buttons.extend([Pad::South, Pad::Up].map(Button::from));
    let (mut rng, mut seen) = (thornwood::ecs::GameRng::seed_from_u64(6), std::collections::BTreeSet::new());
    for start in ["pause", "save", "load", "settings", "credits"].repeat(2) {
        let mut runner = at_title(app(&Storage::in_memory()));
        runner.painter.use_system_fonts(false);
        runner.game.go(Next::restart_named("mine", "()")).and(runner.game.go(Next::push_named(start, "()"))).unwrap();
        for _ in 0..300 {
            for _ in 0..rng.random_range(0..3) {
                let (button, at) = (buttons[rng.random_range(0..buttons.len())], vec2(rng.random(), rng.random()));
                let events =
                    [DeviceEvent::Moved(at * vec2(1280.0, 720.0)), DeviceEvent::Down(button), DeviceEvent::Up(button)];
                events.into_iter().filter(|_| rng.random_bool(0.7)).for_each(|event| runner.controls.feed(event));
            }
            runner.step().unwrap();
            seen.extend(runner.game.states());
        }
        assert_eq!(runner.game.assets().take_errors(), []);
    }
    assert!(seen.contains(&"confirm".into()), "the mashing got somewhere: {seen:?}");
}

#[test]
fn presses_that_share_a_tick_do_what_they_would_have_done_apart() {
    let presses = ["right", "down", "down", "left"];
    let after = |ticks_between: u64| {
        let mut runner = at_title(app(&Storage::in_memory()));
        tap(&mut runner, &["down", "down", "confirm"]);
        for action in presses {
            runner.controls.tap(action);
            runner.run(ticks_between).unwrap();
        }
        runner.run(3).unwrap();
        runner.game.settings().clone()
    };
    assert_ne!(after(3), Settings::DEFAULT);
    assert_eq!(after(0), after(3));
}
