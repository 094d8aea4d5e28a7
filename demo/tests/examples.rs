//! Every example plays a little and draws, with no error. `cargo test` builds them, but `cargo test --test` does not.

use std::path::Path;
use std::process::Command;

#[test]
#[ignore = "needs GL"]
fn every_example_plays_and_draws() {
    let (folder, built) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_BIN_EXE_demo")).with_file_name("examples"));
    let pictures = std::env::var_os("THORNWOOD_PICTURES").map_or(folder.path().to_owned(), Into::into);
    let script = folder.path().join("moves.txt");
    std::fs::write(&script, "5 point 200 60\n10 tap confirm\n20 press right\n70 release right\n80 tap click").unwrap();
    for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples")).unwrap() {
        let name = file.unwrap().path().file_stem().unwrap().to_owned();
        let picture = pictures.join(&name).with_extension("png");
        let mut example = Command::new(built.join(&name));
        example.args(["--headless", "--ticks", "150", "--script"]).arg(&script).arg("--screenshot").arg(&picture);
        let output = example.output().unwrap();
        assert!(output.status.success(), "{name:?}: {}", String::from_utf8_lossy(&output.stderr));
        let picture = thornwood::assets::Bitmap::open(picture).unwrap();
        assert!(picture.pixels().iter().any(|&pixel| pixel != picture[(0, 0)]), "{name:?} drew nothing");
    }
}
