//! Joins the stack's `App` to the tools, which it does not know.

use thornwood_stack::App;

/// Makes an [`App`] with all that this build of Thornwood gives every game.
pub trait NewApp {
    /// A game with the standard components, a smooth 1280x720 screen, and the files in its `assets` folder.
    ///
    /// With the feature `tools`, its program also has the subcommands `check`, `explore` and `bundle`.
    fn new(title: &str) -> Self;
}

impl NewApp for App {
    #[track_caller]
    fn new(title: &str) -> Self {
        let app = Self::bare(title);
        // A page has no command line for them, and would only be larger.
        #[cfg(all(feature = "tools", not(target_family = "wasm")))]
        let app = thornwood_tools::ToolsApp::tools(app);
        app
    }
}
