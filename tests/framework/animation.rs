use thornwood::prelude::*;

use crate::support::*;

fn playing(animate: Animate) -> (Runner, Entity) {
    let mut runner = stage(&[]);
    let entity = spawn(&mut runner, (Position::default(), Render::new("strip.png"), animate));
    (runner, entity)
}

fn frames(clip: &str, ticks: usize) -> String {
    let (mut runner, entity) = playing(Animate::new(clip));
    let frame = |_| {
        runner.step().unwrap();
        get::<Render>(&runner, entity).frame.to_string()
    };
    (0..ticks).map(frame).collect()
}

#[test]
fn clips_loop_end_and_bounce_with_a_time_for_each_frame() {
    assert_eq!(frames("idle", 13), "0001110001110");
    assert_eq!(frames("once", 15), "111222222333333");
    assert_eq!(frames("bounce", 22), "0001112223332221110001");
}

#[test]
fn frame_events_and_the_end_are_sent_once() {
    let (mut runner, entity) = playing(Animate::new("once"));
    let seen: Vec<Seen> = (0..30).map(|_| step(&mut runner)).collect();
    let ticks_with = |has: fn(&Seen) -> bool| (0..30).filter(|&tick| has(&seen[tick])).collect::<Vec<_>>();
    assert_eq!(
        (ticks_with(|seen| !seen.frames.is_empty()), ticks_with(|seen| !seen.ends.is_empty())),
        (vec![3], vec![12])
    );
    assert_eq!(seen[3].frames, [FrameEvent { entity, name: "hit".into() }]);
}

#[test]
fn frames_shorter_than_a_tick_lose_no_event_and_no_time() {
    let (mut runner, _) = playing(Animate::new("blur"));
    // Seven seconds hold 250 laps of 28 ms, and the next begins on the last tick.
    assert_eq!((0..=420).map(|_| step(&mut runner).frames.len()).sum::<usize>(), 251);
}

#[test]
fn an_effect_despawns_when_its_clip_ends() {
    let mut animate = Animate::new("once");
    animate.despawn = true;
    let (mut runner, spark) = playing(animate);
    runner.run(12).unwrap();
    assert!(is_alive(&runner, spark));
    runner.step().unwrap();
    assert!(!is_alive(&runner, spark));
}

#[test]
fn in_a_large_crowd_each_event_names_its_own_entity() {
    let mut runner = stage(&[]);
    let unit = |index: usize| (Render::new("strip.png"), Animate::new(if index % 700 == 5 { "once" } else { "idle" }));
    let crowd: Vec<Entity> = edit(&mut runner, |cx| cx.world.spawn_batch((0..3000).map(unit)).collect());
    let ended: Vec<Entity> = (0..13).flat_map(|_| step(&mut runner).ends).map(|end| end.entity).collect();
    assert_eq!(ended, [5, 705, 1405, 2105, 2805].map(|index| crowd[index]));
}

#[test]
fn an_unknown_clip_is_one_error_with_a_suggestion() {
    let (mut runner, _) = playing(Animate::new("bonce"));
    assert_eq!(
        runner.step().unwrap_err().to_string(),
        "strip.png: unknown clip `bonce`\n  help: did you mean `bounce`?"
    );
    runner.run(5).unwrap();
}

#[test]
fn poses_follow_the_walk_and_fall_back_to_the_plain_clip() {
    let (mut runner, hero) = playing(Animate::default());
    edit(&mut runner, |cx| cx.world.insert(hero, (Poses::default(), Movable::default(), Controller::Player))).unwrap();
    for (action, clip, facing) in
        [("left", "walk_left", Facing::Left), ("up", "walk", Facing::Up), ("pause", "idle", Facing::Up)]
    {
        runner.hold(action, 2).unwrap();
        assert_eq!((get::<Animate>(&runner, hero).clip().as_str(), get::<Poses>(&runner, hero).facing), (clip, facing));
    }
}

#[test]
fn a_bad_sheet_names_its_line() {
    let sheet = "(\n    frame: (4, 8),\n    clips: {\n        \"idle\": (frames: [0, 2], ms: 50),\n    },\n)";
    let mut runner = stage(&[("red.sheet.ron", sheet), ("tree.ron", r#"{"render": (image: "red.png")}"#)]);
    let error = edit(&mut runner, |cx| cx.spawn("tree")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "red.sheet.ron:4:9: the clip `idle` shows frame 2, but the sheet's frames are 0 to 1"
    );
}
