//! Starting in a web page, where files are fetched and the browser keeps the saves.

use std::process::ExitCode;
use std::sync::LazyLock;

use thornwood_core::Result;
use thornwood_core::assets::Files;
use thornwood_core::platform::web;

use crate::{App, Options, State, Storage};

impl App {
    /// As [`App::run`], with the command line already read. The game starts once the browser has read its saves.
    pub fn run_with(mut self, options: Options, first: impl State) -> ExitCode {
        web::start_reporting();
        web::open_storage(&self.setup.saves.identity.clone(), move |files| {
            self.setup.saves.storage.get_or_insert(Storage::mirrored(files, web::store));
            let headless = options.headless;
            let launched = self.launch(options, first).map(drop);
            if headless || launched.is_err() {
                web::end(launched);
            }
        });
        ExitCode::SUCCESS
    }
}

/// The pack that the page fetched.
pub(crate) fn default_files(_source: &str) -> Result<Files> {
    static FILES: LazyLock<Result<Files>> = LazyLock::new(|| Files::embedded(web::fetched("assets.pack")?.leak()));
    FILES.clone()
}
