//! What the view remembers of a state's widgets: where they lie, how far they have scrolled, what is under the mouse.

use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;
use thornwood_core::draw::Painter;
use thornwood_core::ecs::{Scratch, View};
use thornwood_core::settings::FontChoice;
use thornwood_core::{Error, Name, Rect};

use super::editing::Editor;
use super::list::Scroll;
use super::parts::{GUTTER, Ruler, Run};
use super::sense::Hand;
use super::tree::{Id, Kind, Node, gather};
use super::{Focus, Theme, flex};

#[derive(Default)]
pub(super) struct Board {
    pub nodes: Vec<Node>,
    /// All else that the layout depends on.
    stamp: Option<(Theme, u64, u64, FontChoice)>,
    arranged: Vec<Rect>,
    /// In step with `nodes`.
    pub spots: Vec<Spot>,
    pub scrolls: FxHashMap<Id, Scroll>,
    pub focus: Option<usize>,
    /// The last focus that was scrolled into view.
    pub revealed: Option<Id>,
    /// Widgets before this one lie behind a modal one.
    pub first_live: usize,
    pub hand: Hand,
    pub editor: Editor,
}

/// Where a widget is now, in points.
#[derive(Clone, Default)]
pub(super) struct Spot {
    pub rect: Rect,
    /// The part of the screen in which it can be seen.
    pub clip: Rect,
    /// How far a box can scroll.
    pub overflow: f32,
    /// A list's visible rows.
    pub rows: Vec<(usize, Rect)>,
    /// The track and the thumb of its scroll bar, if it needs one.
    pub scroll_bar: Option<(Rect, Rect)>,
}

impl Board {
    /// Catches up with the world. Returns a ruler, unless there are no widgets.
    pub fn refresh<'a>(&mut self, view: &'a View<'a>, painter: &'a mut Painter) -> Option<Ruler<'a>> {
        let nodes = gather(view.world);
        let is_same = nodes == std::mem::take(&mut self.nodes);
        self.nodes = nodes;
        if !is_same {
            self.scrolls.retain(|id, _| self.nodes.iter().any(|node| node.scrolls() && node.id == *id));
        }
        if self.nodes.is_empty() {
            (self.focus, self.first_live, self.revealed) = (None, 0, None);
            self.spots.clear();
            return None;
        }
        let mut ruler = Ruler { painter, view, theme: Theme::of(view) };
        let stamp = Some((ruler.theme, view.assets.revision(), view.strings.revision(), view.settings.font));
        if std::mem::replace(&mut self.stamp, stamp) != stamp || !is_same {
            self.arranged = flex::arrange(&self.nodes, &mut ruler).expect("taffy is given only the nodes that it made");
            if self.nodes.iter().any(|node| node.is_control() && node.key().is_none()) {
                view.assets.report(Error::new("a widget that the player works has no name").help("give it a \"name\""));
            }
        }
        self.first_live = self.nodes.iter().rposition(|node| node.parent.is_none() && node.layout.modal).unwrap_or(0);
        self.place(&mut ruler);
        let key = view.locals.get::<Focus>().ok().and_then(|focus| focus.0);
        let named = self.focusable().find(|&index| self.nodes[index].key() == key);
        self.focus = named.or_else(|| self.focusable().find(|&index| self.nodes[index].layout.autofocus));
        self.reveal_focus(&mut ruler);
        Some(ruler)
    }

    /// Makes the next refresh lay everything out again.
    pub fn rearrange(&mut self) {
        self.stamp = None;
    }

    /// The widgets that the keys can reach.
    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.first_live..self.nodes.len()).filter(|&index| self.can_focus(index))
    }

    pub fn can_focus(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        // Text that is too long for its box must be scrolled by the keys too.
        let is_reading = self.spots[index].overflow > 0.0 && !self.has_controls(index);
        let has_use =
            if node.disabled { node.is_control() && node.tooltip.is_some() } else { node.is_control() || is_reading };
        has_use && node.key().is_some() && !node.pointer_only
    }

    fn has_controls(&self, index: usize) -> bool {
        self.nodes[index].children.iter().any(|&child| self.nodes[child].is_control() || self.has_controls(child))
    }

    /// A widget and then all that it lies inside.
    pub fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent)
    }

    /// The widgets under a point, from front to back, down to the first that nothing passes through.
    pub fn under(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let is_hit =
            move |&index: &usize| self.spots[index].rect.contains(point) && self.spots[index].clip.contains(point);
        let mut is_covered = false;
        (self.first_live..self.nodes.len()).rev().filter(is_hit).take_while(move |&index| {
            let node = &self.nodes[index];
            !std::mem::replace(&mut is_covered, node.parent.is_none() && node.panel.is_some())
        })
    }

    /// Works out the spots from the layout and the scrolling.
    pub fn place(&mut self, ruler: &mut Ruler) {
        let screen = ruler.painter.screen().size.as_vec2();
        let screen = Rect::at(Vec2::ZERO, screen / Theme::lens(screen).zoom);
        // For each widget, how far its children are moved and where they can be seen.
        let mut insides: Vec<(f32, Rect)> = Vec::with_capacity(self.nodes.len());
        self.spots.clear();
        for (node, arranged) in self.nodes.iter().zip(&self.arranged) {
            let (mut lift, mut clip) = node.parent.map_or((0.0, screen), |parent| insides[parent]);
            let mut spot = Spot { rect: arranged.moved(vec2(0.0, -lift)), clip, ..Spot::default() };
            if node.scrolls() {
                let (inner, scroll) = (ruler.theme.inner(node, spot.rect), self.scrolls.entry(node.id).or_default());
                let shown = if let Kind::List(list) = &node.kind {
                    spot.rows = ruler.place_rows(&list.rows, list.selected, inner, scroll);
                    let at = |&(row, rect): &(usize, Rect), y: f32| {
                        (row as f32 + ((y - rect.min.y) / rect.size().y).min(1.0)) / list.rows.len() as f32
                    };
                    let ends = spot.rows.first().zip(spot.rows.last());
                    ends.map_or((0.0, 1.0), |(first, last)| (at(first, inner.min.y), at(last, inner.max.y + 0.5)))
                } else {
                    spot.overflow = flex::overflow(&self.nodes, &self.arranged, self.spots.len(), &ruler.theme);
                    scroll.offset = scroll.offset.min(spot.overflow).max(0.0).round();
                    lift += scroll.offset;
                    let whole = inner.size().y + spot.overflow;
                    (scroll.offset / whole, (scroll.offset + inner.size().y) / whole)
                };
                spot.scroll_bar = scroll_bar(inner, shown);
                clip = clip.intersection(inner.grown(Vec2::splat(4.0)));
            }
            insides.push((lift, clip));
            self.spots.push(spot);
        }
    }

    fn reveal_focus(&mut self, ruler: &mut Ruler) {
        let id = self.focus.map(|index| self.nodes[index].id);
        let is_new = std::mem::replace(&mut self.revealed, id) != id;
        let Some(focus) = self.focus.filter(|_| is_new) else { return };
        for outer in self.lineage(focus).skip(1).filter(|&outer| self.nodes[outer].layout.scroll).collect::<Vec<_>>() {
            let window = ruler.theme.inner(&self.nodes[outer], self.spots[outer].rect);
            let face = ruler.theme.face(&self.nodes[focus], self.spots[focus].rect);
            // A little of the next widget shows that there is more.
            let peek = ((window.size().y - face.size().y) * 0.5).clamp(0.0, ruler.theme.line());
            let past = (face.max.y + peek - window.max.y).max(0.0).min(face.min.y - peek - window.min.y);
            self.scrolls.entry(self.nodes[outer].id).or_default().offset += past;
            self.place(ruler);
        }
    }

    /// All the text of a widget, with that of its rows.
    fn all_runs(&self, index: usize, ruler: &mut Ruler) -> Vec<Run> {
        let mut runs = ruler.runs(&self.nodes[index], self.spots[index].rect);
        if let Kind::List(list) = &self.nodes[index].kind {
            runs.extend(self.spots[index].rows.iter().flat_map(|&(row, rect)| ruler.row_runs(&list.rows[row], rect)));
        }
        runs
    }
}

/// The track and the thumb, for a window on the part `from..to` of the whole.
fn scroll_bar(inner: Rect, (from, to): (f32, f32)) -> Option<(Rect, Rect)> {
    let track = Rect { min: vec2(inner.max.x - GUTTER, inner.min.y), ..inner };
    let (room, hidden) = (track.size().y, 1.0 - (to - from));
    let height = (room * (to - from)).max(28.0).min(room);
    let top = track.min.y + (room - height) * (from / hidden).min(1.0);
    (hidden > 0.0).then(|| (track, Rect::new(track.min.x, top, GUTTER, height)))
}

/// A widget as the player sees it, in virtual pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    /// Its name.
    pub key: Option<Name>,
    /// Where it lies.
    pub rect: Rect,
    /// The part of it that can be seen, which is empty if it has scrolled away.
    pub visible: Rect,
    /// Whether it has the focus.
    pub focused: bool,
    /// Each piece of its text, and where that lies.
    pub texts: Vec<(String, Rect)>,
    /// Whether any of its text spills out of its place, or it spills out of its parent or the screen.
    pub overflows: bool,
}

/// The widgets that show, from back to front: for tests, tools and views that point at one.
pub fn inspect(view: &View, memory: &mut Scratch, painter: &mut Painter) -> Vec<Shown> {
    let (screen, board) = (painter.screen().size.as_vec2(), memory.get::<Board>());
    let Some(mut ruler) = board.refresh(view, painter) else { return Vec::new() };
    let zoom = Theme::lens(screen).zoom;
    let in_pixels = |rect: Rect| Rect { min: rect.min * zoom, max: rect.max * zoom };
    let spills = |rect: Rect, area: Rect| area.grown(Vec2::splat(1.5)).union(rect) != area.grown(Vec2::splat(1.5));
    let show = |(index, (node, spot)): (usize, (&Node, &Spot))| {
        let mut room = node.parent.map_or(spot.clip, |parent| board.spots[parent].rect);
        if node.parent.is_some_and(|parent| board.nodes[parent].layout.scroll) {
            (room.min.y, room.max.y) = (spot.rect.min.y, spot.rect.max.y);
        }
        let (mut overflows, mut texts) = (spills(spot.rect, room), Vec::new());
        for run in board.all_runs(index, &mut ruler) {
            let bounds = ruler.layout(&run.text, &run.style).bounds().moved(run.at());
            overflows |= spills(bounds, run.area);
            texts.push((run.text.plain().to_owned(), in_pixels(bounds)));
        }
        let (rect, visible) = (in_pixels(spot.rect), in_pixels(spot.rect.intersection(spot.clip)));
        Shown { key: node.key(), rect, visible, focused: board.focus == Some(index), texts, overflows }
    };
    board.nodes.iter().zip(&board.spots).enumerate().map(show).collect()
}
