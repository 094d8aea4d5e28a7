//! The view of a story: the typewriter, auto-advance and skipping. All that it tells the rules is "go on".

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use thornwood_components::ui::{SenseWidgets, Theme};
use thornwood_core::draw::{Canvas, Lens};
use thornwood_core::ecs::{Senses, View};
use thornwood_core::input::{DeviceEvent, Intent};
use thornwood_core::{Name, Result};
use thornwood_ink::Id;
use thornwood_stack::ViewStorage;

use crate::play::{Play, Waiting};
use crate::prompts::key;
use crate::scenery::Scenery;
use crate::stage::Jolt;
use crate::textbox::Textbox;

/// A player who has not pressed on for this many seconds has stopped, and their next press is meant.
const QUIET: f32 = 0.35;
/// Auto-advance waits this long for each letter, on top of the player's delay.
const READING_SECONDS: f32 = 0.02;

/// The actions that stand for one of the story's intents.
const SHORTCUTS: [(&str, &str); 13] = [
    ("scroll_up", key::BACK),
    ("rewind", key::BACK),
    ("scroll_down", key::FORWARD),
    ("forward", key::FORWARD),
    ("backlog", key::BACKLOG),
    ("skip_toggle", key::SKIP),
    ("auto", key::AUTO),
    ("hide", key::HIDE),
    ("cancel", key::MENU),
    ("pause", key::MENU),
    ("right_click", key::MENU),
    ("quick_save", key::QUICK_SAVE),
    ("quick_load", key::QUICK_LOAD),
];

/// What this player has ever read and seen, in any play-through. It is a value of the profile.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    /// The ids of lines.
    pub lines: BTreeSet<Id>,
    /// The names of backgrounds.
    pub pictures: BTreeSet<Name>,
}

/// The game was loaded or rewound, so the line shows at once.
pub(crate) struct Recalled;

#[derive(Default)]
pub(crate) struct Reader {
    scenery: Scenery,
    /// The line that the typewriter is on.
    beat: Option<u64>,
    page: usize,
    /// How many clusters of the line show.
    typed: f32,
    /// Seconds since the page was whole.
    waited: f32,
    /// Seconds for which the player may still be pressing on blindly.
    hasty: f32,
    auto: bool,
    skip: bool,
    /// Whether lines went by in the last tick, by the toggle or the held key.
    skipping: bool,
    hidden: bool,
}

impl Reader {
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn react(&mut self, view: &View, play: &Play) {
        if !view.events.read::<Recalled>().is_empty() {
            (self.beat, self.page, self.typed) = (Some(play.beat), 0, f32::MAX);
        } else if self.beat.replace(play.beat) != Some(play.beat) {
            (self.page, self.typed, self.waited) = (0, 0.0, 0.0);
        }
        if self.skipping || !view.events.read::<Recalled>().is_empty() {
            return self.scenery.cut_to(&play.stage);
        }
        self.scenery.follow(&play.stage, 0.0);
        view.events
            .read::<Jolt>()
            .iter()
            .filter(|_| !view.settings.reduced_motion)
            .for_each(|jolt| self.scenery.jolt(*jolt));
    }

    pub fn sense(&mut self, view: &View, senses: &mut Senses, play: &Play) -> Result<()> {
        let is_pressed = self.take_presses(view, senses, play);
        // Time spent idle belongs to what was on the screen then, not to an animation that begins now.
        let is_moving = self.scenery.follow(&play.stage, senses.elapsed.min(0.1));
        self.scenery.release_unused(view.assets);
        let is_read = self.note_seen(view, play, false)?;
        let wants_to_skip = (self.skip || senses.input.held("skip")) && !self.hidden;
        self.skipping = wants_to_skip
            && (is_read || view.settings.skip_unread)
            && !matches!(play.waiting, Waiting::Choice | Waiting::Name(_));
        self.skip &= self.skipping || play.waiting == Waiting::Choice && view.settings.skip_after_choices;

        let (goes_on, is_busy) = match play.waiting {
            Waiting::Line if self.skipping => (true, true),
            Waiting::Line => match Textbox::new(view, senses.painter, play)? {
                Some(textbox) => self.read(view, senses, &textbox, is_pressed),
                None => (true, true),
            },
            Waiting::Pause(_) => (is_pressed || self.skipping, true),
            Waiting::Closing => (self.hasty <= 0.0 || senses.input.direction() != glam::Vec2::ZERO, true),
            Waiting::Choice | Waiting::Name(_) => (false, play.timer.is_some() || self.hasty > 0.0),
            Waiting::Nothing | Waiting::Above | Waiting::Below(_) => (false, true),
        };
        if goes_on {
            self.note_seen(view, play, true)?;
            senses.input.intend(Intent::activate(key::ADVANCE));
        }
        if !(goes_on || is_busy || is_moving) && senses.input.intents.is_empty() {
            senses.idle();
        }
        Ok(())
    }

    /// Works the widgets and the shortcuts. Returns whether the player pressed on.
    fn take_presses(&mut self, view: &View, senses: &mut Senses, play: &Play) -> bool {
        let presses_on = |senses: &Senses| senses.input.pressed("confirm") || senses.input.pressed("click");
        let is_prompting = matches!(play.waiting, Waiting::Choice | Waiting::Name(_));
        let has_aimed = senses.input.direction() != glam::Vec2::ZERO
            || senses.devices.iter().any(|event| matches!(event, DeviceEvent::Moved(_)));
        let was_hasty = self.hasty > 0.0 && !(is_prompting && has_aimed);
        self.hasty = if was_hasty { self.hasty - senses.elapsed } else { 0.0 };
        if presses_on(senses) && (was_hasty || !is_prompting) {
            self.hasty = QUIET;
            if is_prompting {
                ["confirm", "click"].into_iter().for_each(|action| senses.swallow(action));
            }
        }
        if self.hidden {
            self.hidden = !(presses_on(senses)
                || ["hide", "cancel", "right_click"].iter().any(|action| senses.input.pressed(action)));
            return false;
        }
        let is_over_widget = senses.widgets(view);
        let is_typing = matches!(play.waiting, Waiting::Name(_)) && senses.input.typed().next().is_some();
        for (action, key) in SHORTCUTS {
            if senses.input.pressed(action) && !is_typing {
                senses.input.intend(Intent::activate(key));
            }
        }
        self.skip ^= senses.input.activated(key::SKIP);
        self.auto ^= senses.input.activated(key::AUTO);
        self.hidden = senses.input.activated(key::HIDE);
        let is_pressed = senses.input.pressed("confirm") || senses.input.pressed("click") && !is_over_widget;
        self.skip &= !is_pressed;
        is_pressed
    }

    /// Types the line out. Returns whether to go on to the next, and whether letters are still appearing.
    fn read(&mut self, view: &View, senses: &mut Senses, textbox: &Textbox, is_pressed: bool) -> (bool, bool) {
        self.page = self.page.min(textbox.pages.len().saturating_sub(1));
        let clusters = textbox.clusters_on(self.page);
        if self.typed < clusters.end as f32 {
            let speed = view.settings.letters_per_second().filter(|_| !is_pressed);
            self.typed = speed.map_or(clusters.end as f32, |speed| self.typed + speed * senses.elapsed.min(0.1));
            return (false, true);
        }
        let delay = view.settings.auto_delay + READING_SECONDS * clusters.len() as f32;
        let is_counting = self.auto && !self.hidden && !senses.is_speaking();
        self.waited =
            if is_counting && !senses.input.activated(key::AUTO) { self.waited + senses.elapsed } else { 0.0 };
        if !(is_pressed || is_counting && self.waited >= delay) {
            is_counting.then(|| senses.wake_in(delay - self.waited));
            return (false, false);
        }
        let is_last = self.page + 1 >= textbox.pages.len();
        if !is_last {
            (self.page, self.typed, self.waited) = (self.page + 1, clusters.end as f32, 0.0);
        }
        (is_last, true)
    }

    /// Notes the background as seen and, if it is `finished`, the line as read. Returns whether the line was read
    /// before.
    fn note_seen(&self, view: &View, play: &Play, finished: bool) -> Result<bool> {
        let profile = view.profile()?;
        let line = play.shown.last().filter(|_| play.waiting == Waiting::Line).map(|said| &said.line);
        let seen = profile.get::<Seen>()?;
        let is_read = line.is_none_or(|line| line.ids().all(|id| seen.lines.contains(id)));
        let picture = play.stage.background.map(|picture| picture.name()).filter(|name| !seen.pictures.contains(name));
        drop(seen);
        if picture.is_some() || finished && !is_read {
            profile.change(|seen: &mut Seen| {
                seen.pictures.extend(picture);
                seen.lines.extend(line.filter(|_| finished).into_iter().flat_map(|line| line.ids().cloned()));
            })?;
        }
        Ok(is_read)
    }

    pub fn draw(&mut self, view: &View, canvas: &mut Canvas, play: &Play) -> Result<()> {
        // A restore forgets this view, and a state that lies under another gets no tick in which to catch up.
        if self.beat.is_none() {
            self.scenery.cut_to(&play.stage);
            (self.beat, self.typed) = (Some(play.beat), f32::MAX);
        }
        let (tremor, lens) = (self.scenery.tremor(canvas.size()), Theme::lens(canvas.size()));
        let speaker = play.shown.last().filter(|_| play.waiting == Waiting::Line).and_then(|said| said.speaker);
        canvas.through(Lens { origin: tremor, zoom: 1.0 }, |canvas| {
            self.scenery.draw(canvas, speaker, view.settings.reduced_motion)
        });
        if self.hidden {
            return Ok(());
        }
        let (textbox, theme) = (Textbox::new(view, canvas.painter(), play)?, Theme::of(view));
        canvas.through(lens, |canvas| {
            if let Some(textbox) = textbox {
                let (last, is_reading) =
                    (textbox.pages.len().saturating_sub(1), play.waiting == Waiting::Line && !self.skipping);
                let (page, typed) =
                    if is_reading { (self.page.min(last), self.typed as usize) } else { (last, usize::MAX) };
                textbox.draw(canvas, page, typed, is_reading && typed >= textbox.clusters_on(page).end);
            }
            if let Some(timer) = play.timer.filter(|_| play.waiting == Waiting::Choice) {
                Textbox::draw_timer(canvas, &theme, timer.left as f32 / timer.whole.max(1) as f32);
            }
            if let Some(mode) = self.skipping.then_some("story-skipping").or(self.auto.then_some(key::AUTO)) {
                Textbox::draw_badge(canvas, &theme, &view.strings.get(mode));
            }
        });
        Ok(())
    }
}
