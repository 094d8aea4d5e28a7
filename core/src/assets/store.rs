use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::handle::{AnyAsset, sort_by_name};
use super::loading::{Outcome, Trace};
use super::workers::{Job, Workers};
use super::{AnyHandle, Asset, Data, Files, Handle, Loading, Media};
use crate::ecs::Registry;
use crate::{Error, Name, Result};

/// How long a chain of data that loads other data may be.
const MAX_CHAIN: usize = 64;

/// A claim on assets. An asset is freed when its last lease ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lease {
    /// The holder's name, such as a state's.
    pub holder: Name,
    /// Tells two holders of one name apart.
    pub serial: u64,
}

/// How far the loading of media has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many have arrived or failed.
    pub done: usize,
    /// How many have been asked for since the store was last idle.
    pub total: usize,
}

impl Progress {
    /// Whether nothing is still on its way.
    pub fn is_complete(self) -> bool {
        self.done == self.total
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f32 {
        if self.is_complete() { 1.0 } else { self.done as f32 / self.total as f32 }
    }
}

/// One row of [`Assets::list`].
#[derive(Clone, Debug)]
pub struct AssetInfo {
    /// Its name and kind.
    pub handle: AnyHandle,
    /// Whether it is usable.
    pub status: AssetStatus,
    /// The memory that it holds.
    pub bytes: usize,
    /// The files that were looked for to load it, as [`fold_name`](super::fold_name) gives them.
    pub files: Vec<String>,
    /// The leases on it.
    pub holders: Vec<Lease>,
    /// Goes up each time that it loads.
    pub version: u64,
}

/// Whether an asset is usable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssetStatus {
    /// Only named so far: nothing has drawn or played it.
    Named,
    /// On its way.
    Loading,
    /// Usable.
    Ready,
    /// It could not be loaded.
    Failed(Error),
}

/// The store. A name loads once, joins the lease of whoever asks for it, and goes when its last lease does.
pub struct Assets {
    files: Files,
    registry: Arc<Registry>,
    workers: Workers,
    entries: RefCell<FxHashMap<AnyHandle, Entry>>,
    /// The data being loaded right now, outermost first.
    chain: RefCell<Vec<AnyHandle>>,
    lease: Cell<Lease>,
    progress: Cell<Progress>,
    revision: Cell<u64>,
    errors: RefCell<Vec<Error>>,
}

#[derive(Default)]
struct Entry {
    asset: Option<Result<AnyAsset>>,
    trace: Trace,
    holders: Vec<Lease>,
    version: u64,
    /// The ticket of the load under way.
    awaited: Option<u64>,
}

impl Assets {
    /// An empty store over `files`.
    pub fn new(files: Files, registry: Arc<Registry>) -> Self {
        Self {
            workers: Workers::new(files.clone(), registry.clone()),
            files,
            registry,
            entries: RefCell::default(),
            chain: RefCell::default(),
            lease: Cell::default(),
            progress: Cell::default(),
            revision: Cell::new(0),
            errors: RefCell::default(),
        }
    }

    /// The game's files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The game's registered types.
    pub fn registry(&self) -> &Arc<Registry> {
        &self.registry
    }

    /// Data, loaded now if need be.
    pub fn get<T: Asset<Role = Data>>(&self, handle: impl Into<Handle<T>>) -> Result<Arc<T>> {
        self.get_any(handle.into().into()).map(downcast)
    }

    /// Media, if it has arrived; if not, it starts loading. Only drawing and sound may ask: rules must not depend on
    /// it.
    pub fn media<T: Asset<Role = Media>>(&self, handle: impl Into<Handle<T>>) -> Option<Arc<T>> {
        let handle = handle.into().into();
        self.hold(handle);
        self.request(handle);
        self.entries.borrow().get(&handle)?.asset.clone()?.ok().map(downcast)
    }

    /// Adds media that comes from no file, such as a save's thumbnail, to the current lease.
    pub fn provide<T: Asset<Role = Media>>(&self, handle: Handle<T>, asset: T) {
        let trace = Trace { bytes: asset.size().unwrap_or(0), ..Trace::default() };
        self.hold(handle.into());
        _ = self.store(handle.into(), Outcome { asset: Ok(Arc::new(asset)), trace });
    }

    /// Makes `asset` what `handle` loads as, for a tool that has read as much as it could of a faulty file.
    pub fn stand_in<T: Asset<Role = Data>>(&self, handle: Handle<T>, asset: Arc<T>) {
        _ = self.store(handle.into(), Outcome { asset: Ok(asset), trace: Trace::default() });
    }

    /// Fails if data cannot be loaded, or if media stands no chance, as [`Asset::check`] tells.
    pub fn check(&self, handle: AnyHandle) -> Result<()> {
        Loading::check(handle, self)
    }

    /// Makes `lease` the one that assets join from now on.
    pub fn use_lease(&self, lease: Lease) {
        self.lease.set(lease);
    }

    /// Adds an asset, and all that it needs, to the current lease. Nothing is loaded.
    pub fn hold(&self, handle: AnyHandle) {
        self.add_holder(handle, self.lease.get());
    }

    /// Takes loaded media out of the current lease, and frees it if no other holds it.
    pub fn release<T: Asset<Role = Media>>(&self, handle: Handle<T>) {
        let mut entries = self.entries.borrow_mut();
        if let Some(entry) = entries.get_mut(&handle.into()).filter(|entry| entry.awaited.is_none()) {
            entry.holders.retain(|&lease| lease != self.lease.get());
            if entry.holders.is_empty() {
                entries.remove(&handle.into());
                self.next_revision();
            }
        }
    }

    /// Ends every lease that `keep` refuses, and returns the assets that this frees.
    pub fn end_leases(&self, keep: impl Fn(Lease) -> bool) -> Vec<AnyHandle> {
        let mut entries = self.entries.borrow_mut();
        entries.values_mut().for_each(|entry| entry.holders.retain(|&lease| keep(lease)));
        let mut freed = Vec::new();
        for (handle, entry) in entries.extract_if(|_, entry| entry.holders.is_empty()) {
            self.count_done(entry.awaited.is_some());
            freed.extend(entry.asset.is_some().then_some(handle));
        }
        self.workers.retain(|job| entries.contains_key(&job.handle));
        self.next_revision();
        sort_by_name(&mut freed);
        freed.iter().for_each(|handle| log::debug!("unloaded {handle:?}"));
        freed
    }

    /// Starts loading all media that is held but has not been asked for. A game with no window never calls this.
    pub fn load_held_media(&self) {
        let missing = self.handles_where(&|entry| entry.asset.is_none());
        missing.into_iter().filter(|handle| handle.is_media()).for_each(|handle| self.request(handle));
    }

    /// Takes in the media that has finished loading.
    pub fn poll(&self) -> Progress {
        while let Some((job, outcome)) = self.workers.finished() {
            self.receive(job, outcome);
        }
        self.progress.get()
    }

    /// Waits for all media under way. Returns whether there was any.
    pub fn finish_loading(&self) -> bool {
        let any = !self.progress.get().is_complete();
        while !self.progress.get().is_complete()
            && let Some((job, outcome)) = self.workers.wait()
        {
            self.receive(job, outcome);
        }
        any
    }

    /// Loads again whatever was made from the `changed` files. If that fails, the old asset stays and the error is
    /// kept for [`Assets::take_errors`]. Returns the data that was replaced; media follows in the background.
    pub fn reload(&self, changed: &[String]) -> Vec<AnyHandle> {
        self.files.refresh();
        let changed: Vec<String> = changed.iter().map(|file| super::fold_name(file)).collect();
        let mut stale = self.handles_where(&|entry| entry.trace.files.iter().any(|file| changed.contains(file)));
        let mut replaced = Vec::new();
        // Data is built from the data that it needs, so each round reloads what needed the last round's.
        for _ in 0..MAX_CHAIN {
            stale.iter().filter(|handle| handle.is_media()).for_each(|&handle| self.start(handle));
            stale.retain(|&handle| {
                !handle.is_media() && self.load_data(handle).map_err(|error| self.report(error)).is_ok()
            });
            let round = std::mem::take(&mut stale);
            stale = self.handles_where(&|entry| entry.trace.needs.iter().any(|need| round.contains(need)));
            add_new(&mut replaced, round);
        }
        replaced
    }

    /// The errors that had no caller to return to: media that failed, and failed reloads.
    pub fn take_errors(&self) -> Vec<Error> {
        self.errors.take()
    }

    /// Keeps an error for [`Assets::take_errors`]. Drawing uses this, since it cannot fail.
    pub fn report(&self, error: Error) {
        let mut errors = self.errors.borrow_mut();
        if !errors.contains(&error) {
            errors.push(error);
        }
    }

    /// Every asset, in order of name.
    pub fn list(&self) -> Vec<AssetInfo> {
        let entries = self.entries.borrow();
        let info = |handle: AnyHandle| {
            let entry = &entries[&handle];
            let status = match &entry.asset {
                Some(Ok(_)) => AssetStatus::Ready,
                Some(Err(error)) => AssetStatus::Failed(error.clone()),
                None if entry.awaited.is_some() => AssetStatus::Loading,
                None => AssetStatus::Named,
            };
            AssetInfo {
                handle,
                status,
                bytes: entry.trace.bytes,
                files: entry.trace.files.clone(),
                holders: entry.holders.clone(),
                version: entry.version,
            }
        };
        self.handles_where(&|_| true).into_iter().map(info).collect()
    }

    /// A number that changes whenever any asset loads, reloads or is freed. Caches compare it.
    pub fn revision(&self) -> u64 {
        self.revision.get()
    }

    /// A number that changes when this asset is loaded again, or `None` if it is not loaded.
    pub fn version(&self, handle: AnyHandle) -> Option<u64> {
        self.entries.borrow().get(&handle).filter(|entry| matches!(entry.asset, Some(Ok(_)))).map(|entry| entry.version)
    }

    /// Whether this media is on its way for the first time: it has neither arrived nor failed.
    pub fn is_awaited(&self, handle: AnyHandle) -> bool {
        self.entries.borrow().get(&handle).is_some_and(|entry| entry.asset.is_none() && entry.awaited.is_some())
    }

    pub(super) fn is_being_loaded(&self, handle: AnyHandle) -> bool {
        self.chain.borrow().contains(&handle)
    }

    pub(super) fn get_any(&self, handle: AnyHandle) -> Result<AnyAsset> {
        self.hold(handle);
        let known = self.entries.borrow().get(&handle).and_then(|entry| entry.asset.clone());
        known.unwrap_or_else(|| self.load_data(handle))
    }

    fn load_data(&self, handle: AnyHandle) -> Result<AnyAsset> {
        if self.is_being_loaded(handle) || self.chain.borrow().len() >= MAX_CHAIN {
            let chain: Vec<&str> = self.chain.borrow().iter().map(|link| link.name().as_str()).collect();
            let chain = chain.join(" -> ");
            return Err(Error::new(format!(
                "assets are made from each other, or nest too deeply: {chain} -> {}",
                handle.name()
            )));
        }
        self.chain.borrow_mut().push(handle);
        let outcome = Loading::run(handle, &self.files, &self.registry, Some(self));
        self.chain.borrow_mut().pop();
        self.store(handle, outcome)
    }

    fn store(&self, handle: AnyHandle, Outcome { asset, trace }: Outcome) -> Result<AnyAsset> {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(handle).or_default();
        if asset.is_err() && matches!(entry.asset, Some(Ok(_))) {
            // The fix may come in a file that only the broken version names.
            add_new(&mut entry.trace.files, trace.files);
            add_new(&mut entry.trace.needs, trace.needs);
            return asset;
        }
        (entry.asset, entry.trace, entry.version) = (Some(asset.clone()), trace, self.next_revision());
        let (needs, holders) = (entry.trace.needs.clone(), entry.holders.clone());
        drop(entries);
        for lease in holders {
            needs.iter().for_each(|&need| self.add_holder(need, lease));
        }
        asset
    }

    fn add_holder(&self, handle: AnyHandle, lease: Lease) {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.entry(handle).or_default();
        if !entry.holders.contains(&lease) {
            entry.holders.push(lease);
            let needs = entry.trace.needs.clone();
            drop(entries);
            needs.into_iter().for_each(|need| self.add_holder(need, lease));
        }
    }

    fn request(&self, handle: AnyHandle) {
        if self.entries.borrow().get(&handle).is_some_and(|entry| entry.asset.is_none() && entry.awaited.is_none()) {
            self.start(handle);
        }
    }

    fn start(&self, handle: AnyHandle) {
        let ticket = self.next_revision();
        if self.entries.borrow_mut().entry(handle).or_default().awaited.replace(ticket).is_none() {
            let Progress { done, total } =
                Some(self.progress.get()).filter(|old| !old.is_complete()).unwrap_or_default();
            self.progress.set(Progress { done, total: total + 1 });
        }
        self.workers.start(Job { handle, ticket });
    }

    fn receive(&self, job: Job, outcome: Outcome) {
        let mut entries = self.entries.borrow_mut();
        let awaited =
            entries.get_mut(&job.handle).and_then(|entry| entry.awaited.take_if(|ticket| *ticket == job.ticket));
        drop(entries);
        self.count_done(awaited.is_some());
        if let Some(Err(error)) = awaited.map(|_| self.store(job.handle, outcome)) {
            self.report(error);
        }
    }

    fn count_done(&self, done: bool) {
        self.progress.update(|progress| Progress { done: progress.done + usize::from(done), ..progress });
    }

    fn next_revision(&self) -> u64 {
        self.revision.update(|revision| revision + 1);
        self.revision.get()
    }

    fn handles_where(&self, wanted: &dyn Fn(&Entry) -> bool) -> Vec<AnyHandle> {
        let entries = self.entries.borrow();
        let mut handles: Vec<_> =
            entries.iter().filter(|(_, entry)| wanted(entry)).map(|(handle, _)| *handle).collect();
        sort_by_name(&mut handles);
        handles
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !list.contains(item));
    list.append(&mut more);
}

fn downcast<T: Asset>(asset: AnyAsset) -> Arc<T> {
    asset.downcast().expect("an asset is stored under its own type")
}
