//! Typing in a text field, by keyboard or, letter by letter, by pad.

use glam::{Vec2, vec2};
use thornwood_core::Rect;
use thornwood_core::input::{Bindings, Button, DeviceEvent, Key};
use thornwood_core::text::TextLayout;

use super::Role;
use super::board::Board;
use super::parts::Ruler;
use super::sense::Turn;
use super::tree::{Id, Kind};

/// What a pad steps through.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-'. ";

#[derive(Default)]
pub(super) struct Editor {
    /// The field, and the byte of its text before which the caret stands.
    caret: Option<(Id, usize)>,
    /// Whether the pad's directions are changing letters.
    pub spelling: bool,
}

/// A text field as it shows.
pub(super) struct Typed {
    pub layout: TextLayout,
    pub area: Rect,
    /// Where the layout is drawn. Long text slides left to keep the caret in view.
    pub at: Vec2,
    pub caret: usize,
    limit: usize,
}

impl Board {
    pub fn typed(&self, index: usize, ruler: &mut Ruler) -> Option<Typed> {
        let (node, theme) = (&self.nodes[index], ruler.theme);
        let Kind::TextField(field) = &node.kind else { return None };
        let area = theme.typing_area(theme.control(node, theme.inner(node, self.spots[index].rect)));
        let layout = ruler.layout(&field.value.as_str().into(), &theme.style(Role::Body).middle());
        let caret = self.editor.caret.filter(|(id, _)| *id == node.id).map_or(usize::MAX, |(_, caret)| caret);
        let caret = layout.text().floor_char_boundary(caret);
        let slide =
            if self.focus == Some(index) { (layout.caret(caret).min.x + 2.0 - area.size().x).max(0.0) } else { 0.0 };
        Some(Typed { at: vec2(area.min.x - slide, area.center().y), layout, area, caret, limit: field.limit })
    }
}

impl Typed {
    fn previous(&self) -> usize {
        self.layout.clusters().map(|cluster| cluster.start).filter(|start| *start < self.caret).max().unwrap_or(0)
    }

    fn next(&self) -> usize {
        self.layout.clusters().map(|cluster| cluster.end).filter(|end| *end > self.caret).min().unwrap_or(self.caret)
    }
}

impl Turn<'_> {
    /// Gives the keyboard to the text field that has the focus, if one does.
    pub fn edit(&mut self, devices: &[DeviceEvent], bindings: &Bindings) {
        let is_field = |&index: &usize| matches!(self.board.nodes[index].kind, Kind::TextField(_));
        let Some(index) = self.board.focus.filter(is_field) else { return self.board.editor = Editor::default() };
        for event in devices {
            let Some(typed) = self.board.typed(index, &mut self.ruler) else { return };
            let (caret, end) = (typed.caret, typed.layout.text().len());
            let (range, letter) = match event.as_press() {
                DeviceEvent::Typed(letter) if !letter.is_control() => (caret..caret, Some(letter)),
                DeviceEvent::Down(Button::Key(Key::Up | Key::Down | Key::Enter | Key::KpEnter | Key::Escape)) => {
                    continue;
                }
                DeviceEvent::Down(Button::Key(key)) => {
                    // Space and W are letters here, whatever they are bound to.
                    self.used.extend(bindings.actions(key.into()).filter(|_| !(Key::F1..=Key::F12).contains(&key)));
                    let range = match key {
                        Key::Backspace => typed.previous()..caret,
                        Key::Delete => caret..typed.next(),
                        Key::Left => typed.previous()..typed.previous(),
                        Key::Right => typed.next()..typed.next(),
                        Key::Home => 0..0,
                        Key::End => end..end,
                        _ => continue,
                    };
                    (range, None)
                }
                _ => continue,
            };
            self.board.editor.spelling = false;
            self.splice(index, &typed, range, letter);
        }
    }

    /// Returns whether the direction was used.
    pub fn steer_caret(&mut self, index: usize, direction: Vec2) -> bool {
        let Some(typed) = self.board.typed(index, &mut self.ruler).filter(|_| self.board.editor.spelling) else {
            return false;
        };
        let (before, caret) = (typed.previous()..typed.caret, typed.caret);
        let place = LETTERS.find(&typed.layout.text()[before.clone()]).filter(|_| !before.is_empty());
        let stepped = place.map_or(0, |place| (place + LETTERS.len()).wrapping_add_signed(direction.y as isize));
        match direction.x {
            ..0.0 => self.splice(index, &typed, before, None),
            0.0 => self.splice(index, &typed, before, LETTERS.chars().nth(stepped % LETTERS.len())),
            _ => self.splice(index, &typed, caret..caret, Some(if caret == 0 { 'A' } else { 'a' })),
        }
        true
    }

    pub fn put_caret(&mut self, index: usize, pointer: Vec2) {
        if let Some(typed) = self.board.typed(index, &mut self.ruler) {
            let byte = typed.layout.byte_at(vec2(pointer.x - typed.at.x, 0.0));
            self.splice(index, &typed, byte..byte, None);
        }
    }

    /// Replaces part of the text, if the result fits, and leaves the caret after it.
    fn splice(&mut self, index: usize, typed: &Typed, range: std::ops::Range<usize>, letter: Option<char>) {
        let (mut text, letter) = (typed.layout.text().to_owned(), String::from_iter(letter));
        let caret = range.start + letter.len();
        text.replace_range(range, &letter);
        if letter.is_empty() || text.chars().count() <= typed.limit {
            self.board.editor.caret = Some((self.board.nodes[index].id, caret));
            self.set(index, text);
        }
    }
}
