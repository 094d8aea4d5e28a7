//! Expressions.

use super::parser::{Context, Parsed, Parser};
use super::tree::{Expr, ExprKind};
use crate::error::Problem;
use crate::program::{Binary, Unary};

/// Text in quotes may be read twice, as a string and as a sequence, so nesting it doubles the work.
const DEEPEST_STRING: usize = 6;

/// Each operator and how tightly it binds. As in inkle's compiler, `/` binds tighter than `*`, and `and` no tighter
/// than `or`.
const OPERATORS: [(&str, Binary, u8); 21] = [
    ("&&", Binary::And, 1),
    ("||", Binary::Or, 1),
    ("and", Binary::And, 1),
    ("or", Binary::Or, 1),
    ("==", Binary::Equal, 2),
    ("!=", Binary::Unequal, 2),
    (">=", Binary::AtLeast, 2),
    ("<=", Binary::AtMost, 2),
    (">", Binary::Greater, 2),
    ("<", Binary::Less, 2),
    ("?", Binary::Has, 3),
    ("has", Binary::Has, 3),
    ("!?", Binary::Lacks, 3),
    ("hasnt", Binary::Lacks, 3),
    ("^", Binary::Intersect, 3),
    ("+", Binary::Add, 4),
    ("-", Binary::Subtract, 5),
    ("*", Binary::Multiply, 6),
    ("/", Binary::Divide, 7),
    ("%", Binary::Remainder, 8),
    ("mod", Binary::Remainder, 8),
];

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.binding_over(0)
    }

    fn binding_over(&mut self, loosest: u8) -> Parsed<Expr> {
        let depth = self.context.depth;
        let mut left = self.operand()?;
        while let Some((operator, binding)) = self.attempt(|parser| parser.operator().filter(|found| found.1 > loosest))
        {
            self.descend()?;
            let (start, right) = (left.range.start, self.binding_over(binding)?);
            left = Expr { range: self.since(start), kind: ExprKind::Binary(operator, Box::new([left, right])) };
        }
        self.context.depth = depth;
        Ok(left)
    }

    fn operator(&mut self) -> Option<(Binary, u8)> {
        let first = self.blanks().peek();
        let mut candidates = OPERATORS.iter().filter(|operator| operator.0.as_bytes()[0] == first);
        let is_word = first.is_ascii_alphabetic();
        let found =
            candidates.find(|operator| if is_word { self.keyword(operator.0) } else { self.eat(operator.0) })?;
        Some((found.1, found.2))
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let start = self.blanks().at;
        self.descend()?;
        let kind = if self.eat_spaced("->") {
            ExprKind::Target(self.path().ok_or_else(|| self.expected("the name of a knot, stitch or label"))?)
        } else if self.eat("-") {
            ExprKind::Unary(Unary::Negate, Box::new(self.operand()?))
        } else if self.eat("!") || self.keyword("not") {
            ExprKind::Unary(Unary::Not, Box::new(self.operand()?))
        } else if self.sees("(") {
            self.list_or_group()?
        } else if self.sees("\"") {
            self.string()?
        } else if let Some(path) = self.path() {
            match self.slice(path) {
                "true" => ExprKind::Bool(true),
                "false" => ExprKind::Bool(false),
                "else" => return Err(Problem::new(start, "`else` belongs at the start of a branch: `- else:`").into()),
                _ => match self.bracketed(Self::expression)? {
                    Some(arguments) => ExprKind::Call(path, arguments),
                    None => ExprKind::Name(path),
                },
            }
        } else {
            self.number()?
        };
        self.context.depth -= 1;
        Ok(Expr { range: self.since(start), kind })
    }

    fn list_or_group(&mut self) -> Parsed<ExprKind> {
        let mut items = self.bracketed(Self::expression)?.unwrap_or_default();
        if items.len() == 1 {
            // One list item in brackets is the same value as the bare item.
            return Ok(items.remove(0).kind);
        }
        let names = items.iter().map(|item| match item.kind {
            ExprKind::Name(name) => Ok(name),
            _ => Err(Problem::new(item.range.start, "only list items can be listed in brackets").into()),
        });
        names.collect::<Parsed<_>>().map(ExprKind::List)
    }

    fn string(&mut self) -> Parsed<ExprKind> {
        let outer = self.context;
        if outer.strings >= DEEPEST_STRING {
            return Err(Problem::new(self.at, format!("strings are nested more than {DEEPEST_STRING} deep")).into());
        }
        self.at += 1;
        self.context = Context { strings: outer.strings + 1, in_tag: false, in_choice_text: false, ..outer };
        let parts = self.content()?;
        self.context = outer;
        self.expect("\"")?;
        Ok(ExprKind::String(parts))
    }

    pub fn digits(&mut self) {
        while self.peek().is_ascii_digit() {
            self.at += 1;
        }
    }

    fn number(&mut self) -> Parsed<ExprKind> {
        let start = self.at;
        if !self.peek().is_ascii_digit() {
            return Err(self.expected("a value"));
        }
        self.digits();
        let number = if self.eat(".") {
            self.digits();
            self.slice(self.since(start)).parse().ok().filter(|float: &f32| float.is_finite()).map(ExprKind::Float)
        } else {
            self.slice(self.since(start)).parse().ok().map(ExprKind::Int)
        };
        number.ok_or_else(|| Problem::new(start, "this number does not fit in 32 bits").into())
    }
}
