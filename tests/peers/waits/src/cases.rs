//! Each case takes a size, and gives the CPU time of one wait.

use std::path::Path;
use std::time::Duration;

use harness::time;
use thornwood::battle::Command;
use thornwood::menus::Title;
use thornwood::prelude::*;

use crate::arena::{Mirror, Nothing};

pub const WINDOW: UVec2 = uvec2(1280, 720);
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../demo/assets");

type Case = fn(usize) -> Duration;

pub const ALL: [(&str, usize, Case); 14] = [
    ("state-change/entities", 300, state_change),
    ("prefab-spawn/entities", 300, prefab_spawn),
    ("text-layout/letters", 200, |letters| text_layout("The forest is old, and it remembers. ", letters)),
    ("text-layout/chinese", 200, |letters| text_layout("森林很古老，它记得每一个走过的人。", letters)),
    ("widget-layout/widgets", 30, widget_layout),
    ("skip/lines", 200, skip),
    ("save/entities", 300, |count| with_wood(count, |runner| runner.save("a"))),
    ("load/entities", 300, |count| with_wood(count, |runner| runner.load("a"))),
    ("mark/entities", 300, |count| with_wood(count, mark)),
    ("rewind/entities", 300, |count| {
        with_wood(count, |runner| runner.game.go(Next::rewind(1)).and(runner.game.go(Next::forward(1))))
    }),
    ("save-menu/slots", 20, save_menu),
    ("fog/units", 20, fog),
    ("threat-range/units", 20, threat_range),
    ("hot-reload/entities", 300, hot_reload),
];

/// So many of the demo's trees and boars.
#[derive(Clone, Serialize, Deserialize)]
pub struct Wood(pub usize);

impl State for Wood {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let width = self.0.isqrt() + 1;
        for (index, prefab) in ["oak", "pine", "angry_tree", "monster"].into_iter().cycle().take(self.0).enumerate() {
            cx.spawn_at(prefab, Cell::new((index % width * 2) as i32, (index / width * 2) as i32))?;
        }
        Ok(())
    }
}

pub fn app() -> App {
    App::new("Waits").pixel_screen(320, 180).files(Files::in_folder(ASSETS)).hot_reload(false)
}

fn frame(runner: &mut Runner) {
    runner.step().unwrap();
    runner.draw_complete(WINDOW);
}

/// To the first frame of the new state, whose pictures are loaded already.
fn state_change(count: usize) -> Duration {
    let mut runner = app().start(Wood(count), 0).unwrap();
    time(|| runner.game.go(Next::change(Wood(count))).map(|()| frame(&mut runner)).unwrap())
}

fn prefab_spawn(count: usize) -> Duration {
    let mut runner = app().start(Wood(count), 0).unwrap();
    let respawn = |cx: &mut Cx| {
        cx.world.clear();
        Wood(count).enter(cx)
    };
    time(|| runner.game.edit(respawn).unwrap())
}

/// Text that has not been laid out before.
fn text_layout(sentence: &str, letters: usize) -> Duration {
    let (mut runner, mut serial) = (app().start(Nothing, 0).unwrap(), 0);
    let text: String = sentence.chars().cycle().take(letters).collect();
    time(|| {
        serial += 1;
        let mut canvas = runner.painter.begin(runner.game.assets(), WINDOW);
        let layout = canvas.layout(&format!("{serial} {text}"), &TextStyle::new(8.0).wrap(300.0));
        assert!(layout.missing().is_empty(), "install a font for {sentence}");
    })
}

/// A page of settings that is built again, laid out and drawn.
fn widget_layout(count: usize) -> Duration {
    let (mut runner, mut serial) = (app().start(Nothing, 0).unwrap(), 0);
    time(|| {
        serial += 1;
        let row = |row: usize| {
            Ui::row([Ui::label(format!("Setting {row}")).grow(), Ui::toggle(&row.to_string(), "On", true)])
        };
        let page = Ui::panel([Ui::heading(serial.to_string()), Ui::column((0..count / 3).map(row)).scroll()]);
        runner.game.edit(|cx| cx.show("page", page.height(600.0))).unwrap();
        frame(&mut runner);
    })
}

/// Every tick and frame of skipping a story.
fn skip(lines: usize) -> Duration {
    let ink: String =
        (0..lines).map(|line| format!("Line {line}: the forest remembers all who walk in it.\n")).collect();
    let app = App::new("Skip").files(Files::in_memory([("tale.ink", ink.into_bytes())])).story();
    let once = || {
        let mut runner = app.clone().start(Story::new("tale.ink"), 0).unwrap();
        runner.change_settings(|settings| settings.skip_unread = true).unwrap();
        runner.controls.set("skip", true);
        harness::once(|| {
            while !runner.game.is_over() {
                frame(&mut runner);
            }
        })
    };
    (0..3).map(|_| once()).min().unwrap()
}

fn mark(runner: &mut Runner) -> Result<()> {
    runner.step()?;
    runner.game.edit(|cx| {
        cx.mark("");
        Ok(())
    })
}

/// In a wood that has a save and two marks.
fn with_wood(count: usize, work: impl Fn(&mut Runner) -> Result<()>) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let mut runner = app().storage(Storage::in_folder(folder.path())).start(Wood(count), 0).unwrap();
    mark(&mut runner).and(mark(&mut runner)).and(runner.save("a")).unwrap();
    time(|| work(&mut runner).unwrap())
}

/// From a game that has not read its folder of saves, to the load menu with its thumbnails.
fn save_menu(slots: usize) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let app = app().storage(Storage::in_folder(folder.path())).state::<Wood>("wood").menus(Menus::new("wood"));
    let mut runner = app.clone().start(Wood(300), 0).unwrap();
    runner.picture(uvec2(320, 180)).unwrap();
    (0..slots).for_each(|slot| runner.save(&format!("chapter {slot}")).unwrap());
    time(|| {
        let mut runner = app.clone().start(Title, 0).unwrap();
        runner.game.go(Next::push_named("load", "()")).unwrap();
        (0..2).for_each(|_| frame(&mut runner));
    })
}

/// Two armies with so many units between them, and some sixteen cells to each unit.
fn armies(units: usize) -> Mirror {
    let side = (units * 16).isqrt();
    Mirror { size: (side, side), units: units / 2, kinds: 5, behaviours: ["Attack"; 2] }
}

/// Working out what every unit sees, as a turn begins.
fn fog(units: usize) -> Duration {
    let mut field = armies(units).arena(1, false, "fog: true").field(1).unwrap();
    time(|| field.command(Command::EndTurn).map(|()| drop(field.take_events())).unwrap())
}

/// A frame of a battle with every foe's threat shown.
fn threat_range(units: usize) -> Duration {
    let arena = armies(units).arena(1, false, "");
    let plan = arena.text("plan.ron").replace(r#"(faction: "a")"#, r#"(faction: "a", player: Person)"#);
    let mut runner = arena.with("plan.ron", &plan).app().start(Battle::new("plan.ron"), 0).unwrap();
    runner.run(100).and(runner.tap("threats")).unwrap();
    time(|| frame(&mut runner))
}

/// An edit to the prefab of every living entity.
fn hot_reload(count: usize) -> Duration {
    let (folder, mut serial) = (tempfile::tempdir().unwrap(), 0);
    let write = |folder: &Path, health: u32| {
        std::fs::write(
            folder.join("boar.ron"),
            format!(r#"{{"health": (max: {health}), "movable": (), "attack": ()}}"#),
        )
    };
    write(folder.path(), 1).unwrap();
    let mut runner = app().files(Files::in_folder(folder.path())).start(Nothing, 0).unwrap();
    runner.game.edit(|cx| (0..count).try_for_each(|_| cx.spawn_at("boar", Vec2::ZERO).map(drop))).unwrap();
    time(|| {
        serial += 1;
        write(folder.path(), serial).unwrap();
        runner.reload(&["boar.ron".into()]).unwrap();
    })
}
