//! Real processes play the duel on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// `cargo test` builds the examples, but `cargo test --test` does not.
fn duel(flags: &[&str]) -> Child {
    let examples = std::path::Path::new(env!("CARGO_BIN_EXE_demo")).with_file_name("examples");
    let mut command = Command::new(examples.join("duel"));
    command.args(["--headless", "--ticks", "240"]).args(flags).stdout(Stdio::piped()).spawn().unwrap()
}

fn next_line(game: &mut Child) -> String {
    BufReader::new(game.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn checksum(mut game: Child) -> String {
    let line = next_line(&mut game);
    assert!(game.wait().unwrap().success() && line.starts_with("checksum "), "{line}");
    line
}

#[test]
fn a_host_a_guest_a_spectator_and_the_replay_end_alike() {
    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("duel.replay").display().to_string();
    let mut host = duel(&["--host", "127.0.0.1:0", "--spectators", "1"]);
    let address = next_line(&mut host).replace("hosting on ", "");
    let (guest, spectator) = (duel(&["--join", &address, "--record", &replay]), duel(&["--watch", &address]));
    let [host, guest, spectator] = [host, guest, spectator].map(checksum);
    assert_eq!([guest, spectator, checksum(duel(&["--replay", &replay]))], [host.as_str(); 3]);
    assert_ne!(checksum(duel(&["--check-determinism"])), host);
}
