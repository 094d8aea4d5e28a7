//! Speakers, commands, and what a writer is told when they slip.

use proptest::prelude::*;
use thornwood::prelude::*;
use thornwood::story::{Gallery, Transition, Waiting};

use crate::support::*;

#[test]
fn only_a_member_of_the_cast_is_a_speaker() {
    let mut runner = tell("@show Wren left\nwren (SAD)： Oh.\nNote: nobody.");
    assert_eq!(
        (wording(&runner).name.as_deref(), wording(&runner).color, &*line(&runner)),
        (Some("Wren"), Some(Color::RED), "Oh.")
    );
    assert_eq!(
        play(&runner).stage.figures.iter().map(|it| (it.picture.name().as_str(), it.x)).collect::<Vec<_>>(),
        [("blue.png", 0.25)]
    );
    go_on(&mut runner).unwrap();
    assert_eq!((wording(&runner).name, &*line(&runner)), (None, "Note: nobody."));
}

#[test]
fn commands_work_as_lines_and_as_tags_with_words_in_any_order() {
    let mut runner = tell(
        "@BG Red.png 2 slide\n@show Wren slide 80% sad\nOne. # music: a.wav # CLASS: x\n@hide all\n@page\nTwo.\nThree.",
    );
    let stage = play(&runner).stage;
    assert_eq!(
        (stage.background, stage.background_change.transition, stage.background_change.seconds),
        (Some("red.png".into()), Transition::Slide, 2.0)
    );
    assert_eq!((stage.figures[0].x, stage.figures[0].picture), (0.8, "blue.png".into()));
    assert_eq!(runner.game.shared().get::<thornwood::audio::Music>().unwrap().track, Some("a.wav".into()));
    go_on(&mut runner).and_then(|()| go_on(&mut runner)).unwrap();
    assert!(play(&runner).stage.figures.is_empty() && play(&runner).shown.len() == 2);
}

#[test]
fn a_slip_is_told_with_its_line_and_the_story_goes_on() {
    let cases = [
        ("@bg rde.png", "there is no file `rde.png`\n  help: did you mean `red.png`?"),
        ("@shwo Wren", "unknown command `shwo`\n  help: did you mean `show`?"),
        ("@show Wern", "unknown speaker `Wern`\n  help: did you mean `Wren`?"),
        ("@show Wren sda", "unknown expression `sda`\n  help: did you mean `sad`?"),
        ("@wait soon", "cannot follow `@wait soon`\n  help: write `@wait SECONDS`"),
        ("@shake hard", "cannot follow `@shake hard`\n  help: write `@shake [SECONDS]`"),
        ("Wren (sda): Oh.", "unknown expression `sda`\n  help: did you mean `sad`?"),
    ];
    for (slip, message) in cases {
        let mut runner = app(&format!("\n{slip}\nOh.")).start(Story::new("tale.ink"), 0).unwrap();
        assert_eq!(runner.step().unwrap_err().to_string(), format!("tale.ink:2:1: {message}"));
        runner.step().unwrap();
        assert_eq!(line(&runner), "Oh.");
    }
    let mut runner = tell("\nOh. # bg: rde.png");
    assert!(runner.game.assets().take_errors()[0].to_string().starts_with("tale.ink:2:1: there is no file"));
    runner = tell("\nAn <b>open tag.");
    assert_eq!(line(&runner), "An <b>open tag.");
    assert_eq!(runner.game.assets().take_errors()[0].place().unwrap().line, 2);
    let broken = app("Hi.\n-> nowhere").start(Story::new("tale.ink"), 0);
    assert!(broken.err().unwrap().to_string().starts_with("tale.ink:2:4: unknown divert target"));
}

#[test]
fn a_slip_in_an_included_file_is_told_with_that_files_whole_name() {
    for slip in ["-> nowhere", "{1 / zero}", "@wait soon"] {
        let part = format!("VAR zero = 0\n{slip}");
        let files = files("", &[("tales/main.ink", "INCLUDE parts/one.ink"), ("tales/parts/one.ink", &part)]);
        let started = App::new("Tale").files(Files::in_memory(files)).story().start(Story::new("tales/main.ink"), 0);
        let error = started.and_then(|mut runner| runner.step()).unwrap_err().to_string();
        assert!(error.starts_with("tales/parts/one.ink:2:"), "{error}");
    }
}

#[test]
fn a_typed_name_is_never_markup_a_speaker_or_a_command() {
    for name in ["<b>Ann & </i>", "@bg red.png", "Wren: hi", "a\", b: \"c", "林", "Nan", "Infinity"] {
        #[derive(Clone, Serialize, Deserialize)]
        struct Greeting {
            bare: String,
            quoted: String,
        }
        impl State for Greeting {}
        let ink = "VAR name = \"\"\n@ask name\n{name}\nMe: Hi.\n@note {name} x\n@push greeting (bare: {name}, quoted: \"Dear {name}\")";
        let note =
            |cx: &mut Cx, words: &[String]| cx.shared.get_mut::<Vec<String>>().map(|mut noted| *noted = words.to_vec());
        let mut runner = begin(
            app(ink).state::<Greeting>("greeting").shared("noted", Vec::<String>::new()).story_command("note", note),
        );
        runner.tap("confirm").unwrap();
        assert_eq!(play(&runner).waiting, Waiting::Name("name".into()), "a name cannot be empty");
        runner.type_text(name).and_then(|()| runner.tap("confirm")).unwrap();
        assert_eq!(
            (wording(&runner).text, wording(&runner).name, play(&runner).stage.background),
            (name.into(), None, None)
        );
        go_on(&mut runner).unwrap();
        assert_eq!(wording(&runner).name.as_deref(), Some(name));
        go_on(&mut runner).unwrap();
        assert_eq!(*runner.game.shared().get::<Vec<String>>().unwrap(), [name, "x"]);
        let greeting = runner.game.state::<Greeting>().unwrap();
        assert_eq!((&*greeting.bare, &*greeting.quoted), (name, &*format!("Dear {name}")));
    }
}

#[test]
#[ignore = "needs GL"]
fn transitions_pass_through_the_colours_that_they_should() {
    let shades = |command: &str| {
        let mut runner = tell(&format!("@bg red.png cut\nOne.\n{command}\nTwo."));
        go_on(&mut runner).unwrap();
        [30, 40].map(|ticks| {
            runner.run(ticks).unwrap();
            let picture = runner.picture(uvec2(1280, 720)).unwrap();
            [320, 960]
                .map(|x| {
                    picture[(x, 300)].to_array().map(|channel| (f32::from(channel) / 127.5).round() as u8)[..3].to_vec()
                })
                .concat()
        })
    };
    let blue = [0, 0, 2, 0, 0, 2];
    assert_eq!(shades("@bg blue.png dissolve 1"), [[1, 0, 1, 1, 0, 1], blue]);
    assert_eq!(shades("@bg blue.png fade 1"), [[0; 6], blue]);
    assert_eq!(shades("@bg blue.png slide 1"), [[2, 0, 0, 0, 0, 2], blue]);
    assert_eq!(shades("@show Wren right 1"), [[2, 0, 0, 1, 1, 0], [2, 0, 0, 0, 2, 0]]);
    assert_eq!(shades("@fade out 1"), [[1, 0, 0, 1, 0, 0], [0; 6]]);
    assert_eq!(shades("@flash 1"), [[2, 1, 1, 2, 1, 1], [2, 0, 0, 2, 0, 0]]);
}

#[test]
fn only_the_pictures_on_the_stage_stay_loaded() {
    let mut runner = tell("@bg red.png\nOne.\n@bg green.png\nTwo.\n@bg blue.png\nThree.");
    for expected in ["red.png", "green.png", "blue.png"] {
        runner.draw_complete(uvec2(64, 36));
        runner.run(40).unwrap();
        let pictures = runner.game.assets().list().into_iter().filter(|info| info.handle.kind() == "picture");
        assert_eq!(pictures.map(|info| info.handle.name()).collect::<Vec<_>>(), [expected]);
        go_on(&mut runner).unwrap();
    }
}

#[test]
fn the_gallery_opens_only_what_has_been_seen() {
    let mut runner = tell("@bg blue.png\nOne.");
    runner
        .step()
        .and_then(|()| runner.game.go(Next::push(Gallery::new("tale.ink"))))
        .and_then(|()| runner.step())
        .unwrap();
    let is_open = |runner: &mut Runner, picture: &str| {
        runner.click(picture).and_then(|()| runner.step()).and_then(|()| runner.tap("cancel")).unwrap();
        runner.game.state::<Gallery>().is_some()
    };
    assert!(is_open(&mut runner, "blue.png"), "cancel closed the picture, not the gallery");
    assert!(!is_open(&mut runner, "red.png"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_command_panics_or_traps_the_player(
        command in "@(bg|show|hide|shake|music|voice|timer|fade|wait|ask|push|below|é|)[: ]?\
            ( ?(Wren|red[.]png|sad|none|all|out|1e9|nan|-1|0|5%|inf%|\"|\\(|\\)|林|slide)){0,4}",
    ) {
        let mut runner = app(&format!("{command}\nOver.")).start(Story::new("tale.ink"), 0).unwrap();
        runner.play_itself(true);
        for _ in 0..20 {
            _ = runner.step();
            runner.draw(uvec2(64, 36));
        }
        prop_assert!(runner.game.is_over());
    }
}
