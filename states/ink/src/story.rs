//! A compiled story, and all that a game does with it.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::compile::compile;
use crate::error::{Diagnostic, Diagnostics, Error, Severity};
use crate::line::{Id, Line, Text};
use crate::outline::{self, Outline};
use crate::program::{Phrase, Program, TOP};
use crate::run::{Clock, Frame, FrameKind, Machine, Run, entered};
use crate::save::{Resumed, restore};
use crate::state::State;
use crate::translate::{self, BadTranslation, Entry};
use crate::value::{Val, Value};

/// A compiled story. It never changes, and clones share it, so one serves any number of [`State`]s and threads.
#[derive(Clone)]
pub struct Story {
    program: Arc<Program>,
    warnings: Arc<[Diagnostic]>,
    phrases: Arc<OnceLock<HashMap<Id, usize>>>,
}

/// What comes next in a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A line of text, of tags, or of both.
    Line(Line),
    /// The story waits for one of [`State::choices`].
    Choices,
    /// The story has ended.
    End,
}

/// The game's side of a story's `EXTERNAL` functions. It is lent for one call, so it may borrow the game.
///
/// `()` provides none, and the story then uses its own functions of the same names.
pub trait Externals {
    /// Whether the game has this function.
    fn provides(&self, name: &str) -> bool;

    /// Runs a function that the game provides. An `Err` ends the story with that message and the line of the call.
    fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Value>, String>;

    /// Whether the function only reads, so that it may be called early and more than once.
    ///
    /// Any other is called exactly once, after the line before it has been returned. Glue cannot reach back past it.
    fn is_pure(&self, _name: &str) -> bool {
        false
    }
}

impl Externals for () {
    fn provides(&self, _name: &str) -> bool {
        false
    }

    fn call(&mut self, _name: &str, _arguments: &[Value]) -> Result<Option<Value>, String> {
        Err("there is no such function".into())
    }
}

impl Story {
    /// Compiles a story that is all in one file. `name` is what messages call that file.
    pub fn compile(name: &str, source: &str) -> Result<Self, Diagnostics> {
        Self::compile_with(name, source, |_| Err("use `Story::compile_with` for a story with includes"))
    }

    /// Compiles a story, asking `read` for each file that it includes.
    ///
    /// `read` gets the path as it is written, with `/` between folders. Every path is from the main file's folder.
    pub fn compile_with<E: fmt::Display>(
        name: &str,
        source: &str,
        read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, Diagnostics> {
        let story = Self::with_faults(name, source, read);
        let has_failed = story.warnings.iter().any(|fault| fault.severity == Severity::Error);
        if has_failed { Err(Diagnostics(story.warnings.to_vec())) } else { Ok(story) }
    }

    /// As [`Story::compile_with`], for a tool: it gives the story's shape, as far as any errors allow.
    pub fn outline<E: fmt::Display>(name: &str, source: &str, read: impl FnMut(&str) -> Result<String, E>) -> Outline {
        let story = Self::with_faults(name, source, read);
        Outline { faults: story.warnings.to_vec(), sections: outline::sections(&story.program), story }
    }

    fn with_faults<E: fmt::Display>(name: &str, source: &str, mut read: impl FnMut(&str) -> Result<String, E>) -> Self {
        let (program, faults) = compile(name, source, &mut |path| read(path).map_err(|error| error.to_string()));
        Self { program: Arc::new(program), warnings: faults.into(), phrases: Arc::default() }
    }

    /// The faults that did not stop it from compiling, such as loose ends.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// A new play-through, at the top of the story. All of its chance comes from `seed`.
    pub fn start(&self, seed: u64) -> State {
        let mut run = Run::default();
        run.flow.clock.seed = seed;
        run.flow.frames.push(Frame::new(FrameKind::Story, self.program.targets[TOP].entry(), 0));
        State::new(&self.program, run)
    }

    /// Plays up to the end of the next line. Nothing after that line has happened yet.
    pub fn advance(&self, state: &mut State, externals: &mut dyn Externals) -> Result<Step, Error> {
        self.advance_until(state, externals, |line| {
            line.text.trim_end(&['\n']);
            !line.text.is_empty() || !line.tags.is_empty()
        })
    }

    /// Like [`advance`](Self::advance), but as inkle's runtime gives text: with its newline, and blank lines too.
    pub(crate) fn advance_verbatim(&self, state: &mut State, externals: &mut dyn Externals) -> Result<Step, Error> {
        self.advance_until(state, externals, |_| true)
    }

    fn advance_until(
        &self,
        state: &mut State,
        externals: &mut dyn Externals,
        accept: fn(&mut Line) -> bool,
    ) -> Result<Step, Error> {
        let run = state.bind(&self.program)?;
        let mut machine = Machine::new(&self.program, run, externals);
        let failed = |problem| Error::Story(Box::new(self.program.source.diagnostic(problem)));
        while let Some(mut line) = machine.line().map_err(failed)? {
            if accept(&mut line) {
                return Ok(Step::Line(line));
            }
        }
        Ok(if run.flow.choices().is_empty() { Step::End } else { Step::Choices })
    }

    /// Takes one of [`State::choices`], counted from 0.
    pub fn choose(&self, state: &mut State, index: usize) -> Result<(), Error> {
        let flow = &mut state.bind(&self.program)?.flow;
        let offer = flow.choices().get(index).ok_or(Error::NoSuchChoice { index, count: flow.choices().len() })?;
        flow.next_turn(offer.frames.clone());
        Ok(())
    }

    /// Drops whatever the story was doing, and carries on from `knot`, `knot.stitch` or a label in one.
    pub fn jump(&self, state: &mut State, path: &str, arguments: &[Value]) -> Result<(), Error> {
        let (program, target) = (&*self.program, self.target(path)?);
        let to = &program.targets[target];
        if to.parameters.len() != arguments.len() {
            return Err(Error::Arguments { knot: path.into(), takes: to.parameters.len(), given: arguments.len() });
        }
        let mut frame = Frame::new(FrameKind::Story, to.entry(), 0);
        for (&(name, _), argument) in to.parameters.iter().zip(arguments) {
            frame.set_temp(name, Val::import(argument, program)?);
        }
        let run = state.bind(&self.program)?;
        run.flow.stack.clear();
        run.flow.next_turn(vec![frame]);
        entered(program, TOP, target).for_each(|scope| _ = run.visit(scope));
        Ok(())
    }

    /// Makes a state from any version of the story fit this one, and says where it now stands.
    ///
    /// A state from this very version needs no such call. Any other is refused until it has had one.
    pub fn resume(&self, state: &mut State) -> Resumed {
        if let Ok(run) = state.bind(&self.program) {
            return Resumed::at(&self.program, run);
        }
        let (run, changes) = restore(&self.program, &state.save());
        let (point, choices_changed, dropped) = (changes.point, changes.choices_changed, changes.dropped);
        let resumed = Resumed { point, choices_changed, dropped, ..Resumed::at(&self.program, &run) };
        *state = State::new(&self.program, run);
        resumed
    }

    /// The value of a `VAR` or `LIST`.
    pub fn variable(&self, state: &State, name: &str) -> Result<Value, Error> {
        let value = state.view(&self.program)?.global(&self.program, self.global(name)?).export(&self.program);
        // What a function that returns nothing leaves in a variable counts as false.
        Ok(value.unwrap_or(Value::Bool(false)))
    }

    /// Changes a `VAR` or `LIST`.
    pub fn set_variable(&self, state: &mut State, name: &str, value: impl Into<Value>) -> Result<(), Error> {
        let (global, mut value) = (self.global(name)?, Val::import(&value.into(), &self.program)?);
        let run = state.bind(&self.program)?;
        value.inherit_origins(run.global(&self.program, global), &self.program.lists);
        run.globals.insert(global, value);
        Ok(())
    }

    /// Gives `state` the variables, visit counts, turns and chance of `other`, and leaves it where it stands.
    ///
    /// This lets a story wait while a copy of it plays another knot, and then go on knowing what happened there.
    pub fn catch_up(&self, state: &mut State, other: &State) -> Result<(), Error> {
        let (other, run) = (other.view(&self.program)?, state.bind(&self.program)?);
        run.globals.clone_from(&other.globals);
        run.visits.clone_from(&other.visits);
        run.flow.clock = Clock { lines_this_turn: run.flow.clock.lines_this_turn, ..other.flow.clock };
        Ok(())
    }

    /// How often a knot, stitch or label has been visited.
    pub fn visits(&self, state: &State, path: &str) -> Result<u32, Error> {
        Ok(state.view(&self.program)?.count(self.target(path)?))
    }

    /// The name of every `VAR` and `LIST`.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.program.globals.names()
    }

    /// The path of every knot and stitch, but not of functions.
    pub fn knots(&self) -> impl Iterator<Item = &str> {
        let targets = &self.program.targets;
        let knots =
            (1..targets.len()).filter(|&target| targets[target].scope == target && !targets[target].is_function);
        knots.map(|knot| &**targets.name(knot))
    }

    /// Each `EXTERNAL` function's name, its number of parameters, and whether the story has a fallback for it.
    pub fn externals(&self) -> impl Iterator<Item = (&str, usize, bool)> {
        let table = &self.program.externals;
        (0..table.len()).map(|it| (&**table.name(it), table[it].parameters, table[it].fallback.is_some()))
    }

    /// Every line and choice, for a translator or a voice script.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.program.phrases.iter().filter(|phrase| phrase.is_listed).map(|phrase| Entry::new(&self.program, phrase))
    }

    /// The line or choice that has this id.
    pub fn entry(&self, id: &str) -> Option<Entry<'_>> {
        self.phrase(id).map(|phrase| Entry::new(&self.program, phrase))
    }

    /// A played line or choice in another language.
    ///
    /// `translation` gives the template for an id, in the form of [`Entry::template`]. Where it gives none, the story's
    /// own words are used.
    pub fn translate<'a>(
        &'a self,
        line: &Line,
        mut translation: impl FnMut(&Id) -> Option<&'a str>,
    ) -> Result<Text, BadTranslation> {
        translate::translate(line, &|id| self.phrase(id), &mut translation)
    }

    fn phrase(&self, id: &str) -> Option<&Phrase> {
        let phrases = &self.program.phrases;
        let listed = || phrases.iter().zip(0..).filter(|it| it.0.is_listed).map(|it| (it.0.id.clone(), it.1)).collect();
        Some(&phrases[*self.phrases.get_or_init(listed).get(id)?])
    }

    fn target(&self, path: &str) -> Result<u32, Error> {
        self.program.targets.find(path).ok_or_else(|| Error::unknown("knot", path, self.knots()))
    }

    fn global(&self, name: &str) -> Result<u32, Error> {
        self.program.globals.find(name).ok_or_else(|| Error::unknown("variable", name, self.variables()))
    }
}

impl fmt::Debug for Story {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Story").field("file", &self.program.source.position(0).file).finish_non_exhaustive()
    }
}
