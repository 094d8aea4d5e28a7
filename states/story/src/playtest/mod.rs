//! What `check` and `explore` need to know of a story.

mod check;
mod lines;
mod reach;
mod scout;

pub(crate) use check::{check_file, check_story};
pub(crate) use lines::check_wording;
pub(crate) use scout::scout;
