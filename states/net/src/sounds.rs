//! Plays each effect once, however often its tick is simulated.

use thornwood_core::audio::{Ambience, Effect, Voice};
use thornwood_core::ecs::Events;

/// For how many frames an effect that a rollback undid may come again and count as the same one.
const MEMORY: i32 = 16;

#[derive(Default)]
pub(crate) struct Sounds {
    /// What has been played, with the frame that made it.
    heard: Vec<(i32, Cue)>,
    /// What was played for frames that a rollback undid.
    undone: Vec<(i32, Cue)>,
    fresh: Vec<Cue>,
    ambience: Vec<Ambience>,
}

#[derive(Clone, Copy)]
enum Cue {
    Effect(Effect),
    Voice(Voice),
}

impl Cue {
    /// Volume and pan follow positions, which a rollback corrects.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Effect(a), Self::Effect(b)) => a.audio == b.audio,
            (Self::Voice(a), Self::Voice(b)) => a == b,
            _ => false,
        }
    }
}

impl Sounds {
    pub fn roll_back(&mut self, frame: i32) {
        self.undone.extend(self.heard.extract_if(.., |(made, _)| *made >= frame));
    }

    /// Takes in the cues of a tick. One that only the corrected past has, such as another player's blow, plays late.
    pub fn take(&mut self, frame: i32, cues: &mut Events) {
        [&mut self.heard, &mut self.undone].into_iter().for_each(|list| list.retain(|(made, _)| frame - made < MEMORY));
        let effects = cues.read().iter().copied().map(Cue::Effect);
        for cue in effects.chain(cues.read().iter().copied().map(Cue::Voice)) {
            match self.undone.iter().position(|(_, undone)| undone.is_like(cue)) {
                Some(index) => _ = self.undone.remove(index),
                None => self.fresh.push(cue),
            }
            self.heard.push((frame, cue));
        }
        self.ambience = cues.read().to_vec();
        cues.clear();
    }

    /// Leaves in `cues` what this step should play.
    pub fn give(&mut self, cues: &mut Events) {
        cues.clear();
        cues.queue().extend_from_slice(&self.ambience);
        self.fresh.drain(..).for_each(|cue| match cue {
            Cue::Effect(effect) => cues.send(effect),
            Cue::Voice(voice) => cues.send(voice),
        });
    }
}
