//! What rules ask of the stack and the runner, and the moment at which each request is served.

use thornwood_core::Result;
use thornwood_core::ecs::{Cx, Events};

use crate::next::{Step, Way};
use crate::{Game, Marks, Snapshot};

/// The slot of [`SaveExt::quick_save`].
pub const QUICK_SLOT: &str = "quick";
/// How many slots [`SaveExt::autosave`] takes turns over: `auto-1` and so on.
pub const AUTOSAVES: usize = 3;

/// Something to do with the saves, between two ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Save in this slot.
    Save(String),
    /// Save in the next of the autosave slots.
    Autosave,
    /// Load this slot.
    Load(String),
    /// Load the save that the last one in this slot replaced.
    LoadPrevious(String),
    /// Delete this slot.
    Delete(String),
    /// Save a picture of the screen.
    Screenshot,
}

/// An event, which the stack collects after each hook.
#[derive(Clone)]
pub(crate) enum Request {
    Mark(String),
    Barrier,
    /// With the label for a save.
    Errand(Errand, String),
}

/// What rules say about saves. The runner does it after the tick, and tells the player how it went.
pub trait SaveExt {
    /// Saves the game as it is once this tick and its transition are over.
    ///
    /// If the transition quits or resets, or a transient state asks, it is the game just before the transition.
    fn save(&mut self, slot: &str, label: &str);

    /// Saves in [`QUICK_SLOT`].
    fn quick_save(&mut self, label: &str) {
        self.save(QUICK_SLOT, label);
    }

    /// Saves over the oldest of the [`AUTOSAVES`].
    fn autosave(&mut self, label: &str);

    /// Replaces the game with a save. If that fails, the game goes on untouched.
    fn load(&mut self, slot: &str);

    /// Loads [`QUICK_SLOT`].
    fn quick_load(&mut self) {
        self.load(QUICK_SLOT);
    }

    /// Saves or loads [`QUICK_SLOT`] if the action `quick_save` or `quick_load` was pressed, except in a match.
    fn quick_keys(&mut self, label: &str);

    /// Loads the save that the last one in this slot replaced.
    fn load_previous(&mut self, slot: &str);

    /// Deletes a save, and the one that it replaced.
    fn delete_save(&mut self, slot: &str);
}

impl SaveExt for Cx<'_> {
    fn save(&mut self, slot: &str, label: &str) {
        self.events.send(Request::Errand(Errand::Save(slot.to_owned()), label.to_owned()));
    }

    fn autosave(&mut self, label: &str) {
        self.events.send(Request::Errand(Errand::Autosave, label.to_owned()));
    }

    fn load(&mut self, slot: &str) {
        self.events.send(Request::Errand(Errand::Load(slot.to_owned()), String::new()));
    }

    fn quick_keys(&mut self, label: &str) {
        // One player's key would write over everyone's slot.
        let is_alone = self.input.seat_count() == 1;
        if is_alone && self.input.pressed("quick_save") {
            self.quick_save(label);
        } else if is_alone && self.input.pressed("quick_load") {
            self.quick_load();
        }
    }

    fn load_previous(&mut self, slot: &str) {
        self.events.send(Request::Errand(Errand::LoadPrevious(slot.to_owned()), String::new()));
    }

    fn delete_save(&mut self, slot: &str) {
        self.events.send(Request::Errand(Errand::Delete(slot.to_owned()), String::new()));
    }
}

/// The errands that one tick asked for, each save with its copy of the game.
#[derive(Clone, Default)]
pub struct Errands(pub(super) Vec<(Errand, Option<(String, Snapshot)>)>);

impl Errands {
    /// Takes out the loads, and returns whether there were any.
    pub fn drop_loads(&mut self) -> bool {
        self.0.extract_if(.., |(errand, _)| matches!(errand, Errand::Load(_) | Errand::LoadPrevious(_))).count() > 0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Requests {
    asked: Vec<Request>,
    ready: Errands,
    /// Whether the game was loaded or rewound since the last tick began.
    pub jumped: bool,
}

impl Requests {
    /// Errands that nobody took are dropped: a forecast or a bot ticks a game, and must not save it.
    pub fn begin_tick(&mut self) {
        self.ready.0.clear();
        self.jumped = false;
    }

    pub fn gather(&mut self, events: &mut Events) {
        self.asked.append(events.queue());
    }

    pub fn ask(&mut self, errand: Errand) {
        self.ready.0.push((errand, None));
    }

    pub fn has_errands(&self) -> bool {
        !self.ready.0.is_empty()
    }
}

impl Game {
    /// Takes the errands of the last tick, so that the runner does not see them. Netplay holds them until it is sure.
    pub fn take_errands(&mut self) -> Errands {
        std::mem::take(&mut self.requests.ready)
    }

    /// Hands errands to the runner.
    pub fn give_errands(&mut self, errands: Errands) {
        self.requests.ready.0.extend(errands.0);
    }

    /// Makes the marks and the copies for saves, as of now.
    pub(crate) fn serve_requests(&mut self) -> Result<()> {
        // Marks come first, so that a save holds those of its own tick.
        let (errands, marks) = std::mem::take(&mut self.requests.asked)
            .into_iter()
            .partition::<Vec<_>, _>(|request| matches!(request, Request::Errand(..)));
        marks.into_iter().chain(errands).map(|request| self.serve(request)).fold(Ok(()), Result::and)
    }

    fn serve(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Mark(_) if self.is_over() || self.skips_marks => {}
            Request::Mark(label) => self.add_mark(label)?,
            Request::Barrier => self.kept.get_mut::<Marks>()?.clear(),
            Request::Errand(errand, label) => {
                let copy = matches!(errand, Errand::Save(_) | Errand::Autosave).then(|| self.snapshot()).transpose()?;
                self.requests.ready.0.push((errand, copy.map(|copy| (label, copy))));
            }
        }
        Ok(())
    }

    /// "Save and quit" means the game that is being left.
    pub(crate) fn save_before_leaving(&mut self, step: &Step) {
        let ends_game = match step {
            Step::Quit | Step::Enter(Way::Reset | Way::Restart, _) => true,
            Step::Pop(_) => self.layers.len() == 1,
            _ => false,
        };
        if ends_game || self.layers.last().is_some_and(|top| top.state.is_transient()) {
            self.take_saves();
        }
    }

    /// Serves what has been asked for now, if there is an errand among it.
    pub(crate) fn take_saves(&mut self) {
        if self.requests.asked.iter().any(|request| matches!(request, Request::Errand(..))) {
            let served = self.serve_requests();
            self.note(served);
        }
    }
}
