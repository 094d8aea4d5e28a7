//! Runs, undoes and confirms the ticks of a match.

use std::collections::VecDeque;

use ggrs::{GgrsRequest, InputStatus};
use thornwood_core::input::Input;
use thornwood_core::{Error, Name, Result};
use thornwood_stack::{Errands, Game, Snapshot};

use crate::buttons::Buttons;
use crate::session::{CHECK_EVERY, Config};
use crate::sounds::Sounds;

/// A tick that may yet be undone, with all that must wait until it cannot.
struct Guess {
    before: Snapshot,
    /// `None` if the game had already ended.
    input: Option<Input>,
    errands: Errands,
    result: Result<()>,
    ends_game: bool,
}

pub(crate) struct Timeline {
    pub actions: Vec<Name>,
    limit: u64,
    /// How many frames are final. The guesses follow them.
    settled: i32,
    guesses: VecDeque<Guess>,
    spare: Vec<Snapshot>,
    /// How many frames the player has seen.
    seen: i32,
    pub sounds: Sounds,
    /// Whether a final tick has ended the game.
    pub has_ended: bool,
    pub rollbacks: u64,
}

impl Timeline {
    pub fn new(actions: Vec<Name>, limit: u64) -> Self {
        let (guesses, spare, sounds) = Default::default();
        Self { actions, limit, settled: 0, guesses, spare, seen: 0, sounds, has_ended: false, rollbacks: 0 }
    }

    /// The next frame to run.
    pub fn frame(&self) -> i32 {
        self.settled + self.guesses.len() as i32
    }

    pub fn obey(&mut self, request: GgrsRequest<Config>, game: &mut Game) -> Result<()> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let checksum = (frame % CHECK_EVERY == 0).then(|| game.checksum()).transpose()?;
                cell.save(frame, Some(()), checksum.map(u128::from));
                Ok(())
            }
            GgrsRequest::LoadGameState { frame, .. } => self.roll_back(frame, game),
            GgrsRequest::AdvanceFrame { inputs } => self.advance(&inputs, game),
        }
    }

    fn roll_back(&mut self, frame: i32, game: &mut Game) -> Result<()> {
        let index = usize::try_from(frame - self.settled).ok().filter(|index| *index < self.guesses.len());
        let index = index.ok_or_else(|| Error::new("the players disagree about when one of them left"))?;
        game.roll_back(&self.guesses[index].before)?;
        self.spare.extend(self.guesses.drain(index..).map(|guess| guess.before));
        self.sounds.roll_back(frame);
        self.rollbacks += 1;
        Ok(())
    }

    fn advance(&mut self, inputs: &[(Buttons, InputStatus)], game: &mut Game) -> Result<()> {
        let before = match self.spare.pop() {
            Some(mut spare) => game.snapshot_into(&mut spare).map(|()| spare)?,
            None => game.snapshot()?,
        };
        let seat = |&(buttons, status): &(Buttons, InputStatus)| {
            (status != InputStatus::Disconnected).then(|| buttons.to_input(&self.actions))
        };
        // Frames go on after the end, since the others may still need our input to get there.
        let has_ended = |game: &Game| game.is_over() || game.ticks() >= self.limit;
        let input = (!has_ended(game)).then(|| Input::of_seats(inputs.iter().map(seat).collect()));
        let frame = self.frame();
        game.keep_assets();
        let result = match &input {
            Some(input) if frame < self.seen => game.tick_again(input),
            Some(input) => game.tick(input),
            None => Ok(()),
        };
        self.seen = self.seen.max(frame + 1);
        self.sounds.take(frame, game.cues());
        self.guesses.push_back(Guess {
            before,
            input,
            errands: game.take_errands(),
            result,
            ends_game: has_ended(game),
        });
        Ok(())
    }

    /// Makes every frame up to `confirmed` final, and returns the first error that one of them had.
    pub fn settle(&mut self, confirmed: i32, game: &mut Game, settled: &mut Vec<Input>) -> Result<()> {
        let mut result = Ok(());
        while let Some(mut guess) = self.guesses.pop_front_if(|_| self.settled <= confirmed) {
            self.settled += 1;
            self.has_ended |= guess.ends_game;
            settled.extend(guess.input);
            result = result.and(guess.result);
            if guess.errands.drop_loads() {
                result = result.and(Err(Error::new("a save cannot be loaded during a match")));
            }
            game.give_errands(guess.errands);
            self.spare.push(guess.before);
        }
        if self.guesses.iter().all(|guess| game.has_states_of(&guess.before)) {
            game.free_assets();
        }
        result
    }

    /// Takes back all that is not final.
    pub fn drop_guesses(&mut self, game: &mut Game) -> Result<()> {
        if self.guesses.is_empty() { Ok(()) } else { self.roll_back(self.settled, game) }
    }
}
