//! Reading a line's written words while keeping the values in it, which a player may have typed, as plain text.

use thornwood_core::data::to_ron;
use thornwood_core::text::escape;
use thornwood_ink::{Span, Text};

/// The writer's own words at the start of `text`.
pub(crate) fn written_start(text: &Text) -> &str {
    if let Some(Span::Written(words)) = text.spans().next() { words } else { "" }
}

/// The spans of `text` after its first `skip` bytes, which are written.
fn spans_after(text: &Text, skip: usize) -> impl Iterator<Item = Span<'_>> {
    text.spans().enumerate().map(move |(index, span)| match span {
        Span::Written(words) if index == 0 => Span::Written(words.get(skip..).unwrap_or_default()),
        span => span,
    })
}

/// Markup in which only the writer's tags count.
pub(crate) fn markup(text: &Text, skip: usize) -> String {
    let piece = |span| match span {
        Span::Written(words) => words.to_owned(),
        Span::Value(value) => escape(value).to_string(),
    };
    spans_after(text, skip).map(piece).collect()
}

/// The words after the first `skip` bytes. Blanks part them, except within written quotes or within a value.
pub(crate) fn split(text: &Text, skip: usize) -> Vec<String> {
    let (mut words, mut word, mut quoted) = (Vec::new(), None::<String>, false);
    for span in spans_after(text, skip) {
        match span {
            Span::Value(value) => word.get_or_insert_default().push_str(value),
            Span::Written(written) => {
                for letter in written.chars() {
                    match letter {
                        '"' | '“' | '”' => (quoted, _) = (!quoted, word.get_or_insert_default()),
                        _ if letter.is_whitespace() && !quoted => words.extend(word.take()),
                        _ => word.get_or_insert_default().push(letter),
                    }
                }
            }
        }
    }
    words.extend(word);
    words
}

/// The text after the first `skip` bytes as RON, in which a value is one number, truth or string, or part of a string.
pub(crate) fn ron(text: &Text, skip: usize) -> String {
    // Rust reads the names Nan and Infinity as numbers too.
    let is_plain = |value: &str| value.parse().is_ok_and(f64::is_finite) || value.parse::<bool>().is_ok();
    let (mut ron, mut quoted) = (String::new(), false);
    for span in spans_after(text, skip) {
        match span {
            Span::Written(written) => {
                quoted ^= (written.matches('"').count() - written.matches("\\\"").count()) % 2 == 1;
                ron += written;
            }
            Span::Value(value) if !quoted && is_plain(value) => ron += value,
            Span::Value(value) => {
                let string = to_ron(value).unwrap_or_else(|_| "\"\"".into());
                ron += if quoted { &string[1..string.len() - 1] } else { &string };
            }
        }
    }
    ron
}
