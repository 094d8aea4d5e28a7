//! How states come and go, and their assets with them.

use thornwood_components::CameraExt;
use thornwood_components::ui::Theme;
use thornwood_core::assets::{AnyHandle, Lease, handles_of};
use thornwood_core::ecs::{Cx, SceneSnapshot};
use thornwood_core::{Error, Name, Result};

use crate::layer::Layer;
use crate::next::{Step, Target, Way};
use crate::state::AnyState;
use crate::{Game, Next, Popped};

/// How many states can be on the stack at once.
pub const MAX_DEPTH: usize = 256;

impl Game {
    pub(crate) fn transition(&mut self, next: Next) -> Result<()> {
        self.save_before_leaving(&next.0);
        let result = match next.0 {
            Step::Stay => return Ok(()),
            Step::Order(order) => return self.pass_down(&order),
            Step::Rewind(marks) => return self.rewind(marks),
            Step::Forward(marks) => return self.forward(marks),
            Step::Enter(way, target) => self.enter(way, target),
            Step::Pop(value) => value.transpose().map(|ron| self.pop(ron)),
            Step::Quit => {
                self.exit_all();
                Ok(())
            }
        };
        result.and(self.renew_leases())
    }

    fn enter(&mut self, way: Way, target: Target) -> Result<()> {
        let (name, state) = self.setup.resolve(target)?;
        if matches!(way, Way::Push) && self.layers.len() >= MAX_DEPTH {
            return Err(Error::new(format!("cannot push `{name}`: the stack already holds {MAX_DEPTH} states")));
        }
        let (before, requests) = (self.snapshot()?, self.requests.clone());
        match way {
            Way::Push if self.layers.is_empty() => {}
            Way::Push => self.lone_hook(|state, cx| state.pause(cx)),
            Way::Change => _ = self.exit_top(),
            Way::Reset => self.exit_all(),
            Way::Restart => {
                self.exit_all();
                self.shared.clone_from(&self.setup.shared);
                self.kept.clone_from(&self.setup.kept);
            }
        }
        self.entered += 1;
        self.layers.push(Layer::new(state, Lease { holder: name, serial: self.entered }, self.assets.registry()));
        let screen = self.screen().size.as_vec2();
        let entered = self.try_hook(|state, cx| {
            cx.camera()?.screen = screen;
            state.enter(cx)
        });
        entered.and_then(|()| self.finish_hooks()).inspect_err(|_| {
            self.restore_rules(&before);
            self.requests = requests;
        })?;
        self.first_title = self.first_title.or((name == "title").then_some(self.entered));
        if matches!(way, Way::Restart) {
            self.outside.played = 0.0;
        }
        Ok(())
    }

    fn pop(&mut self, ron: Option<String>) {
        if let Some(state) = self.exit_top().filter(|_| !self.layers.is_empty()) {
            self.lone_hook(|below, cx| below.resume(cx, Popped { state, ron }));
        }
    }

    fn exit_top(&mut self) -> Option<Name> {
        self.layers.last()?;
        self.lone_hook(|state, cx| state.exit(cx));
        self.layers.pop().map(|layer| layer.lease.holder)
    }

    fn exit_all(&mut self) {
        self.was_emptied = true;
        while !self.layers.is_empty() {
            self.lone_hook(|state, cx| state.exit(cx));
            // No later moment would have anything to save.
            self.take_saves();
            self.layers.pop();
        }
    }

    /// Runs a hook that is no part of a tick.
    pub(crate) fn lone_hook(&mut self, hook: impl FnOnce(&mut dyn AnyState, &mut Cx) -> Result<()>) {
        self.hook(hook);
        let checked = self.finish_hooks();
        self.note(checked);
    }

    /// Gives each state that is new to the stack a lease on all that it names, and ends the leases of those that left.
    pub(crate) fn renew_leases(&mut self) -> Result<()> {
        let mut scene = SceneSnapshot::default();
        let top = self.layers.len().saturating_sub(1);
        // Shared values belong to whichever state is on top, so a song that they name plays on. So do fonts.
        for (index, layer) in self.layers.iter_mut().enumerate().filter(|(index, layer)| !layer.leased || *index == top)
        {
            self.assets.use_lease(layer.lease);
            let mut handles =
                if index == top { handles_of(&(&self.shared, &self.kept, &self.setup.fonts))? } else { Vec::new() };
            if index == top {
                // Or the interface would lose its look for a moment at each change of state.
                Theme::of_game(&self.assets);
                handles.extend(self.settings.font.file().map(AnyHandle::from));
            }
            if !std::mem::replace(&mut layer.leased, true) {
                layer.scene.save_to(&mut scene, self.assets.registry())?;
                handles.extend(handles_of(&(&layer.state, &scene))?);
            }
            handles.into_iter().for_each(|handle| self.assets.hold(handle));
        }
        self.owes_freeing = self.keeps_assets;
        if !self.keeps_assets {
            self.end_old_leases();
        }
        self.stack_changes += 1;
        Ok(())
    }

    pub(crate) fn end_old_leases(&self) {
        let layers = || self.layers.iter().chain(self.local.iter().flat_map(|local| &local.layers));
        self.assets.end_leases(|lease| layers().any(|layer| layer.lease == lease));
    }
}
