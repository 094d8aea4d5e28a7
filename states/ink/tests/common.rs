//! Ways of playing a story that several tests share.

use std::path::{Path, PathBuf};

use thornwood_ink::{Line, State, Step, Story};

pub fn corpus() -> PathBuf {
    PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").expect("set THORNWOOD_CORPUS")).join("ink")
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}

pub fn compile(source: &str) -> Story {
    Story::compile("test.ink", source).unwrap_or_else(|errors| panic!("{errors}"))
}

pub fn load(path: &Path) -> Story {
    let story =
        Story::compile_with("story.ink", &read(path), |file| std::fs::read_to_string(path.with_file_name(file)));
    story.unwrap_or_else(|errors| panic!("{}: {errors}", path.display()))
}

/// The state after a trip through a save file.
pub fn reloaded(state: &State) -> State {
    rmp_serde::from_slice(&rmp_serde::to_vec_named(state).unwrap()).unwrap()
}

pub fn next_line(story: &Story, state: &mut State) -> Line {
    match story.advance(state, &mut ()).unwrap() {
        Step::Line(line) => line,
        other => panic!("expected a line, but got {other:?}"),
    }
}

/// The lines up to the next choice or the end, then each choice as `* text`.
pub fn turn(story: &Story, state: &mut State) -> Vec<String> {
    let mut lines = Vec::new();
    while let Step::Line(line) = story.advance(state, &mut ()).unwrap() {
        lines.push(line.text.to_string());
    }
    lines.extend(state.choices().map(|choice| format!("* {}", choice.text)));
    lines
}

/// What a walk met.
pub enum Event<'a> {
    Line(&'a Line),
    Choice(&'a Line),
    Error,
}

/// Plays with the choices that the corpus's walks make for `seed`, and lets `watch` change the state at each event.
pub fn walk(story: &Story, seed: u64, most_choices: usize, mut watch: impl FnMut(Event, &mut State)) {
    const MOST_LINES: usize = 2000;
    let (mut state, mut random) = (story.start(seed), seed);
    for _ in 0..most_choices {
        for lines in 0.. {
            match story.advance(&mut state, &mut ()) {
                _ if lines == MOST_LINES => return,
                Ok(Step::Line(line)) => watch(Event::Line(&line), &mut state),
                Ok(Step::Choices) => break,
                Ok(Step::End) => return,
                Err(_) => return watch(Event::Error, &mut state),
            }
        }
        let choices: Vec<Line> = state.choices().cloned().collect();
        choices.iter().for_each(|choice| watch(Event::Choice(choice), &mut state));
        random = random * 48271 % 2_147_483_647;
        story.choose(&mut state, (random / 7) as usize % choices.len()).unwrap();
    }
}
