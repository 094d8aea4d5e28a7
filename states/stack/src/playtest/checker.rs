//! Reads a game without playing it, from each state to those that it names.

use std::collections::{HashMap, HashSet, VecDeque};

use thornwood_components::ui::{Role, Theme};
use thornwood_core::assets::{AnyHandle, Assets, handles_of};
use thornwood_core::draw::Painter;
use thornwood_core::ecs::{Cx, Packed, Scene, Scratch, View};
use thornwood_core::input::Input;
use thornwood_core::text::TextStyle;
use thornwood_core::{Error, Name, Place, Result};

use super::{Finding, Project, Severity, Survey};
use crate::next::Step;
use crate::state::AnyState;
use crate::{App, Next, Runner};

/// Checks a file that no state has led to, and returns whether it is of a kind that it knows.
pub type FileCheck = fn(checker: &mut Checker, file: &str) -> bool;

#[derive(Clone, Default)]
struct FileChecks(Vec<FileCheck>);

impl App {
    /// Teaches `check` a kind of file, for those that only the game's code names.
    pub fn file_check(self, check: FileCheck) -> Self {
        self.configure(|checks: &mut FileChecks| checks.0.push(check))
    }
}

/// What [`State::check`](crate::State::check) reports to.
pub struct Checker {
    /// All that has been gathered.
    pub survey: Survey,
    /// What a kit remembers between its checks.
    pub memory: Scratch,
    /// The words that the game's code has in quotes. Code may use them to name anything.
    pub mentions: HashSet<String>,
    /// A game with no state in it.
    runner: Runner,
    scene: Scene,
    /// Has only the fonts that come with the game.
    own_fonts: Painter,
    drawable: HashMap<char, bool>,
    /// The states that are yet to be checked, each with the place that names it.
    pending: VecDeque<(Box<dyn AnyState>, Option<Place>)>,
    followed: HashSet<(Name, Vec<u8>)>,
    /// Where a fault lies if it has no place of its own.
    origin: Option<Place>,
    last_checks: Vec<fn(&mut Self)>,
}

impl Project {
    /// A checker that is about to check the first state.
    pub fn checker(&self) -> Result<Checker> {
        let runner = self.blank()?;
        let mut own_fonts = Painter::new(runner.game.screen());
        own_fonts.use_system_fonts(false);
        own_fonts.set_fonts(runner.game.setup.fonts.iter().copied());
        let mut checker = Checker {
            survey: Survey::default(),
            memory: Scratch::default(),
            mentions: HashSet::new(),
            scene: Scene::new(runner.game.assets.registry()),
            runner,
            own_fonts,
            drawable: HashMap::new(),
            pending: VecDeque::new(),
            followed: HashSet::new(),
            origin: None,
            last_checks: Vec::new(),
        };
        let game = &checker.runner.game;
        checker.needs_all(handles_of(&(&game.shared, &game.kept, &game.setup.fonts)));
        // Laying text out is what asks for the fonts.
        checker.can_draw('a');
        checker.assets().finish_loading();
        checker.drawable.clear();
        checker.follow(self.opening(), None);
        Ok(checker)
    }
}

impl Checker {
    /// The game's assets.
    pub fn assets(&self) -> &Assets {
        &self.runner.game.assets
    }

    /// The language that the game is written in.
    pub fn language(&self) -> &'static str {
        self.runner.game.strings.language()
    }

    /// Reports a fault. With no place of its own, it lies where the state that is being checked was named.
    pub fn report(&mut self, severity: Severity, fault: Error) {
        let fault = self.origin.iter().cloned().fold(fault, Error::at);
        self.survey.findings.push(Finding { severity, fault });
    }

    /// The value, or else nothing and an error in the report.
    pub fn ok<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.report(Severity::Error, fault)).ok()
    }

    /// Checks that an asset is there and, if it is data, that it loads.
    pub fn needs(&mut self, handle: impl Into<AnyHandle>) {
        self.ok(self.assets().check(handle.into()));
    }

    /// As [`Checker::needs`], for all that [`handles_of`] has found.
    pub fn needs_all(&mut self, handles: Result<Vec<AnyHandle>>) {
        self.ok(handles).into_iter().flatten().for_each(|handle| self.needs(handle));
    }

    /// Checks a transition that is asked for at `place`, and later the state that it leads to.
    pub fn follow(&mut self, next: Next, place: Option<Place>) {
        let Step::Enter(_, target) = next.0 else { return };
        let place = place.or(self.origin.clone());
        match self.runner.game.setup.resolve(target) {
            Ok((name, state)) => {
                if self.followed.insert((name, Packed::new(&state).unwrap_or_default().0)) {
                    self.pending.push_back((state, place));
                }
            }
            // A place within the fields is none in a file.
            Err(fault) => self.report(Severity::Error, fault.moved(place)),
        }
    }

    /// Runs rules in an empty world that is no part of any game.
    pub fn try_rules<T>(&mut self, rules: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let (game, input) = (&mut self.runner.game, Input::default());
        let result = self.scene.cx(&input, &mut game.rng, &game.shared, &game.kept, &game.assets).run(rules);
        self.scene.events.clear();
        if !self.scene.world.is_empty() {
            self.scene = Scene::new(game.assets.registry());
        }
        result
    }

    /// Lends a view of that world, and a painter to lay text out with.
    pub fn try_view<T>(&mut self, look: impl FnOnce(&View, &mut Painter) -> T) -> T {
        let Runner { game, painter, .. } = &mut self.runner;
        // Each frame lets the painter forget old layouts.
        painter.begin(&game.assets, game.screen().size);
        let mut view = self.scene.view(&game.shared, &game.kept, &game.assets, 1.0);
        (view.settings, view.strings) = (&game.settings, &game.strings);
        look(&view, painter)
    }

    /// Whether the fonts that come with the game have a letter. The player's own fonts do not count.
    pub fn can_draw(&mut self, letter: char) -> bool {
        *self.drawable.entry(letter).or_insert_with(|| {
            let assets = &self.runner.game.assets;
            let style: TextStyle = Theme::of_game(assets).style(Role::Body);
            self.own_fonts.layout(assets, letter.encode_utf8(&mut [0; 4]) as &str, &style).missing().is_empty()
        })
    }

    /// Reports the letters of `text`, which is in `language`, that the game's fonts lack.
    ///
    /// A game with no font for a language at all leaves it to the player's fonts. That is said once, as a note.
    pub fn check_letters(&mut self, text: &str, language: &str, place: impl FnOnce() -> Place) {
        let mut missing: Vec<char> = Vec::new();
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            if !self.can_draw(letter) && !missing.contains(&letter) {
                missing.push(letter);
            }
        }
        let Some(&first) = missing.first() else { return };
        let help = "add a font that has them to the game's fonts, or they show as boxes where the player has none";
        let general = language.split(['-', '_']).next().unwrap_or_default();
        let name = self.runner.game.strings.in_language(general, "language-name").unwrap_or_default();
        if name.chars().all(|letter| self.can_draw(letter)) {
            let rest =
                if missing.len() > 1 { format!(" or {} more of its letters", missing.len() - 1) } else { "".into() };
            let message = format!("no font of the game has `{first}` (U+{:04X}){rest}", u32::from(first));
            self.report(Severity::Warning, Error::new(message).at(place()).help(help));
        } else if self.memory.get::<FontlessLanguages>().0.insert(general.to_owned()) {
            let fault = Error::new(format!("the game has no font for the letters of the language `{language}`"));
            let is_own = self.language().split(['-', '_']).next() == Some(general);
            self.report(if is_own { Severity::Warning } else { Severity::Note }, fault.at(place()).help(help));
        }
    }

    /// Has `check` run once everything else has been checked.
    pub fn at_last(&mut self, check: fn(&mut Self)) {
        self.last_checks.push(check);
    }

    /// Checks the next state that has been followed. Returns false if there is none.
    pub fn check_next(&mut self) -> bool {
        let Some((state, origin)) = self.pending.pop_front() else { return false };
        self.origin = origin;
        state.check(self);
        self.needs_all(handles_of(&state));
        self.take_errors();
        self.origin = None;
        true
    }

    /// Checks a file by the first [`FileCheck`] that knows its kind. Returns whether any did.
    pub fn check_file(&mut self, file: &str) -> bool {
        let checks = self.assets().registry().config::<FileChecks>().cloned().unwrap_or_default();
        checks.0.into_iter().any(|check| check(self, file))
    }

    /// Runs the checks that had to wait.
    pub fn finish(&mut self) {
        std::mem::take(&mut self.last_checks).into_iter().for_each(|check| check(self));
        self.take_errors();
    }

    fn take_errors(&mut self) {
        self.assets().take_errors().into_iter().for_each(|fault| self.report(Severity::Error, fault));
    }
}

#[derive(Default)]
struct FontlessLanguages(HashSet<String>);
