//! The tutorials that need no Rust, followed to the letter in an empty folder.

use std::path::Path;
use std::process::Command;

/// Runs the page's commands and writes its files, in order. Returns all that the commands printed.
fn follow(page: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page)).unwrap();
    let mut script = String::from("set -e\nthornwood() { \"$THORNWOOD\" \"$@\"; }\n");
    for block in text.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => script += &commands.replace("thornwood run .", "thornwood run . --headless"),
            ("text", _) => {}
            (_, file) => script += &format!("cat > {} <<'END'\n{file}END\n", file.split_whitespace().nth(1).unwrap()),
        }
    }
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    shell.args(["-c", &script]).current_dir(folder.path()).env("THORNWOOD", env!("CARGO_BIN_EXE_thornwood"));
    let output = shell.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{printed}");
    println!("{printed}");
    printed
}

#[test]
fn the_novel_plays_to_both_endings() {
    let printed = follow("tutorial-novel.md");
    assert!(
        ["checksum", "flare", "help", "100%", "vigil.zh.po"].iter().all(|word| printed.contains(word)),
        "{printed}"
    );
}

#[test]
fn the_battle_plays_and_is_balanced() {
    let printed = follow("tutorial-battle.md");
    assert!(["checksum", "teasel", ".html"].iter().all(|word| printed.contains(word)), "{printed}");
}
