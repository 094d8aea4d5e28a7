use std::hint::select_unpredictable;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thornwood_core::assets::{Assets, Clip, Handle, Picture, Sheet};
use thornwood_core::ecs::Cx;
use thornwood_core::hecs::Entity;
use thornwood_core::time::TICKS_PER_SECOND;
use thornwood_core::{Error, Name, Place, Result};

use crate::{LaterExt, Render};

/// Clips count time in units that divide both a millisecond and a tick, so they never drift.
const UNITS_PER_MS: i32 = 3;
const UNITS_PER_TICK: i32 = UNITS_PER_MS * 1000 / TICKS_PER_SECOND as i32;
/// So many rows are counted down and moved on while they are in the processor's cache.
const BATCH: usize = 1024;
const NOT_STARTED: u16 = u16::MAX;
const ENDED: u16 = u16::MAX - 1;

/// Plays a named clip of its [`Render`]'s sheet (`"animate"`).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Animate {
    clip: Name,
    /// Starts a looping clip at a point of its own, so that a row of trees does not sway in step.
    pub stagger: bool,
    /// Despawns the entity when the clip ends, as suits a spark or a puff of smoke.
    pub despawn: bool,
    step: u16,
    /// The time left on this step.
    wait: i32,
}

/// A clip reached a step that has an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameEvent {
    /// The entity that plays it.
    pub entity: Entity,
    /// The event's name in the sheet.
    pub name: Name,
}

/// A clip that plays once has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClipEnded {
    /// The entity that played it.
    pub entity: Entity,
    /// The clip.
    pub clip: Name,
}

impl Default for Animate {
    fn default() -> Self {
        Self::new("idle")
    }
}

impl Animate {
    /// Plays `clip` from its start.
    pub fn new(clip: impl Into<Name>) -> Self {
        Self { clip: clip.into(), stagger: false, despawn: false, step: NOT_STARTED, wait: 0 }
    }

    /// The clip that is playing.
    pub fn clip(&self) -> Name {
        self.clip
    }

    /// Switches to `clip`, unless it is already the one.
    pub fn play(&mut self, clip: impl Into<Name>) {
        let clip = clip.into();
        if clip != self.clip {
            self.restart(clip);
        }
    }

    /// Plays `clip` from its start.
    pub fn restart(&mut self, clip: impl Into<Name>) {
        (self.clip, self.step, self.wait) = (clip.into(), NOT_STARTED, 0);
    }

    /// Whether a clip that plays once has ended.
    pub fn has_ended(&self) -> bool {
        self.step == ENDED
    }

    fn end(&mut self) {
        (self.step, self.wait) = (ENDED, i32::MAX);
    }

    /// Moves on by as many steps as are due, and tells what that brings about.
    #[inline]
    fn advance(&mut self, clip: &Clip, id: impl Fn() -> u32, render: &mut Render, mut tell: impl FnMut(News)) {
        // A damaged save could owe any amount of time.
        self.wait = self.wait.max(-UNITS_PER_TICK);
        let mut next = usize::from(self.step) + 1;
        if self.step == NOT_STARTED {
            // From the id and not the game's generator, so that looks never change a result.
            let scatter = if self.stagger && clip.loops { id().wrapping_mul(0x9E37_79B9) >> 8 } else { 0 };
            next = scatter as usize % clip.frames.len();
            self.wait = -((scatter >> 8) as i32 % (i32::from(clip.frames[next].ms) * UNITS_PER_MS));
        }
        loop {
            next = select_unpredictable(clip.loops & (next >= clip.frames.len()), 0, next);
            let Some(step) = clip.frames.get(next) else {
                self.end();
                return tell(News::Ended { clip: self.clip, despawn: self.despawn });
            };
            render.frame = step.frame;
            self.step = next as u16;
            self.wait += i32::from(step.ms) * UNITS_PER_MS;
            if let Some(name) = step.event {
                tell(News::Frame(name));
            }
            if self.wait > 0 {
                return;
            }
            next += 1;
        }
    }
}

/// The sheets met in one pass, so that the store is asked once for each.
#[derive(Default)]
pub(crate) struct Sheets(Vec<(Handle<Picture>, Arc<Sheet>)>);

impl Sheets {
    const MOST_KEPT: usize = 32;

    #[inline]
    pub fn get(&mut self, image: Handle<Picture>, assets: &Assets) -> Result<&Sheet> {
        match self.0.iter().position(|(known, _)| *known == image) {
            Some(index) => Ok(&self.0[index].1),
            None => self.fetch(image, assets),
        }
    }

    #[inline]
    fn clip(&mut self, image: Handle<Picture>, name: Name, assets: &Assets) -> Result<&Clip> {
        let sheet = self.get(image, assets)?;
        sheet.clip(name).ok_or_else(|| no_such_clip(sheet, image, name))
    }

    #[cold]
    fn fetch(&mut self, image: Handle<Picture>, assets: &Assets) -> Result<&Sheet> {
        self.0.truncate(Self::MOST_KEPT - 1);
        Ok(&self.0.push_mut((image, assets.get(image.cast())?)).1)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

enum News {
    Frame(Name),
    Ended { clip: Name, despawn: bool },
}

#[derive(Default)]
struct Buffers {
    sheets: Sheets,
    /// Each with its entity's place in the order of a query.
    news: Vec<(usize, News)>,
}

/// It works on whole columns, since only the few entities that have news need to be looked up.
pub(crate) fn animation(cx: &mut Cx) -> Result<()> {
    let Buffers { sheets, news } = cx.scratch.get();
    let (mut result, mut passed, mut due) = (Ok(()), 0, [0; BATCH]);
    sheets.clear();
    for archetype in cx.world.archetypes() {
        let Some((mut animates, mut renders)) = archetype.get::<&mut Animate>().zip(archetype.get::<&mut Render>())
        else {
            continue;
        };
        let batches = animates.chunks_mut(BATCH).zip(renders.chunks_mut(BATCH));
        for ((animates, renders), ids) in batches.zip(archetype.ids().chunks(BATCH)) {
            for row in count_down(animates, &mut due).iter().map(|&row| usize::from(row)) {
                let (animate, render) = (&mut animates[row], &mut renders[row]);
                if animate.has_ended() {
                    animate.end();
                    continue;
                }
                match sheets.clip(render.image, animate.clip, cx.assets) {
                    Ok(clip) => animate.advance(clip, || ids[row], render, |item| news.push((passed + row, item))),
                    Err(error) => {
                        animate.end();
                        result = Err(error);
                    }
                }
            }
            passed += animates.len();
        }
    }
    let mut entities = cx.world.query_mut::<Entity>().with::<(&Animate, &Render)>().into_iter().enumerate().peekable();
    for (place, item) in news.drain(..) {
        while entities.next_if(|&(index, _)| index < place).is_some() {}
        let Some(&(_, entity)) = entities.peek() else { break };
        match item {
            News::Frame(name) => cx.events.send(FrameEvent { entity, name }),
            News::Ended { clip, despawn } => {
                cx.events.send(ClipEnded { entity, clip });
                despawn.then(|| cx.later.despawn(entity));
            }
        }
    }
    result
}

/// Takes a tick off every wait, and returns the rows whose wait is over.
fn count_down<'a>(animates: &mut [Animate], due: &'a mut [u16; BATCH]) -> &'a [u16] {
    let mut count = 0;
    // Every row is written down, and only the due are counted: a branch here could not be predicted.
    for (row, animate) in animates.iter_mut().enumerate() {
        animate.wait = animate.wait.wrapping_sub(UNITS_PER_TICK);
        due[count % BATCH] = row as u16;
        count += usize::from(animate.wait <= 0);
    }
    &due[..count]
}

#[cold]
fn no_such_clip(sheet: &Sheet, image: Handle<Picture>, clip: Name) -> Error {
    let error = Error::unknown("clip", &clip, sheet.clips.iter().map(|clip| clip.name));
    let error =
        if sheet.clips.is_empty() { error.help("list its clips in a `.sheet.ron` file beside it") } else { error };
    error.at(Place::file(image.name().as_str()))
}
