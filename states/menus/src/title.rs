use serde::{Deserialize, Serialize};
use thornwood_components::DrawWidgets;
use thornwood_components::Lookup;
use thornwood_components::ui::{Alignment, Disabled, Emphasis, Extent, Role, Ui, UiExt};
use thornwood_core::Result;
use thornwood_core::assets::{Handle, handles_of};
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::{Controls, Intent};
use thornwood_core::text::Font;
use thornwood_stack::playtest::Checker;
use thornwood_stack::{Next, Popped, SaveExt, State, ViewStorage};

use crate::page::CAN_QUIT;
use crate::{Menus, backdrop, facts, page};

/// The title screen (`"title"`): continue, new game, load, settings, credits and quit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Title;

/// A shared value: whether no game is under way, so that loading loses nothing. A game's own title screen sets it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct OnTitle(pub bool);

#[derive(Default, Serialize, Deserialize)]
struct Saves {
    any: bool,
    /// The newest that can be read.
    newest: Option<String>,
}

fn show(cx: &mut Cx, saves: &Saves) -> Result<()> {
    let menus = Menus::of(cx.assets);
    let name = match menus.logo {
        Some(logo) => Ui::image(logo).layout(|layout| layout.max_width = Extent::Points(620.0)),
        None => Ui::text(menus.title, Role::Title),
    };
    let subtitle = (!menus.subtitle.is_empty()).then(|| Ui::label(menus.subtitle));
    let head = Ui::column([name]).children(subtitle).gap(6.0).padding(20.0, 0.0);
    let first = &["continue", "new", "load"][usize::from(saves.newest.is_none())..];
    let last = &["settings", "credits", "quit"];
    let buttons = page::buttons(first, &menus.title_entries, last, Emphasis::Plain).gap(2.0).width(Extent::Em(14.0));
    let screen =
        Ui::column([head.layout(|layout| layout.align = Alignment::Start), buttons]).gap(30.0).padding(60.0, 8.0);
    cx.show(page::ROOT, screen.anchor(0.0, 0.5).layout(|layout| layout.max_width = Extent::Points(920.0)))?;
    if !saves.any {
        cx.world.insert_one(cx.world.find("load")?, Disabled)?;
    }
    Ok(())
}

impl State for Title {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.shared.get_mut::<OnTitle>()?.0 = true;
        let menus = Menus::of(cx.assets);
        // So that they are there for the first frame.
        menus.backdrop.iter().chain(&menus.logo).for_each(|&picture| cx.assets.hold(picture.into()));
        menus.music.map_or(Ok(()), |music| cx.play_music(music, 1.0))
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if facts::listen(cx) {
            show(cx, &facts::known(cx)?)?;
        }
        Ok(match cx.activated_key().as_deref() {
            Some("continue") => {
                facts::known::<Saves>(cx)?.newest.inspect(|slot| cx.load(slot));
                Next::stay()
            }
            Some("new") => {
                let menus = Menus::of(cx.assets);
                Next::restart_named(&menus.start, &menus.start_fields)
            }
            Some("quit") => Next::quit(),
            None if CAN_QUIT && cx.input.pressed("cancel") => Next::quit().when(Menus::of(cx.assets).cancel_quits),
            _ => page::follow_link(cx),
        })
    }

    fn pause(&mut self, cx: &mut Cx) -> Result<()> {
        page::set_hidden(cx, true)
    }

    fn resume(&mut self, cx: &mut Cx, _: Popped) -> Result<()> {
        page::set_hidden(cx, false)
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        cx.shared.get_mut::<OnTitle>().map(|mut on_title| on_title.0 = false)
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        page::sense(view, senses);
        let slots = view.slots();
        let newest = slots.iter().find(|slot| slot.info.is_ok()).map(|slot| slot.name.clone());
        facts::tell(view, senses, &Saves { any: !slots.is_empty(), newest });
    }

    fn autoplay(&self, _: &View, controls: &mut Controls) -> Result<()> {
        controls.intend(Intent::activate("new"));
        Ok(())
    }

    fn check(&self, checker: &mut Checker) {
        let menus = Menus::of(checker.assets());
        checker.needs_all(handles_of(&menus));
        menus.fonts.iter().for_each(|(_, font)| checker.needs(Handle::<Font>::new(*font)));
        checker.survey.languages.extend(&menus.languages);
        checker.follow(Next::restart_named(&menus.start, &menus.start_fields), None);
        let entries = menus.title_entries.iter().chain(&menus.pause_entries);
        entries.for_each(|entry| checker.follow(Next::push_named(&entry.state, "()"), None));
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        backdrop::draw(view, canvas, Menus::of(view.assets).backdrop);
        canvas.draw_widgets(view);
    }
}
