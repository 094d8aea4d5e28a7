//! Widgets in a world of their own, with their own controls, so that the game knows nothing of them.

use thornwood_components::ui::{List, Shown, Theme, inspect};
use thornwood_components::{DrawWidgets, Lookup, SenseWidgets, WidgetEvent, begin_tick};
use thornwood_core::assets::Assets;
use thornwood_core::draw::{Canvas, Color, Painter};
use thornwood_core::ecs::{Cx, GameRng, Scene, Scratch, Senses, Values, Wishes};
use thornwood_core::input::{Controls, Input};
use thornwood_core::rand::SeedableRng;
use thornwood_core::settings::Settings;
use thornwood_core::time::TICK_SECONDS;
use thornwood_core::{Name, Rect, Result};

#[derive(Default)]
pub(super) struct Panel {
    pub controls: Controls,
    /// Made once the game's registry is known.
    scene: Option<Scene>,
    pub input: Input,
    memory: Scratch,
    no_values: Values,
}

fn theme() -> Theme {
    let (panel, accent) = (Color::hex(0x12151c).faded(0.96), Color::hex(0x6fc3ff));
    Theme {
        text_size: 14.0,
        heading_size: 15.0,
        radius: 4.0,
        gap: 6.0,
        padding: 12.0,
        panel,
        accent,
        ..Theme::default()
    }
}

impl Panel {
    /// Runs rules on the widgets.
    pub fn edit<T>(&mut self, assets: &Assets, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let scene = self.scene.get_or_insert_with(|| {
            let mut scene = Scene::new(assets.registry());
            scene.world.spawn((theme(),));
            scene
        });
        let mut rng = GameRng::seed_from_u64(0);
        scene.cx(&self.input, &mut rng, &self.no_values, &self.no_values, assets).run(work)
    }

    /// Works the widgets by all that the controls have gathered, and tells what was done to them.
    pub fn work(&mut self, assets: &Assets, painter: &mut Painter) -> Result<Vec<WidgetEvent>> {
        self.controls.drain_into(&mut self.input);
        if let Some(scene) = &self.scene {
            let mut senses = Senses {
                input: &mut self.input,
                memory: &mut self.memory,
                settings: &mut Settings::DEFAULT.clone(),
                painter,
                mixer: None,
                devices: self.controls.devices(),
                bindings: &self.controls.bindings,
                elapsed: TICK_SECONDS,
                wishes: Wishes::default(),
            };
            senses.widgets(&scene.view(&self.no_values, &self.no_values, assets, 1.0));
        }
        self.edit(assets, |cx| {
            cx.events.clear();
            begin_tick(cx).map(|()| cx.events.read::<WidgetEvent>().to_vec())
        })
    }

    pub fn selected_in(&self, list: &str) -> usize {
        self.scene.as_ref().and_then(|scene| Some(scene.world.named::<List>(list).ok()?.selected)).unwrap_or(0)
    }

    pub fn shown(&mut self, assets: &Assets, painter: &mut Painter) -> Vec<Shown> {
        let Some(scene) = &self.scene else { return Vec::new() };
        inspect(&scene.view(&self.no_values, &self.no_values, assets, 1.0), &mut self.memory, painter)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, extra: impl FnMut(&mut Canvas, Name, Rect)) {
        let Some(scene) = &self.scene else { return };
        std::mem::swap(&mut canvas.memory, &mut self.memory);
        canvas.draw_widgets_with(&scene.view(&self.no_values, &self.no_values, canvas.assets(), 1.0), extra);
        std::mem::swap(&mut canvas.memory, &mut self.memory);
    }
}
