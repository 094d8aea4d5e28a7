//! `thornwood translate STORY LANGUAGE`: writes the PO file for a translator, keeping what is already translated.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use thornwood::assets::{Assets, Files};
use thornwood::data::decode_text;
use thornwood::story::{Export, Script, Translation, export};
use thornwood::{Error, Place, Result};

use super::{Outcome, replace_file};

#[derive(clap::Args)]
#[command(after_help = "Example: thornwood translate assets/tale.ink zh")]
pub struct Args {
    /// The story's main .ink file, in a game's folder or `assets` folder, or beside all that it names
    story: PathBuf,
    /// A language tag, such as `zh` or `pt-BR`
    language: String,
}

pub fn run(Args { story, language }: Args) -> Outcome {
    Ok(translate(&story, &language).map_err(|error| error.to_string())?)
}

fn translate(story: &Path, language: &str) -> Result<()> {
    if language.is_empty() || !language.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') {
        return Err(Error::new(format!("`{language}` is not a language")).help("use a tag such as `zh` or `pt-BR`"));
    }
    let path = story.canonicalize().map_err(|cause| Error::from(cause).at(Place::path(story)))?;
    let folder = path
        .ancestors()
        .find(|folder| folder.ends_with("assets") || folder.join("game.ron").is_file())
        .or(path.parent())
        .unwrap_or(&path);
    let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
    let assets = Assets::new(Files::in_folder(folder), Arc::default());
    let script = assets.get::<Script>(name.as_str())?;

    let file = Translation::file_of(&name, language);
    let file = assets.files().find(&file)?.unwrap_or(file);
    let old = match std::fs::read(folder.join(&file)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
        read => decode_text(&file, &read.map_err(|cause| Error::from(cause).at(Place::file(&file)))?)?,
    };
    let Export { text, translated, to_review, untranslated, obsolete } = export(&script, language, &file, &old)?;
    replace_file(&folder.join(&file), |out| Ok(out.write_all(text.as_bytes())?))
        .map_err(|error| error.at(Place::file(&file)))?;
    println!(
        "{file}: {translated} translated, {to_review} to review, {untranslated} untranslated, {obsolete} obsolete"
    );
    Ok(())
}
