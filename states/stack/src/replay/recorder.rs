use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use thornwood_core::ecs::Packed;
use thornwood_core::input::Input;
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Error, Place, Result};

use super::{Body, Entry, Header};
use crate::saves::Envelope;
use crate::{Game, Runner, Snapshot, Storage};

/// How many ticks lie between two checksums of a recording.
const CHECK_EVERY: u64 = 10 * TICKS_PER_SECOND as u64;
/// The journal for crashes starts afresh when it holds about this much memory.
const MOST_CRASH_BYTES: usize = 16 << 20;
const CRASH_FILE: &str = "crash.replay";

/// A game as it was, and all that has come into it since.
struct Journal {
    start: Snapshot,
    data: u64,
    entries: Vec<Entry>,
    bytes: usize,
    /// How many ticks have run since the last checksum.
    unchecked: u64,
}

impl Journal {
    fn new(game: &mut Game, data: u64) -> Result<Self> {
        Ok(Self { start: game.snapshot()?, data, entries: Vec::new(), bytes: 0, unchecked: 0 })
    }

    fn tick(&mut self, input: &Input) {
        self.unchecked += 1;
        match self.entries.last_mut() {
            Some(Entry::Ticks(last, count)) if **last == *input && *count < u32::MAX => *count += 1,
            _ => {
                self.bytes += size_of::<Entry>() + 2 * size_of::<Input>();
                self.entries.push(Entry::Ticks(Box::new(input.clone()), 1));
            }
        }
    }

    fn check(&mut self, game: &mut Game) -> Result<()> {
        self.unchecked = 0;
        game.checksum().map(|checksum| self.entries.push(Entry::Checksum(checksum)))
    }

    fn file(&self, game: &Game) -> Result<Vec<u8>> {
        let header = Packed::new(&Header { game: game.identity().to_owned(), data: self.data })?;
        let body = Packed::new(&Body { start: game.store(&self.start)?, entries: self.entries.clone() })?;
        Envelope::REPLAY.seal(&header.0, &[], &body.0)
    }
}

#[derive(Default)]
pub(crate) struct Recorder {
    /// The recording that was asked for, and where it goes.
    recording: Option<(Journal, PathBuf)>,
    /// The recent past, in case of a crash.
    recent: Option<Journal>,
    has_reported: bool,
}

impl Recorder {
    fn journals(&mut self) -> impl Iterator<Item = &mut Journal> {
        self.recording.iter_mut().map(|(journal, _)| journal).chain(&mut self.recent)
    }

    pub fn note_tick(&mut self, input: &Input) {
        self.journals().for_each(|journal| journal.tick(input));
    }

    pub fn start_again(&mut self, game: &mut Game) -> Result<()> {
        self.journals().try_for_each(|journal| Journal::new(game, journal.data).map(|fresh| *journal = fresh))
    }

    pub fn note_load(&mut self, file: &[u8]) {
        for journal in self.journals() {
            journal.bytes += file.len();
            journal.entries.push(Entry::Load(Packed(file.to_vec())));
        }
    }

    /// Call it only when the game has run exactly the ticks that were noted.
    pub fn keep_up(&mut self, game: &mut Game) -> Result<()> {
        if let Some(recent) = self.recent.as_mut().filter(|recent| recent.bytes > MOST_CRASH_BYTES) {
            *recent = Journal::new(game, recent.data)?;
        }
        match &mut self.recording {
            Some((journal, _)) if journal.unchecked >= CHECK_EVERY => journal.check(game),
            _ => Ok(()),
        }
    }

    fn write_recording(&mut self, game: &Game) -> Result<()> {
        self.recording.take().map_or(Ok(()), |(journal, path)| write(&path, &journal.file(game)?))
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).map_err(|error| Error::from(error).at(Place::path(path)))
}

impl Runner {
    /// Records from now on, until [`Runner::end_recording`] writes the replay to `path`.
    ///
    /// Only input and loads are recorded: a `Game::edit` or `Game::go` in between would not be replayed.
    pub fn record(&mut self, path: impl Into<PathBuf>) -> Result<()> {
        self.end_recording()?;
        let (data, path) = (self.game.data_hash(), path.into());
        let journal = Journal::new(&mut self.game, data)?;
        // A path that cannot be written should fail now, and not after an hour's play.
        write(&path, &journal.file(&self.game)?)?;
        self.recorder.recording = Some((journal, path));
        Ok(())
    }

    /// Writes the recording, if there is one.
    pub fn end_recording(&mut self) -> Result<()> {
        let checked = self.recorder.recording.iter_mut().try_for_each(|(journal, _)| journal.check(&mut self.game));
        self.recorder.write_recording(&self.game).and(checked)
    }

    /// Ends any recording, because the data has been reloaded and no replay could do the same.
    pub fn data_changed(&mut self) -> Result<()> {
        if let Some((_, path)) = &self.recorder.recording {
            log::warn!("the game's data changed, so the recording {} ends here", path.display());
        }
        if self.recorder.recent.is_some() {
            self.watch_for_crashes()?;
        }
        self.recorder.write_recording(&self.game)
    }

    pub(crate) fn watch_for_crashes(&mut self) -> Result<()> {
        let data = self.game.data_hash();
        Journal::new(&mut self.game, data).map(|journal| self.recorder.recent = Some(journal))
    }

    /// Writes a replay of the recent past, and says where it is: for the first error, and for any panic.
    pub(crate) fn report_crash(&mut self, is_panic: bool) {
        let Some(recent) = &self.recorder.recent else { return };
        if std::mem::replace(&mut self.recorder.has_reported, true) && !is_panic {
            return;
        }
        match recent.file(&self.game).and_then(|file| write_crash(self.game.storage(), &file)) {
            Ok(path) => eprintln!("to see it happen again, run the game with --replay {}", path.display()),
            Err(error) => eprintln!("error: cannot write a replay: {error}"),
        }
    }
}

fn write_crash(storage: &Storage, file: &[u8]) -> Result<PathBuf> {
    if let Some(folder) = storage.folder() {
        return storage.write(CRASH_FILE, file).map(|()| folder.join(CRASH_FILE));
    }
    let stamp = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let path = std::env::temp_dir().join(format!("{stamp}-{CRASH_FILE}"));
    std::fs::File::create_new(&path)?.write_all(file)?;
    Ok(path)
}

impl Recorder {
    /// Runs `work` on the `owner` of a runner. If it panics, the replays are written before the panic goes on.
    pub fn guard<O, T>(owner: &mut O, runner: fn(&mut O) -> &mut Runner, work: impl FnOnce(&mut O) -> T) -> T {
        catch_unwind(AssertUnwindSafe(|| work(owner))).unwrap_or_else(|panic| {
            let runner = runner(owner);
            runner.report_crash(true);
            runner.recorder.write_recording(&runner.game).unwrap_or_else(|error| eprintln!("error: {error}"));
            resume_unwind(panic)
        })
    }
}
