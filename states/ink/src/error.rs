//! What can go wrong, and where.

use std::fmt;

/// A place in a source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The main file's name as it was given, or an included file's path as it was written.
    pub file: String,
    /// The line, counted from 1.
    pub line: u32,
    /// The character in the line, counted from 1.
    pub column: u32,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// Whether a [`Diagnostic`] stops the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The story cannot be compiled, or cannot go on.
    Error,
    /// The story compiles, as it does in Inky, but some path through it may fail.
    Warning,
}

/// One fault in a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Whether it stops the story.
    pub severity: Severity,
    /// Where it is.
    pub position: Position,
    /// What is wrong.
    pub message: String,
    /// What might mend it.
    pub suggestion: Option<String>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(f, "{}: {severity}: {}{}", self.position, self.message, help(&self.suggestion))
    }
}

impl std::error::Error for Diagnostic {}

/// Why a story did not compile: its errors and warnings, in source order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Diagnostics {}

/// Why a running story refused a call.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The story went wrong at this line, and has ended. Its variables are kept.
    #[error(transparent)]
    Story(Box<Diagnostic>),
    /// The state needs [`Story::resume`](crate::Story::resume) first.
    #[error("this state was made with another version of the story: call `Story::resume` on it first")]
    OtherVersion,
    /// The game named something that the story does not have.
    #[error("the story has no {kind} `{name}`{}", help(.suggestion))]
    Unknown {
        /// What was looked for, such as `variable`.
        kind: &'static str,
        /// The name that was given.
        name: String,
        /// The nearest name that the story has.
        suggestion: Option<String>,
    },
    /// The game took a choice that is not on offer.
    #[error("there is no choice {index}: {count} are on offer, counted from 0")]
    NoSuchChoice {
        /// The choice that was asked for.
        index: usize,
        /// How many there are.
        count: usize,
    },
    /// The game gave a knot the wrong number of arguments.
    #[error("`{knot}` takes {takes} argument(s), but was given {given}")]
    Arguments {
        /// The knot's name.
        knot: String,
        /// How many parameters it has.
        takes: usize,
        /// How many arguments it got.
        given: usize,
    },
}

impl Error {
    pub(crate) fn unknown<'a>(kind: &'static str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self::Unknown { kind, name: name.into(), suggestion: did_you_mean(name, known) }
    }
}

fn help(suggestion: &Option<String>) -> String {
    suggestion.as_ref().map(|help| format!("\n  help: {help}")).unwrap_or_default()
}

/// Suggests the one of `known` that `name` is most likely a slip for.
pub(crate) fn did_you_mean<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    const LONGEST_NAME: usize = 200;
    let name = name.to_lowercase();
    let distances = known
        .filter(|known| known.len().max(name.len()) <= LONGEST_NAME)
        .map(|known| (strsim::osa_distance(&name, &known.to_lowercase()), known));
    let (distance, nearest) = distances.min()?;
    (distance <= name.chars().count().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
}

/// A [`Diagnostic`] that is still placed by its offset in the source.
#[derive(Debug)]
pub(crate) struct Problem {
    pub at: u32,
    pub severity: Severity,
    pub message: String,
    pub suggestion: Option<String>,
}

impl Problem {
    pub fn new(at: u32, message: impl Into<String>) -> Self {
        Self { at, severity: Severity::Error, message: message.into(), suggestion: None }
    }

    pub fn help(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(suggestion.into()), ..self }
    }

    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

/// The problems found so far: at most a hundred errors, and as many warnings.
#[derive(Default)]
pub(crate) struct Problems {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Problems {
    const MOST: usize = 100;

    pub fn add(&mut self, problem: Problem) {
        let list = if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        // A choice's text is compiled twice, but its faults are told once.
        if list.len() < Self::MOST && list.iter().all(|known| known.at != problem.at) {
            list.push(problem);
        }
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() >= Self::MOST
    }
}
