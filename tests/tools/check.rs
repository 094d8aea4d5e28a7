//! `check`, with faults planted in a new game.

use thornwood::prelude::Files;

use crate::support::Desk;

#[test]
fn every_fault_of_a_script_is_reported_at_once() {
    let desk = Desk::new();
    let long = "Words that go on and on. ".repeat(20);
    let planted = format!(
        "Wern: Who?\nWren (cross): Why?\n@shwo Wren\n@show Mth\n@sound sound/nope.wav\nHush. # bg: Art/Dawn.png\n\
         @push batle\n@ask nme\nA <b>tag</i>.\nA snowman: ☃\n{{promised: @bg art/maybe.png}}\nMoth: {long}"
    );
    desk.edit("story.ink", "Wren: All of it?", &planted);
    desk.edit("story.ink", "- -> fight", "- -> figth\n=== secret ===\nNo one reads this.\n-> END");
    let story = "story.ink";
    desk.has_only(&[
        (story, "Wern", "error unknown speaker `Wern`"),
        (story, "cross)", "error unknown expression `cross`"),
        (story, "shwo", "error unknown command `shwo`"),
        (story, "Mth", "error unknown speaker `Mth`"),
        (story, "sound/nope.wav", "error there is no file"),
        (story, "Art/Dawn.png", "warning `Art/Dawn.png` is really named `art/dawn.png`"),
        (story, "batle", "error unknown state `batle`"),
        (story, "nme", "error the story has no variable `nme`"),
        (story, "</i>.\nA snow", "error `</i>` comes before `</b>`"),
        (story, "☃", "warning no font of the game has `☃`"),
        (story, "art/maybe.png", "error there is no file"),
        (story, "Moth: Words", "warning this text overflows its box"),
        (story, "figth", "error unknown divert target `figth`"),
        (story, "secret", "warning nothing leads to the ending `secret`"),
    ]);
    let shown =
        format!("{}: error: unknown speaker `Wern`\n   19 | Wern: Who?\n      | ^^^^\n", desk.place(story, "Wern"));
    desk.run("check game")
        .ends_with(1)
        .says(&shown)
        .says("help: did you mean `Wren`?")
        .says("10 errors and 4 warnings");
}

#[test]
fn every_fault_of_the_data_is_reported_at_once_and_none_twice() {
    let (desk, plan) = (Desk::new(), "battles/ford.ron");
    desk.edit("game.ron", "subtitle", "subtitel");
    desk.edit("game.ron", "art/edge.png", "art/cover.png");
    desk.edit(plan, "units/raider", "units/raidr");
    desk.edit(
        plan,
        "(prefab: \"units/raider\", at: (14, 7)),",
        "(prefab: \"units/raider\", at: (8, 0)),\n(prefab: \"dragon\", at: (13, 7)),",
    );
    desk.edit(plan, "\"orders\"", "\"ordres\"");
    desk.edit("units/archer.ron", "max:", "maxx:");
    desk.edit("units/archer.ron", "level:", "rank:");
    desk.edit("units/lancer.ron", "\"health\"", "\"helth\"");
    desk.edit("units/lancer.ron", "lancer.png", "Lancer.png");
    desk.edit("units/baron.ron", "\"axe\"", "\"club\"");
    desk.edit("units/soldier.ron", "stagger: true", "clip: \"idel\"");
    desk.edit("story.cast.ron", "moth_sad.png", "moth_sda.png");
    desk.write("art/dawn.png", &std::fs::read(desk.path("art/dawn.png")).unwrap()[..600]);
    desk.write("sound/spare.ogg", std::fs::read(desk.path("sound/find.ogg")).unwrap());
    desk.has_only(&[
        ("game.ron", "subtitel", "error unknown field"),
        ("game.ron", "art/cover.png", "error there is no file"),
        (plan, "units/raidr", "error unknown prefab"),
        (plan, "dragon", "error unknown prefab"),
        (plan, "raider\", at: (8, 0)", "cannot stand on (8, 0)"),
        (plan, "ordres", "error unknown knot"),
        ("units/archer.ron", "maxx", "unknown field"),
        ("units/archer.ron", "rank", "unknown field"),
        ("units/lancer.ron", "helth", "error unknown component"),
        ("units/lancer.ron", "units/Lancer.png", "warning `units/Lancer.png` is really named"),
        ("units/baron.ron", "club", "error unknown item"),
        ("units/soldier.ron", "idel", "error unknown clip"),
        ("story.cast.ron", "art/moth_sda.png", "error there is no file"),
        ("art/dawn.png", "", "error"),
        ("sound/spare.ogg", "", "warning nothing in the game uses this file"),
    ]);
}

#[test]
fn a_file_that_cannot_be_parsed_does_not_make_all_that_it_names_unused() {
    let desk = Desk::new();
    desk.edit("battles/ford.ron", "sides: [", "sides: [[");
    let faults = desk.faults();
    assert!(faults.len() == 1 && faults[0].starts_with("game/battles/ford.ron:6:"), "{faults:#?}");
    desk.edit("battles/ford.ron", "sides: [[", "sides: [");
    desk.edit("units/archer.ron", "}", "");
    let faults = desk.faults();
    assert!(faults.len() == 1 && faults[0].starts_with("game/units/archer.ron:"), "{faults:#?}");
}

#[test]
fn an_objective_that_no_unit_can_reach_is_reported() {
    let (desk, plan) = (Desk::new(), "battles/ford.ron");
    desk.edit(plan, "Boss(\"blackthorn\")", "Boss(\"blackthorn\"), Seize((17, 2))");
    desk.edit(plan, "Round(1)", "Step(\"wardens\", (8, 0))");
    desk.run("check game")
        .says("warning: this goal cannot be met: no unit can get to (17, 2)")
        .says("can get to (8, 0)");
    desk.edit(plan, "Boss(\"blackthorn\"), ", "");
    desk.run("check game").ends_with(1).says("has no way to win");
}

#[test]
fn translations_are_checked_against_the_story() {
    let desk = Desk::with_story("VAR n = 1\nOne.\nTwo.\n{n} left.\nFour.\n");
    desk.edit("game.ron", ")", ", menus: (languages: [\"en\", \"fr\", \"de\"]))");
    desk.run("translate game/story.ink fr").ends_with(0);
    for (words, translation) in [("One.", "Un ☃."), ("{0} left.", "{1} reste."), ("Four.", "Quatre.")] {
        desk.edit(
            "story.fr.po",
            &format!("\"{words}\"\nmsgstr \"\""),
            &format!("\"{words}\"\nmsgstr \"{translation}\""),
        );
    }
    desk.edit("story.ink", "Four.", "Four.\nFive.");
    desk.write("strings/en.ftl", "shop = Shop\nsell = Sell\n");
    desk.write("strings/fr.ftl", "shop = Magasin\nsell = Vendre\n");
    desk.write("strings/de.ftl", "shop = Laden\n");
    desk.has_only(&[
        ("story.ink", "", "offers the language `de`, but there is no `story.de.po`"),
        ("story.ink", "Five.", "warning no translation into fr of \"Five.\""),
        ("story.fr.po", "msgstr \"\"\n\n#. After: Two.", "warning no translation into fr of \"Two.\""),
        ("story.fr.po", "{1} reste", "error the translation of"),
        ("story.fr.po", "☃", "warning no font of the game has"),
        ("strings/en.ftl", "sell", "the string `sell` has no translation into de"),
    ]);
}

#[test]
fn what_is_reached_in_roundabout_ways_is_no_fault() {
    let story = "INCLUDE parts/more.ink\nVAR next = -> by_value\nVAR place = \"a\"\n@bg art/{place}.png\n\
                 At 10:30 they met. He said this: nothing.\n-> tunnel ->\n<- thread\n-> next\n\
                 === by_value ===\n-> inner.second\n";
    let desk = Desk::with_story(story);
    desk.write(
        "parts/more.ink",
        "=== tunnel ===\nA.\n->->\n=== thread ===\nB.\n-> DONE\n=== inner ===\n= second\nC.\n-> END\n",
    );
    desk.write("art/b.png", include_bytes!("../../template/game/art/dawn.png"));
    desk.write("notes.txt", "Not an asset.");
    desk.has_only(&[]);
    desk.edit("parts/more.ink", "A.", "@wiat 1");
    desk.has_only(&[("parts/more.ink", "wiat", "unknown command")]);
}

#[test]
fn words_are_counted_without_speakers_commands_or_markup() {
    let desk = Desk::with_story("@wait 1\nAnn: It's <b>two</b> words, not one.\n* [Go on]\n- 你好\n");
    desk.write("story.cast.ron", "(speakers: {\"Ann\": ()})");
    desk.run("check game").says("9 words in 3 lines");
}

#[test]
fn files_as_windows_saves_them_give_the_same_report() {
    let encodings: [fn(&str) -> Vec<u8>; 2] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let desk = Desk::new();
        desk.run("translate game/story.ink fr").ends_with(0);
        desk.edit("story.ink", "Wren: All", "Wern: All");
        desk.edit("units/archer.ron", "max:", "maxx:");
        desk.edit("units/archer.ron", "level:", "rank:");
        let clean = desk.run("check game").text;
        for file in Files::in_folder(desk.path("")).names() {
            if [".ron", ".ink", ".po"].iter().any(|ending| file.ends_with(ending)) {
                desk.write(&file, encode(&desk.read(&file).replace('\n', "\r\n")));
            }
        }
        assert_eq!(desk.run("check game").ends_with(1).text, clean);
    }
}

#[test]
fn a_folder_with_no_game_or_a_game_with_no_start_is_refused() {
    let desk = Desk::with_story("");
    desk.run("check elsewhere").ends_with(1).says("there is no elsewhere/game.ron");
    desk.write("game.ron", "(title: \"Tale\")");
    desk.run("check game").ends_with(1).says("game/game.ron:1:1: error: the game has nowhere to start");
    desk.write("game.ron", "(title: \"Tale\", story: \"storey.ink\")");
    desk.has_only(&[("game.ron", "storey.ink", "there is no file")]);
}

/// Scripts with errors are read further than the game reads them, and data is mended: neither may panic or go on for ever.
#[test]
fn mangled_files_are_reported_and_nothing_worse() {
    use thornwood::rand::{RngExt, SeedableRng};
    const PIECES: [&str; 16] =
        ["{", "}", "|", "(", ")", "[", "\"", ",", "\n* ", "\n=== a ===\n", "\n= b\n", "->", "<>", "é中", "\\", "#"];
    let (desk, mut rng) = (Desk::new(), thornwood::ecs::GameRng::seed_from_u64(9));
    let cases = std::env::var("CHECK_FUZZ").map_or(12, |cases| cases.parse().unwrap());
    for file in ["story.ink", "battles/ford.ron", "story.ink", "units/captain.ron", "story.ink", "game.ron"]
        .iter()
        .cycle()
        .take(cases)
    {
        let clean = desk.read(file);
        let mut text = clean.clone();
        for _ in 0..rng.random_range(1..8) {
            let start = text.floor_char_boundary(rng.random_range(0..text.len()));
            let end = text.floor_char_boundary(start + rng.random_range(0..6));
            text.replace_range(
                start..end,
                if rng.random_bool(0.5) { PIECES[rng.random_range(0..PIECES.len())] } else { "" },
            );
        }
        desk.write(file, &text);
        let checked = desk.run("check game");
        assert!(checked.status < 2 && checked.text.contains("The story has"), "{text}\n{}", checked.text);
        desk.write(file, clean);
    }
}
