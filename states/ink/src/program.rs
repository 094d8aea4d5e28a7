//! A compiled story: a flat list of instructions, and the tables that they index.

use std::collections::HashMap;
use std::sync::Arc;

use crate::line::Id;
use crate::run::list::Lists;
use crate::save::Landmark;
use crate::source::{Range, Source};
use crate::translate::EntryKind;
use crate::value::Val;

/// An index in [`Program::ops`].
pub type Address = u32;
pub type Name = Arc<str>;

/// The target that stands for the top of the story, outside every knot.
pub const TOP: u32 = 0;

pub struct Program {
    pub source: Source,
    /// Tells this version of the story from others.
    pub fingerprint: u64,
    pub ops: Vec<Op>,
    /// Where in the source each instruction comes from.
    pub origins: Vec<u32>,
    pub constants: Vec<Val>,
    pub globals: Table<Val>,
    pub temps: Table<()>,
    /// By full path. A target's index is also that of its visit counter.
    pub targets: Table<Target>,
    pub counters: Vec<Counter>,
    pub externals: Table<External>,
    pub lists: Lists,
    pub phrases: Vec<Phrase>,
    /// Every statement, in the order of its code.
    pub spots: Vec<Spot>,
    /// Each spot's landmark and index, in order.
    pub landmarks: Vec<(Landmark, u32)>,
}

/// Things that are found by index while running, and by name from outside.
pub struct Table<T> {
    names: Vec<Name>,
    items: Vec<T>,
    indices: HashMap<Name, u32>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { names: Vec::new(), items: Vec::new(), indices: HashMap::new() }
    }
}

impl<T> Table<T> {
    /// Adds an item. If the name is taken, it goes on meaning the first.
    pub fn add(&mut self, name: &str, item: T) -> u32 {
        let (name, index) = (Name::from(name), self.len());
        self.indices.entry(name.clone()).or_insert(index);
        self.names.push(name);
        self.items.push(item);
        index
    }

    pub fn len(&self) -> u32 {
        self.items.len() as u32
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.indices.get(name).copied()
    }

    pub fn name(&self, index: u32) -> &Name {
        &self.names[index as usize]
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }
}

impl<T> std::ops::Index<u32> for Table<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.items[index as usize]
    }
}

impl<T> std::ops::IndexMut<u32> for Table<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.items[index as usize]
    }
}

/// A knot, stitch, function or label.
#[derive(Default)]
pub struct Target {
    pub at: u32,
    pub address: Address,
    /// The stitch or knot that it is in: itself, unless it is a label.
    pub scope: u32,
    pub knot: u32,
    pub is_function: bool,
    /// Each parameter's name in [`Program::temps`], and whether it is a `ref`.
    pub parameters: Vec<(u32, bool)>,
}

impl Target {
    /// Where to carry on once the parameters are set: just after its [`Op::Rest`].
    pub fn entry(&self) -> Address {
        self.address + self.parameters.len() as u32 + 1
    }
}

/// How a save finds a visit count that has no name.
#[derive(Clone, Copy, Default)]
pub struct Counter {
    /// The statement that owns it, unless it is known by its name alone.
    pub spot: Option<u32>,
    /// Its index in [`Spot::counters`].
    pub part: u32,
}

pub struct External {
    pub parameters: usize,
    pub fallback: Option<u32>,
}

/// A line or choice, as a translator sees it.
pub struct Phrase {
    pub id: Id,
    pub kind: EntryKind,
    pub at: u32,
    pub scope: u32,
    pub template: String,
    /// The source of each placeholder, and its number of branches.
    pub placeholders: Vec<(Range, usize)>,
    pub tags: Vec<Range>,
    /// False for the echo of a choice that has the choice's own words and id.
    pub is_listed: bool,
}

/// A statement, as a place that a save can name.
#[derive(Default)]
pub struct Spot {
    pub source: Range,
    pub scope: u32,
    pub start: Address,
    /// Where to carry on after it.
    pub end: Address,
    /// Where a jump to it, or the taking of it, carries on.
    pub entry: Option<Address>,
    /// The statement that is played before it on the way from the start of its scope.
    pub previous: Option<u32>,
    /// For a choice, the first of the choices that stand with it.
    pub group: Option<u32>,
    /// The temporary variable that it declares.
    pub declares: Option<u32>,
    pub counters: Vec<u32>,
    pub landmark: Landmark,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Text(Range),
    /// Blanks that are part of no phrase.
    Space,
    Newline,
    Glue,
    TagStart,
    TagEnd,
    Print,
    Mark {
        phrase: u32,
        mark: Mark,
    },
    StringStart,
    StringEnd,
    /// Ends a choice's text and puts it on the stack, so that what its conditions print stays out of it.
    HoldText,

    Push(u32),
    Pop,
    Duplicate,
    Get(Variable),
    Set(Variable),
    Refer(Variable),
    Declare(u32),
    Count(u32),
    Unary(Unary),
    Binary(Binary),
    Query(Query),
    /// The item of this list that has the number on the stack.
    Item(u32),

    /// Does nothing, but a state may rest just after it.
    Rest,
    Visit(u32),
    Jump(Address),
    JumpUnless(Address),
    /// Followed by a jump for each branch, and one for none.
    Sequence {
        counter: u32,
        order: Order,
        branches: u32,
    },
    /// Followed by a jump over the choice's body, a `Rest` and the body. The text was begun with `StringStart`.
    Offer {
        counter: u32,
        is_sticky: bool,
        is_fallback: bool,
        has_condition: bool,
        is_text_held: bool,
    },
    /// With no target, takes one from the stack.
    Divert {
        transfer: Transfer,
        target: Option<u32>,
        from: u32,
        arguments: u8,
    },
    External {
        external: u32,
        from: u32,
    },
    Return,
    TunnelReturn,
    Done,
    End,
    /// There is nothing more here. Followed by `LooseEnd`, which is reached if nothing else can happen.
    Halt,
    LooseEnd,
}

impl Op {
    /// Whether a state between two calls can have a frame that stands just after this instruction.
    pub fn can_pause(self) -> bool {
        match self {
            Self::Divert { transfer, .. } => !matches!(transfer, Transfer::Goto | Transfer::Onwards),
            _ => matches!(self, Self::Newline | Self::Print | Self::Rest | Self::External { .. } | Self::Halt),
        }
    }
}

/// A note in the output of how a phrase was played. Numbers are those of its placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    Begin,
    Open(u16),
    Close(u16),
    Branch {
        slot: u16,
        taken: u16,
    },
    /// A divert in this placeholder left the phrase.
    Leave(u16),
    /// A tunnel or thread came back to it.
    Back(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Global(u32),
    Temp(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Goto,
    Tunnel,
    Call,
    Thread,
    /// `->-> target`
    Onwards,
}

#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub is_shuffled: bool,
    pub ending: Ending,
}

/// What a sequence does when it has shown every branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Stop,
    Cycle,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Floor,
    Ceiling,
    Int,
    Float,
    ListCount,
    ListValue,
    ListMin,
    ListMax,
    ListAll,
    ListInvert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    And,
    Or,
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Has,
    Lacks,
    Intersect,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Power,
}

/// A built-in function that is not a plain operator.
#[derive(Clone, Copy, Debug)]
pub enum Query {
    ChoiceCount,
    Turns,
    TurnsSince,
    ReadCount,
    Random,
    SeedRandom,
    ListRandom,
    ListRange,
}
