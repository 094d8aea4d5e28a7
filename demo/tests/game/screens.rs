//! Draws the game all the way through. Set `THORNWOOD_PICTURES` to a folder to keep the pictures.

use std::collections::BTreeSet;

use thornwood::battle::Field;
use thornwood::prelude::*;
use thornwood::story::Waiting;

use super::{HARD, KIND, app, in_story, new_game, step, top};

/// A name for what is on the screen, which changes when a new picture is worth taking.
fn scene(game: &Game) -> Option<String> {
    let (view, state) = (game.view().ok()?, top(game));
    let chapter = game.shared().get::<demo::Journal>().ok()?.chapter.replace("chapter-", "");
    let detail = match state.as_str() {
        "story" => in_story(game, |play| {
            let background = play.stage.background.map(|picture| picture.name().replace('/', "-"));
            let speaker = play.shown.last().and_then(|said| said.speaker).filter(|_| background.is_none());
            let detail = background.or(speaker.map(|speaker| speaker.to_string())).unwrap_or_default();
            let is_choice = play.waiting == Waiting::Choice;
            (is_choice || play.waiting == Waiting::Line)
                .then(|| format!("{detail}{}", if is_choice { "-choice" } else { "" }))
        })??,
        "battle" => {
            game.state::<Battle>()?.is_waiting().then_some(Field::of(&view).ok()?.round().min(4) / 2)?.to_string()
        }
        "explore" => format!("{}-{}", view.map().ok()?.bounds().cells().count(), view.tick.checked_sub(30)? / 600),
        _ => (view.tick >= 28).then_some(view.tick / 100)?.to_string(),
    };
    Some(format!("{chapter}-{state}-{detail}"))
}

#[test]
#[ignore = "needs GL and a Chinese font"]
fn every_scene_draws_and_fits_in_each_language() {
    let folder = std::env::var_os("THORNWOOD_PICTURES").map(std::path::PathBuf::from);
    for (language, route) in [("en", KIND), ("zh", HARD)] {
        let (mut runner, mut seen) = (new_game(app(), 0), BTreeSet::new());
        runner
            .change_settings(|it| (it.language, it.text_speed) = (Some(language.into()), Settings::INSTANT_TEXT))
            .unwrap();
        while top(&runner.game) != "title" {
            if let Some(name) = scene(&runner.game).filter(|name| seen.insert(name.clone())) {
                // Pictures that are kept should show each transition at its end.
                runner.run(if folder.is_some() && top(&runner.game) == "story" { 100 } else { 1 }).unwrap();
                let picture = runner.picture(if folder.is_some() { uvec2(960, 540) } else { uvec2(320, 180) }).unwrap();
                assert!(runner.widgets().iter().all(|widget| !widget.overflows), "{name}");
                let file = format!("{language}-{:02}-{name}.png", seen.len());
                folder.iter().for_each(|folder| picture.save(folder.join(&file)).unwrap());
            }
            step(&mut runner, route);
        }
        assert!(seen.len() > 35, "{seen:?}");
    }
}
