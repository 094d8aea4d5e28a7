use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_core::assets::{Asset, Data, Loading, relative_to};
use thornwood_core::draw::Color;
use thornwood_core::ecs::checksum;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_ink::{self as ink, Diagnostic, Position, Severity};

/// A compiled Ink story, with the cast from the file beside it: `tale.ink` and `tale.cast.ron`.
pub struct Script {
    /// The story.
    pub story: ink::Story,
    /// Who speaks in it. Empty if there is no such file.
    pub cast: Cast,
    /// Its main file.
    pub(crate) name: Name,
    /// A hash of the story's source.
    pub(crate) version: u64,
}

/// The speakers of a story, and the pictures of its gallery.
///
/// Pictures are names rather than handles, so that only those on the stage are in memory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cast {
    /// By the word that the script puts before their lines.
    pub speakers: BTreeMap<Name, Speaker>,
    /// Backgrounds that the gallery shows once the player has seen them.
    pub gallery: Vec<Name>,
}

/// One who speaks, or stands on the stage.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speaker {
    /// The name to show, if it is not the script's word for them.
    pub name: Option<String>,
    /// An Ink variable that holds the name to show, as for a hero whom the player names.
    pub variable: Option<String>,
    /// The colour of the name.
    pub color: Option<Color>,
    /// Pictures for the dialogue box, by expression. `neutral` is used where no other is named.
    pub portraits: BTreeMap<Name, Name>,
    /// Standing figures, by expression.
    pub figures: BTreeMap<Name, Name>,
}

/// The `Wren (sad):` at the start of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attribution<'a> {
    pub speaker: Name,
    pub expression: Option<&'a str>,
    /// Its length in bytes, with the blanks after it.
    pub length: usize,
}

impl Cast {
    /// The speaker with this name, in any letter case.
    pub(crate) fn find(&self, name: &str) -> Option<(Name, &Speaker)> {
        let wanted = name.to_lowercase();
        self.speakers.iter().find(|(known, _)| known.to_lowercase() == wanted).map(|(name, speaker)| (*name, speaker))
    }

    /// Who says `text`. A colon after anything but a member of the cast is just a colon.
    pub(crate) fn attribution<'a>(&self, text: &'a str) -> Option<Attribution<'a>> {
        let (head, rest) = text.split_once([':', '：'])?;
        let (name, expression) = match head.split_once(['(', '（']) {
            Some((name, expression)) => (name, Some(expression.trim_end().strip_suffix([')', '）'])?.trim())),
            None => (head, None),
        };
        Some(Attribution {
            speaker: self.find(name.trim())?.0,
            expression,
            length: text.len() - rest.trim_start().len(),
        })
    }

    pub(crate) fn pictures(&mut self) -> impl Iterator<Item = &mut Name> {
        let speakers = self.speakers.values_mut();
        speakers
            .flat_map(|speaker| speaker.portraits.values_mut().chain(speaker.figures.values_mut()))
            .chain(&mut self.gallery)
    }
}

impl Speaker {
    /// The expression with this name, in any letter case.
    pub(crate) fn expression(&self, name: &str) -> Result<Name> {
        let known = || self.portraits.keys().chain(self.figures.keys());
        let found = known().find(|known| known.to_lowercase() == name.to_lowercase());
        found.copied().ok_or_else(|| Error::unknown("expression", name, known()))
    }
}

/// The picture for `expression`, or else the neutral one, or else any.
pub(crate) fn picture_for(pictures: &BTreeMap<Name, Name>, expression: Option<Name>) -> Option<Name> {
    let wanted = expression.and_then(|expression| pictures.get(&expression));
    wanted.or_else(|| pictures.get(&Name::new("neutral"))).or_else(|| pictures.values().next()).copied()
}

/// The name of a file that goes with a script: `tale.ink` and `zh.po` make `tale.zh.po`.
pub(crate) fn companion(script: &str, ending: &str) -> String {
    format!("{}.{ending}", script.rsplit_once('.').map_or(script, |(stem, _)| stem))
}

impl Script {
    /// Places an error at the line with this id.
    pub(crate) fn place(&self, error: Error, line: Option<&ink::Id>) -> Error {
        line.and_then(|id| self.story.entry(id))
            .into_iter()
            .fold(error, |error, entry| error.at(place_in(self.name, &entry.position)))
    }

    /// An error of the running story, with its place kept apart from its message.
    pub(crate) fn explain(&self, error: ink::Error) -> Error {
        match error {
            ink::Error::Story(fault) => error_in(self.name, &fault),
            other => other.into(),
        }
    }
}

impl Asset for Script {
    type Role = Data;
    const KIND: &'static str = "script";

    fn load(loading: &mut Loading) -> Result<Self> {
        let name = loading.name();
        let source = loading.text(&name)?;
        let mut version = checksum(&source)?;
        let story = ink::Story::compile_with(&name, &source, |path| -> Result<String> {
            let text = loading.text(&relative_to(&name, path)?)?;
            version = checksum(&(version, &text))?;
            Ok(text)
        });
        let story = story.map_err(|faults| {
            let mut errors = faults.0.iter().filter(|fault| fault.severity == Severity::Error);
            let first = errors.next().map_or_else(|| Error::new(&faults), |fault| error_in(name, fault));
            match errors.count() {
                0 => first,
                more => first.context(format!("the first of {} errors", more + 1)),
            }
        })?;
        story.warnings().iter().for_each(|warning| log::warn!("{}", error_in(name, warning)));

        let Some(file) = loading.find(&companion(&name, "cast.ron"))? else {
            return Ok(Self { story, cast: Cast::default(), name, version });
        };
        let (mut cast, text) = (loading.ron::<Cast>(&file)?, loading.text(&file)?);
        for picture in cast.pictures() {
            let place = || Place::start(&file).of(picture, &text);
            *picture = Name::new(&loading.locate(picture).map_err(|error| error.at(place()))?);
        }
        Ok(Self { story, cast, name, version })
    }
}

/// A position in `script`, which names an included file as it is written, as a place among the game's files.
pub(crate) fn place_in(script: Name, Position { file, line, column }: &Position) -> Place {
    let included = (script != file.as_str()).then(|| relative_to(&script, file).ok()).flatten();
    Place { file: included.unwrap_or_else(|| file.clone()), line: *line as usize, column: *column as usize }
}

pub(crate) fn error_in(script: Name, fault: &Diagnostic) -> Error {
    let error = Error::new(&fault.message).at(place_in(script, &fault.position));
    fault.suggestion.iter().fold(error, Error::help)
}
