use serde::Serialize;
use serde::de::DeserializeOwned;
use thornwood_core::data::{from_ron, to_ron};
use thornwood_core::{Error, Name, Place, Result};

use crate::state::AnyState;
use crate::{Order, State};

/// What the stack does once this tick is over.
#[must_use = "a transition happens only if it is returned"]
pub struct Next(pub(crate) Step);

pub(crate) enum Step {
    Stay,
    Enter(Way, Target),
    /// With the value as RON.
    Pop(Option<Result<String>>),
    Order(Order),
    Quit,
    Rewind(usize),
    Forward(usize),
}

/// What happens to the states that are there when a new one enters.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    Push,
    Change,
    Reset,
    Restart,
}

pub(crate) enum Target {
    Value(Box<dyn AnyState>),
    Named { name: Name, fields: String },
}

impl Next {
    /// Nothing changes.
    pub fn stay() -> Self {
        Self(Step::Stay)
    }

    /// Pauses this state, and enters `state` above it.
    pub fn push(state: impl State) -> Self {
        Self(Step::Enter(Way::Push, Target::Value(Box::new(state))))
    }

    /// Exits this state, and enters `state` in its place.
    pub fn change(state: impl State) -> Self {
        Self(Step::Enter(Way::Change, Target::Value(Box::new(state))))
    }

    /// Exits every state from the top down, and enters `state`.
    pub fn reset(state: impl State) -> Self {
        Self(Step::Enter(Way::Reset, Target::Value(Box::new(state))))
    }

    /// As [`Next::push`], for the state registered as `name`, with its `fields` in RON: `(map: "keep.tmx")` or `()`.
    pub fn push_named(name: &str, fields: &str) -> Self {
        Self(Step::Enter(Way::Push, Target::Named { name: Name::new(name), fields: fields.to_owned() }))
    }

    /// As [`Next::change`], for a state named as in [`Next::push_named`].
    pub fn change_named(name: &str, fields: &str) -> Self {
        Self(Step::Enter(Way::Change, Target::Named { name: Name::new(name), fields: fields.to_owned() }))
    }

    /// As [`Next::reset`], for a state named as in [`Next::push_named`].
    pub fn reset_named(name: &str, fields: &str) -> Self {
        Self(Step::Enter(Way::Reset, Target::Named { name: Name::new(name), fields: fields.to_owned() }))
    }

    /// Begins a new game: as [`Next::reset_named`], with every shared and kept value as it was at the start.
    pub fn restart_named(name: &str, fields: &str) -> Self {
        Self(Step::Enter(Way::Restart, Target::Named { name: Name::new(name), fields: fields.to_owned() }))
    }

    /// Exits this state, and resumes the one below. Popping the last state quits.
    pub fn pop() -> Self {
        Self(Step::Pop(None))
    }

    /// As [`Next::pop`], handing `value` to the state below.
    pub fn pop_with(value: impl Serialize) -> Self {
        Self(Step::Pop(Some(to_ron(&value))))
    }

    /// Has the state below work on `order` for one tick, with no player input. Return it until `answered` is called.
    pub fn order(order: Order) -> Self {
        Self(Step::Order(order))
    }

    /// Exits every state from the top down, and ends the game.
    pub fn quit() -> Self {
        Self(Step::Quit)
    }

    /// Returns to the mark `marks` before the current one, or to the oldest; 0 returns to the current one.
    ///
    /// It costs a charge if the game counts them. With no mark to go to, or no charge, nothing happens.
    pub fn rewind(marks: usize) -> Self {
        Self(Step::Rewind(marks))
    }

    /// Undoes a rewind: goes to the mark `marks` after the current one, or to the newest. It costs nothing.
    pub fn forward(marks: usize) -> Self {
        Self(Step::Forward(marks))
    }

    /// This transition if `condition` holds, and otherwise [`Next::stay`].
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::stay() }
    }

    /// This transition or, if it is [`Next::stay`], the other.
    pub fn or(self, other: Self) -> Self {
        if self.is_stay() { other } else { self }
    }

    /// Whether nothing changes.
    pub fn is_stay(&self) -> bool {
        matches!(self.0, Step::Stay)
    }
}

/// What the state above left when it was popped.
#[derive(Clone, Debug)]
pub struct Popped {
    pub(crate) state: Name,
    pub(crate) ron: Option<String>,
}

impl Popped {
    /// The registered name of the state that was popped.
    pub fn state(&self) -> Name {
        self.state
    }

    /// The value given to [`Next::pop_with`], as RON.
    pub fn ron(&self) -> Option<&str> {
        self.ron.as_deref()
    }

    /// The value given to [`Next::pop_with`]. Fails if there was none, or if it is not a `T`.
    pub fn value<T: DeserializeOwned>(&self) -> Result<T> {
        let ron = self.ron().ok_or_else(|| Error::new(format!("the state `{}` popped with no value", self.state)))?;
        from_ron(ron, &Place::default()).map_err(|error| {
            let (state, wanted) = (self.state, std::any::type_name::<T>());
            Error::new(format!(
                "the state `{state}` popped with `{ron}`, which is not a `{wanted}`: {}",
                error.message()
            ))
        })
    }
}
