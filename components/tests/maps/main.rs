//! Tests of Tiled maps.

mod bad_input;
mod corpus;
mod pictures;
mod play;

use std::sync::Arc;

use rand::SeedableRng;
use thornwood_core::assets::Bitmap;
use thornwood_core::assets::{Assets, Files};
use thornwood_core::draw::Color;
use thornwood_core::ecs::{Cx, GameRng, Registry, Scene, Systems, Values};
use thornwood_core::input::Input;

/// The colours of the four tiles in `tiles.png`.
const COLORS: [Color; 4] = [Color::RED, Color::GREEN, Color::BLUE, Color::hex(0xffff00)];

const TILESET: &str = r#"<tileset name="tiles" tilewidth="16" tileheight="16">
 <image source="../tiles.png"/>
 <tile id="0"><properties><property name="terrain" value="road"/></properties></tile>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="false"/><property name="cost" type="int" value="3"/>
  </properties></tile>
 <tile id="3"><animation><frame tileid="3" duration="100"/><frame tileid="0" duration="100"/></animation></tile>
</tileset>"#;

/// A map of 3 by 2 cells, whose `body` starts on line 3.
fn map(body: &str) -> String {
    let head = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">"#;
    format!("{head}\n<tileset firstgid=\"1\" source=\"../图块 集/tiles.tsx\"/>\n{body}\n</map>")
}

fn layer(csv: &str) -> String {
    format!(r#"<layer width="3" height="2"><data encoding="csv">{csv}</data></layer>"#)
}

/// A scene whose files hold one map, `maps/a.tmx`.
struct Stage {
    scene: Scene,
    assets: Assets,
    shared: Values,
}

impl Stage {
    fn new(map: impl Into<Vec<u8>>) -> Self {
        Self::beside(map, &[])
    }

    fn beside(map: impl Into<Vec<u8>>, others: &[(&str, &str)]) -> Self {
        let png = Bitmap::from_fn(64, 16, |x, _| COLORS[x as usize / 16]).to_png().unwrap();
        let usual = [
            ("maps/a.tmx", map.into()),
            ("图块 集/tiles.tsx", TILESET.into()),
            ("tiles.png", png),
            ("maps/big.tx", br#"<template><object type="tree" name="oak" width="8" height="4"/></template>"#.into()),
            ("prefabs/tree.ron", br#"{"attack": (damage: 2, windup: 0.5), "render": (image: "tiles.png")}"#.into()),
            ("prefabs/trap.ron", br#"{"trigger": (name: "trap")}"#.into()),
        ];
        let files = Files::in_memory(usual.into_iter().chain(others.iter().map(|&(name, text)| (name, text.into()))));
        let mut registry = Registry::default();
        thornwood_components::install(&mut registry, &mut Systems::default()).unwrap();
        Self { scene: Scene::new(&registry), assets: Assets::new(files, Arc::new(registry)), shared: Values::default() }
    }

    fn with<T>(&mut self, work: impl FnOnce(&mut Cx) -> T) -> T {
        work(&mut self.scene.cx(
            &Input::default(),
            &mut GameRng::seed_from_u64(0),
            &self.shared,
            &self.shared,
            &self.assets,
        ))
    }

    fn spawn(&mut self) -> thornwood_core::Result<()> {
        self.with(|cx| thornwood_components::SpawnMap::spawn_map(cx, "maps/a.tmx"))
    }
}
