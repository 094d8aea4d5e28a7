//! What stands in braces: a value, a conditional or a sequence, on one line or over several.

use super::parser::{Context, Parsed, Parser};
use super::tree::{Arm, Block, Expr, Part, Select, Selector};
use crate::error::Problem;
use crate::program::{Ending, Order};

impl Parser<'_> {
    pub fn braces(&mut self) -> Parsed<Part> {
        let start = self.at;
        self.descend()?;
        self.eat_spaced("{");
        let part = if let Some(order) = self.attempt(Self::order) {
            self.branches(start, Selector::Sequence(order))?
        } else if self.peek() == b'\n' {
            self.branches(start, Selector::Tests)?
        } else {
            self.unmarked(start)?
        };
        self.context.depth -= 1;
        Ok(part)
    }

    /// Braces that do not say what they are. Only a colon or a bar tells.
    fn unmarked(&mut self, start: u32) -> Parsed<Part> {
        let before = (self.at, self.context);
        let value = match self.expression() {
            Ok(value) if self.blanks().eat(":") => return self.branches(start, Selector::Value(value)),
            Ok(value) => self.expect("}").map(|()| value),
            Err(problem) => Err(problem),
        };
        let after = (self.at, self.context);
        if value.is_err() || self.slice(self.since(start)).contains('|') {
            (self.at, self.context) = before;
            let order = Order { is_shuffled: false, ending: Ending::Stop };
            match self.branches(start, Selector::Sequence(order)) {
                Ok(Part::Select(select)) if select.branches.len() > 1 => return Ok(Part::Select(select)),
                Err(problem) if value.as_ref().is_err_and(|other| other.at < problem.at) => return Err(problem),
                // Reading a block that is in there once more would take exponential time.
                _ if value.is_err() => return value.map(|value| Part::Print(Box::new(value))),
                _ => (self.at, self.context) = after,
            }
        }
        Ok(Part::Print(Box::new(value?)))
    }

    /// A sequence's kind, in symbols or in words.
    fn order(&mut self) -> Option<Order> {
        const KINDS: [(&str, &str); 4] = [("~", "shuffle"), ("&", "cycle"), ("!", "once"), ("$", "stopping")];
        let mut seen = [false; 4];
        while let Some(kind) = KINDS.iter().position(|kind| self.eat(kind.0)) {
            seen[kind] = true;
        }
        if !seen.contains(&true) {
            while let Some(kind) = KINDS.iter().position(|kind| self.keyword(kind.1)) {
                seen[kind] = true;
                self.blanks();
            }
            (seen.contains(&true) && self.eat(":")).then_some(())?;
        }
        let [is_shuffled, _, is_once, is_stopping] = seen;
        let ending = match (is_once, is_stopping) {
            (true, _) => Ending::Nothing,
            (_, true) => Ending::Stop,
            _ => Ending::Cycle,
        };
        Some(Order { is_shuffled, ending })
    }

    /// Everything after the selector, with the closing brace.
    fn branches(&mut self, start: u32, by: Selector) -> Parsed<Part> {
        if self.context.strings == 0 && self.newline() {
            return self.block(start, by);
        }
        let mut branches = vec![self.content()?];
        while self.eat("|") {
            branches.push(self.content()?);
        }
        self.expect("}")?;
        if matches!(by, Selector::Value(_)) && branches.iter().skip(2).any(|branch| !branch.is_empty()) {
            let problem = Problem::new(start, "a conditional on one line has at most two branches");
            return Err(problem.help("for a sequence in a branch, use more braces: `{x: {a|b|c}}`").into());
        }
        Ok(Part::Select(Box::new(Select { range: self.since(start), by, branches })))
    }

    fn block(&mut self, start: u32, by: Selector) -> Parsed<Part> {
        let (range, outer) = (self.first_line(start), self.context);
        self.context = Context { in_block: true, in_choice_text: false, in_tag: false, ..outer };
        let mut arms = Vec::new();
        if !self.blank_lines().sees_dash() && !self.sees("}") {
            if !matches!(by, Selector::Value(_)) {
                self.problems.add(*self.expected("a branch that starts with `-`"));
            }
            arms.push(Arm { range: self.since(self.at), test: None, is_else: false, body: self.statements() });
        }
        while self.sees_dash() {
            let dash = self.at;
            self.eat_spaced("-");
            let has_tests = !matches!(by, Selector::Sequence(_));
            let is_else = has_tests && self.attempt(Self::otherwise).is_some();
            let test = if has_tests && !is_else { self.attempt(Self::test) } else { None };
            arms.push(Arm { range: self.since(dash), test, is_else, body: self.statements() });
        }
        self.context = outer;
        if !self.eat("}") {
            self.at -= u32::from(self.slice(self.since(start)).ends_with('\n')); // Spare the next knot's line.
            return Err(Problem::new(start, "this brace is never closed").help("end the block with `}`").into());
        }
        if let Some(problem) = misplaced_arm(&by, &arms) {
            self.problems.add(problem);
        }
        Ok(Part::Block(Box::new(Block { range, by, arms })))
    }

    fn otherwise(&mut self) -> Option<()> {
        (self.keyword("else") && self.eat_spaced(":")).then_some(())
    }

    fn test(&mut self) -> Option<Expr> {
        self.expression().ok().filter(|_| self.eat_spaced(":"))
    }
}

/// An arm of a conditional that could never be chosen, or that shuts out the ones after it.
fn misplaced_arm(by: &Selector, arms: &[Arm]) -> Option<Problem> {
    let is_plain_if = matches!(by, Selector::Value(_)) && arms.iter().all(|arm| arm.test.is_none());
    let index = match by {
        Selector::Sequence(_) => return None,
        _ if is_plain_if && arms.len() > 2 => 2,
        _ => arms[..arms.len().saturating_sub(1)]
            .iter()
            .position(|arm| arm.test.is_none() && (arm.is_else || !is_plain_if))?,
    };
    let at = arms[index + usize::from(arms[index].range.start == arms[index].range.end)].range.start;
    let problem = Problem::new(at, "this branch is out of place");
    Some(problem.help("give each branch but the last a condition, as in `- x > 1:`; gathers cannot stand in braces"))
}
