use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::Entity;
use thornwood_core::{Name, Rect, Result};

use crate::grid::Grid;
use crate::spatial::BoxIndex;
use crate::zone::Zone;
use crate::{MoveEvent, Only, Phase, Position, Shape, Size, TerrainExt};

/// An area that sends a [`TriggerEvent`] when something enters, stays or exits (`"trigger"`).
///
/// It goes by the visitor's [`Position`], and catches one that crosses it within a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trigger {
    /// Passed on in its events, to tell kinds of trigger apart.
    pub name: Name,
    /// Its size, round the entity's position.
    pub size: Size,
    /// Its shape.
    pub shape: Shape,
    /// How far its centre lies from the position, in pixels.
    pub offset: Vec2,
    /// Who sets it off.
    pub only: Only,
    /// Whether the first visitor spends it.
    pub once: bool,
    /// While set, no one new enters. Whoever is inside still stays and exits.
    pub spent: bool,
}

impl Trigger {
    /// Whether `point` is inside, when the trigger's entity stands `at`.
    pub fn covers(&self, at: Vec2, point: Vec2, grid: &Grid) -> bool {
        self.zone(at, grid).contains(point)
    }

    /// What it covers when its entity stands `at`.
    pub fn zone(&self, at: Vec2, grid: &Grid) -> Zone {
        Zone { center: at + self.offset, half: self.size.pixels(grid) * 0.5, shape: self.shape }
    }
}

/// A moment in a visit to a [`Trigger`]. A tick's events come in order of trigger id, then visitor id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TriggerEvent {
    /// The entity with the trigger.
    pub trigger: Entity,
    /// The trigger's name.
    pub name: Name,
    /// Who visits.
    pub visitor: Entity,
    /// What happened.
    pub phase: Phase,
}

/// Who is in which trigger, sorted. It lives outside the entities, so that despawning one cannot lose an exit.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Occupants(Vec<Visit>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Visit {
    trigger: Entity,
    visitor: Entity,
    name: Name,
}

impl Visit {
    fn key(&self) -> (u32, u32, Entity, Entity) {
        (self.trigger.id(), self.visitor.id(), self.trigger, self.visitor)
    }

    fn event(self, phase: Phase) -> TriggerEvent {
        TriggerEvent { trigger: self.trigger, name: self.name, visitor: self.visitor, phase }
    }
}

struct Placed {
    entity: Entity,
    trigger: Trigger,
    zone: Zone,
    /// How far it moved in this tick.
    travel: Vec2,
}

#[derive(Default)]
struct Buffers {
    placed: Vec<Placed>,
    index: BoxIndex,
    /// The cell centres that walkers passed in this tick, by walker and then in order.
    turns: Vec<(u32, usize, Vec2)>,
    /// Who touched which trigger, and whether they ended inside it.
    touches: Vec<(Visit, bool)>,
    before: Vec<Visit>,
}

pub(crate) fn triggers(cx: &mut Cx) -> Result<()> {
    let mut buffers = std::mem::take(cx.scratch.get::<Buffers>());
    find_touches(cx, &mut buffers)?;
    let occupants = &mut cx.locals.get_mut::<Occupants>()?.0;
    std::mem::swap(occupants, &mut buffers.before);
    occupants.clear();
    let mut before = buffers.before.iter().copied().peekable();
    for &(visit, is_inside) in &buffers.touches {
        while let Some(gone) = before.next_if(|old| old.key() < visit.key()) {
            cx.events.send(gone.event(Phase::exit(cx.world, gone.trigger, gone.visitor)));
        }
        let known = before.next_if(|old| old.key() == visit.key());
        if known.is_none() {
            let trigger = cx.world.query_one_mut::<&mut Trigger>(visit.trigger)?;
            if trigger.spent {
                continue;
            }
            trigger.spent = trigger.once;
            cx.events.send(visit.event(Phase::Enter));
        }
        let visit = known.unwrap_or(visit);
        if is_inside {
            occupants.push(visit);
            known.inspect(|visit| cx.events.send(visit.event(Phase::Stay)));
        } else {
            cx.events.send(visit.event(Phase::exit(cx.world, visit.trigger, visit.visitor)));
        }
    }
    before.for_each(|gone| cx.events.send(gone.event(Phase::exit(cx.world, gone.trigger, gone.visitor))));
    *cx.scratch.get() = buffers;
    Ok(())
}

fn find_touches(cx: &mut Cx, Buffers { placed, index, turns, touches, .. }: &mut Buffers) -> Result<()> {
    let grid = cx.grid()?;
    let place = |(entity, position, trigger): (Entity, &Position, &Trigger)| {
        let zone = trigger.zone(**position, &grid);
        Placed { entity, trigger: *trigger, zone, travel: **position - position.start() }
    };
    touches.clear();
    placed.clear();
    placed.extend(cx.world.query_mut::<(Entity, &Position, &Trigger)>().into_iter().map(place));
    if placed.is_empty() {
        return Ok(());
    }
    let swept = |placed: &Placed| placed.zone.bounds().union(placed.zone.bounds().moved(-placed.travel));
    index.rebuild(placed.iter().map(swept), grid.cell_size());
    turns.clear();
    turns.extend(cx.events.read::<MoveEvent>().iter().enumerate().filter_map(|(order, event)| match *event {
        MoveEvent::Stepped(walker, cell) => Some((walker.id(), order, grid.center(cell))),
        _ => None,
    }));
    turns.sort_unstable_by_key(|&(walker, order, _)| (walker, order));

    for (visitor, position) in &mut cx.world.query::<(Entity, &Position)>() {
        let (start, end) = (position.start(), **position);
        let own_turns = &turns[turns.partition_point(|&(walker, ..)| walker < visitor.id())..];
        let own_turns = own_turns.iter().take_while(|(walker, ..)| *walker == visitor.id() && start != end);
        let route = own_turns.map(|&(.., turn)| turn).chain([end]);
        let area =
            route.clone().fold(Rect::at(start, Vec2::ZERO), |area, point| area.union(Rect::at(point, Vec2::ZERO)));
        index.near(area, |slot| {
            let Placed { entity, trigger, zone, travel } = &placed[slot];
            let is_inside = zone.contains(end);
            // Seen from the trigger, the visitor began as far off as the trigger has since moved.
            let mut from = start + *travel;
            let crossed = || route.clone().any(|to| zone.is_crossed_by(std::mem::replace(&mut from, to), to));
            if *entity != visitor && (is_inside || { crossed }()) && trigger.only.admits(cx.world, *entity, visitor) {
                touches.push((Visit { trigger: *entity, visitor, name: trigger.name }, is_inside));
            }
        });
    }
    touches.sort_unstable_by_key(|(visit, _)| visit.key());
    Ok(())
}
