//! A short game of story, exploring and tactics, made with Thornwood's public API alone.
//!
//! `assets/story/tale.ink` drives it: the script pushes the forest, each battle and the credits in turn.

mod bot;
mod chapter;
mod credits;
mod explore;
mod hud;
mod journal;
mod party;
mod things;

pub use explore::Explore;
pub use journal::{Deed, Journal};
use thornwood::prelude::*;

/// The script of the whole game.
pub const TALE: &str = "story/tale.ink";

/// Describes the game.
pub fn app() -> App {
    App::new("Thornwood")
        .pixel_screen(320, 180)
        .novel(TALE, menus())
        .battles()
        .state::<Explore>("explore")
        .state::<chapter::Chapter>("chapter")
        .state::<credits::Credits>("credits")
        .story_command("recruit", party::recruit)
        .story_command("give", party::give)
        .story_command("strengthen", party::strengthen)
        .shared("journal", Journal::default())
        .component::<things::Trap>("trap")
        .component::<things::Haven>("haven")
        .component::<things::Spore>("spore")
        .component::<things::Confused>("confused")
        .component::<things::Sign>("sign")
        .component::<things::Scene>("scene")
        .component::<things::Exit>("exit")
        .system_before("attacks", "traps", things::traps)
        .system_before("attacks", "havens", things::havens)
        .system_before("attacks", "spores", things::spores)
        .system("sparks", things::sparks)
        .system("journal", journal::record)
        .bind("rewind", Key::R)
        .plays_itself()
}

fn menus() -> Menus {
    let menus = Menus {
        languages: vec!["en".into(), "zh".into()],
        cancel_quits: true,
        save_label: Some(|cx| cx.shared.get::<Journal>().map(|journal| journal.chapter.clone()).unwrap_or_default()),
        ..Menus::default()
    };
    let title = menus.backdrop("title.png").logo("logo.png").subtitle(tr("title-subtitle"));
    title.music("music/lullaby.ogg").title_entry(tr("story-gallery"), "gallery")
}
