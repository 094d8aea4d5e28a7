use serde::{Deserialize, Serialize};
use thornwood_components::Lookup;
use thornwood_components::ui::{Extent, Tabs, Ui, UiExt, tr};
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::Intent;
use thornwood_core::settings::Settings;
use thornwood_core::text::TextStyle;
use thornwood_core::{Name, Result};
use thornwood_stack::{Next, Popped, State};

use crate::confirm::Consent;
use crate::options::{self, Languages};
use crate::rebinding::{self, Action, Device};
use crate::{Menus, facts, page};

/// The player's settings (`"settings"`). Each change takes effect at once.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsMenu {
    /// What the next button to be pressed is for.
    rebinding: Option<(Name, Device)>,
    resetting: Consent<()>,
}

/// All that the menu shows.
#[derive(Default, Serialize, Deserialize)]
struct Shown {
    settings: Settings,
    languages: Languages,
    actions: Vec<Action>,
}

fn languages(view: &View, senses: &mut Senses, menus: &Menus) -> Languages {
    let (strings, mut tags) = (view.strings, menus.languages.clone());
    if tags.is_empty() {
        tags.extend(strings.languages().map(Name::new));
    }
    let current = strings.language().to_lowercase();
    let exact = tags.iter().position(|tag| tag.eq_ignore_ascii_case(&current));
    let chosen = exact.or_else(|| tags.iter().position(|tag| current.split('-').next() == Some(tag.as_str())));
    let chosen = chosen.unwrap_or_else(|| {
        tags.push(strings.language().into());
        tags.len() - 1
    });
    let name = |tag: Name| {
        let own = strings.in_language(&tag, "language-name");
        let legible = own.filter(|name| senses.layout(view, name, &TextStyle::default()).missing().is_empty());
        (tag, legible.or_else(|| strings.in_language(&tag, "language-in-english")).unwrap_or_else(|| tag.to_string()))
    };
    Languages { all: tags.into_iter().map(name).collect(), chosen, advice: strings.missing_font().map(String::from) }
}

fn show(cx: &mut Cx, shown: Shown) -> Result<()> {
    let open = cx.world.named::<Tabs>("pages").map_or(0, |tabs| tabs.selected);
    let mut pages = options::pages(shown.settings, &shown.languages, &Menus::of(cx.assets));
    pages.push((tr("settings-controls"), rebinding::rows(&shown.actions)));
    let scrolling = |(index, (tab, rows))| (tab, Ui::column(rows).gap(8.0).scroll().named(&format!("page {index}")));
    let tabs =
        Ui::tabs("pages", pages.into_iter().enumerate().map(scrolling)).change(|tabs: &mut Tabs| tabs.selected = open);
    let page = page::page(tr("menu-settings"), tabs.autofocus(), [Ui::button("reset", tr("settings-reset"))]);
    cx.show(page::ROOT, page.width(Extent::Em(38.0)).height(Extent::Em(24.0))).map(drop)
}

impl State for SettingsMenu {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        // The view has seen the consent by now, and acted on it.
        self.resetting.take();
        if facts::listen(cx) {
            show(cx, facts::known(cx)?)?;
        }
        if let Some((action, device)) = self.rebinding {
            if cx.input.activated("rebound") {
                self.rebinding = None;
                cx.dismiss("prompt");
                cx.focus(device.key(action).as_str())?;
            }
            return Ok(Next::stay());
        }
        if let Some(key) = cx.activated_key()
            && let Some((target, prompt)) = rebinding::prompt(&facts::known::<Shown>(cx)?.actions, &key)
        {
            self.rebinding = Some(target);
            return cx.show("prompt", prompt).map(|_| Next::stay());
        }
        if cx.activated("reset") { self.resetting.ask("reset", ()) } else { Ok(Next::pop().when(page::is_closed(cx))) }
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        self.resetting.hear(&popped)
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        let menus = Menus::of(view.assets);
        let mut languages = languages(view, senses, &menus);
        if let Some((action, device)) = self.rebinding {
            senses.input.events.clear();
            if rebinding::capture(senses, action, device) {
                senses.input.intend(Intent::activate("rebound"));
            }
        }
        page::sense(view, senses);
        options::apply(senses.input, senses.settings, &mut languages, &menus);
        if let Consent::Given(()) = self.resetting {
            // Someone who cannot read the game's own language would not find their way back.
            *senses.settings = Settings { language: senses.settings.language, ..Settings::DEFAULT };
        }
        let shown =
            Shown { settings: senses.settings.clone(), languages, actions: rebinding::actions(view, senses.bindings) };
        facts::tell(view, senses, &shown);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        page::draw(view, canvas);
    }

    page::overlay_hooks!();
}
