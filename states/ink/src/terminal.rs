//! Plays a story over plain text streams, in the form of inkle's own command-line player.

use std::io::{self, BufRead, Read, Write};

use crate::{Error, State, Step, Story};

const LONGEST_ANSWER: u64 = 4096;

/// Why [`play`] stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The story went wrong.
    #[error(transparent)]
    Story(#[from] Error),
    /// A stream could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes the story to `output`, reading choice numbers from `input`, until either ends.
///
/// `complain` is told of each answer that is not a choice's number. External functions use their Ink fallbacks.
pub fn play(
    story: &Story,
    state: &mut State,
    mut input: impl BufRead,
    output: impl Write,
    mut complain: impl FnMut(&str),
) -> Result<(), Failure> {
    let mut screen = Screen { output, is_mid_line: false };
    let mut turn = || loop {
        if screen.print_turn(story, state)? == Step::End {
            return Ok(());
        }
        screen.print("\n")?;
        for (number, choice) in (1..).zip(state.choices()) {
            screen.print(&format!("{number}: {}\n", choice.text))?;
        }
        screen.print("?> ")?;
        screen.output.flush()?;
        let Some(index) = read_choice(&mut input, state.choices().count(), &mut complain)? else { return Ok(()) };
        story.choose(state, index)?;
    };
    let outcome: Result<(), Failure> = turn();
    screen.end_line()?;
    screen.output.flush()?;
    outcome
}

fn read_choice(input: &mut impl BufRead, count: usize, complain: &mut impl FnMut(&str)) -> io::Result<Option<usize>> {
    loop {
        let mut bytes = Vec::new();
        if input.take(LONGEST_ANSWER).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let answer = String::from_utf8_lossy(&bytes);
        let answer = answer.trim_start_matches('\u{feff}').trim();
        match answer.parse() {
            Ok(number) if (1..=count).contains(&number) => return Ok(Some(number - 1)),
            _ if answer.is_empty() => {}
            _ => complain(&format!("{answer:?} is not a choice: type a number from 1 to {count}")),
        }
    }
}

struct Screen<W> {
    output: W,
    is_mid_line: bool,
}

impl<W: Write> Screen<W> {
    fn print(&mut self, text: &str) -> io::Result<()> {
        self.is_mid_line = text.chars().next_back().map_or(self.is_mid_line, |last| last != '\n');
        self.output.write_all(text.as_bytes())
    }

    fn end_line(&mut self) -> io::Result<()> {
        if self.is_mid_line { self.print("\n") } else { Ok(()) }
    }

    /// Prints lines up to the next choice or the end.
    fn print_turn(&mut self, story: &Story, state: &mut State) -> Result<Step, Failure> {
        // inkle's player shows a blank line only if it is the turn's first, or if more text follows it.
        let mut blank_lines = None;
        loop {
            let line = match story.advance_verbatim(state, &mut ())? {
                Step::Line(line) => line,
                stop => return Ok(stop),
            };
            if let Some(count) = blank_lines.as_mut().filter(|_| line.text == "\n" && line.tags.is_empty()) {
                *count += 1;
                continue;
            }
            self.print(&"\n".repeat(blank_lines.replace(0).unwrap_or(0)))?;
            self.print(&line.text)?;
            if !line.tags.is_empty() {
                let tags: Vec<&str> = line.tags.iter().map(|tag| tag.as_str()).collect();
                self.print(&format!("# tags: {}\n", tags.join(", ")))?;
            }
        }
    }
}
