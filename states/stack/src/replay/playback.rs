use std::collections::VecDeque;
use std::path::Path;

use thornwood_core::ecs::unpack;
use thornwood_core::input::Input;
use thornwood_core::{Error, Place, Result};

use super::{Body, Entry, Header};
use crate::saves::{Envelope, Section};
use crate::{Driver, Game, Runner};

struct Playback {
    entries: VecDeque<Entry>,
    ticks: u64,
    limit: u64,
    /// The tick of the last checksum that matched, until one does not.
    agreed: Option<u64>,
}

impl Playback {
    /// Plays all that lies before the next tick.
    fn catch_up(&mut self, game: &mut Game) -> Result<()> {
        let mut result = Ok(());
        while let Some(entry) = self.entries.pop_front_if(|entry| !matches!(entry, Entry::Ticks(_, 1..))) {
            result = result.and(match entry {
                Entry::Ticks(..) => Ok(()),
                Entry::Load(file) => game.load_file(&file.0),
                Entry::Checksum(expected) => self.compare(game, expected),
            });
        }
        result
    }

    fn compare(&mut self, game: &mut Game, expected: u64) -> Result<()> {
        let Some(agreed) = self.agreed.take() else { return Ok(()) };
        if game.checksum()? != expected {
            return Err(Error::new(format!("the game left the recording between ticks {agreed} and {}", self.ticks))
                .help("if its code and data are the same, --check-determinism finds the cause"));
        }
        self.agreed = Some(self.ticks);
        Ok(())
    }
}

impl Driver for Playback {
    fn step(&mut self, game: &mut Game, _: &Input, _: &mut Vec<Input>) -> Result<()> {
        let Some(Entry::Ticks(input, count)) = self.entries.front_mut() else { return Ok(()) };
        (*count, self.ticks) = (*count - 1, self.ticks + 1);
        let ticked = game.tick(input);
        let caught_up = self.catch_up(game);
        // A replay must not write the viewer's saves, and carries its own to load.
        game.take_errands();
        ticked.and(caught_up)
    }

    fn is_done(&self, game: &Game) -> bool {
        self.entries.is_empty() || game.is_over() || self.ticks >= self.limit
    }
}

impl Runner {
    /// Goes to the start of the replay in `path`. Each step then plays a tick of it, until [`Runner::is_done`].
    ///
    /// A replay made with other data plays all the same, and says so through `Assets::take_errors`.
    pub fn replay(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let place = Place::path(&path);
        let mut start = || {
            #[cfg(not(target_family = "wasm"))]
            let file = crate::saves::read_start(path.as_ref(), crate::MAX_SAVE_BYTES)?;
            #[cfg(target_family = "wasm")]
            let file = thornwood_core::platform::web::fetched(&place.file)?;
            let header: Header = unpack(Envelope::REPLAY.section(&file, Section::Header)?)?;
            if header.game != self.game.identity() {
                return Err(Error::new(format!("it is a replay of `{}`", header.game)));
            }
            let Body { start, entries } = unpack(&Envelope::REPLAY.body(&file)?)?;
            let start = self.game.revive(start)?;
            self.game.layers.clear();
            self.game.restore(&start)?;
            if header.data != self.game.data_hash() {
                let warning = Error::new("the replay was made with other game data, so it may play differently");
                self.game.assets.report(warning.at(place.clone()));
            }
            let mut playback = Playback { entries: entries.into(), ticks: 0, limit: self.limit, agreed: Some(0) };
            playback.catch_up(&mut self.game)?;
            self.game.take_errands();
            self.drive(playback);
            Ok(())
        };
        start().map_err(|error| error.at(place))
    }
}
