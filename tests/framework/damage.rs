//! Bad saves. The files are taken apart as docs/saves.md describes them.

use rmpv::Value;
use thornwood::ecs::GameRng;
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;
use thornwood::rand::seq::IndexedRandom;

use crate::restore::{ARENA, arena_app};
use crate::rewind::order;
use crate::support::*;

/// A game with every standard component at work, and its save.
fn busy() -> (Runner, Vec<u8>) {
    let mut runner = arena_app().start(ARENA, 5).unwrap();
    lay(&mut runner, Grid::default(), &["..2...", ".#....", "....#.", "......", "3.....", "......"]);
    order(&mut runner, "a b c").unwrap();
    edit(&mut runner, |cx| {
        let hero = cx.spawn_at("beast", Cell::new(3, 3)).unwrap();
        cx.world.insert(hero, (faction("heroes"), Name::new("hero"), Controller::Player, Health::new(50))).unwrap();
        let friend = cx.spawn_at("beast", Cell::new(5, 5)).unwrap();
        cx.world.insert(friend, (faction("wolves"), Controller::Follower("hero".into()))).unwrap();
        cx.camera().unwrap().follow = Some(hero);
        cx.mark("here");
    });
    runner.run(25).and_then(|()| runner.save("a")).unwrap();
    let file = runner.game.storage().read("save-a.sav").unwrap().unwrap();
    (runner, file)
}

fn length(file: &[u8], part: usize) -> usize {
    u32::from_le_bytes(file[12 + part * 12..][..4].try_into().unwrap()) as usize
}

fn body_of(file: &[u8]) -> Value {
    let body = miniz_oxide::inflate::decompress_to_vec(&file[file.len() - length(file, 2)..]).unwrap();
    rmpv::decode::read_value(&mut &body[..]).unwrap()
}

fn pack(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, value).unwrap();
    bytes
}

/// The file with another body, and a checksum to match.
fn with_body(file: &[u8], body: &[u8]) -> Vec<u8> {
    let body = miniz_oxide::deflate::compress_to_vec(body, 1);
    let entry = [&(body.len() as u32).to_le_bytes()[..], &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes()].concat();
    [&file[..36], &entry, &file[48..file.len() - length(file, 2)], &body].concat()
}

fn weight(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(weight).sum::<usize>(),
        Value::Map(pairs) => {
            pairs.iter().map(|(key, value)| if key.as_str() == Some("kept") { 9 } else { weight(value) }).sum()
        }
        Value::Binary(bytes) => 1 + bytes.len() / 12,
        _ => 1,
    }
}

/// Changes one thing somewhere in `value`, and returns what it was.
fn damage(value: &mut Value, rng: &mut GameRng) -> String {
    let integers =
        [0, 1, 2, 255, 65_534, 65_535, -1, i32::MAX.into(), i32::MIN.into(), u32::MAX.into(), 1 << 32 | 1, i64::MAX];
    let floats = [0.0, -1.0, 1e-30, 1e6, 3e9, -3e9, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let mut pick = |weights: Vec<usize>| {
        let mut left = rng.random_range(0..weights.iter().sum::<usize>() + 1);
        weights.iter().position(|weight| left.checked_sub(*weight).map(|rest| left = rest).is_none())
    };
    match value {
        Value::Map(pairs) => match pick(pairs.iter().map(|pair| weight(&Value::Map(vec![pair.clone()]))).collect()) {
            Some(index) => return format!("{}.{}", pairs[index].0.clone(), damage(&mut pairs[index].1, rng)),
            None => _ = pairs.pop(),
        },
        Value::Array(items) => match pick(items.iter().map(weight).collect()) {
            Some(index) => return damage(&mut items[index], rng),
            None if rng.random() => items.extend(items.clone()),
            None if rng.random() => items.reverse(),
            None => items.clear(),
        },
        Value::Binary(bytes) => {
            let Ok(mut inner) = rmpv::decode::read_value(&mut &bytes[..]) else { return String::new() };
            let what = damage(&mut inner, rng);
            *bytes = pack(&inner);
            return what;
        }
        Value::Integer(old) if rng.random_bool(0.3) => {
            *value = (old.as_u64().unwrap_or(0) ^ rng.random_range(1..8)).into()
        }
        Value::Integer(_) => *value = (*integers.choose(rng).unwrap()).into(),
        Value::F32(number) => *number = *floats.choose(rng).unwrap(),
        Value::Boolean(flag) => *flag = !*flag,
        _ => *value = (*["", "hero", "walk", "../x", "Player", "Circle"].choose(rng).unwrap()).into(),
    }
    format!("{:.60}", value.to_string())
}

#[test]
fn a_cut_or_changed_file_is_refused_and_the_game_untouched() {
    let (mut runner, file) = busy();
    runner.run(3).unwrap();
    let before = runner.game.checksum().unwrap();
    for at in (0..file.len()).filter(|at| *at < 150 || at % 7 == 0) {
        assert_eq!(runner.load_file(&file[..at]).unwrap_err().message(), "the save is cut short");
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(runner.load_file(&changed).is_err(), "byte {at}");
    }
    let mut message = |file: &[u8]| runner.load_file(file).unwrap_err().message().to_owned();
    assert_eq!(message(&png(9, 9, |_, _| Color::RED)), "this is not a save");
    assert_eq!(message(&[&file[..], b"x"].concat()), "the save is damaged or has been altered");
    assert_eq!(message(&[&file[..8], &[2], &file[9..]].concat()), "the save has format 2, and this game reads 1");
    assert_eq!(message(&[&file[..39], &[99], &file[40..]].concat()), "the save is larger than 512 MiB");
    assert_eq!(message(&with_body(&file, &[0x91; 100_000])), "invalid type: sequence, expected struct StoredGame");
    assert_eq!(runner.game.checksum().unwrap(), before);
    let mut other = arena_app().identity("Other").start(ARENA, 0).unwrap();
    assert_eq!(other.load_file(&file).unwrap_err().message(), "it is a save of `Test`");
}

#[test]
fn a_huge_or_broken_file_is_listed_with_its_fault_and_spoils_no_backup() {
    let folder = tempfile::tempdir().unwrap();
    let mut runner = arena_app().storage(Storage::in_folder(folder.path())).start(ARENA, 0).unwrap();
    std::fs::File::create(folder.path().join("save-huge.sav")).unwrap().set_len(600 << 20).unwrap();
    runner.save("a").and_then(|()| runner.save("a")).unwrap();
    assert!(runner.game.slots()[1].info.as_ref().unwrap_err().message().contains("larger than 512 MiB"));
    let good = std::fs::read(folder.path().join("save-a.old")).unwrap();
    std::fs::write(folder.path().join("save-a.sav"), &good[..good.len() - 1]).unwrap();
    runner.save("a").unwrap();
    assert_eq!(std::fs::read(folder.path().join("save-a.old")).unwrap(), good);
}

#[test]
fn children_listed_twice_at_every_level_do_not_hang() {
    let mut runner = stage(&[]);
    let chain: Vec<Entity> = (0..64).map(|_| spawn(&mut runner, (Position::default(),))).collect();
    for pair in chain.windows(2) {
        edit(&mut runner, |cx| cx.attach(pair[1], pair[0])).unwrap();
        let twice = thornwood::ecs::Packed::new(&[pair[1]; 2]).unwrap().unpack().unwrap();
        change(&mut runner, pair[0], |children: &mut Children| *children = twice);
    }
    runner.run(2).unwrap();
    assert_eq!(runner.count::<&Position>(), 64);
}

/// `THORNWOOD_CASES` makes it run longer.
#[test]
fn damage_under_a_good_checksum_never_panics_or_hangs() {
    let (mut runner, file) = busy();
    let cases = std::env::var("THORNWOOD_CASES").map_or(400, |cases| cases.parse().unwrap());
    let (whole, mut loaded) = (body_of(&file), 0);
    for seed in 0..cases {
        let (mut body, mut rng) = (whole.clone(), GameRng::seed_from_u64(seed));
        let what: Vec<_> = (0..=seed % 3).map(|_| damage(&mut body, &mut rng)).collect();
        println!("case {seed}: {what:?}");
        if runner.load_file(&with_body(&file, &pack(&body))).is_ok() {
            loaded += 1;
            runner.controls.set("right", true);
            (0..14).for_each(|_| _ = runner.step());
            runner.draw(uvec2(320, 180));
            _ = runner.game.go(Next::rewind(0));
        }
    }
    assert!((cases / 10..cases).contains(&loaded), "{loaded} of {cases} loaded");
}
