//! The cursor that the grammar's rules share.

use super::tree::Tree;
use crate::error::{Problem, Problems};
use crate::source::Range;

/// How deeply braces, brackets and operators may nest, which bounds every recursion over the tree.
const DEEPEST: usize = 200;

pub type Parsed<T> = Result<T, Box<Problem>>;

/// What surrounds the cursor. A rule that is only tried puts it back.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub depth: usize,
    pub strings: usize,
    pub in_choice_text: bool,
    /// Anywhere on a choice's line, even in a block there.
    pub in_choice_line: bool,
    pub in_block: bool,
    pub in_tag: bool,
}

pub struct Parser<'a> {
    /// Ends in a newline.
    text: &'a str,
    pub at: u32,
    pub context: Context,
    pub tree: &'a mut Tree,
    pub problems: &'a mut Problems,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, at: u32, tree: &'a mut Tree, problems: &'a mut Problems) -> Self {
        Self { text, at, context: Context::default(), tree, problems }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at as usize..]
    }

    pub fn slice(&self, range: Range) -> &'a str {
        &self.text[range.start as usize..range.end as usize]
    }

    pub fn since(&self, start: u32) -> Range {
        Range { start, end: self.at }
    }

    /// From `start` to the cursor or the end of that line, whichever is first.
    pub fn first_line(&self, start: u32) -> Range {
        let text = self.slice(self.since(start));
        Range { start, end: start + text.find('\n').unwrap_or(text.len()) as u32 }
    }

    /// The next byte; a newline at the end of the file.
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at as usize).copied().unwrap_or(b'\n')
    }

    pub fn at_end(&self) -> bool {
        self.at as usize >= self.text.len()
    }

    pub fn sees(&self, token: &str) -> bool {
        self.text.as_bytes()[self.at as usize..].starts_with(token.as_bytes())
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.sees(token);
        self.at += if found { token.len() as u32 } else { 0 };
        found
    }

    /// Takes `token` if it follows after any blanks, and the blanks after it. Otherwise does not move.
    pub fn eat_spaced(&mut self, token: &str) -> bool {
        self.attempt(|parser| parser.blanks().eat(token).then(|| _ = parser.blanks())).is_some()
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.blanks().eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    pub fn expected(&self, what: &str) -> Box<Problem> {
        let found: String = self.rest().chars().take_while(|&c| c != '\n').take(20).collect();
        let found = if found.is_empty() { "the end of the line".into() } else { format!("`{}`", found.trim_end()) };
        Box::new(Problem::new(self.at, format!("expected {what}, but found {found}")))
    }

    pub fn blanks(&mut self) -> &mut Self {
        while matches!(self.peek(), b' ' | b'\t') {
            self.at += 1;
        }
        self
    }

    pub fn blank_lines(&mut self) -> &mut Self {
        while self.blanks().eat("\n") {}
        self
    }

    /// Goes to the start of the next line if only blanks are left on this one.
    pub fn newline(&mut self) -> bool {
        self.attempt(|parser| parser.blanks().eat("\n").then_some(())).is_some()
    }

    pub fn rest_of_line(&mut self) -> Range {
        let start = self.at;
        self.at += self.rest().find('\n').unwrap_or(0) as u32;
        Range { start, end: start + self.slice(self.since(start)).trim_end().len() as u32 }
    }

    /// Tries `rule`, and goes back if it does not match.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.at, self.context);
        let result = rule(self);
        if result.is_none() {
            (self.at, self.context) = before;
        }
        result
    }

    pub fn descend(&mut self) -> Parsed<()> {
        self.context.depth += 1;
        if self.context.depth > DEEPEST {
            return Err(Problem::new(self.at, format!("this is nested more than {DEEPEST} deep")).into());
        }
        Ok(())
    }

    /// A name in any script. It may start with digits, but not be all digits.
    pub fn name(&mut self) -> Option<Range> {
        let rest = self.rest();
        let word = &rest[..rest.find(|c| !unicode_ident::is_xid_continue(c)).unwrap_or(rest.len())];
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        self.at += word.len() as u32;
        Some(self.since(self.at - word.len() as u32))
    }

    pub fn expect_name(&mut self, what: &str) -> Parsed<Range> {
        self.blanks().name().ok_or_else(|| self.expected(what))
    }

    /// Takes `word` if it stands whole at the cursor.
    pub fn keyword(&mut self, word: &str) -> bool {
        self.sees(word) && self.attempt(|parser| parser.name().filter(|&name| parser.slice(name) == word)).is_some()
    }

    /// Names joined by dots. A full stop after them is passed over.
    pub fn path(&mut self) -> Option<Range> {
        let mut path = self.name()?;
        while let Some(name) = self.eat_spaced(".").then(|| self.name()).flatten() {
            path.end = name.end;
        }
        Some(path)
    }

    /// `(item, item)`, or nothing if no bracket follows.
    pub fn bracketed<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Option<Vec<T>>> {
        if !self.eat_spaced("(") {
            return Ok(None);
        }
        let mut items = Vec::new();
        while !self.blanks().sees(")") {
            items.push(item(self)?);
            if !self.eat_spaced(",") {
                break;
            }
        }
        self.expect(")")?;
        Ok(Some(items))
    }
}
