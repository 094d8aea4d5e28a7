//! Code for the weave: statements, choices and gathers.
//!
//! Choices are offered one after another, each jumping over its own body. A body ends with a jump, a "loose end", that
//! the next gather at its depth or above will point at itself.

use super::phrase::Naming;
use super::{Compiler, LOOSE_END_HELP};
use crate::error::Problem;
use crate::hash;
use crate::program::{Address, Binary, Op};
use crate::source::Range;
use crate::syntax::tree::{Choice, Expr, Flow, Kind, Part, Statement};
use crate::translate::EntryKind;

const DEEPEST: usize = 200;

#[derive(Default)]
pub struct Weaving {
    /// Each jump that no gather has taken yet, and where to warn if none ever does.
    loose_ends: Vec<(Address, Option<u32>)>,
    depth: usize,
    /// Whether the last statement can divert.
    pub leads_on: bool,
    /// Whether a block or a thread may have offered choices since the last choice or gather.
    pub has_offered: bool,
    /// The divert that the current statement ends with. To carry on after the statement is to take it.
    pub way_out: Option<Address>,
    /// The code of the last labelled gather.
    label: std::ops::Range<Address>,
}

/// The choices between two gathers.
#[derive(Clone, Copy)]
struct Group {
    first: u32,
    previous: Option<u32>,
    /// The jump over the body of the latest one.
    over_body: Address,
}

impl<'a> Compiler<'a> {
    /// Compiles choices and gathers of depth `base` or less, with the deeper ones as weaves within it.
    pub(super) fn weave(&mut self, mut statements: &'a [Statement], base: usize) {
        if self.weave.depth >= DEEPEST {
            return self.error(self.at, format!("choices and blocks are nested more than {DEEPEST} deep"));
        }
        self.weave.depth += 1;
        let floor = self.weave.loose_ends.len();
        let (mut group, mut is_loose) = (None::<Group>, false);
        // Once choices have been offered, the flow leaves this weave, and only their bodies reach the rest of it.
        let mut exit = None;
        let mut follows_gathers = false;
        while let Some((statement, rest)) = statements.split_first() {
            if let Some(depth) = statement.depth().filter(|&depth| depth > base) {
                let length = statements.iter().position(|it| it.depth().is_some_and(|depth| depth <= base));
                let inner;
                (inner, statements) = statements.split_at(length.unwrap_or(statements.len()));
                self.weave(inner, depth);
                follows_gathers = is_loose && group.is_none();
                is_loose = false;
                continue;
            }
            statements = rest;
            if let Some(group) = group.filter(|_| statement.depth().is_some()) {
                self.end_body(group, is_loose);
            }
            if std::mem::take(&mut follows_gathers) && matches!(statement.kind, Kind::Choice(_)) {
                // As in inkjs, a deeper gather that the flow simply runs through goes on to this choice.
                let here = self.here();
                self.weave.loose_ends.pop_if(|(jump, _)| *jump + 1 == here);
            }
            let waiting_id = self.words.waiting_id.take();
            self.weave.leads_on = false;
            self.weave.has_offered &= statement.depth().is_none();
            is_loose |= statement.depth().is_some();
            match &statement.kind {
                Kind::Choice(choice) => group = Some(self.choice(statement.range, choice, group)),
                Kind::Gather { label, .. } => {
                    match (group, exit) {
                        (Some(_), None) => exit = Some(self.jump()),
                        (Some(_), Some(_)) => self.halt(),
                        (None, _) => {}
                    }
                    self.gather_loose_ends(floor);
                    self.gather(statement.range, *label, group.take());
                }
                Kind::Line(parts) => self.line(statement.range, parts, waiting_id),
                Kind::Logic(logic) => {
                    self.open_spot(statement.range, hash::words(0, self.text(statement.range)));
                    self.logic(logic);
                    self.close_spot();
                }
                Kind::Include(_) => {}
            }
        }
        match group {
            Some(group) => {
                self.end_body(group, is_loose);
                self.weave.has_offered = true;
            }
            None if is_loose => self.loose_end(),
            None => {}
        }
        if let Some(exit) = exit {
            self.halt();
            self.land(exit);
            self.weave.has_offered = true;
        }
        self.weave.depth -= 1;
    }

    fn line(&mut self, range: Range, parts: &'a [Part], waiting_id: Option<Range>) {
        self.open_spot(range, 0);
        let (spot, id) = (self.program.spots.len() - 1, self.id_tag(parts).or(waiting_id));
        self.say(parts.iter(), Naming::Own(EntryKind::Line, id));
        self.name_by_source(spot);
        self.close_spot();
        self.words.waiting_id = id.filter(|_| matches!(parts.first(), Some(Part::TagStart)));
    }

    /// Makes saves know a statement by its source, if it has no words to be known by.
    fn name_by_source(&mut self, spot: usize) {
        let spot = &mut self.program.spots[spot];
        spot.landmark.or_key(|| hash::words(0, &self.source[spot.source]));
    }

    fn choice(&mut self, range: Range, choice: &'a Choice, group: Option<Group>) -> Group {
        if self.is_in_function() {
            let problem = Problem::new(range.start, "a function cannot offer choices");
            self.problems.add(problem.help("make it a tunnel, which ends with `->->`"));
        }
        let previous = group.map_or(self.previous, |group| group.previous);
        self.previous = previous;
        let spot = self.open_spot(range, 0);
        let first = group.map_or(spot, |group| group.first);
        self.spot().group = Some(first);
        let label = choice.label.map(|label| self.target_at(label));
        let counter = self.own_counter(label);

        // As in inkle's runtime, the text is worked out first, and even if the choice is not shown.
        self.emit(Op::StringStart);
        let id = [&choice.start, &choice.offered, &choice.taken].into_iter().find_map(|parts| self.id_tag(parts));
        let offer = self.say(choice.start.iter().chain(&choice.offered), Naming::Own(EntryKind::Choice, id));
        self.name_by_source(spot as usize);
        let is_text_held = choice.conditions.iter().any(Expr::calls);
        if is_text_held {
            self.emit(Op::HoldText);
        }
        for (index, condition) in choice.conditions.iter().enumerate() {
            self.expression(condition);
            if index > 0 {
                self.emit(Op::Binary(Binary::And));
            }
        }
        let Choice { is_sticky, is_fallback, .. } = *choice;
        let has_condition = !choice.conditions.is_empty();
        self.emit(Op::Offer { counter, is_sticky, is_fallback, has_condition, is_text_held });
        let over_body = self.jump();

        if let Some(label) = label {
            self.program.targets[label].address = self.here();
        }
        self.rest(spot);
        self.emit(Op::Visit(counter));
        self.say(choice.start.iter().chain(&choice.taken), Naming::Echo(offer));
        self.close_spot();
        Group { first, previous, over_body }
    }

    fn end_body(&mut self, group: Group, is_loose: bool) {
        if is_loose {
            self.loose_end();
        }
        self.halt();
        self.land(group.over_body);
    }

    fn loose_end(&mut self) {
        let at = self.spot().source.start;
        let loose_end = (self.jump(), (!self.weave.leads_on && !self.weave.has_offered).then_some(at));
        self.weave.loose_ends.push(loose_end);
    }

    pub(super) fn gather_loose_ends(&mut self, floor: usize) {
        self.weave.loose_ends.split_off(floor).into_iter().for_each(|(jump, _)| self.land(jump));
    }

    fn gather(&mut self, range: Range, label: Option<Range>, group: Option<Group>) {
        self.previous = group.map_or(self.previous, |group| group.previous);
        // With no label, it is known as the gather of the choices above it.
        let above = group.map(|group| group.first).or(self.previous);
        let above = above.map_or(0, |spot| self.program.spots[spot as usize].landmark.salt());
        let spot = self.open_spot(range, label.map_or(hash::text(above, "-"), |it| hash::text(3, self.text(it))));
        if let Some(label) = label {
            // In inkle's runtime, going to a gather also visits an empty one just above it.
            let (target, here) = (self.target_at(label), self.here());
            let start = if self.weave.label.end == here { self.weave.label.start } else { here };
            self.program.targets[target].address = start;
            self.rest(spot);
            self.emit(Op::Visit(target));
            self.weave.label = start..self.here();
        }
        self.close_spot();
    }

    pub(super) fn warn_of_loose_ends(&mut self, flow: &Flow) {
        if flow.body.iter().all(|statement| statement.depth().is_none()) {
            self.loose_end();
        }
        let places = std::mem::take(&mut self.weave.loose_ends).into_iter().filter_map(|(_, at)| at);
        for at in places.filter(|_| !flow.is_function) {
            let problem = Problem::new(at, "loose end: the story runs out of content after this");
            self.problems.add(problem.help(LOOSE_END_HELP).warning());
        }
    }
}
