//! The words of the interface, in each language, from Fluent files.

use std::collections::BTreeMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::assets::Files;
use crate::{Error, Name, Place, Result};

/// Where a game keeps its strings: `strings/ja.ftl`, or any number of `strings/ja/NAME.ftl`.
const FOLDER: &str = "strings/";
/// The language that every built-in string has.
const LAST_RESORT: &str = "en";

/// Every interface string. A missing translation shows the game's own language, or else English.
pub struct Strings {
    /// By language tag in lower case.
    bundles: BTreeMap<String, FluentBundle<FluentResource>>,
    language: Option<Name>,
    /// The keys of the bundles to try, in order.
    chain: Vec<String>,
    missing_font: Option<String>,
    sources_hash: u64,
}

/// What fills a `{ $variable }` of a string.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number, or text in quotes")]
pub enum Arg {
    /// A number, which can choose a plural.
    Number(f64),
    /// Text, which is put in as it is.
    Text(String),
}

impl<T: Into<crate::input::Value>> From<T> for Arg {
    fn from(value: T) -> Self {
        match value.into() {
            crate::input::Value::Bool(value) => Self::Text(value.to_string()),
            crate::input::Value::Number(number) => Self::Number(number),
            crate::input::Value::Text(text) => Self::Text(text),
        }
    }
}

impl Strings {
    /// No strings at all.
    pub const EMPTY: Self =
        Self { bundles: BTreeMap::new(), language: None, chain: Vec::new(), missing_font: None, sources_hash: 0 };

    /// Adds the Fluent `source` of `file`, whose strings replace any of the same name. The sound ones are kept even if
    /// others are an error.
    pub fn add(&mut self, language: &str, file: &str, source: String) -> Result<()> {
        let not_a_language =
            |_| Error::new(format!("`{language}` is not a language")).help("use a tag such as `ja` or `zh-TW`");
        let id = language.parse().map_err(not_a_language).map_err(|error| error.at(Place::file(file)))?;
        self.sources_hash = xxh3_64_with_seed(source.as_bytes(), self.sources_hash);
        let (resource, faults) = FluentResource::try_new(source).map_or_else(|both| both, |sound| (sound, Vec::new()));
        let result = faults.first().map_or(Ok(()), |fault| {
            let before = &resource.source()[..resource.source().floor_char_boundary(fault.pos.start)];
            Err(Error::new(&fault.kind).at(Place::start(file).after(before)))
        });
        let bundle = self.bundles.entry(key_of(language)).or_insert_with(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![id]);
            // The marks that isolate a variable's direction would count as letters of their own.
            bundle.set_use_isolating(false);
            bundle
        });
        bundle.add_resource_overriding(resource);
        result
    }

    /// Whether `file` is one that [`Strings::add_files`] reads.
    pub fn reads(file: &str) -> bool {
        language_of(file).is_some()
    }

    /// Adds the game's own files, and returns what was wrong with them.
    pub fn add_files(&mut self, files: &Files) -> Vec<Error> {
        let add = |file: &String| {
            let language = language_of(file)?;
            files.text(file).and_then(|text| self.add(&language, file, text)).err()
        };
        files.names().iter().filter_map(add).collect()
    }

    /// Speaks `language` from now on, and where that has no string, the game's `original` language.
    pub fn choose(&mut self, language: &str, original: &str) {
        let tags = [language, original, LAST_RESORT].map(key_of);
        let with_parents = |tag: &str| -> Vec<String> {
            std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0)).map(String::from).collect()
        };
        self.chain = tags.iter().flat_map(|tag| with_parents(tag)).collect();
        self.language = Some(Name::new(language));
        self.missing_font = None;
    }

    /// Falls back to English, since no font has the letters of the chosen language.
    pub fn do_without_font(&mut self) {
        let (language, font) = (self.get("language-in-english"), self.get("language-font"));
        self.chain = vec![LAST_RESORT.to_owned()];
        self.missing_font = Some(self.format("no-font", [("language", &language.into()), ("font", &font.into())]));
    }

    /// The language in use, such as `en` or `zh-TW`.
    pub fn language(&self) -> &'static str {
        self.language.map_or(LAST_RESORT, Name::as_str)
    }

    /// A number that changes whenever any string may have. Caches compare it.
    pub fn revision(&self) -> u64 {
        self.chain.iter().fold(self.sources_hash, |hash, key| xxh3_64_with_seed(key.as_bytes(), hash))
    }

    /// The languages that have any strings, in lower case and in order.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.bundles.keys().map(String::as_str)
    }

    /// If the language in use cannot be drawn, a sentence that says which font to install.
    pub fn missing_font(&self) -> Option<&str> {
        self.missing_font.as_deref()
    }

    /// The string called `id`, or `id` itself if there is none.
    pub fn get(&self, id: &str) -> String {
        self.format(id, [])
    }

    /// As [`Strings::get`], with values for its variables.
    pub fn format<'a>(&self, id: &str, args: impl IntoIterator<Item = (&'a str, &'a Arg)>) -> String {
        let value = |arg: &'a Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => FluentValue::from(text.as_str()),
        };
        let args: FluentArgs = args.into_iter().map(|(name, arg)| (name, value(arg))).collect();
        self.chain.iter().find_map(|key| self.format_in(key, id, &args)).unwrap_or_else(|| id.to_owned())
    }

    /// Whether there is a string called `id`.
    pub fn has(&self, id: &str) -> bool {
        self.chain.iter().filter_map(|key| self.bundles.get(key)).any(|bundle| bundle.has_message(id))
    }

    /// The string called `id` in exactly this language, if it has one.
    pub fn in_language(&self, language: &str, id: &str) -> Option<String> {
        self.format_in(&key_of(language), id, &FluentArgs::new())
    }

    fn format_in(&self, key: &str, id: &str, args: &FluentArgs) -> Option<String> {
        let bundle = self.bundles.get(key)?;
        // What cannot be filled in shows as `{$name}`, which says more than the error would.
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(args), &mut Vec::new()).into_owned())
    }
}

fn key_of(language: &str) -> String {
    language.to_lowercase().replace('_', "-")
}

/// The language, in lower case, of a file of strings. Any other file has none.
pub fn language_of(file: &str) -> Option<String> {
    Some(file.to_lowercase().strip_prefix(FOLDER)?.strip_suffix(".ftl")?.split('/').next()?.to_owned())
}
