use thornwood_core::assets::fold_name;
use thornwood_core::data::decode_text;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use crate::Game;

/// The endings of files that only drawing and sound read.
const MEDIA: [&str; 11] = ["png", "jpg", "jpeg", "webp", "ogg", "wav", "mp3", "ttf", "otf", "ttc", "ftl"];

impl Game {
    /// A hash of every file that rules could read: all but pictures, sounds, fonts and interface strings.
    ///
    /// Line endings, byte-order marks and the letter case of names do not count, since copying can change them.
    pub fn data_hash(&self) -> u64 {
        let files = self.assets.files();
        let mut names: Vec<(String, String)> = files.names().into_iter().map(|name| (fold_name(&name), name)).collect();
        names.retain(|(lower, _)| lower.rsplit_once('.').is_none_or(|(_, ending)| !MEDIA.contains(&ending)));
        names.sort_unstable();
        let mut hash = Xxh3Default::new();
        for (lower, name) in names {
            // A file that cannot be read fails in the tick that needs it, if one does.
            let Ok(bytes) = files.read(&name) else { continue };
            let content = decode_text(&name, &bytes).map_or_else(|_| xxh3_64(&bytes), |text| xxh3_64(text.as_bytes()));
            hash.update(lower.as_bytes());
            hash.update(&content.to_le_bytes());
        }
        hash.digest()
    }
}
