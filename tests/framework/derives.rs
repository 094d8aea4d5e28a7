//! The prelude's derives, which go through a copy of the type.

use thornwood::Place;
use thornwood::data::from_ron;
use thornwood::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
/// The second list of derives is part of what the first is handed.
#[derive(Debug, Default, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Mood {
    #[default]
    Calm,
    VeryAngry,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Tree<T> {
    #[serde(default)]
    mood: Mood,
    #[serde(default = "three", rename = "age")]
    years: u32,
    fruit: T,
    #[cfg(false)]
    absent: Missing,
}

fn three() -> u32 {
    3
}

#[test]
fn serde_attributes_generics_and_other_derives_work() {
    let read = |text| from_ron::<Tree<bool>>(text, &Place::start("tree.ron")).unwrap();
    assert_eq!(read("(fruit: true)"), Tree { mood: Mood::Calm, years: 3, fruit: true });
    assert_eq!(
        read("(mood: very_angry, age: 9, fruit: false)"),
        Tree { mood: Mood::VeryAngry, years: 9, fruit: false }
    );
}
