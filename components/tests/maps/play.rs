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

#[test]
fn a_class_property_replaces_that_of_a_template_or_a_tile() {
    let attack = |member: &str| {
        let members = format!(r#"<properties><property name="{member}" type="int" value="9"/></properties>"#);
        format!(r#"<properties><property name="attack" type="class">{members}</property></properties>"#)
    };
    let (lower, upper) = (attack("damage"), attack("windup"));
    let objects = format!(
        r#"<tileset firstgid="9"><tile id="0" type="tree"><image source="../tiles.png"/>{lower}</tile></tileset>
        <objectgroup><object gid="9"/><object gid="9">{upper}</object>
        <object template="strong.tx"/><object template="strong.tx">{upper}</object></objectgroup>"#
    );
    let template = format!(r#"<template><object type="tree">{lower}</object></template>"#);
    let mut stage = Stage::beside(map(&objects), &[("maps/strong.tx", &template)]);
    stage.spawn().unwrap();
    let attacks = stage.scene.world.query_mut::<&Attack>().into_iter().map(|attack| (attack.damage, attack.windup));
    assert_eq!(Vec::from_iter(attacks), [(9, 0.5), (2, 9.0), (9, 0.5), (2, 9.0)]);
}

#[test]
fn a_colour_in_a_json_class_has_its_alpha_first() {
    let mut stage = Stage::new(
        r##"{"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
        "properties": [{"name": "code", "type": "string", "value": "#80ff0000"},
            {"name": "words", "type": "class", "value": {"\u6a39": "#1"}}],
        "layers": [{"type": "objectgroup", "objects": [{"type": "tree",
            "properties": [{"name": "render", "type": "class", "value": {"tint": "#80ff0000"}}]}]}]}"##,
    );
    stage.spawn().unwrap();
    let render = stage.scene.world.query_mut::<&Render>().into_iter().next().unwrap();
    assert_eq!(render.tint, Color::rgba(255, 0, 0, 128));
    let map = stage.with(|cx| cx.map()).unwrap();
    assert_eq!(map.properties().get("code").and_then(Property::as_str), Some("#80ff0000"));
    let Some(Property::Class(words)) = map.properties().get("words") else { panic!() };
    assert_eq!(words.get("樹").and_then(Property::as_str), Some("#1"));
}

#[test]
fn a_property_with_no_value_has_the_default_of_its_type() {
    let properties =
        ["bool", "float", "int", "object"].map(|kind| format!(r#"<property name="{kind}" type="{kind}"/>"#));
    let stage = Stage::new(map(&format!("<properties>{}</properties>", properties.concat())));
    let map = stage.assets.get::<Map>("maps/a.tmx").unwrap();
    let values = Vec::from_iter(map.properties().iter().map(|(_, value)| value.clone()));
    assert_eq!(values, [Property::Bool(false), Property::Float(0.0), Property::Int(0), Property::Object(0)]);
}

#[test]
fn a_circle_that_is_turned_or_isometric_gives_a_trigger_of_its_own_size() {
    for (orientation, degrees, side) in [("orthogonal", 45, 20.0), ("isometric", 0, 20.0 / 2.0_f32.sqrt())] {
        let circle = format!(r#"<object type="trap" width="20" height="20" rotation="{degrees}"><ellipse/></object>"#);
        let text = map(&format!("<objectgroup>{circle}</objectgroup>")).replace("orthogonal", orientation);
        let mut stage = Stage::new(text);
        stage.spawn().unwrap();
        let size = stage.scene.world.query_mut::<&Trigger>().into_iter().next().unwrap().size;
        assert!(size.pixels(&Default::default()).abs_diff_eq(vec2(side, side), 0.001), "{orientation}: {size:?}");
    }
}

#[test]
fn a_long_rectangle_on_an_isometric_map_triggers_on_its_own_cells() {
    for (width, height) in [(3, 1), (1, 2), (2, 2)] {
        let object = format!(r#"<object type="trap" width="{}" height="{}"/>"#, width * 16, height * 16);
        let mut stage =
            Stage::new(map(&format!("<objectgroup>{object}</objectgroup>")).replace("orthogonal", "isometric"));
        stage.spawn().unwrap();
        stage.with(|cx| {
            let grid = cx.grid().unwrap();
            let (at, trigger) = cx.world.query_mut::<(&Position, &Trigger)>().into_iter().next().unwrap();
            let zone = trigger.zone(**at, &grid);
            for cell in (-2..5).flat_map(|x| (-2..5).map(move |y| Cell::new(x, y))) {
                let is_inside = (0..width).contains(&cell.x) && (0..height).contains(&cell.y);
                assert_eq!(zone.contains(grid.center(cell)), is_inside, "{cell:?} of {width}x{height}");
            }
            let top = grid.corners(Cell::new(0, 0)).next().unwrap();
            assert!(zone.contains(top) && zone.corners().iter().any(|corner| corner.distance(top) < 0.01));
        });
    }
}
