use proptest::test_runner::{Config, RngSeed};
use thornwood::prelude::*;
use thornwood::story::{Play, Waiting, Wording};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

pub const CAST: &str = r##"(
    speakers: {
        "Wren": (color: "#ff0000", figures: {"neutral": "green.png", "sad": "blue.png"}, portraits: {"neutral": "red.png"}),
        "Me": (variable: "name"),
    },
    gallery: ["red.png", "blue.png"],
)"##;

/// A tenth of a second of a steady level.
fn wav() -> Vec<u8> {
    let format = [16, 0x0001_0001, 8000, 16000, 0x0010_0002].map(u32::to_le_bytes).concat();
    [b"RIFF".as_slice(), &1636_u32.to_le_bytes(), b"WAVEfmt ", &format, b"data", &1600_u32.to_le_bytes(), &[32; 1600]]
        .concat()
}

/// `tale.ink` with its cast, three plain pictures, two sounds, and any other texts.
pub fn files(ink: &str, others: &[(&str, &str)]) -> Vec<(String, Vec<u8>)> {
    let plain = |(name, color): (&str, Color)| (name.to_owned(), Bitmap::new(200, 600, color).to_png().unwrap());
    let texts = [("tale.ink", ink), ("tale.cast.ron", CAST)].into_iter().chain(others.iter().copied());
    let pictures = [("red.png", Color::RED), ("green.png", Color::GREEN), ("blue.png", Color::BLUE)].map(plain);
    let sounds = ["a.wav", "b.wav"].map(|name| (name.to_owned(), wav()));
    texts.map(|(name, text)| (name.to_owned(), text.into())).chain(pictures).chain(sounds).collect()
}

pub fn app(ink: &str) -> App {
    App::new("Tale").files(Files::in_memory(files(ink, &[]))).story()
}

/// Starts the story, and runs it up to its first line.
pub fn begin(app: App) -> Runner {
    let mut runner = app.start(Story::new("tale.ink"), 0).unwrap();
    runner.step().unwrap();
    runner
}

pub fn tell(ink: &str) -> Runner {
    begin(app(ink))
}

pub fn play(runner: &Runner) -> Play {
    runner.game.view().unwrap().locals.get::<Option<Play>>().unwrap().clone().unwrap()
}

pub fn wording(runner: &Runner) -> Wording {
    Wording::of(&runner.game.view().unwrap(), play(runner).shown.last().unwrap()).unwrap()
}

/// The newest line on the screen.
pub fn line(runner: &Runner) -> String {
    wording(runner).text.plain().to_owned()
}

/// Presses confirm until the story has gone past its line.
pub fn go_on(runner: &mut Runner) -> Result<()> {
    let said = |runner: &Runner| runner.game.shared().get::<thornwood::story::Stories>().unwrap().said();
    let (before, depth) = (said(runner), runner.game.states().len());
    for _ in 0..100 {
        runner.tap("confirm")?;
        if runner.game.states().len() != depth || said(runner) != before || play(runner).waiting != Waiting::Line {
            return Ok(());
        }
    }
    panic!("the story is stuck");
}

/// The choices as the player reads them.
pub fn choices(runner: &mut Runner) -> Vec<String> {
    let buttons =
        runner.widgets().into_iter().filter(|widget| widget.key.is_some_and(|key| key.starts_with("story-choice-")));
    buttons.map(|button| button.texts.into_iter().map(|(text, _)| text).collect()).collect()
}

/// Takes a choice with the keys.
pub fn choose(runner: &mut Runner, index: usize) {
    (0..=index).for_each(|_| runner.tap("down").unwrap());
    runner.tap("confirm").unwrap();
}
