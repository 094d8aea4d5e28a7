//! An address in the code, put in terms that outlast an edit.

use serde::{Deserialize, Serialize};

use super::landmark::{Found, Landmark};
use super::resume::Point;
use crate::hash;
use crate::program::{Address, Name, Program, Spot};

/// How many earlier statements a save names, to fall back on.
const TRAIL: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    scope: Name,
    statement: Landmark,
    within: Within,
    /// The statements that lead to it, nearest first.
    trail: Vec<Landmark>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Within {
    Start,
    Entry,
    End,
    /// After the statement's `nth` call or newline, which holds only while all of its source is the same.
    Pause {
        nth: u32,
        source: u64,
    },
}

pub fn source_hash(program: &Program, spot: &Spot) -> u64 {
    hash::words(0, &program.source[spot.source])
}

/// The statement whose code holds `address`.
pub fn spot_at(program: &Program, address: Address) -> u32 {
    program.spots.partition_point(|spot| spot.start <= address).saturating_sub(1) as u32
}

/// The statements that lead to `spot`, nearest first.
pub fn trail(program: &Program, spot: u32) -> impl Iterator<Item = &Spot> {
    let previous = |spot: &&Spot| Some(&program.spots[spot.previous? as usize]);
    std::iter::successors(Some(&program.spots[spot as usize]), previous).skip(1)
}

/// Each address in a statement at which a state can stand.
fn pauses(program: &Program, spot: u32) -> impl Iterator<Item = Address> {
    let end = program.spots.get(spot as usize + 1).map_or(program.ops.len() as Address, |next| next.start);
    (program.spots[spot as usize].start..end).filter(|&at| program.ops[at as usize].can_pause()).map(|at| at + 1)
}

impl Place {
    pub fn of(program: &Program, address: Address) -> Self {
        let mut index = spot_at(program, address.saturating_sub(1));
        let spot = &program.spots[index as usize];
        let within = if spot.end == address {
            Within::End
        } else if spot.entry == Some(address) {
            Within::Entry
        } else if let Some(nth) = pauses(program, index).position(|pause| pause == address) {
            Within::Pause { nth: nth as u32, source: source_hash(program, spot) }
        } else {
            // Only a state that was resumed at an earlier point stands here.
            index = spot_at(program, address);
            if program.spots[index as usize].end == address { Within::End } else { Within::Start }
        };
        let spot = &program.spots[index as usize];
        let trail = trail(program, index).take(TRAIL).map(|spot| spot.landmark).collect();
        Self { scope: program.targets.name(spot.scope).clone(), statement: spot.landmark, within, trail }
    }

    /// The same place in `program`, if it is still there.
    pub fn find(&self, program: &Program) -> Option<(Address, Point)> {
        let found = self.statement.find(program)?;
        let spot = &program.spots[found.spot() as usize];
        let address = match self.within {
            Within::Start => spot.start,
            Within::Entry => spot.entry?,
            Within::End => spot.end,
            Within::Pause { nth, source } => {
                pauses(program, found.spot()).nth(nth as usize).filter(|_| source == source_hash(program, spot))?
            }
        };
        Some((address, if matches!(found, Found::InItsKnot(_)) { Point::Same } else { Point::Moved }))
    }

    /// The nearest statement on the way here that is still in `program`, or else the start of the stitch or knot.
    pub fn earlier(&self, program: &Program) -> Option<u32> {
        let start = |scope: &str| {
            let target = program.targets.find(scope).filter(|&target| program.targets[target].scope == target)?;
            Some(spot_at(program, program.targets[target].address))
        };
        let statement = self.trail.iter().find_map(|landmark| landmark.find(program)).map(Found::spot);
        statement.or_else(|| start(&self.scope)).or_else(|| start(self.scope.split('.').next()?))
    }
}
