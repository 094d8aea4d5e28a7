//! Widgets: entities that are laid out by flex rules, and worked by mouse, keys and gamepad alike.
//!
//! Rules [build](Ui) or spawn them, and [ask](UiExt) what was done to them by name. Where they lie, what the mouse is
//! over and how far they have scrolled is known only to the view, which sends the rules intents.

mod board;
mod build;
mod editing;
mod flex;
mod keys;
mod layout;
mod list;
mod paint;
mod parts;
mod pointer;
mod rules;
mod sense;
mod text;
mod theme;
mod tree;
mod widgets;

pub use board::{Shown, inspect};
pub use build::Ui;
pub use layout::{Alignment, Extent, Flow, Layout};
pub use paint::DrawWidgets;
pub(crate) use rules::apply_intents;
pub use rules::{Focus, UiExt, WidgetEvent};
pub use sense::SenseWidgets;
pub use text::{Text, TextSource, TextSources, tr};
pub use theme::{Skin, Theme};
pub(crate) use tree::is_widget;
pub use widgets::{
    Bar, Button, Disabled, Emphasis, Image, Label, List, Panel, Role, Row, Rows, Slider, Stepper, Tabs, TextField,
    Toggle, Tooltip,
};

use thornwood_core::Result;
use thornwood_core::ecs::Registry;

pub(crate) fn install(registry: &mut Registry) -> Result<()> {
    registry.component::<Bar>("bar")?;
    registry.component::<Button>("button")?;
    registry.component::<Disabled>("disabled")?;
    registry.component::<Image>("image")?;
    registry.component::<Label>("label")?;
    registry.component::<Layout>("layout")?;
    registry.component::<List>("list")?;
    registry.component::<Panel>("panel")?;
    registry.component::<Slider>("slider")?;
    registry.component::<Stepper>("stepper")?;
    registry.component::<Tabs>("tabs")?;
    registry.component::<TextField>("text_field")?;
    registry.component::<Toggle>("toggle")?;
    registry.component::<Tooltip>("tooltip")?;
    registry.local::<Focus>("focus")
}
