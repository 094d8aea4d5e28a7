use std::any::{Any, TypeId};

use thornwood_core::assets::Handle;
use thornwood_core::data::from_ron;
use thornwood_core::draw::Screen;
use thornwood_core::ecs::{Cx, Packed, Registry, Systems, Values};
use thornwood_core::text::Font;
use thornwood_core::{Error, Name, Place, Result};

use crate::next::Target;
use crate::saves::SaveSetup;
use crate::state::AnyState;
use crate::{RewindLimits, State};

/// All that is fixed before a game starts, besides its files and components.
#[derive(Clone, Default)]
pub(crate) struct Setup {
    pub systems: Systems,
    pub screen: Screen,
    pub fonts: Vec<Handle<Font>>,
    pub language: String,
    /// Fluent sources, each with its language.
    pub strings: Vec<(&'static str, &'static str)>,
    /// The shared values as a new game has them.
    pub shared: Values,
    /// The same for kept values.
    pub kept: Values,
    pub rewind: RewindLimits,
    pub saves: SaveSetup,
    states: Vec<StateKind>,
}

#[derive(Clone)]
struct StateKind {
    name: Name,
    type_id: TypeId,
    /// Whether another state may take its name.
    is_default: bool,
    from_ron: fn(&str, &Place) -> Result<Box<dyn AnyState>>,
    unpack: fn(&Packed) -> Result<Box<dyn AnyState>>,
}

/// The registered states, where rules and assets can reach them.
#[derive(Clone, Default)]
pub(crate) struct StateKinds(Vec<StateKind>);

/// Lets one kit name another's states.
pub trait StatesExt {
    /// Whether a state is registered under this name.
    fn has_state(&self, name: &str) -> bool;

    /// Fails if `Next::push_named` would, since there is no such state or its fields are wrong.
    fn check_state(&self, name: &str, fields: &str) -> Result<()>;
}

impl StatesExt for Registry {
    fn has_state(&self, name: &str) -> bool {
        kinds_in(self).iter().any(|kind| kind.name == name)
    }

    fn check_state(&self, name: &str, fields: &str) -> Result<()> {
        let parsed = (kind_named(kinds_in(self), Name::new(name))?.from_ron)(fields, &Place::default());
        // The place within the fields would be mistaken for one in the caller's file.
        parsed.map(drop).map_err(|error| error.moved(None).context(format!("the state `{name}`")))
    }
}

impl StatesExt for Cx<'_> {
    fn has_state(&self, name: &str) -> bool {
        self.assets.registry().has_state(name)
    }

    fn check_state(&self, name: &str, fields: &str) -> Result<()> {
        self.assets.registry().check_state(name, fields)
    }
}

fn kinds_in(registry: &Registry) -> &[StateKind] {
    registry.config::<StateKinds>().map_or(&[], |kinds| &kinds.0)
}

fn kind_named(kinds: &[StateKind], name: Name) -> Result<&StateKind> {
    let kind = kinds.iter().find(|kind| kind.name == name);
    kind.ok_or_else(|| Error::unknown("state", &name, kinds.iter().map(|kind| kind.name)))
}

impl Setup {
    pub fn state_kinds(&self) -> StateKinds {
        StateKinds(self.states.clone())
    }

    pub fn add_state<S: State>(&mut self, name: &str, is_default: bool) -> Result<()> {
        self.states.retain(|kind| !(kind.is_default && kind.name == name));
        if is_default && self.states.iter().any(|kind| kind.name == name) {
            return Ok(());
        }
        if let Some(known) = self.states.iter().find(|kind| kind.name == name || kind.type_id == TypeId::of::<S>()) {
            return Err(Error::new(format!("the state `{name}` has the same name or type as `{}`", known.name)));
        }
        let from_ron = |text: &str, place: &Place| Ok(Box::new(from_ron::<S>(text, place)?) as Box<dyn AnyState>);
        let unpack = |packed: &Packed| Ok(Box::new(packed.unpack::<S>()?) as Box<dyn AnyState>);
        self.states.push(StateKind { name: Name::new(name), type_id: TypeId::of::<S>(), is_default, from_ron, unpack });
        Ok(())
    }

    pub fn knows<S: State>(&self) -> bool {
        self.states.iter().any(|kind| kind.type_id == TypeId::of::<S>())
    }

    /// The state that `target` means, with its registered name.
    pub fn resolve(&self, target: Target) -> Result<(Name, Box<dyn AnyState>)> {
        match target {
            Target::Value(state) => {
                let kind = self.states.iter().find(|kind| kind.type_id == (&*state as &dyn Any).type_id());
                let unregistered = || {
                    let (short, name) = names_of(state.type_name());
                    Error::new(format!("the state `{short}` is not registered"))
                        .help(format!("add `.state::<{short}>(\"{name}\")` to the `App`"))
                };
                Ok((kind.ok_or_else(unregistered)?.name, state))
            }
            Target::Named { name, fields } => Ok((
                name,
                (kind_named(&self.states, name)?.from_ron)(&fields, &Place::file(format!("{name}{fields}")))?,
            )),
        }
    }

    pub fn unpack_state(&self, name: Name, packed: &Packed) -> Result<Box<dyn AnyState>> {
        (kind_named(&self.states, name)?.unpack)(packed)
    }
}

/// A type's name without its path, and the same in snake case.
pub(crate) fn names_of(type_name: &str) -> (&str, String) {
    let short = type_name.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(type_name);
    (short, heck::AsSnakeCase(short).to_string())
}
