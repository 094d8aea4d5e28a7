//! The screen that shows the backlog.

use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Extent, List, Row, SenseWidgets, Text, Theme, Ui, UiExt, tr};
use thornwood_core::Result;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::text::{RichText, Span};
use thornwood_stack::{Next, State};

use crate::backlog::Backlog;
use crate::play::Stories;
use crate::textbox::with_name;
use crate::wording::Wording;

/// The key of the list, and the source of its text.
pub(crate) const LINES: &str = "story-lines";
pub(crate) const CLOSE: &str = "story-close";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct History;

impl State for History {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let (backlog, said) = (cx.kept.get::<Backlog>()?, cx.shared.get::<Stories>()?.said());
        let row = |number| {
            let is_voiced = backlog.get(number).is_some_and(|said| said.voice.is_some());
            Row::new(Text::supplied(LINES, number), if is_voiced { tr("story-voice") } else { Text::default() })
        };
        let numbers = backlog.span(said);
        let list = List { selected: numbers.len().saturating_sub(1), rows: numbers.map(row).collect() };
        let page = [heading("story-backlog-title"), Ui::new(list).named(LINES).grow().autofocus()];
        cx.show("backlog", Ui::panel(page).width(Extent::Percent(86.0)).height(Extent::Percent(100.0)).modal())
            .map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let (backlog, said) = (cx.kept.get::<Backlog>()?, cx.shared.get::<Stories>()?.said());
        if let Some(voice) = cx.chosen(LINES).and_then(|row| backlog.get(backlog.span(said).start + row)?.voice) {
            cx.play_voice(voice);
        }
        Ok(Next::pop().when(is_closed(cx) || cx.input.pressed("backlog")))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        senses.widgets(view);
        senses.idle();
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_transient(&self) -> bool {
        true
    }
}

/// A screen's name, with a button that closes it.
pub(crate) fn heading(string: &str) -> Ui {
    Ui::row([Ui::heading(tr(string)).grow(), Ui::button(CLOSE, tr(CLOSE))])
}

pub(crate) fn is_closed(cx: &Cx) -> bool {
    cx.activated(CLOSE) || cx.input.pressed("cancel") || cx.input.pressed("right_click")
}

pub(crate) fn line_text(view: &View, number: usize) -> RichText {
    let text = || -> Result<RichText> {
        let (backlog, theme) = (view.kept.get::<Backlog>()?, Theme::of(view));
        let Some(said) = backlog.get(number) else { return Ok(RichText::default()) };
        let wording = Wording::of(view, said)?;
        let chosen =
            || RichText::default().with(&format!("» {}", wording.text.plain()), Span::PLAIN.color(theme.accent));
        Ok(if said.chosen { chosen() } else { with_name(wording, &theme) })
    };
    text().map_err(|error| view.assets.report(error)).unwrap_or_default()
}
