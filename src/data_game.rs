//! A game with no Rust in it, which a file named `game.ron` describes.

use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use thornwood_battle::BattleApp;
use thornwood_core::assets::{Files, Picture};
use thornwood_core::data::from_ron;
use thornwood_core::glam::UVec2;
use thornwood_core::{Error, Place, Result, platform};
use thornwood_menus::{Menus, MenusExt, Title};
use thornwood_stack::App;
use thornwood_story::StoryApp;

use crate::app::NewApp;
use crate::novel::NovelApp;

const FILE: &str = "game.ron";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    title: String,
    /// What marks its saves, if not the title.
    #[serde(default)]
    identity: Option<String>,
    /// The script that a new game plays. With none, it starts in the state that `menus.start` names.
    #[serde(default)]
    story: Option<String>,
    #[serde(default)]
    screen: Option<Screen>,
    #[serde(default)]
    language: Option<String>,
    #[serde(default)]
    fonts: Vec<String>,
    #[serde(default)]
    menus: Menus,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Screen {
    Smooth(u32, u32),
    Pixels(u32, u32),
}

/// The game that the `game.ron` among `files` describes, with stories, battles and menus. It starts in [`Title`].
pub fn data_game(files: Files) -> Result<App> {
    let file = files.locate(FILE)?;
    let (text, start) = (files.text(&file)?, Place::start(&file));
    let Description { title, identity, story, screen, language, fonts, menus } = from_ron(&text, &start)?;
    let mut app = App::new(&title).identity(identity.as_ref().unwrap_or(&title)).files(files).battles().plays_itself();
    if let Some(screen @ (Screen::Smooth(width, height) | Screen::Pixels(width, height))) = screen {
        Picture::check_size(UVec2::new(width, height)).map_err(|error| error.at(start.of("screen", &text)))?;
        app = if matches!(screen, Screen::Pixels(..)) {
            app.pixel_screen(width, height)
        } else {
            app.screen(width, height)
        };
    }
    app = language.iter().fold(app, |app, language| app.language(language));
    app = fonts.iter().fold(app, |app, font| app.font(font));
    match story {
        Some(script) => Ok(app.novel(&script, menus)),
        None if menus.start != Menus::default().start => Ok(app.story().menus(menus)),
        None => Err(Error::new("the game has nowhere to start").help("add `story: \"story.ink\",`").at(start)),
    }
}

/// Plays the data-only game in the folder `assets` or the file `assets.pack`, as [`App::run`] does.
#[track_caller]
pub fn play_data_game() -> ExitCode {
    match App::bare("").find_files().and_then(data_game) {
        Ok(app) => app.run(Title),
        Err(error) => {
            platform::print_error(&error);
            ExitCode::FAILURE
        }
    }
}
