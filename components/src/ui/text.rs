use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thornwood_core::ecs::View;
use thornwood_core::strings::Arg;
use thornwood_core::text::RichText;
use thornwood_core::{Error, Name};

/// What a widget says. In data it is `"Go"`, `(tr: "shop-price", args: {"coins": 5})` or `(markup: "<b>Go</b>")`.
///
/// A translation is looked up as it is drawn, so the same saved widget speaks any language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "text is \"in quotes\", (tr: \"name\") or (markup: \"<b>..</b>\")")]
pub enum Text {
    /// Shown as it is.
    Plain(String),
    /// An interface string.
    Translated {
        /// Its name in the Fluent files.
        tr: String,
        /// The values of its variables, which are never read as markup.
        #[serde(default)]
        args: BTreeMap<String, Arg>,
    },
    /// With tags, as `RichText::parse` reads them.
    Markup {
        /// The text and its tags.
        markup: String,
    },
    /// Worked out by the view, as a story's choice is from the player's language.
    Supplied {
        /// Its function's name among the [`TextSources`].
        source: Name,
        /// What to pass to that.
        number: usize,
    },
}

/// Gives a widget its text. It is asked again when the widgets, the language or any asset change.
pub type TextSource = fn(&View, usize) -> RichText;

/// The functions behind [`Text::supplied`]. Add to them with `App::configure`.
#[derive(Clone, Default)]
pub struct TextSources(BTreeMap<Name, TextSource>);

impl TextSources {
    /// Adds a source.
    pub fn add(&mut self, name: &str, source: TextSource) {
        self.0.insert(Name::new(name), source);
    }
}

/// The interface string called `id`, in the player's language.
pub fn tr(id: &str) -> Text {
    Text::Translated { tr: id.to_owned(), args: BTreeMap::new() }
}

impl Text {
    /// Text with tags.
    pub fn markup(markup: impl Into<String>) -> Self {
        Self::Markup { markup: markup.into() }
    }

    /// Whatever the named one of the [`TextSources`] gives for `number`.
    pub fn supplied(source: &str, number: usize) -> Self {
        Self::Supplied { source: Name::new(source), number }
    }

    /// Gives a value to a variable of a string from [`tr`]. Other text has no variables.
    pub fn with(mut self, name: &str, value: impl Into<Arg>) -> Self {
        if let Self::Translated { args, .. } = &mut self {
            args.insert(name.to_owned(), value.into());
        }
        self
    }

    /// Whether it is the empty text.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Plain(text) if text.is_empty())
    }

    /// What to draw. An unknown string or bad markup is reported, and drawn as it is written.
    pub fn resolve(&self, view: &View) -> RichText {
        match self {
            Self::Plain(text) => text.as_str().into(),
            Self::Translated { tr, args } => {
                if !view.strings.has(tr) {
                    let unknown = Error::new(format!("unknown string `{tr}`"));
                    view.assets.report(unknown.help(format!("add a line `{tr} = ..` to strings/en.ftl")));
                }
                view.strings.format(tr, args.iter().map(|(name, arg)| (name.as_str(), arg))).as_str().into()
            }
            Self::Supplied { source, number } => {
                let supply = view.assets.registry().config::<TextSources>().and_then(|sources| sources.0.get(source));
                supply.map_or_else(|| source.as_str().into(), |supply| supply(view, *number))
            }
            Self::Markup { markup } => RichText::parse(markup).unwrap_or_else(|error| {
                view.assets.report(error.context(format!("in `{markup:.60}`")));
                markup.as_str().into()
            }),
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        Self::Plain(text.clone())
    }
}
