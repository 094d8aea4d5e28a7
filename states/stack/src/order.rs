//! Orders from one state to the one below it, as when a dialogue walks someone across a map.

use serde::{Deserialize, Serialize};
use thornwood_components::grid::Cell;
use thornwood_components::{CameraExt, Lookup, LookupMut, Movable};
use thornwood_core::data::to_ron;
use thornwood_core::ecs::Cx;
use thornwood_core::{Error, Result};

use crate::{Game, Popped};

/// Something for the state below to do. It is made of words, since an `Entity` means nothing in another world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// What to do.
    pub verb: String,
    /// The rest.
    pub words: Vec<String>,
    /// Whether it has been worked on before.
    pub begun: bool,
}

/// How an [`Order`] is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It needs another tick.
    Working,
    /// It is over, perhaps with a value as RON.
    Done(Option<String>),
}

impl Answer {
    /// It is over, with a value for the state above.
    pub fn with(value: impl Serialize) -> Result<Self> {
        Ok(Self::Done(Some(to_ron(&value)?)))
    }
}

impl Order {
    /// An order that has not been begun.
    pub fn new(verb: &str, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { verb: verb.to_lowercase(), words: words.into_iter().map(Into::into).collect(), begun: false }
    }

    /// A copy to hand to [`Next::order`](crate::Next::order) in this tick. This one then counts as begun.
    pub fn for_this_tick(&mut self) -> Self {
        Self { begun: std::mem::replace(&mut self.begun, true), ..self.clone() }
    }

    /// Carries out `walk NAME X Y`, which is done when the walk ends, or `look NAME`, which cuts the camera to it.
    pub fn standard(&self, cx: &mut Cx) -> Result<Answer> {
        match (self.verb.as_str(), &self.words[..]) {
            ("walk", [name, x, y]) if let (Ok(x), Ok(y)) = (x.parse(), y.parse()) => {
                let mut movable = cx.world.named_mut::<Movable>(name)?;
                if !self.begun {
                    movable.walk_to(Cell::new(x, y));
                }
                Ok(if movable.is_walking() { Answer::Working } else { Answer::Done(None) })
            }
            ("look", [name]) => cx.follow(cx.world.find(name)?).map(|()| Answer::Done(None)),
            (verb, words) => Err(Error::new(format!("the state below cannot `{verb} {}`", words.join(" ")))
                .help("every state knows `walk NAME X Y` and `look NAME`")),
        }
    }
}

impl Game {
    /// Sets the top state aside while the one below obeys it for a tick. An error also counts as an answer.
    pub(crate) fn pass_down(&mut self, order: &Order) -> Result<()> {
        let Some(top) = self.layers.pop() else { return Ok(()) };
        let below = self.layers.last().map(|below| below.lease.holder);
        let answer = match below {
            Some(_) => self.try_hook(|state, cx| state.obey(cx, order)),
            None => Err(Error::new(format!("there is no state below to `{}`", order.verb))),
        };
        if matches!(answer, Ok(Answer::Working)) {
            // It is not on top, so the stack is not its to change.
            _ = self.run_rules();
        } else {
            self.lone_hook(|_, _| Ok(()));
        }
        self.layers.push(top);
        let ron = match &answer {
            Ok(Answer::Working) => return Ok(()),
            Ok(Answer::Done(ron)) => ron.clone(),
            Err(_) => None,
        };
        self.lone_hook(|state, cx| state.answered(cx, Popped { state: below.unwrap_or_default(), ron }));
        answer.map(drop)
    }
}
