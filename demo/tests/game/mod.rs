//! The whole game, played from its title to its credits.

mod balance;
mod forest;
mod screens;

use demo::{Deed, Journal, TALE};
use thornwood::battle::{Action, Command, Field};
use thornwood::ecs::GameRng;
use thornwood::menus::Title;
use thornwood::prelude::*;
use thornwood::rand::SeedableRng;
use thornwood::story::{Backlog, Play, Script, Waiting, export};

/// The choices to make, each by its first words.
type Route = &'static [&'static str];
const KIND: Route = &["Cut her loose", "You saved", "Give the seedling", "Drink"];
const HARD: Route = &["Leave her", "You should", "Break the pot", "Drink"];
const PLANS: [&str; 3] = ["campaign/toll.ron", "campaign/kilns.ron", "campaign/heart.ron"];
/// An hour of play.
const MOST_TICKS: u64 = 216_000;

fn app() -> App {
    demo::app().files(Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets")))
}

fn new_game(app: App, seed: u64) -> Runner {
    let mut runner = app.start(Title, seed).unwrap();
    runner.run(2).unwrap();
    runner.tap("confirm").unwrap();
    runner
}

fn top(game: &Game) -> Name {
    game.states().last().unwrap()
}

/// Looks at the story, if one is on top.
fn in_story<T>(game: &Game, look: impl FnOnce(&Play) -> T) -> Option<T> {
    game.view().ok()?.locals.get::<Option<Play>>().ok()?.as_ref().map(look)
}

/// Lets the game play itself for a tick, but for the story's choices.
fn step(runner: &mut Runner, route: Route) {
    let pick = |play: &Play| {
        let wanted = play.offers().find(|(_, line)| route.iter().any(|words| line.text.starts_with(words)));
        (play.waiting == Waiting::Choice).then(|| wanted.expect("a choice on the route").0)
    };
    let choice = in_story(&runner.game, pick).flatten();
    choice.inspect(|index| runner.controls.intend(Intent::activate(format!("story-choice-{index}").as_str())));
    runner.play_itself(choice.is_none());
    runner.step().unwrap();
    runner.play_itself(false);
    assert!(runner.game.ticks() < MOST_TICKS, "stuck in `{}`", top(&runner.game));
}

fn play_to(runner: &mut Runner, route: Route, state: &str) {
    while top(&runner.game) != state {
        step(runner, route);
    }
}

/// All that was said and chosen, in order.
fn transcript(game: &Game) -> String {
    let backlog = game.kept().get::<Backlog>().unwrap();
    (0..).map_while(|number| backlog.get(number)).map(|said| format!("{}\n", said.line.text)).collect()
}

#[test]
fn kindness_brings_a_recruit_and_the_ending_in_blossom() {
    let mut runner = new_game(app(), 0);
    play_to(&mut runner, KIND, "battle");
    assert!(Field::of(&runner.game.view().unwrap()).unwrap().named("teasel").is_some());
    play_to(&mut runner, KIND, "credits");
    let (said, journal) = (transcript(&runner.game), runner.game.shared().get::<Journal>().unwrap().clone());
    for words in ["swords beat axes", "A silver penny", "Only borrowed", "I shot the soup", "blackberries"] {
        assert!(said.contains(words), "no one said `{words}`");
    }
    assert!(!said.contains("Try again") && !said.contains("Drink"), "a battle was lost");
    use Deed::*;
    assert_eq!(journal.deeds, [Pushed, Trapped, Lashed, Sheltered, Confused, Recovered, Chased, Won, Crossed].into());
    assert_eq!((journal.chapter.as_str(), journal.keepsakes), ("chapter-blossom", 3));
    println!("{} words, {} ticks", said.split_whitespace().count(), runner.game.ticks());
    play_to(&mut runner, KIND, "title");
    assert_eq!(runner.game.assets().take_errors(), []);
}

#[test]
fn hardness_brings_no_recruit_and_the_ending_in_ashes() {
    let mut runner = new_game(app(), 0);
    play_to(&mut runner, HARD, "credits");
    let said = transcript(&runner.game);
    assert!(said.contains("We cut a poacher out") && said.contains("lives to be ninety"));
    assert!(!runner.game.shared().get::<Roster>().unwrap().units.contains_key(&Name::new("teasel")));
    assert_eq!(runner.game.shared().get::<Journal>().unwrap().chapter, "chapter-ashes");
    play_to(&mut runner, HARD, "title");
    assert_eq!(runner.game.assets().take_errors(), []);
}

#[test]
fn saving_loading_and_rewinding_on_the_way_change_nothing() {
    let outcome = |game: &Game| (transcript(game), game.shared().get::<Roster>().unwrap().clone());
    let mut calm = new_game(app(), 3);
    play_to(&mut calm, KIND, "credits");

    let (storage, mut rng) = (Storage::in_memory(), GameRng::seed_from_u64(8));
    let mut runner = new_game(app().storage(storage.clone()), 3);
    let mut upsets = std::collections::BTreeSet::new();
    while top(&runner.game) != "credits" {
        step(&mut runner, KIND);
        let state = top(&runner.game);
        // A line of the story passes in one tick, and a battle in thousands.
        match rng.random_range(0..if state == "story" { 120 } else { 400 }) {
            0 => {
                runner.save("here").unwrap();
                runner = app().storage(storage.clone()).start(Title, 99).unwrap();
                runner.load("here").unwrap();
                upsets.insert(format!("load in {state}"));
            }
            1 => {
                runner.game.go(Next::rewind(rng.random_range(0..3))).unwrap();
                upsets.insert(format!("rewind in {state}"));
            }
            _ => {}
        }
    }
    assert_eq!(outcome(&runner.game), outcome(&calm.game));
    for state in ["story", "explore", "battle"] {
        assert!(["load", "rewind"].iter().all(|what| upsets.contains(&format!("{what} in {state}"))), "{upsets:?}");
    }
}

#[test]
fn a_defeat_offers_another_try_with_a_stronger_party() {
    let mut runner = new_game(app(), 0);
    play_to(&mut runner, KIND, "battle");
    let health = runner.get::<Health>("wren").unwrap().max;
    while Field::of(&runner.game.view().unwrap()).map_or(true, |field| field.is_deploying()) {
        step(&mut runner, KIND);
    }
    let fell = |field: &mut Field| field.hurt(field.named("wren").unwrap(), health, None);
    runner.game.edit(|cx| Field::change(cx, fell)).unwrap();
    while !transcript(&runner.game).contains("I can feel my hair") {
        step(&mut runner, KIND);
    }
    play_to(&mut runner, KIND, "battle");
    assert!(Field::of(&runner.game.view().unwrap()).unwrap().is_deploying());
    assert_eq!(runner.get::<Health>("wren").unwrap(), Health::new(health + 4));
}

#[test]
fn the_baron_yields_to_a_word_from_wren() {
    let mut runner = new_game(app(), 0);
    runner.game.go(Next::push(Battle::new("campaign/kilns.ron"))).unwrap();
    let is_ready = |game: &Game| {
        game.state::<Battle>().is_some_and(Battle::is_waiting) && Field::of(&game.view().unwrap()).unwrap().round() == 1
    };
    while !is_ready(&runner.game) {
        step(&mut runner, KIND);
    }
    let talk = |field: &mut Field| {
        let (wren, tallow) = (field.named("wren").unwrap(), field.named("tallow").unwrap());
        field
            .command(Command::March(wren, Cell::new(14, 2)))
            .and_then(|()| field.command(Command::Act(wren, Action::Talk(tallow))))
    };
    runner.game.edit(|cx| Field::change(cx, talk)).unwrap().unwrap();
    while runner.game.states().len() > 1 {
        step(&mut runner, KIND);
    }
    assert!(transcript(&runner.game).contains("The penny is withdrawn"));
    assert!(runner.game.shared().get::<Roster>().unwrap().units.contains_key(&Name::new("wren")), "it was no victory");
}

#[test]
fn a_save_is_named_after_its_chapter_in_the_players_language() {
    let mut runner = new_game(app(), 0);
    play_to(&mut runner, KIND, "explore");
    runner.game.go(Next::push_named("load", "()")).unwrap();
    for (language, label) in [("en", "I. The Thornwood"), ("zh", "第一章")] {
        runner.change_settings(|settings| settings.language = Some(language.into())).unwrap();
        runner.run(3).unwrap();
        // With no Chinese font installed, the interface stays in English.
        let label = if runner.game.strings().missing_font().is_some() { "I. The Thornwood" } else { label };
        assert!(runner.widgets().iter().flat_map(|widget| &widget.texts).any(|(text, _)| text.contains(label)));
    }
}

#[test]
fn all_that_a_player_reads_is_in_chinese_too() {
    let runner = app().start(Title, 0).unwrap();
    let (assets, file) = (runner.game.assets(), "story/tale.zh.po");
    let read = |file: &str| String::from_utf8(assets.files().read(file).unwrap()).unwrap();
    let merged = export(&assets.get::<Script>(TALE).unwrap(), "zh", file, &read(file)).unwrap();
    assert_eq!((merged.to_review, merged.untranslated, merged.obsolete), (0, 0, 0));

    let ids =
        |text: String| text.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned())).collect::<Vec<_>>();
    assert_eq!(ids(read("strings/en.ftl")), ids(read("strings/zh.ftl")));

    let (chinese, mut names) = (read("strings/zh.ftl"), Vec::<Name>::new());
    for plan in PLANS {
        let field = Field::start(assets, plan, Roster::default(), GameRng::seed_from_u64(0)).unwrap();
        let book = field.book();
        names
            .extend(book.terrain.keys().chain(book.items.keys()).chain(book.skills.keys()).chain(book.statuses.keys()));
        names.extend(field.units().flat_map(|piece| [piece.name, piece.unit.class]));
        names.extend(field.scenario().plan.sides.iter().map(|side| side.faction));
    }
    names.retain(|name| !chinese.contains(&format!("[{name}] ")));
    assert_eq!(names, [] as [Name; 0]);
}
