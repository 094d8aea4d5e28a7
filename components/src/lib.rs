//! The standard components, each beside its system, with grids and tile maps.
//!
//! Games depend on the `thornwood` crate, which re-exports this one.

mod animate;
mod attack;
mod camera;
mod collision;
mod controller;
mod faction;
pub mod grid;
mod health;
mod hierarchy;
mod interest;
mod lookup;
pub mod map;
mod movable;
mod movement;
mod poses;
mod position;
mod render;
mod sound;
mod spatial;
mod spawn;
mod terrain;
mod trigger;
pub mod ui;
mod units;
mod zone;

pub use animate::{Animate, ClipEnded, FrameEvent};
pub use attack::{Attack, BlowCheck, Refusal, Swung, attack, check_attack, reaches};
pub use camera::{Camera, CameraExt};
pub use collision::Solid;
pub use controller::{Controller, Seat, Wander};
pub use faction::{Allegiance, Allies, Faction, Only, Tags, are_foes};
pub use health::{Died, Health, Hurt, hurt};
pub use hierarchy::{Children, Parent};
pub use interest::{Area, InterestEvent, InterestRect, Interests};
pub use lookup::{Lookup, LookupMut};
pub use map::{DrawMap, Map, MapExt, SpawnMap};
pub use movable::{Movable, MoveEvent};
pub use poses::{Facing, Poses};
pub use position::Position;
pub use render::{DrawWorld, Hidden, Render};
pub use sound::{Sound, SoundExt};
pub use spawn::{FromPrefab, LaterExt, Location, SpawnExt};
pub use terrain::{Terrain, TerrainExt};
pub use trigger::{Trigger, TriggerEvent};
pub use ui::{DrawWidgets, SenseWidgets, Ui, UiExt, WidgetEvent, tr};
pub use units::{Length, Size};
pub use zone::{ExitReason, Phase, Shape, Zone};

use thornwood_core::ecs::{Cx, Registry, Systems};
use thornwood_core::{Name, Result};

/// Registers the standard components, and adds their systems in the order in which they run.
pub fn install(registry: &mut Registry, systems: &mut Systems) -> Result<()> {
    registry.component::<Allies>("allies")?;
    registry.component::<Animate>("animate")?;
    registry.component::<Attack>("attack")?;
    registry.component::<Children>("child_list")?;
    registry.component::<Controller>("controller")?;
    registry.component::<Faction>("faction")?;
    registry.component::<FromPrefab>("prefab")?;
    registry.component::<Health>("health")?;
    registry.component::<Hidden>("hidden")?;
    registry.component::<InterestRect>("interest_rect")?;
    registry.component::<Movable>("movable")?;
    registry.component::<Name>("name")?;
    registry.component::<Parent>("parent")?;
    registry.component::<Poses>("poses")?;
    registry.component::<Position>("position")?;
    registry.component::<Render>("render")?;
    registry.component::<Seat>("seat")?;
    registry.component::<Solid>("solid")?;
    registry.component::<Sound>("sound")?;
    registry.component::<Tags>("tags")?;
    registry.component::<Trigger>("trigger")?;
    registry.component::<Wander>("wander")?;

    registry.local::<Camera>("camera")?;
    registry.local::<Interests>("interests")?;
    registry.local::<terrain::Ground>("ground")?;
    registry.local::<trigger::Occupants>("occupants")?;
    ui::install(registry)?;

    systems.add("deaths", health::remove_dead);
    systems.add("control", controller::control);
    systems.add("movement", movement::movement);
    systems.add("hierarchy", hierarchy::carry_children);
    systems.add("triggers", trigger::triggers);
    systems.add("interest", interest::interest);
    systems.add("attacks", attack::attacks);
    systems.add("poses", poses::poses);
    systems.add("animation", animate::animation);
    systems.add("camera", camera::follow);
    systems.add("sounds", sound::sounds);
    Ok(())
}

/// Notes where everything is, so that this tick's moves can be blended and swept, and applies intents to widgets.
/// It runs before a state's `update`.
pub fn begin_tick(cx: &mut Cx) -> Result<()> {
    cx.world.query_mut::<&mut Position>().into_iter().for_each(Position::settle);
    cx.locals.get_mut::<Camera>()?.settle();
    ui::apply_intents(cx)
}
