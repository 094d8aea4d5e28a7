use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::Result;
use thornwood_core::assets::Handle;
use thornwood_core::data::{Blueprint, Prefab};
use thornwood_core::ecs::{Cx, Later};
use thornwood_core::hecs::{Entity, EntityBuilder, World};

use crate::grid::Cell;
use crate::{Position, TerrainExt, hierarchy, ui};

/// The prefab that an entity was spawned from (`"prefab"`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FromPrefab(pub Handle<Prefab>);

/// Somewhere to spawn: a [`Cell`]'s centre, or a `Vec2` in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    /// The centre of a cell.
    Cell(Cell),
    /// A point.
    Point(Vec2),
}

impl From<Cell> for Location {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Vec2> for Location {
    fn from(point: Vec2) -> Self {
        Self::Point(point)
    }
}

/// Spawns prefabs, and keeps families together.
pub trait SpawnExt {
    /// Spawns a prefab and its children where the prefab says, or else at the origin. On an error nothing is spawned.
    fn spawn(&mut self, prefab: impl Into<Handle<Prefab>>) -> Result<Entity>;

    /// Spawns a prefab and its children at a cell or a point.
    fn spawn_at(&mut self, prefab: impl Into<Handle<Prefab>>, at: impl Into<Location>) -> Result<Entity>;

    /// Spawns a prefab as a child, `offset` pixels from its parent.
    fn spawn_child(&mut self, parent: Entity, prefab: impl Into<Handle<Prefab>>, offset: Vec2) -> Result<Entity>;

    /// Despawns an entity with all its descendants. It is fine if it has already gone.
    fn despawn(&mut self, entity: Entity);

    /// Makes `child` belong to `parent`. It stays where it is, and moves with its parent from now on.
    fn attach(&mut self, child: Entity, parent: Entity) -> Result<()>;

    /// Frees `child` from its parent.
    fn detach(&mut self, child: Entity);
}

impl SpawnExt for Cx<'_> {
    fn spawn(&mut self, prefab: impl Into<Handle<Prefab>>) -> Result<Entity> {
        let prefab = prefab.into();
        spawn_blueprint(self.world, self.assets.get(prefab)?.blueprint(), Some(prefab), None)
    }

    fn spawn_at(&mut self, prefab: impl Into<Handle<Prefab>>, at: impl Into<Location>) -> Result<Entity> {
        let (prefab, at) = (prefab.into(), at.into());
        let at = match at {
            Location::Cell(cell) => self.grid()?.center(cell),
            Location::Point(point) => point,
        };
        spawn_blueprint(self.world, self.assets.get(prefab)?.blueprint(), Some(prefab), Some(at))
    }

    fn spawn_child(&mut self, parent: Entity, prefab: impl Into<Handle<Prefab>>, offset: Vec2) -> Result<Entity> {
        let at = **self.world.get::<&Position>(parent)? + offset;
        let child = self.spawn_at(prefab, at)?;
        self.attach(child, parent).map(|()| child)
    }

    fn despawn(&mut self, entity: Entity) {
        hierarchy::despawn(self.world, entity);
    }

    fn attach(&mut self, child: Entity, parent: Entity) -> Result<()> {
        hierarchy::attach(self.world, child, parent)
    }

    fn detach(&mut self, child: Entity) {
        hierarchy::detach(self.world, child);
    }
}

/// Spawns and despawns from inside a query: `cx.later.despawn(entity)`.
pub trait LaterExt {
    /// Spawns a prefab once the current hook or system returns.
    fn spawn_at(&mut self, prefab: impl Into<Handle<Prefab>>, at: impl Into<Location>);

    /// Despawns an entity and its descendants once the current hook or system returns.
    fn despawn(&mut self, entity: Entity);
}

impl LaterExt for Later {
    fn spawn_at(&mut self, prefab: impl Into<Handle<Prefab>>, at: impl Into<Location>) {
        let (prefab, at) = (prefab.into(), at.into());
        self.run(move |cx| cx.spawn_at(prefab, at).map(drop));
    }

    fn despawn(&mut self, entity: Entity) {
        self.run(move |cx| {
            cx.despawn(entity);
            Ok(())
        });
    }
}

/// A child's own position, if it has one, is its offset from its parent.
pub(crate) fn spawn_blueprint(
    world: &mut World,
    blueprint: &Blueprint,
    prefab: Option<Handle<Prefab>>,
    at: Option<Vec2>,
) -> Result<Entity> {
    fn spawn(world: &mut World, mut builder: EntityBuilder, children: &[Blueprint], at: Vec2) -> Result<Entity> {
        // A widget is on the screen and not in the world, so no trigger or area may find it there.
        if !ui::is_widget(&builder) || builder.has::<Position>() {
            builder.add(Position::from(at));
        }
        let entity = world.spawn(builder.build());
        for child in children {
            let (builder, offset) = unpack(child);
            let child = spawn(world, builder, &child.children, at + offset)?;
            hierarchy::attach(world, child, entity)?;
        }
        Ok(entity)
    }
    fn unpack(blueprint: &Blueprint) -> (EntityBuilder, Vec2) {
        let mut builder = EntityBuilder::new();
        let at = builder.add_bundle(&blueprint.components).get::<&Position>().map_or(Vec2::ZERO, |position| **position);
        (builder, at)
    }
    let (mut builder, written_at) = unpack(blueprint);
    if let Some(prefab) = prefab {
        builder.add(FromPrefab(prefab));
    }
    spawn(world, builder, &blueprint.children, at.unwrap_or(written_at))
}
