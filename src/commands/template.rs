//! The files of the game that `thornwood new` writes.

macro_rules! files {
    ($($name:literal,)*) => {
        &[$(($name, include_bytes!(concat!("../../template/game/", $name))),)*]
    };
}

/// Every file of `template/game`, by its name.
pub const GAME: &[(&str, &[u8])] = files![
    "art/dawn.png",
    "art/edge.png",
    "art/moth_happy.png",
    "art/moth_happy_face.png",
    "art/moth_neutral.png",
    "art/moth_neutral_face.png",
    "art/moth_sad.png",
    "art/moth_sad_face.png",
    "art/wren_happy.png",
    "art/wren_happy_face.png",
    "art/wren_neutral.png",
    "art/wren_neutral_face.png",
    "art/wren_sad.png",
    "art/wren_sad_face.png",
    "battles/ford.ron",
    "battles/rules.ron",
    "game.ron",
    "maps/fields.png",
    "maps/fields.tsx",
    "maps/ford.tmx",
    "sound/chime.wav",
    "sound/round.wav",
    "story.cast.ron",
    "story.ink",
    "units/archer.png",
    "units/archer.ron",
    "units/archer.sheet.ron",
    "units/baron.png",
    "units/baron.ron",
    "units/baron.sheet.ron",
    "units/captain.png",
    "units/captain.ron",
    "units/captain.sheet.ron",
    "units/lancer.png",
    "units/lancer.ron",
    "units/lancer.sheet.ron",
    "units/poacher.png",
    "units/poacher.ron",
    "units/poacher.sheet.ron",
    "units/raider.png",
    "units/raider.ron",
    "units/raider.sheet.ron",
    "units/soldier.ron",
    "units/warden.ron",
];
