//! Staging: the lines of a script that begin with `@`.

use std::collections::BTreeMap;

use thornwood_core::assets::{Assets, Handle};
use thornwood_core::ecs::Cx;
use thornwood_core::time::ticks;
use thornwood_core::{Error, Name, Result};
use thornwood_ink::Text;
use thornwood_stack::{Next, Order, SaveExt};

use crate::play::{Play, Timer, Waiting};
use crate::script::{Cast, Script, picture_for};
use crate::stage::{Change, Figure, Jolt, Stage, Transition};
use crate::words::{self, written_start};

/// A game's own command. It gets the words after its name.
pub type StoryCommand = fn(cx: &mut Cx, words: &[String]) -> Result<()>;

#[derive(Clone, Default)]
pub(crate) struct GameCommands(pub BTreeMap<String, StoryCommand>);

/// Each with what follows it. Those that do not make the story wait come first, and may also be written as tags.
const USAGE: [(&str, &str); 19] = [
    ("bg", "PICTURE|none [cut|dissolve|fade|slide] [SECONDS]"),
    ("show", "SPEAKER [EXPRESSION] [left|center|right|PERCENT%] [cut|dissolve|slide] [SECONDS]"),
    ("hide", "SPEAKER|all [cut|dissolve|slide] [SECONDS]"),
    ("shake", "[SECONDS]"),
    ("flash", "[SECONDS]"),
    ("music", "FILE|none [SECONDS]"),
    ("sound", "FILE"),
    ("voice", "FILE"),
    ("page", ""),
    ("box", ""),
    ("timer", "SECONDS"),
    ("autosave", ""),
    ("fade", "out|in [SECONDS]"),
    ("wait", "SECONDS"),
    ("ask", "VARIABLE"),
    ("push", "STATE [(FIELDS)]"),
    ("change", "STATE [(FIELDS)]"),
    ("below", "VERB [WORDS]"),
    ("reset", "STATE [(FIELDS)]"),
];
const USABLE_AS_TAGS: usize = 12;
const LONGEST_SECONDS: f32 = 3600.0;

/// A command's name and the words after it.
struct Call<'a> {
    name: String,
    words: Vec<String>,
    text: &'a Text,
    /// Where the words begin in `text`.
    skip: usize,
}

impl<'a> Call<'a> {
    /// The name is always the writer's own: a value can fill in words, but never make a command.
    fn new(text: &'a Text) -> Self {
        let head = written_start(text)
            .split_inclusive(|letter: char| letter == ':' || letter.is_whitespace())
            .next()
            .unwrap_or_default();
        let name = head.trim_start_matches('@').trim_end_matches(':').trim().to_lowercase();
        Self { name, words: words::split(text, head.len()), text, skip: head.len() }
    }

    fn misused(&self) -> Error {
        let usage = USAGE.iter().find(|(name, _)| *name == self.name).map_or("", |(_, usage)| usage);
        Error::new(format!("cannot follow `{:.80}`", self.text.as_str()))
            .help(format!("write `@{} {usage}`", self.name))
    }

    fn first(&mut self) -> Result<String> {
        if self.words.is_empty() { Err(self.misused()) } else { Ok(self.words.remove(0)) }
    }

    /// Takes out the first word that `read` makes sense of. Such words may come in any order.
    fn take<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let (index, value) =
            self.words.iter().enumerate().find_map(|(index, word)| Some((index, read(&word.to_lowercase())?)))?;
        self.words.remove(index);
        Some(value)
    }

    fn seconds(&mut self) -> Option<f32> {
        self.take(|word| {
            word.trim_end_matches('s').parse().ok().filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds))
        })
    }

    fn change(&mut self) -> Change {
        let transition = self.take(|word| match word {
            "cut" => Some(Transition::Cut),
            "dissolve" => Some(Transition::Dissolve),
            "fade" => Some(Transition::Fade),
            "slide" => Some(Transition::Slide),
            _ => None,
        });
        let usual = if transition == Some(Transition::Fade) { 1.0 } else { Change::default().seconds };
        Change { transition: transition.unwrap_or(Transition::Dissolve), seconds: self.seconds().unwrap_or(usual) }
    }

    fn place(&mut self) -> Option<f32> {
        self.take(|word| match word {
            "left" => Some(0.25),
            "center" | "centre" => Some(0.5),
            "right" => Some(0.75),
            _ => word
                .strip_suffix('%')?
                .parse::<f32>()
                .ok()
                .filter(|percent| percent.is_finite())
                .map(|percent| percent / 100.0),
        })
    }

    /// The next word as a file that exists, or `None` for the word `none`.
    fn file(&mut self, cx: &Cx) -> Result<Option<Name>> {
        let word = self.first()?;
        (!word.eq_ignore_ascii_case("none")).then(|| Ok(Name::new(&cx.assets.files().locate(&word)?))).transpose()
    }

    fn speaker(&mut self, cast: &Cast) -> Result<Name> {
        let word = self.first()?;
        cast.find(&word).map(|(name, _)| name).ok_or_else(|| Error::unknown("speaker", &word, cast.speakers.keys()))
    }

    /// A state's name, and its fields as RON.
    fn state(&mut self) -> Result<(String, String)> {
        let ron = words::ron(self.text, self.skip);
        let (name, fields) = ron.split_at(ron.find('(').unwrap_or(ron.len()));
        self.words.clear();
        match (name.trim().trim_matches('"'), fields) {
            ("", _) => Err(self.misused()),
            (name, fields) => Ok((name.to_owned(), if fields.is_empty() { "()" } else { fields }.to_owned())),
        }
    }
}

/// What sort of command a line or a tag names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A built-in one that does not make the story wait.
    Staging,
    Waiting,
    /// One of the game's own.
    Games,
    Unknown,
}

pub(crate) fn kind_of(assets: &Assets, text: &Text) -> Kind {
    let name = Call::new(text).name;
    match USAGE.iter().position(|(known, _)| *known == name) {
        _ if assets.registry().config::<GameCommands>().is_some_and(|games| games.0.contains_key(&name)) => Kind::Games,
        Some(..USABLE_AS_TAGS) => Kind::Staging,
        Some(_) => Kind::Waiting,
        None => Kind::Unknown,
    }
}

impl Play {
    /// Runs a tag if it names a command. Any other tag is the writer's own business.
    pub(crate) fn tag(&mut self, cx: &mut Cx, script: &Script, tag: &Text) -> Result<()> {
        if matches!(kind_of(cx.assets, tag), Kind::Staging | Kind::Games) {
            self.command(cx, script, tag).map(drop)
        } else {
            Ok(())
        }
    }

    pub(crate) fn command(&mut self, cx: &mut Cx, script: &Script, text: &Text) -> Result<Next> {
        let mut call = Call::new(text);
        let games = cx.assets.registry().config::<GameCommands>();
        if let Some(command) = games.and_then(|commands| commands.0.get(&call.name)) {
            return command(cx, &call.words).map(|()| Next::stay());
        }
        let mut next = Next::stay();
        match call.name.clone().as_str() {
            "bg" => {
                (self.stage.background, self.stage.background_change) =
                    (call.file(cx)?.map(Handle::from), call.change())
            }
            "show" => self.moods.extend(self.stage.show(&script.cast, &mut call)?),
            "hide" => self.stage.hide(&script.cast, &mut call)?,
            "shake" => cx.events.send(Jolt::Shake(call.seconds().unwrap_or(0.4))),
            "flash" => cx.events.send(Jolt::Flash(call.seconds().unwrap_or(0.4))),
            "music" => match (call.file(cx)?, call.seconds().unwrap_or(1.0)) {
                (Some(track), fade) => cx.play_music(track, fade)?,
                (None, fade) => cx.stop_music(fade)?,
            },
            "sound" => call.file(cx)?.into_iter().for_each(|sound| cx.play_sound(sound)),
            "voice" => self.voice = call.file(cx)?,
            layout @ ("page" | "box") => (self.stage.full_page, self.shown) = (layout == "page", Vec::new()),
            "timer" => {
                self.timer = call
                    .seconds()
                    .map(ticks)
                    .map(|whole| Some(Timer { left: whole, whole }))
                    .ok_or_else(|| call.misused())?
            }
            "autosave" => cx.autosave(""),
            "fade" => {
                self.stage.dark = call
                    .take(|word| ["in", "out"].iter().position(|way| *way == word))
                    .ok_or_else(|| call.misused())?
                    == 1;
                self.stage.dark_seconds = call.seconds().unwrap_or(1.0);
                self.wait(Waiting::Pause(ticks(self.stage.dark_seconds)));
            }
            "wait" => self.wait(Waiting::Pause(ticks(call.seconds().ok_or_else(|| call.misused())?))),
            "ask" => {
                let variable = call.first()?;
                script.story.variable(&self.ink, &variable)?;
                self.waiting = Waiting::Name(variable);
            }
            "below" => self.wait(Waiting::Below(Order::new(&call.first()?, std::mem::take(&mut call.words)))),
            way @ ("push" | "change" | "reset") => {
                let (state, fields) = call.state()?;
                next = match way {
                    "push" => Next::push_named(&state, &fields),
                    "change" => Next::change_named(&state, &fields),
                    _ => Next::reset_named(&state, &fields),
                };
                self.wait(Waiting::Above);
            }
            name => {
                let known = games.into_iter().flat_map(|commands| commands.0.keys().map(String::as_str));
                return Err(Error::unknown("command", name, known.chain(USAGE.map(|(name, _)| name))));
            }
        }
        if call.words.is_empty() { Ok(next) } else { Err(call.misused()) }
    }

    /// Waits with the words out of the way, unless they are a page.
    fn wait(&mut self, waiting: Waiting) {
        self.waiting = waiting;
        if !self.stage.full_page {
            self.shown.clear();
        }
    }
}

impl Stage {
    /// Changes the expression of a speaker who is on the stage.
    pub(crate) fn dress(&mut self, cast: &Cast, who: Name, expression: Name) {
        let picture = cast.speakers.get(&who).and_then(|speaker| speaker.figures.get(&expression));
        if let Some((figure, picture)) = self.figures.iter_mut().find(|figure| figure.who == who).zip(picture) {
            (figure.picture, figure.change) =
                (Handle::from(*picture), Change { transition: Transition::Dissolve, seconds: 0.12 });
        }
    }

    /// Returns the speaker and their expression, if one is named.
    fn show(&mut self, cast: &Cast, call: &mut Call) -> Result<Option<(Name, Name)>> {
        let (who, place, change) = (call.speaker(cast)?, call.place(), call.change());
        let speaker = &cast.speakers[&who];
        let expression = call.words.pop().map(|word| speaker.expression(&word)).transpose()?;
        let picture = picture_for(&speaker.figures, expression)
            .ok_or_else(|| Error::new(format!("`{who}` has no `figures` in the cast")))?;
        let old = self.figures.extract_if(.., |figure| figure.who == who).last();
        let picture = old.filter(|_| expression.is_none()).map_or(picture.into(), |old| old.picture);
        self.figures.push(Figure { who, picture, x: place.or(old.map(|old| old.x)).unwrap_or(0.5), change });
        Ok(expression.map(|expression| (who, expression)))
    }

    fn hide(&mut self, cast: &Cast, call: &mut Call) -> Result<()> {
        let who =
            if call.take(|word| (word == "all").then_some(())).is_some() { None } else { Some(call.speaker(cast)?) };
        self.figures.retain(|figure| who.is_some_and(|who| figure.who != who));
        self.exit_change = call.change();
        Ok(())
    }
}
