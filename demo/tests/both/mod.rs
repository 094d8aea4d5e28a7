//! A game that is both: a script starts a battle, which talks in the middle and hands back its result.

use thornwood::prelude::*;
use thornwood::story::Backlog;

const TALE: &str = r#"EXTERNAL get(path)
VAR result = ""
VAR boasted = false
@push battle (plan: "duel.ron")
{result}, {boasted:as promised|in silence}. Wren lives: {get("roster.units.wren.alive")}.
-> END
=== boast
@below look wren
~ boasted = true
This will not take long.
-> END"#;

const PLAN: &str = r##"(
    map: "battle/ford.tmx",
    rules: "battle/rules.ron",
    sides: [(faction: "wardens", player: Person), (faction: "briars")],
    units: [
        (prefab: "battle/units/captain", name: "wren", at: (4, 7)),
        (prefab: "battle/units/lancer", name: "bram", at: (5, 6)),
        (prefab: "battle/units/archer", name: "teasel", at: (3, 6)),
        (prefab: "battle/units/raider", at: (9, 5)),
    ],
    events: [(when: Round(1), then: [Push("story", r#"(script: "tale.ink", knot: "boast", overlay: true)"#)])],
)"##;

#[test]
fn a_script_fights_a_battle_and_branches_on_it() {
    let demo = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let files = demo.names().into_iter().map(|name| (name.clone(), demo.read(&name).unwrap()));
    let files = Files::in_memory(files.chain([("tale.ink".into(), TALE.into()), ("duel.ron".into(), PLAN.into())]));
    let mut runner = App::new("Both").files(files).story().battles().start(Story::new("tale.ink"), 0).unwrap();
    runner.play_itself(true);
    runner.run_until(20_000, |game| game.states().eq(["story", "battle", "story"])).unwrap();
    runner.run_until(20_000, Game::is_over).unwrap();
    let backlog = runner.game.kept().get::<Backlog>().unwrap();
    let lines = [0, 1].map(|number| backlog.get(number).unwrap().line.text.to_string());
    assert_eq!(lines, ["This will not take long.", "Victory, as promised. Wren lives: true."]);
}
