//! Times two ways of doing the same work, and prints them as one row.

use std::path::PathBuf;
use std::time::Duration;

const ROUNDS: usize = 9;
const ROUND_LENGTH: Duration = Duration::from_millis(40);

/// Whether the command line asks for the row `name`. No arguments asks for all.
pub fn wanted(name: &str) -> bool {
    let mut rows = std::env::args().skip(1).peekable();
    rows.peek().is_none() || rows.any(|row| row == name)
}

/// The folder of public test files.
pub fn corpus() -> PathBuf {
    std::env::var_os("THORNWOOD_CORPUS").expect("set THORNWOOD_CORPUS to the folder of public test files").into()
}

/// The mean CPU time that this thread spends in one call of `work`, over one round.
pub fn round(work: &mut impl FnMut()) -> Duration {
    let start = cpu_time::ThreadTime::now();
    let (mut calls, mut batch) = (0_u32, 1);
    while start.elapsed() < ROUND_LENGTH {
        (0..batch).for_each(|_| work());
        calls += batch;
        batch = calls.div_ceil(4); // Reading this clock is a system call: do it rarely.
    }
    start.elapsed() / calls
}

/// The CPU time that this thread spends in `work`, which cannot be repeated.
pub fn once(work: impl FnOnce()) -> Duration {
    let start = cpu_time::ThreadTime::now();
    work();
    start.elapsed()
}

/// The best round of `work`.
pub fn time(mut work: impl FnMut()) -> Duration {
    (0..ROUNDS).map(|_| round(&mut work)).min().unwrap_or_default()
}

/// Times both sides in alternating rounds, so that both meet the same noise, and prints the best of each.
pub fn compare(case: &str, mut ours: impl FnMut(), mut peer: impl FnMut()) {
    let (mut best_ours, mut best_peer) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        best_ours = best_ours.min(round(&mut ours));
        best_peer = best_peer.min(round(&mut peer));
    }
    row(case, best_ours, best_peer);
}

/// Prints `name/case  ours  peer  3.4x`: the peer's time over ours.
pub fn row(case: &str, ours: Duration, peer: Duration) {
    let ratio = peer.as_secs_f64() / ours.as_secs_f64();
    let digits = if ratio < 2.0 { 2 } else { 1 };
    println!("{case:<40}  {ours:>10.2?}  {peer:>10.2?}  {ratio:.digits$}x");
}

/// Prints a measurement that has no peer.
pub fn figure(case: &str, value: impl std::fmt::Display) {
    println!("{case:<40}  {value}");
}
