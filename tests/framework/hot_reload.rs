//! Files edited on disk while the game runs.

use thornwood::assets::Picture;
use thornwood::prelude::*;
use thornwood::stack::Presenter;

use crate::assets::frames_until;
use crate::support::*;

struct Workshop {
    folder: tempfile::TempDir,
    game: Presenter,
    now: f64,
}

impl Workshop {
    fn new(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
        let app = App::new("Test").pixel_screen(64, 36).files(Files::in_folder(folder.path())).hot_reload(true);
        let mut workshop = Self { game: app.present(Stage, 0).unwrap(), folder, now: 0.0 };
        workshop.until(|game| !game.is_loading());
        workshop
    }

    /// Saves as careful editors do: aside, and then over the old file.
    fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(".draft"), bytes).unwrap();
        std::fs::rename(self.folder.path().join(".draft"), self.folder.path().join(name)).unwrap();
    }

    fn until(&mut self, is_so: impl FnMut(&mut Presenter) -> bool) {
        frames_until(&mut self.game, &mut self.now, is_so);
    }

    fn error(&mut self) -> String {
        self.until(|game| game.errors().next().is_some());
        self.game.errors().next().unwrap().to_string()
    }
}

fn plain(color: Color) -> Vec<u8> {
    png(16, 16, |_, _| color)
}

#[test]
fn a_half_written_picture_leaves_the_old_one_until_it_is_whole() {
    let mut shop = Workshop::new(&[("oak.png", &plain(Color::RED))]);
    let shade = |game: &mut Presenter| {
        game.runner.game.assets().media::<Picture>("oak.png").map(|picture| picture.pixels()[(0, 0)].to_array())
    };
    shop.until(|game| shade(game).is_some());
    let blue = plain(Color::BLUE);
    std::fs::write(shop.folder.path().join("oak.png"), &blue[..50]).unwrap();
    assert!(shop.error().starts_with("oak.png: "));
    assert_eq!(shade(&mut shop.game), Some(Color::RED.to_array()));
    std::fs::write(shop.folder.path().join("oak.png"), blue).unwrap();
    shop.until(|game| shade(game) == Some(Color::BLUE.to_array()));
    assert_eq!(shop.game.errors().count(), 0);
}

#[test]
fn living_entities_take_what_changed_in_their_prefab_and_keep_the_rest() {
    let imp = br#"{"mix": ["base"], "attack": (damage: 1), "hidden": ()}"#;
    let mut shop = Workshop::new(&[("base.ron", br#"{"health": (max: 5)}"#), ("imp.ron", imp)]);
    let imp = edit(&mut shop.game.runner, |cx| cx.spawn_at("imp", vec2(3.0, 4.0))).unwrap();
    edit(&mut shop.game.runner, |cx| hurt(cx, imp, 2, None));

    shop.save("base.ron", "{\n\"health\": (mx: 9)}");
    assert!(shop.error().starts_with("base.ron:2:12: in `health`: unknown field `mx`"));
    edit(&mut shop.game.runner, |cx| cx.spawn("imp")).unwrap();

    shop.save("base.ron", r#"{"health": (max: 9)}"#);
    shop.until(|game| get::<Health>(&game.runner, imp) == Health { lost: 2, ..Health::new(9) });
    shop.save("imp.ron", r#"{"mix": ["base"], "attack": (damage: 4), "faction": "deep"}"#);
    shop.until(|game| get::<Attack>(&game.runner, imp).damage == 4);
    let runner = &shop.game.runner;
    assert_eq!((get::<Faction>(runner, imp), at(runner, imp)), (faction("deep"), vec2(3.0, 4.0)));
    assert!(runner.game.view().unwrap().world.get::<Hidden>(imp).is_none());
}

#[test]
fn a_file_that_was_missing_is_found_once_it_is_made() {
    let mut shop = Workshop::new(&[("imp.ron", br#"{"render": (image: "imp.png")}"#)]);
    assert!(edit(&mut shop.game.runner, |cx| cx.spawn("imp")).is_err());
    shop.save("imp.png", plain(Color::RED));
    shop.until(|game| edit(&mut game.runner, |cx| cx.spawn("imp")).is_ok());
}

fn map(tile: u32) -> String {
    format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="16" tilecount="2" columns="2"><image source="tiles.png" width="16" height="16"/>
  <tile id="1"><properties><property name="cost" type="int" value="3"/></properties></tile></tileset>
 <layer name="ground" width="1" height="1"><data encoding="csv">{tile}</data></layer>
</map>"#
    )
}

#[test]
#[ignore = "needs GL"]
fn an_edited_map_or_tileset_shows_at_once_and_changes_the_terrain() {
    let tiles = |right: Color| png(16, 16, |x, _| if x < 8 { Color::RED } else { right });
    let mut shop = Workshop::new(&[("tiles.png", &tiles(Color::GREEN)), ("map.tmx", map(1).as_bytes())]);
    edit(&mut shop.game.runner, |cx| cx.spawn_map("map.tmx")).unwrap();
    let shows = |game: &mut Presenter| game.runner.picture(uvec2(64, 36)).unwrap()[(32, 18)];
    assert_eq!(shows(&mut shop.game), Color::RED);
    shop.save("map.tmx", &map(2)[..150]);
    assert!(shop.error().starts_with("map.tmx:"));
    assert_eq!(shows(&mut shop.game), Color::RED);
    shop.save("map.tmx", map(2));
    shop.until(|game| shows(game) == Color::GREEN);
    assert_eq!(shop.game.runner.game.view().unwrap().terrain().unwrap().cost_at(Vec2::ONE), 3);
    shop.save("tiles.png", tiles(Color::BLUE));
    shop.until(|game| shows(game) == Color::BLUE);
}

#[test]
#[cfg(feature = "audio")]
fn an_edited_sound_is_loaded_again() {
    use thornwood::audio::Audio;
    let wav = |samples: u32| {
        let format = [16, 0x0001_0001, 8000, 16000, 0x0010_0002].map(u32::to_le_bytes).concat();
        let (whole, data) = ((36 + samples * 2).to_le_bytes(), (samples * 2).to_le_bytes());
        [b"RIFF".as_slice(), &whole, b"WAVEfmt ", &format, b"data", &data, &vec![7; samples as usize * 2]].concat()
    };
    let mut shop = Workshop::new(&[("hum.wav", &wav(800))]);
    let hum = |game: &mut Presenter| game.runner.game.assets().media::<Audio>("hum.wav");
    shop.until(|game| hum(game).is_some());
    let old = hum(&mut shop.game).unwrap();
    shop.save("hum.wav", &wav(1600)[..20]);
    assert!(shop.error().starts_with("hum.wav: "));
    assert!(std::sync::Arc::ptr_eq(&old, &hum(&mut shop.game).unwrap()));
    shop.save("hum.wav", wav(1600));
    shop.until(|game| hum(game).is_some_and(|new| !std::sync::Arc::ptr_eq(&old, &new)));
}
