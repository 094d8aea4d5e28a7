use super::Loading;
use crate::Result;

/// Something made from files. Implementing this is all that a new type of asset needs.
///
/// ```
/// # use thornwood_core::{Result, assets::{Asset, Data, Loading}};
/// struct Rumours(Vec<String>);
///
/// impl Asset for Rumours {
///     type Role = Data;
///     const KIND: &'static str = "rumours";
///
///     fn load(loading: &mut Loading) -> Result<Self> {
///         Ok(Self(loading.text(&loading.name())?.lines().map(String::from).collect()))
///     }
/// }
/// ```
pub trait Asset: Sized + Send + Sync + 'static {
    /// [`Data`] if rules read it, [`Media`] if only drawing and sound do.
    type Role: Role;

    /// What to call it in lists and errors.
    const KIND: &'static str;

    /// Makes the asset named [`Loading::name`]. Media does this on a worker thread.
    fn load(loading: &mut Loading) -> Result<Self>;

    /// For media, a quick check that `load` stands a chance, made by the data that names it.
    fn check(loading: &mut Loading) -> Result<()> {
        loading.locate(&loading.name()).map(drop)
    }

    /// The memory that it holds, in bytes, if that differs much from the size of its files.
    fn size(&self) -> Option<usize> {
        None
    }
}

/// Whether an asset is [`Data`] or [`Media`].
pub trait Role: 'static {
    /// True for [`Media`].
    const IS_MEDIA: bool;
}

/// An asset that rules read. It is there as soon as it is asked for.
pub enum Data {}

/// An asset that only drawing and sound read. It may arrive late, so rules cannot reach it.
pub enum Media {}

impl Role for Data {
    const IS_MEDIA: bool = false;
}

impl Role for Media {
    const IS_MEDIA: bool = true;
}
