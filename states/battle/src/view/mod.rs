//! Draws a battle, from what one side knows of it.

mod board;
mod notices;
mod panels;
mod units;

use thornwood_components::grid::Cell;
use thornwood_components::ui::{Role, Text, Theme, tr};
use thornwood_components::{DrawMap, DrawWidgets};
use thornwood_core::Result;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::View;
use thornwood_core::glam::Vec2;
use thornwood_core::text::TextStyle;

use crate::Field;
use crate::audience::Lookout;
use crate::play::{Hand, name_text};
use crate::playback::Playback;

const SIDE_COLORS: [u32; 6] = [0x3f8fe8, 0xdb4540, 0x56b04c, 0xe8b23c, 0xa765c9, 0x45bfc0];
const INK: Color = Color::hex(0x1d1424);
const GOOD: Color = Color::hex(0x8fe06a);
const BAD: Color = Color::hex(0xff7a66);

/// All that the parts of the view draw from.
struct Sight<'a> {
    view: &'a View<'a>,
    hand: &'a Hand,
    playback: &'a Playback,
    /// The side whose knowledge is shown.
    side: usize,
    theme: Theme,
    /// The size of the screen in the theme's points.
    room: Vec2,
}

pub(crate) fn draw(hand: &Hand, view: &View, canvas: &mut Canvas) -> Result<()> {
    let (mut field, playback) = (Field::of(view)?, view.locals.get::<Playback>()?);
    let mut lens = Theme::lens(canvas.size());
    // Panels grow with the player's size of text, until the widest fills the screen.
    lens.zoom = (lens.zoom * view.settings.text_size).min(canvas.size().x / panels::LEAST_ROOM);
    let side = hand.side_shown_to(view.seat, field.scenario());
    let sight =
        Sight { view, hand, playback: &playback, side, theme: Theme::of(view), room: canvas.size() / lens.zoom };
    // Another player's cursor and ranges would give their hidden units away.
    let is_own_turn = hand.is_waiting && (side == hand.viewer || field.fog(side).is_none());
    canvas.clear(INK);
    let size = canvas.size();
    let world = canvas.memory.get::<Lookout>().camera(hand, view, field.scenario())?.lens(size, view.blend);
    canvas.through(world, |canvas| {
        canvas.draw_map_below(view);
        field.as_known_to(side, |field| sight.draw_ground(canvas, field, is_own_turn));
        sight.draw_sprites(canvas, &field);
        canvas.draw_map_above(view);
        sight.draw_fog(canvas, &field);
        sight.draw_bars(canvas, &field);
        if is_own_turn {
            sight.draw_cursor(canvas, &field);
        }
    });
    let in_points = |at: Vec2| world.to_screen(at) / lens.zoom;
    canvas.through(lens, |canvas| {
        if is_own_turn {
            let cursor = in_points(field.grid().center(hand.cursor));
            field.as_known_to(side, |field| sight.draw_panels(canvas, field, cursor));
        }
        sight.draw_notice(canvas, &field, in_points);
    });
    if is_own_turn {
        canvas.draw_widgets(view);
    }
    Ok(())
}

impl Sight<'_> {
    fn color(&self, field: &Field, side: usize) -> Color {
        let own = field.scenario().plan.sides.get(side).and_then(|side| side.color);
        own.unwrap_or(Color::hex(SIDE_COLORS[side % SIDE_COLORS.len()]))
    }

    fn is_seen(&self, field: &Field, cell: Cell) -> bool {
        field.fog(self.side).is_none_or(|fog| fog.is_visible(cell))
    }

    fn say(&self, text: Text) -> String {
        let Text::Translated { tr, args } = text else { return String::new() };
        self.view.strings.format(&tr, args.iter().map(|(name, arg)| (name.as_str(), arg)))
    }

    fn word(&self, id: &str) -> String {
        self.say(tr(&format!("battle-{id}")))
    }

    /// A name from data, in the player's language.
    fn name(&self, name: &str) -> String {
        self.say(name_text("battle-name", name))
    }

    /// Panels are laid out by hand, so their text has sizes of its own.
    fn style(&self, size: f32) -> TextStyle {
        self.theme.style(Role::Body).size(size).middle()
    }
}
