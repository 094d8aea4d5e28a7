//! Restoring a snapshot and going on is the same as never having stopped.

use proptest::prelude::*;
use thornwood::input::{Input, InputEvent};
use thornwood::prelude::*;

use crate::support::*;

const BEAST: &str = r#"{
    "render": (image: "strip.png"), "animate": (), "poses": (), "movable": (), "solid": (size: Pixels(8, 8)),
    "controller": Ai, "wander": (rest: 0.1), "health": (max: 2), "attack": (cooldown: 0.1), "trigger": (size: Cells(2, 2)),
    "interest_rect": (others: [(name: "sight", size: Cells(7, 7))]),
    "children": [{ "render": (image: "red.png"), "position": (0, -4) }],
}"#;

/// Churns entities and archetypes as the input says, and folds all that it sees, in order, into a shared value.
#[derive(Clone, Serialize, Deserialize)]
pub struct Arena {
    resumed: u32,
}

impl State for Arena {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let entities: Vec<Entity> = cx.world.query_mut::<Entity>().into_iter().collect();
        let someone = entities.get(cx.rng.random_range(0..entities.len().max(1))).copied();
        for event in &cx.input.events {
            let InputEvent::Typed(order) = *event else { continue };
            match (order, someone) {
                ('a' | 'b' | 'c', _) => {
                    let cell = Cell::new(cx.rng.random_range(0..6), cx.rng.random_range(0..6));
                    cx.spawn_at("beast", cell)?;
                }
                ('d', Some(entity)) => cx.despawn(entity),
                ('e', Some(entity)) => cx.world.insert_one(entity, faction("herd"))?,
                ('f', Some(entity)) => cx.world.insert_one(entity, Hidden)?,
                ('g', Some(entity)) => _ = cx.world.remove_one::<Health>(entity),
                ('h', _) => return Ok(Next::push(Self { resumed: 0 })),
                ('i', _) => return Ok(Next::change(Self { resumed: 0 })),
                ('j', _) if self.resumed == 0 => return Ok(Next::pop()),
                _ => {}
            }
        }
        Ok(Next::stay())
    }

    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        let mut trace = cx.shared.get_mut::<u64>()?;
        let triggered = cx
            .events
            .read::<TriggerEvent>()
            .iter()
            .filter(|event| event.phase != Phase::Stay)
            .map(|event| event.visitor);
        for entity in cx.world.query_mut::<Entity>().into_iter().chain(triggered) {
            *trace = trace.wrapping_mul(31).wrapping_add(entity.to_bits().get());
        }
        Ok(Next::stay())
    }

    fn resume(&mut self, _: &mut Cx, _: Popped) -> Result<()> {
        self.resumed += 1;
        Ok(())
    }
}

pub const ARENA: Arena = Arena { resumed: 1 };

pub fn arena_app() -> App {
    app(&[("beast.ron", BEAST)]).shared("trace", 0_u64)
}

pub fn arena(seed: u64) -> Game {
    arena_app().start(ARENA, seed).unwrap().game
}

pub fn play(game: &mut Game, orders: &str) {
    for order in orders.chars() {
        game.tick(&Input { events: vec![InputEvent::Typed(order)], ..Input::default() }).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_detour_leaves_no_mark(seed: u64, before in "[a-g.]{0,25}[a-j]{0,9}", detour in "[a-j.]{0,20}", after in "[a-j.]{0,30}") {
        let (mut straight, mut rewound, mut elsewhere) = (arena(seed), arena(seed), arena(seed ^ 1));
        play(&mut straight, &before);
        let mut snapshot = rewound.snapshot().unwrap();
        play(&mut rewound, &before);
        rewound.snapshot_into(&mut snapshot).unwrap();
        for game in [&mut rewound, &mut elsewhere] {
            play(game, &detour);
            game.restore(&snapshot).unwrap();
            prop_assert_eq!(game.checksum().unwrap(), straight.checksum().unwrap());
            play(game, &after);
        }
        play(&mut straight, &after);
        prop_assert_eq!(rewound.checksum().unwrap(), straight.checksum().unwrap());
        prop_assert_eq!(elsewhere.checksum().unwrap(), straight.checksum().unwrap());
    }
}

#[test]
fn the_checksum_sees_one_changed_field() {
    let mut game = arena(0);
    play(&mut game, "aaa");
    let before = game.checksum().unwrap();
    game.edit(|cx| Ok(cx.world.query_mut::<&mut Render>().into_iter().next().map(|render| render.flip_y = true)))
        .unwrap()
        .unwrap();
    assert_ne!(game.checksum().unwrap(), before);
}

#[test]
fn a_trigger_does_not_fire_again_after_a_restore() {
    let mut runner = stage(&[]);
    spawn(&mut runner, (Position::default(), Trigger::default()));
    spawn(&mut runner, (Position::default(),));
    assert_eq!(step(&mut runner).triggers[0].phase, Phase::Enter);
    let mut fresh = stage(&[]);
    fresh.game.restore(&runner.game.snapshot().unwrap()).unwrap();
    assert_eq!(step(&mut fresh).triggers[0].phase, Phase::Stay);
}

/// Replays and saves depend on these, and they have changed between versions of `rand`.
#[test]
fn the_generator_gives_the_numbers_that_it_always_has() {
    let drawn = edit(&mut stage(&[]), |cx| {
        (cx.rng.random_range(0..1000_u32), cx.rng.random_range(-50..=50_i32), cx.rng.random::<f32>())
    });
    assert_eq!(drawn, (324, -12, 0.35961717));
}
