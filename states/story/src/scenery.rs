//! The view of a [`Stage`]: it notices what has changed, and animates the way there.

use glam::{Vec2, vec2};
use thornwood_core::assets::{Assets, Handle, Picture};
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::{Name, Rect};

use crate::stage::{Change, Figure, Jolt, Stage, Transition};

/// What a figure is tinted with while someone else speaks.
const LISTENING: Color = Color::hex(0xb4b0c4);

/// How far an animation has come, from 0 to 1.
#[derive(Clone, Copy)]
struct Progress {
    done: f32,
    seconds: f32,
}

impl Progress {
    const OVER: Self = Self { done: 1.0, seconds: 0.0 };

    fn start(seconds: f32) -> Self {
        if seconds > 0.0 { Self { done: 0.0, seconds } } else { Self::OVER }
    }

    fn of(change: Change) -> Self {
        Self::start(if change.transition == Transition::Cut { 0.0 } else { change.seconds })
    }

    /// Returns whether it is still under way.
    fn advance(&mut self, elapsed: f32) -> bool {
        self.done = (self.done + elapsed / self.seconds).min(1.0);
        self.done < 1.0
    }

    fn eased(self) -> f32 {
        self.done * self.done * (3.0 - 2.0 * self.done)
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::OVER
    }
}

/// One figure on its way from how it was to how it is. Either may be absent.
struct Actor {
    who: Name,
    was: Option<Figure>,
    is: Option<Figure>,
    transition: Transition,
    progress: Progress,
}

#[derive(Default)]
pub(crate) struct Scenery {
    /// The stage that the animations lead to. `None` until one has been seen.
    stage: Option<Stage>,
    old_background: Option<Handle<Picture>>,
    background: Progress,
    actors: Vec<Actor>,
    dark: Progress,
    shake: Progress,
    flash: Progress,
    /// Pictures that have been on the stage, and may still be loaded.
    used: Vec<Handle<Picture>>,
}

impl Scenery {
    pub fn jolt(&mut self, jolt: Jolt) {
        match jolt {
            Jolt::Shake(seconds) => self.shake = Progress::start(seconds),
            Jolt::Flash(seconds) => self.flash = Progress::start(seconds),
        }
    }

    /// Shows `stage` at once.
    pub fn cut_to(&mut self, stage: &Stage) {
        self.aim_at(stage);
        self.advance(f32::MAX);
    }

    /// Moves on by `elapsed` seconds towards `stage`. Returns whether anything is still moving.
    pub fn follow(&mut self, stage: &Stage, elapsed: f32) -> bool {
        self.aim_at(stage);
        self.advance(elapsed)
    }

    /// Frees the pictures that have left the stage, so that a long story does not keep every one.
    pub fn release_unused(&mut self, assets: &Assets) {
        let shown: Vec<Handle<Picture>> = self.pictures().collect();
        self.used.extract_if(.., |picture| !shown.contains(picture)).for_each(|picture| assets.release(picture));
        self.used = shown;
    }

    fn pictures(&self) -> impl Iterator<Item = Handle<Picture>> {
        let figures =
            self.actors.iter().flat_map(|actor| actor.was.into_iter().chain(actor.is)).map(|figure| figure.picture);
        figures.chain(self.old_background).chain(self.stage.as_ref().and_then(|stage| stage.background))
    }

    fn aim_at(&mut self, stage: &Stage) {
        if self.stage.as_ref() == Some(stage) {
            return;
        }
        let old = self.stage.replace(stage.clone()).unwrap_or_default();
        if old.background != stage.background {
            (self.old_background, self.background) = (old.background, Progress::of(stage.background_change));
        }
        if old.dark != stage.dark {
            self.dark = Progress::start(stage.dark_seconds);
        }
        let mut before = std::mem::take(&mut self.actors);
        for &figure in &stage.figures {
            let actor = before.extract_if(.., |actor| actor.who == figure.who).last();
            self.actors.push(match actor {
                Some(actor) if actor.is == Some(figure) => actor,
                _ => Actor::new(figure.who, actor.and_then(|actor| actor.is), Some(figure), figure.change),
            });
        }
        let leave = |actor: Actor| {
            if actor.is.is_some() { Actor::new(actor.who, actor.is, None, stage.exit_change) } else { actor }
        };
        self.actors.splice(..0, before.into_iter().map(leave));
    }

    fn advance(&mut self, elapsed: f32) -> bool {
        let mut moving = false;
        for actor in &mut self.actors {
            if actor.progress.advance(elapsed) { moving = true } else { actor.was = None }
        }
        self.actors.retain(|actor| actor.was.or(actor.is).is_some());
        if self.background.advance(elapsed) {
            moving = true
        } else {
            self.old_background = None
        }
        [&mut self.dark, &mut self.shake, &mut self.flash]
            .into_iter()
            .fold(moving, |moving, progress| progress.advance(elapsed) | moving)
    }

    /// How far a shake has thrown the picture, in virtual pixels.
    pub fn tremor(&self, screen: Vec2) -> Vec2 {
        let phase = self.shake.done * self.shake.seconds;
        vec2((phase * 83.0).sin(), (phase * 59.0).cos()) * screen.y * 0.018 * (1.0 - self.shake.done)
    }

    /// With `calm`, nothing slides or flashes.
    pub fn draw(&self, canvas: &mut Canvas, speaker: Option<Name>, calm: bool) {
        let Some(stage) = &self.stage else { return };
        let (size, amount) = (canvas.size(), self.background.eased());
        // A picture that is still loading leaves the old one up.
        let amount =
            if stage.background.is_some_and(|picture| canvas.texture(picture).is_none()) { 0.0 } else { amount };
        match stage.background_change.transition {
            Transition::Slide if !calm => {
                draw_background(canvas, self.old_background, vec2(-amount * size.x, 0.0), Color::WHITE);
                draw_background(canvas, stage.background, vec2((1.0 - amount) * size.x, 0.0), Color::WHITE);
            }
            Transition::Fade => {
                let shown = if amount < 0.5 { self.old_background } else { stage.background };
                draw_background(canvas, shown, Vec2::ZERO, Color::BLACK.lerp(Color::WHITE, (amount * 2.0 - 1.0).abs()));
            }
            _ => {
                let lingering = if stage.background.is_some() { 1.0 } else { 1.0 - amount };
                draw_background(canvas, self.old_background, Vec2::ZERO, Color::WHITE.faded(lingering));
                draw_background(canvas, stage.background, Vec2::ZERO, Color::WHITE.faded(amount));
            }
        }
        let speaker_is_here = speaker.is_some_and(|speaker| self.actors.iter().any(|actor| actor.who == speaker));
        for actor in &self.actors {
            actor.draw(
                canvas,
                if speaker_is_here && speaker != Some(actor.who) { LISTENING } else { Color::WHITE },
                calm,
            );
        }
        let darkness = if stage.dark { self.dark.eased() } else { 1.0 - self.dark.eased() };
        let flash = if calm { 0.0 } else { 1.0 - self.flash.eased() };
        for veil in [Color::BLACK.faded(darkness), Color::WHITE.faded(flash)].into_iter().filter(|veil| veil.a > 0) {
            canvas.fill(veil);
        }
    }
}

impl Actor {
    fn new(who: Name, was: Option<Figure>, is: Option<Figure>, change: Change) -> Self {
        Self { who, was, is, transition: change.transition, progress: Progress::of(change) }
    }

    fn draw(&self, canvas: &mut Canvas, tint: Color, calm: bool) {
        let (amount, slides) = (self.progress.eased(), self.transition == Transition::Slide && !calm);
        let wings = |figure: Figure| {
            if !slides {
                figure.x
            } else if figure.x < 0.5 {
                -0.3
            } else {
                1.3
            }
        };
        let mut draw = |figure: Figure, from: f32, to: f32, opacity: f32| {
            draw_figure(
                canvas,
                figure.picture,
                if calm { to } else { from + (to - from) * amount },
                tint.faded(opacity),
            );
        };
        match (self.was, self.is) {
            (Some(was), Some(is)) => {
                // The old face stays whole under the new one for most of the way, so that the figure never thins.
                if was.picture != is.picture {
                    draw(was, was.x, is.x, (4.0 - 4.0 * amount).min(1.0));
                }
                draw(is, was.x, is.x, if was.picture == is.picture { 1.0 } else { amount });
            }
            (None, Some(is)) => draw(is, wings(is), is.x, if slides { 1.0 } else { amount }),
            (Some(was), None) => draw(was, was.x, wings(was), if slides { 1.0 } else { 1.0 - amount }),
            (None, None) => {}
        }
    }
}

/// The rectangle in which a picture of this size covers the screen and keeps its shape.
pub(crate) fn covering(picture: Vec2, screen: Vec2) -> Rect {
    Rect::around(screen * 0.5, picture * (screen / picture).max_element())
}

fn draw_background(canvas: &mut Canvas, picture: Option<Handle<Picture>>, offset: Vec2, tint: Color) {
    if let Some((picture, texture)) = picture.and_then(|picture| Some((picture, canvas.texture(picture)?))) {
        canvas.picture_in(picture, covering(texture.size, canvas.size()).moved(offset), tint);
    }
}

/// At its own size, standing on the bottom of the screen, and shrunk if it is too tall.
fn draw_figure(canvas: &mut Canvas, picture: Handle<Picture>, x: f32, tint: Color) {
    let Some(texture) = canvas.texture(picture) else { return };
    let size = texture.size * (canvas.size().y / texture.size.y).min(1.0);
    canvas.picture_in(
        picture,
        Rect::at(vec2(x * canvas.size().x - size.x * 0.5, canvas.size().y - size.y).round(), size),
        tint,
    );
}
