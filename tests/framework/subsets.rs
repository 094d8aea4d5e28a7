//! Any subset of the five components works on any entity, through every system.

use proptest::prelude::*;
use thornwood::hecs::EntityBuilder;
use thornwood::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn each_component_does_its_own_job_whatever_is_beside_it(x in 100.0..1100_f32, y in 100.0..600_f32, ticks in 4..7_u32) {
        for subset in 0..128 {
            let [render, animate, movable, trigger, interest, position, extras] =
                std::array::from_fn(|bit| subset >> bit & 1 == 1);
            let mut builder = EntityBuilder::new();
            render.then(|| builder.add(Render::new("strip.png")));
            animate.then(|| builder.add(Animate::new("idle")));
            movable.then(|| builder.add(Movable::with_velocity(vec2(60.0, 0.0))));
            trigger.then(|| builder.add(Trigger { size: Size::Cells(3.0, 3.0), ..Trigger::default() }));
            interest.then(|| builder.add(InterestRect::default()));
            position.then(|| builder.add(Position::new(x, y)));
            extras.then(|| {
                builder.add_bundle((Attack::new(1), Controller::Ai, Solid::default(), Health::new(1), faction("wood")))
            });

            let mut runner = stage(&[]);
            let subject = spawn(&mut runner, builder.build());
            let victim = spawn(&mut runner, (Position::new(x, y + 10.0), Health::new(5)));
            let seen: Vec<Seen> = (0..ticks).map(|_| step(&mut runner)).collect();
            runner.draw_complete(uvec2(1280, 720));

            prop_assert_eq!(runner.painter.quad_count(), usize::from(render && position));
            if render {
                prop_assert_eq!(get::<Render>(&runner, subject).frame, u16::from(animate));
            }
            if position {
                let travel = f32::from(movable) * ticks as f32;
                prop_assert!((at(&runner, subject).x - x - travel).abs() < 0.01);
            }
            let entered =
                seen.iter().flat_map(|seen| &seen.triggers).filter(|event| event.phase == Phase::Enter).count();
            prop_assert_eq!(entered, usize::from(trigger && position));
            prop_assert_eq!(
                seen.iter().map(|seen| seen.interests.len()).sum::<usize>(),
                usize::from(interest && position)
            );
            prop_assert_eq!(get::<Health>(&runner, victim).lost, u32::from(interest && position && extras));
        }
    }
}
