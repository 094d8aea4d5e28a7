//! The inspector: a panel over the running game that shows and changes what is in it.

mod areas;
mod fields;
mod pages;
mod panel;
mod preview;
mod timeline;

use thornwood_components::ui::Shown;
use thornwood_components::{Position, UiExt, WidgetEvent};
use thornwood_core::assets::{AnyHandle, AssetInfo};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::hecs::Entity;
use thornwood_core::input::{Button, DeviceEvent, Key, Value, What};
use thornwood_core::{Error, Result};
use thornwood_stack::{Game, Instrument, Runner, Timings};

use self::fields::Field;
use self::pages::Page;
use self::panel::Panel;
use self::timeline::Timeline;

/// The panel's width, in points.
const WIDTH: f32 = 400.0;
const ALARM: Color = Color::hex(0xff8a7a);
/// How many frames pass between two readings of the game, unless the author does something.
const REFRESH: u32 = 12;
/// How many ticks lie between the timeline's moments while the inspector is closed.
const SPARSE_TICKS: u64 = 30;

/// Shows the game's states, entities, assets and timings, and lets the author pause it, edit it and take it back.
///
/// F12 opens it.
#[derive(Default)]
pub struct Inspector {
    is_open: bool,
    /// Whether F12 is down, so that its repeats are not taken for presses.
    is_key_held: bool,
    panel: Panel,
    choices: Choices,
    listed: Listed,
    timeline: Timeline,
    timings: Timings,
    /// The draw calls and the quads of the game's last frame.
    drawn: (usize, usize),
    /// The start of the chosen asset's file.
    excerpt: String,
    /// Why the last thing that the author did failed.
    message: Option<String>,
    /// Where the panel begins, in virtual pixels.
    left_edge: f32,
    frames_to_refresh: u32,
}

/// What the author has chosen.
struct Choices {
    page: Page,
    is_paused: bool,
    shows_areas: bool,
    /// Whether a click on the game picks an entity, rather than reaching the game.
    picks: bool,
    state: Option<usize>,
    entity: Option<Entity>,
    asset: Option<AnyHandle>,
    /// The field that is being edited, with what has been typed for it.
    editing: Option<Field>,
}

impl Default for Choices {
    fn default() -> Self {
        let (state, entity, asset, editing) = (None, None, None, None);
        Self { page: Page::default(), is_paused: false, shows_areas: true, picks: true, state, entity, asset, editing }
    }
}

/// What the rows of the lists stand for.
#[derive(Default)]
struct Listed {
    entities: Vec<Entity>,
    fields: Vec<Field>,
    assets: Vec<AssetInfo>,
}

impl Listed {
    fn asset(&self, handle: Option<AnyHandle>) -> Option<&AssetInfo> {
        self.assets.iter().find(|asset| Some(asset.handle) == handle)
    }
}

impl Inspector {
    /// A closed inspector, for `App::instrument`.
    pub fn boxed() -> Box<dyn Instrument> {
        Box::new(Self::default())
    }

    /// Its widgets as the author sees them, for tests.
    pub fn widgets(&mut self, runner: &mut Runner) -> Vec<Shown> {
        self.panel.shown(runner.game.assets(), &mut runner.painter)
    }

    /// The state to show: the one chosen, or else the highest with anything on its map.
    fn state_in(&self, game: &Game) -> usize {
        let mut placed: Vec<bool> = game.views().map(|view| view.world.query::<&Position>().iter().len() > 0).collect();
        let chosen = self.choices.state.filter(|&state| state < placed.len());
        placed.first_mut().into_iter().for_each(|bottom| *bottom = true);
        chosen.or_else(|| placed.iter().rposition(|&is_placed| is_placed)).unwrap_or(0)
    }

    fn obey(&mut self, runner: &mut Runner, WidgetEvent { key, what, .. }: WidgetEvent) -> Result<()> {
        let (choices, row) = (&mut self.choices, self.panel.selected_in(&key));
        match (key.as_str(), what) {
            ("pause", What::Activate) => choices.is_paused ^= true,
            ("step", What::Activate) => {
                choices.is_paused = true;
                runner.step()?;
            }
            ("timeline", What::Set(moment)) => {
                choices.is_paused = true;
                self.timeline.visit(runner, moment.as_index().unwrap_or(0))?;
            }
            ("page", What::Set(page)) => {
                choices.page = Page::ALL.get(page.as_index().unwrap_or(0)).map_or(choices.page, |page| page.1);
                choices.editing = None;
            }
            ("areas", What::Set(Value::Bool(on))) => choices.shows_areas = on,
            ("picks", What::Set(Value::Bool(on))) => choices.picks = on,
            ("states", What::Activate) => (choices.state, choices.entity) = (Some(row), None),
            ("entities", What::Activate) => choices.entity = self.listed.entities.get(row).copied(),
            ("fields", What::Activate) => choices.editing = self.listed.fields.get(row).cloned(),
            ("assets", What::Activate) => {
                let asset = self.listed.assets.get(row);
                choices.asset = asset.map(|asset| asset.handle);
                self.excerpt = asset.map(|asset| preview::excerpt(runner.game.assets(), asset)).unwrap_or_default();
            }
            ("value", What::Set(Value::Text(typed))) => {
                choices.editing.iter_mut().for_each(|field| field.ron = typed.clone())
            }
            ("value", What::Activate) => {
                choices.editing.iter().try_for_each(|field| runner.intervene(|game| field.set(game, &field.ron)))?;
                choices.editing = None;
            }
            _ => return Ok(()),
        }
        (self.message, self.frames_to_refresh) = (None, 0);
        Ok(())
    }

    /// Acts on the clicks and keys that no widget wanted.
    fn hear_the_rest(&mut self, game: &Game) -> Result<()> {
        let (input, screen) = (&self.panel.input, game.screen().size.as_vec2());
        if input.pressed("click") && self.choices.picks {
            let Some(view) = game.view_at(self.state_in(game)) else { return Ok(()) };
            self.choices.entity = areas::pick(&view, screen, input.pointer.screen)?;
            self.choices.page = Page::Entities;
        } else if !input.pressed("cancel") {
            return Ok(());
        }
        (self.choices.editing, self.message, self.frames_to_refresh) = (None, None, 0);
        Ok(())
    }

    fn refresh(&mut self, game: &mut Game) -> Result<()> {
        let timings = game.time_ticks(true);
        if timings.ticks > 0 {
            self.timings = timings;
        }
        let (ui, listed) = self.build(game)?;
        (self.listed, self.frames_to_refresh) = (listed, REFRESH);
        let is_editing = self.choices.editing.is_some();
        self.panel.edit(game.assets(), |cx| {
            cx.show("inspector", ui)?;
            if is_editing { cx.focus("value") } else { Ok(()) }
        })
    }

    fn complain(&mut self, error: &Error) {
        (self.message, self.frames_to_refresh) = (Some(error.to_string()), 0);
    }
}

impl Instrument for Inspector {
    fn takes(&mut self, event: DeviceEvent) -> bool {
        self.is_key_held &= event != DeviceEvent::Up(Key::F12.into()) && event != DeviceEvent::FocusLost;
        if event == DeviceEvent::Down(Key::F12.into()) {
            self.is_open ^= !std::mem::replace(&mut self.is_key_held, true);
            self.frames_to_refresh = 0;
            return true;
        }
        let is_on_panel = self.panel.controls.pointer().x >= self.left_edge;
        let is_ours = match event {
            DeviceEvent::Down(Button::Mouse(_)) => is_on_panel || self.choices.picks,
            DeviceEvent::Down(_) | DeviceEvent::Repeated(_) | DeviceEvent::Typed(_) => self.choices.editing.is_some(),
            // Both must hear of these, or something would stay held.
            DeviceEvent::Up(_) | DeviceEvent::Moved(_) | DeviceEvent::FocusLost => {
                self.panel.controls.feed(event);
                false
            }
        };
        if is_ours && self.is_open {
            self.panel.controls.feed(event);
        }
        is_ours && self.is_open
    }

    fn update(&mut self, runner: &mut Runner) -> Result<bool> {
        let screen = runner.game.screen().size.as_vec2();
        self.left_edge = screen.x - WIDTH * thornwood_components::ui::Theme::lens(screen).zoom;
        self.timeline.note(&mut runner.game, if self.is_open { 1 } else { SPARSE_TICKS })?;
        if !self.is_open {
            self.panel.controls.drain_into(&mut self.panel.input);
            runner.game.time_ticks(false);
            self.choices.is_paused = false;
            return Ok(true);
        }
        for event in self.panel.work(runner.game.assets(), &mut runner.painter)? {
            self.obey(runner, event).unwrap_or_else(|error| self.complain(&error));
        }
        self.hear_the_rest(&runner.game)?;
        self.frames_to_refresh = self.frames_to_refresh.saturating_sub(1);
        if self.frames_to_refresh == 0 {
            self.refresh(&mut runner.game)?;
        }
        Ok(!self.choices.is_paused)
    }

    fn is_showing(&self) -> bool {
        self.is_open
    }

    fn draw(&mut self, game: &Game, canvas: &mut Canvas) {
        self.drawn = (canvas.painter().draw_calls(), canvas.painter().quad_count());
        if let Some(view) = game.view_at(self.state_in(game)) {
            let drawn = areas::draw(&view, canvas, self.choices.shows_areas, self.choices.entity);
            drawn.unwrap_or_else(|error| self.complain(&error));
        }
        let asset = self.listed.asset(self.choices.asset);
        self.panel.draw(canvas, |canvas, key, rect| {
            if let Some(asset) = asset.filter(|_| key == "preview") {
                preview::draw(canvas, rect, asset, &self.excerpt);
            }
        });
    }
}
