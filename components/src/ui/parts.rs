//! What lies where inside each kind of widget. Measuring, drawing and pointing all go by this.

use glam::{Vec2, vec2};
use thornwood_core::Rect;
use thornwood_core::assets::Sheet;
use thornwood_core::draw::Painter;
use thornwood_core::ecs::View;
use thornwood_core::text::{Align, RichText, TextLayout, TextStyle};

use super::tree::{Kind, Node};
use super::{Emphasis, Image, Role, Text, Theme};

/// Room for a scroll bar, beside what it scrolls.
pub(super) const GUTTER: f32 = 16.0;
/// Text that must stay on one line shrinks to fit, down to this share of its size.
const LEAST_SHRINK: f32 = 0.5;

/// A piece of text, and the area that it belongs in.
pub(super) struct Run {
    pub text: RichText,
    pub area: Rect,
    pub style: TextStyle,
    pub ink: Ink,
}

/// Which colour a run takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    /// Its style's, or the accent while it has the focus.
    Main,
    /// Its style's, always.
    Fixed,
}

impl Run {
    /// Where to draw it: its style's anchor, within its area.
    pub fn at(&self) -> Vec2 {
        self.area.min + self.area.size() * vec2(self.style.align.fraction(), self.style.anchor_y)
    }
}

/// Measures text and widgets, in points.
pub(super) struct Ruler<'a> {
    pub painter: &'a mut Painter,
    pub view: &'a View<'a>,
    pub theme: Theme,
}

/// The part of `rect` from `left` to `right`, both measured from its left edge.
pub(super) fn slice(rect: Rect, left: f32, right: f32) -> Rect {
    Rect { min: vec2(rect.min.x + left, rect.min.y), max: vec2(rect.min.x + right.max(left), rect.max.y) }
}

/// How far `value` is from `min` to `max`, from 0 to 1.
pub(super) fn share(value: f32, min: f32, max: f32) -> f32 {
    let share = (value - min) / (max - min);
    if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
}

impl Theme {
    /// The height of one line of text.
    pub(super) fn line(&self) -> f32 {
        (self.text_size * 1.3).ceil()
    }

    /// The space inside a button, a captioned control or a row.
    pub(super) fn inset(&self) -> Vec2 {
        vec2(18.0, 8.0)
    }

    pub(super) fn padding_of(&self, node: &Node) -> Vec2 {
        node.layout.padding.unwrap_or(match &node.kind {
            _ if node.panel.is_some() => Vec2::splat(self.padding),
            Kind::Button(button) if button.emphasis == Emphasis::Small => self.inset() * 0.6,
            Kind::TextField(field) if field.text.is_empty() => Vec2::ZERO,
            Kind::TextField(_) => self.inset() * vec2(1.0, 0.6),
            Kind::Button(_) | Kind::Toggle(_) | Kind::Slider(_) | Kind::Stepper(_) => self.inset(),
            Kind::List(_) => Vec2::splat(6.0),
            // Room for the ring round a child that has the focus.
            _ if node.layout.scroll => Vec2::splat(4.0),
            _ => Vec2::ZERO,
        })
    }

    pub(super) fn inner(&self, node: &Node, rect: Rect) -> Rect {
        rect.grown(-self.padding_of(node).min(rect.size() * 0.5))
    }

    pub(super) fn strip_height(&self) -> f32 {
        self.line() + 2.0 * self.inset().y
    }

    /// The part of a widget that takes the focus and clicks: all of it, or the strip of its tabs.
    pub(super) fn face(&self, node: &Node, rect: Rect) -> Rect {
        let Kind::Tabs(_) = node.kind else { return rect };
        let inner = self.inner(node, rect);
        Rect::at(inner.min, vec2(inner.size().x, self.strip_height()))
    }

    pub(super) fn tab(&self, strip: Rect, index: usize, count: usize) -> Rect {
        let width = strip.size().x / count.max(1) as f32;
        slice(strip, (width * index as f32).round(), (width * (index + 1) as f32).round())
    }

    /// A captioned control's caption, and the width and height that the control beside it would like.
    fn captioned<'n>(&self, node: &'n Node) -> Option<(&'n Text, Vec2)> {
        let (em, line) = (self.text_size, self.line());
        Some(match &node.kind {
            Kind::Toggle(toggle) => (&toggle.text, vec2(2.2 * em, line)),
            Kind::Slider(slider) => (&slider.text, vec2(15.0 * em, line)),
            Kind::Stepper(stepper) => (&stepper.text, vec2(15.0 * em, line)),
            Kind::TextField(field) => (&field.text, vec2(13.0 * em, line + 12.0)),
            Kind::Bar(bar) if bar.text.is_empty() => (&bar.text, vec2(8.0 * em, 0.5 * em)),
            Kind::Bar(bar) => (&bar.text, vec2(11.0 * em, line)),
            _ => return None,
        })
    }

    /// The control at the right of a caption. Controls in one column line up, whatever their captions.
    pub(super) fn control(&self, node: &Node, inner: Rect) -> Rect {
        let Some((caption, wanted)) = self.captioned(node) else { return inner };
        let most = inner.size().x * if matches!(node.kind, Kind::Bar(_) | Kind::TextField(_)) { 0.7 } else { 0.56 };
        let width = match node.kind {
            Kind::Toggle(_) => wanted.x,
            _ if caption.is_empty() => inner.size().x,
            _ => wanted.x.min(most),
        };
        Rect::new(inner.max.x - width.round(), (inner.center().y - wanted.y * 0.5).round(), width.round(), wanted.y)
    }

    /// A slider's or a bar's track, and the place of its number.
    pub(super) fn track(&self, node: &Node, control: Rect) -> (Rect, Rect) {
        let (em, width) = (self.text_size, control.size().x);
        let (start, end, number) = match &node.kind {
            Kind::Bar(bar) if bar.text.is_empty() => (0.0, 0.0, 0.0),
            Kind::Bar(_) => (0.0, 0.3 * em, 3.2 * em),
            _ => (0.45 * em, 0.7 * em, 3.0 * em),
        };
        let number = number.min(width * 0.4);
        (slice(control, start, width - number - end), slice(control, width - number, width))
    }

    /// Where a text field's text goes.
    pub(super) fn typing_area(&self, control: Rect) -> Rect {
        slice(control, 12.0, control.size().x - 12.0)
    }

    fn button_style(&self, emphasis: Emphasis) -> TextStyle {
        self.style(if emphasis == Emphasis::Small { Role::Note } else { Role::Body })
    }
}

impl Ruler<'_> {
    pub fn layout(&mut self, text: &RichText, style: &TextStyle) -> TextLayout {
        self.painter.layout(self.view.assets, text, style)
    }

    /// The size of text, wrapped if it is wider than `most`. It leaves a little over, since layout rounds.
    fn size_of(&mut self, text: &Text, style: TextStyle, most: f32) -> Vec2 {
        let text = text.resolve(self.view);
        let natural = self.layout(&text, &style).size().ceil() + vec2(2.0, 0.0);
        if natural.x <= most + 1.0 {
            return natural;
        }
        vec2(most, self.layout(&text, &style.wrap((most - 1.0).max(style.size))).size().y.ceil())
    }

    /// The room that a detail takes at the right of a line.
    fn detail_width(&mut self, detail: &Text, style: TextStyle, most: f32) -> f32 {
        if detail.is_empty() {
            0.0
        } else {
            (self.size_of(detail, style, f32::INFINITY).x + style.size).min(most * 0.6)
        }
    }

    /// The size of text with a detail beside it.
    pub fn size_with_detail(&mut self, text: &Text, detail: &Text, style: TextStyle, most: f32) -> Vec2 {
        let beside = self.detail_width(detail, style, most);
        let size = self.size_of(text, style, most - beside) + vec2(beside, 0.0);
        vec2(size.x.max((beside / 0.6).min(most)), size.y)
    }

    /// The size of a picture's frame, in points.
    pub fn image_size(&self, image: &Image) -> Vec2 {
        let sheet = self.view.assets.get(image.image.cast::<Sheet>()).map_err(|error| self.view.assets.report(error));
        let frame = sheet.ok().and_then(|sheet| sheet.frames.get(usize::from(image.frame)).copied());
        frame.unwrap_or_default().size() / Theme::lens(self.painter.screen().size.as_vec2()).zoom
    }

    /// The size of the contents of a widget with no children, given the `most` width that they may have.
    pub fn measure(&mut self, node: &Node, most: f32) -> Vec2 {
        let (theme, body) = (self.theme, self.theme.style(Role::Body));
        if let Some((caption, control)) = theme.captioned(node) {
            if caption.is_empty() {
                return vec2(control.x.min(most), control.y);
            }
            let natural = self.size_of(caption, body, f32::INFINITY).x + theme.gap + control.x;
            let width = natural.min(most);
            let room = theme.control(node, Rect::new(0.0, 0.0, width, 0.0)).min.x - theme.gap;
            return vec2(width, self.size_of(caption, body, room).y.max(control.y));
        }
        match &node.kind {
            Kind::Label(label) => self.size_of(&label.text, theme.style(label.role), most),
            Kind::Button(button) => {
                self.size_with_detail(&button.text, &button.detail, theme.button_style(button.emphasis), most)
            }
            Kind::Image(image) => {
                let size = self.image_size(image);
                size * (most / size.x).min(1.0)
            }
            Kind::List(list) => {
                let width = (14.0 * theme.text_size).min(most);
                let first = list.rows.iter().take(super::list::ROWS_WANTED);
                vec2(width, first.map(|row| self.row_height(row, width)).sum::<f32>().max(theme.line()))
            }
            Kind::Tabs(tabs) => {
                let widest = tabs.tabs.iter().map(|tab| self.size_of(tab, body, f32::INFINITY).x).fold(0.0, f32::max);
                vec2(((widest + 2.0 * theme.inset().x) * tabs.tabs.len() as f32).min(most), 0.0)
            }
            _ => Vec2::ZERO,
        }
    }

    fn wrapped(&self, text: &Text, area: Rect, style: TextStyle, ink: Ink) -> Run {
        Run { text: text.resolve(self.view), area, style: style.middle().wrap(area.size().x.max(style.size)), ink }
    }

    fn fitted(&mut self, text: &Text, area: Rect, style: TextStyle, ink: Ink) -> Run {
        let text = text.resolve(self.view);
        let shrink = ((area.size().x - 1.0) / self.layout(&text, &style).size().x).clamp(LEAST_SHRINK, 1.0);
        let size = if shrink < 1.0 { (style.size * shrink).floor() } else { style.size };
        Run { text, area, style: style.middle().size(size), ink }
    }

    pub fn runs_with_detail(&mut self, text: &Text, detail: &Text, area: Rect, style: TextStyle) -> Vec<Run> {
        let (width, beside) = (area.size().x, self.detail_width(detail, style, area.size().x));
        let mut runs = vec![self.wrapped(text, slice(area, 0.0, width - beside), style, Ink::Main)];
        if beside > 0.0 {
            let (area, style) = (slice(area, width - beside + 8.0, width), style.color(self.theme.muted));
            runs.push(self.fitted(detail, area, style.align(Align::Right), Ink::Fixed));
        }
        runs
    }

    /// The text of a widget that lies in `rect`, apart from a list's rows and what is typed in a field.
    pub fn runs(&mut self, node: &Node, rect: Rect) -> Vec<Run> {
        let theme = self.theme;
        let (inner, body) = (theme.inner(node, rect), theme.style(Role::Body));
        let (control, mut runs) = (theme.control(node, inner), Vec::new());
        if let Some((caption, _)) = theme.captioned(node).filter(|(caption, _)| !caption.is_empty()) {
            let area = slice(inner, 0.0, control.min.x - inner.min.x - theme.gap);
            runs.push(self.wrapped(caption, area, body, Ink::Main));
        }
        let mut number = |text: &Text| {
            let style = body.size(body.size * 0.85).color(theme.muted).align(Align::Right);
            self.fitted(text, theme.track(node, control).1, style, Ink::Fixed)
        };
        let short = |number: f32| ((number * 100.0).round() / 100.0).to_string();
        match &node.kind {
            Kind::Slider(slider) if slider.readout.is_empty() => runs.push(number(&short(slider.value).into())),
            Kind::Slider(slider) => runs.push(number(&slider.readout)),
            Kind::Bar(bar) if !bar.text.is_empty() => {
                runs.push(number(&format!("{} / {}", short(bar.value), short(bar.max)).into()));
            }
            Kind::Stepper(stepper) if let Some(option) = stepper.options.get(stepper.selected) => {
                let area = control.grown(vec2(-1.2 * theme.text_size, 0.0));
                runs.push(self.fitted(option, area, body.centered(), Ink::Fixed));
            }
            Kind::TextField(field) if field.value.is_empty() && !field.placeholder.is_empty() => {
                let style = body.color(theme.muted.faded(0.7));
                runs.push(self.fitted(&field.placeholder, theme.typing_area(control), style, Ink::Fixed));
            }
            Kind::Tabs(tabs) => {
                for (index, tab) in tabs.tabs.iter().enumerate() {
                    let area = theme.tab(theme.face(node, rect), index, tabs.tabs.len()).grown(vec2(-8.0, 0.0));
                    let color = if index == tabs.selected { theme.accent } else { theme.muted };
                    runs.push(self.fitted(tab, area, body.centered().color(color), Ink::Fixed));
                }
            }
            _ if !node.children.is_empty() => {}
            Kind::Label(label) => {
                let style = theme.style(label.role).align(label.align);
                let color = label.color.filter(|_| !self.view.settings.high_contrast).unwrap_or(style.color);
                runs.push(self.wrapped(&label.text, inner, style.color(color), Ink::Fixed));
            }
            Kind::Button(button) => {
                let is_left = button.emphasis == Emphasis::Plain || !button.detail.is_empty();
                let style =
                    theme.button_style(button.emphasis).align(if is_left { Align::Left } else { Align::Center });
                runs = self.runs_with_detail(&button.text, &button.detail, inner, style);
            }
            _ => {}
        }
        runs
    }
}
