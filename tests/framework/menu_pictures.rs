//! Every menu, drawn in each language and size. Set `THORNWOOD_PICTURES` to a folder to keep the pictures.

use thornwood::prelude::*;
use thornwood::ui::Theme;

use crate::menus::{app, at_title};

/// Goes to each screen, and calls `look` with its name.
fn tour(runner: &mut Runner, mut look: impl FnMut(&mut Runner, &str)) {
    let mut visit = |runner: &mut Runner, intents: &[Intent], name: &str| {
        for intent in intents {
            runner.controls.intend(intent.clone());
            runner.run(12).unwrap();
        }
        look(runner, name);
    };
    let go = Intent::activate;
    visit(runner, &[], "title");
    visit(runner, &[go("credits")], "credits");
    visit(runner, &[go("back"), go("settings")], "display");
    for (page, name) in (1..).zip(["sound", "dialogue", "controls"]) {
        visit(runner, &[Intent::set("pages", page)], name);
    }
    visit(runner, &[go("keys confirm")], "rebinding");
    runner.controls.intend(go("rebound"));
    runner.step().unwrap();
    runner.game.go(Next::restart_named("mine", "()")).unwrap();
    ["quick", "auto-1"].into_iter().try_for_each(|slot| runner.save(slot)).unwrap();
    let label = r#"(label: "Chapter two, in which the lanterns go out one after another")"#;
    runner.game.go(Next::push_named("pause", label)).unwrap();
    visit(runner, &[Intent::focus("save")], "pause");
    visit(runner, &[go("save"), go("slot 1"), go("slot 4")], "save");
    visit(runner, &[go("slot 1")], "confirm");
    visit(runner, &[go("back"), go("back"), go("load"), Intent::set("pages", 0)], "load");
}

fn pixels_in(picture: &Bitmap, rect: Rect, scale: f32) -> impl Iterator<Item = [u8; 4]> {
    let (min, max) = ((rect.min * scale).as_uvec2(), (rect.max * scale).as_uvec2());
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| picture[(x, y)].to_array()))
}

fn check(runner: &mut Runner, window: UVec2, name: &str) {
    let picture = runner.picture(window).unwrap();
    if let Some(folder) = std::env::var_os("THORNWOOD_PICTURES") {
        picture.save(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap();
    }
    let (widgets, scale) = (runner.widgets(), runner.painter.viewport().scale);
    let (accent, is_dimmed) = (Theme::of(&runner.game.view().unwrap()).accent, name.ends_with("rebinding"));
    let mut texts: Vec<(&String, Rect)> = Vec::new();
    for widget in &widgets {
        assert!(!widget.overflows, "{name}: {widget:?}");
        texts.extend(widget.texts.iter().filter(|_| widget.visible == widget.rect).map(|(text, rect)| (text, *rect)));
    }
    for (index, (text, rect)) in texts.iter().enumerate().filter(|_| !is_dimmed) {
        let missing = runner.painter.layout(runner.game.assets(), text.as_str(), &TextStyle::default()).missing().len();
        assert!(missing == 0 && !text.contains('{'), "{name}: {text}");
        assert!(
            texts[..index].iter().all(|(_, other)| !other.overlaps(rect.grown(Vec2::splat(-1.0)))),
            "{name}: {text}"
        );
        let greens = || pixels_in(&picture, *rect, scale).map(|pixel| pixel[1]);
        assert!(greens().max().unwrap() - greens().min().unwrap() > 40, "{name}: `{text}` cannot be seen");
    }
    let is_english =
        texts.iter().any(|(text, _)| ["Back", "Quit", "Cancel", "Resume", "Load"].contains(&text.as_str()));
    assert_eq!(is_english, name.starts_with("en"), "{name}");
    if let Some(focus) = widgets.iter().find(|widget| widget.focused) {
        let ring = pixels_in(&picture, focus.visible, scale).filter(|pixel| *pixel == accent.to_array()).count();
        assert!(ring > 200, "{name}: the focus does not show");
    } else {
        assert!(is_dimmed, "{name}: nothing has the focus");
    }
    if name.ends_with("save") {
        let middle = Rect::around(runner.widget("picture 1").unwrap().rect.center(), Vec2::splat(2.0));
        let [_, _, blue, _] = pixels_in(&picture, middle, scale).next().unwrap();
        assert!(blue > 120, "{name}: the thumbnail is of the game, with no menu over it");
    }
}

#[test]
#[ignore = "needs GL and a font with Chinese and Japanese"]
fn every_screen_is_legible_and_fits_in_each_language_and_size() {
    let (small, large, most) = (uvec2(1280, 720), uvec2(1920, 1080), Settings::LARGEST_TEXT);
    let sizes = [(small, small, 1.0), (large, large, 1.0), (small, small, most), (large, large, most)];
    let cases = ["en", "zh"].into_iter().flat_map(|language| sizes.map(|size| (language, size, false)));
    let others =
        [("ja", (uvec2(320, 180), small, most), false), ("en", (uvec2(800, 600), uvec2(800, 600), most), true)];
    for (language, (screen, window, text_size), high_contrast) in cases.chain(others) {
        let mut runner = at_title(app(&Storage::in_memory()).screen(screen.x, screen.y));
        let chosen = Settings { language: Some(language.into()), text_size, high_contrast, ..Settings::DEFAULT };
        runner.change_settings(|settings| *settings = chosen).unwrap();
        tour(&mut runner, |runner, name| check(runner, window, &format!("{language}-{}-{text_size}-{name}", screen.y)));
    }
}
