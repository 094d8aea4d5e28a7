//! Instructions that steer: diverts, calls, threads, sequences and choices.

use std::sync::Arc;

use super::machine::{Machine, Next};
use super::operators::{Outcome, is_true};
use super::output::{Break, Extent, Kind};
use super::{Frame, FrameKind, Offer, entered};
use crate::hash;
use crate::line::Line;
use crate::program::{Ending, Op, Order, Transfer};
use crate::value::{Val, Value};

const DEEPEST_CALL: usize = 5_000;
const DEEPEST_THREAD: usize = 1_000;
const MOST_CHOICES: usize = 10_000;
/// What copying a frame costs, in instructions. It keeps the memory that threads and choices can take in bounds.
const FRAME_COST: usize = 16;

impl Machine<'_> {
    #[inline]
    pub(super) fn control(&mut self, op: Op) -> Outcome<Next> {
        match op {
            Op::Mark { phrase, mark } => self.output.mark(phrase, mark),
            Op::TagStart => self.output.control(Kind::TagStart),
            Op::TagEnd => self.output.control(Kind::TagEnd),
            Op::Rest => {}
            Op::Visit(counter) => _ = self.visit(counter),
            Op::Jump(address) => self.address = address,
            Op::JumpUnless(address) => {
                if !is_true(&self.pop()?)? {
                    self.address = address;
                }
            }
            Op::Sequence { counter, order, branches } => self.address += self.branch(counter, order, branches),
            Op::HoldText => {
                let text = self.output.end_string(|output, start| output.line(start, &self.program.phrases, true));
                self.run.flow.stack.push(Val::Held(Arc::new(text)));
            }
            Op::Offer { counter, is_sticky, is_fallback, has_condition, is_text_held } => {
                let is_allowed = !has_condition || is_true(&self.pop()?)?;
                let is_shown = is_allowed && (is_sticky || self.run.count(counter) == 0);
                let line = self.choice_text(is_text_held, is_shown && !is_fallback)?;
                if is_shown {
                    self.offer(line)?;
                }
            }
            Op::Divert { transfer, target, from, arguments } => {
                self.divert(transfer, target, from, arguments.into())?
            }
            Op::External { external, from } => return self.external(external, from),
            Op::Return => return self.leave(FrameKind::Function),
            Op::TunnelReturn => return self.leave(FrameKind::Tunnel),
            Op::Done => return Ok(self.finish_thread()),
            Op::End => {
                self.run.flow.end();
                return Ok(Next::Stop);
            }
            Op::Halt => return self.halt(),
            Op::LooseEnd if self.frame().kind == FrameKind::Tunnel => {
                return Err("the story ran out of content in a tunnel, with no `->->`".into());
            }
            Op::LooseEnd => return Err("the story ran out of content".into()),
            _ => self.evaluate(op)?,
        }
        Ok(Next::Go)
    }

    /// Which branch a sequence takes this time: `branches` for none.
    fn branch(&mut self, counter: u32, order: Order, branches: u32) -> u32 {
        let seen = self.visit(counter).count;
        let (index, shuffled) = match order.ending {
            _ if branches == 0 => return 0,
            Ending::Cycle => (seen % branches, branches),
            Ending::Nothing => (seen.min(branches), branches),
            Ending::Stop => (seen.min(branches - 1), branches - 1),
        };
        if !order.is_shuffled || index >= shuffled {
            return index;
        }
        // Each round is a deal of its own, made from the seed and the words, so there is nothing to save.
        let owner = self.program.counters[counter as usize];
        let words = owner.spot.map_or(0, |spot| self.program.spots[spot as usize].landmark.salt());
        let round = [words, owner.part.into(), (seen / branches).into()].into_iter();
        let deal = round.fold(self.run.flow.clock.seed, hash::mix);
        let mut deck: Vec<u32> = (0..shuffled).collect();
        self.work += deck.len();
        *deck.select_nth_unstable_by_key(index as usize, |&card| (hash::mix(deal, card.into()), card)).1
    }

    fn copy_frames(&mut self) -> Vec<Frame> {
        self.park();
        let frames = self.run.flow.frames.clone();
        self.work += frames.iter().map(|frame| FRAME_COST + frame.temps.len()).sum::<usize>();
        frames
    }

    fn choice_text(&mut self, is_held: bool, is_wanted: bool) -> Outcome<Option<Line>> {
        if !is_held {
            let phrases = &self.program.phrases;
            return Ok(self.output.end_string(|output, start| is_wanted.then(|| output.line(start, phrases, true))));
        }
        Ok(match self.pop()? {
            Val::Held(line) if is_wanted => Some(Arc::unwrap_or_clone(line)),
            _ => None,
        })
    }

    fn offer(&mut self, line: Option<Line>) -> Outcome<()> {
        if self.run.flow.offers.len() >= MOST_CHOICES {
            return Err(format!("more than {MOST_CHOICES} choices are on offer at once"));
        }
        self.work += line.as_ref().map_or(0, |line| line.text.len());
        let mut frames = self.copy_frames();
        frames.last_mut().into_iter().for_each(|frame| frame.address += 2);
        self.run.flow.offers.push(Arc::new(Offer { line, frames }));
        Ok(())
    }

    fn divert(&mut self, transfer: Transfer, fixed: Option<u32>, from: u32, arguments: usize) -> Outcome<()> {
        let program = self.program;
        let target = match fixed {
            Some(target) => target,
            None => self.pop_target()?,
        };
        let (to, stack) = (&program.targets[target], &mut self.run.flow.stack);
        let takes = to.parameters.len();
        let Some(base) = stack.len().checked_sub(arguments).filter(|_| arguments >= takes) else {
            return Err(format!("`{}` takes {takes} argument(s), but got {arguments}", program.targets.name(target)));
        };
        stack.drain(base..base + arguments - takes);

        match transfer {
            Transfer::Goto => {}
            Transfer::Onwards => _ = self.leave(FrameKind::Tunnel)?,
            Transfer::Thread if self.run.flow.waiting.len() >= DEEPEST_THREAD => {
                return Err(format!("threads are nested more than {DEEPEST_THREAD} deep"));
            }
            Transfer::Thread => {
                let frames = self.copy_frames();
                self.run.flow.waiting.push(frames.into());
            }
            _ if self.run.flow.frames.len() >= DEEPEST_CALL => {
                return Err(format!("functions and tunnels are nested more than {DEEPEST_CALL} deep"));
            }
            Transfer::Tunnel | Transfer::Call => {
                self.park();
                let is_call = transfer == Transfer::Call;
                let kind = if is_call { FrameKind::Function } else { FrameKind::Tunnel };
                let silent_since = is_call.then(|| self.output.len());
                self.run.flow.frames.push(Frame { silent_since, ..Frame::new(kind, to.address, base) });
            }
        }
        if fixed.is_some() && transfer != Transfer::Onwards {
            entered(program, from, target).for_each(|scope| _ = self.visit(scope));
        } else if to.scope == target {
            // Through a variable or `->->`, inkle's runtime counts the target alone, and even from within it.
            self.visit(target);
        }
        self.address = to.address;
        Ok(())
    }

    fn external(&mut self, index: u32, from: u32) -> Outcome<Next> {
        let program = self.program;
        let (name, external) = (program.externals.name(index), &program.externals[index]);
        if !self.externals.provides(name) {
            let missing =
                || format!("the game has no external function `{name}`, and the story has no fallback for it");
            let fallback = external.fallback.ok_or_else(missing)?;
            self.divert(Transfer::Call, Some(fallback), from, external.parameters)?;
            return Ok(Next::Go);
        }
        if self.checkpoint.is_some() && !self.externals.is_pure(name) {
            // What the game does cannot be taken back, so the line ends here.
            return Ok(Next::Stop);
        }
        let mut arguments = Vec::with_capacity(external.parameters);
        for _ in 0..external.parameters {
            let value = self.pop()?;
            arguments.push(value.export(program).ok_or_else(|| format!("`{name}` was given {}", value.kind()))?);
        }
        arguments.reverse();
        let result: Option<Value> = self.externals.call(name, &arguments).map_err(|why| format!("`{name}`: {why}"))?;
        let result = result.map(|value| Val::import(&value, program)).transpose();
        self.run.flow.stack.push(result.map_err(|why| format!("`{name}`: {why}"))?.unwrap_or(Val::Void));
        Ok(Next::Go)
    }

    /// Returns from a function or a tunnel.
    fn leave(&mut self, kind: FrameKind) -> Outcome<Next> {
        let frames = &mut self.run.flow.frames;
        let has_caller = frames.len() > 1;
        let Some(frame) = frames.pop_if(|frame| frame.kind == kind && has_caller) else {
            return Err(match kind {
                FrameKind::Function => "`~ return` was reached, but no function was called".into(),
                _ => "`->->` was reached, but the story is not in a tunnel".into(),
            });
        };
        self.address = self.frame().address;
        if kind == FrameKind::Function {
            self.output.end_function(frame.silent_since.unwrap_or(0));
        }
        Ok(if self.checkpoint.is_some() { Next::Look } else { Next::Go })
    }

    fn halt(&mut self) -> Outcome<Next> {
        if self.frame().kind == FrameKind::Function {
            self.run.flow.stack.push(Val::Void);
            return self.leave(FrameKind::Function);
        }
        if !self.run.flow.waiting.is_empty() || !self.run.flow.offers.is_empty() {
            return Ok(self.finish_thread());
        }
        // The next instruction is the error. Half a line is shown before it.
        let has_text =
            self.output.line_break == Break::None && !self.output.string(Extent::default()).trim().is_empty();
        Ok(if has_text { Next::Stop } else { Next::Go })
    }

    fn finish_thread(&mut self) -> Next {
        let flow = &mut self.run.flow;
        if let Some(frames) = flow.waiting.pop() {
            flow.frames = frames.to_vec();
        } else if !flow.offers.is_empty() && flow.offers.iter().all(|offer| offer.line.is_none()) {
            flow.switch_to(flow.offers[0].frames.clone());
        } else {
            flow.offers.retain(|offer| offer.line.is_some());
            flow.frames.clear();
            return Next::Stop;
        }
        self.address = self.frame().address;
        Next::Go
    }
}
