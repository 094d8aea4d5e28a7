//! Named saves in a storage.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::unpack;
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Error, Result};

use super::envelope::{Envelope, START, Section};
use super::{AUTOSAVES, Storage};

/// The longest name of a slot, in bytes. Escaped, it still fits a file name.
const MAX_NAME: usize = 80;

/// Capitals are escaped too, since most players' disks ignore letter case.
const ESCAPED: &AsciiSet = &{
    let (mut set, mut capital) = (NON_ALPHANUMERIC.remove(b'-').remove(b'_'), b'A');
    while capital <= b'Z' {
        (set, capital) = (set.add(capital), capital + 1);
    }
    set
};

/// What a save says about itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveInfo {
    pub(super) game: String,
    /// What the game called it, such as the chapter.
    pub label: String,
    /// Milliseconds since 1970.
    pub(super) time: u64,
    pub(super) ticks: u64,
}

impl SaveInfo {
    /// When it was made.
    pub fn time(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(self.time)).unwrap_or(SystemTime::UNIX_EPOCH)
    }

    /// How long the game had been played, with the time that was rewound or spent idle.
    pub fn play_time(&self) -> Duration {
        Duration::from_secs(self.ticks / u64::from(TICKS_PER_SECOND))
    }

    /// Reads the header of a save, which must belong to `game`.
    pub(super) fn read(file: &[u8], game: &str) -> Result<Self> {
        let info: Self = unpack(Envelope::SAVE.section(file, Section::Header)?)?;
        if info.game == game { Ok(info) } else { Err(Error::new(format!("it is a save of `{}`", info.game))) }
    }
}

/// One save in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The name that it was saved under.
    pub name: String,
    /// What it says about itself, or why that cannot be read.
    pub info: Result<SaveInfo>,
}

impl Slot {
    fn time(&self) -> u64 {
        self.info.as_ref().map_or(0, |info| info.time)
    }
}

pub(super) struct Slots {
    pub storage: Storage,
    game: String,
    /// Newest first. It is read when first asked for.
    list: RefCell<Option<Rc<[Slot]>>>,
}

impl Slots {
    pub fn new(storage: Storage, game: &str) -> Self {
        Self { storage, game: game.to_owned(), list: RefCell::default() }
    }

    pub fn list(&self) -> Rc<[Slot]> {
        let read = || {
            let files = self.storage.names();
            let slot = |file: &String| {
                let escaped = file.strip_prefix("save-")?.strip_suffix(".sav")?;
                let name = percent_decode_str(escaped).decode_utf8().ok()?.into_owned();
                let info = || SaveInfo::read(&self.read_through(&name, Section::Header)?, &self.game);
                (file_name(&name, false).ok()? == *file).then(|| Slot { info: info(), name: name.clone() })
            };
            let mut slots: Vec<Slot> = files.iter().filter_map(slot).collect();
            slots.sort_by(|a, b| (b.time(), &a.name).cmp(&(a.time(), &b.name)));
            slots.into()
        };
        self.list.borrow_mut().get_or_insert_with(read).clone()
    }

    /// The start of a save, up to the end of `section`.
    pub fn read_through(&self, slot: &str, section: Section) -> Result<Vec<u8>> {
        let read = |limit| self.storage.read_start(&file_name(slot, false)?, limit).map(Option::unwrap_or_default);
        read(Envelope::SAVE.extent(&read(START)?, section)?.0)
    }

    pub fn read(&self, slot: &str, previous: bool) -> Result<Vec<u8>> {
        self.storage.read(&file_name(slot, previous)?)?.ok_or_else(|| Error::new("there is no such save"))
    }

    pub fn write(&self, slot: &str, file: &[u8]) -> Result<()> {
        let name = file_name(slot, false)?;
        self.list.take();
        if let Ok(Some(old)) = self.storage.read(&name) {
            // A damaged save must not take the place of a good one. One in a newer format cannot be judged.
            let is_unknown = Envelope::SAVE.extent(&old, Section::Header).is_err() && old.len() > START;
            if is_unknown && old.starts_with(&file[..8]) || Envelope::SAVE.check(&old).is_ok() {
                self.storage.write(&file_name(slot, true)?, &old)?;
            }
        }
        self.storage.write(&name, file)
    }

    pub fn delete(&self, slot: &str) -> Result<()> {
        self.list.take();
        [true, false].into_iter().try_for_each(|previous| self.storage.remove(&file_name(slot, previous)?))
    }

    /// The first autosave that is unused, or else the oldest.
    pub fn next_autosave(&self) -> String {
        let slots = self.list();
        let time = |name: &String| slots.iter().find(|slot| slot.name == *name).map(Slot::time);
        (1..=AUTOSAVES).map(|number| format!("auto-{number}")).min_by_key(time).unwrap_or_default()
    }

    /// The time to put on a new save. It is after every other's, so that their order holds when the clock is set back.
    pub fn now(&self) -> u64 {
        let now = thornwood_core::platform::since_1970().as_millis() as u64;
        now.max(self.list().first().map_or(0, |newest| newest.time().saturating_add(1)))
    }
}

pub(super) fn file_name(slot: &str, previous: bool) -> Result<String> {
    if !(1..=MAX_NAME).contains(&slot.len()) {
        return Err(Error::new(format!("the name of a slot has 1 to {MAX_NAME} bytes")));
    }
    Ok(format!("save-{}.{}", utf8_percent_encode(slot, ESCAPED), if previous { "old" } else { "sav" }))
}
