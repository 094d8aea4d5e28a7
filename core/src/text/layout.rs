use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use unicode_bidi::BidiInfo;

use super::TextStyle;
use super::breaks::{break_lines, ends_line};
use super::shape::{Cluster, RUBY_RISE, RUBY_SIZE, Shaped, width_of};
use crate::Rect;

/// How far below the middle of a line its baseline lies, in sizes. This centres capitals and Chinese characters, and
/// does not depend on the font, so that a fallback never moves a line.
const BASELINE_DROP: f32 = 0.37;
/// How far a Chinese character reaches above its baseline, in sizes.
const ASCENT: f32 = 0.88;

/// Text that has been shaped and broken into lines. It is cheap to clone, and the same at every window size.
///
/// Positions are relative to the point that it is drawn at. A *cluster* is what a reader takes for one character.
#[derive(Clone)]
pub struct TextLayout {
    pub(super) block: Arc<Block>,
    /// The style that it was made with. A change to its colour, outline or shadow shows; other changes do not.
    pub style: TextStyle,
}

/// One line of a [`TextLayout`].
#[derive(Clone, Debug, PartialEq)]
pub struct TextLine {
    /// Its box, without spaces at its end.
    pub rect: Rect,
    /// The `y` that its letters stand on.
    pub baseline: f32,
    /// Its clusters, with any spaces and newline at its end.
    pub clusters: Range<usize>,
    /// The same, as bytes of the text.
    pub bytes: Range<usize>,
}

pub(super) struct Block {
    pub shaped: Shaped,
    pub lines: Vec<TextLine>,
    /// False while one of its fonts is on its way.
    pub ready: bool,
    text: String,
    bounds: Rect,
}

impl Block {
    pub fn new(text: &str, mut shaped: Shaped, style: &TextStyle, ready: bool) -> Self {
        let ranges = break_lines(text, &shaped.clusters, style.wrap.unwrap_or(f32::INFINITY));
        let byte_of = |clusters: &[Cluster], index: usize| clusters.get(index).map_or(text.len(), |at| at.bytes.start);
        let (mut lines, mut top) = (Vec::with_capacity(ranges.len()), 0.0);
        for clusters in ranges {
            let bytes = byte_of(&shaped.clusters, clusters.start)..byte_of(&shaped.clusters, clusters.end);
            let line = &mut shaped.clusters[clusters.clone()];
            let size = line.iter().map(|cluster| cluster.look.size).reduce(f32::max).unwrap_or(style.size);
            let (above, below) = (style.line_height / 2.0 + BASELINE_DROP, style.line_height / 2.0 - BASELINE_DROP);
            // Every line makes room for readings, so that lines stay evenly spaced.
            let above = if shaped.has_ruby { above.max(RUBY_RISE + RUBY_SIZE * ASCENT) } else { above };
            let (left, width) = place(line, style.align.fraction());
            let rect = Rect::new(left, top, width, (above + below) * size);
            lines.push(TextLine { rect, baseline: top + above * size, clusters, bytes });
            top = rect.max.y;
        }
        for line in &mut lines {
            line.rect = line.rect.moved(vec2(0.0, -top * style.anchor_y));
            line.baseline -= top * style.anchor_y;
        }
        let bounds = lines.iter().map(|line| line.rect).reduce(Rect::union).unwrap_or_default();
        Self { shaped, lines, ready, text: text.to_owned(), bounds }
    }
}

/// Sets each cluster's `x`, and returns the line's left end and width.
fn place(line: &mut [Cluster], alignment: f32) -> (f32, f32) {
    let (inked, hanging) =
        line.split_at_mut(line.iter().rposition(|cluster| !cluster.blank).map_or(0, |last| last + 1));
    let width = width_of(inked);
    let left = -width * alignment;
    let mut pen = left;
    let mut put = |cluster: &mut Cluster| {
        cluster.x = pen;
        pen += cluster.advance;
    };
    if inked.iter().any(|cluster| cluster.level.is_rtl()) {
        let levels: Vec<_> = inked.iter().map(|cluster| cluster.level).collect();
        BidiInfo::reorder_visual(&levels).into_iter().for_each(|index| put(&mut inked[index]));
    } else {
        inked.iter_mut().for_each(&mut put);
    }
    if hanging.first().is_some_and(|cluster| cluster.level.is_rtl()) {
        hanging.iter_mut().fold(left, |right, cluster| {
            cluster.x = right - cluster.advance;
            cluster.x
        });
    } else {
        hanging.iter_mut().for_each(put);
    }
    (left, width)
}

impl Cluster {
    /// The `x` of the side where reading enters it, and of the side where reading leaves.
    fn edges(&self) -> (f32, f32) {
        if self.level.is_rtl() { (self.x + self.advance, self.x) } else { (self.x, self.x + self.advance) }
    }
}

impl TextLayout {
    /// The letters, without markup or readings.
    pub fn text(&self) -> &str {
        &self.block.text
    }

    /// The box round all lines.
    pub fn bounds(&self) -> Rect {
        self.block.bounds
    }

    /// The width of the widest line, and the height of all.
    pub fn size(&self) -> Vec2 {
        self.block.bounds.size()
    }

    /// The lines, of which there is at least one.
    pub fn lines(&self) -> &[TextLine] {
        &self.block.lines
    }

    /// Splits the lines into pages no taller than `height`, with at least one line on each.
    pub fn pages(&self, height: f32) -> Vec<Range<usize>> {
        let (lines, mut pages, mut first) = (self.lines(), Vec::new(), 0);
        while let Some(top) = lines.get(first).map(|line| line.rect.min.y) {
            let end = first + lines[first..].partition_point(|line| line.rect.max.y - top <= height + 0.01).max(1);
            pages.push(std::mem::replace(&mut first, end)..end);
        }
        pages
    }

    /// How many clusters there are: the steps of a typewriter.
    pub fn cluster_count(&self) -> usize {
        self.block.shaped.clusters.len()
    }

    /// Each cluster's bytes in [`TextLayout::text`]: the steps of a caret.
    pub fn clusters(&self) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator {
        self.block.shaped.clusters.iter().map(|cluster| cluster.bytes.clone())
    }

    /// A box of no width where a caret stands before this byte of the text, or at its end.
    pub fn caret(&self, byte: usize) -> Rect {
        let line = &self.lines()[self.lines().partition_point(|line| line.bytes.start <= byte).saturating_sub(1)];
        let clusters = &self.block.shaped.clusters[line.clusters.clone()];
        let x = match clusters.iter().find(|cluster| byte < cluster.bytes.end) {
            Some(next) => next.edges().0,
            None => clusters.last().map_or(line.rect.min.x, |last| last.edges().1),
        };
        Rect { min: vec2(x, line.rect.min.y), max: vec2(x, line.rect.max.y) }
    }

    /// The byte whose caret is nearest to `point`.
    pub fn byte_at(&self, point: Vec2) -> usize {
        let lines = self.lines();
        let line = &lines[lines.partition_point(|line| line.rect.max.y <= point.y).min(lines.len() - 1)];
        let clusters = &self.block.shaped.clusters[line.clusters.clone()];
        let starts = clusters.iter().map(|cluster| (cluster.edges().0, cluster.bytes.start));
        // The end of any other line is the start of the next.
        let ends_text = |last: &&Cluster| last.bytes.end == self.text().len() && !self.text().ends_with(ends_line);
        let end = clusters.last().filter(ends_text).map(|last| (last.edges().1, last.bytes.end));
        let nearest = starts.chain(end).min_by(|a, b| (a.0 - point.x).abs().total_cmp(&(b.0 - point.x).abs()));
        nearest.map_or(line.bytes.start, |(_, byte)| byte)
    }

    /// The characters that no font has, in order and once each. They show as boxes.
    pub fn missing(&self) -> &[char] {
        &self.block.shaped.missing
    }

    /// The families of the fonts in use, in order of first use.
    pub fn families(&self) -> impl Iterator<Item = &str> {
        self.block.shaped.faces.iter().map(|face| face.family.as_str())
    }

    /// False while one of its fonts is still loading. Until then it draws nothing, and its measures are a guess.
    pub fn is_ready(&self) -> bool {
        self.block.ready
    }
}
