//! A short visual novel, in English and Chinese. All of it is in `assets/novel`.

use thornwood::menus::Title;
use thornwood::prelude::*;

/// Describes the game.
pub fn app() -> App {
    let mut menus = Menus::default()
        .backdrop("novel/edge.png")
        .music("novel/round.wav")
        .title_entry(tr("story-gallery"), "gallery")
        .credit("Made with", "Thornwood");
    menus.languages = vec!["en".into(), "zh".into()];
    App::new("The Lantern").pixel_screen(320, 180).novel("novel/lantern.ink", menus)
}

fn main() -> ExitCode {
    app().run(Title)
}
