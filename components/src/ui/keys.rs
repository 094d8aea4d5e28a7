//! The keys and the pad, which arrive as the same actions.

use glam::Vec2;
use thornwood_core::input::{Button, DeviceEvent, Input};
use thornwood_core::{Name, Rect};

use super::sense::Turn;
use super::tree::Kind;

/// How long a direction is held before it repeats, and then between repeats.
const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.07;
/// Widgets that overlap by less than this many points still count as side by side.
const TOUCHING: f32 = 2.0;

fn direction_of(action: &str) -> Option<Vec2> {
    [("left", Vec2::NEG_X), ("right", Vec2::X), ("up", Vec2::NEG_Y), ("down", Vec2::Y)]
        .into_iter()
        .find_map(|(name, direction)| (name == action).then_some(direction))
}

impl Turn<'_> {
    pub fn press(&mut self, action: Name, devices: &[DeviceEvent]) {
        if self.board.focusable().next().is_none() {
            return;
        }
        let by_pad = devices.iter().any(|event| matches!(event, DeviceEvent::Down(Button::Pad(_))));
        let is_used = match (action.as_str(), direction_of(&action), self.board.focus) {
            ("confirm", ..) | (_, Some(_), _) if self.has_turned_page => {
                self.board.hand.postponed.push(action);
                true
            }
            (_, Some(direction), _) => {
                self.board.hand.repeat = Some((action, FIRST_REPEAT));
                self.steer(direction, true);
                true
            }
            ("confirm", _, Some(index)) => self.confirm(index, by_pad),
            ("cancel", ..) => std::mem::take(&mut self.board.editor.spelling),
            ("previous_tab" | "next_tab", ..) => self.turn_page(action == "next_tab"),
            _ => false,
        };
        if is_used {
            (self.board.hand.pointer, self.board.hand.hover) = (None, None);
            self.used.push(action);
        }
    }

    pub fn repeat(&mut self, input: &Input, elapsed: f32) {
        self.board.hand.repeat.take_if(|(action, _)| !input.held.contains(action));
        let Some((action, wait)) = self.board.hand.repeat.as_mut().filter(|(action, _)| !input.pressed(action)) else {
            return;
        };
        *wait -= elapsed;
        if let Some(direction) = direction_of(action).filter(|_| *wait <= 0.0) {
            *wait = NEXT_REPEAT;
            self.steer(direction, false);
        }
    }

    fn confirm(&mut self, index: usize, by_pad: bool) -> bool {
        match self.board.nodes[index].kind {
            Kind::TextField(_) if by_pad && !self.board.editor.spelling => self.board.editor.spelling = true,
            Kind::TextField(_) => {
                self.board.editor.spelling = false;
                self.activate(index);
            }
            Kind::Stepper(_) | Kind::Tabs(_) => _ = self.adjust(index, true),
            Kind::Button(_) | Kind::Toggle(_) | Kind::List(_) => self.activate(index),
            Kind::Slider(_) => {}
            _ => return false,
        }
        true
    }

    fn turn_page(&mut self, forwards: bool) -> bool {
        let is_tabs = |&index: &usize| matches!(self.board.nodes[index].kind, Kind::Tabs(_));
        let round_focus = self.board.focus.and_then(|focus| self.board.lineage(focus).find(is_tabs));
        let Some(tabs) = round_focus.or_else(|| self.board.focusable().find(is_tabs)) else { return false };
        // Whatever had the focus on the old page is about to go.
        if round_focus.is_some() && self.board.can_focus(tabs) {
            self.focus_on(tabs);
        }
        self.adjust(tabs, forwards)
    }

    /// Moves a control's value by one step. Returns whether it is of a kind that has steps.
    pub fn adjust(&mut self, index: usize, up: bool) -> bool {
        let cycle = |selected: usize, count: usize| {
            (selected.min(count) + if up { 1 } else { count.max(1) - 1 }) % count.max(1)
        };
        match &self.board.nodes[index].kind {
            Kind::Slider(slider) => {
                let step = if slider.step > 0.0 { slider.step } else { (slider.max - slider.min) / 20.0 };
                self.set(index, slider.snap(slider.value + if up { step } else { -step }));
            }
            Kind::Stepper(stepper) => self.set(index, cycle(stepper.selected, stepper.options.len())),
            Kind::Tabs(tabs) => self.set(index, cycle(tabs.selected, tabs.tabs.len())),
            _ => return false,
        }
        true
    }

    /// A direction works the widget that has the focus if it can, and otherwise moves the focus.
    fn steer(&mut self, direction: Vec2, is_fresh: bool) {
        let forwards = direction.element_sum() > 0.0;
        let Some(focus) = self.board.focus else {
            let first = if forwards { self.board.focusable().next() } else { self.board.focusable().next_back() };
            return first.into_iter().for_each(|first| self.focus_on(first));
        };
        let is_worked = match &self.board.nodes[focus].kind {
            _ if self.board.nodes[focus].disabled => false,
            Kind::TextField(_) => self.steer_caret(focus, direction),
            _ if direction.y == 0.0 => self.adjust(focus, forwards),
            Kind::List(list) => {
                let (count, step) = (list.rows.len(), direction.y as isize);
                let next = list.selected.min(count).checked_add_signed(step).filter(|row| *row < count);
                let is_alone = self.board.focusable().count() == 1;
                let round = (is_alone && is_fresh && count > 0).then(|| if forwards { 0 } else { count - 1 });
                // Holding a key stops at the end of a list, rather than running on out of it.
                next.or(round).inspect(|&row| self.set(focus, row)).is_some() || !is_fresh
            }
            Kind::Box => self.scroll_by(focus, direction.y * 2.0),
            _ => false,
        };
        if !is_worked && let Some(next) = self.neighbour(focus, direction, is_fresh) {
            self.focus_on(next);
        }
    }

    /// The nearest widget that way or, going up or down past the last with `wrap`, the farthest the other way.
    fn neighbour(&self, from: usize, direction: Vec2, wrap: bool) -> Option<usize> {
        let (board, is_vertical) = (&*self.board, direction.x == 0.0);
        let scroller = |index: usize| board.lineage(index).skip(1).find(|&outer| board.nodes[outer].layout.scroll);
        let rate = |to: usize| {
            // What has scrolled out of sight is reached only from within the same box.
            let is_sibling = scroller(to) == scroller(from);
            let [here, there] = [from, to].map(|index| {
                let face = self.ruler.theme.face(&board.nodes[index], board.spots[index].rect);
                if is_sibling { face } else { face.intersection(board.spots[index].clip) }
            });
            let across = direction.perp().abs();
            let aside = gap(here, there, across).max(gap(there, here, across));
            let (ahead, behind) = (gap(here, there, direction), gap(there, here, direction));
            let rank = match (ahead > -TOUCHING, is_vertical) {
                (true, false) if aside >= 0.0 => return None,
                (true, _) => u8::from(!is_sibling && scroller(from).is_some()),
                (false, true) if wrap && behind > -TOUCHING => 2,
                (false, _) => return None,
            };
            // Of two that are as near, the one that lines up better.
            let cost = ahead + aside.max(0.0) * 2.0 + (there.min - here.min).dot(across).abs() * 0.02;
            (there.size().min_element() > 0.0).then_some((rank, cost, to))
        };
        let rated = board.focusable().filter(|&index| index != from).filter_map(rate);
        rated.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., index)| index)
    }
}

/// The distance from the end of one rectangle to the start of another, going in `direction`.
fn gap(from: Rect, to: Rect, direction: Vec2) -> f32 {
    to.min.dot(direction).min(to.max.dot(direction)) - from.min.dot(direction).max(from.max.dot(direction))
}
