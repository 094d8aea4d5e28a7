//! The stored form of a state, which names everything that it refers to.

mod landmark;
mod place;
mod resume;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::line::Line;
use crate::program::{Name, Program};
use crate::run::{Clock, Frame, FrameKind, Run};
use crate::value::{Slot, Val, Value};
pub use landmark::{Landmark, survey};
use place::Place;
pub use resume::{Point, Resumed, restore};

/// The version of this layout. A save from a later one is refused when it is read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Format {
    Ink1,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: Format,
    /// The fingerprint of the story that it was made with.
    pub story: u64,
    clock: Clock,
    /// The threads that wait, then the one that runs.
    threads: Vec<Vec<SavedFrame>>,
    stack: Vec<Stored>,
    choices: Vec<SavedChoice>,
    variables: Vec<Named>,
    /// Counts of knots, stitches and labels.
    visits: Vec<NamedVisits>,
    /// Counts of choices and sequences.
    seen: Vec<Seen>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedFrame {
    kind: FrameKind,
    place: Place,
    base: usize,
    temps: Vec<Named>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedChoice {
    line: Option<Line>,
    /// A hash of its source, to tell whether `line` is still right.
    source: u64,
    frames: Vec<SavedFrame>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Named {
    name: Name,
    value: Stored,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stored {
    Nothing,
    Value(Value),
    Global(Name),
    Held(Arc<Line>),
    Temp { frame: u32, name: Name },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct NamedVisits {
    name: Name,
    count: u32,
    turn: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seen {
    at: Landmark,
    part: u32,
    count: u32,
}

impl Save {
    pub fn of(program: &Program, run: &Run) -> Self {
        let store = |value: &Val| match *value {
            Val::Ref(Slot::Global(global)) => Stored::Global(program.globals.name(global).clone()),
            Val::Ref(Slot::Temp { frame, name }) => Stored::Temp { frame, name: program.temps.name(name).clone() },
            Val::Held(ref line) => Stored::Held(line.clone()),
            _ => value.export(program).map_or(Stored::Nothing, Stored::Value),
        };
        let named = |name: &Name, value: &Val| Named { name: name.clone(), value: store(value) };
        let frame = |frame: &Frame| SavedFrame {
            kind: frame.kind,
            place: Place::of(program, frame.address),
            base: frame.base,
            temps: frame.temps.iter().map(|(name, value)| named(program.temps.name(*name), value)).collect(),
        };
        let thread = |frames: &[Frame]| frames.iter().map(frame).collect();
        let flow = &run.flow;
        let running = Some(&flow.frames[..]).filter(|frames| !frames.is_empty());
        let choices = flow.offers.iter().map(|offer| {
            let spot = offer.frames.last().map_or(0, |frame| place::spot_at(program, frame.address - 1));
            let source = place::source_hash(program, &program.spots[spot as usize]);
            SavedChoice { line: offer.line.clone(), source, frames: thread(&offer.frames) }
        });
        let visits = run.visits.range(..program.targets.len()).map(|(&target, visits)| NamedVisits {
            name: program.targets.name(target).clone(),
            count: visits.count,
            turn: visits.turn,
        });
        let seen = run.visits.iter().filter_map(|(&counter, visits)| {
            let counter = program.counters[counter as usize];
            Some(Seen { at: program.spots[counter.spot? as usize].landmark, part: counter.part, count: visits.count })
        });
        Self {
            format: Format::Ink1,
            story: program.fingerprint,
            clock: flow.clock,
            threads: flow.waiting.iter().map(|frames| &frames[..]).chain(running).map(thread).collect(),
            stack: flow.stack.iter().map(store).collect(),
            choices: choices.collect(),
            variables: run.globals.iter().map(|(&global, value)| named(program.globals.name(global), value)).collect(),
            visits: visits.collect(),
            seen: seen.collect(),
        }
    }

    /// The choices that wait for the player.
    pub fn choices(&self) -> impl Iterator<Item = &Line> {
        self.choices.iter().filter(|_| self.threads.is_empty()).filter_map(|choice| choice.line.as_ref())
    }
}
