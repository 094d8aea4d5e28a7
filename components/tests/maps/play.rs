use glam::vec2;
use thornwood_components::grid::Cell;
use thornwood_components::map::Property;
use thornwood_components::*;
use thornwood_core::draw::Color;
use thornwood_core::{Name, Rect};

use crate::{Stage, layer, map};

#[test]
fn a_cell_takes_each_property_from_its_topmost_tile() {
    let mut stage = Stage::new(map(&(layer("1,2,2,3,0,1") + &layer("0,1,3,1,0,2"))));
    stage.spawn().unwrap();
    stage.with(|cx| {
        assert_eq!(cx.terrain().unwrap().costs.as_ref().unwrap().values(), [1, 0, 3, 3, 1, 0]);
        assert_eq!(cx.camera().unwrap().bounds, Some(Rect::new(0.0, 0.0, 48.0, 32.0)));
        let map = cx.map().unwrap();
        assert_eq!(map.cell_property(Cell::new(2, 1), "terrain").and_then(Property::as_str), Some("road"));
        assert_eq!(map.cell_property(Cell::new(2, 0), "terrain"), None);
    });
}

#[test]
fn objects_spawn_their_prefabs_with_their_properties() {
    let mut stage = Stage::new(map(r##"<objectgroup offsetx="100">
        <object template="big.tx" x="10" y="20"><properties>
         <property name="attack.damage" type="int" value="7"/>
         <property name="faction" value="forest"/>
         <property name="render" type="class"><properties>
          <property name="tint" type="color" value="#80ff0000"/>
          <property name="image" type="file" value="../tiles.png"/>
         </properties></property>
        </properties></object>
        <object type="trap" width="30" height="10"><ellipse/></object>
        <object name="start" x="-100" width="32" height="16"/>
       </objectgroup>"##));
    stage.spawn().unwrap();
    let world = &mut stage.scene.world;
    assert_eq!(world.len(), 2);
    let trees = world.query_mut::<(&Name, &Position, &Attack, &Render, &Faction)>();
    let (name, at, attack, render, _) = trees.into_iter().next().unwrap();
    assert_eq!((name.as_str(), **at, attack.damage, attack.windup), ("oak", vec2(114.0, 22.0), 7, 0.5));
    assert_eq!(render.tint, Color::rgba(255, 0, 0, 128));
    let trap = world.query_mut::<&Trigger>().into_iter().next().unwrap();
    assert_eq!((trap.name.as_str(), trap.size, trap.shape), ("trap", Size::Pixels(30.0, 10.0), Shape::Circle));
    let map = stage.with(|cx| cx.map()).unwrap();
    assert!(map.cells_in(map.object("start").unwrap()).eq([Cell::new(0, 0), Cell::new(1, 0)]));
}

#[test]
fn a_map_as_people_save_it_reads_as_a_clean_one() {
    let clean = map(&layer("1,2,3,\n4,0,1"));
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("\n\n<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">{clean}"),
        clean.replace("../图块 集/tiles.tsx", r"..\图块 集\TILES.tsx"),
        r#"{"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "source": "..\/图块 集\/tiles.tsx"}],
            "layers": [{"type": "tilelayer", "width": 3, "height": 2, "data": [1, 2, 3, 4, 0, 1]}]}"#
            .to_owned(),
    ];
    let read = |bytes: Vec<u8>| Stage::new(bytes).assets.get::<Map>("maps/a.tmx").unwrap();
    let clean = read(clean.into());
    for other in texts.map(Vec::from).into_iter().chain([utf16]).map(read) {
        assert_eq!((other.layers(), other.tiles()), (clean.layers(), clean.tiles()));
    }
}
