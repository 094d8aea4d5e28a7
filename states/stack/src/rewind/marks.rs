use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thornwood_core::Result;

use super::delta::Delta;

/// How many marks are kept. Past either limit the oldest go, but the newest always stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RewindLimits {
    /// Their number: 1,000 by default.
    pub marks: usize,
    /// Their memory: 16 MiB by default.
    pub bytes: usize,
}

impl Default for RewindLimits {
    fn default() -> Self {
        Self { marks: 1000, bytes: 16 << 20 }
    }
}

/// A moment that the game can return to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    label: String,
    /// The packed game in terms of the next mark's. The newest mark's is in terms of nothing.
    delta: Delta,
}

impl Mark {
    /// What the game called it.
    pub fn label(&self) -> &str {
        &self.label
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.label.len() + self.delta.bytes()
    }
}

/// The moments that the game can return to, and the charges left. It is a kept value: `view.kept.get::<Marks>()`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// Oldest first. Snapshots share it.
    list: Arc<VecDeque<Arc<Mark>>>,
    /// How many marks are newer than the current one.
    ahead: usize,
    /// How many more rewinds are allowed. `None`, the default, allows any number.
    pub charges: Option<u32>,
}

impl Marks {
    /// The current mark and those before it, newest first: `Next::rewind(n)` goes to the `n`th.
    ///
    /// The current mark is the one last made or returned to.
    pub fn back(&self) -> impl DoubleEndedIterator<Item = &Mark> + ExactSizeIterator {
        self.list.range(..self.behind()).rev().map(|mark| &**mark)
    }

    /// The marks that were rewound past, nearest first: `Next::forward(1)` goes to the first.
    pub fn ahead(&self) -> impl DoubleEndedIterator<Item = &Mark> + ExactSizeIterator {
        self.list.range(self.behind()..).map(|mark| &**mark)
    }

    /// Whether there is a charge, and a mark `marks` before the current one.
    pub fn can_rewind(&self, marks: usize) -> bool {
        self.charges != Some(0) && marks < self.behind()
    }

    /// The memory that the marks hold.
    pub fn bytes(&self) -> usize {
        self.list.iter().map(|mark| mark.bytes()).sum()
    }

    fn behind(&self) -> usize {
        self.list.len().saturating_sub(self.ahead)
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { charges: self.charges, ..Self::default() };
    }

    /// Makes the mark `marks` back the current one, and pays for it. False if it cannot.
    pub(super) fn step_back(&mut self, marks: usize) -> bool {
        let allowed = self.can_rewind(marks.min(1));
        if allowed {
            self.ahead += marks.min(self.behind() - 1);
            self.charges = self.charges.map(|charges| charges - 1);
        }
        allowed
    }

    pub(super) fn step_forward(&mut self, marks: usize) -> bool {
        let ahead = self.ahead().len();
        self.ahead = ahead.saturating_sub(marks);
        self.ahead < ahead
    }

    /// The packed game of the current mark.
    pub(super) fn current(&self) -> Result<Vec<u8>> {
        self.list
            .range(self.behind().saturating_sub(1)..)
            .rev()
            .try_fold(Vec::new(), |next, mark| mark.delta.apply(&next))
    }

    /// Adds a mark after the current one, in place of any that were ahead.
    pub(crate) fn add(&mut self, label: String, packed: &[u8], limits: RewindLimits) -> Result<()> {
        let (previous, behind) = (self.current()?, self.behind());
        let list = Arc::make_mut(&mut self.list);
        list.truncate(behind);
        if let Some(last) = list.back_mut() {
            *last = Arc::new(Mark { label: last.label.clone(), delta: Delta::between(packed, &previous) });
        }
        list.push_back(Arc::new(Mark { label, delta: Delta::between(&[], packed) }));
        let mut bytes: usize = list.iter().map(|mark| mark.bytes()).sum();
        while list.len() > 1 && (list.len() > limits.marks || bytes > limits.bytes) {
            bytes -= list.pop_front().map_or(0, |oldest| oldest.bytes());
        }
        self.ahead = 0;
        Ok(())
    }
}
