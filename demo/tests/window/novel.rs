//! The `novel` example in a real window. What the profile says has been read shows how far it has come.

use thornwood::draw::Color;

use super::{Desktop, eventually, example};

/// Starts a new game with `begin`, and repeats `press` until the story has gone past its question for a name.
fn reads_on(begin: &str, press: &str, answer: &str) {
    let (mut command, desktop) = (example("novel"), Desktop::open());
    let _game = desktop.launch(command.arg("--data").arg(desktop.folder()));
    let profile = || std::fs::read_to_string(desktop.folder().join("profile.ron")).unwrap_or_default();
    let lines_read = || profile().matches("\"edge-").count();
    eventually("the title", || desktop.screen()[(640, 400)] != Color::BLACK);
    desktop.xdotool("search --sync --name Lantern windowfocus --sync");
    eventually("the first background", || {
        desktop.xdotool(begin);
        profile().contains("edge.png")
    });
    eventually("the five lines before the question", || {
        desktop.xdotool(press);
        lines_read() >= 5
    });
    eventually("a line after the question", || {
        desktop.xdotool(&format!("sleep 0.6 {answer} sleep 0.2 {press} sleep 0.2 {press}"));
        lines_read() >= 6
    });
}

fn click_on(runner: &mut thornwood::prelude::Runner, key: &str) -> String {
    let at = (runner.widget(key).unwrap().visible.center() * 4.0).as_uvec2();
    format!("mousemove {} {} click 1", at.x, at.y)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_reads_the_novel() {
    let mut twin = crate::novel::at_title();
    let begin = click_on(&mut twin, "new");
    twin.click("new").unwrap();
    while twin.widget("story-name-done").is_err() {
        twin.tap("click").unwrap();
    }
    reads_on(&begin, "mousemove 30 30 click 1", &click_on(&mut twin, "story-name-done"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_read_the_novel() {
    reads_on("key Return", "key Return", "key x key Return");
}
