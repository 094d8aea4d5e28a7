//! Queries and lookups against a plain model, under any sequence of edits.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::Index;
use thornwood::prelude::*;

use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Thorns(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Model {
    thorns: Option<u8>,
    health: Option<u32>,
    name: Option<u8>,
    from_prefab: bool,
}

#[derive(Clone, Debug)]
enum Edit {
    Spawn,
    SpawnPrefab,
    Despawn(Index),
    Thorns(Index, Option<u8>),
    Health(Index, Option<u32>),
    Name(Index, Option<u8>),
    Tick,
    SnapshotAndRestore,
}

fn edits() -> impl Strategy<Value = Edit> {
    prop_oneof![
        Just(Edit::Spawn),
        Just(Edit::SpawnPrefab),
        any::<Index>().prop_map(Edit::Despawn),
        any::<(Index, Option<u8>)>().prop_map(|(who, value)| Edit::Thorns(who, value)),
        (any::<Index>(), prop::option::of(1..9_u32)).prop_map(|(who, value)| Edit::Health(who, value)),
        (any::<Index>(), prop::option::of(0..3_u8)).prop_map(|(who, value)| Edit::Name(who, value)),
        Just(Edit::Tick),
        Just(Edit::SnapshotAndRestore),
    ]
}

fn set<C: Send + Sync + 'static>(runner: &mut Runner, entity: Entity, component: Option<C>) {
    edit(runner, |cx| match component {
        Some(component) => cx.world.insert_one(entity, component).unwrap(),
        None => _ = cx.world.remove_one::<C>(entity),
    });
}

fn apply(runner: &mut Runner, models: &mut BTreeMap<Entity, Model>, change: Edit) {
    let living: Vec<Entity> = models.keys().copied().collect();
    match change {
        Edit::Spawn => _ = models.insert(spawn(runner, ()), Model::default()),
        Edit::SpawnPrefab => {
            let entity = edit(runner, |cx| cx.spawn("bush")).unwrap();
            models.insert(entity, Model { thorns: Some(7), from_prefab: true, ..Model::default() });
        }
        Edit::Tick => runner.step().unwrap(),
        Edit::SnapshotAndRestore => {
            let snapshot = runner.game.snapshot().unwrap();
            edit(runner, |cx| cx.world.clear());
            runner.game.restore(&snapshot).unwrap();
        }
        _ if living.is_empty() => {}
        Edit::Despawn(who) => {
            edit(runner, |cx| cx.despawn(*who.get(&living)));
            models.remove(who.get(&living));
        }
        Edit::Thorns(who, value) => {
            set(runner, *who.get(&living), value.map(Thorns));
            models.get_mut(who.get(&living)).unwrap().thorns = value;
        }
        Edit::Health(who, value) => {
            set(runner, *who.get(&living), value.map(Health::new));
            models.get_mut(who.get(&living)).unwrap().health = value;
        }
        Edit::Name(who, value) => {
            set(runner, *who.get(&living), value.map(|number| Name::new(&number.to_string())));
            models.get_mut(who.get(&living)).unwrap().name = value;
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn queries_and_lookups_match_the_model(changes in prop::collection::vec(edits(), 0..60)) {
        let mut runner =
            app(&[("bush.ron", r#"{"thorns": 7}"#)]).component::<Thorns>("thorns").start(Stage, 0).unwrap();
        let mut models = BTreeMap::new();
        for change in changes {
            apply(&mut runner, &mut models, change);
            let world = runner.game.view().unwrap().world;
            prop_assert_eq!(world.len() as usize, models.len());

            let mut both = world.query::<(Entity, &Thorns, &Health)>();
            let found: BTreeMap<_, _> =
                both.iter().map(|(entity, thorns, health)| (entity, (thorns.0, health.max))).collect();
            let expected = models.iter().filter_map(|(entity, model)| Some((*entity, model.thorns.zip(model.health)?)));
            prop_assert_eq!(found, expected.collect());

            let bushes: BTreeMap<_, _> =
                world.of_prefab::<Thorns>("bush").iter().map(|(entity, thorns)| (*entity, thorns.0)).collect();
            let expected = models.iter().filter(|(_, model)| model.from_prefab);
            prop_assert_eq!(bushes, expected.filter_map(|(entity, model)| Some((*entity, model.thorns?))).collect());

            let first = models.iter().filter(|(_, model)| model.name == Some(1)).min_by_key(|(entity, _)| entity.id());
            prop_assert_eq!(world.find("1").ok(), first.map(|(entity, _)| *entity));
            prop_assert_eq!(
                world.named::<Thorns>("1").ok().map(|thorns| thorns.0),
                first.and_then(|(_, model)| model.thorns)
            );
        }
    }
}

#[test]
fn a_failed_lookup_says_what_is_wrong() {
    let mut runner = stage(&[]);
    spawn(&mut runner, (Name::new("hero"),));
    let world = runner.game.view().unwrap().world;
    assert_eq!(world.find("hreo").unwrap_err().likely_fix(), Some("did you mean `hero`?"));
    assert!(world.named::<Health>("hero").unwrap_err().message().ends_with("Health`"));
}

#[test]
fn an_unregistered_component_is_an_error_in_the_tick_that_spawns_it() {
    fn sow(cx: &mut Cx) -> Result<()> {
        if cx.tick == 2 {
            cx.world.spawn((Thorns(1), Health::new(1), Position::default()));
        }
        Ok(())
    }
    let mut runner = app(&[]).system("sow", sow).start(Stage, 0).unwrap();
    runner.run(2).unwrap();
    let error = runner.step().unwrap_err();
    assert_eq!(
        error.message(),
        "in the state `stage`: an entity has an unregistered component (beside health, position)"
    );
    assert!(runner.game.snapshot().is_err());
    edit(&mut runner, |cx| cx.world.clear());
    runner.step().unwrap();
    runner.game.snapshot().unwrap();
}

#[test]
fn a_games_systems_take_their_place_among_the_standard_ones() {
    fn wind(cx: &mut Cx) -> Result<()> {
        cx.world.query_mut::<&mut Movable>().into_iter().for_each(|movable| movable.velocity.x = 60.0);
        Ok(())
    }
    let after_one_tick = |app: App| {
        let mut runner = app.start(Stage, 0).unwrap();
        let leaf = spawn(&mut runner, (Position::default(), Movable::default()));
        runner.step().unwrap();
        at(&runner, leaf).x
    };
    assert_eq!(after_one_tick(app(&[]).system_before("movement", "wind", wind)), 1.0);
    assert_eq!(after_one_tick(app(&[]).system("wind", wind)), 0.0);
    let misplaced = app(&[]).system_before("movment", "wind", wind).start(Stage, 0);
    assert_eq!(misplaced.err().unwrap().likely_fix(), Some("did you mean `movement`?"));
}

#[test]
fn two_shared_values_borrow_at_once_and_one_does_not_twice() {
    let mut runner = app(&[]).shared("gold", 5_u32).shared("title", String::new()).start(Stage, 0).unwrap();
    edit(&mut runner, |cx| {
        let (mut gold, mut title) = (cx.shared.get_mut::<u32>().unwrap(), cx.shared.get_mut::<String>().unwrap());
        *gold += 1;
        *title = gold.to_string();
        assert!(cx.shared.get::<u32>().unwrap_err().message().contains("already borrowed"));
    });
    assert_eq!(*runner.game.shared().get::<String>().unwrap(), "6");
}
