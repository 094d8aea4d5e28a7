//! The text of all of a story's files, without comments, and the way back from an offset to a line and column.

use std::ops::Index;
use std::sync::OnceLock;

use crate::error::{Diagnostic, Position, Problem};

/// A range of bytes in [`Source::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub start: u32,
    pub end: u32,
}

impl Range {
    /// The space that every source begins with, for where the language supplies one.
    pub const SPACE: Self = Self { start: 0, end: 1 };
}

pub struct Source {
    /// Every file, one after another, each ending in a newline.
    pub text: String,
    /// Where each file starts, and its name.
    files: Vec<(u32, String)>,
    /// Where a block comment was taken out, and how many characters of it stood on that line.
    cuts: Vec<(u32, u32)>,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new() -> Self {
        Self { text: " \n".into(), files: Vec::new(), cuts: Vec::new(), line_starts: OnceLock::new() }
    }

    fn end(&self) -> u32 {
        self.text.len() as u32
    }

    /// Appends a file. Returns where it starts, and where it opens a comment that it never closes.
    pub fn add(&mut self, name: &str, file: &str) -> (u32, Option<u32>) {
        let start = self.end();
        self.files.push((start, name.into()));
        let file = file.strip_prefix('\u{feff}').unwrap_or(file);
        let plain = file.contains('\r').then(|| file.replace("\r\n", "\n").replace('\r', "\n"));
        let mut rest = plain.as_deref().unwrap_or(file);
        let mut unclosed = None;
        self.text.reserve(rest.len() + 1);
        while let Some(slash) = rest.find('/') {
            self.text.push_str(&rest[..slash]);
            rest = &rest[slash..];
            if rest.starts_with("//") {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            } else if rest.starts_with("/*") {
                let length = rest[2..].find("*/").map(|inside| inside + 4);
                unclosed = length.is_none().then(|| self.end());
                let comment;
                (comment, rest) = rest.split_at(length.unwrap_or(rest.len()));
                self.text.extend(comment.matches('\n'));
                self.cuts.push((self.end(), comment.chars().rev().take_while(|&c| c != '\n').count() as u32));
            } else {
                self.text.push('/');
                rest = &rest[1..];
            }
        }
        self.text.push_str(rest);
        self.text.push('\n');
        (start, unclosed)
    }

    /// Only for use once every file has been added.
    pub fn position(&self, at: u32) -> Position {
        let starts =
            self.line_starts.get_or_init(|| self.text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect());
        let at = at.clamp(self.files[0].0, self.end() - 1);
        let line_of = |at: u32| starts.partition_point(|&start| start <= at) - 1;
        let (file_start, file) = &self.files[self.files.partition_point(|file| file.0 <= at) - 1];
        let line_start = starts[line_of(at)];
        let cuts = &self.cuts[self.cuts.partition_point(|cut| cut.0 < line_start)..];
        let cut: u32 = cuts.iter().take_while(|cut| cut.0 <= at).map(|cut| cut.1).sum();
        let before = self.text.get(line_start as usize..at as usize).map_or(0, |text| text.chars().count() as u32);
        Position { file: file.clone(), line: (line_of(at) - line_of(*file_start)) as u32 + 1, column: before + cut + 1 }
    }

    pub fn diagnostic(&self, Problem { at, severity, message, suggestion }: Problem) -> Diagnostic {
        Diagnostic { severity, position: self.position(at), message, suggestion }
    }
}

impl Index<Range> for Source {
    type Output = str;

    fn index(&self, range: Range) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}

/// Ink's own idea of a blank: other white space, such as an ideographic space, is text.
pub const BLANKS: [char; 2] = [' ', '\t'];

pub fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| byte == b' ' || byte == b'\t')
}
