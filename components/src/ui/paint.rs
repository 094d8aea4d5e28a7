//! Draws widgets.

use glam::{Vec2, vec2};
use thornwood_core::draw::{Canvas, Color, Lens, Sprite};
use thornwood_core::ecs::View;
use thornwood_core::text::TextPart;
use thornwood_core::{Name, Rect};

use super::board::Board;
use super::parts::{Ink, Ruler, Run, share, slice};
use super::pointer::Grip;
use super::sense::TOOLTIP_DELAY;
use super::tree::{Kind, Node};
use super::{Emphasis, Image, List, Role, Tabs, Text, Theme, tr};

/// Draws a state's widgets. The default `State::draw` does, after the world.
pub trait DrawWidgets {
    /// Draws the widgets.
    fn draw_widgets(&mut self, view: &View) {
        self.draw_widgets_with(view, |_, _, _| {});
    }

    /// Draws the widgets, and lets `extra` draw on each that has a name, given that and its place in virtual pixels.
    fn draw_widgets_with(&mut self, view: &View, extra: impl FnMut(&mut Canvas, Name, Rect));
}

impl DrawWidgets for Canvas<'_> {
    fn draw_widgets_with(&mut self, view: &View, mut extra: impl FnMut(&mut Canvas, Name, Rect)) {
        let mut board = std::mem::take(self.memory.get::<Board>());
        if let Some(theme) = board.refresh(view, self.painter()).map(|ruler| ruler.theme) {
            let (lens, brush) = (Theme::lens(self.size()), Brush { board: &board, view, theme });
            self.through(lens, |canvas| {
                for (index, (node, spot)) in board.nodes.iter().zip(&board.spots).enumerate() {
                    if node.parent.is_none() && node.layout.modal {
                        canvas.fill(theme.veil);
                    }
                    if !spot.rect.overlaps(spot.clip) {
                        continue;
                    }
                    canvas.clipped(spot.clip, |canvas| {
                        brush.widget(canvas, index);
                        let rect = Rect { min: lens.to_screen(spot.rect.min), max: lens.to_screen(spot.rect.max) };
                        node.key().inspect(|&key| canvas.through(Lens::SCREEN, |canvas| extra(canvas, key, rect)));
                    });
                }
                brush.hint(canvas);
            });
        }
        *self.memory.get() = board;
    }
}

struct Brush<'a> {
    board: &'a Board,
    view: &'a View<'a>,
    theme: Theme,
}

/// How a widget is to look just now.
#[derive(Clone, Copy)]
struct Mood {
    /// From 0 to 1.
    lit: f32,
    focused: bool,
    pressed: bool,
    opacity: f32,
}

const DISABLED_OPACITY: f32 = 0.42;

impl<'a> Brush<'a> {
    fn ruler<'c>(&self, canvas: &'c mut Canvas) -> Ruler<'c>
    where
        'a: 'c,
    {
        Ruler { painter: canvas.painter(), view: self.view, theme: self.theme }
    }

    fn widget(&self, canvas: &mut Canvas, index: usize) {
        let (board, theme) = (self.board, &self.theme);
        let (node, spot) = (&board.nodes[index], &board.spots[index]);
        let eased = board.hand.eased.get(&node.id).copied().unwrap_or_else(|| board.aim(index));
        let mood = Mood {
            lit: eased.x,
            focused: board.focus == Some(index),
            pressed: board.hand.grip == Some(Grip::Control(node.id, None)) && board.hand.hover == Some(node.id),
            opacity: if node.disabled { DISABLED_OPACITY } else { 1.0 },
        };
        match node.panel.map(|panel| panel.skin.filter(|_| !self.view.settings.high_contrast)) {
            Some(Some(skin)) => skin.draw(canvas, spot.rect, Color::WHITE),
            Some(None) => theme.draw_panel(canvas, spot.rect),
            None => {}
        }
        let (inner, accent) = (theme.inner(node, spot.rect), theme.accent.faded(mood.opacity));
        let (control, em) = (theme.control(node, inner), theme.text_size);
        if matches!(node.kind, Kind::Toggle(_) | Kind::Slider(_) | Kind::Stepper(_) | Kind::TextField(_)) {
            let fill = theme.control.faded(0.32).lerp(self.lit_color(), mood.lit);
            canvas.rounded(spot.rect, theme.radius, fill, fill);
        }
        let mut ink = theme.accent;
        match &node.kind {
            Kind::Button(button) => {
                self.button(canvas, spot.rect, button.emphasis, mood);
                ink = if button.emphasis == Emphasis::Primary { theme.on_accent } else { ink };
            }
            Kind::Toggle(_) => {
                let switch = Rect::around(control.center(), vec2(control.size().x, (1.15 * em).round()));
                self.well(canvas, switch, em, mood.opacity);
                canvas.rounded(switch, em, accent.faded(eased.y), accent.faded(eased.y));
                let radius = switch.size().y * 0.5;
                let at = vec2(switch.min.x + radius + eased.y * (switch.size().x - 2.0 * radius), switch.center().y);
                disc(canvas, at, radius - 4.0, theme.muted.lerp(theme.on_accent, eased.y).faded(mood.opacity));
            }
            Kind::Slider(slider) => {
                let track = Rect::around(
                    theme.track(node, control).0.center(),
                    vec2(theme.track(node, control).0.size().x, 8.0),
                );
                let end = self.gauge(canvas, track, share(slider.value, slider.min, slider.max), accent, mood);
                disc(canvas, end, em * (0.42 + 0.06 * mood.lit) + 2.0, theme.well);
                disc(canvas, end, em * (0.42 + 0.06 * mood.lit), theme.text.lerp(theme.well, 1.0 - mood.opacity));
            }
            Kind::Bar(bar) => {
                let (track, color) =
                    (theme.track(node, control).0, bar.color.map_or(accent, |own| own.faded(mood.opacity)));
                let track = Rect::around(track.center(), vec2(track.size().x, (0.5 * em).round()));
                self.gauge(canvas, track, share(bar.value, 0.0, bar.max), color, mood);
            }
            Kind::Stepper(_) => {
                self.well(canvas, control.grown(vec2(0.0, 2.0)), theme.radius, mood.opacity);
                for side in [-1.0, 1.0] {
                    let tip = control.center() + vec2(side * (control.size().x * 0.5 - 0.55 * em), 0.0);
                    let color = theme.muted.lerp(theme.accent, mood.lit).lerp(theme.well, 1.0 - mood.opacity);
                    for up in [-1.0, 1.0] {
                        canvas.stroke(tip, tip + vec2(-side, up) * 0.25 * em, 2.5, color);
                    }
                }
            }
            Kind::TextField(_) => self.field(canvas, index, control, mood),
            Kind::List(list) => self.list(canvas, index, list, mood),
            Kind::Tabs(tabs) => self.tabs(canvas, theme.face(node, spot.rect), tabs, mood),
            Kind::Image(image) => self.image(canvas, image, inner, mood),
            Kind::Box | Kind::Label(_) => {}
        }
        if mood.focused && !matches!(node.kind, Kind::List(_) | Kind::Tabs(_)) {
            self.ring(canvas, spot.rect, if ink == theme.on_accent { theme.text } else { theme.accent });
        }
        if let Some((track, thumb)) = spot.scroll_bar {
            let slim = |rect: Rect| slice(rect, rect.size().x - 7.0, rect.size().x - 1.0);
            canvas.rounded(slim(track), 3.0, theme.edge.faded(0.3), theme.edge.faded(0.3));
            canvas.rounded(slim(thumb), 3.0, theme.muted, theme.muted);
        }
        let runs = self.ruler(canvas).runs(node, spot.rect);
        self.write(canvas, runs, ink, Mood { lit: if ink == theme.on_accent { 1.0 } else { mood.lit }, ..mood });
    }

    /// `ink` is the colour that the main text takes when lit.
    fn write(&self, canvas: &mut Canvas, runs: Vec<Run>, ink: Color, mood: Mood) {
        for run in runs {
            let color = if run.ink == Ink::Main { run.style.color.lerp(ink, mood.lit) } else { run.style.color };
            canvas.text(&run.text, run.at(), &run.style.color(color.faded(mood.opacity)));
        }
    }

    fn lit_color(&self) -> Color {
        self.theme.control.lerp(self.theme.edge, if self.view.settings.high_contrast { 0.0 } else { 0.4 })
    }

    fn ring(&self, canvas: &mut Canvas, rect: Rect, color: Color) {
        if let Some(skin) = self.theme.focus_skin {
            return skin.draw(canvas, rect, Color::WHITE);
        }
        canvas.glow(rect, self.theme.radius, 6.0, self.theme.accent.faded(0.3));
        canvas.rounded_outline(
            rect,
            self.theme.radius,
            if self.view.settings.high_contrast { 4.0 } else { 2.0 },
            color,
        );
    }

    fn well(&self, canvas: &mut Canvas, rect: Rect, radius: f32, opacity: f32) {
        canvas.rounded(rect, radius, self.theme.well.faded(opacity), self.theme.well.faded(0.8 * opacity));
        canvas.rounded_outline(rect, radius, 1.0, self.theme.edge.faded(0.8 * opacity));
    }

    fn button(&self, canvas: &mut Canvas, rect: Rect, emphasis: Emphasis, mood: Mood) {
        let theme = &self.theme;
        let shade = if mood.pressed { 0.25 } else { 0.0 };
        let (fill, edge) = match (emphasis, theme.button_skin) {
            (Emphasis::Normal, Some(skin)) => {
                return skin.draw(canvas, rect, Color::WHITE.lerp(Color::BLACK, shade).faded(mood.opacity));
            }
            (Emphasis::Normal, _) => (theme.control.lerp(self.lit_color(), mood.lit), theme.edge),
            (Emphasis::Primary, _) => (theme.accent, Color::TRANSPARENT),
            (Emphasis::Plain | Emphasis::Small, _) => (self.lit_color().faded(0.8 * mood.lit), Color::TRANSPARENT),
        };
        let toned = |towards: Color, amount: f32| fill.lerp(Color { a: fill.a, ..towards }, amount).faded(mood.opacity);
        let top = if mood.pressed { toned(Color::BLACK, shade) } else { toned(Color::WHITE, 0.05) };
        canvas.rounded(rect, theme.radius, top, toned(Color::BLACK, 0.14));
        canvas.rounded_outline(rect, theme.radius, 1.0, edge.faded(mood.opacity));
    }

    /// Returns where the filled part ends.
    fn gauge(&self, canvas: &mut Canvas, track: Rect, full: f32, color: Color, mood: Mood) -> Vec2 {
        let filled = slice(track, 0.0, track.size().x * full);
        self.well(canvas, track, self.theme.radius, mood.opacity);
        if full > 0.0 {
            canvas.rounded(filled, self.theme.radius, color, color.tinted(Color::hex(0xcccccc)));
        }
        vec2(filled.max.x, filled.center().y)
    }

    fn field(&self, canvas: &mut Canvas, index: usize, control: Rect, mood: Mood) {
        self.well(canvas, control, self.theme.radius, mood.opacity);
        let Some(typed) = self.board.typed(index, &mut self.ruler(canvas)) else { return };
        canvas.clipped(typed.area.grown(vec2(2.0, 0.0)), |canvas| {
            canvas.text_part(&typed.layout, typed.at, TextPart::ALL);
            if mood.focused {
                let at = vec2(typed.at.x + typed.layout.caret(typed.caret).min.x + 1.0, typed.at.y);
                canvas.rect(Rect::around(at, vec2(2.0, self.theme.text_size * 1.1)), self.theme.accent);
            }
        });
    }

    fn list(&self, canvas: &mut Canvas, index: usize, list: &List, mood: Mood) {
        let (node, spot) = (&self.board.nodes[index], &self.board.spots[index]);
        if node.panel.is_none() {
            self.well(canvas, spot.rect, self.theme.radius, mood.opacity);
        }
        canvas.clipped(self.theme.inner(node, spot.rect).grown(Vec2::splat(4.0)), |canvas| {
            for &(place, rect) in &spot.rows {
                let (row, is_selected) = (&list.rows[place], place == list.selected);
                if is_selected {
                    let fill = self.theme.control.faded(0.6).lerp(self.lit_color(), mood.lit);
                    canvas.rounded(rect, self.theme.radius, fill, fill);
                }
                if is_selected && mood.focused {
                    self.ring(canvas, rect, self.theme.accent);
                }
                let opacity = if row.disabled { DISABLED_OPACITY } else { mood.opacity };
                let runs = self.ruler(canvas).row_runs(row, rect);
                self.write(
                    canvas,
                    runs,
                    self.theme.accent,
                    Mood { lit: mood.lit * f32::from(is_selected), opacity, ..mood },
                );
            }
        });
    }

    fn tabs(&self, canvas: &mut Canvas, strip: Rect, tabs: &Tabs, mood: Mood) {
        let theme = &self.theme;
        self.well(canvas, strip, theme.radius, mood.opacity);
        if tabs.selected < tabs.tabs.len() {
            let tab = theme.tab(strip, tabs.selected, tabs.tabs.len()).grown(Vec2::splat(-3.0));
            self.button(canvas, tab, Emphasis::Normal, Mood { pressed: false, ..mood });
            if mood.focused {
                self.ring(canvas, tab, theme.accent);
            }
        }
    }

    fn image(&self, canvas: &mut Canvas, image: &Image, inner: Rect, mood: Mood) {
        let (natural, lens) = (self.ruler(canvas).image_size(image), canvas.lens());
        let (scale, tint) = ((inner.size() / natural).min_element(), image.tint.faded(mood.opacity));
        if scale.is_finite() {
            let sprite = Sprite { scale, tint, ..Sprite::new(image.image).frame(image.frame) };
            canvas.through(Lens::SCREEN, |canvas| canvas.sprite(&sprite, lens.to_screen(inner.center())));
        }
    }

    /// Draws the tooltip that is due, or how to spell with a pad.
    fn hint(&self, canvas: &mut Canvas) {
        let (board, theme) = (self.board, &self.theme);
        let due = board.hand.tip.filter(|(_, waited)| *waited >= TOOLTIP_DELAY);
        let tipped = due.and_then(|(id, _)| board.nodes.iter().position(|node: &Node| node.id == id));
        let tooltip = tipped.and_then(|index| Some((index, board.nodes[index].tooltip.clone()?.0)));
        let spelling = board.focus.filter(|_| board.editor.spelling).map(|index| (index, tr("widget-spelling")));
        let Some((index, text)): Option<(usize, Text)> = spelling.or(tooltip) else { return };
        let style = theme.style(Role::Note).color(theme.text);
        let layout = canvas.layout(&text.resolve(self.view), &style.wrap(style.size * 22.0));
        let (padding, room) = (vec2(14.0, 9.0), canvas.visible().grown(Vec2::splat(-8.0)));
        let (size, subject) =
            (layout.size().ceil() + 2.0 * padding, theme.face(&board.nodes[index], board.spots[index].rect));
        let top =
            if subject.max.y + 8.0 + size.y <= room.max.y { subject.max.y + 8.0 } else { subject.min.y - 8.0 - size.y };
        let rect =
            Rect::at(vec2(subject.center().x - size.x * 0.5, top).min(room.max - size).max(room.min).round(), size);
        canvas.glow(rect, theme.radius, 10.0, Color::BLACK.faded(0.45));
        canvas.rounded(rect, theme.radius, theme.well, theme.well);
        canvas.rounded_outline(rect, theme.radius, 1.0, theme.accent.faded(0.7));
        canvas.text_part(&layout, rect.min + padding, TextPart::ALL);
    }
}

fn disc(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color) {
    canvas.rounded(Rect::around(center, Vec2::splat(radius * 2.0)), radius, color, color);
}
