use serde::{Deserialize, Serialize};
use thornwood_components::ui::Text;
use thornwood_core::Name;
use thornwood_core::assets::{Assets, Handle, Picture};
use thornwood_core::audio::Audio;
use thornwood_core::ecs::Cx;

/// What a game says about its menus. It can also be read from RON, in which every field is optional.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
#[must_use = "menus appear only if they are given to `App::menus`"]
pub struct Menus {
    /// The registered name of the state that a new game starts in.
    pub start: String,
    /// That state's fields, in RON.
    pub start_fields: String,
    /// The game's name, if not the window's title.
    pub title: Text,
    /// A line under it.
    pub subtitle: Text,
    /// A picture to show in place of the name.
    pub logo: Option<Handle<Picture>>,
    /// A picture to cover the title screen, in place of the drawn landscape.
    pub backdrop: Option<Handle<Picture>>,
    /// What plays at the title.
    pub music: Option<Handle<Audio>>,
    /// More entries for the title menu.
    pub title_entries: Vec<Entry>,
    /// More entries for the pause menu.
    pub pause_entries: Vec<Entry>,
    /// Who made the game.
    pub credits: Vec<Credit>,
    /// The languages to offer. If this is empty, they are all that have any strings.
    pub languages: Vec<Name>,
    /// Fonts among the game's files that the player may choose, each after its name in the menu.
    pub fonts: Vec<(Text, Name)>,
    /// Whether to offer the settings for dialogue: text speed, auto delay and skipping.
    pub dialogue: bool,
    /// Whether `cancel` quits the game at the title, except on the web.
    pub cancel_quits: bool,
    /// Says what to call a save, from the shared values, if the menu was opened with no `label`.
    #[serde(skip)]
    pub save_label: Option<fn(&Cx) -> String>,
}

/// An entry of a menu that pushes a state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// What it says.
    pub text: Text,
    /// The registered name of the state, which is pushed with no fields.
    pub state: String,
}

/// One part of the credits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Credit {
    /// What was done.
    pub role: Text,
    /// Who did it, one to a line.
    pub names: String,
}

impl Default for Menus {
    fn default() -> Self {
        Self::new("game")
    }
}

impl Menus {
    /// Menus whose "New game" starts the state registered as `start`, with no fields.
    pub fn new(start: &str) -> Self {
        Self {
            start: start.to_owned(),
            start_fields: "()".to_owned(),
            title: Text::default(),
            subtitle: Text::default(),
            logo: None,
            backdrop: None,
            music: None,
            title_entries: Vec::new(),
            pause_entries: Vec::new(),
            credits: Vec::new(),
            languages: Vec::new(),
            fonts: Vec::new(),
            dialogue: true,
            cancel_quits: false,
            save_label: None,
        }
    }

    /// Gives the first state its fields, in RON: `(map: "keep.tmx")`.
    pub fn start_fields(self, fields: &str) -> Self {
        Self { start_fields: fields.to_owned(), ..self }
    }

    /// Puts a line under the game's name.
    pub fn subtitle(self, subtitle: impl Into<Text>) -> Self {
        Self { subtitle: subtitle.into(), ..self }
    }

    /// Covers the title screen with a picture.
    pub fn backdrop(self, picture: &str) -> Self {
        Self { backdrop: Some(picture.into()), ..self }
    }

    /// Shows a picture in place of the game's name.
    pub fn logo(self, picture: &str) -> Self {
        Self { logo: Some(picture.into()), ..self }
    }

    /// Plays music at the title.
    pub fn music(self, music: &str) -> Self {
        Self { music: Some(music.into()), ..self }
    }

    /// Adds an entry to the title menu that pushes the state registered as `state`.
    pub fn title_entry(mut self, text: impl Into<Text>, state: &str) -> Self {
        self.title_entries.push(Entry { text: text.into(), state: state.to_owned() });
        self
    }

    /// Adds such an entry to the pause menu.
    pub fn pause_entry(mut self, text: impl Into<Text>, state: &str) -> Self {
        self.pause_entries.push(Entry { text: text.into(), state: state.to_owned() });
        self
    }

    /// Adds to the credits.
    pub fn credit(mut self, role: impl Into<Text>, names: &str) -> Self {
        self.credits.push(Credit { role: role.into(), names: names.to_owned() });
        self
    }

    pub(crate) fn of(assets: &Assets) -> Self {
        assets.registry().config().cloned().unwrap_or_default()
    }
}
