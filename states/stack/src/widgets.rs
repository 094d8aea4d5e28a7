//! Looking at and clicking widgets, for tests and tools.

use glam::Vec2;
use thornwood_components::ui::{Shown, inspect};
use thornwood_core::input::{DeviceEvent, MouseButton};
use thornwood_core::{Error, Result};

use crate::Runner;

impl Runner {
    /// The top state's widgets as the player sees them, from back to front.
    pub fn widgets(&mut self) -> Vec<Shown> {
        let Some(top) = self.game.layers.last() else { return Vec::new() };
        self.game.assets.use_lease(top.lease);
        inspect(&self.game.view_of(top, 1.0), &mut top.memory.borrow_mut(), &mut self.painter)
    }

    /// The top state's widget called `key`.
    pub fn widget(&mut self, key: &str) -> Result<Shown> {
        let widgets = self.widgets();
        let found = widgets.iter().find(|widget| widget.key.is_some_and(|known| known == key));
        found.cloned().ok_or_else(|| Error::unknown("widget", key, widgets.iter().filter_map(|widget| widget.key)))
    }

    /// Clicks the middle of a widget with the mouse, and runs one tick.
    pub fn click(&mut self, key: &str) -> Result<()> {
        let visible = self.widget(key)?.visible;
        if visible.size().min_element() <= 0.0 {
            return Err(Error::new(format!("the widget `{key}` has scrolled out of sight")));
        }
        self.click_at(visible.center())
    }

    /// Clicks a point of the screen with the mouse, and runs one tick.
    pub fn click_at(&mut self, point: Vec2) -> Result<()> {
        self.controls.feed(DeviceEvent::Moved(point));
        self.controls.feed(DeviceEvent::Down(MouseButton::Left.into()));
        self.controls.feed(DeviceEvent::Up(MouseButton::Left.into()));
        self.step()
    }
}
