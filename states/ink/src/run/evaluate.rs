//! Instructions that work on values: variables, operators and built-in functions.

use super::list::List;
use super::machine::Machine;
use super::operators::{Outcome, binary, unary, whole};
use super::output::Output;
use crate::hash;
use crate::program::{Op, Query, Variable};
use crate::value::{Slot, Val};

impl Machine<'_> {
    #[inline]
    pub(super) fn evaluate(&mut self, op: Op) -> Outcome<()> {
        let program = self.program;
        let value = match op {
            Op::Push(constant) => program.constants[constant as usize].clone(),
            Op::Pop => return self.pop().map(drop),
            Op::Duplicate => {
                let value = self.pop()?;
                self.run.flow.stack.push(value.clone());
                value
            }
            Op::StringStart => {
                self.output.start_string();
                return Ok(());
            }
            Op::StringEnd => Val::Text(self.output.end_string(Output::string).into()),
            // As in inkle's runtime, a variable whose declaration was skipped reads as 0.
            Op::Get(variable) => self.read(self.slot(variable)?).cloned().unwrap_or(Val::Int(0)),
            Op::Refer(variable) => Val::Ref(self.slot(variable)?),
            Op::Set(variable) => {
                let value = self.pop()?;
                return self.slot(variable).map(|slot| self.write(slot, value));
            }
            Op::Declare(name) => {
                let (value, slot) = (self.pop()?, self.local(name));
                // A knot may be handed a reference to the variable that its parameter is named after.
                if !matches!(value, Val::Ref(target) if target == slot) {
                    self.write(slot, value);
                }
                return Ok(());
            }
            Op::Count(counter) => Val::Int(self.run.count(counter) as i32),
            Op::Unary(operator) => unary(operator, &self.pop()?, &program.lists)?,
            Op::Binary(operator) => {
                let right = self.pop()?;
                binary(operator, &self.pop()?, &right, &program.lists)?
            }
            Op::Item(list) => List::of(program.lists.numbered(list, self.pop_whole()?)).into(),
            Op::Query(query) => self.query(query)?,
            _ => unreachable!("{op:?} is not about values"),
        };
        self.work += cost(&value);
        self.run.flow.stack.push(value);
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Outcome<Val> {
        self.run.flow.stack.pop().ok_or_else(|| "a value is missing: the save may be damaged".into())
    }

    fn pop_whole(&mut self) -> Outcome<i32> {
        match self.pop()? {
            // FLOOR and POW give such numbers, and writers take them for whole.
            Val::Float(value) if value.fract() == 0.0 => Ok(value as i32),
            value => whole(&value).ok_or_else(|| format!("expected a whole number, but got {}", value.kind())),
        }
    }

    pub(super) fn pop_target(&mut self) -> Outcome<u32> {
        match self.pop()? {
            Val::Target(target) => Ok(target),
            value => Err(format!("expected a divert target such as `-> knot`, but got {}", value.kind())),
        }
    }

    fn pop_list(&mut self) -> Outcome<std::sync::Arc<List>> {
        match self.pop()? {
            Val::List(list) => Ok(list),
            value => Err(format!("expected a list, but got {}", value.kind())),
        }
    }

    /// An end of `LIST_RANGE`: a number, or the lowest and highest numbers in a list.
    fn pop_bounds(&mut self) -> Outcome<(i32, i32)> {
        if let Some(Val::List(_)) = self.run.flow.stack.last() {
            return Ok(self.program.lists.bounds(&*self.pop_list()?).unwrap_or((0, i32::MAX)));
        }
        self.pop_whole().map(|bound| (bound, bound))
    }

    fn local(&self, name: u32) -> Slot {
        Slot::Temp { frame: self.run.flow.frames.len() as u32 - 1, name }
    }

    /// Where a variable's value is kept, after following references.
    fn slot(&self, variable: Variable) -> Outcome<Slot> {
        const LONGEST_CHAIN: usize = 64;
        let mut slot = match variable {
            Variable::Global(global) => return Ok(Slot::Global(global)),
            Variable::Temp(name) => self.local(name),
        };
        for _ in 0..LONGEST_CHAIN {
            let Some(Val::Ref(next)) = self.read(slot) else { return Ok(slot) };
            slot = *next;
        }
        Err("these `ref` parameters refer to each other".into())
    }

    fn read(&self, slot: Slot) -> Option<&Val> {
        match slot {
            Slot::Global(global) => Some(self.run.global(self.program, global)),
            Slot::Temp { frame, name } => self.run.flow.frames.get(frame as usize)?.temp(name),
        }
    }

    fn write(&mut self, slot: Slot, mut value: Val) {
        if let (Val::List(_), Some(old)) = (&value, self.read(slot)) {
            value.inherit_origins(old, &self.program.lists);
        }
        match slot {
            Slot::Global(global) => {
                let before = self.run.globals.insert(global, value);
                if let Some(checkpoint) = &mut self.checkpoint {
                    checkpoint.globals.entry(global).or_insert(before);
                }
            }
            Slot::Temp { frame, name } => {
                if let Some(frame) = self.run.flow.frames.get_mut(frame as usize) {
                    frame.set_temp(name, value);
                }
            }
        }
    }

    /// A random number below `count`, which is at most 2^32.
    fn draw(&mut self, count: u64) -> u64 {
        let clock = &mut self.run.flow.clock;
        clock.draws = clock.draws.wrapping_add(1);
        hash::mix(clock.seed, clock.draws) % count.max(1)
    }

    fn query(&mut self, query: Query) -> Outcome<Val> {
        let turn = self.run.flow.clock.turn;
        Ok(match query {
            Query::ChoiceCount => Val::Int(self.run.flow.offers.len() as i32),
            Query::Turns => Val::Int(turn as i32),
            Query::TurnsSince => {
                let target = self.pop_target()?;
                Val::Int(self.run.visits.get(&target).map_or(-1, |visits| turn.wrapping_sub(visits.turn) as i32))
            }
            Query::ReadCount => {
                let target = self.pop_target()?;
                Val::Int(self.run.count(target) as i32)
            }
            Query::Random => {
                let (most, least) = (self.pop_whole()?, self.pop_whole()?);
                if most < least {
                    return Err(format!("RANDOM was asked for a number from {least} up to {most}"));
                }
                Val::Int(least.wrapping_add(self.draw(u64::from(most.abs_diff(least)) + 1) as i32))
            }
            Query::SeedRandom => {
                self.run.flow.clock.seed = self.pop_whole()?.cast_unsigned().into();
                self.run.flow.clock.draws = 0;
                Val::Void
            }
            Query::ListRandom => {
                let list = self.pop_list()?;
                List::of(list.items.get(self.draw(list.items.len() as u64) as usize).copied()).into()
            }
            Query::ListRange => {
                let (most, least) = (self.pop_bounds()?.1, self.pop_bounds()?.0);
                self.program.lists.range(&*self.pop_list()?, least..=most).into()
            }
        })
    }
}

/// Roughly what making or using a value costs, in instructions.
fn cost(value: &Val) -> usize {
    match value {
        Val::Text(text) => text.len() / 16,
        Val::List(list) => list.items.len() / 2,
        _ => 0,
    }
}
