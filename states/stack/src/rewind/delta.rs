//! Writes one run of bytes in terms of another, so that a mark costs only what changed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use thornwood_core::{Error, Result};

use crate::MAX_SAVE_BYTES;

/// The shortest match that is looked for.
const BLOCK: usize = 16;

/// Pieces that make up the bytes, in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Delta {
    /// For each piece: how many bytes come from `literals`, and then where in the base to copy from, and how many.
    pieces: Vec<(u32, u32, u32)>,
    #[serde(with = "serde_bytes")]
    literals: Vec<u8>,
}

impl Delta {
    /// What turns `base` into `target`.
    pub fn between(base: &[u8], target: &[u8]) -> Self {
        let blocks: HashMap<&[u8], usize> =
            base.chunks_exact(BLOCK).zip((0..base.len()).step_by(BLOCK)).rev().collect();
        let mut delta = Self::default();
        let (mut written, mut at, mut in_step) = (0, 0, 0);
        while let Some(block) = target.get(at..at + BLOCK).filter(|_| !blocks.is_empty()) {
            // Most changes keep their length, so the base usually goes on in step.
            let next = in_step + at - written;
            let found =
                if base.get(next..next + BLOCK) == Some(block) { Some(next) } else { blocks.get(block).copied() };
            let Some(from) = found else {
                at += 1;
                continue;
            };
            let length = base[from..].iter().zip(&target[at..]).take_while(|(a, b)| a == b).count();
            delta.push(&target[written..at], from, length);
            at += length;
            (written, in_step) = (at, from + length);
        }
        delta.push(&target[written..], 0, 0);
        delta.pieces.shrink_to_fit();
        delta.literals.shrink_to_fit();
        delta
    }

    fn push(&mut self, literals: &[u8], from: usize, length: usize) {
        self.literals.extend_from_slice(literals);
        self.pieces.push((literals.len() as u32, from as u32, length as u32));
    }

    /// The target, given the base. A delta may come from a file, so nothing in it is trusted.
    pub fn apply(&self, base: &[u8]) -> Result<Vec<u8>> {
        let (mut target, mut literals) = (Vec::with_capacity(base.len()), &self.literals[..]);
        for &(count, from, length) in &self.pieces {
            let copied = base.get(from as usize..).and_then(|rest| rest.get(..length as usize));
            let pair = literals.split_off(..count as usize).zip(copied).filter(|_| target.len() <= MAX_SAVE_BYTES);
            let (new, copied) = pair.ok_or_else(|| Error::new("a rewind mark is damaged"))?;
            target.extend_from_slice(new);
            target.extend_from_slice(copied);
        }
        Ok(target)
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.pieces[..]) + self.literals.len()
    }
}
