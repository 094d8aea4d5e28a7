//! A flat copy of the widgets that show, for the view to work on.

use thornwood_core::Name;
use thornwood_core::ecs::ReadWorld;
use thornwood_core::hecs::{Component, Entity, EntityBuilder};

use super::*;
use crate::{Children, Hidden, Parent};

/// Widgets nested deeper than this are left out.
pub(super) const MAX_DEPTH: usize = 64;

macro_rules! any_of {
    ($only:ident) => { &'static $only };
    ($first:ident $($rest:ident)+) => { thornwood_core::hecs::Or<&'static $first, any_of!($($rest)+)> };
}

macro_rules! kinds {
    ($($kind:ident)*) => {
        /// What a widget is. An entity with several of these components is the first of them.
        #[derive(Clone, PartialEq)]
        pub(super) enum Kind {
            Box,
            $($kind($kind),)*
        }

        pub(super) type AnyWidget = any_of!(Layout Panel $($kind)*);

        pub(crate) fn is_widget(entity: &EntityBuilder) -> bool {
            entity.has::<Layout>() || entity.has::<Panel>() $(|| entity.has::<$kind>())*
        }

        fn kind_of(world: ReadWorld, entity: Entity) -> Option<Kind> {
            let is_box = || world.get::<Layout>(entity).is_some() || world.get::<Panel>(entity).is_some();
            None$(.or_else(|| copy(world, entity).map(Kind::$kind)))*.or_else(|| is_box().then_some(Kind::Box))
        }
    };
}
kinds!(Toggle Slider TextField Stepper List Tabs Button Bar Label Image);

/// What the view remembers a widget by. A key outlasts the rebuilding of its widget.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Id {
    Key(Name),
    Entity(Entity),
}

/// One widget. Its descendants follow it in the list.
#[derive(Clone, PartialEq)]
pub(super) struct Node {
    pub id: Id,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub kind: Kind,
    pub layout: Layout,
    pub panel: Option<Panel>,
    pub tooltip: Option<Tooltip>,
    /// These two are inherited.
    pub disabled: bool,
    pub pointer_only: bool,
}

impl Node {
    pub fn key(&self) -> Option<Name> {
        if let Id::Key(key) = self.id { Some(key) } else { None }
    }

    /// Whether it is of a kind that the player works.
    pub fn is_control(&self) -> bool {
        !matches!(self.kind, Kind::Box | Kind::Label(_) | Kind::Image(_) | Kind::Bar(_))
    }

    pub fn scrolls(&self) -> bool {
        self.layout.scroll || matches!(self.kind, Kind::List(_))
    }
}

/// Every widget that shows, from back to front.
pub(super) fn gather(world: ReadWorld) -> Vec<Node> {
    let mut widgets = world.query::<(Entity, Option<&Parent>, Option<&Layout>)>().with::<AnyWidget>();
    let is_root = |parent: Option<&Parent>| {
        parent.is_none_or(|parent| {
            world.get::<Layout>(parent.entity()).is_none() && kind_of(world, parent.entity()).is_none()
        })
    };
    let mut roots: Vec<_> = (widgets.iter().filter(|(_, parent, _)| is_root(*parent)))
        .map(|(entity, _, layout)| (layout.map_or(0, |layout| layout.layer), entity))
        .collect();
    roots.sort_unstable_by_key(|(layer, entity)| (*layer, entity.id()));
    let mut nodes = Vec::new();
    roots.into_iter().for_each(|(_, root)| visit(world, root, None, 0, &mut nodes));
    nodes
}

fn visit(world: ReadWorld, entity: Entity, parent: Option<usize>, depth: usize, nodes: &mut Vec<Node>) {
    let shows = depth < MAX_DEPTH && world.get::<Hidden>(entity).is_none();
    let Some(kind) = kind_of(world, entity).filter(|_| shows) else { return };
    let (index, layout) = (nodes.len(), copy::<Layout>(world, entity).unwrap_or_default());
    let page = if let Kind::Tabs(tabs) = &kind { Some(tabs.selected) } else { None };
    let node = Node {
        id: copy(world, entity).map_or(Id::Entity(entity), Id::Key),
        parent,
        children: Vec::new(),
        kind,
        layout,
        panel: copy(world, entity),
        tooltip: copy(world, entity),
        disabled: world.get::<Disabled>(entity).is_some() || parent.is_some_and(|parent| nodes[parent].disabled),
        pointer_only: layout.pointer_only || parent.is_some_and(|parent| nodes[parent].pointer_only),
    };
    nodes.push(node);
    parent.into_iter().for_each(|parent| nodes[parent].children.push(index));
    let children = world.get::<Children>(entity);
    for (place, &child) in children.iter().flat_map(|children| children.entities()).enumerate() {
        let is_own = world.get::<Parent>(child).is_some_and(|parent| parent.entity() == entity);
        if is_own && page.is_none_or(|page| page == place) {
            visit(world, child, Some(index), depth + 1, nodes);
        }
    }
}

fn copy<T: Component + Clone>(world: ReadWorld, entity: Entity) -> Option<T> {
    world.get::<T>(entity).map(|component| T::clone(&component))
}
