//! From a syntax tree to a [`Program`].

mod constant;
mod content;
mod expression;
mod names;
mod phrase;
mod weave;

use std::collections::{HashMap, HashSet};

use crate::error::{Diagnostic, Problem, Problems};
use crate::program::{Address, Counter, Op, Program, Spot, TOP, Table};
use crate::save::Landmark;
use crate::source::{Range, Source};
use crate::syntax::tree::{Flow, Kind, Statement, Tree};
use crate::value::Val;
use crate::{hash, save, syntax};
use names::Names;

pub const LOOSE_END_HELP: &str = "end with a divert such as `-> END`, `-> DONE` or `->->`, or offer a choice";

/// Compiles a story, and returns it with its faults. It can be run only if none of them is an error.
pub fn compile(name: &str, text: &str, read: syntax::Read) -> (Program, Vec<Diagnostic>) {
    let mut problems = Problems::default();
    let (source, mut tree) = syntax::parse(name, text, read, &mut problems);
    // The top of a story ends as if with a gather.
    tree.top.push(Statement { range: Range::default(), kind: Kind::Gather { depth: 1, label: None } });
    let program = Compiler::new(&source, &mut problems).story(&tree);

    let mut problems: Vec<Problem> = problems.errors.into_iter().chain(problems.warnings).collect();
    problems.sort_by_key(|problem| problem.at);
    let diagnostics = problems.into_iter().map(|problem| source.diagnostic(problem)).collect();
    (Program { source, ..program }, diagnostics)
}

struct Compiler<'a> {
    source: &'a Source,
    problems: &'a mut Problems,
    program: Program,
    names: Names<'a>,
    /// The knot or stitch being compiled.
    scope: u32,
    /// Where in the source the next instruction comes from.
    at: u32,
    /// The statement that is played before the next one.
    previous: Option<u32>,
    weave: weave::Weaving,
    words: phrase::Wording,
    /// The counter of each sequence by its place, since the start of a choice is compiled twice.
    sequences: HashMap<u32, u32>,
    /// The temporary variables of the scope, and those of its knot.
    temps: [HashSet<&'a str>; 2],
}

impl<'a> Compiler<'a> {
    fn new(source: &'a Source, problems: &'a mut Problems) -> Self {
        let program = Program {
            source: Source::new(),
            fingerprint: hash::text(0, &source.text),
            ops: Vec::new(),
            origins: Vec::new(),
            constants: Vec::new(),
            globals: Table::default(),
            temps: Table::default(),
            targets: Table::default(),
            counters: Vec::new(),
            externals: Table::default(),
            lists: Default::default(),
            phrases: Vec::new(),
            spots: Vec::new(),
            landmarks: Vec::new(),
        };
        let (names, weave, words, sequences, temps) = Default::default();
        Self { source, problems, program, names, scope: TOP, at: 0, previous: None, weave, words, sequences, temps }
    }

    fn story(mut self, tree: &'a Tree) -> Program {
        self.declare(tree);
        self.temps = [self.temps_of(&tree.top, &[]), HashSet::new()];
        self.start_scope(TOP, Range::default());
        self.weave(&tree.top, 1);
        self.gather_loose_ends(0);
        self.emit(Op::Done);
        for knot in &tree.knots {
            self.temps[1].clear();
            self.flow(knot);
            self.temps[1] = std::mem::take(&mut self.temps[0]);
            knot.stitches.iter().for_each(|stitch| self.flow(stitch));
        }
        self.program.landmarks = save::survey(&mut self.program.spots);
        self.program
    }

    fn flow(&mut self, flow: &'a Flow) {
        self.temps[0] = self.temps_of(&flow.body, &flow.parameters);
        self.start_scope(self.target_at(flow.name), flow.name);
        match flow.stitches.first() {
            Some(first) if flow.body.is_empty() && first.parameters.is_empty() => {
                self.go_to(self.target_at(first.name));
            }
            _ => {
                self.weave(&flow.body, 1);
                self.warn_of_loose_ends(flow);
                self.halt();
            }
        }
    }

    fn start_scope(&mut self, scope: u32, name: Range) {
        (self.scope, self.previous) = (scope, None);
        self.weave = Default::default();
        let is_knot = self.program.targets[scope].knot == scope;
        // A knot's first landmark leaves out its name, so that the lines after it are known even if it is renamed.
        let spot = self.open_spot(name, hash::text(1, if is_knot { "" } else { self.text(name) }));
        self.program.targets[scope].address = self.here();
        for (name, _) in self.program.targets[scope].parameters.clone().into_iter().rev() {
            self.emit(Op::Declare(name));
        }
        self.rest(spot);
        self.close_spot();
    }

    fn text(&self, range: Range) -> &'a str {
        &self.source[range]
    }

    fn error(&mut self, at: u32, message: impl Into<String>) {
        self.problems.add(Problem::new(at, message));
    }

    fn here(&self) -> Address {
        self.program.ops.len() as Address
    }

    fn emit(&mut self, op: Op) -> Address {
        self.program.ops.push(op);
        self.program.origins.push(self.at);
        self.here() - 1
    }

    fn push(&mut self, value: Val) {
        self.emit(Op::Push(self.program.constants.len() as u32));
        self.program.constants.push(value);
    }

    /// A jump to the next instruction, until it is pointed elsewhere by `land`.
    fn jump(&mut self) -> Address {
        self.emit(Op::Jump(self.here() + 1))
    }

    fn land(&mut self, jump: Address) {
        let here = self.here();
        if let Op::Jump(address) | Op::JumpUnless(address) = &mut self.program.ops[jump as usize] {
            *address = here;
        }
    }

    fn halt(&mut self) {
        self.emit(Op::Halt);
        self.emit(Op::LooseEnd);
    }

    /// Starts a statement that saves will know by `key`.
    fn open_spot(&mut self, source: Range, key: u64) -> u32 {
        let (spot, here) = (self.program.spots.len() as u32, self.here());
        let previous = self.previous.replace(spot);
        let landmark = Landmark::new(key, self.knot_hash());
        let scope = self.scope;
        self.program.spots.push(Spot { source, scope, start: here, end: here, previous, landmark, ..Spot::default() });
        self.at = if source == Range::default() { self.at } else { source.start };
        spot
    }

    fn spot(&mut self) -> &mut Spot {
        self.program.spots.last_mut().expect("every scope starts with a spot")
    }

    fn close_spot(&mut self) {
        self.spot().end = self.weave.way_out.take().unwrap_or(self.here());
    }

    /// Marks where a jump to `spot`, or the taking of it, carries on.
    fn rest(&mut self, spot: u32) {
        self.emit(Op::Rest);
        let here = self.here();
        let spot = &mut self.program.spots[spot as usize];
        (spot.entry, spot.end) = (Some(here), here);
    }

    /// Makes `counter`, or a new one, belong to the current statement.
    fn own_counter(&mut self, counter: Option<u32>) -> u32 {
        let counter = counter.unwrap_or_else(|| {
            self.program.counters.push(Counter::default());
            self.program.counters.len() as u32 - 1
        });
        let (spot, part) = (self.program.spots.len() as u32 - 1, self.spot().counters.len() as u32);
        self.program.counters[counter as usize] = Counter { spot: Some(spot), part };
        self.spot().counters.push(counter);
        counter
    }
}
