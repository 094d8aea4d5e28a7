//! Ready-made menus: title, pause, save and load, settings, credits and confirmation.
//!
//! [`MenusExt::menus`] registers them under the names `title`, `pause`, `save`, `load`, `settings`, `credits` and
//! `confirm`. They reach each other only by those names, so a game replaces one by registering its own state.

mod backdrop;
mod config;
mod confirm;
mod credits;
mod facts;
mod options;
mod page;
mod pause;
mod rebinding;
mod settings;
mod slots;
mod title;

pub use config::{Credit, Entry, Menus};
pub use confirm::Confirm;
pub use credits::Credits;
pub use pause::Pause;
pub use settings::SettingsMenu;
pub use slots::{LoadMenu, SaveMenu};
pub use title::{OnTitle, Title};

use thornwood_stack::App;

/// Adds the menus to an [`App`].
pub trait MenusExt {
    /// Registers every menu whose name the game does not register itself. Start the game in [`Title`].
    fn menus(self, menus: Menus) -> Self;
}

impl MenusExt for App {
    fn menus(self, mut menus: Menus) -> Self {
        if menus.title.is_empty() {
            menus.title = self.title().into();
        }
        self.configure(|config| *config = menus)
            .default_state::<Confirm>("confirm")
            .default_state::<Credits>("credits")
            .default_state::<LoadMenu>("load")
            .default_state::<Pause>("pause")
            .default_state::<SaveMenu>("save")
            .default_state::<SettingsMenu>("settings")
            .default_state::<Title>("title")
            .component::<facts::Facts>("menu_facts")
            .shared("on_title", OnTitle(false))
            .strings("en", include_str!("../strings/en.ftl"))
            .strings("ja", include_str!("../strings/ja.ftl"))
            .strings("zh", include_str!("../strings/zh.ftl"))
    }
}
