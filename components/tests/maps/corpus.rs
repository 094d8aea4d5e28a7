use std::path::PathBuf;
use std::sync::Arc;

use glam::{Vec2, vec2};
use thornwood_components::DrawMap;
use thornwood_components::map::BareMap;
use thornwood_core::assets::Bitmap;
use thornwood_core::assets::{Assets, Files};
use thornwood_core::draw::Color;
use thornwood_core::draw::{Lens, Scaling};

use crate::pictures::Easel;

fn folder() -> PathBuf {
    PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").expect("set THORNWOOD_CORPUS")).join("tiled")
}

fn store() -> Assets {
    Assets::new(Files::in_folder(folder()), Arc::default())
}

#[test]
#[ignore = "needs the corpus"]
fn every_map_loads_and_equals_its_json_twin() {
    let (assets, mut twins) = (store(), 0);
    let names = assets.files().names();
    for name in names.iter().filter(|name| name.ends_with(".tmx") || name.ends_with("/map.json")) {
        let map = match assets.get::<BareMap>(name.as_str()) {
            Err(error) if error.message().starts_with("there is no file") && name.contains("b64_zstd") => continue,
            other => other.unwrap(),
        };
        let Some(twin) = name.strip_suffix(".json").map(|stem| format!("{stem}.tmx")) else { continue };
        let twin = assets.get::<BareMap>(twin.as_str()).unwrap();
        assert_eq!((map.grid(), map.bounds(), map.frame()), (twin.grid(), twin.bounds(), twin.frame()), "{name}");
        assert_eq!((map.layers().len(), map.objects().count()), (twin.layers().len(), twin.objects().count()));
        assert!(map.properties().iter().map(|(name, _)| name).eq(twin.properties().iter().map(|(name, _)| name)));
        for (ours, theirs) in map.layers().iter().zip(twin.layers()) {
            assert_eq!((&ours.name, ours.tint, &ours.properties), (&theirs.name, theirs.tint, &theirs.properties));
            assert!(map.bounds().cells().all(|cell| map.tile(ours, cell) == twin.tile(theirs, cell)), "{name}");
        }
        for (ours, theirs) in map.objects().zip(twin.objects()) {
            // XML keeps fewer digits.
            assert!(ours.bounds.max.abs_diff_eq(theirs.bounds.max, 0.01) && ours.properties == theirs.properties);
        }
        twins += 1;
    }
    assert!(twins >= 10, "{twins}");
}

/// Tiles are placed by `Grid::center`, so this checks the grid's layouts too.
#[test]
#[ignore = "needs GL and the corpus"]
fn maps_look_as_they_do_in_tiled() {
    let (mut compared, mut faults) = (0, Vec::new());
    for file in store().files().names() {
        let Some(name) = file.strip_prefix("expected/").and_then(|name| name.strip_suffix(".png")) else { continue };
        let (assets, objects) = (store(), name.contains("sticker-knight"));
        let (map, expected) = (assets.get::<BareMap>(name).unwrap(), Bitmap::open(folder().join(&file)).unwrap());
        let frame = map.frame();
        assert_eq!(frame.size().as_uvec2(), expected.size(), "{name}");
        let mut easel = Easel::new(frame.size().as_uvec2(), Scaling::Smooth);
        let lens = Lens { origin: frame.min, zoom: 1.0 };
        let picture = easel.draw(&assets, lens, |canvas| canvas.draw_map_still(&map, objects));
        let weighted = |Color { r, g, b, a }| [r, g, b, 255].map(|channel| u16::from(channel) * u16::from(a) / 255);
        let differs = |a, b| a != b && weighted(a).into_iter().zip(weighted(b)).any(|(a, b)| a.abs_diff(b) > 3);
        // These references show a small marker in place of each tile object that comes from a template.
        let text = String::from_utf8(assets.files().read(name).unwrap()).unwrap();
        let is_template = |line: usize| objects && text.lines().nth(line - 1).unwrap().contains("template=");
        let marked = map.objects().filter(|object| is_template(object.place.line));
        let marked: Vec<_> = marked.map(|object| object.bounds.grown(Vec2::splat(16.0)).moved(-frame.min)).collect();
        let counts = |x: u32, y: u32| !marked.iter().any(|rect| rect.contains(vec2(x as f32, y as f32)));
        let wrong =
            picture.points().filter(|&(x, y)| differs(picture[(x, y)], expected[(x, y)]) && counts(x, y)).count();
        // Where a tile is stretched or turned, Qt and GL may pick different pixels along the edges within it.
        if wrong > if objects { picture.pixels().len() / 1000 } else { 0 } {
            faults.push(format!("{name}: {wrong} of {} pixels", picture.pixels().len()));
        }
        compared += 1;
    }
    assert!(compared == 50 && faults.is_empty(), "{compared} compared: {faults:#?}");
}
