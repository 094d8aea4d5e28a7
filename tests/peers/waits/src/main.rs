//! What a player or an author waits for, at about the demo's size and at ten times it. There is no peer.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../../states/battle/tests/arena.rs"]
mod arena;
mod cases;
mod memory;

fn main() {
    if harness::wanted("waits") {
        for (name, size, measure) in cases::ALL {
            let (small, large) = (measure(size), measure(size * 10));
            let growth = large.as_secs_f64() / small.as_secs_f64();
            harness::figure(
                &format!("waits/{name}-{size}"),
                format!("{small:>10.2?}  {large:>10.2?}  {growth:.1} times"),
            );
        }
    }
    if harness::wanted("memory") {
        memory::over_an_hour();
        memory::over_state_changes();
    }
}
