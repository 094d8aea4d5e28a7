//! A framework for 2D tactics games, visual novels and games that are both.
//!
//! A game is a stack of [states](prelude::State). Each owns a world of entities, which are composed from
//! [`components`]. Start with `use thornwood::prelude::*`.
//!
//! ```no_run
//! use thornwood::prelude::*;
//!
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Forest;
//!
//! impl State for Forest {
//!     fn enter(&mut self, cx: &mut Cx) -> Result<()> {
//!         cx.spawn_at("angry_tree", Cell::new(4, 2))?;
//!         Ok(())
//!     }
//!
//!     fn update(&mut self, cx: &mut Cx) -> Result<Next> {
//!         Ok(Next::quit().when(cx.input.pressed("cancel")))
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     App::new("Grove").run(Forest)
//! }
//! ```

// The prelude's derives name this crate.
extern crate self as thornwood;

mod app;
#[cfg(all(feature = "battle", feature = "menus", feature = "story"))]
mod data_game;
#[cfg(all(feature = "menus", feature = "story"))]
mod novel;
pub mod prelude;

#[cfg(all(feature = "battle", feature = "menus", feature = "story"))]
pub use data_game::{data_game, play_data_game};
pub use serde;
#[cfg(feature = "battle")]
pub use thornwood_battle as battle;
pub use thornwood_components as components;
pub use thornwood_components::{grid, map, ui};
pub use thornwood_core::*;
#[doc(hidden)]
pub use thornwood_derive::discard;
#[cfg(feature = "ink")]
pub use thornwood_ink as ink;
#[cfg(feature = "menus")]
pub use thornwood_menus as menus;
#[cfg(feature = "net")]
pub use thornwood_net as net;
pub use thornwood_stack as stack;
#[cfg(feature = "story")]
pub use thornwood_story as story;
#[cfg(feature = "tools")]
pub use thornwood_tools as tools;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/assets.md")]
#[doc = include_str!("../docs/cheatsheet.md")]
#[doc = include_str!("../docs/components.md")]
#[doc = include_str!("../docs/drawing.md")]
#[doc = include_str!("../docs/grid.md")]
#[doc = include_str!("../docs/ink.md")]
#[doc = include_str!("../docs/interface.md")]
#[doc = include_str!("../docs/maps.md")]
#[doc = include_str!("../docs/menus.md")]
#[doc = include_str!("../docs/saves.md")]
#[doc = include_str!("../docs/sound.md")]
#[doc = include_str!("../docs/states.md")]
#[doc = include_str!("../docs/story.md")]
#[doc = include_str!("../docs/tactics.md")]
#[doc = include_str!("../docs/testing.md")]
#[doc = include_str!("../docs/text.md")]
#[doc = include_str!("../docs/tools.md")]
#[doc = include_str!("../docs/tutorial-first-game.md")]
struct Manual;
