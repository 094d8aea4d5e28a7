//! What a check finds.

use std::collections::BTreeSet;

use thornwood_core::{Error, Name, Place};

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The game fails there.
    Error,
    /// The game runs, but probably not as its author meant.
    Warning,
    /// The author should know.
    Note,
}

/// One fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, where, and the likely fix.
    pub fault: Error,
}

/// A line or choice that a player can be shown.
#[derive(Clone, Debug)]
pub struct Passage {
    /// The script that it is in.
    pub script: Name,
    /// What [`Scout::saw`](super::Scout::saw) calls it.
    pub id: String,
    /// Where it is written.
    pub place: Place,
    /// The part of the script that it is in, such as a knot.
    pub section: Name,
    /// Its words.
    pub text: String,
    /// Whether it is the last before an end of the game.
    pub is_last: bool,
}

/// All that a check has gathered.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// The faults, in the order that they were found.
    pub findings: Vec<Finding>,
    /// Every line and choice.
    pub passages: Vec<Passage>,
    /// The file of each battle.
    pub battles: BTreeSet<Name>,
    /// The start and the end of each file name that the game puts together while it runs.
    pub patterns: BTreeSet<(String, String)>,
    /// The languages that the game offers by name.
    pub languages: BTreeSet<Name>,
}
