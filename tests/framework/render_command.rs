//! `thornwood render`, and what it does with files that are past the limits.

use std::path::Path;
use std::process::{Command, Output};

use thornwood::prelude::*;

use crate::support::png;

fn render(folder: &Path, file: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_thornwood"));
    command.current_dir(folder).args(["render", file, "out.png"]).output().unwrap()
}

#[test]
#[ignore = "needs GL"]
fn it_draws_a_first_frame_or_a_map_at_natural_size_on_transparency() {
    let folder = tempfile::tempdir().unwrap();
    let map = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" name="t" tilewidth="4" tileheight="4"><image source="../strip.png"/></tileset>
        <layer name="ground" width="2" height="1"><data encoding="csv">0,2</data></layer></map>"#;
    let strip = png(8, 4, |x, _| if x < 4 { Color::RED.faded(0.5) } else { Color::BLUE });
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    for (name, bytes) in
        [("strip.png", strip), ("strip.sheet.ron", "(frame: (4, 4))".into()), ("maps/a.tmx", map.into())]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let drawn = |file: &str| {
        assert!(render(folder.path(), file).status.success());
        Bitmap::open(folder.path().join("out.png")).unwrap()
    };
    let (sprite, map) = (drawn("strip.png"), drawn("maps/a.tmx"));
    assert_eq!((sprite.size().into(), sprite[(3, 3)]), ((4, 4), Color::RED.faded(0.5)));
    assert_eq!((map.size().into(), map[(3, 0)], map[(4, 0)]), ((8, 4), Color::TRANSPARENT, Color::BLUE));
}

#[test]
fn a_picture_past_the_limits_is_refused_by_name_before_it_takes_any_memory() {
    let folder = tempfile::tempdir().unwrap();
    let bomb = png(20_000, 20, |_, _| Color::BLACK);
    std::fs::write(folder.path().join("wide.png"), &bomb).unwrap();
    let refused = render(folder.path(), "wide.png");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).starts_with("wide.png: a picture cannot be 20000x20"));
    assert!(allocation_counter::measure(|| assert!(Picture::decode(&bomb).is_err())).bytes_max < 1 << 20);
}
