//! Finds a game's files, whatever the working directory.

use std::env;
use std::path::{Path, PathBuf};

use thornwood_core::Result;
use thornwood_core::assets::Files;

/// The folder `assets` or the file `assets.pack`: beside the executable, as in a shipped game, or else beside the
/// Cargo.toml above the `source` file.
pub(crate) fn default_files(source: &str) -> Result<Files> {
    let executable = env::current_exe().unwrap_or_default();
    let beside_executable = executable.parent().map(Path::to_owned);
    // rustc gives `source` relative to the workspace, whose `target` folder the executable is usually in.
    let source = executable.ancestors().map(|folder| folder.join(source)).find(|path| path.is_file());
    let package = source
        .and_then(|source| Some(source.ancestors().find(|folder| folder.join("Cargo.toml").is_file())?.to_owned()));
    let homes =
        [beside_executable, package, env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from), env::current_dir().ok()];
    for home in homes.into_iter().flatten() {
        if home.join("assets").is_dir() {
            return Ok(Files::in_folder(home.join("assets")));
        } else if home.join("assets.pack").is_file() {
            return Files::in_pack(home.join("assets.pack"));
        }
    }
    Ok(Files::in_folder("assets"))
}
