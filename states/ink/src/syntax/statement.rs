//! Knots, and the statements in them.

use super::parser::{Context, Parsed, Parser};
use super::tree::{Choice, Expr, ExprKind, Flow, Kind, Logic, Parameter, Part, Statement};
use crate::error::Problem;
use crate::program::Binary;
use crate::source::Range;

impl Parser<'_> {
    /// Adds the file's knots and declarations to the tree, and returns what stands above the knots.
    pub fn file(&mut self) -> Vec<Statement> {
        let mut top = self.statements();
        let mut in_knot = false;
        while !self.at_end() {
            let is_knot = self.sees("==");
            let header = self.recover(Self::header);
            let mut body = self.statements();
            top.extend(body.extract_if(.., |statement| matches!(statement.kind, Kind::Include(_))));
            let Some(flow) = header.map(|header| Flow { body, ..header }) else { continue };
            match self.tree.knots.last_mut() {
                Some(knot) if in_knot && !is_knot => knot.stitches.push(flow),
                _ => self.tree.knots.push(flow),
            }
            in_knot |= is_knot;
        }
        top
    }

    /// Runs `rule`. If it fails, notes why and skips the rest of the line, so that later faults are found too.
    pub fn recover<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let context = self.context;
        let result = rule(self).map_err(|problem| {
            self.problems.add(*problem);
            self.rest_of_line();
        });
        self.context = context;
        result.ok()
    }

    fn header(&mut self) -> Parsed<Flow> {
        while self.eat("=") {}
        let is_function = self.blanks().keyword("function");
        let name = self.expect_name("a name")?;
        let parameters = self.parameters()?;
        while self.eat_spaced("=") {}
        if self.blanks().peek() != b'\n' {
            self.problems.add(self.expected("the end of the line").help("a name cannot hold spaces or punctuation"));
            self.rest_of_line();
        }
        Ok(Flow { name, is_function, parameters, body: Vec::new(), stitches: Vec::new() })
    }

    pub fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        let parameters = self.bracketed(|parser| {
            let is_ref = parser.keyword("ref");
            parser.eat_spaced("->");
            Ok(Parameter { name: parser.expect_name("a parameter's name")?, is_ref })
        });
        Ok(parameters?.unwrap_or_default())
    }

    pub fn sees_dash(&self) -> bool {
        self.peek() == b'-' && !self.sees("->")
    }

    pub fn sees_header(&self) -> bool {
        let starts_name = |rest: &str| rest.trim_start_matches([' ', '\t']).starts_with(unicode_ident::is_xid_continue);
        self.sees("==") || self.rest().strip_prefix('=').is_some_and(starts_name)
    }

    /// Reads up to the next knot or stitch; in a block, up to its next arm or its end.
    pub fn statements(&mut self) -> Vec<Statement> {
        let mut statements = Vec::new();
        while !self.blank_lines().at_end() && !self.sees_header() {
            if self.context.in_block && (self.sees_dash() || self.sees("}")) {
                break;
            }
            let start = self.at;
            if let Some(kind) = self.recover(Self::statement).flatten() {
                statements.push(Statement { range: self.first_line(start), kind });
            }
        }
        statements
    }

    fn statement(&mut self) -> Parsed<Option<Kind>> {
        let kind = match self.peek() {
            b'*' | b'+' => Some(Kind::Choice(Box::new(self.choice()?))),
            // What follows a gather on its line is a statement of its own.
            b'-' if self.sees_dash() => return Ok(Some(self.gather())),
            // Inky silently ignores the rest of the file, so stories with this slip exist.
            b'}' | b'|' => {
                self.problems.add(self.expected("a statement").help("to print it, put `\\` before it").warning());
                self.rest_of_line();
                None
            }
            b'~' => Some(Kind::Logic(self.logic()?)),
            b'I' if self.keyword("INCLUDE") => Some(self.include()?),
            b'A'..=b'Z' if self.declaration()? => None,
            _ => Some(Kind::Line(self.line()?)),
        };
        if self.blanks().peek() == b'\n' || (self.context.in_block && self.sees("}")) {
            return Ok(kind);
        }
        let problem = self.expected("the end of the line");
        Err(match self.peek() {
            mark @ (b'|' | b'}' | b'[' | b']') => {
                problem.help(format!("to print it, write `\\{}`", mark as char)).into()
            }
            _ => problem,
        })
    }

    fn include(&mut self) -> Parsed<Kind> {
        if self.context.in_block || self.blanks().peek() == b'\n' {
            return Err(Problem::new(self.at, "INCLUDE needs a file name, and cannot stand within braces").into());
        }
        Ok(Kind::Include(self.rest_of_line()))
    }

    fn label(&mut self) -> Option<Range> {
        self.attempt(|parser| {
            let name = parser.eat_spaced("(").then(|| parser.name())??;
            parser.eat_spaced(")").then_some(name)
        })
    }

    fn gather(&mut self) -> Kind {
        let mut depth = 0;
        while self.blanks().sees_dash() {
            self.at += 1;
            depth += 1;
        }
        Kind::Gather { depth, label: self.label() }
    }

    fn choice(&mut self) -> Parsed<Choice> {
        if self.context.in_choice_line {
            return Err(Problem::new(self.at, "a choice cannot stand in the text of another choice").into());
        }
        let is_sticky = self.sees("+");
        let mut depth = 0;
        while self.eat_spaced(if is_sticky { "+" } else { "*" }) {
            depth += 1;
        }
        // The text may start on the line after a label or a condition.
        let label = self.label();
        if label.is_some() {
            self.newline();
        }
        let mut conditions = Vec::new();
        while let Some(condition) = self.blanks().attempt(Self::choice_condition) {
            conditions.push(condition);
            self.newline();
        }

        self.context = Context { in_choice_text: true, in_choice_line: true, ..self.context };
        let start = self.closed_content()?;
        let (mut offered, mut taken) = (Vec::new(), Vec::new());
        if self.eat("[") {
            offered = self.closed_content()?;
            self.expect("]")?;
            taken = self.closed_content()?;
        }
        let is_fallback = start.is_empty() && offered.is_empty() && taken.is_empty();
        self.diverts(&mut taken, true)?;
        taken.push(Part::Newline);
        Ok(Choice { depth, is_sticky, is_fallback, label, conditions, start, offered, taken })
    }

    fn choice_condition(&mut self) -> Option<Expr> {
        let condition = self.eat("{").then(|| self.expression().ok())??;
        self.blanks().eat("}").then_some(condition)
    }

    fn logic(&mut self) -> Parsed<Logic> {
        self.eat_spaced("~");
        if self.keyword("return") {
            let is_bare = matches!(self.blanks().peek(), b'\n' | b'}');
            return Ok(Logic::Return(if is_bare { None } else { Some(self.expression()?) }));
        }
        if self.keyword("temp") {
            let name = self.expect_name("a variable's name")?;
            return Ok(Logic::Temp(name, self.eat_spaced("=").then(|| self.expression()).transpose()?));
        }
        let assignment = self.attempt(|parser| {
            let name = parser.name()?;
            let mut operators = ["==", "=", "+=", "-=", "++", "--"].into_iter();
            Some((name, operators.find(|operator| parser.eat_spaced(operator)).filter(|&found| found != "==")?))
        });
        if let Some((name, operator)) = assignment {
            let value = match operator {
                "++" | "--" => Expr { range: name, kind: ExprKind::Int(1) },
                _ => self.expression()?,
            };
            let change = if operator.starts_with('+') { Binary::Add } else { Binary::Subtract };
            return Ok(Logic::Assign(name, (operator != "=").then_some(change), value));
        }
        let value = self.expression()?;
        if !value.calls() {
            let problem = Problem::new(value.range.start, "this logic does nothing");
            return Err(problem.help("after `~`, assign with `=` or call a function with `()`").into());
        }
        Ok(Logic::Call(value))
    }
}
