use thornwood_core::Result;
use thornwood_core::assets::{Handle, Picture};
use thornwood_core::draw::Color;
use thornwood_core::ecs::View;
use thornwood_core::text::RichText;
use thornwood_ink::Line;

use crate::backlog::Said;
use crate::script::{Script, picture_for};
use crate::translation::Translation;
use crate::words::{markup, written_start};

/// A line as the player sees it, in their language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    /// The words, without the speaker's name.
    pub text: RichText,
    /// The speaker's name.
    pub name: Option<String>,
    /// Its colour, if the cast gives one.
    pub color: Option<Color>,
    /// The speaker's face.
    pub portrait: Option<Handle<Picture>>,
}

impl Wording {
    /// Puts `said` into words. A faulty translation or faulty markup is reported, and the line still shows.
    pub fn of(view: &View, said: &Said) -> Result<Self> {
        let (script, text) =
            (view.assets.get::<Script>(said.script)?, Self::of_line(view, said.script.into(), &said.line)?);
        let Some((key, speaker)) = said.speaker.and_then(|key| Some((key, script.cast.speakers.get(&key)?))) else {
            return Ok(Self { text, ..Self::default() });
        };
        let translation = translation(view, said.script.into());
        let name = said.alias.as_deref().or(translation.speaker(key)).or(speaker.name.as_deref()).unwrap_or(&key);
        let portrait = picture_for(&speaker.portraits, said.expression).map(Handle::from);
        Ok(Self {
            text,
            name: Some(name.to_owned()),
            color: speaker.color.filter(|_| !view.settings.high_contrast),
            portrait,
        })
    }

    pub(crate) fn of_line(view: &View, handle: Handle<Script>, line: &Line) -> Result<RichText> {
        let script = view.assets.get(handle)?;
        let text = translation(view, handle).line(&script, line).unwrap_or_else(|error| {
            view.assets.report(error);
            line.text.clone()
        });
        let skip = script.cast.attribution(written_start(&text)).map_or(0, |attribution| attribution.length);
        Ok(RichText::parse(&markup(&text, skip)).unwrap_or_else(|error| {
            view.assets.report(script.place(error, line.id.as_ref()));
            text[skip..].into()
        }))
    }
}

/// The original stands in for a translation that is broken, or that no font could draw.
fn translation(view: &View, script: Handle<Script>) -> std::sync::Arc<Translation> {
    let found = view
        .strings
        .missing_font()
        .is_none()
        .then(|| Translation::find(view.assets, &script.name(), view.strings.language()));
    found.and_then(|found| found.map_err(|error| view.assets.report(error)).ok()).unwrap_or_default()
}
