//! How a state plays for `explore`: where the game forks, and what a player would have seen on the way.

use thornwood_core::assets::{AnyHandle, handles_of};
use thornwood_core::input::Controls;
use thornwood_core::{Error, Name, Result};

use super::Trial;
use crate::{Game, Runner};

/// One way on from a fork.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// Tells it from every other way in the game, and is the same whenever it is on offer.
    pub key: String,
    /// What a report calls it.
    pub label: String,
}

/// How a state that was saved under older data stands in today's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It goes on from somewhere near. The text says where.
    Moved(String),
    /// It cannot go on. The text says why.
    Broken(String),
}

/// What the explorer has told the states to do. It goes with a snapshot.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    /// Which way to take at the fork that the game stands at.
    pub pick: Option<usize>,
    /// Whether states should offer their [`Trial`].
    pub wants_trial: bool,
    /// The key of the way that each state has adopted, by the state's serial number.
    adopted: Vec<(u64, String)>,
}

/// What the top state made of one tick.
#[derive(Default)]
pub struct Sighting {
    /// The ways on, if the game stands at a fork. It must then not tick.
    pub fork: Vec<Way>,
    /// Whether those are ways to play, which may fail, rather than a player's choices.
    pub is_contest: bool,
    /// A hash of each value that may matter at the fork.
    pub circumstances: Vec<u64>,
    /// The lines and choices on the screen, each by its script and id.
    pub passages: Vec<(Name, String)>,
    /// What has happened that may matter later, such as "bram fell".
    pub outcomes: Vec<String>,
    /// Why the state cannot play on, if it has given up.
    pub excuse: Option<String>,
    /// Whether the state's `sense` is to run before the tick, as it does for a player.
    pub uses_view: bool,
    /// Whether the state's `autoplay` was asked, and did nothing.
    pub is_idle: bool,
    /// A contest to run many times, if one was wanted.
    pub trial: Option<Trial>,
    /// How the state stands, if it was saved under other data and is not where it was.
    pub fit: Option<Fit>,
}

/// What [`State::scout`](crate::State::scout) plays with.
pub struct Scout<'a> {
    /// What the player would be working.
    pub controls: &'a mut Controls,
    /// What the state tells the explorer.
    pub sighting: &'a mut Sighting,
    bot: &'a mut Bot,
    serial: u64,
}

impl Scout<'_> {
    /// Says that the game forks here. Gives the place in `ways` of the one to take, or nothing yet: the state is then
    /// asked again, once for each way that is tried.
    pub fn choose(&mut self, ways: Vec<Way>) -> Option<usize> {
        let pick = self.bot.pick.take().filter(|&pick| pick < ways.len());
        if pick.is_none() {
            self.sighting.fork = ways;
        }
        pick
    }

    /// As [`Scout::choose`], among ways to play this whole state. Gives the same way's key in every later tick.
    pub fn adopt(&mut self, ways: impl FnOnce() -> Vec<Way>) -> Option<String> {
        if let Some((_, key)) = self.bot.adopted.iter().find(|(serial, _)| *serial == self.serial) {
            return Some(key.clone());
        }
        let ways = ways();
        self.sighting.is_contest = true;
        let key = ways[self.choose(ways.clone())?].key.clone();
        self.bot.adopted.push((self.serial, key.clone()));
        Some(key)
    }

    /// Says that the [`Passage`](super::Passage) with this id is on the screen.
    pub fn saw(&mut self, script: Name, id: &str) {
        self.sighting.passages.push((script, id.to_owned()));
    }

    /// Whether to fill in [`Sighting::trial`].
    pub fn wants_trial(&self) -> bool {
        self.bot.wants_trial
    }
}

impl Runner {
    /// Lets the top state work the controls for the explorer, and say what it sees. [`Runner::follow`] then ticks.
    pub fn scout(&mut self, bot: &mut Bot, sighting: &mut Sighting) -> Result<()> {
        let top = self.game.layers.last().ok_or_else(|| Error::new("the game is over"))?;
        let mut scout = Scout { controls: &mut self.controls, sighting, bot, serial: top.lease.serial };
        let played = top.state.scout(&self.game.view_of(top, 1.0), &mut scout);
        sighting.is_idle = sighting.uses_view && self.controls.is_quiet();
        played
    }

    /// Runs the tick that a sighting was made for. Nothing is saved or loaded, and nothing is heard.
    pub fn follow(&mut self, sighting: &Sighting) -> Result<()> {
        self.controls.drain_into(&mut self.input);
        self.input.pointer.world = self.game.to_world(self.input.pointer.screen);
        if sighting.uses_view {
            self.sense()?;
        }
        let ticked = self.run_input();
        self.game.take_errands();
        ticked
    }

    /// How each state of a game that has just been loaded stands, if it is not where it was.
    pub fn fits(&self) -> Result<Vec<Fit>> {
        let mut fits = Vec::new();
        for layer in &self.game.layers {
            let (controls, sighting) = (&mut Controls::new(self.controls.bindings.clone()), &mut Sighting::default());
            let mut scout = Scout { controls, sighting, bot: &mut Bot::default(), serial: 0 };
            layer.state.scout(&self.game.view_of(layer, 1.0), &mut scout)?;
            fits.extend(sighting.fit.take());
        }
        Ok(fits)
    }
}

impl Game {
    /// Stops making rewind marks, for a bot that has snapshots of its own.
    pub fn skip_marks(&mut self) {
        self.skips_marks = true;
    }

    /// Every asset that the game's saved data names, but for its rewind marks.
    pub fn handles(&mut self) -> Result<Vec<AnyHandle>> {
        handles_of(&self.snapshot()?)
    }

    /// Whether the game is over, or has come back to the state registered as `title`.
    pub fn has_ended(&self) -> bool {
        match &self.layers[..] {
            [] => true,
            [only] => only.lease.holder == "title" && self.first_title.is_some_and(|first| first < only.lease.serial),
            _ => false,
        }
    }
}
