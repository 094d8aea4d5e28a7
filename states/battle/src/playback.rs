//! Shows events one after another. The rules have already run, so the pace changes no outcome.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use thornwood_components::grid::{Cell, Grid};
use thornwood_components::{Camera, CameraExt, Hidden, Position, SpawnExt, Swung, TerrainExt};
use thornwood_core::Result;
use thornwood_core::ecs::{Cx, ReadWorld};
use thornwood_core::glam::Vec2;
use thornwood_core::hecs::Entity;

use crate::play::Hand;
use crate::{Event, Hit, Progress, Rulebook, Scenario, Standing, UnitId};

const TICKS_A_STEP: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Normal,
    Fast,
    Skip,
}

/// The events that are yet to be shown: the local value `battle_playback`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Playback {
    pub queue: VecDeque<Event>,
    /// How many ticks the first has been shown for.
    pub age: u32,
    /// How many at the front are walks that the state above has ordered.
    ordered: usize,
    #[serde(skip)]
    aside: VecDeque<Event>,
}

impl Event {
    /// The unit that it is mostly about.
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Self::Turn(unit)
            | Self::Appeared(unit)
            | Self::Left(unit)
            | Self::Moved(unit, _)
            | Self::Ambushed(unit)
            | Self::Slid(unit, ..)
            | Self::Struck(_, unit, _)
            | Self::Used(unit, _)
            | Self::Health(unit, ..)
            | Self::Afflicted(unit, _)
            | Self::Recovered(unit, _)
            | Self::Spent(unit, _)
            | Self::Received(unit, _)
            | Self::Died(unit)
            | Self::Earned(unit, _)
            | Self::Levelled(unit, ..)
            | Self::Joined(unit, _) => Some(unit),
            Self::Phase(..) | Self::Push(..) | Self::Ended(_) => None,
        }
    }

    /// How many ticks it is shown for.
    pub(crate) fn ticks(&self) -> u32 {
        match self {
            Self::Push(..) | Self::Left(_) => 1,
            Self::Moved(_, path) => path.len().saturating_sub(1).max(1) as u32 * TICKS_A_STEP,
            Self::Slid(..) | Self::Turn(_) => 10,
            Self::Struck(.., Hit::Normal) => 12,
            Self::Appeared(_) | Self::Died(_) | Self::Earned(..) | Self::Recovered(..) => 24,
            Self::Phase(..) => 70,
            Self::Levelled(..) | Self::Ended(_) => 130,
            _ => 32,
        }
    }
}

pub(crate) fn entity_of(world: ReadWorld, unit: UnitId) -> Option<Entity> {
    world.query::<(Entity, &Standing)>().iter().find(|(_, standing)| standing.id == unit).map(|(entity, _)| entity)
}

pub(crate) fn position_of(world: ReadWorld, unit: UnitId) -> Option<Vec2> {
    world.get::<Position>(entity_of(world, unit)?).map(|position| **position)
}

/// Glides the camera until `point` is clear of the screen's edges.
pub(crate) fn keep_in_view(camera: &mut Camera, point: Vec2) {
    let (away, room) = (point - camera.center(), (camera.screen * 0.28 / camera.zoom.max(0.01)).abs());
    camera.follow = None;
    camera.pan((away - away.max(-room).min(room)) * 0.16);
}

impl Playback {
    /// How far the first event has got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.queue.front().map_or(0.0, |event| (self.age as f32 / event.ticks() as f32).min(1.0))
    }

    pub fn set_aside(&mut self) {
        self.aside = std::mem::take(&mut self.queue);
    }

    /// Puts the walks that were queued since [`Playback::set_aside`] first, and the rest last.
    pub fn take_back(&mut self) {
        let (walks, rest): (Vec<_>, _) = self.queue.drain(..).partition(|event| matches!(event, Event::Moved(..)));
        (self.ordered, self.age) = (walks.len(), 0);
        self.queue = walks.into_iter().chain(self.aside.drain(..)).chain(rest).collect();
    }

    pub fn is_ordered(&self) -> bool {
        self.ordered > 0
    }

    /// Plays one tick. Returns an event that the stack must act on, once it has been shown.
    pub fn advance(cx: &mut Cx, scenario: &Scenario, pace: Pace, hand: &Hand) -> Result<Option<Event>> {
        let (locals, grid) = (cx.locals, cx.grid()?);
        let (mut this, progress) = (locals.get_mut::<Self>()?, locals.get::<Progress>()?);
        let sees = |side: usize, cell: Cell| progress.fogs.get(side).is_none_or(|fog| fog.is_visible(cell));
        let seats = (0..cx.input.seat_count()).map(|seat| (seat, hand.side_shown_to(Some(seat), scenario)));
        while let Some(event) = this.queue.front().cloned() {
            let at = event.unit().and_then(|unit| position_of(ReadWorld::new(cx.world), unit));
            let in_sight = |side| at.is_none_or(|at| sees(side, grid.cell_at(at)));
            let passes = |side| matches!(&event, Event::Moved(_, path) if path.iter().any(|&cell| sees(side, cell)));
            let witnesses = seats.clone().filter(|&(_, side)| in_sight(side) || passes(side));
            // What happens in the fog takes no time, makes no sound, and does not draw the camera.
            let is_skipped = pace == Pace::Skip && !matches!(event, Event::Ended(_));
            let is_instant = is_skipped || witnesses.clone().next().is_none();
            if this.age == 0 && !is_instant {
                swing(cx, &event, &scenario.book);
                for (seat, side) in witnesses {
                    let moment = event.moment(scenario, ReadWorld::new(cx.world), side);
                    moment.into_iter().for_each(|moment| scenario.book.play(cx, moment, seat));
                }
            }
            let step = if pace == Pace::Normal { 1 } else { 4 };
            this.age = if is_instant { event.ticks() } else { this.age.saturating_add(step) };
            pose(cx, &grid, &event, this.progress(), is_instant);
            if let Some(at) = at.filter(|_| in_sight(hand.viewer) && !is_instant) {
                keep_in_view(&mut *cx.camera()?, at);
            }
            if this.age < event.ticks() {
                break;
            }
            this.queue.pop_front();
            this.age = 0;
            if matches!(event, Event::Push(..) | Event::Ended(_)) {
                return Ok(Some(event));
            } else if this.ordered > 0 {
                this.ordered -= 1;
                break;
            } else if !is_instant {
                break;
            }
        }
        Ok(None)
    }
}

/// Lets `Poses` play the attack, for a blow or a skill.
fn swing(cx: &mut Cx, event: &Event, book: &Rulebook) {
    let world = ReadWorld::new(cx.world);
    let (unit, target) = match *event {
        Event::Struck(unit, target, _) => (unit, target),
        Event::Used(unit, name) if book.skills.contains_key(&name) => (unit, unit),
        _ => return,
    };
    if let (Some(attacker), Some(from), Some(to)) =
        (entity_of(world, unit), position_of(world, unit), position_of(world, target))
    {
        cx.events.send(Swung { attacker, direction: to - from });
    }
}

/// Puts an event's entity where it is `share` of the way through.
fn pose(cx: &mut Cx, grid: &Grid, event: &Event, share: f32, jumps: bool) {
    let Some(entity) = event.unit().and_then(|unit| entity_of(ReadWorld::new(cx.world), unit)) else { return };
    let between = |from: Cell, to: Cell, share: f32| grid.center(from).lerp(grid.center(to), share);
    let at = match event {
        Event::Moved(_, path) if path.len() > 1 => {
            let steps = share * (path.len() - 1) as f32;
            let step = (steps as usize).min(path.len() - 2);
            between(path[step], path[step + 1], steps - step as f32)
        }
        Event::Slid(_, from, to) => between(*from, *to, share * (2.0 - share)),
        // Later events may still name it, so it is only hidden until the queue has been shown.
        Event::Died(_) | Event::Left(_) if share >= 1.0 => {
            _ = cx.world.insert_one(entity, Hidden);
            return;
        }
        _ => return,
    };
    if let Ok(mut position) = cx.world.get::<&mut Position>(entity) {
        if jumps { position.teleport(at) } else { **position = at }
    }
}

/// Despawns the units that have left the field.
pub(crate) fn clear_away(cx: &mut Cx) {
    let units = cx.world.query_mut::<(Entity, &Standing)>().into_iter();
    let gone: Vec<Entity> = units.filter(|(_, standing)| standing.gone).map(|(entity, _)| entity).collect();
    gone.into_iter().for_each(|entity| cx.despawn(entity));
}
