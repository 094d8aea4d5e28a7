//! The smallest parts of a game's values, to show and to change.

use thornwood_core::data::fields_in;
use thornwood_core::ecs::ReadValues;
use thornwood_core::hecs::Entity;
use thornwood_core::{Error, Name, Result};
use thornwood_stack::Game;

/// What a value belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Entity(Entity),
    State,
    Locals,
    Shared,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Field {
    pub owner: Owner,
    /// The state that it is in, from the bottom.
    state: usize,
    /// The component or the value.
    whole: Name,
    /// Such as `health.max`.
    pub path: String,
    pub ron: String,
}

/// Each of an owner's components or values, as RON.
fn wholes(game: &Game, state: usize, owner: Owner) -> Result<Vec<(Name, String)>> {
    let Some(view) = game.view_at(state) else { return Ok(Vec::new()) };
    match owner {
        Owner::Entity(entity) => view.world.describe(entity, view.assets.registry()),
        Owner::State => game.fields_at(state).into_iter().map(|ron| Ok((Name::new("state"), ron?))).collect(),
        Owner::Locals => view.locals.describe(),
        Owner::Shared => ReadValues::new(game.shared()).describe(),
    }
}

pub(super) fn of(game: &Game, state: usize, owner: Owner) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    for (whole, ron) in wholes(game, state, owner)? {
        let parts = fields_in(&whole, &ron).into_iter();
        fields.extend(parts.map(|(path, part)| Field { owner, state, whole, path, ron: ron[part].to_owned() }));
    }
    Ok(fields)
}

impl Field {
    /// Changes this part of the value as it is now. On an error nothing changes.
    pub fn set(&self, game: &mut Game, ron: &str) -> Result<()> {
        let gone = || Error::new(format!("`{}` is gone", self.path));
        let found = wholes(game, self.state, self.owner)?.into_iter().find(|(name, _)| *name == self.whole);
        let (_, mut text) = found.ok_or_else(gone)?;
        let part = fields_in(&self.whole, &text).into_iter().find(|(path, _)| *path == self.path);
        text.replace_range(part.ok_or_else(gone)?.1, ron);
        let registry = game.assets().registry().clone();
        let scene = game.scene_at(self.state).ok_or_else(gone)?;
        match self.owner {
            Owner::Entity(entity) => registry.set_component(&mut scene.world, entity, &self.whole, &text),
            Owner::State => Err(Error::new("a state's own fields can only be read")),
            Owner::Locals => scene.locals.set_field(&self.whole, &text),
            Owner::Shared => game.shared().set_field(&self.whole, &text),
        }
    }
}
