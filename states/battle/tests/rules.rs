use thornwood_battle::*;
use thornwood_components::grid::Cell;
use thornwood_components::{Controller, Refusal};
use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};

use crate::arena::{Arena, BOOK};

pub const SIDES: &str = r#"sides: [(faction: "a", player: Person), (faction: "b")],"#;

pub fn battle(rows: &str, units: &str, more: &str) -> Field {
    Arena::new(rows, false, &format!("{SIDES} units: [{units}], {more}")).field(0).unwrap()
}

/// Units from lines such as `fencer a x 0 0`: prefab, side, name and cell.
pub fn units(list: &str) -> String {
    let unit = |line: &str| {
        let [prefab, side, name, x, y] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        format!("(prefab: {prefab:?}, side: {side:?}, name: {name:?}, at: ({x}, {y})),")
    };
    list.split(',').map(unit).collect()
}

pub fn id(field: &Field, name: &str) -> UnitId {
    field.named(name).unwrap()
}

const X: UnitId = UnitId(0);
const Y: UnitId = UnitId(1);

fn end_turns(field: &mut Field, turns: usize) {
    (0..turns).for_each(|_| field.command(Command::EndTurn).unwrap());
}

/// Any command at all, mostly near enough to a real one to be accepted now and then.
pub fn any_command(field: &Field, rng: &mut GameRng) -> Command {
    let ready = field.ready().next().map(Piece::id).filter(|_| rng.random_bool(0.8));
    let (unit, other) = (ready.unwrap_or(UnitId(rng.random_range(0..12))), UnitId(rng.random_range(0..12)));
    let far = if rng.random_bool(0.05) { i32::MAX } else { 0 };
    let (cell, slot) = (Cell::new(rng.random_range(-1..11) | far, rng.random_range(-1..7)), rng.random_range(0..4));
    let skill = ["blast", "hex", "mend", "none"][usize::from(slot)].into();
    let actions = [Action::Attack(other, Some(slot)), Action::Skill(skill, cell), Action::Item(slot, cell)];
    let actions = actions.into_iter().chain([Action::Push(other), Action::Talk(other), Action::Seize]);
    let commands = [Command::Move(unit, cell), Command::Equip(unit, slot), Command::Give(unit, slot, other)];
    let rare = [Command::Deploy(skill, cell), Command::Begin, Command::Proceed, Command::March(unit, cell)];
    let all: Vec<_> = actions.map(|action| Command::Act(unit, action)).chain(commands).chain(rare).collect();
    all[rng.random_range(0..all.len())]
}

/// All of a field, down to its coming rolls.
pub fn dump(field: &Field) -> String {
    let mut copy = field.clone();
    let rolls: Vec<bool> = (0..32).map(|_| copy.chance(50)).collect();
    let cells: Vec<_> = field.scenario().map.bounds().cells().filter_map(|cell| field.at(cell)).collect();
    format!("{:?}", (field.units().collect::<Vec<_>>(), field.progress(), rolls, cells, copy.take_events()))
}

#[test]
fn a_refused_command_changes_nothing() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..16 {
        let (mut field, mut rng) = (crate::ai::varied(seed, 4).field(seed).unwrap(), GameRng::seed_from_u64(seed));
        for _ in 0..40 {
            field.take_events();
            let (before, mut trial) = (dump(&field), field.clone());
            for command in (0..8).map(|_| any_command(&field, &mut rng)) {
                match field.check(command) {
                    Ok(()) => accepted += usize::from(field.clone().command(command).is_ok()),
                    why => refused += usize::from(trial.command(command) == why),
                }
            }
            // Nor does thinking, with all its forecasts.
            let next = trial.automatic();
            assert_eq!(dump(&trial), before);
            next.into_iter().for_each(|command| field.command(command).unwrap());
        }
    }
    assert_eq!(refused + accepted, 16 * 40 * 8);
    assert!(accepted > 200 && refused > 2000, "{accepted} {refused}");
}

#[test]
fn friends_can_be_passed_and_foes_cannot() {
    let plan = format!("{SIDES} units: [{}]", units("fencer a x 0 0, dummy a y 1 0, dummy b z 4 0"));
    let stops = |field: Field| field.range(X).stops().map(|(cell, _)| cell.x).collect::<Vec<_>>();
    assert_eq!(stops(Arena::new(".......", false, &plan).field(0).unwrap()), [0, 2, 3]);
    assert_eq!(stops(Arena::new("..ff...", false, &plan).field(0).unwrap()), [0, 2, 3]);
    assert_eq!(stops(Arena::new(".fff...", false, &plan).field(0).unwrap()), [0, 2]);
    let plan = format!("{SIDES} units: [{}]", units("fencer a x 0 0, dummy b z 2 1"));
    let zones = BOOK.replacen('(', "(zone_of_control: true,", 1);
    assert_eq!(stops(Arena::new("...... ##.###", false, &plan).with("book.ron", &zones).field(0).unwrap()), [0, 1, 2]);
}

#[test]
fn a_blow_counts_terrain_advantage_and_gear() {
    let field = battle(".f", &units("fencer a x 0 0, brute b y 1 0"), "");
    assert_eq!(rules::blow(&field, X, Y), Blow { damage: 5 + 4 + 1 - 2 - 1, hit: 85 + 12 + 15 - 6 - 20, critical: 13 });
    assert_eq!(rules::blow(&field, Y, X), Blow { damage: 8 + 4 - 1 - 2, hit: 65 + 4 - 15 - 14, critical: 1 });
    let worn = r#"(prefab: "fencer", side: "a", at: (0, 0), items: ["shield", "shield"]),"#;
    assert_eq!(battle("..", &(worn.to_owned() + &units("dummy b y 1 0")), "").stats(X).defence, 4);
}

#[test]
fn allies_cannot_be_attacked_and_bows_need_room() {
    let sides = r#"sides: [(faction: "a"), (faction: "c", allies: ["a"]), (faction: "b")],"#;
    let plan = format!("{sides} units: [{}]", units("archer a x 0 0, dummy c y 2 0, dummy b z 1 0"));
    let field = Arena::new("...", false, &plan).field(0).unwrap();
    let attack = |target| field.check(Command::Act(X, Action::Attack(target, None)));
    assert_eq!(attack(Y), Err(Refused::Attack(Refusal::NotAFoe)));
    assert_eq!(attack(UnitId(2)), Err(Refused::Attack(Refusal::OutOfReach)));
}

#[test]
fn poison_stacks_and_ends_and_weapons_wear_out() {
    let mut field = battle("...", &units("trickster a x 0 0, dummy b y 2 0"), "");
    let mut healths = Vec::new();
    for round in 0..4 {
        if round < 2 {
            field.command(Command::Act(X, Action::Attack(Y, None))).unwrap();
        }
        end_turns(&mut field, 2);
        healths.push(field[Y].health.current());
    }
    assert_eq!(healths, [17, 13, 11, 11]);
    assert_eq!(field[X].unit.items[0].item, "sword");
}

#[test]
fn stun_takes_a_turn_and_confusion_the_controller() {
    let mut field = battle("...", &units("dummy a x 0 0, trickster b y 1 0"), "");
    end_turns(&mut field, 1);
    field.command(Command::Act(Y, Action::Skill("daze".into(), Cell::new(0, 0)))).unwrap();
    end_turns(&mut field, 1);
    assert_eq!(field.automatic(), Some(Command::EndTurn));
    end_turns(&mut field, 1);
    assert_eq!(field.check(Command::Act(Y, Action::Skill("daze".into(), Cell::new(0, 0)))), Err(Refused::CoolingDown));
    field.command(Command::Act(Y, Action::Skill("hex".into(), Cell::new(0, 0)))).unwrap();
    end_turns(&mut field, 1);
    assert_eq!(field[X].controller, Controller::Ai);
    assert_eq!(field.automatic(), Some(Command::Act(X, Action::Attack(Y, None))));
    end_turns(&mut field, 2);
    assert_eq!((field[X].controller, field.automatic()), (Controller::Player, None));
}

#[test]
fn a_hidden_foe_stops_a_move() {
    let mut field = battle(".f...", &units("fencer a x 0 0, dummy b y 3 0"), "fog: true");
    field.take_events();
    field.command(Command::Move(X, Cell::new(4, 0))).unwrap();
    let walked = (0..3).map(|x| Cell::new(x, 0)).collect();
    assert_eq!(field.take_events(), [Event::Moved(X, walked), Event::Ambushed(X)]);
    assert!(field.sees(0, Y) && field.ready().next().is_none());
}

#[test]
fn initiative_goes_by_speed() {
    let mut field = battle("....", &units("brute a x 0 0, fencer b y 3 0, archer a z 1 0"), "turns: Initiative");
    end_turns(&mut field, 3);
    let turns = field.take_events().into_iter().filter(|event| matches!(event, Event::Turn(_)));
    assert_eq!(turns.collect::<Vec<_>>(), [1, 2, 0, 1].map(|unit| Event::Turn(UnitId(unit))));
    assert_eq!(field.round(), 2);
}

#[test]
fn pushing_talking_and_reinforcements() {
    let events = r#"events: [
        (when: Talk("x", "z"), then: [Join("z", "a")]),
        (when: Round(2), then: [Spawn([(prefab: "dummy", name: "late", side: "b", at: (0, 0))])]),
    ]"#;
    let mut field = battle("... ...", &units("dummy a x 0 0, dummy b y 1 0, dummy b z 0 1"), events);
    assert_eq!(field.check(Command::Act(X, Action::Talk(Y))), Err(Refused::NothingToSay));
    assert_eq!(field.check(Command::Act(X, Action::Push(UnitId(2)))), Err(Refused::CannotPush));
    field.command(Command::Act(X, Action::Push(Y))).unwrap();
    end_turns(&mut field, 2);
    assert_eq!((field[Y].cell(), field[id(&field, "late")].cell()), (Cell::new(2, 0), Cell::new(1, 0)));
    field.command(Command::Act(X, Action::Talk(UnitId(2)))).unwrap();
    assert_eq!((field[UnitId(2)].side(), field[UnitId(2)].controller), (0, Controller::Player));
}

#[test]
fn each_goal_ends_the_battle() {
    let kill = [Command::Act(X, Action::Attack(Y, None))];
    let walk = [Command::Move(X, Cell::new(0, 1))];
    let cases: [(&str, &[Command], _); 5] = [
        ("Boss(\"y\")", &kill, Some(Verdict::Victory)),
        ("Rout", &kill, None),
        ("Escort(\"x\", (0, 1))", &walk, Some(Verdict::Victory)),
        ("Seize((0, 1))", &[walk[0], Command::Act(X, Action::Seize)], Some(Verdict::Victory)),
        ("Survive(2)", &[Command::EndTurn; 4], Some(Verdict::Victory)),
    ];
    for (goal, commands, verdict) in cases {
        let units = units("pupil a x 0 0, dummy b y 1 0, dummy b z 2 0");
        let plan = format!(r#"sides: [(faction: "a", goals: [{goal}]), (faction: "b")], units: [{units}]"#);
        let mut field = Arena::new("... ...", false, &plan).field(0).unwrap();
        commands.iter().for_each(|&command| field.command(command).unwrap());
        assert_eq!(field.verdict(), verdict, "{goal}");
    }
    let mut field = battle("..", &units("dummy a x 0 0, dummy b y 1 0"), "last_round: 1");
    end_turns(&mut field, 2);
    assert_eq!(field.verdict(), Some(Verdict::Draw));
}

#[test]
fn onlookers_do_not_win_by_having_no_foes() {
    let sides = r#"sides: [(faction: "a"), (faction: "b"), (faction: "c", allies: ["a", "b"])],"#;
    let plan = format!("{sides} units: [{}]", units("pupil a x 0 0, dummy b y 1 0, dummy c z 2 0"));
    let mut field = Arena::new("...", false, &plan).field(0).unwrap();
    end_turns(&mut field, 3);
    assert_eq!((field.round(), field.verdict()), (2, None));
    field.command(Command::Act(X, Action::Attack(Y, None))).unwrap();
    assert_eq!(field.verdict(), Some(Verdict::Victory));
}

#[test]
fn a_threat_covers_skills_that_harm() {
    let farthest = |prefab: &str| {
        let field = battle(&".".repeat(14), &units(&format!("{prefab} a x 0 0, dummy b y 13 0")), "");
        let x = id(&field, "x");
        field.threat(x, &field.range(x)).iter().map(|cell| cell.x).max()
    };
    // Five steps, and then a sword; or a blast three cells off and one wide.
    assert_eq!(["fencer", "mage"].map(farthest), [Some(6), Some(9)]);
}
