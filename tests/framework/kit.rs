//! The helpers for a game's own tests.

use thornwood::prelude::*;
use thornwood::stack::expect_picture;

use crate::support::*;

#[test]
fn a_test_scripts_waits_and_queries() {
    let mut runner = stage(&[]);
    spawn(&mut runner, (Name::new("hero"), Position::default(), Movable::default(), Controller::Player));
    runner.play("0 press right\n9 release right").unwrap();
    let x = runner.get::<Position>("hero").unwrap().x;
    assert!(x > 0.0 && runner.count::<(&Position, &Movable)>() == 1);
    assert_eq!(runner.run_until(9, |game| game.ticks() == 15), Ok(5));
    assert!(runner.run_until(9, Game::is_over).unwrap_err().message().contains("within 9 ticks"));
    assert!(runner.get::<Position>("hreo").is_err());
}

#[test]
fn seats_steer_their_own_entities() {
    use thornwood::input::Input;
    let mut runner = stage(&[]);
    let walkers = [0, 1, 2]
        .map(|seat| spawn(&mut runner, (Position::default(), Movable::default(), Controller::Player, Seat(seat))));
    let holding = |action: &str| Some(Input { held: vec![action.into()], ..Input::default() });
    runner.game.tick(&Input::of_seats(vec![holding("left"), holding("right"), None])).unwrap();
    let [left, right, gone] = walkers.map(|walker| at(&runner, walker).x);
    assert!(left < 0.0 && right > 0.0 && gone == 0.0);
}

#[test]
fn a_picture_may_be_a_shade_off_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grey.png");
    let mut picture = Bitmap::new(4, 4, Color::rgba(90, 90, 90, 255));
    assert!(expect_picture(&picture, &path).is_err() && !path.exists());
    std::fs::rename(folder.path().join("grey.actual.png"), &path).unwrap();
    picture[(1, 1)].r = 93;
    expect_picture(&picture, &path).unwrap();
    picture[(2, 3)].g = 94;
    assert_eq!(expect_picture(&picture, &path).unwrap_err().message(), "1 pixels differ, the first at (2, 3)");
    assert!(folder.path().join("grey.diff.png").exists());
}
