use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thornwood_core::Name;
use thornwood_ink::Line;

/// How many lines the backlog keeps, at least.
pub const MAX_BACKLOG: usize = 10_000;
const CHUNK: usize = 100;

/// A line that the player has been shown, or a choice that they made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Said {
    /// The script that it is from.
    pub script: Name,
    /// The line, in the story's own language.
    pub line: Line,
    /// Who said it, by their name in the cast.
    pub speaker: Option<Name>,
    /// What they were called at the time, if their name is a variable.
    pub alias: Option<String>,
    /// The expression that they wore.
    pub expression: Option<Name>,
    /// Its recording. A name and not a handle, so that old lines keep nothing loaded.
    pub voice: Option<Name>,
    /// Whether it is a choice that the player made.
    pub chosen: bool,
}

/// All that has been said, oldest first.
///
/// It is a kept value, so that no rewind mark holds a copy. The game holds only a count, and what lies beyond that
/// count is the future that the player can roll forward into.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Backlog {
    /// How many old chunks have been dropped.
    dropped: usize,
    /// All but the last are full. Snapshots share them.
    chunks: Vec<Arc<Vec<Said>>>,
}

impl Backlog {
    /// The numbers of the lines that it still holds, out of the first `said`.
    pub fn span(&self, said: usize) -> Range<usize> {
        let first = self.dropped.saturating_mul(CHUNK).min(said);
        first..said.min(first.saturating_add(self.chunks.len() * CHUNK))
    }

    /// The line with this number.
    pub fn get(&self, number: usize) -> Option<&Said> {
        self.chunks.get((number / CHUNK).checked_sub(self.dropped)?)?.get(number % CHUNK)
    }

    /// Makes `said` the line with this number, and the last.
    pub(crate) fn write(&mut self, number: usize, said: Said) {
        match (number / CHUNK).checked_sub(self.dropped).filter(|&chunk| chunk <= self.chunks.len()) {
            Some(chunk) => self.chunks.resize_with(chunk + 1, Arc::default),
            None => *self = Self { dropped: number / CHUNK, chunks: vec![Arc::default()] },
        }
        if let Some(last) = self.chunks.last_mut().map(Arc::make_mut) {
            last.resize_with(number % CHUNK, Said::default);
            last.push(said);
        }
        self.dropped += self.chunks.drain(..self.chunks.len().saturating_sub(MAX_BACKLOG / CHUNK + 1)).len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_from_a_damaged_save_spans_no_more_than_is_held() {
        let mut backlog = Backlog::default();
        (0..3).for_each(|number| backlog.write(number, Said::default()));
        assert_eq!([2, 3, usize::MAX].map(|said| backlog.span(said)), [0..2, 0..3, 0..CHUNK]);
    }
}
