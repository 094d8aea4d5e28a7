//! A whole tick of movement and animation, against loops written by hand for just that.

use thornwood::prelude::*;

use crate::{Stage, scatter};

const CLIPS: [(&str, [i32; 4]); 2] = [("idle", [200, 150, 200, 150]), ("walk", [100, 80, 100, 120])];

/// `before` is for drawing between ticks, which ours gives too.
struct Place {
    now: Vec2,
    before: Vec2,
}

struct Velocity(Vec2);

struct Playing {
    clip: u16,
    step: u16,
    /// In thirds of a millisecond.
    wait: i32,
}

struct Frame(u16);

fn by_hand(world: &mut World, clips: &[Vec<(u16, i32)>]) {
    world.query_mut::<(&mut Place, &Velocity)>().into_iter().for_each(|(place, velocity)| {
        place.before = place.now;
        place.now += velocity.0 * TICK_SECONDS;
    });
    world.query_mut::<(&mut Playing, &mut Frame)>().into_iter().for_each(|(playing, frame)| {
        playing.wait -= 50;
        if playing.wait <= 0 {
            let clip = &clips[usize::from(playing.clip)];
            playing.step = if usize::from(playing.step) + 1 == clip.len() { 0 } else { playing.step + 1 };
            let (shown, duration) = clip[usize::from(playing.step)];
            frame.0 = shown;
            playing.wait += duration;
        }
    });
}

pub fn compare(count: usize) {
    let written = CLIPS.map(|(name, ms)| format!(r#""{name}": (frames: [0, 1, 2, 3], ms: {ms:?})"#)).join(",");
    let sheet = format!("(frame: (16, 16), clips: {{{written}}})");
    let files = Files::in_memory([
        ("unit.png", Bitmap::new(64, 16, Color::TRANSPARENT).to_png().unwrap()),
        ("unit.sheet.ron", sheet.into()),
    ]);
    let mut ours = App::new("Systems").files(files).start(Stage, 0).unwrap();
    let clips = CLIPS.map(|(_, ms)| (0..).zip(ms.map(|ms| ms * 3)).collect::<Vec<_>>());
    let mut peer = World::new();

    // Each entity starts its clip on a tick of its own, as in a game, so frames do not all change at once.
    let crowd = scatter(count, Rect::new(0.0, 0.0, 4000.0, 4000.0));
    let clip_of = |velocity: Vec2| usize::from(velocity.x > 0.0);
    for &(at, velocity) in &crowd {
        peer.spawn((
            Place { now: at, before: at },
            Velocity(velocity),
            Playing { clip: 0, step: 3, wait: 50 },
            Frame(0),
        ));
    }
    let unit = |&(at, velocity): &(Vec2, Vec2)| {
        (Position::from(at), Movable::with_velocity(velocity), Render::new("unit.png"), Animate::default())
    };
    ours.game.edit(|cx| Ok(cx.world.spawn_batch(crowd.iter().map(unit)).count())).unwrap();
    for tick in 0..100 {
        let starts = |index: usize| crowd[index].0.x as usize % 60 == tick;
        for (index, playing) in
            peer.query_mut::<&mut Playing>().into_iter().enumerate().filter(|(index, _)| starts(*index))
        {
            *playing = Playing { clip: clip_of(crowd[index].1) as u16, step: 3, wait: 50 };
        }
        let restart = |cx: &mut Cx| {
            let animates =
                cx.world.query_mut::<&mut Animate>().into_iter().enumerate().filter(|(index, _)| starts(*index));
            animates.for_each(|(index, animate)| animate.restart(CLIPS[clip_of(crowd[index].1)].0));
            Ok(())
        };
        ours.game.edit(restart).unwrap();
        ours.step().unwrap();
        by_hand(&mut peer, &clips);
    }
    let mut our_units = ours.game.view().unwrap().world.query::<(&Position, &Render)>();
    let our_results = our_units.iter().map(|(position, render)| (**position, position.start(), render.frame));
    let peer_results =
        peer.query_mut::<(&Place, &Frame)>().into_iter().map(|(place, frame)| (place.now, place.before, frame.0));
    assert!(our_results.eq(peer_results), "the two sides disagree");
    drop(our_units);

    harness::compare(&format!("systems/{count}"), || ours.step().unwrap(), || by_hand(&mut peer, &clips));
}
