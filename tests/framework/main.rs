//! Tests of the framework through the public API, as a game uses it.

mod animation;
mod areas;
mod assets;
mod combat;
mod damage;
mod derives;
mod determinism;
mod families;
mod files;
mod hot_reload;
mod input;
#[cfg(feature = "tools")]
mod inspector;
mod kit;
mod manual;
#[cfg(feature = "menus")]
mod menu_pictures;
#[cfg(feature = "menus")]
mod menus;
mod migration;
mod movement;
mod pictures;
mod prefabs;
mod processes;
mod profile;
mod queries;
mod render_command;
mod replay;
mod restore;
mod rewind;
mod saves;
mod senses;
mod subsets;
mod support;
mod transitions;
#[cfg(unix)]
mod tutorials;
mod widgets;
