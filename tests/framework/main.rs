//! Tests of the framework through the public API, as a game uses it.

mod animation;
mod areas;
mod assets;
mod combat;
mod families;
mod files;
mod hot_reload;
mod input;
mod movement;
mod pictures;
mod prefabs;
mod profile;
mod queries;
mod restore;
mod rewind;
mod saves;
mod senses;
mod subsets;
mod support;
mod transitions;
mod widgets;
