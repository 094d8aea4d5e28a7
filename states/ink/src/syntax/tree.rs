//! The syntax tree. Names and text are ranges in the source.

use crate::program::{Binary, Order, Transfer, Unary};
use crate::source::Range;

#[derive(Default)]
pub struct Tree {
    /// What stands before the first knot of each file.
    pub top: Vec<Statement>,
    pub knots: Vec<Flow>,
    pub variables: Vec<(Range, Expr)>,
    pub constants: Vec<(Range, Expr)>,
    pub lists: Vec<ListDeclaration>,
    /// Each external function's name and number of parameters.
    pub externals: Vec<(Range, usize)>,
}

pub struct ListDeclaration {
    pub name: Range,
    pub items: Vec<ItemDeclaration>,
}

pub struct ItemDeclaration {
    pub name: Range,
    pub value: i32,
    pub is_set: bool,
}

/// A knot, stitch or function.
pub struct Flow {
    pub name: Range,
    pub is_function: bool,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Statement>,
    pub stitches: Vec<Flow>,
}

pub struct Parameter {
    pub name: Range,
    pub is_ref: bool,
}

pub struct Statement {
    /// Its first line.
    pub range: Range,
    pub kind: Kind,
}

pub enum Kind {
    Line(Vec<Part>),
    Choice(Box<Choice>),
    Gather { depth: usize, label: Option<Range> },
    Logic(Logic),
    Include(Range),
}

impl Statement {
    /// How deep it is in the weave, if it is a choice or a gather.
    pub fn depth(&self) -> Option<usize> {
        match &self.kind {
            Kind::Choice(choice) => Some(choice.depth),
            Kind::Gather { depth, .. } => Some(*depth),
            _ => None,
        }
    }
}

pub enum Logic {
    Temp(Range, Option<Expr>),
    /// `=`, or with an operator `+=`, `-=`, `++` and `--`.
    Assign(Range, Option<Binary>, Expr),
    Return(Option<Expr>),
    Call(Expr),
}

/// `* (label) {condition} start[offered]taken`
pub struct Choice {
    pub depth: usize,
    pub is_sticky: bool,
    pub is_fallback: bool,
    pub label: Option<Range>,
    pub conditions: Vec<Expr>,
    pub start: Vec<Part>,
    pub offered: Vec<Part>,
    pub taken: Vec<Part>,
}

pub enum Part {
    Text(Range),
    Newline,
    Glue,
    TagStart,
    TagEnd,
    Print(Box<Expr>),
    Select(Box<Select>),
    Block(Box<Block>),
    Divert(Box<Divert>),
}

/// A conditional or sequence within one line.
pub struct Select {
    pub range: Range,
    pub by: Selector,
    pub branches: Vec<Vec<Part>>,
}

/// A conditional, switch or sequence over several lines.
pub struct Block {
    /// Its first line, from the brace.
    pub range: Range,
    pub by: Selector,
    pub arms: Vec<Arm>,
}

pub enum Selector {
    Sequence(Order),
    /// The first branch if it is true, else the second; or the value to match, if the arms have tests.
    Value(Expr),
    /// The first arm whose test is true.
    Tests,
}

pub struct Arm {
    /// Its dash and test.
    pub range: Range,
    pub test: Option<Expr>,
    pub is_else: bool,
    pub body: Vec<Statement>,
}

pub struct Divert {
    pub at: u32,
    pub transfer: Transfer,
    /// Missing only in a plain `->->`.
    pub target: Option<Range>,
    pub arguments: Vec<Expr>,
}

pub struct Expr {
    pub range: Range,
    pub kind: ExprKind,
}

pub enum ExprKind {
    Bool(bool),
    Int(i32),
    Float(f32),
    String(Vec<Part>),
    /// A variable, constant, list item or read count, perhaps with dots in it.
    Name(Range),
    Target(Range),
    List(Vec<Range>),
    Call(Range, Vec<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
}

impl Expr {
    /// Whether it calls anything. A logic line that does ends with a newline, for what the function may print.
    pub fn calls(&self) -> bool {
        match &self.kind {
            ExprKind::Call(..) => true,
            ExprKind::Unary(_, operand) => operand.calls(),
            ExprKind::Binary(_, operands) => operands.iter().any(Self::calls),
            ExprKind::String(parts) => parts.iter().any(Part::calls),
            _ => false,
        }
    }
}

impl Part {
    fn calls(&self) -> bool {
        match self {
            Self::Print(value) => value.calls(),
            Self::Select(select) => {
                matches!(&select.by, Selector::Value(value) if value.calls())
                    || select.branches.iter().flatten().any(Self::calls)
            }
            _ => false,
        }
    }

    /// Calls `visit` on each block that is in this part and in no other block.
    pub fn blocks<'a>(&'a self, visit: &mut impl FnMut(&'a Block)) {
        match self {
            Self::Block(block) => visit(block),
            Self::Select(select) => select.branches.iter().flatten().for_each(|part| part.blocks(visit)),
            _ => {}
        }
    }
}

/// Calls `visit` on each statement, and on those in its blocks.
pub fn walk<'a>(statements: &'a [Statement], visit: &mut dyn FnMut(&'a Statement)) {
    for statement in statements {
        visit(statement);
        let parts: [&[Part]; 3] = match &statement.kind {
            Kind::Line(parts) => [parts, &[], &[]],
            Kind::Choice(choice) => [&choice.start, &choice.offered, &choice.taken],
            _ => continue,
        };
        for part in parts.into_iter().flatten() {
            part.blocks(&mut |block| block.arms.iter().for_each(|arm| walk(&arm.body, visit)));
        }
    }
}
