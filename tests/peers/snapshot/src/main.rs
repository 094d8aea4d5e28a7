//! Snapshots against bevy_ggrs, and what else is built on them.

mod figures;
mod peer;

use harness::{compare, wanted};
use serde::{Deserialize, Serialize};
use thornwood::prelude::*;

const SIZES: [usize; 3] = [1_000, 10_000, 100_000];

/// The four small components, which both sides use.
#[derive(bevy::prelude::Component, Clone, Copy, Serialize, Deserialize)]
struct Place(f32, f32);
#[derive(bevy::prelude::Component, Clone, Copy, Serialize, Deserialize)]
struct Speed(f32, f32);
#[derive(bevy::prelude::Component, Clone, Copy, Serialize, Deserialize)]
struct Life(u32);
#[derive(bevy::prelude::Component, Clone, Copy, Serialize, Deserialize)]
struct Team(u32);

fn unit(index: usize) -> (Place, Speed, Life, Team) {
    (Place(index as f32, 0.0), Speed(1.0, 0.5), Life(index as u32), Team(index as u32 % 4))
}

#[derive(Clone, Serialize, Deserialize)]
struct Stage;

impl State for Stage {}

fn ours(count: usize) -> Game {
    let app = App::new("Snapshots").files(Files::default()).component::<Place>("place").component::<Speed>("speed");
    let mut game = app.component::<Life>("life").component::<Team>("team").start(Stage, 0).unwrap().game;
    edit(&mut game, |world| (0..count).for_each(|index| _ = world.spawn(unit(index))));
    game
}

fn edit<T>(game: &mut Game, change: impl FnOnce(&mut World) -> T) -> T {
    game.edit(|cx| Ok(change(cx.world))).unwrap()
}

/// Despawns every hundredth entity, and spawns as many.
fn churn(world: &mut World) {
    let doomed: Vec<Entity> = world.query_mut::<Entity>().with::<&Life>().into_iter().step_by(100).collect();
    doomed.iter().for_each(|&entity| world.despawn(entity).unwrap());
    (0..doomed.len()).for_each(|index| _ = world.spawn(unit(index)));
}

fn total_life(world: &mut World) -> u64 {
    world.query_mut::<&Life>().into_iter().map(|life| u64::from(life.0)).sum()
}

fn main() {
    for (row, churns) in [("snapshot", false), ("snapshot-churn", true)].into_iter().filter(|(row, _)| wanted(row)) {
        for count in SIZES {
            let (mut game, mut peer) = (ours(count), peer::Peer::new(count));
            let mut snapshot = game.snapshot().unwrap();
            compare(
                &format!("{row}/{count}"),
                || {
                    game.snapshot_into(&mut snapshot).unwrap();
                    if churns {
                        edit(&mut game, churn);
                    }
                    game.restore(&snapshot).unwrap();
                },
                || {
                    peer.save();
                    if churns {
                        peer.churn();
                    }
                    peer.restore();
                },
            );
            // Both must really undo a change.
            let expected = (0..count as u64).sum::<u64>();
            edit(&mut game, churn);
            peer.churn();
            assert!(edit(&mut game, total_life) != expected && peer.total_life() != expected);
            game.restore(&snapshot).unwrap();
            peer.restore();
            assert_eq!((edit(&mut game, total_life), peer.total_life()), (expected, expected));
        }
    }
    if wanted("snapshot") {
        figures::print();
    }
}
