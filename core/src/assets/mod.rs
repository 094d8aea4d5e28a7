//! Files, and the store that loads, shares and frees what is made from them.

mod aseprite;
mod asset;
mod bitmap;
mod files;
mod formats;
mod handle;
mod loading;
mod pack;
mod picture;
mod sheet;
mod sources;
mod store;
#[cfg_attr(any(not(feature = "hot-reload"), target_family = "wasm"), path = "unwatched.rs")]
mod watcher;
mod workers;

pub use asset::{Asset, Data, Media, Role};
pub use bitmap::Bitmap;
pub use files::{Files, MAX_FILE_BYTES, Source, fold_name, relative_to};
pub use handle::{AnyHandle, Handle, handles_in, handles_of};
pub use loading::Loading;
pub use pack::ZipWriter;
pub use picture::{MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, Picture};
pub use sheet::{Clip, ClipFrame, Play, Sheet};
pub use store::{AssetInfo, AssetStatus, Assets, Lease, Progress};
pub use watcher::Watcher;
