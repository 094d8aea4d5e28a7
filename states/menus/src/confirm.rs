use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Extent, Text, Ui, UiExt, tr};
use thornwood_core::Result;
use thornwood_core::data::to_ron;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_stack::{Next, Popped, State};

use crate::page;

/// Asks a question, and pops with `true` or `false` (`"confirm"`). The focus starts on the answer that does nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Confirm {
    /// The question.
    pub question: Text,
    /// A remark under it, such as what would be lost.
    pub detail: Text,
    /// What agreeing is called, if not "Yes".
    pub yes: Text,
}

impl State for Confirm {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let (yes, no) =
            if self.yes.is_empty() { (tr("menu-yes"), "menu-no") } else { (self.yes.clone(), "menu-cancel") };
        let yes = Ui::button("yes", yes).grow();
        let answers = Ui::row([Ui::button("back", tr(no)).autofocus().grow(), yes]).gap(16.0);
        let detail = (!self.detail.is_empty()).then(|| Ui::note(self.detail.clone()).centered());
        let words = Ui::column([Ui::label(self.question.clone()).centered()]).children(detail).padding(0.0, 10.0);
        cx.show(page::ROOT, Ui::panel([words, answers]).width(Extent::Em(23.0)).gap(18.0)).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::pop_with(false).when(page::is_closed(cx)).or(Next::pop_with(true).when(cx.activated("yes"))))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        page::sense(view, senses);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        page::draw(view, canvas);
    }

    page::overlay_hooks!();
}

/// A deed that waits for the player's consent.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Consent<T> {
    #[default]
    Nothing,
    Asked(T),
    Given(T),
}

impl<T> Consent<T> {
    /// Asks with the strings `ask-TOPIC`, `ask-TOPIC-detail` and `ask-TOPIC-yes`.
    pub fn ask(&mut self, topic: &str, deed: T) -> Result<Next> {
        let [question, detail, yes] = ["", "-detail", "-yes"].map(|part| tr(&format!("ask-{topic}{part}")));
        *self = Self::Asked(deed);
        Ok(Next::push_named("confirm", &to_ron(&Confirm { question, detail, yes })?))
    }

    pub fn hear(&mut self, popped: &Popped) -> Result<()> {
        if let Self::Asked(deed) = std::mem::take(self)
            && popped.value()?
        {
            *self = Self::Given(deed);
        }
        Ok(())
    }

    /// The deed, once it has been agreed to.
    pub fn take(&mut self) -> Option<T> {
        if let Self::Given(deed) = std::mem::take(self) { Some(deed) } else { None }
    }
}
