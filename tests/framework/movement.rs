use proptest::prelude::*;
use thornwood::grid::{Stagger, StaggerAxis, StaggerIndex};
use thornwood::prelude::*;

use crate::support::*;

fn small() -> Solid {
    Solid { size: Size::Pixels(10.0, 10.0) }
}

fn crate_at(runner: &mut Runner, x: i32) -> Entity {
    let mut movable = Movable::default();
    movable.pushable = true;
    spawn(runner, (in_cell(x, 0), Solid::default(), movable))
}

/// Orders a walk, and returns the cells stepped on, how it ended, and how many ticks it took.
fn walk(runner: &mut Runner, walker: Entity, goal: Cell) -> (Vec<Cell>, MoveEvent, u32) {
    change(runner, walker, |movable: &mut Movable| movable.walk_to(goal));
    let mut cells = Vec::new();
    for tick in 1..2000 {
        for event in step(runner).moves {
            match event {
                MoveEvent::Stepped(_, cell) => cells.push(cell),
                end => return (cells, end, tick),
            }
        }
    }
    panic!("the walk never ended");
}

#[test]
fn a_walk_takes_the_cheapest_way_and_pays_for_the_ground() {
    let mut runner = stage(&[]);
    lay(&mut runner, Grid::default(), &[".9.3.", "...##"]);
    let walker = spawn(&mut runner, (in_cell(0, 0), Movable::with_speed(Length::Cells(6.0)), Solid::default()));
    let (cells, end, ticks) = walk(&mut runner, walker, Cell::new(4, 0));
    assert_eq!(cells, [(0, 1), (1, 1), (2, 1), (2, 0), (3, 0), (4, 0)].map(|(x, y)| Cell::new(x, y)));
    assert_eq!((end, at(&runner, walker)), (MoveEvent::Arrived(walker), *in_cell(4, 0)));
    assert!((78..=82).contains(&ticks), "eight points at ten ticks each took {ticks}");
}

#[test]
fn a_walk_goes_round_solids_and_stops_short_of_what_it_cannot_reach() {
    let mut runner = stage(&[]);
    spawn(&mut runner, (in_cell(2, 0), Solid::default()));
    let walker = spawn(&mut runner, (in_cell(0, 0), Movable::default(), small()));
    let (cells, end, _) = walk(&mut runner, walker, Cell::new(4, 0));
    assert_eq!((cells.len(), end), (6, MoveEvent::Arrived(walker)));
    assert_eq!(walk(&mut runner, walker, Cell::new(2, 0)).1, MoveEvent::Blocked(walker));
    assert_eq!(at(&runner, walker), *in_cell(3, 0));
}

#[test]
fn full_size_walkers_pass_through_corridors_on_every_grid() {
    let stagger = Stagger { axis: StaggerAxis::Y, index: StaggerIndex::Odd };
    let size = vec2(32.0, 16.0);
    for grid in [Grid::square(size), Grid::isometric(size, 4), Grid::hexagonal(size, stagger, 8.0)] {
        let mut runner = stage(&[]);
        lay(&mut runner, grid, &[".#...", ".#.#.", ".#.#.", "...#."]);
        let walker =
            spawn(&mut runner, (Position::from(grid.center(Cell::new(0, 0))), Movable::default(), Solid::default()));
        assert_eq!(walk(&mut runner, walker, Cell::new(4, 3)).1, MoveEvent::Arrived(walker), "{grid:?}");
    }
}

#[test]
fn a_mover_slides_along_a_wall() {
    let mut runner = stage(&[]);
    lay(&mut runner, Grid::default(), &["....", "####"]);
    let hero = spawn(&mut runner, (in_cell(0, 0), Movable::with_velocity(vec2(60.0, 60.0)), small()));
    runner.run(20).unwrap();
    assert!(at(&runner, hero).abs_diff_eq(vec2(28.0, 11.0), 0.05), "{}", at(&runner, hero));
}

#[test]
fn crates_are_pushed_in_a_row_until_a_wall_stops_them() {
    let mut runner = stage(&[]);
    lay(&mut runner, Grid::default(), &["......#."]);
    let hero = spawn(&mut runner, (in_cell(0, 0), Movable::default(), Solid::default(), Controller::Player));
    let crates = [1, 3].map(|x| crate_at(&mut runner, x));
    runner.hold("right", 200).unwrap();
    for (entity, x) in [(hero, 3), (crates[0], 4), (crates[1], 5)] {
        assert!(at(&runner, entity).abs_diff_eq(*in_cell(x, 0), 0.05), "{}", at(&runner, entity));
    }
}

#[test]
fn a_point_pushes_nothing_and_a_ghost_meets_nothing() {
    let mut runner = stage(&[]);
    lay(&mut runner, Grid::default(), &["....#..."]);
    let crate_ = crate_at(&mut runner, 2);
    let mut ghostly = Movable::with_velocity(vec2(96.0, 0.0));
    let pet = spawn(&mut runner, (in_cell(0, 0), ghostly.clone()));
    ghostly.ghost = true;
    let ghost = spawn(&mut runner, (in_cell(0, 0), ghostly));
    runner.run(60).unwrap();
    assert_eq!(at(&runner, crate_), *in_cell(2, 0));
    assert!((at(&runner, pet).x - 32.0).abs() < 0.01);
    assert!((at(&runner, ghost).x - 104.0).abs() < 0.01);
}

#[test]
fn a_follower_keeps_up_round_corners_and_does_not_crowd() {
    let mut runner = stage(&[]);
    lay(&mut runner, Grid::default(), &[".#......", ".#.####.", "...#...."]);
    let leader = spawn(&mut runner, (in_cell(0, 1), Movable::default(), Name::new("hero")));
    let pet = spawn(&mut runner, (in_cell(0, 0), Movable::default(), Controller::Follower("hero".into())));
    walk(&mut runner, leader, Cell::new(4, 2));
    runner.run(120).unwrap();
    assert!((8.0..26.0).contains(&at(&runner, pet).distance(at(&runner, leader))), "{}", at(&runner, pet));
    assert_eq!(Grid::default().cell_at(at(&runner, pet)).y, 2);
}

#[test]
fn a_controller_can_be_swapped_at_any_tick() {
    let mut runner = stage(&[]);
    let hero = spawn(
        &mut runner,
        (in_cell(0, 0), Movable::default(), Controller::Ai, Wander { rest: 0.0, ..Wander::default() }),
    );
    runner.run(10).unwrap();
    assert_ne!(at(&runner, hero), *in_cell(0, 0));
    change(&mut runner, hero, |controller: &mut Controller| *controller = Controller::Player);
    let stood = at(&runner, hero);
    runner.run(10).unwrap();
    assert_eq!(at(&runner, hero), stood);
    runner.hold("down", 15).unwrap();
    assert!(at(&runner, hero).abs_diff_eq(stood + vec2(0.0, 16.0), 0.01));
}

#[test]
fn the_camera_follows_pans_zooms_and_stays_in_bounds() {
    let mut runner = app(&[]).screen(100, 100).start(Stage, 0).unwrap();
    let hero = spawn(&mut runner, (Position::new(200.0, 10.0), Movable::with_velocity(vec2(600.0, 0.0))));
    let center = |runner: &mut Runner| edit(runner, |cx| cx.camera().unwrap().center());
    edit(&mut runner, |cx| {
        cx.camera().map(|mut camera| camera.bounds = Some(Rect::new(0.0, 0.0, 400.0, 80.0))).and(cx.follow(hero))
    })
    .unwrap();
    runner.run(5).unwrap();
    assert_eq!(center(&mut runner), vec2(250.0, 40.0));
    runner.run(50).unwrap();
    assert_eq!(center(&mut runner), vec2(350.0, 40.0));
    edit(&mut runner, |cx| {
        let mut camera = cx.camera().unwrap();
        (camera.follow, camera.zoom) = (None, 2.0);
        camera.pan(vec2(-30.0, -500.0));
    });
    assert_eq!(center(&mut runner), vec2(345.0, 25.0));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_ends_up_in_a_wall_or_in_another_at_any_speed(
        movers in prop::collection::vec(((-4000.0..4000_f32, -4000.0..4000_f32), any::<bool>()), 1..7),
    ) {
        let rows = [".......#..", "..#....#..", "....#..#..", ".#.....#.."];
        let mut runner = stage(&[]);
        lay(&mut runner, Grid::default(), &rows);
        let entities: Vec<Entity> = movers
            .iter()
            .zip(0..)
            .map(|(&(velocity, pushable), x)| {
                let mut movable = Movable::with_velocity(Vec2::from(velocity) * if pushable { 0.01 } else { 1.0 });
                movable.pushable = pushable;
                spawn(&mut runner, (in_cell(x, 0), movable, small()))
            })
            .collect();
        for _ in 0..30 {
            runner.step().unwrap();
            let boxes: Vec<Rect> =
                entities.iter().map(|&entity| Rect::around(at(&runner, entity), Vec2::splat(9.8))).collect();
            let terrain = runner.game.view().unwrap().terrain().unwrap();
            for (index, rect) in boxes.iter().enumerate() {
                prop_assert!(
                    rect.max.x < 112.0 && rect.corners().iter().all(|corner| terrain.cost_at(*corner) > 0),
                    "{rect:?}"
                );
                prop_assert!(boxes[..index].iter().all(|other| !other.overlaps(*rect)), "{boxes:?}");
            }
        }
    }
}
