//! The search's priority queue: a ring of buckets, with constant-time push and pop.

use std::hint::cold_path;

use super::Cell;

/// A push must land fewer than this many buckets ahead of the last pop.
pub(super) const BUCKETS: usize = 8192;
const WORDS: usize = BUCKETS / 64;
const END: u32 = u32::MAX;

/// A cell that waits to be visited.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The cell's mark when it was queued. If that has changed since, a cheaper entry has replaced this one.
    pub mark: u64,
    pub cell: Cell,
    pub index: u32,
    next: u32,
}

/// Gives the lowest bucket first, and within it the latest entry, which sends A* straight across open ground.
#[derive(Clone)]
pub(super) struct Queue {
    /// The first entry of each bucket's linked list.
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that has entries.
    occupied: [u64; WORDS],
    entries: Vec<Entry>,
    /// How many of `entries` this search has written, and how many of those it has put in buckets.
    staged: usize,
    filed: usize,
    waiting: usize,
    current: usize,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            heads: Box::new([END; BUCKETS]),
            occupied: [0; WORDS],
            entries: Vec::new(),
            staged: 0,
            filed: 0,
            waiting: 0,
            current: 0,
        }
    }
}

impl Queue {
    /// Empties the queue, and makes `bucket` the lowest.
    pub fn restart(&mut self, bucket: u64) {
        while self.waiting > 0 {
            self.advance();
            while self.pop().is_some() {}
        }
        (self.staged, self.filed) = (0, 0);
        self.current = bucket as usize % BUCKETS;
    }

    /// Writes an entry, and keeps it if it is `wanted`, without branching on that. It waits for [`file`](Self::file).
    #[inline(always)]
    pub fn stage(&mut self, wanted: bool, cell: Cell, index: u32, mark: u64) {
        let entry = Entry { mark, cell, index, next: END };
        match self.entries.get_mut(self.staged) {
            Some(unused) => *unused = entry,
            None => {
                cold_path();
                self.entries.push(entry);
            }
        }
        self.staged += usize::from(wanted);
    }

    /// Adds an entry at once. None may be waiting to be filed.
    #[inline(always)]
    pub fn push(&mut self, bucket: u64, cell: Cell, index: u32, mark: u64) {
        self.stage(true, cell, index, mark);
        self.link(bucket);
    }

    /// Puts the staged entries in their buckets.
    #[inline(always)]
    pub fn file(&mut self, bucket: impl Fn(&Entry) -> u64) {
        while self.filed < self.staged {
            self.link(bucket(&self.entries[self.filed]));
        }
    }

    #[inline(always)]
    fn link(&mut self, bucket: u64) {
        let bucket = bucket as usize % BUCKETS;
        self.entries[self.filed].next = std::mem::replace(&mut self.heads[bucket], self.filed as u32);
        self.filed += 1;
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.waiting += 1;
    }

    /// Takes an entry from the current bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        let head = &mut self.heads[self.current % BUCKETS];
        let Some(&entry) = self.entries.get(*head as usize) else {
            self.occupied[self.current / 64 % WORDS] &= !(1 << (self.current % 64));
            return None;
        };
        *head = entry.next;
        self.waiting -= 1;
        Some(entry)
    }

    /// Moves on to the lowest bucket that has entries, if there is one.
    #[inline]
    pub fn advance(&mut self) -> bool {
        while self.waiting > 0 {
            let ahead = self.occupied[self.current / 64] >> (self.current % 64);
            if ahead != 0 {
                self.current += ahead.trailing_zeros() as usize;
                return true;
            }
            self.current = ((self.current | 63) + 1) % BUCKETS;
        }
        false
    }
}
