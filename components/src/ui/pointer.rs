//! The mouse.

use glam::Vec2;
use thornwood_core::input::{Input, InputEvent};

use super::parts::share;
use super::sense::Turn;
use super::tree::{Id, Kind};

/// What the button went down on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    /// A control, with the row if it is a list. It is pressed if the button comes up there too.
    Control(Id, Option<usize>),
    Slider(Id),
    /// The thumb of a scroll bar, this far below its top.
    Thumb(Id, f32),
}

impl Turn<'_> {
    /// Returns whether the pointer is over something that clicks do not pass through.
    pub fn point(&mut self, input: &Input, pointer: Vec2, has_moved: bool) -> bool {
        let board = &*self.board;
        let is_solid = |index: usize| {
            let node = &board.nodes[index];
            node.panel.is_some() || node.scrolls() || node.is_control()
        };
        let is_covered = board.nodes[board.first_live].layout.modal || board.under(pointer).any(is_solid);
        if has_moved || input.pressed("click") {
            self.board.hand.pointer = Some(pointer);
        }
        let control = self.control_at(pointer).filter(|_| self.board.hand.pointer.is_some());
        self.board.hand.hover = control.map(|index| self.board.nodes[index].id);
        // Passing over another widget must not end the typing of a name.
        let is_typing =
            self.board.focus.is_some_and(|index| matches!(self.board.nodes[index].kind, Kind::TextField(_)));
        if let Some(index) = control.filter(|_| has_moved && self.board.hand.grip.is_none() && !is_typing) {
            self.point_at(index, pointer);
        }
        for event in &input.events {
            let (InputEvent::Pressed(action) | InputEvent::Released(action)) = *event else { continue };
            match (action.as_str(), matches!(event, InputEvent::Pressed(_))) {
                ("click", true) => self.grab(control, pointer),
                ("click", false) => self.let_go(control, pointer),
                ("scroll_up", true) => self.wheel(pointer, -1.0),
                ("scroll_down", true) => self.wheel(pointer, 1.0),
                _ => continue,
            }
            self.used.extend(Some(action).filter(|_| is_covered && matches!(event, InputEvent::Pressed(_))));
        }
        self.drag(pointer);
        self.board.hand.grip.take_if(|_| !input.held.iter().any(|action| *action == "click"));
        is_covered
    }

    fn control_at(&self, pointer: Vec2) -> Option<usize> {
        self.board.under(pointer).find(|&index| {
            let node = &self.board.nodes[index];
            node.is_control() && self.ruler.theme.face(node, self.board.spots[index].rect).contains(pointer)
        })
    }

    fn row_at(&self, index: usize, pointer: Vec2) -> Option<usize> {
        self.board.spots[index].rows.iter().find(|(_, rect)| rect.contains(pointer)).map(|(row, _)| *row)
    }

    /// What is pointed at is in view already, and scrolling would move it from under the pointer.
    fn point_at(&mut self, index: usize, pointer: Vec2) {
        let id = self.board.nodes[index].id;
        if self.board.can_focus(index) {
            self.focus_on(index);
            self.board.revealed = Some(id);
        }
        if let Some(row) = self.row_at(index, pointer).filter(|_| !self.board.nodes[index].disabled) {
            self.set(index, row);
            self.board.scrolls.entry(id).or_default().revealed = Some(row);
        }
    }

    fn grab(&mut self, control: Option<usize>, pointer: Vec2) {
        let bar = self.board.under(pointer).find_map(|index| {
            let (_, thumb) = self.board.spots[index].scroll_bar.filter(|(track, _)| track.contains(pointer))?;
            let hold = if thumb.contains(pointer) { pointer.y - thumb.min.y } else { thumb.size().y * 0.5 };
            Some(Grip::Thumb(self.board.nodes[index].id, hold))
        });
        self.board.hand.grip = bar;
        if let Some(index) = control.filter(|_| bar.is_none()) {
            self.point_at(index, pointer);
            let (node, theme) = (&self.board.nodes[index], self.ruler.theme);
            let area = theme.control(node, theme.inner(node, self.board.spots[index].rect));
            let on_track = (area.min.x..theme.track(node, area).1.min.x).contains(&pointer.x);
            self.board.hand.grip = Some(match node.kind {
                Kind::Slider(_) if on_track => Grip::Slider(node.id),
                _ => Grip::Control(node.id, self.row_at(index, pointer)),
            });
        }
        self.drag(pointer);
    }

    fn drag(&mut self, pointer: Vec2) {
        let Some(grip @ (Grip::Slider(id) | Grip::Thumb(id, _))) = self.board.hand.grip else { return };
        let Some(index) = self.board.nodes.iter().position(|node| node.id == id) else { return };
        let (node, spot, theme) = (&self.board.nodes[index], &self.board.spots[index], self.ruler.theme);
        match (grip, &node.kind, spot.scroll_bar) {
            (Grip::Slider(_), Kind::Slider(slider), _) => {
                let (track, _) = theme.track(node, theme.control(node, theme.inner(node, spot.rect)));
                let along = share(pointer.x, track.min.x, track.max.x);
                self.set(index, slider.snap(slider.min + along * (slider.max - slider.min)));
            }
            (Grip::Thumb(_, hold), kind, Some((track, thumb))) => {
                let along = share(pointer.y - hold, track.min.y, track.max.y - thumb.size().y);
                let scroll = self.board.scrolls.entry(id).or_default();
                (scroll.row, scroll.offset) = match kind {
                    Kind::List(list) => ((along * (list.rows.len() + 2 - spot.rows.len()) as f32) as usize, 0.0),
                    _ => (0, along * spot.overflow),
                };
                self.board.place(&mut self.ruler);
            }
            _ => {}
        }
    }

    fn let_go(&mut self, control: Option<usize>, pointer: Vec2) {
        self.drag(pointer);
        let (grip, Some(index)) = (self.board.hand.grip.take(), control) else { return };
        let (node, theme, row) = (&self.board.nodes[index], self.ruler.theme, self.row_at(index, pointer));
        if grip != Some(Grip::Control(node.id, row)) {
            return;
        }
        let rect = self.board.spots[index].rect;
        let area = theme.control(node, theme.inner(node, rect));
        match &node.kind {
            Kind::Button(_) | Kind::Toggle(_) => self.activate(index),
            Kind::List(_) if row.is_some() => self.activate(index),
            Kind::Stepper(_) => _ = self.adjust(index, !(area.min.x..area.center().x).contains(&pointer.x)),
            Kind::Tabs(tabs) => {
                let (strip, count) = (theme.face(node, rect), tabs.tabs.len());
                (0..count)
                    .find(|&tab| theme.tab(strip, tab, count).contains(pointer))
                    .inspect(|&tab| self.set(index, tab));
            }
            Kind::TextField(_) => self.put_caret(index, pointer),
            _ => {}
        }
    }

    fn wheel(&mut self, pointer: Vec2, notches: f32) {
        let scroller = self.board.under(pointer).find(|&index| self.board.spots[index].scroll_bar.is_some());
        scroller.inspect(|&index| _ = self.scroll_by(index, notches * 2.0));
    }

    /// Returns whether it moved.
    pub fn scroll_by(&mut self, index: usize, lines: f32) -> bool {
        let before = self.board.spots[index].scroll_bar;
        self.board.scrolls.entry(self.board.nodes[index].id).or_default().offset += lines * self.ruler.theme.line();
        self.board.place(&mut self.ruler);
        self.board.spots[index].scroll_bar != before
    }
}
