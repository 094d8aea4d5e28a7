//! How a script and the game's other states read and change each other's values.

use thornwood_core::data::to_ron;
use thornwood_core::ecs::{Cx, Values};
use thornwood_core::{Error, Place, Result, data};
use thornwood_ink::{Externals, Value};

use crate::Stories;

/// The `EXTERNAL` functions `get(path)` and `set(path, value)`, over the game's shared values.
pub(crate) struct SharedValues<'a>(pub &'a Values);

impl Externals for SharedValues<'_> {
    fn provides(&self, name: &str) -> bool {
        ["get", "set"].contains(&name)
    }

    fn is_pure(&self, _name: &str) -> bool {
        // Even `get` must wait its turn: the command on the line before it may change the value.
        false
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Value>, String> {
        match (name, arguments) {
            ("get", [Value::Text(path)]) => self.0.field(path).map(|ron| Some(from_ron(&ron))),
            ("set", [Value::Text(path), value]) => self.set(path, value).map(|()| None),
            _ => Err(Error::new("write `get(\"purse.gold\")` or `set(\"purse.gold\", 5)`")),
        }
        .map_err(|error| error.to_string())
    }
}

impl SharedValues<'_> {
    fn set(&self, path: &str, value: &Value) -> Result<()> {
        match value {
            Value::Bool(truth) => self.0.set_field(path, &truth.to_string()),
            Value::Int(number) => self.0.set_field(path, &number.to_string()),
            Value::Float(number) => self.0.set_field(path, &to_ron(number)?),
            // Ink has no enums, so one word may stand for a variant.
            Value::Text(text) => self.0.set_field(path, &to_ron(text)?).or_else(|error| {
                if text.chars().all(char::is_alphanumeric) { self.0.set_field(path, text) } else { Err(error) }
            }),
            Value::List { .. } | Value::Divert(_) => Err(Error::new("`set` takes a number, a string, true or false")),
        }
    }
}

/// A RON number, truth or string as that in Ink, and anything else as its text.
pub(crate) fn from_ron(ron: &str) -> Value {
    let number =
        || ron.starts_with(|first: char| first.is_ascii_digit() || first == '-').then(|| ron.parse().ok()).flatten();
    let plain = ron
        .parse()
        .map(Value::Bool)
        .or_else(|_| ron.parse().map(Value::Int))
        .ok()
        .or_else(|| number().map(Value::Float));
    plain.unwrap_or_else(|| Value::Text(data::from_ron(ron, &Place::default()).unwrap_or_else(|_| ron.to_owned())))
}

/// Reads and changes a script's variables from any other state.
pub trait StoryExt {
    /// The value of an Ink variable.
    fn story_variable(&mut self, script: &str, name: &str) -> Result<Value>;

    /// Changes an Ink variable. A story that waits below sees the change when it resumes.
    fn set_story_variable(&mut self, script: &str, name: &str, value: impl Into<Value>) -> Result<()>;
}

impl StoryExt for Cx<'_> {
    fn story_variable(&mut self, script: &str, name: &str) -> Result<Value> {
        let state = Stories::state_of(self, script.into())?;
        Ok(self.assets.get::<crate::Script>(script)?.story.variable(&state, name)?)
    }

    fn set_story_variable(&mut self, script: &str, name: &str, value: impl Into<Value>) -> Result<()> {
        let mut state = Stories::state_of(self, script.into())?;
        self.assets.get::<crate::Script>(script)?.story.set_variable(&mut state, name, value)?;
        Stories::keep(self, script.into(), state)
    }
}
