//! The rules' side of widgets: intents change them, and states ask what happened.

use serde::{Deserialize, Serialize};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::{Entity, World};
use thornwood_core::input::{Intent, Value, What};
use thornwood_core::{Name, Result};

use super::tree::{AnyWidget, MAX_DEPTH};
use super::{Disabled, List, Slider, Stepper, Tabs, TextField, Theme, Toggle, Ui};
use crate::lookup::sort_by_id;
use crate::{Hidden, Parent, SpawnExt};

/// The key of the widget that has the focus: a local value of each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus(pub Option<Name>);

/// An intent that a widget accepted. It is sent before `update`, by when the widget has its new value.
#[derive(Clone, Debug, PartialEq)]
pub struct WidgetEvent {
    /// The widget's name.
    pub key: Name,
    /// The widget.
    pub entity: Entity,
    /// What happened. A value is the one that the widget now has, and differs from its last.
    pub what: What,
}

/// Shows widgets, and tells what the player did to them. Hidden and disabled widgets accept nothing.
pub trait UiExt {
    /// Spawns widgets under `name`, in place of any that were. Focus and scrolling go by key, so they carry over.
    fn show(&mut self, name: &str, ui: Ui) -> Result<Entity>;

    /// Spawns widgets as the last child of `parent`.
    fn show_in(&mut self, parent: Entity, ui: Ui) -> Result<Entity>;

    /// Despawns the widget called `name` and all inside it, if there is one.
    fn dismiss(&mut self, name: &str);

    /// Whether the widget was pressed in this tick.
    fn activated(&self, key: &str) -> bool;

    /// The key of the first widget that was pressed in this tick.
    fn activated_key(&self) -> Option<Name>;

    /// The widget's new value, if it changed in this tick.
    fn changed(&self, key: &str) -> Option<&Value>;

    /// The index of the row of a list that was chosen in this tick.
    fn chosen(&self, key: &str) -> Option<usize>;

    /// The key of the widget that has the focus.
    fn focused(&self) -> Option<Name>;

    /// Moves the focus to a widget, or with `None` takes it away.
    fn focus<'k>(&mut self, key: impl Into<Option<&'k str>>) -> Result<()>;
}

impl UiExt for Cx<'_> {
    fn show(&mut self, name: &str, ui: Ui) -> Result<Entity> {
        self.dismiss(name);
        ui.under(name).spawn(self.world)
    }

    fn show_in(&mut self, parent: Entity, ui: Ui) -> Result<Entity> {
        let child = ui.spawn(self.world)?;
        self.attach(child, parent).inspect_err(|_| self.despawn(child)).map(|()| child)
    }

    fn dismiss(&mut self, name: &str) {
        called(self.world, Name::new(name)).into_iter().for_each(|widget| self.despawn(widget));
    }

    fn activated(&self, key: &str) -> bool {
        self.events.read::<WidgetEvent>().iter().any(|event| event.key == key && event.what == What::Activate)
    }

    fn activated_key(&self) -> Option<Name> {
        self.events.read::<WidgetEvent>().iter().find(|event| event.what == What::Activate).map(|event| event.key)
    }

    fn changed(&self, key: &str) -> Option<&Value> {
        let mut events = self.events.read::<WidgetEvent>().iter().rev().filter(|event| event.key == key);
        events.find_map(|event| if let What::Set(value) = &event.what { Some(value) } else { None })
    }

    fn chosen(&self, key: &str) -> Option<usize> {
        let mut events = self.events.read::<WidgetEvent>().iter();
        let event = events.find(|event| event.key == key && event.what == What::Activate)?;
        self.world.get::<&List>(event.entity).ok().map(|list| list.selected)
    }

    fn focused(&self) -> Option<Name> {
        self.locals.get::<Focus>().ok()?.0
    }

    fn focus<'k>(&mut self, key: impl Into<Option<&'k str>>) -> Result<()> {
        self.locals.get_mut::<Focus>().map(|mut focus| focus.0 = key.into().map(Name::new))
    }
}

/// The widgets with this key, in order of id.
fn called(world: &World, key: Name) -> Vec<Entity> {
    let mut widgets = world.query::<(Entity, &Name)>().with::<AnyWidget>();
    let mut found: Vec<Entity> = widgets.iter().filter(|(_, name)| **name == key).map(|(entity, _)| entity).collect();
    sort_by_id(&mut found);
    found
}

pub(crate) fn apply_intents(cx: &mut Cx) -> Result<()> {
    // Or the next widget of that name would appear with the focus, and a stray press would work it.
    if let Some(key) = cx.focused()
        && !cx.world.query_mut::<&Name>().with::<AnyWidget>().into_iter().any(|name| *name == key)
    {
        cx.focus(None)?;
    }
    for Intent { key, what } in &cx.input.intents {
        let Some(entity) = called(cx.world, *key).into_iter().find(|&widget| accepts(cx.world, widget, what)) else {
            continue;
        };
        let mut send = |what| cx.events.send(WidgetEvent { key: *key, entity, what });
        match what {
            What::Focus if cx.locals.get_mut::<Focus>()?.0.replace(*key) == Some(*key) => continue,
            What::Focus => send(What::Focus),
            What::Set(value) => {
                set(cx.world, entity, value).map(What::Set).into_iter().for_each(send);
                continue;
            }
            What::Activate => {
                let flipped = cx.world.get::<&Toggle>(entity).map(|toggle| Value::Bool(!toggle.on)).ok();
                flipped.and_then(|on| set(cx.world, entity, &on)).map(What::Set).into_iter().for_each(&mut send);
                send(What::Activate);
            }
        }
        let theme = Theme::of_game(cx.assets);
        if let Some(sound) = if *what == What::Focus { theme.focus_sound } else { theme.press_sound } {
            cx.play_sound(sound);
        }
    }
    Ok(())
}

fn accepts(world: &World, widget: Entity, what: &What) -> bool {
    let parent = |&entity: &Entity| world.get::<&Parent>(entity).ok().map(|parent| parent.entity());
    // A disabled widget can still take the focus, so that its tooltip can say why.
    let bars =
        |entity| world.satisfies::<&Hidden>(entity) || *what != What::Focus && world.satisfies::<&Disabled>(entity);
    let lacks_row =
        world.get::<&List>(widget).is_ok_and(|list| list.rows.get(list.selected).is_none_or(|row| row.disabled));
    !(std::iter::successors(Some(widget), parent).take(MAX_DEPTH).any(bars) || lacks_row && *what == What::Activate)
}

/// Gives a widget as much of a value as it can hold. Returns that, if it is a change.
fn set(world: &World, widget: Entity, value: &Value) -> Option<Value> {
    fn assign<T: Clone + PartialEq + Into<Value>>(place: &mut T, value: T) -> Option<Value> {
        (std::mem::replace(place, value.clone()) != value).then(|| value.into())
    }
    let index = |count: usize| value.as_index().filter(|index| *index < count);
    let widget = world.entity(widget).ok()?;
    if let Some(mut toggle) = widget.get::<&mut Toggle>() {
        assign(&mut toggle.on, value.as_bool()?)
    } else if let Some(mut slider) = widget.get::<&mut Slider>() {
        let snapped = slider.snap(value.as_number()? as f32);
        assign(&mut slider.value, snapped)
    } else if let Some(mut field) = widget.get::<&mut TextField>() {
        let text = value.as_text()?.chars().filter(|letter| !letter.is_control()).take(field.limit).collect();
        assign(&mut field.value, text)
    } else if let Some(mut stepper) = widget.get::<&mut Stepper>() {
        index(stepper.options.len()).and_then(|index| assign(&mut stepper.selected, index))
    } else if let Some(mut list) = widget.get::<&mut List>() {
        index(list.rows.len()).and_then(|index| assign(&mut list.selected, index))
    } else {
        let mut tabs = widget.get::<&mut Tabs>()?;
        index(tabs.tabs.len()).and_then(|index| assign(&mut tabs.selected, index))
    }
}
