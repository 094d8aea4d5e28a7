//! Puts the first difference between two games into words.

use std::collections::BTreeSet;

use rmpv::Value;
use thornwood_core::Name;
use thornwood_core::ecs::{Packed, StoredScene, StoredTable, StoredValues};

use crate::saves::{StoredGame, StoredState};

/// How many characters of a value are shown.
const MOST_SHOWN: usize = 80;

pub(super) fn between(a: &StoredGame, b: &StoredGame) -> Option<String> {
    if a == b {
        return None;
    }
    let names = |game: &StoredGame| game.states.iter().map(|state| state.name).collect::<Vec<_>>();
    if names(a) != names(b) {
        return Some(format!("the states are {:?} against {:?}", names(a), names(b)));
    }
    let in_state = |(a, b): (&StoredState, &StoredState)| {
        let fields = || Some(format!("the state itself{}", fields(&read(&a.state), &read(&b.state))?));
        Some(format!("in the state `{}`, {}", a.name, scenes(&a.scene, &b.scene).or_else(fields)?))
    };
    let found = a.states.iter().zip(&b.states).find_map(in_state);
    let found = found.or_else(|| values("shared", &a.shared, &b.shared)).or_else(|| values("kept", &a.kept, &b.kept));
    let rest = if a.rng == b.rng { "the count of ticks or the held actions" } else { "the generator" };
    Some(found.unwrap_or_else(|| format!("{rest} alone")))
}

fn scenes(a: &StoredScene, b: &StoredScene) -> Option<String> {
    let layout = |scene: &StoredScene| -> Vec<_> {
        let rows = |table: &StoredTable| {
            let components: Vec<Name> = table.columns.keys().copied().collect();
            table.entities.iter().map(|&entity| (entity, components.clone())).collect::<Vec<_>>()
        };
        scene.tables.iter().flat_map(rows).collect()
    };
    let (ours, theirs) = (layout(a), layout(b));
    if ours != theirs {
        let (own, other): (BTreeSet<_>, BTreeSet<_>) = (ours.iter().collect(), theirs.iter().collect());
        return Some(match own.symmetric_difference(&other).next() {
            Some((entity, components)) => format!("only one run has entity {entity:?} with {components:?}"),
            None => "queries meet the entities in another order".to_owned(),
        });
    }
    let filled = |table: &&StoredTable| !table.entities.is_empty();
    let found = a.tables.iter().filter(filled).zip(b.tables.iter().filter(filled)).find_map(|(a, b)| tables(a, b));
    let unseen = (a.tables != b.tables || a.freelist != b.freelist).then(|| "other entities have come and gone".into());
    found.or_else(|| values("local", &a.locals, &b.locals)).or(unseen)
}

fn tables(a: &StoredTable, b: &StoredTable) -> Option<String> {
    let ((component, ours), theirs) = a.columns.iter().zip(b.columns.values()).find(|((_, a), b)| a != b)?;
    let (ours, theirs) = (read(ours), read(theirs));
    let mut rows = ours.as_array()?.iter().zip(theirs.as_array()?).enumerate();
    let (row, field) = rows.find_map(|(row, (a, b))| Some((row, fields(a, b)?)))?;
    let title = ["name", "prefab"].into_iter().find_map(|column| a.columns.get(&Name::new(column)));
    let title = title.map(|column| format!(" ({})", read(column)[row])).unwrap_or_default();
    Some(format!("entity {:?}{title}, component `{component}`{field}", a.entities.get(row)?))
}

fn values(kind: &str, a: &StoredValues, b: &StoredValues) -> Option<String> {
    let mut changed = a.iter().zip(b.values()).filter(|((_, a), b)| a != b);
    changed.find_map(|((name, a), b)| Some(format!("the {kind} value `{name}`{}", fields(&read(a), &read(b))?)))
}

/// Such as ", field `path.2`: 4 against 5".
fn fields(a: &Value, b: &Value) -> Option<String> {
    let mut path = Vec::new();
    let (a, b) = descend(a, b, &mut path)?;
    path.reverse();
    let field = if path.is_empty() { String::new() } else { format!(", field `{}`", path.join(".")) };
    Some(format!("{field}: {:.MOST_SHOWN$} against {:.MOST_SHOWN$}", a.to_string(), b.to_string()))
}

/// The smallest parts that differ. Their path is left in `path`, innermost first.
fn descend<'v>(a: &'v Value, b: &'v Value, path: &mut Vec<String>) -> Option<(&'v Value, &'v Value)> {
    let mut within = |key: &dyn Fn() -> String, a, b| descend(a, b, path).inspect(|_| path.push(key()));
    match (a, b) {
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            ours.iter().zip(theirs).enumerate().find_map(|(index, (a, b))| within(&|| index.to_string(), a, b))
        }
        (Value::Map(ours), Value::Map(theirs))
            if ours.iter().map(|pair| &pair.0).eq(theirs.iter().map(|pair| &pair.0)) =>
        {
            let name = |key: &Value| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
            ours.iter().zip(theirs).find_map(|((key, a), (_, b))| within(&|| name(key), a, b))
        }
        (Value::F32(ours), Value::F32(theirs)) => (ours.to_bits() != theirs.to_bits()).then_some((a, b)),
        (Value::F64(ours), Value::F64(theirs)) => (ours.to_bits() != theirs.to_bits()).then_some((a, b)),
        _ => (a != b).then_some((a, b)),
    }
}

fn read(packed: &Packed) -> Value {
    rmpv::decode::read_value(&mut &packed.0[..]).unwrap_or(Value::Nil)
}
