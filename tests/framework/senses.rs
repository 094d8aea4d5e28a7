//! The view's turn before a tick: intents, settings, strings and idling.

use thornwood::input::{DeviceEvent, Input, Script};
use thornwood::prelude::*;
use thornwood::settings::FontChoice;
use thornwood::stack::Presenter;

/// Its view turns `confirm` into an intent, and idles for `nap` seconds at a time.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Reader {
    nap: Option<f32>,
    confirms: u32,
    advances: u32,
    /// The last value set, or the longest wait that the view has told of.
    heard: Option<Value>,
}

impl State for Reader {
    fn sense(&self, _: &View, senses: &mut Senses) {
        if senses.input.pressed("confirm") {
            senses.swallow("confirm");
            senses.input.intend(Intent::activate("advance"));
        }
        if senses.elapsed > 1.0 && self.nap.is_some() {
            senses.input.intend(Intent::set("value", senses.elapsed));
        }
        senses.idle();
        self.nap.inspect(|nap| senses.wake_in(*nap));
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        self.confirms += u32::from(cx.input.pressed("confirm") || cx.input.pressed("twin"));
        self.advances += u32::from(cx.input.activated("advance"));
        self.heard = cx.input.value("value").cloned().or(self.heard.take());
        Ok(Next::stay())
    }
}

fn app(files: &[(&str, &str)]) -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("strings/ja")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let files = Files::in_folder(folder.path());
    (App::new("Senses").files(files).hot_reload(false).bind("twin", Key::Space), folder)
}

fn reader(runner: &Runner) -> &Reader {
    runner.game.state().unwrap()
}

fn press(runner: &mut Runner, key: Key) {
    runner.controls.feed(DeviceEvent::Down(key.into()));
    runner.controls.feed(DeviceEvent::Up(key.into()));
}

/// Runs frames from one time to another, and returns how many were drawn.
fn frames(presenter: &mut Presenter, from: f64, to: f64) -> usize {
    let draws = |frame: &i32| {
        presenter.prepare_frame(uvec2(1280, 720), f64::from(*frame) / 60.0);
        !presenter.is_idle()
    };
    ((from * 60.0) as i32..(to * 60.0) as i32).filter(draws).count()
}

#[test]
fn the_view_swaps_a_press_for_an_intent_but_only_in_real_ticks() {
    let mut runner = app(&[]).0.start(Reader::default(), 0).unwrap();
    press(&mut runner, Key::Space);
    runner.run(2).unwrap();
    assert_eq!((reader(&runner).confirms, reader(&runner).advances), (0, 1));
    let raw = Input { events: vec![InputEvent::Pressed("confirm".into())], ..Input::default() };
    runner.game.tick(&raw).unwrap();
    assert_eq!((reader(&runner).confirms, reader(&runner).advances), (1, 1));
}

#[test]
fn scripts_state_intents() {
    let mut runner = app(&[]).0.start(Reader::default(), 0).unwrap();
    let text = "0 set value 0.5 # half\n1 SET value True\n2 set value \"No. #1\" # a name\n2 activate advance";
    let script = Script::parse("s.txt", text, &runner.controls.bindings).unwrap();
    for (tick, value) in (0..).zip([Value::Number(0.5), true.into(), "No. #1".into()]) {
        script.play(tick, &mut runner.controls);
        runner.step().unwrap();
        assert_eq!(reader(&runner).heard, Some(value));
    }
    assert_eq!(reader(&runner).advances, 1);
    let error = Script::parse("s.txt", "\n0 set value loud", &runner.controls.bindings).unwrap_err();
    assert!(error.to_string().starts_with("s.txt:2: `set` takes"), "{error}");
}

#[test]
fn an_idle_state_neither_ticks_nor_draws_until_something_happens() {
    let mut presenter = app(&[]).0.present(Reader::default(), 0).unwrap();
    frames(&mut presenter, 0.0, 1.0);
    let ticks = presenter.runner.game.ticks();
    assert_eq!((frames(&mut presenter, 1.0, 9.0), presenter.runner.game.ticks()), (0, ticks));

    press(&mut presenter.runner, Key::Enter);
    presenter.prepare_frame(uvec2(1280, 720), 9.0);
    assert_eq!(reader(&presenter.runner).advances, 1, "it wakes within the frame");
    assert!((1..5).contains(&frames(&mut presenter, 9.0, 10.0)));

    presenter.runner.reload(&["story.ink".to_owned()]).unwrap();
    assert!((1..5).contains(&frames(&mut presenter, 10.0, 11.0)));
    presenter.runner.change_settings(|settings| settings.text_size = 1.5).unwrap();
    assert!((1..5).contains(&frames(&mut presenter, 11.0, 12.0)));
    presenter.prepare_frame(uvec2(640, 360), 12.0);
    assert!(!presenter.is_idle(), "a new size needs a new frame");
}

#[test]
fn idling_ends_at_the_named_time_and_the_view_learns_how_long_it_was() {
    let mut presenter = app(&[]).0.present(Reader { nap: Some(2.0), ..Reader::default() }, 0).unwrap();
    frames(&mut presenter, 0.0, 1.9);
    assert!(reader(&presenter.runner).heard.is_none() && presenter.runner.game.ticks() < 3);
    frames(&mut presenter, 1.9, 2.2);
    let waited = reader(&presenter.runner).heard.as_ref().and_then(Value::as_number).unwrap();
    assert!((2.0..2.05).contains(&waited), "{waited}");
}

#[test]
fn settings_are_applied_kept_and_held_within_their_limits() {
    let storage = Storage::in_memory();
    let start = || app(&[]).0.storage(storage.clone()).start(Reader::default(), 0).unwrap();
    let mut runner = start();
    let change = |settings: &mut Settings| {
        settings.bindings.insert("confirm".into(), vec![Key::Z.into()]);
        (settings.text_size, settings.auto_delay) = (40.0, f32::NAN);
    };
    runner.change_settings(change).unwrap();
    runner.tap("full_screen").unwrap();
    drop(runner);
    let mut runner = start();
    let settings = runner.game.settings();
    assert_eq!((settings.text_size, settings.auto_delay, settings.full_screen), (1.5, 8.0, true));
    let advances_after = |runner: &mut Runner, key| {
        press(runner, key);
        runner.step().map(|()| reader(runner).advances).unwrap()
    };
    assert_eq!([Key::Enter, Key::Z].map(|key| advances_after(&mut runner, key)), [0, 1]);
    runner.change_settings(|settings| settings.bindings.clear()).unwrap();
    assert_eq!([Key::Z, Key::Enter].map(|key| advances_after(&mut runner, key)), [1, 2]);
}

#[test]
fn strings_come_from_kits_then_the_game_and_fall_back_to_english() {
    let english = "\u{feff}coins = { $n ->\r\n [one] A coin\r\n *[other] { $n } coins\r\n}\r\nhello = Hi, { $who }\r\n";
    let (app, folder) = app(&[("strings/EN.ftl", english), ("strings/ja/shop.ftl", "hello = Yo, { $who }")]);
    let mut runner = app.strings("en", "hello = Hello\nbye = Bye").start(Reader::default(), 0).unwrap();
    let say = |runner: &Runner| {
        let args = [("n", &1.into()), ("who", &"{ bye }".into())];
        ["coins", "hello", "bye", "nothing"].map(|id| runner.game.strings().format(id, args))
    };
    assert_eq!(say(&runner), ["A coin", "Hi, { bye }", "Bye", "nothing"]);
    runner.change_settings(|settings| settings.language = Some("ja-JP".into())).unwrap();
    let has_font = runner.game.strings().missing_font().is_none();
    assert_eq!(say(&runner), ["A coin", if has_font { "Yo, { bye }" } else { "Hi, { bye }" }, "Bye", "nothing"]);

    std::fs::write(folder.path().join("strings/EN.ftl"), "bye = Farewell\nhello Hi\n").unwrap();
    runner.reload(&["strings/EN.ftl".to_owned()]).unwrap();
    assert_eq!(runner.game.strings().get("bye"), "Farewell");
    let errors = runner.game.assets().take_errors();
    assert!(errors.len() == 1 && errors[0].to_string().starts_with("strings/EN.ftl:2:"), "{errors:?}");
}

#[test]
fn with_no_font_for_a_language_it_says_which_to_install_and_speaks_english() {
    let mut presenter = app(&[]).0.present(Reader::default(), 0).unwrap();
    presenter.runner.painter.use_system_fonts(false);
    presenter.runner.change_settings(|settings| settings.language = Some("zh".into())).unwrap();
    frames(&mut presenter, 0.0, 1.0);
    assert_eq!(presenter.runner.game.strings().get("notice-saved"), "Saved");
    let errors: Vec<String> = presenter.errors().map(Error::to_string).collect();
    assert!(errors.len() == 1 && errors[0].contains("Chinese. Install Noto Sans CJK SC"), "{errors:?}");
}

#[test]
#[ignore = "needs a font with serifs"]
fn the_chosen_font_comes_first() {
    let mut runner = app(&[]).0.start(Reader::default(), 0).unwrap();
    let families = [FontChoice::Serif, FontChoice::Game].map(|font| {
        runner.change_settings(|settings| settings.font = font).unwrap();
        runner.painter.layout(runner.game.assets(), "Oak", &TextStyle::default()).families().collect::<String>()
    });
    assert!(families[0].contains("Serif") && families[1] == "Noto Sans", "{families:?}");
}
