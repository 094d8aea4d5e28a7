//! The inspector's widgets, built afresh from the game.

use thornwood_components::ui::{Bar, Extent, List, Row, Slider, Tabs, TextField};
use thornwood_components::{FromPrefab, Ui};
use thornwood_core::assets::{AssetInfo, AssetStatus};
use thornwood_core::hecs::Entity;
use thornwood_core::{Name, Result};
use thornwood_stack::Game;

use super::fields::{self, Owner};
use super::{Choices, Inspector, Listed};

/// How many characters of a value a row shows.
const MOST_SHOWN: usize = 28;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Entities,
    States,
    Assets,
    Time,
}

impl Page {
    pub const ALL: [(&str, Self); 4] =
        [("Entities", Self::Entities), ("States", Self::States), ("Assets", Self::Assets), ("Time", Self::Time)];
}

fn row(text: impl AsRef<str>, detail: impl AsRef<str>) -> Row {
    let detail = detail.as_ref();
    let detail = match detail.char_indices().nth(MOST_SHOWN) {
        Some((cut, _)) => format!("{}…", &detail[..cut]),
        None => detail.to_owned(),
    };
    Row { text: text.as_ref().into(), detail: detail.into(), disabled: false }
}

fn size(bytes: usize) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        1000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

impl Inspector {
    /// The whole panel, and what its rows stand for.
    pub(super) fn build(&self, game: &Game) -> Result<(Ui, Listed)> {
        let (Choices { page, is_paused, editing, .. }, mut listed) = (&self.choices, Listed::default());
        let mut content = Some(match page {
            Page::Entities => self.entities(game, &mut listed)?,
            Page::States => self.states(game, &mut listed)?,
            Page::Assets => self.assets(game, &mut listed),
            Page::Time => self.time(),
        });
        let pages =
            Page::ALL.map(|(name, each)| (name, Ui::column(content.take_if(|_| each == *page).into_iter().flatten())));
        let tabs = Ui::tabs("page", pages.map(|(name, page)| (name, page.grow())));
        let (position, last) = (self.timeline.position() as f32, self.timeline.last().max(1) as f32);
        let timeline = Ui::slider("timeline", "", position, 0.0..=last, 1.0);
        let mut parts = vec![
            Ui::row([
                Ui::button("pause", if *is_paused { "Resume" } else { "Pause" }).width(96.0),
                Ui::button("step", "Step"),
                timeline.change(|slider: &mut Slider| slider.readout = game.ticks().to_string().into()).grow(),
            ]),
            tabs.change(|tabs: &mut Tabs| tabs.selected = *page as usize).grow(),
        ];
        if let Some(field) = editing {
            parts.push(Ui::note(format!("{}: Enter sets it, Esc leaves it", field.path)));
            parts.push(Ui::text_field("value", "", &field.ron).change(|field: &mut TextField| field.limit = 4096));
        }
        parts.extend(self.message.iter().map(|message| Ui::note(message.as_str()).color(super::ALARM)));
        let panel = Ui::panel(parts).anchor(1.0, 0.0).width(super::WIDTH).height(Extent::Percent(100.0));
        Ok((panel.layout(|layout| layout.margin = 0.0), listed))
    }

    /// A list that takes a share of the page, with the row that the mouse was last on.
    fn list(&self, key: &str, rows: impl IntoIterator<Item = Row>, share: f32) -> Ui {
        let list = Ui::list(key, rows).height(40.0).layout(|layout| layout.grow = share);
        list.change(|list: &mut List| {
            list.selected = self.panel.selected_in(key).min(list.rows.len().saturating_sub(1))
        })
    }

    fn field_list(&self, listed: &Listed, share: f32) -> Ui {
        self.list("fields", listed.fields.iter().map(|field| row(&field.path, &field.ron)), share)
    }

    fn entities(&self, game: &Game, listed: &mut Listed) -> Result<Vec<Ui>> {
        let state = self.state_in(game);
        let Some(view) = game.view_at(state) else { return Ok(Vec::new()) };
        let title = |entity: Entity| {
            let prefab = view.world.get::<FromPrefab>(entity).map(|prefab| prefab.0.name());
            let name = view.world.get::<Name>(entity).map(|name| *name);
            format!("{entity:?}  {}", name.or(prefab).unwrap_or_default())
        };
        listed.entities.extend(view.world.query::<Entity>().iter());
        listed.entities.sort_unstable_by_key(|entity| entity.id());
        let picked = self.choices.entity.filter(|&entity| view.world.contains(entity));
        listed.fields = picked.map_or(Ok(Vec::new()), |entity| fields::of(game, state, Owner::Entity(entity)))?;
        Ok(vec![
            Ui::row([
                Ui::toggle("areas", "Areas", self.choices.shows_areas).grow(),
                Ui::toggle("picks", "Clicks pick", self.choices.picks).grow(),
            ]),
            Ui::note(format!("{} entities in {}", listed.entities.len(), game.states().nth(state).unwrap_or_default())),
            self.list("entities", listed.entities.iter().map(|&entity| row(title(entity), "")), 1.0),
            Ui::heading(picked.map_or("Click an entity".into(), title)),
            self.field_list(listed, 2.5),
        ])
    }

    fn states(&self, game: &Game, listed: &mut Listed) -> Result<Vec<Ui>> {
        let state = self.state_in(game);
        for owner in [Owner::State, Owner::Shared, Owner::Locals] {
            listed.fields.extend(fields::of(game, state, owner)?);
        }
        let states = game.states().zip(game.views());
        let rows =
            states.map(|(name, view)| row(name.as_str(), format!("{} entities, tick {}", view.world.len(), view.tick)));
        Ok(vec![
            Ui::note("The stack, bottom first"),
            self.list("states", rows, 1.0),
            Ui::heading(format!("Values of {}, and shared ones", game.states().nth(state).unwrap_or_default())),
            self.field_list(listed, 5.0),
        ])
    }

    fn assets(&self, game: &Game, listed: &mut Listed) -> Vec<Ui> {
        listed.assets = game.assets().list();
        let status = |asset: &AssetInfo| match asset.status {
            AssetStatus::Named => "not loaded".into(),
            AssetStatus::Loading => "loading".into(),
            AssetStatus::Ready => size(asset.bytes),
            AssetStatus::Failed(_) => "failed".into(),
        };
        let rows = listed.assets.iter();
        let rows =
            rows.map(|asset| row(asset.handle.name().as_str(), format!("{}, {}", asset.handle.kind(), status(asset))));
        let total = size(listed.assets.iter().map(|asset| asset.bytes).sum());
        let mut parts =
            vec![Ui::note(format!("{} assets, {total}", listed.assets.len())), self.list("assets", rows, 1.0)];
        if let Some(asset) = listed.asset(self.choices.asset) {
            let holders: Vec<&str> = asset.holders.iter().map(|lease| lease.holder.as_str()).collect();
            parts.push(Ui::heading(asset.handle.name().as_str()));
            parts.push(Ui::note(format!("Held by {}", holders.join(", "))));
            if let AssetStatus::Failed(error) = &asset.status {
                parts.push(Ui::note(error.to_string()).color(super::ALARM));
            }
            parts.push(Ui::column([]).named("preview").height(190.0));
        }
        parts
    }

    fn time(&self) -> Vec<Ui> {
        let micros = |time: &std::time::Duration| time.as_secs_f32() * 1e6 / self.timings.ticks.max(1) as f32;
        let total: f32 = self.timings.parts.iter().map(|(_, time)| micros(time)).sum();
        let bars = self.timings.parts.iter().map(|(name, time)| {
            let bar = Ui::new(Bar { value: micros(time), max: total.max(1.0), ..Bar::default() });
            Ui::row([
                Ui::label(name.as_str()).width(110.0),
                bar.grow(),
                Ui::label(format!("{:.1} µs", micros(time))).width(84.0),
            ])
        });
        let (calls, quads) = self.drawn;
        vec![
            Ui::heading(format!("Draw calls in a frame: {calls}. Quads: {quads}")),
            Ui::heading(format!("A tick takes {total:.0} µs")),
            Ui::column(bars).named("systems").scroll().grow(),
        ]
    }
}
