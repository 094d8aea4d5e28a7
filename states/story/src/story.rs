use serde::{Deserialize, Serialize};
use thornwood_components::ui::DrawWidgets;
use thornwood_core::assets::Handle;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Scratch, Senses, View};
use thornwood_core::input::{Controls, Intent};
use thornwood_core::{Error, Result};
use thornwood_stack::playtest::{Checker, Scout};
use thornwood_stack::{Next, Popped, Restored, RewindExt, SaveExt, State, StatesExt};

use crate::play::{Play, Stories, Waiting};
use crate::playtest;
use crate::prompts::{self, key};
use crate::reader::{Reader, Recalled};
use crate::script::Script;

/// What the rewind marks of a story are called.
const MARK: &str = "story";

/// Plays a script, and pops when it ends. What it is doing is the local value `Option<Play>`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    script: Handle<Script>,
    #[serde(default)]
    knot: Option<String>,
    #[serde(default)]
    overlay: bool,
    #[serde(default)]
    then: Option<String>,
}

impl Story {
    /// Plays `script` from its top or, if it has been played before in this game, from where it stopped.
    pub fn new(script: impl Into<Handle<Script>>) -> Self {
        Self { script: script.into(), knot: None, overlay: false, then: None }
    }

    /// Starts at a knot, or at `knot.stitch`.
    pub fn at(self, knot: &str) -> Self {
        Self { knot: Some(knot.to_owned()), ..self }
    }

    /// Plays over the state below, which shows through.
    pub fn overlay(self) -> Self {
        Self { overlay: true, ..self }
    }

    /// At its end, resets to the state registered as `state` rather than popping.
    pub fn then(self, state: &str) -> Self {
        Self { then: Some(state.to_owned()), ..self }
    }

    /// Takes the player's answer to whatever the story waits for.
    fn answer(&self, cx: &mut Cx, play: &mut Play, script: &Script) -> Result<Next> {
        let goes_on = cx.input.activated(key::ADVANCE);
        match &mut play.waiting {
            Waiting::Line if !goes_on => {}
            Waiting::Pause(left @ 1..) if !goes_on => *left -= 1,
            // Still being on top means that the other state could not be entered.
            Waiting::Line | Waiting::Pause(_) | Waiting::Above => play.waiting = Waiting::Nothing,
            Waiting::Choice => match prompts::chosen(cx) {
                Some(index) => play.choose(cx, script, index)?,
                None => play.count_down(cx, script)?,
            },
            Waiting::Name(variable) => {
                if let Some(name) = prompts::typed_name(cx) {
                    let named = script.story.set_variable(&mut play.ink, variable, name);
                    play.waiting = Waiting::Nothing;
                    named?;
                }
            }
            Waiting::Below(order) => return Ok(Next::order(order.for_this_tick())),
            Waiting::Closing => {
                return Ok(self
                    .then
                    .as_ref()
                    .map_or(Next::pop(), |state| Next::reset_named(state, "()"))
                    .when(goes_on));
            }
            Waiting::Nothing => {}
        }
        Ok(Next::stay())
    }

    /// Runs the script on, if it is not waiting, and shows what it then waits for.
    fn run(&self, cx: &mut Cx, play: &mut Play, script: &Script) -> Result<Next> {
        if play.waiting != Waiting::Nothing {
            return Ok(Next::stay());
        }
        let next = play.run(cx, script);
        prompts::show(cx, play, script, !self.overlay)?;
        if !self.overlay && matches!(play.waiting, Waiting::Line | Waiting::Choice | Waiting::Name(_)) {
            cx.mark(MARK);
        }
        next
    }

    /// What the player asks for that is not about the script: menus, saves and rewinding.
    fn aside(&self, cx: &mut Cx, play: &Play) -> Result<Next> {
        let input = cx.input;
        // The reader passes these keys on unless they are typing a name.
        if input.activated(key::QUICK_SAVE) || input.activated(key::QUICK_LOAD) {
            cx.quick_keys("");
        }
        let wanted = prompts::MENUS.into_iter().find(|(key, state)| input.activated(key) && cx.has_state(state));
        if let Some((_, state)) = wanted {
            return Ok(Next::push_named(state, "()"));
        }
        // Between two marks, going back means the last one.
        let back = usize::from(matches!(play.waiting, Waiting::Line | Waiting::Choice | Waiting::Name(_)));
        let marks = cx.marks()?;
        let is_ours =
            |mark: Option<&thornwood_stack::Mark>| !self.overlay && mark.is_some_and(|mark| mark.label() == MARK);
        let rewind = Next::rewind(back).when(input.activated(key::BACK) && is_ours(marks.back().nth(back)));
        Ok(rewind.or(Next::forward(1).when(input.activated(key::FORWARD) && is_ours(marks.ahead().next()))))
    }

    fn with_play<T>(&self, cx: &mut Cx, work: impl FnOnce(&mut Cx, &mut Play, &Script) -> Result<T>) -> Result<T> {
        let (script, mut play) = (cx.assets.get(self.script)?, cx.locals.get_mut::<Option<Play>>()?);
        work(cx, play.as_mut().ok_or_else(|| Error::new("the story has not begun"))?, &script)
    }

    /// Lets other states see the script's variables as they now are.
    fn share(&self, cx: &mut Cx) -> Result<()> {
        self.with_play(cx, |cx, play, _| Stories::keep(cx, self.script, play.ink.clone()))
    }
}

impl State for Story {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        *cx.locals.get_mut()? = Some(Play::start(cx, self.script, self.knot.as_deref())?);
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        self.with_play(cx, |cx, play, script| {
            play.follow_edits(script);
            let mut next = self.aside(cx, play)?;
            if next.is_stay() {
                next = self.answer(cx, play, script)?;
            }
            if next.is_stay() { self.run(cx, play, script) } else { Ok(next) }
        })
    }

    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        self.share(cx)
    }

    fn resume(&mut self, cx: &mut Cx, popped: Popped) -> Result<()> {
        self.with_play(cx, |cx, play, script| {
            play.catch_up(cx, script)?;
            if play.waiting == Waiting::Above { play.take_answer(script, &popped) } else { Ok(()) }
        })
    }

    fn answered(&mut self, cx: &mut Cx, answer: Popped) -> Result<()> {
        self.with_play(cx, |_, play, script| play.take_answer(script, &answer))
    }

    fn restored(&mut self, cx: &mut Cx, _: Restored) -> Result<()> {
        cx.events.send(Recalled);
        Ok(())
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        cx.stop_voice();
        self.share(cx)
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        let mut reader = std::mem::take(senses.memory.get::<Reader>());
        Play::viewed(view, |play| reader.sense(view, senses, play));
        *senses.memory.get() = reader;
    }

    fn react(&self, view: &View, memory: &mut Scratch) {
        Play::viewed(view, |play| {
            memory.get::<Reader>().react(view, play);
            Ok(())
        });
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let mut reader = std::mem::take(canvas.memory.get::<Reader>());
        Play::viewed(view, |play| reader.draw(view, canvas, play));
        if !reader.is_hidden() {
            canvas.draw_widgets(view);
        }
        *canvas.memory.get() = reader;
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        let play = view.locals.get::<Option<Play>>()?;
        match play.as_ref().map(|play| (&play.waiting, play.offers().count())) {
            // A different choice at each visit, so that a loop in the script cannot hold it for ever.
            Some((Waiting::Choice, count @ 1..)) => {
                let pick = thornwood_core::ecs::checksum(&view.tick)? as usize % count;
                let index = play.iter().flat_map(Play::offers).nth(pick).map_or(0, |(index, _)| index);
                controls.intend(Intent::activate(key::choice(index).as_str()));
            }
            Some((Waiting::Name(_), _)) => controls.intend(Intent::activate(key::NAME_DONE)),
            _ => controls.intend(Intent::activate(key::ADVANCE)),
        }
        Ok(())
    }

    fn scout(&self, view: &View, scout: &mut Scout) -> Result<()> {
        playtest::scout(view, scout)
    }

    fn check(&self, checker: &mut Checker) {
        playtest::check_story(checker, self.script, self.knot.as_deref(), self.overlay);
        self.then.iter().for_each(|state| checker.follow(Next::reset_named(state, "()"), None));
    }

    fn is_overlay(&self) -> bool {
        self.overlay
    }
}
