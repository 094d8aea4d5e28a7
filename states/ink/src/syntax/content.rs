//! Text, with the glue, tags and diverts that stand in it.

use super::parser::{Parsed, Parser};
use super::tree::{Divert, Part};
use crate::error::Problem;
use crate::program::Transfer;
use crate::source::{BLANKS, Range};

impl Parser<'_> {
    /// A line of the story's text.
    pub fn line(&mut self) -> Parsed<Vec<Part>> {
        let mut parts = self.content()?;
        self.trim_end(&mut parts);
        self.end_tag(&mut parts);
        // Tags alone on a line belong to the next one, and a divert alone prints nothing.
        if !matches!(parts.first(), None | Some(Part::TagStart | Part::Divert(_))) {
            parts.push(Part::Newline);
        }
        Ok(parts)
    }

    /// A stretch of a choice's text, which no tag outlasts.
    pub fn closed_content(&mut self) -> Parsed<Vec<Part>> {
        let mut parts = self.text_and_logic()?;
        self.end_tag(&mut parts);
        Ok(parts)
    }

    /// Text and logic, and the diverts that may end them.
    pub fn content(&mut self) -> Parsed<Vec<Part>> {
        let mut parts = self.text_and_logic()?;
        if self.sees("->") || self.sees("<-") {
            if self.context.strings > 0 || self.context.in_choice_text {
                let problem = Problem::new(self.at, "a divert cannot stand in a string or in a choice's braces");
                return Err(problem.help("put it on a line of its own; to print an arrow, write `-\\>`").into());
            }
            self.end_tag(&mut parts);
            if matches!(parts.last(), Some(Part::Text(_))) {
                self.trim_end(&mut parts);
                parts.push(Part::Text(Range::SPACE));
            }
            self.diverts(&mut parts, false)?;
        }
        Ok(parts)
    }

    fn text_and_logic(&mut self) -> Parsed<Vec<Part>> {
        let mut parts = Vec::new();
        loop {
            self.text(self.at, &mut parts);
            while self.eat("\\") {
                let start = self.at;
                self.at += self.rest().chars().next().map_or(0, char::len_utf8) as u32;
                self.text(start, &mut parts);
            }
            if self.eat("<>") {
                parts.push(Part::Glue);
            } else if self.sees("{") {
                let was_in_tag = self.context.in_tag;
                parts.push(self.braces()?);
                if !was_in_tag {
                    self.end_tag(&mut parts);
                }
            } else if self.sees("#") {
                if self.context.strings > 0 {
                    let problem = Problem::new(self.at, "a tag cannot stand in a string");
                    return Err(problem.help("to print it, write `\\#`").into());
                }
                self.eat_spaced("#");
                self.end_tag(&mut parts);
                parts.push(Part::TagStart);
                self.context.in_tag = true;
            } else {
                return Ok(parts);
            }
        }
    }

    /// Takes plain text from `start` up to the next thing that means something.
    fn text(&mut self, start: u32, parts: &mut Vec<Part>) {
        let rest = self.rest().as_bytes();
        let (in_string, in_choice_text) = (self.context.strings > 0, self.context.in_choice_text);
        let ends = |&at: &usize| match rest[at] {
            b'\n' | b'{' | b'}' | b'|' | b'\\' | b'#' => true,
            b'-' => rest.get(at + 1) == Some(&b'>'),
            b'<' => matches!(rest.get(at + 1), Some(b'>' | b'-')),
            b'[' | b']' => in_choice_text,
            b'"' => in_string,
            _ => false,
        };
        self.at += (0..rest.len()).find(ends).unwrap_or(rest.len()) as u32;
        if self.at > start {
            parts.push(Part::Text(self.since(start)));
        }
    }

    fn trim_end(&self, parts: &mut Vec<Part>) {
        while let Some(Part::Text(range)) = parts.last_mut() {
            range.end = range.start + self.slice(*range).trim_end_matches(BLANKS).len() as u32;
            if range.end > range.start {
                break;
            }
            parts.pop();
        }
    }

    fn end_tag(&mut self, parts: &mut Vec<Part>) {
        if std::mem::take(&mut self.context.in_tag) {
            parts.push(Part::TagEnd);
        }
    }

    /// `<- thread`, or a chain such as `-> tunnel -> knot` or `-> tunnel ->->`. Only a choice may end in a bare arrow.
    pub fn diverts(&mut self, parts: &mut Vec<Part>, may_be_bare: bool) -> Parsed<()> {
        let is_thread = self.eat_spaced("<-");
        let mut is_first = true;
        while is_thread || self.eat_spaced("->") {
            let is_return = !is_thread && self.eat_spaced("->");
            let (at, target) = (self.at, self.path());
            if target.is_none() && !is_return {
                let is_fine = !is_thread && (may_be_bare || !is_first);
                return if is_fine { Ok(()) } else { Err(self.expected("the name of a knot, stitch or label")) };
            }
            let arguments = if target.is_some() { self.bracketed(Self::expression)? } else { None };
            let transfer = match self.blanks().sees("->") {
                _ if is_thread => Transfer::Thread,
                _ if is_return => Transfer::Onwards,
                true => Transfer::Tunnel,
                false => Transfer::Goto,
            };
            let arguments = arguments.unwrap_or_default();
            parts.push(Part::Divert(Box::new(Divert { at, transfer, target, arguments })));
            if is_thread {
                break;
            }
            is_first = false;
        }
        Ok(())
    }
}
