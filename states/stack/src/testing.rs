//! What a game's own tests need, beyond stepping.

use std::path::Path;

use thornwood_components::Lookup;
use thornwood_core::assets::Bitmap;
use thornwood_core::draw::Color;
use thornwood_core::hecs::{Component, Query, QueryShared};
use thornwood_core::input::Script;
use thornwood_core::{Error, Place, Result};

use crate::{Game, Runner};

/// How far a channel may be off: drivers round differently when they blend.
const TOLERANCE: u8 = 3;
/// The environment variable that makes each picture the expected one.
const ACCEPT: &str = "THORNWOOD_ACCEPT";

impl Runner {
    /// Plays lines such as `30 tap confirm`, as `--script` does, counting from now.
    pub fn play(&mut self, script: &str) -> Result<()> {
        let script = Script::parse("script", script, &self.controls.bindings)?;
        (0..script.ticks()).try_for_each(|tick| {
            script.play(tick, &mut self.controls);
            self.step()
        })
    }

    /// Steps until `is_reached`, and returns how many ticks that took. Fails if it takes more than `most`.
    pub fn run_until(&mut self, most: u64, mut is_reached: impl FnMut(&Game) -> bool) -> Result<u64> {
        let mut ticks = 0;
        while !is_reached(&self.game) {
            if ticks == most {
                let states: Vec<_> = self.game.states().collect();
                return Err(Error::new(format!("it did not happen within {most} ticks; the states are {states:?}")));
            }
            self.step()?;
            ticks += 1;
        }
        Ok(ticks)
    }

    /// A copy of one component of the top state's entity with this name.
    pub fn get<C: Component + Clone>(&self, name: &str) -> Result<C> {
        self.game.view()?.world.named::<C>(name).map(|component| C::clone(&component))
    }

    /// How many entities of the top state match `Q`.
    pub fn count<Q: Query + QueryShared>(&self) -> usize {
        self.game.view().map_or(0, |view| view.world.query::<Q>().iter().count())
    }

    /// Draws the virtual screen, and holds it to the PNG in `path` with [`expect_picture`].
    pub fn expect_picture(&mut self, path: impl AsRef<Path>) -> Result<()> {
        expect_picture(&self.picture(self.game.screen().size)?, path)
    }
}

/// Fails unless `picture` looks like the PNG in `path`. It then writes `NAME.actual.png` and `NAME.diff.png` beside it.
///
/// With `THORNWOOD_ACCEPT=1` in the environment, `picture` is written to `path` instead.
pub fn expect_picture(picture: &Bitmap, path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    if std::env::var_os(ACCEPT).is_some_and(|value| value == "1") {
        return save(picture, path);
    }
    let (actual, diff) = (path.with_extension("actual.png"), path.with_extension("diff.png"));
    [&actual, &diff].into_iter().for_each(|stale| _ = std::fs::remove_file(stale));
    let fault = match Bitmap::open(path) {
        Err(error) => error.message().to_owned(),
        Ok(expected) if expected.size() != picture.size() => {
            format!("this is {picture:?}, and not {expected:?}")
        }
        Ok(expected) => {
            let mut wrong = Vec::new();
            let marked = Bitmap::from_fn(picture.size().x, picture.size().y, |x, y| {
                let (ours @ [red, green, blue, _], theirs) = (picture[(x, y)].to_array(), expected[(x, y)].to_array());
                if ours.into_iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= TOLERANCE) {
                    return Color::rgba(red / 4, green / 4, blue / 4, u8::MAX);
                }
                wrong.push((x, y));
                Color::hex(0xff00ff)
            });
            let Some(first) = wrong.first() else { return Ok(()) };
            save(&marked, &diff)?;
            format!("{} pixels differ, the first at {first:?}", wrong.len())
        }
    };
    save(picture, &actual)?;
    let help = format!("look at {}; if it is right, run again with {ACCEPT}=1", actual.display());
    Err(Error::new(fault).at(Place::path(path)).help(help))
}

fn save(picture: &Bitmap, path: &Path) -> Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    picture.save(path)
}
