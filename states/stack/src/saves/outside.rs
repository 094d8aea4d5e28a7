use std::cell::RefCell;
use std::rc::Rc;

use thornwood_core::assets::Bitmap;
use thornwood_core::assets::{Assets, Handle, Picture};
use thornwood_core::draw::Color;
use thornwood_core::ecs::View;
use thornwood_core::{Error, Result};

use super::envelope::{Envelope, Section};
use super::slots::Slots;
use super::{Outcome, Profile, SaveSetup, Slot, Storage};
use crate::Game;

/// What views can see and rules cannot.
pub(crate) struct Outside {
    pub(super) profile: Profile,
    pub(super) slots: Slots,
    pub(super) outcome: RefCell<Option<Outcome>>,
    /// The play time, in ticks. The game's own count will not do: it stands still while the player reads.
    pub played: f64,
}

impl Outside {
    pub fn open(setup: &SaveSetup, assets: &Assets) -> Self {
        let storage = setup.storage.clone().unwrap_or_else(Storage::in_memory);
        let (profile, read) = Profile::open(setup.profile.clone(), storage.clone());
        read.unwrap_or_else(|error| assets.report(error));
        Self { profile, slots: Slots::new(storage, &setup.identity), outcome: RefCell::default(), played: 0.0 }
    }
}

/// Gives a view the player's profile and saves. They reach rules only if the view puts them in the next `Input`.
pub trait ViewStorage<'a> {
    /// The profile, to read or change. Fails only in the view of a spare scene.
    fn profile(&self) -> Result<&'a Profile>;

    /// Every save, newest first. The list is cached, so it can be asked for in each frame.
    fn slots(&self) -> Rc<[Slot]>;

    /// A picture of a save, to draw with `Canvas::picture_in`. It is blank if the save has none.
    ///
    /// It is read when first asked for, and freed with the state that asked. Do not keep the handle in saved data.
    fn thumbnail(&self, slot: &Slot) -> Handle<Picture>;

    /// How the last save, load or deletion went.
    fn save_outcome(&self) -> Option<Outcome>;
}

impl<'a> ViewStorage<'a> for View<'a> {
    fn profile(&self) -> Result<&'a Profile> {
        outside(self).map(|outside| &outside.profile)
    }

    fn slots(&self) -> Rc<[Slot]> {
        outside(self).map(|outside| outside.slots.list()).unwrap_or_default()
    }

    fn thumbnail(&self, slot: &Slot) -> Handle<Picture> {
        let time = slot.info.as_ref().map_or(0, |info| info.time);
        let handle = Handle::new(format!("thumbnail of {} at {time}", slot.name).as_str());
        if self.assets.version(handle.into()).is_none() {
            let read = || {
                let start = outside(self)?.slots.read_through(&slot.name, Section::Thumbnail)?;
                Picture::decode(Envelope::SAVE.section(&start, Section::Thumbnail)?)
            };
            self.assets.provide(handle, read().unwrap_or_else(|_| Picture::new(Bitmap::new(1, 1, Color::TRANSPARENT))));
        }
        handle
    }

    fn save_outcome(&self) -> Option<Outcome> {
        outside(self).ok()?.outcome.borrow().clone()
    }
}

fn outside<'a>(view: &View<'a>) -> Result<&'a Outside> {
    view.outside.downcast_ref().ok_or_else(|| Error::new("this view is not of a state on the stack"))
}

impl Game {
    /// The player's profile.
    pub fn profile(&self) -> &Profile {
        &self.outside.profile
    }

    /// Every save, newest first.
    pub fn slots(&self) -> Rc<[Slot]> {
        self.outside.slots.list()
    }

    /// Where the saves and the profile are kept.
    pub fn storage(&self) -> &Storage {
        &self.outside.slots.storage
    }
}
