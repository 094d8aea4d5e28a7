//! A name means the same in a folder, a pack and the executable, and reaches nothing outside.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::sample::Index;
use thornwood::prelude::*;
use zip::write::SimpleFileOptions;

use crate::support::*;

fn pack_command(folder: &Path, out: &Path) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_thornwood")).arg("pack").args([folder, out]).output().unwrap()
}

fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_source_gives_the_same_answers() {
    let home = tempfile::tempdir().unwrap();
    let (folder, pack) = (home.path().join("assets"), home.path().join("assets.pack"));
    let prefab = r#"{"render": (image: "art\\OLD 森林\\Oak.PNG")}"#;
    let contents = [("Art/old 森林/oak.png", png(8, 8, |_, _| Color::GREEN)), ("prefabs/Oak.ron", prefab.into())];
    for (name, bytes) in &contents {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    std::fs::write(home.path().join("secret.txt"), "secret").unwrap();
    assert!(pack_command(&folder, &pack).status.success());

    let embedded = Files::embedded(std::fs::read(&pack).unwrap().leak()).unwrap();
    for files in
        [Files::in_folder(&folder), Files::in_pack(&pack).unwrap(), embedded, Files::in_memory(contents.clone())]
    {
        assert_eq!(files.names(), contents.each_ref().map(|(name, _)| *name));
        assert_eq!(files.locate("./art/x/../OLD 森林//oak.png").unwrap(), "Art/old 森林/oak.png");
        assert_eq!(files.read("Oak.png").unwrap_err().likely_fix(), Some("did you mean `Art/old 森林/oak.png`?"));
        assert!(files.read("Art").is_err() && files.read("").is_err());
        let absolute = home.path().join("secret.txt").display().to_string();
        for name in ["../secret.txt", "Art/../../secret.txt", "..\\secret.txt", "C:\\secret.txt", &absolute] {
            assert!(files.read(name).unwrap_err().message().ends_with("is outside the game's assets"), "{name}");
        }
        let mut runner = App::new("Test").files(files).start(Stage, 0).unwrap();
        edit(&mut runner, |cx| cx.spawn("oak")).unwrap();
        runner.draw_complete(uvec2(64, 36));
        assert_eq!((runner.painter.quad_count(), runner.game.assets().take_errors()), (1, vec![]));
    }
}

#[test]
fn a_name_matches_however_its_accents_are_encoded() {
    let (composed, apart) = ("Café/\u{304c}.txt", "Cafe\u{301}/\u{304b}\u{3099}.txt");
    for (stored, asked) in [(composed, apart), (apart, composed)] {
        assert_eq!(Files::in_memory([(stored, b"tea".as_slice())]).read(asked).unwrap(), b"tea");
    }
}

#[test]
fn names_that_differ_only_in_case_must_be_given_exactly() {
    let files = Files::in_memory([("Oak.txt", b"1".as_slice()), ("OAK.txt", b"2")]);
    assert_eq!(files.read("OAK.txt").unwrap(), b"2");
    assert_eq!(files.read("oak.txt").unwrap_err().message(), "`oak.txt` could be `OAK.txt` or `Oak.txt`");
}

#[test]
#[cfg(unix)]
fn a_link_cannot_lead_outside() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("assets");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(home.path().join("secret.txt"), "secret").unwrap();
    std::os::unix::fs::symlink("../secret.txt", folder.join("file.txt")).unwrap();
    std::os::unix::fs::symlink("..", folder.join("up")).unwrap();
    let files = Files::in_folder(&folder);
    assert_eq!(files.read("file.txt").unwrap_err().to_string(), "file.txt: this links outside the game's assets");
    assert!(files.read("up/secret.txt").is_err());

    let pack = home.path().join("assets.pack");
    std::fs::write(&pack, "the old pack").unwrap();
    assert!(!pack_command(&folder, &pack).status.success());
    assert_eq!(std::fs::read(&pack).unwrap(), b"the old pack");
}

#[test]
fn a_pack_from_windows_works_and_one_that_reaches_outside_is_refused() {
    assert_eq!(
        Files::embedded(zip_of(&[("art\\oak.txt", b"oak")]).leak()).unwrap().read("art/oak.txt").unwrap(),
        b"oak"
    );
    for name in ["../oak.txt", "/etc/oak.txt", "art/../../oak.txt"] {
        assert!(
            Files::embedded(zip_of(&[(name, b"oak")]).leak()).err().unwrap().message().contains("outside"),
            "{name}"
        );
    }
}

#[test]
fn an_entry_that_lies_about_its_size_is_refused_without_being_unpacked() {
    let honest = zip_of(&[("bomb.txt", &vec![0; 20 << 20])]);
    let claiming = |size: u32| {
        let mut pack = honest.clone();
        let directory = pack.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
        pack[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        let (files, mut error) = (Files::embedded(pack.leak()).unwrap(), String::new());
        let used = allocation_counter::measure(|| error = files.read("bomb.txt").unwrap_err().to_string());
        assert!(used.bytes_max < 1 << 20);
        error
    };
    assert!(claiming(100).starts_with("bomb.txt: "));
    assert_eq!(claiming(3 << 30), "bomb.txt: the file is larger than 256 MiB");
}

#[test]
fn text_is_utf_8_or_marked_utf_16_and_anything_else_names_its_line() {
    let utf_16: Vec<u8> = "\u{feff}橡树\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(thornwood::data::decode_text("a.txt", &utf_16).unwrap(), "橡树\n");
    assert_eq!(thornwood::data::decode_text("a.txt", b"a\r\nb\rc\n").unwrap(), "a\nb\nc\n");
    let error = thornwood::data::decode_text("a.txt", b"oak\nch\xeane").unwrap_err();
    assert_eq!(error.to_string(), "a.txt:2:3: this is not UTF-8 text\n  help: save it as UTF-8");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_pack_gives_the_right_bytes_or_an_error(at: Index, byte: u8, truncate: bool) {
        let text = "The forest is old and it remembers. ".repeat(9).into_bytes();
        let mut pack = zip_of(&[("a/lore.txt", &text)]);
        let at = at.index(pack.len());
        if truncate {
            pack.truncate(at)
        } else {
            pack[at] = byte
        }
        if let Ok(bytes) = Files::embedded(pack.leak()).and_then(|files| files.read("a/lore.txt")) {
            prop_assert_eq!(bytes, text);
        }
    }
}

#[test]
fn text_that_reads_the_same_has_the_same_data_hash() {
    let hash = |bytes: Vec<u8>| {
        App::new("Test").files(Files::in_memory([("a.txt", bytes)])).start(Stage, 0).unwrap().game.data_hash()
    };
    let utf_16 = "\u{feff}a\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([hash("a\rb".into()), hash(utf_16)], [hash("a\nb".into()); 2]);
    assert_ne!(hash("a\nc".into()), hash("a\nb".into()));
}
