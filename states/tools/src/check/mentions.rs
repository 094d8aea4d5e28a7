//! The names that Rust code, or data of the game's own kinds, has in quotes. No check can tell what it does with them.

use thornwood_core::Place;
use thornwood_core::assets::Files;

use crate::Subject;

/// No name is longer than this many bytes.
const LONGEST: usize = 240;

/// A word in quotes.
pub(super) struct Mention {
    pub word: String,
    pub place: Place,
}

/// All that stands between two quotes on one line, outside comments. Quotes within quotes count too.
pub(super) fn in_text(file: &str, text: &str) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with("//")) {
        let (mut column, pieces) = (1, Vec::from_iter(line.split('"')));
        for (index, piece) in pieces.iter().enumerate() {
            if index > 0
                && index + 1 < pieces.len()
                && (1..LONGEST).contains(&piece.len())
                && !line.contains("include_")
            {
                let place = Place { file: file.to_owned(), line: number, column };
                mentions.push(Mention { word: piece.trim_end_matches('\\').to_owned(), place });
            }
            column += piece.chars().count() + 1;
        }
    }
    mentions
}

/// The mentions in the Rust files of these folders, beside the game's assets. Nothing if there is no such file.
pub(super) fn in_sources(subject: &Subject, folders: &[&str]) -> Option<Vec<Mention>> {
    let package = subject.files.folder()?.parent().filter(|_| !subject.is_data_only)?;
    let names = |folder: &&str| {
        let names = Files::in_folder(package.join(folder)).names().into_iter().filter(|name| name.ends_with(".rs"));
        names.map(|name| format!("../{folder}/{name}")).collect::<Vec<_>>()
    };
    let files: Vec<String> = folders.iter().flat_map(names).collect();
    let mentions = files.iter().flat_map(|file| in_text(file, &subject.text_of(file).unwrap_or_default()));
    (!files.is_empty()).then(|| mentions.collect())
}

impl Mention {
    /// The start and the end of the file names that this makes, if it is a folder or a format string for a file.
    pub fn pattern(&self) -> Option<(String, String)> {
        let word = &self.word;
        let (start, end) =
            word.find('{').zip(word.rfind('}')).map_or((&**word, ""), |(a, b)| (&word[..a], &word[b + 1..]));
        let is_folder =
            start.len() > 1 && if start.len() == word.len() { start.ends_with('/') } else { start.contains('/') };
        let has_ending = end.rsplit_once('.').is_some_and(|(_, ending)| ending.len() > 1);
        ((is_folder || has_ending) && !word.contains(' ')).then(|| (start.to_owned(), end.to_owned()))
    }
}
