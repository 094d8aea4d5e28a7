//! The web page round a game: its files, storage, console and touch buttons.
//!
//! The other end of each call is in `thornwood.js`, which `thornwood bundle --web` puts in the page.
#![allow(unsafe_code, reason = "calls the page's script, and is called by it")]

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

use crate::input::{DeviceEvent, Pad};
use crate::{Error, Result};

// SAFETY: these are the signatures in `thornwood.js`. It only reads through a `Bytes`, and only during the call.
#[link(wasm_import_module = "thornwood")]
unsafe extern "C" {
    safe fn offer_length(name: &Bytes) -> isize;
    unsafe fn take_offer(name: &Bytes, into: *mut u8);
    safe fn write_line(line: &Bytes, is_error: bool);
    safe fn show_end(error: Option<&Bytes>);
    safe fn show_state(name: &Bytes);
    safe fn open_database(game: &Bytes);
    safe fn store_file(name: &Bytes, bytes: Option<&Bytes>) -> bool;
    safe fn next_button_change() -> i32;
    safe fn utc_offset(seconds: f64) -> i32;
}

/// A slice, laid out for the script.
#[repr(C)]
struct Bytes(*const u8, usize);

fn bytes(slice: &(impl AsRef<[u8]> + ?Sized)) -> Bytes {
    Bytes(slice.as_ref().as_ptr(), slice.as_ref().len())
}

/// Takes what the page has put by under this name.
fn take(name: &str) -> Option<Vec<u8>> {
    let mut offer = vec![0; offer_length(&bytes(name)).try_into().ok()?];
    // SAFETY: the script writes exactly as many bytes as it has just said.
    unsafe { take_offer(&bytes(name), offer.as_mut_ptr()) };
    Some(offer)
}

fn take_text(name: &str) -> Option<String> {
    String::from_utf8(take(name)?).ok()
}

/// The flags in the page's address, as a command line.
pub fn arguments() -> Vec<OsString> {
    ["game"].into_iter().chain(take_text("arguments").unwrap_or_default().lines()).map(OsString::from).collect()
}

/// Writes a line to the browser's console.
pub fn print(line: &str) {
    write_line(&bytes(line), false);
}

/// Writes an error to the browser's console.
pub fn print_error(error: &Error) {
    write_line(&bytes(&format!("error: {error}")), true);
}

/// The time of day. Rules must not ask.
pub fn since_1970() -> Duration {
    Duration::try_from_secs_f64(miniquad::date::now()).unwrap_or_default()
}

/// Moves a time, in seconds since 1970, into the player's time zone.
pub fn local_seconds(seconds: u64) -> u64 {
    seconds.saturating_add_signed(utc_offset(seconds as f64).into())
}

/// Takes a file that the page fetched before it started the game.
pub fn fetched(name: &str) -> Result<Vec<u8>> {
    take(&format!("fetched/{name}")).ok_or_else(|| Error::new(format!("the page has not fetched `{name}`")))
}

/// Tells the player that the game has ended, and why if it failed.
pub fn end(result: Result<()>) {
    show_end(result.err().map(|error| error.to_string()).as_ref().map(bytes).as_ref());
}

/// Puts the name of the state on top in the `data-state` of the page's body, for styles and tests.
pub fn name_state(name: &str) {
    show_state(&bytes(name));
}

/// Sends the log's warnings to the console, and a panic to the player.
pub fn start_reporting() {
    struct Console;
    impl log::Log for Console {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.level() <= log::max_level()
        }

        fn log(&self, record: &log::Record) {
            print(&format!("{}: {}", record.level(), record.args()));
        }

        fn flush(&self) {}
    }
    _ = log::set_logger(&Console).map(|()| log::set_max_level(log::LevelFilter::Warn));
    show_panics();
}

pub(super) fn show_panics() {
    std::panic::set_hook(Box::new(|panic| end(Err(Error::new(panic)))));
}

thread_local! {
    static WHEN_OPEN: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// Reads all the files that the browser keeps for `game`, and hands them to `then` some time after this has returned.
pub fn open_storage(game: &str, then: impl FnOnce(BTreeMap<String, Vec<u8>>) + 'static) {
    WHEN_OPEN.set(Some(Box::new(|| {
        let names = take_text("stored").unwrap_or_default();
        then(names.lines().filter_map(|name| Some((name.to_owned(), take(&format!("stored/{name}"))?))).collect());
    })));
    open_database(&bytes(game));
}

#[unsafe(no_mangle)]
extern "C" fn thornwood_storage_opened() {
    WHEN_OPEN.take().into_iter().for_each(|then| then());
}

/// Starts to write a file to the browser's storage, or to remove it. A later failure comes from [`storage_failure`].
pub fn store(name: &str, content: Option<&[u8]>) -> Result<()> {
    if store_file(&bytes(name), content.map(bytes).as_ref()) {
        return Ok(());
    }
    Err(Error::new("the browser does not let this page store anything").help("allow cookies and site data for it"))
}

/// The last write that the browser took on and then failed to finish, if there has been one since the last call.
pub fn storage_failure() -> Option<Error> {
    let cause = take_text("storage failure")?;
    let error = Error::new(format!("the browser could not store {cause}, so it will be lost when this page closes"));
    Some(error.help("delete other saves or free some disk space, then save again"))
}

/// The next press or release of the buttons that the page shows on a touch screen.
pub(super) fn next_button() -> Option<DeviceEvent> {
    const BUTTONS: [Pad; 7] = [Pad::Up, Pad::Down, Pad::Left, Pad::Right, Pad::South, Pad::East, Pad::Start];
    let change = usize::try_from(next_button_change()).ok()?;
    let button = (*BUTTONS.get(change / 2)?).into();
    Some(if change % 2 == 1 { DeviceEvent::Down(button) } else { DeviceEvent::Up(button) })
}
