//! `explore`, with faults planted in a game. Each game here is small enough for the search to end by itself.

use crate::support::Desk;

const EXPLORE: &str = "explore game --seconds 3000";

/// A new game with one choice fewer, and a battle that is soon over and in which no one falls by chance.
fn small_game() -> Desk {
    let desk = Desk::new();
    desk.edit("story.ink", "-> road\n", "-> fight\n");
    desk.edit("story.ink", "+   [Try again] -> fight\n", "");
    for foe in ["(10, 5)", "(14, 7)"] {
        desk.edit("battles/ford.ron", &format!("(prefab: \"units/raider\", at: {foe}),"), "");
    }
    desk.edit("battles/ford.ron", "(prefab: \"units/poacher\", at: (12, 6)),", "");
    desk.edit("battles/ford.ron", "at: (19, 7), behaviour: Guard((19, 7), 4)", "at: (10, 6)");
    desk.edit("units/baron.ron", "max: 28", "max: 6");
    desk
}

#[test]
fn it_finds_a_dead_end_that_needs_one_unit_to_have_died() {
    let desk = small_game();
    let planted = "=== won ===\n{not get(\"roster.units.teasel.alive\"): -> grave}\n";
    desk.edit("story.ink", "=== won ===\n", planted);
    let grave =
        "=== grave ===\nWren: Who knew the way home?\n* {get(\"roster.units.teasel.alive\")} [Ask Teasel] -> END\n";
    desk.edit("story.ink", "=== function", &format!("{grave}=== function"));
    desk.run("check game").ends_with(0);
    desk.run("explore game --battle ford --runs 20").ends_with(0).says("teasel      wardens       0");
    let explored = desk.run(EXPLORE);
    explored.ends_with(1).says("dead end: the story ran out of content").says("with 1 fault");
    explored.says("route: battles/ford.ron: let teasel fall (teasel fell, Victory)\n      = replay: game/.reports/dead-end-1.replay");
    let replayed = desk.run("run game --headless --replay game/.reports/dead-end-1.replay");
    replayed.ends_with(1).says("the story ran out of content").omits("left the recording").omits("other game data");
    desk.run("run game --headless --replay game/.reports/ending-1.replay").ends_with(0);
}

#[test]
fn it_names_the_ending_that_nothing_leads_to() {
    let story = "VAR trust = 0\n* [Help]\n  ~ trust++\n* [Leave]\n- {trust > 1: -> wedding}\n{trust: -> friends | -> alone}\n\
                 === wedding ===\nBells.\nThey marry.\n-> END\n=== friends ===\nFriends.\n-> END\n=== alone ===\nAlone.\n-> END\n";
    let desk = Desk::with_story(story);
    desk.run("check game").says("0 errors and 0 warnings");
    let explored = desk.run(EXPLORE);
    explored.ends_with(0).says("in `friends` \"Friends.\"").says("in `alone` \"Alone.\"");
    explored.says("An ending that was never reached: game/story.ink:9 in `wedding` \"They marry.\"");
    explored.says("2 lines never seen, from game/story.ink:8").says("Saw 4 of 6 lines (66.6%) and 2 endings");
}

#[test]
fn it_finds_an_error_that_takes_two_distant_choices() {
    let filler = "* [Left]\n* [Right]\n* [On]\n- Walking.\n".repeat(12);
    let story = format!(
        "VAR coins = 2\n* [Keep]\n* [Spend]\n  ~ coins = 0\n- Off.\n{filler}* [Rest]\n* [Share]\n  {{6 / coins}} each.\n- Done.\n"
    );
    let desk = Desk::with_story(&story);
    let explored = desk.run("explore game --branches 500");
    explored
        .ends_with(1)
        .says(&desk.place("story.ink", "{6 / coins}")[..17])
        .says("> Share\n      = replay")
        .says("with 1 fault");
}

#[test]
fn it_finds_a_loop_with_no_way_out_and_lets_a_long_one_be() {
    let story = "VAR key = false\n* [Take the key]\n  ~ key = true\n* [Leave it]\n- (door) A door.\n\
                 + [Knock] -> door\n+ [Wait] -> door\n+ {key} [Unlock] Free. -> END\n";
    let desk = Desk::with_story(story);
    let explored = desk.run(EXPLORE);
    explored
        .ends_with(1)
        .says("game/story.ink:6:")
        .says("only lead round and round")
        .says("route: Leave it")
        .says("1 fault");
    desk.edit("story.ink", "{key}", "{key or door > 40}");
    desk.run(EXPLORE).ends_with(0).says("0 faults");
    assert!(!desk.path(".reports/dead-end-1.replay").exists());
    desk.write("story.ink", "- (again) Round.\n-> again\n");
    desk.run(EXPLORE).ends_with(1).says("goes round for ever");
}

#[test]
fn it_answers_timers_names_and_menus() {
    let story = "VAR name = \"\"\n@ask name\n@push credits\n@timer 1\n* [Jump] Jumped.\n* [Freeze #timeout] Froze, {name}.\n- End.\n";
    Desk::with_story(story).run(EXPLORE).ends_with(0).says("(100%)");
}

#[test]
fn it_seeks_out_a_battles_events() {
    let desk = small_game();
    desk.edit("battles/ford.ron", "Round(1)", "Step(\"wardens\", (2, 4))");
    desk.edit("battles/ford.ron", "Death(\"bram\")", "Talk(\"teasel\", \"blackthorn\")");
    desk.edit("battles/ford.ron", "at: (10, 6)", "at: (12, 6), behaviour: Hold");
    desk.run(EXPLORE).ends_with(0).omits("`orders`").omits("`bram_falls`").says("in `road`");
}

#[test]
fn it_says_when_it_is_cut_short_or_cannot_start() {
    let desk = Desk::with_story("* [A]\n* [B]\n- End.\n");
    desk.run("explore game --seconds 0.000001").says("The search was stopped");
    desk.write("story.ink", "-> nowhere");
    desk.run(EXPLORE).ends_with(1).says("unknown divert target").says("errors that `check` reports").says("1 fault");
}

#[test]
fn a_battles_runs_are_tallied_and_its_page_keeps_text_as_text() {
    let (desk, name) = (small_game(), "<img src=x onerror=alert(1)>&");
    desk.edit("game.ron", "title: \"Game\"", "title: \"</title><script>\"");
    desk.edit("battles/ford.ron", "\"teasel\"", &format!("{name:?}"));
    let fought = desk.run("explore game --battle Ford.ron --runs 40 --out pages");
    fought.ends_with(0).says("40 runs").says("Win rate  100.0% (91.2% to 100.0%").says("Victory 40");
    let row = fought.text.lines().find(|line| line.starts_with("blackthorn")).unwrap();
    assert_eq!(row.split_whitespace().take(4).collect::<Vec<_>>(), ["blackthorn", "briars", "40", "100.0%"]);
    assert!(row.ends_with(" 6.0"), "{row}");
    let page = std::fs::read_to_string(desk.root().join("pages/ford.html")).unwrap();
    assert!(!page.contains("<img") && !page.contains("<script"));
    assert!(page.contains("&lt;img src=x onerror=alert(1)&gt;&amp;") && page.contains("Heat map"));
    desk.edit("units/baron.ron", "max: 6", "max: 9000");
    desk.edit("units/baron.ron", "strength: 6, skill: 6", "strength: 60, skill: 60");
    desk.run("explore game --battle ford --runs 5 --fresh").says("Win rate  0.0%").says("Defeat 5");
    desk.run("explore game --battle ford --runs 1 --seconds 1e-10").ends_with(0).says("did not get as far");
    desk.run("explore game --battle frod").ends_with(1).says("did you mean `ford`?");
}

#[test]
#[ignore = "needs the corpus"]
fn it_sees_nearly_all_of_the_intercept() {
    let corpus = std::path::PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").unwrap());
    let story = std::fs::read_to_string(corpus.join("ink/the-intercept/TheIntercept.ink")).unwrap();
    let desk = Desk::with_story(&story);
    let subject = thornwood::tools::Subject::in_folder(&desk.path(""), |files| {
        Ok(thornwood::stack::playtest::Project::new(thornwood::data_game(files)?, thornwood::menus::Title))
    });
    let limits = thornwood::tools::Limits { branches: 5000, ..Default::default() };
    let explored = thornwood::tools::explore(&subject.unwrap(), limits, None).unwrap();
    // Of its 979 lines, 48 lie behind conditions that never hold.
    assert!(explored.lines_seen * 100 >= (explored.lines - 48) * 95, "{explored}");
    assert_eq!((explored.lines, explored.endings, explored.faults()), (979, 4, 0));
}
