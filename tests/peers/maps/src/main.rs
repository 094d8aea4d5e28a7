//! What a frame of a large tile map costs against a small one, and how loading grows with size.

use std::hint::black_box;
use std::sync::Arc;

use thornwood_components::{DrawMap, Map, SpawnMap};
use thornwood_core::assets::{Assets, Bitmap, Files};
use thornwood_core::draw::{Color, Lens, Painter, Scaling, Screen};
use thornwood_core::ecs::{GameRng, Registry, Scene, Scratch, Systems, Values};
use thornwood_core::glam::{uvec2, vec2};
use thornwood_core::input::Input;
use thornwood_core::rand::{RngExt, SeedableRng};

/// A square map with three full CSV layers of 256 tiles, one of them animated, and an object for each 64 cells.
fn files(side: u32) -> Files {
    let mut rng = GameRng::seed_from_u64(1);
    let mut layer = || {
        let cells: Vec<String> = (0..side * side).map(|_| rng.random_range(1..=256).to_string()).collect();
        format!(r#"<layer width="{side}" height="{side}"><data encoding="csv">{}</data></layer>"#, cells.join(","))
    };
    let layers = [layer(), layer(), layer()].concat();
    let objects = r#"<object type="tree" x="8" y="8"><point/></object>"#.repeat((side * side / 64) as usize);
    let map = format!(
        r#"<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="0"><animation>
        <frame tileid="0" duration="150"/><frame tileid="1" duration="150"/></animation></tile></tileset>
        {layers}<objectgroup>{objects}</objectgroup></map>"#
    );
    let png = Bitmap::new(256, 256, Color::TRANSPARENT).to_png().unwrap();
    Files::in_memory([("a.tmx", map.into_bytes()), ("tiles.png", png), ("tree.ron", b"{}".into())])
}

/// Makes one frame for each call, panning round a circle as wide as the map allows at about 2 pixels a frame.
fn frames(side: u32, registry: &Arc<Registry>) -> impl FnMut() + use<> {
    let (assets, shared) = (Assets::new(files(side), registry.clone()), Values::default());
    let (mut scene, mut memory) = (Scene::new(registry), Scratch::default());
    scene.cx(&Input::default(), &mut GameRng::seed_from_u64(0), &shared, &shared, &assets).spawn_map("a.tmx").unwrap();
    assets.load_held_media();
    assets.finish_loading();
    let screen = Screen { size: uvec2(640, 360), scaling: Scaling::PixelPerfect };
    let (mut painter, radius) = (Painter::new(screen), (side as f32 * 16.0 - 640.0) / 2.0);
    move || {
        scene.tick += 1;
        let angle = scene.tick as f32 * 2.0 / radius;
        let lens = Lens { origin: (vec2(angle.cos(), angle.sin()) + 1.0) * radius, zoom: 1.0 };
        let mut canvas = painter.begin(&assets, screen.size);
        canvas.memory = std::mem::take(&mut memory);
        canvas.through(lens, |canvas| canvas.draw_map_below(&scene.view(&shared, &shared, &assets, 1.0)));
        memory = canvas.memory;
        assert!(painter.quad_count() >= 3 * 40 * 23);
    }
}

fn main() {
    let mut registry = Registry::default();
    thornwood_components::install(&mut registry, &mut Systems::default()).unwrap();
    let registry = Arc::new(registry);
    if harness::wanted("tilemap") {
        harness::compare("tilemap/2048x2048-against-64x64", frames(2048, &registry), frames(64, &registry));
    }
    for side in [64, 202, 640].into_iter().filter(|_| harness::wanted("map-load")) {
        let files = files(side);
        let load = || _ = black_box(Assets::new(files.clone(), registry.clone()).get::<Map>("a.tmx").unwrap());
        harness::figure(&format!("map-load/{side}x{side}"), format_args!("{:>10.2?}", harness::time(load)));
    }
}
