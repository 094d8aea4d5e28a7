//! The rules of a story: running the script up to the next thing that the player must answer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_core::assets::Handle;
use thornwood_core::ecs::{Cx, View};
use thornwood_core::rand::RngExt;
use thornwood_core::{Error, Name, Result};
use thornwood_ink::{self as ink, Line, Point, Step};
use thornwood_stack::{Next, Order, Popped};

use crate::backlog::{Backlog, Said};
use crate::externals::{SharedValues, from_ron};
use crate::script::{Script, place_in};
use crate::stage::Stage;
use crate::words::written_start;

/// How many commands one tick runs. A script that loops over commands then hogs no frame.
const MOST_STEPS: usize = 200;
/// How many lines of a full page are kept.
const LONGEST_PAGE: usize = 40;
/// The Ink variable that takes what a pushed state, or the state below, answers.
const RESULT: &str = "result";
/// The tag of a choice that is not offered, and is taken when the timer runs out.
const TIMEOUT: &str = "timeout";

/// What outlives a story state: each script's variables and visit counts, and how many lines have been said.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stories {
    states: BTreeMap<Name, ink::State>,
    said: usize,
}

impl Stories {
    /// How many lines have been said. With the [`Backlog`], this gives the lines themselves.
    pub fn said(&self) -> usize {
        self.said
    }

    /// The script's state as the last story left it, or a fresh one.
    pub(crate) fn state_of(cx: &mut Cx, handle: Handle<Script>) -> Result<ink::State> {
        let (script, known) = (cx.assets.get(handle)?, cx.shared.get::<Self>()?.states.get(&handle.name()).cloned());
        let mut state = known.unwrap_or_else(|| script.story.start(cx.rng.random()));
        script.story.resume(&mut state);
        Ok(state)
    }

    pub(crate) fn keep(cx: &Cx, handle: Handle<Script>, state: ink::State) -> Result<()> {
        cx.shared.get_mut::<Self>()?.states.insert(handle.name(), state);
        Ok(())
    }
}

/// What a story is waiting for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Waiting {
    /// Nothing: it runs on in the next tick.
    Nothing,
    /// The player, to read the line.
    Line,
    /// The player, to choose.
    Choice,
    /// So many more ticks.
    Pause(u32),
    /// The player, to type a name for this Ink variable.
    Name(String),
    /// The state that it pushed, to pop.
    Above,
    /// The state below, to carry out this order.
    Below(Order),
    /// It has ended, and waits for the player to stop pressing on.
    Closing,
}

/// The time allowed for the next choice, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub left: u32,
    pub whole: u32,
}

/// A story under way: the local value `Option<Play>` of its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    /// The script.
    pub script: Handle<Script>,
    /// The version of the script that `ink` fits.
    pub(crate) version: u64,
    /// Where the script stands.
    pub ink: ink::State,
    /// What stands behind the words.
    pub stage: Stage,
    /// What it waits for.
    pub waiting: Waiting,
    /// The lines on the screen: one in a box, or those of a page.
    pub shown: Vec<Said>,
    /// Goes up with each line, so that the view knows when to start typing.
    pub(crate) beat: u64,
    /// Each speaker's last expression.
    pub(crate) moods: BTreeMap<Name, Name>,
    pub(crate) timer: Option<Timer>,
    /// The recording for the next line.
    pub(crate) voice: Option<Name>,
}

impl Play {
    /// Starts at `knot`, or else goes on from where the script last stopped.
    pub(crate) fn start(cx: &mut Cx, handle: Handle<Script>, knot: Option<&str>) -> Result<Self> {
        let (script, mut ink) = (cx.assets.get(handle)?, Stories::state_of(cx, handle)?);
        knot.into_iter().try_for_each(|knot| script.story.jump(&mut ink, knot, &[]))?;
        let (stage, waiting) = (Stage::default(), Waiting::Nothing);
        Ok(Self {
            script: handle,
            version: script.version,
            ink,
            stage,
            waiting,
            shown: Vec::new(),
            beat: 0,
            moods: BTreeMap::new(),
            timer: None,
            voice: None,
        })
    }

    /// Runs part of a story's view, and reports any error.
    pub(crate) fn viewed<T>(view: &View, work: impl FnOnce(&Self) -> Result<T>) -> Option<T> {
        let result = view.locals.get::<Option<Self>>().and_then(|play| play.as_ref().map(work).transpose());
        result.map_err(|error| view.assets.report(error)).ok().flatten()
    }

    /// The choices that the player sees, each with its number in the script.
    pub fn offers(&self) -> impl Iterator<Item = (usize, &Line)> {
        let is_timed = self.timer.is_some();
        self.ink.choices().enumerate().filter(move |(_, choice)| !(is_timed && is_timeout(choice)))
    }

    /// Fits the story to its script, if that has been edited since. Returns whether it had.
    pub(crate) fn follow_edits(&mut self, script: &Script) -> bool {
        if std::mem::replace(&mut self.version, script.version) == script.version {
            return false;
        }
        let resumed = script.story.resume(&mut self.ink);
        let lost_its_line = !matches!(resumed.point, Point::Same | Point::Moved);
        if lost_its_line {
            let place =
                resumed.position.map_or("the start".into(), |position| place_in(script.name, &position).to_string());
            log::warn!("the line that the story stood at was edited, so it goes on from {place}");
        }
        match self.waiting {
            Waiting::Line if lost_its_line => _ = self.shown.pop(),
            Waiting::Choice => {}
            _ => return true,
        }
        self.waiting = Waiting::Nothing;
        true
    }

    /// Runs on until there is something to wait for.
    pub(crate) fn run(&mut self, cx: &mut Cx, script: &Script) -> Result<Next> {
        for _ in 0..MOST_STEPS {
            if self.waiting != Waiting::Nothing {
                break;
            }
            let step = script.story.advance(&mut self.ink, &mut SharedValues(cx.shared));
            match step.map_err(|error| script.explain(error))? {
                Step::Choices => self.waiting = Waiting::Choice,
                Step::End => self.waiting = Waiting::Closing,
                Step::Line(line) => {
                    let next = self.perform(cx, script, line)?;
                    if !next.is_stay() {
                        return Ok(next);
                    }
                }
            }
        }
        Ok(Next::stay())
    }

    pub(crate) fn choose(&mut self, cx: &mut Cx, script: &Script, index: usize) -> Result<()> {
        let Some(choice) = self.ink.choices().nth(index).cloned() else { return Ok(()) };
        script.story.choose(&mut self.ink, index)?;
        (self.waiting, self.timer) = (Waiting::Nothing, None);
        if is_timeout(&choice) {
            Ok(())
        } else {
            record(cx, Said { script: self.script.name(), line: choice, chosen: true, ..Said::default() })
        }
    }

    /// Counts down the timer of a choice, and chooses when it runs out.
    pub(crate) fn count_down(&mut self, cx: &mut Cx, script: &Script) -> Result<()> {
        let Some(timer) = &mut self.timer else { return Ok(()) };
        timer.left = timer.left.saturating_sub(1);
        if timer.left > 0 {
            return Ok(());
        }
        let last = self.ink.choices().count().saturating_sub(1);
        let index = self.ink.choices().position(is_timeout).unwrap_or(last);
        self.choose(cx, script, index)
    }

    /// Takes in what became of the script while another state was on top.
    pub(crate) fn catch_up(&mut self, cx: &mut Cx, script: &Script) -> Result<()> {
        self.follow_edits(script);
        let latest = Stories::state_of(cx, self.script)?;
        Ok(script.story.catch_up(&mut self.ink, &latest)?)
    }

    /// Goes on, with the answer in the variable `result` if the script has one.
    pub(crate) fn take_answer(&mut self, script: &Script, answer: &Popped) -> Result<()> {
        self.waiting = Waiting::Nothing;
        if script.story.variables().any(|name| name == RESULT) {
            script.story.set_variable(&mut self.ink, RESULT, from_ron(answer.ron().unwrap_or("\"\"")))?;
        }
        Ok(())
    }

    fn perform(&mut self, cx: &mut Cx, script: &Script, line: Line) -> Result<Next> {
        let id = line.id.clone();
        let placed = |error: Error| script.place(error, id.as_ref());
        // A faulty tag must not cost the player the line.
        let tagged = line.tags.iter().try_for_each(|tag| self.tag(cx, script, tag));
        let next = if written_start(&line.text).starts_with('@') {
            self.command(cx, script, &line.text)
        } else if line.text.trim().is_empty() {
            Ok(Next::stay())
        } else {
            self.say(cx, script, line).map(|()| Next::stay())
        };
        tagged.unwrap_or_else(|error| cx.assets.report(placed(error)));
        next.map_err(placed)
    }

    fn say(&mut self, cx: &mut Cx, script: &Script, line: Line) -> Result<()> {
        let attribution = script.cast.attribution(written_start(&line.text));
        let speaker = attribution.map(|attribution| attribution.speaker);
        let expression = attribution
            .and_then(|it| Some(script.cast.speakers.get(&it.speaker)?.expression(it.expression?)))
            .transpose();
        if let Some((who, expression)) = speaker.zip(expression.clone().unwrap_or(None)) {
            self.moods.insert(who, expression);
            self.stage.dress(&script.cast, who, expression);
        }
        let variable = speaker.and_then(|who| script.cast.speakers.get(&who)?.variable.as_ref());
        let alias = variable.map(|variable| script.story.variable(&self.ink, variable)).transpose();
        let said = Said {
            script: self.script.name(),
            line,
            speaker,
            alias: if let Ok(Some(ink::Value::Text(alias))) = &alias { Some(alias.clone()) } else { None },
            expression: speaker.and_then(|who| self.moods.get(&who).copied()),
            voice: self.voice.take(),
            chosen: false,
        };
        match said.voice {
            Some(voice) => cx.play_voice(voice),
            None => cx.stop_voice(),
        }
        let kept = if self.stage.full_page { LONGEST_PAGE - 1 } else { 0 };
        self.shown.drain(..self.shown.len().saturating_sub(kept));
        self.shown.push(said.clone());
        (self.waiting, self.beat) = (Waiting::Line, self.beat.wrapping_add(1));
        record(cx, said).and(expression).and(alias.map(drop).map_err(Error::from))
    }
}

fn is_timeout(choice: &Line) -> bool {
    choice.tags.iter().any(|tag| written_start(tag).eq_ignore_ascii_case(TIMEOUT))
}

fn record(cx: &Cx, said: Said) -> Result<()> {
    let mut stories = cx.shared.get_mut::<Stories>()?;
    cx.kept.get_mut::<Backlog>()?.write(stories.said, said);
    stories.said = stories.said.saturating_add(1);
    Ok(())
}
