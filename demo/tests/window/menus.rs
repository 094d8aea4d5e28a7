//! The `menus` example in a real window. A twin with no window says where each widget should be.

use thornwood::menus::Title;
use thornwood::prelude::*;
use thornwood::ui::Theme;

use super::{Desktop, Running, eventually, example};

#[path = "../../examples/menus.rs"]
#[allow(dead_code, reason = "its `main` is not wanted")]
mod game;

struct Sitting {
    game: Running,
    desktop: Desktop,
    twin: Runner,
}

impl Sitting {
    fn start() -> Self {
        let (mut command, desktop) = (example("menus"), Desktop::open());
        let game = desktop.launch(command.arg("--data").arg(desktop.folder()));
        let files = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
        let mut sitting = Self { game, desktop, twin: game::app().files(files).start(Title, 0).unwrap() };
        sitting.catch_up();
        sitting.desktop.xdotool("search --sync --name Glade windowfocus --sync");
        sitting
    }

    /// Waits until the window shows the ring round the widget that has the twin's focus or, in the game, grass.
    fn catch_up(&mut self) {
        self.twin.run(3).unwrap();
        let focus = self.twin.widgets().into_iter().find(|widget| widget.focused);
        let accent = Theme::default().accent;
        eventually(&format!("{focus:?}"), || {
            let screen = self.desktop.screen();
            let Some(rect) = focus.as_ref().map(|focus| focus.rect) else { return screen[(2, 2)].g > 120 };
            // A ring round a tab lies a little inside its strip.
            let (min, max) = ((rect.min * 4.0).as_uvec2(), (rect.max * 4.0).as_uvec2());
            let is_ring = |x, y| screen[(x, y)] == accent;
            [1, 4].iter().any(|down| (min.x..max.x).filter(|&x| is_ring(x, min.y + down)).count() > 80)
        });
    }

    fn click(&mut self, key: &str) {
        let at = (self.twin.widget(key).unwrap().visible.center() * 4.0).as_uvec2();
        self.desktop.xdotool(&format!("mousemove {} {} click 1", at.x, at.y));
        self.twin.click(key).unwrap();
    }

    fn clicks(&mut self, keys: &[&str]) {
        for key in keys {
            self.click(key);
            self.catch_up();
        }
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.desktop.xdotool(&format!("key {key}"));
            let action = [("Return", "confirm"), ("Escape", "cancel")].into_iter().find(|(name, _)| *name == key);
            self.twin.tap(&action.map_or(key.to_lowercase(), |(_, action)| action.to_owned())).unwrap();
            self.catch_up();
        }
    }

    fn file(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.desktop.folder().join(name)).unwrap_or_default()
    }

    /// Saving does not move the focus, so only the file shows that the window has got that far.
    fn has_save(&self, name: &str) {
        eventually(name, || self.file(name).windows(3).any(|bytes| bytes == b"PNG"));
    }

    fn has_setting(&self, setting: &str) {
        eventually(setting, || String::from_utf8_lossy(&self.file("profile.ron")).contains(setting));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_changes_a_setting_saves_and_quits() {
    let mut sitting = Sitting::start();
    sitting.clicks(&["settings", "reduced-motion"]);
    sitting.has_setting("reduced_motion:true");
    sitting.clicks(&["back", "new"]);
    sitting.keys("Escape");
    sitting.clicks(&["save", "slot 2"]);
    sitting.has_save("save-2.sav");
    sitting.clicks(&["back", "quit"]);
    sitting.click("yes");
    sitting.game.quits();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_change_a_setting_save_load_and_take_a_screenshot() {
    let mut sitting = Sitting::start();
    sitting.keys("Down Return Right Down Left");
    sitting.has_setting("master:0.95");
    sitting.keys("Escape Up Return Escape Down Return Return");
    sitting.has_save("save-1.sav");
    sitting.keys("Escape Down Return Return Right Return");
    assert!(sitting.twin.game.states().eq(["stroll"]));
    sitting.desktop.xdotool("key F10");
    eventually("a screenshot", || {
        let mut files = std::fs::read_dir(sitting.desktop.folder()).unwrap().map(|file| file.unwrap().path());
        files.any(|file| Bitmap::open(file).is_ok_and(|picture| picture.size().x == 1280))
    });
}
