//! The panels for the unit, the terrain, the objective and the forecast. They keep clear of the cursor.

use thornwood_components::ui::tr;
use thornwood_core::Rect;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::glam::{Vec2, vec2};
use thornwood_core::text::Align;

use super::{BAD, GOOD, Sight};
use crate::play::{Mode, name_text};
use crate::{Action, Blow, Field, Forecast, Goal, Piece, UnitId};

const MARGIN: f32 = 16.0;
const WIDEST: f32 = 720.0;
/// How many points across the panels need.
pub(super) const LEAST_ROOM: f32 = WIDEST + MARGIN * 2.0;

impl Sight<'_> {
    /// Draws a frame against the sides that `corner` gives, from (0, 0) to (1, 1), and returns its top left.
    pub(super) fn frame(&self, canvas: &mut Canvas, size: Vec2, corner: Vec2) -> Vec2 {
        let at = Vec2::splat(MARGIN) + (self.room - size - MARGIN * 2.0) * corner;
        self.theme.draw_panel(canvas, Rect::at(at, size));
        at
    }

    /// A quiet label on the left, and its value on the right.
    pub(super) fn pair(&self, canvas: &mut Canvas, at: Vec2, width: f32, label: &str, value: &str, color: Color) {
        canvas.text(label, at, &self.style(17.0).color(self.theme.muted));
        canvas.text(value, at + vec2(width, 0.0), &self.style(20.0).bold().color(color).align(Align::Right));
    }

    fn nameplate(&self, canvas: &mut Canvas, field: &Field, piece: &Piece, rect: Rect) {
        let color = self.color(field, piece.side());
        canvas.rounded(rect, 6.0, color.lerp(Color::BLACK, 0.15), color.lerp(Color::BLACK, 0.5));
        let style = self.style(24.0).bold().color(Color::WHITE).shadow(vec2(0.0, 2.0), Color::BLACK.faded(0.5));
        let name = self.name(&piece.name);
        canvas.clipped(rect, |canvas| canvas.text(&name, vec2(rect.min.x + 12.0, rect.center().y), &style));
    }

    /// A health bar, of which the part between `now` and `then` blinks.
    fn gauge(&self, canvas: &mut Canvas, rect: Rect, now: u32, then: u32, max: u32) {
        let part = |health: u32| Rect::at(rect.min, rect.size() * vec2(health as f32 / max.max(1) as f32, 1.0));
        canvas.rounded(rect.grown(Vec2::splat(2.0)), 4.0, self.theme.well, self.theme.well);
        let blink = 0.75 + 0.25 * (self.view.seconds() * 6.0).sin() as f32;
        canvas.rect(part(now.max(then)), if then < now { BAD } else { Color::WHITE }.faded(blink));
        canvas.gradient(part(now.min(then)), GOOD, Color::hex(0x3f9c47));
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas, field: &mut Field, cursor: Vec2) {
        let share = cursor / self.room;
        let far = vec2(f32::from(share.x < 0.5), f32::from(share.y < 0.5));
        if let Mode::Aiming(unit, aims, index) = &self.hand.mode {
            let aim = aims.get(*index).filter(|_| field.unit(*unit).is_some());
            return aim.into_iter().for_each(|aim| self.draw_forecast(canvas, field, *unit, aim.1, vec2(0.5, far.y)));
        }
        let selected = if let Mode::Moving(unit) = self.hand.mode { field.unit(unit) } else { None };
        let in_menu = matches!(self.hand.mode, Mode::Menu(..));
        // A menu takes the side away from the cursor.
        let left = if in_menu { 1.0 - far.x } else { 0.0 };
        if let Some(piece) = field.at(self.hand.cursor).map(|unit| &field[unit]).or(selected) {
            self.draw_unit(
                canvas,
                field,
                piece,
                vec2(left, if in_menu { far.y } else { f32::from(share.x < 0.5 && share.y < 0.55) }),
            );
        }
        if !in_menu {
            let is_near = |y: f32| share.x > 0.72 && (share.y - y).abs() < 0.3;
            if !is_near(0.0) {
                self.draw_objective(canvas, field);
            }
            self.draw_terrain(canvas, field, vec2(f32::from(!is_near(1.0)), 1.0));
        }
    }

    fn draw_unit(&self, canvas: &mut Canvas, field: &Field, piece: &Piece, corner: Vec2) {
        let (unit, text) = (piece.id(), self.theme.text);
        let ills: Vec<String> = (piece.unit.statuses.iter())
            .map(|held| {
                format!(
                    "{}{} ({})",
                    self.name(&held.status),
                    "+".repeat(usize::from(held.stacks.max(1)) - 1),
                    held.turns
                )
            })
            .collect();
        let at = self.frame(canvas, vec2(360.0, if ills.is_empty() { 196.0 } else { 222.0 }), corner);
        self.nameplate(canvas, field, piece, Rect::at(at + 12.0, vec2(336.0, 38.0)));
        let rank = self.say(tr("battle-level").with("level", u32::from(piece.unit.level)));
        let rank = format!("{} {rank}", self.name(&piece.unit.class));
        canvas.text(&rank, at + vec2(338.0, 32.0), &self.style(17.0).color(Color::WHITE).align(Align::Right));
        let (health, max) = (piece.health.current(), piece.health.max);
        self.pair(canvas, at + vec2(20.0, 72.0), 110.0, &self.word("health"), &format!("{health}/{max}"), text);
        self.gauge(canvas, Rect::at(at + vec2(146.0, 66.0), vec2(192.0, 12.0)), health, health, max);
        let (mut stats, mut base) = (field.stats(unit), piece.unit.stats);
        let steps = ("steps", (field.rules().steps)(field, unit) as i32, 0);
        let rows = stats.each().into_iter().zip(base.each());
        let rows = rows.map(|((name, now), (_, base))| (name, i32::from(*now), i32::from(*now) - i32::from(*base)));
        for (place, (name, value, bonus)) in rows.chain([steps]).enumerate() {
            let color = [BAD, text, GOOD][(bonus.signum() + 1) as usize];
            let offset = vec2(20.0 + (place % 4) as f32 * 84.0, 104.0 + (place / 4) as f32 * 28.0);
            self.pair(canvas, at + offset, 66.0, &self.word(name), &value.to_string(), color);
        }
        let weapon =
            field.wielded(unit).map_or_else(|| self.word("unarmed"), |slot| self.name(&piece.unit.items[slot].item));
        canvas.text(&weapon, at + vec2(20.0, 166.0), &self.style(20.0).color(self.theme.accent));
        if piece.unit.grows() {
            self.pair(
                canvas,
                at + vec2(272.0, 166.0),
                66.0,
                &self.word("experience"),
                &piece.unit.experience.to_string(),
                text,
            );
        }
        canvas.text(&ills.join("  "), at + vec2(20.0, 194.0), &self.style(17.0).color(Color::hex(0xe0a0ff)));
    }

    fn draw_terrain(&self, canvas: &mut Canvas, field: &Field, corner: Vec2) {
        let (name, ground) = field.scenario().ground(self.hand.cursor);
        if name.is_empty() || field.fog(self.side).is_some_and(|fog| !fog.is_remembered(self.hand.cursor)) {
            return;
        }
        let heals = (ground.heal != 0).then(|| ("heal", format!("{}%", ground.heal)));
        let rows = [("defence", ground.defence.to_string()), ("avoid", ground.avoid.to_string())];
        let at = self.frame(canvas, vec2(160.0, if heals.is_some() { 140.0 } else { 114.0 }), corner);
        canvas.text(
            &self.name(name),
            at + vec2(80.0, 30.0),
            &self.style(23.0).bold().centered().color(self.theme.accent),
        );
        for (place, (label, value)) in rows.into_iter().chain(heals).enumerate() {
            self.pair(
                canvas,
                at + vec2(22.0, 62.0 + place as f32 * 26.0),
                116.0,
                &self.word(label),
                &value,
                self.theme.text,
            );
        }
    }

    fn draw_objective(&self, canvas: &mut Canvas, field: &Field) {
        let goal = |goal: &Goal| match goal {
            Goal::Rout => tr("battle-goal-rout"),
            Goal::Seize(cell) => name_text("battle-goal-seize", &field.scenario().ground(*cell).0),
            Goal::Survive(rounds) => tr("battle-goal-survive").with("rounds", *rounds),
            Goal::Escort(name, _) => tr("battle-goal-escort").with("who", self.name(name)),
            Goal::Boss(name) => tr("battle-goal-boss").with("who", self.name(name)),
        };
        let goals = &field.scenario().plan.sides[self.side].goals;
        let at = self.frame(canvas, vec2(250.0, 56.0 + goals.len() as f32 * 26.0), vec2(1.0, 0.0));
        let title =
            if field.is_deploying() { tr("battle-deploy") } else { tr("battle-round").with("round", field.round()) };
        canvas.text(
            &self.say(title),
            at + vec2(125.0, 28.0),
            &self.style(21.0).bold().centered().color(self.theme.accent),
        );
        for (place, text) in goals.iter().map(goal).enumerate() {
            canvas.text(&self.say(text), at + vec2(125.0, 56.0 + place as f32 * 26.0), &self.style(19.0).centered());
        }
    }

    fn draw_forecast(&self, canvas: &mut Canvas, field: &mut Field, unit: UnitId, action: Action, corner: Vec2) {
        let Ok(forecast) = field.forecast(unit, field[unit].cell(), action) else { return };
        let Action::Attack(target, slot) = action else { return self.draw_effects(canvas, field, &forecast, corner) };
        let at = self.frame(canvas, vec2(680.0, 222.0), corner);
        field.wielding(unit, slot, |field| {
            let rules = field.rules();
            for (column, (own, other)) in [(unit, target), (target, unit)].into_iter().enumerate() {
                let (piece, at) = (&field[own], at + vec2(12.0 + column as f32 * 336.0, 12.0));
                self.nameplate(canvas, field, piece, Rect::at(at, vec2(320.0, 38.0)));
                let weapon = field.wielded(own).map(|slot| self.name(&piece.unit.items[slot].item)).unwrap_or_default();
                canvas.text(&weapon, at + vec2(310.0, 20.0), &self.style(17.0).color(Color::WHITE).align(Align::Right));
                self.draw_health(canvas, piece, &forecast, at + vec2(8.0, 62.0));
                let strikes = own == unit || (rules.counters)(field, own, other);
                let Blow { damage, hit, critical } = (rules.blow)(field, own, other);
                let twice = if (rules.follows_up)(field, own, other) { " ×2" } else { "" };
                let rows = [
                    ("damage", format!("{damage}{twice}")),
                    ("hit", format!("{hit}%")),
                    ("critical", format!("{critical}%")),
                ];
                for (place, (label, value)) in rows.into_iter().enumerate() {
                    let at = at + vec2(56.0 + place as f32 * 104.0, 98.0);
                    canvas.text(&self.word(label), at, &self.style(17.0).centered().color(self.theme.muted));
                    canvas.text(
                        if strikes { &value } else { "–" },
                        at + vec2(0.0, 30.0),
                        &self.style(30.0).bold().centered(),
                    );
                }
                let death = forecast.death(piece);
                let color = if death == 0.0 {
                    self.theme.muted
                } else if own == unit {
                    BAD
                } else {
                    GOOD
                };
                self.pair(canvas, at + vec2(8.0, 176.0), 304.0, &self.word("death"), &percent(death), color);
            }
        });
    }

    /// A unit's health now and in the likeliest outcome.
    fn draw_health(&self, canvas: &mut Canvas, piece: &Piece, forecast: &Forecast, at: Vec2) {
        let now = piece.health.current();
        let then = forecast.outcomes.first().map_or(now, |likeliest| likeliest.health(piece));
        self.pair(canvas, at, 112.0, &self.word("health"), &format!("{now} › {then}"), self.theme.text);
        self.gauge(canvas, Rect::at(at + vec2(126.0, -6.0), vec2(178.0, 12.0)), now, then, piece.health.max);
    }

    /// A row for each unit that a skill or an item may change.
    fn draw_effects(&self, canvas: &mut Canvas, field: &Field, forecast: &Forecast, corner: Vec2) {
        let changes = || forecast.outcomes.iter().flat_map(|outcome| &outcome.changes);
        let units: Vec<&Piece> =
            field.units().filter(|piece| changes().any(|change| change.unit == piece.id())).take(6).collect();
        if units.is_empty() {
            return;
        }
        let at = self.frame(canvas, vec2(WIDEST, 18.0 + units.len() as f32 * 44.0), corner);
        for (place, piece) in units.into_iter().enumerate() {
            let at = at + vec2(12.0, 12.0 + place as f32 * 44.0);
            self.nameplate(canvas, field, piece, Rect::at(at, vec2(170.0, 38.0)));
            self.draw_health(canvas, piece, forecast, at + vec2(186.0, 19.0));
            let gained = |change: &crate::Change| {
                let fresh = change.statuses.iter().find(|held| !piece.unit.statuses.contains(held));
                fresh.filter(|_| change.unit == piece.id()).map(|held| held.status)
            };
            let (label, odds) = match changes().find_map(gained) {
                Some(status) => {
                    let with = forecast
                        .outcomes
                        .iter()
                        .filter(|outcome| outcome.changes.iter().any(|change| gained(change).is_some()));
                    (self.name(&status), with.map(|outcome| outcome.odds).sum())
                }
                None => (self.word("death"), forecast.death(piece)),
            };
            if odds > 0.0 {
                self.pair(canvas, at + vec2(508.0, 19.0), 180.0, &label, &percent(odds), self.theme.accent);
            }
        }
    }
}

/// Never rounds a chance to a certainty.
fn percent(odds: f64) -> String {
    match odds {
        ..=0.0 => "0%".into(),
        ..0.001 => "<0.1%".into(),
        0.999_999_999.. => "100%".into(),
        _ => format!("{:.1}%", (odds * 100.0).min(99.9)),
    }
}
