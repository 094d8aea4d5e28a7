use std::any::Any;

use thornwood_components::{DrawWidgets, DrawWorld, SenseWidgets};
use thornwood_core::Result;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Saved, Scratch, Senses, View};
use thornwood_core::input::Controls;

use crate::playtest::{Checker, Scout};
use crate::{Answer, Next, Order, Popped, Restored};

/// One screen or mode of a game, with a world of its own. Every method has a default.
///
/// The value itself is saved with the game, so it derives `Clone`, `Serialize` and `Deserialize`.
/// An error from any hook is shown to the player, and the game carries on.
#[allow(unused_variables, reason = "the names document the defaults")]
pub trait State: Saved {
    /// Fills the state's fresh world. If this fails, the game is as it was before the transition.
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        Ok(())
    }

    /// Runs every tick while this state is on top, before the systems.
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::stay())
    }

    /// Runs after the systems, and so sees their events. A transition that `update` asked for comes first.
    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::stay())
    }

    /// Another state is being pushed over this one.
    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        Ok(())
    }

    /// The state above was popped, perhaps with a value.
    fn resume(&mut self, cx: &mut Cx, popped: Popped) -> Result<()> {
        Ok(())
    }

    /// Works on an order from the state above. It is called before each tick that this state runs for the order's sake.
    ///
    /// The default knows the orders of [`Order::standard`].
    fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer> {
        order.standard(cx)
    }

    /// The state below has finished with this state's [`Next::order`].
    fn answered(&mut self, cx: &mut Cx, answer: Popped) -> Result<()> {
        Ok(())
    }

    /// The state is leaving the stack. Its world is dropped right after.
    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        Ok(())
    }

    /// The game was loaded or rewound, and `enter` does not run. It runs in every state, from the bottom up.
    ///
    /// This is the place to catch up with data that was edited since. If it fails, the game is as it was before.
    fn restored(&mut self, cx: &mut Cx, by: Restored) -> Result<()> {
        Ok(())
    }

    /// Draws the state. The default draws its world, and then its widgets.
    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        canvas.draw_widgets(view);
    }

    /// Sees the events of each tick and hook, for effects that are no part of the game, such as a damage number.
    ///
    /// `memory` is what `draw` finds in `canvas.memory`.
    fn react(&self, view: &View, memory: &mut Scratch) {}

    /// Turns what the player did into intents, just before each real tick of the top state, with or without a window.
    ///
    /// It never runs for ticks that are replayed or run again. It is also where a state says that it is idle.
    /// The default works the widgets.
    fn sense(&self, view: &View, senses: &mut Senses) {
        senses.widgets(view);
    }

    /// Plays the next tick as a player would, when the game plays itself. See
    /// [`App::plays_itself`](crate::App::plays_itself). The default closes a transient state, such as a menu.
    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        if self.is_transient() {
            controls.tap("cancel");
        }
        Ok(())
    }

    /// Plays the next tick for the tool `explore`, and says where the game forks. The default is `autoplay`.
    fn scout(&self, view: &View, scout: &mut Scout) -> Result<()> {
        scout.sighting.uses_view = true;
        self.autoplay(view, scout.controls)
    }

    /// Tells the tool `check` what this state would need and lead to, besides the assets that its fields name.
    fn check(&self, checker: &mut Checker) {}

    /// Whether the system with this name runs in this state.
    fn runs(&self, system: &str) -> bool {
        true
    }

    /// Whether the state below shows through. It does not tick.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether saves, thumbnails and rewind marks leave this state out while it is on top, as they should a menu.
    fn is_transient(&self) -> bool {
        false
    }
}

/// A [`State`] of any type. `State` itself cannot be a trait object, since it is `Clone` and `Deserialize`.
pub(crate) trait AnyState: erased_serde::Serialize + Any + Send + Sync {
    fn enter(&mut self, cx: &mut Cx) -> Result<()>;
    fn update(&mut self, cx: &mut Cx) -> Result<Next>;
    fn late_update(&mut self, cx: &mut Cx) -> Result<Next>;
    fn pause(&mut self, cx: &mut Cx) -> Result<()>;
    fn resume(&mut self, cx: &mut Cx, popped: Popped) -> Result<()>;
    fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer>;
    fn answered(&mut self, cx: &mut Cx, answer: Popped) -> Result<()>;
    fn exit(&mut self, cx: &mut Cx) -> Result<()>;
    fn draw(&self, view: &View, canvas: &mut Canvas);
    fn react(&self, view: &View, memory: &mut Scratch);
    fn sense(&self, view: &View, senses: &mut Senses);
    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()>;
    fn scout(&self, view: &View, scout: &mut Scout) -> Result<()>;
    fn check(&self, checker: &mut Checker);
    fn runs(&self, system: &str) -> bool;
    fn is_overlay(&self) -> bool;
    fn is_transient(&self) -> bool;
    fn restored(&mut self, cx: &mut Cx, by: Restored) -> Result<()>;
    fn type_name(&self) -> &'static str;
    fn duplicate(&self) -> Box<dyn AnyState>;
}

erased_serde::serialize_trait_object!(AnyState);

impl Clone for Box<dyn AnyState> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl<S: State> AnyState for S {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        State::enter(self, cx)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        State::update(self, cx)
    }

    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        State::late_update(self, cx)
    }

    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        State::pause(self, cx)
    }

    fn resume(&mut self, cx: &mut Cx, popped: Popped) -> Result<()> {
        State::resume(self, cx, popped)
    }

    fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer> {
        State::obey(self, cx, order)
    }

    fn answered(&mut self, cx: &mut Cx, answer: Popped) -> Result<()> {
        State::answered(self, cx, answer)
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        State::exit(self, cx)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        State::draw(self, view, canvas);
    }

    fn react(&self, view: &View, memory: &mut Scratch) {
        State::react(self, view, memory);
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        State::sense(self, view, senses);
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        State::autoplay(self, view, controls)
    }

    fn scout(&self, view: &View, scout: &mut Scout) -> Result<()> {
        State::scout(self, view, scout)
    }

    fn check(&self, checker: &mut Checker) {
        State::check(self, checker);
    }

    fn runs(&self, system: &str) -> bool {
        State::runs(self, system)
    }

    fn is_overlay(&self) -> bool {
        State::is_overlay(self)
    }

    fn is_transient(&self) -> bool {
        State::is_transient(self)
    }

    fn restored(&mut self, cx: &mut Cx, by: Restored) -> Result<()> {
        State::restored(self, cx, by)
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<S>()
    }

    fn duplicate(&self) -> Box<dyn AnyState> {
        Box::new(self.clone())
    }
}
