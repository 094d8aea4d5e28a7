//! Battles written as text. The benchmark uses these too.

use thornwood_battle::{BattleApp, Field, Roster};
use thornwood_core::Result;
use thornwood_core::assets::Bitmap;
use thornwood_core::assets::Files;
use thornwood_core::draw::Color;
use thornwood_core::ecs::GameRng;
use thornwood_core::rand::{RngExt, SeedableRng};
use thornwood_stack::{App, Runner, State};

const TERRAIN: [(char, &str); 5] = [('.', "plain"), ('f', "forest"), ('#', "wall"), ('F', "fort"), ('?', "lava")];

pub const BOOK: &str = r#"(
    movements: ["foot", "wing"],
    terrain: {
        "plain": (),
        "forest": (cost: 2, costs: {"wing": 1}, defence: 1, avoid: 20, opaque: true),
        "wall": (cost: 0, opaque: true),
        "fort": (heal: 10),
    },
    items: {
        "sword": (weapon: (kind: "sword", might: 5, hit: 85, critical: 10)),
        "axe": (weapon: (kind: "axe", might: 8, hit: 65)),
        "bow": (weapon: (kind: "bow", might: 6, hit: 80, reach: (2, 2))),
        "dart": (weapon: (might: 2, hit: 200, reach: (1, 2), effects: [Inflict("poison")]), uses: 2),
        "shield": (slot: "arm", bonus: (defence: 2)),
        "salve": (ability: (effects: [Heal(10)]), uses: 1),
    },
    skills: {
        "mend": (reach: (1, 1), effects: [Mend(6)], cooldown: 1),
        "blast": (reach: (1, 3), area: Disc(1), targets: Anyone, effects: [Chance(50, Damage(4))], cooldown: 2),
        "daze": (reach: (1, 1), targets: Foes, effects: [Inflict("stun")], cooldown: 3),
        "hex": (reach: (1, 3), targets: Foes, effects: [Inflict("confusion")], cooldown: 4),
    },
    statuses: {
        "poison": (turns: 2, stacking: Stack(2), damage: 1),
        "stun": (stuns: true),
        "confusion": (confuses: true),
    },
    advantages: [(of: "sword", over: "axe", damage: 1, hit: 15)],
)"#;

const PREFABS: [(&str, &str); 7] = [
    ("dummy", "()"),
    ("fencer", r#"(stats: (strength: 4, skill: 6, speed: 7, defence: 2), items: ["sword"])"#),
    ("brute", r#"(stats: (strength: 4, skill: 2, speed: 3, defence: 2), items: ["axe"])"#),
    ("archer", r#"(stats: (strength: 4, skill: 6, speed: 4, defence: 1), items: ["bow"])"#),
    ("trickster", r#"(movement: "wing", items: ["dart", "sword", "salve"], skills: ["daze", "hex"])"#),
    ("mage", r#"(stats: (strength: 2, magic: 2), items: ["sword"], skills: ["blast", "mend"])"#),
    ("pupil", r#"(experience: 95, growth: (strength: 100), health_growth: 100, stats: (strength: 30))"#),
];

/// A battle's files, to which a test can add.
pub struct Arena(pub Vec<(String, Vec<u8>)>);

impl Arena {
    /// A map whose rows are parted by spaces, and the fields of the plan besides its map and rules.
    pub fn new(rows: &str, hex: bool, plan: &str) -> Self {
        let picture = Bitmap::new(80, 16, Color::TRANSPARENT).to_png().unwrap();
        let tile = |(id, (_, name)): (usize, &(char, &str))| {
            format!("<tile id='{id}'><properties><property name='terrain' value='{name}'/></properties></tile>\n")
        };
        let tiles: String = TERRAIN.iter().enumerate().map(tile).collect();
        let gid = |letter| Some((TERRAIN.iter().position(|known| known.0 == letter)? + 1).to_string());
        let cells: Vec<String> = rows.chars().filter_map(gid).collect();
        let height = rows.split_whitespace().count();
        let size = format!("width='{}' height='{height}'", cells.len() / height);
        let shape = if hex { "hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd" } else { "orthogonal" };
        let map = format!(
            "<map version='1.10' orientation='{shape}' {size} tilewidth='16' tileheight='16'>
            <tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='5' columns='5'>
            <image source='t.png' width='80' height='16'/>\n{tiles}</tileset>
            <layer name='ground' {size}><data encoding='csv'>{}</data></layer></map>",
            cells.join(",")
        );
        let arena = Self(vec![("t.png".into(), picture)]).with("map.tmx", &map).with("book.ron", BOOK);
        let arena = PREFABS.iter().fold(arena, |arena, (name, unit)| {
            let prefab = format!(r#"{{"health": (max: 20), "attack": (), "movable": (), "unit": {unit}}}"#);
            arena.with(&format!("{name}.ron"), &prefab)
        });
        arena.with("plan.ron", &format!("(map: \"map.tmx\", rules: \"book.ron\",\n{plan})"))
    }

    /// Adds a file, or replaces one.
    pub fn with(mut self, file: &str, text: &str) -> Self {
        self.0.retain(|(name, _)| name != file);
        self.0.push((file.into(), text.into()));
        self
    }

    /// Adds a sound.
    pub fn with_sound(mut self, file: &str) -> Self {
        self.0.push((file.into(), include_bytes!("../../../core/tests/sounds/tone.ogg").to_vec()));
        self
    }

    /// Makes the square map isometric.
    pub fn isometric(self) -> Self {
        let map =
            self.text("map.tmx").replacen("orthogonal", "isometric", 1).replacen("tilewidth='16'", "tilewidth='32'", 1);
        self.with("map.tmx", &map)
    }

    pub fn text(&self, file: &str) -> String {
        let (_, bytes) = self.0.iter().find(|(name, _)| name == file).unwrap();
        String::from_utf8_lossy(bytes).into()
    }

    pub fn app(self) -> App {
        App::bare("Arena").pixel_screen(320, 180).files(Files::in_memory(self.0)).battles()
    }

    pub fn field(self, seed: u64) -> Result<Field> {
        field_of(self.app(), seed)
    }
}

/// A state that does nothing.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Nothing;

impl State for Nothing {}

pub fn field_of(app: App, seed: u64) -> Result<Field> {
    field_in(&app.start(Nothing, 0)?, seed)
}

pub fn field_in(runner: &Runner, seed: u64) -> Result<Field> {
    Field::start(runner.game.assets(), "plan.ron", Roster::default(), GameRng::seed_from_u64(seed))
}

/// Two equal armies, `a` and `b`, facing each other on ground that mirrors from left to right.
pub struct Mirror {
    pub size: (usize, usize),
    /// How many units each side has.
    pub units: usize,
    /// How many of the prefabs, from the fencer on, they are drawn from.
    pub kinds: usize,
    /// The behaviour of each side's units.
    pub behaviours: [&'static str; 2],
}

impl Mirror {
    pub fn arena(&self, seed: u64, hex: bool, more: &str) -> Arena {
        let (mut rng, (width, height)) = (GameRng::seed_from_u64(seed), self.size);
        let mut rows = vec![vec!['.'; width]; height];
        for (y, x) in (0..height).flat_map(|y| (0..width / 2).map(move |x| (y, x))) {
            // Walls stand apart, so that they never cut the map in two.
            let kind = match rng.random_range(0..20) {
                0..3 => 'f',
                3..14 if x % 3 == 1 && y % 3 == 1 && x + 2 < width / 2 && y + 1 < height => '#',
                _ => '.',
            };
            (rows[y][x], rows[y][width - 1 - x]) = (kind, kind);
        }
        let (mut units, mut taken) = (String::new(), std::collections::BTreeSet::new());
        while taken.len() < self.units {
            let (x, y) = (rng.random_range(0..width / 4), rng.random_range(0..height));
            if rows[y][x] != '#' && taken.insert((x, y)) {
                let prefab = PREFABS[1 + rng.random_range(0..self.kinds)].0;
                for ((side, x), behaviour) in [("a", x), ("b", width - 1 - x)].into_iter().zip(self.behaviours) {
                    units +=
                        &format!("(prefab: {prefab:?}, side: {side:?}, at: ({x}, {y}), behaviour: {behaviour}),\n");
                }
            }
        }
        let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        Arena::new(
            &rows.join(" "),
            hex,
            &format!("sides: [(faction: \"a\"), (faction: \"b\")], units: [{units}], {more}"),
        )
    }
}
