//! Turns text into clusters of glyphs, in reading order and not yet broken into lines.

use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use harfrust::{Buffer, Direction, Language, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use unicode_bidi::{BidiInfo, Level};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fallback::{Fallback, Wanted, choose};
use super::font::Face;
use super::{Span, SpanSize, TextRef, TextStyle};
use crate::draw::Color;

/// The size of a reading, as a share of its base's.
pub(super) const RUBY_SIZE: f32 = 0.5;
/// How far above its base's baseline a reading's lies, in sizes of the base.
pub(super) const RUBY_RISE: f32 = 1.0;
/// How much wider a letter becomes when it is thickened for lack of a bold face, in sizes.
pub(super) const THICKENING: f32 = 0.04;
const SPACES_IN_A_TAB: f32 = 4.0;
const MAX_PLANS: usize = 64;

/// A face at a size, and what must be faked because the family lacks it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    /// An index into [`Shaped::faces`].
    pub face: usize,
    pub size: f32,
    pub thickened: bool,
    pub slanted: bool,
}

pub(super) struct Glyph {
    pub id: u16,
    /// From its cluster's left end on the baseline.
    pub offset: Vec2,
    pub look: Look,
}

/// What a reader takes for one character.
pub(super) struct Cluster {
    pub bytes: Range<usize>,
    pub glyphs: Range<usize>,
    pub advance: f32,
    /// Its left end, once it is on a line.
    pub x: f32,
    pub level: Level,
    pub look: Look,
    pub color: Option<Color>,
    /// Whether it shares a ligature or a reading with the one before.
    pub joined: bool,
    pub blank: bool,
    script: Script,
}

#[derive(Default)]
pub(super) struct Shaped {
    pub faces: Vec<Arc<Face>>,
    pub clusters: Vec<Cluster>,
    pub glyphs: Vec<Glyph>,
    pub missing: Vec<char>,
    pub has_ruby: bool,
}

/// What shaping keeps from one text to the next.
#[derive(Default)]
pub(super) struct Shaper {
    pub fallback: Fallback,
    plans: FxHashMap<(u64, Script, bool), ShapePlan>,
}

/// The shaping of one text.
struct Job<'a> {
    shaper: &'a mut Shaper,
    chain: Vec<Arc<Face>>,
    style: &'a TextStyle,
    use_system: bool,
    buffer: Buffer,
    out: Shaped,
}

impl Shaper {
    pub fn set_language(&mut self, language: &str) {
        self.fallback.set_language(language);
        self.plans.clear();
    }

    pub fn shape(&mut self, text: TextRef, style: &TextStyle, chain: Vec<Arc<Face>>, use_system: bool) -> Shaped {
        if self.plans.len() > MAX_PLANS {
            self.plans.clear();
        }
        let mut job = Job { shaper: self, chain, style, use_system, buffer: Buffer::new(), out: Shaped::default() };
        let mut clusters = job.shape(text.text, |byte| text.span_at(byte));
        let span = |cluster: &Cluster| text.span_at(cluster.bytes.start);
        for base in clusters.chunk_by_mut(|a, b| span(a).shares_ruby(span(b))) {
            job.add_ruby(base, span(&base[0]));
        }
        job.out.missing.sort_unstable();
        job.out.missing.dedup();
        Shaped { clusters, ..job.out }
    }
}

impl Job<'_> {
    fn shape<'s>(&mut self, text: &str, span_at: impl Fn(usize) -> &'s Span) -> Vec<Cluster> {
        let levels = (!text.is_ascii()).then(|| BidiInfo::new(text, None).levels);
        let mut clusters: Vec<Cluster> = Vec::with_capacity(text.len().min(1024));
        // Punctuation takes the script of what comes before it or, at the start, of what follows.
        let own_script =
            |letter: char| Some(letter.script()).filter(|script| !matches!(script, Script::Common | Script::Inherited));
        let mut script = text.chars().find_map(own_script).unwrap_or(Script::Latin);
        for (start, letters) in text.grapheme_indices(true) {
            let (first, span) = (letters.chars().next().unwrap_or(' '), span_at(start));
            script = own_script(first).unwrap_or(script);
            clusters.push(Cluster {
                bytes: start..start + letters.len(),
                glyphs: 0..0,
                advance: 0.0,
                x: 0.0,
                level: levels.as_ref().map_or(Level::ltr(), |levels| levels[start]),
                look: self.look(first, letters, span, script),
                color: span.color,
                joined: false,
                blank: first.is_whitespace(),
                script,
            });
        }
        let same_run = |a: &Cluster, b: &Cluster| {
            let (before, after) = (span_at(a.bytes.start), span_at(b.bytes.start));
            (a.look, a.level, a.script, a.color) == (b.look, b.level, b.script, b.color) && before.ruby == after.ruby
        };
        clusters.chunk_by_mut(same_run).for_each(|run| self.shape_run(text, run));
        clusters
    }

    fn look(&mut self, letter: char, cluster: &str, span: &Span, script: Script) -> Look {
        let (bold, italic) = (self.style.bold || span.bold, self.style.italic || span.italic);
        let emoji = letter >= '\u{1f000}' || cluster.contains('\u{fe0f}');
        let wanted = Wanted { letter: if is_invisible(letter) { ' ' } else { letter }, bold, italic, emoji };
        let mut search = |wanted| {
            let named = choose(&self.chain, wanted).cloned();
            named.or_else(|| self.use_system.then(|| self.shaper.fallback.search_system(wanted)).flatten())
        };
        // Latin fonts have these marks too, but Chinese and Japanese set them wider and higher.
        let wide = matches!(script, Script::Han | Script::Hiragana | Script::Katakana) && "…—‘’“”".contains(letter);
        let found = wide.then(|| search(Wanted { letter: '。', ..wanted })).flatten().filter(|face| face.has(letter));
        let found = found.or_else(|| search(wanted));
        let face = found.unwrap_or_else(|| self.chain[self.chain.len() - 1].clone());
        let known = self.out.faces.iter().position(|known| Arc::ptr_eq(known, &face));
        let look = Look {
            face: known.unwrap_or(self.out.faces.len()),
            size: match span.size {
                Some(SpanSize::Pixels(size)) => size,
                Some(SpanSize::Times(factor)) => self.style.size * factor,
                None => self.style.size,
            },
            thickened: bold && face.weight < 600,
            slanted: italic && !face.italic,
        };
        self.out.faces.extend(known.is_none().then_some(face));
        look
    }

    /// Gives glyphs and advances to clusters that share a look, a script and a direction.
    fn shape_run(&mut self, text: &str, run: &mut [Cluster]) {
        let (look, backwards) = (run[0].look, run[0].level.is_rtl());
        self.fill_buffer(text, run);
        let face = &self.out.faces[look.face];
        let plan = self.shaper.plans.entry((face.id(), run[0].script, backwards)).or_insert_with(|| {
            let language = Language::new(self.shaper.fallback.language());
            ShapePlan::new(&face.shaping, self.buffer.direction(), self.buffer.script(), language.as_ref(), &[])
        });
        let options = ShapeOptions::new().plan(Some(plan));
        if let Err(error) = harfrust::shape(&ShaperFont::new(&face.shaping), &mut self.buffer, options) {
            return log::warn!("cannot shape with {}: {error:?}", face.family);
        }
        let unit = look.size / f32::from(face.shaping.units_per_em());
        for (info, position) in self.buffer.glyph_infos().iter().zip(self.buffer.glyph_positions()) {
            let Some(cluster) = run.get_mut(info.cluster as usize) else { continue };
            let (letters, next) = (&text[cluster.bytes.clone()], self.out.glyphs.len());
            if info.glyph_id == 0 {
                self.out.missing.extend(letters.chars().filter(|&letter| !is_invisible(letter) && !face.has(letter)));
            }
            let mut position = *position;
            // The built-in font files these under combining marks, which take no room and sit on their neighbour.
            if position.x_advance == 0 && cluster.glyphs.is_empty() && letters.starts_with(is_spacing_accent) {
                let advance = face.outlines().glyph_metrics(&[]).advance_width(info.glyph_id as u16);
                (position.x_advance, position.x_offset, position.y_offset) = (advance as i32, 0, 0);
            }
            let offset = vec2(cluster.advance + position.x_offset as f32 * unit, -(position.y_offset as f32) * unit);
            self.out.glyphs.push(Glyph { id: info.glyph_id as u16, offset, look });
            cluster.glyphs = if cluster.glyphs.is_empty() { next } else { cluster.glyphs.start }..next + 1;
            let extra = if look.thickened && position.x_advance > 0 { look.size * THICKENING } else { 0.0 };
            let count = if letters == "\t" { SPACES_IN_A_TAB } else { 1.0 };
            cluster.advance += position.x_advance as f32 * unit * count + extra;
        }
        // A ligature belongs to its first cluster. Sharing out its width gives the caret a place within it.
        for ligature in run.chunk_by_mut(|_, next| next.glyphs.is_empty()).filter(|group| group.len() > 1) {
            let (whole, share) = (ligature[0].advance, ligature[0].advance / ligature.len() as f32);
            if backwards {
                self.out.glyphs[ligature[0].glyphs.clone()]
                    .iter_mut()
                    .for_each(|glyph| glyph.offset.x -= whole - share);
            }
            for (index, cluster) in ligature.iter_mut().enumerate() {
                (cluster.advance, cluster.joined) = (share, index > 0);
            }
        }
    }

    fn fill_buffer(&mut self, text: &str, run: &[Cluster]) {
        self.buffer.clear();
        for (index, cluster) in run.iter().enumerate() {
            for letter in text[cluster.bytes.clone()].chars() {
                let shown = match letter {
                    '\t' => ' ',
                    _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => '\u{200b}',
                    _ => letter,
                };
                self.buffer.push(shown.into(), index as u32);
            }
        }
        // Arabic letters join across a change of colour.
        self.buffer.set_pre_context(&text[..run[0].bytes.start]);
        self.buffer.set_post_context(&text[run[run.len() - 1].bytes.end..]);
        self.buffer.set_direction(if run[0].level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight });
        self.buffer.set_script(harfrust::Script::from_iso15924_tag(Tag::from_u32(run[0].script.as_iso15924_tag())));
    }

    /// Centres the span's reading, if any, over `base`, which is spaced out if it is the narrower.
    fn add_ruby(&mut self, base: &mut [Cluster], span: &Span) {
        let Some(reading) = &span.ruby else { return };
        let size = base.iter().map(|cluster| cluster.look.size).fold(0.0, f32::max);
        let small = Span { size: Some(SpanSize::Pixels(size * RUBY_SIZE)), ruby: None, ..span.clone() };
        let mut reading = self.shape(reading, |_| &small);
        if reading.first().is_some_and(|first| first.level.is_rtl()) {
            reading.reverse();
        }
        let gap = (width_of(&reading) - width_of(base)).max(0.0) / base.len() as f32;
        for (index, cluster) in base.iter_mut().enumerate() {
            self.out.glyphs[cluster.glyphs.clone()].iter_mut().for_each(|glyph| glyph.offset.x += gap / 2.0);
            cluster.advance += gap;
            cluster.joined |= index > 0;
        }
        // The reading joins the glyphs of the last cluster, so a typewriter shows it when the word is whole.
        let width = width_of(base);
        let last = &mut base[base.len() - 1];
        let left = if last.level.is_rtl() { 0.0 } else { last.advance - width };
        let first = self.out.glyphs.len();
        self.copy_glyphs(last, Vec2::ZERO);
        let mut pen = vec2(left + (width - width_of(&reading)) / 2.0, -size * RUBY_RISE);
        for cluster in &reading {
            self.copy_glyphs(cluster, pen);
            pen.x += cluster.advance;
        }
        last.glyphs = first..self.out.glyphs.len();
        self.out.has_ruby = true;
    }

    fn copy_glyphs(&mut self, cluster: &Cluster, moved: Vec2) {
        for index in cluster.glyphs.clone() {
            let glyph = &self.out.glyphs[index];
            self.out.glyphs.push(Glyph { offset: glyph.offset + moved, ..*glyph });
        }
    }
}

pub(super) fn width_of(clusters: &[Cluster]) -> f32 {
    clusters.iter().map(|cluster| cluster.advance).sum()
}

/// Spaces and format characters. The shaper makes these up, so no font is searched for them.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// An accent or a modifier that stands on its own, such as a backtick or the apostrophe of Ukrainian.
fn is_spacing_accent(letter: char) -> bool {
    matches!(letter, '`' | '¨' | '´' | '¸' | '\u{2b9}'..='\u{2ff}')
}
