//! Rewind, the backlog, saves, replays, and scripts that change under a player.

use thornwood::audio::Music;
use thornwood::prelude::*;
use thornwood::story::{Backlog, Stories, Waiting};

use crate::support::*;

const TALE: &str = "VAR gold = 0
@bg red.png
@music a.wav
One. # voice: b.wav
* [Dig]
  ~ gold = 5
  @bg blue.png
  @music b.wav
* [Rest]
- You have {gold}.
Last.
-> END";

fn scene(runner: &Runner) -> (String, Name, Name) {
    (
        line(runner),
        play(runner).stage.background.unwrap().name(),
        runner.game.shared().get::<Music>().unwrap().track.unwrap().name(),
    )
}

fn backlog(runner: &mut Runner) -> Vec<String> {
    runner.tap("backlog").and_then(|()| runner.step()).unwrap();
    let rows = runner
        .widget("story-lines")
        .unwrap()
        .texts
        .into_iter()
        .map(|(text, _)| text)
        .filter(|text| !text.is_empty())
        .collect();
    runner.tap("cancel").unwrap();
    rows
}

#[test]
fn the_wheel_goes_back_and_forward_across_a_choice_with_stage_music_and_variables() {
    let mut runner = tell(TALE);
    let first = scene(&runner);
    go_on(&mut runner).unwrap();
    choose(&mut runner, 0);
    let dug = scene(&runner);
    assert_eq!(dug, ("You have 5.".into(), "blue.png".into(), "b.wav".into()));
    (0..5).try_for_each(|_| runner.tap("scroll_up")).unwrap();
    assert_eq!((scene(&runner), backlog(&mut runner)), (first, vec!["One.".into(), "Listen".into()]));
    (0..5).try_for_each(|_| runner.tap("scroll_down")).unwrap();
    assert_eq!(scene(&runner), dug);
    assert_eq!(backlog(&mut runner), ["One.", "Listen", "» Dig", "You have 5."]);
    runner.click("story-back").unwrap();
    choose(&mut runner, 1);
    assert_eq!(scene(&runner), ("You have 0.".into(), "red.png".into(), "a.wav".into()));
    assert_eq!(backlog(&mut runner), ["One.", "Listen", "» Rest", "You have 0."]);
}

#[test]
#[cfg(feature = "audio")]
fn the_backlog_plays_a_voice_again() {
    let mut runner = app("One. # voice: b.wav\nTwo.").start(Story::new("tale.ink"), 0).unwrap();
    let (mixer, mut output) = thornwood::audio::Mixer::offline();
    runner.mixer = Some(mixer);
    let mut is_heard = |runner: &mut Runner| {
        runner.game.assets().finish_loading();
        runner.run(2).unwrap();
        let mut samples = vec![0.0; 96_000];
        output.render(&mut samples, 2);
        runner.step().unwrap();
        samples.iter().any(|sample| *sample > 0.05)
    };
    runner.step().unwrap();
    assert!(is_heard(&mut runner));
    go_on(&mut runner).and_then(|()| runner.tap("backlog")).unwrap();
    assert!(!is_heard(&mut runner));
    runner.tap("up").and_then(|()| runner.tap("confirm")).unwrap();
    assert!(is_heard(&mut runner));
}

#[test]
fn a_save_at_any_line_or_choice_loads_the_same_and_the_story_is_deterministic() {
    let app = app(TALE).storage(Storage::in_memory());
    let mut runner = begin(app.clone());
    runner.check_determinism();
    runner.play_itself(true);
    while !runner.game.is_over() {
        runner.save("here").unwrap();
        let mut loaded = begin(app.clone());
        loaded.load("here").unwrap();
        assert_eq!(loaded.game.checksum().unwrap(), runner.game.checksum().unwrap());
        runner.step().unwrap();
    }
}

#[test]
fn play_time_counts_reading_and_goes_with_the_save_until_a_new_game() {
    let mut runner = tell(TALE);
    let played = |runner: &mut Runner| {
        runner.save("now").unwrap();
        runner.game.slots()[0].info.clone().unwrap().play_time().as_secs()
    };
    (0..1000).for_each(|_| _ = runner.advance(1.0 / 20.0));
    assert!(runner.game.ticks() < 100, "the game was idle");
    runner.run(30).and_then(|()| runner.save("old")).unwrap();
    assert_eq!(played(&mut runner), 50);
    runner.game.go(Next::restart_named("story", r#"(script: "tale.ink")"#)).unwrap();
    assert_eq!(played(&mut runner), 0);
    runner.load("old").unwrap();
    assert_eq!(played(&mut runner), 50);
}

#[test]
fn quick_save_and_quick_load() {
    let mut runner = tell(TALE);
    runner.tap("quick_save").and_then(|()| go_on(&mut runner)).unwrap();
    choose(&mut runner, 0);
    runner.tap("quick_load").unwrap();
    assert_eq!(scene(&runner), ("One.".into(), "red.png".into(), "a.wav".into()));
}

#[test]
fn a_replay_holds_under_another_text_speed_and_size() {
    let folder = tempfile::tempdir().unwrap();
    let (mut runner, path) = (app(TALE).start(Story::new("tale.ink"), 0).unwrap(), folder.path().join("tale.replay"));
    runner.record(&path).and_then(|()| runner.step()).and_then(|()| go_on(&mut runner)).unwrap();
    runner.click("story-choice-0").and_then(|()| go_on(&mut runner)).and_then(|()| runner.end_recording()).unwrap();
    let mut other = tell(TALE);
    other
        .change_settings(|settings| (settings.text_speed, settings.text_size) = (10.0, 1.5))
        .and_then(|()| other.replay(&path))
        .unwrap();
    while !other.is_done() {
        other.step().unwrap();
    }
    assert_eq!((line(&other), other.game.checksum().unwrap()), ("Last.".into(), runner.game.checksum().unwrap()));
}

#[test]
fn editing_the_script_resumes_at_the_same_line() {
    let folder = tempfile::tempdir().unwrap();
    files("One.\nTwo.\nThree.\n* A\n- End.", &[])
        .iter()
        .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let mut runner = begin(App::new("Tale").files(Files::in_folder(folder.path())).story());
    let edit = |runner: &mut Runner, ink: &str| {
        std::fs::write(folder.path().join("tale.ink"), ink).unwrap();
        runner.reload(&["tale.ink".into()]).and_then(|()| runner.step()).unwrap();
    };
    go_on(&mut runner).and_then(|()| runner.save("two")).unwrap();
    edit(&mut runner, "Zero.\nOne.\nTwo.\nAnd a half.\nThree.\n* A\n- End.");
    assert_eq!(line(&runner), "Two.");
    go_on(&mut runner).unwrap();
    edit(&mut runner, "Zero.\nOne.\nTwo.\nAnd a bit.\n* A\n- End.");
    assert_eq!(line(&runner), "And a bit.");
    edit(&mut runner, "Zero.\n-> nowhere");
    assert!(runner.game.assets().take_errors().iter().any(|error| error.place().is_some_and(|place| place.line == 2)));
    go_on(&mut runner).unwrap();
    edit(&mut runner, "Zero.\nOne.\nTwo.\nAnd a bit.\n* A\n* B\n- End.");
    assert_eq!(choices(&mut runner), ["A", "B"]);

    runner.load("two").and_then(|()| go_on(&mut runner)).unwrap();
    assert_eq!(line(&runner), "And a bit.");
}

#[test]
fn a_long_story_keeps_a_bounded_backlog_and_small_marks() {
    let mut runner = tell("VAR n = 0\n- (again)\n~ n++\nLine {n} of a tale that goes on and on.\n-> again");
    runner.play_itself(true);
    runner.run(10_250).unwrap();
    let (backlog, said) =
        (runner.game.kept().get::<Backlog>().unwrap(), runner.game.shared().get::<Stories>().unwrap().said());
    assert_eq!((play(&runner).waiting, backlog.span(said)), (Waiting::Line, 200..10_251));
    assert!(backlog.get(200).unwrap().line.text.starts_with("Line 201 "));
    let marks = runner.game.kept().get::<Marks>().unwrap();
    assert!(marks.back().len() == 1000 && marks.bytes() < 2 << 20, "{} bytes", marks.bytes());
}
