//! `thornwood pack FOLDER OUT`: writes a game's assets as one file.

use std::path::{Path, PathBuf};

use thornwood::assets::Files;
use thornwood::{Error, Place, Result};

use super::{Outcome, replace_file};

#[derive(clap::Args)]
#[command(after_help = "Example: thornwood pack assets target/release/assets.pack")]
pub struct Args {
    /// The game's assets. Names that begin with a dot are left out
    folder: PathBuf,
    /// The pack to write. A game finds `assets.pack` beside its executable
    out: PathBuf,
}

pub fn run(Args { folder, out }: Args) -> Outcome {
    Ok(pack(&folder, &out).map_err(|error| error.to_string())?)
}

fn pack(folder: &Path, out: &Path) -> Result<()> {
    folder.read_dir().map_err(|cause| Error::from(cause).at(Place::path(folder)))?;
    let write = || {
        let home = std::path::absolute(out)?.parent().unwrap_or(out).canonicalize()?;
        if home.starts_with(folder.canonicalize()?) {
            return Err(Error::new("a pack cannot be inside the folder that it packs"));
        }
        replace_file(out, |file| Files::in_folder(folder).write_pack(file))
    };
    write().map_err(|error| error.at(Place::path(out)))
}
