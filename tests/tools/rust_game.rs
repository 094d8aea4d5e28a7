//! The tools on a game with Rust in it, whose components, commands and states they must know.

use thornwood::prelude::*;
use thornwood::stack::playtest::Project;
use thornwood::tools::{Limits, Subject, check, explore};

use crate::support::{Desk, Ran};

#[derive(Clone, Serialize, Deserialize)]
struct Sign {
    knot: String,
}

/// Plays the story, and then lets the player out only if they have the key.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Gate {
    has_talked: bool,
}

impl State for Gate {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if !std::mem::replace(&mut self.has_talked, true) {
            return Ok(Next::push(Story::new("tale.ink")));
        }
        let key = cx.story_variable("tale.ink", "key")?;
        assert!(key != 2.into(), "the key broke");
        Ok(Next::quit().when(key == 1.into() && cx.input.pressed("up")))
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        if view.tick < 5 {
            controls.tap("up");
        }
        Ok(())
    }
}

const TALE: &str = "VAR key = 0\n@give bread\n* [Take the key]\n  ~ key = 1\n* [Leave it]\n* [Bend it]\n  ~ key = 2\n- On.\n-> END\n\
                    === from_code ===\nA.\n-> DONE\n=== from_sign ===\nB.\n-> DONE\n=== lost ===\nC.\n-> DONE\n";

fn game() -> (Desk, App) {
    let desk = Desk::empty();
    desk.write("assets/tale.ink", TALE);
    desk.write("assets/prefabs/post.ron", r#"{ "sign": (knot: "from_sign") }"#);
    desk.write("assets/prefabs/spare.ron", r#"{ "sign": (knot: "") }"#);
    desk.write("assets/prices.ron", r#"{ "bread": 2 }"#);
    desk.write("assets/levels/1.ron", "()");
    desk.write("assets/other.ron", r#"{ "mix": [], "only_in_the_example": () }"#);
    desk.write(
        "src/main.rs",
        r#"go("tale.ink", "from_code", "post", "prices.ron", format!("levels/{n}.ron"), "hreo.png");"#,
    );
    desk.write("examples/other.rs", r#"spawn("other");"#);
    let app = App::new("Gate").story().component::<Sign>("sign").story_command("give", |_, _| Ok(()));
    let app = app.files(Files::in_folder(desk.path("assets")));
    (desk, app)
}

fn subject(app: App) -> Subject {
    Subject::of(Project::new(app, Gate::default())).unwrap()
}

#[test]
fn check_knows_the_games_types_and_what_its_code_names() {
    let (desk, app) = game();
    let report = Ran { text: check(&subject(app.clone())).to_string(), status: 0 };
    report.says("0 errors and 3 warnings").says("nothing leads to the knot `lost`");
    report
        .says("spare.ron:1:1: warning: nothing in the game uses")
        .says("src/main.rs:1:79: warning: there is no file `hreo.png`");
    std::fs::rename(desk.path("assets/prefabs/post.ron"), desk.path("assets/post.ron")).unwrap();
    desk.edit("assets/post.ron", "\"sign", "\"sing");
    assert!(check(&subject(app.clone())).to_string().contains("error: unknown component `sing`"));
    desk.edit("assets/post.ron", "\"sing", "\"sign");
    desk.edit("assets/post.ron", "knot:", "knott:");
    assert!(check(&subject(app)).to_string().contains("post.ron:1:12: error: in `sign`: unknown field `knott`"));
}

#[test]
fn explore_plays_the_games_own_states_and_outlives_a_panic() {
    let (desk, app) = game();
    let out = desk.root().join("out");
    let explored = explore(&subject(app.clone().plays_itself()), Limits::default(), Some(&out)).unwrap();
    let report = Ran { text: explored.to_string(), status: 0 };
    report.says("dead end: the game stays in the state `gate`").says("route: Leave it\n");
    report.says("error: the game panicked: the key broke\n      = route: Bend it\n");
    assert_eq!((explored.endings, explored.faults()), (1, 2));
    let mut runner = app.clone().start(Gate::default(), 0).unwrap();
    runner.replay(out.join("error-1.replay")).unwrap();
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| runner.run(10_000))).is_err());
    // A game that makes no promise to play itself has no dead end there, but a gap.
    let explored = explore(&subject(app), Limits::default(), None).unwrap();
    assert!(explored.faults() == 1 && explored.to_string().contains("cannot play the state `gate`"), "{explored}");
}
