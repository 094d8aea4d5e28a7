//! How long the AI's turn takes in the real state, with its animations skipped. There is no peer.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../../states/battle/tests/arena.rs"]
mod arena;

use std::time::Duration;

use thornwood_battle::{Battle, Field, Progress};

fn main() {
    if harness::wanted("battle-ai") {
        turns(50, 64, false);
        turns(50, 64, true);
        turns(500, 202, false);
    }
}

/// Plays up to 24 rounds, from the approach through the clash, and prints the slowest turn and the slowest tick.
fn turns(units: usize, size: usize, fog: bool) {
    let mirror = arena::Mirror { size: (size, size), units, kinds: 5, behaviours: ["Attack"; 2] };
    let app = mirror.arena(1, false, &format!("fog: {fog}")).app();
    // Every run is the same, so each tick counts at its best of three.
    let mut ticks: Vec<((u32, usize), Duration)> = Vec::new();
    for _ in 0..3 {
        let mut runner = app.clone().start(Battle::new("plan.ron"), 1).unwrap();
        for tick in 0.. {
            let Ok(view) = runner.game.view() else { break };
            let turn = view.locals.get::<Progress>().unwrap().turn();
            if turn.0 > 24 {
                break;
            }
            let spent = harness::once(|| runner.tap("cancel").unwrap());
            match ticks.get_mut(tick) {
                Some((_, best)) => *best = spent.min(*best),
                None => ticks.push((turn, spent)),
            }
        }
    }
    let whole = ticks.chunk_by(|a, b| a.0 == b.0).map(|turn| turn.iter().map(|tick| tick.1).sum::<Duration>()).max();
    let (mut field, mut thinking) = (mirror.arena(1, false, &format!("fog: {fog}")).field(1).unwrap(), Duration::ZERO);
    while field.verdict().is_none() && field.round() <= 24 {
        thinking = thinking.max(think_through_turn(&mut field));
    }
    let case = format!("battle-ai/{units} a side, {size}x{size}{}", if fog { ", fog" } else { "" });
    let (whole, tick) = (whole.unwrap_or_default(), ticks.iter().map(|tick| tick.1).max().unwrap_or_default());
    harness::figure(&case, format!("thinking {thinking:.1?}, whole turn {whole:.1?}, one tick {tick:.1?}"));
}

fn think_through_turn(field: &mut Field) -> Duration {
    let (turn, mut spent) = (field.progress().turn(), Duration::ZERO);
    while field.verdict().is_none() && field.progress().turn() == turn {
        let mut command = None;
        spent += harness::once(|| command = field.automatic());
        field.command(command.unwrap()).unwrap();
    }
    spent
}
