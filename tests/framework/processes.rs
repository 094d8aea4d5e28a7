//! What takes a process of its own: being killed, a full disk, a panic. This binary runs itself as the game.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use thornwood::prelude::*;
use thornwood::stack::Options;

use crate::restore::{ARENA, arena_app};
use crate::rewind::order;

/// Runs `test` in a new process, where [`role`] gives it a part to play.
fn child(test: &str, role: &str, folder: &Path) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(["--exact", &format!("processes::{test}"), "--nocapture"])
        .env("THORNWOOD_ROLE", role)
        .current_dir(folder);
    command
}

fn role() -> Option<String> {
    std::env::var("THORNWOOD_ROLE").ok()
}

fn output(mut command: Command) -> (bool, String) {
    let output = command.output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn in_folder(folder: impl AsRef<Path>) -> Runner {
    arena_app().storage(Storage::in_folder(folder.as_ref())).start(ARENA, 4).unwrap()
}

#[test]
fn a_new_process_goes_on_as_if_the_old_had_never_stopped() {
    let go_on = |runner: &mut Runner| order(runner, "a d j b e c d a").and_then(|()| runner.game.checksum()).unwrap();
    if role().is_some() {
        let mut runner = in_folder(".");
        runner.load("a").unwrap();
        return println!("<{}>", go_on(&mut runner));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut runner = in_folder(&folder);
    order(&mut runner, "a b c d f a h a b d").and_then(|()| runner.save("a")).unwrap();
    let (_, printed) = output(child("a_new_process_goes_on_as_if_the_old_had_never_stopped", "load", folder.path()));
    assert!(printed.contains(&format!("<{}>", go_on(&mut runner))), "{printed}");
}

#[test]
fn a_whole_save_outlives_every_kill() {
    if role().is_some() {
        let mut runner = in_folder(".");
        println!("saving");
        // The parent ends this long before.
        return (0..10_000).for_each(|_| runner.step().and_then(|()| runner.save("a")).unwrap());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut runner = in_folder(&folder);
    runner.save("a").and_then(|()| runner.save("a")).unwrap();
    let mut caught_writing = 0;
    for point in 0..300 {
        let mut game =
            child("a_whole_save_outlives_every_kill", "save", folder.path()).stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(game.stdout.as_mut().unwrap()).lines().find(|line| line.as_ref().unwrap().ends_with("saving"));
        std::thread::sleep(Duration::from_micros(point * 37));
        game.kill().and_then(|()| game.wait()).unwrap();
        caught_writing += u32::from(std::fs::remove_file(folder.path().join(".draft")).is_ok());
        runner.load("a").unwrap();
        runner.load_file(&std::fs::read(folder.path().join("save-a.old")).unwrap()).unwrap();
    }
    assert!(caught_writing > 0);
}

/// A limit on the size of files makes a write fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    const NAME: &str = "a_full_disk_is_reported_and_loses_nothing";
    if role().is_some() {
        let mut runner = in_folder(".");
        order(&mut runner, &"a".repeat(400)).unwrap();
        crate::support::edit(&mut runner, |cx| cx.save("a", ""));
        return println!("told: {}", runner.step().unwrap_err());
    }
    let folder = tempfile::tempdir().unwrap();
    let mut runner = in_folder(&folder);
    runner.save("a").unwrap();
    for blocks in [0, 1, 4] {
        let game = child(NAME, "save", folder.path());
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh"]);
        shell.arg(game.get_program()).args(game.get_args()).env("THORNWOOD_ROLE", "save").current_dir(&folder);
        let (passed, printed) = output(shell);
        assert!(passed && printed.contains("cannot save `a`"), "{printed}");
        runner.load("a").unwrap();
        assert!(runner.count::<&Health>() == 0 && !folder.path().join(".draft").exists());
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Fragile;

impl State for Fragile {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let luck: u32 = cx.rng.random();
        assert!(!cx.input.pressed("cancel"), "broke with luck {luck}");
        if cx.input.pressed("pause") { Err(Error::new(format!("broke with luck {luck}"))) } else { Ok(Next::stay()) }
    }
}

#[test]
fn the_command_line_records_replays_and_keeps_a_crash() {
    const NAME: &str = "the_command_line_records_replays_and_keeps_a_crash";
    if let Some(role) = role() {
        let options = Options { headless: true, data: Some("data".into()), ..Options::default() };
        let options = match role.as_str() {
            "play" => Options { script: Some("script".into()), record: Some("run".into()), seed: Some(7), ..options },
            file => Options { replay: Some(file.into()), ..options },
        };
        return assert_eq!(crate::support::app(&[]).run_with(options, Fragile), ExitCode::SUCCESS);
    }
    let folder = tempfile::tempdir().unwrap();
    let run = |role: &str| output(child(NAME, role, folder.path()));
    let find = |(_, printed): &(bool, String), start: &str| {
        printed
            .find(start)
            .and_then(|at| printed[at..].lines().next())
            .unwrap_or_else(|| panic!("{printed}"))
            .to_owned()
    };
    std::fs::write(folder.path().join("script"), "40 tap confirm").unwrap();
    let (played, replayed) = (run("play"), run("run"));
    assert!(played.0 && replayed.0 && !folder.path().join("data").exists());
    assert_eq!(find(&played, "checksum "), find(&replayed, "checksum "));
    for action in ["cancel", "pause"] {
        std::fs::write(folder.path().join("script"), format!("40 tap {action}")).unwrap();
        let crashed = run("play");
        let again = run(find(&crashed, "--replay ").trim_start_matches("--replay "));
        assert!(!crashed.0 && !again.0);
        assert_eq!(find(&crashed, "broke with"), find(&again, "broke with"));
    }
}
