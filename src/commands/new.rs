//! `thornwood new DIR`: writes a small game to start from.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use thornwood::tools::GAME_FILE;
use thornwood::{Error, Place, Result};

use super::{Outcome, template};

/// The title in the template's files.
const TITLE: &str = "The Toll at the Ford";

#[derive(clap::Args)]
#[command(after_help = "Example: thornwood new my-game")]
pub struct Args {
    /// The folder to write it in. If any of the game's files is there already, nothing is written
    dir: PathBuf,
    /// Write a Cargo project, for a game with Rust of its own
    #[arg(long)]
    rust: bool,
}

/// The line of a Cargo.toml that gives a game this very Thornwood: the checkout that it was built from, or its release.
pub fn dependency() -> String {
    let source = env!("CARGO_MANIFEST_DIR");
    if Path::new(source).join("states").is_dir() {
        format!("thornwood = {{ path = \"{}\" }}", source.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        format!("thornwood = \"{}\"", env!("CARGO_PKG_VERSION"))
    }
}

pub fn run(Args { dir, rust }: Args) -> Outcome {
    write(&dir, files(&dir, rust)?).map_err(|error| format!("error: {error}"))?;
    let (shown, tool) = (dir.display().to_string(), if rust { "cargo run --" } else { "thornwood" });
    let quoted = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
    let play = if rust { "cargo run" } else { "thornwood run" };
    println!("Wrote a game in {shown}. Its README.md says what to edit.\n\n  cd {quoted}\n  {play}\n  {tool} check");
    Ok(())
}

fn files(dir: &Path, rust: bool) -> std::io::Result<Vec<(String, Vec<u8>)>> {
    let whole = dir.canonicalize().or_else(|_| std::path::absolute(dir))?;
    let folder = whole.file_name().unwrap_or_default().to_string_lossy();
    // Saves are kept by title, so two new games must not share one.
    let words: Vec<&str> =
        folder.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let capital = |word: &&str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let title = Some(words.iter().map(capital).collect::<Vec<String>>().join(" ")).filter(|title| !title.is_empty());
    let name =
        words.iter().filter(|word| word.is_ascii()).map(|word| word.to_lowercase()).collect::<Vec<_>>().join("-");
    let is_usable = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && !["thornwood", "build", "deps", "examples", "incremental", "test", "core", "std"].contains(&&*name);
    let name = if is_usable { name } else { format!("game-{name}").trim_end_matches('-').to_owned() };
    let (assets, tool) = if rust { ("assets/", "cargo run --") } else { ("", "thornwood") };
    let blanks = [
        (TITLE, title.unwrap_or(TITLE.into())),
        ("{name}", name),
        ("{assets}", assets.into()),
        ("{description}", if rust { "src/main.rs" } else { GAME_FILE }.into()),
        ("{run}", if rust { "cargo run" } else { "thornwood run" }.into()),
        ("{tool}", tool.into()),
        ("{dependency}", dependency()),
    ];
    let fill = |text: &str| {
        blanks.iter().fold(text.to_owned(), |text, (blank, value)| text.replace(blank, value)).into_bytes()
    };
    let mut files = vec![("README.md".to_owned(), fill(include_str!("../../template/README.md")))];
    for &(file, bytes) in template::GAME {
        match (file, rust) {
            (GAME_FILE, true) => {}
            (GAME_FILE, false) => files.push((file.into(), fill(&String::from_utf8_lossy(bytes)))),
            _ => files.push((format!("{assets}{file}"), bytes.into())),
        }
    }
    if rust {
        files.push(("Cargo.toml".into(), fill(include_str!("../../template/rust/Cargo.toml.in"))));
        files.push(("src/main.rs".into(), fill(include_str!("../../template/rust/main.rs.in"))));
    }
    files.push((".gitignore".into(), if rust { ".reports/\n/dist/\n/target/\n" } else { ".reports/\n" }.into()));
    // A fresh repository has these already, and the game does not need them.
    files.retain(|(file, _)| {
        !(["README.md", ".gitignore"].contains(&&**file) && dir.join(file).symlink_metadata().is_ok())
    });
    Ok(files)
}

/// Writes every file or, if any is in the way, none.
fn write(dir: &Path, files: Vec<(String, Vec<u8>)>) -> Result<()> {
    for (file, _) in &files {
        let path = dir.join(file);
        let is_in_the_way = |part: &&Path| part.symlink_metadata().is_ok() && (*part == path || !part.is_dir());
        if let Some(taken) = path.ancestors().find(is_in_the_way) {
            let error =
                Error::new("this is there already, so nothing was written").help("name a new or an empty folder");
            return Err(error.at(Place::path(taken)));
        }
    }
    for (file, bytes) in files {
        let path = dir.join(file);
        let made =
            fs::create_dir_all(path.parent().unwrap_or(dir)).and_then(|()| File::create_new(&path)?.write_all(&bytes));
        made.map_err(|cause| Error::from(cause).at(Place::path(&path)))?;
    }
    Ok(())
}
