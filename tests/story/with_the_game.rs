//! A script and the rest of the game.

use std::collections::BTreeMap;

use thornwood::prelude::*;
use thornwood::stack::{Answer, Order};

use crate::support::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Outcome {
    Victory,
    Defeat,
}

/// Talks in the middle, changes a story variable, and ends as it was told to.
#[derive(Clone, Serialize, Deserialize)]
struct Fight {
    ends: Outcome,
}

impl State for Fight {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.tick == 0 {
            return Ok(Next::push(Story::new("tale.ink").at("taunt").overlay()));
        }
        assert_eq!(cx.story_variable("tale.ink", "gold")?, 6.into());
        cx.set_story_variable("tale.ink", "gold", 9).map(|()| Next::pop_with(&self.ends))
    }
}

#[test]
fn a_script_pushes_a_state_branches_on_its_result_and_shares_its_variables() {
    for (ends, expected) in [("Victory", "Won, with 9."), ("Defeat", "Lost, with 9.")] {
        let ink = format!(
            "VAR result = \"\"\nVAR gold = 0\n~ gold = 5\n@push fight (ends: {ends})
            {{result == \"Victory\":Won|Lost}}, with {{gold}}.\n-> END
            === taunt\n~ gold++\nHa!\n-> END"
        );
        let mut runner = begin(app(&ink).state::<Fight>("fight"));
        runner.run(2).unwrap();
        assert_eq!((runner.game.states().len(), &*line(&runner)), (3, "Ha!"));
        go_on(&mut runner).and_then(|()| runner.run(30)).unwrap();
        assert_eq!((runner.game.states().len(), &*line(&runner)), (1, expected));
    }
}

#[test]
fn a_waiting_story_learns_what_was_visited_above_it() {
    let aside = r#"@push story (script: "tale.ink", knot: "aside")"#;
    let mut runner =
        tell(&format!("{aside}\n{aside}\nAsides: {{aside}}.\n-> END\n=== aside\n{{First|Second}}.\n-> END"));
    for expected in ["First.", "Second.", "Asides: 2."] {
        runner.run(30).unwrap();
        assert_eq!(line(&runner), expected);
        go_on(&mut runner).unwrap();
    }
}

#[test]
fn a_state_that_cannot_be_pushed_is_an_error_and_no_trap() {
    let mut runner = app("@push stroy\nOn.").start(Story::new("tale.ink"), 0).unwrap();
    assert_eq!(runner.step().unwrap_err().likely_fix(), Some("did you mean `story`?"));
    runner.step().unwrap();
    assert_eq!(line(&runner), "On.");
}

#[test]
fn a_script_reads_and_writes_shared_values() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Party {
        gold: u32,
        last: Outcome,
        members: BTreeMap<String, Vec<String>>,
    }
    let party = |gold, last, item: &str| Party {
        gold,
        last,
        members: [("wren".into(), vec!["axe".into(), item.into()])].into(),
    };
    let ink = r#"EXTERNAL get(path)
        EXTERNAL set(path, value)
        ~ set("party.gold", get("party.gold") + 2)
        {get("party.gold")}, {get("party.last")}, {get("party.members.wren.1")}.
        ~ set("party.last", "Defeat")
        ~ set("party.members.wren.1", "a), gold: (9")
        Next.
        ~ set("party.glod", 1)"#;
    let mut runner = begin(app(ink).shared("party", party(3, Outcome::Victory, "bow")));
    assert_eq!(line(&runner), "5, Victory, bow.");
    go_on(&mut runner).unwrap();
    assert_eq!(*runner.game.shared().get::<Party>().unwrap(), party(5, Outcome::Defeat, "a), gold: (9"));
    let error = go_on(&mut runner).unwrap_err().to_string();
    assert!(error.starts_with("tale.ink:8:") && error.contains("did you mean `gold`?"), "{error}");
}

#[test]
fn a_dialogue_walks_someone_across_the_map_below_and_asks_it_things() {
    /// Counts the triggers that are entered.
    #[derive(Clone, Serialize, Deserialize)]
    struct Field(u32);
    impl State for Field {
        fn enter(&mut self, cx: &mut Cx) -> Result<()> {
            cx.world.spawn((Name::new("hero"), Position::new(8.0, 8.0), Movable::default(), Controller::Player));
            cx.world.spawn((Position::new(40.0, 8.0), Trigger::default()));
            Ok(())
        }

        fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
            self.0 +=
                cx.events.read::<TriggerEvent>().iter().filter(|event| event.phase == Phase::Enter).count() as u32;
            Ok(Next::stay())
        }

        fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer> {
            if order.verb == "count" { Answer::with(self.0) } else { order.standard(cx) }
        }
    }
    let ink = "VAR result = 0\n@below walk hero 4 0\n@below count\nTraps: {result}.\n@below walk hreo 0 0\nStill here.";
    let mut runner = app(ink).start(Field(0), 0).unwrap();
    runner.game.go(Next::push(Story::new("tale.ink").overlay())).and_then(|()| runner.hold("down", 70)).unwrap();
    assert_eq!(line(&runner), "Traps: 1.");
    assert_eq!(**runner.game.views().next().unwrap().world.named::<Position>("hero").unwrap(), vec2(72.0, 8.0));
    let error = go_on(&mut runner).and_then(|()| runner.step()).unwrap_err();
    assert_eq!(error.likely_fix(), Some("did you mean `hero`?"));
    runner.step().unwrap();
    assert_eq!(line(&runner), "Still here.");
}
