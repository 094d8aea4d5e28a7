//! Every panel of a battle, on an isometric map. Set `THORNWOOD_PICTURES` to a folder to keep the pictures.

use thornwood::prelude::*;

const GROUND: [(&str, [u8; 3]); 4] =
    [("plain", [96, 160, 76]), ("forest", [48, 108, 64]), ("river", [64, 120, 200]), ("fort", [170, 160, 150])];
const CELLS: &str = "2,2,1,1,1,1,3,1,1,2, 2,1,1,1,1,1,3,1,1,1, 1,1,1,2,1,1,1,1,4,1, 1,1,1,1,1,1,3,1,1,1, \
    1,1,4,1,1,1,3,3,1,1, 1,1,1,1,1,1,1,3,1,2, 1,2,1,1,1,1,1,3,2,2, 2,2,1,1,1,1,1,3,3,2";
const PLAN: &str = r#"(
    map: "plain.tmx",
    rules: "battle/rules.ron",
    sides: [(faction: "wardens", player: Person, goals: [Seize((8, 2)), Boss("blackthorn")]), (faction: "briars")],
    fog: true,
    units: [
        (prefab: "battle/units/captain", name: "wren", at: (2, 4), skills: ["wildfire", "bash", "beguile"]),
        (prefab: "battle/units/lancer", name: "bram", at: (3, 5)),
        (prefab: "battle/units/raider", at: (5, 4)),
        (prefab: "battle/units/poacher", at: (5, 3)),
        (prefab: "battle/units/baron", name: "blackthorn", at: (8, 2), behaviour: Hold),
    ],
)"#;

/// The demo's units, on a map of plain diamonds.
fn files() -> Files {
    let diamond = |x: u32, y: u32| {
        let ([red, green, blue], out) = (GROUND[x as usize / 32].1, (x % 32 * 2).abs_diff(31) + (y * 4).abs_diff(30));
        let shade = |channel: u8| if out > 27 { channel - 16 } else { channel };
        Color::rgba(shade(red), shade(green), shade(blue), if out < 34 { 255 } else { 0 })
    };
    let tiles = Bitmap::from_fn(128, 16, diamond).to_png().unwrap();
    let terrain = |(id, (name, _)): (usize, (&str, _))| {
        format!("<tile id='{id}'><properties><property name='terrain' value='{name}'/></properties></tile>")
    };
    let map = format!(
        "<map orientation='isometric' width='10' height='8' tilewidth='32' tileheight='16'>
        <tileset firstgid='1' tilewidth='32' tileheight='16' tilecount='4' columns='4'>
        <image source='plain.png' width='128' height='16'/>{}</tileset>
        <layer width='10' height='8'><data encoding='csv'>{CELLS}</data></layer></map>",
        String::from_iter(GROUND.into_iter().enumerate().map(terrain))
    );
    let demo = Files::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"));
    let own = [("plain.png", tiles), ("plain.tmx", map.into()), ("plain.ron", PLAN.into())];
    let files = demo.names().into_iter().map(|name| (name.clone(), demo.read(&name).unwrap()));
    Files::in_memory(files.chain(own.map(|(name, bytes)| (name.into(), bytes))))
}

#[test]
#[ignore = "needs GL"]
fn every_panel_fits_even_in_the_largest_text() {
    let folder = std::env::var_os("THORNWOOD_PICTURES").map(std::path::PathBuf::from);
    for (width, text_size) in [(320, 1.0), (320, Settings::LARGEST_TEXT), (240, Settings::LARGEST_TEXT)] {
        let app = App::new("Panels").pixel_screen(width, 180).files(files()).battles();
        let mut runner = app.start(Battle::new("plain.ron"), 0).unwrap();
        runner.change_settings(|settings| settings.text_size = text_size).unwrap();
        let mut count = 0;
        let mut look = |runner: &mut Runner, keys: &str, ticks: u64, screen: &str| {
            for key in keys.split_whitespace() {
                runner.tap(key).and_then(|()| runner.run(2)).unwrap();
            }
            runner.run(ticks).unwrap();
            let (picture, name) = (runner.picture(uvec2(width * 3, 540)).unwrap(), format!("{width}-{text_size}"));
            count += 1;
            folder
                .iter()
                .for_each(|to| picture.save(to.join(format!("battle-{name}-{count:02}-{screen}.png"))).unwrap());
            let is_bare = |x: u32| picture[(x, 40)] == picture[(0, 0)];
            assert!(is_bare(0) && is_bare(picture.size().x - 1), "{name} {screen}: a panel runs off the screen");
            for widget in runner.widgets() {
                let wraps = widget.texts.iter().any(|(_, rect)| rect.size().y > 12.0 * text_size);
                assert!(!widget.overflows && !wraps, "{name} {screen}: {widget:?}");
            }
        };
        look(&mut runner, "", 35, "phase");
        look(&mut runner, "", 60, "browse");
        look(&mut runner, "confirm right right", 30, "move");
        look(&mut runner, "confirm", 60, "menu");
        look(&mut runner, "down down confirm", 30, "skill");
        look(&mut runner, "cancel confirm", 5, "weapons");
        look(&mut runner, "confirm", 30, "forecast");
        look(&mut runner, "confirm", 24, "blow");
        runner.run_until(1000, |game| game.state::<Battle>().is_some_and(Battle::is_waiting)).unwrap();
        look(&mut runner, "threats up up", 30, "threats");
        look(&mut runner, "confirm down down confirm", 5, "turnwheel");
        assert_eq!(runner.game.assets().take_errors(), []);
    }
}
