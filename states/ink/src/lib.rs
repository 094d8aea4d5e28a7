//! A compiler and runtime for [Ink](https://www.inklestudios.com/ink/), made for games.
//!
//! A [`Story`] is compiled once and shared. A [`State`] is one play-through: small plain data that can be cloned or
//! saved at any line, and [resumed](Story::resume) in an edited story.
//!
//! ```
//! use thornwood_ink::{Step, Story};
//!
//! let story = Story::compile("gate.ink", "Who goes there?\n* A friend.\n- The gate opens.")?;
//! let mut state = story.start(7);
//! let mut heard = Vec::new();
//! loop {
//!     match story.advance(&mut state, &mut ())? {
//!         Step::Line(line) => heard.push(line.text.to_string()),
//!         Step::Choices => story.choose(&mut state, 0)?,
//!         Step::End => break,
//!     }
//! }
//! assert_eq!(heard, ["Who goes there?", "A friend.", "The gate opens."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compile;
mod error;
mod hash;
mod line;
mod outline;
mod program;
mod run;
mod save;
mod source;
mod state;
mod story;
mod syntax;
pub mod terminal;
mod translate;
mod value;

pub use error::{Diagnostic, Diagnostics, Error, Position, Severity};
pub use line::{Id, Line, Span, Text};
pub use outline::{Outline, Section};
pub use save::{Point, Resumed};
pub use state::State;
pub use story::{Externals, Step, Story};
pub use translate::{BadTranslation, Entry, EntryKind, Placeholder};
pub use value::Value;
