//! Saves from older versions of a game, and of the framework.

use thornwood::prelude::*;

use crate::restore::{ARENA, arena_app};
use crate::rewind::order;
use crate::support::*;

#[derive(Clone, Serialize, Deserialize)]
struct Old {
    hp: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wider {
    #[serde(default)]
    mana: u32,
    hp: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Renamed {
    life: u32,
}

/// Saves the first version of a game, with a mark at 5 and then 9 hit points, and loads that in `newer`.
fn upgrade(newer: App) -> Result<Runner> {
    let storage = Storage::in_memory();
    let older = app(&[]).component::<Old>("stats").shared("gold", 12_u32).storage(storage.clone());
    let mut runner = older.start(Stage, 0)?;
    let hero = spawn(&mut runner, (Name::new("hero"), Old { hp: 5 }));
    edit(&mut runner, |cx| cx.mark(""));
    change(&mut runner, hero, |stats: &mut Old| stats.hp = 9);
    runner.save("old")?;
    let mut runner = newer.storage(storage).start(Stage, 0)?;
    runner.load("old").map(|()| runner)
}

#[test]
fn an_added_field_or_value_just_loads() {
    let runner = upgrade(app(&[]).component::<Wider>("stats").shared("gold", 0_u32).shared("fame", 3_u8)).unwrap();
    assert_eq!(runner.get("hero"), Ok(Wider { mana: 0, hp: 9 }));
    assert_eq!((*runner.game.shared().get::<u32>().unwrap(), *runner.game.shared().get::<u8>().unwrap()), (12, 3));
}

#[test]
fn what_the_game_no_longer_knows_is_an_error() {
    let message = |newer: App| upgrade(newer).err().unwrap().message().to_owned();
    let gold = || app(&[]).shared("gold", 0_u32);
    assert_eq!(message(gold()), "cannot load `old`: in the state `stage`: unknown component `stats`");
    assert!(message(gold().component::<Renamed>("stats")).ends_with("the component `stats`: unknown field `hp`"));
    assert!(message(app(&[]).component::<Old>("stats")).ends_with("unknown value `gold`"));
}

#[test]
fn migrations_run_in_order_on_the_save_and_on_its_marks() {
    let newer = app(&[]).component::<Renamed>("vitals").migration(2, |save| {
        save.add_component("vitals", "health", |old: Old| Health::new(old.hp))?;
        save.convert(Part::Component, "vitals", |old: Old| Renamed { life: old.hp * 10 })
    });
    let newer = newer.migration(1, |save| {
        save.remove(Part::Value, "gold");
        save.rename(Part::Component, "stats", "vitals")
    });
    let mut runner = upgrade(newer).unwrap();
    assert_eq!((runner.get("hero"), runner.get("hero")), (Ok(Renamed { life: 90 }), Ok(Health::new(9))));
    runner.save("new").and_then(|()| runner.load("new")).unwrap();
    runner.game.go(Next::rewind(0)).unwrap();
    assert_eq!(runner.get("hero"), Ok(Renamed { life: 50 }));

    let mut older = app(&[]).storage(runner.game.storage().clone()).start(Stage, 0).unwrap();
    assert!(older.load("new").unwrap_err().message().ends_with("version 2 of the game, and this is version 0"));
}

/// Each file was written by this test, with `THORNWOOD_ACCEPT=1`, when its format was the newest. None may change.
#[test]
fn a_save_of_each_format_still_loads() {
    let mut runner = arena_app().start(ARENA, 1).unwrap();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/framework/saves/format-1.sav");
    if std::env::var_os("THORNWOOD_ACCEPT").is_some() && !std::fs::exists(path).unwrap() {
        order(&mut runner, "a b c").unwrap();
        edit(&mut runner, |cx| cx.mark("three beasts"));
        order(&mut runner, "a . . h a").and_then(|()| runner.save("a")).unwrap();
        std::fs::write(path, runner.game.storage().read("save-a.sav").unwrap().unwrap()).unwrap();
    }
    runner.load_file(&std::fs::read(path).unwrap()).unwrap();
    assert_eq!((runner.game.states().len(), runner.game.ticks(), runner.count::<&Health>()), (2, 8, 1));
    runner.game.go(Next::rewind(0)).unwrap();
    assert_eq!((runner.game.states().len(), runner.count::<&Health>(), runner.count::<&Parent>()), (1, 3, 3));
    runner.run(60).unwrap();
}
