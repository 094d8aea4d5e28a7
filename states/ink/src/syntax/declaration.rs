//! `VAR`, `CONST`, `LIST`, `EXTERNAL` and `TODO`, which hold for the whole story wherever they stand.

use super::parser::{Parsed, Parser};
use super::tree::{Expr, ItemDeclaration, ListDeclaration};
use crate::source::Range;

impl Parser<'_> {
    /// Reads a declaration if the line is one.
    pub fn declaration(&mut self) -> Parsed<bool> {
        if self.keyword("VAR") {
            let variable = self.definition()?;
            self.tree.variables.push(variable);
        } else if self.keyword("CONST") {
            let constant = self.definition()?;
            self.tree.constants.push(constant);
        } else if self.keyword("LIST") {
            let list = self.list()?;
            self.tree.lists.push(list);
        } else if self.keyword("EXTERNAL") {
            let external = (self.expect_name("a function's name")?, self.parameters()?.len());
            self.tree.externals.push(external);
        } else if self.attempt(Self::note).is_none() {
            return Ok(false);
        }
        Ok(true)
    }

    /// A `TODO` with something after it. A bare one is text.
    fn note(&mut self) -> Option<()> {
        self.keyword("TODO").then(|| self.eat_spaced(":"))?;
        let note = self.rest_of_line();
        (note.end > note.start).then_some(())
    }

    fn definition(&mut self) -> Parsed<(Range, Expr)> {
        let name = self.expect_name("a name")?;
        self.expect("=")?;
        Ok((name, self.expression()?))
    }

    fn list(&mut self) -> Parsed<ListDeclaration> {
        let name = self.expect_name("a list's name")?;
        self.expect("=")?;
        let mut items: Vec<ItemDeclaration> = Vec::new();
        loop {
            let is_set = self.blank_lines().eat("(");
            let item = self.expect_name("a list item")?;
            // Both `(item) = 2` and `(item = 2)` are allowed.
            let is_closed = is_set && self.eat_spaced(")");
            let next = items.last().map_or(1, |last| last.value.wrapping_add(1));
            let value = if self.eat_spaced("=") { self.whole_number()? } else { next };
            if is_set && !is_closed {
                self.expect(")")?;
            }
            items.push(ItemDeclaration { name: item, value, is_set });
            if self.attempt(|parser| parser.blank_lines().eat(",").then_some(())).is_none() {
                return Ok(ListDeclaration { name, items });
            }
        }
    }

    fn whole_number(&mut self) -> Parsed<i32> {
        let number = self.attempt(|parser| {
            let start = parser.at;
            parser.eat("-");
            parser.digits();
            parser.slice(parser.since(start)).parse().ok()
        });
        number.ok_or_else(|| self.expected("a whole number"))
    }
}
