//! Finds rules that depend on anything but the game and the input.

mod difference;

use thornwood_core::ecs::GameRng;
use thornwood_core::input::{Input, InputEvent};
use thornwood_core::rand::seq::IndexedRandom;
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_core::{Error, Name, Result};

use crate::saves::StoredGame;
use crate::{Game, Runner, Snapshot};

/// How many ticks a wrong guess may run for.
const LONGEST_DETOUR: usize = 4;
const MOST_INPUTS_KEPT: usize = 64;

/// Makes up the inputs that netplay might wrongly predict.
pub(crate) struct Mispredictor {
    actions: Vec<Name>,
    /// Real inputs, which reach what no random press would.
    seen: Vec<Input>,
    rng: GameRng,
}

impl Mispredictor {
    fn guess(&mut self) -> Input {
        let mut guess = self.seen.choose(&mut self.rng).cloned().unwrap_or_default();
        if let Some(&action) = self.actions.choose(&mut self.rng).filter(|action| !guess.held.contains(action)) {
            guess.held.push(action);
            guess.events.push(InputEvent::Pressed(action));
        }
        guess
    }

    fn note(&mut self, input: &Input) {
        if !self.seen.contains(input) {
            self.seen.drain(..(self.seen.len() + 1).saturating_sub(MOST_INPUTS_KEPT));
            self.seen.push(input.clone());
        }
    }
}

impl Runner {
    /// From now on, runs each tick again after a wrong guess and a rollback, and once more after a save and a load.
    ///
    /// The first step that comes out differently fails, naming the tick, entity, component and field.
    pub fn check_determinism(&mut self) {
        let actions = self.controls.bindings.iter().map(|(action, _)| action).collect();
        self.game.mispredictor = Some(Mispredictor { actions, seen: Vec::new(), rng: GameRng::seed_from_u64(0) });
    }
}

impl Game {
    /// The first thing that differs between two snapshots, in words.
    pub fn difference(&self, a: &Snapshot, b: &Snapshot) -> Result<Option<String>> {
        Ok(difference::between(&self.store(a)?, &self.store(b)?))
    }

    /// After a first difference the check ends, since every later tick would repeat it.
    pub(crate) fn tick_and_check(&mut self, input: &Input, mut guesses: Mispredictor) -> Result<()> {
        guesses.note(input);
        let before = self.snapshot()?;
        let saved = self.store(&before)?;
        let ticked = self.tick(input);
        // The real states stand aside, so that they keep their caches and views, as in a game that never stops.
        let straight = self.store_now()?;
        let (layers, cues, requests) =
            (std::mem::take(&mut self.layers), std::mem::take(&mut self.cues), std::mem::take(&mut self.requests));
        let (values, flags) = (self.snapshot()?, (self.stack_changes, self.keeps_assets, self.is_unseen));
        let checked = self.run_again(input, &before, saved, &straight, &mut guesses);
        self.restore_rules(&values);
        (self.layers, self.cues, self.requests) = (layers, cues, requests);
        (self.stack_changes, self.keeps_assets, self.is_unseen) = flags;
        if !self.keeps_assets {
            self.free_assets();
        }
        self.mispredictor = checked.is_ok().then_some(guesses);
        checked.and(ticked)
    }

    fn run_again(
        &mut self,
        input: &Input,
        before: &Snapshot,
        saved: StoredGame,
        straight: &StoredGame,
        guesses: &mut Mispredictor,
    ) -> Result<()> {
        self.keep_assets();
        self.restore_rules(before);
        for _ in 0..guesses.rng.random_range(1..=LONGEST_DETOUR) {
            // Wrong input may well make an error.
            _ = self.tick_again(&guesses.guess());
        }
        let loaded = self.revive(saved).map_err(|error| error.context("a save made now would not load"))?;
        let trials = [
            (
                before,
                "a rollback",
                "rules may read only `Cx`: no statics, clocks or hash order, and nothing from `scratch`",
            ),
            (&loaded, "a save and a load", "a field that serde skips or changes must not affect the rules"),
        ];
        for (start, how, help) in trials {
            self.restore_rules(start);
            _ = self.tick_again(input);
            if let Some(difference) = difference::between(straight, &self.store_now()?) {
                return Err(Error::new(format!("tick {} differs after {how}: {difference}", before.ticks)).help(help));
            }
        }
        Ok(())
    }

    fn store_now(&mut self) -> Result<StoredGame> {
        let snapshot = self.snapshot()?;
        self.store(&snapshot)
    }
}
