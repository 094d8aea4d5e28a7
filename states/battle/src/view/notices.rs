//! The words for the event that is being shown: banners, numbers that float, and a new level.

use thornwood_components::ui::tr;
use thornwood_core::Rect;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::glam::{Vec2, vec2};

use super::{BAD, GOOD, INK, Sight};
use crate::playback::position_of;
use crate::{Event, Field, Hit, Piece, Stats, Verdict};

const GOLDEN: Color = Color::hex(0xe0a030);

impl Sight<'_> {
    pub(super) fn draw_notice(&self, canvas: &mut Canvas, field: &Field, in_points: impl Fn(Vec2) -> Vec2) {
        let Some(event) = self.playback.queue.front().filter(|_| self.playback.age > 0) else { return };
        let at = event.unit().and_then(|unit| position_of(self.view.world, unit));
        if at.is_some_and(|at| !self.is_seen(field, field.grid().cell_at(at))) {
            return;
        }
        let (accent, about) =
            (self.theme.accent, |id: &str, name: &str| self.say(tr(id).with("what", self.name(name))));
        let (words, color, size) = match *event {
            Event::Phase(round, side) => {
                let round = self.say(tr("battle-round").with("round", round));
                let Some(side) = side else { return self.banner(canvas, &round, "", accent) };
                let color = self.color(field, field.scenario().side_of(side).unwrap_or(0));
                return self.banner(canvas, &about("battle-phase", &side), &round, color);
            }
            Event::Ended(verdict) => {
                let (id, color) = match verdict.for_side(field.scenario(), self.view.world, self.side) {
                    Verdict::Draw => ("draw", self.theme.muted),
                    Verdict::Victory => ("victory", GOLDEN),
                    Verdict::Defeat => ("defeat", Color::hex(0x8e2440)),
                };
                return self.banner(canvas, &self.word(id), "", color);
            }
            Event::Levelled(unit, level, gains, health) => {
                return field
                    .piece(unit)
                    .into_iter()
                    .for_each(|piece| self.draw_level(canvas, piece, level, gains, health));
            }
            Event::Health(_, before, after) if after < before => ((before - after).to_string(), Color::WHITE, 46.0),
            Event::Health(_, before, after) => (format!("+{}", after - before), GOOD, 42.0),
            Event::Struck(.., Hit::Miss) => (self.word("miss"), Color::hex(0xaaf0e4), 32.0),
            Event::Struck(.., Hit::Critical) => (self.word("critical-hit"), Color::hex(0xffd75e), 38.0),
            Event::Ambushed(_) => (self.word("ambush"), BAD, 32.0),
            Event::Used(_, name) => (self.name(&name), accent, 28.0),
            Event::Afflicted(_, status) => (self.name(&status), Color::hex(0xe0a0ff), 28.0),
            Event::Recovered(_, status) => (about("battle-recovered", &status), self.theme.text, 22.0),
            Event::Spent(_, item) => (about("battle-spent", &item), BAD, 24.0),
            Event::Received(_, item) => (format!("+ {}", self.name(&item)), accent, 26.0),
            Event::Joined(_, side) => (about("battle-joined", &side), accent, 26.0),
            Event::Earned(_, points) => (format!("+{points} {}", self.word("experience")), Color::hex(0x9fd0ff), 22.0),
            _ => return,
        };
        let share = self.playback.progress();
        let rise = if self.view.settings.reduced_motion { 1.0 } else { 1.0 - (1.0 - share).powi(4) };
        let at = in_points(at.unwrap_or_default()) - vec2(0.0, 34.0 + rise * 34.0);
        let style = self.style(size).bold().centered().color(color).outline(size / 10.0, INK);
        canvas.text(&words, at, &style.faded(((1.0 - share) * 6.0).min(1.0)));
    }

    /// A ribbon across the screen, through which the words slide.
    fn banner(&self, canvas: &mut Canvas, title: &str, note: &str, color: Color) {
        let share = self.playback.progress();
        let open = (share.min(1.0 - share) * 6.0).min(1.0);
        let slide = if self.view.settings.reduced_motion { 0.0 } else { (0.5 - share).signum() * (1.0 - open).powi(2) };
        let ribbon = Rect::around(self.room * 0.5, vec2(self.room.x, 132.0 * open));
        canvas.rect(Rect::at(Vec2::ZERO, self.room), INK.faded(0.3 * open));
        canvas.gradient(ribbon, color.lerp(INK, 0.15).faded(0.92), color.lerp(INK, 0.65).faded(0.92));
        for y in [ribbon.min.y, ribbon.max.y] {
            canvas
                .rect(Rect::around(vec2(self.room.x * 0.5, y), vec2(self.room.x, 4.0)), self.theme.accent.faded(open));
        }
        let at = self.room * 0.5 + vec2(slide * 420.0, if note.is_empty() { 0.0 } else { -14.0 });
        canvas.text(
            title,
            at,
            &self.style(62.0).bold().italic().centered().color(Color::WHITE).outline(3.0, INK).faded(open),
        );
        canvas.text(note, at + vec2(0.0, 54.0), &self.style(22.0).centered().color(self.theme.accent).faded(open));
    }

    fn draw_level(&self, canvas: &mut Canvas, piece: &Piece, level: u16, mut gains: Stats, health: u16) {
        let at = self.frame(canvas, vec2(400.0, 250.0), Vec2::splat(0.5));
        let title = self.style(32.0).bold().centered().color(self.theme.accent);
        canvas.text(&self.word("level-up"), at + vec2(200.0, 36.0), &title);
        let who =
            format!("{}  {}", self.name(&piece.name), self.say(tr("battle-level").with("level", u32::from(level))));
        canvas.text(&who, at + vec2(200.0, 74.0), &self.style(21.0).centered());
        let mut stats = piece.unit.stats;
        let rows = stats.each().into_iter().zip(gains.each());
        let rows = rows.map(|((name, value), (_, gain))| (name, i64::from(*value), i64::from(*gain)));
        for (place, (name, value, gain)) in
            [("health", piece.health.max.into(), health.into())].into_iter().chain(rows).enumerate()
        {
            let at = at + vec2(36.0 + (place / 4) as f32 * 184.0, 116.0 + (place % 4) as f32 * 32.0);
            // The gains come up one by one.
            let is_shown = gain > 0 && self.playback.progress() > 0.1 + place as f32 * 0.05;
            let shown = if is_shown { value } else { value - gain };
            self.pair(
                canvas,
                at,
                100.0,
                &self.word(name),
                &shown.to_string(),
                if is_shown { GOOD } else { self.theme.text },
            );
            if is_shown {
                canvas.text(
                    &format!("+{gain}"),
                    at + vec2(112.0, 0.0),
                    &self.style(20.0).bold().color(self.theme.accent),
                );
            }
        }
    }
}
