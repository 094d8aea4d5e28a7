use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Emphasis, Extent, Ui, UiExt, tr};
use thornwood_components::{Hidden, Lookup};
use thornwood_core::Result;
use thornwood_core::data::to_ron;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_stack::{Next, Popped, State};

use crate::confirm::Consent;
use crate::{Menus, page};

/// The menu over a game (`"pause"`): resume, save, load, settings, back to the title, and quit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pause {
    /// What to call a save that is made from here, such as the chapter.
    pub label: String,
    leaving: Consent<Exit>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Exit {
    Title,
    Quit,
}

impl State for Pause {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let entries = Menus::of(cx.assets).pause_entries;
        let buttons =
            page::buttons(&["resume", "save", "load"], &entries, &["settings", "title", "quit"], Emphasis::Normal);
        let menu = Ui::panel([Ui::heading(tr("menu-paused")).centered(), buttons]);
        cx.show(page::ROOT, menu.width(Extent::Em(16.0))).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(match (self.leaving.take(), cx.activated_key().as_deref()) {
            (Some(Exit::Title), _) => Next::restart_named("title", "()"),
            (Some(Exit::Quit), _) => Next::quit(),
            (_, Some("resume")) => Next::pop(),
            (_, Some("title")) => self.leaving.ask("title", Exit::Title)?,
            (_, Some("quit")) => self.leaving.ask("quit", Exit::Quit)?,
            (_, Some("save")) if !self.label.is_empty() => {
                Next::push_named("save", &format!("(label: {})", to_ron(&self.label)?))
            }
            _ => page::follow_link(cx).or(Next::pop().when(page::is_closed(cx) || cx.input.pressed("pause"))),
        })
    }

    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        page::set_hidden(cx, true)
    }

    fn resume(&mut self, cx: &mut Cx, popped: Popped) -> Result<()> {
        page::set_hidden(cx, false).and(self.leaving.hear(&popped))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        page::sense(view, senses);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        // The menu above dims the game instead.
        if view.world.named::<Hidden>(page::ROOT).is_err() {
            page::draw(view, canvas);
        }
    }

    page::overlay_hooks!();
}
