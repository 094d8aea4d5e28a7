use std::ops::Range;

use glam::{Vec2, vec2};

use super::raster::{GlyphKey, SMALL, STEPS};
use super::{RichText, TextLayout, TextLine, TextRef, TextStyle};
use crate::Rect;
use crate::draw::{Canvas, Color, Filter, PageId, Quad};

/// Larger glyphs are rasterised at this many pixels and stretched.
const LARGEST_RASTER: f32 = 384.0;

/// Which part of a [`TextLayout`] to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPart {
    /// The lines to show. The first of them is moved up to where the layout's first line would be.
    pub lines: Range<usize>,
    /// How many clusters to show, counted from the start of the whole text.
    pub clusters: usize,
}

impl TextPart {
    /// All of it.
    pub const ALL: Self = Self { lines: 0..usize::MAX, clusters: usize::MAX };

    /// The first `clusters`, each where it will stay: a typewriter.
    pub const fn first(clusters: usize) -> Self {
        Self { clusters, ..Self::ALL }
    }

    /// Some of the lines: a page.
    pub const fn lines(lines: Range<usize>) -> Self {
        Self { lines, ..Self::ALL }
    }
}

/// One coat of paint: the shadow, the outline or the letters.
struct Coat {
    /// Where the layout's origin lies, in whole window pixels.
    origin: Vec2,
    rim: f32,
    /// `None` for the letters, which have colours of their own.
    color: Option<Color>,
}

impl Canvas<'_> {
    /// Draws a string as it is, or a [`RichText`]. By default `at` is the top left corner.
    pub fn text<'t>(&mut self, text: impl Into<TextRef<'t>>, at: Vec2, style: &TextStyle) {
        let layout = self.layout(text, style);
        self.text_part(&layout, at, TextPart::ALL);
    }

    /// Draws text with tags, as [`RichText::parse`] reads them. Bad markup is reported, and drawn as it is.
    pub fn markup(&mut self, markup: &str, at: Vec2, style: &TextStyle) {
        let rich = RichText::parse(markup).unwrap_or_else(|error| {
            self.assets.report(error.context(format!("in `{markup:.60}`")));
            markup.into()
        });
        self.text(&rich, at, style);
    }

    /// Lays text out, to measure it or to draw it in part. Asking again in every frame is cheap.
    pub fn layout<'t>(&mut self, text: impl Into<TextRef<'t>>, style: &TextStyle) -> TextLayout {
        self.painter.layout(self.assets, text, style)
    }

    /// Draws a layout, or part of it.
    pub fn text_part(&mut self, layout: &TextLayout, at: Vec2, part: TextPart) {
        let (all, style) = (layout.lines(), &layout.style);
        let lines = all.get(part.lines.start..part.lines.end.min(all.len())).unwrap_or_default();
        let Some(first) = lines.first().filter(|_| layout.is_ready() && style.color.a > 0) else { return };
        let origin = self.to_window(at - vec2(0.0, first.rect.min.y - all[0].rect.min.y)).round();
        let rim = style.outline.map_or(0.0, |outline| outline.width);
        let shadow = style.shadow.map(|shadow| Coat {
            origin: origin + (shadow.offset * self.scale()).round(),
            rim,
            color: Some(shadow.color),
        });
        let outline = style.outline.map(|outline| Coat { origin, rim, color: Some(outline.color) });
        for coat in shadow.into_iter().chain(outline).chain([Coat { origin, rim: 0.0, color: None }]) {
            self.paint(layout, lines, part.clusters, &coat);
        }
        self.painter.atlas.glyphs.check_room().unwrap_or_else(|error| self.assets.report(error));
    }

    fn paint(&mut self, layout: &TextLayout, lines: &[TextLine], shown: usize, coat: &Coat) {
        let (shaped, scale, zero) = (&layout.block.shaped, self.scale(), self.to_window(Vec2::ZERO));
        // In the layout's own space.
        let visible = self.visible().moved((zero - coat.origin) / scale);
        let opacity = f32::from(layout.style.color.a) / 255.0;
        let mut quads: Vec<(PageId, Quad)> = std::mem::take(&mut self.painter.atlas.glyphs.quads);
        let mut filter = Filter::Crisp;
        for line in lines {
            // Ink can reach outside its box.
            let reach = visible.grown(Vec2::splat(line.rect.size().y.max(layout.style.size) * 2.0));
            if line.rect.max.y < reach.min.y || line.rect.min.y > reach.max.y {
                continue;
            }
            let clusters = shaped.clusters.get(line.clusters.start..line.clusters.end.min(shown)).unwrap_or_default();
            for cluster in clusters.iter().filter(|cluster| !cluster.blank || cluster.glyphs.len() > 1) {
                let color = coat.color.or(cluster.color).map_or(layout.style.color, |color| color.faded(opacity));
                for glyph in &shaped.glyphs[cluster.glyphs.clone()] {
                    let (look, pen) = (glyph.look, vec2(cluster.x, line.baseline) + glyph.offset);
                    let pixels = look.size * scale;
                    if !(reach.min.x..reach.max.x).contains(&pen.x) || !(1.0..).contains(&pixels) {
                        continue;
                    }
                    let stretch = (pixels / LARGEST_RASTER).max(1.0);
                    let x =
                        if pixels <= SMALL { (pen.x * scale * STEPS).round() / STEPS } else { (pen.x * scale).round() };
                    let face = &shaped.faces[look.face];
                    let key = GlyphKey {
                        face: face.id(),
                        id: glyph.id,
                        size: (pixels / stretch * STEPS + 0.5) as u16,
                        rim: (coat.rim.min(look.size / 2.0) * scale / stretch * STEPS + 0.5) as u16,
                        shift: ((x - x.floor()) * STEPS) as u8,
                        thickened: look.thickened,
                        slanted: look.slanted,
                    };
                    let Some(placed) = self.painter.atlas.glyph(face, key) else { continue };
                    let corner = coat.origin + vec2(x.floor(), (pen.y * scale).round()) - zero;
                    let [min, max] = [placed.rect.min, placed.rect.max].map(|at| (corner + at * stretch) / scale);
                    let tint = if placed.colored && coat.color.is_none() {
                        Color { a: color.a, ..Color::WHITE }
                    } else {
                        color
                    };
                    quads.push((placed.page, Quad::new(Rect { min, max }, placed.region, tint)));
                    if stretch > 1.0 {
                        filter = Filter::Smooth;
                    }
                }
            }
        }
        if !quads.is_sorted_by_key(|(page, _)| page.0) {
            quads.sort_by_key(|(page, _)| page.0);
        }
        for run in quads.chunk_by(|a, b| a.0 == b.0) {
            self.quads(run[0].0, filter, run.iter().map(|(_, quad)| *quad));
        }
        quads.clear();
        self.painter.atlas.glyphs.quads = quads;
    }
}
