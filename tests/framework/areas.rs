//! Trigger and interest events against brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use thornwood::prelude::*;

use crate::support::*;

/// Whole numbers throughout, so that the model is exact, even on edges.
#[derive(Clone, Copy, Debug)]
struct Thing {
    at: (i32, i32),
    half: (i32, i32),
    shape: Shape,
    only: u8,
    is_red: bool,
    is_tagged: bool,
}

#[derive(Clone, Debug)]
enum Edit {
    Spawn(Thing),
    Teleport(Index, (i32, i32)),
    Despawn(Index),
    Strip(Index),
    Tick,
}

const SHAPES: [Shape; 4] = [Shape::Rect, Shape::Diamond, Shape::Circle, Shape::Isometric(3, 1)];

fn spot() -> impl Strategy<Value = (i32, i32)> {
    prop_oneof![20 => (-60..60, -60..60), 1 => (-90_000..90_000, -60..60)]
}

fn edits() -> impl Strategy<Value = Edit> {
    let shape = prop::sample::select(&SHAPES[..]);
    let half = prop_oneof![9 => (0..30, 0..30), 1 => (0..200, 0..20)];
    let thing = (spot(), half, shape, 0..4_u8, any::<(bool, bool)>())
        .prop_map(|(at, half, shape, only, (is_red, is_tagged))| Thing { at, half, shape, only, is_red, is_tagged });
    prop_oneof![
        4 => thing.prop_map(Edit::Spawn),
        4 => (any::<Index>(), spot()).prop_map(|(who, to)| Edit::Teleport(who, to)),
        1 => any::<Index>().prop_map(Edit::Despawn),
        1 => any::<Index>().prop_map(Edit::Strip),
        3 => Just(Edit::Tick),
    ]
}

impl Thing {
    fn notices(&self, other: &Thing, scale: i64) -> bool {
        let (dx, dy) = (i64::from(other.at.0 - self.at.0).abs(), i64::from(other.at.1 - self.at.1).abs());
        let (w, h) = (i64::from(self.half.0) * scale, i64::from(self.half.1) * scale);
        let in_shape = match self.shape {
            Shape::Rect => true,
            Shape::Diamond => dx * h + dy * w <= w * h,
            Shape::Circle => (dx * h).pow(2) + (dy * w).pow(2) <= (w * h).pow(2),
            Shape::Isometric(a, b) => {
                let (x, y) = (i64::from(other.at.0 - self.at.0) * h, i64::from(other.at.1 - self.at.1) * w);
                let within = |along: i64, side: u16| along.abs() * i64::from(a + b) <= 2 * i64::from(side) * w * h;
                within(x + y, a) && within(x - y, b)
            }
        };
        dx <= w
            && dy <= h
            && in_shape
            && [true, other.is_red, other.is_tagged, other.is_red != self.is_red][self.only as usize]
    }

    fn spawn(&self, runner: &mut Runner) -> Entity {
        let only = [Only::Anyone, Only::Faction("red".into()), Only::Tag("tag".into()), Only::Foes][self.only as usize];
        let size = |scale: i32| Size::Pixels((self.half.0 * 2 * scale) as f32, (self.half.1 * 2 * scale) as f32);
        let area = |name, scale| Area { only, ..Area::new(name, self.shape, size(scale)) };
        let trigger = Trigger { name: "trigger".into(), size: size(1), shape: self.shape, only, ..Trigger::default() };
        let tags = Tags(if self.is_tagged { vec!["tag".into()] } else { vec![] });
        let (position, side) =
            (Position::new(self.at.0 as f32, self.at.1 as f32), if self.is_red { "red" } else { "blue" });
        spawn(runner, (position, trigger, InterestRect::new(area("near", 1)).and(area("far", 2)), faction(side), tags))
    }
}

type Visit = (Entity, &'static str, Entity);

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn events_match_brute_force(changes in prop::collection::vec(edits(), 0..120)) {
        let mut runner = stage(&[]);
        let mut things: Vec<(Entity, Thing, bool)> = Vec::new();
        let mut before = BTreeSet::<Visit>::new();
        for change in changes.into_iter().chain([Edit::Tick]) {
            match change {
                Edit::Spawn(thing) => things.push((thing.spawn(&mut runner), thing, true)),
                Edit::Tick => {
                    let mut now = BTreeSet::new();
                    for (owner, thing, _) in things.iter().filter(|(.., has_areas)| *has_areas) {
                        for (name, scale) in [("trigger", 1), ("near", 1), ("far", 2)] {
                            let inside =
                                things.iter().filter(|(other, it, _)| other != owner && thing.notices(it, scale));
                            now.extend(inside.map(|(other, ..)| (*owner, name, *other)));
                        }
                    }
                    let lives = |entity: Entity| things.iter().any(|(known, ..)| *known == entity);
                    let exit = |visit: &Visit| {
                        Phase::Exit(if lives(visit.0) && lives(visit.2) {
                            ExitReason::Left
                        } else {
                            ExitReason::Despawned
                        })
                    };
                    let mut expected: Vec<(Visit, Phase)> =
                        now.difference(&before).map(|visit| (*visit, Phase::Enter)).collect();
                    expected.extend(before.difference(&now).map(|visit| (*visit, exit(visit))));
                    expected.extend(
                        before
                            .intersection(&now)
                            .filter(|visit| visit.1 == "trigger")
                            .map(|visit| (*visit, Phase::Stay)),
                    );

                    let seen = step(&mut runner);
                    prop_assert!(seen.interests.is_sorted_by_key(|event| event.watcher.id()));
                    let mut found: Vec<_> =
                        seen.triggers.iter().map(|e| ((e.trigger, e.name.as_str(), e.visitor), e.phase)).collect();
                    found.extend(seen.interests.iter().map(|e| ((e.watcher, e.area.as_str(), e.visitor), e.phase)));
                    found.sort_by_key(|(visit, _)| *visit);
                    expected.sort_by_key(|(visit, _)| *visit);
                    prop_assert_eq!(found, expected);

                    let interests = runner.game.view().unwrap().locals.get::<Interests>().unwrap();
                    for (owner, ..) in &things {
                        let inside: BTreeSet<_> =
                            interests.inside(*owner, "far").iter().map(|other| (*owner, "far", *other)).collect();
                        prop_assert_eq!(
                            inside,
                            now.iter().copied().filter(|visit| (visit.0, visit.1) == (*owner, "far")).collect()
                        );
                    }
                    before = now;
                }
                _ if things.is_empty() => {}
                Edit::Teleport(who, to) => {
                    let (entity, thing, _) = who.get_mut(&mut things);
                    thing.at = to;
                    crate::support::change(&mut runner, *entity, |position: &mut Position| {
                        position.teleport(vec2(to.0 as f32, to.1 as f32))
                    });
                }
                Edit::Despawn(who) => {
                    let (entity, ..) = things.remove(who.index(things.len()));
                    edit(&mut runner, |cx| cx.world.despawn(entity)).unwrap();
                }
                Edit::Strip(who) => {
                    let (entity, _, has_areas) = who.get_mut(&mut things);
                    *has_areas = false;
                    _ = edit(&mut runner, |cx| cx.world.remove::<(Trigger, InterestRect)>(*entity));
                }
            }
        }
    }

    #[test]
    fn a_fast_mover_is_caught_exactly_when_its_line_crosses(
        from in (-200.0..200_f32, -200.0..-60_f32),
        to in (-200.0..200_f32, 60.0..200_f32),
        shape in prop::sample::select(&SHAPES[..]),
        trigger_moves: bool,
    ) {
        let (from, to, half) = (Vec2::from(from), Vec2::from(to), vec2(50.0, 20.0));
        let depth = |point: Vec2| match shape {
            Shape::Rect => (point / half).abs().max_element(),
            Shape::Diamond => (point / half).abs().element_sum(),
            Shape::Circle => (point / half).length(),
            Shape::Isometric(a, b) => {
                let Vec2 { x, y } = point / half * f32::from(a + b) / 2.0;
                ((x + y) / f32::from(a)).abs().max(((x - y) / f32::from(b)).abs())
            }
        };
        let deepest = (0..=4000).map(|i| depth(from.lerp(to, i as f32 / 4000.0))).fold(f32::MAX, f32::min);
        prop_assume!((deepest - 1.0).abs() > 0.02);

        let mut runner = stage(&[]);
        let velocity = |moves: bool, sign: f32| Movable::with_velocity((to - from) * 60.0 * sign * f32::from(moves));
        let trigger = Trigger { size: Size::Pixels(100.0, 40.0), shape, ..Trigger::default() };
        spawn(&mut runner, (Position::default(), trigger, velocity(trigger_moves, -1.0)));
        spawn(&mut runner, (Position::from(from), velocity(!trigger_moves, 1.0)));
        let phases: Vec<Phase> = step(&mut runner).triggers.iter().map(|event| event.phase).collect();
        prop_assert_eq!(phases, if deepest < 1.0 { vec![Phase::Enter, Phase::Exit(ExitReason::Left)] } else { vec![] });
    }
}

#[test]
fn a_once_trigger_takes_one_visitor_and_still_sees_it_out() {
    let mut runner = stage(&[]);
    spawn(&mut runner, (Position::default(), Trigger { once: true, ..Trigger::default() }));
    let [first, _second] = [(); 2].map(|()| spawn(&mut runner, (Position::default(),)));
    let mut visits = Vec::new();
    for x in [0.0, 0.0, 99.0, 0.0] {
        change(&mut runner, first, |position: &mut Position| position.teleport(vec2(x, 0.0)));
        visits.extend(step(&mut runner).triggers.iter().map(|event| (event.visitor, event.phase)));
    }
    assert_eq!(visits, [(first, Phase::Enter), (first, Phase::Stay), (first, Phase::Exit(ExitReason::Left))]);
}

#[test]
fn a_teleport_crosses_nothing() {
    fn blink(cx: &mut Cx) -> Result<()> {
        cx.world.named_mut::<Position>("mage")?.teleport(vec2(100.0, 0.0));
        Ok(())
    }
    let mut runner = app(&[]).system_before("movement", "blink", blink).start(Stage, 0).unwrap();
    spawn(&mut runner, (Position::default(), Trigger::default()));
    spawn(&mut runner, (Position::new(-100.0, 0.0), Name::new("mage")));
    assert_eq!(step(&mut runner).triggers, []);
}

#[test]
fn a_path_walked_in_one_tick_sets_off_what_is_on_it_and_not_what_it_went_round() {
    let mut runner = stage(&[]);
    let [corner, _inside_the_bend] =
        [(4, 0), (2, 2)].map(|(x, y)| spawn(&mut runner, (in_cell(x, y), Trigger::default())));
    let mut runner_up = Movable::with_speed(Length::Cells(1000.0));
    runner_up.walk_along(&[Cell::new(4, 0), Cell::new(4, 4)]);
    spawn(&mut runner, (in_cell(0, 0), runner_up));
    let visits: Vec<_> = step(&mut runner).triggers.iter().map(|event| (event.trigger, event.phase)).collect();
    assert_eq!(visits, [(corner, Phase::Enter), (corner, Phase::Exit(ExitReason::Left))]);
}

#[test]
fn a_walk_fires_the_same_events_whoever_orders_it() {
    let walk = |order: fn(&mut Runner, Entity)| {
        let mut runner = stage(&[]);
        lay(&mut runner, Grid::default(), &["...3........"]);
        let walker = spawn(&mut runner, (in_cell(0, 0), Movable::default(), faction("a"), Attack::new(0)));
        let quarry = (in_cell(11, 0), Health::new(1), faction("b"));
        spawn(&mut runner, quarry);
        spawn(&mut runner, (in_cell(3, 0), Trigger::default()));
        spawn(&mut runner, (in_cell(5, 0), Trigger::default()));
        order(&mut runner, walker);
        let events: Vec<_> =
            (0..150).flat_map(|_| step(&mut runner).triggers).filter(|event| event.phase != Phase::Stay).collect();
        assert_eq!(events.len(), 4);
        events
    };
    let by_player = walk(|runner, walker| {
        edit(runner, |cx| cx.world.insert_one(walker, Controller::Player)).unwrap();
        runner.controls.set("right", true);
    });
    let by_ai = walk(|runner, walker| {
        let sight = InterestRect::new(Area::new("sight", Shape::Rect, Size::Cells(30.0, 30.0)));
        edit(runner, |cx| cx.world.insert(walker, (Controller::Ai, sight))).unwrap();
    });
    let by_script =
        walk(|runner, walker| change(runner, walker, |movable: &mut Movable| movable.walk_to(Cell::new(10, 0))));
    assert_eq!(by_player, by_ai);
    assert_eq!(by_player, by_script);
}

#[test]
fn positions_that_are_not_numbers_are_nowhere() {
    let mut runner = stage(&[]);
    for x in [f32::NAN, f32::INFINITY, f32::MIN, 0.0, 1.0] {
        let mover = Movable::with_velocity(vec2(x, 1.0));
        spawn(&mut runner, (Position::new(x, x), Trigger::default(), InterestRect::default(), Solid::default(), mover));
    }
    assert_eq!(step(&mut runner).interests.len(), 2);
}
