//! Any sequence of transitions against the expected order of hooks.

use std::cell::{Cell as Counter, RefCell};

use proptest::prelude::*;
use thornwood::prelude::*;

use crate::support::*;

thread_local! {
    static HOOKS: RefCell<Vec<String>> = RefCell::default();
    static WORLDS: Counter<usize> = const { Counter::new(0) };
    static PLAN: Counter<Plan> = const { Counter::new(Plan::Stay) };
}

/// One lives in each world, and counts itself.
#[derive(Serialize, Deserialize)]
struct Witness;

impl Witness {
    fn new() -> Self {
        WORLDS.set(WORLDS.get() + 1);
        Self
    }
}

impl Clone for Witness {
    fn clone(&self) -> Self {
        Self::new()
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        WORLDS.set(WORLDS.get() - 1);
    }
}

#[derive(Clone, Copy, Debug)]
enum Plan {
    Stay,
    Push(Room),
    Change(Room),
    Reset(Room),
    Pop(Option<u8>),
    Quit,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Room {
    id: u8,
    overlay: bool,
    broken: bool,
}

fn log(hook: &str, id: u8) {
    HOOKS.with_borrow_mut(|hooks| hooks.push(format!("{hook} {id}")));
}

impl State for Room {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        log(if cx.world.is_empty() { "enter" } else { "enter a used world" }, self.id);
        cx.world.spawn((Witness::new(),));
        *cx.shared.get_mut::<u32>()? += cx.rng.random_range(1..100);
        if self.broken { Err(Error::new("broken")) } else { Ok(()) }
    }

    fn update(&mut self, _: &mut Cx) -> Result<Next> {
        log("update", self.id);
        Ok(match PLAN.get() {
            Plan::Stay => Next::stay(),
            Plan::Push(room) => Next::push(room),
            Plan::Change(room) => Next::change(room),
            Plan::Reset(room) => Next::reset(room),
            Plan::Pop(value) => value.map_or(Next::pop(), Next::pop_with),
            Plan::Quit => Next::quit(),
        })
    }

    fn late_update(&mut self, _: &mut Cx) -> Result<Next> {
        log("late", self.id);
        Ok(Next::stay())
    }

    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        log("pause", self.id);
        cx.world.spawn((Position::default(),));
        Ok(())
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        log(&format!("resume {:?}", popped.value::<u8>().ok()), self.id);
        Ok(())
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        log(if cx.world.is_empty() { "exit with no world" } else { "exit" }, self.id);
        Ok(())
    }

    fn draw(&self, _: &View, _: &mut Canvas) {
        log("draw", self.id);
    }

    fn is_overlay(&self) -> bool {
        self.overlay
    }
}

const FIRST: Room = Room { id: 0, overlay: false, broken: false };

fn start() -> Runner {
    fn system(_: &mut Cx) -> Result<()> {
        HOOKS.with_borrow_mut(|hooks| hooks.push("systems".into()));
        Ok(())
    }
    let runner =
        app(&[]).component::<Witness>("witness").shared("total", 0_u32).system("log", system).start(FIRST, 0).unwrap();
    assert_eq!(HOOKS.take().last().unwrap(), "enter 0");
    runner
}

fn plans() -> impl Strategy<Value = Plan> {
    let room = || {
        (any::<(u8, bool)>(), prop::bool::weighted(0.2)).prop_map(|((id, overlay), broken)| Room {
            id,
            overlay,
            broken,
        })
    };
    prop_oneof![
        4 => Just(Plan::Stay),
        14 => room().prop_map(Plan::Push),
        6 => room().prop_map(Plan::Change),
        2 => room().prop_map(Plan::Reset),
        7 => any::<Option<u8>>().prop_map(Plan::Pop),
        1 => Just(Plan::Quit),
    ]
}

/// Applies a plan to a plain list, and returns the hooks that should run.
fn model(stack: &mut Vec<Room>, plan: Plan) -> Vec<String> {
    let Some(top) = stack.last().map(|room| room.id) else { return Vec::new() };
    let mut hooks = vec![format!("update {top}"), "systems".into(), format!("late {top}")];
    let mut after = stack.clone();
    match plan {
        Plan::Stay => {}
        Plan::Push(_) => hooks.push(format!("pause {top}")),
        Plan::Change(_) | Plan::Pop(_) => hooks.extend(after.pop().map(|room| format!("exit {}", room.id))),
        Plan::Reset(_) | Plan::Quit => hooks.extend(after.drain(..).rev().map(|room| format!("exit {}", room.id))),
    }
    match plan {
        Plan::Push(room) | Plan::Change(room) | Plan::Reset(room) => {
            hooks.push(format!("enter {}", room.id));
            after = if room.broken { stack.clone() } else { [after, vec![room]].concat() };
        }
        Plan::Pop(value) => hooks.extend(after.last().map(|below| format!("resume {value:?} {}", below.id))),
        Plan::Stay | Plan::Quit => {}
    }
    *stack = after;
    let lowest = stack.iter().rposition(|room| !room.overlay).unwrap_or(0);
    hooks.extend(stack[lowest..].iter().map(|room| format!("draw {}", room.id)));
    hooks
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hooks_run_in_order_and_worlds_equal_depth(plans in prop::collection::vec(plans(), 0..30)) {
        let (mut runner, mut stack) = (start(), vec![FIRST]);
        for plan in plans {
            PLAN.set(plan);
            let fails = !stack.is_empty()
                && matches!(plan, Plan::Push(room) | Plan::Change(room) | Plan::Reset(room) if room.broken);
            prop_assert_eq!(runner.step().is_err(), fails);
            runner.draw(uvec2(64, 64));
            prop_assert_eq!(HOOKS.take(), model(&mut stack, plan));
            prop_assert_eq!((WORLDS.get(), runner.game.states().len()), (stack.len(), stack.len()));
            prop_assert_eq!(runner.game.is_over(), stack.is_empty());
        }
    }
}

#[test]
fn a_failed_enter_leaves_the_game_exactly_as_it_was() {
    let broken = Room { broken: true, ..FIRST };
    let mut runner = start();
    runner.game.go(Next::push(FIRST)).unwrap();
    let before = runner.game.checksum().unwrap();
    for next in [Next::push(broken), Next::change(broken), Next::reset(broken)] {
        assert_eq!(runner.game.go(next).unwrap_err().message(), "broken");
        assert_eq!(runner.game.checksum().unwrap(), before);
    }
}

#[test]
fn a_state_is_pushed_by_name_with_fields_from_data() {
    let mut runner = start();
    runner.game.go(Next::push_named("room", "(id: 9, overlay: false, broken: false)")).unwrap();
    assert_eq!(runner.game.state::<Room>().unwrap().id, 9);
    assert_eq!(runner.game.go(Next::push_named("rom", "()")).unwrap_err().likely_fix(), Some("did you mean `room`?"));
    let misspelt = runner.game.go(Next::push_named("room", "(id: 9, overlai: false, broken: false)"));
    assert_eq!(misspelt.unwrap_err().likely_fix(), Some("did you mean `overlay`?"));
    assert_eq!(runner.game.states().len(), 2);
}

#[test]
fn an_unregistered_state_is_refused_with_the_line_to_add() {
    let error = start().game.go(Next::push(Stage)).unwrap_err();
    assert_eq!(error.likely_fix(), Some(r#"add `.state::<Stage>("stage")` to the `App`"#));
}

#[test]
fn a_popped_value_of_the_wrong_type_is_an_error() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Asker;
    impl State for Asker {
        fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
            popped.value::<Facing>().map(|facing| assert_eq!(facing, Facing::Left))
        }
    }
    let mut runner = app(&[]).state::<Stage>("stage").start(Asker, 0).unwrap();
    let mut answer = |next| runner.game.go(Next::push(Stage)).and_then(|()| runner.game.go(next));
    answer(Next::pop_with(Facing::Left)).unwrap();
    assert!(
        answer(Next::pop_with(3))
            .unwrap_err()
            .message()
            .starts_with("the state `stage` popped with `3`, which is not a")
    );
    assert_eq!(answer(Next::pop()).unwrap_err().message(), "the state `stage` popped with no value");
    assert_eq!(runner.game.states().len(), 1);
}

#[test]
fn a_runaway_push_stops_at_the_limit() {
    let mut runner = stage(&[]);
    let error = (0..1000).find_map(|_| runner.game.go(Next::push(Stage)).err()).unwrap();
    assert!(error.message().contains("256 states"));
    assert_eq!(runner.game.states().len(), thornwood::stack::MAX_DEPTH);
}

#[test]
fn a_state_chooses_its_systems() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Frozen;
    impl State for Frozen {
        fn runs(&self, system: &str) -> bool {
            system != "movement"
        }
    }
    let mut runner = app(&[]).start(Frozen, 0).unwrap();
    let leaf = spawn(&mut runner, (Position::default(), Movable::with_velocity(Vec2::ONE)));
    runner.run(3).unwrap();
    assert_eq!(at(&runner, leaf), Vec2::ZERO);
}
