//! Battles between two players, each with a screen of their own.

use thornwood_battle::*;
use thornwood_components::grid::Cell;
use thornwood_core::audio::Effect;
use thornwood_core::glam::uvec2;
use thornwood_core::input::Input;
use thornwood_stack::Runner;

use crate::arena::{Arena, BOOK};
use crate::rules::units;
use crate::state::{field, start_seated};

const X: UnitId = UnitId(0);
const Y: UnitId = UnitId(1);

/// A battle on one row of cells, as seen from a seat.
fn duel(cells: usize, list: &str, fog: bool, seat: Option<usize>) -> Runner {
    let sides = r#"sides: [(faction: "a", player: Seat(0)), (faction: "b", player: Seat(1))]"#;
    let arena = Arena::new(&".".repeat(cells), false, &format!("{sides}, fog: {fog}, units: [{}]", units(list)));
    let moments = ["walk", "victory", "defeat"];
    let table = moments.map(|moment| format!(r#""{moment}": "{moment}.ogg""#)).join(", ");
    let arena = moments.iter().fold(arena, |arena, moment| arena.with_sound(&format!("{moment}.ogg")));
    let book = BOOK.replace("advantages:", &format!("sounds: {{{table}}}, advantages:"));
    start_seated(arena.with("book.ron", &book), &["(plan: \"plan.ron\")"], seat)
}

/// Sends a command from a seat, waits while it is shown, and returns what was heard.
fn send(runner: &mut Runner, seat: usize, command: Command) -> Vec<&'static str> {
    let mut seats = vec![Some(Input::default()); 2];
    let idle = Input::of_seats(seats.clone());
    seats[seat].iter_mut().for_each(|input| input.intend(Battle::intent(command)));
    let mut heard = Vec::new();
    for input in [&Input::of_seats(seats)].into_iter().chain([&idle; 400]) {
        runner.game.tick(input).unwrap();
        heard.extend(runner.game.cues().read::<Effect>().iter().map(|effect| effect.audio.name().as_str()));
    }
    heard
}

#[test]
fn only_the_seat_whose_turn_it_is_gives_orders() {
    let mut runner = duel(4, "fencer a x 0 0, dummy b y 3 0", false, Some(0));
    let end_turn = |seat: usize| {
        send(&mut runner, seat, Command::EndTurn);
        field(&runner).progress().turn()
    };
    assert_eq!([1, 0, 0, 1].map(end_turn), [(1, 0), (1, 1), (1, 1), (2, 0)]);
}

#[test]
fn the_winner_hears_victory_and_the_loser_defeat() {
    let heard = [Some(0), Some(1), None].map(|seat| {
        let mut runner = duel(2, "dummy a x 0 0, pupil b y 1 0", false, seat);
        send(&mut runner, 0, Command::EndTurn);
        send(&mut runner, 1, Command::Act(Y, Action::Attack(X, None)))
    });
    assert_eq!(heard, [["defeat.ogg"], ["victory.ogg"], ["defeat.ogg"]]);
}

#[test]
fn a_move_in_the_fog_is_not_heard_and_does_not_draw_the_other_players_camera() {
    let watch = |seat: usize, x: i32| {
        let mut runner = duel(80, &format!("fencer a x {x} 0, dummy b y 79 0"), true, Some(seat));
        let heard = send(&mut runner, 0, Command::Move(X, Cell::new(x + 2, 0)));
        runner.draw_complete(uvec2(320, 180));
        (heard, runner.painter.quad_count())
    };
    let (far, near) = (watch(1, 30), watch(1, 70));
    assert_eq!(far, near);
    assert!(far.0.is_empty());
    assert_eq!(watch(0, 30).0, ["walk.ogg"]);
}
