use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::{Entity, World};
use thornwood_core::{Name, Result};

use crate::grid::Grid;
use crate::lookup::sort_by_id;
use crate::spatial::{PointIndex, typical_size};
use crate::zone::Zone;
use crate::{Only, Phase, Position, Shape, Size, TerrainExt};

/// The area in which an [`Attack`](crate::Attack) lands.
pub(crate) const REACH: &str = "reach";
/// The area in which [`Controller::Ai`](crate::Controller::Ai) notices foes.
pub(crate) const SIGHT: &str = "sight";

/// The areas that an entity watches (`"interest_rect"`). [`Interests`] knows who is inside each.
///
/// ```ron
/// "interest_rect": (size: Cells(3, 3), others: [(name: "sight", shape: Circle, size: Cells(9, 9))])
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct InterestRect {
    first: Area,
    others: Vec<Area>,
}

/// One watched area.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Area {
    /// What it is for. Attacks land within `reach`, which is the default, and the AI chases within `sight`.
    pub name: Name,
    /// Its size, round the entity's position.
    pub size: Size,
    /// Its shape.
    pub shape: Shape,
    /// How far its centre lies from the position, in pixels.
    pub offset: Vec2,
    /// Who is noticed.
    pub only: Only,
}

/// Something entered or left an [`Area`]. A tick's events come in order of watcher id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InterestEvent {
    /// The entity that watches.
    pub watcher: Entity,
    /// The area's name.
    pub area: Name,
    /// Who entered or left.
    pub visitor: Entity,
    /// Which of the two.
    pub phase: Phase,
}

impl Default for Area {
    fn default() -> Self {
        Self::new(REACH, Shape::Rect, Size::Cells(3.0, 3.0))
    }
}

impl Area {
    /// An area round its owner that notices anyone.
    pub fn new(name: &str, shape: Shape, size: Size) -> Self {
        Self { name: Name::new(name), size, shape, offset: Vec2::ZERO, only: Only::Anyone }
    }

    /// What it covers.
    #[inline]
    pub fn zone(&self, owner_at: Vec2, grid: &Grid) -> Zone {
        Zone { center: owner_at + self.offset, half: self.size.pixels(grid) * 0.5, shape: self.shape }
    }
}

impl InterestRect {
    /// Watches one area.
    pub fn new(area: Area) -> Self {
        Self { first: area, others: Vec::new() }
    }

    /// Also watches `area`, which replaces any of the same name.
    pub fn and(mut self, area: Area) -> Self {
        match self.area_mut(&area.name) {
            Some(old) => *old = area,
            None => self.others.push(area),
        }
        self
    }

    /// All its areas.
    pub fn areas(&self) -> impl Iterator<Item = &Area> {
        std::iter::once(&self.first).chain(&self.others)
    }

    /// The area called `name`.
    pub fn area(&self, name: &str) -> Option<&Area> {
        self.areas().find(|area| area.name == name)
    }

    /// The area called `name`, to change it.
    pub fn area_mut(&mut self, name: &str) -> Option<&mut Area> {
        std::iter::once(&mut self.first).chain(&mut self.others).find(|area| area.name == name)
    }
}

/// The first area's fields stand at the top, so that the usual case is short. (serde's `flatten` loses RON's enums.)
#[derive(Serialize, Deserialize)]
#[serde(rename = "InterestRect", default, deny_unknown_fields)]
struct Written {
    name: Name,
    size: Size,
    shape: Shape,
    offset: Vec2,
    only: Only,
    others: Vec<Area>,
}

impl Default for Written {
    fn default() -> Self {
        InterestRect::default().into()
    }
}

impl From<InterestRect> for Written {
    fn from(InterestRect { first: Area { name, size, shape, offset, only }, others }: InterestRect) -> Self {
        Self { name, size, shape, offset, only, others }
    }
}

impl From<Written> for InterestRect {
    fn from(Written { name, size, shape, offset, only, others }: Written) -> Self {
        others.into_iter().fold(Self::new(Area { name, size, shape, offset, only }), Self::and)
    }
}

/// Who is inside each watched area, as of the last run of the `interest` system: `cx.locals.get::<Interests>()?`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Interests {
    /// The areas with anyone inside, in order of watcher id.
    rows: Vec<Row>,
    visitors: Vec<Entity>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Row {
    watcher: Entity,
    area: Name,
    /// Its span of `visitors`.
    start: u32,
    end: u32,
}

impl Interests {
    /// Who is inside the area of `watcher` called `area`, in order of arrival.
    pub fn inside(&self, watcher: Entity, area: &str) -> &[Entity] {
        let rows = &self.rows[self.rows.partition_point(|row| row.watcher.id() < watcher.id())..];
        let row = rows.iter().take_while(|row| row.watcher == watcher).find(|row| row.area == area);
        row.map_or(&[], |row| self.visitors_of(row))
    }

    #[inline]
    fn visitors_of(&self, row: &Row) -> &[Entity] {
        self.visitors.get(row.start as usize..row.end as usize).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
struct Watch {
    watcher: Entity,
    area: Name,
    zone: Zone,
    only: Only,
}

#[derive(Default)]
struct Buffers {
    watches: Vec<Watch>,
    points: Vec<(Vec2, Entity)>,
    index: PointIndex<Entity>,
    before: Interests,
    found: Vec<Entity>,
    /// By id, who is in the area being compared.
    present: Vec<Option<Entity>>,
}

pub(crate) fn interest(cx: &mut Cx) -> Result<()> {
    let grid = cx.grid()?;
    let buffers = cx.scratch.get::<Buffers>();
    buffers.gather(cx.world, &grid);
    let Buffers { watches, index, before, found, present, .. } = buffers;
    let now = &mut *cx.locals.get_mut::<Interests>()?;
    std::mem::swap(now, before);
    now.rows.clear();
    now.visitors.clear();
    let (world, events) = (&*cx.world, cx.events.queue::<InterestEvent>());
    let exit =
        |watcher, area, visitor| InterestEvent { watcher, area, visitor, phase: Phase::exit(world, watcher, visitor) };
    let close = |row: &Row, events: &mut Vec<_>| {
        events.extend(before.visitors_of(row).iter().map(|&visitor| exit(row.watcher, row.area, visitor)));
    };

    let mut old_rows = &before.rows[..];
    for own_watches in watches.chunk_by(|a, b| a.watcher == b.watcher) {
        let watcher = own_watches[0].watcher;
        let due = old_rows.iter().take_while(|row| row.watcher.id() <= watcher.id()).count();
        let due_rows = old_rows.split_off(..due).unwrap_or_default();
        let continues = |row: &Row, watch: &Watch| row.watcher == watcher && row.area == watch.area;
        let gone = due_rows.iter().filter(|row| !own_watches.iter().any(|watch| continues(row, watch)));
        gone.for_each(|row| close(row, events));

        for watch in own_watches {
            let found = watch.find(index, world, found);
            let start = now.visitors.len();
            found.iter().for_each(|&visitor| present[visitor.id() as usize] = Some(visitor));
            let old_row = due_rows.iter().find(|row| continues(row, watch));
            for &visitor in old_row.map_or(&[][..], |row| before.visitors_of(row)) {
                match present.get_mut(visitor.id() as usize).and_then(|slot| slot.take_if(|there| *there == visitor)) {
                    Some(_) => now.visitors.push(visitor),
                    None => events.push(exit(watcher, watch.area, visitor)),
                }
            }
            let stayed = now.visitors.len();
            if stayed - start < found.len() {
                now.visitors.extend(found.iter().filter_map(|visitor| present[visitor.id() as usize].take()));
                let newcomers = &mut now.visitors[stayed..];
                sort_by_id(newcomers);
                let enter =
                    |&visitor: &Entity| InterestEvent { watcher, area: watch.area, visitor, phase: Phase::Enter };
                events.extend(newcomers.iter().map(enter));
            }
            if !found.is_empty() {
                now.rows.push(Row { watcher, area: watch.area, start: start as u32, end: now.visitors.len() as u32 });
            }
        }
    }
    old_rows.iter().for_each(|row| close(row, events));
    Ok(())
}

impl Buffers {
    fn gather(&mut self, world: &mut World, grid: &Grid) {
        self.watches.clear();
        world.query_mut::<(Entity, &Position, &InterestRect)>().into_iter().for_each(
            |(watcher, position, interest)| {
                let watch = |area: &Area| Watch {
                    watcher,
                    area: area.name,
                    zone: area.zone(**position, grid),
                    only: area.only,
                };
                interest.areas().for_each(|area| self.watches.push(watch(area)));
            },
        );
        if self.watches.is_empty() {
            return;
        }
        if !self.watches.is_sorted_by_key(|watch| watch.watcher.id()) {
            self.watches.sort_unstable_by_key(|watch| (watch.watcher.id(), watch.area));
        }
        self.points.clear();
        let mut ids = 0;
        world.query_mut::<(Entity, &Position)>().into_iter().for_each(|(entity, position)| {
            self.points.push((**position, entity));
            ids = ids.max(entity.id() as usize + 1);
        });
        self.present.resize(ids, None);
        self.found.resize(self.points.len(), Entity::DANGLING);
        self.index.rebuild(&self.points, typical_size(self.watches.iter().map(|watch| watch.zone.half * 2.0)));
    }
}

impl Watch {
    /// Who is in this area now, in no useful order.
    #[inline]
    fn find<'a>(&self, index: &PointIndex<Entity>, world: &World, found: &'a mut [Entity]) -> &'a [Entity] {
        // Each shape gets a loop of its own, with no test of the shape inside it.
        let mut count = match self.zone.shape {
            Shape::Rect => self.scan(Shape::Rect, index, found),
            Shape::Diamond => self.scan(Shape::Diamond, index, found),
            Shape::Circle => self.scan(Shape::Circle, index, found),
            shape @ Shape::Isometric(..) => self.scan(shape, index, found),
        };
        if self.only != Only::Anyone {
            count = (0..count).fold(0, |kept, index| {
                found[kept] = found[index];
                kept + usize::from(self.only.admits(world, self.watcher, found[kept]))
            });
        }
        &found[..count]
    }

    #[inline(always)]
    fn scan(&self, shape: Shape, index: &PointIndex<Entity>, found: &mut [Entity]) -> usize {
        let (zone, watcher, mut count) = (Zone { shape, ..self.zone }, self.watcher.id(), 0);
        index.near(zone.bounds(), |run| {
            // Written whether or not it is inside: a branch here would be mispredicted half the time.
            for &(point, entity) in run {
                found[count] = entity;
                count += usize::from(zone.contains(point) & (entity.id() != watcher));
            }
        });
        count
    }
}
