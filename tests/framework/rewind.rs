//! Marks, barriers, charges and kept values.

use std::collections::BTreeMap;

use thornwood::prelude::*;
use thornwood::stack::RewindLimits;

use crate::support::*;

/// A story that does what is typed, and notes the hooks that ran.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Novel {
    pub line: u32,
    pub paused: bool,
    visits: BTreeMap<String, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Menu;

fn obey(cx: &mut Cx) -> Result<Next> {
    let mut next = Next::stay();
    for order in cx.input.typed() {
        match order {
            '0'..='9' => next = Next::rewind(order as usize - '0' as usize),
            '>' => next = Next::forward(1),
            '|' => cx.block_rewind(),
            'm' => next = Next::push(Menu),
            'p' => next = Next::pop(),
            'r' => next = Next::reset(Novel::default()),
            'q' => next = Next::quit(),
            's' => cx.quick_save("Chapter 1"),
            'a' => cx.autosave(""),
            'l' => cx.quick_load(),
            'o' => cx.load_previous("quick"),
            'd' => cx.delete_save("quick"),
            _ => {}
        }
    }
    Ok(next)
}

impl State for Novel {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.mark("line 0");
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.input.typed().any(|order| order == 'n') {
            self.line += 1;
            *self.visits.entry(format!("scene_{}", cx.rng.random::<u16>())).or_default() += 1;
            cx.mark(&format!("line {}", self.line));
        }
        obey(cx)
    }

    fn pause(&mut self, _: &mut Cx) -> Result<()> {
        self.paused = true;
        Ok(())
    }

    fn resume(&mut self, _: &mut Cx, _: Popped) -> Result<()> {
        self.paused = false;
        Ok(())
    }

    fn restored(&mut self, cx: &mut Cx, by: Restored) -> Result<()> {
        cx.kept.get_mut::<String>()?.push(if by == Restored::Load { 'L' } else { 'R' });
        if self.line == 13 { Err(Error::new("line 13 is gone")) } else { Ok(()) }
    }

    fn draw(&self, _: &View, canvas: &mut Canvas) {
        canvas.fill(Color::GREEN);
    }
}

impl State for Menu {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        obey(cx)
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.fill(Color::RED);
        for slot in view.slots().iter() {
            canvas.picture_in(view.thumbnail(slot), Rect::new(0.0, 0.0, 640.0, 360.0), Color::WHITE);
        }
    }

    fn is_transient(&self) -> bool {
        true
    }
}

pub fn novel_app() -> App {
    app(&[]).state::<Menu>("menu").kept("restored", String::new())
}

pub fn novel() -> Runner {
    novel_app().start(Novel::default(), 0).unwrap()
}

/// Types each word of `orders` in a tick of its own.
pub fn order(runner: &mut Runner, orders: &str) -> Result<()> {
    orders.split(' ').try_for_each(|word| runner.type_text(word))
}

pub fn line(runner: &Runner) -> u32 {
    runner.game.state::<Novel>().unwrap().line
}

fn marks(runner: &Runner) -> Marks {
    runner.game.kept().get::<Marks>().unwrap().clone()
}

#[test]
fn marks_go_back_and_forward_and_a_new_one_drops_the_future() {
    let mut runner = novel();
    order(&mut runner, "n n n n 2").unwrap();
    assert_eq!(line(&runner), 2);
    assert!(marks(&runner).back().map(|mark| mark.label()).eq(["line 2", "line 1", "line 0"]));
    assert!(marks(&runner).ahead().map(|mark| mark.label()).eq(["line 3", "line 4"]));
    for (orders, expected) in [(">", 3), ("9", 0), ("1", 0), ("> n > >", 2)] {
        order(&mut runner, orders).unwrap();
        assert_eq!(line(&runner), expected, "{orders}");
    }
    assert_eq!(*runner.game.kept().get::<String>().unwrap(), "RRRR");
}

#[test]
fn chance_is_rewound_too() {
    let mut runner = novel();
    order(&mut runner, "n n n").unwrap();
    let visits = runner.game.state::<Novel>().unwrap().visits.clone();
    order(&mut runner, "2 n n").unwrap();
    assert_eq!(runner.game.state::<Novel>().unwrap().visits, visits);
}

#[test]
fn a_barrier_holds_even_in_its_own_tick() {
    let mut runner = novel();
    order(&mut runner, "n n |1 1").unwrap();
    assert_eq!(line(&runner), 2);
    order(&mut runner, "n n 9").unwrap();
    assert_eq!(line(&runner), 3);
}

#[test]
fn a_menu_spends_charges_that_no_rewind_returns() {
    let mut runner = novel();
    runner.game.edit(|cx| cx.set_rewind_charges(Some(2))).unwrap();
    order(&mut runner, "n n n n m 1").unwrap();
    assert!(runner.game.states().eq(["novel"]));
    order(&mut runner, "1 1").unwrap();
    assert_eq!((line(&runner), marks(&runner).charges), (2, Some(0)));
}

#[test]
fn a_snapshot_restores_marks_and_kept_values() {
    let mut runner = novel();
    order(&mut runner, "n n").unwrap();
    let snapshot = runner.game.snapshot().unwrap();
    order(&mut runner, "1 n n |").unwrap();
    runner.game.restore(&snapshot).unwrap();
    assert_eq!((marks(&runner).back().len(), runner.game.kept().get::<String>().unwrap().len()), (3, 0));
}

#[test]
fn a_failed_hook_leaves_the_game_and_its_charges_as_they_were() {
    let mut runner = novel();
    order(&mut runner, &["n"; 14].join(" ")).unwrap();
    let before = runner.game.checksum().unwrap();
    assert_eq!(runner.game.go(Next::rewind(1)).unwrap_err().message(), "line 13 is gone");
    assert_eq!(runner.game.checksum().unwrap(), before);
}

#[test]
fn a_thousand_marks_cost_little_more_than_what_changed() {
    let visits = (0..200).map(|scene| (format!("chapter_{scene}"), scene)).collect();
    let mut runner = novel_app().start(Novel { visits, ..Novel::default() }, 0).unwrap();
    (0..1100).for_each(|_| order(&mut runner, "n").unwrap());
    assert_eq!(marks(&runner).back().len(), 1000);
    assert!(marks(&runner).bytes() < 400_000, "{}", marks(&runner).bytes());
    runner.game.go(Next::rewind(5000)).unwrap();
    assert_eq!(line(&runner), 101);
}

#[test]
fn marks_keep_within_their_memory() {
    let limits = RewindLimits { marks: 1000, bytes: 4000 };
    let mut runner = novel_app().rewind_limits(limits).start(Novel::default(), 0).unwrap();
    (0..100).for_each(|_| order(&mut runner, "n").unwrap());
    assert!(marks(&runner).bytes() <= 4000);
    order(&mut runner, "3").unwrap();
    assert_eq!(line(&runner), 97);
}
