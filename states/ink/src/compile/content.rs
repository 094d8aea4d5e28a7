//! Code for text, and for the conditionals and sequences in it.

use super::Compiler;
use crate::hash;
use crate::program::{Address, Binary, Ending, Mark, Op, Order, Transfer};
use crate::source::is_blank;
use crate::syntax::tree::{Arm, Block, Divert, Expr, Part, Select, Selector};

impl<'a> Compiler<'a> {
    pub(super) fn part(&mut self, part: &'a Part) {
        match part {
            Part::Text(text) if self.words.is_between_phrases() && is_blank(self.text(*text)) => {
                self.emit(Op::Space);
            }
            Part::Text(text) => {
                self.write_text(*text);
                self.emit(Op::Text(*text));
            }
            Part::Newline => _ = self.emit(Op::Newline),
            Part::Glue => {
                self.write("<>");
                self.emit(Op::Glue);
            }
            Part::TagStart | Part::TagEnd => {
                let starts = matches!(part, Part::TagStart);
                self.words.set_in_tag(starts);
                self.emit(if starts { Op::TagStart } else { Op::TagEnd });
            }
            Part::Print(value) => self.print(value),
            Part::Select(select) => self.select(select),
            Part::Block(block) => self.block(block),
            Part::Divert(divert) => self.divert_in_text(divert),
        }
    }

    /// A string with logic in it. What it prints is a value, not a phrase.
    pub(super) fn string(&mut self, parts: &'a [Part]) {
        let outer = self.words.suspend(true);
        self.emit(Op::StringStart);
        parts.iter().for_each(|part| self.part(part));
        self.emit(Op::StringEnd);
        self.words.carry_on(outer);
    }

    fn print(&mut self, value: &'a Expr) {
        let slot = self.placeholder(value.range, 0);
        self.mark(slot.map(Mark::Open));
        self.expression(value);
        self.emit(Op::Print);
        self.mark(slot.map(Mark::Close));
        self.write("}");
    }

    fn divert_in_text(&mut self, divert: &'a Divert) {
        let slot = self.words.outer_slot();
        let comes_back = matches!(divert.transfer, Transfer::Tunnel | Transfer::Thread);
        if self.words.branches == 0 {
            self.write_open_end();
            self.weave.way_out = self.weave.way_out.or((!comes_back).then_some(self.here()));
        }
        self.weave.leads_on |= !comes_back;
        self.weave.has_offered |= divert.transfer == Transfer::Thread;
        self.mark(slot.map(Mark::Leave));
        self.divert(divert);
        self.mark(slot.filter(|_| comes_back).map(Mark::Back));
    }

    /// Emits a sequence and its table of jumps, and returns the first of them.
    fn sequence(&mut self, at: u32, order: Order, branches: usize) -> Address {
        let counter = self.sequences.get(&at).copied().unwrap_or_else(|| self.own_counter(None));
        self.sequences.insert(at, counter);
        let table = self.emit(Op::Sequence { counter, order, branches: branches as u32 }) + 1;
        (0..=branches).for_each(|_| _ = self.jump());
        table
    }

    fn select(&mut self, select: &'a Select) {
        let written = select.branches.len();
        // Even a branch that is not written has a number, so that a translation can fill it.
        let (count, named) = match &select.by {
            Selector::Sequence(order) => (written + usize::from(order.ending == Ending::Nothing), select.range),
            Selector::Value(condition) => (2, condition.range),
            Selector::Tests => (written, select.range),
        };
        let slot = self.placeholder(named, count);
        let (table, mut otherwise) = match &select.by {
            Selector::Sequence(order) => (Some(self.sequence(select.range.start, *order, written)), None),
            Selector::Value(condition) => (None, Some(self.unless(condition))),
            Selector::Tests => (None, None),
        };
        let mut ends = Vec::new();
        for index in 0..count {
            table.into_iter().for_each(|table| self.land(table + index as Address));
            otherwise.take_if(|_| index > 0).into_iter().for_each(|jump| self.land(jump));
            self.write(if index == 0 { ":" } else { "|" });
            self.mark(slot.map(|slot| Mark::Branch { slot, taken: index as u16 }));
            let outer = self.words.enter_branch(slot);
            select.branches.get(index).into_iter().flatten().for_each(|part| self.part(part));
            self.words.leave_branch(outer);
            if index + 1 < count {
                ends.push(self.jump());
            }
        }
        ends.into_iter().for_each(|jump| self.land(jump));
        self.write("}");
    }

    fn unless(&mut self, condition: &'a Expr) -> Address {
        self.expression(condition);
        self.emit(Op::JumpUnless(0))
    }

    fn block(&mut self, block: &'a Block) {
        let outer = self.words.suspend(false);
        let (header, key) = (self.previous, hash::words(0, self.text(block.range)));
        let (mut leads_on, mut ends) = (self.weave.leads_on, Vec::new());
        let is_switch = matches!(block.by, Selector::Value(_)) && block.arms.iter().any(|arm| arm.test.is_some());
        let (mut table, mut otherwise) = (None, None);
        match &block.by {
            Selector::Sequence(order) => table = Some(self.sequence(block.range.start, *order, block.arms.len())),
            Selector::Value(value) if is_switch => self.expression(value),
            Selector::Value(condition) => otherwise = Some(self.unless(condition)),
            Selector::Tests => {}
        }
        for (index, arm) in block.arms.iter().enumerate() {
            if arm.is_else && index == 0 && otherwise.is_some() {
                ends.push(self.jump());
            }
            self.previous = header;
            let position = if arm.test.is_some() { 0 } else { index as u64 + 1 };
            self.open_spot(arm.range, hash::words(hash::mix(key, position), self.text(arm.range)));
            table.into_iter().for_each(|table| self.land(table + index as Address));
            otherwise.take_if(|_| index > 0 || arm.is_else).into_iter().for_each(|jump| self.land(jump));
            otherwise = self.arm(arm, is_switch, table.is_some()).or(otherwise);
            leads_on |= self.weave.leads_on;
            ends.push(self.jump());
        }
        table.into_iter().for_each(|table| self.land(table + block.arms.len() as Address));
        otherwise.into_iter().for_each(|jump| self.land(jump));
        if is_switch {
            self.emit(Op::Pop);
        }
        ends.into_iter().for_each(|jump| self.land(jump));

        self.previous = header;
        self.open_spot(block.range, hash::text(key, "}"));
        self.weave.leads_on = leads_on;
        self.words.carry_on(outer);
    }

    /// Returns the jump that is taken if the arm's test fails.
    fn arm(&mut self, arm: &'a Arm, is_switch: bool, is_sequence: bool) -> Option<Address> {
        let otherwise = arm.test.as_ref().map(|test| {
            if !is_switch {
                return self.unless(test);
            }
            self.emit(Op::Duplicate);
            self.expression(test);
            self.emit(Op::Binary(Binary::Equal));
            self.emit(Op::JumpUnless(0))
        });
        if is_switch {
            self.emit(Op::Pop);
        }
        if !(is_sequence && arm.body.is_empty()) {
            self.emit(Op::Newline);
        }
        self.close_spot();
        self.weave(&arm.body, arm.body.iter().find_map(|statement| statement.depth()).unwrap_or(1));
        otherwise
    }
}
