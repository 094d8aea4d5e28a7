//! Checks what loading a battle lets pass: the states that it pushes, its map's units, and places that no one can reach.

use thornwood_core::assets::Handle;
use thornwood_core::data::{from_ron, place_in};
use thornwood_core::{Error, Name, Place};
use thornwood_stack::playtest::{Checker, Severity};
use thornwood_stack::{Next, StatesExt};

use crate::{Aim, Deed, Field, Goal, Plan, Scenario};

pub(crate) fn check_battle(checker: &mut Checker, plan: Handle<Scenario>) {
    let files = checker.assets().files().clone();
    let Some(file) = checker.ok(files.locate(&plan.name())) else { return };
    if !checker.survey.battles.insert(Name::new(&file)) {
        return;
    }
    let text = files.text(&file).unwrap_or_default();
    let place = |list: &str, index: usize, field: &str, item: usize| {
        place_in(&file, &text, &[list, &index.to_string(), field, &item.to_string()], "")
    };
    // What a plan leads to is checked even if it has faults of its own.
    let events = from_ron::<Plan>(&text, &Place::default()).map(|plan| plan.events).unwrap_or_default();
    for (index, event) in events.iter().enumerate() {
        for (step, deed) in event.then.iter().enumerate() {
            // Loading the plan reports a state that is unknown or has the wrong fields.
            if let Deed::Push(state, fields) = deed
                && checker.assets().registry().check_state(state, fields).is_ok()
            {
                checker.follow(Next::push_named(state, fields), Some(place("events", index, "then", step)));
            }
        }
    }
    let Some(scenario) = checker.ok(checker.assets().get(plan)) else { return };
    let entered = checker.try_rules(|cx| Field::enter(cx, plan));
    checker.ok(entered);
    for (aim, reason) in scenario.lost_causes() {
        let (what, place) = match aim {
            // An ally that only stands by has this goal by default.
            Aim::Goal(side @ 1.., _) if scenario.plan.sides[side].goals == [Goal::Rout] => continue,
            Aim::Goal(side, number) => ("this goal cannot be met", place("sides", side, "goals", number)),
            Aim::Event(number) => ("this cannot happen", place("events", number, "when", 0)),
        };
        let fault =
            Error::new(format!("{what}: {reason}")).help("change the map or the plan so that it can, or delete it");
        checker.report(Severity::Warning, fault.at(place));
    }
}

/// Checks a plan that only the game's code names. Of RON files, only a plan has both these fields.
pub(crate) fn check_file(checker: &mut Checker, file: &str) -> bool {
    let text = || checker.assets().files().text(file).ok();
    let is_plan =
        file.to_lowercase().ends_with(".ron") && text().is_some_and(|it| it.contains("sides:") && it.contains("map:"));
    if is_plan {
        check_battle(checker, file.into());
    }
    is_plan
}
