use super::Cx;
use crate::{Error, Name, Result};

/// A plain function that runs once a tick. It keeps nothing of its own, so a snapshot misses nothing.
pub type System = fn(&mut Cx) -> Result<()>;

/// Named systems, in the order in which they run.
#[derive(Clone, Default)]
pub struct Systems {
    list: Vec<(Name, System)>,
}

impl Systems {
    /// Adds a system after all the others. One with a known name takes the old one's place instead.
    pub fn add(&mut self, name: &str, system: System) {
        match self.list.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = system,
            None => self.list.push((Name::new(name), system)),
        }
    }

    /// Adds a system just before the one named `next`.
    pub fn add_before(&mut self, next: &str, name: &str, system: System) -> Result<()> {
        self.list.retain(|(known, _)| *known != name);
        let index = self.list.iter().position(|(known, _)| *known == next);
        let index = index.ok_or_else(|| Error::unknown("system", next, self.iter().map(|(name, _)| name)))?;
        self.list.insert(index, (Name::new(name), system));
        Ok(())
    }

    /// The systems, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Name, System)> {
        self.list.iter().copied()
    }
}
