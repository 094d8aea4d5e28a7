//! Everything moves and watches an area, with enter and leave events, against an R-tree.

use rstar::primitives::GeomWithData;
use rstar::{AABB, RTree};
use thornwood::prelude::*;

use crate::{scatter, turn_round, turns_at};

/// Watcher, visitor, and whether it entered.
type Change = (u32, u32, bool);

/// Keeps its events in a shared value while that is `Some`.
#[derive(Clone, Serialize, Deserialize)]
struct Watching;

impl State for Watching {
    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        if let Some(changes) = &mut *cx.shared.get_mut::<Option<Vec<Change>>>()? {
            let events = cx.events.read::<InterestEvent>().iter();
            *changes =
                events.map(|event| (event.watcher.id(), event.visitor.id(), event.phase == Phase::Enter)).collect();
        }
        Ok(Next::stay())
    }
}

struct Peer {
    crowd: Vec<(Vec2, Vec2)>,
    halves: Vec<f32>,
    /// Sorted.
    inside: Vec<Vec<u32>>,
    found: Vec<u32>,
    changes: Vec<Change>,
    tick: u64,
}

impl Peer {
    /// When everything moves, loading a new tree is several times quicker than updating the old one.
    fn step(&mut self) {
        if turns_at(self.tick) {
            self.crowd.iter_mut().for_each(|(_, velocity)| *velocity *= -1.0);
        }
        self.tick += 1;
        self.crowd.iter_mut().for_each(|(at, velocity)| *at += *velocity * TICK_SECONDS);
        let tree = RTree::bulk_load(
            self.crowd.iter().zip(0..).map(|((at, _), id)| GeomWithData::new(at.to_array(), id)).collect(),
        );
        self.changes.clear();
        for (watcher, ((&(at, _), &half), before)) in
            (0..).zip(self.crowd.iter().zip(&self.halves).zip(&mut self.inside))
        {
            let reach = half + 0.125;
            self.found.clear();
            _ = tree.locate_in_envelope_int(AABB::from_corners((at - reach).into(), (at + reach).into()), |point| {
                if point.data != watcher && (Vec2::from(*point.geom()) - at).abs().max_element() <= half {
                    self.found.push(point.data);
                }
                std::ops::ControlFlow::<()>::Continue(())
            });
            self.found.sort_unstable();
            if self.found != *before {
                let (mut old, mut new) = (before.iter().peekable(), self.found.iter().peekable());
                while old.peek().is_some() || new.peek().is_some() {
                    if old.peek() == new.peek() {
                        _ = (old.next(), new.next());
                    } else if let Some(&gone) = old.next_if(|gone| new.peek().is_none_or(|next| gone < next)) {
                        self.changes.push((watcher, gone, false));
                    } else {
                        self.changes.extend(new.next().map(|&came| (watcher, came, true)));
                    }
                }
                before.clone_from(&self.found);
            }
        }
    }
}

pub fn compare(count: usize) {
    let like = |_: usize| 48.0_f32;
    let mixed = |index: usize| {
        [(0, 512.0_f32), (10, 128.0), (50, 48.0), (99, 16.0)].iter().find(|(last, _)| index % 100 <= *last).unwrap().1
    };
    for (case, side_of) in [("like", &like as &dyn Fn(usize) -> f32), ("mixed", &mixed)] {
        // One entity to every four cells.
        let crowd = scatter(count, Rect::at(Vec2::ZERO, Vec2::splat((count as f32).sqrt() * 32.0)));
        let app = App::new("Interest")
            .shared("changes", Some(Vec::<Change>::new()))
            .system_before("movement", "turn", turn_round);
        let mut ours = app.start(Watching, 0).unwrap();
        let unit = |(index, &(at, velocity)): (usize, &(Vec2, Vec2))| {
            let area = Area::new("sight", Shape::Rect, Size::Pixels(side_of(index), side_of(index)));
            (Position::from(at), Movable::with_velocity(velocity), InterestRect::new(area))
        };
        ours.game.edit(|cx| Ok(cx.world.spawn_batch(crowd.iter().enumerate().map(unit)).count())).unwrap();
        let halves = (0..count).map(|index| side_of(index) * 0.5).collect();
        let mut peer =
            Peer { crowd, halves, inside: vec![Vec::new(); count], found: Vec::new(), changes: Vec::new(), tick: 0 };

        for _ in 0..5 {
            ours.step().unwrap();
            peer.step();
            let mut changes = ours.game.shared().get::<Option<Vec<Change>>>().unwrap().clone().unwrap();
            changes.sort_unstable();
            assert!(changes == peer.changes && !changes.is_empty(), "the two sides disagree");
        }
        *ours.game.shared().get_mut::<Option<Vec<Change>>>().unwrap() = None;
        harness::compare(&format!("interest/{case}-{count}"), || ours.step().unwrap(), || peer.step());
    }
}
