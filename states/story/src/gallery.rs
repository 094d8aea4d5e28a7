use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_components::ui::{DrawWidgets, Extent, Role, SenseWidgets, Theme, Ui, UiExt};
use thornwood_core::assets::{Assets, Handle};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::What;
use thornwood_core::{Error, Name, Rect, Result};
use thornwood_stack::{Next, State, ViewStorage};

use crate::history::{heading, is_closed};
use crate::reader::Seen;
use crate::scenery::covering;
use crate::script::Script;

/// Shows those of a script's gallery pictures that the player has seen in any play-through.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gallery {
    #[serde(default)]
    script: Option<Handle<Script>>,
    /// The picture that fills the screen.
    #[serde(default)]
    open: Option<Name>,
}

/// The script whose gallery shows when the state is pushed with no fields.
#[derive(Clone, Default)]
pub(crate) struct MainScript(pub Option<Handle<Script>>);

impl Gallery {
    /// The gallery that the cast of `script` lists.
    pub fn new(script: impl Into<Handle<Script>>) -> Self {
        Self { script: Some(script.into()), open: None }
    }

    fn script(&self, assets: &Assets) -> Result<Arc<Script>> {
        let script = self.script.or_else(|| assets.registry().config::<MainScript>()?.0);
        assets.get(
            script.ok_or_else(|| {
                Error::new("the gallery has no script").help("give it one, or call `App::main_script`")
            })?,
        )
    }

    /// Whether the widget `key` is a picture, and if so whether it has been seen. A picture's key is its name.
    fn has_seen(&self, view: &View, key: Name) -> Option<bool> {
        let is_seen =
            || view.profile().and_then(|profile| profile.get::<Seen>()).is_ok_and(|seen| seen.pictures.contains(&key));
        self.script(view.assets).ok()?.cast.gallery.contains(&key).then(is_seen)
    }
}

impl State for Gallery {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let script = self.script(cx.assets)?;
        let frame = |picture: &Name| Ui::button(picture, "").height(186.0).autofocus();
        let pictures = Ui::grid(3, script.cast.gallery.iter().map(frame)).scroll().padding(6.0, 6.0);
        cx.show("gallery", Ui::panel([heading("story-gallery"), pictures]).width(Extent::Percent(88.0)).modal())
            .map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if self.open.is_some() {
            self.open.take_if(|_| is_closed(cx) || cx.input.pressed("confirm") || cx.input.pressed("click"));
            return Ok(Next::stay());
        }
        let script = self.script(cx.assets)?;
        self.open = cx.activated_key().filter(|key| script.cast.gallery.contains(key));
        Ok(Next::pop().when(is_closed(cx)))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        if self.open.is_none() {
            senses.widgets(view);
        }
        // Only the view knows the profile, so it is the view that keeps a locked picture shut.
        senses
            .input
            .intents
            .retain(|intent| intent.what != What::Activate || self.has_seen(view, intent.key) != Some(false));
        senses.idle();
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        if let Some(picture) = self.open {
            canvas.fill(Color::BLACK);
            return draw_within(canvas, picture, Rect::at(Vec2::ZERO, canvas.size()));
        }
        let (theme, point) = (Theme::of(view), Theme::lens(canvas.size()).zoom);
        canvas.draw_widgets_with(view, |canvas, key, rect| match self.has_seen(view, key) {
            Some(true) => draw_within(canvas, key, rect.grown(Vec2::splat(-8.0 * point))),
            Some(false) => {
                canvas.text("?", rect.center(), &theme.style(Role::Note).size(64.0 * point).centered().middle())
            }
            None => {}
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_transient(&self) -> bool {
        true
    }
}

fn draw_within(canvas: &mut Canvas, picture: Name, rect: Rect) {
    if let Some(texture) = canvas.texture(picture) {
        canvas.clipped(rect, |canvas| {
            canvas.picture_in(picture, covering(texture.size, rect.size()).moved(rect.min), Color::WHITE)
        });
    }
}
