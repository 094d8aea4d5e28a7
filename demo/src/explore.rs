use thornwood::data::to_ron;
use thornwood::menus::Confirm;
use thornwood::prelude::*;
use thornwood::stack::{Answer, Order};

use crate::hud::Hud;
use crate::journal::{Deed, Journal, note};
use crate::things::{Exit, Haven, Scene, arrivals};
use crate::{TALE, bot};

/// What the forest's rewind marks are called, and how many pixels the hero walks between two.
const MARK: &str = "forest";
const STRIDE: f32 = 64.0;

/// Walking about one map. It pops when the hero reaches the last exit.
#[derive(Clone, Serialize, Deserialize)]
pub struct Explore {
    map: Handle<Map>,
    /// Where a fallen hero wakes: the start, or the last shrine.
    #[serde(default)]
    haven: Vec2,
    /// Where she stood at the last rewind mark.
    #[serde(default)]
    marked: Vec2,
    /// The tick at which she fell.
    #[serde(default)]
    fell: Option<u64>,
    /// Whether the player has agreed to return to the title.
    #[serde(default)]
    is_leaving: bool,
}

impl Explore {
    /// Starts at the hero's place in `map`.
    pub fn new(map: impl Into<Handle<Map>>) -> Self {
        Self { map: map.into(), haven: Vec2::ZERO, marked: Vec2::ZERO, fell: None, is_leaving: false }
    }

    /// Goes to the last mark or, if the hero still stands there, to the one before.
    fn rewind(&self, cx: &Cx) -> Result<Next> {
        let is_at_mark = cx.world.named::<Position>("hero").is_ok_and(|at| at.distance(self.marked) < STRIDE / 4.0);
        let back = usize::from(is_at_mark);
        Ok(Next::rewind(back).when(cx.marks()?.back().nth(back).is_some_and(|mark| mark.label() == MARK)))
    }

    /// Brings a fallen hero back, after a moment.
    fn revive(&mut self, cx: &mut Cx) -> Result<()> {
        if cx.tick - *self.fell.get_or_insert(cx.tick) >= ticks(2.0).into() {
            let hero = cx.spawn_at("hero", self.haven)?;
            cx.follow(hero)?;
            self.fell = None;
        }
        Ok(())
    }
}

fn sound_blows(cx: &mut Cx) {
    let heard = [
        ("sounds/swing.ogg", cx.events.read::<Swung>().len()),
        ("sounds/hit.ogg", cx.events.read::<Hurt>().len()),
        ("sounds/fall.ogg", cx.events.read::<Died>().len()),
    ];
    heard.into_iter().filter(|&(_, count)| count > 0).for_each(|(sound, _)| cx.play_sound(sound));
}

impl State for Explore {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_map(self.map)?;
        let hero = cx.world.find("hero")?;
        self.haven = **cx.world.get::<&Position>(hero)?;
        cx.world.get::<&mut Health>(hero)?.lost = std::mem::take(&mut cx.shared.get_mut::<Journal>()?.wounds);
        cx.follow(hero)?;
        cx.camera()?.lag = 0.12;
        if self.map.name() == "maps/glade.tmx" {
            note(cx, Deed::Crossed)?;
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let (input, shared) = (cx.input, cx.shared);
        cx.quick_keys(&shared.get::<Journal>()?.chapter);
        Ok(if self.is_leaving {
            Next::restart_named("title", "()")
        } else if input.pressed("pause") {
            Next::push_named("pause", "()")
        } else if input.pressed("cancel") {
            let ask = Confirm { question: tr("ask-title"), detail: tr("ask-title-detail"), yes: tr("ask-title-yes") };
            Next::push_named("confirm", &to_ron(&ask)?)
        } else if input.pressed("rewind") {
            self.rewind(cx)?
        } else {
            Next::stay()
        })
    }

    fn late_update(&mut self, cx: &mut Cx) -> Result<Next> {
        sound_blows(cx);
        let Some(hero) = cx.world.try_find("hero") else { return self.revive(cx).map(|()| Next::stay()) };
        let (at, health) = (**cx.world.get::<&Position>(hero)?, *cx.world.get::<&Health>(hero)?);
        if arrivals::<Haven>(cx).next().is_some() {
            self.haven = at;
        }
        if let Some((Scene(knot), _)) = arrivals::<Scene>(cx).next() {
            return Ok(Next::push(Story::new(TALE).at(&knot).overlay()));
        }
        if let Some((exit, _)) = arrivals::<Exit>(cx).next() {
            cx.shared.get_mut::<Journal>()?.wounds = health.lost.min(health.max - 1);
            return Ok(if let Exit::To(map) = exit { Next::change(Self::new(map)) } else { Next::pop() });
        }
        if at.distance(self.marked) >= STRIDE {
            self.marked = at;
            cx.mark(MARK);
        }
        Ok(Next::stay())
    }

    fn resume(&mut self, _: &mut Cx, popped: Popped) -> Result<()> {
        self.is_leaving = popped.state() == "confirm" && popped.value().unwrap_or(false);
        Ok(())
    }

    /// Adds `@below clear NAME` to what a dialogue can order.
    fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer> {
        let ("clear", [name]) = (order.verb.as_str(), &order.words[..]) else { return order.standard(cx) };
        cx.despawn(cx.world.find(name)?);
        Ok(Answer::Done(None))
    }

    fn restored(&mut self, cx: &mut Cx, by: Restored) -> Result<()> {
        if by == Restored::Rewind {
            cx.play_sound("sounds/rewind.ogg");
        }
        Ok(())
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
