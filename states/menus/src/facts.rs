//! How a menu's rules learn of the saves and the settings, which only views can see: as a value in the input.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thornwood_core::data::{from_ron, to_ron};
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::{Intent, Value};
use thornwood_core::{Place, Result};

const KEY: &str = "facts";

/// What the rules were last told, as RON. One entity of a menu has it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Facts(String);

/// Tells the rules, unless they know already.
pub(crate) fn tell(view: &View, senses: &mut Senses, facts: &impl Serialize) {
    match to_ron(facts) {
        Ok(text) if view.world.query::<&Facts>().iter().any(|known| known.0 == text) => {}
        Ok(text) => senses.input.intend(Intent::set(KEY, text)),
        Err(error) => view.assets.report(error),
    }
}

/// Takes in what the view said in this tick, and returns whether it said anything.
pub(crate) fn listen(cx: &mut Cx) -> bool {
    let Some(text) = cx.input.value(KEY).and_then(Value::as_text).map(str::to_owned) else { return false };
    match cx.world.query_mut::<&mut Facts>().into_iter().next() {
        Some(known) => known.0 = text,
        None => _ = cx.world.spawn((Facts(text),)),
    }
    true
}

/// What the view last said, or the default if it has not spoken.
pub(crate) fn known<T: Default + DeserializeOwned>(cx: &Cx) -> Result<T> {
    let mut facts = cx.world.query::<&Facts>();
    facts.iter().next().map_or_else(|| Ok(T::default()), |facts| from_ron(&facts.0, &Place::default()))
}
