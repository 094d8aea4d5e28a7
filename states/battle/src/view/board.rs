//! What is drawn on the cells: ranges, threats, the path, fog and the cursor.

use thornwood_components::grid::{Cell, Grid};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::glam::Vec2;

use super::{INK, Sight};
use crate::play::Mode;
use crate::{Action, Behaviour, Field, Goal, UnitId};

const MOVE: Color = Color::hex(0x3d8bff);
const STRIKE: Color = Color::hex(0xff3b3b);
const HELP: Color = Color::hex(0x62f08a);
const THREAT: Color = Color::hex(0xb0207c);
const GOLD: Color = Color::hex(0xffd75e);

fn corners(grid: &Grid, cell: Cell, scale: f32) -> Vec<Vec2> {
    grid.corners(cell).map(|corner| grid.center(cell).lerp(corner, scale)).collect()
}

/// A tile of glass with a light rim.
fn tile(canvas: &mut Canvas, grid: &Grid, cell: Cell, color: Color, strength: f32) {
    canvas.polygon(&corners(grid, cell, 0.95), color.lerp(Color::WHITE, 0.45).faded(0.3 * strength));
    canvas.polygon(&corners(grid, cell, 0.84), color.faded(0.42 * strength));
}

fn distinct(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    cells
}

impl Sight<'_> {
    pub(super) fn draw_ground(&self, canvas: &mut Canvas, field: &Field, is_own_turn: bool) {
        let (grid, plan) = (field.grid(), &field.scenario().plan);
        let pulse = 0.9 + 0.1 * (self.view.seconds() * 4.0).sin() as f32;
        for goal in &plan.sides[self.side].goals {
            if let Goal::Seize(cell) | Goal::Escort(_, cell) = *goal {
                tile(canvas, grid, cell, GOLD, pulse * pulse * 0.7);
            }
        }
        if !is_own_turn {
            return;
        }
        if self.hand.shows_threats {
            let foes = field.units().filter(|piece| field.scenario().are_foes(self.side, piece.side()));
            let cells = foes.flat_map(|foe| field.threat(foe.id(), &self.range_of(field, foe.id()))).collect();
            distinct(cells).into_iter().for_each(|cell| canvas.polygon(&corners(grid, cell, 1.0), THREAT.faded(0.42)));
        }
        if field.is_deploying() {
            return plan.deploy.iter().for_each(|&cell| tile(canvas, grid, cell, MOVE, pulse));
        }
        match &self.hand.mode {
            Mode::Browse => {
                let is_due = |&unit: &UnitId| field[unit].side() != field.side() || !field[unit].standing().moved;
                let hovered = field.at(self.hand.cursor).filter(is_due);
                hovered.into_iter().for_each(|unit| self.draw_range(canvas, field, unit, 0.5));
            }
            &Mode::Moving(unit) if field.unit(unit).is_some() => {
                self.draw_range(canvas, field, unit, pulse);
                let mut path = Vec::new();
                field.range(unit).path(self.hand.cursor, &mut path);
                let points: Vec<Vec2> =
                    [field[unit].cell()].into_iter().chain(path).map(|cell| grid.center(cell)).collect();
                let width = grid.cell_size().min_element();
                arrow(canvas, &points, width * 0.36, INK);
                arrow(canvas, &points, width * 0.24, GOLD);
            }
            Mode::Aiming(unit, aims, index) if field.unit(*unit).is_some() => {
                let Some(&(at, action)) = aims.get(*index) else { return };
                let ability = field.ability(*unit, action).ok();
                let helps = ability.is_some_and(|ability| ability.targets == crate::Targets::Friends);
                let color = if helps || matches!(action, Action::Talk(_)) { HELP } else { STRIKE };
                aims.iter().for_each(|aim| tile(canvas, grid, aim.0, color, 0.7));
                let covered = ability.map_or(vec![at], |ability| field.covered(*unit, ability, at));
                covered.into_iter().for_each(|cell| tile(canvas, grid, cell, color, pulse));
            }
            _ => {}
        }
    }

    /// A foe that holds its ground threatens only what it can reach from there.
    fn range_of(&self, field: &Field, unit: UnitId) -> thornwood_components::grid::MoveRange {
        let piece = &field[unit];
        let holds =
            piece.unit.behaviour == Behaviour::Hold && piece.controller != thornwood_components::Controller::Player;
        let mut range = Default::default();
        field.range_into(unit, if holds { 0 } else { (field.rules().steps)(field, unit) }, &mut range);
        range
    }

    fn draw_range(&self, canvas: &mut Canvas, field: &Field, unit: UnitId, strength: f32) {
        let range = self.range_of(field, unit);
        range.cells().for_each(|cell| tile(canvas, field.grid(), cell, MOVE, strength));
        let beyond = distinct(field.threat(unit, &range)).into_iter().filter(|&cell| range.cost(cell).is_none());
        beyond.for_each(|cell| tile(canvas, field.grid(), cell, STRIKE, strength));
    }

    pub(super) fn draw_fog(&self, canvas: &mut Canvas, field: &Field) {
        let (Some(fog), grid) = (field.fog(self.side), field.grid()) else { return };
        let window = canvas.visible().grown(grid.cell_size());
        for cell in fog.bounds().cells().filter(|&cell| !fog.is_visible(cell) && window.contains(grid.center(cell))) {
            // A goal shows through, or the player would not know where to go.
            let is_goal = |goal: &Goal| matches!(*goal, Goal::Seize(at) | Goal::Escort(_, at) if at == cell);
            let is_known = fog.is_remembered(cell) || field.scenario().plan.sides[self.side].goals.iter().any(is_goal);
            canvas.polygon(&corners(grid, cell, 1.0), INK.faded(if is_known { 0.45 } else { 0.85 }));
        }
    }

    /// A bracket at each corner of the cell, breathing.
    pub(super) fn draw_cursor(&self, canvas: &mut Canvas, field: &Field) {
        let breath = if self.view.settings.reduced_motion { 0.0 } else { (self.view.seconds() * 6.0).sin() as f32 };
        let points = corners(field.grid(), self.hand.cursor, 1.06 + 0.07 * breath);
        let unit = field.grid().cell_size().min_element() / 16.0;
        // The top corner of a diamond or a hexagon would lie on the face of whoever stands there.
        let (center, is_taken) =
            (field.grid().center(self.hand.cursor), field.seen_at(self.side, self.hand.cursor).is_some());
        let shows = |corner: Vec2| !is_taken || corner.y > center.y || (corner.x - center.x).abs() > unit;
        for (width, color) in [(2.4 * unit, INK), (1.2 * unit, Color::hex(0xfff6e0))] {
            for (&a, &b) in points.iter().zip(points.iter().cycle().skip(1)) {
                for (corner, other) in [(a, b), (b, a)] {
                    if shows(corner) {
                        canvas.stroke(corner, corner.lerp(other, 0.26), width, color);
                    }
                }
            }
        }
    }
}

fn arrow(canvas: &mut Canvas, points: &[Vec2], width: f32, color: Color) {
    let [.., before, end] = *points else { return };
    let way = (end - before).normalize_or_zero();
    let neck = end - way * (end.distance(before) * 0.02 + width * 0.55);
    for (index, pair) in points.windows(2).enumerate() {
        canvas.stroke(pair[0], if index + 2 == points.len() { neck } else { pair[1] }, width, color);
    }
    canvas
        .polygon(&[neck + way.perp() * width * 1.35, neck - way.perp() * width * 1.35, end + way * width * 1.3], color);
}
