//! Chooses a face for each letter: the named fonts in order, then the built-in one, then the system's.

use std::cell::OnceCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Font;
use super::font::{BOLD, Face, REGULAR};
use crate::platform::system_font_files;
use crate::settings::FontChoice;

/// What is asked of a face.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Wanted {
    pub letter: char,
    pub bold: bool,
    pub italic: bool,
    pub emoji: bool,
}

#[derive(Default)]
pub(super) struct Fallback {
    language: String,
    no_system: bool,
    /// The installed faces that the player prefers to the game's.
    preferred: Vec<Arc<Face>>,
    built_in: OnceCell<Font>,
    /// Best first. Scanned when a letter is first missed.
    system: Option<Vec<Arc<Face>>>,
    found_in_system: FxHashMap<Wanted, Option<Arc<Face>>>,
}

impl Fallback {
    pub fn language(&self) -> &str {
        &self.language
    }

    pub fn set_language(&mut self, language: &str) {
        *self =
            Self { language: language.to_lowercase().replace('_', "-"), no_system: self.no_system, ..Self::default() };
    }

    pub fn prefer(&mut self, choice: FontChoice) {
        let words: &[&str] = match choice {
            FontChoice::Serif => &["Serif", "Georgia", "Times", "Mincho", "Song", "SimSun"],
            FontChoice::Monospace => &["Mono", "Consolas", "Menlo"],
            FontChoice::Game | FontChoice::File(_) => &[],
        };
        self.preferred.clear();
        if words.is_empty() || self.no_system {
            return;
        }
        let system = self.system.get_or_insert_with(|| scan_system(&self.language));
        let suits = |face: &&Arc<Face>| words.iter().any(|word| face.family.contains(word)) && face.has('a');
        let faces = system.iter().filter(suits).filter(|face| !face.family.contains("Sans Serif")).cloned();
        // A Chinese font has Latin letters too, but gives quotation marks a whole square.
        let (chinese, others): (Vec<_>, Vec<_>) = faces.partition(|face| face.has('中'));
        self.preferred = [others, chinese].concat();
    }

    pub fn use_system(&mut self, allowed: bool) {
        self.no_system = !allowed;
    }

    pub fn has_scanned_system(&self) -> bool {
        self.system.is_some()
    }

    /// The faces of `fonts` and of the built-in font, in the order to try them.
    pub fn chain(&self, fonts: &[Arc<Font>]) -> Vec<Arc<Face>> {
        let built_in = self.built_in.get_or_init(|| Font::decode(notosans::REGULAR_TTF).expect("a sound font"));
        let mut chain = self.preferred.clone();
        for font in fonts.iter().map(|font| &**font).chain([built_in]) {
            let first = chain.len();
            chain.extend(font.faces.iter().cloned());
            chain[first..].sort_by_key(|face| (!suits_language(face, &self.language), oddness(face)));
        }
        chain
    }

    /// The best installed face that has the letter.
    pub fn search_system(&mut self, wanted: Wanted) -> Option<Arc<Face>> {
        if self.no_system {
            return None;
        }
        let system = self.system.get_or_insert_with(|| scan_system(&self.language));
        let search = || {
            let emoji =
                system.iter().find(|face| wanted.emoji && face.family.contains("Emoji") && face.has(wanted.letter));
            emoji.or_else(|| choose(system, wanted)).cloned()
        };
        self.found_in_system.entry(wanted).or_insert_with(search).clone()
    }
}

/// The first face that has the letter or, for bold or italics, its nearest relative.
pub(super) fn choose(faces: &[Arc<Face>], wanted: Wanted) -> Option<&Arc<Face>> {
    let first = faces.iter().position(|face| face.has(wanted.letter))?;
    let weight = faces[first].weight.max(if wanted.bold { BOLD } else { 0 });
    let italic = faces[first].italic || wanted.italic;
    let family = faces[first..].iter().filter(|face| face.family == faces[first].family && face.has(wanted.letter));
    family.min_by_key(|face| (face.italic != italic, face.weight.abs_diff(weight)))
}

/// Sorts upright, regular faces first.
fn oddness(face: &Face) -> (bool, u16) {
    (face.italic, face.weight.abs_diff(REGULAR))
}

fn scan_system(language: &str) -> Vec<Arc<Face>> {
    let fonts = system_font_files().into_iter().filter_map(|bytes| Font::from_shared(bytes).ok());
    // Apple's hidden fonts start with a dot; its last resort claims every letter and draws a box.
    let usable = |face: &Arc<Face>| !face.family.starts_with('.') && face.family != "LastResort";
    let mut faces: Vec<Arc<Face>> = fonts.flat_map(|font| font.faces).filter(usable).collect();
    faces.sort_by_cached_key(|face| {
        let named = |words: &[&str]| words.iter().any(|word| face.family.contains(word));
        let plain = named(&["Sans", "Segoe UI", "Gothic", "Hei", "PingFang", "Helvetica"]) && !named(&["Mono"]);
        (!plain, !suits_language(face, language), face.family.clone(), oddness(face))
    });
    faces
}

/// Chinese, Japanese and Korean share characters but draw them differently. Font names say which they are for.
fn suits_language(face: &Face, language: &str) -> bool {
    let subtags: Vec<&str> = language.split('-').collect();
    let marks: &[&str] = match subtags[..] {
        ["ja", ..] => &[" JP", "Hiragino Sans", "Hiragino Kaku", "Yu Gothic", "Meiryo"],
        ["ko", ..] => &[" KR", "Malgun", "Apple SD Gothic"],
        ["zh", "hk" | "mo", ..] | ["zh", "hant", "hk" | "mo", ..] => &[" HK", "JhengHei"],
        ["zh", "tw" | "hant", ..] => &[" TC", "JhengHei"],
        _ => &[" SC", "YaHei"],
    };
    marks.iter().any(|mark| face.family.contains(mark))
}
