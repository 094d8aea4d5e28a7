//! The visual-novel state: it plays an Ink script with speakers, a stage, choices, a backlog and rewind.
//!
//! Games depend on the `thornwood` crate, which re-exports this one as `thornwood::story`.

mod backlog;
mod commands;
mod externals;
mod gallery;
mod history;
mod play;
mod playtest;
mod prompts;
mod reader;
mod scenery;
mod script;
mod stage;
mod story;
mod textbox;
mod translation;
mod wording;
mod words;

pub use backlog::{Backlog, MAX_BACKLOG, Said};
pub use commands::StoryCommand;
pub use externals::StoryExt;
pub use gallery::Gallery;
pub use play::{Play, Stories, Waiting};
pub use reader::Seen;
pub use script::{Cast, Script, Speaker};
pub use stage::{Change, Figure, Stage, Transition};
pub use story::Story;
use thornwood_components::ui::TextSources;
use thornwood_core::input::{Key, MouseButton, Pad};
use thornwood_stack::App;
pub use translation::{Export, Translation, export};
pub use wording::Wording;

/// Adds stories to an [`App`].
pub trait StoryApp {
    /// Registers the states `story`, `backlog` and `gallery`, with their values, strings and actions.
    fn story(self) -> Self;

    /// Names the script whose gallery the state `gallery` shows when it is given no other.
    fn main_script(self, script: &str) -> Self;

    /// Adds a command that scripts write as `@name words`, or replaces a built-in one.
    fn story_command(self, name: &str, command: StoryCommand) -> Self;
}

impl StoryApp for App {
    fn story(self) -> Self {
        self.state::<Story>("story")
            .state::<history::History>("backlog")
            .state::<Gallery>("gallery")
            .local::<Option<Play>>("story")
            .shared("stories", Stories::default())
            .kept("backlog", Backlog::default())
            .profile("seen", Seen::default())
            .configure(|sources: &mut TextSources| {
                sources.add(prompts::CHOICES, prompts::choice_text);
                sources.add(history::LINES, history::line_text);
            })
            .file_check(playtest::check_file)
            .strings("en", include_str!("../strings/en.ftl"))
            .strings("ja", include_str!("../strings/ja.ftl"))
            .strings("zh", include_str!("../strings/zh.ftl"))
            .bind("skip", Key::LeftControl)
            .bind("skip", Key::RightControl)
            .bind("skip", Pad::RightTrigger)
            .bind("skip_toggle", Key::Tab)
            .bind("auto", Key::T)
            .bind("auto", Pad::West)
            .bind("rewind", Key::PageUp)
            .bind("rewind", Pad::LeftBumper)
            .bind("forward", Key::PageDown)
            .bind("forward", Pad::RightBumper)
            .bind("backlog", Key::L)
            .bind("backlog", Pad::North)
            .bind("hide", Key::H)
            .bind("hide", MouseButton::Middle)
            .bind("hide", Pad::LeftTrigger)
            .bind("quick_save", Key::F5)
            .bind("quick_load", Key::F9)
    }

    fn main_script(self, script: &str) -> Self {
        self.configure(|main: &mut gallery::MainScript| main.0 = Some(script.into()))
    }

    fn story_command(self, name: &str, command: StoryCommand) -> Self {
        self.configure(|commands: &mut commands::GameCommands| _ = commands.0.insert(name.to_lowercase(), command))
    }
}
