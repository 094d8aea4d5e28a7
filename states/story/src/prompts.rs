//! A story's widgets: its choices, its question for a name, and the row of small buttons.

use thornwood_components::Lookup;
use thornwood_components::ui::{Alignment, Emphasis, Extent, Text, TextField, Ui, UiExt, tr};
use thornwood_core::Result;
use thornwood_core::ecs::{Cx, View};
use thornwood_core::text::RichText;
use thornwood_ink::Value;
use thornwood_stack::StatesExt;

use crate::play::{Play, Waiting};
use crate::script::Script;
use crate::wording::Wording;

/// The keys of a story's intents. Those that are buttons are also the names of their strings.
pub(crate) mod key {
    pub const ADVANCE: &str = "story-advance";
    pub const BACK: &str = "story-back";
    pub const FORWARD: &str = "story-forward";
    pub const BACKLOG: &str = "story-backlog";
    pub const SKIP: &str = "story-skip";
    pub const AUTO: &str = "story-auto";
    pub const HIDE: &str = "story-hide";
    pub const SAVE: &str = "story-save";
    pub const LOAD: &str = "story-load";
    pub const MENU: &str = "story-menu";
    pub const QUICK_SAVE: &str = "story-quick-save";
    pub const QUICK_LOAD: &str = "story-quick-load";
    pub const NAME: &str = "story-name";
    pub const NAME_DONE: &str = "story-name-done";
    pub const CHOICE: &str = "story-choice-";

    pub fn choice(index: usize) -> String {
        format!("{CHOICE}{index}")
    }
}

/// The intents that push a state, and its name.
pub(crate) const MENUS: [(&str, &str); 4] =
    [(key::BACKLOG, "backlog"), (key::SAVE, "save"), (key::LOAD, "load"), (key::MENU, "pause")];
/// The source of the choices' text.
pub(crate) const CHOICES: &str = "story-choices";
const PROMPT: &str = "story-prompt";
const BUTTONS: &str = "story-buttons";
const LONGEST_NAME: usize = 24;

/// Shows the widgets for what the story now waits for.
pub(crate) fn show(cx: &mut Cx, play: &Play, script: &Script, can_rewind: bool) -> Result<()> {
    cx.dismiss(PROMPT);
    match &play.waiting {
        Waiting::Choice => {
            // None has the focus, so a player who is pressing on cannot take one by accident.
            let button = |(index, _)| Ui::button(&key::choice(index), Text::supplied(CHOICES, index));
            let choices = Ui::column(play.offers().map(button)).scroll().padding(6.0, 6.0);
            cx.show(PROMPT, above_the_words(choices, play))?;
            cx.focus(None)?;
        }
        Waiting::Name(variable) => {
            let value =
                if let Value::Text(name) = script.story.variable(&play.ink, variable)? { name } else { String::new() };
            let field =
                Ui::new(TextField { value, limit: LONGEST_NAME, ..TextField::default() }).named(key::NAME).autofocus();
            let panel = Ui::panel([field, Ui::button(key::NAME_DONE, tr(key::NAME_DONE)).emphasis(Emphasis::Primary)]);
            cx.show(PROMPT, above_the_words(panel, play).width(Extent::Em(18.0)))?;
        }
        _ => {}
    }
    if play.shown.is_empty() && play.waiting != Waiting::Choice || play.waiting == Waiting::Closing {
        cx.dismiss(BUTTONS);
    } else if cx.world.try_find(BUTTONS).is_none() {
        let menus = MENUS.into_iter().filter(|(_, state)| cx.has_state(state)).map(|(key, _)| key);
        let keys = can_rewind.then_some(key::BACK).into_iter().chain([key::SKIP, key::AUTO, key::HIDE]).chain(menus);
        let buttons = Ui::row(keys.map(|key| Ui::button(key, tr(key)).emphasis(Emphasis::Small))).gap(2.0);
        cx.show(BUTTONS, buttons.pointer_only().anchor(0.5, 1.0).layout(|layout| layout.margin = 1.0))?;
    }
    Ok(())
}

/// Just above the dialogue box, clear of the figures' faces, or else under the page.
fn above_the_words(prompt: Ui, play: &Play) -> Ui {
    let (anchor, height, place) =
        if play.stage.full_page { (0.94, 36.0, Alignment::Start) } else { (0.0, 62.0, Alignment::End) };
    Ui::column([prompt]).justify(place).width(Extent::Percent(56.0)).height(Extent::Percent(height)).anchor(0.5, anchor)
}

/// The number of the choice that was taken in this tick.
pub(crate) fn chosen(cx: &Cx) -> Option<usize> {
    cx.activated_key()?.strip_prefix(key::CHOICE)?.parse().ok()
}

/// The name that was given in this tick.
pub(crate) fn typed_name(cx: &Cx) -> Option<String> {
    let field = (cx.activated(key::NAME) || cx.activated(key::NAME_DONE))
        .then(|| cx.world.named::<TextField>(key::NAME).ok())??;
    Some(field.value.trim().to_owned()).filter(|name| !name.is_empty())
}

pub(crate) fn choice_text(view: &View, index: usize) -> RichText {
    let text = |play: &Play| {
        play.ink.choices().nth(index).map(|choice| Wording::of_line(view, play.script, choice)).transpose()
    };
    Play::viewed(view, text).flatten().unwrap_or_default()
}
