//! One play-through of a story.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::Error;
use crate::line::Line;
use crate::program::Program;
use crate::run::Run;
use crate::save::{Save, restore};

/// Where a play-through stands, with its variables and visit counts. Made by [`Story::start`](crate::Story::start).
///
/// It holds only what has changed since the start, and is cheap to clone. It serialises in any serde format, with
/// named fields, and to the same bytes whenever the play-through is the same.
#[derive(Clone)]
pub struct State(Form);

#[derive(Clone)]
enum Form {
    /// In terms of a program's indices. The program is there to give them names when the state is serialised.
    Live(Arc<Program>, Run),
    /// Read back, and not yet used with a story.
    Saved(Arc<Save>),
}

impl State {
    pub(crate) fn new(program: &Arc<Program>, run: Run) -> Self {
        Self(Form::Live(program.clone(), run))
    }

    /// The choices that wait for the player, in the order that [`Story::choose`](crate::Story::choose) counts them.
    pub fn choices(&self) -> impl Iterator<Item = &Line> {
        let (live, saved) = match &self.0 {
            Form::Live(_, run) => (run.flow.choices(), None),
            Form::Saved(save) => (&[][..], Some(save.choices())),
        };
        live.iter().filter_map(|offer| offer.line.as_ref()).chain(saved.into_iter().flatten())
    }

    pub(crate) fn save(&self) -> Cow<'_, Save> {
        match &self.0 {
            Form::Live(program, run) => Cow::Owned(Save::of(program, run)),
            Form::Saved(save) => Cow::Borrowed(save),
        }
    }

    /// The state in `program`'s terms, if it was made with the same version of the story.
    pub(crate) fn view(&self, program: &Program) -> Result<Cow<'_, Run>, Error> {
        match &self.0 {
            Form::Live(own, run) if own.fingerprint == program.fingerprint => Ok(Cow::Borrowed(run)),
            Form::Saved(save) if save.story == program.fingerprint => match restore(program, save) {
                (run, changes) if changes.point == crate::Point::Same => Ok(Cow::Owned(run)),
                _ => Err(Error::OtherVersion),
            },
            _ => Err(Error::OtherVersion),
        }
    }

    /// Like `view`, but keeps the result.
    pub(crate) fn bind(&mut self, program: &Arc<Program>) -> Result<&mut Run, Error> {
        if let Cow::Owned(run) = self.view(program)? {
            *self = Self::new(program, run);
        }
        match &mut self.0 {
            Form::Live(_, run) => Ok(run),
            Form::Saved(_) => Err(Error::OtherVersion),
        }
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.save().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Save::deserialize(deserializer).map(|save| Self(Form::Saved(Arc::new(save))))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.save().fmt(f)
    }
}
