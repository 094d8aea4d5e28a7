//! The `novel` example. Set `THORNWOOD_PICTURES` to a folder to keep the pictures of its screens.

use thornwood::menus::Title;
use thornwood::prelude::*;
use thornwood::story::{Play, Script, Waiting, export};
use thornwood::ui::Theme;

#[path = "../../examples/novel.rs"]
#[allow(dead_code, reason = "its `main` is not wanted")]
mod game;

pub fn at_title() -> Runner {
    let files = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let mut runner = game::app().files(files).start(Title, 0).unwrap();
    runner.run(2).unwrap();
    runner
}

fn play(game: &Game) -> Option<Play> {
    game.view().ok()?.locals.get::<Option<Play>>().ok()?.clone()
}

/// Lets the story play itself up to the line that holds `words`, or to the next prompt if there are none.
fn read_to(runner: &mut Runner, words: &str) {
    let is_there = |play: Play| match play.waiting {
        Waiting::Line => !words.is_empty() && play.shown.last().unwrap().line.text.contains(words),
        Waiting::Choice | Waiting::Name(_) => words.is_empty(),
        _ => false,
    };
    runner.play_itself(true);
    runner.run_until(1000, |game| play(game).is_some_and(is_there)).unwrap();
    runner.play_itself(false);
}

#[test]
fn each_last_choice_leads_to_its_ending_and_back_to_the_title() {
    for (choice, ending) in [(Some(0), "nobody awake"), (Some(1), "did not sleep"), (None, "nobody awake")] {
        let mut runner = at_title();
        runner.click("new").unwrap();
        read_to(&mut runner, "Tuesday");
        read_to(&mut runner, "");
        runner.click("story-choice-0").unwrap();
        read_to(&mut runner, "");
        match choice {
            Some(index) => runner.click(&format!("story-choice-{index}")).unwrap(),
            None => runner.run(400).unwrap(),
        }
        read_to(&mut runner, ending);
        runner.play_itself(true);
        runner.run_until(100, |game| game.state::<Title>().is_some()).unwrap();
        assert_eq!(runner.game.assets().take_errors(), []);
    }
}

#[test]
fn the_translation_is_whole_and_up_to_date() {
    let runner = at_title();
    let (assets, file) = (runner.game.assets(), "novel/lantern.zh.po");
    let text = String::from_utf8(assets.files().read(file).unwrap()).unwrap();
    let merged = export(&assets.get::<Script>("novel/lantern.ink").unwrap(), "zh", file, &text).unwrap();
    assert_eq!((merged.to_review, merged.untranslated, merged.obsolete), (0, 0, 0));
}

#[test]
#[ignore = "needs GL and a Chinese font"]
fn every_screen_fits_and_can_be_read_in_each_language_and_size() {
    let looks = [(uvec2(1280, 720), 1.0), (uvec2(1920, 1080), 1.0), (uvec2(1280, 720), Settings::LARGEST_TEXT)];
    for (language, (window, text_size)) in
        ["en", "zh"].into_iter().flat_map(|language| looks.map(|look| (language, look)))
    {
        let mut runner = at_title();
        runner
            .change_settings(|it| {
                (it.language, it.text_size, it.text_speed) = (Some(language.into()), text_size, Settings::INSTANT_TEXT)
            })
            .unwrap();
        let mut last = None;
        let mut look = |runner: &mut Runner, screen: &str| {
            runner.run(80).unwrap();
            let (picture, name) =
                (runner.picture(window).unwrap(), format!("novel-{screen}-{language}-{}-{text_size}", window.y));
            let widgets = runner.widgets();
            assert!(widgets.iter().all(|widget| !widget.overflows), "{name}");
            let words: String = widgets.iter().flat_map(|widget| &widget.texts).map(|(text, _)| &**text).collect();
            assert_eq!(words.contains(|letter| ('一'..='鿿').contains(&letter)), language == "zh", "{name}");
            // Thin strokes are smoothed, so few of their pixels have exactly the colour of text.
            let is_ink = |pixel: &&Color| {
                pixel.to_array().iter().zip(Theme::default().text.to_array()).all(|(a, b)| a.abs_diff(b) < 24)
            };
            assert!(picture.pixels().iter().filter(is_ink).count() > 100, "{name} shows no text");
            std::env::var_os("THORNWOOD_PICTURES")
                .inspect(|folder| picture.save(std::path::Path::new(folder).join(format!("{name}.png"))).unwrap());
            assert!(last.replace(picture.clone()) != Some(picture), "{name} is the same as the screen before");
        };
        look(&mut runner, "title");
        runner.click("new").unwrap();
        for (screen, words) in [("page", "nobody came out"), ("name", ""), ("line", "Tuesday"), ("choice", "")] {
            read_to(&mut runner, words);
            look(&mut runner, screen);
        }
        runner.click("story-choice-0").unwrap();
        for (screen, words) in [("ruby", "Ennoch"), ("timed", "")] {
            read_to(&mut runner, words);
            look(&mut runner, screen);
        }
        runner.tap("backlog").unwrap();
        look(&mut runner, "backlog");
        runner
            .game
            .go(Next::reset_named("title", "()"))
            .and_then(|()| runner.run(2))
            .and_then(|()| runner.click("gallery"))
            .unwrap();
        look(&mut runner, "gallery");
    }
}
