//! What `check` prints: for people, and as JSON for editors.

use std::collections::{HashMap, HashSet};
use std::fmt;

use serde::Serialize;
use thornwood_core::Error;
use thornwood_stack::playtest::{Finding, Severity, Survey};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::SaveReport;
use crate::Subject;
use crate::words::{count, quoted_in};

/// How many characters of a long source line are shown on either side of the fault.
const MARGIN: usize = 70;

/// All that `check` has found. It prints as the command prints it.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// How many words a player can read in the story's own language. Each Chinese character counts as one.
    pub words: usize,
    /// How many lines and choices those are in.
    pub lines: usize,
    /// How many files the game has.
    pub files: usize,
    /// How the saves of an earlier release load, if that was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saves: Option<SaveReport>,
}

/// A fault with the line that it is on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Diagnostic {
    file: Option<String>,
    line: usize,
    column: usize,
    /// The column just after the word at fault.
    end_column: usize,
    severity: &'static str,
    message: String,
    help: Option<String>,
    source: Option<String>,
}

/// The lines of the files that have been quoted so far.
pub(crate) type Sources = HashMap<String, Vec<String>>;

impl Diagnostic {
    pub(crate) fn new(subject: &Subject, sources: &mut Sources, severity: &'static str, fault: &Error) -> Self {
        let place = fault.place().cloned().unwrap_or_default();
        let lines = sources.entry(place.file.clone()).or_insert_with(|| {
            subject.text_of(&place.file).map(|text| text.lines().map(String::from).collect()).unwrap_or_default()
        });
        let source = place.line.checked_sub(1).and_then(|index| lines.get(index)).cloned();
        // Many faults know only their line or entry. The word that they quote tells the column.
        let line = source.as_deref().unwrap_or_default();
        let spots = |word: &str| {
            let columns = line.match_indices(word).map(|(at, _)| line[..at].chars().count() + 1).take(64);
            columns.min_by_key(|column| column.abs_diff(place.column)).map(|column| (column, word.chars().count()))
        };
        let word = quoted_in(fault.message()).collect::<Vec<_>>().into_iter().rev().find_map(spots);
        let (column, length) = word.unwrap_or((place.column.max(1), 1));
        Self {
            file: fault.place().map(|place| subject.path_of(&place.file)),
            line: place.line.max(1),
            column,
            end_column: column + length,
            severity,
            message: fault.message().to_owned(),
            help: fault.likely_fix().map(String::from),
            source,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}:{}:{}: ", self.line, self.column)?;
        }
        writeln!(f, "{}: {}", self.severity, self.message)?;
        if let Some(source) = &self.source {
            let letters =
                |from: usize, to: usize| source.replace('\t', " ").chars().take(to).skip(from).collect::<String>();
            let (at, end) = (self.column - 1, self.end_column - 1);
            let from = at.saturating_sub(MARGIN);
            let to = end.max(from + MARGIN) + MARGIN;
            let more = if source.chars().count() > to { "…" } else { "" };
            writeln!(f, "{:>5} | {}{more}", self.line, letters(from, to).trim_end())?;
            writeln!(
                f,
                "      | {}{}",
                " ".repeat(letters(from, at).width()),
                "^".repeat(letters(at, end).width().max(1))
            )?;
        }
        self.help.iter().try_for_each(|help| writeln!(f, "      = help: {help}"))
    }
}

impl Report {
    pub(super) fn new(subject: &Subject, survey: Survey, files: usize) -> Self {
        let mut sources = Sources::new();
        let diagnostic = |Finding { severity, fault }: &Finding| {
            let severity = match severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Note => "note",
            };
            Diagnostic::new(subject, &mut sources, severity, fault)
        };
        let mut diagnostics: Vec<Diagnostic> = survey.findings.iter().map(diagnostic).collect();
        diagnostics.sort();
        // One fault may be met on several ways, each of which puts its own words in front.
        let mut told = HashSet::new();
        diagnostics.retain(|it| {
            told.insert((it.file.clone(), it.line, it.column, it.message.rsplit(": ").next().map(String::from)))
        });
        let number = |severity: &str| diagnostics.iter().filter(|it| it.severity == severity).count();
        let words = survey.passages.iter().map(|passage| passage.text.unicode_words().count()).sum();
        let (errors, warnings, lines) = (number("error"), number("warning"), survey.passages.len());
        Self { diagnostics, errors, warnings, words, lines, files, saves: None }
    }

    /// How many faults would make the game fail.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// How many faults would not.
    pub fn warnings(&self) -> usize {
        self.warnings
    }

    /// The report as one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is only text and numbers")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostics.iter().try_for_each(|diagnostic| writeln!(f, "{diagnostic}"))?;
        self.saves.iter().try_for_each(|saves| writeln!(f, "{saves}"))?;
        let (errors, warnings) = (count(self.errors, "error"), count(self.warnings, "warning"));
        let (files, words, lines) = (count(self.files, "file"), count(self.words, "word"), count(self.lines, "line"));
        write!(f, "{errors} and {warnings} in {files}. The story has {words} in {lines}.")
    }
}
