//! The typewriter, paging, auto-advance, skipping, and pressing on blindly.

use thornwood::prelude::*;
use thornwood::story::Waiting;

use crate::support::*;

const WINDOW: UVec2 = uvec2(1280, 720);

fn quads(runner: &mut Runner) -> usize {
    runner.draw_complete(WINDOW);
    runner.painter.quad_count()
}

#[test]
fn a_press_finishes_the_line_and_the_next_goes_on() {
    let mut runner = tell("The first line is long enough to take a moment.\nSecond.");
    let bare = quads(&mut runner);
    runner.run(12).unwrap();
    let partly = quads(&mut runner);
    assert!(!runner.is_idle());
    runner.tap("confirm").unwrap();
    assert!(bare < partly && partly + 20 < quads(&mut runner) && line(&runner).starts_with("The first"));
    runner.run(3).unwrap();
    assert!(runner.is_idle(), "a finished line costs nothing");
    runner.click_at(vec2(640.0, 200.0)).unwrap();
    assert_eq!(line(&runner), "Second.");
}

#[test]
#[ignore = "needs GL"]
fn no_glyph_moves_while_a_line_is_typed() {
    let mut runner = tell(&"Unquestionably <b>extraordinary</b> <ruby=ow>thorns</ruby> interrupt. ".repeat(3));
    let lit = |runner: &mut Runner| -> Vec<bool> {
        runner.picture(WINDOW).unwrap().pixels().iter().map(|pixel| pixel.r > 200).collect()
    };
    let mut before = lit(&mut runner);
    for _ in 0..6 {
        runner.run(21).unwrap();
        let now = lit(&mut runner);
        assert!(now != before && before.iter().zip(&now).all(|(was, is)| !was | is));
        before = now;
    }
}

#[test]
fn a_long_line_takes_more_pages_in_larger_text_and_the_game_is_the_same() {
    let presses = |text_size: f32| {
        let mut runner = tell(&format!("{}\nDone.", "All work and no play. ".repeat(40)));
        runner
            .change_settings(|settings| (settings.text_size, settings.text_speed) = (text_size, Settings::INSTANT_TEXT))
            .unwrap();
        (1..).find(|_| runner.run(2).and_then(|()| runner.tap("confirm")).is_ok() && line(&runner) == "Done.").unwrap()
    };
    assert!((3..presses(1.5)).contains(&presses(1.0)));
}

#[test]
fn auto_advance_waits_for_the_delay_and_stops_at_a_choice() {
    let mut runner = tell("One.\nTwo.\n* A\n* B");
    runner.tap("auto").unwrap();
    runner.run(110).unwrap();
    assert_eq!(line(&runner), "One.");
    runner.run(40).unwrap();
    assert_eq!(line(&runner), "Two.");
    runner.run(900).unwrap();
    assert_eq!(choices(&mut runner), ["A", "B"]);
}

#[test]
fn skipping_stops_at_what_no_play_through_has_read_and_at_choices() {
    let app = app("One.\n@wait 60\nTwo.\nThree.\nFour.\n* A\n- Five.\nSix.").storage(Storage::in_memory());
    let mut first = begin(app.clone());
    first.hold("skip", 20).unwrap();
    assert_eq!(line(&first), "One.");
    (0..3).try_for_each(|_| go_on(&mut first)).unwrap();
    assert_eq!(line(&first), "Three.");
    first.game.profile().flush().unwrap();

    let mut second = begin(app);
    second.tap("skip_toggle").and_then(|()| second.run(20)).unwrap();
    assert_eq!(line(&second), "Three.");
    second.change_settings(|settings| settings.skip_unread = true).and_then(|()| second.run(20)).unwrap();
    assert_eq!(line(&second), "Three.", "the toggle went off at the unread line");
    second.hold("skip", 20).unwrap();
    assert_eq!(choices(&mut second), ["A"]);
}

#[test]
fn mashing_never_takes_a_choice() {
    let mut twin = tell("* [Only] Taken.");
    let spot = twin.widget("story-choice-0").unwrap().visible.center();
    for (period, offset) in (1..20).flat_map(|period| [(period, 0), (period, period / 2)]) {
        for by_mouse in [false, true] {
            let mut runner = tell("One.\nTwo.\n* [Only] Taken.\n- -> END");
            // Just where the choice will appear.
            runner.controls.feed(thornwood::input::DeviceEvent::Moved(spot));
            for tick in 0..150 {
                if tick % period == offset {
                    runner.controls.tap(if by_mouse { "click" } else { "confirm" });
                }
                runner.step().unwrap();
            }
            assert_eq!(play(&runner).waiting, Waiting::Choice, "every {period} ticks");
            assert!(runner.widget("story-choice-0").unwrap().visible.contains(spot));
            runner.run(30).and_then(|()| runner.tap("click")).and_then(|()| runner.step()).unwrap();
            assert_eq!(line(&runner), "Taken.");
        }
    }
}

#[test]
fn mashing_never_reopens_a_dialogue() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Inn(u32);
    impl State for Inn {
        fn update(&mut self, cx: &mut Cx) -> Result<Next> {
            self.0 += u32::from(cx.input.pressed("confirm"));
            Ok(Next::push(Story::new("tale.ink").at("host").overlay()).when(cx.input.pressed("confirm")))
        }
    }
    for period in 1..20 {
        let mut runner = app("=== host\nHello.\nGoodbye.\n-> END").start(Inn(0), 0).unwrap();
        (0..20).try_for_each(|_| runner.tap("confirm").and_then(|()| runner.run(period - 1))).unwrap();
        runner.run(30).unwrap();
        assert_eq!((runner.game.states().len(), runner.game.state::<Inn>().unwrap().0), (1, 1), "every {period} ticks");
    }
}

#[test]
fn a_timed_choice_takes_its_hidden_answer_or_else_the_last() {
    for (ink, offered) in
        [("* [Wait #timeout] Late.\n* [Run] Ran.", vec!["Run"]), ("* [Run] Ran.\n* [Wait] Late.", vec!["Run", "Wait"])]
    {
        let mut runner = tell(&format!("@timer 1\n{ink}\n- -> END"));
        runner.run(58).unwrap();
        assert!(choices(&mut runner) == offered && !runner.is_idle());
        runner.run(3).unwrap();
        assert_eq!(line(&runner), "Late.");
    }
}

#[test]
fn hiding_the_words_lasts_until_a_press_which_does_nothing_else() {
    let mut runner = tell("One.\nTwo.");
    runner.run(30).and_then(|()| runner.click("story-hide")).unwrap();
    assert_eq!(quads(&mut runner), 0);
    runner.tap("confirm").unwrap();
    assert!(quads(&mut runner) > 0 && line(&runner) == "One.");
}

#[test]
#[ignore = "needs the corpus"]
fn the_intercept_plays_to_its_end_unchanged() {
    let folder = std::path::PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").unwrap()).join("ink/the-intercept");
    let walks = std::fs::read_to_string(folder.join("TheIntercept.walks.jsonl")).unwrap();
    let app = App::new("Intercept").files(Files::in_folder(folder)).story();
    for (walk, mut chance) in walks.lines().zip(1_u64..).take(3) {
        let mut runner = app.clone().start(Story::new("TheIntercept.ink"), 0).unwrap();
        runner.step().unwrap();
        let mut seen = Vec::new();
        while !runner.game.is_over() {
            match play(&runner).waiting {
                Waiting::Line => {
                    seen.push(play(&runner).shown.last().unwrap().line.text.trim().to_owned());
                    go_on(&mut runner).unwrap();
                }
                Waiting::Choice => {
                    let offers: Vec<String> =
                        play(&runner).offers().map(|(_, choice)| format!("* {}", choice.text)).collect();
                    assert!(runner.widgets().iter().all(|widget| !widget.overflows));
                    chance = chance * 48_271 % 2_147_483_647;
                    choose(&mut runner, (chance / 7) as usize % offers.len());
                    seen.extend(offers);
                }
                _ => runner.step().unwrap(),
            }
        }
        // A JSON list of strings is RON too.
        assert_eq!(seen, thornwood::data::from_ron::<Vec<String>>(walk, &Default::default()).unwrap());
        assert_eq!(runner.game.assets().take_errors(), []);
    }
}
