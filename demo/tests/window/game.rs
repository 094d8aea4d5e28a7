//! The demo in a real window.

use super::{Desktop, eventually};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Dark,
    /// The title, and most of the story.
    Dusk,
    Forest,
}

fn screen_of(desktop: &Desktop) -> Screen {
    let picture = desktop.screen();
    let mean = |channel: usize| {
        picture.pixels().iter().map(|pixel| u32::from(pixel.to_array()[channel])).sum::<u32>() / (1280 * 720)
    };
    match (mean(1), mean(2)) {
        (green @ 100.., blue) if green > blue + 25 => Screen::Forest,
        (green, blue @ 30..) if blue > green => Screen::Dusk,
        _ => Screen::Dark,
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_keys_read_the_opening_walk_the_forest_pause_save_and_quit() {
    let desktop = Desktop::open();
    let log = desktop.folder().join("story.txt");
    let told = |words: &str| std::fs::read_to_string(&log).unwrap().contains(words);
    let shows = |screen: Screen| eventually(&format!("{screen:?}"), || screen_of(&desktop) == screen);
    let mut command = crate::demo();
    let mut game =
        desktop.launch(command.arg("--data").arg(desktop.folder()).stdout(std::fs::File::create(&log).unwrap()));
    shows(Screen::Dusk);
    desktop.xdotool("search --sync --name Thornwood windowfocus --sync");
    eventually("Space to lead to the forest", || {
        desktop.xdotool("key space space");
        told("I. The Thornwood") && screen_of(&desktop) == Screen::Forest
    });
    desktop.xdotool("keydown Right");
    eventually("the crate to be pushed", || told("The crate gives way."));
    desktop.xdotool("keyup Right key F5");
    let is_quick_save = |file: std::fs::DirEntry| file.file_name().to_string_lossy().contains("quick");
    eventually("a quick save", || std::fs::read_dir(desktop.folder()).unwrap().flatten().any(is_quick_save));
    desktop.xdotool("key p");
    eventually("the pause to dim the forest", || screen_of(&desktop) != Screen::Forest);
    desktop.xdotool("key p");
    shows(Screen::Forest);
    desktop.xdotool("key Escape");
    eventually("the question", || screen_of(&desktop) != Screen::Forest);
    desktop.xdotool("key Right Return");
    // The title's sun, which the dimmed forest has nothing like.
    eventually("the title", || screen_of(&desktop) == Screen::Dusk && desktop.screen()[(600, 380)].r > 130);
    desktop.xdotool("key Escape");
    game.quits();
}
