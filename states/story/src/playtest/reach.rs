//! Which parts of a script anything leads to.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use thornwood_core::{Error, Name, Result};
use thornwood_ink::{Diagnostic, Section};
use thornwood_stack::playtest::{Checker, Severity};

use super::check::Scripts;
use crate::script::place_in;

/// A script's sections, and where the game starts it.
pub(super) struct Reach {
    script: Name,
    sections: Vec<Section>,
    /// The section of each knot, stitch and label.
    paths: HashMap<String, usize>,
    /// Each start's section, and whether it plays over another state.
    starts: Vec<(usize, bool)>,
    /// Its lines among those of the survey.
    passages: Range<usize>,
}

impl Reach {
    pub fn new(script: Name, sections: Vec<Section>, faults: &[Diagnostic], first_passage: usize) -> Self {
        let mut paths = HashMap::new();
        for (index, section) in sections.iter().enumerate() {
            paths.extend(section.labels.iter().chain([&section.name]).map(|path| (path.clone(), index)));
        }
        // A misspelt divert is one fault, and not two.
        let meant = faults.iter().filter_map(|fault| paths.get(fault.suggestion.as_ref()?.split('`').nth(1)?));
        let starts = meant.chain([&0]).map(|&section| (section, false)).collect();
        Self { script, sections, paths, starts, passages: first_passage..first_passage }
    }

    pub fn ending_at(self, passage: usize) -> Self {
        Self { passages: self.passages.start..passage, ..self }
    }

    pub fn section(&self, path: &str) -> Option<&Section> {
        self.paths.get(path).map(|&index| &self.sections[index])
    }

    pub fn leads(&self, from: &str, to: &str) -> bool {
        self.section(from).zip(self.paths.get(to)).is_some_and(|(from, to)| from.leads_to.contains(to))
    }

    pub fn start_at(&mut self, knot: Option<&str>, is_overlay: bool) -> Result<()> {
        let Some(knot) = knot else { return Ok(()) };
        let unknown = || Error::unknown("knot", knot, self.paths.keys().filter(|path| !path.is_empty()));
        let start = self.paths.get(knot).copied().ok_or_else(unknown);
        let meant = |fault: &Error| self.paths.get(fault.likely_fix()?.split('`').nth(1)?).copied();
        self.starts.extend(start.as_ref().map_or_else(meant, |start| Some(*start)).map(|start| (start, is_overlay)));
        start.map(drop)
    }

    /// For each section, whether any of `starts` leads to it.
    fn reached_from(&self, starts: impl Iterator<Item = usize>) -> Vec<bool> {
        let (mut reached, mut open) = (vec![false; self.sections.len()], Vec::from_iter(starts));
        while let Some(section) = open.pop() {
            if !std::mem::replace(&mut reached[section], true) {
                open.extend(&self.sections[section].leads_to);
            }
        }
        reached
    }

    fn report(&self, checker: &mut Checker) {
        let starts = |overlays: bool| self.starts.iter().filter(move |it| it.1 == overlays).map(|it| it.0);
        let mentioned = self.paths.iter().filter(|(path, _)| checker.mentions.contains(*path)).map(|(_, index)| *index);
        let (main, aside) = (self.reached_from(starts(false)), self.reached_from(starts(true).chain(mentioned)));
        // A talk in the middle of a battle has an end too, which is not the game's.
        for passage in checker.survey.passages.get_mut(self.passages.clone()).unwrap_or_default() {
            passage.is_last &= self.paths.get(passage.section.as_str()).is_some_and(|&at| main[at] || !aside[at]);
        }
        let knot_of = |section: &Section| section.name.split('.').next().unwrap_or_default().to_owned();
        let is_reached = |&(index, _): &(usize, &Section)| main[index] || aside[index];
        let (reached, lost): (Vec<_>, Vec<_>) = self.sections.iter().enumerate().partition(is_reached);
        let entered: HashSet<String> = reached.into_iter().map(|(_, section)| knot_of(section)).collect();
        for (_, section) in lost.into_iter().filter(|(_, section)| !section.is_function) {
            // A knot speaks for its stitches, unless the story goes straight to one of them.
            let kind = match (section.name.contains('.'), entered.contains(&knot_of(section))) {
                (false, true) | (true, false) => continue,
                _ if !section.ends.is_empty() => "ending",
                (false, false) => "knot",
                (true, true) => "stitch",
            };
            let fault = Error::new(format!("nothing leads to the {kind} `{}`", section.name));
            let help = format!("write `-> {}` where it belongs, or delete it", section.name);
            checker.report(Severity::Warning, fault.help(help).at(place_in(self.script, &section.position)));
        }
    }
}

/// Reports what nothing leads to, in every script that has been read.
pub(super) fn report(checker: &mut Checker) {
    std::mem::take(checker.memory.get::<Scripts>()).0.values().for_each(|reach| reach.report(checker));
}
