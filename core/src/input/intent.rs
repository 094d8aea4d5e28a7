//! What the player meant, once the view has worked it out.

use serde::{Deserialize, Serialize};

use super::Input;
use crate::Name;

/// Something that the player wants done to the thing called `key`, usually a widget.
///
/// It names no place on the screen, so it means the same under any font, window or text speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    /// What it is aimed at.
    pub key: Name,
    /// What is wanted.
    pub what: What,
}

/// What an [`Intent`] asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum What {
    /// Press it.
    Activate,
    /// Move the focus to it.
    Focus,
    /// Give it this value.
    Set(Value),
}

/// The value of a widget.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// On or off.
    Bool(bool),
    /// An amount, or the index of an option.
    Number(f64),
    /// Text.
    Text(String),
}

impl Intent {
    /// Presses `key`.
    pub fn activate(key: impl Into<Name>) -> Self {
        Self { key: key.into(), what: What::Activate }
    }

    /// Moves the focus to `key`.
    pub fn focus(key: impl Into<Name>) -> Self {
        Self { key: key.into(), what: What::Focus }
    }

    /// Gives `key` a value.
    pub fn set(key: impl Into<Name>, value: impl Into<Value>) -> Self {
        Self { key: key.into(), what: What::Set(value.into()) }
    }
}

impl Value {
    /// The value, if it is a `Bool`.
    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    /// The value, if it is a finite `Number`.
    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(value) = self { value.is_finite().then_some(*value) } else { None }
    }

    /// The value, if it is a whole `Number` from 0 up.
    pub fn as_index(&self) -> Option<usize> {
        self.as_number().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as usize)
    }

    /// The value, if it is `Text`.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(value) = self { Some(value) } else { None }
    }
}

macro_rules! values_from {
    ($($type:ty: $make:expr,)*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        })*
    };
}

values_from! {
    bool: Self::Bool,
    f64: Self::Number,
    f32: |number| Self::Number(f64::from(number)),
    i32: |number| Self::Number(f64::from(number)),
    u32: |number| Self::Number(f64::from(number)),
    usize: |number| Self::Number(number as f64),
    String: Self::Text,
    &str: |text| Self::Text(String::from(text)),
}

impl Input {
    /// Adds an intent. Only `State::sense` has an `Input` to add to.
    pub fn intend(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    /// Whether `key` was activated in this tick.
    pub fn activated(&self, key: &str) -> bool {
        self.aimed_at(key).any(|what| *what == What::Activate)
    }

    /// Whether `key` was given the focus in this tick.
    pub fn focused(&self, key: &str) -> bool {
        self.aimed_at(key).any(|what| *what == What::Focus)
    }

    /// The last value that `key` was given in this tick.
    pub fn value(&self, key: &str) -> Option<&Value> {
        self.aimed_at(key).filter_map(|what| if let What::Set(value) = what { Some(value) } else { None }).last()
    }

    fn aimed_at(&self, key: &str) -> impl Iterator<Item = &What> + use<'_> {
        let key = self.intents.iter().map(|intent| intent.key).find(|known| *known == key);
        self.intents.iter().filter(move |intent| Some(intent.key) == key).map(|intent| &intent.what)
    }
}
