//! Turns presses and the pointer into intents for widgets.

use glam::Vec2;
use rustc_hash::FxHashMap;
use thornwood_core::Name;
use thornwood_core::ecs::{Senses, View};
use thornwood_core::input::{DeviceEvent, InputEvent, Intent, Value};

use super::board::Board;
use super::parts::Ruler;
use super::pointer::Grip;
use super::tree::{Id, Kind};
use super::{Focus, Theme};

/// How long the mouse or the focus rests on a widget before its tooltip shows.
pub(super) const TOOLTIP_DELAY: f32 = 0.45;
/// How long a highlight takes to fade, and a switch to slide.
const EASE_SECONDS: f32 = 0.12;

/// What the player's hand is doing.
#[derive(Default)]
pub(super) struct Hand {
    /// In points. It is `None` while the keys or the pad were used last.
    pub pointer: Option<Vec2>,
    /// The control that the pointer is over.
    pub hover: Option<Id>,
    pub grip: Option<Grip>,
    /// A direction that is held, and the seconds until it repeats.
    pub repeat: Option<(Name, f32)>,
    /// Presses that followed the turn of a page in one tick. They are for the new page, which the next tick has.
    pub postponed: Vec<Name>,
    /// Actions that widgets took, which stay hidden from the rules until they come up.
    taken: Vec<Name>,
    /// The widget whose tooltip is due, and for how long it has been.
    pub tip: Option<(Id, f32)>,
    /// How lit each control is, and how far across its switch.
    pub eased: FxHashMap<Id, Vec2>,
}

/// One tick's work on the widgets.
pub(super) struct Turn<'a> {
    pub board: &'a mut Board,
    pub ruler: Ruler<'a>,
    pub intents: Vec<Intent>,
    /// The actions that widgets have used.
    pub used: Vec<Name>,
    pub has_turned_page: bool,
}

/// Works the widgets, in `State::sense`.
pub trait SenseWidgets {
    /// Adds intents for what the player did to this state's widgets, and swallows the actions that went into them.
    ///
    /// Returns whether the pointer is over a widget that clicks do not pass through.
    fn widgets(&mut self, view: &View) -> bool;
}

impl SenseWidgets for Senses<'_> {
    fn widgets(&mut self, view: &View) -> bool {
        let (zoom, board) = (Theme::lens(self.size()).zoom, self.memory.get::<Board>());
        let input = &mut *self.input;
        board.hand.taken.retain(|action| input.held.contains(action) && !input.pressed(action));
        let Some(ruler) = board.refresh(view, self.painter) else {
            board.hand.taken.iter().for_each(|action| input.swallow(action));
            (board.hand.grip, board.hand.repeat, board.hand.tip) = (None, None, None);
            return false;
        };
        let mut turn = Turn { board, ruler, intents: Vec::new(), used: Vec::new(), has_turned_page: false };
        let known = view.locals.get::<Focus>().ok().and_then(|focus| focus.0);
        let automatic =
            turn.board.focus.and_then(|index| turn.board.nodes[index].key()).filter(|key| Some(*key) != known);
        // First, so that a bot's own choice of focus wins.
        input.intents.splice(..0, automatic.map(Intent::focus));

        let has_moved = self.devices.iter().any(|event| matches!(event, DeviceEvent::Moved(_)));
        let is_covered = turn.point(input, input.pointer.screen / zoom, has_moved);
        turn.edit(self.devices, self.bindings);
        let mut presses = std::mem::take(&mut turn.board.hand.postponed);
        presses.extend(input.events.iter().filter_map(|event| match *event {
            InputEvent::Pressed(action) if !turn.used.contains(&action) => Some(action),
            _ => None,
        }));
        presses.into_iter().for_each(|action| turn.press(action, self.devices));
        turn.repeat(input, self.elapsed);
        let due = turn.animate(self.elapsed);
        let due = if turn.has_turned_page { Some(0.0) } else { due };

        let Turn { board, intents, used, .. } = turn;
        board.hand.taken.extend(&used);
        board.hand.taken.iter().for_each(|action| input.swallow(action));
        input.intents.extend(intents);
        used.iter().for_each(|action| self.swallow(action));
        due.inspect(|seconds| self.wake_in(*seconds));
        is_covered
    }
}

impl Turn<'_> {
    pub fn focus_on(&mut self, index: usize) {
        if self.board.focus.replace(index) != Some(index) {
            self.intents.extend(self.board.nodes[index].key().map(Intent::focus));
        }
    }

    pub fn activate(&mut self, index: usize) {
        let node = &self.board.nodes[index];
        self.intents.extend(node.key().filter(|_| !node.disabled).map(Intent::activate));
    }

    /// Sets a widget's value, here as well, so that a second press in the same tick builds on the first.
    pub fn set(&mut self, index: usize, value: impl Into<Value>) {
        let (node, value) = (&mut self.board.nodes[index], value.into());
        let Some(key) = node.key().filter(|_| !node.disabled) else { return };
        let old = node.kind.clone();
        match (&mut node.kind, &value) {
            (Kind::Toggle(toggle), Value::Bool(on)) => toggle.on = *on,
            (Kind::Slider(slider), Value::Number(number)) => slider.value = *number as f32,
            (Kind::Stepper(stepper), Value::Number(number)) => stepper.selected = *number as usize,
            (Kind::List(list), Value::Number(number)) => list.selected = *number as usize,
            (Kind::Tabs(tabs), Value::Number(number)) => tabs.selected = *number as usize,
            (Kind::TextField(field), Value::Text(text)) => field.value.clone_from(text),
            _ => {}
        }
        if node.kind != old {
            self.has_turned_page |= matches!(node.kind, Kind::Tabs(_));
            self.board.rearrange();
            self.intents.push(Intent::set(key, value));
        }
    }

    /// Moves the tweens and the tooltip's timer on. Returns the seconds until there is more to draw.
    fn animate(&mut self, elapsed: f32) -> Option<f32> {
        let board = &mut *self.board;
        let step = if self.ruler.view.settings.reduced_motion { 1.0 } else { elapsed.min(0.02) / EASE_SECONDS };
        let (old, mut due) = (std::mem::take(&mut board.hand.eased), None);
        for (index, node) in board.nodes.iter().enumerate().filter(|(_, node)| node.is_control()) {
            let aim = board.aim(index);
            let now =
                old.get(&node.id).map_or(aim, |&was| was + (aim - was).clamp(-Vec2::splat(step), Vec2::splat(step)));
            board.hand.eased.insert(node.id, if now.abs_diff_eq(aim, 0.001) { aim } else { now });
            due = due.or((!now.abs_diff_eq(aim, 0.001)).then_some(0.0));
        }
        let has_tip = |&index: &usize| board.nodes[index].tooltip.is_some();
        let subject = match board.hand.pointer {
            Some(pointer) => board.under(pointer).find(has_tip).filter(|_| board.hand.grip.is_none()),
            None => board.focus.filter(has_tip),
        };
        let waited = |id| board.hand.tip.filter(|(last, _)| *last == id).map_or(0.0, |(_, waited)| waited + elapsed);
        board.hand.tip = subject.map(|index| board.nodes[index].id).map(|id| (id, waited(id)));
        due.or(board.hand.tip.map(|(_, waited)| TOOLTIP_DELAY - waited).filter(|left| *left > 0.0))
    }
}

impl Board {
    /// What a control's tweens are heading for.
    pub fn aim(&self, index: usize) -> Vec2 {
        let node = &self.nodes[index];
        let is_lit = self.focus == Some(index) || node.pointer_only && self.hand.hover == Some(node.id);
        Vec2::new(
            f32::from(is_lit && !node.disabled),
            f32::from(matches!(&node.kind, Kind::Toggle(toggle) if toggle.on)),
        )
    }
}
