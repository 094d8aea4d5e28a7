//! How the tools word and print their reports.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

/// "1 error", "2 errors".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { plural })
}

/// `part` as a percentage of `whole`. All of nothing is all.
pub(crate) fn percent(part: usize, whole: usize) -> f64 {
    if whole == 0 { 100.0 } else { 100.0 * part as f64 / whole as f64 }
}

/// The start of `text`, in quotes and on one line.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 70;
    let start: String = text.chars().take(LONGEST).map(|letter| if letter == '\n' { ' ' } else { letter }).collect();
    format!("\"{start}{}\"", if text.chars().count() > LONGEST { "…" } else { "" })
}

/// The words that a message has in backticks.
pub(crate) fn quoted_in(message: &str) -> impl Iterator<Item = &str> {
    message.split('`').skip(1).step_by(2).filter(|word| !word.is_empty())
}

/// Prints a report. The game's text in it cannot steer the terminal, and a reader that has gone is no error.
pub(crate) fn print(report: impl Display) {
    let plain = report.to_string().replace(|letter: char| letter.is_control() && letter != '\n', "\u{fffd}");
    _ = writeln!(std::io::stdout(), "{}", plain.trim_end());
}

/// A line on standard error that says how far a tool has come: rewritten in a terminal, and repeated in a log.
pub(crate) struct Progress {
    shown: Instant,
    is_terminal: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { shown: Instant::now(), is_terminal: std::io::stderr().is_terminal() }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.shown.elapsed() >= Duration::from_millis(if self.is_terminal { 100 } else { 2000 }) {
            self.shown = Instant::now();
            _ = write!(std::io::stderr(), "{}{}", line(), if self.is_terminal { "\x1b[K\r" } else { "\n" });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        _ = write!(std::io::stderr(), "{}", if self.is_terminal { "\x1b[K" } else { "" });
    }
}
