//! Knows the game's fonts, and remembers layouts so that unchanged text is shaped once.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::layout::Block;
use super::shape::Shaper;
use super::{Font, TextLayout, TextRef, TextStyle};
use crate::Error;
use crate::assets::{Assets, Handle};
use crate::draw::Painter;
use crate::settings::FontChoice;

/// The longest text that is laid out as one piece, in bytes. The rest is left off, with an error.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// A layout that is not asked for in this many frames is dropped, at the latest after as many again.
const FRAMES_KEPT: u64 = 60;

/// What text has cost so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStats {
    /// How many times text has been shaped.
    pub shaped: u64,
    /// How many layouts are remembered.
    pub layouts: usize,
    /// How many times a glyph has been turned into pixels.
    pub rasterised: u64,
    /// The memory of the glyph atlas, in bytes.
    pub atlas_bytes: u64,
    /// Whether a missing letter has led to a scan of the system's fonts.
    pub scanned_system: bool,
}

#[derive(Default)]
pub(crate) struct Typesetter {
    game_fonts: Vec<Handle<Font>>,
    /// The file that the player prefers.
    chosen_font: Option<Handle<Font>>,
    shaper: Shaper,
    /// Each layout, with the frame that last used it.
    blocks: FxHashMap<u128, (Arc<Block>, u64)>,
    key: KeyBytes,
    frame: u64,
    shaped: u64,
}

/// Collects what is hashed. The cache trusts its keys, so they need more bits than a `Hasher` returns.
#[derive(Default)]
struct KeyBytes(Vec<u8>);

impl Hasher for KeyBytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxh3_128(&self.0) as u64
    }
}

impl Typesetter {
    pub fn begin_frame(&mut self) {
        self.frame += 1;
        if self.frame.is_multiple_of(FRAMES_KEPT) {
            self.blocks.retain(|_, (_, used)| *used + FRAMES_KEPT >= self.frame);
        }
    }

    fn layout(&mut self, assets: &Assets, mut text: TextRef, style: &TextStyle) -> TextLayout {
        if text.text.len() > MAX_TEXT_BYTES {
            assets.report(Error::new("a text is longer than 1 MiB").help("draw it in pieces"));
            text.text = &text.text[..text.text.floor_char_boundary(MAX_TEXT_BYTES)];
        }
        let named = || self.chosen_font.iter().chain(&style.font).chain(&self.game_fonts);
        let fonts: Vec<Arc<Font>> = named().filter_map(|&font| assets.media(font)).collect();
        let ready = !named().any(|&font| assets.is_awaited(font.into()));

        self.key.0.clear();
        let lengths = [style.size, style.anchor_y, style.line_height, style.wrap.unwrap_or(f32::INFINITY)];
        (text, lengths.map(f32::to_bits), style.bold, style.italic, style.align, ready).hash(&mut self.key);
        fonts.iter().for_each(|font| font.faces[0].id().hash(&mut self.key));
        let (block, used) = self.blocks.entry(xxh3_128(&self.key.0)).or_insert_with(|| {
            self.shaped += 1;
            // A font that is on its way probably has the missing letters, so the system's are left alone till then.
            let shaped = self.shaper.shape(text, style, self.shaper.fallback.chain(&fonts), ready);
            (Arc::new(Block::new(text.text, shaped, style, ready)), 0)
        });
        *used = self.frame;
        TextLayout { block: block.clone(), style: *style }
    }
}

impl Painter {
    /// Names the game's fonts. Each letter comes from the first that has it.
    pub fn set_fonts(&mut self, fonts: impl IntoIterator<Item = impl Into<Handle<Font>>>) {
        self.typesetter.game_fonts = fonts.into_iter().map(Into::into).collect();
    }

    /// Sets the language, such as `ja` or `zh-TW`. It picks the forms of the characters that languages share.
    pub fn set_language(&mut self, language: &str) {
        self.typesetter.shaper.set_language(language);
        self.typesetter.blocks.clear();
    }

    /// Puts the player's choice before every other font. Setting the language forgets an installed one.
    pub fn prefer_font(&mut self, choice: FontChoice) {
        self.typesetter.chosen_font = choice.file();
        self.typesetter.shaper.fallback.prefer(choice);
        self.typesetter.blocks.clear();
    }

    /// Turns the system's fonts off or on. With them off, text is the same on every machine.
    pub fn use_system_fonts(&mut self, allowed: bool) {
        self.typesetter.shaper.fallback.use_system(allowed);
        self.typesetter.blocks.clear();
    }

    /// Lays text out, or finds the layout from an earlier frame. This needs no GPU.
    pub fn layout<'t>(&mut self, assets: &Assets, text: impl Into<TextRef<'t>>, style: &TextStyle) -> TextLayout {
        self.typesetter.layout(assets, text.into(), style)
    }

    /// What text has cost so far.
    pub fn text_stats(&self) -> TextStats {
        TextStats {
            shaped: self.typesetter.shaped,
            layouts: self.typesetter.blocks.len(),
            rasterised: self.atlas.glyphs.rasterised,
            atlas_bytes: self.atlas.glyphs.bytes(),
            scanned_system: self.typesetter.shaper.fallback.has_scanned_system(),
        }
    }
}
