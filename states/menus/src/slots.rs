//! The save and load menus, which are the same pages of slots.

use chrono::{DateTime, Datelike, Timelike};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Alignment, Extent, Tabs, Text, Theme, Toggle, Ui, UiExt, tr};
use thornwood_components::{DrawWidgets, Lookup};
use thornwood_core::Result;
use thornwood_core::draw::{Canvas, Color, Filter, Quad};
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_stack::{Next, Popped, QUICK_SLOT, SaveExt, Slot, State, ViewStorage};

use crate::confirm::Consent;
use crate::{Menus, OnTitle, facts, page};

const PER_PAGE: usize = 6;
const PAGES: usize = 9;
/// A label is cut to about this many Latin letters.
const LONGEST_LABEL: usize = 46;
/// What the keys of a slot's button and of its thumbnail begin with.
const CARD: &str = "slot ";
const PICTURE: &str = "picture ";

/// Pages of slots to save in (`"save"`). The slots are named `1` to `54`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveMenu {
    /// What to call the save, such as the chapter.
    pub label: String,
    pending: Consent<Deed>,
}

/// Pages of slots to load (`"load"`). The first holds the quick save, the autosaves and any that the game named.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LoadMenu {
    pending: Consent<Deed>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Deed {
    Save { slot: String, label: String },
    Load(String),
    LoadPrevious(String),
    Delete(String),
}

/// What the rules know of a save.
#[derive(Serialize, Deserialize)]
struct Card {
    slot: String,
    label: String,
    /// Its date, or why it cannot be read.
    date: Result<Text, String>,
}

impl Card {
    fn of(view: &View, slot: &Slot) -> Self {
        let mut width = 0;
        let whole = slot.info.as_ref().map_or("", |info| &info.label);
        // A label that names a string follows the player's language.
        let whole = view.strings.get(whole);
        let mut label: String = (whole.chars().map(|letter| if letter.is_control() { ' ' } else { letter }))
            .take_while(|letter| {
                width += if letter.len_utf8() > 2 { 2 } else { 1 };
                width <= LONGEST_LABEL
            })
            .collect();
        if width > LONGEST_LABEL {
            label = format!("{}…", label.trim_end());
        }
        let date = slot.info.as_ref().map_err(ToString::to_string).map(|info| {
            let seconds = info.time().duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_secs();
            // chrono takes a web page to be in UTC.
            #[cfg(target_family = "wasm")]
            let seconds = thornwood_core::platform::web::local_seconds(seconds);
            let time = DateTime::from_timestamp(seconds as i64, 0).unwrap_or_default().with_timezone(&chrono::Local);
            let clock = format!("{:02}:{:02}", time.hour(), time.minute());
            tr("slot-date")
                .with("year", time.year())
                .with("month", time.month())
                .with("day", time.day())
                .with("time", clock)
        });
        Self { slot: slot.name.clone(), label, date }
    }
}

/// The page that holds a slot, counted from 1, or 0 if it is not a numbered one.
fn page_of(slot: &str) -> usize {
    let number = slot.parse::<usize>().ok().filter(|number| *number <= PAGES * PER_PAGE && number.to_string() == slot);
    number.map_or(0, |number| number.div_ceil(PER_PAGE))
}

fn card(slot: &str, save: Option<&Card>) -> Ui {
    let name = match slot.strip_prefix("auto-") {
        _ if slot == QUICK_SLOT => tr("slot-quick"),
        _ if page_of(slot) > 0 => tr("slot-numbered").with("number", slot),
        Some(_) => tr("slot-auto"),
        None => slot.into(),
    };
    let mut button = Ui::button(&format!("{CARD}{slot}"), "");
    let lines = match save.map(|save| (&save.label, &save.date)) {
        Some((label, Ok(date))) => {
            (!label.is_empty()).then(|| label.into()).into_iter().chain([date.clone()]).collect()
        }
        Some((_, Err(why))) => {
            button = button.tooltip(why);
            vec![tr("slot-damaged")]
        }
        None => vec![tr("slot-empty")],
    };
    let picture = Ui::column([]).named(&format!("{PICTURE}{slot}")).width(208.0).height(117.0);
    let words = Ui::column([Ui::label(name)]).children(lines.into_iter().map(Ui::note)).gap(2.0).grow();
    button
        .padding(9.0, 9.0)
        .children([Ui::row([picture, words]).gap(16.0).grow().layout(|row| row.align = Alignment::Center)])
}

/// Rebuilds the menu if the saves or the page have changed, and returns the slot that was pressed.
fn browse(cx: &mut Cx, saving: bool) -> Result<Option<(String, Option<Card>)>> {
    let (is_new, pressed) = (facts::listen(cx), cx.activated_key());
    let is_stale = is_new || cx.changed("pages").is_some() || cx.changed("delete").is_some();
    let slot = pressed.and_then(|key| Some(key.strip_prefix(CARD)?.to_owned()));
    if !is_stale && slot.is_none() {
        return Ok(None);
    }
    let cards: Vec<Card> = facts::known(cx)?;
    if is_stale {
        show(cx, &cards, saving)?;
    }
    Ok(slot.map(|slot| (slot.clone(), cards.into_iter().find(|card| card.slot == slot))))
}

fn show(cx: &mut Cx, cards: &[Card], saving: bool) -> Result<()> {
    let (first_page, deleting) = (usize::from(saving), is_deleting(cx));
    let newest = cards.iter().find(|card| page_of(&card.slot) >= first_page);
    let open = cx.world.named::<Tabs>("pages").map(|tabs| tabs.selected + first_page);
    let open = open.unwrap_or(newest.map_or(1, |card| page_of(&card.slot)));
    let slots: Vec<String> = match open {
        0 => cards.iter().filter(|card| page_of(&card.slot) == 0).map(|card| card.slot.clone()).collect(),
        _ => (1..=PER_PAGE).map(|place| ((open - 1) * PER_PAGE + place).to_string()).collect(),
    };
    let save_in = |slot: &str| cards.iter().find(|card| card.slot == slot);
    let likeliest = match saving {
        true => slots.iter().find(|slot| save_in(slot).is_none()).or(slots.first()),
        false => cards.iter().map(|card| &card.slot).find(|slot| slots.contains(slot)),
    };
    let cell = |slot: &String| {
        let button = card(slot, save_in(slot)).enabled(saving && !deleting || save_in(slot).is_some());
        button.layout(|layout| layout.autofocus = Some(slot) == likeliest)
    };
    let grid = if slots.is_empty() {
        Ui::note(tr("slot-none")).centered().padding(0.0, 40.0)
    } else {
        Ui::grid(2, slots.iter().map(cell))
    };
    let tabs = (first_page..=PAGES).map(|page| if page == 0 { tr("slot-page-auto") } else { page.to_string().into() });
    let strip = Ui::new(Tabs { tabs: tabs.collect(), selected: open - first_page }).named("pages");
    let body = Ui::column([strip, Ui::column([grid]).scroll().named(&format!("page {open}")).grow()]).gap(8.0);
    let delete = Ui::toggle("delete", tr("slot-delete"), deleting).tooltip(tr("slot-delete-hint"));
    let heading = tr(if deleting {
        "slot-deleting"
    } else if saving {
        "menu-save"
    } else {
        "menu-load"
    });
    cx.show(page::ROOT, page::page(heading, body, [delete]).height(Extent::Em(27.5))).map(drop)
}

fn is_deleting(cx: &Cx) -> bool {
    cx.world.named::<Toggle>("delete").is_ok_and(|toggle| toggle.on)
}

/// One tick of either menu. `label` is what a save would be called, or `None` when loading.
fn update(cx: &mut Cx, pending: &mut Consent<Deed>, label: Option<&str>) -> Result<Next> {
    let mut deed = pending.take();
    if let Some((slot, card)) = browse(cx, label.is_some())?.filter(|_| deed.is_none()) {
        let (question, chosen) = match (label, card.map(|card| card.date.is_ok())) {
            (_, Some(_)) if is_deleting(cx) => (Some("delete"), Deed::Delete(slot)),
            (Some(label), card) => (card.map(|_| "overwrite"), Deed::Save { slot, label: label.to_owned() }),
            (None, Some(false)) => (Some("previous"), Deed::LoadPrevious(slot)),
            (None, _) => ((!cx.shared.get::<OnTitle>()?.0).then_some("load"), Deed::Load(slot)),
        };
        match question {
            Some(topic) => return pending.ask(topic, chosen),
            None => deed = Some(chosen),
        }
    }
    match deed {
        Some(Deed::Save { slot, label }) => cx.save(&slot, &label),
        Some(Deed::Load(slot)) => cx.load(&slot),
        Some(Deed::LoadPrevious(slot)) => cx.load_previous(&slot),
        Some(Deed::Delete(slot)) => cx.delete_save(&slot),
        None => {}
    }
    Ok(Next::pop().when(page::is_closed(cx)))
}

fn sense(view: &View, senses: &mut Senses) {
    page::sense(view, senses);
    facts::tell(view, senses, &view.slots().iter().map(|slot| Card::of(view, slot)).collect::<Vec<_>>());
}

/// Thumbnails are no part of the game, so they are drawn onto their widgets rather than named by them.
fn draw(view: &View, canvas: &mut Canvas) {
    let (theme, slots) = (Theme::of(view), view.slots());
    canvas.fill(theme.veil);
    canvas.draw_widgets_with(view, |canvas, key, rect| {
        let Some(name) = key.strip_prefix(PICTURE) else { return };
        let point = Theme::lens(canvas.size()).zoom;
        canvas.rounded(rect, 4.0 * point, theme.well.faded(0.85), theme.well.faded(0.6));
        let picture = slots.iter().find(|slot| slot.name == name).map(|slot| view.thumbnail(slot));
        match picture.and_then(|picture| canvas.texture(picture)).filter(|texture| texture.size.x > 1.0) {
            Some(texture) => {
                let quad = Quad::new(rect.fit(texture.size), texture.whole(), Color::WHITE);
                canvas.quads(texture.page, Filter::Smooth, [quad]);
            }
            None => {
                let diamond = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].map(|way| rect.center() + way * 9.0 * point);
                canvas.smooth_polygon(&diamond, theme.edge.faded(0.6));
            }
        }
    });
}

impl State for SaveMenu {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(name) = Menus::of(cx.assets).save_label.filter(|_| self.label.is_empty()) {
            self.label = name(cx);
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        update(cx, &mut self.pending, Some(&self.label))
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        self.pending.hear(&popped)
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        sense(view, senses);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        draw(view, canvas);
    }

    page::overlay_hooks!();
}

impl State for LoadMenu {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        update(cx, &mut self.pending, None)
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        self.pending.hear(&popped)
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        sense(view, senses);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        draw(view, canvas);
    }

    page::overlay_hooks!();
}
