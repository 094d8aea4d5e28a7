//! The forest's own components, each beside its system.

use thornwood::prelude::*;

/// Hurts whoever steps on its trigger.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trap {
    damage: u32,
}

/// Shields and heals whoever stands in its trigger.
#[derive(Clone, Serialize, Deserialize)]
pub struct Haven;

/// Hands whoever steps on its trigger to the AI.
#[derive(Clone, Serialize, Deserialize)]
pub struct Spore {
    seconds: f32,
}

/// Under a spore's spell.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confused {
    until: u64,
    was: Controller,
    stars: Entity,
}

/// Shows the string of this name to whoever stands in its trigger.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sign(pub String);

/// Plays this knot of the story, over the map, to whoever steps on its trigger.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scene(pub Name);

/// Where its trigger leads.
#[derive(Clone, Serialize, Deserialize)]
pub enum Exit {
    /// A name and not a handle, which would keep the other map and its pictures loaded.
    To(Name),
    /// Back to the story.
    Onward,
}

/// This tick's visits to the triggers that have a `T`.
pub fn visits<T: Clone + Send + Sync + 'static>(cx: &Cx) -> Vec<(T, TriggerEvent)> {
    let visit = |event: &TriggerEvent| Some(((*cx.world.get::<&T>(event.trigger).ok()?).clone(), *event));
    cx.events.read::<TriggerEvent>().iter().filter_map(visit).collect()
}

/// The visits that began in this tick.
pub fn arrivals<T: Clone + Send + Sync + 'static>(cx: &Cx) -> impl Iterator<Item = (T, TriggerEvent)> + use<T> {
    visits(cx).into_iter().filter(|(_, visit)| visit.phase == Phase::Enter)
}

pub fn traps(cx: &mut Cx) -> Result<()> {
    for (trap, visit) in arrivals::<Trap>(cx) {
        cx.world.get::<&mut Animate>(visit.trigger)?.restart("snap");
        cx.play_sound("sounds/snap.ogg");
        hurt(cx, visit.visitor, trap.damage, Some(visit.trigger));
    }
    Ok(())
}

pub fn havens(cx: &mut Cx) -> Result<()> {
    for (Haven, visit) in visits(cx) {
        if let Ok(mut health) = cx.world.get::<&mut Health>(visit.visitor) {
            health.shielded = !matches!(visit.phase, Phase::Exit(_));
            health.heal(cx.tick.is_multiple_of(20).into());
        }
        if visit.phase == Phase::Enter {
            cx.play_sound("sounds/heal.ogg");
        }
    }
    Ok(())
}

pub fn spores(cx: &mut Cx) -> Result<()> {
    for (spore, TriggerEvent { trigger, visitor, .. }) in arrivals::<Spore>(cx) {
        cx.world.get::<&mut Animate>(trigger)?.restart("burst");
        cx.play_sound("sounds/spores.ogg");
        let was = std::mem::replace(&mut *cx.world.get::<&mut Controller>(visitor)?, Controller::Ai);
        let stars = cx.spawn_child(visitor, "dizzy", vec2(0.0, -20.0))?;
        cx.world.insert_one(visitor, Confused { until: cx.tick + u64::from(ticks(spore.seconds)), was, stars })?;
    }
    for (entity, confused, controller) in cx.world.query_mut::<(Entity, &Confused, &mut Controller)>() {
        if cx.tick >= confused.until {
            *controller = confused.was;
            cx.later.despawn(confused.stars);
            cx.later.remove::<Confused>(entity);
        }
    }
    Ok(())
}

/// A spark for every blow, and a puff of smoke for the last.
pub fn sparks(cx: &mut Cx) -> Result<()> {
    let blows = cx.events.read::<Hurt>().iter().map(|hurt| ("hit", hurt.entity));
    for (effect, entity) in blows.chain(cx.events.read::<Died>().iter().map(|died| ("poof", died.entity))) {
        cx.later.spawn_at(effect, **cx.world.get::<&Position>(entity)? - vec2(0.0, 6.0));
    }
    Ok(())
}
