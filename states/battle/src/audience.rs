//! What each player sees and hears of a battle. With seats, that differs from screen to screen.

use thornwood_components::{Camera, Faction, Position};
use thornwood_core::Result;
use thornwood_core::ecs::{ReadWorld, View};

use crate::play::Hand;
use crate::playback::{Playback, keep_in_view, position_of};
use crate::{Player, Progress, Scenario, Side, Standing, Verdict};

impl Hand {
    /// The side whose knowledge a seat is shown: its own, or else the last that a person played.
    pub fn side_shown_to(&self, seat: Option<usize>, scenario: &Scenario) -> usize {
        let is_its = |side: &Side| matches!(side.player, Player::Seat(its) if Some(its.into()) == seat);
        let sides = &scenario.plan.sides;
        sides.iter().position(is_its).unwrap_or(self.viewer.min(sides.len() - 1))
    }
}

impl Verdict {
    /// What the first side's verdict means to another.
    pub(crate) fn for_side(self, scenario: &Scenario, world: ReadWorld, side: usize) -> Self {
        let is_friend = |(unit, faction): (&Standing, &Faction)| {
            !unit.gone && scenario.side_of(faction.0).is_some_and(|its| !scenario.are_foes(side, its))
        };
        match self {
            _ if !scenario.are_foes(0, side) => self,
            Self::Defeat if world.query::<(&Standing, &Faction)>().iter().any(is_friend) => Self::Victory,
            Self::Victory | Self::Defeat => Self::Defeat,
            Self::Draw => Self::Draw,
        }
    }
}

/// The camera of one screen. The state's own follows whoever's turn it is, and in fog would give their units away.
#[derive(Default)]
pub(crate) struct Lookout(Option<Camera>);

impl Lookout {
    pub fn camera(&mut self, hand: &Hand, view: &View, scenario: &Scenario) -> Result<&mut Camera> {
        let (mut camera, side) = (Camera::clone(&*view.locals.get()?), hand.side_shown_to(view.seat, scenario));
        if side == hand.viewer || view.locals.get::<Progress>()?.fogs.get(side).is_none() {
            return Ok(self.0.insert(camera));
        }
        Ok(self.0.get_or_insert_with(|| {
            let mut units = view.world.query::<(&Standing, &Faction, &Position)>();
            let own = units.iter().filter(|(_, faction, _)| scenario.side_of(faction.0) == Some(side));
            camera.look_at(own.min_by_key(|(unit, ..)| unit.id).map(|(.., at)| **at).unwrap_or_default());
            camera
        }))
    }

    /// Glides, for one tick, towards whatever this screen's side sees happen.
    pub fn follow(&mut self, hand: &Hand, view: &View, scenario: &Scenario) -> Result<()> {
        let (camera, progress) = (self.camera(hand, view, scenario)?, view.locals.get::<Progress>()?);
        let side = hand.side_shown_to(view.seat, scenario);
        let Some(fog) = progress.fogs.get(side).filter(|_| side != hand.viewer) else { return Ok(()) };
        let (grid, playback) = (&scenario.grid, view.locals.get::<Playback>()?);
        let at = playback.queue.front().and_then(|event| position_of(view.world, event.unit()?));
        camera.look_at(camera.center());
        at.filter(|&at| fog.is_visible(grid.cell_at(at))).into_iter().for_each(|at| keep_in_view(camera, at));
        Ok(())
    }
}
