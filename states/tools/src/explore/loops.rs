//! Finds the forks from which every way has been tried, and none has led to an end.

use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
struct Node {
    /// For each of its ways, whether it has been taken.
    tried: Vec<bool>,
    sources: FxHashSet<u64>,
    /// Whether a way has led to something other than a fork.
    is_open: bool,
    /// The first trail that came back to it.
    circuit: Option<usize>,
}

/// The forks that have been met, by a hash of what tells them apart.
#[derive(Default)]
pub(super) struct Graph(FxHashMap<u64, Node>);

impl Graph {
    /// Notes an arrival at a fork of so many ways, with its trail if that has been there before.
    pub fn arrive(&mut self, fork: u64, ways: usize, circuit: Option<usize>) {
        let node = self.0.entry(fork).or_default();
        node.tried.resize(ways, false);
        node.circuit = node.circuit.or(circuit);
    }

    /// Notes that a way has led to a fork, or to something else.
    pub fn link(&mut self, from: u64, pick: usize, to: Option<u64>) {
        let node = self.0.entry(from).or_default();
        node.tried.get_mut(pick).into_iter().for_each(|tried| *tried = true);
        node.is_open |= to.is_none();
        to.into_iter().for_each(|to| _ = self.0.entry(to).or_default().sources.insert(from));
    }

    /// The trails that go round a loop with no known way out.
    pub fn traps(&self) -> impl Iterator<Item = usize> {
        let is_open = |node: &Node| node.is_open || node.tried.contains(&false);
        let mut open: Vec<u64> = self.0.iter().filter(|(_, node)| is_open(node)).map(|(fork, _)| *fork).collect();
        let mut free = FxHashSet::default();
        while let Some(fork) = open.pop() {
            if free.insert(fork) {
                open.extend(&self.0[&fork].sources);
            }
        }
        self.0.iter().filter(move |(fork, _)| !free.contains(fork)).filter_map(|(_, node)| node.circuit)
    }
}
