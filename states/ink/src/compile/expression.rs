//! Code for logic: expressions, assignments, calls and diverts.

use super::Compiler;
use super::names::Meaning;
use crate::error::Problem;
use crate::program::{Binary, Op, Query, TOP, Transfer, Unary, Variable};
use crate::run::list::List;
use crate::source::Range;
use crate::syntax::tree::{Divert, Expr, ExprKind, Logic};
use crate::value::Val;

/// Each built-in function, its number of parameters, and its instruction.
pub const BUILT_INS: [(&str, usize, Op); 21] = [
    ("CHOICE_COUNT", 0, Op::Query(Query::ChoiceCount)),
    ("TURNS", 0, Op::Query(Query::Turns)),
    ("TURNS_SINCE", 1, Op::Query(Query::TurnsSince)),
    ("READ_COUNT", 1, Op::Query(Query::ReadCount)),
    ("RANDOM", 2, Op::Query(Query::Random)),
    ("SEED_RANDOM", 1, Op::Query(Query::SeedRandom)),
    ("LIST_RANDOM", 1, Op::Query(Query::ListRandom)),
    ("LIST_RANGE", 3, Op::Query(Query::ListRange)),
    ("LIST_COUNT", 1, Op::Unary(Unary::ListCount)),
    ("LIST_VALUE", 1, Op::Unary(Unary::ListValue)),
    ("LIST_MIN", 1, Op::Unary(Unary::ListMin)),
    ("LIST_MAX", 1, Op::Unary(Unary::ListMax)),
    ("LIST_ALL", 1, Op::Unary(Unary::ListAll)),
    ("LIST_INVERT", 1, Op::Unary(Unary::ListInvert)),
    ("FLOOR", 1, Op::Unary(Unary::Floor)),
    ("CEILING", 1, Op::Unary(Unary::Ceiling)),
    ("INT", 1, Op::Unary(Unary::Int)),
    ("FLOAT", 1, Op::Unary(Unary::Float)),
    ("MIN", 2, Op::Binary(Binary::Min)),
    ("MAX", 2, Op::Binary(Binary::Max)),
    ("POW", 2, Op::Binary(Binary::Power)),
];

pub fn built_in(name: &str) -> Option<(usize, Op)> {
    BUILT_INS.iter().find(|built_in| built_in.0 == name).map(|built_in| (built_in.1, built_in.2))
}

const DECLARE_IT: &str = "declare it with `VAR NAME = ...` or `~ temp NAME = ...`";

impl<'a> Compiler<'a> {
    pub(super) fn logic(&mut self, logic: &'a Logic) {
        let value = match logic {
            Logic::Temp(name, value) => {
                self.value_or(value.as_ref(), Val::Int(0));
                let name = self.temp(self.text(*name));
                self.emit(Op::Declare(name));
                self.spot().declares = Some(name);
                value.as_ref()
            }
            Logic::Assign(name, change, value) => {
                let variable = self.assignable(*name);
                if change.is_some() {
                    self.emit(Op::Get(variable));
                }
                self.expression(value);
                change.iter().for_each(|&change| _ = self.emit(Op::Binary(change)));
                self.emit(Op::Set(variable));
                Some(value)
            }
            Logic::Return(value) => {
                if !self.is_in_function() {
                    let problem = Problem::new(self.at, "`~ return` belongs in a function");
                    self.problems
                        .add(problem.help("start the knot with `=== function`, or leave a tunnel with `->->`"));
                }
                self.weave.way_out = Some(self.here());
                self.value_or(value.as_ref(), Val::Void);
                self.emit(Op::Return);
                None
            }
            Logic::Call(value) => {
                self.expression(value);
                self.emit(Op::Pop);
                Some(value)
            }
        };
        if value.is_some_and(Expr::calls) {
            self.emit(Op::Newline);
        }
    }

    pub(super) fn is_in_function(&self) -> bool {
        self.program.targets[self.scope].is_function
    }

    fn value_or(&mut self, value: Option<&'a Expr>, default: Val) {
        match value {
            Some(value) => self.expression(value),
            None => self.push(default),
        }
    }

    fn assignable(&mut self, name: Range) -> Variable {
        match self.meaning(self.text(name)) {
            Some(Meaning::Variable(variable)) => return variable,
            Some(_) => self.error(name.start, format!("`{}` is not a variable, so it cannot change", self.text(name))),
            None => self.unknown("variable", name, DECLARE_IT),
        }
        Variable::Temp(0)
    }

    pub(super) fn expression(&mut self, value: &'a Expr) {
        let outer = std::mem::replace(&mut self.at, value.range.start);
        match &value.kind {
            ExprKind::Bool(value) => self.push(Val::Bool(*value)),
            ExprKind::Int(value) => self.push(Val::Int(*value)),
            ExprKind::Float(value) => self.push(Val::Float(*value)),
            ExprKind::String(parts) => match self.plain_string(parts) {
                Some(string) => self.push(string),
                None => self.string(parts),
            },
            ExprKind::List(items) => {
                let list = self.list(items);
                self.push(list);
            }
            ExprKind::Target(path) => match self.variable(self.text(*path)) {
                Some(variable) => _ = self.emit(Op::Get(variable)),
                None => {
                    let target = self.known_target(*path).unwrap_or(TOP);
                    self.push(Val::Target(target));
                }
            },
            ExprKind::Name(name) => match self.meaning(self.text(*name)) {
                Some(Meaning::Variable(variable)) => _ = self.emit(Op::Get(variable)),
                Some(Meaning::Value(value)) => self.push(value),
                Some(Meaning::Target(target)) => _ = self.emit(Op::Count(target)),
                None => self.unknown("variable", *name, DECLARE_IT),
            },
            ExprKind::Call(name, arguments) => self.call(*name, arguments),
            ExprKind::Unary(operator, operand) => {
                self.expression(operand);
                self.emit(Op::Unary(*operator));
            }
            ExprKind::Binary(operator, operands) => {
                operands.iter().for_each(|operand| self.expression(operand));
                self.emit(Op::Binary(*operator));
            }
        }
        self.at = outer;
    }

    fn call(&mut self, name: Range, arguments: &'a [Expr]) {
        let text = self.text(name);
        let (parameters, op) = if let Some(built_in) = built_in(text) {
            built_in
        } else if let Some(external) = self.program.externals.find(text) {
            (self.program.externals[external].parameters, Op::External { external, from: self.scope })
        } else if let Some(list) = self.program.lists.lists.find(text) {
            if arguments.is_empty() {
                return self.push(List::new(Vec::new(), vec![list]).into());
            }
            (1, Op::Item(list))
        } else {
            return self.transfer(Transfer::Call, name, arguments);
        };
        self.check_count(name, parameters, arguments.len());
        arguments.iter().for_each(|argument| self.expression(argument));
        self.emit(op);
    }

    fn check_count(&mut self, name: Range, takes: usize, given: usize) {
        if takes != given {
            self.error(name.start, format!("`{}` takes {takes} argument(s), but is given {given}", self.text(name)));
        }
    }

    pub(super) fn divert(&mut self, divert: &'a Divert) {
        self.at = divert.at;
        match divert.target.map(|target| (self.text(target), target)) {
            None => _ = self.emit(Op::TunnelReturn),
            Some(("END", _)) => _ = self.emit(Op::End),
            Some(("DONE", _)) if divert.transfer == Transfer::Thread => {}
            Some(("DONE", _)) => _ = self.emit(Op::Done),
            Some((_, target)) => self.transfer(divert.transfer, target, &divert.arguments),
        }
    }

    pub(super) fn go_to(&mut self, target: u32) {
        self.emit(Op::Divert { transfer: Transfer::Goto, target: Some(target), from: self.scope, arguments: 0 });
    }

    fn transfer(&mut self, transfer: Transfer, path: Range, arguments: &'a [Expr]) {
        let name = self.text(path);
        let function = self.child(TOP, name).filter(|_| transfer == Transfer::Call);
        let variable = self.variable(name).map(Meaning::Variable);
        let meaning = variable.or_else(|| function.or_else(|| self.target(name)).map(Meaning::Target));
        let (target, variable) = match meaning.or_else(|| self.meaning(name)) {
            Some(Meaning::Target(target) | Meaning::Value(Val::Target(target))) => (Some(target), None),
            Some(Meaning::Variable(variable)) => (None, Some(variable)),
            _ if transfer == Transfer::Call => {
                return self.unknown("function", path, "define `=== function NAME() ===` or declare `EXTERNAL NAME()`");
            }
            _ => return self.unknown("divert target", path, "start a knot with `=== NAME ===`"),
        };
        if let Some(target) = target {
            self.check_transfer(transfer, path, target);
            self.check_count(path, self.program.targets[target].parameters.len(), arguments.len());
        }
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = target.and_then(|target| self.program.targets[target].parameters.get(index));
            match (parameter, &argument.kind) {
                (Some((_, true)), ExprKind::Name(name)) => {
                    let variable = self.assignable(*name);
                    self.emit(Op::Refer(variable));
                }
                (Some((_, true)), _) => self.error(argument.range.start, "a `ref` parameter must be given a variable"),
                _ => self.expression(argument),
            }
        }
        variable.into_iter().for_each(|variable| _ = self.emit(Op::Get(variable)));
        match arguments.len().try_into() {
            Ok(arguments) => _ = self.emit(Op::Divert { transfer, target, from: self.scope, arguments }),
            Err(_) => self.error(path.start, "there can be at most 255 arguments"),
        }
    }

    fn check_transfer(&mut self, transfer: Transfer, path: Range, target: u32) {
        let (name, to) = (self.text(path), &self.program.targets[target]);
        let (message, help) = match (transfer == Transfer::Call, to.is_function) {
            (true, false) => (format!("`{name}` is not a function"), format!("go there with `-> {name}`")),
            (false, true) => (format!("`{name}` is a function"), format!("call it with `~ {name}()`")),
            (false, false) if self.is_in_function() && to.knot != self.scope => {
                ("a function cannot divert".into(), "make it a tunnel, or return a divert target".into())
            }
            _ => return,
        };
        self.problems.add(Problem::new(path.start, message).help(help));
    }
}
