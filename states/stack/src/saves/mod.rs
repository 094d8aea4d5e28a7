//! Saves and the profile: what rules ask for, the files, and what views see of them.

mod desk;
mod envelope;
mod migration;
mod outside;
mod profile;
mod requests;
mod setup;
mod slots;
mod storage;
mod stored;

pub(crate) use desk::Desk;
pub use desk::{Outcome, SaveNotice};
pub use envelope::MAX_SAVE_BYTES;
pub(crate) use envelope::{Envelope, Section};
pub use migration::{Migration, Part};
pub(crate) use outside::Outside;
pub use outside::ViewStorage;
pub use profile::Profile;
pub use requests::{AUTOSAVES, Errand, Errands, QUICK_SLOT, SaveExt};
pub(crate) use requests::{Request, Requests};
pub(crate) use setup::SaveSetup;
pub use slots::{SaveInfo, Slot};
pub use storage::Storage;
#[cfg(not(target_family = "wasm"))]
pub(crate) use storage::read_start;
pub use stored::Restored;
pub(crate) use stored::{StoredGame, StoredState};
