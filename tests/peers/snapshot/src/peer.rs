//! bevy_ggrs, driven as its own benchmarks drive it: the save and load schedules alone, with no session or checksum.

use bevy::prelude::*;
use bevy_ggrs::prelude::*;
use bevy_ggrs::{LoadWorld, SaveWorld, SnapshotPlugin};

use crate::{Life, Place, Speed, Team, unit};

pub struct Peer {
    app: App,
    units: QueryState<(Entity, &'static Life)>,
}

impl Peer {
    pub fn new(count: usize) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, SnapshotPlugin));
        app.rollback_component_with_copy::<Place>().rollback_component_with_copy::<Speed>();
        app.rollback_component_with_copy::<Life>().rollback_component_with_copy::<Team>();
        app.update();
        let mut peer = Self { units: app.world_mut().query(), app };
        peer.spawn(count);
        peer
    }

    fn spawn(&mut self, count: usize) {
        let world = self.app.world_mut();
        (0..count).for_each(|index| _ = world.spawn((unit(index), Rollback)));
        world.flush();
    }

    pub fn save(&mut self) {
        self.app.world_mut().run_schedule(SaveWorld);
    }

    pub fn restore(&mut self) {
        self.app.world_mut().run_schedule(LoadWorld);
    }

    pub fn churn(&mut self) {
        let doomed: Vec<Entity> = self.units.iter(self.app.world()).step_by(100).map(|(entity, _)| entity).collect();
        doomed.iter().for_each(|&entity| _ = self.app.world_mut().despawn(entity));
        self.spawn(doomed.len());
    }

    pub fn total_life(&mut self) -> u64 {
        self.units.iter(self.app.world()).map(|(_, life)| u64::from(life.0)).sum()
    }
}
