//! Reads a field out of a world, and writes it back.

use thornwood_components::grid::{Cell, Search};
use thornwood_components::{Allies, Faction, Position, SpawnExt, SpawnMap, Trigger};
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::ecs::{Cx, GameRng, ReadWorld, View};
use thornwood_core::hecs::Entity;
use thornwood_core::rand::SeedableRng;
use thornwood_core::{Error, Result};

use super::piece::Parts;
use super::{Field, Piece, Progress};
use crate::playback::Playback;
use crate::{Event, Roster, Scenario, Standing};

impl Field {
    /// The battle of a state, to read and forecast. It has a generator of its own, so it tells nothing of coming rolls.
    pub fn of(view: &View) -> Result<Self> {
        Self::read(view.world, view.assets, view.locals.get::<Progress>()?.clone(), GameRng::seed_from_u64(0))
    }

    /// Runs `work` on the battle of a state, and writes what it changed back to the entities.
    ///
    /// Entities with `Health` and the `Faction` of a side that have been spawned since the last call join in.
    /// The events are queued for the view, and also sent to `cx.events`.
    pub fn change<T>(cx: &mut Cx, work: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let progress = cx.locals.get::<Progress>()?.clone();
        let mut field = Self::read(ReadWorld::new(cx.world), cx.assets, progress, cx.rng.clone())?;
        std::mem::swap(field.search.get_mut(), cx.scratch.get::<Search>());
        for piece in field.strangers(cx) {
            // One of no side is scenery, as far as the battle goes.
            if piece.side < field.scenario.plan.sides.len() {
                field.enlist(piece);
            }
        }
        // Other code may have taken the last of a unit's health.
        field.ids(|piece| !piece.health.is_alive()).into_iter().for_each(|unit| field.fell(unit));
        let result = work(&mut field);
        if !field.dying.is_empty() {
            field.settle();
        }
        std::mem::swap(field.search.get_mut(), cx.scratch.get::<Search>());
        field.write(cx).map(|()| result)
    }

    /// Fills a fresh world with a battle.
    pub(crate) fn enter(cx: &mut Cx, plan: Handle<Scenario>) -> Result<()> {
        let roster = cx.shared.get::<Roster>()?.clone();
        let mut field = Self::muster(cx.assets, plan, roster, cx.rng.clone())?;
        cx.spawn_map(field.scenario.plan.map)?;
        field.welcome(cx)?;
        field.open();
        field.write(cx)
    }

    fn read(world: ReadWorld, assets: &Assets, progress: Progress, rng: GameRng) -> Result<Self> {
        let plan = progress.scenario.ok_or_else(|| Error::new("this state is not a battle"))?;
        let mut field = Self::empty(assets, plan, progress, rng)?;
        for parts in world.query::<Parts>().with::<&Standing>().iter() {
            let piece = Piece::from_parts(parts, world, &field.scenario);
            if piece.side < field.scenario.plan.sides.len() && field.piece(piece.id()).is_none() {
                field.put(piece);
            }
        }
        let mut triggers = world.query::<(Entity, &Trigger, &Position)>();
        field.triggers.extend(triggers.iter().map(|(entity, trigger, at)| (entity, *trigger, **at)));
        field.triggers.sort_by_key(|(entity, ..)| entity.id());
        Ok(field)
    }

    /// The entities that can fight and are not yet units, in the order of their cells.
    fn strangers(&self, cx: &Cx) -> Vec<Piece> {
        let (world, scenario) = (ReadWorld::new(cx.world), &self.scenario);
        let mut strangers = cx.world.query::<(Parts, &Position)>().with::<&Faction>().without::<&Standing>();
        let mut pieces = Vec::new();
        for (parts, position) in &mut strangers {
            let mut piece = Piece::from_parts(parts, world, scenario);
            piece.standing.cell = scenario.grid.cell_at(**position);
            piece.join(piece.faction, scenario);
            pieces.push(piece);
        }
        pieces.sort_by_key(|piece| (piece.cell().y, piece.cell().x));
        pieces
    }

    /// Checks and enlists the units that the map's objects made.
    fn welcome(&mut self, cx: &Cx) -> Result<()> {
        let scenario = self.scenario.clone();
        for piece in self.strangers(cx) {
            let cell = piece.cell();
            let place = |error: Error| {
                let mut objects = scenario.map.objects().filter(|object| !object.class.is_empty());
                match objects.find(|object| scenario.grid.cell_at(object.bounds.center()) == cell) {
                    Some(object) => error.at(object.place.clone()),
                    None => error,
                }
            };
            scenario.check_piece(&piece).map_err(place)?;
            if self.at(cell).is_some() {
                return Err(place(Error::new(format!("two units stand on {cell}"))));
            }
            self.enlist(piece);
        }
        Ok(())
    }

    fn write(mut self, cx: &mut Cx) -> Result<()> {
        for piece in self.pieces.drain(..).flatten().filter(|piece| piece.changed) {
            let cell = first_cell(&self.events, &piece);
            let entity = match (piece.entity, piece.prefab) {
                (Some(entity), _) => entity,
                (None, Some(prefab)) => cx.spawn_at(prefab, cell)?,
                (None, None) => continue,
            };
            if cx.world.get::<&Standing>(entity).is_err() {
                cx.world.insert_one(entity, Position::from(self.scenario.grid.center(cell)))?;
            }
            let allies = Allies(self.scenario.plan.sides[piece.side].allies.clone());
            let Piece { name, health, controller, unit, faction, standing, .. } = piece;
            cx.world.insert(entity, (name, health, controller, unit, Faction(faction), allies, standing))?;
        }
        for (entity, trigger, _) in self.triggers.into_iter().filter(|(_, trigger, _)| trigger.spent) {
            cx.world.insert_one(entity, trigger)?;
        }
        *cx.rng = self.rng;
        *cx.locals.get_mut::<Progress>()? = self.progress;
        cx.locals.get_mut::<Playback>()?.queue.extend(self.events.iter().cloned());
        cx.events.queue::<Event>().append(&mut self.events);
        Ok(())
    }
}

/// Where a unit stood before these events.
fn first_cell(events: &[Event], piece: &Piece) -> Cell {
    let start = events.iter().find_map(|event| match event {
        Event::Moved(unit, path) if *unit == piece.id() => path.first().copied(),
        Event::Slid(unit, from, _) if *unit == piece.id() => Some(*from),
        _ => None,
    });
    start.unwrap_or(piece.cell())
}
