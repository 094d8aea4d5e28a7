//! A story in other languages: `tale.zh.po` beside `tale.ink`.

mod check;
mod export;
mod po;

use std::collections::HashMap;
use std::sync::Arc;

pub(crate) use check::check;
pub use export::{Export, export};
use thornwood_core::assets::{Asset, Assets, Data, Loading};
use thornwood_core::{Error, Name, Place, Result};
use thornwood_ink::{Line, Text};

use crate::Script;
use crate::script::companion;

/// The translated lines of one PO file. Only the view reads it, so the language changes no result.
#[derive(Default)]
pub struct Translation {
    file: String,
    /// By id: the translation, and the line that it is on.
    lines: HashMap<String, (String, usize)>,
}

fn speaker_id(speaker: Name) -> String {
    format!("speaker:{speaker}")
}

impl Translation {
    /// The name of the file that translates `script` into `language`.
    pub fn file_of(script: &str, language: &str) -> String {
        companion(script, &format!("{language}.po"))
    }

    /// The translation of `script` for a language such as `zh-TW`, or else for `zh`. With neither, an empty one.
    pub(crate) fn find(assets: &Assets, script: &str, language: &str) -> Result<Arc<Self>> {
        let exact = assets.get::<Self>(Self::file_of(script, language).as_str())?;
        match language.split_once(['-', '_']) {
            Some((general, _)) if exact.lines.is_empty() => assets.get(Self::file_of(script, general).as_str()),
            _ => Ok(exact),
        }
    }

    /// `line` in this language, as far as it has been translated.
    pub(crate) fn line(&self, script: &Script, line: &Line) -> Result<Text> {
        if self.lines.is_empty() {
            return Ok(line.text.clone());
        }
        script.story.translate(line, |id| self.lines.get(&**id).map(|(text, _)| text.as_str())).map_err(|fault| {
            let number = self.lines.get(&*fault.id).map_or(0, |(_, number)| *number);
            Error::from(fault).at(Place::line(&self.file, number))
        })
    }

    pub(crate) fn speaker(&self, speaker: Name) -> Option<&str> {
        self.lines.get(&speaker_id(speaker)).map(|(name, _)| name.as_str())
    }
}

impl Asset for Translation {
    type Role = Data;
    const KIND: &'static str = "translation";

    /// A file that does not exist translates nothing, and is picked up if it appears.
    fn load(loading: &mut Loading) -> Result<Self> {
        let Some(file) = loading.find(&loading.name())? else { return Ok(Self::default()) };
        let messages = po::parse(&file, &loading.text(&file)?)?.into_iter();
        let done = messages.filter(|message| !message.obsolete && !message.translation.trim().is_empty());
        Ok(Self {
            lines: done.filter_map(|message| Some((message.context?, (message.translation, message.line)))).collect(),
            file,
        })
    }
}
