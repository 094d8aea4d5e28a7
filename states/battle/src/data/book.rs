//! The rulebook: the data that a game's battles share.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use thornwood_components::grid::Area;
use thornwood_core::Name;
use thornwood_core::assets::Handle;
use thornwood_core::audio::Audio;

use crate::Stats;

/// Terrain, items, skills, statuses and the numbers of combat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rulebook {
    /// The movement types. The default is `foot` alone.
    pub movements: Vec<Name>,
    /// What each value of the tile property `terrain` means.
    pub terrain: FxHashMap<Name, Ground>,
    /// Weapons, gear and things to use.
    pub items: FxHashMap<Name, Item>,
    /// What units can do besides attacking.
    pub skills: FxHashMap<Name, Ability>,
    /// Lasting effects.
    pub statuses: FxHashMap<Name, Status>,
    /// Which kinds of weapon beat which kinds, or which tags.
    pub advantages: Vec<Advantage>,
    /// What plays as an item, a skill or a status of this name is used, or at one of these moments: `hit`, `miss`,
    /// `critical`, `heal`, `fall`, `level`, `phase`, `victory`, `defeat`, `walk`, `select` and `cancel`.
    pub sounds: FxHashMap<Name, Handle<Audio>>,
    /// Whether stepping beside a foe ends a move.
    pub zone_of_control: bool,
    /// Whether whoever is attacked strikes back.
    pub counters: bool,
    /// The lead in speed that earns a second blow. `None` for no follow-ups.
    pub follow_up: Option<i16>,
    /// What a critical multiplies damage by.
    pub critical: u8,
    /// The least damage that a hit does.
    pub least_damage: u8,
    /// The experience that makes a level.
    pub level_cost: u16,
    /// The highest level.
    pub top_level: u16,
    /// How many items a unit can be handed.
    pub inventory: u8,
}

impl Default for Rulebook {
    fn default() -> Self {
        Self {
            movements: vec![Name::new("foot")],
            terrain: FxHashMap::default(),
            items: FxHashMap::default(),
            skills: FxHashMap::default(),
            statuses: FxHashMap::default(),
            advantages: Vec::new(),
            sounds: FxHashMap::default(),
            zone_of_control: false,
            counters: true,
            follow_up: Some(4),
            critical: 3,
            least_damage: 1,
            level_cost: 100,
            top_level: 20,
            inventory: 5,
        }
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ground {
    /// What entering costs, where 0 is impassable. The default is what the tile's `cost` and `solid` say.
    pub cost: Option<u8>,
    /// The cost for movement types that differ.
    pub costs: FxHashMap<Name, u8>,
    /// Taken off the damage to whoever stands here.
    pub defence: i16,
    /// Taken off the chance to hit them.
    pub avoid: i16,
    /// The share in 100 of their health that they get back each turn. Below zero, it hurts.
    pub heal: i16,
    /// Whether it blocks sight.
    pub opaque: bool,
}

/// Something to carry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// What it does when wielded.
    pub weapon: Option<Weapon>,
    /// What it does when used.
    pub ability: Option<Ability>,
    /// Where it is worn, such as `armour`.
    pub slot: Option<Name>,
    /// What it adds to stats while wielded or worn.
    pub bonus: Stats,
    /// How many hits or uses it lasts. The default is for ever.
    pub uses: Option<u16>,
}

/// The part of an [`Item`] that fights.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    /// What advantages know it by, such as `sword`.
    pub kind: Name,
    /// Its damage, in place of that of the unit's `Attack`.
    pub might: i16,
    /// Its chance in 100 to hit.
    pub hit: i16,
    /// Its chance in 100 of a critical.
    pub critical: i16,
    /// The least and greatest distance at which it strikes.
    pub reach: (u8, u8),
    /// Whether it goes by magic and resistance, rather than strength and defence.
    pub magic: bool,
    /// What else a hit does.
    pub effects: Vec<Effect>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self { kind: Name::default(), might: 0, hit: 100, critical: 0, reach: (1, 1), magic: false, effects: vec![] }
    }
}

/// A skill, or the use of an item.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    /// The least and greatest distance of the cell that it is aimed at. The default is the user's own.
    pub reach: (u8, u8),
    /// The cells that it covers. The default is only the one aimed at.
    pub area: Option<Area>,
    /// Whom it affects there.
    pub targets: Targets,
    /// What it does to each.
    pub effects: Vec<Effect>,
    /// How many rounds a skill is unavailable after it is used.
    pub cooldown: u8,
}

/// Whom an [`Ability`] affects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targets {
    /// The user, its side and its allies.
    #[default]
    Friends,
    /// Its foes.
    Foes,
    /// Both.
    Anyone,
}

/// Something done to a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Gives back this much health.
    Heal(u16),
    /// Gives back this much, plus the user's magic.
    Mend(u16),
    /// Takes this much health, whatever the defence.
    Damage(u16),
    /// One blow of the user's weapon, with no counter.
    Strike,
    /// Gives a status.
    Inflict(Name),
    /// Takes a status away.
    Cure(Name),
    /// Pushes it up to so many cells away from the user.
    Push(u8),
    /// Lets it move and act again.
    Refresh,
    /// Has another effect, with this chance in 100.
    Chance(u8, Box<Effect>),
    /// Runs what [`Rules::effect`](crate::Rules::effect) registered under this name.
    Custom(Name),
}

/// A lasting effect.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    /// How many of the unit's own turns it lasts.
    pub turns: u16,
    /// What happens when it is given again.
    pub stacking: Stacking,
    /// Health lost at the start of each turn, for each stack. Below zero, it heals.
    pub damage: i16,
    /// Added to stats, for each stack.
    pub bonus: Stats,
    /// Added to movement points, for each stack.
    pub steps: i8,
    /// The unit loses its turns, and cannot counter.
    pub stuns: bool,
    /// The AI takes the unit over, and it attacks whoever is nearest.
    pub confuses: bool,
}

impl Default for Status {
    fn default() -> Self {
        let (stacking, bonus) = (Stacking::Renew, Stats::default());
        Self { turns: 1, stacking, damage: 0, bonus, steps: 0, stuns: false, confuses: false }
    }
}

impl Status {
    /// Whether a unit is worse off with it.
    pub fn is_harmful(&self) -> bool {
        let bonus: i32 = { self.bonus }.each().iter().map(|(_, stat)| i32::from(**stat)).sum();
        self.stuns || self.confuses || bonus + i32::from(self.steps) < i32::from(self.damage)
    }
}

/// What giving a [`Status`] to a unit that has it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stacking {
    /// Its turns start again.
    Renew,
    /// Its turns add up.
    Extend,
    /// Its turns start again, and it counts once more, up to so many times.
    Stack(u8),
    /// Nothing.
    Ignore,
}

/// One kind of weapon doing better against another, or against a tag.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Advantage {
    /// The kind of weapon that gains.
    pub of: Name,
    /// The kind that the target wields, or one of its tags. A weapon of that kind loses as much in return.
    pub over: Name,
    /// Added to damage.
    pub damage: i16,
    /// Added to the chance to hit.
    pub hit: i16,
}
