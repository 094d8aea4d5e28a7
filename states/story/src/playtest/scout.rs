//! Plays a story for `explore`.

use thornwood_components::Lookup;
use thornwood_components::ui::TextField;
use thornwood_core::Result;
use thornwood_core::ecs::{View, checksum};
use thornwood_core::input::Intent;
use thornwood_ink::{Line, Point};
use thornwood_stack::playtest::{Fit, Scout, Way};

use crate::play::{Play, Waiting};
use crate::prompts::key;
use crate::script::{Script, place_in};

/// What the bot types when it is asked for a name and none is filled in.
const NAME: &str = "Robin";

pub(crate) fn scout(view: &View, scout: &mut Scout) -> Result<()> {
    let play = view.locals.get::<Option<Play>>()?;
    let Some(play) = play.as_ref() else { return Ok(()) };
    let script = view.assets.get(play.script)?;
    if play.version != script.version {
        scout.sighting.fit = fit(play, &script);
        return Ok(());
    }
    match &play.waiting {
        // Only the bot that means to let the time run out gets as far as a tick.
        Waiting::Choice if play.timer.is_some_and(|timer| timer.left < timer.whole) => {}
        Waiting::Choice => choose(play, &script, scout)?,
        Waiting::Name(_) => {
            if view.world.named::<TextField>(key::NAME).is_ok_and(|field| field.value.trim().is_empty()) {
                scout.controls.intend(Intent::set(key::NAME, NAME));
            }
            scout.controls.intend(Intent::activate(key::NAME_DONE));
        }
        waiting => {
            let line = play.shown.last().filter(|_| *waiting == Waiting::Line);
            line.into_iter().flat_map(|said| said.line.ids()).for_each(|id| scout.saw(play.script.name(), id));
            scout.controls.intend(Intent::activate(key::ADVANCE));
        }
    }
    Ok(())
}

fn choose(play: &Play, script: &Script, scout: &mut Scout) -> Result<()> {
    let offered: Vec<usize> = play.offers().map(|(index, _)| index).collect();
    let way = |(index, choice): (usize, &Line)| {
        let label = if offered.contains(&index) { choice.text.to_string() } else { "(the time runs out)".into() };
        Way { key: format!("{} {}", play.script.name(), choice.id.as_deref().unwrap_or(&choice.text)), label }
    };
    match scout.choose(play.ink.choices().enumerate().map(way).collect()) {
        Some(index) if offered.contains(&index) => scout.controls.intend(Intent::activate(key::choice(index).as_str())),
        Some(_) => {}
        None => {
            play.ink.choices().flat_map(Line::ids).for_each(|id| scout.saw(play.script.name(), id));
            for name in script.story.variables() {
                scout.sighting.circumstances.push(checksum(&(name, script.story.variable(&play.ink, name)?))?);
            }
        }
    }
    Ok(())
}

/// Where a story that was saved under another version of its script would go on, if not from the same line.
fn fit(play: &Play, script: &Script) -> Option<Fit> {
    let resumed = script.story.resume(&mut play.ink.clone());
    let place = resumed.position.map_or("the end".into(), |at| place_in(play.script.name(), &at).to_string());
    match resumed.point {
        Point::Same => None,
        Point::Moved => Some(Fit::Moved(format!("its line is now in `{}`, at {place}", resumed.knot))),
        Point::Earlier => Some(Fit::Moved(format!("its line is gone, so it goes on from {place}"))),
        Point::Start => Some(Fit::Broken("nothing that led to its line is left, so the story starts again".into())),
    }
}
