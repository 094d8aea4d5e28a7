//! Values: as the game sees them, and as the runtime holds them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::line::Line;
use crate::program::Program;
use crate::run::list::{List, Lists};

/// A value of the story, passed to or from the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i32),
    /// A number with a fraction.
    Float(f32),
    /// A string.
    Text(String),
    /// A set of list items.
    List {
        /// Each as `list.item`. The game may leave out `list.` where the item's name is unique.
        items: Vec<String>,
        /// For an empty list, the lists that `LIST_ALL` takes it to be from.
        origins: Vec<String>,
    },
    /// The full path of a knot, stitch or label.
    Divert(String),
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i32> for Value {
    fn from(value: i32) -> Self {
        Self::Int(value)
    }
}

impl From<f32> for Value {
    fn from(value: f32) -> Self {
        Self::Float(value)
    }
}

impl From<&str> for Value {
    fn from(value: &str) -> Self {
        Self::Text(value.into())
    }
}

impl From<String> for Value {
    fn from(value: String) -> Self {
        Self::Text(value)
    }
}

/// A value that is cheap to copy, and means something only with its program.
#[derive(Clone, Debug)]
pub enum Val {
    /// What a function gives that returns nothing.
    Void,
    Bool(bool),
    Int(i32),
    Float(f32),
    Text(Arc<str>),
    List(Arc<List>),
    Target(u32),
    /// What a `ref` parameter holds.
    Ref(Slot),
    /// The text of a choice whose conditions are being worked out.
    Held(Arc<Line>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Global(u32),
    Temp { frame: u32, name: u32 },
}

impl From<List> for Val {
    fn from(list: List) -> Self {
        Self::List(Arc::new(list))
    }
}

impl Val {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Void => "the result of a function that returns nothing",
            Self::Bool(_) => "a truth value",
            Self::Int(_) => "a whole number",
            Self::Float(_) => "a number",
            Self::Text(_) => "a string",
            Self::List(_) => "a list",
            Self::Target(_) => "a divert target",
            Self::Ref(_) => "a reference",
            Self::Held(_) => "a choice",
        }
    }

    /// An empty list that replaces another list still knows what it could hold.
    pub fn inherit_origins(&mut self, old: &Self, lists: &Lists) {
        if let (Self::List(new), Self::List(old)) = (&*self, old)
            && new.items.is_empty()
        {
            *self = List::new(Vec::new(), lists.origins(old)).into();
        }
    }

    /// How a truth value, number or string is printed.
    pub fn plain_text(&self) -> Option<Arc<str>> {
        Some(match self {
            Self::Bool(value) => value.to_string().into(),
            Self::Int(value) => value.to_string().into(),
            // Adding zero turns -0 into 0.
            Self::Float(value) => (value + 0.0).to_string().into(),
            Self::Text(text) => text.clone(),
            _ => return None,
        })
    }

    pub fn export(&self, program: &Program) -> Option<Value> {
        let lists = &program.lists;
        Some(match self {
            Self::Void | Self::Ref(_) | Self::Held(_) => return None,
            Self::Bool(value) => Value::Bool(*value),
            Self::Int(value) => Value::Int(*value),
            Self::Float(value) => Value::Float(*value),
            Self::Text(text) => Value::Text(text.to_string()),
            Self::Target(target) => Value::Divert(program.targets.name(*target).to_string()),
            Self::List(list) => Value::List {
                items: list.items.iter().map(|&item| lists.items.name(item).to_string()).collect(),
                origins: list.origins.iter().map(|&origin| lists.lists.name(origin).to_string()).collect(),
            },
        })
    }

    pub fn import(value: &Value, program: &Program) -> Result<Self, Error> {
        let (lists, targets) = (&program.lists, &program.targets);
        Ok(match value {
            Value::Bool(value) => Self::Bool(*value),
            Value::Int(value) => Self::Int(*value),
            Value::Float(value) => Self::Float(*value),
            Value::Text(text) => Self::Text(text.as_str().into()),
            Value::Divert(path) => {
                Self::Target(targets.find(path).ok_or_else(|| Error::unknown("knot", path, targets.names()))?)
            }
            Value::List { items, origins } => {
                let find = |item: &String| {
                    lists.find(item).ok_or_else(|| Error::unknown("list item", item, lists.items.names()))
                };
                let items = items.iter().map(find).collect::<Result<_, _>>()?;
                List::new(items, origins.iter().filter_map(|origin| lists.lists.find(origin)).collect()).into()
            }
        })
    }
}
