//! From a save back to a running state, in the same story or an edited one.

use std::sync::Arc;

use super::place::{source_hash, spot_at, trail};
use super::{Named, Save, SavedChoice, SavedFrame, Stored};
use crate::error::Position;
use crate::program::{Address, Program, Spot, TOP};
use crate::run::{Flow, Frame, FrameKind, Machine, Offer, Run, Visits};
use crate::value::{Slot, Val, Value};

/// Where a state carries on, compared with where it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Point {
    /// At the same line or choices.
    Same,
    /// At the same line among the same neighbours, but in a knot of another name.
    Moved,
    /// The line is gone, so just after the nearest statement on the way to it that is still there.
    Earlier,
    /// Nothing on the way to it is left, so at the top of the story.
    Start,
}

/// What [`Story::resume`](crate::Story::resume) did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resumed {
    /// Where the state carries on, compared with where it was saved.
    pub point: Point,
    /// The statement that it stands at or just after, or the first choice. Nothing if the story had ended.
    pub position: Option<Position>,
    /// The knot, or `knot.stitch`, that `position` is in. Empty at the top of the story.
    pub knot: String,
    /// Whether the choices that were on offer have been reworded, added to or cut.
    pub choices_changed: bool,
    /// The variables, list items, knots and labels that the save knew and the story no longer has.
    pub dropped: Vec<String>,
}

impl Resumed {
    /// Reports that nothing had to change.
    pub(crate) fn at(program: &Program, run: &Run) -> Self {
        let frame = run.flow.frames.last().or_else(|| run.flow.offers.first()?.frames.last());
        let spot = frame.map(|frame| spot_before(program, frame.address));
        let position = spot.map(|spot| program.source.position(spot.source.start));
        let knot = spot.map_or_else(String::new, |spot| program.targets.name(spot.scope).to_string());
        Self { point: Point::Same, position, knot, choices_changed: false, dropped: Vec::new() }
    }
}

fn spot_before(program: &Program, address: Address) -> &Spot {
    &program.spots[spot_at(program, address.saturating_sub(1)) as usize]
}

/// What a restore had to change.
pub struct Changes {
    pub point: Point,
    pub choices_changed: bool,
    pub dropped: Vec<String>,
}

pub fn restore(program: &Program, save: &Save) -> (Run, Changes) {
    let changes = Changes { point: Point::Same, choices_changed: false, dropped: Vec::new() };
    let is_edited = save.story != program.fingerprint;
    let mut restorer = Restorer { program, run: Run::default(), changes, is_edited };
    restorer.memory(save);
    restorer.flow(save);
    restorer.changes.dropped.sort();
    restorer.changes.dropped.dedup();
    (restorer.run, restorer.changes)
}

struct Restorer<'a> {
    program: &'a Program,
    run: Run,
    changes: Changes,
    is_edited: bool,
}

/// A saved choice, traced to the program.
struct Traced<'a> {
    saved: &'a SavedChoice,
    /// The choice itself, if it is still there.
    spot: Option<u32>,
    /// The first of the choices that it stands with.
    group: u32,
    frames: Vec<Frame>,
}

impl Restorer<'_> {
    fn memory(&mut self, save: &Save) {
        let program = self.program;
        self.run.flow.clock = save.clock;
        for Named { name, value } in &save.variables {
            match program.globals.find(name).zip(self.value(value).filter(|value| !matches!(value, Val::Ref(_)))) {
                Some((global, value)) => _ = self.run.globals.insert(global, value),
                None => self.changes.dropped.push(name.to_string()),
            }
        }
        let seen = save.seen.iter().filter_map(|seen| {
            let spot = &program.spots[seen.at.find(program)?.spot() as usize];
            Some((*spot.counters.get(seen.part as usize)?, Visits { count: seen.count, turn: 0 }))
        });
        let named = save.visits.iter().filter_map(|visits| {
            let target = program.targets.find(&visits.name);
            self.changes.dropped.extend(target.is_none().then(|| visits.name.to_string()));
            Some((target?, Visits { count: visits.count, turn: visits.turn }))
        });
        // A labelled choice is in both, and its name has the last word.
        self.run.visits = seen.chain(named).collect();
    }

    fn value(&mut self, stored: &Stored) -> Option<Val> {
        let program = self.program;
        Some(match stored {
            Stored::Nothing => Val::Void,
            Stored::Held(line) => Val::Held(line.clone()),
            Stored::Global(name) => Val::Ref(Slot::Global(program.globals.find(name)?)),
            Stored::Temp { frame, name } => Val::Ref(Slot::Temp { frame: *frame, name: program.temps.find(name)? }),
            Stored::Value(Value::List { items, origins }) if self.is_edited => {
                let (items, lost): (Vec<_>, Vec<_>) =
                    items.iter().cloned().partition(|it| program.lists.find(it).is_some());
                let lists = lost.iter().filter_map(|item| Some(item.split_once('.')?.0.to_string()));
                let origins = origins.iter().cloned().chain(lists).collect();
                self.changes.dropped.extend(lost);
                Val::import(&Value::List { items, origins }, program).ok()?
            }
            Stored::Value(value) => Val::import(value, program).ok()?,
        })
    }

    fn flow(&mut self, save: &Save) {
        self.run.flow.stack = save.stack.iter().map(|value| self.value(value).unwrap_or(Val::Int(0))).collect();
        self.choices(&save.choices);
        let mut threads: Vec<Vec<Frame>> = Vec::new();
        for saved in &save.threads {
            let (frames, point) = self.thread(saved);
            self.changes.point = self.changes.point.max(point);
            threads.push(frames);
            if point >= Point::Earlier {
                // The threads that it started will be started again.
                break;
            }
        }
        let has_no_way_on = threads.is_empty() && self.run.flow.offers.iter().all(|offer| offer.line.is_none());
        if let Some(choice) = save.choices.last().filter(|_| has_no_way_on) {
            // None of the choices is left, so go back to before them.
            let (frames, point) = self.frames(&choice.frames, choice.frames.len().saturating_sub(1));
            self.changes.point = point;
            self.run.flow.offers.clear();
            threads.push(frames);
        }

        let (program, flow) = (self.program, &mut self.run.flow);
        flow.frames = threads.pop().unwrap_or_default();
        flow.waiting = threads.into_iter().map(Arc::from).collect();
        if flow.frames.is_empty() {
            flow.offers.retain(|offer| offer.line.is_some());
        }
        if let Some(top) = flow.frames.last().filter(|_| self.changes.point >= Point::Earlier) {
            flow.stack.truncate(top.base);
            // Choices that lie ahead again would be offered twice.
            let scope = spot_before(program, top.address).scope;
            let is_ahead =
                |frame: &Frame| frame.address > top.address && spot_before(program, frame.address).scope == scope;
            flow.offers.retain(|offer| self.changes.point != Point::Start && !offer.frames.iter().any(is_ahead));
        }
    }

    fn thread(&mut self, saved: &[SavedFrame]) -> (Vec<Frame>, Point) {
        self.frames(saved, saved.len())
    }

    /// Restores up to `count` frames in place. The first that cannot be goes to an earlier point, and is the last.
    fn frames(&mut self, saved: &[SavedFrame], count: usize) -> (Vec<Frame>, Point) {
        let program = self.program;
        let (mut frames, mut point) = (Vec::new(), Point::Same);
        for frame in &saved[..count] {
            let Some((address, found)) = frame.place.find(program) else { break };
            self.push_frame(&mut frames, frame, address);
            point = point.max(found);
        }
        if frames.len() == saved.len() && !frames.is_empty() {
            return (frames, point);
        }
        // If its whole knot is gone, its caller goes back to before the call.
        for (depth, frame) in saved.iter().enumerate().take(frames.len() + 1).rev() {
            if let Some(spot) = frame.place.earlier(program) {
                frames.truncate(depth);
                self.push_frame(&mut frames, frame, program.spots[spot as usize].end);
                return (frames, Point::Earlier);
            }
        }
        (vec![Frame::new(FrameKind::Story, program.targets[TOP].entry(), 0)], Point::Start)
    }

    fn push_frame(&mut self, frames: &mut Vec<Frame>, saved: &SavedFrame, address: Address) {
        let program = self.program;
        let temps =
            saved.temps.iter().filter_map(|temp| Some((program.temps.find(&temp.name)?, self.value(&temp.value)?)));
        frames.push(Frame { temps: temps.collect(), ..Frame::new(saved.kind, address, saved.base) });
        if !self.is_edited {
            return;
        }
        // A temporary variable that the edit declares further up gets the value that it would get now.
        let here = spot_at(program, address.saturating_sub(1));
        let passed = [&program.spots[here as usize]].into_iter().filter(|spot| spot.end <= address);
        let declarations: Vec<&Spot> = passed.chain(trail(program, here)).filter(|it| it.declares.is_some()).collect();
        for spot in declarations.into_iter().rev() {
            let name = spot.declares.filter(|&name| frames.last().is_some_and(|frame| frame.temp(name).is_none()));
            let value =
                name.and_then(|name| self.try_out(frames, spot.start, spot.end)?.frames.last()?.temp(name).cloned());
            if let (Some(name), Some(value), Some(frame)) = (name, value, frames.last_mut()) {
                frame.set_temp(name, value);
            }
        }
    }

    /// Runs a stretch of code on a copy of the state.
    fn try_out(&self, frames: &[Frame], start: Address, end: Address) -> Option<Flow> {
        let mut run = self.run.clone();
        run.flow.frames = frames.to_vec();
        run.flow.frames.last_mut()?.address = start;
        Machine::new(self.program, &mut run, &mut ()).run_to(end).then_some(run.flow)
    }

    /// Brings the choices on offer up to date, a group at a time.
    fn choices(&mut self, saved: &[SavedChoice]) {
        let program = self.program;
        let mut traced = Vec::new();
        for choice in saved {
            let (frames, point) = self.thread(&choice.frames);
            let Some(top) = frames.last().filter(|_| frames.len() == choice.frames.len()) else { continue };
            let spot = spot_at(program, top.address.saturating_sub(1));
            if point < Point::Earlier {
                self.changes.point = self.changes.point.max(point);
                let group = program.spots[spot as usize].group.unwrap_or(spot);
                traced.push(Traced { saved: choice, spot: Some(spot), group, frames });
            } else if let Some(group) = group_after(program, choice) {
                traced.push(Traced { saved: choice, spot: None, group, frames });
            }
        }
        // Threads can offer one group several times over.
        for together in traced.chunk_by(|a, b| a.group == b.group && (a.spot.is_none() || a.spot != b.spot)) {
            let kept = together.iter().filter_map(|Traced { saved, spot, frames, .. }| {
                let spot = (*spot)?;
                let is_same = !self.is_edited || saved.source == source_hash(program, &program.spots[spot as usize]);
                is_same.then(|| (spot, Arc::new(Offer { line: saved.line.clone(), frames: frames.clone() })))
            });
            let mut kept: Vec<(u32, Arc<Offer>)> = kept.collect();
            if self.is_edited {
                self.offer_again(together[0].group, &together[0].frames, &mut kept);
            }
            self.run.flow.offers.extend(kept.into_iter().map(|(_, offer)| offer));
        }
        let offered = self.run.flow.offers.iter().map(|offer| &offer.line);
        self.changes.choices_changed = !offered.eq(saved.iter().map(|choice| &choice.line));
    }

    /// Offers the choices of `group` in their new order: those in `kept` as they were, and the others afresh.
    fn offer_again(&mut self, group: u32, frames: &[Frame], kept: &mut Vec<(u32, Arc<Offer>)>) {
        let spots = self.program.spots.iter().zip(0..).skip(group as usize);
        let scope = self.program.spots[group as usize].scope;
        for (spot, index) in spots.take_while(|it| it.0.scope == scope).filter(|it| it.0.group == Some(group)) {
            if let Some(position) = kept.iter().position(|kept| kept.0 == index) {
                self.run.flow.offers.push(kept.remove(position).1);
            } else if let Some(flow) = spot.entry.and_then(|entry| self.try_out(frames, spot.start, entry - 2)) {
                self.run.flow.offers = flow.offers;
            }
        }
    }
}

/// The choices that now stand where a lost one did.
fn group_after(program: &Program, choice: &SavedChoice) -> Option<u32> {
    let earlier = choice.frames.last()?.place.earlier(program)?;
    program.spots[earlier as usize..].iter().find(|spot| spot.previous == Some(earlier))?.group
}
