use serde::Serialize;
use serde::de::DeserializeOwned;
use thornwood_core::ecs::{Packed, StoredValues};
use thornwood_core::{Error, Name, Result};

use super::StoredGame;

/// A kind of thing that is saved under a registered name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A component, in every world.
    Component,
    /// A shared, kept or local value.
    Value,
    /// A state's own fields.
    State,
}

/// An old save, to be brought up to date. See [`App::migration`](crate::App::migration).
///
/// A save may not hold what a call names. The call then does nothing.
pub struct Migration<'a>(pub(super) &'a mut StoredGame);

impl Migration<'_> {
    /// Gives something a new registered name.
    pub fn rename(&mut self, part: Part, old: &str, new: &str) -> Result<()> {
        let (old, new) = (Name::new(old), Name::new(new));
        if part == Part::State {
            let names = self.0.states.iter_mut().map(|state| &mut state.name).chain(&mut self.0.covered_by);
            names.filter(|name| **name == old).for_each(|name| *name = new);
        }
        for named in self.maps(part) {
            if named.remove(&old).and_then(|packed| named.insert(new, packed)).is_some() {
                return Err(Error::new(format!("cannot rename `{old}`: there is already a `{new}` beside it")));
            }
        }
        Ok(())
    }

    /// Drops something that the game no longer has.
    pub fn remove(&mut self, part: Part, name: &str) {
        if part == Part::State {
            self.0.states.retain(|state| state.name != name);
        }
        self.maps(part).into_iter().for_each(|named| _ = named.remove(&Name::new(name)));
    }

    /// Reads each one as the type that it used to have, and replaces it with what `change` makes of it.
    pub fn convert<Old: DeserializeOwned, New: Serialize>(
        &mut self,
        part: Part,
        name: &str,
        mut change: impl FnMut(Old) -> New,
    ) -> Result<()> {
        let name = Name::new(name);
        let found: Vec<&mut Packed> = match part {
            Part::State => {
                self.0.states.iter_mut().filter(|state| state.name == name).map(|state| &mut state.state).collect()
            }
            _ => self.maps(part).into_iter().filter_map(|named| named.get_mut(&name)).collect(),
        };
        let in_part = |error: Error| error.context(format!("`{name}`"));
        for packed in found {
            *packed = if part == Part::Component {
                let column: Vec<Old> = packed.unpack().map_err(in_part)?;
                Packed::new(&column.into_iter().map(&mut change).collect::<Vec<New>>())?
            } else {
                Packed::new(&change(packed.unpack().map_err(in_part)?))?
            };
        }
        Ok(())
    }

    /// Gives a new component, made from the component `from`, to every entity that has that one.
    pub fn add_component<From: DeserializeOwned, New: Serialize>(
        &mut self,
        from: &str,
        name: &str,
        mut make: impl FnMut(From) -> New,
    ) -> Result<()> {
        for columns in self.maps(Part::Component) {
            let Some(source) = columns.get(&Name::new(from)) else { continue };
            let made: Vec<New> = source.unpack::<Vec<From>>()?.into_iter().map(&mut make).collect();
            columns.entry(Name::new(name)).or_insert(Packed::new(&made)?);
        }
        Ok(())
    }

    fn maps(&mut self, part: Part) -> Vec<&mut StoredValues> {
        let StoredGame { states, shared, kept, .. } = &mut *self.0;
        let scenes = states.iter_mut().map(|state| &mut state.scene);
        match part {
            Part::Component => scenes.flat_map(|scene| &mut scene.tables).map(|table| &mut table.columns).collect(),
            Part::Value => scenes.map(|scene| &mut scene.locals).chain([shared, kept]).collect(),
            Part::State => Vec::new(),
        }
    }
}
