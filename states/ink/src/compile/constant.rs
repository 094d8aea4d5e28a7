//! The values of constants, and the first values of variables.

use super::Compiler;
use crate::error::Problem;
use crate::run::list::List;
use crate::run::operators::{binary, unary};
use crate::source::Range;
use crate::syntax::tree::{Expr, ExprKind, Part};
use crate::value::Val;

const DEEPEST: usize = 400;

pub enum Constant<'a> {
    Written(&'a Expr),
    Folding,
    Known(Val),
}

impl<'a> Compiler<'a> {
    /// The value of the constant `name`, if there is one.
    pub(super) fn constant(&mut self, name: &'a str, depth: usize) -> Option<Val> {
        let constant = self.names.constants.get_mut(name)?;
        let value = match std::mem::replace(constant, Constant::Folding) {
            Constant::Known(value) => value,
            Constant::Written(value) => self.fold(value, depth).unwrap_or(Val::Int(0)),
            Constant::Folding => return None,
        };
        self.names.constants.insert(name, Constant::Known(value.clone()));
        Some(value)
    }

    /// Works out a value that must be known before the story starts, or reports why it cannot be.
    pub(super) fn fold(&mut self, value: &'a Expr, depth: usize) -> Option<Val> {
        let unknowable = || "this value is not known before the story starts".to_string();
        let result = match &value.kind {
            _ if depth > DEEPEST => Err(format!("constants depend on each other more than {DEEPEST} deep")),
            ExprKind::Bool(value) => Ok(Val::Bool(*value)),
            ExprKind::Int(value) => Ok(Val::Int(*value)),
            ExprKind::Float(value) => Ok(Val::Float(*value)),
            ExprKind::String(parts) => self.plain_string(parts).ok_or_else(unknowable),
            ExprKind::List(items) => Ok(self.list(items)),
            ExprKind::Target(path) => Ok(Val::Target(self.known_target(*path)?)),
            ExprKind::Name(range) => {
                let name = self.text(*range);
                let item = self.list_item(name).map(|item| List::of([item]).into());
                match self.constant(name, depth + 1).or(item) {
                    Some(value) => Ok(value),
                    None if self.names.constants.contains_key(name) => Err(format!("`{name}` depends on itself")),
                    None if self.program.globals.find(name).is_some() => Err(unknowable()),
                    None => {
                        self.unknown("constant", *range, "put text in quotes, or declare `CONST NAME = ...`");
                        return None;
                    }
                }
            }
            ExprKind::Call(..) => Err(unknowable()),
            ExprKind::Unary(operator, operand) => {
                unary(*operator, &self.fold(operand, depth + 1)?, &self.program.lists)
            }
            ExprKind::Binary(operator, operands) => {
                let (left, right) = (self.fold(&operands[0], depth + 1)?, self.fold(&operands[1], depth + 1)?);
                binary(*operator, &left, &right, &self.program.lists)
            }
        };
        let help = "start from a number, a string, a list or a divert target, and assign the rest with `~`";
        result.map_err(|message| self.problems.add(Problem::new(value.range.start, message).help(help))).ok()
    }

    /// A string that has no logic in it.
    pub(super) fn plain_string(&self, parts: &[Part]) -> Option<Val> {
        let texts = parts.iter().map(|part| if let Part::Text(text) = part { Some(self.text(*text)) } else { None });
        Some(Val::Text(texts.collect::<Option<String>>()?.into()))
    }

    pub(super) fn list(&mut self, names: &[Range]) -> Val {
        let mut items = Vec::new();
        for &name in names {
            match self.list_item(self.text(name)) {
                Some(item) => items.push(item),
                None => self.unknown("list item", name, "add NAME to a `LIST`"),
            }
        }
        List::new(items, Vec::new()).into()
    }

    pub(super) fn known_target(&mut self, path: Range) -> Option<u32> {
        let target = self.target(self.text(path));
        if target.is_none() {
            self.unknown("divert target", path, "start a knot with `=== NAME ===`");
        }
        target
    }
}
