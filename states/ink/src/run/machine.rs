//! Runs instructions up to the end of a line.
//!
//! A newline ends the line only if no glue follows, however far on. So the machine runs ahead until it knows, and then
//! takes back all that it did after the newline.

use std::collections::BTreeMap;

use super::operators::{LONGEST_TEXT, Outcome};
use super::output::{Break, Extent, Kind, Output};
use super::{Flow, Frame, FrameKind, Run, Visits};
use crate::error::Problem;
use crate::line::Line;
use crate::program::{Address, Op, Program};
use crate::source::{BLANKS, is_blank};
use crate::story::Externals;
use crate::value::Val;

/// The most work between two lines, in instructions.
const MOST_WORK: usize = 20_000_000;
const MOST_LINES_PER_TURN: u32 = 1_000_000;
const DEEPEST_STACK: usize = 100_000;

pub struct Machine<'a> {
    pub(super) program: &'a Program,
    pub(super) run: &'a mut Run,
    pub(super) externals: &'a mut dyn Externals,
    pub(super) output: Output,
    /// The next instruction. The innermost frame's own copy is brought up to date only when it is needed.
    pub(super) address: Address,
    pub(super) checkpoint: Option<Checkpoint>,
    pub(super) work: usize,
}

/// How to get back to just after a newline.
pub(super) struct Checkpoint {
    flow: Flow,
    output: Extent,
    pub globals: BTreeMap<u32, Option<Val>>,
    pub visits: BTreeMap<u32, Visits>,
}

/// What to do after an instruction.
#[derive(PartialEq, Eq)]
pub(super) enum Next {
    Go,
    /// The output has changed: see whether a line has ended.
    Look,
    /// Nothing more may be run for now.
    Stop,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, run: &'a mut Run, externals: &'a mut dyn Externals) -> Self {
        let address = run.flow.frames.last().map_or(0, |frame| frame.address);
        Self { program, run, externals, output: Output::default(), address, checkpoint: None, work: 0 }
    }

    /// The next line, with its newline if it has one. Nothing if the story waits or has ended.
    pub fn line(&mut self) -> Result<Option<Line>, Problem> {
        let Some(frame) = self.run.flow.frames.last() else { return Ok(None) };
        self.work += self.output.work;
        (self.address, self.output) = (frame.address, Output::default());
        let outcome = self.run_line();
        let checkpoint = self.checkpoint.take();
        let is_whole = checkpoint.is_some();
        match checkpoint {
            Some(checkpoint) => self.rewind(checkpoint),
            None => self.park(),
        }
        self.run.flow.frames.iter_mut().for_each(|frame| frame.silent_since = None);
        let line = self.output.line(Extent::default(), &self.program.phrases, false);
        // An error after the newline will be met again when its turn comes. But blank lines may never let it come.
        if let Some(problem) = outcome.err().filter(|_| !is_whole || (line.text == "\n" && line.tags.is_empty())) {
            self.run.flow.end();
            return Err(problem);
        }
        let is_something = !line.text.is_empty() || !line.tags.is_empty();
        self.run.flow.clock.lines_this_turn += u32::from(is_something);
        Ok(is_something.then_some(line))
    }

    /// Runs until the innermost frame reaches `end`, and says whether it did. What is printed is lost.
    pub fn run_to(&mut self, end: Address) -> bool {
        let depth = self.run.flow.frames.len();
        while self.address != end || self.run.flow.frames.len() != depth {
            if self.step().is_err() || self.run.flow.frames.len() < depth {
                return false;
            }
        }
        true
    }

    fn run_line(&mut self) -> Result<(), Problem> {
        if self.run.flow.clock.lines_this_turn >= MOST_LINES_PER_TURN {
            return Err(runaway(self.program.origins[self.address as usize], "a million lines without a choice"));
        }
        loop {
            match self.step()? {
                Next::Go => {}
                Next::Look if self.output.in_string() || !self.line_has_ended() => {}
                Next::Look | Next::Stop => return Ok(()),
            }
        }
    }

    fn line_has_ended(&mut self) -> bool {
        if self.output.line_break != Break::None {
            return self.output.line_break == Break::Certain;
        }
        self.checkpoint = None;
        self.output.hold_newline();
        if self.output.line_break == Break::None {
            return false;
        }
        if self.text_follows() {
            return true;
        }
        self.park();
        let (flow, output) = (self.run.flow.clone(), self.output.extent());
        self.work += flow.frames.len() + flow.waiting.len() + flow.stack.len() + flow.offers.len();
        self.checkpoint = Some(Checkpoint { flow, output, globals: BTreeMap::new(), visits: BTreeMap::new() });
        false
    }

    /// Whether plain text is sure to come next, which spares most lines the running ahead.
    fn text_follows(&self) -> bool {
        let mut address = self.address;
        loop {
            match self.program.ops[address as usize] {
                Op::Text(text) => return !is_blank(&self.program.source[text]),
                Op::Mark { .. } | Op::Rest | Op::Visit(_) | Op::TagStart => address += 1,
                Op::Jump(forward) => address = forward,
                _ => return false,
            }
        }
    }

    fn rewind(&mut self, checkpoint: Checkpoint) {
        self.run.flow = checkpoint.flow;
        self.output.truncate(checkpoint.output);
        for (global, value) in checkpoint.globals {
            match value {
                Some(value) => self.run.globals.insert(global, value),
                None => self.run.globals.remove(&global),
            };
        }
        for (counter, visits) in checkpoint.visits {
            match visits.count {
                0 => self.run.visits.remove(&counter),
                _ => self.run.visits.insert(counter, visits),
            };
        }
    }

    pub(super) fn park(&mut self) {
        if let Some(frame) = self.run.flow.frames.last_mut() {
            frame.address = self.address;
        }
    }

    pub(super) fn frame(&mut self) -> &mut Frame {
        self.run.flow.frames.last_mut().expect("the machine stops when the last frame goes")
    }

    pub(super) fn visit(&mut self, counter: u32) -> Visits {
        let before = self.run.visit(counter);
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.visits.entry(counter).or_insert(before);
        }
        before
    }

    #[inline]
    fn step(&mut self) -> Result<Next, Problem> {
        let address = self.address as usize;
        let at = || self.program.origins[address];
        self.work += 1;
        if self.work + self.output.work > MOST_WORK || self.run.flow.stack.len() > DEEPEST_STACK {
            return Err(runaway(at(), "too long without reaching a line or a choice"));
        }
        if self.output.size() > LONGEST_TEXT {
            return Err(runaway(at(), "a line past 1 MiB"));
        }
        let op = self.program.ops[address];
        self.address += 1;
        self.execute(op).map_err(|message| {
            let problem = Problem::new(self.program.origins[address], message);
            if matches!(op, Op::LooseEnd) { problem.help(crate::compile::LOOSE_END_HELP) } else { problem }
        })
    }

    #[inline]
    fn execute(&mut self, op: Op) -> Outcome<Next> {
        let program = self.program;
        match op {
            Op::Text(text) => self.text(Kind::Written, &program.source[text]),
            Op::Space => self.text(Kind::Space, " "),
            Op::Newline => self.newline(),
            Op::Glue => self.output.glue(),
            Op::Print => match self.pop()? {
                Val::List(list) => self.print(&program.lists.print(&list)),
                Val::Target(target) => self.print(program.targets.name(target)),
                value => value.plain_text().into_iter().for_each(|text| self.print(&text)),
            },
            _ => return self.control(op),
        }
        // Only these can end a line. Plain text matters only if it settles a newline before it.
        Ok(if self.checkpoint.is_some() || matches!(op, Op::Newline | Op::Print) { Next::Look } else { Next::Go })
    }

    /// Whether the innermost frame is a function whose leading newlines are still to be dropped.
    fn is_in_silent_function(&mut self) -> bool {
        self.frame().silent_since.is_some_and(|start| self.output.prints_for(start))
    }

    fn text(&mut self, kind: Kind, text: &str) {
        if self.output.text(kind, text) && self.is_in_silent_function() {
            let frames = self.run.flow.frames.iter_mut().rev();
            for frame in frames.take_while(|frame| frame.kind == FrameKind::Function && frame.silent_since.is_some()) {
                frame.silent_since = None;
            }
        }
    }

    fn newline(&mut self) {
        if !self.is_in_silent_function() {
            self.output.newline();
        }
    }

    /// Newlines at either end of a value count as newlines of the story. Those within it are only text.
    fn print(&mut self, text: &str) {
        self.work += text.len() / 16;
        if !text.contains('\n') {
            return self.text(Kind::Value, text);
        }
        let inner = text.trim_matches([' ', '\t', '\n']);
        let head = &text[..text.len() - text.trim_start_matches([' ', '\t', '\n']).len()];
        let start = head.rfind('\n').map_or(0, |newline| newline + 1);
        let tail = &text[head.len() + inner.len()..];
        let end = text.len() - tail.trim_start_matches(BLANKS).len() * usize::from(tail.contains('\n'));
        if start > 0 {
            self.newline();
        }
        self.text(Kind::Value, &text[start..end]);
        if end < text.len() {
            self.newline();
        }
    }
}

fn runaway(at: u32, what: &str) -> Problem {
    Problem::new(at, format!("the story ran on for {what}")).help("look for a loop that has no way out")
}
