//! Adds a skill and a rule to battles. The forecast shows both, and the AI uses both, with no further code.

use thornwood::battle::{Ability, Blow, Field, Rules, Targets, UnitId, rules};
use thornwood::prelude::*;

/// The skill: takes health from the target, four times in five, and gives it to the user.
fn drain(field: &mut Field, user: UnitId, target: UnitId) {
    if field.chance(80) {
        let power = 4 + u32::from(field.stats(user).magic.max(0).unsigned_abs());
        let taken = field.hurt(target, power, Some(user));
        field.heal(user, taken, None);
    }
}

/// The rule: a blow does 2 more damage for each other foe that stands beside its target.
fn flanking(field: &Field, attacker: UnitId, target: UnitId) -> Blow {
    let beside = field.grid().neighbors(field[target].cell()).filter_map(|cell| field.at(cell));
    let flankers = beside.filter(|&other| other != attacker && field.are_foes(other, target)).count() as u32;
    let blow = rules::blow(field, attacker, target);
    Blow { damage: blow.damage + 2 * flankers, ..blow }
}

fn main() -> ExitCode {
    let own_rules = |rules: &mut Rules| {
        let aim = Ability { reach: (1, 2), targets: Targets::Foes, cooldown: 1, ..Ability::default() };
        rules.skill("drain", aim, drain);
        rules.blow = flanking;
    };
    let app = App::new("Own rules").pixel_screen(320, 180).battles().configure(own_rules);
    app.plays_itself().run(Battle::new("battle/duel.ron"))
}
