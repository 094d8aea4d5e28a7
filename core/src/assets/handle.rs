use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Asset, Loading, Role};
use crate::{Name, Result};

/// The name of an asset of type `T`. A state keeps loaded whatever the handles in its saved data name.
pub struct Handle<T> {
    name: Name,
    asset: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    /// A handle to the asset `name`: a path within the game's assets. Nothing is loaded yet.
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), asset: PhantomData }
    }

    /// The asset's name.
    #[inline]
    pub fn name(self) -> Name {
        self.name
    }

    /// The same name as another type of asset: one file can hold both pixels and clip timings.
    #[inline]
    pub fn cast<U>(self) -> Handle<U> {
        Handle::new(self.name)
    }
}

/// A [`Handle`] that carries its type with it.
#[derive(Clone, Copy)]
pub struct AnyHandle {
    name: Name,
    pub(super) kind: &'static Kind,
}

pub(super) type AnyAsset = Arc<dyn Any + Send + Sync>;

/// An asset and its [`Asset::size`].
type Loaded = (AnyAsset, Option<usize>);

/// An [`Asset`] implementation as plain data.
pub(super) struct Kind {
    pub name: &'static str,
    pub is_media: bool,
    pub type_id: TypeId,
    pub load: fn(&mut Loading) -> Result<Loaded>,
    pub check: fn(&mut Loading) -> Result<()>,
}

impl AnyHandle {
    /// The asset's name.
    pub fn name(self) -> Name {
        self.name
    }

    /// The [`Asset::KIND`] of its type.
    pub fn kind(self) -> &'static str {
        self.kind.name
    }

    /// Whether it names media rather than data.
    pub fn is_media(self) -> bool {
        self.kind.is_media
    }
}

impl<T: Asset> From<Handle<T>> for AnyHandle {
    fn from(handle: Handle<T>) -> Self {
        let kind = &const {
            Kind {
                name: T::KIND,
                is_media: T::Role::IS_MEDIA,
                type_id: TypeId::of::<T>(),
                load: |loading| {
                    T::load(loading)
                        .map(|asset| (asset.size(), asset))
                        .map(|(size, asset)| (Arc::new(asset) as _, size))
                },
                check: T::check,
            }
        };
        Self { name: handle.name, kind }
    }
}

thread_local! {
    /// The handles seen during a call of `handles_in`. serde has no other way to pass context down to a field.
    static SEEN: RefCell<Option<FxHashSet<AnyHandle>>> = const { RefCell::new(None) };
}

/// Runs `work`, and lists the handles that it serialises or deserialises, in order of name.
pub fn handles_in<R>(work: impl FnOnce() -> R) -> (R, Vec<AnyHandle>) {
    let outer = SEEN.replace(Some(FxHashSet::default()));
    let result = work();
    let mut handles: Vec<AnyHandle> = SEEN.replace(outer).into_iter().flatten().collect();
    sort_by_name(&mut handles);
    (result, handles)
}

pub(super) fn sort_by_name(handles: &mut [AnyHandle]) {
    handles.sort_unstable_by_key(|handle| (handle.name, handle.kind.name));
}

/// Every handle anywhere in `value`.
pub fn handles_of(value: &(impl Serialize + ?Sized)) -> Result<Vec<AnyHandle>> {
    let (written, handles) = handles_in(|| rmp_serde::encode::write(&mut std::io::sink(), value));
    Ok(written.map(|()| handles)?)
}

fn note<T: Asset>(handle: Handle<T>) -> Handle<T> {
    SEEN.with_borrow_mut(|seen| seen.as_mut().map(|seen| seen.insert(handle.into())));
    handle
}

impl<T: Asset> Serialize for Handle<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        note(*self).name.serialize(serializer)
    }
}

impl<'de, T: Asset> Deserialize<'de> for Handle<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Name::deserialize(deserializer).map(Self::new).map(note)
    }
}

impl<T> From<&str> for Handle<T> {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl<T> From<Name> for Handle<T> {
    fn from(name: Name) -> Self {
        Self::new(name)
    }
}

// Written out because a derive would ask the same of `T`.
impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> PartialEq for Handle<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<T> Eq for Handle<T> {}

impl<T> PartialOrd for Handle<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Handle<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.name.cmp(&other.name)
    }
}

impl<T> Hash for Handle<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl PartialEq for AnyHandle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.kind.type_id == other.kind.type_id
    }
}

impl Eq for AnyHandle {}

impl Hash for AnyHandle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Debug for AnyHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} `{}`", self.kind.name, self.name)
    }
}
