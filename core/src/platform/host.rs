//! What a program gets from an operating system, and a web page must supply in other ways.

use std::cell::Cell;
use std::ffi::OsString;
use std::time::{Duration, SystemTime};

use crate::Error;

/// The command line, starting with the program's name.
pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

thread_local! {
    static IS_MUTE: Cell<bool> = const { Cell::new(false) };
}

/// Writes a line to the standard output.
pub fn print(line: &str) {
    if !IS_MUTE.get() {
        println!("{line}");
    }
}

/// Silences [`print()`] on this thread, for a tool that plays the game many times and has a report of its own to print.
pub fn mute_print() {
    IS_MUTE.set(true);
}

/// Writes an error to the standard error.
pub fn print_error(error: &Error) {
    eprintln!("error: {error}");
}

/// The time of day. Rules must not ask.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
