//! What a program gets from an operating system, and a web page must supply in other ways.

use std::ffi::OsString;
use std::time::{Duration, SystemTime};

use crate::Error;

/// The command line, starting with the program's name.
pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// Writes a line to the standard output.
pub fn print(line: &str) {
    println!("{line}");
}

/// Writes an error to the standard error.
pub fn print_error(error: &Error) {
    eprintln!("error: {error}");
}

/// The time of day. Rules must not ask.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
