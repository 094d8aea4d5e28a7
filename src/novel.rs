//! Joins the story to the menus, which do not know each other.

use thornwood_core::data::to_ron;
use thornwood_menus::{Menus, MenusExt};
use thornwood_stack::App;
use thornwood_story::{Story, StoryApp};

/// Makes an [`App`] a whole visual novel.
pub trait NovelApp {
    /// Adds stories and `menus` whose new game plays `script`, and returns to the title at its end.
    fn novel(self, script: &str, menus: Menus) -> Self;
}

impl NovelApp for App {
    fn novel(self, script: &str, menus: Menus) -> Self {
        let start_fields = to_ron(&Story::new(script).then("title")).expect("a story is only names and flags");
        self.story().main_script(script).menus(Menus { start: "story".into(), start_fields, ..menus })
    }
}
