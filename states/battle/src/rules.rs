//! The table of rules, and the standard ones that fill it.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use thornwood_components::grid::{Cell, Passage};
use thornwood_core::Name;
use thornwood_core::ecs::ReadWorld;
use thornwood_core::hecs::{Component, Entity};

use crate::{Ability, Command, Effect, Event, Field, Goal, Hit, Refused, Stats, UnitId, Verdict, ai};

/// What one unit does to another: a rule, or an effect.
pub type Deal = fn(&mut Field, UnitId, UnitId);

pub(crate) type Carry = fn(ReadWorld, Entity) -> Option<Arc<dyn Any + Send + Sync>>;

/// Every rule as a function that a game can replace, with `App::configure(|rules: &mut Rules| ..)`.
///
/// The standard ones are the functions of the [`rules`](crate::rules) module, so a new rule can build on an old one.
/// Forecasts and the AI run these same functions. Take chance only from [`Field::chance`].
#[derive(Clone)]
pub struct Rules {
    /// A unit's stats, with its equipment and statuses.
    pub stats: fn(&Field, UnitId) -> Stats,
    /// A unit's movement points.
    pub steps: fn(&Field, UnitId) -> u32,
    /// What a cell means to a unit that moves.
    pub passage: fn(&Field, UnitId, Cell) -> Passage,
    /// The numbers of the first unit's blow at the second.
    pub blow: fn(&Field, UnitId, UnitId) -> Blow,
    /// Whether the first unit strikes back at the second.
    pub counters: fn(&Field, UnitId, UnitId) -> bool,
    /// Whether the first unit strikes the second twice.
    pub follows_up: fn(&Field, UnitId, UnitId) -> bool,
    /// Rolls and deals one blow.
    pub strike: Deal,
    /// Plays a whole attack out.
    pub combat: Deal,
    /// What happens to a unit as its turn starts.
    pub upkeep: fn(&mut Field, UnitId),
    /// The experience that the first unit earns for hurting, felling or healing the second.
    pub experience: fn(&Field, UnitId, UnitId) -> u16,
    /// Raises a unit's stats for a new level.
    pub level_up: fn(&mut Field, UnitId),
    /// Under initiative, the highest goes first.
    pub initiative: fn(&Field, UnitId) -> i32,
    /// Whether the battle is over, and how.
    pub verdict: fn(&Field) -> Option<Verdict>,
    /// A further check on commands that have passed the standard one.
    pub permits: fn(&Field, Command) -> Result<(), Refused>,
    /// The AI's next command for a unit. The field holds only what its side knows.
    pub think: fn(&mut Field, UnitId) -> Command,
    pub(crate) effects: FxHashMap<Name, Deal>,
    pub(crate) skills: Vec<(Name, Ability)>,
    pub(crate) carried: Vec<Carry>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            stats,
            steps,
            passage,
            blow,
            counters,
            follows_up,
            strike,
            combat,
            upkeep,
            experience,
            level_up,
            initiative: |field, unit| field.stats(unit).speed.into(),
            verdict,
            permits: |_, _| Ok(()),
            think: ai::think,
            effects: FxHashMap::default(),
            skills: Vec::new(),
            carried: Vec::new(),
        }
    }
}

impl Rules {
    /// Adds an effect, which data names as `Custom("name")`. It is given the user and then the target.
    pub fn effect(&mut self, name: &str, effect: Deal) {
        self.effects.insert(Name::new(name), effect);
    }

    /// Adds a skill that runs `effect` on each target, after the ability's own effects.
    pub fn skill(&mut self, name: &str, mut ability: Ability, effect: Deal) {
        self.effect(name, effect);
        ability.effects.push(Effect::Custom(Name::new(name)));
        self.skills.push((Name::new(name), ability));
    }

    /// Lets rules read a component of the game's own, through [`Piece::get`](crate::Piece::get).
    pub fn read<T: Component + Clone>(&mut self) {
        self.carried.push(|world, entity| Some(Arc::new(T::clone(&*world.get::<T>(entity)?))));
    }
}

/// The numbers of one blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// The health that a plain hit takes.
    pub damage: u32,
    /// The chance in 100 that it hits.
    pub hit: i32,
    /// The chance in 100 that a hit is critical.
    pub critical: i32,
}

/// Its own stats, plus the bonuses of what it wields and wears and of its statuses.
pub fn stats(field: &Field, unit: UnitId) -> Stats {
    let gear = field.equipment(unit).map(|item| (item.bonus, 1));
    let statuses = field.statuses(unit).map(|(status, stacks)| (status.bonus, stacks));
    let bonuses = gear.chain(statuses).filter(|(bonus, _)| *bonus != Stats::default());
    bonuses.fold(field[unit].unit.stats, |stats, (bonus, times)| stats.plus(bonus, times))
}

/// Its `steps` and those of its statuses, or none if it is not `Movable`.
pub fn steps(field: &Field, unit: UnitId) -> u32 {
    let extra: i32 = field.statuses(unit).map(|(status, stacks)| i32::from(status.steps) * i32::from(stacks)).sum();
    if field[unit].movable { u32::from(field[unit].unit.steps).saturating_add_signed(extra) } else { 0 }
}

/// Friends can be passed and foes cannot. Under zones of control, a cell beside an armed foe ends the move.
pub fn passage(field: &Field, unit: UnitId, cell: Cell) -> Passage {
    let side = field[unit].side;
    let is_foe = |other: UnitId| field.scenario().are_foes(side, field[other].side);
    let held = match field.seen_at(side, cell) {
        Some(other) if is_foe(other) => return Passage::Blocked,
        Some(other) if other != unit => Passage::PassOnly,
        _ => Passage::Open,
    };
    let controls = |near| field.seen_at(side, near).is_some_and(|other| is_foe(other) && field[other].attack.is_some());
    let is_zone = field.book().zone_of_control && field.grid().neighbors(cell).any(controls);
    if is_zone { held.and(Passage::StopOnly) } else { held }
}

/// Might plus strength against defence; accuracy and skill against speed; with terrain and advantages.
pub fn blow(field: &Field, attacker: UnitId, target: UnitId) -> Blow {
    let (ours, theirs, weapon) = (field.stats(attacker), field.stats(target), field.weapon(attacker));
    let ground = &field.scenario().ground(field[target].cell()).1;
    let natural = i64::from(field[attacker].attack.map_or(0, |attack| attack.damage));
    let (might, accuracy, keenness) =
        weapon.map_or((natural, 100, 0), |weapon| (weapon.might.into(), weapon.hit, weapon.critical));
    let is_magic = weapon.is_some_and(|weapon| weapon.magic);
    let (power, guard) = if is_magic { (ours.magic, theirs.resistance) } else { (ours.strength, theirs.defence) };
    let mut damage = might + i64::from(power) - i64::from(guard) - i64::from(ground.defence);
    let aim = i32::from(accuracy) + i32::from(ours.skill) * 2 + i32::from(ours.luck) / 2;
    let mut hit = aim - i32::from(theirs.speed) * 2 - i32::from(theirs.luck) - i32::from(ground.avoid);
    let (kind, other) = (weapon.map(|weapon| weapon.kind), field.weapon(target).map(|weapon| weapon.kind));
    for edge in &field.book().advantages {
        let gains = kind == Some(edge.of) && (other == Some(edge.over) || field[target].tags.contains(&edge.over));
        let sign = i32::from(gains) - i32::from(other == Some(edge.of) && kind == Some(edge.over));
        damage += i64::from(sign * i32::from(edge.damage));
        hit = hit.saturating_add(sign * i32::from(edge.hit));
    }
    let critical = i32::from(keenness) + i32::from(ours.skill) / 2 - i32::from(theirs.luck);
    let damage = damage.clamp(field.book().least_damage.into(), u32::MAX.into()) as u32;
    Blow { damage, hit: hit.clamp(0, 100), critical: critical.clamp(0, 100) }
}

/// Anyone who is not stunned, and could attack the other, strikes back.
pub fn counters(field: &Field, defender: UnitId, attacker: UnitId) -> bool {
    field.book().counters && !field.is_stunned(defender) && field.check_blow(defender, attacker).is_ok()
}

/// A lead in speed of the rulebook's `follow_up` earns a second blow.
pub fn follows_up(field: &Field, unit: UnitId, other: UnitId) -> bool {
    let lead = || field.stats(unit).speed.saturating_sub(field.stats(other).speed);
    field.book().follow_up.is_some_and(|needed| lead() >= needed)
}

/// Rolls to hit and then for a critical. A hit has the weapon's effects, and wears it.
pub fn strike(field: &mut Field, attacker: UnitId, target: UnitId) {
    let Blow { damage, hit, critical } = (field.rules().blow)(field, attacker, target);
    if !field.chance(hit) {
        return field.tell(Event::Struck(attacker, target, Hit::Miss));
    }
    let (hit, times) = if field.chance(critical) { (Hit::Critical, field.book().critical) } else { (Hit::Normal, 1) };
    field.tell(Event::Struck(attacker, target, hit));
    field.hurt(target, damage.saturating_mul(times.into()), Some(attacker));
    let Some(slot) = field.wielded(attacker) else { return };
    // A weapon whose own effect is a strike would never end.
    let effects = field.weapon(attacker).map(|weapon| weapon.effects.clone()).unwrap_or_default();
    field.wear(attacker, slot);
    effects.iter().filter(|effect| !effect.strikes()).for_each(|effect| field.affect(effect, attacker, target));
}

/// The attacker strikes, the defender counters, and then whoever is faster strikes again.
pub fn combat(field: &mut Field, attacker: UnitId, defender: UnitId) {
    let Rules { strike, counters, follows_up, .. } = *field.rules();
    for second in [false, true] {
        let able = !field.is_stunned(attacker) && field.check_blow(attacker, defender).is_ok();
        if able && (!second || follows_up(field, attacker, defender)) {
            strike(field, attacker, defender);
        }
        if counters(field, defender, attacker) && (!second || follows_up(field, defender, attacker)) {
            strike(field, defender, attacker);
        }
    }
}

/// Terrain heals or hurts, and then statuses do.
pub fn upkeep(field: &mut Field, unit: UnitId) {
    let share = field.scenario().ground(field[unit].cell()).1.heal;
    let rest = i64::from(field[unit].health.max) * i64::from(share) / 100;
    let ills = field.statuses(unit).map(|(status, stacks)| i64::from(status.damage) * i64::from(stacks)).sum::<i64>();
    for change in [rest, -ills] {
        let amount = u32::try_from(change.abs()).unwrap_or(u32::MAX);
        if change > 0 {
            field.heal(unit, amount, None)
        } else {
            field.hurt(unit, amount, None)
        };
    }
}

/// A tenth of a level for a hit or a healing and three tenths for a kill: more against a higher level.
pub fn experience(field: &Field, unit: UnitId, other: UnitId) -> u16 {
    let gap = i32::from(field[other].unit.level) - i32::from(field[unit].unit.level);
    let share = if field[other].health.is_alive() { 10 + gap } else { 30 + gap * 4 };
    (share.clamp(1, 100) * i32::from(field.book().level_cost) / 100).max(1) as u16
}

/// Each stat rises by one with the chance of its growth, and by one more for each full 100.
pub fn level_up(field: &mut Field, unit: UnitId) {
    let (mut gains, health_growth) = (field[unit].unit.growth, field[unit].unit.health_growth);
    let mut roll = |growth: i16| growth.max(0) / 100 + i16::from(field.chance((growth % 100).into()));
    gains.each().into_iter().for_each(|(_, gain)| *gain = roll(*gain));
    let health = roll(health_growth).unsigned_abs();
    let piece = field.edit(unit);
    piece.unit.stats = piece.unit.stats.plus(gains, 1);
    piece.health.max = piece.health.max.saturating_add(health.into());
    let level = piece.unit.level;
    field.tell(Event::Levelled(unit, level, gains, health));
}

/// The first side loses with a unit that must live, or with its last. Otherwise the first side to meet a goal wins.
pub fn verdict(field: &Field) -> Option<Verdict> {
    let (scenario, plan) = (field.scenario(), &field.scenario().plan);
    let has_lost = |side: usize| {
        let escorted = |goal: &Goal| matches!(goal, Goal::Escort(name, _) if field.has_fallen(*name));
        plan.sides[side].must_live.iter().any(|name| field.has_fallen(*name))
            || plan.sides[side].goals.iter().any(escorted)
            || !field.units().any(|piece| piece.side == side)
    };
    let has_met = |side: usize, goal: &Goal| match *goal {
        Goal::Rout => {
            // Onlookers at peace with everyone have this goal by default, and nobody to rout.
            let mut foes = (0..plan.sides.len()).filter(|&other| scenario.are_foes(side, other)).peekable();
            foes.peek().is_some() && foes.all(has_lost)
        }
        Goal::Survive(rounds) => field.round() > rounds,
        Goal::Escort(name, cell) => field.at(cell).is_some_and(|unit| field[unit].name == name),
        Goal::Boss(name) => field.has_fallen(name),
        // Seizing is a command, which ends the battle itself.
        Goal::Seize(_) => false,
    };
    if has_lost(0) {
        return Some(Verdict::Defeat);
    }
    let wins = |&side: &usize| plan.sides[side].goals.iter().any(|goal| has_met(side, goal)) && !has_lost(side);
    let winner = (0..plan.sides.len()).find(wins).map(|side| field.verdict_if_won_by(side));
    winner.or(plan.last_round.filter(|&last| field.round() > last).map(|_| Verdict::Draw))
}

impl Effect {
    fn strikes(&self) -> bool {
        matches!(self, Self::Strike) || matches!(self, Self::Chance(_, inner) if inner.strikes())
    }
}
