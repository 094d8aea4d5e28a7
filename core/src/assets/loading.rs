use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::handle::AnyAsset;
use super::{AnyHandle, Asset, Assets, Data, Files, Handle, handles_in};
use crate::data::{decode_text, from_ron};
use crate::ecs::Registry;
use crate::{Error, Name, Place, Result};

/// What an [`Asset`] loads itself with. It notes each file read, for hot reload, and each asset named, for leases.
pub struct Loading<'a> {
    name: Name,
    files: &'a Files,
    registry: &'a Registry,
    /// Absent on a worker thread.
    store: Option<&'a Assets>,
    trace: Trace,
}

/// What one load touched.
#[derive(Default)]
pub(super) struct Trace {
    /// The files looked for, found or not, with their names folded.
    pub files: Vec<String>,
    pub needs: Vec<AnyHandle>,
    /// The size of what was read or, once loaded, of the asset.
    pub bytes: usize,
}

/// A load that has ended, well or not.
pub(super) struct Outcome {
    pub asset: Result<AnyAsset>,
    pub trace: Trace,
}

impl<'a> Loading<'a> {
    pub(super) fn run(
        handle: AnyHandle,
        files: &'a Files,
        registry: &'a Registry,
        store: Option<&'a Assets>,
    ) -> Outcome {
        let mut loading = Self { name: handle.name(), files, registry, store, trace: Trace::default() };
        let loaded = (handle.kind.load)(&mut loading);
        let mut trace = loading.trace;
        let asset = match loaded {
            Ok((asset, size)) => {
                trace.bytes = size.unwrap_or(trace.bytes);
                Ok(asset)
            }
            // If nothing could be read, the fault lies with whoever named it, and they add their own place.
            Err(error) if trace.bytes == 0 => Err(error),
            Err(error) => Err(error.at(Place::file(handle.name().as_str()))),
        };
        Outcome { asset, trace }
    }

    pub(super) fn check(handle: AnyHandle, store: &'a Assets) -> Result<()> {
        let (files, registry) = (store.files(), &**store.registry());
        Self { name: handle.name(), files, registry, store: Some(store), trace: Trace::default() }.needs_any(handle)
    }

    /// The name of the asset being loaded.
    pub fn name(&self) -> Name {
        self.name
    }

    /// The game's registered types.
    pub fn registry(&self) -> &'a Registry {
        self.registry
    }

    /// The game's files. What is read through this is not watched for changes.
    pub fn files(&self) -> &'a Files {
        self.files
    }

    /// The real name of `file`, if it exists.
    pub fn find(&mut self, file: &str) -> Result<Option<String>> {
        self.watch(file)?;
        self.files.find(file)
    }

    /// The real name of `file`, which must exist.
    pub fn locate(&mut self, file: &str) -> Result<String> {
        self.watch(file)?;
        self.files.locate(file)
    }

    /// The bytes of `file`.
    pub fn bytes(&mut self, file: &str) -> Result<Vec<u8>> {
        self.start_of(file, u64::MAX)
    }

    /// Up to `limit` bytes from the start of `file`.
    pub fn start_of(&mut self, file: &str, limit: u64) -> Result<Vec<u8>> {
        self.watch(file)?;
        let bytes = self.files.read_start(file, limit)?;
        self.trace.bytes += bytes.len().max(1);
        Ok(bytes)
    }

    /// The text of `file`.
    pub fn text(&mut self, file: &str) -> Result<String> {
        decode_text(file, &self.bytes(file)?)
    }

    /// `file` parsed as RON. Every handle in it is checked, and stays loaded with this asset.
    pub fn ron<T: DeserializeOwned>(&mut self, file: &str) -> Result<T> {
        let (text, start) = (self.text(file)?, Place::start(file));
        let (value, handles) = handles_in(|| from_ron(&text, &start));
        let value = value?;
        for handle in handles {
            let place = || start.of(&format!("\"{}\"", handle.name()), &text);
            self.needs_any(handle).map_err(|error| error.at(place()))?;
        }
        Ok(value)
    }

    /// Loads other data now. Only data can do this; it is reloaded when the other is.
    pub fn get<T: Asset<Role = Data>>(&mut self, handle: impl Into<Handle<T>>) -> Result<Arc<T>> {
        let handle = handle.into();
        self.trace.needs.push(handle.into());
        self.store.ok_or_else(|| Error::new("media cannot load other assets"))?.get(handle)
    }

    /// Checks another asset, and keeps it loaded for as long as this one is.
    pub fn needs<T: Asset>(&mut self, handle: Handle<T>) -> Result<()> {
        self.needs_any(handle.into())
    }

    pub(crate) fn needs_any(&mut self, handle: AnyHandle) -> Result<()> {
        if self.trace.needs.contains(&handle) {
            return Ok(());
        }
        self.trace.needs.push(handle);
        match self.store {
            // Two prefabs may name each other, as an egg and a hen do.
            Some(store) if store.is_being_loaded(handle) => Ok(()),
            Some(store) if !handle.is_media() => store.get_any(handle).map(drop),
            _ => {
                let (name, bytes) = (std::mem::replace(&mut self.name, handle.name()), self.trace.bytes);
                let checked = (handle.kind.check)(self);
                (self.name, self.trace.bytes) = (name, bytes);
                checked
            }
        }
    }

    fn watch(&mut self, file: &str) -> Result<()> {
        self.trace.files.push(super::fold_name(&super::relative_to("", file)?));
        Ok(())
    }
}
