//! A story's shape, for tools that read it without playing it.

use crate::error::{Diagnostic, Position};
use crate::program::{Op, Program, TOP};
use crate::story::Story;
use crate::value::Val;

/// As much of a story as could be compiled. Made by [`Story::outline`].
pub struct Outline {
    /// The story, to list its lines and names. It must not be played if there is an error among the `faults`.
    pub story: Story,
    /// Its errors and warnings, in source order.
    pub faults: Vec<Diagnostic>,
    /// Its top, and then every knot, stitch and function.
    pub sections: Vec<Section>,
}

/// The top of a story, a knot, a stitch or a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// Its path. That of the top is empty.
    pub name: String,
    /// The paths of the labels in it.
    pub labels: Vec<String>,
    /// Where its name is written.
    pub position: Position,
    /// Whether it is a function.
    pub is_function: bool,
    /// The sections that it diverts to, calls, or takes as a value, by their places in [`Outline::sections`].
    pub leads_to: Vec<usize>,
    /// Where it says `-> END`.
    pub ends: Vec<Position>,
}

pub(crate) fn sections(program: &Program) -> Vec<Section> {
    let targets = &program.targets;
    let scopes: Vec<u32> = (0..targets.len()).filter(|&target| targets[target].scope == target).collect();
    let index_of = |target: u32| scopes.binary_search(&targets[target].scope).unwrap_or(0);
    let section = |&scope: &u32| Section {
        name: targets.name(scope).to_string(),
        labels: Vec::new(),
        position: program.source.position(targets[scope].at),
        is_function: targets[scope].is_function,
        leads_to: Vec::new(),
        ends: Vec::new(),
    };
    let mut sections: Vec<Section> = scopes.iter().map(section).collect();
    for label in (0..targets.len()).filter(|&target| targets[target].scope != target) {
        sections[index_of(label)].labels.push(targets.name(label).to_string());
    }
    let target_in = |value: &Val| if let Val::Target(target) = value { Some(index_of(*target)) } else { None };
    let globals = (0..program.globals.len()).filter_map(|global| target_in(&program.globals[global]));
    sections[index_of(TOP)].leads_to.extend(globals);
    let (mut spots, mut scope) = (program.spots.iter().peekable(), TOP);
    for (address, op) in (0..).zip(&program.ops) {
        while let Some(spot) = spots.next_if(|spot| spot.start <= address) {
            scope = spot.scope;
        }
        let section = &mut sections[index_of(scope)];
        match *op {
            Op::Divert { target, .. } => section.leads_to.extend(target.map(index_of)),
            Op::Push(constant) => section.leads_to.extend(target_in(&program.constants[constant as usize])),
            Op::External { external, .. } => {
                section.leads_to.extend(program.externals[external].fallback.map(index_of))
            }
            Op::End => section.ends.push(program.source.position(program.origins[address as usize])),
            _ => {}
        }
    }
    sections
}
