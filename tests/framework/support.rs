use std::cell::RefCell;

use proptest::test_runner::{Config, RngSeed};
use thornwood::prelude::*;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x7407), failure_persistence: None, ..Config::default() }
}

/// The events of the last tick.
#[derive(Default)]
pub struct Seen {
    pub triggers: Vec<TriggerEvent>,
    pub interests: Vec<InterestEvent>,
    pub moves: Vec<MoveEvent>,
    pub frames: Vec<FrameEvent>,
    pub ends: Vec<ClipEnded>,
    pub hurts: Vec<Hurt>,
}

thread_local! {
    static SEEN: RefCell<Seen> = RefCell::default();
}

/// A state with no rules of its own, which keeps its events for [`step`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Stage;

impl State for Stage {
    fn react(&self, view: &View, _: &mut Scratch) {
        SEEN.set(Seen {
            triggers: view.events.read().to_vec(),
            interests: view.events.read().to_vec(),
            moves: view.events.read().to_vec(),
            frames: view.events.read().to_vec(),
            ends: view.events.read().to_vec(),
            hurts: view.events.read().to_vec(),
        });
    }
}

/// Runs one tick of a [`Stage`].
pub fn step(runner: &mut Runner) -> Seen {
    runner.step().unwrap();
    SEEN.take()
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Color) -> Vec<u8> {
    Bitmap::from_fn(width, height, pixel).to_png().unwrap()
}

/// An app with `texts`, plain 8x8 pictures, and `strip.png`: four frames with clips.
pub fn app(texts: &[(&str, &str)]) -> App {
    let sheet = r#"(frame: (8, 8), clips: {
        "idle": (frames: [0, 1], ms: 50),
        "once": (frames: [1, 2, 3], ms: [50, 100, 50], play: Once, events: {1: "hit"}),
        "bounce": (frames: [0, 1, 2, 3], ms: 50, play: PingPong),
        "blur": (frames: [0, 1, 2, 3], ms: 7, events: {0: "lap"}),
        "walk": (frames: [2], ms: 50),
        "walk_left": (frames: [3], ms: 50),
    })"#;
    let colors = [Color::RED, Color::GREEN, Color::BLUE, Color::WHITE];
    let mut files = vec![("strip.png", png(32, 8, |x, _| colors[x as usize / 8])), ("strip.sheet.ron", sheet.into())];
    files.extend(
        ["red.png", "green.png", "blue.png"]
            .into_iter()
            .zip(colors)
            .map(|(name, color)| (name, png(8, 8, |_, _| color))),
    );
    files.extend(texts.iter().map(|&(name, text)| (name, text.into())));
    App::new("Test").files(Files::in_memory(files))
}

pub fn stage(texts: &[(&str, &str)]) -> Runner {
    app(texts).start(Stage, 0).unwrap()
}

pub fn spawn(runner: &mut Runner, components: impl thornwood::hecs::DynamicBundle) -> Entity {
    edit(runner, |cx| cx.world.spawn(components))
}

pub fn edit<T>(runner: &mut Runner, change: impl FnOnce(&mut Cx) -> T) -> T {
    runner.game.edit(|cx| Ok(change(cx))).unwrap()
}

pub fn change<C: Send + Sync + 'static>(runner: &mut Runner, entity: Entity, change: impl FnOnce(&mut C)) {
    edit(runner, |cx| change(&mut cx.world.get::<&mut C>(entity).unwrap()));
}

pub fn get<C: Clone + Send + Sync + 'static>(runner: &Runner, entity: Entity) -> C {
    (*runner.game.view().unwrap().world.get::<C>(entity).unwrap()).clone()
}

pub fn at(runner: &Runner, entity: Entity) -> Vec2 {
    *get::<Position>(runner, entity)
}

pub fn is_alive(runner: &Runner, entity: Entity) -> bool {
    runner.game.view().unwrap().world.contains(entity)
}

/// The position at the centre of a cell of the default grid.
pub fn in_cell(x: i32, y: i32) -> Position {
    Grid::default().center(Cell::new(x, y)).into()
}

/// Lays terrain from rows of costs, with `#` for walls.
pub fn lay(runner: &mut Runner, grid: Grid, rows: &[&str]) {
    let mut costs = CellMap::new(Cell::new(0, 0), rows[0].len() as u32, rows.len() as u32, 1);
    for (cost, symbol) in costs.values_mut().iter_mut().zip(rows.concat().chars()) {
        *cost = if symbol == '#' { 0 } else { symbol.to_digit(10).unwrap_or(1) as u8 };
    }
    edit(runner, |cx| Terrain { grid, costs: Some(costs) }.lay(cx)).unwrap();
}

pub fn faction(name: &str) -> Faction {
    Faction(name.into())
}
