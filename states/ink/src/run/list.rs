//! Ink's lists: sets of named, numbered items.

use std::collections::HashMap;

use crate::program::{Name, Table};

/// Every list that a story declares.
#[derive(Default)]
pub struct Lists {
    /// The items of each list.
    pub lists: Table<Vec<u32>>,
    /// By `list.item`.
    pub items: Table<Item>,
    /// By the item's own name: nothing if several lists have it.
    pub short_names: HashMap<Name, Option<u32>>,
    by_value: HashMap<(u32, i32), u32>,
}

pub struct Item {
    name: Name,
    list: u32,
    value: i32,
}

/// A list value. Items keep the order in which they were added, which settles ties between equal numbers.
#[derive(Clone, Debug, Default)]
pub struct List {
    pub items: Vec<u32>,
    /// The lists that it is from, while it has no items to tell.
    pub origins: Vec<u32>,
}

/// A quick test of whether an item is among `items`.
fn among(items: &[u32]) -> impl Fn(&u32) -> bool {
    const SHORT: usize = 32;
    let mut sorted = if items.len() > SHORT { items.to_vec() } else { Vec::new() };
    sorted.sort_unstable();
    move |item| if sorted.is_empty() { items.contains(item) } else { sorted.binary_search(item).is_ok() }
}

fn without_repeats(mut items: Vec<u32>) -> Vec<u32> {
    if items.len() > 1 {
        let mut seen = std::collections::BTreeSet::new();
        items.retain(|&item| seen.insert(item));
    }
    items
}

impl List {
    pub fn new(items: Vec<u32>, origins: Vec<u32>) -> Self {
        let origins = if items.is_empty() { without_repeats(origins) } else { Vec::new() };
        Self { items: without_repeats(items), origins }
    }

    /// `items` must not repeat.
    pub fn of(items: impl IntoIterator<Item = u32>) -> Self {
        Self { items: items.into_iter().collect(), origins: Vec::new() }
    }

    pub fn contains(&self, other: &Self) -> bool {
        let has = among(&self.items);
        !other.items.is_empty() && other.items.iter().all(has)
    }

    pub fn same_items(&self, other: &Self) -> bool {
        self.items.len() == other.items.len() && (self.items.is_empty() || self.contains(other))
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self::of(self.items.iter().copied().filter(among(&other.items)))
    }
}

impl Lists {
    pub fn add_item(&mut self, list: u32, name: &str, value: i32) -> u32 {
        let path = format!("{}.{name}", self.lists.name(list));
        let item = self.items.add(&path, Item { name: name.into(), list, value });
        self.lists[list].push(item);
        self.short_names.entry(name.into()).and_modify(|shared| *shared = None).or_insert(Some(item));
        self.by_value.entry((list, value)).or_insert(item);
        item
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.items.find(name).or_else(|| *self.short_names.get(name)?)
    }

    pub fn value(&self, item: u32) -> i32 {
        self.items[item].value
    }

    pub fn numbered(&self, list: u32, value: i32) -> Option<u32> {
        self.by_value.get(&(list, value)).copied()
    }

    pub fn origins(&self, list: &List) -> Vec<u32> {
        let mut origins: Vec<u32> = list.items.iter().map(|&item| self.items[item].list).collect();
        origins.dedup();
        if origins.is_empty() { list.origins.clone() } else { without_repeats(origins) }
    }

    /// A list of `items` that, if there are none, remembers where `parent` was from.
    fn derived(&self, parent: &List, items: impl Iterator<Item = u32>) -> List {
        let list = List::of(items);
        if list.items.is_empty() { List { origins: self.origins(parent), ..list } } else { list }
    }

    pub fn union(&self, left: &List, right: &List) -> List {
        let has = among(&left.items);
        self.derived(left, left.items.iter().chain(right.items.iter().filter(|item| !has(item))).copied())
    }

    pub fn difference(&self, left: &List, right: &List) -> List {
        let unwanted = among(&right.items);
        self.derived(left, left.items.iter().copied().filter(|item| !unwanted(item)))
    }

    /// Each item moved along its own list. Those that fall off the end are dropped.
    pub fn shifted(&self, list: &List, by: i32) -> List {
        let moved = |&item: &u32| self.numbered(self.items[item].list, self.value(item).wrapping_add(by));
        List::new(list.items.iter().filter_map(moved).collect(), Vec::new())
    }

    pub fn all(&self, list: &List) -> List {
        List::of(self.origins(list).into_iter().flat_map(|origin| self.lists[origin].iter().copied()))
    }

    pub fn inverse(&self, list: &List) -> List {
        let has = among(&list.items);
        List::of(self.all(list).items.into_iter().filter(|item| !has(item)))
    }

    pub fn lowest(&self, list: &List) -> Option<u32> {
        list.items.iter().copied().min_by_key(|&item| self.value(item))
    }

    pub fn highest(&self, list: &List) -> Option<u32> {
        list.items.iter().copied().rev().max_by_key(|&item| self.value(item))
    }

    /// The lowest and the highest number in it.
    pub fn bounds(&self, list: &List) -> Option<(i32, i32)> {
        Some((self.value(self.lowest(list)?), self.value(self.highest(list)?)))
    }

    pub fn range(&self, list: &List, range: std::ops::RangeInclusive<i32>) -> List {
        if list.items.is_empty() {
            return List::default();
        }
        self.derived(list, self.in_order(list).into_iter().filter(|&item| range.contains(&self.value(item))))
    }

    /// By number, then by the list's name as a dictionary would order it.
    fn in_order(&self, list: &List) -> Vec<u32> {
        let name = |item: u32| self.lists.name(self.items[item].list).chars().flat_map(char::to_lowercase);
        let mut items = list.items.clone();
        items.sort_by(|&a, &b| self.value(a).cmp(&self.value(b)).then_with(|| name(a).cmp(name(b))));
        items
    }

    pub fn print(&self, list: &List) -> String {
        self.in_order(list).into_iter().map(|item| &*self.items[item].name).collect::<Vec<_>>().join(", ")
    }
}
