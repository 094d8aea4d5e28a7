//! The fonts installed on the player's machine.
#![allow(unsafe_code, reason = "maps font files into memory")]

use std::sync::Arc;

/// The bytes of every installed font file. They are mapped, so only what is read takes memory.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn system_font_files() -> Vec<Arc<dyn AsRef<[u8]> + Send + Sync>> {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    let files: Vec<_> = installed.faces().filter(|face| face.index == 0).map(|face| face.id).collect();
    // SAFETY: a mapped file must not change. Installers replace a font by renaming, which leaves a mapping as it was.
    files.into_iter().filter_map(|file| Some(unsafe { installed.make_shared_face_data(file) }?.0)).collect()
}

/// A web page cannot read installed fonts.
#[cfg(target_family = "wasm")]
pub(crate) fn system_font_files() -> Vec<Arc<dyn AsRef<[u8]> + Send + Sync>> {
    Vec::new()
}
