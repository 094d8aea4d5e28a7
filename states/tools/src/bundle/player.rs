//! The program of a game that is only data. The `thornwood` command itself would bring the inspector along.

use std::fs;
use std::path::Path;

use thornwood_core::Result;

use super::cargo::Program;

/// Writes its project in `folder`, where the build is kept for the next bundle.
pub(super) fn write(folder: &Path, dependency: &str) -> Result<Program> {
    let manifest =
        format!("[package]\nname = \"player\"\nedition = \"2024\"\n\n[workspace]\n\n[dependencies]\n{dependency}\n");
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join(".gitignore"), "*\n")?;
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::write(
        folder.join("src/main.rs"),
        "fn main() -> std::process::ExitCode {\n    thornwood::play_data_game()\n}\n",
    )?;
    Ok(Program { project: folder.to_owned(), name: "player".to_owned(), is_example: false })
}
