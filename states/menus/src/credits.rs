use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Alignment, Extent, Ui, UiExt, tr};
use thornwood_core::Result;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_stack::{Next, State};

use crate::{Menus, page};

/// Lists who made the game (`"credits"`).
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Credits;

impl State for Credits {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let menus = Menus::of(cx.assets)
            .credit(tr("credits-engine"), "Thornwood")
            .credit(tr("credits-font"), "Noto Sans (SIL Open Font License)");
        let parts = menus
            .credits
            .into_iter()
            .map(|credit| Ui::column([Ui::note(credit.role).centered(), Ui::label(credit.names).centered()]).gap(2.0));
        let roll = Ui::column(parts).gap(22.0).padding(4.0, 16.0).justify(Alignment::Center).scroll().named("roll");
        let page = page::page(tr("menu-credits"), roll.autofocus(), []).width(Extent::Em(28.0));
        cx.show(page::ROOT, page).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::pop().when(page::is_closed(cx) || cx.input.pressed("confirm")))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        page::sense(view, senses);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        page::draw(view, canvas);
    }

    page::overlay_hooks!();
}
