use thornwood::prelude::*;

use crate::hud::Hud;
use crate::journal::{Deed, Journal, note};
use crate::things::{Exit, arrivals};
use crate::{Ending, Pause, Title, bot};

/// Walking about one map.
#[derive(Clone, Serialize, Deserialize)]
pub struct Explore {
    map: Handle<Map>,
    /// The tick at which the hero fell.
    fell: Option<u64>,
}

impl Explore {
    /// Starts at the hero's place in `map`.
    pub fn new(map: impl Into<Handle<Map>>) -> Self {
        Self { map: map.into(), fell: None }
    }
}

impl State for Explore {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_map(self.map)?;
        let hero = cx.world.find("hero")?;
        cx.world.get::<&mut Health>(hero)?.lost = std::mem::take(&mut cx.shared.get_mut::<Journal>()?.wounds);
        cx.follow(hero)?;
        cx.camera()?.lag = 0.12;
        if self.map.name() == "maps/glade.tmx" {
            note(cx, Deed::Crossed)?;
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::push(Pause).when(cx.input.pressed("pause")).or(Next::change(Title).when(cx.input.pressed("cancel"))))
    }

    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        if cx.world.try_find("hero").is_none() {
            let since = cx.tick - *self.fell.get_or_insert(cx.tick);
            return Ok(Next::change(Self::new(self.map)).when(since >= ticks(2.0).into()));
        }
        let Some((exit, visit)) = arrivals::<Exit>(cx).next() else { return Ok(Next::stay()) };
        let health = *cx.world.get::<&Health>(visit.visitor)?;
        cx.shared.get_mut::<Journal>()?.wounds = health.lost.min(health.max - 1);
        Ok(match exit {
            Exit::To(map) => Next::change(Self::new(map)),
            Exit::Ending => Next::change(Ending),
        })
    }

    fn react(&self, view: &View, memory: &mut Scratch) {
        memory.get::<Hud>().react(view);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.draw_world(view);
        Hud::draw(view, canvas, self.fell);
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        bot::play(view, controls)
    }
}
