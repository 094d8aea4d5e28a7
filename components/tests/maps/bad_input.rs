use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use rand::{RngExt, SeedableRng};
use thornwood_components::{DrawWorld, MapExt};
use thornwood_core::draw::{Painter, Screen};
use thornwood_core::ecs::GameRng;

use crate::{Stage, layer, map};

#[track_caller]
fn refused(text: &str, line: usize, words: &str) {
    let mut stage = Stage::new(text);
    let error = stage.spawn().unwrap_err().to_string();
    assert!(error.starts_with(&format!("maps/a.tmx:{line}:")) && error.contains(words), "{error}");
    assert!(stage.scene.world.is_empty() && stage.with(|cx| cx.try_map().unwrap().is_none()));
}

#[test]
fn errors_give_the_file_the_line_and_the_fix() {
    let objects = |second: &str| map(&format!("<objectgroup><object type=\"tree\"/>\n{second}</objectgroup>"));
    let with = |name: &str| {
        let property = format!("<property name=\"{name}\" type=\"int\" value=\"1\"/>");
        objects(&format!("<object type=\"tree\"><properties>\n{property}</properties></object>"))
    };
    refused(&objects(r#"<object type="tre"/>"#), 4, "did you mean `tree`?");
    refused(&with("atack.damage"), 5, "did you mean `attack`?");
    refused(&with("attack.damge"), 5, "did you mean `damage`?");
    refused(&map(&layer("1,1,1,\n1,99,1")), 4, "no tileset has tile 99");
    refused(&map(&layer("1,1,1,\n1,x,1")), 4, "`x` is not a tile number");
    refused(&map(&layer("1,1")), 3, "need 6 tiles");
    refused(&map("").replace("tiles.tsx", "tile.tsx"), 2, "did you mean");
    refused(&map("").replace("../", "../../"), 2, "outside the game's assets");
    refused(&map("").replace("</map>", ""), 2, "ends too early");
    refused("{\n\"orientation\": \"orthogonal\",\n\"layers\": 3}", 3, "a list is needed");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 16 << 20]).unwrap();
    let packed = layer(&BASE64_STANDARD.encode(bomb.finish().unwrap()));
    refused(&map(&packed.replace("\"csv\"", "\"base64\" compression=\"zlib\"")), 3, "but there are more");
    refused(&map("").replace("width=\"3\" height=\"2\"", "width=\"9999\" height=\"9999\""), 1, "too large");
    refused(&map(&r#"<layer width="4096" height="4096"><data/></layer>"#.repeat(5)), 3, "cells together");
    refused(&map(&("<group>".repeat(50_000) + &"</group>".repeat(50_000))), 3, "may nest");
    refused(&("{\"layers\":[".repeat(5000) + &"]}".repeat(5000)), 1, "may nest");
    refused(&format!("<!DOCTYPE map [<!ENTITY a \"b\">]>{}", map("")), 1, "entities");
}

#[test]
fn no_mutation_of_a_map_panics() {
    let xml = map(&(layer("1,2,3,4,2684354561,0")
        + r#"<group offsetx="3" parallaxx="2"><imagelayer repeatx="1"><image source="../tiles.png" trans="ff0000"/>
        </imagelayer><objectgroup><object gid="4" x="1" width="9" rotation="30"/>
        <object type="trap" width="4" height="5"/>
        <object type="tree"><polygon points="0,0 5,1 2,7"/></object></objectgroup></group>"#));
    let json = r#"{"orientation":"orthogonal","infinite":true,"height":2,"tilewidth":16,"tileheight":16,
        "hexsidelength":8,
        "staggeraxis":"x","tilesets":[{"firstgid":1,"image":"../tiles.png","tilewidth":16,"tileheight":16,"margin":0,
        "tiles":[{"id":0,"animation":[{"tileid":1,"duration":5}],"properties":[{"name":"cost","value":2}]}]}],
        "layers":[{"chunks":[{"x":-2,"y":0,"width":2,"height":1,"data":[1,2]}]}]}"#;
    let numbers = ["0", "-1", "1", "7", "0.5", "16384", "1e9", "-1e9", "4294967295", "NaN", ""];
    let (mut rng, mut loaded) = (GameRng::seed_from_u64(1), 0);
    for round in 0..1500 {
        let orientation = ["orthogonal", "isometric", "staggered", "hexagonal"][round / 2 % 4];
        let mut bytes = [&xml, json][round % 2].replace("orthogonal", orientation).into_bytes();
        for _ in 0..rng.random_range(1..3) {
            let at = rng.random_range(0..bytes.len());
            match bytes[at..].iter().position(u8::is_ascii_digit).filter(|_| rng.random_bool(0.8)) {
                Some(gap) => {
                    let digits = bytes[at + gap..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    bytes.splice(at + gap..at + gap + digits, numbers[rng.random_range(0..numbers.len())].bytes());
                }
                None => bytes[at] = rng.random(),
            }
        }
        let mut stage = Stage::new(bytes);
        match stage.spawn() {
            Ok(()) => loaded += 1,
            Err(error) => assert!(error.place().is_some(), "{error}"),
        }
        let (mut painter, view) =
            (Painter::new(Screen::default()), stage.scene.view(&stage.shared, &stage.shared, &stage.assets, 1.0));
        painter.begin(&stage.assets, Screen::default().size).draw_world(&view);
    }
    assert!((100..1400).contains(&loaded), "{loaded}");
}
