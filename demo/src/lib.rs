//! A short walk through an enchanted forest, made with Thornwood's public API alone.

mod bot;
mod explore;
mod hud;
mod journal;
mod screens;
mod things;

pub use explore::Explore;
pub use journal::{Deed, Journal};
pub use screens::{Ending, Pause, Title};
use thornwood::prelude::*;

/// Describes the game.
pub fn app() -> App {
    App::new("Thornwood")
        .pixel_screen(320, 180)
        .state::<Title>("title")
        .state::<Explore>("explore")
        .state::<Pause>("pause")
        .state::<Ending>("ending")
        .shared("journal", Journal::default())
        .component::<things::Trap>("trap")
        .component::<things::Haven>("haven")
        .component::<things::Spore>("spore")
        .component::<things::Confused>("confused")
        .component::<things::Sign>("sign")
        .component::<things::Exit>("exit")
        .system_before("attacks", "traps", things::traps)
        .system_before("attacks", "havens", things::havens)
        .system_before("attacks", "spores", things::spores)
        .system("sparks", things::sparks)
        .system("journal", journal::record)
        .plays_itself()
}
