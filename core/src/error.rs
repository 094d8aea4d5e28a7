use std::fmt;

/// The result of anything in Thornwood that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, where, and the likely fix. `?` converts any standard error into it.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, PartialEq, Eq)]
struct Report {
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

/// A position in a file. Lines and columns count from 1; 0 means unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The file's name.
    pub file: String,
    /// The line.
    pub line: usize,
    /// The column, in characters.
    pub column: usize,
}

impl Place {
    /// A file as a whole.
    pub fn file(file: impl Into<String>) -> Self {
        Self::line(file, 0)
    }

    /// A file on the disk as a whole.
    pub fn path(path: impl AsRef<std::path::Path>) -> Self {
        Self::file(path.as_ref().display().to_string())
    }

    /// A whole line.
    pub fn line(file: impl Into<String>, line: usize) -> Self {
        Self { file: file.into(), line, column: 0 }
    }

    /// The first character of a file.
    pub fn start(file: impl Into<String>) -> Self {
        Self { file: file.into(), line: 1, column: 1 }
    }

    /// Where `word` first stands in `text`, which begins here. If it is not there, this place.
    pub fn of(&self, word: &str, text: &str) -> Self {
        self.after(&text[..text.find(word).unwrap_or(0)])
    }

    /// The place reached by reading `text` from here.
    pub fn after(&self, text: &str) -> Self {
        let (line, column) = match text.rsplit_once('\n') {
            Some((_, last)) => (self.line + text.matches('\n').count(), last.chars().count() + 1),
            None if self.column == 0 => (self.line, 0),
            None => (self.line, self.column + text.chars().count()),
        };
        Self { file: self.file.clone(), line, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        [self.line, self.column].iter().take_while(|&&n| n > 0).try_for_each(|n| write!(f, ":{n}"))
    }
}

impl Error {
    /// An error with only a message.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(Box::new(Report { message: message.to_string(), place: None, help: None }))
    }

    /// "unknown `kind` `name`", suggesting the nearest of the `known` names or, failing that, listing them.
    pub fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::unknown_among(kind, name, known.into_iter().map(|name| name.as_ref().to_owned()).collect())
    }

    fn unknown_among(kind: &str, name: &str, mut known: Vec<String>) -> Self {
        const MOST_LISTED: usize = 24;
        known.sort_unstable();
        known.dedup();
        let error = Self::new(format!("unknown {kind} `{name}`")).suggest_among(name, &known);
        match error.0.help {
            None if (1..=MOST_LISTED).contains(&known.len()) => error.help(format!("one of: {}", known.join(", "))),
            _ => error,
        }
    }

    /// Says where it happened, unless a more exact place is already known.
    pub fn at(mut self, place: Place) -> Self {
        self.0.place.get_or_insert(place);
        self
    }

    /// Says where it happened, whatever was said before.
    pub fn moved(mut self, place: Option<Place>) -> Self {
        self.0.place = place;
        self
    }

    /// Adds the likely fix.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to `wrong`.
    pub fn suggest(self, wrong: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.suggest_among(wrong, &known.into_iter().map(|name| name.as_ref().to_owned()).collect::<Vec<_>>())
    }

    fn suggest_among(self, wrong: &str, known: &[String]) -> Self {
        // Names come from files, and the distance costs the product of both lengths.
        let wrong: String = wrong.to_lowercase().chars().take(256).collect();
        let distance = |name: &str| strsim::osa_distance(&wrong, &name.to_lowercase());
        let nearest = known.iter().map(|name| (distance(name), name)).min();
        match nearest {
            Some((edits, name)) if edits <= (wrong.chars().count() / 3).clamp(1, 4) => {
                self.help(format!("did you mean `{name}`?"))
            }
            _ => self,
        }
    }

    /// Puts what was being done in front of the message.
    pub fn context(mut self, doing: impl fmt::Display) -> Self {
        self.0.message = format!("{doing}: {}", self.0.message);
        self
    }

    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where it went wrong, if in a file.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The likely fix.
    pub fn likely_fix(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.0.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.0.message)?;
        self.0.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

// `unwrap` and `fn main() -> Result<()>` print with `Debug`, and people read that.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
