//! Stands in for the watcher on the web, and without the Cargo feature `hot-reload`.

use std::path::Path;

use crate::Result;

/// Notices no changes.
pub struct Watcher;

impl Watcher {
    /// Watches nothing.
    pub fn new(_folder: &Path) -> Result<Self> {
        Ok(Self)
    }

    /// Always empty.
    pub fn changed(&mut self, _now: f64) -> Vec<String> {
        Vec::new()
    }
}
