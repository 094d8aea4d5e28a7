//! Whatever serde can describe reads from RON and from a save as the formats' own readers would read it.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use ron::value::RawValue;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use thornwood_core::Place;
use thornwood_core::data::{from_ron, from_ron_leniently, to_ron};
use thornwood_core::draw::Color;
use thornwood_core::ecs::{MAX_NESTING, Packed, Saved};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Tree {
    Bare,
    Flag(Option<Option<bool>>),
    Numbers(i8, u16, i32, u64, f32),
    Words { letter: char, text: String },
    Bytes(#[serde(with = "serde_bytes")] Vec<u8>),
    Branches(Vec<Tree>),
    Named(BTreeMap<String, Tree>),
    Grafted(Box<Graft>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Graft {
    stock: Tree,
    #[serde(alias = "scion")]
    shoot: Option<Tree>,
}

fn trees() -> impl Strategy<Value = Tree> {
    let leaves = prop_oneof![
        Just(Tree::Bare),
        any::<Option<bool>>().prop_map(|flag| Tree::Flag(flag.map(Some))),
        any::<(i8, u16, i32, u64, i16)>().prop_map(|(a, b, c, d, e)| Tree::Numbers(a, b, c, d, f32::from(e) / 7.0)),
        any::<(char, String)>().prop_map(|(letter, text)| Tree::Words { letter, text }),
        any::<Vec<u8>>().prop_map(Tree::Bytes),
    ];
    leaves.prop_recursive(4, 32, 4, |tree| {
        prop_oneof![
            prop::collection::vec(tree.clone(), 0..4).prop_map(Tree::Branches),
            prop::collection::btree_map(any::<String>(), tree.clone(), 0..4).prop_map(Tree::Named),
            (tree.clone(), prop::option::of(tree))
                .prop_map(|(stock, shoot)| Tree::Grafted(Box::new(Graft { stock, shoot }))),
        ]
    })
}

fn read<T: Saved>(text: &str) -> Result<T, String> {
    from_ron(text, &Place::start("a.ron")).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_returns<T: Saved + PartialEq + std::fmt::Debug>(value: T) {
    assert_eq!(read::<T>(&to_ron(&value).unwrap()).as_ref(), Ok(&value));
    assert_eq!(Packed::new(&value).unwrap().unpack::<T>().as_ref(), Ok(&value));
}

#[test]
fn any_tree_of_values_comes_back_from_both_formats() {
    let returns = |tree| {
        assert_returns(tree);
        Ok(())
    };
    TestRunner::new(crate::seeded()).run(&trees(), returns).unwrap();
}

#[test]
fn a_damaged_value_is_refused_or_read_as_the_format_itself_reads_it() {
    let agrees = |(tree, at, byte): (Tree, prop::sample::Index, u8)| {
        let mut packed = Packed::new(&tree).unwrap();
        *at.get_mut(&mut packed.0) = byte;
        if let Ok(ours) = packed.unpack::<Tree>() {
            prop_assert_eq!(Packed::new(&ours), Packed::new(&rmp_serde::from_slice::<Tree>(&packed.0).unwrap()));
        }
        let mut text: Vec<char> = to_ron(&tree).unwrap().chars().collect();
        *at.get_mut(&mut text) = byte.into();
        let text = format!("#![enable(implicit_some)] {}", String::from_iter(text));
        prop_assert_eq!(from_ron_leniently::<Tree>(&text).ok(), ron::from_str(&text).ok());
        Ok(())
    };
    TestRunner::new(crate::seeded()).run(&(trees(), any::<prop::sample::Index>(), any::<u8>()), agrees).unwrap();
}

#[test]
fn enums_that_serde_buffers_keep_the_variants_within_them() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Tool {
        Axe,
        Bow { reach: u8 },
    }
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Count(u8),
        Tool(Tool),
    }
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Inside {
        Empty,
        Holds { tool: Tool },
    }
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", content = "of")]
    enum Beside {
        Empty,
        Holds(Tool),
    }
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Flat {
        count: u8,
        #[serde(flatten)]
        rest: BTreeMap<String, Tool>,
    }
    let bow = || Tool::Bow { reach: 2 };
    assert_returns(vec![Untagged::Count(1), Untagged::Tool(Tool::Axe), Untagged::Tool(bow())]);
    assert_returns(vec![Inside::Empty, Inside::Holds { tool: Tool::Axe }, Inside::Holds { tool: bow() }]);
    assert_returns(vec![Beside::Empty, Beside::Holds(bow())]);
    assert_returns(Flat { count: 1, rest: [("left".into(), Tool::Axe), ("right".into(), bow())].into() });
}

#[test]
fn types_with_readers_of_their_own_come_back() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Marker;
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Borrowing(#[serde(deserialize_with = "borrowed")] String);
    fn borrowed<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
        <&str>::deserialize(from).map(String::from)
    }
    assert_returns((Marker, (), Borrowing("oak".into()), Ipv4Addr::LOCALHOST, Duration::from_millis(1500), 2..5));
    assert_eq!(Packed::new(&(i128::MIN, u128::MAX)).unwrap().unpack(), Ok((i128::MIN, u128::MAX)));
    assert_eq!(read::<Range<u8>>("2..5"), Ok(2..5));
    assert_eq!(read::<Vec<Box<RawValue>>>("[Oak(age: 3)]").unwrap()[0].get_ron(), "Oak(age: 3)");
    // A field that was whole in an older save.
    assert_eq!(Packed::new(&3_u8).unwrap().unpack(), Ok(3.0_f32));
}

#[test]
fn an_unknown_name_is_placed_and_the_right_one_suggested() {
    let graft = |text| read::<Graft>(text).unwrap_err();
    assert_eq!(
        graft("// shot\n(stock: Bare,\n shot: Bare)"),
        "a.ron:3:2: unknown field `shot`\n  help: did you mean `shoot`?"
    );
    assert_eq!(
        graft("(stock: Words(leter: 'a', text: \"\"))"),
        "a.ron:1:15: unknown field `leter`\n  help: did you mean `letter`?"
    );
    assert_eq!(
        graft("(stock: Bear)"),
        "a.ron:1:9: unknown variant `Bear`\n  help: one of: Bare, Branches, Bytes, Flag, Grafted, Named, Numbers, Words"
    );
    assert_eq!(graft("(\n  shoot: Bare)"), "a.ron:2:14: missing field `stock`");
    assert_eq!(read("(stock: Bare, scion: Bare)"), Ok(Graft { stock: Tree::Bare, shoot: Some(Tree::Bare) }));
    assert_eq!(from_ron_leniently("(stock: Bare, root: [1])"), Ok(Graft { stock: Tree::Bare, shoot: None }));
}

#[test]
fn a_refused_value_is_placed_on_its_own_line() {
    let error = read::<Vec<Color>>("[\n  \"#ff0000\",\n  \"reed\"\n\n]").unwrap_err();
    assert!(error.starts_with("a.ron:3:9: "), "{error}");
}

#[test]
fn nesting_is_limited_whatever_it_is_made_of() {
    #[derive(Debug, Deserialize)]
    enum Chain {
        End,
        #[expect(dead_code, reason = "only its depth matters")]
        Link(Box<Chain>),
    }
    let chain = |links: usize| Packed([b"\x81\xa4Link".repeat(links), b"\xa3End".into()].concat()).unpack::<Chain>();
    assert!(chain(MAX_NESTING - 1).is_ok());
    for links in [MAX_NESTING, 100_000] {
        assert_eq!(chain(links).unwrap_err().message(), "depth limit exceeded");
    }
    let lists = Packed(vec![0x91; 100_000]);
    assert_eq!(lists.unpack::<IgnoredAny>().unwrap_err().message(), "depth limit exceeded");
    assert_eq!(lists.unpack::<ron::Value>().unwrap_err().message(), "depth limit exceeded");
}

#[test]
fn a_saved_struct_is_never_read_by_position() {
    let error = Packed::new(&(Tree::Bare, Tree::Bare)).unwrap().unpack::<Graft>().unwrap_err();
    assert_eq!(error.message(), "invalid type: sequence, expected struct Graft");
}
