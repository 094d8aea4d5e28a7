//! A unit as the rules see it, and its way from and to an entity.

use std::any::Any;
use std::sync::Arc;

use thornwood_components::grid::Cell;
use thornwood_components::{Area, Attack, Controller, Faction, FromPrefab, Health, InterestRect, Movable, Tags};
use thornwood_core::Name;
use thornwood_core::assets::Handle;
use thornwood_core::data::Prefab;
use thornwood_core::ecs::ReadWorld;
use thornwood_core::hecs::Entity;

use crate::{Placement, Player, Scenario, Standing, Unit, UnitId};

/// A copy of the components of one unit that the rules use. A [`Field`](crate::Field) writes changes back.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its entity, unless it has only just arrived.
    pub entity: Option<Entity>,
    /// What it was spawned from.
    pub prefab: Option<Handle<Prefab>>,
    /// Its `Name`, or else its prefab's.
    pub name: Name,
    /// Its health.
    pub health: Health,
    /// Without this it cannot attack, whatever it carries.
    pub attack: Option<Attack>,
    /// The `reach` area of its `InterestRect`, within which it strikes when it wields nothing.
    pub reach: Option<Area>,
    /// Whether it has `Movable`. If not, it can neither walk nor be pushed.
    pub movable: bool,
    /// Who gives it orders.
    pub controller: Controller,
    /// Its `Tags`.
    pub tags: Arc<[Name]>,
    /// Its stats and belongings.
    pub unit: Unit,
    pub(crate) faction: Name,
    pub(crate) side: usize,
    pub(crate) standing: Standing,
    pub(crate) extras: Vec<Arc<dyn Any + Send + Sync>>,
    /// Whether it differs from its entity.
    pub(crate) changed: bool,
}

impl Piece {
    /// What commands call it.
    pub fn id(&self) -> UnitId {
        self.standing.id
    }

    /// Its cell.
    pub fn cell(&self) -> Cell {
        self.standing.cell
    }

    /// The place of its side in the plan.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Where it stands in the battle, and how much of its turn is left.
    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// A component of the game's own, if [`Rules::read`](crate::Rules::read) was told of it.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.extras.iter().find_map(|extra| extra.downcast_ref())
    }

    pub(crate) fn read(world: ReadWorld, entity: Entity, scenario: &Scenario) -> Option<Self> {
        let mut all = world.query::<Parts>();
        all.iter().find(|parts| parts.0 == entity).map(|parts| Self::from_parts(parts, world, scenario))
    }

    pub(crate) fn from_parts(parts: Parts, world: ReadWorld, scenario: &Scenario) -> Self {
        let (entity, health, standing, unit, faction, name, prefab, attack, areas, movable, controller, tags) = parts;
        let (faction, prefab) = (faction.map(|faction| faction.0).unwrap_or_default(), prefab.map(|from| from.0));
        let stem = || Some(Name::new(prefab?.name().rsplit('/').next()?.trim_end_matches(".ron")));
        Self {
            entity: Some(entity),
            prefab,
            name: name.copied().or_else(stem).unwrap_or_default(),
            health: *health,
            attack: attack.copied(),
            reach: areas.and_then(|areas| areas.area("reach").copied()),
            movable: movable.is_some(),
            controller: controller.copied().unwrap_or(Controller::Ai),
            tags: tags.map(|tags| tags.0[..].into()).unwrap_or_default(),
            unit: unit.cloned().unwrap_or_default(),
            faction,
            side: scenario.side_of(faction).unwrap_or(usize::MAX),
            standing: standing.cloned().unwrap_or_default(),
            extras: scenario.rules.carried.iter().filter_map(|read| read(world, entity)).collect(),
            changed: false,
        }
    }

    /// Puts it on a side, under that side's player.
    pub(crate) fn join(&mut self, faction: Name, scenario: &Scenario) {
        (self.faction, self.side) = (faction, scenario.side_of(faction).unwrap_or(usize::MAX));
        let is_ai = scenario.plan.sides.get(self.side).is_none_or(|side| side.player == Player::Ai);
        *self.standing.sane.as_mut().unwrap_or(&mut self.controller) =
            if is_ai { Controller::Ai } else { Controller::Player };
    }
}

pub(crate) type Parts<'a> = (
    Entity,
    &'a Health,
    Option<&'a Standing>,
    Option<&'a Unit>,
    Option<&'a Faction>,
    Option<&'a Name>,
    Option<&'a FromPrefab>,
    Option<&'a Attack>,
    Option<&'a InterestRect>,
    Option<&'a Movable>,
    Option<&'a Controller>,
    Option<&'a Tags>,
);

impl Scenario {
    /// The unit that a placement describes.
    pub(crate) fn piece_for(&self, placement: &Placement) -> Option<Piece> {
        let mut piece = self.templates.get(&placement.prefab)?.clone();
        piece.join(placement.side.unwrap_or(piece.faction), self);
        piece.standing = Standing { cell: placement.at, unique: placement.name.is_some(), ..Standing::default() };
        piece.name = placement.name.unwrap_or(piece.name);
        piece.controller = placement.controller.unwrap_or(piece.controller);
        piece.unit.items.extend(&placement.items);
        piece.unit.skills.extend(&placement.skills);
        piece.unit.behaviour = placement.behaviour.clone().unwrap_or(piece.unit.behaviour);
        Some(piece)
    }
}
