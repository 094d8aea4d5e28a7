//! What the menus have in common.

use thornwood_components::ui::{Alignment, Emphasis, Extent, Text, Theme, Ui, UiExt, tr};
use thornwood_components::{DrawWidgets, Hidden, Lookup, SenseWidgets};
use thornwood_core::Result;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_stack::Next;

use crate::Entry;

/// The name of each menu's outermost widget.
pub(crate) const ROOT: &str = "menu";
/// A web page cannot close itself.
pub(crate) const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

/// A panel that fills most of the screen, with a Back button and any others under its body.
///
/// The focus falls to that button if nothing in the body takes it.
pub(crate) fn page(heading: Text, body: Ui, others: impl IntoIterator<Item = Ui>) -> Ui {
    let back = Ui::button("back", tr("menu-back")).autofocus().layout(|layout| layout.min_width = Extent::Em(7.0));
    let footer = Ui::row([back, Ui::spacer()]).children(others).layout(|layout| layout.align = Alignment::Center);
    Ui::panel([Ui::heading(heading), body.grow(), footer]).width(Extent::Em(46.0)).padding(28.0, 20.0)
}

/// Whether the player asked to go back.
pub(crate) fn is_closed(cx: &Cx) -> bool {
    cx.activated("back") || cx.input.pressed("cancel") || cx.input.pressed("right_click")
}

/// The buttons of a menu: the game's own `entries` between two lists of built-in ones, each named after its state.
pub(crate) fn buttons(first: &[&str], entries: &[Entry], last: &[&str], emphasis: Emphasis) -> Ui {
    let built_in = |key: &&str| Ui::button(key, tr(&format!("menu-{key}")));
    let own = entries.iter().map(|entry| Ui::button(&entry.state, entry.text.clone()));
    let last = last.iter().filter(|key| CAN_QUIT || **key != "quit");
    let all = first.iter().map(built_in).chain(own).chain(last.map(built_in));
    let finish =
        |(place, button): (usize, Ui)| button.emphasis(emphasis).layout(|layout| layout.autofocus = place == 0);
    Ui::column(all.enumerate().map(finish)).scroll().named("entries")
}

/// Pushes the state whose button was pressed.
pub(crate) fn follow_link(cx: &Cx) -> Next {
    cx.activated_key().map_or(Next::stay(), |state| Next::push_named(&state, "()"))
}

/// Hides a menu while another covers it, or shows it again.
pub(crate) fn set_hidden(cx: &mut Cx, hidden: bool) -> Result<()> {
    match cx.world.try_find(ROOT) {
        Some(menu) if hidden => cx.world.insert_one(menu, Hidden)?,
        Some(menu) => _ = cx.world.remove_one::<Hidden>(menu),
        None => {}
    }
    Ok(())
}

/// Nothing in a menu moves by itself.
pub(crate) fn sense(view: &View, senses: &mut Senses) {
    senses.widgets(view);
    senses.idle();
}

/// Draws a menu over what it dims.
pub(crate) fn draw(view: &View, canvas: &mut Canvas) {
    canvas.fill(Theme::of(view).veil);
    canvas.draw_widgets(view);
}

/// The hooks of a menu that lies over a game and is no part of its saves.
macro_rules! overlay_hooks {
    () => {
        fn is_overlay(&self) -> bool {
            true
        }

        fn is_transient(&self) -> bool {
            true
        }
    };
}
pub(crate) use overlay_hooks;
