//! One module for each subcommand, with its `Args` and a `run` that takes them.

#[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
pub mod game;
#[cfg(feature = "ink")]
pub mod ink;
#[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
pub mod new;
pub mod pack;
pub mod render;
#[cfg(all(feature = "battle", feature = "menus", feature = "story", feature = "tools"))]
mod template;
#[cfg(feature = "story")]
pub mod translate;

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

/// How a subcommand ended. An error is printed as it is, and the exit status is 1.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Writes a file aside and then moves it into place, so that a failure leaves the old one whole.
fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> thornwood::Result<()>,
) -> thornwood::Result<()> {
    let whole = std::path::absolute(path)?;
    let draft = tempfile::Builder::new().make_in(whole.parent().unwrap_or(&whole), |path| File::create_new(path))?;
    let mut writer = BufWriter::new(draft.as_file());
    write(&mut writer)?;
    writer.into_inner().map_err(|error| error.into_error())?.sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}
