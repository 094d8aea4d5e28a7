use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::{Error, Result};

/// How many seconds a folder must be still before its changes count. Editors save in several steps.
const SETTLING: f64 = 0.1;

/// Notices which files change in a folder.
pub struct Watcher {
    folder: PathBuf,
    events: Receiver<notify::Result<Event>>,
    changed: BTreeSet<String>,
    last_change: f64,
    _watcher: RecommendedWatcher,
}

impl Watcher {
    /// Starts watching `folder` and all below it.
    pub fn new(folder: &Path) -> Result<Self> {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(sender)
            .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher));
        let watcher =
            watcher.map_err(|cause| Error::new(format!("cannot watch {} for changes: {cause}", folder.display())))?;
        Ok(Self { folder: folder.to_owned(), events, changed: BTreeSet::new(), last_change: 0.0, _watcher: watcher })
    }

    /// The names of the files that were written, made, moved or deleted, once all is still. `now` is in seconds.
    pub fn changed(&mut self, now: f64) -> Vec<String> {
        // The game's own reads are reported too, as accesses.
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            let names = event.paths.iter().filter_map(|path| path.strip_prefix(&self.folder).ok()?.to_str());
            self.changed.extend(names.map(|name| name.replace('\\', "/")));
            self.last_change = now;
        }
        if now - self.last_change < SETTLING {
            Vec::new()
        } else {
            std::mem::take(&mut self.changed).into_iter().collect()
        }
    }
}
