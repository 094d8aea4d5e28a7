//! What a story declares, and what a name means where it is used.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Compiler;
use super::constant::Constant;
use super::expression::built_in;
use crate::error::{Problem, did_you_mean};
use crate::hash;
use crate::program::{Counter, External, TOP, Target, Variable};
use crate::run::list::List;
use crate::source::Range;
use crate::syntax::tree::{Flow, Kind, Logic, Parameter, Statement, Tree, walk};
use crate::value::Val;

#[derive(Default)]
pub struct Names<'a> {
    /// The knots, stitches and labels in each scope. A knot also sees the labels in its stitches.
    children: HashMap<(u32, &'a str), u32>,
    pub constants: HashMap<&'a str, Constant<'a>>,
    /// Each target by the place of its name.
    declared: HashMap<u32, u32>,
}

/// What a name in an expression stands for.
pub enum Meaning {
    Variable(Variable),
    Value(Val),
    Target(u32),
}

impl<'a> Compiler<'a> {
    pub(super) fn declare(&mut self, tree: &'a Tree) {
        self.program.targets.add("", Target::default());
        self.declare_labels(TOP, &tree.top);
        for knot in &tree.knots {
            let parent = self.declare_flow(TOP, knot);
            let first_stitch = self.program.targets.len();
            for stitch in &knot.stitches {
                self.declare_flow(parent, stitch);
                if knot.is_function {
                    self.error(stitch.name.start, "a function cannot have stitches");
                }
            }
            for label in first_stitch..self.program.targets.len() {
                let Target { at, scope, .. } = self.program.targets[label];
                let length = self.short_name(label).len() as u32;
                if scope != label {
                    let name = self.text(Range { start: at, end: at + length });
                    self.names.children.entry((parent, name)).or_insert(label);
                }
            }
        }
        self.program.counters.resize(self.program.targets.len() as usize, Counter::default());

        for &(name, parameters) in &tree.externals {
            let fallback = self.child(TOP, self.text(name)).filter(|&knot| self.program.targets[knot].scope == knot);
            self.program.externals.add(self.text(name), External { parameters, fallback });
        }
        self.declare_lists(tree);
        for (name, value) in &tree.constants {
            self.names.constants.entry(self.text(*name)).or_insert(Constant::Written(value));
        }
        for (name, value) in &tree.constants {
            let (first, this) = (self.constant(self.text(*name), 0), self.fold(value, 0));
            if first.zip(this).is_some_and(|(first, this)| first.export(&self.program) != this.export(&self.program)) {
                self.error(name.start, format!("the constant `{}` already has another value", self.text(*name)));
            }
        }
        self.declare_variables(tree);
    }

    fn declare_variables(&mut self, tree: &'a Tree) {
        let targets = &self.program.targets;
        let scopes: BTreeMap<u32, u32> = (0..targets.len()).map(|it| (targets[it].at, targets[it].scope)).collect();
        for (name, value) in &tree.variables {
            // A divert target may be named from within the knot where the declaration stands.
            self.scope = scopes.range(..name.start).next_back().map_or(TOP, |(_, &scope)| scope);
            let value = self.fold(value, 0).unwrap_or(Val::Int(0));
            self.declare_global(*name, value);
        }
        self.scope = TOP;
    }

    fn declare_lists(&mut self, tree: &'a Tree) {
        for declaration in &tree.lists {
            let list = self.program.lists.lists.add(self.text(declaration.name), Vec::new());
            let (mut set, mut seen) = (Vec::new(), HashSet::new());
            for item in &declaration.items {
                let name = self.text(item.name);
                if !seen.insert(name) {
                    self.error(item.name.start, format!("`{name}` is already in this list"));
                }
                set.extend(Some(self.program.lists.add_item(list, name, item.value)).filter(|_| item.is_set));
            }
            self.declare_global(declaration.name, List::new(set, vec![list]).into());
        }
    }

    fn declare_global(&mut self, name: Range, value: Val) {
        let text = self.text(name);
        let is_taken = self.program.globals.find(text).is_some() || self.names.constants.contains_key(text);
        if is_taken || self.child(TOP, text).is_some() {
            let problem = Problem::new(name.start, format!("the name `{text}` is already taken"));
            self.problems.add(problem.help(format!("to change a variable, write `~ {text} = ...`")));
        }
        self.program.globals.add(text, value);
    }

    fn declare_flow(&mut self, parent: u32, flow: &'a Flow) -> u32 {
        let index = self.program.targets.len();
        let parameters = flow.parameters.iter().map(|it| (self.temp(self.text(it.name)), it.is_ref)).collect();
        let knot = if parent == TOP { index } else { parent };
        let target = Target { scope: index, knot, is_function: flow.is_function, parameters, ..Target::default() };
        self.declare_target(parent, flow.name, if parent == TOP { "knot" } else { "stitch" }, target);
        if built_in(self.text(flow.name)).is_some() {
            self.error(flow.name.start, format!("`{}` is a built-in function", self.text(flow.name)));
        }
        self.declare_labels(index, &flow.body);
        index
    }

    fn declare_labels(&mut self, scope: u32, body: &'a [Statement]) {
        let knot = self.program.targets[scope].knot;
        walk(body, &mut |statement| {
            let label = match &statement.kind {
                Kind::Choice(choice) => choice.label,
                Kind::Gather { label, .. } => *label,
                _ => None,
            };
            if let Some(label) = label {
                self.declare_target(scope, label, "label", Target { scope, knot, ..Target::default() });
            }
        });
    }

    fn declare_target(&mut self, parent: u32, name: Range, kind: &str, target: Target) {
        let text = self.text(name);
        let path = if parent == TOP { text.into() } else { [self.program.targets.name(parent), text].join(".") };
        let index = self.program.targets.add(&path, Target { at: name.start, ..target });
        self.names.declared.insert(name.start, index);
        let first = *self.names.children.entry((parent, text)).or_insert(index);
        if first != index {
            let first = self.source.position(self.program.targets[first].at);
            let problem = Problem::new(name.start, format!("duplicate {kind} `{text}`"));
            self.problems.add(problem.help(format!("rename this or the one at {first}")));
        }
    }

    pub(super) fn knot_hash(&self) -> u64 {
        hash::text(0, self.program.targets.name(self.program.targets[self.scope].knot))
    }

    /// The target that is declared by this very name in the source.
    pub(super) fn target_at(&self, name: Range) -> u32 {
        self.names.declared[&name.start]
    }

    pub(super) fn temps_of(&self, body: &'a [Statement], parameters: &[Parameter]) -> HashSet<&'a str> {
        let mut temps: HashSet<_> = parameters.iter().map(|parameter| self.text(parameter.name)).collect();
        walk(body, &mut |statement| {
            if let Kind::Logic(Logic::Temp(name, _)) = statement.kind {
                temps.insert(self.text(name));
            }
        });
        temps
    }

    pub(super) fn temp(&mut self, name: &str) -> u32 {
        self.program.temps.find(name).unwrap_or_else(|| self.program.temps.add(name, ()))
    }

    pub(super) fn child(&self, parent: u32, name: &str) -> Option<u32> {
        self.names.children.get(&(parent, name)).copied()
    }

    fn short_name(&self, target: u32) -> &str {
        self.program.targets.name(target).rsplit('.').next().unwrap_or_default()
    }

    /// Looks for a path from the stitch outwards.
    pub(super) fn target(&self, path: &str) -> Option<u32> {
        let mut names = path.split('.').map(str::trim);
        let first = names.next()?;
        let (scope, knot) = (self.scope, self.program.targets[self.scope].knot);
        let itself = |target: u32| (self.short_name(target) == first).then_some(target);
        let follow = |start: Option<u32>| names.clone().try_fold(start?, |parent, name| self.child(parent, name));
        follow(self.child(scope, first).filter(|_| scope != knot))
            .or_else(|| follow(itself(scope)))
            .or_else(|| follow(itself(knot)))
            .or_else(|| follow(self.child(knot, first)))
            .or_else(|| follow(self.child(TOP, first)))
    }

    pub(super) fn variable(&mut self, name: &str) -> Option<Variable> {
        if self.temps[0].contains(name) {
            return Some(Variable::Temp(self.temp(name)));
        }
        self.program.globals.find(name).map(Variable::Global)
    }

    pub(super) fn list_item(&self, name: &str) -> Option<u32> {
        let lists = &self.program.lists;
        lists.find(name).or_else(|| name.contains([' ', '\t']).then(|| lists.find(&name.replace([' ', '\t'], "")))?)
    }

    pub(super) fn meaning(&mut self, name: &'a str) -> Option<Meaning> {
        let variable = self.variable(name).map(Meaning::Variable);
        variable
            .or_else(|| self.constant(name, 0).map(Meaning::Value))
            .or_else(|| self.list_item(name).map(|item| Meaning::Value(List::of([item]).into())))
            .or_else(|| self.target(name).map(Meaning::Target))
            .or_else(|| self.temps[1].contains(name).then(|| Meaning::Variable(Variable::Temp(self.temp(name)))))
    }

    /// Reports a name that means nothing here, with the likeliest one that does.
    pub(super) fn unknown(&mut self, kind: &str, range: Range, otherwise: &str) {
        if self.problems.is_full() {
            return;
        }
        let (name, program) = (self.text(range), &self.program);
        if program.lists.short_names.get(name) == Some(&None) {
            let problem = Problem::new(range.start, format!("more than one list has an item `{name}`"));
            return self.problems.add(problem.help(format!("name the list too, as in `list.{name}`")));
        }
        let knot = program.targets[self.scope].knot;
        let near = (1..program.targets.len()).filter(|&target| program.targets[target].knot == knot);
        let mut known: Vec<&str> = program.targets.names().chain(near.map(|it| self.short_name(it))).collect();
        known.extend(self.temps[0].iter().copied().chain(program.globals.names()));
        known.extend(self.names.constants.keys().copied().chain(program.externals.names()));
        known.extend(program.lists.short_names.keys().map(|name| &**name).chain(program.lists.items.names()));
        known.extend(super::expression::BUILT_INS.iter().map(|it| it.0).chain(["END", "DONE", "true", "false"]));
        let elsewhere =
            program.targets.names().find(|path| path.strip_suffix(name).is_some_and(|it| it.ends_with('.')));
        let suggestion = elsewhere
            .map(|path| format!("did you mean `{path}`?"))
            .or_else(|| did_you_mean(name, known.into_iter().filter(|known| !known.is_empty() && *known != name)))
            .unwrap_or_else(|| otherwise.replace("NAME", name));
        self.problems.add(Problem::new(range.start, format!("unknown {kind} `{name}`")).help(suggestion));
    }
}
