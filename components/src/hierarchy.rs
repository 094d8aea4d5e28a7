use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::{Entity, World};
use thornwood_core::{Error, Result};

use crate::{LaterExt, Position};

/// Belongs to another entity: it moves with it, and is despawned with it. `cx.attach` adds this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parent {
    entity: Entity,
    offset: Vec2,
    /// Where the parent last put it. Any difference is a move of its own, which changes the offset.
    placed: Vec2,
}

/// The entities that belong to this one, in the order in which they were attached.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Children(Vec<Entity>);

impl Parent {
    /// The parent.
    pub fn entity(&self) -> Entity {
        self.entity
    }
}

impl Children {
    /// The children.
    pub fn entities(&self) -> &[Entity] {
        &self.0
    }
}

fn parent_of(world: &World, child: Entity) -> Option<Entity> {
    world.get::<&Parent>(child).ok().map(|parent| parent.entity)
}

pub(crate) fn attach(world: &mut World, child: Entity, parent: Entity) -> Result<()> {
    if !(world.contains(child) && world.contains(parent)) {
        return Err(Error::new("cannot attach an entity that has been despawned, or attach to one"));
    }
    let ancestors = std::iter::successors(Some(parent), |&entity| parent_of(world, entity));
    if ancestors.take(world.len() as usize).any(|ancestor| ancestor == child) {
        return Err(Error::new("an entity cannot be its own ancestor"));
    }
    detach(world, child);
    let at = |entity| world.get::<&Position>(entity).map_or(Vec2::ZERO, |position| **position);
    let link = Parent { entity: parent, offset: at(child) - at(parent), placed: at(child) };
    world.insert_one(child, link)?;
    match world.query_one_mut::<&mut Children>(parent) {
        Ok(children) => children.0.push(child),
        Err(_) => world.insert_one(parent, Children(vec![child]))?,
    }
    Ok(())
}

pub(crate) fn detach(world: &mut World, child: Entity) {
    if world.satisfies::<&Parent>(child) {
        unlist(world, child);
        _ = world.remove_one::<Parent>(child);
    }
}

fn unlist(world: &World, child: Entity) {
    if let Some(mut siblings) = parent_of(world, child).and_then(|parent| world.get::<&mut Children>(parent).ok()) {
        siblings.0.retain(|&sibling| sibling != child);
    }
}

pub(crate) fn despawn(world: &mut World, entity: Entity) {
    unlist(world, entity);
    let (mut next, mut doomed) = (Some(entity), Vec::new());
    while let Some(entity) = next {
        if let Ok(children) = world.get::<&Children>(entity) {
            doomed.extend(children.0.iter().filter(|&&child| parent_of(world, child) == Some(entity)));
        }
        _ = world.despawn(entity);
        next = doomed.pop();
    }
}

/// Parents whose children have yet to be placed.
#[derive(Default)]
struct Pending(Vec<Entity>);

pub(crate) fn carry_children(cx: &mut Cx) -> Result<()> {
    let world = &*cx.world;
    // `World::despawn` knows nothing of families, so tidy up after it.
    for (child, parent) in &mut world.query::<(Entity, &Parent)>() {
        if !world.contains(parent.entity) {
            cx.later.despawn(child);
        }
    }
    let pending = &mut cx.scratch.get::<Pending>().0;
    pending.extend(world.query::<Entity>().with::<&Children>().without::<&Parent>().iter());
    // No entity is met twice, unless a damaged save lists it twice at each level.
    for _ in 0..world.len() {
        let Some(parent) = pending.pop() else { break };
        let Ok(mut children) = world.get::<&mut Children>(parent) else { continue };
        children.0.retain(|&child| parent_of(world, child) == Some(parent));
        pending.extend(&children.0);
        let Ok(carrier) = world.get::<&Position>(parent).map(|position| *position) else { continue };
        for &child in &children.0 {
            if let Ok((link, position)) = world.query_one::<(&mut Parent, &mut Position)>(child).get() {
                let start = carrier.start() + link.offset + (position.start() - link.placed);
                link.offset += **position - link.placed;
                link.placed = *carrier + link.offset;
                *position = Position::moving(start, link.placed);
            }
        }
    }
    pending.clear();
    Ok(())
}
