//! Puts the player's settings into effect, and gathers the interface's strings.

use thornwood_core::Result;
use thornwood_core::input::Bindings;
use thornwood_core::settings::Settings;
use thornwood_core::strings::Strings;
use thornwood_core::text::TextStyle;

use crate::{App, Game, Runner};

#[derive(Default)]
pub(crate) struct Preferences {
    /// The game's own, which the player's replace action by action.
    bindings: Bindings,
    /// The copy of the settings that `State::sense` may change.
    pub draft: Settings,
    /// The revision of the profile that is in effect.
    applied: Option<u64>,
    /// Whether it is known if any font can draw the language.
    font_checked: bool,
}

impl Preferences {
    pub fn new(bindings: Bindings) -> Self {
        Self { bindings, ..Self::default() }
    }
}

impl App {
    /// Adds interface strings in Fluent, as a kit does with `include_str!`. Later ones replace earlier ones by name.
    ///
    /// A game needs no call: its `strings/LANGUAGE.ftl` and `strings/LANGUAGE/*.ftl` are read after all of these.
    pub fn strings(mut self, language: &'static str, fluent: &'static str) -> Self {
        self.setup.strings.push((language, fluent));
        self
    }

    pub(crate) fn with_preferences(self) -> Self {
        self.profile("settings", Settings::DEFAULT)
            .strings("en", include_str!("../strings/en.ftl"))
            .strings("ja", include_str!("../strings/ja.ftl"))
            .strings("zh", include_str!("../strings/zh.ftl"))
    }
}

impl Game {
    /// The player's settings, as they are in effect.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The interface's strings, in the player's language.
    pub fn strings(&self) -> &Strings {
        &self.strings
    }
}

impl Runner {
    /// Changes the player's settings, with effect at once.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        self.game.profile().change(change)?;
        self.apply_settings()
    }

    pub(crate) fn read_strings(&mut self) {
        let mut strings = Strings::EMPTY;
        let add = |&(language, fluent): &(&str, &str)| {
            strings.add(language, &format!("the strings for {language} in the program"), fluent.to_owned()).err()
        };
        let mut errors: Vec<_> = self.game.setup.strings.iter().filter_map(add).collect();
        errors.extend(strings.add_files(self.game.assets.files()));
        errors.into_iter().for_each(|error| self.game.assets.report(error));
        self.game.strings = strings;
        self.apply_language();
    }

    /// Whether the profile has changed since the settings were last applied.
    pub(crate) fn has_new_settings(&self) -> bool {
        self.preferences.applied != Some(self.game.profile().revision())
    }

    pub(crate) fn apply_settings(&mut self) -> Result<()> {
        if self.has_new_settings() {
            self.preferences.applied = Some(self.game.profile().revision());
            let new = self.game.profile().get::<Settings>()?.clone().within_limits();
            let old = std::mem::replace(&mut self.game.settings, new.clone());
            for action in old.bindings.keys().chain(new.bindings.keys()).filter(|_| old.bindings != new.bindings) {
                let buttons = new.bindings.get(action).map_or(self.preferences.bindings.buttons(action), Vec::as_slice);
                self.controls.bindings.rebind(action, buttons.iter().copied());
            }
            if (old.language, old.font) != (new.language, new.font) {
                self.apply_language();
            }
            self.preferences.draft = new;
            self.wake();
        }
        self.mixer.iter_mut().for_each(|mixer| mixer.set_volumes(self.game.settings.volumes));
        if !self.preferences.font_checked {
            self.check_font();
        }
        Ok(())
    }

    fn apply_language(&mut self) {
        let Game { settings, strings, setup, .. } = &mut self.game;
        let original = if setup.language.is_empty() { "en" } else { &setup.language };
        strings.choose(settings.language.as_deref().unwrap_or(original), original);
        self.painter.set_language(strings.language());
        self.painter.prefer_font(settings.font);
        self.preferences.font_checked = false;
    }

    fn check_font(&mut self) {
        let name = self.game.strings.get("language-name");
        let layout = (!name.is_ascii()).then(|| self.painter.layout(&self.game.assets, &name, &TextStyle::default()));
        self.preferences.font_checked = layout.as_ref().is_none_or(|layout| layout.is_ready());
        if layout.is_some_and(|layout| layout.is_ready() && !layout.missing().is_empty()) {
            self.game.strings.do_without_font();
        }
    }
}
