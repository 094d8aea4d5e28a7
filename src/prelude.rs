//! What nearly every game uses.

pub use std::process::ExitCode;

pub use serde::de::Deserialize;
pub use serde::ser::Serialize;
#[cfg(feature = "battle")]
pub use thornwood_battle::{Battle, BattleApp, Roster, Verdict};
pub use thornwood_components::grid::{Cell, CellMap, Grid};
pub use thornwood_components::*;
pub use thornwood_core::assets::{Bitmap, Files, Handle, Picture};
pub use thornwood_core::audio::{Audio, Effect};
pub use thornwood_core::data::Prefab;
pub use thornwood_core::draw::{Canvas, Color, Sprite};
pub use thornwood_core::ecs::{Cx, Scratch, Senses, View};
pub use thornwood_core::glam::{UVec2, Vec2, uvec2, vec2};
pub use thornwood_core::hecs::{Entity, World};
pub use thornwood_core::input::{Controls, InputEvent, Intent, Key, MouseButton, Pad, Value, What};
pub use thornwood_core::rand::RngExt;
pub use thornwood_core::settings::Settings;
pub use thornwood_core::text::{Align, RichText, Span, TextPart, TextStyle};
pub use thornwood_core::time::{TICK_SECONDS, ticks};
pub use thornwood_core::{Error, Name, Rect, Result};
pub use thornwood_derive::{Deserialize, Serialize};
#[cfg(feature = "menus")]
pub use thornwood_menus::{Menus, MenusExt};
pub use thornwood_stack::{
    App, Game, Marks, Migration, Next, Part, Popped, Restored, RewindExt, Runner, SaveExt, State, Storage, ViewStorage,
};
#[cfg(feature = "story")]
pub use thornwood_story::{Story, StoryApp, StoryExt};

pub use crate::app::NewApp;
#[cfg(all(feature = "menus", feature = "story"))]
pub use crate::novel::NovelApp;
