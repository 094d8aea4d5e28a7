use proptest::prelude::*;
use proptest::sample::Index;
use thornwood::prelude::*;

use crate::support::*;

/// A game's own component, with none of serde's strictness asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Thorns {
    damage: u32,
    #[serde(default)]
    poison: Option<Poison>,
    #[serde(default)]
    drops: Vec<Handle<Prefab>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Poison {
    turns: u8,
    #[serde(default)]
    reach: Size,
}

const BASE: &str = r#"// A plain bush.
{
    "render": (image: "red.png", layer: 2),
    "thorns": (damage: 1, poison: (turns: 3, reach: Pixels(4, 4))),
    "tags": ["plant", "sharp"],
    "movable": (),
}"#;

fn spawn_bush(text: &str) -> (Runner, Result<Entity>) {
    let files = [
        ("prefabs/base.ron", BASE),
        ("tough.ron", r#"{ "health": (max: 9), "thorns": (damage: 4) }"#),
        ("bush.ron", text),
    ];
    let mut runner = app(&files).component::<Thorns>("thorns").start(Stage, 0).unwrap();
    let spawned = edit(&mut runner, |cx| cx.spawn("bush"));
    (runner, spawned)
}

fn fault(text: &str) -> String {
    let (mut runner, spawned) = spawn_bush(text);
    assert!(runner.game.view().unwrap().world.is_empty(), "a bad prefab spawns nothing");
    runner.step().unwrap();
    spawned.unwrap_err().to_string().replace("\n  help:", ";")
}

#[test]
fn structs_merge_by_field_and_all_else_is_replaced_with_later_layers_winning() {
    let (runner, bush) = spawn_bush(
        r#"{ "thorns": (poison: (turns: 5)), "mix": ["base", "tough"], "tags": ["bush"], "render": (flip_x: true), "movable": None }"#,
    );
    let bush = bush.unwrap();
    let poison = Some(Poison { turns: 5, reach: Size::Pixels(4.0, 4.0) });
    assert_eq!(get::<Thorns>(&runner, bush), Thorns { damage: 4, poison, drops: vec![] });
    assert_eq!(get::<Render>(&runner, bush), Render { layer: 2, flip_x: true, ..Render::new("red.png") });
    assert_eq!((get::<Tags>(&runner, bush).0, get::<Health>(&runner, bush).max), (vec!["bush".into()], 9));
    assert!(runner.game.view().unwrap().world.get::<Movable>(bush).is_none());
}

#[test]
fn a_prefab_reads_the_same_however_it_was_saved() {
    let clean = spawn_bush(BASE).0.game.checksum().unwrap();
    let commented = BASE.replace(": (", ": /* (a: 1) */ ( // why\n").replace("),\n", ") // end\n,\n");
    for text in [format!("\u{feff}{BASE}"), BASE.replace('\n', "\r\n"), BASE.replace('\n', "\n\n\t"), commented] {
        assert_eq!(spawn_bush(&text).0.game.checksum().unwrap(), clean, "{text}");
    }
}

#[test]
fn a_prefab_may_name_itself_as_something_to_spawn_later() {
    spawn_bush(r#"{ "thorns": (damage: 1, drops: ["bush", "base"]) }"#).1.unwrap();
}

#[test]
fn each_fault_has_its_file_line_and_likely_fix() {
    let cases = [
        ("{\n  \"rendr\": ()\n}", "bush.ron:2:4: unknown component `rendr`; did you mean `render`?"),
        (
            "{\n  \"attack\": (\n    damge: 2,\n  )\n}",
            "bush.ron:3:5: in `attack`: unknown field `damge`; did you mean `damage`?",
        ),
        (
            "{\n  \"thorns\": (\n    damge: 2,\n  )\n}",
            "bush.ron:3:5: in `thorns`: unknown field `damge`; did you mean `damage`?",
        ),
        (
            "{\"mix\": [\"base\"],\n\"thorns\": (poison: (\n  raech: Cells(1, 1)))}",
            "bush.ron:3:3: in `thorns`: unknown field `raech`; did you mean `reach`?",
        ),
        (
            "{\n\"solid\": (size: Cels(1, 1))}",
            "bush.ron:2:17: in `solid`: unknown variant `Cels`; did you mean `Cells`?",
        ),
        (
            "{\n\n\"render\": (image: \"gren.png\")}",
            "bush.ron:3:20: there is no file `gren.png`; did you mean `green.png`?",
        ),
        ("{\n\"mix\": [\"tough\",\n \"bsae\"]}", "bush.ron:3:2: unknown prefab `bsae`; did you mean `base`?"),
        (
            "{\n\"thorns\": (damage: 1, drops: [\"tuogh\"])}",
            "bush.ron:2:32: unknown prefab `tuogh`; did you mean `tough`?",
        ),
        ("{\"hidden\": (),\n\"hidden\": ()}", "bush.ron:2:2: `hidden` is given twice; remove one"),
        (
            "{\n\"children\": [{\"mix\": [\"bush\"]}]}",
            "bush.ron:2:23: prefabs include each other: bush.ron -> bush.ron; move what they share into a prefab of its own",
        ),
        (
            "{\"render\": (image: \"../secret.png\")}",
            "bush.ron:1:21: `../secret.png` is outside the game's assets; move the file into the assets folder",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(fault(text), expected);
    }
    for (text, line) in [
        ("{\n\"health\": (\nmax: \"five\")}", 3),
        ("{\n\n\"health\": ()}", 3),
        ("{\n\"hidden\": ()\n\"solid\": ()}", 3),
        ("", 1),
    ] {
        assert!(fault(text).starts_with(&format!("bush.ron:{line}:")), "{}", fault(text));
    }
}

#[test]
fn a_fault_in_a_mix_in_is_placed_there() {
    let files =
        [("base.ron", "{\n\"attack\": (\n  damage: -1)}"), ("bush.ron", r#"{"mix": ["base"], "attack": (windup: 1)}"#)];
    let error = edit(&mut stage(&files), |cx| cx.spawn("bush")).unwrap_err();
    assert_eq!(error.place().map(|place| (place.file.as_str(), place.line)), Some(("base.ron", 3)));
}

#[test]
fn mix_ins_that_double_at_each_level_are_refused() {
    let levels: Vec<(String, String)> =
        (0..30).map(|n| (format!("{n}.ron"), format!(r#"{{"mix": ["{0}", "{0}"]}}"#, n + 1))).collect();
    let files: Vec<(&str, &str)> =
        levels.iter().map(|(name, text)| (&**name, &**text)).chain([("30.ron", "{}")]).collect();
    assert!(edit(&mut stage(&files), |cx| cx.spawn("0")).unwrap_err().message().contains("10000 mix-ins"));
    assert!(fault(&format!("{{\"tags\": {}{}}}", "[(".repeat(5000), ")]".repeat(5000))).contains("recursion limit"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_prefab_runs_or_gives_a_placed_error(
        damage in prop::collection::vec((any::<Index>(), 0..4_usize, r#"[(){}\[\]:,"\\/*#r\n é林.0-9-]{0,2}|None|inf|NaN|1e38"#), 1..4),
    ) {
        let mut text: Vec<char> = r#"{ "mix": ["base"], "thorns": (poison: (turns: 1)), "movable": (velocity: (1, 2), speed: Cells(3)),
            "solid": (size: Cells(1, 1)), "trigger": (size: Pixels(3, 4)), "interest_rect": (others: [(name: "sight")]), "controller": Ai,
            "wander": (range: 2, rest: 0), "attack": (windup: 1),
            "children": [{ "position": (0, 1), "mix": ["tough"] }] }"#.chars().collect();
        for (at, cut, insert) in damage {
            let start = at.index(text.len());
            text.splice(start..(start + cut).min(text.len()), insert.chars());
        }
        match spawn_bush(&text.into_iter().collect::<String>()) {
            (mut runner, Ok(_)) => runner.run(3).unwrap(),
            (_, Err(error)) => prop_assert!(error.place().is_some_and(|place| place.line > 0), "{error}"),
        }
    }
}
