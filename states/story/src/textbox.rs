//! Where a story's words go, in a dialogue box or on a full page. Lengths are in the theme's points.

use std::ops::Range;

use glam::{Vec2, vec2};
use thornwood_components::ui::{Role, Theme};
use thornwood_core::draw::{Canvas, Color, Painter};
use thornwood_core::ecs::View;
use thornwood_core::text::{RichText, Span, TextLayout, TextPart, TextStyle};
use thornwood_core::{Rect, Result};

use crate::play::{Play, Waiting};
use crate::wording::Wording;

/// Dialogue is this much larger than other text.
const TEXT_SCALE: f32 = 1.2;
const LINE_HEIGHT: f32 = 1.4;
const LINES_IN_A_BOX: f32 = 3.0;
/// The most of the screen's height that the box takes, however large the text.
const TALLEST_BOX: f32 = 0.27;
/// A page covers the stage, which should still show through.
const PAGE_OPACITY: f32 = 0.72;
const WIDEST: f32 = 1120.0;
const INSET: Vec2 = vec2(34.0, 24.0);

/// The lines that a story shows, laid out.
pub(crate) struct Textbox {
    theme: Theme,
    frame: Rect,
    /// The lines of a page that have been read, each with its place.
    earlier: Vec<(TextLayout, Vec2)>,
    /// The newest line, where it begins, and its lines on each page.
    pub layout: TextLayout,
    origin: Vec2,
    pub pages: Vec<Range<usize>>,
    /// Whose name and face to show. Those of a full page are in its text.
    speaker: Wording,
    portrait: Rect,
}

impl Textbox {
    /// `None` if there are no words to show.
    pub fn new(view: &View, painter: &mut Painter, play: &Play) -> Result<Option<Self>> {
        let Some((newest, earlier)) = play.shown.split_last().filter(|_| play.waiting != Waiting::Closing) else {
            return Ok(None);
        };
        let (mut theme, screen) = (Theme::of(view), painter.screen().size.as_vec2());
        if play.stage.full_page && !view.settings.high_contrast {
            theme.panel = theme.panel.faded(PAGE_OPACITY);
        }
        let room = screen / Theme::lens(screen).zoom;
        let style = theme.style(Role::Body).size(theme.text_size * TEXT_SCALE).line_height(LINE_HEIGHT);
        let (width, bottom) = ((room.x - 64.0).min(WIDEST), room.y - theme.text_size * 1.5 - 4.0);
        let height = match play.waiting {
            _ if !play.stage.full_page => {
                (style.size * LINE_HEIGHT * LINES_IN_A_BOX + 2.0 * INSET.y + 8.0).min(room.y * TALLEST_BOX)
            }
            Waiting::Choice | Waiting::Name(_) => room.y * 0.56 - 40.0,
            _ => bottom - 40.0,
        };
        let frame =
            Rect::new((room.x - width) * 0.5, if play.stage.full_page { 40.0 } else { bottom - height }, width, height);
        let mut area = frame.grown(-INSET * if play.stage.full_page { 1.8 } else { 1.0 });
        let mut speaker = Wording::of(view, newest)?;
        speaker.portrait.take_if(|_| {
            play.stage.full_page || play.stage.figures.iter().any(|figure| Some(figure.who) == newest.speaker)
        });
        let portrait = Rect::at(frame.min + 12.0, Vec2::splat(height - 24.0));
        if speaker.portrait.is_some() {
            area.min.x = portrait.max.x + INSET.x * 0.7;
        }

        let mut lay_out = |text: &RichText| painter.layout(view.assets, text, &style.wrap(area.size().x - 16.0));
        let (mut placed, mut origin) = (Vec::new(), area.min);
        let mut make_room = |layout: &TextLayout, placed: &mut Vec<_>| {
            // A line that does not fit begins a fresh page, so that nothing on this one has to move.
            if origin.y + layout.size().y > area.max.y {
                (origin, *placed) = (area.min, Vec::new());
            }
            let at = origin;
            origin.y += layout.size().y + style.size * 0.6;
            at
        };
        for said in earlier {
            let layout = lay_out(&with_name(Wording::of(view, said)?, &theme));
            let at = make_room(&layout, &mut placed);
            placed.push((layout, at));
        }
        let layout = if play.stage.full_page {
            lay_out(&with_name(std::mem::take(&mut speaker), &theme))
        } else {
            lay_out(&speaker.text)
        };
        let (origin, pages) = (make_room(&layout, &mut placed), layout.pages(area.size().y + 6.0));
        Ok(Some(Self { theme, frame, earlier: placed, layout, origin, pages, speaker, portrait }))
    }

    /// The clusters that lie on a page.
    pub fn clusters_on(&self, page: usize) -> Range<usize> {
        let lines = self.pages.get(page).and_then(|lines| self.layout.lines().get(lines.clone())).unwrap_or_default();
        lines.first().zip(lines.last()).map_or(0..0, |(first, last)| first.clusters.start..last.clusters.end)
    }

    /// Draws a page up to a cluster. `prompt` adds the sign that there is more to come.
    pub fn draw(&self, canvas: &mut Canvas, page: usize, clusters: usize, prompt: bool) {
        // The row of small buttons needs something dark behind it.
        let (room, shade) = (canvas.visible(), Color { a: 225, ..self.theme.well });
        let strip = Rect { min: vec2(room.min.x, room.max.y - self.theme.text_size * 1.5 - 4.0), max: room.max };
        canvas.gradient(
            Rect { min: strip.min - vec2(0.0, 70.0), max: vec2(room.max.x, strip.min.y) },
            shade.faded(0.0),
            shade,
        );
        canvas.rect(strip, shade);
        self.theme.draw_panel(canvas, self.frame);
        if let Some((portrait, texture)) =
            self.speaker.portrait.and_then(|portrait| Some((portrait, canvas.texture(portrait)?)))
        {
            canvas.rounded(self.portrait, self.theme.radius, self.theme.control, self.theme.well);
            canvas.picture_in(portrait, self.portrait.grown(Vec2::splat(-3.0)).fit(texture.size), Color::WHITE);
            canvas.rounded_outline(self.portrait, self.theme.radius, 3.0, self.theme.edge);
        }
        if let Some(name) = &self.speaker.name {
            let color = self.speaker.color.unwrap_or(self.theme.accent);
            let style =
                self.theme.style(Role::Body).size(self.theme.text_size * 1.1).bold().color(color).centered().middle();
            let size = vec2(canvas.layout(name, &style).size().x + 44.0, style.size * 1.65);
            let plate = Rect::at(vec2(self.origin.x - 8.0, self.frame.min.y - size.y + 12.0), size);
            canvas.rounded(plate, self.theme.radius, self.theme.control, Color { a: u8::MAX, ..self.theme.panel });
            canvas.rounded_outline(plate, self.theme.radius, 1.5, color.faded(0.8));
            canvas.text(name, plate.center(), &style);
        }
        for (layout, at) in &self.earlier {
            canvas.text_part(layout, *at, TextPart::ALL);
        }
        canvas.text_part(
            &self.layout,
            self.origin,
            TextPart { lines: self.pages.get(page).cloned().unwrap_or_default(), clusters },
        );
        if prompt {
            let tip = self.frame.max - vec2(30.0, 18.0);
            canvas.polygon(&[tip, tip + vec2(-10.0, -12.0), tip + vec2(10.0, -12.0)], self.theme.accent);
        }
    }

    /// Draws the share of a choice's time that is left, along the top of the screen.
    pub fn draw_timer(canvas: &mut Canvas, theme: &Theme, share: f32) {
        let room = canvas.visible();
        let track = Rect::around(vec2(room.center().x, 30.0), vec2(room.size().x * 0.55, 12.0));
        canvas.rounded(track.grown(Vec2::splat(3.0)), 9.0, theme.well, theme.well);
        canvas.rounded(Rect::around(track.center(), track.size() * vec2(share, 1.0)), 6.0, theme.accent, theme.accent);
    }

    /// Draws a word in the top right corner, such as "Auto".
    pub fn draw_badge(canvas: &mut Canvas, theme: &Theme, word: &str) {
        let style: TextStyle = theme.style(Role::Note).color(theme.on_accent).bold().centered().middle();
        let size = canvas.layout(word, &style).size() + vec2(28.0, 8.0);
        let badge = Rect::at(vec2(canvas.visible().max.x - size.x - 20.0, 20.0), size);
        canvas.rounded(badge, size.y * 0.5, theme.accent, theme.accent);
        canvas.text(word, badge.center(), &style);
    }
}

/// The line with its speaker's name in front, as on a page or in the backlog.
pub(crate) fn with_name(wording: Wording, theme: &Theme) -> RichText {
    let Some(name) = wording.name else { return wording.text };
    let start = RichText::default()
        .with(&name, Span::PLAIN.bold().color(wording.color.unwrap_or(theme.accent)))
        .with("   ", Span::PLAIN);
    wording.text.spans().fold(start, |line, (text, span)| line.with(text, span.clone()))
}
