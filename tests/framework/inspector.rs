//! The inspector, worked with the mouse and the keys as an author works it.

use std::any::Any;

use thornwood::input::DeviceEvent;
use thornwood::prelude::*;
use thornwood::stack::Presenter;
use thornwood::tools::Inspector;
use thornwood::ui::Shown;

use crate::support::app;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Purse {
    clicks: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Meadow;

impl State for Meadow {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_at("tree", Cell::new(3, 3))?;
        cx.spawn_at("pit", Cell::new(8, 6))?;
        cx.spawn_at("hare", Cell::new(1, 8)).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        cx.shared.get_mut::<Purse>()?.clicks += u32::from(cx.input.pressed("click") || cx.input.pressed("confirm"));
        cx.world.named_mut::<Position>("hare")?.x += 0.25;
        Ok(Next::stay())
    }
}

struct Author {
    presenter: Presenter,
    frames: u32,
}

impl Author {
    fn new() -> Self {
        let tree = r#"{"name": "tree", "render": (image: "green.png", scale: 2), "health": (max: 3),
            "interest_rect": (size: Cells(3, 3), others: [(name: "sight", shape: Circle, size: Cells(6, 6))])}"#;
        let pit = r#"{"name": "pit", "trigger": (name: "fall", shape: Diamond, size: Cells(3, 3))}"#;
        let hare = r#"{"name": "hare", "render": (image: "strip.png")}"#;
        let app = app(&[("tree.ron", tree), ("pit.ron", pit), ("hare.ron", hare)]).pixel_screen(320, 180);
        let app = app.shared("purse", Purse::default()).instrument(Inspector::boxed);
        let mut author = Self { presenter: app.present(Meadow, 0).unwrap(), frames: 0 };
        while author.ticks() < 100 {
            author.wait(1);
        }
        author.press(Key::F12);
        author
    }

    fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frames += 1;
            self.presenter.prepare_frame(uvec2(1280, 720), f64::from(self.frames) / 60.0);
        }
        assert_eq!(self.presenter.errors().next(), None);
    }

    fn press(&mut self, button: impl Into<thornwood::input::Button> + Copy) {
        [DeviceEvent::Down, DeviceEvent::Up].into_iter().for_each(|event| self.presenter.feed(event(button.into())));
        self.wait(2);
    }

    fn click_at(&mut self, point: Vec2) {
        self.presenter.feed(DeviceEvent::Moved(point));
        self.press(MouseButton::Left);
    }

    fn widgets(&mut self) -> Vec<Shown> {
        let Presenter { runner, instrument, .. } = &mut self.presenter;
        (&mut **instrument.as_mut().unwrap() as &mut dyn Any).downcast_mut::<Inspector>().unwrap().widgets(runner)
    }

    fn find(&mut self, words: &str) -> Option<Rect> {
        let mut texts = self.widgets().into_iter().flat_map(|widget| widget.texts);
        texts.find(|(text, _)| text.contains(words)).map(|(_, rect)| rect)
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        let rect = self.find(words).unwrap_or_else(|| panic!("nothing says `{words}`"));
        self.click_at(rect.center());
    }

    fn retype(&mut self, text: &str) {
        (0..8).for_each(|_| self.press(Key::Backspace));
        text.chars().for_each(|typed| self.presenter.feed(DeviceEvent::Typed(typed)));
        self.wait(1);
        self.press(Key::Enter);
    }

    fn ticks(&self) -> u64 {
        self.presenter.runner.game.ticks()
    }

    fn clicks(&self) -> u32 {
        self.presenter.runner.game.shared().get::<Purse>().unwrap().clicks
    }
}

#[test]
fn a_click_picks_an_entity_whose_fields_can_be_edited() {
    let mut author = Author::new();
    author.click_at(vec2(56.0, 56.0));
    author.click("health.max");
    author.retype("three");
    assert!(author.find("xpected integer").is_some());
    author.retype("12");
    assert_eq!(author.presenter.runner.get::<Health>("tree").unwrap().max, 12);
    assert_eq!(author.clicks(), 0, "the game heard neither the clicks nor Enter");
    author.click_at(vec2(136.0, 104.0));
    assert!(author.find("trigger.shape").is_some() && author.find("health.max").is_none());
    author.click("Clicks pick");
    author.click_at(vec2(56.0, 56.0));
    assert_eq!(author.clicks(), 1);
}

#[test]
fn shared_values_can_be_edited() {
    let mut author = Author::new();
    author.click("States");
    assert!(author.find("3 entities, tick").is_some());
    author.click("purse.clicks");
    author.retype("40");
    assert_eq!(author.clicks(), 40);
}

#[test]
fn the_game_pauses_steps_and_goes_on_from_an_earlier_moment() {
    let mut author = Author::new();
    author.click("Pause");
    let paused = author.ticks();
    author.wait(10);
    author.click("Step");
    assert_eq!(author.ticks(), paused + 1);
    let slider = author.widgets().into_iter().find(|widget| widget.key.is_some_and(|key| key == "timeline")).unwrap();
    author.click_at(slider.rect.min.lerp(slider.rect.max, 0.15).with_y(slider.rect.center().y));
    let earlier = author.ticks();
    assert!(earlier < 70, "{earlier}");
    assert_eq!(author.presenter.runner.get::<Position>("hare").unwrap().x, 24.0 + earlier as f32 * 0.25);
    author.click("Resume");
    author.wait(5);
    assert!((earlier + 5..earlier + 10).contains(&author.ticks()));
}

#[test]
fn assets_and_timings_show_and_looking_changes_nothing() {
    let mut author = Author::new();
    author.click("Assets");
    author.click("green.png");
    assert!(author.find("Held by meadow").is_some());
    author.click("Time");
    author.wait(30);
    assert!(author.find("interest").is_some() && author.find("frame: 1. Quads: 2").is_some());
    let mut unwatched = Author::new();
    unwatched.press(Key::F12);
    unwatched.presenter.runner.run(author.ticks() - unwatched.ticks()).unwrap();
    assert_eq!(author.presenter.runner.game.checksum(), unwatched.presenter.runner.game.checksum());
}
