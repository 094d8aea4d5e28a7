use serde::{Deserialize, Serialize};
use thornwood_battle::*;
use thornwood_components::grid::Cell;
use thornwood_components::{Health, Position, SpawnExt};
use thornwood_core::Result;
use thornwood_core::audio::{self, Music};
use thornwood_core::ecs::{Cx, GameRng, WorldSnapshot, checksum};
use thornwood_core::glam::vec2;
use thornwood_core::input::{Input, InputEvent};
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_stack::{Next, Order, Popped, Runner, State};

use crate::arena::{Arena, BOOK, Mirror};
use crate::rules::{SIDES, units};

const X: UnitId = UnitId(0);
const Y: UnitId = UnitId(1);

/// Pushes battles by name, as a script does, and keeps their results.
#[derive(Clone, Serialize, Deserialize)]
struct Campaign(Vec<String>, Vec<Verdict>);

impl State for Campaign {
    fn update(&mut self, _: &mut Cx) -> Result<Next> {
        Ok(self.0.pop().map_or(Next::stay(), |fields| Next::push_named("battle", &fields)))
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        popped.value().map(|verdict| self.1.push(verdict))
    }
}

/// A dialogue that gives an order, if it has one, and ends on `confirm`.
#[derive(Clone, Serialize, Deserialize)]
struct Chat(Option<Order>);

impl State for Chat {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let order = self.0.as_mut().map(|order| Next::order(order.for_this_tick()));
        Ok(order.unwrap_or(Next::pop().when(cx.input.pressed("confirm"))))
    }

    fn answered(&mut self, _: &mut Cx, _: Popped) -> Result<()> {
        self.0 = None;
        Ok(())
    }
}

fn start(arena: Arena, battles: &[&str]) -> Runner {
    start_seated(arena, battles, Some(0))
}

pub fn start_seated(arena: Arena, battles: &[&str], seat: Option<usize>) -> Runner {
    let campaign = Campaign(battles.iter().rev().map(|fields| fields.to_string()).collect(), Vec::new());
    let mut runner = arena.app().state::<Chat>("chat").start(campaign, 3).unwrap();
    runner.game.set_seat(seat);
    runner.step().unwrap();
    settle(&mut runner);
    runner
}

fn simple(rows: &str, list: &str, more: &str) -> Runner {
    start(Arena::new(rows, false, &format!("{SIDES} units: [{}], {more}", units(list))), &["(plan: \"plan.ron\")"])
}

/// Skips ahead until a person must decide, or another state is on top.
fn settle(runner: &mut Runner) {
    for _ in 0..5000 {
        if runner.game.states().next_back().unwrap() != "battle" || runner.game.state::<Battle>().unwrap().is_waiting()
        {
            return;
        }
        runner.tap("cancel").unwrap();
    }
    panic!("the battle never waits");
}

fn send(runner: &mut Runner, command: Command) {
    runner.controls.intend(Battle::intent(command));
    runner.step().unwrap();
    settle(runner);
}

pub fn field(runner: &Runner) -> Field {
    Field::of(&runner.game.views().nth(1).unwrap()).unwrap()
}

/// The whole game but for its clock, its kept values and the cursor.
fn sum(runner: &mut Runner) -> u64 {
    let sum = |cx: &mut Cx| {
        let mut world = WorldSnapshot::default();
        world.take(cx.world, cx.assets.registry())?;
        checksum(&(world, cx.locals, cx.shared, &cx.rng))
    };
    runner.game.edit(sum).unwrap()
}

fn against_ai(seed: u64, more: &str) -> Runner {
    let arena =
        Mirror { size: (10, 6), units: 3, kinds: 5, behaviours: ["Attack"; 2] }.arena(seed, seed % 2 == 1, more);
    let plan = arena.text("plan.ron");
    start(
        arena.with("plan.ron", &plan.replace("(faction: \"a\")", "(faction: \"a\", player: Person)")),
        &["(plan: \"plan.ron\")"],
    )
}

#[test]
fn any_command_and_then_a_rewind_restores_the_checksum() {
    let mut tried = 0;
    for seed in 0..4 {
        let (mut runner, mut rng) =
            (against_ai(seed, ["", "fog: true"][seed as usize / 2]), GameRng::seed_from_u64(seed));
        for _ in 0..8 {
            let (before, now) = (sum(&mut runner), field(&runner));
            let unit = now.ready().next().unwrap().id();
            let mut commands: Vec<_> = now.actions(unit).into_iter().map(|action| Command::Act(unit, action)).collect();
            commands.extend(now.range(unit).stops().step_by(9).map(|(cell, _)| Command::Move(unit, cell)));
            commands.extend([Command::EndTurn, Command::Equip(unit, 1)]);
            commands.retain(|&command| now.check(command).is_ok());
            let marks = |runner: &Runner| {
                runner.game.view().unwrap().kept.get::<thornwood_stack::Marks>().unwrap().back().len()
            };
            let (command, marked) = (commands[rng.random_range(0..commands.len())], marks(&runner));
            send(&mut runner, command);
            assert_ne!(sum(&mut runner), before);
            runner.controls.intend(Battle::rewind_intent(marks(&runner) - marked));
            runner.step().unwrap();
            assert_eq!(sum(&mut runner), before, "seed {seed}: {command:?}");
            tried += 1;
            // On to another moment, at which no move is waiting to be undone.
            send(&mut runner, Command::Act(unit, Action::Wait));
            if runner.game.state::<Battle>().is_none() {
                break;
            }
        }
    }
    assert!(tried > 20);
}

#[test]
fn skipping_and_saving_change_no_outcome() {
    let play = |seed: u64, key: Option<&str>, saves: bool| {
        let mut runner = against_ai(seed, "fog: true");
        runner.play_itself(true);
        let mut last = None;
        while runner.game.state::<Battle>().is_some() {
            last = Some(field(&runner)).filter(|field| field.verdict().is_some());
            key.into_iter().for_each(|key| runner.controls.tap(key));
            runner.step().unwrap();
            if saves && runner.game.ticks().is_multiple_of(97) {
                runner.save("slot").and_then(|()| runner.load("slot")).unwrap();
            }
        }
        let last = last.unwrap();
        let units: Vec<_> =
            last.units().map(|piece| (piece.standing().clone(), piece.health, piece.unit.clone())).collect();
        (runner.game.ticks(), (units, last.progress().clone()))
    };
    for seed in 0..2 {
        let (slow, fast, skipped) =
            (play(seed, None, false), play(seed, Some("fast_forward"), true), play(seed, Some("cancel"), false));
        assert!(slow.0 > fast.0 && fast.0 > skipped.0);
        assert_eq!(slow.1, fast.1);
        assert_eq!(slow.1, skipped.1);
    }
}

#[test]
fn keys_move_undo_and_attack() {
    let mut runner = simple("....", "fencer a x 0 0, dummy b y 3 0, dummy a z 1 0", "");
    let press = |runner: &mut Runner, keys: &str| {
        for key in keys.split(' ') {
            runner.tap(key).and_then(|()| runner.run(1)).unwrap();
            settle(runner);
        }
    };
    press(&mut runner, "confirm right right confirm");
    assert_eq!((field(&runner)[X].cell(), *runner.get::<Position>("x").unwrap()), (Cell::new(2, 0), vec2(40.0, 8.0)));
    press(&mut runner, "cancel");
    assert_eq!(
        (field(&runner)[X].cell(), runner.game.state::<Battle>().unwrap().cursor()),
        (Cell::new(0, 0), Cell::new(0, 0))
    );
    press(&mut runner, "confirm right right confirm confirm confirm");
    assert!(runner.get::<Health>("y").unwrap().lost > 0 && field(&runner)[X].standing().acted);
}

#[test]
fn the_mouse_moves_and_waits() {
    let mut runner = simple("....", "fencer a x 0 0, dummy b y 3 0, dummy a z 2 0", "");
    // The map is smaller than the screen, and so lies in its middle.
    for x in [136.0, 152.0] {
        runner.click_at(vec2(x, 90.0)).unwrap();
        settle(&mut runner);
    }
    let wait =
        runner.widgets().into_iter().filter_map(|widget| widget.key).rfind(|key| key.starts_with("battle_")).unwrap();
    runner.click(&wait).unwrap();
    assert_eq!((field(&runner)[X].cell(), field(&runner)[X].standing().acted), (Cell::new(1, 0), true));
}

#[test]
fn the_turnwheel_runs_out() {
    let mut runner = simple(&".".repeat(30), "fencer a x 0 0, dummy b y 29 0", "turnwheel: 1");
    (0..3).for_each(|_| send(&mut runner, Command::EndTurn));
    for (decisions, round) in [(2, 2), (1, 2)] {
        runner.controls.intend(Battle::rewind_intent(decisions));
        runner.run(2).unwrap();
        assert_eq!(field(&runner).round(), round);
    }
}

#[test]
fn a_trigger_pushes_a_dialogue_in_the_middle_of_a_move() {
    let chat = r#"(verb: \"walk\", words: [\"y\", \"7\", \"0\"], begun: false)"#;
    let plan = format!(
        r#"{SIDES} units: [{}], events: [(when: Trigger("snare"), then: [Affect(Damage(3)), Push("chat", "{chat}")])]"#,
        units("fencer a x 0 0, dummy b y 9 0")
    );
    let arena = Arena::new("..........", false, &plan).with("snare.ron", r#"{"trigger": (name: "snare")}"#);
    let mut runner = start(arena, &["(plan: \"plan.ron\")"]);
    runner.game.edit(|cx| cx.spawn_at("snare", Cell::new(2, 0))).unwrap();
    send(&mut runner, Command::Move(X, Cell::new(4, 0)));
    runner.run(40).unwrap();
    assert_eq!(runner.game.states().next_back().unwrap(), "chat");
    let now = field(&runner);
    assert_eq!((now[X].cell().x, now[X].health.lost, now[Y].cell().x), (2, 3, 7));
    runner.tap("confirm").unwrap();
    settle(&mut runner);
    assert_eq!([X, Y].map(|unit| field(&runner)[unit].cell().x), [4, 7]);
    assert_eq!(["x", "y"].map(|name| runner.get::<Position>(name).unwrap().x), [72.0, 120.0]);
}

#[test]
fn the_roster_lasts_and_deploys() {
    let list = units("pupil a x 0 0, dummy b y 1 0, dummy a lost 3 0, dummy a v 4 0, dummy a w 5 0");
    let second = format!(
        r#"(map: "map.tmx", rules: "book.ron", {SIDES} deploy: [(0, 0), (1, 0)], units: [{}])"#,
        units("dummy b y 5 0")
    );
    let arena = Arena::new("......", false, &format!("{SIDES} units: [{list}]")).with("second.ron", &second);
    let mut runner = start(arena, &["(plan: \"plan.ron\", permadeath: true)", "(plan: \"second.ron\")"]);
    runner.game.edit(|cx| Field::change(cx, |field| field.hurt(UnitId(2), 99, None))).unwrap();
    runner.step().unwrap();
    settle(&mut runner);
    send(&mut runner, Command::Act(X, Action::Attack(Y, None)));
    assert_eq!(runner.game.state::<Campaign>().unwrap().1, [Verdict::Victory]);
    let roster = runner.game.shared().get::<Roster>().unwrap().clone();
    let (x, lost) = (&roster.units[&"x".into()], &roster.units[&"lost".into()]);
    assert_eq!((x.unit.level, x.unit.stats.strength, x.health, lost.alive), (2, 31, 21, false));

    runner.step().unwrap();
    settle(&mut runner);
    assert_eq!(field(&runner).benched(), ["x"]);
    assert_eq!(field(&runner).check(Command::Deploy("lost".into(), Cell::new(0, 0))), Err(Refused::NoSuchUnit));
    send(&mut runner, Command::Deploy("x".into(), Cell::new(0, 0)));
    send(&mut runner, Command::Deploy("x".into(), Cell::new(1, 0)));
    send(&mut runner, Command::Begin);
    assert_eq!((field(&runner).round(), field(&runner).named("v")), (1, None));
    assert_eq!((runner.get::<Health>("x").unwrap().max, runner.get::<Position>("x").unwrap().x), (21, 24.0));
    assert_eq!(runner.count::<&Standing>(), 3);
}

#[test]
fn one_who_enlists_during_a_battle_is_still_there_after_it() {
    let mut runner = simple("..", "pupil a x 0 0, dummy b y 1 0", "");
    runner.game.edit(|cx| cx.shared.get_mut::<Roster>()?.enlist(cx.assets, "late", "archer")).unwrap();
    send(&mut runner, Command::Act(X, Action::Attack(Y, None)));
    let roster = runner.game.shared().get::<Roster>().unwrap();
    let levels: Vec<_> = roster.units.iter().map(|(name, member)| (name.as_str(), member.unit.level)).collect();
    assert_eq!(levels, [("late", 1), ("x", 2)]);
}

#[test]
fn the_quick_keys_save_and_load_but_not_in_a_match() {
    let mut runner = simple(&".".repeat(30), "fencer a x 0 0, dummy b y 29 0", "");
    runner.tap("quick_save").unwrap();
    send(&mut runner, Command::EndTurn);
    assert_eq!(field(&runner).round(), 2);
    runner.tap("quick_load").unwrap();
    assert_eq!(field(&runner).round(), 1);
    for (seats, asks) in [(1, true), (2, false)] {
        let press = Input { events: vec![InputEvent::Pressed("quick_load".into())], ..Input::default() };
        runner.game.tick(&Input::of_seats(vec![Some(press); seats])).unwrap();
        assert_eq!(runner.game.take_errands().drop_loads(), asks);
    }
}

#[test]
fn an_object_of_the_map_fights_from_its_real_time_prefab() {
    let tree = r#"{"health": (max: 8), "faction": "b", "attack": (damage: 5), "interest_rect": (size: Cells(5, 5))}"#;
    let with_tree_at = |x: u32| {
        let arena = Arena::new("....#", false, &format!("{SIDES} units: [{}]", units("dummy a x 0 0")));
        let object = format!("<objectgroup>\n<object id='1' type='tree' x='{x}' y='8'/></objectgroup></map>");
        let map = arena.text("map.tmx").replace("</map>", &object);
        arena.with("map.tmx", &map).with("tree.ron", tree)
    };
    let mut runner = start(with_tree_at(56), &["(plan: \"plan.ron\")"]);
    let mut lost_after = |command| {
        [command, Command::Act(X, Action::Wait)].into_iter().for_each(|command| send(&mut runner, command));
        runner.get::<Health>("x").unwrap().lost
    };
    assert_eq!([0, 1].map(|x| lost_after(Command::Move(X, Cell::new(x, 0)))), [0, 5]);
    let error = with_tree_at(72).app().start(Battle::new("plan.ron"), 0).err().unwrap().to_string();
    assert!(error.contains("map.tmx:11") && error.contains("`tree` cannot stand on"), "{error}");
}

#[test]
fn the_mouse_fights_on_an_isometric_map() {
    let plan = format!("{SIDES} units: [{}]", units("pupil a x 0 0, dummy b y 2 2"));
    let mut runner = start(Arena::new("... .#. ...", false, &plan).isometric(), &["(plan: \"plan.ron\")"]);
    let click = |runner: &mut Runner, x, y| {
        let on_screen = field(runner).grid().center(Cell::new(x, y)) - runner.game.to_world(vec2(0.0, 0.0));
        runner.click_at(on_screen).unwrap();
        settle(runner);
    };
    click(&mut runner, 0, 0);
    click(&mut runner, 2, 1);
    // Each column goes down and to the right, and each row down and to the left.
    assert_eq!(*runner.get::<Position>("x").unwrap(), vec2(48.0 + 16.0, 8.0 + 3.0 * 8.0));
    runner.run(2).and_then(|()| runner.tap("confirm")).unwrap();
    click(&mut runner, 2, 2);
    assert_eq!(runner.game.state::<Campaign>().unwrap().1, [Verdict::Victory]);
}

#[test]
fn a_battle_has_its_sounds_and_gives_the_music_back() {
    let sounds = ["hit", "fall", "level", "victory", "defeat"];
    let table = sounds.map(|moment| format!("\"{moment}\": \"{moment}.ogg\"")).join(", ");
    let plan = format!("music: \"war.ogg\", {SIDES} units: [{}]", units("pupil a x 0 0, dummy b y 1 0"));
    let arena = Arena::new("..", false, &plan).with_sound("war.ogg");
    let arena = sounds.iter().fold(arena, |arena, moment| arena.with_sound(&format!("{moment}.ogg")));
    let book = BOOK.replace("advantages:", &format!("sounds: {{{table}}}, advantages:"));
    let mut runner = start(arena.with("book.ron", &book), &["(plan: \"plan.ron\")"]);
    let music = |runner: &Runner| runner.game.shared().get::<Music>().unwrap().track;
    assert_eq!(music(&runner), Some("war.ogg".into()));
    runner.controls.intend(Battle::intent(Command::Act(X, Action::Attack(Y, None))));
    let mut heard = Vec::new();
    while runner.game.state::<Battle>().is_some() {
        runner.step().unwrap();
        heard.extend(runner.game.cues().read::<audio::Effect>().iter().map(|effect| effect.audio.name()));
    }
    assert_eq!(heard, ["hit.ogg", "fall.ogg", "level.ogg", "victory.ogg"]);
    assert_eq!(music(&runner), None);
}

#[test]
fn a_large_army_gives_the_same_orders_several_to_a_tick() {
    let arena =
        || Mirror { size: (32, 16), units: 60, kinds: 3, behaviours: ["Attack"; 2] }.arena(1, false, "last_round: 1");
    let (mut alone, mut commands) = (arena().field(0).unwrap(), 0);
    while let Some(command) = alone.automatic() {
        alone.command(command).unwrap();
        commands += 1;
    }
    let mut runner = arena().app().start(Battle::new("plan.ron"), 0).unwrap();
    let mut ticks = 0;
    while Field::of(&runner.game.view().unwrap()).unwrap().verdict().is_none() {
        runner.tap("cancel").unwrap();
        ticks += 1;
    }
    let places = |field: &Field| field.units().map(|piece| (piece.cell(), piece.health)).collect::<Vec<_>>();
    assert_eq!(places(&Field::of(&runner.game.view().unwrap()).unwrap()), places(&alone));
    // One to a tick would take half as many again, since each move has a tick in which it is shown.
    assert!(ticks < commands * 5 / 4, "{ticks} ticks for {commands} commands");
}
