//! The one hash behind ids, saves and chance. Its results are stored by users, so it may never change.

use xxhash_rust::xxh3::xxh3_64_with_seed;

pub fn text(seed: u64, text: &str) -> u64 {
    xxh3_64_with_seed(text.as_bytes(), seed)
}

pub fn mix(seed: u64, number: u64) -> u64 {
    xxh3_64_with_seed(&number.to_le_bytes(), seed)
}

/// Hashes `source` without its spacing, so that re-indenting a line does not change it.
pub fn words(seed: u64, source: &str) -> u64 {
    let mut bytes = source.as_bytes().to_vec();
    bytes.retain(|byte| !byte.is_ascii_whitespace());
    xxh3_64_with_seed(&bytes, seed)
}
