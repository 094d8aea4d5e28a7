//! What a game does with a story: state, variables, external functions and jumps.

use thornwood_ink::{Error, Externals, Span, State, Step, Story, Value};

use crate::common::{compile, next_line, turn};

const SHOP: &str = "VAR gold = 5\nVAR name = \"\"\nLIST bag = (rope), lamp\n-> shop\n== shop\nWelcome. # bell\n\
    ~ gold += 1\n* Buy # cost {gold}\n  ~ bag += lamp\n+ Leave\n- Bye. -> END\n= back(who, n)\n{who} has {n}. -> END";

#[test]
fn stories_are_shareable_and_states_can_be_sent() {
    let story = compile(SHOP);
    let mut state = story.start(0);
    let first = std::thread::scope(|scope| scope.spawn(|| next_line(&story, &mut state)).join().unwrap());
    assert_eq!((first.text.as_str(), first.tags[0].as_str()), ("Welcome.", "bell"));
}

#[test]
fn nothing_after_a_line_has_happened_when_it_is_returned() {
    let story = compile(SHOP);
    let mut state = story.start(0);
    next_line(&story, &mut state);
    assert_eq!(story.variable(&state, "gold"), Ok(Value::Int(5)));
    assert_eq!(state.choices().count(), 0);
    story.set_variable(&mut state, "gold", 9).unwrap();
    assert_eq!(story.advance(&mut state, &mut ()), Ok(Step::Choices));
    let tag = &state.choices().next().unwrap().tags[0];
    assert_eq!(tag.spans().collect::<Vec<_>>(), [Span::Written("cost "), Span::Value("10")]);
}

#[test]
fn a_state_reads_back_from_any_format_to_the_same_bytes() {
    type Trip = fn(&State) -> State;
    let trips: [Trip; 4] = [
        |state| ron::from_str(&ron::to_string(state).unwrap()).unwrap(),
        |state| serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap(),
        |state| rmp_serde::from_slice(&rmp_serde::to_vec_named(state).unwrap()).unwrap(),
        |state| rmp_serde::from_slice(&rmp_serde::to_vec(state).unwrap()).unwrap(),
    ];
    let story = compile(SHOP);
    let mut state = story.start(u64::MAX);
    turn(&story, &mut state);
    for trip in trips {
        let mut copy = trip(&state);
        assert_eq!(ron::to_string(&copy), ron::to_string(&state));
        assert!(copy.choices().eq(state.choices()));
        assert_eq!(story.variable(&copy, "gold"), Ok(Value::Int(6)));
        assert_eq!(story.advance(&mut copy, &mut ()), Ok(Step::Choices));
        assert_eq!(ron::to_string(&copy), ron::to_string(&state));
        story.choose(&mut copy, 0).unwrap();
        assert_eq!(turn(&story, &mut copy), ["Buy", "Bye."]);
    }
}

#[test]
fn lists_pass_to_and_from_the_game() {
    let story = compile(SHOP);
    let mut state = story.start(0);
    let list = |items: &[&str], origins: &[&str]| Value::List {
        items: items.iter().map(|it| it.to_string()).collect(),
        origins: origins.iter().map(|it| it.to_string()).collect(),
    };
    story.set_variable(&mut state, "bag", list(&["lamp"], &[])).unwrap();
    assert_eq!(story.variable(&state, "bag"), Ok(list(&["bag.lamp"], &[])));
    story.set_variable(&mut state, "bag", list(&[], &[])).unwrap();
    assert_eq!(story.variable(&state, "bag"), Ok(list(&[], &["bag"])));
    assert!(story.set_variable(&mut state, "bag", list(&["sword"], &[])).is_err());
}

#[test]
fn a_jump_drops_the_choices_and_counts_its_visit() {
    let story = compile(SHOP);
    let mut state = story.start(0);
    turn(&story, &mut state);
    story.jump(&mut state, "shop.back", &["Ann".into(), 2.into()]).unwrap();
    assert_eq!(turn(&story, &mut state), ["Ann has 2."]);
    assert_eq!((story.visits(&state, "shop"), story.visits(&state, "shop.back")), (Ok(2), Ok(1)));
    assert_eq!(story.knots().collect::<Vec<_>>(), ["shop", "shop.back"]);
}

#[test]
fn wrong_calls_are_refused_and_change_nothing() {
    let story = compile(SHOP);
    let mut state = story.start(0);
    turn(&story, &mut state);
    assert_eq!(story.choose(&mut state, 2), Err(Error::NoSuchChoice { index: 2, count: 2 }));
    assert!(story.jump(&mut state, "shpo", &[]).unwrap_err().to_string().contains("did you mean `shop`?"));
    assert!(matches!(story.jump(&mut state, "shop.back", &[]), Err(Error::Arguments { takes: 2, .. })));
    assert!(story.set_variable(&mut state, "Gold", 1).unwrap_err().to_string().contains("did you mean `gold`?"));
    assert_eq!(state.choices().count(), 2);
}

struct Stage<'a>(&'a mut Vec<Value>);

impl Externals for Stage<'_> {
    fn provides(&self, name: &str) -> bool {
        name != "absent"
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Value>, String> {
        match name {
            "play" => self.0.extend_from_slice(arguments),
            "level" => return Ok(Some(3.into())),
            _ => return Err("no such sound".into()),
        }
        Ok(None)
    }

    fn is_pure(&self, name: &str) -> bool {
        name == "level"
    }
}

#[test]
fn external_functions_borrow_the_game_and_run_once_in_their_turn() {
    let story: Story = compile(
        "EXTERNAL play(a, b)\nEXTERNAL level()\nEXTERNAL absent()\nEXTERNAL broken()\nOne.\n~ play(\"bell\", 2)\nTwo\n\
         {level() > 2: <>, {absent()}.}\n~ broken()\n== function absent\n~ return \"fallback\"",
    );
    let (mut state, mut played) = (story.start(0), Vec::new());
    let mut next = |played: &mut Vec<Value>| match story.advance(&mut state, &mut Stage(played)) {
        Ok(Step::Line(line)) => line.text.to_string(),
        other => other.unwrap_err().to_string(),
    };
    assert_eq!((next(&mut played), played.len()), ("One.".into(), 0));
    assert_eq!(next(&mut played), "Two, fallback.");
    assert_eq!(next(&mut played), "test.ink:9:3: error: `broken`: no such sound");
    assert_eq!(played, ["bell".into(), 2.into()]);
}
