use crate::arena::{Arena, BOOK};
use crate::rules::{SIDES, units};

#[track_caller]
fn fails(arena: Arena, place: &str, message: &str) {
    let error = arena.field(0).err().expect("it should not load").to_string();
    assert!(error.contains(place) && error.contains(message), "{error}");
}

#[test]
fn mistakes_come_with_file_and_line() {
    let pair = units("fencer a x 0 0, dummy b y 1 0");
    let with = |rows: &str, rest: &str| Arena::new(rows, false, &format!("{SIDES} units: [{pair}\n{rest}"));
    fails(with("..?", "]"), "map.tmx:8", "unknown terrain `lava`");
    fails(with("..#", &(units("dummy b z 2 0") + "]")), "plan.ron:3", "`z` cannot stand on");
    fails(with("...", &(units("dummy b z 9 0") + "]")), "plan.ron:3", "outside the map");
    fails(with("...", &(units("dummy b z 1 0") + "]")), "plan.ron:3", "two units stand on");
    fails(with("...", &(units("dummy c z 2 0") + "]")), "plan.ron:3", "unknown side `c`");
    fails(with("...", &(units("dumy b z 2 0") + "]")), "plan.ron:3", "unknown prefab `dumy`");
    fails(with("...", "(prefab: \"dummy\", side: \"b\", at: (2, 0),\nitems: [\"swrod\"])]"), "plan.ron:4", "`sword`");
    fails(with("...", "], events: [\n(when: Death(\"w\"), then: [])]"), "plan.ron:4", "unknown unit `w`");
    let pushing = |push: &str| with("...", &format!("], events: [\n(when: Round(2), then: [Push({push})])]"));
    fails(pushing(r#""batle", "()""#), "plan.ron:4", "unknown state `batle`");
    fails(pushing(r#""battle", "(plna: 1)""#), "plan.ron:4", "the state `battle`: unknown field `plna`");
    let book = BOOK.replace("advantages:", "sounds: {\"hti\": \"tick.ogg\"}, advantages:");
    fails(with("...", "]").with_sound("tick.ogg").with("book.ron", &book), "book.ron:28", "did you mean `hit`");
    let book = BOOK.replace("[Inflict(\"stun\")]", "[Inflict(\"stunn\")]");
    fails(with("...", "]").with("book.ron", &book), "book.ron:20", "unknown status `stunn`");
}

#[test]
fn a_battle_that_cannot_be_won_is_an_error() {
    let goals = |goals: &str| {
        let sides = format!("sides: [\n(faction: \"a\", goals: [{goals}]), (faction: \"b\")]");
        Arena::new("..#.", false, &format!("{sides}, units: [{}]", units("fencer a x 0 0, dummy b y 1 0")))
    };
    fails(goals(""), "plan.ron:3", "no way to win: it has no goals");
    fails(goals("Seize((3, 0))"), "plan.ron:3", "no way to win: no unit can get to");
    fails(goals("Escort(\"x\", (3, 0))"), "plan.ron:3", "no way to win: `x` cannot get to");
    fails(goals("Boss(\"q\")"), "plan.ron:3", "unknown unit `q`");
    assert!(goals("Seize((3, 0)), Rout").field(0).is_ok());
}

#[test]
fn a_foe_that_is_walled_off_is_an_error_unless_something_reaches_it() {
    let walled = |goal: &str, list: &str| {
        let sides = format!("sides: [\n(faction: \"a\", goals: [{goal}]), (faction: \"b\")]");
        Arena::new("..#..", false, &format!("{sides}, units: [{}]", units(list)))
    };
    let message = "no way to win: no unit can get within reach of `z` on (4, 0)";
    fails(walled("Rout", "fencer a x 0 0, dummy b y 1 0, dummy b z 4 0"), "plan.ron:3", message);
    fails(walled("Boss(\"z\")", "fencer a x 0 0, dummy b z 4 0"), "plan.ron:3", message);
    assert!(walled("Boss(\"y\")", "fencer a x 0 0, dummy b y 1 0, dummy b z 4 0").field(0).is_ok());
    assert!(walled("Rout", "archer a x 0 0, dummy b z 4 0").field(0).is_ok());
    let arena = walled("Rout", "fencer a x 0 0, dummy b y 1 0, dummy b z 4 0");
    let plan = arena.text("plan.ron").replace("(faction: \"b\")", "(faction: \"b\", must_live: [\"y\"])");
    assert!(arena.with("plan.ron", &plan).field(0).is_ok());
}
