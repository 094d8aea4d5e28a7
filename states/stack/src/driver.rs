//! What stands between the controls and the game when the player's input is not the whole story.

use std::any::Any;
use std::sync::Arc;

use thornwood_core::Result;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Events, GameRng};
use thornwood_core::input::Input;
use thornwood_core::rand::SeedableRng;

use crate::{App, Game, Next, Runner, Snapshot};

/// Decides which ticks a step runs. A replay is one, and netplay another.
#[allow(unused_variables, reason = "the names document the defaults")]
pub trait Driver: Any {
    /// Runs a step, given the local player's input. It adds the input of each tick that is now final to `settled`.
    fn step(&mut self, game: &mut Game, input: &Input, settled: &mut Vec<Input>) -> Result<()>;

    /// Whether the run has ended.
    fn is_done(&self, game: &Game) -> bool;

    /// Whether it keeps time with others, so that steps neither wait for media, nor idle, nor hurry.
    fn is_live(&self) -> bool {
        false
    }

    /// Leaves the game as of its last final tick. Nothing steps after this.
    fn finish(&mut self, game: &mut Game) -> Result<()> {
        Ok(())
    }

    /// Draws over the game.
    fn draw(&self, canvas: &mut Canvas) {}
}

/// Something to do to a runner before its first step.
pub(crate) type StartHook = Arc<dyn Fn(&mut Runner) -> Result<()>>;

impl App {
    /// Makes [`App::run`] call `hook` once the first state has entered, and before the first step.
    pub fn on_start(mut self, hook: impl Fn(&mut Runner) -> Result<()> + 'static) -> Self {
        self.start_hooks.push(Arc::new(hook));
        self
    }
}

impl Runner {
    /// Lets `driver` run the steps from now on.
    pub fn drive(&mut self, driver: impl Driver) {
        self.driver = Some(Box::new(driver));
    }

    /// The driver, if it is a `D`.
    pub fn driver<D: Driver>(&self) -> Option<&D> {
        (&**self.driver.as_ref()? as &dyn Any).downcast_ref()
    }

    /// How many ticks the command line allows.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Runs the tick, or the driver's step, that the gathered input is for.
    pub(crate) fn run_input(&mut self) -> Result<()> {
        let Some(driver) = &mut self.driver else {
            // Before the tick, so that the replay of a panic holds the tick that panics.
            self.recorder.note_tick(&self.input);
            return self.game.tick(&self.input).and(self.recorder.keep_up(&mut self.game));
        };
        let mut settled = Vec::new();
        let stepped = driver.step(&mut self.game, &self.input, &mut settled);
        if std::mem::take(&mut self.game.has_restarted) {
            self.recorder.start_again(&mut self.game)?;
        }
        settled.iter().for_each(|input| self.recorder.note_tick(input));
        stepped
    }

    /// Ends the run: takes back any ticks that are not final, and writes the recording.
    pub fn finish(&mut self) -> Result<()> {
        let finished = self.driver.iter_mut().try_for_each(|driver| driver.finish(&mut self.game));
        finished.and(self.end_recording())
    }

    pub(crate) fn is_live(&self) -> bool {
        self.driver.as_ref().is_some_and(|driver| driver.is_live())
    }
}

impl Game {
    /// As [`Game::restore`], for a rollback: the views keep their memory, and no asset is freed.
    pub fn roll_back(&mut self, snapshot: &Snapshot) -> Result<()> {
        let same_states = self.has_states_of(snapshot);
        self.restore_rules(snapshot);
        self.keeps_assets = true;
        if same_states { Ok(()) } else { self.renew_leases() }
    }

    /// Whether the stack holds the very states that it held in `snapshot`.
    pub fn has_states_of(&self, snapshot: &Snapshot) -> bool {
        self.layers.iter().map(|layer| layer.lease).eq(snapshot.leases())
    }

    /// Becomes a new game. The states that were there get no `exit`.
    pub fn restart(&mut self, seed: u64, first: Next) -> Result<()> {
        self.layers.clear();
        self.cues.clear();
        (self.shared, self.kept) = (self.setup.shared.clone(), self.setup.kept.clone());
        (self.rng, self.ticks, self.entered) = (GameRng::seed_from_u64(seed), 0, 0);
        (self.has_restarted, self.first_title) = (true, None);
        self.go(first)
    }

    /// Says in which seat this player sits, or with `None` that they only watch. Views find it in `view.seat`.
    pub fn set_seat(&mut self, seat: Option<usize>) {
        self.seat = seat;
    }

    /// As [`Game::tick`], for a tick that the player has already seen: no state's `react` runs.
    pub fn tick_again(&mut self, input: &Input) -> Result<()> {
        self.is_unseen = true;
        let ticked = self.tick(input);
        self.is_unseen = false;
        ticked
    }

    /// Keeps the assets of states that leave, since a rollback may bring them back, until [`Game::free_assets`].
    pub fn keep_assets(&mut self) {
        self.keeps_assets = true;
    }

    /// Frees what [`Game::keep_assets`] and [`Game::roll_back`] have kept.
    pub fn free_assets(&mut self) {
        self.keeps_assets = false;
        if std::mem::take(&mut self.owes_freeing) {
            self.end_old_leases();
        }
    }

    /// The sounds that the last tick asked for. The runner plays what is here after each step.
    pub fn cues(&mut self) -> &mut Events {
        &mut self.cues
    }

    /// The name that marks this game's saves, replays and matches.
    pub fn identity(&self) -> &str {
        &self.setup.saves.identity
    }
}
