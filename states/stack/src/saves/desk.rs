//! Carries out errands between ticks, and tells the player how they went.

use glam::{Vec2, vec2};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::{Packed, unpack};
use thornwood_core::platform::Gpu;
use thornwood_core::strings::Strings;
use thornwood_core::text::TextStyle;
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Rect, Result};

use super::envelope::Envelope;
use super::slots::file_name;
use super::{Errand, Restored, SaveInfo, StoredGame};
use crate::{Game, Runner, Snapshot};

/// The longest side of a thumbnail, in pixels.
const THUMBNAIL_SIDE: u32 = 320;
/// How many seconds a notice is drawn for.
const NOTICE_SHOWING: f64 = 2.0;

/// How an errand went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What was asked for.
    pub errand: Errand,
    /// Whether it was done.
    pub result: Result<()>,
}

/// Draws the notice of an errand for two seconds, given how many have passed. A failure also shows as any error does.
pub type SaveNotice = fn(canvas: &mut Canvas, strings: &Strings, outcome: &Outcome, seconds: f32);

#[derive(Default)]
pub(crate) struct Desk {
    /// Whether errands wait for the end of the frame, when the window's GPU can draw a thumbnail.
    pub waits_for_window: bool,
    /// How many more rounds pass before the profile may be written again.
    profile_rest: u32,
    /// When the notice of the last outcome was first drawn.
    notice_began: Option<f64>,
}

impl Desk {
    pub fn shows_notice(&self, game: &Game, now: f64) -> bool {
        game.outside.outcome.borrow().is_some() && self.notice_began.is_none_or(|began| now - began < NOTICE_SHOWING)
    }

    pub fn draw_notice(&mut self, game: &Game, canvas: &mut Canvas, now: f64) {
        if let Some(outcome) = &*game.outside.outcome.borrow() {
            let seconds = now - *self.notice_began.get_or_insert(now);
            if seconds < NOTICE_SHOWING {
                (game.setup.saves.notice)(canvas, &game.strings, outcome, seconds as f32);
            }
        }
    }
}

impl Game {
    pub(crate) fn load_file(&mut self, file: &[u8]) -> Result<()> {
        SaveInfo::read(file, self.identity())?;
        let stored: StoredGame = unpack(&Envelope::SAVE.body(file)?)?;
        let covered_by = stored.covered_by;
        self.jump_to(&self.revive(stored)?, covered_by, Restored::Load)?;
        self.serve_requests().unwrap_or_else(|error| self.assets.report(error));
        Ok(())
    }
}

impl Runner {
    /// Saves the game now, as [`SaveExt::save`](crate::SaveExt::save) does after a tick.
    pub fn save(&mut self, slot: &str) -> Result<()> {
        let copy = self.game.snapshot()?;
        self.run_errand(Errand::Save(slot.to_owned()), Some((String::new(), copy)), None)
    }

    /// Loads a save now. If that fails, the game is untouched.
    pub fn load(&mut self, slot: &str) -> Result<()> {
        self.run_errand(Errand::Load(slot.to_owned()), None, None)
    }

    /// Does what the rules have asked for, and keeps the profile's file up to date.
    pub(crate) fn run_errands(&mut self, mut gpu: Option<&mut Gpu>) -> Result<()> {
        let errands = self.game.take_errands().0.into_iter();
        let done =
            errands.map(|(errand, copy)| self.run_errand(errand, copy, gpu.as_deref_mut())).fold(Ok(()), Result::and);
        // Skipping through a story changes the profile in every tick, and a write takes longer than a tick.
        self.desk.profile_rest = self.desk.profile_rest.saturating_sub(1);
        if self.desk.profile_rest > 0 || !self.game.profile().is_pending() {
            return done;
        }
        self.desk.profile_rest = TICKS_PER_SECOND;
        done.and(self.game.profile().flush())
    }

    fn run_errand(&mut self, errand: Errand, copy: Option<(String, Snapshot)>, gpu: Option<&mut Gpu>) -> Result<()> {
        let (verb, slot) = match &errand {
            Errand::Save(slot) => ("save", slot.clone()),
            Errand::Autosave => ("save", self.game.outside.slots.next_autosave()),
            Errand::Load(slot) | Errand::LoadPrevious(slot) => ("load", slot.clone()),
            Errand::Delete(slot) => ("delete", slot.clone()),
            Errand::Screenshot => ("save", format!("screenshot-{}.png", self.game.outside.slots.now())),
        };
        let result = match (copy, &errand) {
            (Some((label, copy)), _) => self.write_save(&slot, label, copy, gpu),
            (None, Errand::Screenshot) => self.write_screenshot(&slot, gpu),
            (None, Errand::Delete(_)) => self.game.outside.slots.delete(&slot),
            (None, _) => self.read_save(&slot, matches!(errand, Errand::LoadPrevious(_))),
        };
        let result = result.map_err(|error| error.context(format!("cannot {verb} `{slot}`")));
        self.game.outside.outcome.replace(Some(Outcome { errand, result: result.clone() }));
        self.desk.notice_began = None;
        result
    }

    fn write_save(&mut self, slot: &str, label: String, copy: Snapshot, gpu: Option<&mut Gpu>) -> Result<()> {
        let mut offscreen = self.offscreen.take();
        let thumbnail = gpu.or(offscreen.as_mut()).map(|gpu| self.thumbnail(&copy, gpu));
        self.offscreen = offscreen;
        // A save matters more than its picture.
        let thumbnail = thumbnail.and_then(|made| made.map_err(|error| log::warn!("no thumbnail: {error}")).ok());
        let file = self.seal(label, copy, &thumbnail.unwrap_or_default())?;
        self.game.outside.slots.write(slot, &file)
    }

    /// The bytes of a save of the game as it is, with no label and no thumbnail, for [`Runner::load_file`].
    pub fn save_file(&mut self) -> Result<Vec<u8>> {
        let copy = self.game.snapshot()?;
        self.seal(String::new(), copy, &[])
    }

    fn seal(&self, label: String, copy: Snapshot, thumbnail: &[u8]) -> Result<Vec<u8>> {
        let (game, slots) = (&self.game, &self.game.outside.slots);
        let info = SaveInfo {
            game: game.setup.saves.identity.clone(),
            label,
            time: slots.now(),
            ticks: game.outside.played as u64,
        };
        let stored = game.store_lasting(copy)?;
        let body = Packed::new(&stored)?;
        // A type can write what it cannot read, and that must not replace a good save.
        game.revive(stored).map_err(|error| error.context("it would not load again"))?;
        Envelope::SAVE.seal(&Packed::new(&info)?.0, thumbnail, &body.0)
    }

    /// Writes nothing if there is no GPU to draw with.
    fn write_screenshot(&mut self, file: &str, gpu: Option<&mut Gpu>) -> Result<()> {
        // Drawn afresh, so that it holds no notice.
        self.draw_complete(self.painter.viewport().window);
        let Some(gpu) = gpu.or(self.offscreen.as_mut()) else { return Ok(()) };
        self.game.storage().write(file, &gpu.capture(&mut self.painter)?.to_png()?)
    }

    fn read_save(&mut self, slot: &str, previous: bool) -> Result<()> {
        let (file, place) =
            (self.game.outside.slots.read(slot, previous)?, self.game.storage().place(&file_name(slot, previous)?));
        self.load_file(&file).map_err(|error| error.at(place))
    }

    /// Loads a save from the bytes of its file. If that fails, the game is untouched.
    pub fn load_file(&mut self, file: &[u8]) -> Result<()> {
        self.game.load_file(file)?;
        self.game.outside.played = SaveInfo::read(file, &self.game.setup.saves.identity)?.ticks as f64;
        self.recorder.note_load(file);
        self.mixer.iter_mut().for_each(|mixer| mixer.hush());
        Ok(())
    }

    /// A small PNG of `copy` without its transient states.
    fn thumbnail(&mut self, copy: &Snapshot, gpu: &mut Gpu) -> Result<Vec<u8>> {
        let count = copy.states.iter().rposition(|copy| !copy.state.is_transient()).map_or(0, |last| last + 1);
        let game = &mut self.game;
        let has_left = !game.layers.iter().map(|layer| layer.lease).take(count).eq(copy.leases().take(count));
        let present = has_left.then(|| (std::mem::take(&mut game.layers), game.snapshot()));
        if has_left {
            game.restore_rules(copy);
        }
        let window = self.painter.viewport().window;
        loop {
            game.draw_layers(&game.layers[..count], &mut self.painter.begin(&game.assets, window), 1.0);
            if !game.assets.finish_loading() {
                break;
            }
        }
        let picture = gpu.capture(&mut self.painter);
        if let Some((layers, values)) = present {
            game.restore_rules(&values?);
            game.layers = layers;
            game.renew_leases()?;
        }
        let area = self.painter.viewport().area;
        picture?.part(area.min.as_uvec2(), area.size().as_uvec2()).thumbnail(THUMBNAIL_SIDE).to_png()
    }
}

/// A small label in the top right corner.
pub(super) fn default_notice(canvas: &mut Canvas, strings: &Strings, outcome: &Outcome, seconds: f32) {
    let id = match outcome.errand {
        _ if outcome.result.is_err() => return,
        Errand::Save(_) => "notice-saved",
        Errand::Autosave => "notice-autosaved",
        Errand::Load(_) | Errand::LoadPrevious(_) => "notice-loaded",
        Errand::Delete(_) => "notice-deleted",
        Errand::Screenshot => "notice-screenshot",
    };
    let text = &strings.get(id);
    let (unit, opacity) = (canvas.size().y / 180.0, ((NOTICE_SHOWING as f32 - seconds) * 3.0).min(1.0));
    let style = TextStyle::new(6.0 * unit).color(Color::hex(0xf2e3c2).faded(opacity));
    let (size, padding): (Vec2, _) = (canvas.layout(text, &style).size(), vec2(4.0, 2.0) * unit);
    let corner = vec2(canvas.size().x - size.x - 8.0 * unit, 6.0 * unit);
    canvas.rect(Rect::at(corner - padding, size + padding * 2.0), Color::hex(0x14101c).faded(0.85 * opacity));
    canvas.text(text, corner, &style);
}
